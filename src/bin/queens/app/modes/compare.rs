//! Compare: two programs side by side, and the work of them all.

use super::standings::Standings;
use crate::app::action::Action;
use crate::app::playback::{Checks, Player, Purpose, Tally};
use crate::job::Runner;
use crate::narration::{Narration, Tone, narrate};
use crate::program::Program;
use crate::run::{self, Account, Event, Run, Setup, Target};
use crate::settings::{self, ComparePage};
use crate::text::{Message, msg};

const LEFT: usize = 0;
const RIGHT: usize = 1;

pub struct Contestant {
    pub setup: Setup,
    pub player: Player,
    tally: Tally,
}

impl Contestant {
    /// Those made so far.
    pub fn checks(&self) -> Checks {
        let run = self.player.run();
        run.checks()
            .map_or_else(|| self.tally.at(run.steps()), Checks::Known)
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
    pub standings: Standings,
    /// The side that the keys move.
    leads: usize,
    /// The leader's step that the follower was last sent after.
    followed: Option<u128>,
    runner: Runner,
}

impl Compare {
    /// The two search the board that `like` has, in its way.
    pub fn new(like: &Setup, programs: [Program; 2], runner: &Runner) -> Result<Self, Message> {
        let [left, right] = programs;
        let mut compare = Self {
            sides: [
                contestant(like, left, runner)?,
                contestant(like, right, runner)?,
            ],
            keeps_place: false,
            page: ComparePage::Boards,
            standings: Standings::new(like, programs, runner),
            leads: LEFT,
            followed: None,
            runner: runner.clone(),
        };
        compare.leads = compare.longer_side();
        compare.keep_place(false);
        Ok(compare)
    }

    /// Another race, with the same pace and page.
    fn set_up(&mut self, like: &Setup, programs: [Program; 2]) -> Result<(), Message> {
        let mut new = Self::new(like, programs, &self.runner)?;
        new.leading_player().pace = self.leader().player.pace;
        new.keep_place(self.keeps_place);
        new.turn_to(self.page);
        let earlier = std::mem::replace(self, new);
        self.standings.keep_table_of(earlier.standings);
        Ok(())
    }

    /// It is a wish, which the programs and the board may overrule.
    pub fn keep_place(&mut self, is_wanted: bool) {
        // On a large board, one program could take years to reach a step that the other skips to.
        let leader = self.leader().player.run();
        let is_needed = !leader.extent().is_quick && !self.standings.has_domains();
        self.keeps_place = (is_wanted || is_needed) && self.share_a_tree();
        self.review_lead();
    }

    fn share_a_tree(&self) -> bool {
        let [left, right] = self.programs();
        left.shares_tree_with(right)
    }

    pub fn turn_to(&mut self, page: ComparePage) {
        self.page = page;
        if page != ComparePage::Boards {
            self.standings.request_chart(&self.runner);
        }
    }

    pub fn n(&self) -> usize {
        self.sides[LEFT].setup.n()
    }

    pub fn takes_puzzles(&self) -> bool {
        self.programs().into_iter().all(Program::takes_puzzles)
    }

    pub fn programs(&self) -> [Program; 2] {
        self.sides.each_ref().map(|side| side.setup.program())
    }

    /// Step for step it is the one with more of them, once both are counted. Else it is the one
    /// that prunes less.
    fn longer_side(&self) -> usize {
        let [left, right] = self.programs();
        let totals = self.sides.each_ref().map(|side| side.player.survey.totals);
        let is_right = match totals {
            [Some(left), Some(right)] if !self.keeps_place => right.steps > left.steps,
            _ => right.is_slower_than(left),
        };
        if is_right { RIGHT } else { LEFT }
    }

    /// The longer side must lead, or it would never come to its end.
    fn review_lead(&mut self) {
        let is_settled = self.sides.iter().all(|side| !side.player.is_seeking());
        if self.leads == self.longer_side() || !is_settled {
            return;
        }
        let old = self.leading_player();
        let (pace, was_playing) = (old.pace, old.is_playing());
        old.pause();
        self.leads = self.longer_side();
        self.followed = None;
        self.leading_player().pace = pace;
        if was_playing {
            self.leading_player().play(None);
        }
    }

    pub fn leader(&self) -> &Contestant {
        &self.sides[self.leads]
    }

    pub fn follower(&self) -> &Contestant {
        &self.sides[RIGHT - self.leads]
    }

    pub fn leading_player(&mut self) -> &mut Player {
        &mut self.sides[self.leads].player
    }

    fn following_player(&mut self) -> &mut Player {
        &mut self.sides[RIGHT - self.leads].player
    }

    pub fn is_busy(&self) -> bool {
        self.standings.is_busy() || self.sides.iter().any(Contestant::is_busy)
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        match action {
            Action::NextPane => self.turn_to(settings::next(self.page)),
            Action::KeepPlace => self.toggle_keeping_place()?,
            Action::Smaller | Action::Larger => {
                let board = run::plain_board(action.resized(self.n())?)?;
                let old = &self.leader().setup;
                let notice = (!old.puzzle().is_plain()).then(|| msg!(notice.plain_again));
                self.set_up(&old.on_board(board, Program::default())?, self.programs())?;
                self.leading_player().notice = notice;
            }
            Action::FirstOnly => {
                let like = self.leader().setup.with_other_ending();
                self.set_up(&like, self.programs())?;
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

    fn toggle_keeping_place(&mut self) -> Result<(), Message> {
        if !self.share_a_tree() {
            return Err(msg!(compare.other_trees));
        }
        self.keeps_place = !self.keeps_place;
        self.review_lead();
        self.followed = None;
        self.leading_player().notice = Some(if self.keeps_place {
            msg!(compare.now_same_place)
        } else {
            msg!(compare.now_same_step)
        });
        Ok(())
    }

    fn next_program(&mut self, side: usize) -> Result<(), Message> {
        let (like, spot) = (
            self.leader().setup.clone(),
            self.leader().player.run().spot(),
        );
        let mut programs = self.programs();
        programs[side] = settings::next(programs[side]).taking(like.puzzle().is_plain());
        self.set_up(&like, programs)?;
        if self
            .leader()
            .setup
            .program()
            .shares_tree_with(like.program())
        {
            self.go_to(Target::Alongside(spot));
        }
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
            let run = side.player.run();
            if run.checks().is_none() {
                side.tally.follow(run.steps(), &self.runner);
            }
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
        self.standings.poll();
        self.follow();
        self.review_lead();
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
            Event::Filter(_) | Event::Revise(_) => narrate(account),
            _ if is_left_behind => waiting(Tone::Call, msg!(compare.skipped)),
            _ => narrate(account),
        }
    }
}

fn contestant(like: &Setup, program: Program, runner: &Runner) -> Result<Contestant, Message> {
    let setup = like.with_program(program)?;
    let player = Player::new(setup.start(), runner);
    let tally = Tally::new(player.run());
    Ok(Contestant {
        setup,
        player,
        tally,
    })
}
