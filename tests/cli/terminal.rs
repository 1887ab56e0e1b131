use std::path::Path;

use portable_pty::PtySize;
use rustix::process::Signal;

use crate::binary::ROOT;
use crate::pty::{END_OF_FRAME, Terminal};

const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const DOWN: &str = "\x1b[B";
const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";
const HOME: &str = "\x1b[H";
const END: &str = "\x1b[F";

pub fn script(script: &str) -> Terminal {
    Terminal::run(script, Path::new(ROOT), (80, 24))
}

/// The visualizer, once it is on screen.
pub fn queens(options: &str) -> Terminal {
    let mut terminal = script(&format!("exec queens {options}"));
    terminal.shows(" q ");
    terminal
}

impl Terminal {
    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(
            rows.max(24).try_into().unwrap(),
            cols.max(80).try_into().unwrap(),
        );
        let size = PtySize {
            rows,
            cols,
            ..PtySize::default()
        };
        self.master.resize(size).unwrap();
        self
    }
}

#[test]
fn the_keys_drive_the_search_and_quitting_prints_the_way_back() {
    let mut terminal = queens("4");
    assert!(terminal.is_raw());
    let steps = [
        (RIGHT, "step 1 of"),
        (PAGE_DOWN, "step 2 of"),
        ("o", "step 30 of"),
        (LEFT, "step 29 of"),
        (PAGE_UP, "step 28 of"),
        ("B", "step 24 of"),
        ("u", "step 27 of"),
        ("b", "step 28 of"),
        (END, "step 112 of"),
        ("N", "Solution 2:"),
        (HOME, "step 0 of"),
        ("d", "only placements"),
        ("dd+++++++++++++ ", "The search is over"),
        ("-", "Speed: 100,000,000"),
        ("】", "5×5"),
        ("[", "4×4"),
        ("？", "Help: Watch"),
        ("?s2\r", "Solution 2:"),
        ("aa", "· marks"),
        ("c", "now in C++"),
        ("x", "row − col"),
        ("\t", "Search tree"),
        ("z", "walk"),
        ("zg43\r", "step 43 of"),
        ("\x1bOQ", "Menu 1/"),
        ("\x1b", "Stack"),
        ("L", "调用栈"),
    ];
    for (keys, shown) in steps {
        terminal.send(keys).shows(shown);
    }
    terminal.quits_with("queens 4 -a marks --step 43");
}

#[test]
fn predict() {
    queens("4")
        .send("2\r")
        .shows("Right")
        .send("\r")
        .shows("What happens next?")
        .quits_with("queens 4 --step 2 --mode predict");
}

#[test]
fn try_with_keys_and_mouse() {
    let mut terminal = queens("4 --mode try");
    terminal
        .send(RIGHT)
        .send(" s")
        .shows("1 solution is still possible");
    let screen = terminal.emulator.screen();
    let first_label = (0..80).find(|&x| screen.cell(1, x).unwrap().contents() == "0");
    // The mouse counts from 1.
    let corner = first_label.unwrap() + 1;
    terminal
        .send(&format!("\x1b[<2;{corner};3M"))
        .shows("Blocked")
        .send("w")
        .shows("playing");
    terminal
        .send("n")
        .shows("2 4 1 3")
        .quits_with("queens 4 --queen 0,1 --block 0,0 --step");
}

#[test]
fn gallery() {
    let mut terminal = queens("14 --mode gallery");
    terminal
        .shows("365,596 solutions")
        .send(END)
        .shows("Solution 365,596.")
        .send("\r")
        .shows("Solution 365,596:");
    terminal.quits_with("queens 14 --step");
}

#[test]
fn compare() {
    queens("")
        .send("5")
        .send(END)
        .shows("calls 2,057")
        .send("\t")
        .shows("24,648")
        .quits_with("--mode compare --versus prune");
}

#[test]
fn learn_from_a_file_with_a_clicker() {
    let folder = tempfile::tempdir().unwrap();
    let lesson = r#"format = 1
title = "Week \u001b]0;owned\u0007"
n = 4
[[stop]]
text = 'First.'
[[stop]]
text = 'Second.'
step = 12
question = 'Who?'
choices = ['solve(0)', 'solve(1)']
answer = 2"#;
    std::fs::write(folder.path().join("my $lecture.toml"), lesson).unwrap();
    let mut terminal = Terminal::run(
        "exec queens learn 'my $lecture.toml'",
        folder.path(),
        (80, 24),
    );
    terminal
        .shows("First.")
        .send(PAGE_DOWN)
        .shows("Who?")
        .send(PAGE_DOWN)
        .shows("Answer  solve(1)");
    terminal
        .send(PAGE_UP)
        .shows("Who?")
        .send(DOWN)
        .send("\r")
        .shows("Right");
    terminal.quits_with("queens learn 'my $lecture.toml' --stop 2");
    assert_eq!(terminal.count("\x1b]"), 0);
}

