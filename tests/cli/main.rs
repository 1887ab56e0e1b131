//! The real binary, as users and their scripts run it.

mod check;
mod commands;
mod export;
mod manual;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod terminal;

use std::path::Path;

use assert_cmd::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_queens");
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

struct Outcome {
    status: i32,
    out: String,
    error: String,
}

fn run_in(folder: &Path, words: &str, input: impl Into<Vec<u8>>) -> Outcome {
    let mut command = Command::new(BINARY);
    command
        .current_dir(folder)
        .env("LANGUAGE", "en")
        .args(shlex::split(words).unwrap())
        .write_stdin(input);
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        error: text(output.stderr),
    }
}

fn run(words: &str, input: impl Into<Vec<u8>>) -> Outcome {
    run_in(Path::new(ROOT), words, input)
}

#[track_caller]
fn output(words: &str) -> String {
    let outcome = run(words, "");
    assert_eq!((outcome.status, outcome.error.as_str()), (0, ""), "{words}");
    outcome.out
}

impl Outcome {
    #[track_caller]
    fn is_refused_with(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.error);
        assert!(self.error.contains(cause), "no {cause:?} in {}", self.error);
    }
}

/// The rows of a folder's `expected.tsv`.
fn expected(folder: &str) -> Vec<Vec<String>> {
    let table =
        std::fs::read_to_string(format!("{ROOT}/tests/cases/{folder}/expected.tsv")).unwrap();
    table
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(str::to_owned).collect())
        .collect()
}
