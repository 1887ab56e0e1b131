//! The search tree, and the sketch of a large one, as figures.

use unicode_width::UnicodeWidthStr;

use super::figure::{
    CODE_ADVANCE, FONT_SIZE, Figure, Font, LINE_HEIGHT, MARGIN, Point, Shape, Values,
};
use super::ink::Ink;
use crate::geometry::{Base, all_squares, is_light};
use crate::run::Run;
use crate::run::scene::{Mark, Scene};
use crate::text::{Lang, Message, msg};
use crate::tree::{
    self, Below, Look, Node, Sketch, Tree, board_size, level_name, meaning_of_labels,
};

/// What a column and a row of the tree's layout become.
const COLUMN: f32 = 11.0;
const ROW: f32 = 22.0;
/// Further room between two levels, as edges are slanted here.
const LEVEL_GAP: f32 = 14.0;
const RADIUS: f32 = 10.0;
const LABEL_SIZE: f32 = 13.0;
/// Room for the levels' names.
const LEFT: f32 = 95.0;
const NARROWEST: f32 = 530.0;
const SKETCH_HEIGHT: f32 = 220.0;

pub fn tree(tree: &Tree, run: &dyn Run, base: Base, values: Values, lang: Lang) -> Figure {
    let top_depth = tree.nodes[0].path.len();
    let levels = tree
        .nodes
        .iter()
        .map(|node| node.path.len() - top_depth)
        .max();
    let height = f32::from(tree.height) * ROW + levels.unwrap_or(0) as f32 * LEVEL_GAP;
    let width = (LEFT + f32::from(tree.width) * COLUMN + MARGIN).max(NARROWEST);
    let mut figure = Figure::new(width, MARGIN + height + 2.0 * LINE_HEIGHT);
    figure.entitle(msg!(pane.tree).text(lang));
    let legend = Vec::new();
    let mut drawing = Drawing {
        tree,
        run,
        base,
        values,
        lang,
        figure,
        legend,
    };
    for node in tree.visible() {
        drawing.edges(node);
    }
    for node in tree.visible() {
        drawing.node(node);
    }
    drawing.finish()
}

struct Drawing<'a> {
    tree: &'a Tree,
    run: &'a dyn Run,
    base: Base,
    values: Values,
    lang: Lang,
    figure: Figure,
    /// What the signs so far mean.
    legend: Vec<String>,
}

