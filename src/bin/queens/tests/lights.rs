//! What is lit at every step of every program, against a plain recursion that knows nothing of the
//! stepper: the line of code, the square, and the cells of the data.

use queens::Square;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;

use super::visualizer::{Visualizer, find, text_of};
use crate::program::Program;
use crate::settings::ThemeName;
use crate::text::name_of;
use crate::view::{ColourDepth, Theme};

const N: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
    Call,
    Reject(Square),
    Place(Square),
    Remove(Square),
    Solution,
    Invalid,
    ReturnFull,
    ReturnAfterLoop,
}

/// A deed, and the queens in the rows above it.
type Step = (Deed, Vec<Square>);

fn attacks(queen: Square, square: Square) -> bool {
    queen.col == square.col || queen.row.abs_diff(square.row) == queen.col.abs_diff(square.col)
}

fn has_column(queens: &[Square], square: Square) -> bool {
    queens.iter().any(|queen| queen.col == square.col)
}

/// The first pair that a loop over the later and then the earlier queen finds to clash.
fn first_clash(queens: &[Square]) -> Option<[usize; 2]> {
    let mut pairs = (0..queens.len()).flat_map(|j| (0..j).map(move |i| [i, j]));
    pairs.find(|&[i, j]| attacks(queens[i], queens[j]))
}

fn solve(program: Program, queens: &mut Vec<Square>, steps: &mut Vec<Step>) {
    steps.push((Deed::Call, queens.clone()));
    if queens.len() == N {
        let verdict = first_clash(queens).map_or(Deed::Solution, |_| Deed::Invalid);
        steps.push((verdict, queens.clone()));
        steps.push((Deed::ReturnFull, queens.clone()));
        return;
    }
    for col in 0..N {
        let square = Square::new(queens.len(), col);
        let is_refused = match program {
            Program::Permute => has_column(queens, square),
            _ => queens.iter().any(|&queen| attacks(queen, square)),
        };
        if !is_refused {
            steps.push((Deed::Place(square), queens.clone()));
            queens.push(square);
            solve(program, queens, steps);
            queens.pop();
            steps.push((Deed::Remove(square), queens.clone()));
        } else if program != Program::Bits {
            steps.push((Deed::Reject(square), queens.clone()));
        }
    }
    steps.push((Deed::ReturnAfterLoop, queens.clone()));
}

/// How the line with the pointer starts, in the Python listing.
fn expected_code(program: Program, (deed, queens): &Step) -> &'static str {
    match (deed, program) {
        (Deed::Call, _) => "def solve(row",
        (Deed::Place(_), Program::Bits) => "queens[row] = bit.bit_length()",
        (Deed::Place(_), Program::Grid) => "board[row][col] = 1",
        (Deed::Remove(_), Program::Grid) => "board[row][col] = 0",
        (Deed::Place(_), _) => "queens[row] = col",
        (Deed::Remove(_), _) => "queens[row] = -1",
        (Deed::Solution, _) => "record()",
        (Deed::Invalid, _) => "if valid():",
        (Deed::ReturnFull, _) => "return",
        (Deed::ReturnAfterLoop, Program::Bits) => "while free:",
        (Deed::ReturnAfterLoop, _) => "for col in range(n):",
        (Deed::Reject(_), Program::Marks) => "if cols[col] or dia[d] or anti[a]:",
        (Deed::Reject(square), Program::Permute | Program::Prune)
            if has_column(queens, *square) =>
        {
            "if used[col]:"
        }
        (Deed::Reject(_), _) => "if not safe(row, col):",
    }
}

