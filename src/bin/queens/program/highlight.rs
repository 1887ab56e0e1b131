//! Which parts of some code are keywords, literals and comments.

use std::ops::Range;

use synoptic::{Highlighter, TokOpt};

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
    let of_files = |extension: &str| synoptic::from_extension(extension, TAB_WIDTH);
    let known = language.extension().and_then(of_files);
    let mut highlighter = known.unwrap_or_else(of_pseudocode);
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

fn of_pseudocode() -> Highlighter {
    let keywords = "function|if|then|for|to|do|while|continue|return|output|not|and|or|shl|shr";
    let mut highlighter = Highlighter::new(TAB_WIDTH);
    highlighter.keyword("keyword", &format!(r"\b({keywords})\b"));
    highlighter.keyword("digit", r"\b(\d+|true|false)\b");
    highlighter.keyword("function", r"(\w+)\(");
    highlighter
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
