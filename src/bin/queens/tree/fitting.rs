//! Which nodes to show: the whole tree if it fits, and else as much as fits around one call.

use super::arranging::{Arranger, Boards};
use super::figure::{Below, Look, Node, Tree, board_size};
use super::growth::Growth;
use crate::run::Run;

/// The columns of a square in a small board, from the finest to the coarsest.
const DOTS: [u16; 3] = [3, 2, 1];
/// Around one call, boards are worth their room if this many levels of them fit.
const FEWEST_LEVELS_OF_BOARDS: u16 = 3;
/// And if a level has room for this many.
const FEWEST_BOARDS_ACROSS: u16 = 6;

#[derive(Clone, Copy)]
pub struct Wish {
    pub width: u16,
    pub height: u16,
    pub wants_boards: bool,
    /// Whether calls that are still to come are shown.
    pub shows_ahead: bool,
}

impl Wish {
    fn arranger(self, n: usize, boards: Option<Boards>) -> Arranger {
        let Wish { width, height, .. } = self;
        Arranger {
            n,
            width,
            height,
            boards,
        }
    }
}

/// The finished tree is laid out, which keeps a node still while others appear. Boards on more
/// levels are worth most, then finer boards, then the rejected squares.
pub fn whole(run: &dyn Run, wish: Wish) -> Option<Tree> {
    let n = run.profile().n();
    let growth = Growth::new(run, wish.shows_ahead);
    let calls = all_nodes(&growth, wish, false)?;
    let with_rejected = all_nodes(&growth, wish, true);
    let mut forms = Vec::new();
    if wish.wants_boards {
        for with_full in [true, false] {
            for down_to in (1..=n).rev() {
                forms.extend(DOTS.map(|dots| {
                    Some(Boards {
                        dots,
                        down_to,
                        with_full,
                    })
                }));
            }
        }
    }
    forms.push(None);
    for boards in forms {
        let arranger = wish.arranger(n, boards);
        if arranger.fits(&calls) {
            let richer = with_rejected.filter(|nodes| arranger.fits(nodes));
            return Some(arranger.place(richer.unwrap_or(calls), growth.current()));
        }
    }
    None
}

/// Level by level, unless that is sure not to fit.
fn all_nodes(growth: &Growth<'_>, wish: Wish, with_rejected: bool) -> Option<Vec<Node>> {
    let mut nodes = vec![growth.root(&[])];
    let mut level = 0..1;
    while !level.is_empty() {
        for index in level.clone() {
            if !nodes[index].look.is_call() {
                continue;
            }
            let children = growth.children(&nodes[index], with_rejected);
            attach(&mut nodes, index, children);
            if 2 * (nodes.len() - level.end) > usize::from(wish.width) + 1 {
                return None;
            }
        }
        level = level.end..nodes.len();
    }
    Some(nodes)
}

fn attach(nodes: &mut Vec<Node>, parent: usize, children: Vec<Node>) {
    if !children.is_empty() {
        let indices = nodes.len()..nodes.len() + children.len();
        nodes[parent].below = Below::Children(indices.collect());
        nodes.extend(children);
    }
}

/// The way to the call at `focus` with its siblings, and then whatever else fits.
pub fn around_focus(run: &dyn Run, focus: &[usize], wish: Wish) -> Tree {
    let n = run.profile().n();
    let (board_width, board_height) = board_size(n, 1);
    let has_boards = wish.wants_boards
        && wish.height >= FEWEST_LEVELS_OF_BOARDS * (board_height + 1)
        && wish.width >= FEWEST_BOARDS_ACROSS * (board_width + 1);
    let boards = has_boards.then_some(Boards {
        dots: 1,
        down_to: n,
        with_full: true,
    });
    let pitch = if has_boards { board_height + 1 } else { 2 };
    let levels = usize::from(wish.height / pitch).max(1);
    let deepest = (focus.len() + 1).min(n);
    let top = (deepest + 1).saturating_sub(levels).min(focus.len());
    let unfolding = Unfolding {
        growth: Growth::new(run, wish.shows_ahead),
        arranger: wish.arranger(n, boards),
        focus,
    };
    let bottom = top + levels - 1;
    let generations = unfolding.generations(top, bottom);
    let largest = generations.iter().map(Vec::len).max().unwrap_or(1);
    let mut nodes = Vec::new();
    for most_siblings in (1..=largest).rev() {
        nodes = unfolding.way_to_focus(&generations, most_siblings);
        if unfolding.arranger.fits_across(&nodes) {
            break;
        }
    }
    for depth in top + 1..bottom {
        unfolding.fill_level(&mut nodes, depth);
    }
    unfolding.arranger.place(nodes, unfolding.growth.current())
}

