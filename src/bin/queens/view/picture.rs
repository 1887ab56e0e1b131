//! What is on screen, as a picture to save.

use ratatui::layout::Rect;

use super::body::Body;
use super::chrome;
use super::skin::Skin;
use super::theme::ColourDepth;
use crate::app::App;
use crate::app::modes::{Active, Compare, Contestant, Gallery};
use crate::app::playback::Checks;
use crate::formats::picture::{self, Figure, Picture};
use crate::geometry::Base;
use crate::narration::{Narration, Tone, narrate};
use crate::run::scene::Scene;
use crate::settings::{ComparePage, ThemeName};
use crate::text::board::judge_form;
use crate::text::numbers::{grouped, within_digits};
use crate::text::{msg, name_of};

/// A longer number would not fit the column of a table.
const MOST_DIGITS: u32 = 11;

/// The picture of a screen of this size, and what its file's name should start with.
pub fn picture(app: &App, area: Rect) -> Option<(Picture, String)> {
    let skin = &Skin::new(app, area, ColourDepth::True);
    let base = skin.base;
    let activities = app.modes.activities();
    let staged = Body::of(skin, &app.modes).staged(chrome::areas(skin, area).body);
    let of_stage = staged.map(|(stage, area)| stage.figures(area));
    let board = |scene: Scene| vec![picture::board(&scene)];
    let (columns, caption) = match activities.active() {
        Active::Watch(mode) => (of_stage?, mode.narration(&mode.stage.run().account(base))),
        Active::Debug(mode) => (of_stage?, mode.narration()),
        Active::Predict(mode) => (of_stage?, mode.narration(base)),
        Active::Try(mode) => (vec![board(mode.scene(base))], mode.narration(base)),
        Active::Gallery(mode) => of_gallery(mode, base)?,
        Active::Compare(mode) => of_compare(mode, skin)?,
    };
    let n = activities.n();
    let stem = match activities.player() {
        Some(player) => format!("queens-{n}-step-{}", player.run().steps()),
        None => format!("queens-{n}-{}", name_of(activities.current())),
    };
    let filled = columns.into_iter().filter(|column| !column.is_empty());
    let figure = Figure::row(filled.map(Figure::column)).indented();
    // It is for paper or a slide, whatever the terminal's colours.
    Some((
        Picture::captioned(figure, &caption, ThemeName::Light, skin.lang),
        stem,
    ))
}

fn of_compare(compare: &Compare, skin: &Skin) -> Option<(Vec<Vec<Figure>>, Narration)> {
    let standings = &compare.standings;
    let costs = standings.table(skin.lang);
    let write = |number: u128| within_digits(number, MOST_DIGITS);
    let table = match compare.page {
        ComparePage::Boards => {
            let boards = compare.sides.iter().map(|side| of_contestant(side, skin));
            let leader = compare.leader().player.run().account(skin.base);
            return Some((boards.collect(), narrate(&leader)));
        }
        ComparePage::Table => {
            let title = [standings.table_title(), standings.board()].map(|part| skin.say(&part));
            picture::table(title.join(" · "), &costs.cells(write))
        }
        ComparePage::Chart => {
            let [left, right] = compare.programs();
            let mut rows = vec![["N".to_owned(), name_of(left).into(), name_of(right).into()]];
            for (n, [left, right]) in (1..).zip(standings.charted()) {
                rows.push([n, left, right].map(write));
            }
            picture::table(skin.say(&standings.chart_title()), &rows)
        }
    };
    let mut notes = costs.notes().into_iter();
    let caption = Narration::new(Tone::Neutral, msg!(badge.end), notes.next()?).with(notes);
    Some((vec![vec![table]], caption))
}

fn of_contestant(side: &Contestant, skin: &Skin) -> Vec<Figure> {
    let run = side.player.run();
    let step = msg!(counter.bare_step, step = run.steps());
    let mut facts = vec![skin.say(&run.profile().title), skin.say(&step)];
    if let Checks::Known(count) = side.checks() {
        facts.push(format!(
            "{} {}",
            skin.say(&msg!(compare.checks)),
            grouped(count)
        ));
    }
    let board = picture::board(&run.snapshot(skin.base).scene);
    vec![picture::heading(facts.join(" · ")), board]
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
