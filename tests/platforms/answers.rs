//! Windows and Arm print and write the same bytes as Linux on x86-64.

use std::fs;
use std::path::{Path, PathBuf};

use crate::platform::Platform::{self, Arm, Linux, Windows};
use crate::platform::ROOT;

const COMMANDS: &[&str] = &[
    "--version",
    "count 13",
    "count 12 --unique --threads 1",
    "count 19 --queen 0,0 1,2 2,4 3,1 4,3 5,8 --block 9,9",
    "solve 8 --unique --format grid",
    "solve 12 --from 14000 --limit 3 --total",
    "solve 30 --first --mrv",
    "solve --board boards/two-given-spaced.txt",
    "trace 13 --step 100,000,000 --limit 3 --format json",
    "trace 8 -a bits --by column --solution last --limit 9 --code java",
    "trace 6 -a arc --lcv --lang zh",
    "trace 4 --bug no-undo --base 1",
    "compare 8",
    "compare 20 --first -a scan forward+mrv --format json",
    "puzzle 10 --seed 李雷 --solutions 2",
    "check check/one-diagonal.txt",
    "check check/utf16-crlf.txt --format json",
    "check verdicts/gbk.txt --encoding gbk --lang zh",
    "check check/digits.txt check/pairs.txt check/printed-twice.txt",
    "check check",
    "check missing.txt --lang zh",
    "export 4 -o missing/four.svg",
    "trace 4 --step 113",
    "count 6 '#' a comment",
    "8",
];

fn cases() -> PathBuf {
    Path::new(ROOT).join("tests/cases")
}

fn answers_as_linux_does(platform: Platform) {
    for words in COMMANDS {
        let expected = Linux.run(words, &cases());
        assert_eq!(platform.run(words, &cases()), expected, "{words}");
    }
    for (options, name) in [
        ("8 --step 43 --show board,stack,code,data,tree", "a.svg"),
        ("4 --until 30 --lang zh", "题目 1.svg"),
        ("4 --size 160", "a.gif"),
        ("5", "a.dot"),
    ] {
        let written = |platform: Platform| {
            let folder = tempfile::tempdir().unwrap();
            platform.run(&format!("export {options} -o '{name}'"), folder.path());
            fs::read(folder.path().join(name)).unwrap()
        };
        assert!(written(platform) == written(Linux), "{options}");
    }
}

#[test]
fn windows() {
    answers_as_linux_does(Windows);
}

#[test]
fn arm() {
    answers_as_linux_does(Arm);
}

#[test]
fn windows_expands_a_star_itself() {
    let folder = cases().join("check");
    let named = "check nested-strings.txt nested-unquoted.txt nested-zero-one.txt";
    let expected = Linux.run(named, &folder);
    assert_eq!(Windows.run("check nested-*.txt", &folder), expected);
}

#[test]
fn a_windows_python_gets_the_same_reports() {
    let folder = cases().join("programs/tuning");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let programs: Vec<&str> = table.lines().filter(|row| row.contains(".py\t")).collect();
    assert!(programs.len() > 20);
    for row in programs {
        let cells: Vec<&str> = row.split('\t').collect();
        let options = if cells[1] == "-" { "" } else { cells[1] };
        let words = format!("debug {} {options} --format json --timeout 60", cells[0]);
        assert_eq!(Windows.run(&words, &folder), Linux.run(&words, &folder));
    }
}

#[test]
fn on_windows_a_program_that_never_ends_is_stopped_with_what_it_has_started() {
    let folder = tempfile::tempdir().unwrap();
    let program = "import subprocess, sys\n\
                   subprocess.run([sys.executable, '-c', 'while True: pass # left over'])\n";
    fs::write(folder.path().join("mine.py"), program).unwrap();
    let outcome = Windows.run("debug mine.py --timeout 5", folder.path());
    assert_eq!(outcome.status, Some(3), "{outcome:?}");
    let is_left_over = |process: fs::DirEntry| {
        let words = fs::read(process.path().join("cmdline")).unwrap_or_default();
        String::from_utf8_lossy(&words).contains("pass # left over")
    };
    let is_any_left = || fs::read_dir("/proc").unwrap().flatten().any(is_left_over);
    crate::pty::eventually(|| (!is_any_left()).then_some(()));
}
