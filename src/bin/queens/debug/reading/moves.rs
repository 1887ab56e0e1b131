//! The ways in which a variable can show where a call puts its queen.

use super::recursion::{Recursion, Round, Visit};
use crate::debug::recording::{Scope, StepId, Trace, Value};
use crate::geometry::Axis;

/// How many calls are searched for variables.
const SAMPLE: usize = 6;
/// No choice is further from 0. A wrong program may miss the board, but not by much.
pub const FARTHEST: i64 = 40;
/// A loop with more rounds in one call has run away, and its variable may be anywhere.
const MOST_ROUNDS: usize = 1000;
const EDGES_FOR_A_STRIDE: usize = 300;
/// The likeliest first. Only a wrong program has the last two.
const STRIDES: [i64; 4] = [1, -1, 2, 0];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Witness {
    /// Whatever the loop runs through.
    LoopVariable,
    Number(String),
    /// A number with one bit set.
    Bit(String),
    /// A parameter of the new call.
    Argument(String),
    /// The cell of an array at this distance from the depth.
    CellAtDepth(String, i64),
    /// The same from the value of the parameter that names the row.
    CellAtLevel(String, i64),
    /// The cell of a grid that has just changed.
    Grid(String, Axis),
    /// The last pair in a list.
    Pair(String, Axis),
}

/// What a witness shows, in the program's own numbering.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    /// The row, if it shows that too.
    pub index: Option<i64>,
    pub choice: i64,
}

/// The parameter that says which row a call fills.
#[derive(Clone, Debug)]
pub struct Level {
    pub name: String,
    /// How it differs from a call to its child.
    pub stride: i64,
}

impl Level {
    pub fn find(trace: &Trace, recursion: &Recursion<'_>) -> Option<Self> {
        let first = recursion
            .visits
            .iter()
            .find(|it| recursion.is_own(trace, it))?;
        let scope = entry(trace, first);
        let mut levels = Vec::new();
        for name in scope.parameters() {
            if let Some(start) = scope.integer(name) {
                levels.extend(Self::named(trace, recursion, name, start));
            }
        }
        let preference = |level: &Level| STRIDES.iter().position(|&it| it == level.stride);
        levels.into_iter().min_by_key(preference)
    }

    /// `None` unless the parameter changes alike in every call, and as a row's number might.
    fn named(trace: &Trace, recursion: &Recursion<'_>, name: &str, start: i64) -> Option<Self> {
        let mut strides = Vec::new();
        for (parent, _, child) in recursion.edges().take(EDGES_FOR_A_STRIDE) {
            if recursion.is_own(trace, parent) {
                let from = entry(trace, parent).integer(name)?;
                let to = entry(trace, child).integer(name)?;
                strides.push(to.checked_sub(from)?);
            }
        }
        let could_be_first_row = start == 0 || start == 1;
        let stride = match strides.first() {
            Some(&stride) => stride,
            None if could_be_first_row => 1,
            None => return None,
        };
        let is_likely = stride.abs() == 1 || (could_be_first_row && STRIDES.contains(&stride));
        let is_steady = strides.iter().all(|&it| it == stride);
        let name = name.to_owned();
        (is_likely && is_steady).then_some(Level { name, stride })
    }

    pub fn of(&self, trace: &Trace, visit: &Visit<'_>) -> Option<i64> {
        entry(trace, visit).integer(&self.name)
    }
}

pub fn entry<'a>(trace: &'a Trace, visit: &Visit<'_>) -> Scope<'a> {
    Scope::new(trace, visit.call, trace.calls[visit.call].first)
}

/// Every witness that the variables' types allow.
pub fn witnesses(trace: &Trace, recursion: &Recursion<'_>) -> Vec<Witness> {
    let mut all = vec![Witness::LoopVariable];
    let mut add = |witness: Witness| {
        if !all.contains(&witness) {
            all.push(witness);
        }
    };
    let mut scopes: Vec<Scope<'_>> = Vec::new();
    if let Some(visit) = recursion.visits.iter().find(|it| !it.rounds.is_empty()) {
        scopes.push(Scope::new(trace, visit.call, visit.rounds[0].last));
    }
    for (parent, _, child) in recursion.edges().take(SAMPLE) {
        let called = entry(trace, child);
        scopes.extend([Scope::new(trace, parent.call, called.step), called]);
        for name in called.parameters() {
            add(Witness::Argument(name.to_owned()));
        }
    }
    for scope in scopes {
        for name in scope.names() {
            let own = || name.to_owned();
            if scope.integer(name).is_some() {
                add(Witness::Number(own()));
                add(Witness::Bit(own()));
                continue;
            }
            for offset in [0, 1] {
                add(Witness::CellAtDepth(own(), offset));
                add(Witness::CellAtLevel(own(), -offset));
            }
            for axis in [Axis::Row, Axis::Column] {
                add(Witness::Grid(own(), axis));
                add(Witness::Pair(own(), axis));
            }
        }
    }
    all
}

/// What witnesses are asked in.
#[derive(Clone, Copy)]
pub struct Hearing<'a> {
    pub trace: &'a Trace,
    pub recursion: &'a Recursion<'a>,
    pub level: Option<&'a Level>,
}

