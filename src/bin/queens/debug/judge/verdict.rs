//! What can be said of a run.

use strum::IntoStaticStr;

use crate::debug::expression::Cell;
use crate::debug::reading::Position;
use crate::debug::recording::{Ending, StepId, Stray, Trace, Value};

#[derive(Clone, Debug)]
pub enum Verdict {
    Right(Extent),
    Wrong(Fault),
    Unsure(Doubt),
}

/// How much of the search a right program makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// It chooses to stop at a solution.
    Stopped,
    /// It leaves out the mirror images, and counts them all the same.
    Halved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    NoSearch,
    /// The function with this name looks like a search.
    NeverCalled(String),
    /// What it does on the board, as we read it, makes no sense, and the reading is a guess.
    Unclear,
    /// It seems wrong on a board that is too small to read it by.
    TooSmall,
    /// It did not reach its end, and no step before that is wrong.
    Unfinished(Ending),
    /// It did not come as far as a search.
    CrashedEarly(String),
    /// It does not do what plain backtracking does at this step, but gets the answer.
    RightAnyway(StepId),
    /// It reads outside an array, but gets the answer.
    Strayed(Stray),
    UnreadOutput,
    /// It prints solutions, and then says that there are none.
    Denial,
    /// It prints nothing of its solutions, and never comes to this line, which would print.
    Silent(usize),
    /// Its input may give it queens or obstacles.
    OtherProblem,
    /// It stops at a solution, and prints a total as if it had not.
    PartialTotal,
}

#[derive(Clone, Debug)]
pub struct Fault {
    pub flaw: Flaw,
    pub mistake: Mistake,
    pub step: StepId,
    /// Where the cause most likely is. It need not be the step's own line.
    pub line: usize,
}

impl Fault {
    pub(super) fn new(trace: &Trace, step: StepId, flaw: Flaw, mistake: Mistake) -> Self {
        Self {
            flaw,
            mistake,
            step,
            line: trace.line(step),
        }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line, ..self }
    }
}

/// What goes wrong.
#[derive(Clone, Debug)]
pub enum Flaw {
    Attacked {
        position: Position,
        attacker: Position,
    },
    /// A full board with this clash is tested only now, and passes.
    PassedBadBoard {
        position: Position,
        attacker: Position,
    },
    OffBoard(Position),
    Refused {
        position: Position,
        cause: Option<Cause>,
    },
    Skipped {
        position: Position,
        how: Skip,
    },
    Repeated(Position),
    /// A call is to fill another row than the one after its caller's.
    WrongRow {
        filled: i64,
        next: i64,
    },
    /// A function tries the squares of the first row, and has no call for the second.
    NoRecursion,
    /// It ends with no solution to show, and has not called the function with this name.
    NeverSearches(String),
    /// It takes a board with this many queens for a solution.
    TakenEarly(usize),
    /// It goes on at a full board, as if it were not.
    Unnoticed,
    Outside(Stray),
    Crash(String),
    EndlessRecursion,
    EndlessLoop,
    /// A solution that is kept in this variable changes.
    StoredChanged(String),
    BadBoardPrinted,
    PrintedTwice,
    WrongTotal {
        printed: i64,
        found: usize,
    },
    /// It searches half the board, and gives another total than the true one.
    WrongDoubling {
        printed: i64,
        total: usize,
    },
    DeniesSolutions(usize),
    /// It stops at its first solution, but is to give all, and there are this many.
    StopsEarly(usize),
}

/// A cell that a test has found set.
#[derive(Clone, Debug)]
pub struct Cause {
    pub cell: Cell,
    pub value: Value,
    /// Whether its container is a set.
    pub is_member: bool,
    /// The queen for whom it was set, and on which line.
    pub queen: Position,
    pub set_on: usize,
    pub has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skip {
    /// A `return` or a `break` ends the loop.
    LeftEarly,
    /// A deeper call has changed this variable of the loop.
    Overwritten(String),
    NotReached,
}

/// The kind of mistake that a flaw points to. Its name is `kind` in a report.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    NoTest,
    StraightUntested,
    DiagonalsUntested,
    DiagonalUntested,
    NearestOnly,
    AttackMissed,
    /// Only an edit shows this.
    TestEndsEarly,
    NotUndone,
    SharedFlag,
    SharedRows,
    TooStrict,
    LoopBounds,
    LeftEarly,
    SharedLoopVariable,
    RepeatedCall,
    WrongRow,
    NoRecursion,
    BaseCase,
    OutOfRange,
    Crash,
    EndlessRecursion,
    EndlessLoop,
    NotCopied,
    PrintedTwice,
    LostCount,
    WrongDoubling,
    WrongOutput,
    StopsEarly,
}

impl Mistake {
    pub fn may_be_off_by_one(self) -> bool {
        use Mistake::{BaseCase, EndlessRecursion, LoopBounds, OutOfRange, WrongRow};
        matches!(
            self,
            BaseCase | EndlessRecursion | LoopBounds | OutOfRange | WrongRow
        )
    }

    pub fn lets_an_attack_by(self) -> bool {
        matches!(
            self,
            Mistake::NoTest
                | Mistake::StraightUntested
                | Mistake::DiagonalsUntested
                | Mistake::DiagonalUntested
                | Mistake::NearestOnly
                | Mistake::AttackMissed
        )
    }
}

impl Flaw {
    pub fn cause(&self) -> Option<&Cause> {
        match self {
            Flaw::Refused { cause, .. } => cause.as_ref(),
            _ => None,
        }
    }

    /// Whether a right program that is cleverer than plain backtracking, or is misread, could seem
    /// to do the same.
    pub fn could_be_deliberate(&self) -> bool {
        use Flaw::{Refused, Repeated, Skipped, TakenEarly, WrongRow};
        matches!(
            self,
            Refused { cause: None, .. }
                | Skipped { .. }
                | Repeated(_)
                | WrongRow { .. }
                | TakenEarly(_)
        )
    }

    /// Whether it is one however the program is read.
    pub fn needs_no_board(&self) -> bool {
        use Flaw::{Crash, EndlessLoop, EndlessRecursion, Outside};
        matches!(self, Outside(_) | Crash(_) | EndlessRecursion | EndlessLoop)
    }

    /// Whether it rests on how we read what the program printed.
    pub fn is_in_output(&self) -> bool {
        matches!(
            self,
            Flaw::BadBoardPrinted
                | Flaw::PrintedTwice
                | Flaw::WrongTotal { .. }
                | Flaw::WrongDoubling { .. }
                | Flaw::DeniesSolutions(_)
                | Flaw::StopsEarly(_)
        )
    }
}

impl Verdict {
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Right(_) => "right",
            Verdict::Wrong(_) => "wrong",
            Verdict::Unsure(_) => "unsure",
        }
    }

    pub fn fault(&self) -> Option<&Fault> {
        match self {
            Verdict::Wrong(fault) => Some(fault),
            _ => None,
        }
    }
}
