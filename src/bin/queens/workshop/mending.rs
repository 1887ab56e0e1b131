//! Proving a guess: a copy gets one small edit and is run again. If the whole run is then right,
//! that was the line.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::bench::{Bench, MOST_EVENTS};
use super::building::name_of_copy;
use super::process::Cancel;
use super::suspicion::likely_edits;
use crate::debug::outline::Outline;
use crate::debug::recording::Ending;
use crate::debug::{Dialect, Edit, Examination, Extent, Mistake, Recording, Source, Verdict};
use crate::syntax::{Parsed, Runnable, Watch};

const MOST_EDITS: usize = 360;
/// No further edit is begun after this many times the limit on one run.
const PATIENCE: u32 = 2;
/// Most edits go wrong at once, so each is first run only this far beyond the fault.
const FIRST_EVENTS: usize = 12_000;
/// A compiler may stop at its first kind of error, and find others when it is asked again.
const MOST_BUILDS: usize = 4;

struct Trial<'a> {
    number: usize,
    edit: &'a Edit,
    source: Source,
    outline: Outline,
    copy: Runnable,
}

struct Mender<'a> {
    bench: Bench<'a>,
    original: &'a Examination,
    /// The number of the likeliest edit that has been proved.
    proved: AtomicUsize,
    deadline: Instant,
}

pub fn mend(examination: &Examination, cancel: &Cancel) -> Option<Edit> {
    let source = examination.source();
    let parsed = Parsed::of(source)?;
    let mut edits = likely_edits(&parsed, examination, examination.judgement.verdict.fault()?);
    edits.truncate(MOST_EDITS);
    let mut bench = Bench::new(&examination.request, source.dialect, cancel).ok()?;
    if matches!(source.dialect, Dialect::C | Dialect::Cpp) {
        bench
            .settle_standard(&bench.copy(&parsed, Watch::Recorded, 0))
            .ok()?;
    }
    let mender = Mender {
        bench,
        original: examination,
        proved: AtomicUsize::new(usize::MAX),
        deadline: Instant::now() + examination.request.timeout * PATIENCE,
    };
    let at_once = match source.dialect {
        Dialect::Python | Dialect::C => 1,
        Dialect::Cpp | Dialect::Java => 24,
    };
    let numbered: Vec<(usize, &Edit)> = (1..).zip(&edits).collect();
    let batches: Vec<&[(usize, &Edit)]> = numbered.chunks(at_once).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while let Some(batch) = batches.get(next.fetch_add(1, Ordering::Relaxed)) {
            mender.try_batch(batch);
        }
    };
    let workers = std::thread::available_parallelism()
        .map_or(1, usize::from)
        .min(4);
    std::thread::scope(|scope| (0..workers).for_each(|_| _ = scope.spawn(work)));
    edits.get(mender.proved.into_inner() - 1).cloned()
}

impl Mender<'_> {
    fn is_wanted(&self, number: usize) -> bool {
        let is_in_time = Instant::now() < self.deadline && !self.bench.builder.cancel.is_set();
        is_in_time && number < self.proved.load(Ordering::Relaxed)
    }

    fn prepare<'e>(&self, number: usize, edit: &'e Edit) -> Option<Trial<'e>> {
        let source = edit.applied_to(self.original.source());
        let parsed = Parsed::of(&source)?;
        let (outline, copy) = (
            parsed.outline(),
            self.bench.copy(&parsed, Watch::Recorded, number),
        );
        Some(Trial {
            number,
            edit,
            source,
            outline,
            copy,
        })
    }

    fn try_batch(&self, batch: &[(usize, &Edit)]) {
        let wanted = batch.iter().filter(|(number, _)| self.is_wanted(*number));
        let mut trials: Vec<Trial<'_>> = wanted
            .filter_map(|&(number, edit)| self.prepare(number, edit))
            .collect();
        for _ in 0..MOST_BUILDS {
            let copies: Vec<_> = trials.iter().map(|it| (it.number, &it.copy)).collect();
            match self.bench.builder.build(&copies) {
                Ok(None) => return self.run_all(&trials),
                Ok(Some(words)) => trials.retain(|it| !words.contains(&name_of_copy(it.number))),
                Err(_) => return,
            }
        }
    }

    fn run_all(&self, trials: &[Trial<'_>]) {
        for trial in trials {
            let starter = || {
                self.bench
                    .builder
                    .starter(trials[0].number, trial.number, &trial.copy)
            };
            if self.is_wanted(trial.number) && self.is_proved(trial, &starter) == Some(true) {
                self.proved.fetch_min(trial.number, Ordering::Relaxed);
            }
        }
    }

    fn is_proved(&self, trial: &Trial<'_>, starter: &dyn Fn() -> Command) -> Option<bool> {
        let run = |most_events: usize| {
            let recording = Recording {
                trace: self
                    .bench
                    .record(starter(), most_events, &trial.source)
                    .ok()?,
                source: trial.source.clone(),
                outline: trial.outline.clone(),
            };
            Some(Examination::new(
                self.original.request.clone(),
                Arc::new(recording),
            ))
        };
        let fault = self.original.judgement.verdict.fault()?;
        let mut rerun = run(FIRST_EVENTS + fault.step.min(FIRST_EVENTS) * 2)?;
        if rerun.trace().ending == Ending::TooLong && rerun.judgement.keeps_the_rules {
            rerun = run(MOST_EVENTS)?;
        }
        Some(self.is_mended(&rerun, trial.edit, fault.mistake))
    }

    /// An edit must not make a program right by changing its task, or by silencing it.
    fn is_mended(&self, rerun: &Examination, edit: &Edit, mistake: Mistake) -> bool {
        let (Verdict::Right(extent), Some(after)) =
            (&rerun.judgement.verdict, &rerun.judgement.search)
        else {
            return false;
        };
        let before = self.original.judgement.search.as_ref();
        let outline = &self.original.recording.outline;
        let trace = self.original.trace();
        let is_tested = |call: usize| outline.is_test(trace.line(trace.calls[call].made_at));
        let is_meant_to_stop = before.is_none_or(|search| {
            let mut calls = search.nodes.iter().filter_map(|node| node.call).take(2);
            calls.any(is_tested) || (search.stop().is_some() && mistake != Mistake::StopsEarly)
        });
        let printed = |it: &Examination| {
            it.trace().printing_steps().next_back().filter(|&step| {
                step >= it.judgement.search.as_ref().map_or(0, |it| it.root().first)
            })
        };
        let is_silenced =
            printed(rerun).is_none() && (printed(self.original).is_some() || edit.new.is_empty());
        let keeps_size = before.is_none_or(|search| search.n == after.n);
        keeps_size && !is_silenced && (*extent != Extent::Stopped || is_meant_to_stop)
    }
}
