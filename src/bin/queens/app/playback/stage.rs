//! A live run together with the way its panes are set up. Watch, Predict and Learn each have one.

use super::jump::Purpose;
use super::pace::Pace;
use super::player::Player;
use super::sizes::Sizes;
use crate::app::action::{Action, Direction};
use crate::job::{Runner, Task};
use crate::run::{CallSize, Run, Target};
use crate::settings::{self, Labels, Pane};
use crate::text::msg;
use crate::tree::{Sketch, Sketching};

/// How a run is shown and played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Staging {
    pub pace: Pace,
    pub labels: Labels,
    pub focus: Pane,
    pub is_zoomed: bool,
    pub shows_counters: bool,
}

pub struct Stage {
    pub player: Player,
    pub labels: Labels,
    /// The pane that is sure to be shown, and that zooming enlarges.
    pub focus: Pane,
    pub is_zoomed: bool,
    /// Whether the counters, and the solutions on the timeline, have been asked for.
    pub shows_counters: bool,
    /// Whether the arrows walk the zoomed tree. In a lesson they step.
    pub can_walk: bool,
    /// The shape of the whole tree, once a screen has wanted it.
    pub sketch: Option<Sketch>,
    sketching: Option<Task<Sketching>>,
    sizes: Sizes,
    /// The call that is selected in the zoomed tree, where it is not the running one.
    selected: Option<Vec<usize>>,
}

impl Stage {
    pub fn new(run: Box<dyn Run>, runner: &Runner) -> Self {
        Self {
            player: Player::new(run, runner),
            labels: Labels::None,
            focus: Pane::Board,
            is_zoomed: false,
            shows_counters: false,
            can_walk: true,
            sketch: None,
            sketching: None,
            sizes: Sizes::default(),
            selected: None,
        }
    }

    pub fn run(&self) -> &dyn Run {
        self.player.run()
    }

    pub fn staging(&self) -> Staging {
        Staging {
            pace: self.player.pace,
            labels: self.labels,
            focus: self.focus,
            is_zoomed: self.is_zoomed,
            shows_counters: self.shows_counters,
        }
    }

    pub fn set_staging(&mut self, staging: Staging) {
        self.player.pace = staging.pace;
        self.labels = staging.labels;
        self.focus = staging.focus;
        self.is_zoomed = staging.is_zoomed;
        self.shows_counters = staging.shows_counters;
    }

    /// Shows another run in the same panes.
    pub fn replace(&mut self, run: Box<dyn Run>) {
        self.player.replace(run);
        self.sizes = Sizes::default();
        self.sketch = None;
        self.sketching = None;
        self.selected = None;
    }

    pub fn is_busy(&self) -> bool {
        self.player.is_busy() || self.sizes.is_counting() || self.sketching.is_some()
    }

    pub fn size_of(&self, path: &[usize]) -> Option<CallSize> {
        self.sizes.get(path)
    }

    pub fn measure(&mut self, paths: Vec<Vec<usize>>) {
        let player = &self.player;
        self.sizes.request(paths, player.run(), &player.runner);
    }

    /// A sketch is spaced by steps where those can be counted, so it waits for them.
    pub fn request_sketch(&mut self) {
        let player = &self.player;
        if self.sketch.is_none() && self.sketching.is_none() && !player.survey.is_counting() {
            let sketching = Sketching::new(player.run(), player.survey.totals);
            self.sketching = Some(Task::start(sketching, &player.runner));
            self.poll();
        }
    }

    pub fn walks_tree(&self) -> bool {
        self.can_walk && self.is_zoomed && self.focus == Pane::Tree
    }

    /// The path of the call that the tree is about.
    pub fn selection(&self) -> Vec<usize> {
        match &self.selected {
            Some(path) => path.clone(),
            None => self.run().spot().path_of_queens(),
        }
    }

    /// The path that the tree must show: the selected one, or else that of the queens.
    pub fn focus_in_tree(&self) -> Vec<usize> {
        if self.walks_tree() {
            self.selection()
        } else {
            self.run().spot().path_of_queens()
        }
    }

    pub fn go_to_call(&mut self, path: Vec<usize>) {
        self.player.pause();
        self.player.go(Target::Call(path), Purpose::Asked);
        self.selected = None;
    }

    /// Handles what any stage understands; `false` if the action is something else.
    pub fn act(&mut self, action: Action) -> bool {
        if self.player.act(action) {
            self.selected = None;
            return true;
        }
        self.player.notice = None;
        match action {
            Action::Labels => self.next_labels(),
            Action::Counters => self.shows_counters = !self.shows_counters,
            Action::NextPane => self.focus = settings::next(self.focus),
            Action::Zoom => self.is_zoomed = !self.is_zoomed,
            Action::Escape if self.is_zoomed => self.is_zoomed = false,
            Action::Cursor(direction) if self.walks_tree() => self.walk(direction),
            Action::Confirm if self.walks_tree() => {
                self.go_to_call(self.selection());
                self.is_zoomed = false;
            }
            _ => return false,
        }
        if !self.walks_tree() {
            self.selected = None;
        }
        true
    }

    fn next_labels(&mut self) {
        self.labels = settings::next(self.labels);
        self.player.notice = Some(match self.labels {
            Labels::None => msg!(labels.none),
            Labels::Difference => msg!(labels.difference),
            Labels::Sum => msg!(labels.sum),
        });
    }

    fn walk(&mut self, direction: Direction) {
        let mut path = self.selection();
        if direction == Direction::Down {
            path.extend(self.first_child(&path));
        } else if let Some(here) = path.pop() {
            let mut siblings = self.calls_of(&path).into_iter();
            match direction {
                Direction::Left => path.push(siblings.rfind(|&other| other < here).unwrap_or(here)),
                Direction::Right => path.push(siblings.find(|&other| other > here).unwrap_or(here)),
                Direction::Up | Direction::Down => {}
            }
        }
        self.selected = Some(path);
    }

    /// The child on the way to the running call, or else the leftmost.
    fn first_child(&self, path: &[usize]) -> Option<usize> {
        match self.run().spot().path.strip_prefix(path) {
            Some(&[next, ..]) => Some(next),
            _ => self.calls_of(path).first().copied(),
        }
    }

    /// The choices for which the call at `path` makes a call.
    fn calls_of(&self, path: &[usize]) -> Vec<usize> {
        let branches = self.run().branches(path).into_iter();
        let calls = branches.filter(|branch| branch.is_call);
        calls.map(|branch| branch.choice).collect()
    }

    pub fn poll(&mut self) {
        self.player.poll();
        self.sizes.poll();
        if let Some(sketch) = Task::finish(&mut self.sketching) {
            self.sketch = Some(sketch);
        }
    }
}
