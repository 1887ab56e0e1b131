//! The textbook picture of a small search, which grows as it runs.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::{StatefulWidget, Widget};

use super::edges::Edges;
use super::look::Look;
use crate::app::Hotspots;
use crate::app::playback::Stage;
use crate::run::tree::{Fate, Vertex};
use crate::run::{EventKind, Spot};
use crate::view::fit::fitted;
use crate::view::place::{row, within};
use crate::view::skin::Skin;

/// The columns between siblings and between cousins, from the widest layout to the tightest.
const SPACINGS: [(i32, i32); 8] = [
    (6, 8),
    (4, 6),
    (3, 4),
    (3, 3),
    (2, 3),
    (2, 2),
    (1, 3),
    (1, 2),
];

/// The finished tree is laid out, which keeps a node still while others appear.
pub struct WholeTree<'a> {
    skin: &'a Skin,
    stage: &'a Stage,
    vertices: &'a [Vertex],
    columns: Vec<u16>,
    width: u16,
    /// Those below the root, and one at least.
    levels: u16,
    /// Whether there is room to write each node's choice beside it.
    is_numbered: bool,
    running: Spot,
    step: u128,
}

impl<'a> WholeTree<'a> {
    /// In the widest layout that fits, if any does.
    pub fn fitting(skin: &'a Skin, stage: &'a Stage, room: Size) -> Option<Self> {
        let vertices = stage.player.survey.whole_tree.as_deref()?;
        let depths = vertices.iter().map(|vertex| vertex.path.len() as u16);
        let levels = depths.max()?;
        if 2 * levels >= room.height {
            return None;
        }
        SPACINGS.into_iter().find_map(|(siblings, cousins)| {
            let columns = Packer::columns(vertices, siblings, cousins);
            let is_numbered = siblings > 2;
            let node_width = if is_numbered { 2 } else { 1 };
            let rightmost = columns.iter().max()?;
            let width = rightmost + node_width;
            (width <= room.width).then(|| Self {
                skin,
                stage,
                vertices,
                columns,
                width,
                levels: levels.max(1),
                is_numbered,
                running: stage.run().spot(),
                step: stage.run().steps(),
            })
        })
    }

    fn has_appeared(&self, vertex: &Vertex) -> bool {
        vertex.born <= self.step
    }

    /// Calls that lie ahead are shown only where they can be walked to.
    fn is_shown(&self, vertex: &Vertex) -> bool {
        let can_be_walked_to = self.stage.walks_tree() && vertex.fate != Fate::Pruned;
        self.has_appeared(vertex) || vertex.parent.is_none() || can_be_walked_to
    }

    fn is_on_path(&self, vertex: &Vertex) -> bool {
        let is_made = vertex.fate != Fate::Pruned && self.has_appeared(vertex);
        is_made && self.running.path.starts_with(&vertex.path)
    }

    fn look(&self, vertex: &Vertex) -> Look {
        if !self.has_appeared(vertex) {
            return Look::Ahead;
        }
        let is_settled = vertex.settled <= self.step;
        let is_open = self.is_on_path(vertex) && self.running.kind != EventKind::End;
        match vertex.fate {
            Fate::Pruned => Look::Pruned,
            Fate::DeadEnd if is_settled => Look::DeadEnd,
            Fate::Solution if is_settled => Look::Solution,
            _ if is_open => Look::OnPath,
            _ => Look::Finished,
        }
    }

    /// Whether it is the selected call, or else what the latest step is about.
    fn is_marked(&self, vertex: &Vertex) -> bool {
        if self.stage.walks_tree() {
            return vertex.path == self.stage.selection();
        }
        let is_running = vertex.path == self.running.path && self.running.square.is_none();
        vertex.born == self.step || (is_running && self.has_appeared(vertex))
    }

