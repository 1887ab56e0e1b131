//! Compare: two programs side by side, and the work of them all.

use strum::VariantArray;

use crate::app::action::Action;
use crate::app::playback::{Checks, Player, Purpose, Tally};
use crate::job::{InTurn, Runner, Task};
use crate::narration::{Narration, Tone, narrate};
use crate::program::Program;
use crate::program::cost::{self, Cost, Costing};
use crate::run::{Account, Event, Run, Setup, Target};
use crate::settings;
use crate::text::{Message, msg};

/// The chart reaches at least this far, as growth shows late.
const CHARTED_N: usize = 10;
const LEFT: usize = 0;
const RIGHT: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum ComparePage {
    Boards,
    Table,
    Chart,
}

pub struct Contestant {
    pub setup: Setup,
    pub player: Player,
    tally: Tally,
}

impl Contestant {
    /// Those made so far.
    pub fn checks(&self) -> Checks {
        self.tally.at(self.player.run().steps())
    }

    fn is_busy(&self) -> bool {
        self.player.is_busy() || self.tally.is_counting()
    }
}

pub struct Compare {
    /// Left and right.
    pub sides: [Contestant; 2],
    /// Whether the two keep to the same place in the tree, where one must wait, and not to the same
    /// step.
    pub keeps_place: bool,
    pub page: ComparePage,
    /// The costs of all programs for N = 1, 2, …, as far as they are counted.
    pub costs: Vec<Vec<Cost>>,
    costing: Option<Task<InTurn<Costing>>>,
    /// The leader's step that the follower was last sent after.
    followed: Option<u128>,
    runner: Runner,
}

impl Compare {
    /// The two search the plain board of the size, and in the way, that `like` has.
    pub fn new(like: &Setup, programs: [Program; 2], runner: &Runner) -> Result<Self, Message> {
        let sides = contestants(like.n(), like, programs, runner)?;
        let mut compare = Self {
            sides,
            keeps_place: false,
            page: ComparePage::Boards,
            costs: Vec::new(),
            costing: None,
            followed: None,
            runner: runner.clone(),
        };
        compare.suit_the_board();
        Ok(compare)
    }

    fn set_up(&mut self, n: usize, programs: [Program; 2]) -> Result<(), Message> {
        self.set_up_like(n, &self.leader().setup.clone(), programs)
    }

    fn set_up_like(
        &mut self,
        n: usize,
        like: &Setup,
        programs: [Program; 2],
    ) -> Result<(), Message> {
        let pace = self.leader().player.pace;
        self.sides = contestants(n, like, programs, &self.runner)?;
        self.followed = None;
        self.leading_player().pace = pace;
        self.suit_the_board();
        Ok(())
    }

    fn suit_the_board(&mut self) {
        // On a large board, one program could take years to reach a step that the other skips to.
        self.keeps_place |= !self.leader().player.run().extent().is_quick;
        let missing = self.costs.len() + 1..=self.n().clamp(CHARTED_N, cost::MAX_N);
        self.costing = None;
        if !missing.is_empty() {
            let jobs = missing.map(Costing::new).collect();
            self.costing = Some(Task::start(jobs, &self.runner));
        }
    }

    pub fn n(&self) -> usize {
        self.sides[LEFT].setup.n()
    }

    /// The size that the table is for, and its rows once they are counted.
    pub fn table(&self) -> (usize, Option<&[Cost]>) {
        let n = self.n().min(cost::MAX_N);
        (n, self.costs.get(n - 1).map(Vec::as_slice))
    }

    /// All programs that prune make the same calls, so between two of them only the checks differ.
    pub fn charts_calls(&self) -> bool {
        !self.programs().into_iter().all(Program::prunes)
    }

    pub fn chart_title(&self) -> Message {
        if self.charts_calls() {
            msg!(pane.growth_of_calls)
        } else {
            msg!(pane.growth_of_checks)
        }
    }

    /// For a size that has been counted.
    pub fn charted(&self, n: usize, program: Program) -> u128 {
        match self.costs[n - 1]
            .iter()
            .find(|cost| cost.program == program)
        {
            Some(cost) if self.charts_calls() => cost.totals.calls,
            Some(cost) => cost.checks,
            None => 0,
        }
    }

    pub fn programs(&self) -> [Program; 2] {
        self.sides.each_ref().map(|side| side.setup.program())
    }

    /// The side with more steps, which the keys move, and then the side that follows it.
    fn order(&self) -> (usize, usize) {
        let [left, right] = self.programs();
        if right.takes_more_steps_than(left) {
            (RIGHT, LEFT)
        } else {
            (LEFT, RIGHT)
        }
    }

    pub fn leader(&self) -> &Contestant {
        &self.sides[self.order().0]
    }

    pub fn follower(&self) -> &Contestant {
        &self.sides[self.order().1]
    }