#[test]
fn progress_is_kept_between_runs_and_a_damaged_file_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let open = |options: &str| {
        let script = format!("HOME=$PWD exec queens {options}");
        Terminal::run(&script, folder.path(), (160, 24))
    };
    let mut lesson = open("learn dead-end --stop 3");
    let mut predict = open("1 --mode predict");
    lesson.shows("Question").send("1").shows("Right");
    predict.shows("Question").send("0").shows("Right");
    lesson
        .send("\r\r\r\r")
        .shows("✓ done")
        .quits_with("queens learn");
    predict.quits_with("--mode predict");
    let mut again = open("1 --mode predict");
    again.shows("Question").send("0\r \r \r").shows("2 of 2");
    again.send("6").shows("✓ done").quits_with("queens learn");

    let data = if cfg!(target_os = "macos") {
        "Library/Application Support"
    } else {
        ".local/share"
    };
    let file = folder.path().join(data).join("queens/progress.json");
    assert!(file.exists());
    std::fs::write(file, "{").unwrap();
    let mut damaged = open("learn");
    assert!(
        !damaged
            .shows("progress-damaged-1.json")
            .text()
            .contains("✓")
    );
}

#[test]
fn the_picture_key_never_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("queens-4-step-5.svg"), "precious").unwrap();
    Terminal::run("exec queens 4 --step 5", folder.path(), (160, 24))
        .shows("step 5")
        .send("e")
        .shows("queens-4-step-5-2.svg");
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(read("queens-4-step-5.svg"), "precious");
    assert!(read("queens-4-step-5-2.svg").ends_with("</svg>\n"));
}

#[test]
fn every_ending_hands_the_terminal_back() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
        let mut terminal = queens("16 --play --speed max");
        terminal.signal(signal).is_handed_back();
        let status = terminal.child.status();
        assert_eq!(status.exit_code(), 128 + signal.as_raw() as u32);
    }
    let mut terminal = queens("");
    terminal.send("?\x03").is_handed_back().shows("queens 8");
    assert!(terminal.child.status().success());
}

#[test]
fn a_closed_window_ends_the_program_even_without_a_signal() {
    // The shell leads the session, so the hang-up's signal goes to it alone.
    let mut terminal = script("trap '' HUP; queens --play --speed 30; exit $?");
    terminal.shows("Space pause");
    assert!([129, 2].contains(&terminal.close().status().exit_code()));
}

#[test]
fn half_an_escape_sequence_does_not_stop_the_animation() {
    queens("4 --speed 100")
        .send(" \x1b[")
        .shows("The search is over");
}

#[test]
fn a_burst_of_keys_is_taken_whole_and_not_drawn_one_by_one() {
    let mut terminal = queens("");
    terminal.send(&"l".repeat(3000)).shows("step 3,000 of");
    assert!(terminal.count(END_OF_FRAME) < 3000);
}

#[test]
fn keys_are_read_when_standard_input_is_a_pipe() {
    script("echo | queens")
        .shows("step 0")
        .send("l")
        .shows("step 1 of")
        .quits_with("--step 1");
}

#[test]
fn an_unchanged_screen_is_not_written_and_updates_are_synchronized() {
    let mut terminal = queens("");
    terminal.send("hhhjjj").send("l").shows("step 1 of");
    assert_eq!(terminal.count("\x1b[?2026h"), 2);
    assert_eq!(terminal.count(END_OF_FRAME), 2);
}

#[test]
fn any_size_will_do() {
    let mut terminal = queens("");
    terminal
        .send("?")
        .shows("Help")
        .resize(0, 0)
        .resize(1, 1)
        .resize(7, 3)
        .send("?l")
        .resize(120, 36)
        .shows("Call stack");
    terminal.shows("step 1 of").quits_with("--step 1");
}

#[test]
fn ascii_and_no_mouse_are_obeyed() {
    let mut terminal = queens("--ascii --no-mouse --step 43");
    assert_eq!(
        terminal.emulator.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::None
    );
    terminal.quits_with("--step 43 --ascii --no-mouse");
    assert!(terminal.written.is_ascii());
}

#[test]
fn long_work_shows_progress_and_stops_when_told() {
    queens("22")
        .send(END)
        .shows("left. Esc cancels")
        .send("\x1b")
        .shows("Cancelled")
        .shows("step 0 of")
        .quits_with("queens 22");

    let mut count = script("exec queens count 21");
    count.shows("Counting").send("\x03");
    assert!(!count.child.status().success());

    let folder = tempfile::tempdir().unwrap();
    let mut export = Terminal::run(
        "exec queens export 8 --size 1600 -o a.gif",
        folder.path(),
        (80, 24),
    );
    export.shows("Drawing").send("\x03");
    assert!(!export.child.status().success());
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn the_printed_command_keeps_the_look() {
    queens("4 --step 12 --theme light")
        .send("Lq")
        .shows("queens 4 --step 12 --theme light --lang zh");
}
