//! Which witnesses tell of something like a search for queens.

use std::collections::BTreeSet;

use super::moves::{Hearing, Move, Witness, witnesses};
use super::search::Position;
use crate::geometry::Axis;

/// How many moves each witness is asked for.
const SAMPLE: usize = 300;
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
    score: f64,
}

/// The likeliest first, and one for each story.
pub fn candidates(hearing: Hearing<'_>) -> Vec<Candidate> {
    let all = witnesses(hearing.trace, hearing.recursion).into_iter();
    let mut all: Vec<Testimony> = all.map(|witness| hear(hearing, witness)).collect();
    all.sort_by(|one, other| other.score.total_cmp(&one.score));
    let mut stories: Vec<&Testimony> = Vec::new();
    for testimony in all.iter().filter(|it| it.score > 0.0) {
        if !stories
            .iter()
            .any(|told| told.is_same_as(testimony, hearing))
        {
            stories.push(testimony);
        }
    }
    let candidate = |story: &Testimony| {
        let agreeing = all.iter().filter(|it| it.bears_out(story, hearing));
        let agreeing: Vec<&Witness> = agreeing.map(|it| &it.witness).collect();
        let holders = agreeing.iter().filter(|it| it.holds_board());
        let board = *holders
            .min_by_key(|it| it.axis().is_none())
            .unwrap_or(&&&story.witness);
        let is_whole = |it: &&Testimony| it.score > 0.0 && it.is_same_as(story, hearing);
        // A number shows the squares that are refused too.
        let number = all
            .iter()
            .filter(is_whole)
            .find(|it| !it.witness.holds_board());
        let name = |witness: &&Witness| witness.name(hearing.recursion).to_owned();
        Candidate {
            witness: number.unwrap_or(story).witness.clone(),
            board: board.clone(),
            axis: board.axis().unwrap_or_else(|| axis_by_names(hearing)),
            is_trusted: hearing.recursion.is_in_loop && story.score >= 3.0,
            names: agreeing.iter().map(name).collect(),
        }
    };
    stories.into_iter().map(candidate).collect()
}

/// An array of numbers is the same by row and by column, so only names can tell.
fn axis_by_names(hearing: Hearing<'_>) -> Axis {
    let level = hearing.level.map(|level| level.name.to_lowercase());
    let level = level.unwrap_or_default();
    let choice = Witness::LoopVariable.name(hearing.recursion).to_lowercase();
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

/// Whether all calls at one depth fill the same row, as far as the moves name rows.
fn follows_depth(hearing: Hearing<'_>, moves: &[Option<Move>]) -> bool {
    let visits = hearing.recursion.visits.iter();
    let rows = visits
        .zip(moves)
        .filter_map(|(visit, shown)| Some((visit.depth, (*shown)?.index?)));
    let rows: BTreeSet<(usize, i64)> = rows.collect();
    let depths: BTreeSet<usize> = rows.iter().map(|&(depth, _)| depth).collect();
    depths.len() == rows.len()
}

impl Testimony {
    fn is_same_as(&self, other: &Testimony, hearing: Hearing<'_>) -> bool {
        let choice = |shown: &Option<Move>| shown.map(|it| it.choice);
        let are_by_line = [self, other].map(|it| follows_depth(hearing, &it.moves));
        let choices = self.moves.iter().map(choice);
        are_by_line[0] == are_by_line[1] && choices.eq(other.moves.iter().map(choice))
    }

    /// Whether it agrees wherever it shows anything, and does so more often than not.
    fn bears_out(&self, story: &Testimony, hearing: Hearing<'_>) -> bool {
        let told = story.moves.iter().flatten().count();
        let both = self.moves.iter().zip(&story.moves);
        let both: Vec<(Move, Move)> = both.filter_map(|(own, told)| own.zip(*told)).collect();
        let agrees = both.iter().all(|(own, told)| own.choice == told.choice);
        let is_as_orderly =
            follows_depth(hearing, &self.moves) == follows_depth(hearing, &story.moves);
        agrees && is_as_orderly && 2 * both.len() > told
    }
}
