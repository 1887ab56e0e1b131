//! The programs that some tests need besides Rust.

use std::io::Write;
use std::process::Command;

/// If it is not, this says that a test is skipped. With `CI` set, none may be.
pub fn is_installed(tool: &str) -> bool {
    let is_found = Command::new(tool).arg("--version").output().is_ok();
    if !is_found {
        assert!(std::env::var_os("CI").is_none(), "{tool} is missing");
        // Past the test harness, which would swallow it.
        _ = writeln!(std::io::stderr(), "skipped a test: {tool} is not installed");
    }
    is_found
}

/// Whether the language of a file with this name is installed.
pub fn can_run(name: &str) -> bool {
    is_installed(match name.rsplit('.').next() {
        Some("c") => "gcc",
        Some("cpp" | "cc") => "g++",
        Some("java") => "javac",
        _ => "python3",
    })
}
