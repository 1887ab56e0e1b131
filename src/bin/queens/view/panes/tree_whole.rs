//! The textbook picture of a small search, which grows as it runs.

use ratatui::layout::Rect;

use super::tree::{Look, draw_edges};
use crate::app::Click;
use crate::app::bench::Bench;
use crate::model::tree::{Kind, Node, record};
use crate::view::canvas::Canvas;
use crate::view::layout::{part, row};

/// No larger tree fits any terminal.
const MOST_STEPS: u128 = 1000;

/// The finished tree's nodes and their columns. Laying out the finished tree keeps a node still while others appear.
pub struct Layout {
    nodes: Vec<Node>,
    columns: Vec<i32>,
    width: u16,
    /// Whether there is room to write each node's choice beside it.
    is_numbered: bool,
}

impl Layout {
    /// The widest layout that fits, if any does.
    pub fn fitting(bench: &Bench, width: u16, height: u16) -> Option<Self> {
        bench
            .player
            .survey
            .totals
            .filter(|totals| totals.steps <= MOST_STEPS)?;
        let nodes = record(bench.player.search(), u128::MAX, usize::MAX).ok()?;
        let levels = nodes.iter().map(|node| node.path.len()).max()?;
        let spacings = [
            (6, 8),
            (4, 6),
            (3, 4),
            (3, 3),
            (2, 3),
            (2, 2),
            (1, 3),
            (1, 2),
        ]
        .into_iter()
        .filter(|_| 2 * levels < height.into());
        let (columns, extent, is_numbered) = spacings
            .map(|(siblings, cousins)| {
                let mut offsets = vec![0; nodes.len()];
                let outline = place(&nodes, 0, (siblings, cousins), &mut offsets);
                let (left, right) = outline.iter().fold((0, 0), |(left, right), level| {
                    (level.0.min(left), level.1.max(right))
                });
                offsets[0] = -left;
                (1..nodes.len()).for_each(|index| {
                    offsets[index] += nodes[index].parent.map_or(0, |parent| offsets[parent])
                });
                (
                    offsets,
                    right - left + 1 + i32::from(siblings > 2),
                    siblings > 2,
                )
            })
            .find(|&(_, extent, _)| extent <= width.into())?;
        Some(Self {
            nodes,
            columns,
            width: extent as u16,
            is_numbered,
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, bench: &Bench) {
        let (moment, theme) = (bench.player.moment(), canvas.theme);
        let levels = self
            .nodes
            .iter()
            .map(|node| node.path.len() as u16)
            .max()
            .unwrap_or(0)
            .max(1);
        let pitch = (area.height.saturating_sub(1) / levels).clamp(2, 4);
        let area = part(
            area,
            area.width.saturating_sub(self.width) / 2,
            0,
            self.width,
            area.height,
        );
        let (step, running, selection) = (
            moment.counters().steps,
            bench.running_path(),
            bench.walks_tree().then(|| bench.selection()),
        );
        let is_on_path = |node: &Node| {
            node.kind != Kind::Pruned && node.born <= step && running.starts_with(&node.path)
        };
        // Calls that lie ahead are shown only where they can be walked to.
        let is_shown = |node: &Node| {
            node.born <= step
                || node.parent.is_none()
                || selection.is_some() && node.kind != Kind::Pruned
        };
        let x = |index: usize| self.columns[index] as u16;
        for (index, node) in self
            .nodes
            .iter()
            .enumerate()
            .filter(|(_, node)| is_shown(node))
        {
            let look = match node.kind {
                _ if node.born > step => Look::Ahead,
                Kind::Pruned => Look::Pruned,
                Kind::DeadEnd if node.settled <= step => Look::DeadEnd,
                Kind::Solution if node.settled <= step => Look::Solution,
                _ if is_on_path(node) && !moment.is_finished() => Look::OnPath,
                _ => Look::Finished,
            };
            let is_marked = selection.as_ref().map_or(
                node.born == step || node.path == running && moment.square().is_none(),
                |path| *path == node.path,
            );
            let style = if is_marked && (node.born <= step || selection.is_some()) {
                theme.chip(theme.accent)
            } else {
                look.style(&theme)
            };
            let y = node.path.len() as u16 * pitch;
            let number = node
                .path
                .last()
                .filter(|_| self.is_numbered)
                .map(usize::to_string)
                .unwrap_or_default();
            let place = part(area, x(index), y, 1 + number.len() as u16, 1);
            canvas.text(place, &format!("{}{number}", look.glyph()), style);
            canvas.shown.clicks.extend(
                (node.kind != Kind::Pruned).then(|| (place, Click::Call(node.path.clone()))),
            );

            let children: Vec<usize> = node
                .children
                .iter()
                .copied()
                .filter(|&child| is_shown(&self.nodes[child]))
                .collect();
            let followed = children
                .iter()
                .copied()
                .find(|&child| is_on_path(&self.nodes[child]));
            draw_edges(
                canvas,
                row(area, y + 1),
                x(index),
                &children.iter().map(|&child| x(child)).collect::<Vec<_>>(),
                followed.map(x),
            );
            for (&child, below) in children
                .iter()
                .flat_map(|child| (y + 2..y + pitch).map(move |below| (child, below)))
            {
                draw_edges(
                    canvas,
                    row(area, below),
                    x(child),
                    &[x(child)],
                    followed.filter(|&followed| followed == child).map(x),
                );
            }
        }
    }
}

/// Packs a node's subtrees as close as their outlines allow, and centres it over them.
///
/// Fills in each child's offset from its parent, and returns the subtree's left and right edge on every level.
fn place(
    nodes: &[Node],
    index: usize,
    (siblings, cousins): (i32, i32),
    offsets: &mut [i32],
) -> Vec<(i32, i32)> {
    let mut outline: Vec<(i32, i32)> = Vec::new();
    for &child in &nodes[index].children {
        let own = place(nodes, child, (siblings, cousins), offsets);
        let clearances = outline
            .iter()
            .zip(&own)
            .enumerate()
            .map(|(level, (taken, own))| {
                taken.1 - own.0 + if level == 0 { siblings } else { cousins }
            });
        offsets[child] = clearances.max().unwrap_or(0);
        for (level, (left, right)) in own.into_iter().enumerate() {
            match outline.get_mut(level) {
                Some(edges) => edges.1 = right + offsets[child],
                None => outline.push((left + offsets[child], right + offsets[child])),
            }
        }
    }
    let middle = outline
        .first()
        .map_or(0, |(left, right)| (left + right) / 2);
    nodes[index]
        .children
        .iter()
        .for_each(|&child| offsets[child] -= middle);
    [(0, 0)]
        .into_iter()
        .chain(
            outline
                .into_iter()
                .map(|(left, right)| (left - middle, right - middle)),
        )
        .collect()
}
