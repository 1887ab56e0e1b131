//! What we print and document, in wine's cmd and in PowerShell 7 for Linux.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::platform::Platform::Windows;
use crate::platform::{ROOT, outcome, staged, wine};

const NAMES: &[&str] = &[
    "my program.py",
    "it's (1) & a;b,c.py",
    "$HOME `n.py",
    "%PATH% 100%^.py",
    "@a{b}.py",
    "1kb.py",
];
const SOLVER: &str = "tests/cases/programs/tuning/append_then_check.py";

/// Its legacy mode builds a program's arguments as PowerShell 5.1 does.
fn in_powershell(script: &str, folder: &Path) -> String {
    let file = folder.join("pasted.ps1");
    let setting = "$PSNativeCommandArgumentPassing = 'Legacy'";
    fs::write(&file, format!("{setting}\n{script}")).unwrap();
    let mut command = Command::new(staged("powershell/bin/pwsh"));
    command.args(["-NoProfile", "-File"]).arg(file);
    let path = format!("{}:/usr/bin:/bin", staged("linux").display());
    command.env("PATH", path).env("LANGUAGE", "en");
    outcome(command, folder, "").out
}

fn in_cmd(line: &str, folder: &Path) -> String {
    let mut command = wine();
    command.arg("cmd");
    outcome(command, folder, &format!("{line}\r\nexit\r\n")).out
}

/// The command with which a report ends. Cmd is known by its variable `PROMPT`.
fn printed(name: &str, folder: &Path, is_cmd: bool) -> String {
    fs::copy(Path::new(ROOT).join(SOLVER), folder.join(name)).unwrap();
    let mut command = Windows.queens();
    command.args(["debug", name, "--input", "6 7\n"]);
    command.envs(is_cmd.then_some(("PROMPT", "$P$G")));
    let report = outcome(command, folder, "").out;
    report.lines().last().unwrap().trim().to_owned()
}

#[test]
fn a_printed_command_names_the_same_file_in_either_shell() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for name in NAMES {
        let verdict = format!("{name}: right");
        let line = printed(name, folder, true);
        let report = in_cmd(&line, folder);
        assert!(report.contains(&verdict), "{line}\n{report}");
        let line = printed(name, folder, false);
        let report = in_powershell(&line, folder);
        assert!(report.contains(&verdict), "{line}\n{report}");
    }
}

/// The lines of the manual's examples and of the help that start with `queens`, up to any pipe,
/// redirection or comment.
fn documented_commands() -> Vec<String> {
    let root = Path::new(ROOT);
    let pages = fs::read_dir(root.join("docs")).unwrap().flatten();
    let mut text = String::new();
    for page in pages.map(|it| it.path()).chain([root.join("README.md")]) {
        let page = fs::read_to_string(page).unwrap();
        let is_example = |block: &&str| block.starts_with("sh\n") || block.starts_with("console");
        text.extend(page.split("```").filter(is_example));
    }
    for command in "learn debug trace solve count compare check puzzle export".split(' ') {
        let help = Windows.run(&format!("{command} --help"), root).out;
        text += help.split_once("Examples:").unwrap().1;
    }
    let lines = text.lines().map(|it| it.trim_start_matches(['$', ' ']));
    // The marking loop is given for each shell.
    let commands = lines.filter(|line| line.starts_with("queens ") && !line.contains("$file"));
    let bare = commands.filter_map(|line| line.split(['|', '>', '#']).next());
    bare.map(str::to_owned).collect()
}

#[test]
fn documented_commands_have_the_same_words_in_every_shell() {
    let commands = documented_commands();
    assert!(commands.len() > 80);
    let (mut script, mut expected) = (String::new(), String::new());
    for command in commands {
        // Cmd knows no single quotes, and acts on the rest.
        let is_special_in_cmd = |c: char| "'%&^<".contains(c);
        assert!(!command.contains(is_special_in_cmd), "{command}");
        script += &format!("/usr/bin/printf '%s\\n' {command}\n");
        expected += &(shlex::split(&command).unwrap().join("\n") + "\n");
    }
    let folder = tempfile::tempdir().unwrap();
    let words = in_powershell(&script, folder.path());
    for pair in words.lines().zip(expected.lines()) {
        assert_eq!(pair.0, pair.1);
    }
    assert_eq!(words, expected);
}
