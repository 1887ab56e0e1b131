//! What the script and the program tell each other. `assets/page/protocol.d.ts` has the same types.

use ratatui::layout::Position;
use serde::{Deserialize, Serialize};

use super::controls::{Button, Control};
use super::keys::KeyPress;
use super::painting::{Colours, Row};
use crate::app::Sensitive;
use crate::text::{Lang, msg};

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// The browser's settings, at the start and whenever they change.
    Settings {
        language: String,
        is_dark: bool,
    },
    /// What follows the `#`, percent-decoded.
    Address {
        text: String,
    },
    Key(KeyPress),
    Button {
        control: Control,
    },
    Pointer {
        gesture: Gesture,
        at: Point,
    },
    File {
        name: String,
        bytes: Vec<u8>,
    },
    /// A folder, for one.
    Unreadable {
        name: String,
    },
    /// The answer to a request to read the storage.
    Stored {
        text: Option<String>,
    },
    /// The answers to a request to copy.
    Copied,
    NotCopied {
        link: String,
    },
    /// The canvas is empty, and may have another size.
    Resized,
    /// There is time for a slice of background work.
    Work,
    /// `now` is in milliseconds, from any start.
    Draw {
        now: f64,
        columns: u16,
        rows: u16,
    },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Hover,
    Click,
    /// By a finger, which may be a little off.
    Tap,
    RightClick,
    Drag,
    WheelUp,
    WheelDown,
}

/// In cells from the top left corner, with fractions.
#[derive(Clone, Copy, Deserialize)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn cell(self) -> Position {
        Position::new(self.x as u16, self.y as u16)
    }
}

#[derive(Default, Serialize)]
pub struct Reply {
    /// Whether a key or a gesture has a meaning here, so that the browser should not act on it.
    pub is_taken: bool,
    /// Whether a `Draw` event is wanted.
    pub has_changed: bool,
    /// What lies under the pointer.
    pub over: Option<Sensitive>,
    pub requests: Vec<Request>,
    /// Whether a `Work` event is wanted.
    pub has_work: bool,
    pub frame: Option<Frame>,
}

/// What only the script can do.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Request {
    Download { name: String, svg: String },
    CopyLink { address: String },
    ChooseFile,
    ReadStorage { key: &'static str },
    Store { key: &'static str, text: String },
}

#[derive(Serialize)]
pub struct Frame {
    pub screen: Screen,
    /// A tag for the `lang` attribute.
    pub language: &'static str,
    pub colours: Colours,
    pub buttons: Vec<Button>,
    /// For a screen reader.
    pub spoken: String,
    /// What the script says if the program fails, and can no longer be asked.
    pub last_words: String,
    /// What should follow the `#`.
    pub address: String,
    /// The milliseconds until the next frame is due. Without them, only an event brings one.
    pub due_in: Option<f64>,
}

impl Frame {
    /// With no buttons, nothing to read aloud, and no other frame to follow.
    pub fn new(screen: Screen, lang: Lang, colours: Colours, address: String) -> Self {
        Self {
            screen,
            language: lang.tag(),
            colours,
            buttons: Vec::new(),
            spoken: String::new(),
            last_words: msg!(page.failed).text(lang),
            address,
            due_in: None,
        }
    }
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Screen {
    /// The rows that have changed: all of them after text or a change of size.
    Cells {
        rows: Vec<Row>,
    },
    Text {
        text: String,
        share: Option<f64>,
    },
    /// Text in columns, whose lines must not be broken.
    Table {
        text: String,
    },
}
