//! The commands, with the programs that keep domains.

use std::collections::BTreeSet;

use crate::binary::{output, run};

const PROGRAMS: [&str; 5] = ["-a fc", "-a mac", "--mrv", "--lcv", "-a arc --mrv --lcv"];

fn lines(words: &str) -> Vec<String> {
    output(words).lines().map(str::to_owned).collect()
}

#[test]
fn solve_prints_the_same_boards_in_the_order_of_the_trace() {
    for board in ["8", "7 --by column --queen 2,3 --block 0,0", "3"] {
        let all = BTreeSet::from_iter(lines(&format!("solve {board} --format json")));
        for program in PROGRAMS {
            let found = lines(&format!("solve {board} {program} --format json"));
            assert_eq!(BTreeSet::from_iter(found.clone()), all);
            assert_eq!(
                lines(&format!("count {board} {program}")),
                [all.len().to_string()]
            );
            let mut traced = lines(&format!("trace {board} {program} --format json"));
            traced.retain(|step| step.contains(r#""event":"solution""#));
            assert_eq!(traced.len(), found.len());
            for (step, queens) in traced.iter().zip(&found) {
                assert!(step.contains(&format!(r#""queens":{queens}"#)), "{step}");
            }
            let first = lines(&format!("solve {board} {program} --first --format json"));
            assert_eq!(first, found[..found.len().min(1)]);
        }
    }
}

#[test]
fn from_and_unique_go_by_the_programs_own_order() {
    let all = lines("solve 8 --mrv --lcv");
    assert_eq!(lines("solve 8 --mrv --lcv --from 90"), all[89..]);
    let firsts = lines("solve 8 --mrv --lcv --unique");
    assert_eq!((firsts.len(), &firsts[0]), (12, &all[0]));
    run("solve 8 --mrv --from 93", "").is_refused_with("from 1 to 92");
}

#[test]
fn a_race_reaches_the_largest_board_with_first() {
    let race = lines("compare 30 --first -a scan -a FC+lcv+mrv,forward+mrv --format json");
    for (line, ending) in race.iter().zip([56_429_619, 68, 147]) {
        assert!(line.ends_with(&format!(r#""placed":{ending}}}"#)), "{line}");
    }
    assert_eq!(lines("compare 32 --first --format json").len(), 5);
}

#[test]
fn on_a_puzzle_checks_are_those_of_the_squares_that_it_allows() {
    // Of the squares that the queen leaves, (1, 3) costs 2 checks, (2, 0) 4, (3, 2) 6 and (3, 3) 3.
    // (2, 2) costs 4, and (3, 0) 5.
    let race = lines("compare 4 --queen 0,1 -a scan --format json");
    assert!(race[0].contains(r#""checks":24,"solutions":1"#), "{race:?}");
}

#[test]
fn what_cannot_be_done_is_refused_with_a_remedy() {
    for (words, remedy) in [
        ("trace 8 -a scan --mrv", "Use -a forward"),
        ("trace 8 -a forward+dfs", "forward+mrv"),
        ("trace 8 --lcv --bug no-undo", "A bug runs marks"),
        ("compare 14 -a forward", "Add --first"),
        ("compare -a scan 8", "Put N before -a"),
        ("compare 8 -a permute --block 0,0", "plain board"),
    ] {
        run(words, "").is_refused_with(remedy);
    }
}
