//! A laid-out tree: its nodes as numbers or small boards, their edges, and the levels' names.

use ratatui::buffer::Buffer;
use ratatui::layout::{Offset, Rect, Size};
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::edges::Edges;
use crate::app::Hotspots;
use crate::app::playback::Stage;
use crate::run::CallSize;
use crate::text::{Message, msg};
use crate::tree::{self, Below, Look, Node, Tree, board_size};
use crate::view::board::Miniature;
use crate::view::fit::fitted;
use crate::view::place::{past, put, row, within};
use crate::view::skin::Skin;
use crate::view::theme::Theme;

pub struct Nodes<'a> {
    pub skin: &'a Skin,
    pub stage: &'a Stage,
    pub tree: &'a Tree,
}

/// The columns that the levels' names take, with a gap.
pub fn margin(skin: &Skin, stage: &Stage) -> u16 {
    let last = level_name(skin, stage, stage.run().profile().n());
    last.width() as u16 + 2
}

fn level_name(skin: &Skin, stage: &Stage, depth: usize) -> Span<'static> {
    let name = tree::level_name(stage.run().profile(), depth, skin.base);
    skin.span(&name, skin.theme.dim())
}

pub fn style_of(look: Look, theme: &Theme) -> Style {
    match look {
        Look::OnPath => theme.bold(theme.accent),
        Look::Finished => theme.plain(),
        Look::DeadEnd => theme.ink(theme.backtrack),
        Look::Solution => theme.bold(theme.success),
        Look::Wrong | Look::Rejected => theme.ink(theme.danger),
        Look::Omitted => theme.dim(),
        Look::Ahead => theme.ghost(),
    }
}

impl StatefulWidget for Nodes<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, stage, tree } = self;
        let room = past(area, margin(skin, stage), 0);
        let indent = room.width.saturating_sub(tree.width) / 2;
        let room = past(room, indent, 0);
        // The levels above are out of sight. The sign for that gives way to words on the edge.
        if let Some(root) = tree.nodes.first().filter(|root| !root.path.is_empty()) {
            let above = room.offset(Offset::new(0, -1));
            let edge = buf.cell((above.x + root.x, above.y));
            if edge.is_some_and(|cell| cell.symbol() == "─") {
                put(buf, above, (root.x, 0), '⋮', skin.theme.strong());
            }
        }
        let mut named = 0;
        for node in tree.visible() {
            let depth = node.path.len();
            if depth > named || (depth > 0 && node.y == 0) {
                let name = level_name(skin, stage, depth);
                fitted(name).render(row(area, node.y + (self.size(node).height - 1) / 2), buf);
                named = named.max(depth);
            }
            self.render_node(node, room, buf, hotspots);
            self.render_below(node, room, buf);
        }
    }
}

impl Nodes<'_> {
    fn label(&self, node: &Node) -> String {
        match (node.label(self.skin.base), node.look.sign()) {
            (_, Some((sign, _))) if !node.look.is_call() => sign.to_string(),
            (Some(label), _) => label,
            (None, _) => self.skin.say(&msg!(tree.root)),
        }
    }

    fn size(&self, node: &Node) -> Size {
        if node.is_board {
            board_size(self.stage.run().profile().n(), self.tree.dots).into()
        } else {
            Size::new(Span::raw(self.label(node)).width() as u16, 1)
        }
    }

    /// Whether it is the selected call, or else what the latest step is about.
    fn is_marked(&self, node: &Node) -> bool {
        if self.stage.walks_tree() {
            node.look.is_call() && node.path == self.stage.selection()
        } else {
            self.tree.current.as_ref() == Some(&node.path)
        }
    }

    fn render_node(&self, node: &Node, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, stage, tree } = *self;
        let theme = &skin.theme;
        let size = self.size(node);
        let left = node.x.saturating_sub(size.width / 2);
        let place = within(area, left, node.y, size);
        if node.look.is_call() {
            hotspots.add_call(place, node.path.clone());
        }
        if !node.is_board {
            let style = if self.is_marked(node) {
                theme.chip(theme.accent)
            } else {
                style_of(node.look, theme)
            };
            return fitted(Span::styled(self.label(node), style)).render(place, buf);
        }
        let board = Miniature {
            skin,
            scene: &node.scene(stage.run().profile()),
            dots: tree.dots,
            is_faint: node.look == Look::Ahead,
            is_marked: self.is_marked(node),
        };
        board.render(place, buf);
        if self.is_marked(node) && theme.is_mono {
            buf.set_style(place, Style::new().add_modifier(Modifier::REVERSED));
        }
    }

    /// The sign of a call whose calls are not shown, and what that means.
    pub fn fold(&self, node: &Node) -> Option<(Span<'static>, Message)> {
        let theme = &self.skin.theme;
        let size = self.stage.size_of(&node.path);
        let has_solutions = matches!(size, Some(CallSize::Exact { solutions: 1.., .. }));
        let is_trusted = node.look == Look::Finished && !self.stage.run().profile().is_faulty;
        match node.below {
            Below::Folded if has_solutions && is_trusted => {
                let sign = Span::styled("▲", theme.ink(theme.success));
                Some((sign, msg!(node.folded_solutions)))
            }
            Below::Folded if node.look == Look::Ahead => {
                Some((Span::styled("△", theme.ghost()), msg!(node.folded)))
            }
            Below::Folded => Some((Span::styled("△", theme.dim()), msg!(node.folded))),
            Below::Children(_) | Below::Nothing => None,
        }
    }

    fn render_below(&self, node: &Node, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let below = node.y + self.size(node).height;
        if let Some((sign, _)) = self.fold(node) {
            return sign.render(within(area, node.x, below, Size::new(1, 1)), buf);
        }
        if let Some((sign, _)) = self.tree.sign_under(node).and_then(Look::sign) {
            return put(buf, area, (node.x, below), sign, style_of(node.look, theme));
        }
        let children: Vec<&Node> = self.tree.visible_children(node).collect();
        let Some(first) = children.first() else {
            return;
        };
        let here = self.stage.run().spot().path_of_queens();
        let is_followed = |child: &&&Node| child.look.is_call() && here.starts_with(&child.path);
        let followed = children.iter().find(is_followed).map(|child| child.x);
        let columns: Vec<u16> = children.iter().map(|child| child.x).collect();
        let style = if first.look == Look::Ahead {
            theme.ghost()
        } else {
            theme.dim()
        };
        let edges = |parent: u16, children| Edges {
            theme,
            style,
            parent,
            children,
            followed: followed.filter(|column| children.contains(column)),
        };
        // The fork is in the middle row, with a stem above it and one to each child below.
        let fork = below + (first.y - below) / 2;
        for y in below..fork {
            let stem = std::slice::from_ref(&node.x);
            let followed = followed.map(|_| node.x);
            Edges {
                followed,
                ..edges(node.x, stem)
            }
            .render(row(area, y), buf);
        }
        edges(node.x, &columns).render(row(area, fork), buf);
        for y in fork + 1..first.y {
            for child in columns.chunks(1) {
                edges(child[0], child).render(row(area, y), buf);
            }
        }
    }
}
