//! The search tree as nodes and edges, for searches small enough to draw.

use queens::{Event, Search, Stepper};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A rejected square: a branch that is never entered.
    Pruned,
    /// A call that places a queen, or has not finished yet.
    Branch,
    /// A call that finds no free square, or a full board that is invalid.
    DeadEnd,
    Solution,
}

#[derive(Clone, Debug)]
pub struct Node {
    /// The choices that lead here.
    pub path: Vec<usize>,
    pub kind: Kind,
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// The step at which it appears, and the one at which its kind is known.
    pub born: u128,
    pub settled: u128,
}

/// The nodes in the order they appear up to step `until`, the root first; `Err` with the last step that fits, if
/// there are more than `most`.
pub fn record(search: &Search, until: u128, most: usize) -> Result<Vec<Node>, u128> {
    let mut stepper = Stepper::new(search);
    let (mut nodes, mut open): (Vec<Node>, Vec<usize>) = (Vec::new(), Vec::new());
    while stepper.counters().steps < until {
        let Some(frame) = stepper.step() else { break };
        let step = stepper.counters().steps;
        let running = open.last().copied();
        let outcome = match frame.event {
            Event::Call | Event::Reject(_) if nodes.len() == most => return Err(step - 1),
            Event::Call | Event::Reject(_) => {
                let index = nodes.len();
                let path = stepper
                    .queens()
                    .into_iter()
                    .chain(frame.event.choice())
                    .collect();
                let kind = if frame.event == Event::Call {
                    Kind::Branch
                } else {
                    Kind::Pruned
                };
                nodes.push(Node {
                    path,
                    kind,
                    parent: running,
                    children: Vec::new(),
                    born: step,
                    settled: step,
                });
                running.inspect(|&parent| nodes[parent].children.push(index));
                open.extend((kind == Kind::Branch).then_some(index));
                None
            }
            Event::Solution => Some(Kind::Solution),
            Event::Invalid => Some(Kind::DeadEnd),
            Event::Return => {
                let barren = open.pop().is_some_and(|call| {
                    nodes[call]
                        .children
                        .iter()
                        .all(|&child| nodes[child].kind == Kind::Pruned)
                });
                (barren && frame.depth < search.n()).then_some(Kind::DeadEnd)
            }
            Event::Place(_) | Event::Remove(_) => None,
        };
        if let Some((kind, call)) = outcome.zip(running) {
            (nodes[call].kind, nodes[call].settled) = (kind, step);
        }
    }
    Ok(nodes)
}