struct Unfolding<'a> {
    growth: Growth<'a>,
    arranger: Arranger,
    focus: &'a [usize],
}

impl Unfolding<'_> {
    /// Only the running call shows its rejected squares.
    fn children(&self, parent: &Node) -> Vec<Node> {
        let is_running = parent.path == self.growth.here && self.growth.current().is_some();
        let mut children = self.growth.children(parent, is_running);
        children.retain(|child| child.is_visible);
        children
    }

    fn is_on_way(&self, node: &Node) -> bool {
        self.focus.starts_with(&node.path)
    }

    /// The call at depth `top`, and then the children of each call on the way to the focus.
    fn generations(&self, top: usize, bottom: usize) -> Vec<Vec<Node>> {
        let mut generations = vec![vec![self.growth.root(&self.focus[..top])]];
        for level in 0..bottom - top {
            let Some(parent) = generations[level].iter().find(|node| self.is_on_way(node)) else {
                break;
            };
            generations.push(self.children(parent));
        }
        generations
    }

    fn way_to_focus(&self, generations: &[Vec<Node>], most_siblings: usize) -> Vec<Node> {
        let mut nodes = generations[0].clone();
        for children in &generations[1..] {
            let parent = nodes.iter().rposition(|node| self.is_on_way(node));
            let followed = children.iter().position(|child| self.is_on_way(child));
            let latest = children.iter().rposition(|child| child.look != Look::Ahead);
            let kept = nearest(children, followed.or(latest).unwrap_or(0), most_siblings);
            attach(&mut nodes, parent.unwrap_or(0), kept);
        }
        nodes
    }

    /// Unfolds as many calls of this depth as fit, those nearest to the focus first.
    fn fill_level(&self, nodes: &mut Vec<Node>, depth: usize) {
        let is_folded = |index: &usize| {
            let node = &nodes[*index];
            node.path.len() == depth && node.below == Below::Folded
        };
        let mut folded: Vec<usize> = (0..nodes.len()).filter(is_folded).collect();
        folded.sort_by_key(|&index| &nodes[index].path);
        let middle = folded.partition_point(|&index| nodes[index].path.as_slice() < self.focus);
        let mut order: Vec<(usize, usize)> = folded.into_iter().enumerate().collect();
        order.sort_by_key(|&(place, _)| (2 * place + 1).abs_diff(2 * middle));

        for (_, parent) in order {
            let before = nodes.len();
            let children = self.children(&nodes[parent]);
            attach(nodes, parent, children);
            if !self.arranger.fits_across(nodes) {
                nodes.truncate(before);
                nodes[parent].below = Below::Folded;
                return;
            }
        }
    }
}

/// At most this many around the one at `middle`, with a sign where others are left out.
fn nearest(siblings: &[Node], middle: usize, most: usize) -> Vec<Node> {
    let start = middle
        .saturating_sub(most / 2)
        .min(siblings.len().saturating_sub(most));
    let end = siblings.len().min(start + most);
    let omitted = |node: &Node| Node {
        look: Look::Omitted,
        below: Below::Nothing,
        ..node.clone()
    };
    let mut kept = Vec::new();
    kept.extend(siblings[..start].last().map(omitted));
    kept.extend_from_slice(&siblings[start..end]);
    kept.extend(siblings.get(end).map(omitted));
    kept
}
