//! The changes of a step in the program's own terms, such as `d1[3] = True`.

use super::film::Moment;
use super::frames::brief;
use crate::debug::recording::{Scope, Value};
use crate::debug::source::Dialect;

impl Moment<'_> {
    pub fn assignments(&self) -> Vec<String> {
        let trace = self.film.trace();
        let Some(step) = self.step else {
            return Vec::new();
        };
        let scope = Scope::after(trace, step);
        let code = self.film.examination.source().line(trace.line(step));
        let mut told: Vec<&Value> = Vec::new();
        let mut all = Vec::new();
        for name in scope.names() {
            let Some(now) = scope.get(name) else { continue };
            let before = scope.at(step.saturating_sub(1)).get(name);
            let is_bound_now = scope.binding(name).is_some_and(|it| it.step() == step);
            // Two names may stand for one container.
            let is_told = now.is_container() && told.iter().any(|it| std::ptr::eq(*it, now));
            let has_changed = is_bound_now || (before != Some(now) && !is_told);
            // A shared variable may be seen for the first time long after it got its value.
            let is_named = code.contains(name.rsplit('.').next().unwrap_or(name));
            if has_changed && (before.is_some() || is_named) {
                told.push(now);
                all.push(assignment(name, before, now, self.dialect()));
            }
        }
        all
    }
}

/// Down to the one cell that has changed, if it is one.
fn assignment(name: &str, before: Option<&Value>, now: &Value, dialect: Dialect) -> String {
    let old = before.filter(|it| it.is_container()).and_then(Value::cells);
    if let Some((old, new)) = old.zip(now.cells())
        && let Some(index) = only_difference(&old, &new)
    {
        let cell = format!("{name}[{index}]");
        return assignment(&cell, Some(&old[index]), &new[index], dialect);
    }
    format!("{name} = {}", brief(&now.written(dialect)))
}

fn only_difference(old: &[Value], new: &[Value]) -> Option<usize> {
    if old.len() != new.len() {
        return None;
    }
    let mut changed = (0..new.len()).filter(|&index| old[index] != new[index]);
    changed.next().filter(|_| changed.next().is_none())
}
