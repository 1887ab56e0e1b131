//! The containers and shared numbers at a moment, with the cells that its step has changed.

use super::film::Moment;
use super::frames::brief;
use crate::debug::judge::{Cause, Flaw};
use crate::debug::recording::{Change, Owner, Scope, Shape, Value};
use crate::debug::source::Dialect;
use crate::run::{Content, EventKind, Touch, Variable};
use crate::text::printable;

const MOST_FRAMES: usize = 40;
/// Without a board to go by.
const MOST_ROWS: usize = 12;
const LONGEST_CELL: usize = 6;

/// A container now, before this step, and as it was first seen.
#[derive(Clone)]
struct Stages {
    now: Value,
    before: Option<Value>,
    first: Option<Value>,
}

impl Stages {
    fn row(&self, index: usize) -> Option<Stages> {
        let row = |value: &Option<Value>| value.as_ref()?.get(index as i64);
        Some(Stages {
            now: self.now.get(index as i64)?,
            before: row(&self.before),
            first: row(&self.first),
        })
    }
}

impl Moment<'_> {
    pub fn data(&self) -> Vec<Variable> {
        let trace = self.film.trace();
        let Some(step) = self.step else {
            return Vec::new();
        };
        let running = self.call().unwrap_or(trace.steps[step].call());
        let mut containers: Vec<(Change, Scope<'_>, &str)> = Vec::new();
        let scopes = trace
            .stack(running)
            .take(MOST_FRAMES)
            .map(|call| Scope::new(trace, call, step));
        let own = scopes.flat_map(|it| {
            it.names_of(Owner::call(it.call))
                .into_iter()
                .map(move |name| (it, name))
        });
        let scope = Scope::new(trace, running, step);
        let shared = scope.names_of(Owner::Shared);
        for (scope, name) in own.chain(shared.iter().map(|&name| (scope, name))) {
            let Some(binding) = scope
                .binding(name)
                .filter(|it| trace.value(*it).is_container())
            else {
                continue;
            };
            let is_same = |other: Change| {
                matches!(trace.value(binding), Value::Reference(_))
                    && trace.value(other) == trace.value(binding)
            };
            if !containers
                .iter()
                .any(|&(other, _, known)| known == name || is_same(other))
            {
                containers.push((binding, scope, name));
            }
        }
        // The board's own grid comes last, as the board shows most of it.
        containers.sort_by_key(|&(binding, scope, name)| (is_grid(scope.get(name)), binding.name));
        let mut all = Vec::from_iter(self.numbers(scope, &shared));
        for (_, scope, name) in containers {
            all.extend(self.container(scope, name));
        }
        all
    }

    fn dialect(&self) -> Dialect {
        self.film.examination.source().dialect
    }

    /// Whether the step's changes belong to this moment.
    fn is_lit(&self) -> bool {
        self.kind() != EventKind::End && !self.is_after_return()
    }

    /// The shared numbers, in one row.
    fn numbers(&self, scope: Scope<'_>, names: &[&str]) -> Option<Variable> {
        let mut row = Variable::new("", Content::Unindexed, Vec::new());
        for name in names {
            let change = scope.shared(name)?;
            let value = scope.trace.value(change);
            if !value.is_container() {
                if change.step() == scope.step && self.is_lit() {
                    row.touch(row.cells.len(), Touch::Written);
                }
                row.cells.push(Some(format!(
                    "{}={}",
                    printable(name),
                    brief(&value.written(self.dialect()))
                )));
            }
        }
        (!row.cells.is_empty()).then_some(row)
    }

    fn container(&self, scope: Scope<'_>, name: &str) -> Vec<Variable> {
        let Some(now) = scope.get(name).cloned() else {
            return Vec::new();
        };
        let earlier = scope.at(scope.step.saturating_sub(1)).get(name);
        let stages = Stages {
            before: Some(earlier.filter(|_| self.is_lit()).unwrap_or(&now).clone()),
            first: scope
                .history(name)
                .first()
                .map(|it| scope.trace.value(*it).clone()),
            now,
        };
        let cause = self.cause().filter(|cause| cause.cell.container == name);
        let key = cause.map_or(&[][..], |cause| &cause.cell.key);
        if !is_grid(Some(&stages.now)) {
            return vec![self.row(name, &stages, key.first().copied())];
        }
        let most = self
            .film
            .search()
            .map_or(MOST_ROWS, |it| it.base.number(it.n));
        let row = |index: usize| {
            let blamed = key.get(1).filter(|_| key[0] == index as i64);
            Some(self.row(
                &format!("{name}[{index}]"),
                &stages.row(index)?,
                blamed.copied(),
            ))
        };
        (0..most).map_while(row).collect()
    }

    fn cause(&self) -> Option<&Cause> {
        match &self.fault()?.flaw {
            Flaw::Refused { cause, .. } => cause.as_ref(),
            _ => None,
        }
    }

    /// `blamed` is the index, or the member, that has refused a free square.
    fn row(&self, name: &str, stages: &Stages, blamed: Option<i64>) -> Variable {
        let Some(cells) = stages
            .now
            .cells()
            .filter(|cells| !cells.is_empty() && cells.iter().all(is_small))
        else {
            return self.unindexed(name, stages, blamed);
        };
        let are_truths = cells.iter().all(|it| matches!(it, Value::Truth(_)));
        let are_flags = cells.iter().all(|it| matches!(it, Value::Integer(0 | 1)));
        let content = match (are_truths, are_flags) {
            (true, _) => Content::Truths,
            (_, true) => Content::Flags,
            _ => Content::Values,
        };
        let written = |cell: &Value| match cell {
            _ if content != Content::Values && !cell.is_true() => None,
            Value::Truth(true) if are_truths => Some("T".to_owned()),
            Value::Text(text) if !text.trim().is_empty() => Some(printable(text)),
            other => Some(printable(&other.written(self.dialect()))),
        };
        let mut row = Variable::new(
            &printable(name),
            content,
            cells.iter().map(written).collect(),
        );
        if let Some(index) = blamed {
            row.touch(
                index.rem_euclid(cells.len() as i64) as usize,
                Touch::Conflict,
            );
        }
        let [before, first] = [&stages.before, &stages.first]
            .map(|it| it.as_ref().and_then(Value::cells).unwrap_or_default());
        for (index, cell) in cells
            .iter()
            .enumerate()
            .filter(|&(index, cell)| before.get(index) != Some(cell))
        {
            let is_cleared = first.get(index) == Some(cell)
                && self.kind() != EventKind::Place
                && index < before.len();
            row.touch(
                index,
                if is_cleared {
                    Touch::Cleared
                } else {
                    Touch::Written
                },
            );
        }
        row
    }

    /// A set, a map, or a list of what is too large for a cell.
    fn unindexed(&self, name: &str, stages: &Stages, blamed: Option<i64>) -> Variable {
        let written = |value: &Value| Some(printable(&value.written(self.dialect())));
        let mut row = Variable::new(&printable(name), Content::Unindexed, Vec::new());
        let Value::Items(Shape::Set, members) = &stages.now else {
            row.cells.push(written(&stages.now));
            row.touched.extend(
                (stages.before.as_ref() != Some(&stages.now)).then_some((0, Touch::Written)),
            );
            return row;
        };
        row.cells.push(Some("{".to_owned()));
        for member in members.iter() {
            let is_old =
                matches!(&stages.before, Some(Value::Items(_, old)) if old.contains(member));
            if blamed.is_some() && member.integer() == blamed {
                row.touch(row.cells.len(), Touch::Conflict);
            } else if !is_old {
                row.touch(row.cells.len(), Touch::Written);
            }
            row.cells.push(written(member));
        }
        row.cells.push(Some("}".to_owned()));
        row
    }
}

