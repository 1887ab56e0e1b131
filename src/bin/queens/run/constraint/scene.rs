//! The board with its domains, as a course draws it by hand.

use queens::Square;
use queens::constraint::{Event as Step, Frame};

use super::moment::Moment;
use crate::geometry::direction;
use crate::run::account::{Account, Event};
use crate::run::domains::{Narrowing, Pick};
use crate::run::scene::{Mark, Ray, Scene, Sizes};

pub fn of(at: &Moment<'_>, account: &Account) -> Scene {
    let mut scene = Scene::of_puzzle(at.search.puzzle(), at.base);
    for frame in at.stepper.frames() {
        mark_tried_squares(&mut scene, at, frame);
    }
    scene.set_all(&at.queens, Mark::Queen);
    mark_domains(&mut scene, at);
    let mut counts = vec![None; at.n()];
    for row in at.domains.open_rows() {
        counts[row] = Some(at.domains.of(row).count());
    }
    let (axis, lit) = (at.axis, None);
    scene.sizes = Some(Sizes { axis, counts, lit });
    mark_step(&mut scene, at, &account.event);
    if let Some(frame) = at.running.filter(|frame| frame.event != Step::Call) {
        scene.activate(axis, frame.row);
        scene.activate(axis.across(), frame.event.choice());
    }
    scene
}

fn mark_tried_squares(scene: &mut Scene, at: &Moment<'_>, frame: &Frame) {
    let choice = match frame.event {
        Step::Call | Step::Pick | Step::Solution => return,
        Step::Return => at.queens.get(frame.depth).map(|&it| at.axis.choice(it)),
        event => event.choice(),
    };
    let row = frame.row.unwrap_or_default();
    let order = at.search.order(&frame.domains);
    for &tried in order.iter().take_while(|&&tried| Some(tried) != choice) {
        let square = at.axis.square(row, tried);
        if !scene.given.contains(&square) {
            scene.set(square, Mark::TakenBack);
        }
    }
}

fn mark_domains(scene: &mut Scene, at: &Moment<'_>) {
    for row in at.domains.open_rows() {
        let domain: Vec<usize> = at.domains.of(row).collect();
        for choice in 0..at.n() {
            let square = at.axis.square(row, choice);
            match scene.get(square) {
                Mark::Empty if domain.contains(&choice) => scene.set(square, Mark::Possible),
                Mark::Empty if domain.is_empty() => scene.set(square, Mark::Emptied),
                Mark::Empty => scene.set(square, Mark::Struck),
                _ => {}
            }
        }
    }
}

fn mark_step(scene: &mut Scene, at: &Moment<'_>, event: &Event) {
    match event {
        Event::Pick(pick) => mark_pick(scene, pick),
        Event::Place { square, .. } => scene.set(*square, Mark::Placed),
        Event::Filter(filter) => mark_filter(scene, filter),
        Event::Revise(revision) => mark_revision(scene, at, revision),
        Event::Remove { square, .. } => {
            scene.set_all(&at.restored(), Mark::Restored);
            scene.set(*square, Mark::Lifted);
        }
        Event::Solution { .. } => scene.set_all(&at.queens, Mark::Solved),
        _ if at.stepper.has_stopped() => scene.set_all(&at.queens, Mark::Solved),
        _ => {}
    }
}

fn mark_pick(scene: &mut Scene, pick: &Pick) {
    scene.consider(pick.index);
    let strikes = pick.strikes.iter().flatten().copied();
    scene.strikes = pick.order.iter().copied().zip(strikes).collect();
    scene.strikes.retain(|(it, _)| !scene.given.contains(it));
}

/// Each of her lines is drawn as far as the last square that she strikes on it.
fn mark_filter(scene: &mut Scene, filter: &Narrowing) {
    let from = filter.queen;
    scene.set(from, Mark::Placed);
    scene.set_all(&filter.struck, Mark::Striking);
    for &to in &filter.struck {
        let is_further = |&other: &Square| direction(to, other) == direction(from, to);
        let is_beyond =
            |other: &Square| is_further(other) && from.line_to(*other) == from.line_to(to);
        if !filter.struck.iter().any(is_beyond) {
            scene.rays.push(Ray {
                from,
                to,
                is_noticed: true,
            });
        }
    }
}

/// Broken lines show what a queen on the first struck square would attack.
fn mark_revision(scene: &mut Scene, at: &Moment<'_>, revision: &Narrowing) {
    scene.set_all(&revision.struck, Mark::Striking);
    let (Some(&from), Some(against)) = (revision.struck.first(), revision.against) else {
        return;
    };
    scene.consider(against);
    for choice in at.domains.of(against) {
        let to = at.axis.square(against, choice);
        scene.rays.push(Ray {
            from,
            to,
            is_noticed: false,
        });
    }
}
