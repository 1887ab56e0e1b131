//! Progress in the browser's storage. Where that is refused, it lasts until the page is closed.

use super::protocol::Request;
use crate::progress::Journal;
use crate::progress::document::{self, Content};
use crate::text::{Message, msg};

const KEY: &str = "queens.progress";
const KEY_OF_DAMAGED: &str = "queens.progress-damaged";

/// It is read before every write, since another tab may have added to it.
pub fn read() -> Request {
    Request::ReadStorage { key: KEY }
}

/// Gives the journal the sum of what is stored and its new deeds, and has that stored. Returns what
/// the user should be told.
pub fn merge(
    stored: Option<String>,
    journal: &mut Journal,
    requests: &mut Vec<Request>,
) -> Option<Message> {
    let mut notice = None;
    let mut has_news = !journal.unsaved.is_empty();
    // With nothing stored, all that the journal has is kept: writing may be what is refused.
    if let Some(text) = stored {
        match Content::of(text.as_bytes()) {
            Content::Sound(stored) => journal.progress = journal.added_to(stored),
            Content::Damaged => {
                let key = KEY_OF_DAMAGED;
                requests.push(Request::Store { key, text });
                notice = Some(msg!(stored.damaged_in_browser));
                has_news = true;
            }
            Content::Newer => {
                notice = (!has_news).then(|| msg!(stored.newer_in_browser));
                has_news = false;
            }
        }
    }
    journal.unsaved.clear();
    if has_news && let Ok(text) = document::write(&journal.progress) {
        requests.push(Request::Store { key: KEY, text });
    }
    notice
}
