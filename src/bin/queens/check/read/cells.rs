//! The signs of a fragment, as the squares of a drawn board would be.

/// How a board shows where one square ends and the next begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Spacing {
    /// `.Q..`
    Packed,
    /// `. Q . .`, with any separator, quotes or rules.
    Spaced,
    /// `|   | Q |   |   |`, where an empty square is blank.
    Boxed,
    /// The same without the outer rules.
    Ruled,
}

impl Spacing {
    pub const ALL: [Spacing; 4] = [Self::Packed, Self::Spaced, Self::Boxed, Self::Ruled];
}

/// Calls `run` with each unbroken run of squares. `signs` is only room to work in.
pub fn runs(text: &str, spacing: Spacing, signs: &mut Vec<char>, mut run: impl FnMut(&[char])) {
    let mut add = |signs: &mut Vec<char>, square: Option<char>| match square {
        Some(sign) => signs.push(sign),
        None if signs.is_empty() => {}
        None => run(signs.drain(..).as_slice()),
    };
    match spacing {
        Spacing::Packed => text
            .chars()
            .for_each(|c| add(signs, (!separates(c)).then_some(c))),
        Spacing::Spaced => {
            let text = ["' '", "\" \"", "[ ]"].into_iter().fold(
                std::borrow::Cow::from(text),
                |text, blank| {
                    if text.contains(&blank[..1]) {
                        text.replace(blank, " ␣ ").into()
                    } else {
                        text
                    }
                },
            );
            text.split(separates)
                .filter(|word| !word.is_empty())
                .for_each(|word| add(signs, sign(word)));
        }
        Spacing::Boxed | Spacing::Ruled if text.contains('|') => {
            let mut cells = text.split('|').map(str::trim);
            if spacing == Spacing::Boxed {
                (_, _) = (cells.next(), cells.next_back());
            }
            cells.for_each(|cell| {
                add(
                    signs,
                    if cell.is_empty() {
                        Some('␣')
                    } else {
                        sign(cell)
                    },
                )
            });
        }
        _ => {}
    }
    add(signs, None);
}

fn separates(c: char) -> bool {
    c.is_whitespace()
        || matches!(
            c,
            ',' | ';' | '"' | '\'' | '|' | '[' | ']' | ':' | '>' | '?'
        )
}

fn sign(word: &str) -> Option<char> {
    let mut chars = word.chars();
    match (chars.next(), chars.next()) {
        (only, None) => only,
        _ if word.eq_ignore_ascii_case("true") || word == "1." => Some('1'),
        _ => ["false", "none", "null", "nil", "0."]
            .iter()
            .any(|empty| word.eq_ignore_ascii_case(empty))
            .then_some('0'),
    }
}
