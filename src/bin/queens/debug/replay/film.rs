//! The moments of a recording, as the screen numbers them.
//!
//! Moment 0 is before the program starts, and the last is after it has ended. Between them each
//! recorded step has one, or one for each thing that it does on the board.

use std::sync::Arc;

use queens::Puzzle;

use super::beats::{Beat, beats};
use super::listing::listing;
use crate::debug::examination::Examination;
use crate::debug::judge::{Doubt, Extent, Fault, Flaw, Verdict};
use crate::debug::reading::{Attempt, NodeId, Search};
use crate::debug::recording::{CallId, StepId, StepKind, Trace};
use crate::debug::source::Dialect;
use crate::run::{EventKind, Listing, Profile, Target, plain_board};
use crate::text::{Message, msg};

pub struct Film {
    pub examination: Examination,
    pub(super) profile: Profile,
    pub(super) listing: Arc<Listing>,
    pub(super) beats: Vec<Beat>,
    /// The moment of each beat.
    pub(super) beat_moments: Vec<usize>,
    pub last: usize,
}

#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub film: &'a Film,
    pub number: usize,
    /// `None` before the first.
    pub step: Option<StepId>,
    /// The latest beat, and whether it is this moment's own.
    pub beat: Option<&'a Beat>,
    pub is_beat: bool,
}

impl Film {
    pub fn new(examination: Examination) -> Result<Self, Message> {
        let recording = &examination.recording;
        let search = examination.search();
        let beats = search.map(|it| beats(&recording.trace, &recording.outline, it));
        let beats = beats.unwrap_or_default();
        let mut extra = 0;
        let mut beat_moments = Vec::with_capacity(beats.len());
        for (index, beat) in beats.iter().enumerate() {
            extra += usize::from(index > 0 && beats[index - 1].step == beat.step);
            beat_moments.push(1 + beat.step + extra);
        }
        let puzzle: Puzzle = plain_board(search.map_or(1, |it| it.n))?;
        let name = recording.source.name();
        let profile = Profile {
            title: msg!(debugged.name, name = name.as_str()),
            name,
            puzzle,
            axis: search.map(|it| it.axis).unwrap_or_default(),
            is_faulty: false,
            visits_every_square: true,
            // Only then are its solutions all that there are.
            stops_at_first: !matches!(examination.judgement.verdict, Verdict::Right(Extent::Whole)),
            has_own_data: true,
            has_board: search.is_some(),
            keeps_domains: false,
            picks_rows: false,
        };
        Ok(Self {
            profile,
            listing: Arc::new(listing(recording, search.map_or("", |it| &it.function))),
            beats,
            beat_moments,
            last: 1 + recording.trace.steps.len() + extra,
            examination,
        })
    }

    pub fn trace(&self) -> &Trace {
        self.examination.trace()
    }

    pub fn search(&self) -> Option<&Search> {
        self.examination.search()
    }

    pub fn verdict(&self) -> &Verdict {
        &self.examination.judgement.verdict
    }

