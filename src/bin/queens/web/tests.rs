//! The page without a browser: events in, replies out. `tests/page/` drives the real one.

use super::controls::Control;
use super::keys::KeyPress;
use super::page::Page;
use super::protocol::{Event, Frame, Gesture, Point, Reply, Request, Screen};
use crate::app::Key;
use crate::lesson;
use crate::tests::find;
use crate::text::Lang;

const LESSON: &str = "format = 2\ntitle = 'Own'\nn = 4\n[[stop]]\ntext = 'One'\n\
                      [[stop]]\ntext = 'Two'\nstep = 5\n";

/// Does what the script would, with a storage that holds one text.
struct Browser {
    page: Page,
    size: (u16, u16),
    lines: Vec<String>,
    stored: Option<String>,
    is_storage_refused: bool,
    requests: Vec<Request>,
}

impl Browser {
    fn new() -> Self {
        Self {
            page: Page::default(),
            size: (80, 24),
            lines: Vec::new(),
            stored: None,
            is_storage_refused: false,
            requests: Vec::new(),
        }
    }

    fn at(address: &str) -> Self {
        let mut browser = Self::new();
        browser.go(address);
        browser
    }

    fn go(&mut self, address: &str) -> &mut Self {
        let text = address.to_owned();
        self.send(Event::Address { text });
        self.settle()
    }

    fn send(&mut self, event: Event) -> Reply {
        let mut reply = self.page.handle(event);
        for request in std::mem::take(&mut reply.requests) {
            match request {
                Request::ReadStorage { .. } => {
                    let text = self.stored.clone();
                    self.send(Event::Stored { text });
                }
                Request::Store { .. } if self.is_storage_refused => {}
                Request::Store {
                    key: "queens.progress",
                    text,
                } => {
                    self.stored = Some(text);
                }
                other => self.requests.push(other),
            }
        }
        reply
    }

    fn frame(&mut self) -> Frame {
        let ((columns, rows), now) = (self.size, 0.0);
        let frame = self.send(Event::Draw { now, columns, rows }).frame.unwrap();
        match &frame.screen {
            Screen::Text { text, .. } | Screen::Table { text } => self.lines = vec![text.clone()],
            Screen::Cells { rows: changed } => {
                self.lines.resize(rows.into(), String::new());
                for row in changed {
                    let texts = row.runs.iter().map(|run| run.text.as_str());
                    self.lines[usize::from(row.y)] = texts.collect();
                }
            }
        }
        frame
    }

    fn settle(&mut self) -> &mut Self {
        while self.frame().due_in.is_some() {
            self.send(Event::Work);
        }
        self
    }

    fn text(&mut self) -> String {
        self.frame();
        self.lines.join("\n")
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    fn hit(&mut self, key: &str) -> Reply {
        self.send(Event::Key(plain(key)))
    }

    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.hit(key);
            self.settle();
        }
        self
    }

    fn push(&mut self, control: Control) -> &mut Self {
        self.send(Event::Button { control });
        self.settle()
    }

    /// This many rows under the text's first cell.
    fn tap(&mut self, text: &str, off: f32) -> &mut Self {
        let screen = self.text();
        let cell = find(&screen, text).unwrap_or_else(|| panic!("no {text:?} in\n{screen}"));
        let (x, y) = (f32::from(cell.x) + 0.5, f32::from(cell.y) + 0.5 + off);
        let (gesture, at) = (Gesture::Tap, Point { x, y });
        self.send(Event::Pointer { gesture, at });
        self.settle()
    }

    fn drop_file(&mut self, name: &str, bytes: impl Into<Vec<u8>>) -> &mut Self {
        let (name, bytes) = (name.to_owned(), bytes.into());
        self.send(Event::File { name, bytes });
        self.settle()
    }

    fn read_first_stop(&mut self) {
        while !self.frame().address.contains("--stop 2") {
            self.push(Control::Onward);
        }
    }

    fn set(&mut self, language: &str, is_dark: bool) -> &mut Self {
        let language = language.to_owned();
        self.send(Event::Settings { language, is_dark });
        self
    }
}

fn plain(key: &str) -> KeyPress {
    KeyPress {
        key: key.to_owned(),
        ..KeyPress::default()
    }
}

