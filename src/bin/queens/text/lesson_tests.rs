use std::collections::BTreeSet;

use queens::{
    Algorithm, Bug, Counters, Event, Orientation, Puzzle, Seeker, Solutions, Stepper, Symmetry,
};

use super::*;
use crate::model::classes::{image, members};
use crate::model::obstacles::{attacks, first_difference};
use crate::model::{flag_index, lines_of, squares_of};
use crate::text::narration::judge_form;
use crate::text::numbers::grouped;

fn totals(n: usize, algorithm: Algorithm) -> Counters {
    let search = Search::new(Puzzle::new(n).unwrap(), algorithm, Orientation::ByRow).unwrap();
    Seeker::new(&search).seek(&Target::End).unwrap().counters()
}

/// The first later moment whose step is of the wanted kind.
fn next(moment: &Stepper, wanted: fn(Event) -> bool) -> Stepper {
    let mut moment = moment.clone();
    while !wanted(moment.step().unwrap().event) {}
    moment
}

fn at(moment: &Stepper, step: u128) -> Stepper {
    Seeker::new(moment.search())
        .seek(&Target::Step(step))
        .unwrap()
}

/// What the search itself says about a stop: the figures that it quotes, and the text of the right answer.
fn facts(lesson: &str, stop: usize, moment: &Stepper) -> (Vec<String>, Option<String>) {
    use Algorithm::{Permute, Prune, Scan};
    let (search, now, n) = (moment.search(), moment.counters(), moment.search().n());
    let square = |moment: &Stepper| moment.square().unwrap().to_string();
    let tested = |event: Event| matches!(event, Event::Reject(_) | Event::Place(_));
    let placed = |event: Event| matches!(event, Event::Place(_));
    let removed = |event: Event| matches!(event, Event::Remove(_));
    let conflict = || {
        let attackers = attacks(moment, moment.running().unwrap().event.choice().unwrap());
        attackers
            .iter()
            .map(|attack| attack.from.to_string())
            .chain([square(moment)])
            .collect::<Vec<_>>()
    };
    let flags = || {
        let flag = |line| {
            format!(
                "{}[{}]",
                crate::text::reasons::array_name(search, line),
                flag_index(search, line, moment.square().unwrap())
            )
        };
        lines_of(search).map(flag).to_vec()
    };
    let given = search.puzzle().queens();
    let figures = |figures: &[u128]| {
        figures
            .iter()
            .map(|&figure| grouped(figure))
            .collect::<Vec<_>>()
    };
    match (lesson, stop) {
        ("puzzle", 1) => (vec![format!("{} ", moment.queens().len())], None),
        ("puzzle", 2) | ("diagonals", 1) | ("pruning", 1) => (conflict(), None),
        ("puzzle", 3) => {
            assert!(Solutions::new(search).all(|queens| queens.len() == n));
            (vec![], Some("Exactly one".into()))
        }
        ("puzzle", 4) => (vec![format!("{:?}", moment.queens())], None),
        ("puzzle", 5) => {
            assert_eq!(totals(n, Scan).solutions, 2);
            (
                vec![judge_form(&moment.queens())],
                Some(format!("{:?}", moment.queens())),
            )
        }
        ("puzzle", 6) | ("dead-end", 1) | ("pruning", 3) => (vec![square(moment)], None),
        ("diagonals", 2) => {
            let attacked = [(4, 4), (5, 5), (5, 0)]
                .map(|(row, col)| Square::new(row, col))
                .into_iter()
                .filter(|&to| given[0].line_to(to).is_some());
            (
                vec![given[0].to_string()],
                Some(attacked.map(|to| to.to_string()).collect()),
            )
        }
        ("diagonals", 3) | ("bits", 1) | ("flags", 6) => (vec![], None),
        ("diagonals", 4) => {
            let sums: BTreeSet<usize> = crate::model::all_squares(n)
                .map(|square| square.row + square.col)
                .collect();
            (
                vec![sums.last().unwrap().to_string()],
                Some(sums.len().to_string()),
            )
        }
        ("diagonals", 5) => (
            given.iter().map(Square::to_string).collect(),
            Some(
                if given[0].line_to(given[1]).is_some() {
                    "Yes"
                } else {
                    "No"
                }
                .into(),
            ),
        ),
        ("dead-end", 2) => (
            [4, 5, 6].map(|step| square(&at(moment, step))).to_vec(),
            None,
        ),
        ("dead-end", 3) => (
            vec![],
            Some(format!("the queen on {}", square(&next(moment, removed)))),
        ),
        ("dead-end", 4) => {
            assert_eq!((now.backtracks, now.solutions), (1, 0));
            (vec![square(moment), square(&next(moment, tested))], None)
        }
        ("dead-end", 5) => {
            assert!(removed(moment.running().unwrap().event) && now.solutions == 0);
            (vec![square(moment)], None)
        }
        ("dead-end", 6) => {
            assert_eq!(now.backtracks, at(moment, 31).counters().backtracks);
            (
                vec![
                    square(&at(moment, 31)),
                    format!("{} ", now.steps),
                    format!("{} ", now.backtracks),
                ],
                None,
            )
        }
        ("stack", 1) => (vec![square(moment)], Some(square(&next(moment, tested)))),
        ("stack", 2) => (vec![format!(" {} ", moment.frames().len())], None),
        ("stack", 3) => (
            vec![format!("col = {}", moment.queens()[1])],
            Some(square(&next(moment, tested))),
        ),
        ("stack", 4) => {
            assert_eq!(at(moment, 9).running().unwrap().event, Event::Reject(1));
            (vec![square(&next(moment, placed))], None)
        }
        ("stack", 5) => (
            vec![format!("solve({n})")],
            Some(format!(
                "solve({}) resumes",
                next(moment, removed).running().unwrap().depth
            )),
        ),
        ("stack", 6) => (figures(&[now.calls, now.solutions, n as u128 + 1]), None),
        ("pruning", 2) => {
            assert_eq!(
                (moment.running().unwrap().event, now.invalid),
                (Event::Invalid, 1)
            );
            let below = Seeker::new(search)
                .measure(&moment.queens()[..2], |_| {
                    std::ops::ControlFlow::Continue(())
                })
                .unwrap();
            (figures(&[below.invalid]), Some(grouped(below.invalid)))
        }
        ("pruning", 4) => (figures(&[now.calls, totals(n, Permute).calls]), None),
        ("pruning", 5) => {
            let pruned = totals(n, Prune).calls;
            (
                figures(&[now.calls, now.solutions, now.calls / pruned]),
                Some(grouped(pruned)),
            )
        }
        ("flags", 1) => ([flags(), vec![square(moment)]].concat(), None),
        ("flags", 2) => (vec![square(moment), flags()[2].clone()], None),
        ("flags", 3) => {
            assert_eq!(first_difference(search), Some(now.steps));
            ([conflict(), flags()[2..].to_vec()].concat(), None)
        }
        ("flags", 4) => {
            assert_eq!(search.bug(), Some(Bug::NoUndo));
            (
                figures(&[totals(n, Scan).solutions]),
                Some(Solutions::new(search).count().to_string()),
            )
        }
        ("flags", 5) => (vec![], Some("overwritten".into())),
        ("bits", 2) => {
            let queen = squares_of(search, &moment.queens())[1];
            (
                vec![
                    queen.to_string(),
                    format!(" {} ", queen.col + 1),
                    format!(" {} ", queen.col - 1),
                ],
                None,
            )
        }
        ("bits", 3) => (vec![], Some(square(&next(moment, placed)))),
        ("bits", 4) => (
            vec![square(moment)],
            removed(moment.running().unwrap().event).then(|| "never changed".into()),
        ),
        ("bits", 5) => (
            figures(&[now.calls, now.solutions, now.steps, totals(n, Scan).steps]),
            None,
        ),
        ("symmetry", 1) => {
            let mirrored = Solutions::new(search)
                .position(|queens| queens == image(&moment.queens(), Symmetry::MirrorColumns));
            (
                figures(&[totals(n, Scan).solutions]),
                Some((mirrored.unwrap() + 1).to_string()),
            )
        }
        ("symmetry", 2) => (
            vec![
                Solutions::new(search)
                    .filter(|queens| queens[0] < n / 2)
                    .count()
                    .to_string(),
            ],
            None,
        ),
        ("symmetry", 3) => {
            assert_eq!(image(&moment.queens(), Symmetry::HalfTurn), moment.queens());
            let classes = Solutions::new(search)
                .map(|queens| members(&queens))
                .collect::<BTreeSet<_>>()
                .len() as u128;
            (
                figures(&[
                    classes,
                    8 * classes,
                    members(&moment.queens()).len() as u128,
                ]),
                None,
            )
        }
        ("symmetry", 4) => (
            figures(&[totals(8, Scan).calls, n as u128, now.calls, 14]),
            Some(grouped(totals(14, Scan).calls)),
        ),
        ("symmetry", 5) => (
            figures(&[n as u128, now.calls, totals(n, Scan).calls]),
            None,
        ),
        _ => panic!("stop {stop} of {lesson} is not checked"),
    }
}

