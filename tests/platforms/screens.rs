//! The visualizer on Windows and Arm, driven by keys.

use std::path::Path;
use std::process::Command;

use crate::platform::Platform::{self, Arm, Linux, Windows};
use crate::platform::{ROOT, wine};
use crate::pty::{Terminal, eventually};

/// Options, and then keys with what each must bring on screen.
type Tour = (&'static str, &'static [(&'static str, &'static str)]);

const TOURS: &[Tour] = &[
    ("4", &[("\x1b[C", "step 1 of"), ("n", "Solution 1:")]),
    ("8", &[("g439\x7f\r", "step 43 of"), ("\x1b[D", "step 42")]),
    ("6 --step last", &[("\t", "Search tree"), ("z", "walk")]),
    ("4 --speed 100", &[(" ", "The search is over")]),
    ("4", &[("]", "5×5"), ("L", "调用栈")]),
    ("4", &[("2\r", "Right")]),
    ("4 --mode try", &[("\x1b[C s", "1 solution is still")]),
    ("9 --mode gallery", &[("\x1b[F", "Solution 352.")]),
    ("6 --mode compare", &[("\t", "permute  ")]),
    ("8 -a arc --mrv", &[("g13\r", "step 13 of")]),
    ("learn dead-end", &[("\r", "2 / 6")]),
    (
        "debug tests/cases/programs/tuning/used_sets.py",
        &[("\x1b[H", "step 0 of"), ("l", "step 1 of")],
    ),
];

/// The command in a pty, whose own environment is nearly empty.
fn start(command: &Command) -> Terminal {
    let mut words = vec!["exec".to_owned(), "env".to_owned()];
    for (name, value) in std::env::vars() {
        if name.starts_with("WINE") || name.starts_with("QEMU") {
            words.push(format!("{name}={value}"));
        }
    }
    for (name, value) in command.get_envs() {
        words.push(format!("{}={}", name.display(), value.unwrap().display()));
    }
    words.push(command.get_program().display().to_string());
    words.extend(command.get_args().map(|word| word.display().to_string()));
    let script = shlex::try_join(words.iter().map(String::as_str)).unwrap();
    let script = format!("RELAY_TERMINAL=Z:$(tty) {script}");
    Terminal::run(&script, Path::new(ROOT), (100, 30))
}

fn relayed(options: &str) -> Command {
    let mut command = wine();
    command.arg("relay.exe");
    command.env("RELAYED", format!("queens {options}"));
    command
}

fn open(platform: Platform, options: &str) -> Terminal {
    let mut terminal = match platform {
        Windows => start(&relayed(options)),
        _ => start(platform.queens().args(options.split(' '))),
    };
    terminal.shows(" q ");
    wait_for_reader(&terminal);
    terminal
}

/// Wine's console leaves keys to be echoed until a program reads them.
fn wait_for_reader(terminal: &Terminal) {
    eventually(|| terminal.is_raw().then_some(()));
}

fn lines(terminal: &Terminal) -> Vec<String> {
    let text = terminal.text();
    text.lines().map(|it| it.trim_end().to_owned()).collect()
}

fn shows_what_linux_does(platform: Platform) {
    for (options, keys) in TOURS {
        let [mut linux, mut other] = [Linux, platform].map(|it| open(it, options));
        for (key, shown) in *keys {
            linux.send(key).shows(shown);
            other.send(key).shows(shown);
        }
        let expected = lines(&linux);
        other.until(&expected.join("\n"), |it| lines(it) == expected);
        linux.send("q").is_handed_back().shows("queens ");
        other.send("q").shows(lines(&linux).last().unwrap());
    }
}

#[test]
fn windows() {
    shows_what_linux_does(Windows);
}

#[test]
fn arm() {
    shows_what_linux_does(Arm);
}

#[test]
fn ctrl_break_and_closing_the_window_restore_the_console() {
    for (event, status) in [("1", 149), ("2", 129)] {
        let mut terminal = start(relayed("8").env("RELAY_EVENT", event));
        terminal.shows(&format!("status {status}, console as before."));
        assert!(!terminal.emulator.screen().alternate_screen());
    }
}

#[test]
fn the_help_offers_no_suspending_on_windows() {
    let mut terminal = open(Windows, "8");
    terminal.send("?").shows("Help");
    let help = terminal.send("\x1b[F").shows("Ctrl-C").text();
    assert!(!help.contains("Ctrl-Z"));
    terminal.send("qq").shows("status 0, console as before.");
}

#[test]
fn an_error_waits_only_in_a_window_of_its_own() {
    let mut alone = start(Windows.queens().arg("mine.py"));
    alone.shows("queens debug mine.py").shows("Press Enter");
    wait_for_reader(&alone);
    assert_eq!(alone.send("\r").child.status().exit_code(), 2);

    let mut in_shell = start(wine().args(["cmd", "/c", "queens mine.py & echo Ended."]));
    assert!(!in_shell.shows("Ended.").text().contains("Press Enter"));
}
