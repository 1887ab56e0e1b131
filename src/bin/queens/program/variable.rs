//! A program's variables at a moment, and the arrays that several programs keep.

use queens::{Event, Line, Square};

use super::attack::{Attack, Origin};
use super::bug::Bug;
use super::moment::Moment;
use crate::geometry::{clashes, is_straight, line_index};

/// A name and a value in a frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Local {
    /// `col = 3`
    Variable(String, String),
    /// `bit 3`, for a value that says more than the variable's own would.
    Phrase(String, String),
}

impl Local {
    /// After `gap`, and for a variable with `equals` before its value.
    pub fn written(&self, gap: &str, equals: &str) -> String {
        match self {
            Self::Variable(name, value) => format!("{gap}{name}{equals}{value}"),
            Self::Phrase(word, value) => format!("{gap}{word} {value}"),
        }
    }
}

/// An array, or anything else that is shown cell by cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: String,
    /// The kind of line that it stands for, where its name alone does not say.
    pub guards: Option<Line>,
    pub content: Content,
    /// The index that the program uses for the first of the cells.
    pub first_index: usize,
    /// An empty cell, or a clear flag, is `None`.
    pub cells: Vec<Option<String>>,
    /// The cells that the latest step touched. The first entry for a cell counts.
    pub touched: Vec<(usize, Touch)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Values,
    Flags,
    Truths,
    /// Words in a row, such as the members of a set.
    Unindexed,
    /// The bits of a number, the lowest first.
    Bits,
    /// The program never looks it up, so it has no cells to show.
    Unread,
}

impl Content {
    /// What stands for a cell that is `None`.
    pub fn blank(self) -> &'static str {
        match self {
            Content::Flags | Content::Bits => "0",
            Content::Truths => "F",
            Content::Values | Content::Unindexed | Content::Unread => "-",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// Read, and found harmless.
    Read,
    /// It stands against the tested square.
    Conflict,
    Written,
    Cleared,
    /// It should have been cleared.
    Forgotten,
}

impl Variable {
    pub fn new(name: &str, content: Content, cells: Vec<Option<String>>) -> Self {
        Self {
            name: name.to_owned(),
            guards: None,
            content,
            first_index: 0,
            cells,
            touched: Vec::new(),
        }
    }

    /// Flags or bits, from whether each is set.
    pub fn of_switches(name: &str, content: Content, set: impl Iterator<Item = bool>) -> Self {
        let cell = |is_set: bool| is_set.then(|| "1".to_owned());
        Self::new(name, content, set.map(cell).collect())
    }

    /// The same with this index for its first cell.
    pub fn indexed_from(self, first_index: usize) -> Self {
        Self {
            first_index,
            ..self
        }
    }

    pub fn has_indices(&self) -> bool {
        !matches!(self.content, Content::Unindexed | Content::Unread)
    }

    pub fn touch_of(&self, index: usize) -> Option<Touch> {
        let first = self.touched.iter().find(|&&(cell, _)| cell == index);
        first.map(|&(_, touch)| touch)
    }

    pub fn touch(&mut self, index: usize, touch: Touch) {
        self.touched.push((index, touch));
    }
}

/// The flag array, or mask, that guards this kind of line.
pub fn guard_name(line: Line) -> &'static str {
    match line {
        Line::Row => "rows",
        Line::Column => "cols",
        Line::Diagonal => "dia",
        Line::Antidiagonal => "anti",
    }
}

/// `used[3]`, for the programs that keep one flag for each choice.
pub fn used_flag(at: &Moment<'_>, square: Square) -> String {
    format!("used[{}]", at.number(at.axis.choice(square)))
}

/// The index of the first flag for lines of this kind. A difference is the same from 0 or 1.
pub fn first_flag(at: &Moment<'_>, line: Line) -> usize {
    match line {
        Line::Row | Line::Column => at.number(0),
        Line::Diagonal => 0,
        Line::Antidiagonal => at.number(0) + at.number(0),
    }
}

/// `queens`, with the cells that are written, cleared or found to clash on a full board.
pub fn queens(at: &Moment<'_>) -> Variable {
    let cell = |depth: usize| {
        let queen = at.queens.get(depth)?;
        Some(at.number(at.axis.choice(*queen)).to_string())
    };
    let cells = (0..at.n()).map(cell).collect();
    let mut queens = Variable::new("queens", Content::Values, cells).indexed_from(at.number(0));
    match at.event {
        Some(Event::Place(_)) => queens.touch(at.depth, Touch::Written),
        Some(Event::Remove(_)) => queens.touch(at.depth, Touch::Cleared),
        Some(Event::Invalid) => {
            if let Some(clash) = clashes(&at.queens).next() {
                queens.touch(at.axis.index(clash.earlier), Touch::Conflict);
                queens.touch(at.axis.index(clash.later), Touch::Conflict);
            }
        }
        _ => {}
    }
    queens
}

/// `queens` in a program whose test loops over it. `stop` is where that loop rejected the square.
pub fn compared_queens(at: &Moment<'_>, stop: Option<Attack>) -> Variable {
    let mut queens = queens(at);
    let mut harmless = 0;
    match at.event {
        Some(Event::Place(_)) => harmless = at.depth,
        Some(Event::Reject(choice)) => {
            for attack in at.attacks(at.square(choice)) {
                if attack.origin == Origin::Placed {
                    queens.touch(at.axis.index(attack.from), Touch::Conflict);
                }
            }
            if let Some(stop) = stop {
                harmless = at.axis.index(stop.from);
            }
        }
        _ => {}
    }
    for index in 0..harmless {
        queens.touch(index, Touch::Read);
    }
    queens
}

/// A flag for each line of one kind. `is_read` says whether the latest test got past its flag.
pub fn flags(at: &Moment<'_>, name: &str, line: Line, is_read: bool) -> Variable {
    let n = at.n();
    let mut set = vec![false; if is_straight(line) { n } else { 2 * n - 1 }];
    for &queen in at.queens.iter().chain(&at.stale_queens()) {
        set[line_index(n, line, queen)] = true;
    }
    let flags = Variable::of_switches(name, Content::Flags, set.iter().copied());
    let mut flags = flags.indexed_from(first_flag(at, line));
    let Some(square) = at.stepper.square() else {
        return flags;
    };
    let index = line_index(n, line, square);
    match at.event {
        Some(Event::Place(_)) => flags.touch(index, Touch::Written),
        Some(Event::Remove(_)) if at.bug == Some(Bug::NoUndo) => {
            flags.touch(index, Touch::Forgotten);
        }
        Some(Event::Remove(_)) => flags.touch(index, Touch::Cleared),
        Some(Event::Reject(_)) if set[index] => flags.touch(index, Touch::Conflict),
        Some(Event::Reject(_)) if is_read => flags.touch(index, Touch::Read),
        _ => {}
    }
    flags
}

/// `used`, with a flag for each choice.
pub fn used(at: &Moment<'_>, is_read: bool) -> Variable {
    let [straight, ..] = at.axis.guarded_lines();
    flags(at, "used", straight, is_read)
}
