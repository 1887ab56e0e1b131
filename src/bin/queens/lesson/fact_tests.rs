//! Every figure and right answer of the built-in lessons, against the search that its stop shows.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use queens::{Algorithm, Bug, Counters, Event, Line, Orientation, Puzzle, Search, Seeker};
use queens::{Solutions, Square, Stepper, Symmetry, Target};
use strum::VariantArray;

use super::built_in::FILES;
use super::{Source, Stop, Text, domain_fact_tests, parse};
use crate::geometry::{Axis, all_squares, line_index};
use crate::solutions::classes::{image, members};
use crate::tests::finish;
use crate::text::Lang;
use crate::text::board::judge_form;
use crate::text::numbers::grouped;

/// What the search itself says about a stop.
#[derive(Default)]
struct Facts {
    /// The text must quote these, and no other squares or large numbers.
    figures: Vec<String>,
    /// The right choice says this.
    answer: Option<String>,
}

fn quotes(figures: impl IntoIterator<Item = impl ToString>) -> Facts {
    let figures = figures.into_iter().map(|figure| figure.to_string());
    Facts {
        figures: figures.collect(),
        answer: None,
    }
}

fn counts(figures: &[u128]) -> Facts {
    quotes(figures.iter().copied().map(grouped))
}

impl From<(Vec<String>, Option<String>)> for Facts {
    fn from((figures, answer): (Vec<String>, Option<String>)) -> Self {
        Self { figures, answer }
    }
}

impl Facts {
    fn and(mut self, figure: impl ToString) -> Self {
        self.figures.push(figure.to_string());
        self
    }

    fn answering(mut self, answer: impl ToString) -> Self {
        self.answer = Some(answer.to_string());
        self
    }
}

/// The moment of a stop.
struct At<'a> {
    stop: &'a Stop,
    moment: Stepper,
    search: &'a Search,
    n: usize,
    now: Counters,
    queens: Vec<usize>,
}

impl<'a> At<'a> {
    fn of(stop: &'a Stop) -> Self {
        let search = stop.setup.search();
        let run = finish(stop.setup.start().seek(&stop.target)).unwrap();
        let moment = Seeker::new(search)
            .seek(&Target::Step(run.steps()))
            .unwrap();
        Self {
            stop,
            search,
            n: search.n(),
            now: moment.counters(),
            queens: moment.queens(),
            moment,
        }
    }

    fn square(&self) -> Square {
        self.moment.square().unwrap()
    }

    fn event(&self) -> Event {
        self.moment.running().unwrap().event
    }

    fn step(&self, step: u128) -> Stepper {
        Seeker::new(self.search).seek(&Target::Step(step)).unwrap()
    }

    /// The first later moment whose step is of the wanted kind.
    fn next(&self, wanted: fn(Event) -> bool) -> Stepper {
        let mut moment = self.moment.clone();
        while !wanted(moment.step().unwrap().event) {}
        moment
    }

    fn next_square(&self, wanted: fn(Event) -> bool) -> Square {
        self.next(wanted).square().unwrap()
    }

    /// The tested square, and the queens that attack it.
    fn conflict(&self) -> Facts {
        let square = self.square();
        let mut queens = Axis::Row.squares(&self.queens);
        queens.retain(|&queen| queen != square && queen.line_to(square).is_some());
        quotes(queens).and(square)
    }

    fn flag(&self, array: &str, line: Line) -> String {
        format!("{array}[{}]", line_index(self.n, line, self.square()))
    }

    fn totals(&self, algorithm: Algorithm) -> Counters {
        totals(self.n, algorithm)
    }
}

fn totals(n: usize, algorithm: Algorithm) -> Counters {
    let search = Search::new(Puzzle::new(n).unwrap(), algorithm, Orientation::ByRow).unwrap();
    Seeker::new(&search).seek(&Target::End).unwrap().counters()
}

fn tested(event: Event) -> bool {
    matches!(event, Event::Reject(_) | Event::Place(_))
}

fn placed(event: Event) -> bool {
    matches!(event, Event::Place(_))
}

