use ratatui::style::Color;

use super::Visualizer;
use crate::app::Mode;
use crate::text::Named;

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
        ("help", "", "?"),
        ("menu_zh", "--lang zh", "Enter ↓"),
        ("predict", "4 --mode predict --step 3", "→ Enter"),
        ("try", "6 --mode try", "→ Space ↓ ↓ ←"),
        ("gallery", "--mode gallery", "→"),
        ("compare", "--mode compare --same-place", "g 4 6 Enter"),
        ("compare_table", "--mode compare", "Tab"),
        ("lessons_zh", "--mode learn --lang zh", ""),
        ("lesson", "--mode learn", "↓ ↓ ↓ Enter"),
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
        Visualizer::open("4 --step last").sized(120, 36).screen()
    );
}

#[test]
fn all_seventeen_calls_of_four_fit_at_120_by_36() {
    for algorithm in ["prune", "scan", "marks", "bits"] {
        let screen = Visualizer::open(&format!("4 --step last -a {algorithm}"))
            .sized(120, 36)
            .screen();
        let tree = screen
            .split("Search tree")
            .nth(1)
            .unwrap()
            .split(" path")
            .next()
            .unwrap();
        assert_eq!(tree.matches(['○', '■', '★']).count(), 17, "{screen}");
    }
}

#[test]
fn ascii_has_a_stand_in_for_every_sign_and_mono_has_no_colour() {
    for (mode, (width, height)) in
        Mode::all().flat_map(|mode| [(80, 24), (160, 45), (50, 16)].map(|size| (mode, size)))
    {
        let mut queens = Visualizer::open(&format!(
            "--mode {} --step 43 --ascii --theme mono",
            mode.name()
        ))
        .sized(width, height);
        for key in "Esc Enter Esc x Tab Tab Space Space n ? Esc z ! f Enter Enter".split(' ') {
            let buffer = queens.press(key).buffer();
            assert!(
                buffer
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
            );
            let ascii = super::text_of(&buffer);
            queens.app.preferences.ascii = false;
            let questions = queens.screen().matches('?').count();
            queens.app.preferences.ascii = true;
            assert!(
                ascii.is_ascii() && ascii.matches('?').count() == questions,
                "{ascii}"
            );
        }
    }
}

#[test]
fn a_box_over_chinese_text_keeps_its_border() {
    for width in 80..84 {
        let screen = Visualizer::open("--lang zh --step 43")
            .sized(width, 24)
            .press("Enter")
            .screen();
        let inside = screen
            .lines()
            .skip_while(|line| !line.contains('╭'))
            .skip(1)
            .take_while(|line| !line.contains('╰'));
        assert_eq!(
            inside.filter(|line| line.matches('│').count() >= 2).count(),
            20,
            "{screen}"
        );
    }
}

#[test]
fn a_number_is_never_cut_short() {
    for width in 1..80 {
        let screen = Visualizer::open("--step 12345").sized(width, 24).screen();
        let step = screen
            .lines()
            .find_map(|line| line.strip_prefix("step "))
            .unwrap_or("12,345");
        assert!(
            step.starts_with("12,345") || step.starts_with('…'),
            "{screen}"
        );
    }
}