    pub fn leading_player(&mut self) -> &mut Player {
        &mut self.sides[self.order().0].player
    }

    fn following_player(&mut self) -> &mut Player {
        &mut self.sides[self.order().1].player
    }

    pub fn is_busy(&self) -> bool {
        self.costing.is_some() || self.sides.iter().any(Contestant::is_busy)
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        match action {
            Action::NextPane => self.page = settings::next(self.page),
            Action::KeepPlace => self.toggle_keeping_place(),
            Action::Smaller | Action::Larger => {
                let n = action.resized(self.n())?;
                self.set_up(n, self.programs())?;
            }
            Action::FirstOnly => {
                let like = self.leader().setup.with_other_ending();
                self.set_up_like(self.n(), &like, self.programs())?;
            }
            Action::NextProgram => self.next_program(LEFT)?,
            Action::NextRival => self.next_program(RIGHT)?,
            _ => {
                let is_taken = self.leading_player().act(action);
                if action == Action::Escape && !is_taken {
                    self.following_player().act(action);
                    self.page = ComparePage::Boards;
                }
            }
        }
        self.follow();
        Ok(())
    }

    fn toggle_keeping_place(&mut self) {
        self.keeps_place = !self.keeps_place;
        self.followed = None;
        self.leading_player().notice = Some(if self.keeps_place {
            msg!(compare.now_same_place)
        } else {
            msg!(compare.now_same_step)
        });
    }

    fn next_program(&mut self, side: usize) -> Result<(), Message> {
        let spot = self.leader().player.run().spot();
        let mut programs = self.programs();
        programs[side] = settings::next(programs[side]);
        self.set_up(self.n(), programs)?;
        self.go_to(Target::Alongside(spot));
        Ok(())
    }

    /// Opens at the step of another run, or at its place in the tree.
    pub fn start_from(&mut self, run: &dyn Run) {
        self.go_to(if self.keeps_place {
            Target::Alongside(run.spot())
        } else {
            Target::Step(run.steps())
        });
    }

    fn go_to(&mut self, target: Target) {
        self.leading_player().go(target, Purpose::Quiet);
        self.follow();
    }

    /// Brings the follower, and the checks of both, up to date.
    pub fn follow(&mut self) {
        self.send_follower();
        for side in &mut self.sides {
            side.tally.follow(side.player.run().steps(), &self.runner);
        }
    }

    /// Sends the follower to where the leader is. Its moment depends on the leader's alone, so
    /// going back works too.
    fn send_follower(&mut self) {
        let leader = &self.leader().player;
        let step = leader.run().steps();
        let is_catching_up = leader.is_playing() && self.follower().player.is_seeking();
        if self.followed == Some(step) || is_catching_up {
            return;
        }
        let target = if self.keeps_place {
            Target::Alongside(leader.run().spot())
        } else {
            Target::Step(step)
        };
        self.following_player().go(target, Purpose::Quiet);
        self.followed = Some(step);
    }

    pub fn poll(&mut self) {
        for side in &mut self.sides {
            side.player.poll();
        }
        if let Some(costs) = Task::finish(&mut self.costing) {
            self.costs.extend(costs);
        }
        self.follow();
    }

    /// What is said under one side's board, given the account of its step.
    pub fn narration(&self, side: &Contestant, account: &Account) -> Narration {
        let waiting = |tone: Tone, why: Message| Narration::new(tone, msg!(badge.waiting), why);
        if std::ptr::eq(side, self.follower()) && side.player.is_seeking() {
            return waiting(Tone::Call, msg!(compare.catching_up));
        }
        let leader = self.leader().player.run().spot();
        let is_left_behind = self.keeps_place && leader.depth() > account.depth;
        match account.event {
            Event::Start { .. } => {
                let summary = side.setup.program().summary();
                Narration::new(Tone::Neutral, msg!(badge.start), summary)
            }
            Event::Reject { square, .. } if is_left_behind => waiting(
                Tone::Reject,
                msg!(compare.abandoned, square = account.base.name(square)),
            ),
            _ if is_left_behind => waiting(Tone::Call, msg!(compare.skipped)),
            _ => narrate(account),
        }
    }
}

fn contestants(
    n: usize,
    like: &Setup,
    [left, right]: [Program; 2],
    runner: &Runner,
) -> Result<[Contestant; 2], Message> {
    let contestant = |program: Program| -> Result<Contestant, Message> {
        let setup = Setup::plain(n, program, like.axis())?.with_first(like.stops_at_first());
        let player = Player::new(setup.start(), runner);
        let tally = Tally::new(player.run());
        Ok(Contestant {
            setup,
            player,
            tally,
        })
    };
    let left = contestant(left)?;
    let right = contestant(right)?;
    Ok([left, right])
}