    pub(super) fn at(&self, number: usize) -> Moment<'_> {
        let count = self.beat_moments.partition_point(|&it| it <= number);
        let latest = count.checked_sub(1);
        let step = match latest {
            Some(index) => Some(self.beats[index].step + (number - self.beat_moments[index])),
            None => number.checked_sub(1),
        };
        let last_step = self.trace().steps.len().checked_sub(1);
        Moment {
            film: self,
            number,
            step: step.min(last_step),
            beat: latest.map(|index| &self.beats[index]),
            is_beat: latest.is_some_and(|index| self.beat_moments[index] == number),
        }
    }

    /// The first moment of a recorded step.
    pub fn moment_of(&self, step: StepId) -> usize {
        let earlier_beats = self.beats.partition_point(|beat| beat.step < step);
        match earlier_beats.checked_sub(1) {
            Some(index) => self.beat_moments[index] + (step - self.beats[index].step),
            None => step + 1,
        }
    }

    /// The moment that the verdict is about, if it is about one.
    pub fn verdict_moment(&self) -> Option<usize> {
        match self.verdict() {
            Verdict::Wrong(fault) => Some(self.moment_of_fault(fault)),
            Verdict::Unsure(Doubt::RightAnyway(step)) => Some(self.moment_of(*step)),
            Verdict::Unsure(Doubt::Strayed(stray)) => Some(self.moment_of(stray.step)),
            Verdict::Unsure(Doubt::CrashedEarly(_)) => Some(self.last - 1),
            Verdict::Unsure(_) | Verdict::Right(_) => None,
        }
    }

    /// Where the screen opens, and tells the verdict. A right program shows its first solution.
    pub fn opening(&self) -> usize {
        match self.verdict() {
            Verdict::Right(_) => self.locate(&Target::Solution(1)).unwrap_or(0),
            _ => self.verdict_moment().unwrap_or(0),
        }
    }

    /// Of a step's moments, the one in which the queen in question is placed or refused.
    fn moment_of_fault(&self, fault: &Fault) -> usize {
        let first = self.moment_of(fault.step);
        let is_about_a_square = matches!(
            fault.flaw,
            Flaw::Attacked { .. } | Flaw::OffBoard(_) | Flaw::Refused { .. }
        );
        if !is_about_a_square {
            return first;
        }
        let mut own = (first..self.last).take_while(|&it| self.at(it).step == Some(fault.step));
        let decides = |&number: &usize| {
            matches!(self.at(number).kind(), EventKind::Place | EventKind::Reject)
        };
        own.find(decides).unwrap_or(first)
    }

    /// The next moment of the running call, or of its caller.
    pub fn over(&self, number: usize) -> usize {
        let trace = self.trace();
        let mut next = (number + 1).min(self.last);
        let own = self.at(number).call();
        while let Some(step) = self.at(next).step.filter(|_| next < self.last) {
            let call = trace.steps[step].call();
            let is_deeper = own.is_some() && trace.calls[call].caller == own;
            if !is_deeper || trace.steps[step].kind != StepKind::Call {
                break;
            }
            next = self.end_of(call) + 1;
        }
        next.min(self.last)
    }

    /// The moment in which the running call returns, or if it does that now, its caller.
    pub fn out(&self, number: usize) -> Option<usize> {
        let open = self.trace().stack(self.at(number).call()?);
        let mut ends = open.map(|call| self.end_of(call));
        Some(ends.find(|&end| end > number).unwrap_or(self.last))
    }

    fn end_of(&self, call: CallId) -> usize {
        let returned = self.trace().calls[call].returned;
        returned.map_or(self.last, |step| self.moment_of(step))
    }
}

impl<'a> Moment<'a> {
    pub fn kind(&self) -> EventKind {
        match self.beat {
            _ if self.number == 0 => EventKind::Start,
            _ if self.number == self.film.last => EventKind::End,
            Some(beat) if self.is_beat => beat.kind,
            _ => EventKind::Line,
        }
    }

    /// Whether it is a second moment of a return, in which the caller has its turn again.
    pub fn is_after_return(&self) -> bool {
        let (Some(step), Some(beat), Some(search)) = (self.step, self.beat, self.film.search())
        else {
            return false;
        };
        let step = self.film.trace().steps[step];
        let is_of_caller = search.nodes[beat.node].call != Some(step.call());
        self.kind() == EventKind::Remove && step.kind == StepKind::Return && is_of_caller
    }

    pub fn dialect(&self) -> Dialect {
        self.film.examination.source().dialect
    }

    /// The running call.
    pub fn call(&self) -> Option<CallId> {
        let trace = self.film.trace();
        let call = trace.steps[self.step?].call();
        match self.kind() {
            EventKind::End => Some(call).filter(|&call| trace.calls[call].returned.is_none()),
            _ if self.is_after_return() => trace.calls[call].caller,
            _ => Some(call),
        }
    }

    /// The line that the running call is at.
    pub fn line(&self) -> Option<usize> {
        let trace = self.film.trace();
        let step = self.step.filter(|_| self.call().is_some())?;
        if self.is_after_return() {
            return Some(trace.line(trace.calls[trace.call_at(step)].made_at));
        }
        Some(trace.line(step))
    }

    /// The attempt that this moment's beat decides or ends.
    pub fn decided(&self) -> Option<&'a Attempt> {
        let beat = self.beat.filter(|_| self.is_beat)?;
        Some(&self.film.search()?.nodes[beat.node].attempts[beat.attempt?])
    }

    /// The attempt that is under way, and not decided yet.
    pub fn undecided(&self) -> Option<&'a Attempt> {
        let step = self.step.filter(|_| self.kind() == EventKind::Line)?;
        let attempt = self.film.search()?.attempt_at(step)?;
        (step < attempt.decided).then_some(attempt)
    }

    pub fn board(&self) -> NodeId {
        self.beat.map_or(0, |beat| beat.board)
    }

    pub fn fault(&self) -> Option<&'a Fault> {
        let fault = self.film.verdict().fault()?;
        (self.film.opening() == self.number).then_some(fault)
    }
}
