//! Proving a guess: a copy gets one small edit and is run again. If the whole run is then right,
//! that was the line.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;

use super::bench::{Bench, MOST_EVENTS};
use super::building::name_of_copy;
use super::process::Cancel;
use super::proof::proves;
use super::suspicion::likely_edits;
use crate::debug::outline::Outline;
use crate::debug::recording::Ending;
use crate::debug::{Dialect, Edit, Examination, Recording, Source};
use crate::syntax::{Parsed, Runnable, Watch, with_macros_written_out};

const MOST_WORKERS: usize = 4;
/// How many copies a slow compiler is given at once.
const BATCH: usize = 24;
/// No further edit is begun after this many times the limit on one run.
const PATIENCE: u32 = 2;
/// Most edits go wrong at once, so each is first run only about this far.
const FIRST_EVENTS: usize = 12_000;
/// A compiler may stop at its first kind of error, and find others when it is asked again.
const MOST_BUILDS: usize = 4;

/// The program with one edit.
struct Variant<'a> {
    /// From 1, the likeliest.
    number: usize,
    edit: &'a Edit,
    source: Source,
    outline: Outline,
    copy: Runnable,
}

struct Mender<'a> {
    bench: Bench<'a>,
    original: &'a Examination,
    first_events: usize,
    /// The number of the likeliest edit that has been proved.
    proved: AtomicUsize,
    deadline: Instant,
}

pub fn mend(examination: &Examination, cancel: &Cancel) -> Option<Edit> {
    let fault = examination.judgement.verdict.fault()?;
    let source = examination.source();
    let parsed = Parsed::of(source)?;
    let edits = likely_edits(&parsed, examination, fault);
    let mut bench = Bench::new(&examination.request, source.dialect, cancel).ok()?;
    if matches!(source.dialect, Dialect::C | Dialect::Cpp) {
        let plain = with_macros_written_out(source);
        let unedited = bench.copy(&Parsed::of(&plain)?, Watch::Recorded, 0);
        bench.settle_standard(&unedited).ok()?;
    }
    let mender = Mender {
        bench,
        original: examination,
        first_events: FIRST_EVENTS + 2 * fault.step.min(FIRST_EVENTS),
        proved: AtomicUsize::new(usize::MAX),
        deadline: Instant::now() + examination.request.timeout * PATIENCE,
    };
    mender.try_all(&edits);
    edits.get(mender.proved.into_inner() - 1).cloned()
}

/// Whether a run that was cut has kept the rules, and is not stuck in a loop.
fn is_promising(beginning: &Examination) -> bool {
    let trace = beginning.trace();
    let Some(search) = beginning.search() else {
        return false;
    };
    let latest = search.nodes.last().map_or(0, |node| node.first);
    let is_getting_on = search.root().has_returned || latest > trace.last_step() / 4;
    let is_sound = beginning.judgement.keeps_the_rules;
    trace.ending == Ending::TooLong && is_sound && is_getting_on
}

impl Mender<'_> {
    fn try_all(&self, edits: &[Edit]) {
        let at_once = match self.original.source().dialect {
            Dialect::Python | Dialect::C => 1,
            Dialect::Cpp | Dialect::Java => BATCH,
        };
        let numbered: Vec<(usize, &Edit)> = (1..).zip(edits).collect();
        let batches: Vec<&[(usize, &Edit)]> = numbered.chunks(at_once).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(batch) = batches.get(next.fetch_add(1, Ordering::Relaxed)) {
                self.try_batch(batch);
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| {
            for _ in 0..cores.min(MOST_WORKERS) {
                scope.spawn(work);
            }
        });
    }

    fn is_wanted(&self, number: usize) -> bool {
        let is_in_time = Instant::now() < self.deadline && !self.bench.builder.cancel.is_set();
        is_in_time && number < self.proved.load(Ordering::Relaxed)
    }

    fn variant<'e>(&self, &(number, edit): &(usize, &'e Edit)) -> Option<Variant<'e>> {
        let source = edit.applied_to(self.original.source());
        let plain = with_macros_written_out(&source);
        let parsed = Parsed::of(&plain)?;
        Some(Variant {
            number,
            edit,
            outline: parsed.outline(),
            copy: self.bench.copy(&parsed, Watch::Recorded, number),
            source,
        })
    }

    fn try_batch(&self, batch: &[(usize, &Edit)]) {
        let wanted = batch.iter().filter(|(number, _)| self.is_wanted(*number));
        let mut variants: Vec<Variant<'_>> = wanted.filter_map(|it| self.variant(it)).collect();
        for _ in 0..MOST_BUILDS {
            let copies: Vec<_> = variants.iter().map(|it| (it.number, &it.copy)).collect();
            match self.bench.builder.build(&copies) {
                Ok(None) => return self.run_all(&variants),
                Ok(Some(words)) => variants.retain(|it| !words.contains(&name_of_copy(it.number))),
                Err(_) => return,
            }
        }
    }

    fn run_all(&self, variants: &[Variant<'_>]) {
        for variant in variants.iter().filter(|it| self.is_wanted(it.number)) {
            let rerun = self.rerun(variants[0].number, variant);
            if rerun.is_some_and(|rerun| proves(self.original, variant.edit, &rerun)) {
                self.proved.fetch_min(variant.number, Ordering::Relaxed);
            }
        }
    }

    /// It was built together with the one with the number `first`.
    fn rerun(&self, first: usize, variant: &Variant<'_>) -> Option<Examination> {
        let beginning = self.run(first, variant, self.first_events)?;
        if is_promising(&beginning) {
            return self.run(first, variant, MOST_EVENTS);
        }
        Some(beginning)
    }

    fn run(&self, first: usize, variant: &Variant<'_>, events: usize) -> Option<Examination> {
        let bench = &self.bench;
        let starter = bench.builder.starter(first, variant.number, &variant.copy);
        let recording = Recording {
            trace: bench.record(starter, events, &variant.source).ok()?,
            source: variant.source.clone(),
            outline: variant.outline.clone(),
        };
        let request = self.original.request.clone();
        Some(Examination::new(request, Arc::new(recording)))
    }
}
