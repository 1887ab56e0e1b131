//! The steps of a run, and the history of each variable.
//!
//! A step is shown as it ends: what it changes is already changed. No moment's state is stored.
//! A variable's value is looked up in its history, so every step is reached at once.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::value::Value;

const LONGEST_SHOWN_LINE: usize = 2000;

pub type StepId = usize;
pub type CallId = usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Call,
    Line,
    /// The head of a loop begins a round, or finds that there is none left.
    Round,
    Return,
    /// A generator hands over a value, and will go on.
    Yield,
    /// The rest of a line, after a call in it has returned.
    Resume,
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub kind: StepKind,
    pub(super) line: u16,
    pub(super) call: u32,
}

impl Step {
    pub fn line(self) -> usize {
        self.line.into()
    }

    pub fn call(self) -> CallId {
        self.call as CallId
    }

    /// Whether a statement begins with it.
    pub fn is_statement(self) -> bool {
        matches!(self.kind, StepKind::Line | StepKind::Round)
    }
}

#[derive(Clone, Debug)]
pub struct Call {
    pub function: u32,
    pub caller: Option<CallId>,
    /// The caller's step that made this call.
    pub made_at: StepId,
    pub first: StepId,
    /// `None` if the run ended before it returned.
    pub returned: Option<StepId>,
    /// A number or a truth value. Others are not recorded.
    pub result: Option<Value>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Owner {
    Call(u32),
    /// Global variables and fields.
    Shared,
    /// Containers, which have a number for a name.
    Heap,
}

impl Owner {
    pub fn call(call: CallId) -> Self {
        Owner::Call(call as u32)
    }
}

/// Sorted, these fall into histories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub owner: Owner,
    pub name: u32,
    pub(super) step: u32,
    pub(super) value: u32,
}

impl Change {
    pub fn step(self) -> StepId {
        self.step as StepId
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    /// It reached the limit on steps.
    TooLong,
    TimedOut,
    TooDeep,
    OutOfMemory,
    TooMuchOutput,
    /// It asked for more input than it was given.
    NeedsInput,
    /// It was about to write outside an array.
    Outside,
    Crashed(String),
    /// It could not even begin, for example for want of a module.
    Unbuilt(String),
    /// It builds, but not with the recorder's calls in it.
    Unrecorded,
}

impl Ending {
    /// Whether a limit has stopped a program that was going on.
    pub fn is_cut(&self) -> bool {
        use Ending::{OutOfMemory, TimedOut, TooLong, TooMuchOutput};
        matches!(self, TooLong | TimedOut | TooMuchOutput | OutOfMemory)
    }
}

/// The first use of an index that an array does not have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stray {
    pub step: StepId,
    pub array: String,
    pub index: i64,
    pub length: i64,
}

#[derive(Debug)]
pub struct Trace {
    pub steps: Vec<Step>,
    pub calls: Vec<Call>,
    pub ending: Ending,
    pub stray: Option<Stray>,
    /// The step that first found no more input.
    pub input_ended: Option<StepId>,
    pub(super) names: Vec<String>,
    pub(super) name_numbers: HashMap<String, u32>,
    pub(super) values: Vec<Value>,
    pub(super) changes_in_order: Vec<Change>,
    pub(super) histories: Vec<Change>,
    pub(super) output: Vec<u8>,
    /// Each step that printed, with the length of the output after it.
    pub(super) printed: Vec<(StepId, usize)>,
}

impl Trace {
    pub fn name(&self, number: u32) -> &str {
        &self.names[number as usize]
    }

    pub fn function_of(&self, call: CallId) -> &str {
        self.name(self.calls[call].function)
    }

    pub fn line(&self, step: StepId) -> usize {
        self.steps[step].line()
    }

    /// The call that runs in the step.
    pub fn call_at(&self, step: StepId) -> CallId {
        self.steps[step].call()
    }

    pub fn last_step(&self) -> StepId {
        self.steps.len().saturating_sub(1)
    }

    /// From its first step to its return, or to the end of the run.
    pub fn span(&self, call: CallId) -> RangeInclusive<StepId> {
        let call = &self.calls[call];
        call.first..=call.returned.unwrap_or(self.last_step())
    }

