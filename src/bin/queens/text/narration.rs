//! What happened at a step and why, with this step's numbers and in this algorithm's terms.

use std::collections::HashSet;

use queens::{Algorithm, Bug, Event, Search, Solutions, Square, Stepper};

use super::reasons::{against, array_name, equal_distances, glyph, shared_line};
use super::searches::oriented;
use super::{Lang, Message, msg};
use crate::model::obstacles::{Cause, Source, attacks, clashes, first_cause, without_bug};
use crate::model::{flag_index, lines_of, running_depth, squares_of};

/// The kind of thing that happened. Each has its own sign, word and colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Call,
    Place,
    Reject,
    Backtrack,
    Success,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    pub tone: Tone,
    pub badge: Message,
    pub headline: Message,
    /// Most important first: a small screen drops the last.
    pub details: Vec<Detail>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Detail {
    pub glyph: Option<char>,
    pub long: Message,
    /// A few words that can share a line with others of their kind.
    pub brief: Option<Message>,
}

impl Detail {
    pub fn marked(glyph: char, long: Message) -> Self {
        Self {
            glyph: Some(glyph),
            long,
            brief: None,
        }
    }
}

impl From<Message> for Detail {
    fn from(long: Message) -> Self {
        Self {
            glyph: None,
            long,
            brief: None,
        }
    }
}

impl Narration {
    pub fn new(tone: Tone, badge: &str, headline: Message) -> Self {
        Self {
            tone,
            badge: msg!(badge),
            headline,
            details: Vec::new(),
        }
    }

    pub fn and<D: Into<Detail>>(mut self, details: impl IntoIterator<Item = D>) -> Self {
        self.details.extend(details.into_iter().map(Into::into));
        self
    }

    /// The badge's word and all its sentences, as one line of plain text.
    pub fn in_words(&self, lang: Lang) -> String {
        let messages = [&self.headline]
            .into_iter()
            .chain(self.details.iter().map(|detail| &detail.long));
        let sentences = messages
            .map(|message| message.text(lang))
            .collect::<Vec<_>>()
            .join(lang.sentence_gap());
        let badge = self.badge.text(lang);
        msg!(
            "word.spoken",
            badge = badge.split_once(' ').map_or("", |(_, word)| word),
            sentences
        )
        .text(lang)
    }

    pub fn of(moment: &Stepper) -> Self {
        let search = moment.search();
        let mut narration = match moment.running() {
            None => start(search),
            Some(frame) => {
                let step = Step {
                    moment,
                    search,
                    depth: frame.depth,
                };
                match frame.event {
                    Event::Call => step.call(),
                    Event::Reject(choice) => step.reject(choice),
                    Event::Place(choice) => step.place(choice),
                    Event::Remove(choice) => step.remove(choice),
                    Event::Solution => step.solution(),
                    Event::Invalid => step.invalid(),
                    Event::Return if frame.depth == 0 => step.end(),
                    Event::Return => step.give_back(),
                }
            }
        };
        let depth = running_depth(moment);
        let complete = |message: &mut Message| {
            *message = oriented(message.clone(), search).with("depth", depth)
        };
        complete(&mut narration.headline);
        narration
            .details
            .iter_mut()
            .for_each(|detail| complete(&mut detail.long));
        narration
    }
}

fn start(search: &Search) -> Narration {
    let (queens, blocks) = (
        search.puzzle().queens().len(),
        search.puzzle().blocks().len(),
    );
    let method = match search.bug() {
        Some(bug) => msg!(format!("bug.{}", super::Named::name(bug))),
        None if !search.puzzle().is_plain() => msg!("start.puzzle", queens, blocks),
        None if search.algorithm() == Algorithm::Permute => msg!("start.permute"),
        None => msg!("start.backtrack"),
    };
    let task = if search.n() == 1 {
        msg!("start.one")
    } else {
        msg!("start.task", n = search.n())
    };
    Narration::new(Tone::Neutral, "badge.start", task).and([method])
}

