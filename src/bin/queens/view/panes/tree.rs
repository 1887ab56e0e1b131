//! The search tree: whole where it fits, and else the current path with its siblings folded.

use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{tree_folded, tree_whole};
use crate::app::bench::Bench;
use crate::app::sizes::Size;
use crate::text::{Pane, msg, numbers};
use crate::view::canvas::{Canvas, Spans, fitting, span};
use crate::view::layout::{row, take_bottom};
use crate::view::theme::Theme;

/// The title, five levels with edges between them, and the legend.
pub const FOUR_QUEENS_HEIGHT: u16 = 11;

/// What a node is at the moment shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    OnPath,
    Finished,
    DeadEnd,
    Solution,
    Pruned,
    Ahead,
}

impl Look {
    pub fn glyph(self) -> char {
        ['●', '○', '■', '★', '×', '·'][self as usize]
    }

    pub fn style(self, theme: &Theme) -> Style {
        match self {
            Look::OnPath => theme.bold(theme.accent),
            Look::Finished => theme.ink(theme.call),
            Look::DeadEnd => theme.ink(theme.backtrack),
            Look::Solution => theme.bold(theme.success),
            Look::Pruned => theme.ink(theme.danger),
            Look::Ahead => theme.dim(),
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, bench: &Bench) {
    let theme = canvas.theme;
    let reserved = 2 + u16::from(bench.walks_tree());
    let whole =
        tree_whole::Layout::fitting(bench, area.width, area.height.saturating_sub(reserved));
    let aside = span(
        canvas.word(if whole.is_some() {
            "tree.whole"
        } else {
            "tree.folded"
        }),
        theme.dim(),
    );
    let mut area = canvas.title(area, "pane.tree", &[aside], bench.focus == Pane::Tree);
    let legend = |looks: &[Look], gap: &str| -> Spans {
        let entry = |&look: &Look| {
            [
                span(look.glyph(), look.style(&theme)),
                span(
                    format!("{}{gap}", canvas.word(&format!("look.{}", look as usize))),
                    theme.dim(),
                ),
            ]
        };
        looks.iter().flat_map(entry).collect()
    };
    let all = [
        Look::OnPath,
        Look::Pruned,
        Look::DeadEnd,
        Look::Solution,
        Look::Finished,
        Look::Ahead,
    ];
    let legend = fitting(
        area.width + 1,
        [
            legend(&all, "   "),
            legend(&all[..5], "  "),
            legend(&all[..4], "  "),
            legend(&all[1..4], " "),
        ],
    );
    canvas.write(take_bottom(&mut area, 1), &legend);
    if bench.walks_tree() {
        describe_selection(canvas, take_bottom(&mut area, 1), bench);
    }
    match whole {
        Some(layout) => layout.draw(canvas, area, bench),
        None => tree_folded::draw(canvas, area, bench),
    }
}

fn describe_selection(canvas: &mut Canvas, area: Rect, bench: &Bench) {
    let path = bench.selection();
    let size = match size_of(canvas, bench, &path) {
        Some(Size::Exact { calls, solutions }) => msg!("tree.size", calls, solutions),
        Some(Size::About { calls }) => msg!("tree.about", calls = numbers::estimated(calls)),
        None => msg!("tree.counting"),
    };
    let text = canvas.say(&msg!(
        "tree.selected",
        depth = path.len(),
        size,
        queens = format!("{path:?}")
    ));
    canvas.text(row(area, 0), &text, canvas.theme.bold(canvas.theme.text));
}

/// The size of a call if it is known. If not, the application is asked for it.
pub fn size_of(canvas: &mut Canvas, bench: &Bench, path: &[usize]) -> Option<Size> {
    let size = bench.sizes.get(path);
    canvas
        .shown
        .wanted_sizes
        .extend(size.is_none().then(|| path.to_vec()));
    size
}

/// The edges from a parent to its children, on the row between them. The way to `followed` is drawn heavy.
pub fn draw_edges(
    canvas: &mut Canvas,
    line: Rect,
    parent: u16,
    children: &[u16],
    followed: Option<u16>,
) {
    let (Some(&first), Some(&last)) = (children.first(), children.last()) else {
        return;
    };
    let (left, right, theme) = (first.min(parent), last.max(parent), canvas.theme);
    for x in left..=right {
        let is_heavy =
            followed.is_some_and(|child| (child.min(parent)..=child.max(parent)).contains(&x));
        let side = usize::from(x > left) + 2 * usize::from(x < right);
        let joints = match (x == parent, children.contains(&x)) {
            (true, true) => ["│┤├┼", "┃┫┣╋"],
            (true, false) => ["│┘└┴", "┃┛┗┻"],
            (false, true) => ["│┐┌┬", "┃┓┏┳"],
            (false, false) => ["────", "━━━━"],
        };
        let joint = joints[usize::from(is_heavy)]
            .chars()
            .nth(side)
            .unwrap_or(' ');
        canvas.put(
            line,
            x,
            0,
            joint,
            if is_heavy {
                theme.ink(theme.accent)
            } else {
                theme.ghost()
            },
        );
    }
}
