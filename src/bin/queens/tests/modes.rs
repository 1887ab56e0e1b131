use ratatui::layout::Position;

use super::jobs::finish;
use super::visualizer::Visualizer;
use crate::app::Input;
use crate::app::playback::Checks;
use crate::program::Program;
use crate::program::cost::Costing;
use crate::text::name_of;

#[test]
fn try_counts_explains_undoes_and_hands_over() {
    let mut queens = Visualizer::open("--mode try");
    queens
        .hides("92 solutions")
        .press("s")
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
        .shows("without your latest queen, on (0, 0)")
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
        let sides = queens
            .app
            .modes
            .own
            .compare
            .as_ref()
            .unwrap()
            .sides
            .each_ref();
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
fn compare_opens_at_the_step_that_is_named_and_saves_the_page_on_screen() {
    let mut queens = Visualizer::open("-a prune --versus permute --step 10");
    queens.shows("prune  step 10 ").shows("permute  step 10 ");
    assert!(queens.picture().0.contains("checks so far"));
    assert!(queens.press("Tab").picture().0.contains("86,308"));
    assert!(queens.press("Tab").picture().0.contains("35,539"));
}

#[test]
fn switching_modes_loses_no_place() {
    let mut queens = Visualizer::open("6 --step 43");
    // Any other key would do, to drop the latest notice.
    let mut visit = |keys: &str| queens.press(keys).press("t t t").screen();
    let left = ["2 Space Enter Space", "3 → Space ↓", "4 → →", "5 → →", "1"].map(&mut visit);
    assert_eq!(["2", "3", "4", "5", "1"].map(&mut visit), left);
    let stop = queens.press("6 ↓ Enter Enter").screen();
    assert_eq!(queens.press("1 6").screen(), stop);
}

#[test]
fn the_printed_command_reopens_each_mode() {
    let cases = [
        "7 -a bits --by column --queen 2,3 --block 0,0 --step 9",
        "--bug no-undo --step 30",
        "6 --mode try --by column -a grid --place 0,1",
        "6 -a grid --first --base 1 --queen 1,2 --block 6,6 --step last",
        "--mode predict --step 12",
        "--queen 0,0 --place 1,1 --block 2,2",
        "--mode gallery --solution 40",
        "-a permute --versus bits --same-place --step 500",
        "7 -a mac --lcv --by column --first --queen 2,3 --step 9",
        "--mrv --mode predict --step 13",
        "--mrv --lcv --mode gallery --solution 40",
        "6 --versus arc+mrv --block 0,1 --first --step 70",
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
fn the_printed_command_reopens_what_the_keys_have_set_up() {
    let cases = [
        ("--step 43", "+ + d x i Tab z"),
        ("--step 43 --no-mouse", "- - - d d x x Tab Tab"),
        ("--speed max -a arc", "n Tab Tab Tab z"),
        ("--step 12", "+ 2 x"),
        ("6", "+ 3 x x"),
        ("", "4 Tab → →"),
        ("", "4 → Space → →"),
        ("9", "4 Tab End Space →"),
        ("", "5 + d → Tab"),
        ("6", "5 Tab Tab"),
    ];
    for (options, keys) in cases {
        let mut queens = Visualizer::open(options).sized(120, 36);
        // A notice of the last key is no part of the screen that was set up.
        queens.press(keys).app.notice = None;
        if let Some(player) = queens.app.modes.own.player_mut() {
            player.notice = None;
        }
        let command = queens.command();
        let mut reopened = Visualizer::of_command(&command).sized(120, 36);
        assert_eq!(reopened.screen(), queens.screen(), "{command}");
        assert_eq!(reopened.command(), command);
        let staging = |queens: &Visualizer| queens.app.modes.own.staging();
        assert_eq!(staging(&reopened), staging(&queens), "{command}");
    }
}

#[test]
fn the_checks_that_mount_up_end_at_the_figures_of_the_table() {
    for cost in finish(Costing::new(7)) {
        let name = name_of(cost.program);
        for by in ["row", "column"] {
            let mut queens = Visualizer::open(&format!("7 -a {name} --versus {name} --by {by}"));
            let compare = queens.press("End").app.modes.own.compare.as_ref().unwrap();
            assert_eq!(
                compare.leader().checks(),
                Checks::Known(cost.checks.unwrap()),
                "{name}"
            );
        }
    }
    assert_eq!(finish(Costing::new(7)).len(), Program::testing().count());
    // By hand: (1, 0) takes one check, and (1, 1) and (1, 2) two each.
    let mut queens = Visualizer::open("-a scan --versus marks --step 5000");
    queens
        .press("g 6 Enter")
        .shows("so far 5 ")
        .shows("so far 9 ");
}

#[test]
fn all_twelve_classes_of_eight_are_on_one_large_page() {
    for (width, height) in [(120, 30), (160, 45)] {
        let mut queens = Visualizer::open("--mode gallery").sized(width, height);
        queens.press("Tab").shows("class 1: 8").shows("class 12: 8");
    }
}

#[test]
fn only_lifting_the_latest_queen_is_called_a_backtrack() {
    let mut queens = Visualizer::open("4 --place 0,0 --place 1,3");
    queens
        .hides("No solution")
        .press("s")
        .shows("No solution is possible");
    queens
        .press("h")
        .shows("Lift the queen on (0, 0)")
        .hides("acktrack");
    Visualizer::open("4 --place 1,3 --place 0,0")
        .press("h")
        .shows("Backtrack: without your latest");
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

#[test]
fn no_mode_searches_a_puzzle_that_has_no_room() {
    let last_row: String = (0..24).map(|col| format!(" --block 23,{col}")).collect();
    let mut visualizer = Visualizer::open(&format!("24 {last_row}"));
    visualizer.press("n").shows("finds no solution");
    assert_eq!(visualizer.step(), 0);
    visualizer.press("4").shows("finds no solution");
}

#[test]
fn a_narrow_table_keeps_every_cost_and_says_which_size_it_is_for() {
    for lang in ["en", "zh"] {
        let mut queens =
            Visualizer::open(&format!("14 --mode compare --lang {lang}")).sized(48, 40);
        // 4,674,890 calls and 59,815,314 tests: OEIS A319283 and A140450 for N = 13.
        queens
            .press("Tab")
            .shows("N = 13")
            .shows("4.7M")
            .shows("60M");
        queens.hides("…");
        queens.sized(80, 24).shows("59,815,314").hides("…");
    }
}
