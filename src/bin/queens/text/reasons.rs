//! Why one queen rules out a square, with the arithmetic that the running algorithm does.

use queens::{Algorithm, Line, Search, Square, Stepper};

use super::narration::Detail;
use super::searches::oriented;
use super::{Message, msg};
use crate::model::obstacles::{Attack, Source, attacks};
use crate::model::{depth_and_choice, flag_index, running_depth};

pub fn glyph(line: Line) -> char {
    match line {
        Line::Row => '─',
        Line::Column => '│',
        Line::Diagonal => '╲',
        Line::Antidiagonal => '╱',
    }
}

/// What all squares of this line through `square` have in common, such as `row − col = −1`.
pub fn invariant(line: Line, square: Square) -> Message {
    match line {
        Line::Row => msg!("line.row", value = square.row),
        Line::Column => msg!("line.column", value = square.col),
        Line::Diagonal => msg!(
            "line.diagonal",
            value = square.row as isize - square.col as isize
        ),
        Line::Antidiagonal => msg!("line.antidiagonal", value = square.row + square.col),
    }
}

/// A fact of chess, in no algorithm's terms.
pub fn shared_line(from: Square, line: Line, square: Square) -> Detail {
    attack_detail(msg!("why.shares"), from, line, square)
}

fn attack_detail(long: Message, from: Square, line: Line, square: Square) -> Detail {
    let fill = |message: Message| {
        message
            .with("from", from)
            .with("square", square)
            .with("shared", invariant(line, square))
    };
    Detail {
        glyph: Some(glyph(line)),
        long: fill(long),
        brief: Some(fill(msg!("why.brief"))),
    }
}

/// Everything that stands against this choice of the running frame.
pub fn against(moment: &Stepper, choice: usize) -> Vec<Detail> {
    let search = moment.search();
    let square = search.square(running_depth(moment), choice);
    let blocked = search
        .puzzle()
        .blocks()
        .contains(&square)
        .then(|| Detail::marked('■', msg!("why.blocked", square)));
    let reason = |attack: Attack| {
        attack_detail(
            oriented(in_terms_of(search, attack, square), search),
            attack.from,
            attack.line,
            square,
        )
    };
    blocked
        .into_iter()
        .chain(attacks(moment, choice).into_iter().map(reason))
        .collect()
}

fn in_terms_of(search: &Search, attack: Attack, square: Square) -> Message {
    let (earlier, _) = depth_and_choice(search, attack.from);
    let (_, value) = depth_and_choice(search, square);
    let straight = matches!(attack.line, Line::Row | Line::Column);
    let array = array_name(search, attack.line);
    let flag = format!("{array}[{}]", flag_index(search, attack.line, square));
    match (attack.source, search.algorithm()) {
        (Source::Given, _) => msg!("why.given"),
        (_, Algorithm::Permute) if !attack.noticed => msg!("why.not_checked_yet"),
        _ if !attack.noticed => msg!("why.not_looked_up", flag),
        (Source::Stale, _) => msg!("why.stale", flag),
        (_, Algorithm::Marks) => msg!("why.flag", flag),
        (_, Algorithm::Bits) => msg!("why.bit", array, value),
        (_, Algorithm::Scan) if straight => msg!("why.same_value", earlier, value),
        _ if straight => msg!("why.flag", flag = format!("used[{value}]")),
        _ => msg!(
            "why.distance",
            equation = equal_distances(square, attack.from)
        ),
    }
}

/// `|5 − 1| = |6 − 2| = 4`: the rows' distance, then the columns'.
pub fn equal_distances(one: Square, other: Square) -> String {
    format!(
        "|{} − {}| = |{} − {}| = {}",
        one.row,
        other.row,
        one.col,
        other.col,
        one.row.abs_diff(other.row)
    )
}

/// The flag array, or mask, that guards this kind of line.
pub fn array_name(search: &Search, line: Line) -> String {
    match line {
        Line::Diagonal => "dia".to_owned(),
        Line::Antidiagonal => "anti".to_owned(),
        Line::Row | Line::Column => format!("{}s", super::listing::variables(search).1),
    }
}
