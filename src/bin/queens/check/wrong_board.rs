//! Showing a board that is no solution: why not, and a picture that points at the queens concerned.

use queens::Square;

use super::board::{Board, Flaw};
use crate::geometry::{Base, Clash, clashes};
use crate::narration::shared_line;
use crate::text::{Lang, Message, msg};

pub fn explain(board: &Board, n: usize, lang: Lang) -> String {
    let first_clash = clashes(&board.queens).next();
    let mut marked = Vec::new();
    let cause = match (board.flaw, first_clash) {
        (Some(flaw), _) => describe(flaw, n),
        (None, Some(clash)) => {
            let Clash {
                earlier,
                later,
                line,
            } = clash;
            marked = vec![earlier, later];
            shared_line(earlier, line, later, Base::Zero).long
        }
        (None, None) => msg!(flaw.queens, count = board.queens.len(), n),
    };
    let heading = msg!(check.at_line, line = board.line, cause).text(lang);
    format!("{heading}\n{}", draw(board, n, &marked))
}

fn describe(flaw: Flaw, n: usize) -> Message {
    match flaw {
        Flaw::OffBoard(value) => msg!(flaw.off_board, value = value.to_string()),
        Flaw::Length(count) => msg!(flaw.length, count, n),
        Flaw::Rows(count) => msg!(flaw.rows, count, n),
        Flaw::Ragged(line) => msg!(flaw.ragged, line, n),
    }
}

fn draw(board: &Board, n: usize, marked: &[Square]) -> String {
    let sign = |square: Square| {
        if marked.contains(&square) {
            "[Q]"
        } else if board.queens.contains(&square) {
            " Q "
        } else {
            " . "
        }
    };
    let columns: String = (0..n).map(|col| format!("{col:>3}")).collect();
    let mut lines = vec![format!("    {columns}")];
    for row in 0..n {
        let squares: String = (0..n).map(|col| sign(Square::new(row, col))).collect();
        lines.push(format!("{row:>4} {}", squares.trim_end()));
    }
    lines.join("\n")
}
