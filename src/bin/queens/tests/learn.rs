use ratatui::layout::Position;
use strum::VariantArray;

use super::visualizer::Visualizer;
use crate::lesson;
use crate::settings::ThemeName;
use crate::text::{Lang, name_of};
use crate::view::{ColourDepth, Theme};

/// Without its spaces and boxes, so that line breaks do not count.
fn squeezed(screen: &str) -> String {
    screen
        .chars()
        .filter(|c| !c.is_whitespace() && !"│├┤".contains(*c))
        .collect()
}

/// What stands in the box with this title.
fn boxed(queens: &mut Visualizer, title: &str) -> String {
    let Position { x, y } = queens.position_of(title);
    let buffer = queens.buffer();
    let rows = (y + 1..buffer.area.height).take_while(|&y| buffer[(x, y)].symbol() != "─");
    let cells = rows.flat_map(|y| (x - 1..buffer.area.width).map(move |x| (x, y)));
    squeezed(&cells.map(|cell| buffer[cell].symbol()).collect::<String>())
}

/// How many cells the light squares take.
fn board_area(queens: &mut Visualizer) -> usize {
    let theme = Theme::new(ThemeName::Dark, ColourDepth::True);
    let buffer = queens.buffer();
    let is_square = |bg| [theme.light_square, theme.dark_square].contains(&bg);
    buffer
        .content
        .iter()
        .filter(|cell| is_square(cell.bg))
        .count()
}

fn own(text: &str) -> (Visualizer, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("own.toml");
    std::fs::write(&path, format!("format = 2\ntitle = 'Own'\nn = 4\n{text}")).unwrap();
    let path = shlex::try_quote(path.to_str().unwrap()).unwrap();
    (
        Visualizer::of_command(&format!("queens learn {path}")),
        folder,
    )
}

#[test]
fn away_from_its_moment_a_text_gives_way_to_the_narration() {
    let mut queens = Visualizer::open("--mode learn");
    queens
        .press("↓ ↓ ↓ Enter PgDn PgDn")
        .shows("This is a dead end")
        .press("↓ Enter");
    queens.shows("Wrong").shows("Not yet");
    assert_eq!(
        queens
            .press("→ →")
            .hides("This is a dead end")
            .shows("Backtrack")
            .step(),
        13
    );
    assert_eq!(queens.press("Esc").shows("This is a dead end").step(), 11);
    queens
        .press("#")
        .hides("Every square of row 2")
        .press("Esc")
        .shows("Every square of row 2");
    assert_eq!(queens.command(), "queens learn dead-end --stop 3");
    queens
        .press("PgUp PgUp")
        .shows("2 / 6")
        .press("Esc")
        .shows("at stop 2 of 6");
}

#[test]
fn a_missed_question_comes_back_and_only_right_answers_earn_the_tick() {
    let mut queens = Visualizer::open("--mode learn");
    // Choosing the answer just after seeing it does not count.
    queens
        .press("↓ ↓ ↓ Enter Enter Enter 2 PgUp 1")
        .shows("Right")
        .press("Enter Enter Enter Enter");
    queens
        .shows("Once more")
        .press("3 Enter")
        .shows("1 question to revisit")
        .hides("✓");
    queens
        .press("Enter")
        .shows("Once more")
        .press("1 Enter")
        .shows("✓ done");
}

#[test]
fn every_lesson_can_be_finished_and_every_word_fits_80_by_24() {
    for &lang in Lang::VARIANTS {
        let mut queens = Visualizer::open(&format!("--mode learn --lang {}", name_of(lang)));
        let title = if lang == Lang::En {
            "Question"
        } else {
            "想一想"
        };
        for lesson in lesson::built_in() {
            for stop in &lesson.stops {
                let screen = queens.press("Enter").screen();
                assert!(
                    squeezed(&screen).contains(&squeezed(stop.text.get(lang))),
                    "{screen}"
                );
                let board = screen
                    .lines()
                    .filter(|line| line.starts_with(['↑', '↓']))
                    .count();
                assert!(
                    board <= usize::from(stop.question.is_some()),
                    "the board is cut off:\n{screen}"
                );
                let Some(question) = &stop.question else {
                    continue;
                };
                let mut has_whole = |keys: &str, text: &lesson::Text| {
                    let inside = boxed(queens.press(keys), title);
                    assert!(
                        inside.contains(&squeezed(text.get(lang))),
                        "{inside}\n{screen}"
                    );
                };
                has_whole("", &question.ask);
                question
                    .choices
                    .iter()
                    .for_each(|choice| has_whole("", choice));
                has_whole(
                    &(question.answer + 1).to_string(),
                    question.why.as_ref().unwrap(),
                );
                for (index, reply) in question.replies.iter().enumerate() {
                    assert_eq!(reply.is_none(), index == question.answer);
                    if let Some(reply) = reply {
                        has_whole(&format!("PgUp {}", index + 1), reply);
                        has_whole("", question.why.as_ref().unwrap());
                    }
                }
            }
            queens.press("Enter").shows(lesson.title.get(lang));
        }
        assert_eq!(queens.screen().matches('✓').count(), lesson::names().len());
    }
}

#[test]
fn a_question_does_not_shrink_the_board() {
    let question = "question = 'b'\nchoices = [1, 2, 3, 4]\nanswer = 1";
    for (width, height) in [(80, 24), (120, 30), (160, 45)] {
        for zoom in [true, false] {
            let stop = format!("[[stop]]\nn = 8\nzoom = {zoom}\ntext = 'a'\n");
            let (queens, _folder) = own(&format!("{stop}{stop}{question}"));
            let mut queens = queens.sized(width, height);
            let areas = ["", "Enter", "2"].map(|keys| board_area(queens.press(keys)));
            assert_eq!(areas, [areas[0]; 3]);
        }
    }
}

#[test]
fn hidden_answers_are_not_in_the_tree_either() {
    let stop = "[[stop]]\ntext = 'a'\nn = 8\nstep = 30\npane = 'tree'\nzoom = true\n";
    let (queens, _folder) = own(&format!("{stop}{stop}hide = ['answers']"));
    queens.sized(120, 36).shows("★").press("Enter").hides("★");
}

#[test]
fn a_stop_of_format_2_opens_any_mode_and_hides_what_it_names() {
    let (mut queens, _folder) = own("
        [[stop]]\ntext = 'a'\nmode = 'try'\nqueens = [[0, 1]]\nbase = 1
        [[stop]]\ntext = 'b'\nmode = 'predict'\nstep = 12
        [[stop]]\ntext = 'c'\nmode = 'gallery'\nsolution = 2
        [[stop]]\ntext = 'd'\nversus = 'grid'\nstep = 9\nfirst = true
        [[stop]]\ntext = 'e'\nstep = 7\nhide = ['code', 'answers']\npre = \"x  =  1\\n    y\"");
    queens
        .shows("(1, 2) attacks (1, 1)")
        .press("Space")
        .shows("Queens: 2 of 4");
    queens
        .press("Enter")
        .shows("Which frame runs now")
        .press("Enter")
        .shows("2 / 5");
    queens
        .press("PgDn")
        .shows("Solution 2.")
        .press("PgDn")
        .shows("grid")
        .shows("first only");
    queens
        .hides("stepped away")
        .press("→")
        .shows("stepped away")
        .press("PgDn");
    queens
        .shows("│ x  =  1")
        .shows("│     y")
        .shows("solve(2)")
        .hides("def solve")
        .hides("•");
    queens
        .press("PgDn PgDn")
        .shows("This is the last stop")
        .shows("5 / 5");
}
