//! A round of Predict's questions, and how each went.

use strum::VariantArray;

use super::question::{Question, Topic};
use super::reply::Reply;
use crate::progress::Score;

pub const QUESTIONS: usize = 10;

/// Only the first reply to a question is kept.
#[derive(Default)]
pub struct Round {
    replies: Vec<(Question, Reply)>,
}

impl Round {
    pub fn add(&mut self, question: &Question, reply: Reply) {
        self.replies.push((question.clone(), reply));
    }

    pub fn is_full(&self) -> bool {
        self.replies.len() >= QUESTIONS
    }

    /// For each question in turn, whether it was answered rightly; `None` if it was only revealed.
    pub fn results(&self) -> impl Iterator<Item = Option<bool>> {
        let replies = self.replies.iter();
        replies.map(|(question, reply)| question.judge_reply(*reply))
    }

    /// Of the questions on this topic, or of all.
    pub fn score(&self, topic: Option<Topic>) -> Score {
        let mut score = Score::default();
        for (question, reply) in &self.replies {
            if let Some(is_right) = question.judge_reply(*reply)
                && topic.is_none_or(|topic| topic == question.topic)
            {
                score.add(is_right);
            }
        }
        score
    }

    /// The questions that were not answered rightly, in order.
    pub fn misses(&self) -> Vec<Question> {
        let replies = self.replies.iter();
        let missed = replies.filter(|(question, reply)| *reply != Reply::Chosen(question.right));
        missed.map(|(question, _)| question.clone()).collect()
    }

    pub fn has_misses(&self) -> bool {
        self.results().any(|result| result != Some(true))
    }

    /// The topics that had misses, the one with most first.
    pub fn weak_topics(&self) -> Vec<Topic> {
        let misses = self.misses();
        let wrong = |topic: Topic| misses.iter().filter(|miss| miss.topic == topic).count();
        let mut topics = Topic::VARIANTS.to_vec();
        topics.retain(|&topic| wrong(topic) > 0);
        topics.sort_by_key(|&topic| std::cmp::Reverse(wrong(topic)));
        topics
    }
}
