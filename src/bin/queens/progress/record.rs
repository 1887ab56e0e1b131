//! Progress as data, and the deeds that add to it.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Progress {
    /// By the lesson's name.
    lessons: BTreeMap<String, LessonRecord>,
    /// By the kind of question.
    predict: BTreeMap<String, Score>,
}

/// Stops are counted from 0.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct LessonRecord {
    /// Where it was left.
    pub stop: usize,
    /// Whether its end has been reached.
    pub is_read: bool,
    /// The stops whose questions have been answered rightly.
    pub right: BTreeSet<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct Score {
    pub right: u64,
    pub asked: u64,
}

impl Score {
    pub fn add(&mut self, is_right: bool) {
        self.asked = self.asked.saturating_add(1);
        self.right = self.right.saturating_add(is_right.into());
    }
}

/// Progress is stored deed by deed and never whole, so two open copies undo nothing of each other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deed {
    Reached { lesson: String, stop: usize },
    AnsweredRightly { lesson: String, stop: usize },
    Finished { lesson: String },
    Predicted { topic: &'static str, is_right: bool },
}

impl Progress {
    pub fn lesson(&self, name: &str) -> LessonRecord {
        self.lessons.get(name).cloned().unwrap_or_default()
    }

    pub fn score(&self, topic: &str) -> Score {
        self.predict.get(topic).copied().unwrap_or_default()
    }

    pub fn apply(&mut self, deed: &Deed) {
        match deed {
            Deed::Reached { lesson, stop } => self.record_of(lesson).stop = *stop,
            Deed::AnsweredRightly { lesson, stop } => {
                self.record_of(lesson).right.insert(*stop);
            }
            Deed::Finished { lesson } => {
                let record = self.record_of(lesson);
                record.is_read = true;
                record.stop = 0;
            }
            Deed::Predicted { topic, is_right } => {
                let score = self.predict.entry(topic.to_string()).or_default();
                score.add(*is_right);
            }
        }
    }

    fn record_of(&mut self, lesson: &str) -> &mut LessonRecord {
        self.lessons.entry(lesson.to_owned()).or_default()
    }
}
