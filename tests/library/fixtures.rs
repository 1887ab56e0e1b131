//! The searches that the tests run on, fixed and random.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use queens::{Algorithm, Bug, Orientation, Puzzle, Search, Square};

pub const ALGORITHMS: [Algorithm; 5] = [
    Algorithm::Permute,
    Algorithm::Prune,
    Algorithm::Scan,
    Algorithm::Marks,
    Algorithm::Bits,
];
const BUGS: [Bug; 3] = [Bug::NoUndo, Bug::NoDiagonal, Bug::NoAntidiagonal];

pub fn plain(n: usize, algorithm: Algorithm) -> Search {
    Search::new(Puzzle::new(n).unwrap(), algorithm, Orientation::ByRow).unwrap()
}

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..Default::default()
    }
}

pub fn puzzles(largest: usize) -> impl Strategy<Value = Puzzle> {
    let squares = |most| prop::collection::vec((0..32usize, 0..32usize), 0..=most);
    (1..=largest, squares(2), squares(4), any::<bool>()).prop_map(|(n, queens, blocks, plain)| {
        if plain {
            return Puzzle::new(n).unwrap();
        }
        let on_board = |(row, col)| Square::new(row % n, col % n);
        let queens: Vec<_> = queens.into_iter().map(on_board).collect();
        let blocks: Vec<_> = blocks.into_iter().map(on_board).collect();
        Puzzle::with(n, &queens, &blocks)
            .or_else(|_| Puzzle::with(n, &[], &blocks))
            .unwrap()
    })
}

/// Every algorithm and bug, in both orientations, on plain boards and puzzles.
pub fn searches(largest: usize) -> impl Strategy<Value = Search> {
    (puzzles(largest), 0..8usize, any::<bool>()).prop_map(|(puzzle, program, by_row)| {
        let orientation = if by_row {
            Orientation::ByRow
        } else {
            Orientation::ByColumn
        };
        let search = match program {
            0 => {
                let small = Puzzle::new(puzzle.n().min(6)).unwrap();
                Search::new(small, Algorithm::Permute, orientation)
            }
            1..5 => Search::new(puzzle, ALGORITHMS[program], orientation),
            _ => Search::with_bug(puzzle, BUGS[program - 5], orientation),
        };
        search.unwrap()
    })
}
