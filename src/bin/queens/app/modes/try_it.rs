//! Try: the user places the queens.

use queens::{Line, Puzzle, Square};

use crate::app::action::{Action, Direction};
use crate::geometry::{Axis, Base, clashes};
use crate::job::{Runner, Task};
use crate::narration::{Narration, Tone, shared_line};
use crate::run;
use crate::run::scene::{Mark, Ray, Scene};
use crate::settings::{self, Labels};
use crate::solutions::{Advice, Appraisal, Arrangement, Outlook};
use crate::text::board::judge_form;
use crate::text::{Message, msg};

const MOST_UNDOS: usize = 1000;

pub struct Try {
    pub board: Arrangement,
    pub cursor: Square,
    pub labels: Labels,
    /// `None` while it is being worked out.
    pub outlook: Option<Outlook>,
    /// Whether the outlook has been asked for. A class should think first.
    pub shows_outlook: bool,
    wants_hint: bool,
    history: Vec<Arrangement>,
    undone: Vec<Arrangement>,
    appraisal: Option<Task<Appraisal>>,
    runner: Runner,
}

impl Try {
    pub fn new(board: Arrangement, runner: &Runner) -> Self {
        let mut mode = Self {
            board,
            cursor: Square::default(),
            labels: Labels::None,
            outlook: None,
            shows_outlook: false,
            wants_hint: false,
            history: Vec::new(),
            undone: Vec::new(),
            appraisal: None,
            runner: runner.clone(),
        };
        mode.appraise();
        mode
    }

    pub fn is_untouched(&self) -> bool {
        self.history.is_empty() && self.undone.is_empty()
    }

    pub fn is_busy(&self) -> bool {
        self.appraisal.is_some()
    }

    /// The board as a puzzle for the search.
    pub fn puzzle(&self, base: Base) -> Result<Puzzle, Message> {
        run::puzzle(self.board.n, &self.board.queens, &self.board.blocks, base)
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        if let Action::Square(square) | Action::BlockSquare(square) = action {
            self.cursor = square;
        }
        let cursor = self.cursor;
        self.wants_hint = action == Action::Hint;
        match action {
            Action::Cursor(direction) => self.move_cursor(direction),
            Action::Confirm | Action::Square(_) if self.board.blocks.contains(&cursor) => {
                return Err(msg!(try_it.is_blocked));
            }
            Action::Confirm | Action::Square(_) => self.edit(|board| board.toggle_queen(cursor)),
            Action::Block | Action::BlockSquare(_) => self.edit(|board| board.toggle_block(cursor)),
            Action::Clear => self.edit(|board| *board = Arrangement::empty(board.n)),
            Action::Smaller | Action::Larger => self.resize(action)?,
            Action::Outlook => self.shows_outlook = !self.shows_outlook,
            Action::Undo => self.undo()?,
            Action::Redo => self.redo()?,
            Action::Labels => self.labels = settings::next(self.labels),
            _ => {}
        }
        self.poll();
        Ok(())
    }

    fn move_cursor(&mut self, direction: Direction) {
        let (down, right) = direction.offset();
        self.cursor.row = self.cursor.row.saturating_add_signed(down);
        self.cursor.col = self.cursor.col.saturating_add_signed(right);
        self.keep_cursor_on_board();
    }

    fn keep_cursor_on_board(&mut self) {
        let last = self.board.n - 1;
        self.cursor = Square::new(self.cursor.row.min(last), self.cursor.col.min(last));
    }

    fn resize(&mut self, action: Action) -> Result<(), Message> {
        let n = action.resized(self.board.n)?;
        let had_pieces = self.board != Arrangement::empty(self.board.n);
        self.edit(|board| *board = Arrangement::empty(n));
        if had_pieces {
            return Err(msg!(try_it.resized));
        }
        Ok(())
    }

    fn undo(&mut self) -> Result<(), Message> {
        let Some(previous) = self.history.pop() else {
            return Err(msg!(try_it.nothing_to_undo));
        };
        self.undone.push(self.board.clone());
        self.board = previous;
        self.appraise();
        Ok(())
    }

    fn redo(&mut self) -> Result<(), Message> {
        let Some(next) = self.undone.pop() else {
            return Err(msg!(try_it.nothing_to_redo));
        };
        self.history.push(self.board.clone());
        self.board = next;
        self.appraise();
        Ok(())
    }

    fn edit(&mut self, change: impl FnOnce(&mut Arrangement)) {
        if self.history.len() > MOST_UNDOS {
            self.history.remove(0);
        }
        self.history.push(self.board.clone());
        self.undone.clear();
        change(&mut self.board);
        self.appraise();
    }

    fn appraise(&mut self) {
        self.keep_cursor_on_board();
        self.outlook = None;
        self.appraisal = Some(Task::start(Appraisal::new(&self.board), &self.runner));
        self.poll();
    }

