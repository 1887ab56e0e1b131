//! Finding the boards in whatever a program printed.
//!
//! The text is cut into fragments. A sample of them suggests a few readings, each is tried on the sample, and the one
//! that makes most sense of it reads the whole text, once. What that passes over is sampled in the same way, so that
//! nothing that looks like a board goes unmentioned.

mod batch;
mod cells;
mod fragments;
mod grid;
mod groups;
mod numbers;
mod pairs;
mod reading;

pub use fragments::normalize;
use fragments::{Fragment, fragments};
use reading::Trial;
pub use reading::{Options, Reading};

use super::{Board, Shape};

/// A sample holds a few boards of the largest size, and takes about a millisecond to read.
const SAMPLE_FRAGMENTS: usize = 3000;
const SAMPLE_BYTES: usize = 100_000;
/// How many lines of each kind are named.
pub const MOST_NAMED: usize = 5;

/// Takes fragments one by one, and hands over the boards that they complete.
trait Reader {
    /// Whether the fragment is part of a board.
    fn take(&mut self, fragment: &Fragment<'_>, found: &mut dyn FnMut(Board)) -> bool;

    fn finish(&mut self, _found: &mut dyn FnMut(Board)) {}
}

pub struct Choice {
    pub reading: Reading,
    /// Another that fits the text as well.
    pub rival: Option<Reading>,
}

/// What was not read.
#[derive(Default)]
pub struct Leftovers {
    /// The lines with text and no part of a board: how many, and the first few.
    pub count: usize,
    pub lines: Vec<usize>,
    /// Where boards of another size or shape seem to begin.
    pub look_alikes: Vec<(usize, Reading)>,
    /// `[]` is what is left of a list that was stored without a copy.
    pub empty_lists: usize,
}

/// The best reading of the first part of the text that has any.
pub fn choose(text: &str, options: Options) -> Option<Choice> {
    let (mut rest, mut sample) = (fragments(text).peekable(), Sample::default());
    while let Some(fragment) = rest.next() {
        if sample.add(fragment) || rest.peek().is_none() {
            let mut trials =
                reading::rank(&std::mem::take(&mut sample).fragments, options).into_iter();
            if let Some(best) = trials.next() {
                let rival = trials.find(|trial| {
                    trial.score == best.score && trial.reading.differs_from(&best.reading)
                });
                return Some(Choice {
                    reading: best.reading,
                    rival: rival.map(|trial| trial.reading),
                });
            }
        }
    }
    None
}

/// Reads the whole text. Without a reading, all of it is left over.
pub fn read(text: &str, reading: Option<&Reading>, found: &mut dyn FnMut(Board)) -> Leftovers {
    let (mut reader, mut leftovers, mut passed) = (
        reading.map(Reading::reader),
        Leftovers::default(),
        Sample::default(),
    );
    let (mut last_used, mut last_passed) = (0, None);
    for fragment in fragments(text) {
        last_passed
            .take_if(|line| *line != fragment.line)
            .into_iter()
            .for_each(|line| leftovers.pass(line));
        if reader
            .as_mut()
            .is_some_and(|reader| reader.take(&fragment, found))
        {
            (last_used, last_passed) = (fragment.line, None);
            continue;
        }
        leftovers.empty_lists += usize::from(fragment.is_empty_list());
        last_passed = Some(fragment.line).filter(|&line| line != last_used);
        if passed.add(fragment) {
            leftovers.look_through(std::mem::take(&mut passed));
        }
    }
    reader.iter_mut().for_each(|reader| reader.finish(found));
    last_passed
        .into_iter()
        .for_each(|line| leftovers.pass(line));
    leftovers.look_through(passed);
    leftovers
}

impl Leftovers {
    fn pass(&mut self, line: usize) {
        self.count += 1;
        self.lines
            .extend((self.count <= MOST_NAMED).then_some(line));
    }

    fn look_through(&mut self, passed: Sample<'_>) {
        let trials = reading::rank(&passed.fragments, Options::default());
        let best = trials.first().map(|trial| trial.score);
        // Counters pass for wrong boards of digits, and the labels over a drawn board for a wrong list of numbers.
        let could_be_chance = |Trial {
                                   reading,
                                   boards,
                                   rulers,
                                   ..
                               }: &Trial| match reading.shape() {
            _ if reading.n < 4 => true,
            Shape::Digits => true,
            Shape::Grid => reading.queens().iter().all(char::is_ascii_digit),
            Shape::Numbers => 2 * rulers >= *boards,
            Shape::Pairs => false,
        };
        let is_convincing = |trial: &Trial| {
            2 * trial.solutions >= trial.boards
                || Some(trial.score) == best && !could_be_chance(trial)
        };
        for trial in trials.into_iter().filter(is_convincing) {
            let is_known = |(line, known): &(usize, Reading)| {
                *line == trial.first_line || !known.differs_from(&trial.reading)
            };
            if self.look_alikes.len() < MOST_NAMED && !self.look_alikes.iter().any(is_known) {
                self.look_alikes.push((trial.first_line, trial.reading));
            }
        }
    }
}

#[derive(Default)]
struct Sample<'a> {
    fragments: Vec<Fragment<'a>>,
    bytes: usize,
}

impl<'a> Sample<'a> {
    /// Returns whether the sample is full.
    fn add(&mut self, fragment: Fragment<'a>) -> bool {
        let end = (0..=SAMPLE_BYTES.min(fragment.text.len()))
            .rfind(|&end| fragment.text.is_char_boundary(end))
            .unwrap_or(0);
        self.bytes += end;
        self.fragments.push(Fragment {
            text: &fragment.text[..end],
            ..fragment
        });
        self.fragments.len() >= SAMPLE_FRAGMENTS || self.bytes >= SAMPLE_BYTES
    }
}
