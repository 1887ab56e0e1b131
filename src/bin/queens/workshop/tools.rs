//! Finding the interpreter or the compiler that the learner has.

use std::ffi::OsString;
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
/// It fails in Python 2, and names the real program behind a launcher, which starts sooner.
const NAME_YOURSELF: &str = "import sys; assert sys.version_info >= (3, 8); \
                             sys.stdout.buffer.write(sys.executable.encode())";

/// Windows and macOS have stand-ins that only offer to install a tool, so each is tried.
pub fn find(dialect: Dialect, folder: &Path, cancel: &Cancel) -> Result<PathBuf, Message> {
    let works = |name: &OsString, arguments: &[&str]| {
        let mut command = Command::new(name);
        command.args(arguments);
        let exit = process::run(command, folder, "", PROBING, cancel);
        matches!(exit, Ok(Exit::Ended(status)) if status.success())
    };
    let first = |names: &[&str], arguments: &[&str]| {
        let mut names = names.iter().map(OsString::from);
        names.find(|name| works(name, arguments)).map(PathBuf::from)
    };
    match dialect {
        Dialect::Python => {
            let found = first(&["python3", "python", "py"], &["-c", NAME_YOURSELF]);
            let real = fs::read_to_string(folder.join(OUTPUT)).map(PathBuf::from);
            let found = found.ok_or_else(|| msg!(unrun.no_python))?;
            Ok(real.ok().filter(|path| path.is_file()).unwrap_or(found))
        }
        Dialect::C => {
            first(&["gcc", "clang", "cc"], &["--version"]).ok_or_else(|| msg!(unrun.no_c))
        }
        Dialect::Cpp => {
            first(&["g++", "clang++", "c++"], &["--version"]).ok_or_else(|| msg!(unrun.no_cpp))
        }
        Dialect::Java => {
            let at_home =
                std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin/javac"));
            let mut names = [PathBuf::from("javac")].into_iter().chain(at_home);
            names
                .find(|name| works(&name.into(), &["-version"]))
                .ok_or_else(|| msg!(unrun.no_java))
        }
    }
}
