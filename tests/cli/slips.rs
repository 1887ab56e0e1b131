//! What a shell, an input method or a hasty hand makes of a command.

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

#[test]
fn the_parser_is_understood_in_chinese_too() {
    let slips = [
        ("debug ", "queens debug mine.py"),
        ("export 6", "--output"),
        ("debug a.py -n", "-n 后面"),
        ("8 --base", "--base 后面"),
        ("8 --bsae 1", "是不是想写 --base"),
        ("8 8", "多了“8”"),
        ("8 --first=1", "--first 后面不用"),
        ("trace 4 --step 1 --solution 1", "不能同时"),
    ];
    for (words, cause) in slips {
        let outcome = run(&words.replacen(' ', " --lang zh ", 1), "");
        outcome.is_refused_with(cause);
        assert!(!outcome.error.contains("error"), "{}", outcome.error);
    }
}

#[test]
fn full_width_options_and_choices_are_taken() {
    let plain = run("trace 4 --base 1 -a bits", "").out;
    assert_eq!(
        run("trace ４ －－base １ ——algorithm ｂｉｔｓ", "").out,
        plain
    );
    assert!(!plain.is_empty());
}
