//! No size and no sequence of input breaks the screen: it says where the user is, and that is true.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::{Position, Rect};
use strum::VariantArray;

use super::visualizer::{Visualizer, all_keys, text_of};
use crate::app::Input;
use crate::settings::Mode;
use crate::text::numbers::grouped;
use crate::text::{Lang, name_of};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        max_shrink_iters: 200,
        rng_seed: RngSeed::Fixed(92),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Draws, and checks what every screen of this size owes its user.
fn assert_sound(queens: &mut Visualizer) {
    let screen = text_of(&queens.glance());
    let Rect { width, height, .. } = queens.area;
    let app = &queens.app;
    if width < 12 || height < 4 {
        return;
    }
    assert!(!screen.trim().is_empty(), "{width}×{height} is blank");
    let lang = app.preferences.lang;
    let mode = app.modes.current();
    if app.overlay.is_some() {
        let corner = if app.preferences.ascii {
            "+-"
        } else {
            "╭─"
        };
        assert!(screen.contains(corner), "no box in\n{screen}");
        return;
    }
    if mode == Mode::Watch && width >= 40 && height >= 12 && !app.modes.is_busy() {
        let step = grouped(queens.step());
        let counter = match lang {
            Lang::En => format!("step {step}"),
            Lang::Zh => format!("第 {step} 步"),
        };
        assert!(screen.contains(&counter), "no {counter} in\n{screen}");
    }
    if width < 80 || height < 24 {
        return;
    }
    let header = screen.lines().next().unwrap();
    let title = app.modes.activities().title_of(mode);
    assert!(header.contains(&title.text(lang)), "{screen}");
    let footer = screen.lines().last().unwrap();
    let way_out = if lang == Lang::En {
        "q quit"
    } else {
        "q 退出"
    };
    assert!(footer.contains(way_out), "{screen}");
}

fn assert_sound_at_every_size(options: &str, keys: &str) {
    assert_stays_sound(Visualizer::open(options).press(keys));
}

pub fn assert_stays_sound(queens: &mut Visualizer) {
    let (area, before) = (queens.area, queens.screen());
    for width in (0..14).chain([19, 27, 28, 40, 51, 63, 79, 80, 100, 203]) {
        for height in (0..9).chain([12, 17, 24, 33, 61]) {
            queens.area = Rect::new(0, 0, width, height);
            assert_sound(queens);
        }
    }
    queens.area = area;
    assert_eq!(queens.screen(), before, "resizing has changed the screen");
}

#[test]
fn watch_is_sound_at_every_size_from_nothing_up() {
    let moments = [
        "1 --step 2",
        "--step 43 --lang zh",
        "6 -a grid --first --base 1 --step last --code pseudo",
        "32 -a bits --step 300 --by column",
        "-a arc --mrv --lcv --step 13",
        "12 --lcv --by column --base 1 --step 10",
    ];
    for options in moments {
        for keys in ["", "Tab", "Tab z", "Tab Tab z x", "?", "Enter", "g"] {
            assert_sound_at_every_size(options, keys);
        }
    }
}

#[test]
fn the_other_modes_are_sound_at_every_size_from_nothing_up() {
    for &mode in &Mode::VARIANTS[1..] {
        for keys in ["", "Tab", "Enter", "Tab Tab Space"] {
            assert_sound_at_every_size(&format!("6 --mode {}", name_of(mode)), keys);
        }
    }
    for keys in ["", "Tab", "Tab Tab"] {
        assert_sound_at_every_size("9 --versus forward+mrv --first --step 30", keys);
    }
    assert_sound_at_every_size("4 --mode predict", &"Enter ".repeat(20));
    for keys in ["", "1", "→"] {
        assert_sound_at_every_size("learn flags --stop 5", keys);
    }
}

#[derive(Clone, Debug)]
enum Happening {
    Input(Input),
    Resize(u16, u16),
    Milliseconds(u64),
}

fn happening() -> impl Strategy<Value = Happening> {
    let position = || (0..100u16, 0..30u16).prop_map(Position::from);
    let input = prop_oneof![
        24 => select(all_keys()).prop_map(Input::Key),
        1 => position().prop_map(Input::Click),
        1 => position().prop_map(Input::RightClick),
        1 => position().prop_map(Input::Drag),
        1 => select(&[Input::WheelUp, Input::WheelDown][..]),
    ];
    prop_oneof![
        19 => input.prop_map(Happening::Input),
        1 => (0..180u16, 0..60u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        1 => (0..3000u64).prop_map(Happening::Milliseconds),
    ]
}

const OPENINGS: &[&str] = &[
    "1",
    "2",
    "3 --lang zh",
    "4",
    "5 --first --base 1 -a grid --by column",
    "--mode learn",
    "6 --queen 1,2 --block 0,0",
    "8 --ascii",
    "10 --bug no-diagonal",
    "20 -a permute",
    "6 --mrv --lcv",
    "5 -a arc --first --block 2,0 --block 2,1 --block 2,2 --block 2,3 --block 2,4",
    "7 -a forward --versus arc+lcv --queen 3,3",
    "32 -a arc --mrv --by column",
    "32",
];

proptest! {
    #![proptest_config(seeded(60))]

    /// Nothing here drives background work, so a key that waited for it would hang the test.
    #[test]
    fn random_input_leaves_every_screen_sound(
        options in select(OPENINGS),
        happenings in prop::collection::vec(happening(), 200),
    ) {
        let mut queens = Visualizer::open(options);
        for happening in happenings {
            match happening {
                Happening::Input(input) => _ = queens.app.input(input),
                Happening::Resize(width, height) => queens.area = Rect::new(0, 0, width, height),
                Happening::Milliseconds(count) => queens.app.tick(Duration::from_millis(count)),
            }
            assert_sound(&mut queens);
        }
    }
}
