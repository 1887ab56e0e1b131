//! Debug's screen, with Python programs that are really run.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::robustness::assert_stays_sound;
use super::screens::assert_plain;
use super::tools::can_run;
use super::visualizer::{Visualizer, text_of};

const MARKS: &str = "\
n = 4
pos = [0] * n
cols = [False] * n
d1 = [False] * (2 * n - 1)
d2 = [False] * (2 * n - 1)

def solve(row):
    if row == n:
        print(pos)
        return
    for col in range(n):
        if cols[col] or d1[row + col] or d2[row - col + n - 1]:
            continue
        pos[row] = col
        cols[col] = d1[row + col] = d2[row - col + n - 1] = True
        solve(row + 1)
        cols[col] = d1[row + col] = d2[row - col + n - 1] = False

solve(0)
";

fn spoiled() -> String {
    MARKS.replace("d2[row - col + n - 1] = False", "False")
}

struct Saved(TempDir);

impl Saved {
    fn new(text: &str) -> Option<Self> {
        let saved = Self(tempfile::tempdir().unwrap());
        saved.save(text);
        can_run("mine.py").then_some(saved)
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("mine.py")
    }

    fn save(&self, text: &str) {
        fs::write(self.path(), text).unwrap();
    }

    fn open(&self, options: &str) -> Visualizer {
        Visualizer::open(&format!(
            "debug '{}' --timeout 600 {options}",
            self.path().display()
        ))
    }
}

#[test]
fn main_screens() {
    let Some(file) = Saved::new(&spoiled()) else {
        return;
    };
    insta::assert_snapshot!("fault", file.open("").screen());
    let mut large = file.open("").sized(140, 40);
    insta::assert_snapshot!("edit_large", large.press("Enter Enter Enter").screen());
    file.save(MARKS);
    insta::assert_snapshot!("right_zh", file.open("--lang zh").screen());
    file.save("total = 0\nfor number in [3, 4]:\n    total += number\nprint(total)\n");
    insta::assert_snapshot!("no_board", file.open("").press("End").screen());
}

#[test]
fn the_step_is_told_before_any_edit_has_been_tried() {
    let halved = MARKS
        .replace("n = 4", "n = 7\nfound = []")
        .replace("print(pos)", "found.append(1)")
        .replace("in range(n)", "in range(n if row else (n + 1) // 2)");
    let Some(file) = Saved::new(&(halved + "print(2 * len(found))\n")) else {
        return;
    };
    let screen = text_of(&file.open("").sized(160, 40).glance());
    assert!(screen.contains("prints 46 where there are 40"), "{screen}");
}

#[test]
fn a_hint_away_from_the_fault_leads_back_to_it_and_tells_no_more() {
    let Some(file) = Saved::new(&spoiled()) else {
        return;
    };
    let mut queens = file.open("");
    queens
        .shows("m menu")
        .press("m")
        .shows("Menu 1/")
        .press("Esc");
    let fault = queens.step();
    queens.press("Home Enter").hides("Look at line");
    assert_eq!(queens.step(), fault);
    queens.press("Enter").shows("Look at line 17");
    assert_eq!(queens.press("End f").step(), fault);
}

#[test]
fn each_step_back_shows_what_the_step_forward_did() {
    let Some(file) = Saved::new(MARKS) else {
        return;
    };
    let mut queens = file.open("--step 0").sized(120, 36);
    let last = queens.press("End").step();
    queens.press("Home");
    let mut screens: Vec<_> = (0..last).map(|_| queens.press("→").screen()).collect();
    screens.pop();
    while let Some(screen) = screens.pop() {
        assert_eq!(queens.press("←").screen(), screen);
    }
    assert_eq!(queens.step(), 1);
}

#[test]
fn the_output_is_what_has_been_printed_so_far() {
    let Some(file) = Saved::new(MARKS) else {
        return;
    };
    let mut queens = file.open("--step 0").sized(120, 36);
    queens.press("p").shows("Nothing printed yet.");
    queens.press("n n").shows("[1, 3, 0, 2]");
    queens
        .press("End")
        .shows("[1, 3, 0, 2]")
        .shows("[2, 0, 3, 1]");
}

#[test]
fn a_rerun_that_cannot_be_built_shows_why_and_loses_nothing() {
    let Some(file) = Saved::new(&spoiled()) else {
        return;
    };
    let mut queens = file.open("");
    let fault = queens.step();
    file.save(&MARKS.replace("def solve(row):", "def solve(row)"));
    queens.app.tick(Duration::from_secs(2));
    queens.shows("The file has changed");
    queens
        .press("r")
        .shows("mine.py cannot be run")
        .shows("line 7");
    assert_eq!(queens.press("Esc").shows("✗ Wrong").step(), fault);
    file.save(MARKS);
    queens.press("r").shows("✓ Right").hides("has changed");
}

#[test]
fn the_size_keys_rerun_a_program_that_asks_for_n() {
    let Some(file) = Saved::new(MARKS) else {
        return;
    };
    file.open("").press("]").shows("has its own N");
    file.save(&MARKS.replace("n = 4", "n = int(input())"));
    let mut queens = file.open("");
    queens.shows("waits for input").press("]").shows("N = 6");
    queens.press("[").shows("N = 5").shows("10 solutions");
    assert!(queens.command().contains("-n 5"));
}

#[test]
fn the_printed_command_keeps_the_step_and_the_corrected_reading() {
    let Some(file) = Saved::new(MARKS) else {
        return;
    };
    let mut queens = file.open("");
    queens.shows("by row").press("a ← ←").shows("by column");
    let command = queens.command();
    assert!(command.contains("--by column"), "{command}");
    assert_eq!(Visualizer::of_command(&command).screen(), queens.screen());
}

#[test]
fn it_is_sound_at_every_size_and_plain_in_ascii() {
    let programs = [spoiled(), MARKS.to_owned(), "print('a')\n".to_owned()];
    for text in programs {
        let Some(file) = Saved::new(&text) else {
            return;
        };
        let mut queens = file.open("");
        let mut plain = file.open("--ascii --theme mono");
        for keys in ["", "Enter Enter Enter", "p", "Tab", "Tab z", "z L End", "?"] {
            assert_stays_sound(queens.press(keys));
            assert_plain(plain.press(&keys.replace('L', "")));
        }
    }
}