    /// The call, its caller, and so on.
    pub fn stack(&self, call: CallId) -> impl Iterator<Item = CallId> {
        std::iter::successors(Some(call), |&call| self.calls[call].caller)
    }

    pub fn value(&self, change: Change) -> &Value {
        &self.values[change.value as usize]
    }

    /// Whether the change is to something that was there before the step, and outlives any call.
    pub fn is_lasting(&self, change: Change, step: StepId) -> bool {
        let is_local = matches!(change.owner, Owner::Call(_));
        !is_local && self.latest(change.owner, change.name, step).is_some()
    }

    pub fn changes(&self, steps: RangeInclusive<StepId>) -> &[Change] {
        let all = &self.changes_in_order;
        let start = all.partition_point(|change| change.step() < *steps.start());
        let end = all.partition_point(|change| change.step() <= *steps.end());
        &all[start..end.max(start)]
    }

    pub fn history(&self, owner: Owner, name: u32) -> &[Change] {
        let all = &self.histories;
        let start = all.partition_point(|change| (change.owner, change.name) < (owner, name));
        let end = all.partition_point(|change| (change.owner, change.name) <= (owner, name));
        &all[start..end]
    }

    /// The latest change to a variable up to this step.
    pub fn latest(&self, owner: Owner, name: u32, step: StepId) -> Option<Change> {
        let until = (owner, name, step);
        let is_early = |change: &Change| (change.owner, change.name, change.step()) <= until;
        let index = self.histories.partition_point(is_early).checked_sub(1)?;
        let change = self.histories[index];
        (change.owner == owner && change.name == name).then_some(change)
    }

    /// The first change of each of the owner's variables, in the order in which they appear.
    pub fn variables(&self, owner: Owner) -> Vec<Change> {
        let mut firsts = Vec::new();
        let mut index = self.histories.partition_point(|it| it.owner < owner);
        while let Some(&first) = self.histories.get(index).filter(|it| it.owner == owner) {
            firsts.push(first);
            index += self.history(owner, first.name).len();
        }
        let place_in_step = |first: &Change| {
            let mut same_step = self.changes(first.step()..=first.step()).iter();
            same_step.position(|change| change == first)
        };
        firsts.sort_by_cached_key(|first| (first.step, place_in_step(first)));
        firsts
    }

    /// What a reference refers to at this step. Any other value is itself.
    pub fn content<'a>(&'a self, value: &'a Value, step: StepId) -> &'a Value {
        let Value::Reference(number) = *value else {
            return value;
        };
        let latest = self.latest(Owner::Heap, number, step);
        latest.map_or(&Value::Nothing, |change| self.value(change))
    }

    fn printed_before(&self, step: StepId) -> usize {
        let count = self.printed.partition_point(|&(at, _)| at < step);
        self.printed[..count].last().map_or(0, |&(_, end)| end)
    }

    pub fn output(&self, steps: RangeInclusive<StepId>) -> String {
        let start = self.printed_before(*steps.start());
        let end = self.printed_before(*steps.end() + 1).max(start);
        String::from_utf8_lossy(&self.output[start..end]).replace('\r', "")
    }

    /// The same, but only its last lines, and of a very long one only the end.
    pub fn output_tail(&self, steps: RangeInclusive<StepId>, most_lines: usize) -> String {
        let end = self.printed_before(*steps.end() + 1);
        let earliest = end.saturating_sub(most_lines * LONGEST_SHOWN_LINE);
        let start = self.printed_before(*steps.start()).clamp(earliest, end);
        let text = String::from_utf8_lossy(&self.output[start..end]).replace('\r', "");
        let lines: Vec<&str> = text.split_inclusive('\n').collect();
        lines[lines.len().saturating_sub(most_lines)..].concat()
    }

    pub fn prints_in(&self, steps: RangeInclusive<StepId>) -> bool {
        self.printed_before(*steps.end() + 1) > self.printed_before(*steps.start())
    }

    pub fn printing_steps(&self) -> impl DoubleEndedIterator<Item = StepId> {
        self.printed.iter().map(|&(step, _)| step)
    }
}