/// The squares, and the numbers of two digits or more.
fn quoted(text: &str) -> Vec<&str> {
    let squares = text
        .match_indices('(')
        .filter_map(|(start, _)| text.get(start..start + 6));
    let numbers = text
        .split(|c: char| !c.is_ascii_digit() && c != ',')
        .map(|number| number.trim_matches(','));
    squares
        .filter(|square| square.get(2..4) == Some(", ") && square.ends_with(')'))
        .chain(numbers.filter(|number| number.len() > 1))
        .collect()
}

#[test]
fn every_stop_says_what_the_search_does() {
    for (name, source) in BUILT_IN {
        for (number, stop) in (1..).zip(parse(source, Origin::BuiltIn(name)).unwrap().stops) {
            let moment = Seeker::new(&stop.search).seek_from(
                &Stepper::new(&stop.search),
                &stop.target,
                |_| std::ops::ControlFlow::Continue(()),
            );
            let (figures, answer) = facts(name, number, &moment.unwrap());
            let question = stop.question.as_ref();
            let texts: Vec<&Text> = [
                Some(&stop.text),
                question.map(|question| &question.ask),
                question.and_then(|question| question.why.as_ref()),
            ]
            .into_iter()
            .flatten()
            .collect();
            for lang in Lang::all() {
                let text: String = texts
                    .iter()
                    .map(|text| format!("{} ", text.get(lang)))
                    .collect();
                assert_eq!(
                    text.chars().any(|c| ('一'..='龥').contains(&c)),
                    lang == Lang::Zh,
                    "{name} {number}"
                );
                figures.iter().for_each(|figure| {
                    assert!(
                        text.contains(figure),
                        "{name} {number} should say {figure}: {text}"
                    )
                });
                for figure in quoted(&text) {
                    assert!(
                        figures.iter().any(|known| known.trim() == figure),
                        "{name} {number}: {figure} is not among {figures:?}"
                    );
                }
            }
            let fits = |choice: &Text| {
                answer.as_ref().is_some_and(|answer| {
                    choice.en == *answer
                        || answer.contains(char::is_alphabetic) && choice.en.contains(answer)
                })
            };
            let right: Vec<usize> = question
                .iter()
                .flat_map(|question| {
                    (0..question.choices.len()).filter(|&index| fits(&question.choices[index]))
                })
                .collect();
            assert_eq!(
                right,
                Vec::from_iter(question.map(|question| question.answer)),
                "{name} {number}: {answer:?}"
            );
        }
    }
}

