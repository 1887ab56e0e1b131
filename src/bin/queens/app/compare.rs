//! Compare: two algorithms side by side, and the work of all five.

use queens::{Algorithm, Orientation, Stepper, Target};

use super::Action;
use super::player::{Player, Purpose};
use super::task::{Task, Waker, finish};
use crate::model::cost::{self, Cost};
use crate::model::is_quick;
use crate::text::{Message, Named, msg, searches};

/// The chart reaches at least this far, as growth shows late.
const CHARTED_N: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Boards,
    Table,
    Chart,
}

impl Named for Page {
    const NAMES: &[(Self, &str)] = &[
        (Self::Boards, "boards"),
        (Self::Table, "table"),
        (Self::Chart, "chart"),
    ];
}

pub struct Compare {
    /// Left and right.
    pub players: [Player; 2],
    /// Whether the two keep to the same place in the tree, where one must wait, and not to the same step.
    pub same_place: bool,
    pub page: Page,
    /// The costs of all algorithms for N = 1, 2, …, as far as they are counted.
    pub costs: Vec<Vec<Cost>>,
    counting: Option<Task<Vec<Vec<Cost>>>>,
    /// The leader's moment that the follower was last sent after.
    followed: Option<Stepper>,
    waker: Waker,
}

impl Compare {
    pub fn new(
        n: usize,
        algorithms: [Algorithm; 2],
        by: Orientation,
        waker: &Waker,
    ) -> Result<Self, Message> {
        Self::with_costs(n, algorithms, by, Vec::new(), waker)
    }

    fn with_costs(
        n: usize,
        algorithms: [Algorithm; 2],
        by: Orientation,
        costs: Vec<Vec<Cost>>,
        waker: &Waker,
    ) -> Result<Self, Message> {
        let player = |algorithm| {
            Ok(Player::new(
                &searches::plain(n, Some(algorithm), by, None)?,
                waker,
            ))
        };
        let players = [player(algorithms[0])?, player(algorithms[1])?];
        // On a large board, the other algorithm could take years to reach a step that `permute` skips to.
        let same_place = !is_quick(players[0].search());
        let missing = costs.len() + 1..=n.clamp(CHARTED_N, cost::MAX_N);
        let counting = (!missing.is_empty()).then(|| {
            Task::start(waker, false, move |link| {
                missing
                    .map_while(|n| cost::of_all(n, &|| link.keep_going()))
                    .collect()
            })
        });
        Ok(Self {
            players,
            same_place,
            page: Page::Boards,
            costs,
            counting,
            followed: None,
            waker: waker.clone(),
        })
    }

    pub fn n(&self) -> usize {
        self.players[0].search().n()
    }

    pub fn algorithms(&self) -> [Algorithm; 2] {
        self.players
            .each_ref()
            .map(|player| player.search().algorithm())
    }

    /// The side with more steps, which the keys move. The other follows it.
    pub fn leading_side(&self) -> usize {
        let steps = self.algorithms().map(|algorithm| match algorithm {
            Algorithm::Permute => 2,
            Algorithm::Bits => 0,
            _ => 1,
        });
        usize::from(steps[1] > steps[0])
    }

    pub fn leader(&self) -> &Player {
        &self.players[self.leading_side()]
    }

    pub fn leader_mut(&mut self) -> &mut Player {
        &mut self.players[self.leading_side()]
    }

    pub fn is_busy(&self) -> bool {
        self.counting.is_some()
            || self
                .players
                .iter()
                .any(|player| player.is_seeking() || player.survey.is_counting())
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        let (mut algorithms, by) = (self.algorithms(), self.leader().search().orientation());
        match action {
            Action::NextPane => self.page = self.page.next(),
            Action::Alternate => {
                (self.same_place, self.followed) = (!self.same_place, None);
                self.leader_mut().notice = Some(msg!(if self.same_place {
                    "compare.now_same_place"
                } else {
                    "compare.now_same_step"
                }));
            }
            Action::Smaller | Action::Larger => {
                let n = action.resized(self.n())?;
                self.set_up(n, algorithms, by)?;
            }
            Action::Algorithm | Action::Versus => {
                let side = usize::from(action == Action::Versus);
                algorithms[side] = algorithms[side].next();
                let place = Target::Alongside(self.leader().moment().clone().into());
                self.set_up(self.n(), algorithms, by)?;
                self.leader_mut().go(place, Purpose::Quiet);
            }
            _ => {
                if !self.leader_mut().act(action) && action == Action::Escape {
                    self.players[1 - self.leading_side()].act(action);
                    self.page = Page::Boards;
                }
            }
        }
        self.follow();
        Ok(())
    }

    fn set_up(
        &mut self,
        n: usize,
        algorithms: [Algorithm; 2],
        by: Orientation,
    ) -> Result<(), Message> {
        let (pace, fresh) = (
            self.leader().pace,
            Self::with_costs(n, algorithms, by, self.costs.clone(), &self.waker)?,
        );
        *self = Self {
            same_place: self.same_place || fresh.same_place,
            page: self.page,
            ..fresh
        };
        self.leader_mut().pace = pace;
        Ok(())
    }

    /// Sends the follower to where the leader is. Its moment depends on the leader's alone, so going back works too.
    pub fn follow(&mut self) {
        let (leader, is_playing) = (self.leader().moment().clone(), self.leader().is_playing());
        let follower = &mut self.players[1 - self.leading_side()];
        if self.followed.as_ref() != Some(&leader) && !(is_playing && follower.is_seeking()) {
            let target = if self.same_place {
                Target::Alongside(leader.clone().into())
            } else {
                Target::Step(leader.counters().steps)
            };
            follower.go(target, Purpose::Quiet);
            self.followed = Some(leader);
        }
    }

    pub fn poll(&mut self) {
        self.players.iter_mut().for_each(Player::poll);
        self.costs
            .extend(finish(&mut self.counting).unwrap_or_default());
        self.follow();
    }
}