    fn label(&self, vertex: &Vertex) -> Span<'static> {
        let theme = &self.skin.theme;
        let look = self.look(vertex);
        let mut text = look.glyph().to_string();
        if let Some(choice) = vertex.path.last().filter(|_| self.is_numbered) {
            text += &choice.to_string();
        }
        if self.is_marked(vertex) {
            Span::styled(text, theme.chip(theme.accent))
        } else {
            Span::styled(text, look.style(theme))
        }
    }

    /// `area` has the rows between the vertex and its children.
    fn render_edges(&self, index: usize, area: Rect, buf: &mut Buffer) {
        let mut children = Vec::new();
        let mut followed = None;
        for &child in &self.vertices[index].children {
            if self.is_shown(&self.vertices[child]) {
                children.push(self.columns[child]);
            }
            if self.is_on_path(&self.vertices[child]) {
                followed = Some(self.columns[child]);
            }
        }
        let edges = |parent: u16, children| Edges {
            theme: &self.skin.theme,
            parent,
            children,
            followed: followed.filter(|column| children.contains(column)),
        };
        edges(self.columns[index], &children).render(row(area, 0), buf);
        for lower in area.rows().skip(1) {
            for child in children.chunks(1) {
                edges(child[0], child).render(lower, buf);
            }
        }
    }
}

impl StatefulWidget for WholeTree<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { width, levels, .. } = self;
        let pitch = (area.height.saturating_sub(1) / levels).clamp(2, 4);
        let margin = area.width.saturating_sub(width) / 2;
        let area = within(area, margin, 0, Size::new(width, area.height));
        for (index, vertex) in self.vertices.iter().enumerate() {
            if !self.is_shown(vertex) {
                continue;
            }
            let y = vertex.path.len() as u16 * pitch;
            let label = self.label(vertex);
            let size = Size::new(label.width() as u16, 1);
            let place = within(area, self.columns[index], y, size);
            fitted(label).render(place, buf);
            if vertex.fate != Fate::Pruned {
                hotspots.add_call(place, vertex.path.clone());
            }
            let below = within(area, 0, y + 1, Size::new(width, pitch - 1));
            self.render_edges(index, below, buf);
        }
    }
}

/// A subtree's leftmost and rightmost column on one level, counted from its root's.
#[derive(Clone, Copy, Default)]
struct Bounds {
    left: i32,
    right: i32,
}

/// Packs subtrees as close as their outlines allow, and centres each parent over its own.
struct Packer<'a> {
    vertices: &'a [Vertex],
    siblings: i32,
    cousins: i32,
    /// Each vertex's column, counted from its parent's.
    offsets: Vec<i32>,
}

impl Packer<'_> {
    fn columns(vertices: &[Vertex], siblings: i32, cousins: i32) -> Vec<u16> {
        let mut packer = Packer {
            vertices,
            siblings,
            cousins,
            offsets: vec![0; vertices.len()],
        };
        let outline = packer.pack(0);
        let leftmost = outline.iter().map(|bounds| bounds.left).min().unwrap_or(0);
        let mut columns: Vec<i32> = Vec::new();
        for (vertex, offset) in vertices.iter().zip(packer.offsets) {
            let parents = vertex.parent.map_or(-leftmost, |parent| columns[parent]);
            columns.push(parents + offset);
        }
        columns.into_iter().map(|column| column as u16).collect()
    }

    /// Returns the subtree's outline, level by level.
    fn pack(&mut self, index: usize) -> Vec<Bounds> {
        let children = &self.vertices[index].children;
        let mut below: Vec<Bounds> = Vec::new();
        for &child in children {
            let own = self.pack(child);
            let offset = self.clearance(&below, &own);
            self.offsets[child] = offset;
            for (level, bounds) in own.into_iter().enumerate() {
                let moved = bounds.moved(offset);
                match below.get_mut(level) {
                    Some(taken) => taken.right = moved.right,
                    None => below.push(moved),
                }
            }
        }
        let middle = below.first().map_or(0, |row| (row.left + row.right) / 2);
        for &child in children {
            self.offsets[child] -= middle;
        }
        let mut outline = vec![Bounds::default()];
        outline.extend(below.into_iter().map(|bounds| bounds.moved(-middle)));
        outline
    }

    /// How far right a subtree must go to clear those before it on every level.
    fn clearance(&self, taken: &[Bounds], own: &[Bounds]) -> i32 {
        let mut offset = 0;
        for (level, (taken, own)) in taken.iter().zip(own).enumerate() {
            let gap = if level == 0 {
                self.siblings
            } else {
                self.cousins
            };
            offset = offset.max(taken.right + gap - own.left);
        }
        offset
    }
}

impl Bounds {
    fn moved(self, by: i32) -> Self {
        Self {
            left: self.left + by,
            right: self.right + by,
        }
    }
}