fn own(stops: &str) -> Result<Lesson, String> {
    parse(
        &format!("format = 1\ntitle = \"Week 5\"\n{stops}"),
        Origin::File("own.toml".into()),
    )
    .map_err(|error| error.to_string())
}

#[test]
fn one_language_serves_for_both_and_control_characters_are_defused() {
    let lesson =
        own("[[stop]]\ntext.zh = \"\"\"第一行\n第二行\\u001b[2J\n\nnext\"\"\"\nalgorithm = \"Bits\"\nstep = \"1,201\"")
            .unwrap();
    assert_eq!(
        lesson.stops[0].text.get(Lang::En),
        "第一行第二行\u{fffd}[2J\nnext"
    );
    assert_eq!(
        (lesson.stops[0].search.algorithm(), &lesson.stops[0].target),
        (Algorithm::Bits, &Target::Step(1201))
    );
}

#[test]
fn a_faulty_file_gets_its_line_and_the_cause() {
    let cases = [
        ("", "line 2: the lesson has no stops"),
        (
            "[[stop]]\ntext = \"a\"\nstpe = 3",
            "line 5: unknown field `stpe`",
        ),
        ("[[stop]]\ntext = \"a\nstep = 3", "line 4:"),
        ("[[stop]]\ntext = “a”", "line 4: TOML does not take “ here"),
        (
            "[[stop]]\ntext = \"“a”\"\nqueens = [[0，1]]",
            "line 5: TOML does not take ， here",
        ),
        (
            "[[stop]]\ntext =\u{a0}\"a\"",
            "line 4: there is a no-break or full-width space",
        ),
        (
            "[[stop]]\ntext = \"a\"\nn = \"4\"",
            "line 5: invalid type: string \"4\", expected a whole number",
        ),
        (
            "[[stop]]\ntext = \"a\"\nn = 40",
            "line 5: N takes a whole number from 1 to 32",
        ),
        (
            "[[stop]]\ntext = \"a\"\npane = \"trees\"",
            "line 5: \"trees\" is not known. Use one of: board, tree",
        ),
        (
            "[[stop]]\ntext = \"a\"\nqueens = [[0, 0], [1, 1]]",
            "line 5: The queens on (0, 0) and (1, 1) attack",
        ),
        (
            "[[stop]]\ntext = \"a\"\nstep = 1\nsolution = 1",
            "line 6: give either step or solution",
        ),
        (
            "[[stop]]\ntext = \"a\"\nquestion = \"b\"",
            "line 3: a question needs all of",
        ),
        (
            "[[stop]]\ntext = \"a\"\nquestion = \"b\"\nchoices = [1, 2]\nanswer = 0",
            "line 7: answer is the number",
        ),
    ];
    for (stops, expected) in cases {
        let error = own(stops).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    let remedies = [
        ("[stop]\ntext = \"a\"", "[[stop]]"),
        ("[[stop]]\ntext = \"a\"\ntext = \"b\"", "[[stop]]"),
        (
            "[[stop]]\ntext = \"a\"\nqueens = [0, 1]",
            "[[0, 1], [2, 3]]",
        ),
        ("[[stop]]\ntext = \"a\nand b\"", "several lines"),
        ("[[stop]]\ntext = \"\\Delta\"", "write two"),
    ];
    for (stops, remedy) in remedies {
        assert!(
            own(stops).unwrap_err().contains(remedy),
            "{}",
            own(stops).unwrap_err()
        );
    }
    assert!(
        own(&"[[stop]]\ntext = \"a\"\n".repeat(501))
            .unwrap_err()
            .contains("up to 500 stops")
    );
    let newer = parse("format = 2\nslides = []", Origin::BuiltIn("")).unwrap_err();
    assert!(
        newer
            .to_string()
            .starts_with("line 1: format 2 is not known")
    );
}
