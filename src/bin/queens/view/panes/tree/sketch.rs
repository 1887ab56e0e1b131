//! The sketch of the whole tree in braille dots, with the path and the solutions.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Color;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Line};
use ratatui::widgets::{Block, Borders, Widget};

use crate::app::playback::Stage;
use crate::text::msg;
use crate::tree::{Point, Sketch};
use crate::view::fit::{first_fitting, fitted};
use crate::view::place::put;
use crate::view::skin::Skin;

pub struct SketchStrip<'a> {
    pub skin: &'a Skin,
    pub stage: &'a Stage,
}

impl Widget for SketchStrip<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { skin, stage } = self;
        let theme = &skin.theme;
        let [rule, dots, stars] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        let block = Block::new().borders(Borders::TOP);
        block.border_style(theme.ghost()).render(rule, buf);
        let titles = match &stage.sketch {
            Some(sketch) if sketch.is_counted => [msg!(tree.sketch), msg!(tree.sketch_short)],
            Some(_) => [msg!(tree.uncounted), msg!(tree.sketch_short)],
            None => [msg!(tree.counting), msg!(tree.counting)],
        };
        let titles = titles.map(|title| skin.span(&title, theme.dim()) + " ".into());
        fitted(first_fitting(rule.width, titles)).render(rule, buf);
        if let Some(sketch) = &stage.sketch
            && dots.width > 1
            && dots.height > 0
        {
            self.render_branches(sketch, dots, buf);
            self.render_solutions(sketch, dots, stars, buf);
        }
    }
}

impl SketchStrip<'_> {
    fn render_branches(&self, sketch: &Sketch, area: Rect, buf: &mut Buffer) {
        let Self { skin, stage } = *self;
        let theme = &skin.theme;
        let depth = stage.run().profile().n() as f64;
        let line = |(x1, from): Point, (x2, to): Point, colour: Color| {
            Line::new(x1, depth - from as f64, x2, depth - to as f64, colour)
        };
        let way = sketch.way_to(&stage.focus_in_tree());
        let paint = |context: &mut Context<'_>| {
            for stroke in sketch.strokes(stage.run()) {
                let colour = if stroke.is_done {
                    theme.call
                } else {
                    theme.faint
                };
                context.draw(&line(stroke.from, stroke.to, colour));
            }
            // The path has cells of its own, and without colour other signs too.
            match (skin.is_ascii, theme.is_mono) {
                (true, _) => context.marker(Marker::Block),
                (false, true) => context.marker(Marker::Quadrant),
                (false, false) => context.layer(),
            }
            for edge in way.windows(2) {
                // Twice, a dot apart, so that it stands out from the other branches.
                for shift in [0.0, 0.5 / f64::from(area.width)] {
                    let [from, to] = [edge[0], edge[1]].map(|(x, y)| ((x + shift).min(1.0), y));
                    context.draw(&line(from, to, theme.accent));
                }
            }
        };
        let canvas = Canvas::default()
            .x_bounds([0.0, 1.0])
            .y_bounds([0.0, depth]);
        let marker = if skin.is_ascii {
            Marker::Dot
        } else {
            Marker::Braille
        };
        canvas.marker(marker).paint(paint).render(area, buf);
    }

    fn render_solutions(&self, sketch: &Sketch, dots: Rect, row: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let mut solutions = sketch.solutions(self.stage.run());
        // Where two share a cell, a found one shows.
        solutions.sort_by_key(|&(_, is_found)| is_found);
        for (across, is_found) in solutions {
            let x = (across * (2.0 * f64::from(dots.width) - 1.0)).round() as u16 / 2;
            let style = if is_found {
                theme.bold(theme.success)
            } else {
                theme.ghost()
            };
            put(buf, row, (x, 0), '★', style);
        }
    }
}
