//! Lesson files as a lecturer writes them, with and without slips.

use super::{Lesson, Source, parse};
use crate::program::Program;
use crate::run::Target;
use crate::text::Lang;

fn own(stops: &str) -> Result<Lesson, String> {
    parse(
        &format!("format = 1\ntitle = \"Week 5\"\n{stops}"),
        Source::File("own.toml".into(), None),
    )
    .map_err(|error| error.to_string())
}

#[test]
fn one_language_serves_for_both_and_control_characters_are_defused() {
    let stop = r#"[[stop]]
text.zh = """第一行
第二行\u001b[2J

next"""
algorithm = "Bits"
step = "1,201""#;
    let lesson = own(stop).unwrap();
    assert_eq!(
        lesson.stops[0].text.get(Lang::En),
        "第一行第二行\u{fffd}[2J\nnext"
    );
    assert_eq!(
        (lesson.stops[0].setup.program(), &lesson.stops[0].target),
        (Program::Bits, &Target::Step(1201))
    );
}

#[test]
fn the_fields_of_format_2_need_it_and_are_checked() {
    let stop = "[[stop]]\ntext = 'a'\n";
    let error = own(&format!("{stop}first = true")).unwrap_err();
    assert!(
        error.starts_with("line 5: first is a field of format 2"),
        "{error}"
    );
    let question = "question = 'b'\nchoices = [1, 2]\nanswer = 1\n";
    for (fields, expected) in [
        ("mode = 'learn'", "cannot show the lessons"),
        ("mode = 'try'\nversus = 'bits'", "are for mode"),
        ("versus = 'permute'\nblocks = [[0, 0]]", "plain board"),
        ("versus = 'bits'\nbug = 'no-undo'", "correct programs"),
        ("base = 2", "Use one of: 0, 1"),
        ("hide = ['cod']", "Use one of: board, stack"),
        (&format!("pre = '{}'", "x".repeat(77)), "77 columns"),
        (
            &format!("{question}replies = ['c']"),
            "2 choices and 1 reply",
        ),
    ] {
        let file = format!("format = 2\ntitle = 't'\n{stop}{fields}");
        let error = parse(&file, Source::BuiltIn("")).unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_faulty_file_gets_its_line_and_the_cause() {
    let cases = [
        ("", "line 2: the lesson has no stops"),
        (
            "[[stop]]\ntext = \"a\"\nstpe = 3",
            "line 5: unknown field `stpe`",
        ),
        ("[[stop]]\ntext = \"a\nstep = 3", "line 4:"),
        ("[[stop]]\ntext = “a”", "line 4: TOML does not take “ here"),
        (
            "[[stop]]\ntext = \"“a”\"\nqueens = [[0，1]]",
            "line 5: TOML does not take ， here",
        ),
        (
            "[[stop]]\ntext =\u{a0}\"a\"",
            "line 4: there is a no-break or full-width space",
        ),
        (
            "[[stop]]\ntext = \"a\"\nn = \"4\"",
            "line 5: invalid type: string \"4\", expected a whole number",
        ),
        (
            "[[stop]]\ntext = \"a\"\nn = 40",
            "line 5: N takes a whole number from 1 to 32",
        ),
        (
            "[[stop]]\ntext = \"a\"\npane = \"trees\"",
            "line 5: \"trees\" is not known. Use one of: board, tree",
        ),
        (
            "[[stop]]\ntext = \"a\"\nqueens = [[0, 0], [1, 1]]",
            "line 5: The queens on (0, 0) and (1, 1) attack",
        ),
        (
            "[[stop]]\ntext = \"a\"\nstep = 1\nsolution = 1",
            "line 6: give either step or solution",
        ),
        (
            "[[stop]]\ntext = \"a\"\nquestion = \"b\"",
            "line 3: a question needs all of",
        ),
        (
            "[[stop]]\ntext = \"a\"\nquestion = \"b\"\nchoices = [1, 2]\nanswer = 0",
            "line 7: answer is the number",
        ),
    ];
    for (stops, expected) in cases {
        let error = own(stops).unwrap_err();
        assert!(error.starts_with(expected), "{error}");
    }
    let remedies = [
        ("[stop]\ntext = \"a\"", "[[stop]]"),
        ("[[stop]]\ntext = \"a\"\ntext = \"b\"", "[[stop]]"),
        (
            "[[stop]]\ntext = \"a\"\nqueens = [0, 1]",
            "[[0, 1], [2, 3]]",
        ),
        ("[[stop]]\ntext = \"a\nand b\"", "several lines"),
        ("[[stop]]\ntext = \"\\Delta\"", "write two"),
    ];
    for (stops, remedy) in remedies {
        assert!(
            own(stops).unwrap_err().contains(remedy),
            "{}",
            own(stops).unwrap_err()
        );
    }
    assert!(
        own(&"[[stop]]\ntext = \"a\"\n".repeat(501))
            .unwrap_err()
            .contains("up to 500 stops")
    );
    let newer = parse("format = 3\nslides = []", Source::BuiltIn("")).unwrap_err();
    assert!(
        newer
            .to_string()
            .starts_with("line 1: format 3 is not known")
    );
}
