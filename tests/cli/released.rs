//! Board files and output formats are promised to stay. The data is in `tests/cases/released/`.

use crate::binary::output;

const TRANSCRIPT: &str = include_str!("../cases/released/0.1.0/outputs.txt");

#[test]
fn commands_print_what_the_release_printed() {
    let runs: Vec<&str> = TRANSCRIPT.split("$ queens ").skip(1).collect();
    assert!(!runs.is_empty());
    for run in runs {
        let (words, printed) = run.split_once('\n').unwrap();
        assert_eq!(output(words), printed, "{words}");
    }
}