fn removed(event: Event) -> bool {
    matches!(event, Event::Remove(_))
}

fn recursion(stop: usize, at: &At<'_>) -> Facts {
    let frames = at.moment.frames();
    let kinds: Vec<Event> = frames.iter().map(|frame| frame.event).collect();
    let waiting = Event::Place(0);
    let (expected, facts): (&[Event], _) = match stop {
        1 => (&[], Facts::default()),
        2 => (&[Event::Call], Facts::default()),
        3 => (&[waiting], quotes([at.square()]).answering("waits")),
        4 => (
            &[waiting, Event::Call],
            quotes([format!(" {} ", frames.len())]),
        ),
        5 => (&[waiting, Event::Solution], Facts::default()),
        6 => (
            &[waiting, Event::Return],
            Facts::default().answering("after the call"),
        ),
        7 => (&[Event::Remove(0)], Facts::default()),
        _ => unchecked(),
    };
    assert_eq!(kinds, expected);
    facts
}

fn puzzle(stop: usize, at: &At<'_>) -> Facts {
    let array = format!("{:?}", at.queens);
    match stop {
        1 => quotes([format!("{} ", at.queens.len())]),
        2 => at.conflict(),
        3 => {
            assert!(Solutions::new(at.search).all(|queens| queens.len() == at.n));
            Facts::default().answering("Exactly one")
        }
        4 => quotes([array]),
        5 => {
            assert_eq!(at.totals(Algorithm::Scan).solutions, 2);
            quotes([judge_form(&at.queens)]).answering(array)
        }
        6 => quotes([at.square()]),
        _ => unchecked(),
    }
}

fn diagonals(stop: usize, at: &At<'_>) -> Facts {
    let given = at.search.puzzle().queens();
    match stop {
        1 => at.conflict(),
        2 => {
            let offered = [Square::new(4, 4), Square::new(5, 5), Square::new(5, 0)];
            let attacked = offered.iter().filter(|&&to| given[0].line_to(to).is_some());
            quotes([given[0]]).answering(attacked.map(Square::to_string).collect::<String>())
        }
        3 => Facts::default(),
        4 => {
            let sums: BTreeSet<usize> = all_squares(at.n).map(|at| at.row + at.col).collect();
            quotes(sums.last()).answering(sums.len())
        }
        5 => quotes(given).answering(given[0].line_to(given[1]).map_or("No", |_| "Yes")),
        _ => unchecked(),
    }
}

fn dead_end(stop: usize, at: &At<'_>) -> Facts {
    let now = at.now;
    match stop {
        1 => quotes([at.square()]),
        2 => quotes([4, 5, 6].map(|step| at.step(step).square().unwrap())),
        3 => Facts::default().answering(format!("the queen on {}", at.next_square(removed))),
        4 => {
            assert_eq!((now.backtracks, now.solutions), (1, 0));
            quotes([at.square(), at.next_square(tested)])
        }
        5 => {
            assert!(removed(at.event()) && now.solutions == 0);
            quotes([at.square()])
        }
        6 => {
            let second_try = at.step(31);
            assert_eq!(now.backtracks, second_try.counters().backtracks);
            let counted = [format!("{} ", now.steps), format!("{} ", now.backtracks)];
            quotes(counted).and(second_try.square().unwrap())
        }
        _ => unchecked(),
    }
}

fn stack(stop: usize, at: &At<'_>) -> Facts {
    match stop {
        1 => quotes([at.square()]).answering(at.next_square(tested)),
        2 => quotes([format!(" {} ", at.moment.frames().len())]),
        3 => quotes([format!("col = {}", at.queens[1])]).answering(at.next_square(tested)),
        4 => {
            assert_eq!(at.step(9).running().unwrap().event, Event::Reject(1));
            quotes([at.next_square(placed)])
        }
        5 => {
            let resumed = at.next(removed).running().unwrap().depth;
            quotes([format!("solve({})", at.n)]).answering(format!("solve({resumed}) resumes"))
        }
        6 => counts(&[at.now.calls, at.now.solutions, at.n as u128 + 1]),
        _ => unchecked(),
    }
}

