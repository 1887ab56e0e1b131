//! Which witnesses tell of something like a search for queens.

use std::collections::BTreeSet;

use super::moves::{Hearing, Move, Witness, witnesses};
use super::search::Position;
use crate::geometry::Axis;

/// How many moves each witness is asked for.
const SAMPLE: usize = 300;
const TRUSTED_SCORE: f64 = 3.0;
/// What programs call a column, and a row.
const COLUMN_NAMES: [&str; 4] = ["col", "column", "c", "lie"];
const ROW_NAMES: [&str; 4] = ["row", "r", "line", "hang"];

pub struct Candidate {
    pub witness: Witness,
    /// The witness that a reader would call the board: a container that agrees, if there is one.
    pub board: Witness,
    pub axis: Axis,
    /// Whether it is good enough to accuse a program on.
    pub is_trusted: bool,
    /// Every name that tells the same story.
    pub names: Vec<String>,
}

struct Testimony {
    witness: Witness,
    /// By the visit that each move leads to.
    moves: Vec<Option<Move>>,
    follows_depth: bool,
    score: f64,
}

/// The likeliest first, and one for each story. `asked` is the size that was typed.
pub fn candidates(hearing: Hearing<'_>, asked: Option<usize>) -> Vec<Candidate> {
    let all = witnesses(hearing.trace, hearing.recursion).into_iter();
    let mut all: Vec<Testimony> = all.map(|witness| hear(hearing, witness)).collect();
    all.sort_by(|one, other| other.score.total_cmp(&one.score));
    // A list that is never shortened keeps telling of old queens, where the loop knows better.
    if all.first().is_some_and(|it| it.repeats(hearing)) {
        let is_sound = |it: &Testimony| it.score >= TRUSTED_SCORE && !it.repeats(hearing);
        all.sort_by_key(|it| !(it.witness == Witness::LoopVariable && is_sound(it)));
    }
    // The diagonals of a faulty search may look more lawful than its columns, but are more.
    all.sort_by_key(|it| asked.is_some_and(|n| it.variety() > n + 1));
    let mut stories: Vec<&Testimony> = Vec::new();
    for testimony in all.iter().filter(|it| it.score > 0.0) {
        if !stories.iter().any(|told| told.is_same_as(testimony)) {
            stories.push(testimony);
        }
    }
    let of_story = |story: &Testimony| candidate(hearing, story, &all);
    stories.into_iter().map(of_story).collect()
}

fn candidate(hearing: Hearing<'_>, story: &Testimony, all: &[Testimony]) -> Candidate {
    let agreeing = all.iter().filter(|it| it.bears_out(story));
    let agreeing: Vec<&Witness> = agreeing.map(|it| &it.witness).collect();
    let containers = agreeing.iter().copied().filter(|it| it.holds_board());
    // A grid, or a list of pairs, also tells rows from columns.
    let container = containers.min_by_key(|it| it.axis().is_none());
    let board = container.unwrap_or(&story.witness);
    // A number shows the squares that are refused too.
    let mut same = all
        .iter()
        .filter(|it| it.score > 0.0 && it.is_same_as(story));
    let number = same.find(|it| !it.witness.holds_board());
    let names = agreeing.iter().map(|it| it.name(hearing.recursion));
    Candidate {
        witness: number.unwrap_or(story).witness.clone(),
        board: board.clone(),
        axis: board.axis().unwrap_or_else(|| axis_by_names(hearing)),
        is_trusted: hearing.recursion.is_in_loop && story.score >= TRUSTED_SCORE,
        names: names.map(str::to_owned).collect(),
    }
}

/// An array of numbers is the same by row and by column, so only names can tell.
fn axis_by_names(hearing: Hearing<'_>) -> Axis {
    let level = hearing.level.map(|level| level.name.to_lowercase());
    let level = level.unwrap_or_default();
    let choice = hearing.recursion.loop_variable.to_lowercase();
    let is_named = COLUMN_NAMES.contains(&level.as_str()) || ROW_NAMES.contains(&choice.as_str());
    if is_named && !ROW_NAMES.contains(&level.as_str()) {
        Axis::Column
    } else {
        Axis::Row
    }
}

