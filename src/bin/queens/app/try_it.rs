//! Try: the user places the queens.

use queens::{Puzzle, Square};

use super::Action;
use super::position::{Advice, Outlook, Position};
use super::task::{Task, Waker, finish};
use crate::model::obstacles::clashes;
use crate::model::scene::{Mark, Ray, Scene};
use crate::text::narration::{Detail, Narration, Tone, judge_form};
use crate::text::{Labels, Message, Named, command_line, msg, reasons, searches};

const MOST_UNDOS: usize = 1000;

pub struct Try {
    pub position: Position,
    pub cursor: Square,
    pub labels: Labels,
    /// `None` while it is being worked out.
    pub outlook: Option<Outlook>,
    wants_hint: bool,
    undone: Vec<Position>,
    history: Vec<Position>,
    task: Option<Task<Outlook>>,
    waker: Waker,
}

impl Try {
    pub fn new(position: Position, waker: &Waker) -> Self {
        let (cursor, labels, waker) = (Square::default(), Labels::None, waker.clone());
        let mut mode = Self {
            position,
            cursor,
            labels,
            outlook: None,
            wants_hint: false,
            undone: Vec::new(),
            history: Vec::new(),
            task: None,
            waker,
        };
        mode.appraise();
        mode
    }

    pub fn is_untouched(&self) -> bool {
        self.history.is_empty() && self.undone.is_empty()
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    /// The position as a puzzle for the search.
    pub fn puzzle(&self) -> Result<Puzzle, Message> {
        searches::puzzle(
            self.position.n,
            &self.position.queens,
            &self.position.blocks,
        )
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        if let Action::Square(square) | Action::BlockSquare(square) = action {
            self.cursor = square;
        }
        let (cursor, n) = (self.cursor, self.position.n);
        let toggle =
            |squares: &mut Vec<Square>| match squares.iter().position(|&square| square == cursor) {
                Some(index) => _ = squares.remove(index),
                None => squares.push(cursor),
            };
        self.wants_hint = action == Action::Hint;
        match action {
            Action::Cursor(direction) => {
                let ((down, right), within) = (direction.offset(), |index: usize, by: isize| {
                    index.saturating_add_signed(by).min(n - 1)
                });
                self.cursor = Square::new(within(cursor.row, down), within(cursor.col, right));
            }
            Action::Confirm | Action::Square(_) if self.position.blocks.contains(&cursor) => {
                return Err(msg!("try.is_blocked"));
            }
            Action::Confirm | Action::Square(_) => {
                self.edit(|position| toggle(&mut position.queens))
            }
            Action::Alternate | Action::BlockSquare(_) => self.edit(|position| {
                position.queens.retain(|&queen| queen != cursor);
                toggle(&mut position.blocks);
            }),
            Action::Clear => self.edit(|position| *position = Position::empty(n)),
            Action::Smaller | Action::Larger => {
                let n = action.resized(n)?;
                let had_pieces = self.position != Position::empty(self.position.n);
                self.edit(|position| *position = Position::empty(n));
                return if had_pieces {
                    Err(msg!("try.resized"))
                } else {
                    Ok(())
                };
            }
            Action::Undo => {
                let previous = self
                    .history
                    .pop()
                    .ok_or_else(|| msg!("try.nothing_to_undo"))?;
                self.undone
                    .push(std::mem::replace(&mut self.position, previous));
                self.appraise();
            }
            Action::Redo => {
                let next = self
                    .undone
                    .pop()
                    .ok_or_else(|| msg!("try.nothing_to_redo"))?;
                self.history
                    .push(std::mem::replace(&mut self.position, next));
                self.appraise();
            }
            Action::Labels => self.labels = self.labels.next(),
            _ => {}
        }
        self.poll();
        Ok(())
    }

    fn edit(&mut self, change: impl FnOnce(&mut Position)) {
        self.history
            .drain(..self.history.len().saturating_sub(MOST_UNDOS));
        self.history.push(self.position.clone());
        self.undone.clear();
        change(&mut self.position);
        self.appraise();
    }

    fn appraise(&mut self) {
        let (position, last) = (self.position.clone(), self.position.n - 1);
        self.cursor = Square::new(self.cursor.row.min(last), self.cursor.col.min(last));
        self.outlook = None;
        self.task = Some(Task::start(&self.waker, position.n <= 8, move |link| {
            position.outlook(|| link.keep_going())
        }));
        self.poll();
    }

    pub fn poll(&mut self) {
        self.outlook = finish(&mut self.task).or(self.outlook);
        if let Some(Advice::Place(square) | Advice::Lift(square) | Advice::Separate(square)) =
            self.hint()
        {
            self.cursor = square;
        }
    }

    fn hint(&self) -> Option<Advice> {
        self.outlook
            .filter(|_| self.wants_hint)
            .map(|outlook| outlook.advice)
    }

    fn attackers(&self) -> impl Iterator<Item = (Square, queens::Line)> {
        self.position
            .queens
            .iter()
            .filter_map(|&queen| Some((queen, queen.line_to(self.cursor)?)))
    }

    pub fn scene(&self) -> Scene {
        let Position { n, queens, blocks } = &self.position;
        let mut scene = Scene::with(
            *n,
            queens,
            blocks,
            if self.position.is_solved() {
                Mark::Solved
            } else {
                Mark::Queen
            },
        );
        scene.threaten(queens, |_| true);
        scene.show_clashes(queens, 2 * n);
        if !self.position.is_solved() && !queens.contains(&self.cursor) {
            scene.rays.extend(self.attackers().map(|(from, _)| Ray {
                from,
                to: self.cursor,
                noticed: true,
            }));
        }
        if let Some(Advice::Place(square)) = self.hint() {
            scene.set(square, Mark::Suggested);
        }
        scene.active = (Some(self.cursor.row), Some(self.cursor.col));
        scene
    }

    /// Answers "why not here?" for the square under the cursor.
    pub fn narration(&self) -> Narration {
        let (square, Position { n, queens, blocks }) = (self.cursor, &self.position);
        if self.position.is_solved() {
            let mut by_row = queens.clone();
            by_row.sort_unstable();
            let form = judge_form(&by_row.iter().map(|queen| queen.col).collect::<Vec<_>>());
            return Narration::new(Tone::Success, "badge.solution", msg!("try.solved"))
                .and([msg!("solution.judge", form)]);
        }
        if let Some(advice) = self.hint() {
            let hint = match advice {
                Advice::Place(square) => msg!("try.hint_place", square),
                Advice::Separate(square) => msg!("try.hint_separate", square),
                Advice::Lift(square) => msg!("try.hint_lift", square),
                Advice::LiftSeveral => msg!("try.hint_several"),
                Advice::Hopeless if blocks.is_empty() => msg!("try.hint_size", n = *n),
                Advice::Hopeless => msg!("try.hint_blocks"),
                Advice::Solved | Advice::Unknown => msg!("try.hint_unknown"),
            };
            return Narration::new(Tone::Neutral, "badge.hint", hint);
        }
        let attacks: Vec<Detail> = self
            .attackers()
            .map(|(from, line)| reasons::shared_line(from, line, square))
            .collect();
        let (tone, badge, key) = match (queens.contains(&square), attacks.is_empty()) {
            _ if blocks.contains(&square) => (Tone::Neutral, "badge.blocked", "try.blocked"),
            (true, true) => (Tone::Place, "badge.queen", "try.safe_queen"),
            (true, false) => (Tone::Reject, "badge.attacked", "try.attacked_queen"),
            (false, true) => (Tone::Success, "badge.free", "try.free"),
            (false, false) => (Tone::Reject, "badge.attacked", "try.attacked"),
        };
        let aside = match clashes(queens).next() {
            Some((one, _, other)) => attacks.is_empty().then(|| msg!("try.clash", one, other)),
            None => (queens.is_empty() && *n > 1).then(|| msg!("start.task", n = *n)),
        };
        Narration::new(tone, badge, msg!(key, square, count = attacks.len()))
            .and(attacks)
            .and(aside)
    }

    /// The options that set this position up again. A queen that is attacked cannot be a given one.
    pub fn options(&self) -> Vec<String> {
        let (mut given, mut attacked): (Vec<Square>, Vec<Square>) = (Vec::new(), Vec::new());
        for &queen in &self.position.queens {
            let is_safe = given.iter().all(|other| other.line_to(queen).is_none());
            if is_safe { &mut given } else { &mut attacked }.push(queen);
        }
        [
            ("--queen", &given),
            ("--place", &attacked),
            ("--block", &self.position.blocks),
        ]
        .map(|(option, squares)| command_line::square_options(option, squares))
        .concat()
    }
}