/// `2 4 1 3`: the queens array counted from 1.
pub fn judge_form(queens: &[usize]) -> String {
    queens
        .iter()
        .map(|choice| (choice + 1).to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

struct Step<'a> {
    moment: &'a Stepper,
    search: &'a Search,
    depth: usize,
}

impl Step<'_> {
    fn square(&self, choice: usize) -> Square {
        self.search.square(self.depth, choice)
    }

    fn placements(&self) -> Vec<usize> {
        self.search
            .placements(&self.moment.queens()[..self.depth])
            .unwrap_or_default()
    }

    /// `cols[6], dia[6], anti[11]`.
    fn flags(&self, choice: usize) -> String {
        let flag = |line| {
            format!(
                "{}[{}]",
                array_name(self.search, line),
                flag_index(self.search, line, self.square(choice))
            )
        };
        lines_of(self.search).map(flag).join(", ")
    }

    fn call(&self) -> Narration {
        let first = match self.search.algorithm() {
            _ if self.depth == self.search.n() => msg!("call.full", n = self.depth),
            Algorithm::Bits => match self.placements().as_slice() {
                [] => msg!("call.no_bits"),
                [first, rest @ ..] => msg!("call.bits", count = rest.len() + 1, first = *first),
            },
            _ if self.depth == 0 => msg!("call.first_loop"),
            _ => msg!("call.loop"),
        };
        let waiting = (self.depth > 0).then(|| msg!("call.waiting"));
        Narration::new(Tone::Call, "badge.call", msg!("call.headline"))
            .and([first])
            .and(waiting)
    }

    fn reject(&self, choice: usize) -> Narration {
        let verdict = match first_cause(self.moment, choice) {
            _ if self.search.puzzle().blocks().contains(&self.square(choice)) => {
                msg!("reject.blocked")
            }
            Some(Cause::Queen(attack)) if attack.source == Source::Stale => {
                let truly = attacks(self.moment, choice)
                    .iter()
                    .any(|attack| attack.source != Source::Stale);
                msg!(if truly {
                    "reject.attacked"
                } else {
                    "reject.stale"
                })
            }
            _ if self.search.algorithm() == Algorithm::Permute => {
                oriented(msg!("reject.used"), self.search)
            }
            _ => msg!("reject.attacked"),
        };
        let key = if choice + 1 < self.search.n() {
            "reject.moves_on"
        } else {
            "reject.last"
        };
        let headline = msg!(
            key,
            square = self.square(choice),
            verdict,
            next = choice + 1
        );
        Narration::new(Tone::Reject, "badge.reject", headline).and(against(self.moment, choice))
    }

    fn place(&self, choice: usize) -> Narration {
        let overlooked = against(self.moment, choice);
        let key = match self.search.algorithm() {
            _ if overlooked.is_empty() => "place.free",
            Algorithm::Permute => "place.postponed",
            _ => "place.overlooked",
        };
        let square = self.square(choice);
        let test = match self.search.algorithm() {
            _ if self.search.puzzle().queens().contains(&square) => msg!("place.given"),
            Algorithm::Marks => msg!("place.marks", flags = self.flags(choice)),
            Algorithm::Bits => msg!("place.bits", value = choice),
            Algorithm::Permute => msg!("place.permute", value = choice),
            _ if self.depth == 0 => msg!("place.first"),
            Algorithm::Prune => msg!("place.prune", value = choice),
            _ => msg!("place.scan"),
        };
        let test = overlooked.is_empty().then_some(test);
        let narration = Narration::new(
            Tone::Place,
            "badge.place",
            msg!(key, square, value = choice),
        );
        narration
            .and(overlooked)
            .and(test)
            .and([msg!("place.next", deeper = self.depth + 1)])
    }

    fn remove(&self, choice: usize) -> Narration {
        let next = match self.search.algorithm() {
            Algorithm::Bits => self.placements().into_iter().find(|&later| later > choice),
            _ => Some(choice + 1).filter(|&next| next < self.search.n()),
        };
        let goes_on = next.map_or(msg!("remove.last"), |next| msg!("remove.goes_on", next));
        let undoing = match self.search.algorithm() {
            _ if self.search.bug() == Some(Bug::NoUndo) => {
                Some(msg!("remove.not_cleared", flags = self.flags(choice)))
            }
            Algorithm::Marks => Some(msg!("remove.cleared", flags = self.flags(choice))),
            Algorithm::Permute | Algorithm::Prune => {
                Some(msg!("remove.cleared", flags = format!("used[{choice}]")))
            }
            Algorithm::Bits => Some(msg!("remove.bits")),
            _ => None,
        };
        let counters = self.moment.counters();
        let key = if counters.solutions == 0 {
            "remove.before_solutions"
        } else {
            "remove.after_solutions"
        };
        let so_far = msg!(
            key,
            backtracks = counters.backtracks,
            solutions = counters.solutions
        );
        let headline = msg!("remove.headline", square = self.square(choice));
        Narration::new(Tone::Backtrack, "badge.backtrack", headline)
            .and([goes_on])
            .and(undoing)
            .and([so_far])
    }

    fn solution(&self) -> Narration {
        let (queens, number) = (self.moment.queens(), self.moment.counters().solutions);
        let forms = [
            msg!("solution.judge", form = judge_form(&queens)),
            msg!("solution.array", array = format!("{queens:?}")),
        ];
        let mut lines = HashSet::new();
        let wrong: Vec<Detail> = clashes(&squares_of(self.search, &queens))
            .filter(|&(one, line, _)| lines.insert((line, flag_index(self.search, line, one))))
            .take(2)
            .map(|(one, line, other)| shared_line(one, line, other))
            .collect();
        if wrong.is_empty() {
            Narration::new(
                Tone::Success,
                "badge.solution",
                msg!("solution.headline", number),
            )
            .and(forms)
            .and([msg!("solution.goes_on")])
        } else {
            Narration::new(Tone::Reject, "badge.wrong", msg!("solution.wrong", number))
                .and(wrong)
                .and(forms)
        }
    }

    fn invalid(&self) -> Narration {
        let squares = squares_of(self.search, &self.moment.queens());
        let found = clashes(&squares).next().map(|(one, line, other)| {
            Detail::marked(
                glyph(line),
                msg!(
                    "invalid.pair",
                    one,
                    other,
                    equation = equal_distances(other, one)
                ),
            )
        });
        let so_far = msg!("invalid.so_far", count = self.moment.counters().invalid);
        Narration::new(Tone::Reject, "badge.invalid", msg!("invalid.headline"))
            .and(found)
            .and([so_far])
    }

    fn give_back(&self) -> Narration {
        let key = match self.placements().len() {
            _ if self.depth == self.search.n() => "return.full",
            0 if self.search.bug() == Some(Bug::NoUndo) => "return.flags",
            0 => "return.dead_end",
            _ => "return.tried_all",
        };
        let value = self.moment.queens().last().copied().unwrap_or(0);
        let details = [
            msg!("return.destroyed"),
            msg!("return.caller", caller = self.depth - 1, value),
        ];
        Narration::new(Tone::Call, "badge.return", msg!(key)).and(details)
    }

    fn end(&self) -> Narration {
        let totals = self.moment.counters();
        let key = match totals.solutions {
            _ if self.search.bug().is_some() => "end.buggy",
            0 if self.search.puzzle().is_plain() => "end.none",
            0 => "end.puzzle_none",
            _ => "end.found",
        };
        // A bug allows only small boards, whose solutions are listed at once.
        let correct = without_bug(self.search).map_or(0, |search| Solutions::new(&search).count());
        let headline = msg!(
            key,
            solutions = totals.solutions,
            n = self.search.n(),
            correct
        );
        let work = msg!(
            "end.work",
            steps = totals.steps,
            calls = totals.calls,
            tests = totals.tests,
            backtracks = totals.backtracks
        );
        Narration::new(Tone::Neutral, "badge.end", headline).and([work, msg!("end.returned")])
    }
}
