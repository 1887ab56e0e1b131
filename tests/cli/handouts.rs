//! SVG figures for print.

use crate::binary::output;
use crate::export::export;

const EVERYTHING: &str = "4 -a marks --step 20 --show board,stack,code,data,tree";

fn svg(words: &str) -> String {
    String::from_utf8(export(words, "a.svg")).unwrap()
}

fn texts(svg: &str) -> Vec<&str> {
    let elements = svg.lines().filter_map(|line| line.strip_suffix("</text>"));
    elements.map(|it| it.split_once('>').unwrap().1).collect()
}

#[test]
fn each_pane_is_drawn_when_it_is_asked_for() {
    let panes = [
        ("stack", "solve(2)  col = 1"),
        ("code", "def solve(row):"),
        ("data", "anti"),
        ("tree", "row 1"),
    ];
    for (pane, _) in panes {
        let picture = svg(&format!("4 -a marks --step 20 --show {pane}"));
        assert!(!picture.contains("<polygon") && !picture.contains('%'));
        for (other, words) in panes {
            assert_eq!(texts(&picture).contains(&words), other == pane, "{pane}");
        }
    }
    let all = svg(EVERYTHING);
    assert!(panes.iter().all(|(_, words)| texts(&all).contains(words)));
}

#[test]
fn a_blank_figure_without_its_caption_gives_no_value_away() {
    let picture = svg("4 -a marks --step 20 --show stack,data,tree --blank --no-caption");
    assert!(!picture.contains("attacked") && !picture.contains("solve(1)"));
    let numbers = texts(&picture)
        .into_iter()
        .filter(|it| it.parse::<u8>().is_ok());
    let indices = (0..4).chain(0..7).map(|index: u8| index.to_string());
    assert!(numbers.eq(indices));
}

#[test]
fn mono_has_only_greys() {
    for words in [EVERYTHING, "4 --until last", "4 --show tree"] {
        let picture = svg(&format!("{words} --theme mono"));
        let colours: Vec<&str> = picture
            .split("\"#")
            .skip(1)
            .map(|rest| &rest[..6])
            .collect();
        assert!(!colours.is_empty());
        assert!(colours.iter().all(|it| *it == it[..2].repeat(3)), "{words}");
    }
}

#[test]
fn a_sheet_has_a_board_for_each_place_and_remove_of_the_trace() {
    let mut wanted = Vec::new();
    for line in output("trace 5 --step 7 --limit 94 --format json").lines() {
        let step: serde_json::Value = serde_json::from_str(line).unwrap();
        let word = match step["event"].as_str().unwrap() {
            "place" => "Place",
            "remove" => "Backtrack",
            _ => continue,
        };
        let (number, square) = (&step["step"], &step["square"]);
        let board = wanted.len() / 2 + 1;
        wanted.push(format!("{board}. {word} ({}, {})", square[0], square[1]));
        wanted.push(format!("step {number}"));
    }
    let sheet = svg("5 --step 7 --until 100 --no-caption");
    let labels = texts(&sheet)
        .into_iter()
        .filter(|it| it.contains('(') || it.starts_with("step "));
    assert_eq!(labels.collect::<Vec<_>>(), wanted);
    assert!(!svg("5 --until 100 --blank").contains("<polygon"));
}

#[test]
fn a_footer_is_the_users_own_text() {
    for options in ["4 --no-caption", "4 --until 30 --blank"] {
        let sheet = svg(&format!("{options} --footer '20260142 <b> #'"));
        assert!(sheet.contains(">20260142 &lt;b&gt; #<"), "{sheet}");
    }
}