impl Drawing<'_> {
    fn side(&self, node: &Node) -> f32 {
        let (columns, _) = board_size(self.run.profile().n(), self.tree.dots);
        if node.is_board {
            f32::from(columns) * COLUMN
        } else {
            2.0 * RADIUS
        }
    }

    /// The middle of its upper edge.
    fn top(&self, node: &Node) -> Point {
        let level = (node.path.len() - self.tree.nodes[0].path.len()) as f32;
        let x = LEFT + f32::from(node.x) * COLUMN;
        (x, MARGIN + f32::from(node.y) * ROW + level * LEVEL_GAP)
    }

    fn bottom(&self, node: &Node) -> Point {
        let (x, y) = self.top(node);
        (x, y + self.side(node))
    }

    fn edges(&mut self, node: &Node) {
        let here = self.run.spot().path_of_queens();
        for child in self.tree.visible_children(node) {
            let (width, ink) = match child.look {
                _ if self.values == Values::Blank => (1.2, Ink::Note),
                look if look.is_call() && here.starts_with(&child.path) => (3.0, Ink::Path),
                Look::Ahead | Look::Rejected => (1.0, Ink::Faint),
                _ => (1.2, Ink::Note),
            };
            self.figure
                .stroke(vec![self.bottom(node), self.top(child)], width, ink);
        }
    }

    fn node(&mut self, node: &Node) {
        let (x, y) = self.top(node);
        let side = self.side(node);
        let centre = (x, y + side / 2.0);
        let ink = ink_of(node.look);
        if let Some(sign) = node.look.sign().filter(|_| !node.look.is_call()) {
            return self.sign(centre, sign, ink);
        }
        if node.path.is_empty() && !node.is_board {
            let word = msg!(tree.root).text(self.lang);
            let start = (x - word.width() as f32 * FONT_SIZE / 4.0, centre.1);
            self.figure.write(start, word, Font::Plain, Ink::Text);
        } else if self.values == Values::Blank {
            self.figure.disc(centre, RADIUS + 1.2, Ink::Text);
            self.figure.disc(centre, RADIUS, Ink::Paper);
        } else if node.is_board {
            let scene = node.scene(self.run.profile());
            self.small_board(&scene, (x - side / 2.0, y), side);
            self.figure.outline((x - side / 2.0, y), (side, side), ink);
        } else {
            self.numbered_disc(node, centre, ink);
        }
        let under = (x, y + side + RADIUS);
        if node.below == Below::Folded {
            self.sign(under, ('△', msg!(node.folded)), Ink::Note);
        } else if let Some(sign) = node.look.sign().filter(|_| self.values == Values::Shown) {
            // A dead end's sign stands under its rejected squares.
            let rejected = self.tree.visible_children(node).next();
            let place = rejected.map_or(under, |child| (x, self.bottom(child).1 + RADIUS / 2.0));
            self.sign(place, sign, ink);
        }
    }

    fn numbered_disc(&mut self, node: &Node, centre: Point, ground: Ink) {
        self.figure.disc(centre, RADIUS, ground);
        let Some(&queen) = node.queens.last() else {
            return;
        };
        let ink = match ground {
            Ink::Note => Ink::Paper,
            _ => Ink::OnStrong,
        };
        if let Some(label) = node.label(self.base).filter(|_| node.names_square) {
            let (x, y) = centre;
            let half = LABEL_SIZE * CODE_ADVANCE * label.len() as f32 / 2.0;
            let straight = half - RADIUS / 2.0;
            self.figure.disc((x - straight, y), RADIUS, ground);
            self.figure.disc((x + straight, y), RADIUS, ground);
            self.figure.fill(
                (x - straight, y - RADIUS),
                (2.0 * straight, 2.0 * RADIUS),
                ground,
            );
            return self
                .figure
                .write_sized((x - half, y), LABEL_SIZE, label, Font::Code, ink);
        }
        let number = Shape::Number {
            centre,
            height: LABEL_SIZE,
            value: self.base.number(node.axis.choice(queen)),
        };
        self.figure.add(number, ink);
    }

    fn sign(&mut self, (x, y): Point, (sign, meaning): (char, Message), ink: Ink) {
        let start = (x - FONT_SIZE * CODE_ADVANCE / 2.0, y);
        self.figure.write(start, sign, Font::Code, ink);
        let entry = format!("{sign} {}", meaning.text(self.lang));
        if !self.legend.contains(&entry) {
            self.legend.push(entry);
        }
    }

    fn small_board(&mut self, scene: &Scene, (left, top): Point, side: f32) {
        let step = side / scene.n as f32;
        self.figure
            .fill((left, top), (side, side), Ink::LightSquare);
        for square in all_squares(scene.n) {
            let (x, y) = (
                left + square.col as f32 * step,
                top + square.row as f32 * step,
            );
            let mark = scene.get(square);
            if mark == Mark::Blocked {
                self.figure.fill((x, y), (step, step), Ink::Blocked);
            } else if !is_light(square) {
                self.figure.fill((x, y), (step, step), Ink::DarkSquare);
            }
            let ink = match mark {
                Mark::Solved => Ink::Solved,
                Mark::Queen => Ink::Placed,
                _ => continue,
            };
            let (centre, radius) = ((x + step / 2.0, y + step / 2.0), step * 0.4);
            self.figure.disc(centre, radius, ink);
        }
    }

    /// Adds the levels' names and the legend.
    fn finish(mut self) -> Figure {
        let profile = self.run.profile();
        let mut named = Vec::new();
        for node in self.tree.visible() {
            let depth = node.path.len();
            if depth > 0 && !named.contains(&depth) {
                named.push(depth);
                let name = level_name(profile, depth, self.base);
                let y = self.top(node).1 + self.side(node) / 2.0;
                self.figure
                    .write((0.0, y), name.text(self.lang), Font::Plain, Ink::Note);
            }
        }
        if self
            .tree
            .visible()
            .any(|node| node.look.is_call() && !node.is_board)
        {
            let [meaning, _] = meaning_of_labels(profile);
            self.legend.push(meaning.text(self.lang));
        }
        let has_path = !self.run.spot().path_of_queens().is_empty();
        if has_path && self.values == Values::Shown {
            self.legend.push(msg!(tree.thick_path).text(self.lang));
        }
        let legend = self.legend.join("    ");
        self.figure.width = self
            .figure
            .width
            .max(MARGIN + legend.width() as f32 * FONT_SIZE / 1.8);
        let y = self.figure.height - LINE_HEIGHT;
        self.figure.write((0.0, y), legend, Font::Plain, Ink::Note);
        self.figure
    }
}

fn ink_of(look: Look) -> Ink {
    match look {
        Look::OnPath => Ink::Path,
        Look::Finished | Look::Omitted => Ink::Note,
        Look::DeadEnd => Ink::Lifted,
        Look::Solution => Ink::Solved,
        Look::Wrong | Look::Rejected => Ink::Alarm,
        Look::Ahead => Ink::Faint,
    }
}

/// With the way to the call at `focus`.
pub fn sketch(sketch: &Sketch, run: &dyn Run, focus: &[usize], width: f32, lang: Lang) -> Figure {
    let n = run.profile().n();
    let at = |(across, depth): tree::Point| {
        let y = MARGIN + SKETCH_HEIGHT * depth as f32 / n as f32;
        (MARGIN + across as f32 * (width - 2.0 * MARGIN), y)
    };
    let mut figure = Figure::new(width, SKETCH_HEIGHT + 3.0 * MARGIN);
    let title = if sketch.is_counted {
        msg!(tree.sketch)
    } else {
        msg!(tree.uncounted)
    };
    figure.write(
        (0.0, MARGIN / 2.0),
        title.text(lang),
        Font::Plain,
        Ink::Note,
    );
    for stroke in sketch.strokes(run) {
        let ink = if stroke.is_done {
            Ink::Placed
        } else {
            Ink::Faint
        };
        figure.stroke(vec![at(stroke.from), at(stroke.to)], 0.8, ink);
    }
    let way = sketch.way_to(focus).into_iter().map(at);
    figure.stroke(way.collect(), 3.0, Ink::Path);
    for (across, is_found) in sketch.solutions(run) {
        let (x, y) = at((across, n));
        let ink = if is_found { Ink::Solved } else { Ink::Faint };
        figure.write(
            (x - FONT_SIZE * CODE_ADVANCE / 2.0, y + RADIUS),
            '★',
            Font::Code,
            ink,
        );
    }
    figure
}
