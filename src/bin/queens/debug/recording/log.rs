//! The log that every recorder in `assets/recorders/` writes: an event a line.
//!
//! | Event | Means |
//! |---|---|
//! | `C name line` | a call begins; the `V` events right after it are its parameters |
//! | `L line`, `W line` | a statement begins; the head of a loop begins a round |
//! | `V name value`, `G name value` | a local variable has changed; a global one or a field has |
//! | `H @id value` | a container has changed; a variable that refers to it has `@id` for a value |
//! | `R`, `R value` | the running call returns |
//! | `Y`, `U call` | a generator yields; the one with this number goes on |
//! | `O bytes` | the output is now this long |
//! | `E` | there is no more input |
//! | `T` | an exception is thrown |
//! | `B index length array` | an index is out of range |
//! | `X how` | the run ends |
//!
//! A value is JSON. `{"set": …}`, `{"map": …}`, `{"first": …, "of": length}` and `{"other": text}`
//! stand for what JSON lacks. A line that makes no sense is passed over: a kill may tear the last.

use std::collections::HashMap;
use std::io::BufRead;

use serde_json::Value as Json;

use super::trace::{Call, CallId, Change, Ending, Owner, Step, StepId, StepKind, Stray, Trace};
use super::value::{Shape, Value};

/// `unlogged` is how the run ended if its log does not say.
pub fn read(log: impl BufRead, output: Vec<u8>, unlogged: Ending) -> Trace {
    let mut reader = Reader {
        trace: Trace {
            steps: Vec::new(),
            calls: Vec::new(),
            ending: unlogged,
            stray: None,
            input_ended: None,
            names: Vec::new(),
            name_numbers: HashMap::new(),
            values: Vec::new(),
            changes_in_order: Vec::new(),
            histories: Vec::new(),
            output,
            printed: Vec::new(),
        },
        stack: Vec::new(),
        value_numbers: HashMap::new(),
        thrown_at: None,
    };
    for line in log.split(b'\n').map_while(Result::ok) {
        reader.take(&String::from_utf8_lossy(&line));
    }
    reader.finish()
}

struct Reader {
    trace: Trace,
    /// Each open call with its latest step.
    stack: Vec<(CallId, StepId)>,
    value_numbers: HashMap<Value, u32>,
    thrown_at: Option<StepId>,
}

impl Reader {
    fn take(&mut self, line: &str) -> Option<()> {
        let (event, rest) = line.split_once(' ').unwrap_or((line, ""));
        let (first, second) = rest.split_once(' ').unwrap_or((rest, ""));
        match event {
            "C" => self.call(first, second.parse().ok()?),
            "L" => self.step(StepKind::Line, Some(rest.parse().ok()?))?,
            "W" => self.step(StepKind::Round, Some(rest.parse().ok()?))?,
            "V" => {
                let name = self.name(first);
                self.change(Owner::call(self.stack.last()?.0), name, second)?;
            }
            "G" => {
                let name = self.name(first);
                self.change(Owner::Shared, name, second)?;
            }
            "H" => self.change(Owner::Heap, first.get(1..)?.parse().ok()?, second)?,
            "R" => self.leave(rest)?,
            "Y" => {
                self.step(StepKind::Yield, None)?;
                self.stack.pop();
            }
            "U" => self.resume(rest.parse().ok()?)?,
            "O" => self.print(rest.parse().ok()?),
            "E" => self.trace.input_ended = self.trace.input_ended.or(Some(self.now())),
            "T" => self.thrown_at = Some(self.current_step()),
            "B" => {
                let (length, array) = second.split_once(' ')?;
                self.trace.stray = Some(Stray {
                    step: self.current_step(),
                    array: array.to_owned(),
                    index: first.parse().ok()?,
                    length: length.parse().ok()?,
                });
            }
            "X" => self.trace.ending = ending(first, second)?,
            _ => {}
        }
        Some(())
    }

    fn now(&self) -> StepId {
        self.trace.last_step()
    }

    /// Without a line, the step is on the line where its call stands.
    fn step(&mut self, kind: StepKind, line: Option<u16>) -> Option<()> {
        let (call, latest) = self.stack.last_mut()?;
        let line = line.unwrap_or_else(|| self.trace.steps[*latest].line);
        *latest = self.trace.steps.len();
        let call = *call as u32;
        self.trace.steps.push(Step { kind, line, call });
        Some(())
    }

    /// The step that an effect belongs to. After a return that is the rest of the caller's line.
    fn current_step(&mut self) -> StepId {
        let latest = self.trace.steps.last().map(|step| step.kind);
        if matches!(latest, Some(StepKind::Return | StepKind::Yield)) {
            self.step(StepKind::Resume, None);
        }
        self.now()
    }

    fn call(&mut self, function: &str, line: u16) {
        let first = self.trace.steps.len();
        let function = self.name(function);
        let caller = self.stack.last().copied();
        self.stack.push((self.trace.calls.len(), first));
        self.trace.calls.push(Call {
            function,
            caller: caller.map(|(call, _)| call),
            made_at: caller.map_or(first, |(_, step)| step),
            first,
            returned: None,
            result: None,
        });
        self.step(StepKind::Call, Some(line));
    }

