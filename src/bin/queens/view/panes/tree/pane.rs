//! The tree's pane: its title, the tree in the form that fits, the selection and the legend.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::folded::FoldedTree;
use super::look::Look;
use super::whole::WholeTree;
use crate::app::Hotspots;
use crate::app::playback::Stage;
use crate::run::CallSize;
use crate::settings::Pane;
use crate::text::{msg, numbers};
use crate::view::fit::{first_fitting, fitted};
use crate::view::panes::frame::PaneFrame;
use crate::view::skin::Skin;

/// The title, five levels with edges between them, and the legend.
pub const FOUR_QUEENS_HEIGHT: u16 = 11;

/// The legend, in the order in which it keeps its entries.
const LEGEND: [Look; 6] = [
    Look::OnPath,
    Look::Pruned,
    Look::DeadEnd,
    Look::Solution,
    Look::Finished,
    Look::Ahead,
];

pub struct TreePane<'a> {
    pub skin: &'a Skin,
    pub stage: &'a Stage,
}

struct Areas {
    tree: Rect,
    selection: Rect,
    legend: Rect,
}

impl StatefulWidget for TreePane<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, stage } = self;
        let areas = self.areas(area);
        let whole = WholeTree::fitting(skin, stage, areas.tree.as_size());
        let aside = match whole {
            Some(_) => msg!(tree.whole),
            None => msg!(tree.folded),
        };
        let frame = PaneFrame::new(skin, msg!(pane.tree));
        let frame = frame.aside(skin.span(&aside, skin.theme.dim()));
        frame.focused(stage.focus == Pane::Tree).open(area, buf);
        fitted(self.legend(area.width)).render(areas.legend, buf);
        fitted(self.selection()).render(areas.selection, buf);
        match whole {
            Some(whole) => whole.render(areas.tree, buf, hotspots),
            None => FoldedTree::new(skin, stage).render(areas.tree, buf, hotspots),
        }
    }
}

impl TreePane<'_> {
    /// The calls whose sizes it shows in this area.
    pub fn call_sizes(&self, area: Rect) -> Vec<Vec<usize>> {
        let tree = self.areas(area).tree;
        let mut paths = match WholeTree::fitting(self.skin, self.stage, tree.as_size()) {
            Some(_) => Vec::new(),
            None => FoldedTree::new(self.skin, self.stage).calls(tree.height),
        };
        if self.stage.walks_tree() {
            paths.push(self.stage.selection());
        }
        paths
    }

    fn areas(&self, area: Rect) -> Areas {
        let inner = PaneFrame::inner(area);
        let [rest, legend] = Layout::vertical([Fill(1), Length(1)]).areas(inner);
        let rows = u16::from(self.stage.walks_tree());
        let [tree, selection] = Layout::vertical([Fill(1), Length(rows)]).areas(rest);
        Areas {
            tree,
            selection,
            legend,
        }
    }

    fn legend(&self, room: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let legend = |looks: &[Look], gap: &str| {
            let mut line = Line::default();
            for look in looks {
                line += Span::styled(look.glyph().to_string(), look.style(theme));
                line += Span::styled(self.skin.say(&look.name()) + gap, theme.dim());
            }
            line
        };
        let candidates = [
            legend(&LEGEND, "   "),
            legend(&LEGEND[..5], "  "),
            legend(&LEGEND[..4], "  "),
            legend(&LEGEND[1..4], " "),
        ];
        // The gap after the last entry may hang over.
        first_fitting(room + 1, candidates)
    }

    fn selection(&self) -> Span<'static> {
        let path = self.stage.selection();
        let size = match self.stage.size_of(&path) {
            Some(CallSize::Exact { calls, solutions }) => msg!(tree.size, calls, solutions),
            Some(CallSize::About { calls }) => msg!(tree.about, calls = numbers::estimated(calls)),
            None => msg!(tree.counting),
        };
        let queens = format!("{path:?}");
        let text = msg!(tree.selected, depth = path.len(), size, queens);
        self.skin.span(&text, self.skin.theme.strong())
    }
}
