use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use ratatui::layout::Position;

use super::robustness::seeded;
use super::visualizer::{Visualizer, text_of};
use crate::app::Input;
use crate::geometry::Base;

#[test]
fn each_key_lands_on_its_step() {
    // The steps of N = 4 are listed in docs/algorithms.md.
    let cases = [
        ("→ l PgDn", 3),
        ("→ → → → ← h PgUp", 1),
        ("← ← →", 1),
        ("End → → ←", 111),
        ("End Home", 0),
        ("n", 44),
        ("n n n N", 44),
        ("b b", 24),
        ("b b b B", 24),
        ("→ → o", 30),
        ("→ → → o", 4),
        ("→ → → u", 29),
        ("→ → → u u", 112),
        ("g 2 3 Enter", 23),
        ("g 5 0 % Enter", 56),
        ("g 1 1 3 Enter", 0),
        ("g 9 Esc", 0),
        ("s 1 Enter", 44),
        ("d → → →", 13),
        ("d d →", 44),
        (". . ,", 2),
        ("m ↓ ↓ ↓ ↓ ↓ ↓ ↓ ↓ Enter", 44),
    ];
    for (keys, step) in cases {
        assert_eq!(Visualizer::open("4").press(keys).step(), step, "{keys}");
    }
}

#[test]
fn jumps_and_refusals_say_what_happened() {
    let mut queens = Visualizer::open("");
    queens
        .press("n")
        .shows("Skipped 1,201 steps: 114 calls, 105 backtracks, 1 solution.")
        .shows("1 5 8 6 3 7 2 4");
    queens
        .press("s 9 3 Enter")
        .shows("The solutions go from 1 to 92")
        .shows("step 1,201 of 21,982");
    queens
        .press("]")
        .shows("step 0 of")
        .press("→")
        .shows("solutions 0 of 352");
    Visualizer::open("3")
        .press("n")
        .shows("finds no solution")
        .press("End")
        .shows("N = 3 has no solution");
}

#[test]
fn playing_follows_the_clock_and_stops_at_the_end() {
    let mut queens = Visualizer::open("4 --speed 8");
    queens.press("Space");
    let wait = |queens: &mut Visualizer, ticks: usize| {
        for _ in 0..ticks {
            queens.app.tick(Duration::from_millis(125));
        }
    };
    wait(&mut queens, 16);
    assert_eq!(queens.step(), 16);
    wait(&mut queens, 200);
    assert_eq!((queens.step(), queens.app.modes.next_tick()), (112, None));
}

#[test]
fn another_algorithm_keeps_the_place_in_the_tree() {
    let mut queens = Visualizer::open("--solution 1");
    assert_eq!(
        [(); 8].map(|()| queens.press("a").step()),
        [1201, 1201, 438, 408, 150, 65_094, 1201, 1201]
    );
}

#[test]
fn escape_cancels_a_long_seek_and_stays() {
    let mut queens = Visualizer::open("24 --step 50");
    queens.press("").hit("End");
    assert!(text_of(&queens.glance()).contains("Esc cancels"));
    queens.hit("Esc");
    assert_eq!(queens.shows("Cancelled").shows("of ≈").step(), 50);
}

#[test]
fn the_timeline_takes_clicks_and_drags() {
    let mut queens = Visualizer::open("--step 1");
    let start = queens.position_of("●");
    queens.app.input(Input::Click(Position { x: 42, ..start }));
    assert!((10_000..12_000).contains(&queens.step()));
    queens.app.input(Input::Drag(Position::new(79, 0)));
    assert_eq!(queens.step(), 21_982);
}

#[test]
fn the_zoomed_tree_is_walked_and_entered() {
    let mut queens = Visualizer::open("4");
    queens
        .press("Tab z ↓ → ↓")
        .shows("solve(2): 3 calls from here down, 1 solution")
        .press("Enter");
    assert_eq!(queens.step(), 37);
    Visualizer::open("--step 1")
        .press("Tab z ↓")
        .shows("solve(1): 227 calls from here down, 4 solutions");
}

#[test]
fn a_bug_is_put_in_found_and_stepped_back_through() {
    let mut queens = Visualizer::open("4");
    queens
        .press("! f")
        .shows("the correct program places a queen on (2, 1)");
    assert_eq!(queens.press("← ←").step(), 15);
    for (keys, boards) in [
        ("! End", "printed 0 boards"),
        ("! ! End", "printed 2,113 boards"),
        ("! ! ! End", "printed 2,113 boards"),
    ] {
        Visualizer::open("").press(keys).shows(boards);
    }
}

