//! A learner's file in a folder of its own, and what `queens debug` says about it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::binary::{BINARY, Outcome, ROOT};
use crate::tools::can_run;

/// A right program for the tests to spoil. It places 152 queens and finds 4 solutions.
pub const PLAIN: &str = "\
n = 6
queens = []

def is_safe(row, col):
    for r in range(row):
        if queens[r] == col or abs(queens[r] - col) == row - r:
            return False
    return True

def solve(row):
    if row == n:
        print(queens)
        return
    for col in range(n):
        if is_safe(row, col):
            queens.append(col)
            solve(row + 1)
            queens.pop()

solve(0)
";

/// The text of one of the programs that `debug` was tuned on.
pub fn program(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/tests/cases/programs/tuning/{name}")).unwrap()
}

#[track_caller]
pub fn edited(text: &str, old: &str, new: &str) -> String {
    assert_eq!(text.matches(old).count(), 1, "{old:?} in\n{text}");
    text.replace(old, new)
}

pub struct Learner {
    pub name: String,
    pub folder: TempDir,
    /// What `queens` is given as the system's temporary folder.
    pub scratch: TempDir,
}

impl Learner {
    /// Nothing, if the file's language is not installed.
    pub fn with(name: &str, bytes: impl AsRef<[u8]>) -> Option<Self> {
        let learner = Self {
            name: name.to_owned(),
            folder: tempfile::tempdir().unwrap(),
            scratch: tempfile::tempdir().unwrap(),
        };
        learner.save(bytes);
        can_run(name).then_some(learner)
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join(&self.name)
    }

    pub fn save(&self, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path().parent().unwrap()).unwrap();
        fs::write(self.path(), bytes).unwrap();
    }

    pub fn command(&self, options: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .current_dir(&self.folder)
            .env("LANGUAGE", "en")
            .envs(["TMPDIR", "TMP"].map(|name| (name, self.scratch.path())))
            .args(["debug", &self.name])
            .args(shlex::split(options).unwrap());
        // So that a slow machine changes no verdict.
        if !options.contains("--timeout") {
            command.args(["--timeout", "600"]);
        }
        command
    }

    /// Every run must leave the file as it was, and nothing else behind.
    #[track_caller]
    pub fn debug(&self, options: &str) -> Outcome {
        let before = (fs::read(self.path()).unwrap(), names_in(self.folder.path()));
        let outcome = Outcome::of(self.command(options).output().unwrap());
        let after = (fs::read(self.path()).unwrap(), names_in(self.folder.path()));
        assert_eq!(before, after);
        self.has_nothing_left();
        outcome
    }

    /// The report in JSON, with an exit status that must agree.
    #[track_caller]
    pub fn report(&self, options: &str) -> Value {
        let outcome = self.debug(&format!("--report --format json {options}"));
        let verdicts = ["right", "wrong", "none", "unsure"];
        let report: Value = serde_json::from_str(&outcome.out).expect(&outcome.error);
        assert_eq!(report["verdict"], verdicts[outcome.status as usize]);
        report
    }

    #[track_caller]
    pub fn has_nothing_left(&self) {
        assert_eq!(names_in(self.scratch.path()), Vec::<PathBuf>::new());
    }
}

fn names_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    names.sort();
    names
}

/// Asserts the verdict of a report, and a part of its message.
#[track_caller]
pub fn assert_says(report: &Value, verdict: &str, words: &str) {
    let message = report["message"].as_str().unwrap();
    assert!(
        report["verdict"] == verdict && message.contains(words),
        "not {verdict} with {words:?}: {report}"
    );
}
