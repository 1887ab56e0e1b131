//! Finding the interpreter or the compiler that the learner has.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::process::{self, Cancel, Exit, Limits, OUTPUT};
use crate::debug::Dialect;
use crate::text::{Message, msg};

const PROBING: Limits = Limits {
    time: Duration::from_secs(20),
    memory: None,
};
const PYTHONS: [&str; 3] = ["python3", "python", "py"];
const CPP_COMPILERS: [&str; 3] = ["g++", "clang++", "c++"];
/// It fails in Python 2, and names the real program behind a launcher, which starts sooner.
const NAME_YOURSELF: &str = "import sys; assert sys.version_info >= (3, 8); \
                             sys.stdout.buffer.write(sys.executable.encode())";

/// Windows and macOS have stand-ins that only offer to install a tool, so each is tried.
pub fn find(dialect: Dialect, folder: &Path, cancel: &Cancel) -> Result<PathBuf, Message> {
    let works = |path: &PathBuf, arguments: &[&str]| {
        let mut command = Command::new(path);
        command.args(arguments);
        let exit = process::run(command, folder, "", PROBING, cancel);
        matches!(exit, Ok(Exit::Ended(status)) if status.success())
    };
    let (names, arguments, missing): (&[&str], &[&str], Message) = match dialect {
        Dialect::Python => (&PYTHONS, &["-c", NAME_YOURSELF], msg!(unrun.no_python)),
        Dialect::C => (&["gcc", "clang", "cc"], &["--version"], msg!(unrun.no_c)),
        Dialect::Cpp => (&CPP_COMPILERS, &["--version"], msg!(unrun.no_cpp)),
        Dialect::Java => (&["javac"], &["-version"], msg!(unrun.no_java)),
    };
    let mut paths: Vec<PathBuf> = names.iter().map(PathBuf::from).collect();
    if let (Dialect::Java, Some(home)) = (dialect, std::env::var_os("JAVA_HOME")) {
        paths.push(Path::new(&home).join("bin/javac"));
    }
    let found = paths.into_iter().find(|path| works(path, arguments));
    let found = found.ok_or(missing)?;
    match fs::read_to_string(folder.join(OUTPUT)).map(PathBuf::from) {
        Ok(real) if dialect == Dialect::Python && real.is_file() => Ok(real),
        _ => Ok(found),
    }
}
