//! A live run together with the way its panes are set up. Watch, Predict and Learn each have one.

use super::jump::Purpose;
use super::player::Player;
use super::sizes::Sizes;
use crate::app::action::{Action, Direction};
use crate::job::Runner;
use crate::run::{CallSize, Language, Run, Target};
use crate::settings::{self, Labels, Pane};
use crate::text::msg;

pub struct Stage {
    pub player: Player,
    pub labels: Labels,
    /// The pane that is sure to be shown, and that zooming enlarges.
    pub focus: Pane,
    pub is_zoomed: bool,
    /// The language that a lesson asks for, in place of the user's.
    pub code: Option<Language>,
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
            code: None,
            sizes: Sizes::default(),
            selected: None,
        }
    }

    pub fn run(&self) -> &dyn Run {
        self.player.run()
    }

    /// Shows another run in the same panes.
    pub fn replace(&mut self, run: Box<dyn Run>) {
        self.player.replace(run);
        self.sizes = Sizes::default();
        self.selected = None;
    }

    pub fn is_busy(&self) -> bool {
        self.player.is_busy() || self.sizes.is_counting()
    }

    pub fn size_of(&self, path: &[usize]) -> Option<CallSize> {
        self.sizes.get(path)
    }

    pub fn measure(&mut self, paths: Vec<Vec<usize>>) {
        let player = &self.player;
        self.sizes.request(paths, player.run(), &player.runner);
    }

    pub fn walks_tree(&self) -> bool {
        self.is_zoomed && self.focus == Pane::Tree
    }

    /// The path of the call that the tree is about.
    pub fn selection(&self) -> Vec<usize> {
        match &self.selected {
            Some(path) => path.clone(),
            None => self.run().spot().path,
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
    pub fn calls_of(&self, path: &[usize]) -> Vec<usize> {
        let branches = self.run().branches(path).into_iter();
        let calls = branches.filter(|branch| branch.is_call);
        calls.map(|branch| branch.choice).collect()
    }

    pub fn poll(&mut self) {
        self.player.poll();
        self.sizes.poll();
    }
}
