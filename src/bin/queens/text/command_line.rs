//! Writing the command line that opens a search again.

use queens::{Algorithm, Orientation, Search, Square};

use super::Named;

/// The command that opens the visualizer at this step, followed by `extra` options.
pub fn opening(search: &Search, step: u128, extra: &[String]) -> String {
    let mut words = vec![format!("queens {}", search.n())];
    match search.bug() {
        Some(bug) => words.push(format!("--bug {}", bug.name())),
        None if search.algorithm() != Algorithm::default() => {
            words.push(format!("-a {}", search.algorithm().name()))
        }
        None => {}
    }
    words.extend(
        (search.orientation() != Orientation::default())
            .then(|| format!("--by {}", search.orientation().name())),
    );
    words.extend(square_options("--queen", search.puzzle().queens()));
    words.extend(square_options("--block", search.puzzle().blocks()));
    words.extend((step > 0).then(|| format!("--step {step}")));
    [words.as_slice(), extra].concat().join(" ")
}

pub fn square_options(option: &str, squares: &[Square]) -> Vec<String> {
    squares
        .iter()
        .map(|square| format!("{option} {},{}", square.row, square.col))
        .collect()
}
