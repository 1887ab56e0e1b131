//! The values of a listing's own variables at a moment, and which cells the latest step touched.

use queens::{Algorithm, Bug, Event, Line, Square, Stepper};

use super::obstacles::{Cause, Source, attacks, clashes, first_cause, looks_along, stale_queens};
use super::{depth_and_choice, flag_index, lines_of, running_depth, squares_of};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    Queens,
    Used,
    /// The flags, or the mask, for this kind of line.
    Lines(Line),
    Free,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// Read, and found harmless.
    Read,
    /// It stands against the tested square.
    Conflict,
    Written,
    Cleared,
    /// It should have been cleared.
    Forgotten,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    pub name: Name,
    /// An empty cell, or a clear flag, is `None`. A variable that a bug never reads has no cells.
    pub cells: Vec<Option<usize>>,
    pub touched: Vec<(usize, Touch)>,
}

pub fn count(algorithm: Algorithm) -> u16 {
    match algorithm {
        Algorithm::Permute | Algorithm::Prune => 2,
        Algorithm::Marks => 4,
        Algorithm::Bits => 5,
        _ => 1,
    }
}

pub fn of(moment: &Stepper) -> Vec<Variable> {
    let search = moment.search();
    let others = match search.algorithm() {
        Algorithm::Permute | Algorithm::Prune => {
            vec![Variable {
                name: Name::Used,
                ..flags(moment, lines_of(search)[0])
            }]
        }
        Algorithm::Marks => lines_of(search).map(|line| flags(moment, line)).to_vec(),
        Algorithm::Bits => masks(moment),
        _ => Vec::new(),
    };
    [vec![queens(moment)], others].concat()
}

fn queens(moment: &Stepper) -> Variable {
    let (search, queens) = (moment.search(), moment.queens());
    let depth_of = |square: Square| depth_and_choice(search, square).0;
    let compares = matches!(search.algorithm(), Algorithm::Scan | Algorithm::Prune);
    let touched = match moment.running().map(|frame| (frame.depth, frame.event)) {
        Some((depth, Event::Place(_))) => (0..depth)
            .filter(|_| compares)
            .map(|index| (index, Touch::Read))
            .chain([(depth, Touch::Written)])
            .collect(),
        Some((depth, Event::Remove(_))) => vec![(depth, Touch::Cleared)],
        Some((_, Event::Reject(choice))) if compares => {
            let read = match first_cause(moment, choice) {
                Some(Cause::Queen(attack))
                    if search.algorithm() == Algorithm::Scan
                        || attack.line != lines_of(search)[0] =>
                {
                    depth_of(attack.from)
                }
                _ => 0,
            };
            let placed = attacks(moment, choice)
                .into_iter()
                .filter(|attack| attack.source == Source::Placed);
            placed
                .map(|attack| (depth_of(attack.from), Touch::Conflict))
                .chain((0..read).map(|index| (index, Touch::Read)))
                .collect()
        }
        Some((_, Event::Invalid)) => {
            let pair = clashes(&squares_of(search, &queens)).next();
            pair.into_iter()
                .flat_map(|(one, _, other)| [one, other])
                .map(|queen| (depth_of(queen), Touch::Conflict))
                .collect()
        }
        _ => Vec::new(),
    };
    Variable {
        name: Name::Queens,
        cells: (0..search.n())
            .map(|depth| queens.get(depth).copied())
            .collect(),
        touched,
    }
}

fn flags(moment: &Stepper, line: Line) -> Variable {
    let (search, name) = (moment.search(), Name::Lines(line));
    if !looks_along(search, line) {
        return Variable {
            name,
            cells: Vec::new(),
            touched: Vec::new(),
        };
    }
    let mut cells = vec![
        None;
        if line == lines_of(search)[0] {
            search.n()
        } else {
            2 * search.n() - 1
        }
    ];
    for queen in squares_of(search, &moment.queens())
        .into_iter()
        .chain(stale_queens(moment))
    {
        cells[flag_index(search, line, queen)] = Some(1);
    }
    let touched = moment
        .running()
        .zip(moment.square())
        .and_then(|(frame, square)| {
            let index = flag_index(search, line, square);
            let order = |line: Line| lines_of(search).iter().position(|&known| known == line);
            let touch = match frame.event {
                Event::Place(_) => Touch::Written,
                Event::Remove(_) if search.bug() == Some(Bug::NoUndo) => Touch::Forgotten,
                Event::Remove(_) => Touch::Cleared,
                _ if cells[index].is_some() => Touch::Conflict,
                // The test stops at the first flag that is set.
                _ => match first_cause(moment, frame.event.choice()?)? {
                    Cause::Queen(attack) if order(line) < order(attack.line) => Touch::Read,
                    _ => return None,
                },
            };
            Some((index, touch))
        });
    Variable {
        name,
        cells,
        touched: touched.into_iter().collect(),
    }
}

/// The running frame's three arguments, and its `free`.
fn masks(moment: &Stepper) -> Vec<Variable> {
    let (search, depth) = (moment.search(), running_depth(moment));
    let (path, event) = (
        &moment.queens()[..depth],
        moment.running().map(|frame| frame.event),
    );
    let bits = |is_set: &dyn Fn(usize) -> bool| {
        (0..search.n())
            .map(|choice| is_set(choice).then_some(1))
            .collect()
    };
    let earlier = squares_of(search, path);
    let mask = |line: Line| {
        let cells = bits(&|choice| {
            earlier
                .iter()
                .any(|queen| queen.line_to(search.square(depth, choice)) == Some(line))
        });
        Variable {
            name: Name::Lines(line),
            cells,
            touched: Vec::new(),
        }
    };
    let taken = event.and_then(Event::choice);
    let free = search
        .placements(path)
        .filter(|_| !matches!(event, None | Some(Event::Return)))
        .unwrap_or_default();
    let cells = bits(&|choice| free.contains(&choice) && taken.is_none_or(|taken| choice > taken));
    let touched = taken
        .filter(|_| matches!(event, Some(Event::Place(_))))
        .map(|choice| (choice, Touch::Written))
        .into_iter()
        .collect();
    lines_of(search)
        .map(mask)
        .into_iter()
        .chain([Variable {
            name: Name::Free,
            cells,
            touched,
        }])
        .collect()
}