    pub fn poll(&mut self) {
        if let Some(outlook) = Task::finish(&mut self.appraisal) {
            self.outlook = Some(outlook);
        }
        if let Some(square) = self.hint().and_then(Advice::square) {
            self.cursor = square;
        }
    }

    fn hint(&self) -> Option<Advice> {
        let outlook = self.outlook?;
        self.wants_hint.then_some(outlook.advice)
    }

    /// The queens that attack the square under the cursor.
    fn attackers(&self) -> Vec<(Square, Line)> {
        let attack = |&queen: &Square| queen.line_to(self.cursor).map(|line| (queen, line));
        self.board.queens.iter().filter_map(attack).collect()
    }

    pub fn scene(&self, base: Base) -> Scene {
        let Arrangement { n, queens, blocks } = &self.board;
        let is_solved = self.board.is_solved();
        let mut scene = Scene::empty(*n, base);
        scene.set_all(blocks, Mark::Blocked);
        scene.set_all(queens, if is_solved { Mark::Solved } else { Mark::Queen });
        scene.show_threats(queens, |_| !is_solved);
        // More lines than this would only blot the board out.
        scene.show_clashes(clashes(queens).take(2 * n));
        if !is_solved && !queens.contains(&self.cursor) {
            for (from, _) in self.attackers() {
                scene.rays.push(Ray {
                    from,
                    to: self.cursor,
                    is_noticed: true,
                });
            }
        }
        if let Some(Advice::Place(square)) = self.hint() {
            scene.set(square, Mark::Suggested);
        }
        scene.active_row = Some(self.cursor.row);
        scene.active_col = Some(self.cursor.col);
        scene
    }

    pub fn narration(&self, base: Base) -> Narration {
        if self.board.is_solved() {
            let form = judge_form(&Axis::Row.choices(&self.board.queens));
            let solved = Narration::new(Tone::Success, msg!(badge.solution), msg!(try_it.solved));
            return solved.with([msg!(solution.judge, form)]);
        }
        match self.hint() {
            Some(advice) => {
                Narration::new(Tone::Neutral, msg!(badge.hint), self.word(advice, base))
            }
            None => self.why_not_here(base),
        }
    }

    fn word(&self, advice: Advice, base: Base) -> Message {
        let n = self.board.n;
        match advice {
            Advice::Place(square) => msg!(try_it.hint_place, square = base.name(square)),
            Advice::Separate(square) => msg!(try_it.hint_separate, square = base.name(square)),
            // Only the latest queen can be taken back by a backtrack.
            Advice::Lift(square) if self.board.queens.last() == Some(&square) => {
                msg!(try_it.hint_backtrack, square = base.name(square))
            }
            Advice::Lift(square) => msg!(try_it.hint_lift, square = base.name(square)),
            Advice::LiftSeveral => msg!(try_it.hint_several),
            Advice::Hopeless if self.board.blocks.is_empty() => msg!(try_it.hint_size, n),
            Advice::Hopeless => msg!(try_it.hint_blocks),
            Advice::Solved | Advice::Unknown => msg!(try_it.hint_unknown),
        }
    }

    /// What there is to say of the square under the cursor.
    fn why_not_here(&self, base: Base) -> Narration {
        let Arrangement { n, queens, .. } = &self.board;
        let attackers = self.attackers();
        let aside = match clashes(queens).next() {
            Some(clash) if attackers.is_empty() => {
                let (one, other) = (base.name(clash.earlier), base.name(clash.later));
                Some(msg!(try_it.clash, one, other))
            }
            None if queens.is_empty() && *n > 1 => Some(msg!(start.task, n = *n)),
            _ => None,
        };
        let remark = |&(from, line): &(Square, Line)| shared_line(from, line, self.cursor, base);
        let verdict = self.verdict(attackers.len(), base);
        verdict.with(attackers.iter().map(remark)).with(aside)
    }

    /// `count` queens attack the square under the cursor.
    fn verdict(&self, count: usize, base: Base) -> Narration {
        let square = base.name(self.cursor);
        if self.board.blocks.contains(&self.cursor) {
            let headline = msg!(try_it.blocked, square);
            return Narration::new(Tone::Neutral, msg!(badge.blocked), headline);
        }
        let attacked = |headline| Narration::new(Tone::Reject, msg!(badge.attacked), headline);
        match (self.board.queens.contains(&self.cursor), count) {
            (false, 0) => {
                Narration::new(Tone::Success, msg!(badge.free), msg!(try_it.free, square))
            }
            (false, _) => attacked(msg!(try_it.attacked, square, count)),
            (true, 0) => {
                let headline = msg!(try_it.safe_queen, square);
                Narration::new(Tone::Place, msg!(badge.queen), headline)
            }
            (true, _) => attacked(msg!(try_it.attacked_queen, square, count)),
        }
    }
}
