use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use ratatui::layout::{Position, Rect};

use super::Visualizer;
use crate::app::keys::{BINDINGS, Key};
use crate::app::{Direction, Input, Mode};
use crate::text::Named;

#[test]
fn every_size_from_nothing_up_is_drawn() {
    let widths = (0..14).chain([19, 27, 28, 40, 51, 63, 79, 80, 100, 203]);
    let sizes: Vec<(u16, u16)> = widths
        .flat_map(|width| {
            (0..9)
                .chain([12, 17, 24, 33, 61])
                .map(move |height| (width, height))
        })
        .collect();
    let watched = [
        "1 --step 2",
        "--step 43 --lang zh",
        "32 -a bits --step 300 --by column",
    ];
    let views = watched.into_iter().flat_map(|options| {
        ["", "Tab", "Tab z", "Tab Tab z x", "?", "Enter", "g"]
            .map(|keys| (options.to_owned(), keys))
    });
    let modes = Mode::all().skip(1).flat_map(|mode| {
        ["", "Tab", "Enter", "Tab Tab Space"]
            .map(|keys| (format!("6 --mode {}", mode.name()), keys))
    });
    for (options, keys) in views.chain(modes) {
        let mut queens = Visualizer::open(&options);
        queens.press(keys);
        for &(width, height) in &sizes {
            queens.area = Rect::new(0, 0, width, height);
            assert_eq!(queens.glance().area, queens.area);
        }
    }
}

#[derive(Clone, Debug)]
enum Happening {
    Input(Input),
    Resize(u16, u16),
    Time(u64),
}

fn happening() -> impl Strategy<Value = Happening> {
    let keys: Vec<Key> = BINDINGS
        .iter()
        .flat_map(|binding| binding.keys)
        .copied()
        .collect();
    let mouse = (0..100u16, 0..30u16, 0..4usize).prop_map(|(x, y, kind)| {
        let position = Position::new(x, y);
        [
            Input::Click(position),
            Input::RightClick(position),
            Input::Drag(position),
            Input::Wheel(Direction::Down),
        ][kind]
    });
    prop_oneof![
        16 => select(keys).prop_map(|key| Happening::Input(Input::Key(key))),
        3 => mouse.prop_map(Happening::Input),
        1 => (0..140u16, 0..45u16).prop_map(|(width, height)| Happening::Resize(width, height)),
        1 => (0..3000u64).prop_map(Happening::Time),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, max_shrink_iters: 200, rng_seed: RngSeed::Fixed(92), failure_persistence: None, ..ProptestConfig::default() })]

    /// Nothing here waits for background work, so a key that did would hang the test.
    #[test]
    fn random_keys_and_resizes_never_panic_or_hang(
        options in select(&["1", "2", "3 --lang zh", "4", "6 --queen 1,2 --block 0,0", "8 --ascii", "10 --bug no-diagonal", "20 -a permute", "32"][..]),
        happenings in prop::collection::vec(happening(), 200),
    ) {
        let mut queens = Visualizer::open(options);
        for happening in happenings {
            match happening {
                Happening::Input(input) => _ = queens.app.input(input),
                Happening::Resize(width, height) => queens.area = Rect::new(0, 0, width, height),
                Happening::Time(milliseconds) => queens.app.tick(Duration::from_millis(milliseconds)),
            }
            prop_assert_eq!(queens.glance().area, queens.area);
        }
        prop_assert!(queens.app.modes.command().starts_with("queens "));
    }
}
