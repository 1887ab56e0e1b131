//! The calls that are open at a moment, with their numbers.

use std::collections::HashMap;

use super::film::Moment;
use crate::debug::recording::{CallId, Owner, Scope, StepId, StepKind, Value};
use crate::program::{Local, Statement};
use crate::run::{EventKind, Frame, FrameState};
use crate::text::printable;

/// No screen has room for the variables of more frames.
const MOST_DETAILED: usize = 40;
const LONGEST_VALUE: usize = 24;

impl Moment<'_> {
    /// From the first call to the running one.
    pub fn frames(&self) -> Vec<Frame> {
        let trace = self.film.trace();
        let (Some(running), Some(step), Some(mut line)) = (self.call(), self.step, self.line())
        else {
            return Vec::new();
        };
        let rows = self.rows_of_calls();
        let mut frames = Vec::new();
        for call in trace.stack(running) {
            let is_detailed = frames.len() < MOST_DETAILED;
            frames.push(Frame {
                call: printable(trace.function_of(call)),
                locals: if is_detailed {
                    self.locals(call, step, line)
                } else {
                    Vec::new()
                },
                fills: rows.get(&call).copied(),
                state: if call == running {
                    self.state(call, step)
                } else {
                    FrameState::Waiting
                },
                at: Statement(line),
            });
            line = trace.line(trace.calls[call].made_at);
        }
        frames.reverse();
        frames
    }

    /// The row that each open call of the search fills. That of a full board has the one below it.
    fn rows_of_calls(&self) -> HashMap<CallId, usize> {
        let (Some(search), Some(beat)) = (self.film.search(), self.beat) else {
            return HashMap::new();
        };
        let nodes = search.lineage(beat.board).chain(search.lineage(beat.node));
        let row = |node: usize| {
            let node = &search.nodes[node];
            let row = usize::try_from(node.fills)
                .ok()
                .filter(|&row| row <= search.n);
            node.call.zip(row.filter(|_| search.goes_by_line))
        };
        nodes.filter_map(row).collect()
    }

    fn state(&self, call: CallId, step: StepId) -> FrameState {
        let trace = self.film.trace();
        match trace.steps[step].kind {
            _ if self.is_after_return() => FrameState::Resumed,
            _ if self.kind() == EventKind::End => FrameState::Running,
            StepKind::Call => FrameState::New,
            StepKind::Resume => FrameState::Resumed,
            StepKind::Return => FrameState::Returning(match trace.calls[call].result {
                Some(Value::Truth(truth)) => Some(truth),
                _ => None,
            }),
            StepKind::Line | StepKind::Round | StepKind::Yield => FrameState::Running,
        }
    }

    /// What the caller has passed on unchanged says least, so it comes last.
    fn locals(&self, call: CallId, step: StepId, line: usize) -> Vec<Local> {
        let recording = &self.film.examination.recording;
        let trace = &recording.trace;
        let scope = Scope::new(trace, call, step);
        let parameters = scope.parameters();
        let mut names = scope.names_of(Owner::call(call));
        // A field is seen through whichever frame runs, so a waiting one has an old value of it.
        let is_current = |name: &str| Some(call) == self.call() || !name.contains('.');
        names.retain(|name| {
            is_current(name)
                && (parameters.contains(name) || recording.outline.is_in_scope(name, line))
        });
        let n = self.film.search().map(|search| search.n as i64);
        names.sort_by_key(|name| name.eq_ignore_ascii_case("n") && scope.integer(name) == n);
        let local = |name: &str| {
            let value = scope.get(name).filter(|value| !value.is_container())?;
            Some(Local::Variable(
                printable(name),
                brief(&value.written(recording.source.dialect)),
            ))
        };
        names.into_iter().filter_map(local).collect()
    }

    /// As the code would write it, with the names of its containers: `solve(board, row=2)`.
    pub fn written_call(&self, call: CallId) -> String {
        let recording = &self.film.examination.recording;
        let scope = Scope::new(&recording.trace, call, recording.trace.calls[call].first);
        let argument = |name: &str| match scope.get(name) {
            Some(value) if !value.is_container() => {
                format!("{name}={}", brief(&value.written(recording.source.dialect)))
            }
            _ => name.to_owned(),
        };
        let own = scope
            .parameters()
            .into_iter()
            .filter(|name| !name.contains('.'));
        let arguments: Vec<String> = own.map(argument).collect();
        format!(
            "{}({})",
            recording.trace.function_of(call),
            arguments.join(", ")
        )
    }
}

pub fn brief(value: &str) -> String {
    match value.char_indices().nth(LONGEST_VALUE) {
        Some((end, _)) => printable(&value[..end]) + "…",
        None => printable(value),
    }
}
