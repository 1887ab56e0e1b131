use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::binary::{BINARY, Outcome, expected, output, run, run_in};

#[test]
fn solve_prints_each_format() {
    let cases = [
        ("solve 4", "2 4 1 3\n3 1 4 2\n"),
        ("solve 1", "1\n"),
        (
            "solve 4 --format grid",
            ".Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..\n\n",
        ),
        (
            "solve 4 --by column --format grid --limit 1",
            "..Q.\nQ...\n...Q\n.Q..\n\n",
        ),
        (
            "solve 4 --format leetcode",
            "[[\".Q..\",\"...Q\",\"Q...\",\"..Q.\"],[\"..Q.\",\"Q...\",\"...Q\",\".Q..\"]]\n",
        ),
        ("solve 4 --format JSON", "[1,3,0,2]\n[2,0,3,1]\n"),
        ("solve 3 --total", "no solute!\n0\n"),
        ("solve 3 --format grid", ""),
        ("solve 3 --format leetcode", "[]\n"),
        ("solve 2 --format json", ""),
        ("solve 6 --from 2 --limit 1 --total", "3 6 2 5 1 4\n4\n"),
        ("solve 6 --limit 0 --total", "4\n"),
        ("solve 5 --unique", "1 3 5 2 4\n2 5 3 1 4\n"),
        ("solve 8 --from last -a permute", "8 4 1 3 6 2 7 5\n"),
        ("solve 12 --from 14,200", "12 10 8 5 3 1 7 2 11 6 4 9\n"),
        ("solve 5 --bug no-undo --total", "1 3 5 2 4\n1\n"),
    ];
    for (words, printed) in cases {
        assert_eq!(output(words), printed, "{words}");
    }
}

#[test]
fn n_comes_from_standard_input_as_for_a_judge() {
    assert_eq!(run("solve", "4\n").out, "2 4 1 3\n3 1 4 2\n");
    assert_eq!(run("solve", "3").out, "no solute!\n");
    assert_eq!(run("count", "\u{feff}\r\n 8 \r\n").out, "92\n");
    run("count", "eight\n").is_refused_with("from 1 to 32");
    run("solve", "").is_refused_with("N is missing");
}

#[test]
fn count_takes_puzzles_bugs_and_threads() {
    let cases = [
        ("count 12 --threads 1", 14_200),
        ("count 12 --unique --threads 3", 1787),
        ("count 8 --bug no-diagonal", 2113),
        ("count 8 --bug no-undo", 0),
        ("count --queen 0,0 8 --block '(1, 4)'", 3),
        ("count --queen 0,0 1,4 8 --by column", 1),
    ];
    for (words, count) in cases {
        assert_eq!(output(words), format!("{count}\n"), "{words}");
    }
}

#[test]
fn trace_prints_the_state_after_each_step() {
    let step_43 = concat!(
        r#"{"step":43,"event":"reject","depth":5,"square":[5,6],"queens":[0,2,4,1,7],"#,
        r#""tests":34,"placed":6,"solutions":0,"calls":7,"backtracks":1,"#,
        r#""attackers":[[1,2],[4,7]]}"#,
        "\n",
    );
    assert_eq!(output("trace 8 --step 43 --limit 1 --format json"), step_43);
    for (words, steps) in [
        ("4", 112),
        ("4 -a permute", 382),
        ("4 -a bits --by column", 68),
        ("8 --step 21_981", 2),
        ("4 --solution last", 44),
    ] {
        assert_eq!(
            output(&format!("trace {words}")).lines().count(),
            steps,
            "{words}"
        );
    }
    assert!(output("trace 4 --step 13 --limit 1").starts_with("  13. Backtrack: solve(1) resumes"));
    assert!(
        output("trace 4 --step 13 --limit 1 --lang zh").starts_with("  13. 回溯：回到 solve(1)")
    );
    let far: Value =
        serde_json::from_str(&output("trace 20 --solution 1 --limit 1 --format json")).unwrap();
    assert_eq!(far["tests"], 3_992_510);
}

#[test]
fn first_base_and_code_reach_every_command() {
    for (words, printed) in [
        ("solve 8 --first", "1 5 8 6 3 7 2 4\n"),
        ("solve 8 --first --total --unique", "1 5 8 6 3 7 2 4\n1\n"),
        ("solve 3 --first --total", "no solute!\n0\n"),
        ("solve 4 --base 1 --queen 1,3 --format json", "[2,0,3,1]\n"),
        ("count 20 --first --unique", "1\n"),
        ("count 3 --first", "0\n"),
    ] {
        assert_eq!(output(words), printed, "{words}");
    }
    assert_eq!(output("trace 8 --first").lines().count(), 1210);
    let json = output("trace 4 --first --format json");
    assert_eq!(
        json,
        output("trace 4 --first --format json -a grid --base 1")
    );
    let steps = json
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let returns = steps.filter(|step| step["event"] == "return");
    let values: Vec<Value> = returns.map(|step| step["value"].clone()).collect();
    assert_eq!(values, [[false; 4].as_slice(), &[true; 5]].concat());
    assert!(!output("trace 4 --format json").contains("value"));
    let step = output("trace 4 -a grid --base 1 --code pseudo --step 6 --limit 1");
    assert!(
        step.starts_with("  6. `board[row][col] ← 1` Place: (2, 3) is free"),
        "{step}"
    );
    assert_eq!(output("trace 2 --code c"), output("trace 2 --code C++"));
}

