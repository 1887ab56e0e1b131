//! The shape of a tree that is too large to draw: a few hundred of its real branches, each as far
//! across as it comes late in the search.

use std::task::{Poll, ready};

use queens::Counters;

use crate::geometry::{Base, clashes};
use crate::job::{Budget, Job};
use crate::run::{EventKind, Run, Seek, Target};

/// The branches that are taken at even distances.
const SAMPLES: u128 = 160;
/// Up to this many solutions get their branch too. Of more, this many are taken at even distances.
const SOLUTIONS: u128 = 128;
/// What one level of a walk down the tree costs, in a budget's units.
const WORK_OF_A_LEVEL: u64 = 1000;

/// Across from 0 to 1, and the depth.
pub type Point = (f64, usize);

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    /// Whether the search has been along it.
    pub is_done: bool,
}

/// The way from the root to one call.
struct Sample {
    across: f64,
    path: Vec<usize>,
    is_solution: bool,
}

pub struct Sketch {
    /// In the order of the search.
    samples: Vec<Sample>,
    /// Whether the search has been counted, so that its solutions are known.
    pub is_counted: bool,
}

impl Sketch {
    /// A call stands midway over the samples that go through it.
    fn point(&self, path: &[usize]) -> Point {
        let start = self
            .samples
            .partition_point(|sample| sample.path.as_slice() < path);
        let through = self.samples[start..].partition_point(|sample| sample.path.starts_with(path));
        let (first, last) = match through {
            0 => (start.saturating_sub(1), start),
            _ => (start, start + through - 1),
        };
        let across = |index: usize| self.samples.get(index).map_or(1.0, |sample| sample.across);
        ((across(first) + across(last)) / 2.0, path.len())
    }

    /// Every edge once.
    pub fn strokes(&self, run: &dyn Run) -> Vec<Stroke> {
        let is_done = done_by(run);
        let mut strokes = Vec::new();
        let mut previous: &[usize] = &[];
        for Sample { path, .. } in &self.samples {
            let shared = previous
                .iter()
                .zip(path)
                .take_while(|(one, other)| one == other)
                .count();
            let mut from = self.point(&path[..shared]);
            for depth in shared + 1..=path.len() {
                let to = self.point(&path[..depth]);
                let is_done = is_done(&path[..depth]);
                strokes.push(Stroke { from, to, is_done });
                from = to;
            }
            previous = path;
        }
        strokes
    }

    /// The points from the root to the call at `path`.
    pub fn way_to(&self, path: &[usize]) -> Vec<Point> {
        (0..=path.len())
            .map(|depth| self.point(&path[..depth]))
            .collect()
    }

    /// How far across each solution is, and whether it has been found.
    pub fn solutions(&self, run: &dyn Run) -> Vec<(f64, bool)> {
        let is_done = done_by(run);
        let solutions = self.samples.iter().filter(|sample| sample.is_solution);
        let mark = |sample: &Sample| (self.point(&sample.path).0, is_done(&sample.path));
        solutions.map(mark).collect()
    }
}

/// Tells whether the run has come to the call at a path.
fn done_by(run: &dyn Run) -> impl Fn(&[usize]) -> bool {
    let spot = run.spot();
    let mut latest = spot.path_with_choice();
    if matches!(
        spot.kind,
        EventKind::Remove | EventKind::Return | EventKind::End
    ) {
        latest.push(usize::MAX);
    }
    move |path| path <= latest.as_slice()
}

pub struct Sketching {
    run: Box<dyn Run>,
    totals: Option<Counters>,
    /// The moments to take samples at. The next is the last.
    targets: Vec<Target>,
    seek: Option<Seek>,
    samples: Vec<Sample>,
}

impl Sketching {
    /// Without `totals`, the calls that one call makes are given equal shares of its width.
    pub fn new(run: &dyn Run, totals: Option<Counters>) -> Self {
        let mut targets = Vec::new();
        if let Some(Counters {
            steps, solutions, ..
        }) = totals
        {
            let step = |index: u128| steps * (2 * index + 1) / (2 * SAMPLES);
            targets.extend((0..SAMPLES).rev().map(step).map(Target::Step));
            // A sample of a faulty program's boards would hold next to none of its solutions.
            let is_misleading = run.profile().is_faulty && solutions > SOLUTIONS;
            let count = if is_misleading {
                0
            } else {
                solutions.min(SOLUTIONS)
            };
            let solution = |index: u128| 1 + index * (solutions - 1) / (count - 1).max(1);
            targets.extend((0..count).rev().map(solution).map(Target::Solution));
        }
        Self {
            run: run.fork(),
            totals,
            targets,
            seek: None,
            samples: Vec::new(),
        }
    }

    fn seek_samples(&mut self, steps: u128, budget: &mut Budget) -> Poll<()> {
        while let Some(target) = self.targets.last() {
            let seek = self.seek.get_or_insert_with(|| self.run.seek(target));
            if let Ok(landed) = ready!(seek.advance(budget)) {
                let spot = landed.spot();
                let is_right = || clashes(&landed.account(Base::Zero).queens).next().is_none();
                self.samples.push(Sample {
                    across: landed.steps() as f64 / steps as f64,
                    is_solution: spot.kind == EventKind::Solution && is_right(),
                    path: spot.path,
                });
                self.run = landed;
            }
            self.seek = None;
            self.targets.pop();
        }
        Poll::Ready(())
    }

    fn walk_samples(&mut self, budget: &mut Budget) -> Poll<()> {
        for index in self.samples.len()..SAMPLES as usize {
            ready!(budget.take(WORK_OF_A_LEVEL * self.run.profile().n() as u64));
            let across = (index as f64 + 0.5) / SAMPLES as f64;
            self.samples.push(Sample {
                across,
                path: self.branch_at(across),
                is_solution: false,
            });
        }
        Poll::Ready(())
    }

    fn branch_at(&self, mut across: f64) -> Vec<usize> {
        let mut path = Vec::new();
        loop {
            let mut calls = self.run.branches(&path);
            calls.retain(|branch| branch.is_call);
            across *= calls.len() as f64;
            let Some(call) = calls.get(across as usize) else {
                return path;
            };
            path.push(call.choice);
            across = across.fract();
        }
    }
}

impl Job for Sketching {
    type Output = Sketch;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<Sketch> {
        match self.totals {
            Some(totals) => ready!(self.seek_samples(totals.steps, budget)),
            None => ready!(self.walk_samples(budget)),
        }
        let mut samples = std::mem::take(&mut self.samples);
        samples.sort_by(|one, other| one.path.cmp(&other.path));
        let is_counted = self.totals.is_some();
        Poll::Ready(Sketch {
            samples,
            is_counted,
        })
    }
}