#[test]
fn the_picture_key_saves_what_is_on_screen() {
    let (drawing, stem) = Visualizer::open("--step 43").picture();
    assert_eq!(stem, "queens-8-step-43");
    for text in [
        "<polygon",
        "solve(5)  col = 6",
        "if not safe(row, col):",
        "is attacked",
    ] {
        assert!(drawing.contains(text), "{text}");
    }
    let (board, _) = Visualizer::open("--step 43").press("z").picture();
    assert!(board.contains("<polygon") && !board.contains("safe("));

    let mut queens = Visualizer::open("6 --step last").sized(160, 45);
    let (tree, _) = queens.press("Tab z").picture();
    let is_edge = |line: &&str| line.starts_with("<polyline") && line.matches(',').count() == 2;
    assert_eq!(tree.lines().filter(is_edge).count(), 152);
    // One is the legend's.
    assert_eq!(tree.matches('★').count(), 5);
}

#[test]
fn the_textbook_variants_have_keys_that_keep_the_place() {
    let mut queens = Visualizer::open("4 --step 6");
    queens
        .press("#")
        .shows("count from 1")
        .press("Esc")
        .shows("(2, 3) is free")
        .shows("queens[2] = 3");
    queens.shows("range(1, n + 1)").hides("solve(0)");
    assert_eq!(queens.press("F").shows("if solve(row + 1):").step(), 6);
    queens.press("c c c c").shows("for col ← 1 to n do");
    assert_eq!(
        queens.command(),
        "queens 4 --first --base 1 --step 6 --code pseudo"
    );
    queens
        .press("End Esc")
        .shows("step 49 of 49")
        .shows("solve(1) has returned true");
    assert_eq!(queens.press("F").step(), 44);
}

#[test]
fn each_mode_takes_the_variants_and_prints_them() {
    for mode in ["predict", "try", "gallery", "compare"] {
        let mut queens = Visualizer::open(&format!("6 --mode {mode}"));
        let screen = queens.press("F # c t t t").screen();
        let command = queens.command();
        for option in ["--first", "--base 1", "--code cpp"] {
            assert!(command.contains(option), "{command}");
        }
        assert_eq!(
            Visualizer::of_command(&command).screen(),
            screen,
            "{command}"
        );
    }
}

#[test]
fn a_first_screen_has_the_board_the_stack_the_code_and_one_sentence() {
    let mut queens = Visualizer::open("").sized(160, 45);
    queens
        .shows("Call stack")
        .shows("def solve")
        .shows("Place 8 queens")
        .shows("Press →");
    queens
        .hides("Data")
        .hides("Search tree")
        .hides("solutions")
        .hides("Each call");
    queens
        .press("→ →")
        .hides("squares tested")
        .press("i")
        .shows("squares tested 1");
}

#[test]
fn the_test_that_a_step_runs_is_on_screen_in_every_language() {
    for language in ["python", "cpp", "java", "rust", "pseudo"] {
        for (width, height) in [(80, 24), (120, 30)] {
            let options = format!("--step 43 --code {language}");
            Visualizer::open(&options)
                .sized(width, height)
                .shows("row - i")
                .shows("safe(row, col)");
            let options = format!("4 --bug no-undo --step 17 --code {language}");
            Visualizer::open(&options)
                .sized(width, height)
                .shows("✗ missing from")
                .shows("alse");
        }
    }
}

#[test]
fn no_sentence_counts_a_wrong_board_as_a_solution() {
    let mut queens = Visualizer::open("4 --bug no-diagonal").sized(120, 36);
    while !queens.run().is_finished() {
        let screen = queens.press("→").screen();
        let is_counted = |(before, _): (&str, &str)| before.ends_with(|c: char| c.is_ascii_digit());
        assert!(
            !screen.split_once(" solution").is_some_and(is_counted),
            "{screen}"
        );
    }
    queens.press("Home").shows("7 printed boards");
}

const SEARCHES: &[&str] = &[
    "-a permute",
    "-a prune",
    "-a scan",
    "-a grid --first --base 1",
    "-a bits --first",
    "-a marks",
    "-a bits",
    "--bug no-undo",
    "--bug no-diagonal",
    "--block 0,0",
];

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn stepping_back_restores_the_screen(
        n in 4..9usize,
        search in select(SEARCHES),
        by in select(&["row", "column"][..]),
        percent in 0..100u8,
        steps in 1..25usize,
        (width, height) in select(&[(80, 24), (130, 40)][..]),
    ) {
        let mut queens = Visualizer::open(&format!("{n} {search} --by {by}")).sized(width, height);
        queens.press(&format!("g {} {} % Enter Esc", percent / 10, percent % 10));
        let mut moments = Vec::new();
        while moments.len() < steps && !queens.run().is_finished() {
            moments.push((queens.run().snapshot(Base::Zero), queens.buffer()));
            queens.press("→");
        }
        for (snapshot, screen) in moments.into_iter().rev() {
            prop_assert_eq!(queens.press("←").run().snapshot(Base::Zero), snapshot);
            prop_assert!(queens.buffer() == screen);
        }
    }
}
