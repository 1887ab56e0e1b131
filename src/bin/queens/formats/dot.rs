//! The search tree for Graphviz.

use queens::Stepper;

use crate::model::palette::{self, Rgb};
use crate::model::tree::{Kind, Node};
use crate::text::{Lang, msg, searches};

/// All of N = 8 fits. Graphviz's time grows faster than the tree, and nobody could read more.
pub const MOST_NODES: usize = 20_000;
/// In a larger tree, pruned siblings side by side share a node, or Graphviz would take minutes.
const MOST_SEPARATE: usize = 2_000;

/// Each kind has its own shape as well as its own colour, for printing in grey.
pub fn draw(moment: &Stepper, nodes: &[Node], lang: Lang) -> String {
    let search = moment.search();
    let program = searches::program_name(search);
    let title = msg!(
        "export.tree",
        n = search.n(),
        program,
        step = moment.counters().steps
    )
    .text(lang);
    let mut lines = vec![
        "digraph search {".to_owned(),
        format!(
            "  graph [label=\"{title}\\n{}\", ordering=out, nodesep=0.1, fontname=Helvetica];",
            msg!("export.legend").text(lang)
        ),
        "  node [style=filled, fontname=Helvetica, fontsize=11, width=0.3, height=0.3, margin=0.04];".to_owned(),
        "  edge [arrowhead=none];".to_owned(),
    ];
    let shares_node = |one: &Node, next: &Node| {
        nodes.len() > MOST_SEPARATE
            && one.parent == next.parent
            && [one.kind, next.kind] == [Kind::Pruned; 2]
    };
    let mut index = 0;
    for run in nodes.chunk_by(shares_node) {
        let node = &run[0];
        let square = node.path.last().map_or("solve(0)".to_owned(), |&choice| {
            search.square(node.path.len() - 1, choice).to_string()
        });
        let (class, shape, ink, ground): (&str, &str, Rgb, Rgb) = match node.kind {
            Kind::Branch => ("call", "ellipse", palette::PIECE, palette::LIGHT_SQUARE),
            Kind::DeadEnd => ("dead-end", "box", palette::ON_STRONG, palette::LIFTED),
            Kind::Solution => (
                "solution",
                "doubleoctagon",
                palette::ON_STRONG,
                palette::SOLVED,
            ),
            Kind::Pruned => ("pruned", "plain", palette::RAY, palette::PAPER),
        };
        let label = match (node.kind, run.len()) {
            (Kind::Pruned, 1) => "×".to_owned(),
            (Kind::Pruned, count) => format!("×{count}"),
            _ => square.clone(),
        };
        lines.push(format!(
            "  n{index} [label=\"{label}\", tooltip=\"{square}\", class=\"{class}\", shape={shape}, fontcolor=\"{ink}\", fillcolor=\"{ground}\"];"
        ));
        let style = if node.kind == Kind::Pruned {
            format!(" [style=dashed, color=\"{}\"]", palette::DARK_THREATENED)
        } else {
            String::new()
        };
        lines.extend(
            node.parent
                .map(|parent| format!("  n{parent} -> n{index}{style};")),
        );
        index += run.len();
    }
    lines.join("\n") + "\n}\n"
}
