//! The manual's examples, run as they are printed.
//!
//! A `console` block is a session: each `$` line must print the lines under it, where `...` stands for any lines.
//! A line of an `sh` block that starts with `queens` must open the visualizer, or succeed. A block whose first line is
//! a comment with a file's name is saved as that file, and the others find it there.

#![cfg(unix)]

use std::path::{Path, PathBuf};

use crate::ROOT;
use crate::pty::Terminal;

fn pages() -> Vec<PathBuf> {
    let docs = std::fs::read_dir(Path::new(ROOT).join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.chain([Path::new(ROOT).join("README.md")]).collect()
}

fn start(command: &str, folder: &Path) -> Terminal {
    Terminal::run(&format!("{command}\necho status=$?."), folder, (200, 200))
}

fn run_session(session: &str, folder: &Path) {
    for example in format!("\n{session}").split("\n$ ").skip(1) {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let printed = start(command, folder)
            .until(command, |terminal| terminal.text().contains("status="))
            .text();
        let printed = printed.split("status=").next().unwrap().trim_end();
        let fits = match expected.trim_end().split_once("...\n").or(expected
            .trim_end()
            .strip_suffix("\n...")
            .map(|start| (start, "")))
        {
            Some((start, end)) if start.is_empty() || start.ends_with('\n') || end.is_empty() => {
                printed.starts_with(start) && printed.ends_with(end)
            }
            _ => false,
        };
        assert!(
            fits || printed == expected.trim_end(),
            "$ {command}\n{printed}"
        );
    }
}

fn run_command(command: &str, folder: &Path) {
    let mut terminal = start(command, folder);
    let is_open = |terminal: &Terminal| {
        terminal.emulator.screen().alternate_screen() && terminal.text().contains(" q ")
    };
    if is_open(terminal.until(command, |terminal| {
        is_open(terminal) || terminal.text().contains("status=")
    })) {
        terminal.send("q");
    }
    terminal.shows("status=0.");
}

#[test]
fn every_example_runs() {
    let mut examples = 0;
    for page in pages() {
        let (text, folder) = (
            std::fs::read_to_string(page).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        for (kind, body) in text
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'))
        {
            let file = body
                .lines()
                .next()
                .and_then(|line| line.strip_prefix("# "))
                .filter(|name| name.contains('.') && !name.contains(' '));
            match (kind, file) {
                ("console", _) => run_session(body, folder.path()),
                ("sh", _) => body
                    .lines()
                    .filter(|line| line.starts_with("queens"))
                    .for_each(|line| run_command(line, folder.path())),
                (_, Some(name)) => std::fs::write(folder.path().join(name), body).unwrap(),
                _ => continue,
            }
            examples += 1;
        }
    }
    assert!(examples > 15);
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = std::fs::read_to_string(&page).unwrap();
        for target in text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split([')', '#']).next())
            .filter(|target| !target.contains("://"))
        {
            assert!(
                page.parent().unwrap().join(target).exists(),
                "{target} in {}",
                page.display()
            );
        }
    }
}
