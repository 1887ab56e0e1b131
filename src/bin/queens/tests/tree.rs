//! The tree's figure against the calls that stepping makes.

use std::collections::{BTreeMap, BTreeSet};

use super::jobs::finish;
use super::visualizer::Visualizer;
use crate::run::{EventKind, Run};
use crate::tree::{self, Look, Sketching, Tree, Wish};

fn wish(width: u16, height: u16) -> Wish {
    Wish {
        width,
        height,
        wants_boards: false,
        shows_ahead: false,
    }
}

/// Takes in the run's latest step.
fn note(run: &dyn Run, looks: &mut BTreeMap<Vec<usize>, Look>) {
    let spot = run.spot();
    let has_calls = looks.iter().any(|(path, look)| {
        path.len() > spot.path.len() && path.starts_with(&spot.path) && look.is_call()
    });
    let look = match spot.kind {
        EventKind::Call | EventKind::Place => Look::OnPath,
        EventKind::Reject => Look::Rejected,
        EventKind::Solution if run.profile().is_faulty => return,
        EventKind::Solution => Look::Solution,
        EventKind::Invalid => Look::Wrong,
        EventKind::Return | EventKind::End if spot.depth() == run.profile().n() => return,
        EventKind::Return | EventKind::End if has_calls => Look::Finished,
        EventKind::Return | EventKind::End => Look::DeadEnd,
        _ => return,
    };
    looks.insert(spot.path_with_choice(), look);
}

fn assert_apart(tree: &Tree, room: Wish) {
    assert!(tree.width <= room.width && tree.height <= room.height);
    let places: BTreeSet<_> = tree.nodes.iter().map(|node| (node.y, node.x)).collect();
    assert_eq!(places.len(), tree.nodes.len());
}

#[test]
fn at_every_step_each_node_is_what_stepping_has_made_it() {
    for options in [
        "4",
        "5 -a bits",
        "4 -a permute",
        "6 --first",
        "5 --by column --block 2,1",
    ] {
        let mut run = Visualizer::open(options).run().fork();
        let mut looks = BTreeMap::new();
        while run.step() {
            note(&*run, &mut looks);
            let room = wish(400, 40);
            let whole = tree::whole(&*run, room).unwrap();
            assert_apart(&whole, room);
            let shown = whole.visible().map(|node| (node.path.clone(), node.look));
            assert_eq!(
                BTreeMap::from_iter(shown),
                looks,
                "{options}, step {}",
                run.steps()
            );

            let (room, here) = (wish(20, 8), run.spot().path_of_queens());
            let part = tree::around_focus(&*run, &here, room);
            assert_apart(&part, room);
            assert!(part.nodes.iter().any(|node| node.path == here));
            for node in part.nodes.iter().filter(|node| node.look != Look::Omitted) {
                assert_eq!(node.look, looks[&node.path]);
            }
        }
    }
}

#[test]
fn six_is_whole_on_a_large_screen_with_boards_and_its_four_solutions() {
    let mut queens = Visualizer::open("6 --step last").sized(160, 45);
    let screen = queens
        .press("Tab z")
        .hides("△")
        .hides("The whole search")
        .screen();
    // Each sign stands once more in the legend.
    assert_eq!(
        (screen.matches('★').count(), screen.matches('⊥').count()),
        (4 + 1, 46 + 1)
    );
    assert!(screen.contains(['▀', '♛']), "{screen}");
}

#[test]
fn a_sketch_has_every_solution_of_eight_in_its_place() {
    let queens = Visualizer::open("--solution 46");
    let (run, totals) = (
        queens.run(),
        Visualizer::open("--step last").run().counters(),
    );
    let sketch = finish(Sketching::new(run, Some(totals)));
    let solutions = sketch.solutions(run);
    assert_eq!(solutions.len(), 92);
    assert_eq!(solutions[0].0, 1201.0 / 21_982.0);
    for (index, &(across, is_found)) in solutions.iter().enumerate() {
        assert_eq!((across < 0.5, is_found), (index < 46, index < 46));
    }
}
