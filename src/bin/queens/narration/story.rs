//! A badge, a headline and remarks: the form of everything that is said under the board.

use crate::text::{Lang, Message, msg};

/// The kind of thing that happened. Each has its own colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Neutral,
    Call,
    Place,
    Reject,
    Backtrack,
    Success,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Narration {
    pub tone: Tone,
    /// A sign and a word.
    pub badge: Message,
    pub headline: Message,
    /// Most important first: a small screen drops the last.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub glyph: Option<char>,
    pub long: Message,
    /// A few words that can share a line with others of their kind.
    pub brief: Option<Message>,
    /// What plain text says instead, to keep a wording that scripts may read.
    pub printed: Option<Message>,
}

impl Remark {
    pub fn marked(glyph: char, long: Message) -> Self {
        Self {
            glyph: Some(glyph),
            ..long.into()
        }
    }
}

impl From<Message> for Remark {
    fn from(long: Message) -> Self {
        Self {
            glyph: None,
            long,
            brief: None,
            printed: None,
        }
    }
}

impl Narration {
    pub fn new(tone: Tone, badge: Message, headline: Message) -> Self {
        Self {
            tone,
            badge,
            headline,
            remarks: Vec::new(),
        }
    }

    pub fn with<R: Into<Remark>>(mut self, remarks: impl IntoIterator<Item = R>) -> Self {
        self.remarks.extend(remarks.into_iter().map(Into::into));
        self
    }

    /// The badge's word and all its sentences, as one line of plain text.
    pub fn in_words(&self, lang: Lang) -> String {
        let mut sentences = self.headline.text(lang);
        for remark in &self.remarks {
            // On screen, the end of its line sets a solution's numbers off.
            if sentences.ends_with(|last: char| last.is_ascii_digit()) {
                sentences += lang.full_stop();
            }
            sentences += lang.sentence_gap();
            sentences += &remark.printed.as_ref().unwrap_or(&remark.long).text(lang);
        }
        let badge = self.badge.text(lang);
        let (_sign, word) = badge.split_once(' ').unwrap_or_default();
        msg!(word.spoken, badge = word, sentences).text(lang)
    }
}
