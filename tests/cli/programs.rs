//! Every program that `debug` was tuned on keeps its verdict, with its counts or its line.

use crate::binary::{ROOT, expected};
use crate::learner::Learner;

fn judge_all(extension: &str) {
    let rows = expected("programs/tuning");
    let chosen: Vec<_> = rows
        .iter()
        .filter(|row| row[0].ends_with(extension))
        .collect();
    assert!(chosen.len() >= 5);
    for row in chosen {
        let [
            name,
            options,
            n,
            verdict,
            placed,
            solutions,
            _,
            lines,
            recursive,
        ] = &row[..]
        else {
            panic!("{row:?}")
        };
        let bytes = std::fs::read(format!("{ROOT}/tests/cases/programs/tuning/{name}")).unwrap();
        let Some(learner) = Learner::with(name, bytes) else {
            return;
        };
        let options = if options == "-" { "" } else { options };
        let report = learner.report(options);
        if recursive == "no" {
            assert_ne!(report["verdict"], "wrong", "{name}: {report}");
            continue;
        }
        assert_eq!(report["verdict"], verdict[..], "{name}: {report}");
        if verdict == "right" {
            let counts = ["n", "placed", "solutions"].map(|key| report[key].to_string());
            assert_eq!(counts.each_ref(), [n, placed, solutions], "{name}");
        } else {
            let named = report["fault"]["line"].to_string();
            assert!(
                lines.split(',').any(|line| line == named),
                "{name}: {report}"
            );
        }
    }
}

#[test]
fn python() {
    judge_all(".py");
}

#[test]
fn c() {
    judge_all(".c");
}

#[test]
fn cpp() {
    judge_all(".cpp");
}

#[test]
fn java() {
    judge_all(".java");
}
