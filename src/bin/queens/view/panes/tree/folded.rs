//! One path through a large tree. The other calls on each level are folded into their numbers of
//! calls and solutions.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::edges::Edges;
use super::look::Look;
use crate::app::Hotspots;
use crate::app::playback::Stage;
use crate::run::{Branch, CallSize, EventKind, Spot};
use crate::text::numbers::short;
use crate::view::fit::fitted;
use crate::view::place::{past, put, row, within};
use crate::view::skin::Skin;

/// A level is a row of edges and a row of nodes. With room, the nodes' figures get a row too.
const LOW_LEVEL: u16 = 2;
const TALL_LEVEL: u16 = 3;

pub struct FoldedTree<'a> {
    skin: &'a Skin,
    stage: &'a Stage,
    /// The call that the path leads to.
    path: Vec<usize>,
    running: Spot,
}

/// A child of a call on the path.
struct Item {
    branch: Branch,
    /// Its sign, then its figures: side by side, or one under the other.
    text: Text<'static>,
}

impl Item {
    /// With the space after it.
    fn width(&self) -> u16 {
        self.text.width() as u16 + 1
    }
}

/// The children of one call, as far as they fit.
struct Level {
    items: Vec<Item>,
    is_cut_left: bool,
    is_cut_right: bool,
}

impl StatefulWidget for FoldedTree<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let theme = &self.skin.theme;
        let pitch = self.pitch(area.height);
        let depths = self.depths(area.height);
        let margin = if self.n() > 10 { 3 } else { 2 };
        let [numbers, area] = Layout::horizontal([Length(margin), Fill(1)]).areas(area);
        let top = self.text(&self.path[..depths.start], true, false);
        let mut parent = area.width.saturating_sub(top.width() as u16 + 1) / 2;
        fitted(top).render(past(area, parent, 0), buf);
        if depths.start > 0 {
            put(buf, numbers, (0, 0), '▲', theme.dim());
        }
        for (index, depth) in (0..).zip(depths) {
            let y = 1 + index * pitch;
            let number = Span::styled(depth.to_string(), theme.dim());
            fitted(number).render(row(numbers, y + 1), buf);
            let place = within(area, 0, y, Size::new(area.width, pitch));
            let followed = self.render_level(depth, parent, place, buf, hotspots);
            parent = followed.unwrap_or(parent);
        }
    }
}

impl<'a> FoldedTree<'a> {
    pub fn new(skin: &'a Skin, stage: &'a Stage) -> Self {
        Self {
            skin,
            stage,
            path: stage.selection(),
            running: stage.run().spot(),
        }
    }

    /// The calls that it shows in this many rows, as far as they fit across.
    pub fn calls(&self, height: u16) -> Vec<Vec<usize>> {
        let depths = self.depths(height);
        let mut calls = vec![self.path[..depths.start].to_vec()];
        for depth in depths {
            let choices = self.stage.calls_of(&self.path[..depth]);
            calls.extend(choices.into_iter().map(|choice| self.child(depth, choice)));
        }
        calls
    }

    fn n(&self) -> usize {
        self.stage.run().profile().n()
    }

    fn pitch(&self, height: u16) -> u16 {
        let wanted_levels = self.n().min(5) as u16;
        if height > TALL_LEVEL * wanted_levels {
            TALL_LEVEL
        } else {
            LOW_LEVEL
        }
    }

    /// The depths of the calls whose children are shown: the deepest that fit.
    fn depths(&self, height: u16) -> Range<usize> {
        let end = (self.path.len() + 1).min(self.n());
        let room = height.saturating_sub(1) / self.pitch(height);
        let first = end.saturating_sub(room.into());
        first.min(self.path.len())..end
    }

    fn child(&self, depth: usize, choice: usize) -> Vec<usize> {
        [&self.path[..depth], &[choice]].concat()
    }

    /// Returns the column of the child that the path goes through.
    fn render_level(
        &self,
        depth: usize,
        parent: u16,
        area: Rect,
        buf: &mut Buffer,
        hotspots: &mut Hotspots,
    ) -> Option<u16> {
        let theme = &self.skin.theme;
        let nodes = past(area, 0, 1);
        let level = self.level(depth, nodes);
        let ellipses = u16::from(level.is_cut_left) + u16::from(level.is_cut_right);
        let width = level.items.iter().map(Item::width).sum::<u16>() + ellipses;
        let rightmost = (area.width + 1).saturating_sub(width);
        let mut x = parent.saturating_sub(width / 2).min(rightmost);
        if level.is_cut_left {
            put(buf, nodes, (x, 0), '…', theme.dim());
            x += 1;
        }
        let mut children = Vec::new();
        let mut followed = None;
        for item in level.items {
            let Branch { choice, is_call } = item.branch;
            let place = within(nodes, x, 0, Size::new(item.width() - 1, nodes.height));
            if is_call {
                hotspots.add_call(place, self.child(depth, choice));
            }
            if self.path.get(depth) == Some(&choice) {
                followed = Some(x);
            }
            children.push(x);
            x += item.width();
            fitted(item.text).render(place, buf);
        }
        if level.is_cut_right {
            put(buf, nodes, (x.saturating_sub(1), 0), '…', theme.dim());
        }
        let edges = Edges {
            theme,
            parent,
            children: &children,
            followed,
        };
        edges.render(area, buf);
        followed
    }

