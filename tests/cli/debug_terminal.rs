//! `queens debug` in a real terminal.

use std::fs;

use rustix::process::{Pid, Signal};

use crate::learner::{Learner, PLAIN, edited, program};
use crate::pty::{Terminal, eventually};

const CTRL_C: &str = "\x03";

fn start(learner: &Learner, options: &str) -> Terminal {
    let scratch = learner.scratch.path().display();
    // The tools are wherever the tests themselves have found them.
    let tools = std::env::var("PATH").unwrap();
    let script = format!(
        "export TMPDIR='{scratch}' PATH=\"$PATH\":'{tools}'
         exec queens debug {} --timeout 600 {options}",
        learner.name
    );
    Terminal::run(&script, learner.folder.path(), (160, 40))
}

/// What the screen shows at each hint.
struct Hints<'a> {
    step: &'a str,
    line: usize,
    kind: &'a str,
    edit: &'a str,
}

fn follow(name: &str, options: &str, hints: &Hints<'_>) {
    let Some(learner) = Learner::with(name, program(name)) else {
        return;
    };
    let mut terminal = start(&learner, options);
    terminal.shows("✗ Wrong").shows(hints.step);
    for untold in ["Look at line", hints.kind] {
        assert!(!terminal.text().contains(untold), "{}", terminal.text());
    }
    let line = format!("Look at line {}: one edit there", hints.line);
    terminal.send("\r").shows(&line);
    terminal.send("\r").shows(hints.kind);
    terminal.send("\r").shows("That was the last hint.");
    terminal.shows("a rerun was right").shows(hints.edit);
    terminal.quits_with(&format!("queens debug {name}"));
    learner.has_nothing_left();
}

#[test]
fn python_leads_from_the_fault_to_the_edit() {
    let hints = Hints {
        step: "is free, but line 8 refused it",
        line: 20,
        kind: "Something is not undone.",
        edit: "board[r][c] = '.'",
    };
    follow("char_board.py", "", &hints);
}

#[test]
fn c_leads_from_the_fault_to_the_edit() {
    let hints = Hints {
        step: "a deeper call has changed this loop's",
        line: 17,
        kind: "All calls share one loop variable.",
        edit: "for (int j = 1; j <= n; j++)",
    };
    follow("huanghou.c", "--input 6", &hints);
}

#[test]
fn cpp_leads_from_the_fault_to_the_edit() {
    let hints = Hints {
        step: "although the queen on",
        line: 13,
        kind: "only one of the two diagonals",
        edit: "abs(q.first - r) == abs(q.second - c)",
    };
    follow("pair_list.cpp", "", &hints);
}

#[test]
fn java_leads_from_the_fault_to_the_edit() {
    let hints = Hints {
        step: "has only 6 cells",
        line: 12,
        kind: "An index is out of range",
        edit: "new boolean[2 * n]",
    };
    follow("FlagSolver.java", "", &hints);
}

#[test]
fn saving_the_file_is_noticed_and_one_key_reruns_it() {
    let spoiled = edited(PLAIN, "            queens.pop()\n", "");
    let Some(learner) = Learner::with("mine.py", spoiled) else {
        return;
    };
    let mut terminal = start(&learner, "");
    terminal.shows("✗ Wrong");
    learner.save(PLAIN);
    terminal.shows("The file has changed");
    terminal.send("r").shows("✓ Right");
    terminal.quits_with("queens debug mine.py");
}

#[test]
fn the_program_has_no_terminal_and_its_output_stays_text() {
    let prying = "\
import os
print('\\x1b[2J\\x1b]0;taken\\x07', [os.isatty(stream) for stream in range(3)])
try:
    open('/dev/tty')
except OSError:
    print('no', 'terminal')
";
    let Some(learner) = Learner::with("mine.py", prying) else {
        return;
    };
    let mut terminal = start(&learner, "--step last");
    terminal.shows("[False, False, False]").shows("no terminal");
    assert!(!String::from_utf8_lossy(&terminal.written).contains("\x1b]0;taken"));
}

/// Starts a second process, tells both numbers to the file `started`, and waits.
fn lingering(learner: &Learner) -> String {
    let folder = learner.folder.path().display();
    format!(
        "\
import os, subprocess
child = subprocess.Popen(['sleep', '3600'])
with open('{folder}/starting', 'w') as file:
    print(os.getpid(), child.pid, file=file)
os.rename('{folder}/starting', '{folder}/started')
child.wait()
"
    )
}

fn started_processes(learner: &Learner) -> Vec<Pid> {
    let started = learner.folder.path().join("started");
    let numbers = eventually(|| fs::read_to_string(&started).ok());
    let process = |number: &str| Pid::from_raw(number.parse().unwrap()).unwrap();
    numbers.split_whitespace().map(process).collect()
}

/// One that is dead but not yet reaped has ended too.
fn has_ended(process: &Pid) -> bool {
    let state = fs::read_to_string(format!("/proc/{}/stat", process.as_raw_nonzero()));
    rustix::process::test_kill_process(*process).is_err()
        || state.is_ok_and(|it| it.contains(") Z"))
}

fn assert_nothing_is_left(terminal: &mut Terminal, learner: &Learner, processes: &[Pid]) {
    terminal.child.status();
    eventually(|| processes.iter().all(has_ended).then_some(()));
    learner.has_nothing_left();
}

#[test]
fn nothing_is_left_when_the_first_run_is_interrupted() {
    for signal in [None, Some(Signal::TERM), Some(Signal::HUP)] {
        let Some(learner) = Learner::with("mine.py", "") else {
            return;
        };
        learner.save(lingering(&learner));
        let mut terminal = start(&learner, "");
        let processes = started_processes(&learner);
        match signal {
            Some(signal) => terminal.signal(signal),
            None => terminal.send(CTRL_C),
        };
        assert_nothing_is_left(&mut terminal, &learner, &processes);
    }
}

#[test]
fn nothing_is_left_when_a_rerun_is_interrupted() {
    for key in [CTRL_C, "q"] {
        let Some(learner) = Learner::with("mine.py", PLAIN) else {
            return;
        };
        let mut terminal = start(&learner, "");
        terminal.shows("✓ Right");
        learner.save(lingering(&learner));
        terminal.send("r").shows("Running mine.py");
        let processes = started_processes(&learner);
        terminal.send(key).is_handed_back();
        assert_nothing_is_left(&mut terminal, &learner, &processes);
    }
}
