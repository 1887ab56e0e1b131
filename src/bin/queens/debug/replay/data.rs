//! The containers and shared numbers at a moment, with the cells that its step has changed.

use super::film::Moment;
use super::frames::brief;
use crate::debug::recording::{Change, Owner, Scope, Shape, Value};
use crate::run::{Content, EventKind, Touch, Variable};
use crate::text::printable;

const MOST_FRAMES: usize = 40;
/// Without a board to go by.
const MOST_ROWS: usize = 12;
const LONGEST_CELL: usize = 3;

/// A container under the name by which the nearest frame knows it.
struct Named<'a> {
    name: &'a str,
    scope: Scope<'a>,
    binding: Change,
}

impl Named<'_> {
    fn is_same_as(&self, other: &Named<'_>) -> bool {
        let held = self.scope.trace.value(self.binding);
        let is_shared = matches!(held, Value::Reference(_));
        self.name == other.name || (is_shared && held == other.scope.trace.value(other.binding))
    }

    fn is_empty_command_line(&self) -> bool {
        self.name == "args" && self.scope.get(self.name).and_then(Value::length) == Some(0)
    }

    fn is_grid(&self) -> bool {
        self.scope.get(self.name).is_some_and(is_grid)
    }
}

/// A container now, before this step, and as it was first seen.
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

