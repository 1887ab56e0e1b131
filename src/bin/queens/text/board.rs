//! Words and signs for rows, lines of attack and whole boards.

use queens::Line;

use super::message::{Argument, Message};
use super::messages::msg;
use crate::geometry::{Axis, SquareName};

/// In a message an axis is a word: "row" or "column".
impl From<Axis> for Argument {
    fn from(axis: Axis) -> Self {
        match axis {
            Axis::Row => msg!(word.row).into(),
            Axis::Column => msg!(word.column).into(),
        }
    }
}

pub fn glyph(line: Line) -> char {
    match line {
        Line::Row => '─',
        Line::Column => '│',
        Line::Diagonal => '╲',
        Line::Antidiagonal => '╱',
    }
}

/// It points this way. Each part is −1, 0 or 1.
pub fn arrow(down: isize, right: isize) -> char {
    let arrows = [['↖', '↑', '↗'], ['←', ' ', '→'], ['↙', '↓', '↘']];
    arrows[(down + 1) as usize][(right + 1) as usize]
}

/// What all squares of this line through the square have in common, such as `row − col = −1`.
pub fn invariant(line: Line, SquareName { row, col }: SquareName) -> Message {
    match line {
        Line::Row => msg!(line.row, value = row),
        Line::Column => msg!(line.column, value = col),
        Line::Diagonal => msg!(line.diagonal, value = row as isize - col as isize),
        Line::Antidiagonal => msg!(line.antidiagonal, value = row + col),
    }
}

/// `|5 − 1| = |6 − 2| = 4`: the rows' distance, then the columns'.
pub fn equal_distances(one: SquareName, other: SquareName) -> String {
    let rows = format!("|{} − {}|", one.row, other.row);
    let columns = format!("|{} − {}|", one.col, other.col);
    let distance = one.row.abs_diff(other.row);
    format!("{rows} = {columns} = {distance}")
}

/// `2 4 1 3`: the `queens` array counted from 1.
pub fn judge_form(queens: &[usize]) -> String {
    let number = |choice: &usize| (choice + 1).to_string();
    let numbers: Vec<String> = queens.iter().map(number).collect();
    numbers.join(" ")
}