#[test]
fn the_address_follows_the_moment_and_may_be_a_pasted_command() {
    let mut browser = Browser::at("queens 6 -a forward+mrv --step 43");
    let address = browser.press("ArrowRight").frame().address;
    assert_eq!(address, "6 -a forward+mrv --step 44");
    browser.hit("y");
    assert_eq!(browser.requests, [Request::CopyLink { address }]);
}

#[test]
fn the_browsers_settings_count_until_the_address_or_a_key_names_others() {
    let mut browser = Browser::new();
    browser.set("zh-TW", false).go("4").shows("演示");
    let frame = browser.frame();
    assert_eq!(
        (frame.address.as_str(), frame.colours.is_dark),
        ("4", false)
    );
    assert!(
        browser
            .set("en", true)
            .shows("Watch")
            .frame()
            .colours
            .is_dark
    );
    browser.press("t").set("en", true);
    assert_eq!(browser.frame().address, "4 --theme light");

    // A link keeps what it names, even where that is the usual.
    let named = "4 --theme dark --lang en";
    assert_eq!(browser.go(named).frame().address, named);
    assert!(
        browser
            .set("zh", false)
            .shows("Watch")
            .frame()
            .colours
            .is_dark
    );
}

#[test]
fn a_bad_address_stays_until_it_is_left_and_loses_nothing() {
    let mut browser = Browser::at("4 --step 999 --lang zh");
    assert_eq!(browser.frame().address, "4 --step 999 --lang zh");
    browser.shows("999").press("Enter").shows("演示");
    browser.go("5 --step 7").go("5 '").shows("quotation mark");
    assert_eq!(browser.press("Escape").frame().address, "5 --step 7");
    for command in ["debug", "debug mine.py", "solve 8"] {
        browser.go(command).shows("the download");
    }
    assert_eq!(
        browser.go("8 --lang zh --step x").frame().language,
        "zh-Hans"
    );
    browser.go("--help").shows("--step");
}

#[test]
fn a_long_way_to_the_first_screen_shows_progress_and_can_be_cancelled() {
    let mut browser = Browser::new();
    let text = "20 --step last".to_owned();
    browser.send(Event::Address { text });
    while !browser.text().contains("Seeking") {
        assert!(browser.send(Event::Work).has_work);
    }
    browser.hit("Escape");
    assert_eq!(browser.shows("Cancelled").frame().address, "20");
    while browser.send(Event::Work).has_work {}
}

#[test]
fn the_browser_keeps_its_shortcuts_and_nothing_quits() {
    let mut browser = Browser::at("4");
    for key in ["q", "F5", "F11", "F12", "Shift", "Dead", "/"] {
        assert!(!browser.hit(key).is_taken, "{key}");
    }
    let with = |key: &str, change: fn(&mut KeyPress)| {
        let mut press = plain(key);
        change(&mut press);
        press.in_app()
    };
    assert_eq!(with("c", |it| it.control = true), None);
    assert_eq!(with("+", |it| it.control = true), None);
    assert_eq!(with("[", |it| it.meta = true), None);
    assert_eq!(with("d", |it| it.alt = true), None);
    assert_eq!(with("ArrowLeft", |it| it.alt = true), None);
    assert_eq!(with("Tab", |it| it.shift = true), None);
    let alt_gr = with("[", |it| (it.control, it.alt) = (true, true));
    assert_eq!(alt_gr, Some(Key::Char('[')));
    browser.size = (200, 60);
    let help = browser.press("?").text();
    assert!(help.contains("copy a link") && !help.contains("quit") && !help.contains("suspend"));
}

#[test]
fn a_file_opens_by_its_ending_or_as_the_address_that_waits_for_it_says() {
    let mut browser = Browser::at("learn week/own.toml --stop 2");
    browser.shows("Open that file");
    browser.drop_file("own.toml", LESSON).shows("Two");
    browser
        .press("L")
        .drop_file("a b.txt", ".Q..\n....\n....\n....\n");
    assert_eq!(browser.frame().address, "4 --queen 0,1 --lang zh");
    browser.press("L").drop_file("mine.py", "pass");
    browser.shows("your own Python");
    let late = LESSON.replace("step = 5", "step = 500");
    browser
        .drop_file("own.toml", late)
        .shows("own.toml")
        .shows("500");
    let huge = vec![b'.'; (1 << 20) + 1];
    browser.drop_file("huge.txt", huge).shows("limit of 1 MiB");
    assert_eq!(
        browser.press("Escape").frame().address,
        "4 --queen 0,1 --lang en"
    );
}