impl Witness {
    pub fn name<'a>(&'a self, recursion: &'a Recursion<'a>) -> &'a str {
        match self {
            Witness::LoopVariable => recursion.loop_variable,
            Witness::Number(name) | Witness::Bit(name) | Witness::Argument(name) => name,
            Witness::CellAtDepth(name, _) | Witness::CellAtLevel(name, _) => name,
            Witness::Grid(name, _) | Witness::Pair(name, _) => name,
        }
    }

    pub fn holds_board(&self) -> bool {
        use Witness::{Argument, Bit, LoopVariable, Number};
        !matches!(self, LoopVariable | Number(_) | Bit(_) | Argument(_))
    }

    pub fn axis(&self) -> Option<Axis> {
        match *self {
            Witness::Grid(_, axis) | Witness::Pair(_, axis) => Some(axis),
            _ => None,
        }
    }

    /// The move of a round that makes a call.
    pub fn placed(
        &self,
        hearing: Hearing<'_>,
        visit: &Visit<'_>,
        round: &Round<'_>,
    ) -> Option<Move> {
        let called = entry(hearing.trace, &hearing.recursion.visits[round.child?.0]);
        // A copy of the board that is passed on has the new queen, and the caller's own has not.
        let is_asked_of_child = self.holds_board() || matches!(self, Witness::Argument(_));
        let own = Scope::new(hearing.trace, visit.call, called.step);
        let scope = if is_asked_of_child { called } else { own };
        self.shows(hearing, visit, round, scope)
    }

    /// What it shows at a step of the round.
    pub fn at(
        &self,
        hearing: Hearing<'_>,
        visit: &Visit<'_>,
        round: &Round<'_>,
        step: StepId,
    ) -> Option<Move> {
        let scope = Scope::new(hearing.trace, visit.call, step);
        self.shows(hearing, visit, round, scope)
    }

    fn shows(
        &self,
        hearing: Hearing<'_>,
        visit: &Visit<'_>,
        round: &Round<'_>,
        scope: Scope<'_>,
    ) -> Option<Move> {
        let cell = |name: &str, index: i64| scope.get(name)?.get(index)?.numeral();
        let choice = match self {
            Witness::LoopVariable => scope.get(round.variable?)?.numeral()?,
            Witness::Number(name) | Witness::Argument(name) => scope.integer(name)?,
            Witness::Bit(name) => {
                let bits = scope.integer(name).filter(|bits| bits.count_ones() == 1)?;
                bits.trailing_zeros().into()
            }
            Witness::CellAtDepth(name, offset) => cell(name, visit.depth as i64 + offset)?,
            Witness::CellAtLevel(name, offset) => {
                let level = hearing.level?.of(hearing.trace, visit)?;
                cell(name, level.checked_add(*offset)?)?
            }
            Witness::Grid(name, axis) => {
                let before = Scope::new(hearing.trace, visit.call, round.head).get(name)?;
                return Move::along(*axis, new_cell(before, scope.get(name)?)?);
            }
            Witness::Pair(name, axis) => return Move::along(*axis, last_pair(scope.get(name)?)?),
        };
        let has_run_away = *self == Witness::LoopVariable && visit.rounds.len() > MOST_ROUNDS;
        let is_credible = is_near(choice) || (has_run_away && i32::try_from(choice).is_ok());
        is_credible.then_some(Move {
            index: None,
            choice,
        })
    }
}

fn is_near(number: i64) -> bool {
    (-FARTHEST..=FARTHEST).contains(&number)
}

impl Move {
    fn along(axis: Axis, [row, col]: [i64; 2]) -> Option<Self> {
        let (index, choice) = match axis {
            Axis::Row => (row, col),
            Axis::Column => (col, row),
        };
        (is_near(row) && is_near(col)).then_some(Self {
            index: Some(index),
            choice,
        })
    }
}

fn last_pair(list: &Value) -> Option<[i64; 2]> {
    match &*list.get(-1)?.cells()? {
        [row, col] => Some([row.integer()?, col.integer()?]),
        _ => None,
    }
}

/// The one cell in which the grids differ, or the odd one out in a row that has been added.
fn new_cell(before: &Value, after: &Value) -> Option<[i64; 2]> {
    let old_rows = before.cells()?;
    let mut changed = Vec::new();
    for (row, new) in after.cells()?.iter().enumerate() {
        if old_rows.get(row) == Some(new) {
            continue;
        }
        let new = new.cells()?;
        let old = old_rows.get(row).and_then(Value::cells).unwrap_or_default();
        let blank = commonest(&new)?;
        for (col, cell) in new.iter().enumerate() {
            if cell != old.get(col).unwrap_or(blank) {
                changed.push([row as i64, col as i64]);
            }
        }
    }
    match changed[..] {
        [only] => Some(only),
        _ => None,
    }
}

fn commonest(cells: &[Value]) -> Option<&Value> {
    let count = |cell: &&Value| cells.iter().filter(|other| other == cell).count();
    cells.iter().max_by_key(count)
}
