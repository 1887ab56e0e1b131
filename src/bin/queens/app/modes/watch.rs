//! Watch: the search itself, with the keys that change which search it is.

use queens::{Puzzle, Square};

use crate::app::action::{Action, Move};
use crate::app::playback::{Purpose, Stage};
use crate::geometry::Axis;
use crate::job::Runner;
use crate::narration::{Narration, Tone, narrate};
use crate::program::{Bug, Program, constraint};
use crate::run::{self, Account, Event, Run, Setup, Target};
use crate::settings::Pane;
use crate::text::{Message, msg};

pub struct Watch {
    pub stage: Stage,
    setup: Setup,
    /// The first step at which the bug makes a difference.
    parting: Option<u128>,
}

impl Watch {
    pub fn new(setup: Setup, run: Box<dyn Run>, runner: &Runner) -> Self {
        Self {
            stage: Stage::new(run, runner),
            parting: setup.first_difference(),
            setup,
        }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Whether it stands before the first step on the plain board of this size.
    pub fn is_unstarted(&self, n: usize) -> bool {
        self.setup.n() == n && self.setup.puzzle().is_plain() && self.stage.run().steps() == 0
    }

    /// Starts another search from step 0.
    pub fn open(&mut self, setup: Setup) {
        self.stage.replace(setup.start());
        self.parting = setup.first_difference();
        self.setup = setup;
    }

    /// This program, or the next that can take a puzzle.
    pub fn program_for(&self, is_plain: bool) -> Program {
        self.setup.program().taking(is_plain)
    }

    /// A correct search of another board, by this program or the next that can take the board.
    pub fn setup_for(&self, puzzle: Puzzle, axis: Axis) -> Result<Setup, Message> {
        let program = self.program_for(puzzle.is_plain());
        let setup = Setup::new(puzzle, Some(program), axis, None)?;
        Ok(setup.with_first(self.setup.stops_at_first()))
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        if self.stage.act(action) {
            return Ok(());
        }
        let mut puzzle = self.setup.puzzle().clone();
        let mut program = self.setup.program();
        let mut axis = self.setup.axis();
        let mut bug = self.setup.bug();
        let mut stops_at_first = self.setup.stops_at_first();
        let mut notice = None;
        match action {
            Action::Smaller | Action::Larger => {
                let n = action.resized(puzzle.n())?;
                notice = (!puzzle.is_plain()).then(|| msg!(notice.plain_again));
                puzzle = run::plain_board(n)?;
            }
            Action::Clear if puzzle.is_plain() => return Err(msg!(notice.already_plain)),
            Action::Clear => puzzle = run::plain_board(puzzle.n())?,
            Action::NextProgram => {
                program = program.next().taking(puzzle.is_plain());
                bug = None;
                notice = Some(program.summary());
            }
            Action::OrderRows | Action::OrderSquares => {
                let method = program.method().unwrap_or(constraint::FORWARD);
                program = Program::Constraint(match action {
                    Action::OrderRows => method.with_mrv(!method.mrv),
                    _ => method.with_lcv(!method.lcv),
                });
                bug = None;
                notice = Some(program.summary());
            }
            Action::FirstOnly => stops_at_first = !stops_at_first,
            Action::TurnAxis => axis = axis.across(),
            Action::NextBug => {
                program = Program::BREAKABLE;
                bug = Bug::after(bug);
                // The struck code must show.
                self.stage.focus = Pane::Board;
                self.stage.is_zoomed = false;
                notice = Some(match bug {
                    Some(_) => msg!(notice.bug),
                    None => msg!(notice.mended),
                });
            }
            Action::FirstDifference => return self.go_to_parting(),
            _ => return Ok(()),
        }
        let setup = Setup::new(puzzle, Some(program), axis, bug)?;
        self.change_to(setup.with_first(stops_at_first));
        self.stage.player.notice = notice;
        Ok(())
    }

    /// Where the other search has the same tree, it goes on from the same place.
    fn change_to(&mut self, setup: Setup) {
        let is_same_board = setup.puzzle() == self.setup.puzzle();
        let looks_the_same = setup.axis() == self.setup.axis() || setup.puzzle().is_plain();
        let goes_the_same_way = setup.program().shares_tree_with(self.setup.program())
            && setup.bug() == self.setup.bug();
        let is_same_tree = is_same_board && looks_the_same && goes_the_same_way;
        let run = self.stage.run();
        // The returns after the first solution belong to one of the two programs only.
        let has_other_ending = setup.stops_at_first() != self.setup.stops_at_first();
        let place = if has_other_ending && run.counters().solutions > 0 {
            Target::Solution(1)
        } else {
            Target::Alongside(run.spot())
        };
        self.open(setup);
        if is_same_tree {
            self.stage.player.go(place, Purpose::Quiet);
        }
    }

    fn go_to_parting(&mut self) -> Result<(), Message> {
        if self.setup.bug().is_none() {
            return Err(msg!(difference.no_bug));
        }
        let step = self.parting.ok_or_else(|| msg!(difference.none))?;
        self.stage.act(Action::Move(Move::Step(step)));
        Ok(())
    }

    pub fn narration(&self, account: &Account) -> Narration {
        let usual = narrate(account);
        let is_parting = self.parting == Some(account.counters.steps);
        let name = |square: Square| account.base.name(square);
        let is_usual = self.setup.puzzle().is_plain() && self.setup.bug().is_none();
        let difference = match account.event {
            // A first screen has one sentence.
            Event::Start { .. } if is_usual && account.domains.is_none() => {
                return Narration {
                    remarks: Vec::new(),
                    ..usual
                };
            }
            Event::Reject { square, .. } if is_parting => {
                msg!(difference.rejected, square = name(square))
            }
            Event::Place { square, .. } if is_parting => {
                msg!(difference.placed, square = name(square))
            }
            _ => return usual,
        };
        Narration::new(Tone::Reject, msg!(badge.bug), difference).with(usual.remarks)
    }
}