#[test]
fn compare_prints_a_row_for_each_algorithm() {
    let rows: Vec<Value> = output("compare 8 --format json")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let column = |name: &str| {
        rows.iter()
            .map(|row| row[name].as_u64().unwrap())
            .collect::<Vec<_>>()
    };
    assert_eq!(column("calls"), [109_601, 2057, 2057, 2057, 2057]);
    assert_eq!(column("steps"), [923_370, 21_982, 21_982, 21_982, 8318]);
    assert!(column("checks")[3] < column("checks")[2]);
}

#[test]
fn bad_usage_gets_status_two_and_the_valid_range() {
    let cases = [
        ("solve 0", "from 1 to 32"),
        ("33", "from 1 to 32"),
        ("count -1", "from 1 to 32"),
        ("trace four", "from 1 to 32"),
        ("trace 8 --step 21983", "from 0 to 21,982"),
        ("8 --solution 93", "from 1 to 92"),
        ("solve 8 --from 0", "from 1 to 92"),
        ("trace 3 --solution last", "no solution"),
        ("trace 32 --solution 0", "count from 1"),
        ("trace 8 --step soon", "or \"last\""),
        ("trace 8 --step 1 --solution 1", "do not go together"),
        ("compare 14", "from 1 to 13"),
        ("count 11 --bug no-undo", "from 1 to 10"),
        ("count 8 --bug no-undo -a scan", "runs marks"),
        ("count 8 -a permute --block 0,0", "plain board only"),
        ("solve 8 --unique --queen 0,0", "needs the plain board"),
        ("count 8 --queen 0,8", "(0, 8) is off the 8×8 board"),
        (
            "count 8 --queen 0,0 --queen 3,3",
            "(0, 0) and (3, 3) attack each other",
        ),
        ("count 8 --block a1", "such as 3,4"),
        ("--speed 0.1", "from 0.5"),
        ("-a bits solve 4", "Put the command first"),
        ("learn nine", "from 0 to 11"),
        ("-a dfs", "\n  grid keeps board[row][col]"),
        ("solve 4 -a backtracking --lang zh", "\n  marks（标记数组）"),
        ("--code js", "one of python, cpp, java, rust, pseudo"),
        (
            "solve 4 --base 1 --queen 0,1",
            "(0, 1) is off the 4×4 board. Rows and columns go from 1 to 4",
        ),
        (
            "solve 4 --base 1 --queen 1,1 2,2",
            "(1, 1) and (2, 2) attack",
        ),
        ("trace 4 --first --step 50", "from 0 to 49"),
        ("solve 8 --first --from 2", "from 1 to 1"),
        ("learn stack --stop 7", "from 1 to 6"),
        ("--lang zh solve 0", "范围是 1 到 32"),
        ("slove 8", "neither a command (learn, debug, trace"),
        ("solve -n 8", "without -n"),
        ("check -N 8", "These are: -n --partial"),
        ("solve 4 --solution 1", "--from"),
        ("8", "queens trace"),
    ];
    for (words, cause) in cases {
        run(words, "").is_refused_with(cause);
    }
    for words in [
        "'\u{1b}[2J\u{7}'",
        "-a '\u{1b}]0;x\u{7}\u{9b}'",
        "count --board '\u{1b}[2J'",
    ] {
        let error = run(words, "").error;
        assert!(!error.contains(|c: char| c.is_control() && c != '\n'));
    }
}

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    for words in [
        "trace 32",
        "trace 32 --format json",
        "solve 20",
        "solve 20 --format json --unique",
    ] {
        let mut child = Command::new(BINARY)
            .args(words.split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let pipe = BufReader::new(child.stdout.take().unwrap());
        // The pipe is closed as soon as this line has been read.
        assert!(pipe.lines().next().is_some());
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{words}");
    }
}

#[test]
fn the_sample_boards_have_their_numbers_of_solutions() {
    for row in expected("boards") {
        let printed = output(&format!("count --board tests/cases/boards/{}", row[0]));
        assert_eq!(printed.trim(), row[1]);
    }
}

