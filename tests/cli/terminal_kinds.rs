//! Terminals differ in what they send, draw and can do.

use std::time::Instant;

use rustix::process::{Pid, Signal, WaitOptions, waitpid};

use crate::learner::PLAIN;
use crate::pty::{END_OF_FRAME, Terminal};
use crate::terminal::{queens, script};
use crate::tools::is_installed;

fn pasted(text: &str) -> String {
    format!("\x1b[200~{text}\x1b[201~")
}

#[test]
fn pasted_text_is_no_keys_but_a_number_fills_a_prompt() {
    let mut terminal = queens("");
    assert!(terminal.emulator.screen().bracketed_paste());
    terminal.send(&pasted("lll queens 4\n")).shows("Pasted");
    terminal.send("g").send(&pasted("step 43 of 112"));
    terminal.send(&pasted(" 1,201\n")).shows("▸ 1,201");
    terminal.send("\r").quits_with("queens 8 --step 1201");
}

#[test]
fn other_codes_for_backspace_enter_and_the_angle_brackets() {
    let mut terminal = queens("4");
    terminal.send("g439\x08\n").shows("step 43 of");
    // A second Enter would open the menu, which would take the arrow.
    terminal.send("g20\r\n\x1b[C").shows("step 21 of");
    let mut plain = queens("4 --step 21");
    plain.send(">><q").is_handed_back().shows("--step");
    let command = plain.text().lines().last().unwrap().to_owned();
    assert_ne!(command, "queens 4 --step 21");
    terminal.send("》》《").quits_with(&command);
}

#[test]
fn a_dumb_terminal_gets_text_and_no_escape_code() {
    let mut terminal = script("TERM=dumb exec queens");
    terminal.shows("queens trace");
    assert_eq!(terminal.child.status().exit_code(), 2);
    assert_eq!(terminal.count("\x1b"), 0);
    if is_installed("python3") {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("mine.py"), PLAIN).unwrap();
        let command = "TERM=dumb exec queens debug mine.py";
        let mut terminal = Terminal::run(command, folder.path(), (80, 50));
        assert_eq!(terminal.shows("mine.py: right").count("\x1b"), 0);
    }
}

/// The kinds of colour that a screen was drawn with.
#[derive(Debug, PartialEq)]
enum Colours {
    None,
    Sixteen,
    Indexed,
    True,
}

fn colours(environment: &str) -> Colours {
    let mut terminal = script(&format!("{environment} exec queens --step 43"));
    terminal.shows("step 43");
    let wrote = |bytes: &str| terminal.count(bytes) > 0;
    assert!(wrote("\x1b[1m") && !wrote("\x1b[;m") && !wrote("\x1b[59m"));
    let corner = terminal.emulator.screen().cell(0, 0).unwrap().bgcolor();
    match (wrote("8;2;"), wrote("8;5;"), corner) {
        (true, false, vt100::Color::Rgb(..)) => Colours::True,
        (false, true, vt100::Color::Idx(16..)) => Colours::Indexed,
        (_, _, vt100::Color::Idx(..16)) if !wrote("[38;5;") && !wrote("48;5;") => Colours::Sixteen,
        (_, _, vt100::Color::Default) => Colours::None,
        mixed => panic!("{environment}: {mixed:?}"),
    }
}

#[test]
fn colours_follow_the_terminal() {
    assert_eq!(colours("COLORTERM=truecolor"), Colours::True);
    assert_eq!(colours(""), Colours::Indexed);
    assert_eq!(colours("TERM=xterm"), Colours::Sixteen);
    assert_eq!(colours("TERM=linux"), Colours::Sixteen);
    assert_eq!(colours("NO_COLOR=1 COLORTERM=truecolor"), Colours::None);
}

#[test]
fn the_language_is_chosen_as_gettext_does() {
    let cases = [
        ("LANGUAGE= LANG=zh_CN.UTF-8", "调用栈"),
        ("LANGUAGE=zh_CN:en LANG=en_US.UTF-8", "调用栈"),
        ("LANGUAGE= LC_MESSAGES=en_GB LANG=zh_CN", "Stack"),
        ("LANGUAGE=zh_CN LANG=zh_CN.UTF-8 LC_ALL=C", "Stack"),
        ("LANGUAGE=zh_CN LANG=POSIX", "Stack"),
    ];
    for (environment, shown) in cases {
        script(&format!("{environment} exec queens")).shows(shown);
    }
}

#[test]
fn ctrl_z_hands_the_terminal_to_a_shell_with_job_control_and_keeps_the_help_open() {
    let mut terminal = script("set -m; queens --step 43; echo Stopped.; read line; fg");
    terminal.shows("step 43 of").send("?").shows("Help");
    terminal.send("\x1b[F").shows("Ctrl-Z");
    terminal.send("\x1a").is_handed_back().shows("Stopped.");
    assert!(terminal.send("\r").shows("Ctrl-Z").is_raw());
    terminal.send("l").quits_with("--step 44");
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_would_resume() {
    let mut terminal = queens("--step 43");
    terminal.send("?").shows("Help");
    terminal.send("\x1a\x1b[F").shows("Ctrl-C");
    assert!(!terminal.text().contains("Ctrl-Z"));
    terminal.send("l").quits_with("--step 44");
}

#[test]
fn a_signal_to_stop_hands_the_terminal_back_and_continuing_redraws() {
    let mut terminal = queens("--step 43");
    terminal.signal(Signal::TSTP).is_handed_back();
    let pid = Pid::from_raw(terminal.child.id() as i32);
    let (_, status) = waitpid(pid, WaitOptions::UNTRACED).unwrap().unwrap();
    assert!(status.stopped());
    assert!(terminal.signal(Signal::CONT).shows("step 43 of").is_raw());
}

/// A key is typed ahead, and must not get lost in the measuring.
fn screen_with_wide(signs: &'static str, options: &str) -> String {
    let mut terminal = script(&format!("exec queens --step 42 {options}"));
    terminal.wide_signs = signs;
    let screen = terminal.send("l").shows("step 43 of").text();
    terminal.quits_with("--step 43");
    assert_eq!(terminal.text().contains("--ascii"), !options.is_empty());
    screen
}

#[test]
fn the_signs_suit_the_width_that_the_terminal_gives_them() {
    let (usual, ascii) = (screen_with_wide("", ""), screen_with_wide("", "--ascii"));
    assert!(usual.contains('▶') && usual.contains('↩') && ascii.is_ascii());
    assert_eq!(screen_with_wide("─█●→·…▶", ""), ascii);
    assert_eq!(screen_with_wide("●", ""), ascii);
    let without_emoji = usual.replace('▶', ">").replace('↩', "<");
    let without_emoji = without_emoji.replace(['↘', '↖'], "\\");
    let without_emoji = without_emoji.replace(['↙', '↗'], "/");
    assert_eq!(screen_with_wide("▶↩", ""), without_emoji);
}

#[test]
fn a_terminal_that_answers_nothing_gets_the_usual_signs() {
    let mut terminal = script("exec queens --step 43");
    terminal.tells_cursor_position = false;
    terminal.shows("▶").send("l").quits_with("--step 44");
}

/// A slow machine only makes for fewer frames.
#[test]
fn fast_play_draws_at_most_sixty_frames_a_second() {
    let started = Instant::now();
    let mut terminal = queens("20 --play --speed max");
    terminal.until("frames", |it| it.count(END_OF_FRAME) >= 60);
    let allowed = 1.0 + 60.0 * started.elapsed().as_secs_f64();
    assert!(terminal.count(END_OF_FRAME) as f64 <= allowed);
}
