//! The board at a moment.

use queens::Square;

use super::film::Moment;
use crate::debug::judge::Flaw;
use crate::debug::reading::{NodeId, Search};
use crate::geometry::{Base, clashes};
use crate::run::scene::{Mark, Scene};
use crate::run::{Attack, EventKind, Heed, Objections, Origin, Reason};
use crate::text::msg;

/// The queens of the node that attack the square.
pub fn objections(search: &Search, node: NodeId, square: Square, heed: Heed) -> Objections {
    let reason = |from: Square| reason(from, square, Origin::Placed, heed, search.base);
    Objections {
        is_blocked: false,
        reasons: search.queens(node).into_iter().filter_map(reason).collect(),
    }
}

fn reason(from: Square, to: Square, origin: Origin, heed: Heed, base: Base) -> Option<Reason> {
    let line = from.line_to(to)?;
    let attack = Attack {
        from,
        to,
        line,
        origin,
    };
    let shared = attack.invariant(base);
    let text = msg!(
        why.shares,
        from = base.name(from),
        square = base.name(to),
        shared
    );
    Some(Reason { attack, heed, text })
}

impl Moment<'_> {
    /// The square that the moment is about.
    pub fn square(&self) -> Option<Square> {
        let position = match self.fault().map(|fault| &fault.flaw) {
            Some(Flaw::Skipped { position, .. }) => *position,
            _ => self.decided().or(self.undecided())?.position,
        };
        self.film.search()?.square(position)
    }

    pub fn scene(&self) -> Scene {
        let Some(search) = self.film.search() else {
            return Scene::empty(1, Base::Zero);
        };
        let mut scene = Scene::empty(search.n, search.base);
        let Some(beat) = self.beat else {
            return scene;
        };
        let node = &search.nodes[beat.board];
        let queens = search.queens(beat.board);
        let is_over = self.step > Some(search.root().last)
            || self.kind() == EventKind::End && search.root().has_returned;
        if !is_over {
            self.mark_earlier_attempts(search, &mut scene);
        }
        let is_solved = search.is_solution(beat.board) && self.kind() != EventKind::Place;
        scene.set_all(&queens, if is_solved { Mark::Solved } else { Mark::Queen });
        if is_over {
            return scene;
        }
        let active = usize::try_from(search.nodes[beat.node].fills).ok();
        let active = self.square().map(|it| search.axis.index(it)).or(active);
        scene.activate(
            search.axis,
            active.filter(|&it| it < search.n && search.goes_by_line),
        );
        let is_open = |square: Square| {
            queens
                .iter()
                .all(|&it| search.axis.index(it) != search.axis.index(square))
        };
        scene.show_threats(&queens, is_open);
        match (self.kind(), self.square()) {
            (EventKind::Reject, Some(square)) => {
                scene.show_test(
                    square,
                    &objections(search, beat.node, square, Heed::InTurn(0)),
                    Mark::Refused,
                );
            }
            (EventKind::Place, Some(square)) => {
                scene.show_test(
                    square,
                    &objections(search, beat.node, square, Heed::Never),
                    Mark::Placed,
                );
            }
            (EventKind::Remove, Some(square)) if !queens.contains(&square) => {
                scene.set(square, Mark::Lifted)
            }
            _ if !node.is_legal => scene.show_clashes(clashes(&queens)),
            _ => {}
        }
        self.mark_fault(search, &mut scene);
        scene
    }

    fn mark_earlier_attempts(&self, search: &Search, scene: &mut Scene) {
        for node in search.lineage(self.board()).take(2 * search.n) {
            for attempt in search.nodes[node]
                .attempts
                .iter()
                .filter(|it| Some(it.decided) < self.step)
            {
                let mark = if attempt.child.is_some() {
                    Mark::TakenBack
                } else {
                    Mark::Rejected
                };
                if let Some(square) = search.square(attempt.position) {
                    scene.set(square, mark);
                }
            }
        }
    }

    fn mark_fault(&self, search: &Search, scene: &mut Scene) {
        let (Some(fault), Some(square)) = (self.fault(), self.square()) else {
            return;
        };
        match &fault.flaw {
            Flaw::Skipped { .. } => scene.set(square, Mark::Suggested),
            Flaw::Refused {
                cause: Some(cause), ..
            } if cause.has_left => {
                let Some(left) = search
                    .square(cause.queen)
                    .filter(|&it| !scene.get(it).is_queen())
                else {
                    return;
                };
                scene.set(left, Mark::Stale);
                let stale = reason(left, square, Origin::Stale, Heed::InTurn(0), search.base);
                let objections = Objections {
                    is_blocked: false,
                    reasons: stale.into_iter().collect(),
                };
                scene.show_test(square, &objections, Mark::Refused);
            }
            _ => {}
        }
    }
}
