//! A live search together with the way its panes are set up. Watch, Predict and Learn each have one.

use queens::{Search, Target};

use super::player::{Player, Purpose};
use super::sizes::Sizes;
use super::{Action, Direction};
use crate::model::running_depth;
use crate::text::listing::Language;
use crate::text::{Labels, Named, Pane, msg};

pub struct Bench {
    pub player: Player,
    pub labels: Labels,
    /// The pane that is sure to be shown, and that zooming enlarges.
    pub focus: Pane,
    pub zoomed: bool,
    /// The language that a lesson asks for, in place of the user's.
    pub code: Option<Language>,
    pub sizes: Sizes,
    /// The call that is selected in the zoomed tree, where it is not the running one.
    selected: Option<Vec<usize>>,
}

impl Bench {
    pub fn new(player: Player) -> Self {
        Self {
            player,
            labels: Labels::None,
            focus: Pane::Board,
            zoomed: false,
            code: None,
            sizes: Sizes::default(),
            selected: None,
        }
    }

    /// Changes the search; with `same_place`, stays where it is in the tree.
    pub fn replace(&mut self, search: &Search, same_place: bool) {
        if same_place {
            self.player.translate(search)
        } else {
            self.player.restart(search)
        }
        (self.sizes, self.selected) = (Sizes::default(), None);
    }

    pub fn walks_tree(&self) -> bool {
        self.zoomed && self.focus == Pane::Tree
    }

    /// The path of the running call.
    pub fn running_path(&self) -> Vec<usize> {
        let mut path = self.player.moment().queens();
        path.truncate(running_depth(self.player.moment()));
        path
    }

    pub fn selection(&self) -> Vec<usize> {
        self.selected.clone().unwrap_or_else(|| self.running_path())
    }

    pub fn go_to_call(&mut self, path: Vec<usize>) {
        self.player.pause();
        self.player.go(Target::Call(path), Purpose::Asked);
        self.selected = None;
    }

    pub fn act(&mut self, action: Action) -> bool {
        if self.player.act(action) {
            self.selected = None;
            return true;
        }
        self.player.notice = None;
        match action {
            Action::Labels => {
                self.labels = self.labels.next();
                self.player.notice = Some(msg!(format!("labels.{}", self.labels as usize)));
            }
            Action::NextPane => self.focus = self.focus.next(),
            Action::Zoom => self.zoomed = !self.zoomed,
            Action::Escape if self.zoomed => self.zoomed = false,
            Action::Cursor(direction) if self.walks_tree() => self.walk(direction),
            Action::Confirm if self.walks_tree() => {
                self.go_to_call(self.selection());
                self.zoomed = false;
            }
            _ => return false,
        }
        if !self.walks_tree() {
            self.selected = None;
        }
        true
    }

    fn walk(&mut self, direction: Direction) {
        let mut path = self.selection();
        let children = |path: &[usize]| {
            self.player
                .search()
                .placements(path)
                .unwrap_or_default()
                .into_iter()
        };
        let next = match direction {
            Direction::Up => path.pop().and(None),
            Direction::Down => {
                let running = self.running_path();
                running
                    .strip_prefix(path.as_slice())
                    .and_then(|below| below.first().copied())
                    .or(children(&path).next())
            }
            Direction::Left => path
                .pop()
                .map(|here| children(&path).rfind(|&other| other < here).unwrap_or(here)),
            Direction::Right => path
                .pop()
                .map(|here| children(&path).find(|&other| other > here).unwrap_or(here)),
        };
        path.extend(next);
        self.selected = Some(path);
    }

    pub fn poll(&mut self) {
        self.player.poll();
        self.sizes.poll();
    }
}