    fn leave(&mut self, result: &str) -> Option<()> {
        self.step(StepKind::Return, None)?;
        let (call, step) = self.stack.pop()?;
        self.trace.calls[call].returned = Some(step);
        let number = self.value(result)?;
        self.trace.calls[call].result = Some(self.trace.values[number as usize].clone());
        Some(())
    }

    fn resume(&mut self, call: CallId) -> Option<()> {
        let mut steps = self.trace.steps.iter();
        let yielded = steps.rposition(|step| step.call() == call)?;
        self.stack.push((call, yielded));
        self.step(StepKind::Resume, None)
    }

    fn print(&mut self, length: usize) {
        let printed = self.trace.printed.last().map_or(0, |&(_, end)| end);
        let length = length.min(self.trace.output.len());
        if length > printed {
            let step = self.current_step();
            self.trace.printed.pop_if(|(latest, _)| *latest == step);
            self.trace.printed.push((step, length));
        }
    }

    fn change(&mut self, owner: Owner, name: u32, text: &str) -> Option<()> {
        self.stack.last()?;
        let value = self.value(text)?;
        let step = self.current_step() as u32;
        let changes = &mut self.trace.changes_in_order;
        let mut of_this_step = changes.iter_mut().rev().take_while(|it| it.step == step);
        match of_this_step.find(|it| it.owner == owner && it.name == name) {
            Some(earlier) => earlier.value = value,
            None => changes.push(Change {
                owner,
                name,
                step,
                value,
            }),
        }
        Some(())
    }

    fn name(&mut self, name: &str) -> u32 {
        if let Some(&number) = self.trace.name_numbers.get(name) {
            return number;
        }
        let number = self.trace.names.len() as u32;
        self.trace.names.push(name.to_owned());
        self.trace.name_numbers.insert(name.to_owned(), number);
        number
    }

    fn value(&mut self, text: &str) -> Option<u32> {
        let value = match text.strip_prefix('@') {
            Some(number) => Value::Reference(number.parse().ok()?),
            None => self.convert(&serde_json::from_str(text).ok()?),
        };
        Some(self.intern(value))
    }

    /// Equal values are stored once. A grid differs from the one before it in a row at most.
    fn intern(&mut self, value: Value) -> u32 {
        let values = &mut self.trace.values;
        let add = |value: &Value| {
            values.push(value.clone());
            values.len() as u32 - 1
        };
        *self.value_numbers.entry(value).or_insert_with_key(add)
    }

    fn convert(&mut self, json: &Json) -> Value {
        let value = match json {
            Json::Null => return Value::Nothing,
            Json::Bool(truth) => return Value::Truth(*truth),
            Json::Number(number) => return number.as_i64().map_or(Value::Nothing, Value::Integer),
            Json::String(text) => Value::Text(text.as_str().into()),
            Json::Array(_) => self.items(Shape::List, json),
            Json::Object(_) if json["set"].is_array() => self.items(Shape::Set, &json["set"]),
            Json::Object(_) if json["map"].is_array() => self.items(Shape::Map, &json["map"]),
            Json::Object(_) => match json["of"].as_u64() {
                Some(length) => self.items(Shape::Start(length as u32), &json["first"]),
                None => Value::Other(json["other"].as_str().unwrap_or("?").into()),
            },
        };
        let number = self.intern(value);
        self.trace.values[number as usize].clone()
    }

    fn items(&mut self, shape: Shape, json: &Json) -> Value {
        let items = json.as_array().into_iter().flatten();
        let mut items: Vec<Value> = items.map(|item| self.convert(item)).collect();
        if shape == Shape::Set {
            items.sort_by_key(Value::integer);
        }
        Value::Items(shape, items.into())
    }

    fn finish(mut self) -> Trace {
        if !self.trace.steps.is_empty() {
            self.print(self.trace.output.len());
        }
        let mut trace = self.trace;
        let has_thrown = matches!(trace.ending, Ending::Crashed(_) | Ending::NeedsInput);
        if let Some(last) = self.thrown_at.filter(|_| has_thrown) {
            end_with(&mut trace, last);
        }
        trace.steps.shrink_to_fit();
        trace.changes_in_order.shrink_to_fit();
        trace.histories = trace.changes_in_order.clone();
        trace.histories.sort_unstable();
        trace
    }
}

/// The calls that an exception unwinds did not return.
fn end_with(trace: &mut Trace, last: StepId) {
    trace.steps.truncate(last + 1);
    trace.calls.retain(|call| call.first <= last);
    trace.changes_in_order.retain(|it| it.step() <= last);
    for call in &mut trace.calls {
        call.returned.take_if(|step| *step > last);
    }
    for (step, _) in &mut trace.printed {
        *step = last.min(*step);
    }
    trace.input_ended = trace.input_ended.map(|step| step.min(last));
}

fn ending(how: &str, text: &str) -> Option<Ending> {
    Some(match how {
        "finished" => Ending::Finished,
        "long" => Ending::TooLong,
        "deep" => Ending::TooDeep,
        "memory" => Ending::OutOfMemory,
        "input" => Ending::NeedsInput,
        "outside" => Ending::Outside,
        "crash" => Ending::Crashed(text.to_owned()),
        "unbuilt" => Ending::Unbuilt(text.to_owned()),
        _ => return None,
    })
}
