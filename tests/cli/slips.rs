//! What a shell or a double click makes of a command.

use crate::binary::run;

#[test]
fn a_folder_or_a_bare_file_is_told_apart() {
    run("check tests", "").is_refused_with("tests is a folder.");
    run("count --board tests", "").is_refused_with("tests is a folder.");
    run("'my program.py'", "").is_refused_with("run: queens debug 'my program.py'");
    run("/week/5.toml", "").is_refused_with("run: queens learn /week/5.toml");
}

#[test]
fn a_comment_that_the_shell_has_passed_on_is_dropped() {
    assert_eq!(run("count 6 '#' the key to 2", "").out, "4\n");
    let seeded = run("puzzle --seed '#' 5", "").out;
    assert_eq!(seeded, run("puzzle 5 --seed '#'", "").out);
    assert_eq!(seeded.lines().count(), 5);
}

#[test]
fn a_board_that_a_pipe_has_made_question_marks_is_not_called_wrong() {
    let lost = "? ? ? ?\r\n".repeat(4);
    run("check -n 4", lost).is_refused_with("> out.txt");
    let half_lost = ". ? . .\n. . . ?\n? . . .\n. . ? .\n";
    run("check --partial", half_lost).is_refused_with("> out.txt");
}
