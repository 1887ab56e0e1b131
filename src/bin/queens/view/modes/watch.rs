//! Watch: the stage, the narration, the timeline and the counters.

use ratatui::layout::Rect;

use crate::app::watch::Watch;
use crate::model::scene::Scene;
use crate::view::canvas::Canvas;
use crate::view::chrome::ROOMY_HEIGHT;
use crate::view::layout::take_bottom;
use crate::view::panes::{narration, timeline};
use crate::view::stage::Stage;

pub fn draw(canvas: &mut Canvas, watch: &Watch, mut area: Rect) {
    let (player, screen) = (&watch.bench.player, canvas.screen());
    timeline::draw_counters(
        canvas,
        take_bottom(&mut area, u16::from(screen.height >= 10)),
        player,
    );
    timeline::draw_bar(
        canvas,
        take_bottom(&mut area, u16::from(screen.height >= 16)),
        player,
    );
    // A large board's solution, and anything on a narrow screen, takes more lines to say.
    let long_lines =
        u16::from(3 * player.search().n() as u16 + 36 > area.width) + u16::from(area.width < 72);
    let rows = if watch.bench.zoomed {
        2
    } else {
        3 + u16::from(screen.height >= ROOMY_HEIGHT) + long_lines
    };
    let mut footer = super::take_footer(canvas, &mut area, rows);
    narration::draw_notice(canvas, &mut footer, Some(player));
    narration::draw(canvas, footer, &watch.narration());
    Stage::new(&watch.bench, &Scene::of(player.moment())).draw(canvas, area);
}