fn with_file(words: &str, content: impl AsRef<[u8]>) -> Outcome {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("own.txt"), content).unwrap();
    run_in(folder.path(), &format!("{words} own.txt"), "")
}

#[test]
fn a_board_is_read_as_people_save_it() {
    let plain = ".Q..\n....\n...*\n....\n";
    let utf16: Vec<u8> = format!("\u{feff}{plain}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        plain.replace('\n', "\r"),
        format!(
            "\u{feff}Week 5: a puzzle.\r\nN = 4\r\n\r\n{}",
            plain.to_lowercase().replace('\n', " \r\n\r\n")
        ),
        "4 4\n.;Q;.;.;;\n.;.;.;.;;\n;;;;;\n.;.;.;*;;\n.;.;.;.;;".to_owned(),
        plain.replace("....", "…."),
        plain
            .replace("Q..\n", "Q.. # given\n")
            .replace("*\n", "* // 障碍\n"),
    ];
    for content in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(with_file("solve --board", content).out, "2 4 1 3\n");
    }
}

#[test]
fn a_faulty_file_gets_its_line_or_its_squares() {
    let cases = [
        ("....\n...\n....\n....", "line 2: this row has 3 squares"),
        ("..X.\n....\n....\n....", "line 1: \"X\" is not a square"),
        ("....\n....\n....", "3 rows of 4"),
        (
            "5\n....\n....\n....\n....",
            "line 1: this line gives the size as 5",
        ),
        (
            ",Q,,\n,,,\n,,,\n,,,",
            "line 1: this row has cells with nothing in them",
        ),
        ("Q...\n....\n..Q.\n....", "(0, 0) and (2, 2) attack"),
        ("", "no board in it"),
        (&".".repeat(33), "at most 32"),
        (&".".repeat(2 << 20), "limit of 1 MiB"),
    ];
    for (content, cause) in cases {
        with_file("count --board", content).is_refused_with(cause);
    }
    with_file("count 5 --board", ".").is_refused_with("N is given as 5");
    with_file(
        "learn",
        "format = 1\ntitle = 'a'\n[[stop]]\ntext = 'b'\nsolution = 93",
    )
    .is_refused_with("line 5: There is no solution 93");
    with_file("learn", b"format = 1\ntitle = '\xbb\xca\xba\xf3'")
        .is_refused_with("line 2: this line has a broken character");
}

#[test]
fn a_file_in_gbk_is_read_once_its_encoding_is_named() {
    // A full-width Q, and a full-width full stop.
    let board = b"\xa3\xae\xa3\xd1..\n....\n....\n....";
    with_file("count --board", board).is_refused_with("--encoding gbk");
    assert_eq!(with_file("count --encoding gbk --board", board).out, "1\n");

    let lesson = b"format = 1\ntitle = 'a'\n[[stop]]\ntext = 'b'\npane = '\xbb\xca\xba\xf3'";
    with_file("learn", lesson).is_refused_with("--encoding gbk");
    with_file("learn --encoding gbk", lesson).is_refused_with("皇后");
}

#[test]
fn a_long_value_in_a_lesson_is_not_repeated_in_full() {
    let long = "x".repeat(900_000);
    for field in ["pane = '%'", "n = '%'", "step = '%'", "zoom = '%'", "% = 1"] {
        let field = field.replace('%', &long);
        let lesson = format!("format = 2\ntitle = 'a'\n[[stop]]\ntext = 'b'\n{field}");
        let outcome = with_file("learn", lesson);
        assert!(outcome.error.len() < 500, "{}", &field[..10]);
        outcome.is_refused_with("line 5");
    }
}

#[test]
fn help_completions_and_the_man_page_cover_every_command() {
    insta::assert_snapshot!("help", output("--help"));
    let bash = output("completions bash");
    let man = output("man");
    for command in [
        "learn",
        "trace",
        "solve",
        "count",
        "compare",
        "check",
        "export",
        "completions",
        "man",
    ] {
        assert!(output(&format!("help {command}")).contains("Examples:"));
        assert!(output(&format!("{command} --lang=zh -h")).contains("示例:"));
        assert!(bash.contains(&format!("queens,{command})")));
        assert!(man.contains(&format!("QUEENS {}", command.to_uppercase())));
    }
}

#[test]
fn a_puzzle_without_room_has_no_solution_at_once() {
    let last_row: String = (0..24).map(|col| format!(" 23,{col}")).collect();
    let last_column: String = (0..24).map(|row| format!(" {row},23")).collect();
    for blocks in [last_row, last_column] {
        let puzzle = format!("24 --block{blocks}");
        assert_eq!(output(&format!("count {puzzle} --first")), "0\n");
        assert_eq!(output(&format!("solve {puzzle}")), "no solute!\n");
        run(&format!("trace {puzzle} --solution 1"), "").is_refused_with("finds no solution");
    }
}
