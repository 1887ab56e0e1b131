//! Watch: the search itself, with the keys that change which search it is.

use queens::{Algorithm, Bug, Event, Puzzle, Search};

use super::Action;
use super::bench::Bench;
use crate::model::obstacles::first_difference;
use crate::text::narration::{Narration, Tone};
use crate::text::{Message, Named, Pane, msg, searches};

pub struct Watch {
    pub bench: Bench,
    /// The first step at which the bug makes a difference.
    parting: Option<u128>,
}

impl Watch {
    pub fn new(bench: Bench) -> Self {
        Self {
            parting: first_difference(bench.player.search()),
            bench,
        }
    }

    pub fn search(&self) -> &Search {
        self.bench.player.search()
    }

    /// Whether it stands before the first step on the plain board of this size.
    pub fn is_unstarted(&self, n: usize) -> bool {
        self.search().n() == n
            && self.search().puzzle().is_plain()
            && self.bench.player.moment().running().is_none()
    }

    pub fn open(&mut self, search: &Search, same_place: bool) {
        self.bench.replace(search, same_place);
        self.parting = first_difference(search);
    }

    /// This search on another board, with as much of its algorithm as that board allows and no bug.
    pub fn search_of(&self, puzzle: Puzzle) -> Result<Search, Message> {
        let algorithm = match self.search().algorithm() {
            Algorithm::Permute if !puzzle.is_plain() => Algorithm::Prune,
            algorithm => algorithm,
        };
        searches::search(puzzle, Some(algorithm), self.search().orientation(), None)
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        if self.bench.act(action) {
            return Ok(());
        }
        let search = self.search().clone();
        let (mut puzzle, mut algorithm) = (search.puzzle().clone(), search.algorithm());
        let (mut orientation, mut bug, mut notice) = (search.orientation(), search.bug(), None);
        match action {
            Action::Smaller | Action::Larger => {
                let n = action.resized(search.n())?;
                notice = (!puzzle.is_plain()).then(|| msg!("notice.plain_again"));
                puzzle = searches::puzzle(n, &[], &[])?;
            }
            Action::Clear if puzzle.is_plain() => return Err(msg!("notice.already_plain")),
            Action::Clear => puzzle = searches::puzzle(search.n(), &[], &[])?,
            Action::Algorithm => {
                let fits =
                    |algorithm: &Algorithm| *algorithm != Algorithm::Permute || puzzle.is_plain();
                (algorithm, bug) = (
                    Some(algorithm.next())
                        .filter(fits)
                        .unwrap_or(Algorithm::Prune),
                    None,
                );
                notice = Some(msg!(format!("algorithm.{}", algorithm.name())));
            }
            Action::Orientation => orientation = orientation.next(),
            Action::Bug => {
                bug = Bug::all()
                    .skip_while(|&known| bug.is_some_and(|bug| bug != known))
                    .nth(usize::from(bug.is_some()));
                algorithm = Algorithm::Marks;
                // The struck code must show.
                (self.bench.focus, self.bench.zoomed) = (Pane::Board, false);
                notice = Some(msg!(if bug.is_some() {
                    "notice.bug"
                } else {
                    "notice.mended"
                }));
            }
            Action::FirstDifference => {
                search.bug().ok_or_else(|| msg!("difference.no_bug"))?;
                let step = self.parting.ok_or_else(|| msg!("difference.none"))?;
                self.bench.act(Action::Move(super::Move::Step(step)));
                return Ok(());
            }
            _ => return Ok(()),
        }
        let same_tree = bug == search.bug()
            && puzzle == *search.puzzle()
            && (orientation == search.orientation() || puzzle.is_plain());
        self.open(
            &searches::search(puzzle, Some(algorithm), orientation, bug)?,
            same_tree,
        );
        self.bench.player.notice = notice;
        Ok(())
    }

    pub fn narration(&self) -> Narration {
        let moment = self.bench.player.moment();
        let narration = Narration::of(moment);
        match (moment.running(), moment.square()) {
            (None, _) => narration.and([msg!("start.keys")]),
            (Some(frame), Some(square)) if self.parting == Some(moment.counters().steps) => {
                let key = if matches!(frame.event, Event::Reject(_)) {
                    "difference.rejected"
                } else {
                    "difference.placed"
                };
                Narration::new(Tone::Reject, "badge.bug", msg!(key, square)).and(narration.details)
            }
            _ => narration,
        }
    }
}
