use super::visualizer::Visualizer;
use crate::app::modes::{Predict, Topic};
use crate::geometry::Base;
use crate::progress::Score;

fn predict(queens: &Visualizer) -> &Predict {
    queens.app.modes.own.predict.as_ref().unwrap()
}

/// Answers the open question, and goes on.
fn answer(queens: &mut Visualizer, rightly: bool) {
    let question = predict(queens).question.as_ref().unwrap();
    let moves = question.right + usize::from(!rightly);
    queens.press(&format!("{} Enter", "→ ".repeat(moves)));
    queens
        .shows(if rightly { "Right" } else { "Wrong" })
        .press("Enter");
}

#[test]
fn predict_hides_the_answer_explains_a_mistake_and_scores_first_attempts() {
    let mut queens = Visualizer::open("4 --mode predict --step 3");
    queens
        .shows("Where in row 1 does the next queen go")
        .hides("waiting")
        .hides("•");
    queens
        .press("→ Enter")
        .shows("The answer: The queen goes on (1, 2)");
    queens.shows("The queen at (0, 0) shares a diagonal");
    assert_eq!(predict(&queens).snapshot(Base::Zero).scene.rays.len(), 1);
    queens
        .press("Bksp → → Enter")
        .shows("Right")
        .shows("Question 1 of 10   ✗   step");
    queens.press("Enter ← Enter").shows("Right").shows("✗ ✓");
    queens
        .press("Enter")
        .shows("Which frame runs now")
        .click("from its first line");
    queens.shows("A resumed loop does not start again");
    let score = |topic: &str| queens.app.modes.journal.progress.score(topic);
    let scores = ["square", "resume", "start"]
        .map(score)
        .map(|Score { right, asked }| (right, asked));
    assert_eq!(scores, [(1, 2), (0, 1), (0, 0)]);
    assert_eq!(queens.press("Space").step(), 12);
}

#[test]
fn digits_answer_while_a_question_is_open_and_else_choose_a_mode() {
    Visualizer::open("4 --mode predict --step 3")
        .press("2")
        .shows("Right")
        .press("3")
        .shows("Your board");
    Visualizer::open("4 --mode predict --step 3 --base 1")
        .press("0 9 3")
        .shows("Right");
    Visualizer::open("4 --mode predict --step 7")
        .press("n")
        .shows("Right");
    let mut queens = Visualizer::open("14 --mode predict --step 3");
    queens
        .press("1")
        .shows("[1]")
        .press("2")
        .shows("You said: The queen goes on (1, 12)");
    queens.press("Bksp Esc").shows("1 Watch").shows("step 3 of");
}

#[test]
fn a_round_ends_with_what_to_revisit_and_the_next_goes_on_from_there() {
    let mut queens = Visualizer::open("6 --mode predict");
    let mut missed = Vec::new();
    for _ in 0..10 {
        let is_right = predict(&queens).question.as_ref().unwrap().topic != Topic::Resume;
        missed.extend((!is_right).then(|| queens.step()));
        answer(&mut queens, is_right);
    }
    let last = queens.step();
    queens.shows(&format!("You got {} of 10 right", 10 - missed.len()));
    queens
        .shows("A return goes back one call")
        .hides("A loop takes")
        .press("r");
    for step in missed {
        assert_eq!(queens.shows("Once more").step(), step);
        answer(&mut queens, true);
    }
    queens
        .shows("End of the round")
        .press("Enter")
        .shows("Question 1 of 10");
    assert!(queens.step() >= last);
}

#[test]
fn the_right_frame_takes_every_place_within_any_five_questions() {
    for options in ["4", "6", "8", "6 -a bits"] {
        let mut queens = Visualizer::open(&format!("{options} --mode predict"));
        let mut question = predict(&queens).question.clone();
        let mut places = Vec::new();
        while let Some(asked) = question.filter(|_| places.len() < 60) {
            places.extend((asked.topic == Topic::Resume).then_some(asked.right));
            question = asked.next();
        }
        for five in places.windows(5) {
            assert!(
                (0..3).all(|place| five.contains(&place)),
                "{options}: {places:?}"
            );
        }
        queens.shows("Question 1");
    }
}

#[test]
fn predict_runs_to_the_end_of_every_small_search() {
    let searches = [
        "1",
        "2",
        "3 -a bits",
        "4 -a permute",
        "4 --bug no-undo",
        "4 --by column --queen 1,0",
        "4 --first --base 1 -a grid",
    ];
    for options in searches {
        let mut queens = Visualizer::open(&format!("{options} --mode predict"));
        while predict(&queens).question.is_some() || !queens.run().is_finished() {
            match predict(&queens).question {
                Some(_) => answer(&mut queens, true),
                None => _ = queens.shows("Nothing to revisit").press("Enter"),
            }
        }
        queens.shows("The search is over");
    }
}

#[test]
fn a_round_that_was_only_revealed_has_no_score() {
    let mut queens = Visualizer::open("6 --mode predict");
    for _ in 0..10 {
        queens.press("PgDn PgDn");
    }
    queens.shows("Every answer was revealed").hides("0 of 0");
}