fn pruning(stop: usize, at: &At<'_>) -> Facts {
    let now = at.now;
    match stop {
        1 => at.conflict(),
        2 => {
            assert_eq!((at.event(), now.invalid), (Event::Invalid, 1));
            let go_on = |_: queens::Progress<'_>| ControlFlow::Continue(());
            let below = Seeker::new(at.search).measure(&at.queens[..2], go_on);
            let invalid = below.unwrap().invalid;
            counts(&[invalid]).answering(grouped(invalid))
        }
        3 => quotes([at.square()]),
        4 => counts(&[now.calls, at.totals(Algorithm::Permute).calls]),
        5 => {
            let pruned = at.totals(Algorithm::Prune).calls;
            counts(&[now.calls, now.solutions, now.calls / pruned]).answering(grouped(pruned))
        }
        _ => unchecked(),
    }
}

fn flags(stop: usize, at: &At<'_>) -> Facts {
    let anti = || at.flag("anti", Line::Antidiagonal);
    match stop {
        1 => {
            let others = [
                at.flag("cols", Line::Column),
                at.flag("dia", Line::Diagonal),
            ];
            quotes(others).and(anti()).and(at.square())
        }
        2 => quotes([at.square()]).and(anti()),
        3 => {
            assert_eq!(at.stop.setup.first_difference(), Some(at.now.steps));
            let mut earlier = (1..at.now.steps).map(|step| at.step(step));
            let shares_flag = |step: &Stepper| {
                let was_lifted = removed(step.running().unwrap().event);
                let line = step.square().and_then(|square| square.line_to(at.square()));
                was_lifted && line == Some(Line::Antidiagonal)
            };
            let stale = earlier.find(shares_flag).unwrap().square().unwrap();
            quotes([stale, at.square()]).and(anti())
        }
        4 => {
            assert_eq!(at.search.bug(), Some(Bug::NoUndo));
            let printed = Solutions::new(at.search).count();
            counts(&[at.totals(Algorithm::Scan).solutions]).answering(printed)
        }
        5 => Facts::default().answering("overwritten"),
        6 => Facts::default(),
        _ => unchecked(),
    }
}

fn bits(stop: usize, at: &At<'_>) -> Facts {
    let now = at.now;
    match stop {
        1 => Facts::default(),
        2 => {
            let col = at.queens[1];
            let neighbours = [format!(" {} ", col + 1), format!(" {} ", col - 1)];
            quotes(neighbours).and(Square::new(1, col))
        }
        3 => Facts::default().answering(at.next_square(placed)),
        4 => {
            assert!(removed(at.event()));
            quotes([at.square()]).answering("never changed")
        }
        5 => counts(&[
            now.calls,
            now.solutions,
            now.steps,
            at.totals(Algorithm::Scan).steps,
        ]),
        _ => unchecked(),
    }
}

fn symmetry(stop: usize, at: &At<'_>) -> Facts {
    let mut solutions = Solutions::new(at.search);
    let n = at.n as u128;
    match stop {
        1 => {
            let mirrored = image(&at.queens, Symmetry::MirrorColumns);
            let number = solutions.position(|queens| queens == mirrored).unwrap() + 1;
            counts(&[at.totals(Algorithm::Scan).solutions]).answering(number)
        }
        2 => quotes([solutions.filter(|queens| queens[0] < at.n / 2).count()]),
        3 => {
            assert_eq!(image(&at.queens, Symmetry::HalfTurn), at.queens);
            let classes: BTreeSet<_> = solutions.map(|queens| members(&queens)).collect();
            quotes([classes.len(), 8 * classes.len(), members(&at.queens).len()])
        }
        4 => {
            let calls = |n: usize| totals(n, Algorithm::Scan).calls;
            counts(&[calls(8), n, at.now.calls, 14]).answering(grouped(calls(14)))
        }
        5 => counts(&[n, at.now.calls, at.totals(Algorithm::Scan).calls]),
        _ => unchecked(),
    }
}

