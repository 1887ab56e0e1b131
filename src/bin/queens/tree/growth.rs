//! The nodes of a run's tree, each as it is at the run's moment.

use queens::Square;

use super::figure::{Below, Look, Node};
use crate::geometry::clashes;
use crate::run::{EventKind, Run, Spot};

pub struct Growth<'a> {
    run: &'a dyn Run,
    spot: Spot,
    /// The path of the queens that are on the board.
    pub here: Vec<usize>,
    /// Whether calls that are still to come are shown.
    shows_ahead: bool,
}

impl<'a> Growth<'a> {
    pub fn new(run: &'a dyn Run, shows_ahead: bool) -> Self {
        let spot = run.spot();
        Self {
            run,
            here: spot.path_of_queens(),
            spot,
            shows_ahead,
        }
    }

    /// The path of the node that the latest step is about.
    pub fn current(&self) -> Option<Vec<usize>> {
        match self.spot.kind {
            EventKind::Start | EventKind::End => None,
            EventKind::Reject | EventKind::Remove => Some(self.spot.path_with_choice()),
            _ => Some(self.here.clone()),
        }
    }

    /// The call at `path`, without its children.
    pub fn root(&self, path: &[usize]) -> Node {
        let mut queens = Vec::new();
        for (depth, &choice) in path.iter().enumerate() {
            let mut branches = self.run.branches(&path[..depth]).into_iter();
            let taken = branches.find(|branch| branch.choice == choice);
            queens.extend(taken.map(|branch| branch.square));
        }
        let mut root = self.node(path.to_vec(), queens, true);
        root.is_visible = true;
        root
    }

    pub fn children(&self, parent: &Node, with_rejected: bool) -> Vec<Node> {
        let mut children = Vec::new();
        for branch in self.run.branches(&parent.path) {
            if branch.is_call || with_rejected {
                let path = [&parent.path[..], &[branch.choice]].concat();
                let queens = [&parent.queens[..], &[branch.square]].concat();
                children.push(self.node(path, queens, branch.is_call));
            }
        }
        children
    }

    fn node(&self, path: Vec<usize>, queens: Vec<Square>, is_call: bool) -> Node {
        let has_happened = self.has_happened(&path);
        let has_calls = is_call && self.run.branches(&path).iter().any(|branch| branch.is_call);
        let is_full = queens.len() == self.run.profile().n();
        let look = match (is_call, has_happened) {
            (false, _) => Look::Rejected,
            (true, false) => Look::Ahead,
            _ if self.is_open(&path) => Look::OnPath,
            _ if has_calls => Look::Finished,
            _ if !is_full => Look::DeadEnd,
            _ if clashes(&queens).next().is_some() => Look::Wrong,
            _ => Look::Solution,
        };
        let has_more = has_calls && (self.shows_ahead || look == Look::Finished);
        Node {
            is_visible: has_happened || (is_call && self.shows_ahead),
            below: if has_more {
                Below::Folded
            } else {
                Below::Nothing
            },
            path,
            queens,
            look,
            is_board: false,
            names_square: self.run.profile().picks_rows,
            axis: self.run.profile().axis,
            x: 0,
            y: 0,
        }
    }

    fn running_call_is_over(&self) -> bool {
        use EventKind::{End, Invalid, Return, Solution};
        matches!(self.spot.kind, Solution | Invalid | Return | End)
    }

    fn is_open(&self, path: &[usize]) -> bool {
        let is_over = path == self.spot.path && self.running_call_is_over();
        self.here.starts_with(path) && !is_over
    }

    fn has_happened(&self, path: &[usize]) -> bool {
        let spot = &self.spot;
        match (path.strip_prefix(spot.path.as_slice()), spot.choice) {
            _ if spot.kind == EventKind::Start => false,
            (None, _) => path < spot.path.as_slice(),
            (Some([]), _) => true,
            (Some(&[next, _, ..]), Some(choice)) if spot.kind.holds_queen() => next < choice,
            (Some(&[next, ..]), Some(choice)) => next <= choice,
            (Some(_), None) => self.running_call_is_over(),
        }
    }
}
