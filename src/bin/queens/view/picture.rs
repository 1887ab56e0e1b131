//! What is on screen, as a picture to save.

use ratatui::layout::Rect;

use super::body::Body;
use super::chrome;
use super::skin::Skin;
use super::theme::ColourDepth;
use crate::app::App;
use crate::app::modes::{Active, Gallery};
use crate::formats::picture::{self, Figure, Picture};
use crate::geometry::Base;
use crate::narration::{Narration, Tone, narrate};
use crate::run::scene::Scene;
use crate::text::board::judge_form;
use crate::text::{msg, name_of};

/// The picture of a screen of this size, and what its file's name should start with.
pub fn picture(app: &App, area: Rect) -> Option<(Picture, String)> {
    let skin = &Skin::new(app, area, ColourDepth::True);
    let base = skin.base;
    let activities = app.modes.activities();
    let staged = Body::of(skin, &app.modes).staged(chrome::areas(area).body);
    let of_stage = staged.map(|(stage, area)| stage.figures(area));
    let board = |scene: Scene| vec![picture::board(&scene)];
    let (columns, caption) = match activities.active() {
        Active::Watch(mode) => (of_stage?, mode.narration(&mode.stage.run().account(base))),
        Active::Predict(mode) => (of_stage?, mode.narration(base)),
        Active::Try(mode) => (vec![board(mode.scene(base))], mode.narration(base)),
        Active::Gallery(mode) => of_gallery(mode, base)?,
        Active::Compare(mode) => {
            let runs = mode.sides.each_ref().map(|side| side.player.run());
            let boards = runs.map(|run| picture::titled_board(&run.snapshot(base), run, skin.lang));
            let leader = mode.leader().player.run().account(base);
            (boards.into(), narrate(&leader))
        }
    };
    let n = activities.n();
    let stem = match activities.player() {
        Some(player) => format!("queens-{n}-step-{}", player.run().steps()),
        None => format!("queens-{n}-{}", name_of(activities.current())),
    };
    Some((Picture { columns, caption }, stem))
}

/// The board under the cursor.
fn of_gallery(gallery: &Gallery, base: Base) -> Option<(Vec<Vec<Figure>>, Narration)> {
    let queens = gallery.chosen()?;
    let squares = gallery.setup.axis().squares(&queens);
    let scene = Scene::of_solution(gallery.setup.puzzle(), &squares, base);
    let form = msg!(solution.judge, form = judge_form(&queens));
    let caption = Narration::new(Tone::Success, msg!(badge.solution), form);
    Some((vec![vec![picture::board(&scene)]], caption))
}
