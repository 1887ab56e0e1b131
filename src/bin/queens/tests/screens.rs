use ratatui::style::Color;
use strum::VariantArray;

use super::visualizer::{Visualizer, text_of};
use crate::app::bindings::Context;
use crate::app::hints;
use crate::settings::Mode;
use crate::text::{Lang, name_of};

#[test]
fn main_screens() {
    let screens = [
        ("start", "", ""),
        ("reject", "--step 43", ""),
        ("backtrack", "4 --step 13 -a marks", ""),
        ("solution_zh", "--solution 1 --lang zh", ""),
        (
            "labels_ascii",
            "--step 43 --ascii -a bits --code cpp",
            "x x",
        ),
        ("no_solution_mono", "3 --step last --theme mono", ""),
        ("largest", "32 --step 5000", ""),
        ("bug", "4 --bug no-undo", "f"),
        (
            "first_from_one",
            "4 -a grid --by column --first --base 1 --step 46",
            "",
        ),
        ("large_tree", "--step 5000", "Tab z"),
        ("emptied", "-a forward --step 16", ""),
        ("revise_zh", "-a arc --step 16 --lang zh", ""),
        ("pick_by_column", "6 --mrv --lcv --by column --step 10", ""),
        ("out_of_order_ascii", "--mrv --step 29 --ascii", ""),
        ("race_table", "16 --first --versus forward+mrv", "Tab"),
        ("round", "4 --mode predict", &"Enter ".repeat(20)),
        ("help", "", "?"),
        ("menu_zh", "--lang zh", "m ↓"),
        ("predict", "4 --mode predict --step 3", "→ Enter"),
        ("try", "6 --mode try", "→ Space ↓ ↓ ←"),
        ("gallery", "--mode gallery", "→"),
        ("compare", "--mode compare --same-place", "g 4 6 Enter"),
        ("compare_table", "--mode compare", "Tab"),
        ("lessons_zh", "--mode learn --lang zh", ""),
        ("lesson", "--mode learn", "↓ ↓ ↓ ↓ Enter 1"),
    ];
    for (name, options, keys) in screens {
        insta::assert_snapshot!(name, Visualizer::open(options).press(keys).screen());
    }
    insta::assert_snapshot!(
        "large",
        Visualizer::open("-a marks --step 43")
            .sized(120, 36)
            .screen()
    );
    insta::assert_snapshot!(
        "whole_tree",
        Visualizer::open("4 --step last")
            .sized(120, 36)
            .press("Tab")
            .screen()
    );
}

#[test]
fn ascii_has_a_stand_in_for_every_sign_and_mono_has_no_colour() {
    for &mode in Mode::VARIANTS {
        for (width, height) in [(80, 24), (160, 45), (50, 16)] {
            let options = format!("--mode {} --step 43 --ascii --theme mono", name_of(mode));
            let mut queens = Visualizer::open(&options).sized(width, height);
            for key in "Esc Enter Esc x Tab Tab Space Space n ? Esc z ! f Enter Enter".split(' ') {
                assert_plain(queens.press(key));
            }
        }
    }
}

pub fn assert_plain(queens: &mut Visualizer) {
    let buffer = queens.buffer();
    for cell in &buffer.content {
        assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset));
    }
    let ascii = text_of(&buffer);
    assert!(ascii.is_ascii(), "{ascii}");
    // A sign without a stand-in would be one more question mark.
    queens.app.preferences.ascii = false;
    let questions = queens.screen().matches('?').count();
    queens.app.preferences.ascii = true;
    assert_eq!(ascii.matches('?').count(), questions, "{ascii}");
}

#[test]
fn a_box_over_chinese_text_keeps_its_border() {
    for width in 80..84 {
        let screen = Visualizer::open("--lang zh --step 43")
            .sized(width, 24)
            .press("m")
            .screen();
        let inside = screen
            .lines()
            .skip_while(|line| !line.contains("菜单 1"))
            .skip(1)
            .take_while(|line| !line.contains("Esc"));
        assert_eq!(
            inside.filter(|line| line.matches('│').count() >= 2).count(),
            20,
            "{screen}"
        );
    }
}

#[test]
fn a_number_is_never_cut_short() {
    let mut queens = Visualizer::open("--step 12345");
    for width in 1..80 {
        queens.area.width = width;
        let screen = queens.screen();
        for after in screen.split("step ").skip(1) {
            let is_number = after.starts_with(|c: char| c.is_ascii_digit());
            assert!(!is_number || after.starts_with("12,345"), "{screen}");
        }
        for digit in 0..=9 {
            assert!(!screen.contains(&format!("{digit}…")), "{screen}");
        }
        if width >= 12 {
            assert!(screen.contains("step 12,345"), "{screen}");
        }
    }
}

#[test]
fn sixteen_is_whole_on_the_smallest_usual_screen_and_no_legend_covers_a_frame() {
    let mut queens = Visualizer::open("16 --solution 1");
    queens.area.width = 80;
    queens.area.height = 24;
    let screen = queens.screen();
    for depth in 0..=16 {
        assert!(screen.contains(&format!("solve({depth})")), "{screen}");
    }
}

#[test]
fn every_screen_names_the_same_key_for_the_menu_and_that_opens_it() {
    let round = format!("2 {}", "Enter ".repeat(20));
    let visits = [
        "",
        "Tab z",
        "2",
        "2 Space",
        &round,
        "3",
        "4",
        "5",
        "6",
        "6 Enter",
        "6 Enter Enter Enter",
    ];
    // Debugging has its own tests, since they need Python. The others are no screens.
    let mut contexts = vec![
        Context::Debugging,
        Context::Terminal,
        Context::Page,
        Context::JobControl,
    ];
    for keys in visits {
        let mut queens = Visualizer::open("6");
        queens.press(keys).shows("m menu");
        let keymap = queens.app.modes.keymap();
        for hint in hints::ranked(&queens.app)
            .iter()
            .chain(&hints::constant(queens.app.modes.front_end))
        {
            assert!(
                hint.keys(&keymap, Lang::En).is_some(),
                "{} after {keys}",
                hint.caption
            );
        }
        contexts.extend(queens.app.modes.contexts());
        queens.press("m").shows("Menu 1/");
    }
    assert!(
        Context::VARIANTS
            .iter()
            .all(|context| contexts.contains(context))
    );
}

#[test]
fn the_sign_before_struck_code_pushes_nothing_off_the_pane() {
    let mut queens = Visualizer::open("5 --bug no-antidiagonal --step 30");
    for width in 80..140 {
        queens.area.width = width;
        queens.shows("anti[a]:");
    }
    let mut queens = Visualizer::open("4 --bug no-undo").sized(120, 36);
    queens.shows("✗cols[col] = dia[d] = anti[a] = False");
}
