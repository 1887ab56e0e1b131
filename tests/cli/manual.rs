//! The manual's examples, run as they are printed.
//!
//! A `console` block is a session: each `$` line must print the lines under it, where `...` stands
//! for any lines. A line of an `sh` block that starts with `queens` must open the visualizer, or
//! succeed. A block whose first line is a comment with a file's name is saved as that file, and the
//! others find it there. Until a page gives its own, `mine.py` is a right solver.

#![cfg(unix)]

use std::path::{Path, PathBuf};

use crate::binary::ROOT;
use crate::learner::PLAIN;
use crate::pty::Terminal;
use crate::tools::is_installed;

fn pages() -> Vec<PathBuf> {
    let docs = std::fs::read_dir(Path::new(ROOT).join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    docs.chain([Path::new(ROOT).join("README.md")]).collect()
}

fn start(command: &str, folder: &Path) -> Terminal {
    Terminal::run(&format!("{command}\necho status=$?."), folder, (200, 200))
}

fn has_ended(terminal: &Terminal) -> bool {
    terminal.text().contains("status=")
}

fn is_visualizing(terminal: &Terminal) -> bool {
    terminal.emulator.screen().alternate_screen() && terminal.text().contains(" q ")
}

/// Whether `printed` is the `expected` text, in which a line `...` stands for any lines.
fn fits(printed: &str, expected: &str) -> bool {
    if printed == expected {
        return true;
    }
    if let Some((start, end)) = expected.split_once("...\n") {
        let is_whole_line = start.is_empty() || start.ends_with('\n');
        return is_whole_line && printed.starts_with(start) && printed.ends_with(end);
    }
    let start = expected.strip_suffix("\n...");
    start.is_some_and(|start| printed.starts_with(start))
}

fn run_session(session: &str, folder: &Path) {
    for example in format!("\n{session}").split("\n$ ").skip(1) {
        let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
        let screen = start(command, folder).until(command, has_ended).text();
        let printed = screen.split("status=").next().unwrap().trim_end();
        assert!(fits(printed, expected.trim_end()), "$ {command}\n{printed}");
    }
}

fn run_commands(script: &str, folder: &Path) {
    for command in script.lines().filter(|line| line.starts_with("queens")) {
        let mut terminal = start(command, folder);
        terminal.until(command, |terminal| {
            is_visualizing(terminal) || has_ended(terminal)
        });
        if is_visualizing(&terminal) {
            terminal.send("q");
        }
        terminal.shows("status=0.");
    }
}

/// The kind and the body of each fenced block.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced.filter_map(|block| block.split_once('\n'))
}

fn file_name(body: &str) -> Option<&str> {
    let first_line = body.lines().next()?;
    let comment = first_line.strip_prefix("# ")?;
    let is_file_name = comment.contains('.') && !comment.contains(' ');
    is_file_name.then_some(comment)
}

#[test]
fn every_example_runs() {
    if !is_installed("python3") {
        return;
    }
    let mut examples = 0;
    for page in pages() {
        let text = std::fs::read_to_string(page).unwrap();
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("mine.py"), PLAIN).unwrap();
        for (kind, body) in blocks(&text) {
            match (kind, file_name(body)) {
                ("console", _) => run_session(body, folder.path()),
                ("sh", _) => run_commands(body, folder.path()),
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
        for link in text.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            if target.contains("://") {
                continue;
            }
            let file = page.parent().unwrap().join(target);
            assert!(file.exists(), "{target} in {}", page.display());
        }
    }
}
