use std::fs;
use std::io::Write;
use std::process::Command;

use crate::binary::{BINARY, Outcome, run_in};
use crate::tools::is_installed;

pub fn export(words: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let outcome = run_in(folder.path(), &format!("export {words} -o {name}"), "");
    assert_eq!(outcome.status, 0, "{}", outcome.error);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn svg_has_drawn_queens_attack_lines_and_a_caption() {
    let svg = String::from_utf8(export("8 --step 43", "A.SVG")).unwrap();
    assert!(svg.matches("<circle").count() >= 5 * 5);
    assert_eq!(svg.matches("<polygon").count(), 2 * 5);
    assert!(!svg.contains('♛'));
    let is_attack = |line: &&str| line.starts_with("<polyline") && line.contains("#a82a08");
    assert_eq!(svg.lines().filter(is_attack).count(), 2);
    assert!(svg.contains(">(5, 6) is attacked, so solve(5) moves on to column 7.</text>"));
}

/// The delays of the frames, and the picture after the last.
fn play(gif: &[u8]) -> (Vec<u16>, Vec<[u8; 4]>) {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let side = usize::from(decoder.width());
    let mut delays = Vec::new();
    let mut picture = vec![[0; 4]; side * side];
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let width = usize::from(frame.width);
        for (index, pixel) in frame.buffer.chunks(4).enumerate() {
            let x = usize::from(frame.left) + index % width;
            let y = usize::from(frame.top) + index / width;
            let is_transparent = pixel[3] == 0;
            if !is_transparent {
                picture[y * side + x].copy_from_slice(pixel);
            }
        }
        delays.push(frame.delay);
    }
    (delays, picture)
}

#[test]
fn gif_runs_to_the_next_solution_and_its_frames_add_up() {
    let (delays, picture) = play(&export("4 --step 10 --speed 5 --size 200", "a.gif"));
    assert_eq!(delays.len(), 35);
    assert_eq!(delays[0], 20);
    assert_eq!(picture.len(), 200 * 200);
    let (alone, last) = play(&export("4 --step 44 --until 44 --size 200", "a.gif"));
    assert!(alone.len() == 1 && picture == last);
    assert_eq!(play(&export("2 --size 160", "a.gif")).0.len(), 15);
}

#[test]
fn dot_marks_each_kind_of_node_and_graphviz_lays_it_out() {
    let kinds = |dot: &[u8]| {
        ["call", "dead-end", "solution", "pruned"].map(|kind| {
            String::from_utf8_lossy(dot)
                .matches(&format!("class=\"{kind}\""))
                .count()
        })
    };
    let whole = export("4", "a.dot");
    assert_eq!(kinds(&whole), [11, 4, 2, 44]);
    assert_eq!(kinds(&export("4 --until 12", "a.dot")), [2, 1, 0, 6]);
    let large = String::from_utf8(export("8", "a.dot")).unwrap();
    let runs = large
        .split("label=\"×")
        .skip(1)
        .map(|rest| rest.split('"').next().unwrap().parse().unwrap_or(1));
    assert_eq!(runs.sum::<usize>(), 15_720 - 2_056);
    let [_, _, solutions, _] = kinds(large.as_bytes());
    assert_eq!(solutions, 92);

    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&whole).unwrap();
    if is_installed("dot") {
        let laid_out = Command::new("dot")
            .arg("-Tplain")
            .arg(file.path())
            .output()
            .unwrap();
        let layout = String::from_utf8_lossy(&laid_out.stdout);
        assert_eq!(layout.matches("\nedge ").count(), 60);
        assert_eq!(String::from_utf8_lossy(&laid_out.stderr), "");
    }
}

#[test]
fn a_refusal_says_what_fits_and_harms_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["old.gif", "old.dot"] {
        fs::write(folder.path().join(name), "precious").unwrap();
    }
    let cases = [
        ("32 -o old.gif", "--until 1999"),
        (
            "32 --step 1,000,000,000,000,000 --until 2,000,000,000,000,000 -o old.gif",
            "--until 1000000000001999",
        ),
        ("4 --step 9 --until 8 -o old.gif", "comes before"),
        ("4 --until 113 -o old.gif", "from 0 to 112"),
        ("32 -o old.dot", "this fits: --until"),
        (
            "32 --solution last -o missing/a.svg",
            "Cannot write missing/a.svg",
        ),
        ("4 -o a.png", "Use .svg, .gif or .dot"),
        ("4 --until 9 --show tree -o a.svg", "--show means nothing"),
        ("4 --blank -o a.gif", "--blank means nothing"),
        ("4 --blank --show board -o a.svg", "Add one of them"),
        ("4 --show board,trees -o a.svg", "not \"trees\""),
        ("8 --until last -o a.svg", "this fits: --until"),
        ("4 --until 1 -o a.svg", "No queen is put down"),
        ("4 --size 9999 -o a.gif", "from 160 to 1,600"),
    ];
    for (words, cause) in cases {
        run_in(folder.path(), &format!("export {words}"), "").is_refused_with(cause);
    }
    let contents: Vec<_> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect();
    assert_eq!(contents, ["precious"; 2]);
    let advice = run_in(folder.path(), "export 9 -o old.dot", "").error;
    let step_that_fits = advice.split_whitespace().last().unwrap();
    let dot = export(&format!("9 --until {step_that_fits}"), "a.dot");
    assert!(dot.starts_with(b"digraph"));
}

#[test]
fn a_long_gif_adds_up_to_the_picture_of_its_last_step() {
    for search in [
        "8 --size 333 --theme dark",
        "9 -a bits --size 170",
        "8 -a arc --mrv --lcv --size 240",
        "11 --lcv --by column --size 190",
        "6 --bug no-diagonal --size 201 --theme mono",
    ] {
        for last in [57, 100, 233] {
            let (_, picture) = play(&export(&format!("{search} --until {last}"), "a.gif"));
            let (_, alone) = play(&export(
                &format!("{search} --step {last} --until {last}"),
                "a.gif",
            ));
            assert!(picture == alone, "{search} {last}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_limit_on_the_size_of_files_is_named_and_leaves_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("sh");
    command.args([
        "-c",
        r#"ulimit -f 2; exec "$0" export 8 -o a.svg --lang en"#,
        BINARY,
    ]);
    Outcome::of(command.current_dir(&folder).output().unwrap()).is_refused_with("ulimit -f");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}