/// What `queens debug` says of each stage is tested with the binary.
fn write_it(stop: usize, at: &At<'_>) -> Facts {
    let solutions = at.totals(Algorithm::Scan).solutions;
    match stop {
        1 | 3 | 5 | 6 => Facts::default(),
        2 => Facts::default().answering(format!("[{}]", at.n - 1)),
        4 => at.conflict().answering(at.n.pow(at.n as u32)),
        7 => at.conflict().answering("abs(d) == row - r"),
        8 | 10 => counts(&[solutions]),
        9 => {
            let has_left = at.step(13);
            assert!(placed(at.event()) && removed(has_left.running().unwrap().event));
            quotes([at.square()]).answering(has_left.square().unwrap())
        }
        _ => unchecked(),
    }
}

fn unchecked() -> ! {
    panic!("a new stop or lesson needs its facts here")
}

fn facts(lesson: &str, stop: usize, at: &At<'_>) -> Facts {
    match lesson {
        "recursion" => recursion(stop, at),
        "puzzle" => puzzle(stop, at),
        "diagonals" => diagonals(stop, at),
        "dead-end" => dead_end(stop, at),
        "stack" => stack(stop, at),
        "pruning" => pruning(stop, at),
        "flags" => flags(stop, at),
        "bits" => bits(stop, at),
        "symmetry" => symmetry(stop, at),
        "write-it" => write_it(stop, at),
        "forward" => domain_fact_tests::forward(stop, at.stop).into(),
        "ordering" => domain_fact_tests::ordering(stop, at.stop).into(),
        _ => unchecked(),
    }
}

/// The squares, and the numbers of two digits or more.
fn quoted(text: &str) -> Vec<&str> {
    let mut figures = Vec::new();
    for (start, _) in text.match_indices('(') {
        let square = text.get(start..start + "(0, 0)".len());
        figures.extend(square.filter(|it| it.get(2..4) == Some(", ") && it.ends_with(')')));
    }
    for number in text.split(|c: char| !c.is_ascii_digit() && c != ',') {
        let number = number.trim_matches(',');
        if number.len() > 1 {
            figures.push(number);
        }
    }
    figures
}

fn all_words(stop: &Stop, lang: Lang) -> String {
    let mut texts = vec![&stop.text];
    if let Some(question) = &stop.question {
        texts.push(&question.ask);
        texts.extend(&question.why);
        texts.extend(question.replies.iter().flatten());
    }
    let words: Vec<&str> = texts.iter().map(|text| text.get(lang)).collect();
    words.join(" ") + " "
}

fn assert_figures(place: &str, text: &str, figures: &[String]) {
    for figure in figures {
        assert!(text.contains(figure), "{place} should say {figure}: {text}");
    }
    for figure in quoted(text) {
        let is_known = figures.iter().any(|known| known.trim() == figure);
        assert!(is_known, "{place}: {figure} is not among {figures:?}");
    }
}

/// A number must be the whole choice, and words may be a part of it.
fn says(choice: &Text, answer: &str) -> bool {
    let choice = choice.get(Lang::En);
    choice == answer || (answer.contains(char::is_alphabetic) && choice.contains(answer))
}

#[test]
fn every_stop_says_what_the_search_does() {
    for (name, source) in FILES {
        let lesson = parse(source, Source::BuiltIn(name)).unwrap();
        for (number, stop) in (1..).zip(&lesson.stops) {
            let place = format!("stop {number} of {name}");
            let facts = facts(name, number, &At::of(stop));
            for &lang in Lang::VARIANTS {
                let text = all_words(stop, lang);
                let has_chinese = text.chars().any(|c| ('一'..='龥').contains(&c));
                assert_eq!(has_chinese, lang == Lang::Zh, "{place}");
                assert_figures(&place, &text, &facts.figures);
            }
            let Some(question) = &stop.question else {
                continue;
            };
            let answer = facts.answer.expect(&place);
            for (index, choice) in question.choices.iter().enumerate() {
                assert_eq!(
                    says(choice, &answer),
                    index == question.answer,
                    "{place}: {answer}"
                );
            }
        }
    }
}