/// How the other lit lines start.
fn expected_helpers(program: Program, (deed, queens): &Step) -> &'static [&'static str] {
    match (*deed, program) {
        (Deed::Place(_), Program::Permute) => &["used[col] = True"],
        (Deed::Place(_), Program::Prune) => &["used[col] = True", "return True"],
        (Deed::Place(_), Program::Scan | Program::Grid) => &["return True"],
        (Deed::Reject(square), Program::Grid) if has_column(queens, square) => {
            &["if board[r][col]"]
        }
        (Deed::Reject(_), Program::Grid) => &["if board[r][c] =="],
        (Deed::Remove(_), Program::Permute | Program::Prune) => &["used[col] = False"],
        (Deed::Place(_), Program::Marks) => &["cols[col] = dia[d] = anti[a] = True"],
        (Deed::Remove(_), Program::Marks) => &["cols[col] = dia[d] = anti[a] = False"],
        (Deed::Invalid, _) => &["if abs(gap)"],
        (Deed::Solution, Program::Permute) => &["return True"],
        (Deed::Reject(square), Program::Prune) if !has_column(queens, square) => &["if abs(col"],
        (Deed::Reject(square), Program::Scan) => {
            let first = queens.iter().find(|&&queen| attacks(queen, square));
            if first.unwrap().col == square.col {
                &["if q == col"]
            } else {
                &["if abs(col"]
            }
        }
        _ => &[],
    }
}

/// The index of a square's flag in one of the flag arrays.
fn flag(array: &str, square: Square) -> usize {
    match array {
        "dia" => square.row + N - 1 - square.col,
        "anti" => square.row + square.col,
        _ => square.col,
    }
}

fn arrays(program: Program) -> &'static [&'static str] {
    match program {
        Program::Constraint(_) => unreachable!("tests/domains.rs has those"),
        Program::Permute | Program::Prune => &["queens", "used"],
        Program::Scan => &["queens"],
        Program::Grid => &["board[0]", "board[1]", "board[2]", "board[3]", "board[4]"],
        Program::Marks => &["queens", "cols", "dia", "anti"],
        Program::Bits => &["queens", "free"],
    }
}

/// The cells of an array that have a coloured ground.
fn expected_cells(program: Program, array: &str, (deed, queens): &Step) -> Vec<usize> {
    let compares_queens = matches!(program, Program::Scan | Program::Prune);
    if program == Program::Grid {
        let mut squares = match *deed {
            Deed::Place(square) | Deed::Remove(square) => vec![square],
            Deed::Reject(square) => Vec::from_iter(
                queens
                    .iter()
                    .copied()
                    .filter(|&queen| attacks(queen, square)),
            ),
            _ => vec![],
        };
        squares.retain(|square| array == format!("board[{}]", square.row));
        return squares.iter().map(|square| square.col).collect();
    }
    match (*deed, array) {
        (Deed::Place(square) | Deed::Remove(square), "queens") => vec![square.row],
        (Deed::Remove(_), "free") => vec![],
        (Deed::Place(square) | Deed::Remove(square), _) => vec![flag(array, square)],
        (Deed::Invalid, "queens") => first_clash(queens).unwrap().to_vec(),
        (Deed::Reject(square), "queens") if compares_queens => {
            let attackers = queens.iter().filter(|&&queen| attacks(queen, square));
            attackers.map(|queen| queen.row).collect()
        }
        (Deed::Reject(_), "queens") => vec![],
        (Deed::Reject(square), _) => {
            let index = flag(array, square);
            let is_set = queens.iter().any(|&queen| flag(array, queen) == index);
            Vec::from_iter(is_set.then_some(index))
        }
        _ => vec![],
    }
}

struct Screen {
    buffer: Buffer,
    text: String,
    theme: Theme,
}

impl Screen {
    fn of(queens: &mut Visualizer) -> Self {
        let buffer = queens.buffer();
        Self {
            text: text_of(&buffer),
            theme: Theme::new(ThemeName::Dark, ColourDepth::True),
            buffer,
        }
    }

    fn cells_on(&self, ground: Color, within: Rect) -> Vec<Position> {
        let has_ground = |&position: &Position| self.buffer[position].bg == ground;
        within.positions().filter(has_ground).collect()
    }

    /// Only an empty board has a light square in its first and last corner.
    fn board(&self) -> Rect {
        let light = self.cells_on(self.theme.light_square, self.buffer.area);
        let cell = |position: &Position| Rect::new(position.x, position.y, 1, 1);
        light.iter().map(cell).reduce(Rect::union).unwrap()
    }

