//! Which parts of some code are keywords, literals and comments.

use std::ops::Range;

use synoptic::TokOpt;

use super::language::Language;

const TAB_WIDTH: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Token {
    pub bytes: Range<usize>,
    pub kind: TokenKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    Plain,
    Keyword,
    Literal,
    Comment,
    /// The name of the function that calls itself.
    Recursion,
}

/// For each line, tokens that cover it. The lines must hold no tabs.
pub fn tokens(lines: &[String], language: Language, recursive: &str) -> Vec<Vec<Token>> {
    let known = synoptic::from_extension(language.extension(), TAB_WIDTH);
    let mut highlighter = known.unwrap_or_else(|| synoptic::Highlighter::new(TAB_WIDTH));
    highlighter.run(lines);
    let mut all = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let mut tokens = Vec::new();
        let mut start = 0;
        for piece in highlighter.line(index, line) {
            let end = start + piece.text().len();
            tokens.push(Token {
                bytes: start..end,
                kind: kind_of(&piece, recursive),
            });
            start = end;
        }
        all.push(tokens);
    }
    all
}

fn kind_of(piece: &TokOpt, recursive: &str) -> TokenKind {
    let TokOpt::Some(text, class) = piece else {
        return TokenKind::Plain;
    };
    match class.as_str() {
        "function" if text == recursive => TokenKind::Recursion,
        "keyword" => TokenKind::Keyword,
        "digit" | "boolean" | "string" | "character" => TokenKind::Literal,
        "comment" => TokenKind::Comment,
        _ => TokenKind::Plain,
    }
}
