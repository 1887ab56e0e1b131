//! The tree's pane: the tree in the form that fits, the selection and the legend.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::nodes::{Nodes, margin, style_of};
use super::sketch::SketchStrip;
use crate::app::playback::Stage;
use crate::app::{Hotspots, Needs};
use crate::narration::found;
use crate::run::CallSize;
use crate::settings::{Pane, Part};
use crate::text::{Message, msg, numbers};
use crate::tree::{self, Below, Look, Tree, Wish};
use crate::view::fit::fitted;
use crate::view::panes::frame::PaneFrame;
use crate::view::panes::legend::Legend;
use crate::view::skin::Skin;

/// From this height on, a tree that does not fit has the sketch of the whole under it.
const HEIGHT_FOR_SKETCH: u16 = 14;
/// In a narrower pane the legend takes a row beside the lower edge, and in half the width two.
const WIDTH_FOR_EDGE_ALONE: u16 = 110;

pub struct TreePane<'a> {
    skin: &'a Skin,
    stage: &'a Stage,
    area: Rect,
    pub tree: Tree,
    nodes: Rect,
    /// Empty if the tree is whole, or there is no room.
    sketch: Rect,
    selection: Rect,
    legend: Rect,
}

impl<'a> TreePane<'a> {
    pub fn new(skin: &'a Skin, stage: &'a Stage, area: Rect) -> Self {
        let inner = PaneFrame::inner(area);
        let narrowness =
            [WIDTH_FOR_EDGE_ALONE, WIDTH_FOR_EDGE_ALONE / 2].map(|width| inner.width < width);
        let legend_rows = narrowness.map(u16::from).iter().sum::<u16>();
        let rows = [
            Fill(1),
            Length(u16::from(stage.walks_tree())),
            Length(legend_rows.min(inner.height / 4)),
        ];
        let [mut nodes, selection, legend] = Layout::vertical(rows).areas(inner);
        let run = stage.run();
        // Until a search that stops early has been to its end, nobody knows which calls it makes.
        let knows_end = !run.profile().stops_at_first || stage.player.survey.totals.is_some();
        let wish = |room: Rect| Wish {
            width: room.width.saturating_sub(margin(skin, stage)),
            height: room.height,
            wants_boards: stage.is_zoomed,
            shows_ahead: stage.walks_tree() && knows_end,
        };
        let mut sketch = Rect::default();
        let whole = knows_end.then(|| tree::whole(run, wish(nodes))).flatten();
        let tree = whole.unwrap_or_else(|| {
            if nodes.height >= HEIGHT_FOR_SKETCH && knows_end && !skin.hides(Part::Answers) {
                let rows = [Fill(1), Length(nodes.height * 2 / 5)];
                [nodes, sketch] = Layout::vertical(rows).areas(nodes);
            }
            tree::around_focus(run, &stage.focus_in_tree(), wish(nodes))
        });
        Self {
            skin,
            stage,
            area,
            tree,
            nodes,
            sketch,
            selection,
            legend,
        }
    }

    pub fn has_sketch(&self) -> bool {
        !self.sketch.is_empty()
    }

    pub fn needs(&self) -> Needs {
        let mut call_sizes = Vec::new();
        if self.stage.walks_tree() {
            call_sizes.push(self.stage.selection());
        }
        for node in self.tree.visible() {
            if node.below == Below::Folded && node.look == Look::Finished {
                call_sizes.push(node.path.clone());
            }
        }
        Needs {
            call_sizes,
            sketch: self.has_sketch(),
            ..Needs::default()
        }
    }

    pub fn render(self, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, stage, .. } = self;
        let has_numbers = self
            .tree
            .visible()
            .any(|node| node.look.is_call() && !node.is_board);
        let mut frame = PaneFrame::new(skin, msg!(pane.tree));
        if has_numbers {
            frame = frame.aside(tree::meaning_of_labels(stage.run().profile()));
        }
        frame
            .focused(stage.focus == Pane::Tree)
            .open(self.area, buf);
        let nodes = Nodes {
            skin,
            stage,
            tree: &self.tree,
        };
        let mut legend = self.legend(&nodes);
        legend.render_in(self.legend, buf);
        legend.render_on_edge(self.area, buf);
        nodes.render(self.nodes, buf, hotspots);
        SketchStrip { skin, stage }.render(self.sketch, buf);
        fitted(self.selected()).render(self.selection, buf);
    }

    /// Every sign that is on show.
    fn legend(&self, nodes: &Nodes<'_>) -> Legend<'_> {
        let Self { skin, tree, .. } = self;
        let theme = &skin.theme;
        let mut legend = Legend::new(skin);
        if tree.visible().any(|node| node.is_board) && !theme.is_mono {
            let queen = if tree.dots > 1 { "♛ " } else { " " };
            let sign = Span::styled(queen, theme.on(theme.on_strong, theme.placed));
            legend.add(sign, msg!(node.queen));
        }
        let has_path = !self.stage.run().spot().path_of_queens().is_empty();
        if has_path {
            legend.add(
                Span::styled("━", theme.ink(theme.accent)),
                msg!(node.on_path),
            );
        }
        let has_stars = |sketch: &tree::Sketch| !sketch.solutions(self.stage.run()).is_empty();
        let sketches_solutions =
            self.has_sketch() && self.stage.sketch.as_ref().is_some_and(has_stars);
        for look in [
            Look::Solution,
            Look::DeadEnd,
            Look::Wrong,
            Look::Rejected,
            Look::Omitted,
        ] {
            let shows = |node: &tree::Node| match look.is_call() {
                true => tree.sign_under(node) == Some(look),
                false => node.look == look,
            };
            let is_shown =
                tree.visible().any(shows) || (look == Look::Solution && sketches_solutions);
            if let Some((sign, meaning)) = look.sign().filter(|_| is_shown) {
                legend.add(
                    Span::styled(sign.to_string(), style_of(look, theme)),
                    meaning,
                );
            }
        }
        for (sign, meaning) in tree.visible().filter_map(|node| nodes.fold(node)) {
            legend.add(sign, meaning);
        }
        if self.has_sketch() {
            legend.add_sample(&msg!(node.searched), theme.ink(theme.call));
        }
        let has_ahead = tree.visible().skip(1).any(|node| node.look == Look::Ahead);
        if has_ahead || (self.has_sketch() && !self.stage.run().is_finished()) {
            legend.add(
                skin.span(&msg!(node.faint), theme.ghost()),
                msg!(node.ahead),
            );
        }
        legend
    }

    fn selected(&self) -> Line<'static> {
        let path = self.stage.selection();
        let of_call = |size: Message| {
            msg!(
                tree.selected,
                depth = self.skin.base.number(path.len()),
                size
            )
        };
        let text = match self.stage.size_of(&path) {
            Some(CallSize::Exact { calls, solutions }) => {
                let found = found(solutions, self.stage.run().profile().is_faulty);
                of_call(msg!(tree.size, calls, found))
            }
            Some(CallSize::About { calls }) => {
                of_call(msg!(tree.about, calls = numbers::estimated(calls)))
            }
            Some(CallSize::Unmade) => msg!(tree.unmade),
            None => of_call(msg!(tree.counting)),
        };
        let theme = &self.skin.theme;
        let label = self
            .skin
            .span(&msg!(tree.selection), theme.chip(theme.accent));
        label + Span::raw(" ") + self.skin.span(&text, theme.plain())
    }
}
