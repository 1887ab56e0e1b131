//! One temporary folder, in which copies of a program are built, run and recorded.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use tempfile::TempDir;

use super::building::{Builder, name_of_copy};
use super::process::{self, Cancel, ERRORS, Exit, Limits, MOST_OUTPUT, OUTPUT};
use super::tools;
use crate::debug::recording::{self, Ending, Trace};
use crate::debug::{Dialect, Examination, Recording, Request, Source, Unrun};
use crate::formats::{cause_of, input};
use crate::run::DEFAULT_N;
use crate::syntax::{Parsed, Runnable, Watch, WideSign, with_macros_written_out};
use crate::text::{Message, msg};

/// Enough for all of N = 8 in nearly every program.
pub const MOST_EVENTS: usize = 2_000_000;
const MOST_MEMORY: u64 = 2 << 30;
const MOST_SOURCE_BYTES: u64 = 1 << 20;
const MOST_DETAILS: usize = 24;

pub struct Bench<'a> {
    pub builder: Builder,
    request: &'a Request,
    folder: TempDir,
}

pub fn read_source(request: &Request) -> Result<Source, Message> {
    Dialect::of_file(&request.path)?;
    let file = input::read(Some(&request.path), MOST_SOURCE_BYTES, request.encoding)?;
    Source::new(&request.path, file.text)
}

fn failure(cause: io::Error) -> Unrun {
    msg!(unrun.failed, cause = cause_of(&cause)).into()
}

pub fn examine(request: &Request, cancel: &Cancel) -> Result<Examination, Unrun> {
    let source = read_source(request)?;
    let path = request.path.as_path();
    let plain = with_macros_written_out(&source);
    let parsed = Parsed::of(&plain).ok_or_else(|| msg!(unrun.nested, path))?;
    let mut bench = Bench::new(request, source.dialect, cancel)?;
    let copy = bench.copy(&parsed, Watch::Recorded, 0);
    let trace = if bench.settle_standard(&copy).map_err(failure)?.is_none() {
        bench.record(bench.builder.starter(0, 0, &copy), MOST_EVENTS, &source)?
    } else {
        let untouched = bench.copy(&parsed, Watch::Untouched, 0);
        if let Some(words) = bench.settle_standard(&untouched).map_err(failure)? {
            return Err(bench.unbuilt(&source, &words));
        }
        recording::read(io::empty(), Vec::new(), Ending::Unrecorded)
    };
    let outline = parsed.outline();
    let recording = Recording {
        source,
        outline,
        trace,
    };
    Ok(Examination::new(request.clone(), Arc::new(recording)))
}

impl<'a> Bench<'a> {
    pub fn new(request: &'a Request, dialect: Dialect, cancel: &Cancel) -> Result<Self, Unrun> {
        let folder = TempDir::with_prefix("queens-").map_err(failure)?;
        let file = std::path::absolute(&request.path).map_err(failure)?;
        let builder = Builder {
            dialect,
            tool: tools::find(dialect, folder.path(), cancel)?,
            folder: folder.path().to_owned(),
            home: file.parent().unwrap_or(&file).to_owned(),
            cancel: cancel.clone(),
            standard: 0,
        };
        if let Some(words) = builder.lay_out_recorder().map_err(failure)? {
            return Err(Unrun {
                reason: msg!(unrun.compiler),
                details: details(&words),
            });
        }
        Ok(Self {
            builder,
            request,
            folder,
        })
    }

    pub fn copy(&self, parsed: &Parsed<'_>, watch: Watch, number: usize) -> Runnable {
        let typed = self.request.typed();
        let first = typed.split_whitespace().next();
        let n = first.and_then(|word| word.parse().ok());
        parsed.runnable(watch, n.unwrap_or(DEFAULT_N), &name_of_copy(number))
    }

    /// Builds copy 0 to the first standard that takes it. Else gives what was said at the first.
    pub fn settle_standard(&mut self, copy: &Runnable) -> io::Result<Option<String>> {
        let mut first_refusal = None;
        for standard in 0..self.builder.standards().len() {
            self.builder.standard = standard;
            let Some(words) = self.builder.build(&[(0, copy)])? else {
                return Ok(None);
            };
            first_refusal.get_or_insert(words);
        }
        Ok(first_refusal)
    }

    pub fn record(
        &self,
        mut command: Command,
        most_events: usize,
        source: &Source,
    ) -> Result<Trace, Unrun> {
        let room = tempfile::tempdir_in(&self.folder).map_err(failure)?;
        let limits = Limits {
            time: self.request.timeout,
            memory: (source.dialect != Dialect::Java).then_some(MOST_MEMORY),
        };
        command.env("QUEENS_EVENTS", most_events.to_string());
        let (typed, cancel) = (self.request.typed(), &self.builder.cancel);
        let exit = process::run(command, room.path(), &typed, limits, cancel);
        let unlogged = match exit.map_err(failure)? {
            Exit::Ended(status) if status.success() => Ending::Finished,
            Exit::Ended(status) => Ending::Crashed(status.to_string()),
            Exit::TimedOut => Ending::TimedOut,
            Exit::TooMuchOutput => Ending::TooMuchOutput,
        };
        let output = beginning(&room.path().join(OUTPUT));
        let trace = match File::open(room.path().join("queens.log")) {
            Ok(log) => recording::read(BufReader::new(log), output, unlogged),
            Err(_) => recording::read(io::empty(), output, unlogged),
        };
        let errors = || String::from_utf8_lossy(&beginning(&room.path().join(ERRORS))).into_owned();
        match &trace.ending {
            Ending::Unbuilt(words) => Err(self.unbuilt(source, &(errors() + words))),
            Ending::Crashed(words) if trace.steps.is_empty() => {
                Err(self.unbuilt(source, &(errors() + words)))
            }
            _ => Ok(trace),
        }
    }

    /// The compiler's words, with the learner's file in place of our copy.
    fn unbuilt(&self, source: &Source, words: &str) -> Unrun {
        let (copy, name) = (name_of_copy(0), source.name());
        let python = self.folder.path().join(&copy).join("program.py");
        let words = words.replace(&*python.to_string_lossy(), &name);
        let own = |line: &String| match line.split_once(".java:") {
            Some((file, rest)) if file.starts_with(&copy) => format!("{name}:{rest}"),
            _ => without_package(line).replace(&copy, &name),
        };
        let details = details(&words).iter().map(own).collect();
        let reason = match Parsed::of(source).and_then(|it| it.first_wide_sign()) {
            _ if source.is_garbled() => msg!(unrun.garbled, name),
            Some(WideSign { line, typed, meant }) => {
                let (typed, meant) = (typed.to_string(), meant.to_string());
                msg!(unrun.wide_sign, name, line, typed, meant)
            }
            None => msg!(unrun.refused, name),
        };
        Unrun { reason, details }
    }
}

fn details(words: &str) -> Vec<String> {
    let first_lines = words.lines().take(MOST_DETAILS);
    first_lines.map(str::to_owned).collect()
}

/// Java's copy is in a package that the learner has never heard of.
fn without_package(line: &str) -> String {
    let package = name_of_copy(0);
    let line = line.replace(&format!("package {package};"), "");
    line.replace(&format!("{package}."), "")
}

fn beginning(path: &Path) -> Vec<u8> {
    let mut bytes = Vec::new();
    if let Ok(file) = fs::File::open(path) {
        _ = file.take(MOST_OUTPUT).read_to_end(&mut bytes);
    }
    bytes
}
