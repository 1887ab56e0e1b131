use ratatui::layout::Position;
use strum::VariantArray;

use super::visualizer::Visualizer;
use crate::app::Input;
use crate::app::modes::{Predict, Topic};
use crate::lesson;
use crate::text::{Lang, name_of};

fn predict(queens: &Visualizer) -> &Predict {
    queens.app.modes.predict.as_ref().unwrap()
}

#[test]
fn predict_hides_the_answer_explains_a_mistake_and_scores_first_attempts() {
    let mut queens = Visualizer::open("4 --mode predict --step 3");
    queens
        .shows("Where in row 1 does the next queen go")
        .hides("Data")
        .hides("resume line")
        .hides("  ·  ");
    queens
        .press("→ Enter")
        .shows("The answer: The queen goes on (1, 2)")
        .shows("The queen at (0, 0) shares a diagonal");
    assert_eq!(predict(&queens).snapshot().scene.rays.len(), 1);
    queens
        .press("Bksp → → Enter")
        .shows("Right")
        .shows("0 right of 1");
    queens
        .press("Enter ← Enter")
        .shows("Right")
        .shows("1 right of 2");
    queens
        .press("Enter")
        .shows("Which frame runs now")
        .click("from its first line")
        .shows("A resumed loop does not start again at 0");
    let score = |&topic: &Topic| predict(&queens).scores.of(topic);
    let scores = Topic::VARIANTS.iter().map(score);
    let scores: Vec<_> = scores.map(|score| (score.right, score.asked)).collect();
    assert_eq!(scores, [(1, 2), (0, 1), (0, 0)]);
    assert_eq!(queens.press("Space").step(), 12);
}

#[test]
fn predict_runs_to_the_end_of_every_small_search() {
    for options in [
        "1",
        "2",
        "3 -a bits",
        "4 -a permute",
        "4 --bug no-undo",
        "4 --by column --queen 1,0",
    ] {
        let mut queens = Visualizer::open(&format!("{options} --mode predict"));
        while let Some(question) = &predict(&queens).question {
            let keys = format!("{} Enter", "→ ".repeat(question.right));
            queens.press(&keys).shows("Right").press("Enter");
        }
        queens.shows("The search is over");
    }
}

#[test]
fn try_counts_explains_undoes_and_hands_over() {
    let mut queens = Visualizer::open("--mode try");
    queens
        .shows("92 solutions are still possible")
        .press("Space")
        .shows("4 solutions are");
    queens
        .press("↓ →")
        .shows("(0, 0) attacks (1, 1): row − col = 0 for both");
    queens
        .press("→ → → b")
        .shows("3 solutions are")
        .press("Space")
        .shows("This square is blocked");
    queens
        .press("u u")
        .shows("92 solutions")
        .press("r r")
        .shows("3 solutions are");
    queens
        .press("w")
        .shows("if not allowed(row")
        .press("n")
        .shows("1 6 8 3 7 4 2 5");
    assert_eq!(
        queens.press("3").command(),
        "queens 8 --queen 0,0 --block 1,4 --mode try"
    );
}

#[test]
fn hints_alone_solve_a_board_from_a_bad_start() {
    let mut queens = Visualizer::open("6 --queen 0,0 --place 1,1");
    queens
        .press("h")
        .shows("(1, 1) is attacked")
        .press("Space h")
        .shows("without the queen on (0, 0)")
        .press("Space");
    queens.press(&"h Space ".repeat(6)).shows("Solved");
    Visualizer::open("3 --mode try")
        .press("h")
        .shows("N = 3 has no solution");
}

#[test]
fn try_takes_both_mouse_buttons() {
    let mut queens = Visualizer::open("--mode try");
    let corner = queens.position_of("┏");
    queens
        .app
        .input(Input::Click(Position::new(corner.x + 4, corner.y)));
    queens
        .press("")
        .app
        .input(Input::RightClick(Position::new(corner.x, corner.y + 2)));
    assert_eq!(
        queens.command(),
        "queens 8 --queen 0,1 --block 1,0 --mode try"
    );
}

#[test]
fn gallery_pages_groups_and_opens_the_finding_step() {
    let mut queens = Visualizer::open("--mode gallery");
    queens
        .shows("92 solutions, in 12 classes")
        .press("PgDn →")
        .shows("Solution 10.")
        .press("End")
        .shows("8 4 1 3 6 2 7 5");
    queens
        .press("Tab")
        .shows("12 classes, each")
        .press("PgDn →")
        .shows("Solution 14. Its class has 4 members");
    queens
        .press("Space → →")
        .shows("4 different boards")
        .shows("the same board as \"as it is\"")
        .press("Esc Tab Home Enter");
    assert_eq!(queens.shows("Solution 1:").step(), 1201);
    Visualizer::open("14 --mode gallery")
        .press("End")
        .shows("Solution 365,596.");
}