#[test]
fn a_dropped_file_is_read_again_when_the_address_names_its_encoding() {
    let lesson = LESSON.replace("One", "第一页");
    let (bytes, ..) = encoding_rs::GBK.encode(&lesson);
    let mut browser = Browser::at("4");
    browser.drop_file("own.toml", bytes);
    browser.go("learn own.toml --encoding gbk").shows("第一页");
}

#[test]
fn two_tabs_add_to_each_others_progress() {
    let (mut one, mut other) = (Browser::at("learn stack"), Browser::at("learn bits"));
    one.read_first_stop();
    other.stored = one.stored;
    other.read_first_stop();
    let mut later = Browser::new();
    later.stored = other.stored;
    assert_eq!(later.go("learn").text().matches("stop 2 of").count(), 2);
}

#[test]
fn progress_outlasts_a_refusal_and_damaged_or_newer_records_are_kept() {
    let mut browser = Browser::new();
    browser.is_storage_refused = true;
    browser.go("learn stack").read_first_stop();
    browser.go("learn").shows("stop 2 of");

    let mut browser = Browser::new();
    browser.stored = Some("{".to_owned());
    browser.go("learn").shows("damaged");
    assert!(matches!(&browser.requests[..], [Request::Store { text, .. }] if text == "{"));

    let newer = Some(r#"{"format":2}"#.to_owned());
    browser.stored = newer.clone();
    browser.go("learn").shows("newer").press("Enter PageDown");
    assert_eq!(browser.stored, newer);
}

#[test]
fn a_finger_may_be_a_little_off_and_has_digits_for_a_prompt() {
    let mut browser = Browser::at("6");
    browser.tap("4 Gallery", 0.8).shows("4 solutions");
    browser.tap("1 Watch", 0.0).push(Control::Menu);
    browser.press("g");
    for control in [Control::Type('4'), Control::Type('9'), Control::Erase] {
        browser.push(control);
    }
    browser.push(Control::Type('3')).push(Control::Onward);
    assert_eq!(browser.frame().address, "6 --step 43");
    assert_eq!(browser.tap("← →", 0.0).frame().address, "6 --step 42");
}

/// On a small phone, a large one, and one on its side.
#[test]
fn every_lesson_can_be_read_and_answered_by_touch() {
    let squeezed = |text: &str| text.replace([' ', '\n', '│'], "");
    for size in [(51, 35), (55, 49), (110, 22)] {
        for (lang, option) in [(Lang::En, "en"), (Lang::Zh, "zh")] {
            for lesson in lesson::built_in() {
                let mut browser = Browser::new();
                browser.size = size;
                browser.go(&format!("learn {} --lang {option}", lesson.name()));
                for stop in &lesson.stops {
                    let screen = browser.text();
                    let text = squeezed(stop.text.get(lang));
                    assert!(squeezed(&screen).contains(&text), "{text}\n{screen}");
                    if let Some(lines) = &stop.preformatted {
                        let lines = squeezed(lines.get(lang));
                        assert!(squeezed(&screen).contains(&lines), "{lines}\n{screen}");
                    }
                    if let Some(quiz) = &stop.question {
                        browser.shows(&format!(" {}. ", quiz.choices.len()));
                        let start: String = quiz.choices[quiz.answer]
                            .get(lang)
                            .chars()
                            .take(3)
                            .collect();
                        let lead = match quiz.answer {
                            0 => format!("[1] {start}"),
                            index => format!("{}. {start}", index + 1),
                        };
                        browser.tap(&lead, 0.0);
                    }
                    browser.push(Control::Onward);
                }
                assert_eq!(browser.text().matches('✓').count(), 1, "{}", browser.text());
            }
        }
    }
}

#[test]
fn a_screen_reader_hears_the_step_but_no_answer_and_nothing_in_play() {
    let mut browser = Browser::at("8 --step 43");
    assert!(browser.frame().spoken.contains("(5, 6) is attacked"));
    browser.hit(" ");
    assert_eq!(browser.frame().spoken, "");
    let question = browser.go("learn stack --stop 3").frame().spoken;
    assert!(question.contains("(1, 3)") && !question.contains("Answer"));
    assert!(browser.press("3").frame().spoken.contains("Right"));
    let menu = browser.go("4").press("m").frame().spoken;
    assert!(menu.contains("one step"), "{menu}");
}