/// Those of the open calls, the nearest first, and then the shared ones.
fn containers(running: Scope<'_>) -> Vec<Named<'_>> {
    let trace = running.trace;
    let mut names = Vec::new();
    for call in trace.stack(running.call).take(MOST_FRAMES) {
        let scope = Scope { call, ..running };
        let own = scope.names_of(Owner::call(call));
        names.extend(own.into_iter().map(|name| (scope, name)));
    }
    let shared = running.names_of(Owner::Shared);
    names.extend(shared.into_iter().map(|name| (running, name)));

    let mut all: Vec<Named<'_>> = Vec::new();
    for (scope, name) in names {
        let binding = scope.binding(name);
        if let Some(binding) = binding.filter(|it| trace.value(*it).is_container()) {
            let named = Named {
                name,
                scope,
                binding,
            };
            if !all.iter().any(|known| named.is_same_as(known)) {
                all.push(named);
            }
        }
    }
    all
}

impl Moment<'_> {
    pub fn data(&self) -> Vec<Variable> {
        let trace = self.film.trace();
        let Some(step) = self.step else {
            return Vec::new();
        };
        let scope = Scope::new(trace, self.call().unwrap_or(trace.call_at(step)), step);
        let mut containers = containers(scope);
        containers.retain(|it| !it.is_empty_command_line());
        // The board's own grid comes last, as the board shows most of it.
        containers.sort_by_key(|it| (it.is_grid(), it.binding.name));
        let mut all = Vec::from_iter(self.numbers(scope));
        for container in &containers {
            all.extend(self.rows(container));
        }
        all
    }

    /// Whether the step's changes belong to this moment.
    fn is_lit(&self) -> bool {
        self.kind() != EventKind::End && !self.is_after_return()
    }

    fn written(&self, value: &Value) -> String {
        printable(&value.written(self.dialect()))
    }

    /// The shared numbers, in one row.
    fn numbers(&self, scope: Scope<'_>) -> Option<Variable> {
        let mut row = Variable::new("", Content::Unindexed, Vec::new());
        let names = scope.names_of(Owner::Shared);
        // A field may be known both as `count` and as `solver.count`.
        let has_alias = |name: &str| {
            let field = name.rsplit_once('.').map(|(_, field)| field);
            field.is_some_and(|it| names.contains(&it) && scope.get(it) == scope.get(name))
        };
        for &name in names.iter().filter(|name| !has_alias(name)) {
            let change = scope.shared(name)?;
            let value = scope.trace.value(change);
            if value.is_container() {
                continue;
            }
            if change.step() == scope.step && self.is_lit() {
                row.touch(row.cells.len(), Touch::Written);
            }
            let cell = format!("{}={}", printable(name), brief(&self.written(value)));
            row.cells.push(Some(cell));
        }
        (!row.cells.is_empty()).then_some(row)
    }

    fn rows(&self, &Named { name, scope, .. }: &Named<'_>) -> Vec<Variable> {
        let Some(now) = scope.get(name) else {
            return Vec::new();
        };
        let earlier = scope.at(scope.step.saturating_sub(1)).get(name);
        let first = scope.history(name).first();
        let stages = Stages {
            now: now.clone(),
            before: Some(earlier.filter(|_| self.is_lit()).unwrap_or(now).clone()),
            first: first.map(|change| scope.trace.value(*change).clone()),
        };
        let blamed = self.blamed_key(name);
        if !is_grid(now) {
            return vec![self.row(name, &stages, blamed.first().copied())];
        }
        let row = |index: usize| {
            let blamed = blamed.get(1).filter(|_| blamed[0] == index as i64);
            let name = format!("{name}[{index}]");
            Some(self.row(&name, &stages.row(index)?, blamed.copied()))
        };
        let search = self.film.search();
        let most = search.map_or(MOST_ROWS, |it| it.base.number(it.n));
        (0..most).map_while(row).collect()
    }

    /// The cell of this container that has refused a free square, if one has.
    fn blamed_key(&self, name: &str) -> &[i64] {
        match self.fault().and_then(|fault| fault.flaw.cause()) {
            Some(cause) if cause.cell.container == name => &cause.cell.key,
            _ => &[],
        }
    }

    fn row(&self, name: &str, stages: &Stages, blamed: Option<i64>) -> Variable {
        let cells = stages.now.cells().unwrap_or_default();
        if cells.is_empty() || !cells.iter().all(is_small) {
            return self.unindexed(name, stages, blamed);
        }
        let content = content_of(&cells);
        let written = cells.iter().map(|cell| self.cell(cell, content)).collect();
        let mut row = Variable::new(&printable(name), content, written);
        if let Some(index) = blamed {
            let index = index.rem_euclid(cells.len() as i64);
            row.touch(index as usize, Touch::Conflict);
        }
        let cells_of = |value: &Option<Value>| value.as_ref().and_then(Value::cells);
        let before = cells_of(&stages.before).unwrap_or_default();
        let first = cells_of(&stages.first).unwrap_or_default();
        for (index, cell) in cells.iter().enumerate() {
            let is_as_at_first = first.get(index) == Some(cell) && self.kind() != EventKind::Place;
            match before.get(index) {
                Some(old) if old == cell => {}
                Some(_) if is_as_at_first => row.touch(index, Touch::Cleared),
                _ => row.touch(index, Touch::Written),
            }
        }
        row
    }

    /// A flag that is not set has no text.
    fn cell(&self, cell: &Value, content: Content) -> Option<String> {
        match cell {
            _ if content != Content::Values && !cell.is_true() => None,
            _ if content == Content::Truths => Some("T".to_owned()),
            Value::Text(text) if !text.trim().is_empty() => Some(printable(text)),
            other => Some(self.written(other)),
        }
    }

    /// A set, a map, or a list of what is too large for a cell.
    fn unindexed(&self, name: &str, stages: &Stages, blamed: Option<i64>) -> Variable {
        let mut row = Variable::new(&printable(name), Content::Unindexed, Vec::new());
        let Value::Items(Shape::Set, members) = &stages.now else {
            row.cells.push(Some(self.written(&stages.now)));
            if stages.before.as_ref() != Some(&stages.now) {
                row.touch(0, Touch::Written);
            }
            return row;
        };
        let old_members = match &stages.before {
            Some(Value::Items(_, old)) => &old[..],
            _ => &[],
        };
        row.cells.push(Some("{".to_owned()));
        for member in members.iter() {
            if blamed.is_some() && member.integer() == blamed {
                row.touch(row.cells.len(), Touch::Conflict);
            } else if !old_members.contains(member) {
                row.touch(row.cells.len(), Touch::Written);
            }
            row.cells.push(Some(self.written(member)));
        }
        row.cells.push(Some("}".to_owned()));
        row
    }
}

fn content_of(cells: &[Value]) -> Content {
    if cells.iter().all(|it| matches!(it, Value::Truth(_))) {
        Content::Truths
    } else if cells.iter().all(|it| matches!(it, Value::Integer(0 | 1))) {
        Content::Flags
    } else {
        Content::Values
    }
}

fn is_small(cell: &Value) -> bool {
    match cell {
        Value::Text(text) | Value::Other(text) => text.chars().count() <= LONGEST_CELL,
        other => !other.is_container(),
    }
}

/// A list of as many rows as each has cells. A list of two pairs is none.
fn is_grid(value: &Value) -> bool {
    let rows = value.cells().unwrap_or_default();
    let is_row = |row: &Value| {
        let cells = row.cells().unwrap_or_default();
        cells.len() == rows.len() && cells.iter().all(is_small)
    };
    rows.len() > 2 && rows.iter().all(is_row)
}
