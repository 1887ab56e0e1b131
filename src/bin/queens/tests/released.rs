//! What users stored with a release still opens, whole. The data is in `tests/cases/released/`.

use queens::Square;

use super::visualizer::Visualizer;
use crate::geometry::Axis;
use crate::lesson::{self, Source};
use crate::program::{Bug, Language, Program};
use crate::run::Target;
use crate::settings::{Labels, Pane};
use crate::text::Lang;

const COMMANDS: &str = include_str!("../../../../tests/cases/released/0.1.0/commands.tsv");
const LESSON: &str = include_str!("../../../../tests/cases/released/0.1.0/lesson.toml");

#[test]
fn a_printed_command_reopens_its_screen_and_is_printed_again() {
    for row in COMMANDS.lines().skip(1) {
        let (command, shown) = row.split_once('\t').unwrap();
        let mut queens = Visualizer::of_command(command);
        for text in shown.split('\t') {
            queens.shows(text);
        }
        assert_eq!(queens.command(), command);
    }
}

#[test]
fn a_lesson_of_format_1_keeps_every_field() {
    let lesson = lesson::parse(LESSON, Source::File("lesson.toml".into(), None)).unwrap();
    super::jobs::finish(lesson::Verifying::new(&lesson)).unwrap();
    assert_eq!(lesson.title.get(Lang::Zh), "第五周：回溯");
    let [bare, zoomed, asking, puzzle, numbered, faulty] = &lesson.stops[..] else {
        panic!("there are {} stops", lesson.stops.len());
    };

    assert_eq!((bare.setup.n(), &bare.target), (4, &Target::Step(0)));

    let paragraphs = "Every square of row 2 is attacked.\nA second paragraph.";
    assert_eq!(zoomed.text.get(Lang::En), paragraphs);
    assert_eq!((zoomed.pane, zoomed.zoom), (Pane::Board, true));
    assert_eq!(zoomed.labels, Labels::Difference);

    let question = asking.question.as_ref().unwrap();
    assert_eq!(asking.text.get(Lang::Zh), "solve(2) 返回了。");
    assert_eq!(question.ask.get(Lang::Zh), "Which frame runs next?");
    assert_eq!(question.choices[0].get(Lang::En), "0");
    assert_eq!(question.choices[question.answer].get(Lang::Zh), "下面那个");
    assert!(question.why.is_some());

    let setup = &puzzle.setup;
    assert_eq!(
        (setup.program(), setup.axis()),
        (Program::Bits, Axis::Column)
    );
    assert_eq!(setup.puzzle().queens(), [Square::new(1, 0)]);
    assert_eq!(
        setup.puzzle().blocks(),
        [Square::new(0, 1), Square::new(5, 5)]
    );
    assert_eq!(puzzle.target, Target::LastSolution);
    assert_eq!(
        (puzzle.pane, puzzle.code),
        (Pane::Code, Some(Language::Rust))
    );

    assert_eq!(numbered.target, Target::Step(1201));
    assert_eq!((numbered.pane, numbered.labels), (Pane::Tree, Labels::Sum));

    assert_eq!(faulty.setup.bug(), Some(Bug::NoUndo));
    assert_eq!((faulty.pane, &faulty.target), (Pane::Data, &Target::End));
}