#[test]
fn compare_keeps_both_sides_in_step_in_either_direction() {
    let mut queens = Visualizer::open("--mode compare");
    let steps = |queens: &mut Visualizer| {
        let sides = queens.app.modes.compare.as_ref().unwrap().sides.each_ref();
        sides.map(|side| side.player.run().steps())
    };
    assert_eq!(steps(queens.press("g 4 6 Enter ←")), [45, 45]);
    assert_eq!(
        steps(queens.press("w").shows("It abandoned this branch")),
        [45, 5]
    );
    assert_eq!(steps(queens.press("n")), [65_094, 1201]);
    queens
        .press("End")
        .shows("calls 109,601")
        .shows("calls 2,057");
    queens
        .press("Tab")
        .shows("24,648")
        .shows("86,308")
        .press("Tab")
        .shows("35,539");
}

#[test]
fn switching_modes_loses_no_place() {
    let mut queens = Visualizer::open("6 --step 43");
    let mut visit = |keys: &str| queens.press(keys).press("Esc").screen();
    let left = ["2 Space Enter →", "3 → Space ↓", "4 → →", "5 → →", "1"].map(&mut visit);
    assert_eq!(["2", "3", "4", "5", "1"].map(&mut visit), left);
    let stop = queens.press("6 ↓ Enter Enter").screen();
    assert_eq!(queens.press("1 6").screen(), stop);
}

#[test]
fn the_printed_command_reopens_each_mode() {
    let cases = [
        "7 -a bits --by column --queen 2,3 --block 0,0 --step 9",
        "--bug no-undo --step 30",
        "--mode predict --step 12",
        "--queen 0,0 --place 1,1 --block 2,2",
        "--mode gallery --solution 40",
        "-a permute --versus bits --same-place --step 500",
    ];
    for options in cases {
        let mut queens = Visualizer::open(options);
        let (screen, command) = (queens.screen(), queens.command());
        assert_eq!(
            Visualizer::open(command.strip_prefix("queens").unwrap()).screen(),
            screen,
            "{command}"
        );
    }
}

#[test]
fn a_learner_steps_away_from_a_stop_and_comes_back() {
    let mut queens = Visualizer::open("--mode learn");
    queens
        .press("↓ ↓ Enter PgDn PgDn")
        .shows("What does the search change next?")
        .press("↓ Enter")
        .shows("Wrong");
    assert_eq!(queens.press("→ →").step(), 13);
    assert_eq!(queens.press("Esc").step(), 11);
    assert_eq!(queens.command(), "queens learn dead-end --stop 3");
    queens
        .press("PgUp PgUp")
        .shows("2 / 6")
        .press("Esc")
        .shows("Lessons");
}

#[test]
fn enter_alone_finishes_every_lesson_and_every_word_fits_80_by_24() {
    for &lang in Lang::VARIANTS {
        let mut queens = Visualizer::open(&format!("--mode learn --lang {}", name_of(lang)));
        let mut has_whole = |keys: &str, text: &str| {
            let squeeze = |text: &str| text.split_whitespace().collect::<String>();
            let screen = queens.press(keys).screen();
            assert!(
                squeeze(&screen).contains(&squeeze(text)),
                "{text}\n{screen}"
            );
            assert!(
                !screen.contains(['▲', '▼']) || screen.contains('●'),
                "the board is cut off:\n{screen}"
            );
        };
        for lesson in lesson::built_in() {
            for stop in &lesson.stops {
                has_whole("Enter", stop.text.get(lang));
                if let Some(question) = &stop.question {
                    has_whole("", question.ask.get(lang));
                    for choice in &question.choices {
                        has_whole("", choice.get(lang));
                    }
                    has_whole("Enter", question.why.as_ref().unwrap().get(lang));
                }
            }
            has_whole("Enter", lesson.title.get(lang));
        }
        assert_eq!(queens.screen().matches('✓').count(), 8);
    }
}

#[test]
fn watch_takes_the_size_from_try_unless_it_has_a_place() {
    Visualizer::open("8")
        .press("3 Space [")
        .shows("Press u")
        .press("1")
        .shows("7×7");
    Visualizer::open("8 --step 43")
        .press("3 [ 1")
        .shows("8×8")
        .shows("step 43 of");
}

#[test]
fn a_bug_shows_its_struck_code_and_ends_with_the_right_number() {
    Visualizer::open("4 --step last")
        .press("Tab z !")
        .shows("✗cols[col]")
        .press("End")
        .shows("correct program prints 2");
}

#[test]
fn the_gallery_counts_a_small_puzzle_on_a_large_board() {
    let given: String = (0..30)
        .map(|row| format!(" --queen {row},{}", 2 * row % 31))
        .collect();
    Visualizer::open(&format!("31 --mode gallery {given}")).shows("1 solution of this puzzle");
}
