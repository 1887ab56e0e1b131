//! The variables that a call can see at one step.

use super::trace::{CallId, Change, Owner, StepId, Trace};
use super::value::Value;

/// A name that is neither the call's own nor shared is looked for this many callers up.
const MOST_CALLERS: usize = 40;

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub trace: &'a Trace,
    pub call: CallId,
    pub step: StepId,
}

impl<'a> Scope<'a> {
    pub fn new(trace: &'a Trace, call: CallId, step: StepId) -> Self {
        Self { trace, call, step }
    }

    /// The running call's, as this step ends.
    pub fn after(trace: &'a Trace, step: StepId) -> Self {
        Self::new(trace, trace.steps[step].call(), step)
    }

    pub fn at(self, step: StepId) -> Self {
        Self { step, ..self }
    }

    /// The latest change to the variable itself.
    pub fn binding(self, name: &str) -> Option<Change> {
        let name = *self.trace.name_numbers.get(name)?;
        let callers = self.trace.stack(self.call).skip(1).take(MOST_CALLERS);
        let near = [Owner::call(self.call), Owner::Shared].into_iter();
        let mut owners = near.chain(callers.map(Owner::call));
        owners.find_map(|owner| self.trace.latest(owner, name, self.step))
    }

    /// The latest change to a global variable or a field, even if a local one hides it.
    pub fn shared(self, name: &str) -> Option<Change> {
        let name = *self.trace.name_numbers.get(name)?;
        self.trace.latest(Owner::Shared, name, self.step)
    }

    pub fn get(self, name: &str) -> Option<&'a Value> {
        let held = self.trace.value(self.binding(name)?);
        Some(self.trace.content(held, self.step))
    }

    pub fn integer(self, name: &str) -> Option<i64> {
        self.get(name)?.integer()
    }

    /// Every change to what the name stands for: to its container, if it refers to one.
    pub fn history(self, name: &str) -> &'a [Change] {
        let Some(binding) = self.binding(name) else {
            return &[];
        };
        match *self.trace.value(binding) {
            Value::Reference(number) => self.trace.history(Owner::Heap, number),
            _ => self.trace.history(binding.owner, binding.name),
        }
    }

    pub fn parameters(self) -> Vec<&'a str> {
        let first = self.trace.calls[self.call].first;
        let owner = Owner::call(self.call);
        let changes = self.trace.changes(first..=first).iter();
        let own = changes.filter(|change| change.owner == owner);
        own.map(|change| self.trace.name(change.name)).collect()
    }

    /// The names of this owner's variables that have a value by now.
    pub fn names_of(self, owner: Owner) -> Vec<&'a str> {
        let firsts = self.trace.variables(owner).into_iter();
        let known = firsts.filter(|first| first.step() <= self.step);
        known.map(|first| self.trace.name(first.name)).collect()
    }

    /// Its own variables, then the shared ones that they do not hide.
    pub fn names(self) -> Vec<&'a str> {
        let mut names = self.names_of(Owner::call(self.call));
        for name in self.names_of(Owner::Shared) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }
}