    fn squares_on(&self, ground: Color, board: Rect) -> Vec<Square> {
        let square = |cell: Position| {
            let row = usize::from(cell.y - board.y) * N / usize::from(board.height);
            let col = usize::from(cell.x - board.x) * N / usize::from(board.width);
            Square::new(row, col)
        };
        let mut squares: Vec<_> = self
            .cells_on(ground, board)
            .into_iter()
            .map(square)
            .collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    /// The text from a cell to the right edge.
    fn rest_of_row(&self, from: Position) -> impl Iterator<Item = &ratatui::buffer::Cell> {
        (from.x..self.buffer.area.width).map(move |x| &self.buffer[(x, from.y)])
    }

    /// The lines on the highlight, each without its number.
    fn lit_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for row in self.buffer.area.rows() {
            let lit = self.cells_on(self.theme.highlight, row);
            let line: String = lit.iter().map(|&cell| self.buffer[cell].symbol()).collect();
            let words: Vec<&str> = line.split_whitespace().collect();
            lines.push(
                words
                    .join(" ")
                    .trim_start_matches(char::is_numeric)
                    .trim()
                    .to_owned(),
            );
        }
        lines.retain(|line| !line.is_empty());
        lines
    }

    /// The indices of an array's cells that have a coloured ground, each with that colour.
    fn lit_cells(&self, array: &str) -> Vec<(usize, Color)> {
        let mut title = find(&self.text, "Data ").expect(&self.text);
        title.x -= 1;
        let is_named = |&start: &Position| {
            let row: String = self.rest_of_row(start).map(|cell| cell.symbol()).collect();
            row.starts_with(array)
        };
        let mut starts = (title.y..self.buffer.area.height).map(|y| Position::new(title.x, y));
        let row = self
            .rest_of_row(starts.find(is_named).expect(&self.text))
            .skip(array.len());
        let is_value = |symbol: &str| "-0123456789".contains(symbol);
        let values = row.filter(|cell| is_value(cell.symbol()));
        let grounds = values.map(|cell| cell.bg).enumerate();
        grounds
            .filter(|&(_, ground)| ground != self.theme.background)
            .collect()
    }
}

fn check(program: Program, step: &Step, screen: &Screen, board: Rect) {
    let (theme, text) = (&screen.theme, &screen.text);
    let pointed = format!("▶ {}", expected_code(program, step));
    let starts = [&[pointed.as_str()], expected_helpers(program, step)].concat();
    let lines = screen.lit_lines();
    assert_eq!(lines.len(), starts.len(), "{step:?}\n{text}");
    for (line, start) in lines.iter().zip(starts) {
        assert!(line.starts_with(start), "{line} at {step:?}\n{text}");
    }

    let (ground, squares, chip) = match step.0 {
        Deed::Reject(square) => (theme.refused, vec![square], theme.danger),
        Deed::Place(square) => (theme.placed, vec![square], theme.call),
        Deed::Remove(square) => (theme.lifted, vec![square], theme.backtrack),
        Deed::Solution => (theme.solved, step.1.clone(), theme.danger),
        _ => (theme.solved, vec![], theme.danger),
    };
    for strong in [theme.refused, theme.placed, theme.lifted, theme.solved] {
        let expected = if strong == ground { &squares[..] } else { &[] };
        assert_eq!(
            screen.squares_on(strong, board),
            expected,
            "{step:?}\n{text}"
        );
    }

    for array in arrays(program) {
        let cells = expected_cells(program, array, step);
        // A queen's bit is taken out of `free`.
        let chip = if *array == "free" {
            theme.backtrack
        } else {
            chip
        };
        let expected: Vec<_> = cells.into_iter().map(|index| (index, chip)).collect();
        assert_eq!(
            screen.lit_cells(array),
            expected,
            "{array} at {step:?}\n{text}"
        );
    }
}

#[test]
fn the_lit_line_square_and_cells_are_those_of_the_step() {
    for (program, _) in Program::testing() {
        let mut steps = Vec::new();
        solve(program, &mut Vec::new(), &mut steps);
        let mut queens = Visualizer::open(&format!("{N} -a {}", name_of(program))).sized(150, 50);
        queens.press("Tab Tab");
        let board = Screen::of(&mut queens).board();
        for step in &steps {
            queens.hit("→");
            check(program, step, &Screen::of(&mut queens), board);
        }
        assert!(queens.run().is_finished(), "{program:?}");
    }
}