fn hear(hearing: Hearing<'_>, witness: Witness) -> Testimony {
    let visits = &hearing.recursion.visits;
    let ask = |index: usize| {
        let parent = &visits[visits[index].parent?];
        let mut rounds = parent.rounds.iter();
        let round = rounds.find(|round| round.child.is_some_and(|(child, _)| child == index))?;
        witness.placed(hearing, parent, round)
    };
    let moves: Vec<Option<Move>> = (0..visits.len().min(SAMPLE)).map(ask).collect();
    let score = score(hearing, &witness, &moves).unwrap_or(0.0);
    Testimony {
        follows_depth: follows_depth(hearing, &moves),
        witness,
        moves,
        score,
    }
}

/// Up to 2 for legal moves, 2 for siblings that differ, and about 1 for the kind of witness.
fn score(hearing: Hearing<'_>, witness: &Witness, moves: &[Option<Move>]) -> Option<f64> {
    let visits = &hearing.recursion.visits;
    let position = |visit: usize| {
        let shown = moves[visit]?;
        Some(Position {
            index: shown.index.unwrap_or(visits[visit].depth as i64),
            choice: shown.choice,
        })
    };
    let mut edges = 0;
    let mut legal = 0;
    let mut distinct = BTreeSet::new();
    let mut choices = BTreeSet::new();
    for visit in (0..moves.len()).filter(|&it| visits[it].parent.is_some()) {
        let queen = position(visit)?;
        let earlier = std::iter::successors(visits[visit].parent, |&it| visits[it].parent);
        edges += 1;
        legal += usize::from(!earlier.filter_map(position).any(|it| it.attacks(queen)));
        distinct.insert((visits[visit].parent, queen));
        choices.insert(queen.choice);
    }
    let are_bits = choices.iter().all(|choice| choice.count_ones() == 1);
    let is_varied = choices.len() >= 3;
    let kind = match witness {
        Witness::LoopVariable if are_bits && is_varied => return None,
        Witness::LoopVariable => 1.1,
        _ if edges == 0 => return None,
        Witness::Number(_) | Witness::Argument(_) if are_bits => return None,
        Witness::Number(_) | Witness::Argument(_) => 0.0,
        Witness::Bit(_) => 1.0,
        Witness::Grid(..) | Witness::Pair(..) if follows_depth(hearing, moves) => 1.3,
        Witness::Grid(_, Axis::Row) | Witness::Pair(_, Axis::Row) => 1.2,
        Witness::Grid(..) | Witness::Pair(..) => return None,
        _ if is_varied => 1.2,
        _ => 0.0,
    };
    let share = |count: usize| (count + 1) as f64 / (edges + 1) as f64;
    Some(2.0 * share(legal) + 2.0 * share(distinct.len()) + kind)
}

/// Whether all calls at one depth fill the same row, in order, as far as the moves name rows.
fn follows_depth(hearing: Hearing<'_>, moves: &[Option<Move>]) -> bool {
    let mut rows = BTreeSet::new();
    for (visit, shown) in hearing.recursion.visits.iter().zip(moves) {
        if let Some(index) = shown.and_then(|it| it.index) {
            rows.insert((visit.depth, index));
        }
    }
    let depths: BTreeSet<usize> = rows.iter().map(|&(depth, _)| depth).collect();
    let indices: Vec<i64> = rows.iter().map(|&(_, index)| index).collect();
    let is_steady = indices.is_sorted() || indices.iter().rev().is_sorted();
    depths.len() == rows.len() && is_steady
}

impl Testimony {
    fn choices(&self) -> impl Iterator<Item = Option<i64>> {
        self.moves.iter().map(|shown| shown.map(|it| it.choice))
    }

    /// Whether it tells of the same move twice in one call.
    fn repeats(&self, hearing: Hearing<'_>) -> bool {
        let mut seen = BTreeSet::new();
        let mut told = hearing.recursion.visits.iter().zip(&self.moves);
        told.any(|(visit, shown)| shown.is_some() && !seen.insert((visit.parent, shown)))
    }

    /// How many different choices it tells of.
    fn variety(&self) -> usize {
        self.choices().flatten().collect::<BTreeSet<_>>().len()
    }

    fn is_same_as(&self, other: &Testimony) -> bool {
        self.follows_depth == other.follows_depth && self.choices().eq(other.choices())
    }

    /// Whether it agrees wherever it shows anything, and does so more often than not.
    fn bears_out(&self, story: &Testimony) -> bool {
        let mut agreements = 0;
        for both in self.choices().zip(story.choices()) {
            match both {
                (Some(own), Some(told)) if own == told => agreements += 1,
                (Some(_), Some(_)) => return false,
                _ => {}
            }
        }
        let told = story.choices().flatten().count();
        self.follows_depth == story.follows_depth && 2 * agreements > told
    }
}