    /// Takes children outwards from the path's own, for as long as there is room.
    fn level(&self, depth: usize, room: Rect) -> Level {
        let branches = self.stage.run().branches(&self.path[..depth]);
        let tested = self.running.choice.filter(|_| !self.stage.walks_tree());
        let own = self.path.get(depth).copied().or(tested);
        let is_own = |branch: &Branch| Some(branch.choice) == own;
        let centre = branches.iter().position(is_own).unwrap_or(0);
        let mut outwards: Vec<usize> = (0..branches.len()).collect();
        outwards.sort_by_key(|index| index.abs_diff(centre));
        let mut items: Vec<Item> = Vec::new();
        let mut used = 0;
        for branch in outwards.into_iter().map(|index| branches[index]) {
            let path = self.child(depth, branch.choice);
            let text = self.text(&path, branch.is_call, room.height > 1);
            let item = Item { branch, text };
            let is_last = items.len() + 1 == branches.len();
            let ellipses = if is_last { 0 } else { 2 };
            used += item.width();
            if used + ellipses > room.width + 1 {
                break;
            }
            items.push(item);
        }
        items.sort_by_key(|item| item.branch.choice);
        Level {
            is_cut_left: items.first().map(|item| &item.branch) != branches.first(),
            is_cut_right: items.last().map(|item| &item.branch) != branches.last(),
            items,
        }
    }

    fn text(&self, path: &[usize], is_call: bool, is_tall: bool) -> Text<'static> {
        let theme = &self.skin.theme;
        let look = self.look(path, is_call);
        let style = if self.stage.walks_tree() && path == self.path {
            theme.chip(theme.accent)
        } else {
            look.style(theme)
        };
        let mut sign = look.glyph().to_string();
        if !is_call {
            return Span::styled(sign, style).into();
        }
        let mut figures = self.figures(path, look);
        if let Some(choice) = path.last().filter(|_| is_tall) {
            sign += &choice.to_string();
            return Text::from(vec![Span::styled(sign, style).into(), figures]);
        }
        figures.spans.insert(0, Span::styled(sign, style));
        figures.into()
    }

    fn figures(&self, path: &[usize], look: Look) -> Line<'static> {
        let theme = &self.skin.theme;
        let (calls, solutions) = match self.stage.size_of(path) {
            Some(CallSize::Exact { calls, solutions }) => (short(calls as f64), solutions),
            Some(CallSize::About { calls }) => (format!("≈{}", short(calls)), 0),
            None => ("…".to_owned(), 0),
        };
        let mut figures = Line::from(match look {
            Look::Ahead => Span::styled(calls, theme.dim()),
            _ => Span::styled(calls, theme.plain()),
        });
        if solutions > 0 {
            let stars = format!("★{}", short(solutions as f64));
            figures += Span::styled(stars, theme.ink(theme.success));
        }
        figures
    }

    fn look(&self, path: &[usize], is_call: bool) -> Look {
        if self.running.kind == EventKind::Start {
            return Look::Ahead;
        }
        let is_over = path == self.running.path && self.running_call_is_over();
        if is_call && self.running.path.starts_with(path) && !is_over {
            return Look::OnPath;
        }
        if !self.has_happened(path) {
            return Look::Ahead;
        }
        if !is_call {
            return Look::Pruned;
        }
        match self.stage.size_of(path) {
            Some(CallSize::Exact {
                calls: 1,
                solutions: 0,
            }) => Look::DeadEnd,
            Some(CallSize::Exact { calls: 1, .. }) => Look::Solution,
            _ => Look::Finished,
        }
    }

    fn running_call_is_over(&self) -> bool {
        use EventKind::{End, Invalid, Return, Solution};
        matches!(self.running.kind, Solution | Invalid | Return | End)
    }

    /// Whether the search has been through a node that is not on the stack.
    fn has_happened(&self, path: &[usize]) -> bool {
        let running = &self.running;
        match (path.strip_prefix(running.path.as_slice()), running.choice) {
            (None, _) => path < running.path.as_slice(),
            (Some(&[next, ..]), Some(choice)) if running.kind == EventKind::Place => next < choice,
            (Some(&[next, ..]), Some(choice)) => next <= choice,
            (Some(_), _) => self.running_call_is_over(),
        }
    }
}
