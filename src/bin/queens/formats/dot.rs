//! The search tree for Graphviz.

use crate::geometry::Base;
use crate::palette;
use crate::run::Run;
use crate::run::tree::{Fate, Vertex};
use crate::text::{Lang, msg};

/// All of N = 8 fits. Graphviz's time grows faster than the tree, and nobody could read more.
pub const MOST_NODES: usize = 20_000;
/// In a larger tree, pruned siblings side by side share a node, or Graphviz would take minutes.
const MOST_SEPARATE: usize = 2_000;

const GRAPH: &str = "ordering=out, nodesep=0.1, fontname=Helvetica";
const NODE: &str =
    "style=filled, fontname=Helvetica, fontsize=11, width=0.3, height=0.3, margin=0.04";

/// `vertices` are those of the run up to where it stands.
pub fn draw(run: &dyn Run, vertices: &[Vertex], base: Base, lang: Lang) -> String {
    let profile = run.profile();
    let program = profile.name.as_str();
    let title = msg!(export.tree, n = profile.n(), program, step = run.steps()).text(lang);
    let legend = msg!(export.legend).text(lang);
    let mut text = "digraph search {\n".to_owned();
    text += &format!("  graph [label=\"{title}\\n{legend}\", {GRAPH}];\n");
    text += &format!("  node [{NODE}];\n");
    text += "  edge [arrowhead=none];\n";

    let mut start = run.fork();
    start.rewind();
    let first_call = start.account(base).call;
    let share_a_node = |one: &Vertex, next: &Vertex| {
        let are_pruned = one.fate == Fate::Pruned && next.fate == Fate::Pruned;
        vertices.len() > MOST_SEPARATE && are_pruned && one.parent == next.parent
    };
    let mut index = 0;
    for group in vertices.chunk_by(share_a_node) {
        text += &format!("  n{index} [{}];\n", attributes(group, &first_call, base));
        if let Some(parent) = group[0].parent {
            text += &format!("  n{parent} -> n{index}{};\n", edge_style(group[0].fate));
        }
        index += group.len();
    }
    text + "}\n"
}

/// Each fate has its own shape as well as its own colour, for printing in grey.
fn attributes(group: &[Vertex], first_call: &str, base: Base) -> String {
    let Vertex { fate, square, .. } = group[0];
    let tooltip = square.map_or(first_call.to_owned(), |square| {
        base.name(square).to_string()
    });
    let label = match (fate, group.len()) {
        (Fate::Pruned, 1) => "×".to_owned(),
        (Fate::Pruned, count) => format!("×{count}"),
        _ => tooltip.clone(),
    };
    let (class, shape) = match fate {
        Fate::Branch => ("call", "ellipse"),
        Fate::DeadEnd => ("dead-end", "box"),
        Fate::Solution => ("solution", "doubleoctagon"),
        Fate::Pruned => ("pruned", "plain"),
    };
    let (ink, ground) = match fate {
        Fate::Branch => (palette::PIECE, palette::LIGHT_SQUARE),
        Fate::DeadEnd => (palette::ON_STRONG, palette::LIFTED),
        Fate::Solution => (palette::ON_STRONG, palette::SOLVED),
        Fate::Pruned => (palette::RAY, palette::PAPER),
    };
    let words = format!(r#"label="{label}", tooltip="{tooltip}", class="{class}""#);
    format!(r#"{words}, shape={shape}, fontcolor="{ink}", fillcolor="{ground}""#)
}

fn edge_style(child: Fate) -> String {
    match child {
        Fate::Pruned => format!(r#" [style=dashed, color="{}"]"#, palette::FAINT),
        _ => String::new(),
    }
}
