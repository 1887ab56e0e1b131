//! Runs the binary with pipes for its input and output.

use std::path::Path;
use std::process::Output;

use assert_cmd::Command;

pub const BINARY: &str = env!("CARGO_BIN_EXE_queens");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Outcome {
    pub status: i32,
    pub out: String,
    pub error: String,
}

pub fn run_in(folder: &Path, words: &str, input: impl Into<Vec<u8>>) -> Outcome {
    let mut command = Command::new(BINARY);
    command
        .current_dir(folder)
        .env("LANGUAGE", "en")
        .args(shlex::split(words).unwrap())
        .write_stdin(input);
    Outcome::of(command.output().unwrap())
}

pub fn run(words: &str, input: impl Into<Vec<u8>>) -> Outcome {
    run_in(Path::new(ROOT), words, input)
}

#[track_caller]
pub fn output(words: &str) -> String {
    let outcome = run(words, "");
    assert_eq!((outcome.status, outcome.error.as_str()), (0, ""), "{words}");
    outcome.out
}

impl Outcome {
    pub fn of(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            error: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn is_refused_with(&self, cause: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.error);
        assert!(self.error.contains(cause), "no {cause:?} in {}", self.error);
    }
}

/// The rows of a folder's `expected.tsv`.
pub fn expected(folder: &str) -> Vec<Vec<String>> {
    let path = format!("{ROOT}/tests/cases/{folder}/expected.tsv");
    let table = std::fs::read_to_string(path).unwrap();
    let cells = |row: &str| row.split('\t').map(str::to_owned).collect();
    table.lines().skip(1).map(cells).collect()
}
