//! Starting each download's program.

use std::path::{Path, PathBuf};
use std::process::Command;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Platform {
    Linux,
    Arm,
    Windows,
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub out: String,
    pub error: String,
}

pub fn staged(name: &str) -> PathBuf {
    let path = Path::new(ROOT).join("target/verify").join(name);
    assert!(path.exists(), "no {path:?}: run .ci/dist verify");
    path
}

/// With `queens` and `python` on its path.
pub fn wine() -> Command {
    let folders = ["windows", "python"].map(|name| format!("Z:{}", staged(name).display()));
    let mut command = Command::new("wine");
    command.env("WINEPATH", folders.join(";").replace('/', "\\"));
    command.env("LC_ALL", "C.UTF-8");
    command
}

impl Platform {
    pub fn queens(self) -> Command {
        let mut command = match self {
            Platform::Linux => Command::new(staged("linux/queens")),
            Platform::Arm => Command::new("qemu-aarch64"),
            Platform::Windows => wine(),
        };
        match self {
            Platform::Linux => &mut command,
            Platform::Arm => command.arg(staged("arm/queens")),
            Platform::Windows => command.arg(staged("windows/queens.exe")),
        };
        command.env("LANGUAGE", "en");
        command
    }

    pub fn run(self, words: &str, folder: &Path) -> Outcome {
        let mut command = self.queens();
        command.args(shlex::split(words).unwrap());
        outcome(command, folder, "")
    }
}

pub fn outcome(mut command: Command, folder: &Path, input: &str) -> Outcome {
    command.current_dir(folder);
    let mut command = assert_cmd::Command::from_std(command);
    let output = command.write_stdin(input).output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let error = text(&output.stderr);
    // Wine sometimes complains of a thread that the exit has cut short.
    let own_error = error.split("wine client error").next().unwrap();
    Outcome {
        status: output.status.code(),
        out: text(&output.stdout),
        error: own_error.to_owned(),
    }
}
