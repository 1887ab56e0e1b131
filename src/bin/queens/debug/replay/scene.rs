//! The board at a moment.

use queens::Square;

use super::beats::Beat;
use super::film::Moment;
use crate::debug::judge::{Cause, Flaw};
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
        let root = search.root();
        let has_ended = self.kind() == EventKind::End && root.has_returned;
        let is_over = has_ended || self.step > Some(root.last);
        if !is_over {
            self.mark_earlier_attempts(search, &mut scene);
        }
        let queens = search.queens(beat.board);
        let is_solved = search.is_solution(beat.board) && self.kind() != EventKind::Place;
        scene.set_all(&queens, if is_solved { Mark::Solved } else { Mark::Queen });
        if !is_over {
            self.mark_row(search, beat, &queens, &mut scene);
            self.mark_event(search, beat, &queens, &mut scene);
            self.mark_fault(search, &mut scene);
        }
        scene
    }

    fn mark_earlier_attempts(&self, search: &Search, scene: &mut Scene) {
        let nodes = search.lineage(self.board()).take(2 * search.n);
        let attempts = nodes.flat_map(|node| &search.nodes[node].attempts);
        for attempt in attempts.filter(|it| Some(it.decided) < self.step) {
            let mark = match attempt.child {
                Some(_) => Mark::TakenBack,
                None => Mark::Rejected,
            };
            if let Some(square) = search.square(attempt.position) {
                scene.set(square, mark);
            }
        }
    }

    /// The row that is being filled, and the attacked squares of the empty ones.
    fn mark_row(&self, search: &Search, beat: &Beat, queens: &[Square], scene: &mut Scene) {
        let axis = search.axis;
        let of_call = usize::try_from(search.nodes[beat.node].fills).ok();
        let active = self.square().map(|it| axis.index(it)).or(of_call);
        let active = active.filter(|&it| it < search.n && search.goes_by_line);
        scene.activate(axis, active);
        let filled: Vec<usize> = queens.iter().map(|&queen| axis.index(queen)).collect();
        scene.show_threats(queens, |square| !filled.contains(&axis.index(square)));
    }

    fn mark_event(&self, search: &Search, beat: &Beat, queens: &[Square], scene: &mut Scene) {
        let against = |square: Square, heed: Heed| objections(search, beat.node, square, heed);
        match (self.kind(), self.square()) {
            (EventKind::Reject, Some(square)) => {
                scene.show_test(square, &against(square, Heed::InTurn(0)), Mark::Refused);
            }
            (EventKind::Place, Some(square)) => {
                scene.show_test(square, &against(square, Heed::Never), Mark::Placed);
            }
            (EventKind::Remove, Some(square)) if !queens.contains(&square) => {
                scene.set(square, Mark::Lifted);
            }
            _ if !search.nodes[beat.board].is_legal => scene.show_clashes(clashes(queens)),
            _ => {}
        }
    }

    fn mark_fault(&self, search: &Search, scene: &mut Scene) {
        let (Some(fault), Some(square)) = (self.fault(), self.square()) else {
            return;
        };
        if let Flaw::Skipped { .. } = fault.flaw {
            scene.set(square, Mark::Suggested);
        } else if let Some(cause) = fault.flaw.cause().filter(|cause| cause.has_left) {
            mark_ghost(search, cause, square, scene);
        }
    }
}

/// The queen who has left, and whose flag still refuses the square.
fn mark_ghost(search: &Search, cause: &Cause, square: Square, scene: &mut Scene) {
    let left = search.square(cause.queen);
    let Some(left) = left.filter(|&it| !scene.get(it).is_queen()) else {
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
