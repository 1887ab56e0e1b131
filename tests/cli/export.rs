use std::fs;
use std::io::Write;
use std::process::Command;

use crate::binary::run_in;
use crate::tools::is_installed;

fn export(words: &str, name: &str) -> Vec<u8> {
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
        ("4 --until 9 -o a.svg", "--until means nothing"),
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