fn is_small(cell: &Value) -> bool {
    match cell {
        Value::Text(text) | Value::Other(text) => text.chars().count() <= LONGEST_CELL / 2,
        other => !other.is_container(),
    }
}

/// A list of rows of one length, which is no less than their number. A list of pairs is none.
fn is_grid(value: Option<&Value>) -> bool {
    let rows = value
        .filter(|it| it.is_container())
        .and_then(Value::cells)
        .unwrap_or_default();
    let width = |row: &Value| {
        row.cells()
            .filter(|cells| cells.iter().all(is_small))
            .map(|cells| cells.len())
    };
    let first = rows.first().and_then(width);
    first.is_some_and(|first| first > 2 && first == rows.len())
        && rows.iter().all(|row| width(row) == first)
}

/// The changes of a step in the program's own terms, such as `d1[3] = True`.
pub fn assignments(moment: &Moment<'_>) -> Vec<String> {
    let trace = moment.film.trace();
    let Some(step) = moment.step else {
        return Vec::new();
    };
    let scope = Scope::after(trace, step);
    let earlier = scope.at(step.saturating_sub(1));
    let code = moment.film.examination.source().line(trace.line(step));
    let is_named = |name: &str| code.contains(name.rsplit('.').next().unwrap_or(name));
    let mut told: Vec<&Value> = Vec::new();
    let mut all = Vec::new();
    for name in scope.names() {
        let Some(now) = scope.get(name) else { continue };
        let is_bound_now = scope.binding(name).is_some_and(|it| it.step() == step);
        let before = earlier.get(name);
        let is_told = told.iter().any(|it| std::ptr::eq(*it, now)) && !is_bound_now;
        // A shared variable may be seen for the first time long after it got its value.
        let is_news = before.is_some() || is_named(name);
        if (is_bound_now || before != Some(now)) && !(is_told && now.is_container()) && is_news {
            told.push(now);
            all.push(assignment(name, before, now, moment.dialect()));
        }
    }
    all
}

/// Down to the one cell that has changed, if it is one.
fn assignment(name: &str, before: Option<&Value>, now: &Value, dialect: Dialect) -> String {
    let cells = before
        .filter(|it| it.is_container())
        .and_then(Value::cells)
        .zip(now.cells());
    if let Some((old, new)) = cells.filter(|(old, new)| old.len() == new.len()) {
        let changed: Vec<usize> = (0..new.len())
            .filter(|&index| old[index] != new[index])
            .collect();
        if let [index] = changed[..] {
            return assignment(
                &format!("{name}[{index}]"),
                Some(&old[index]),
                &new[index],
                dialect,
            );
        }
    }
    format!("{name} = {}", brief(&now.written(dialect)))
}
