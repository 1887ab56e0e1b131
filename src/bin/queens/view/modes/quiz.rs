//! A lesson's question: its choices while it is open, and then the reply to the one that was made.

use ratatui::text::Span;

use crate::app::modes::Reply;
use crate::lesson::{self, Quiz};
use crate::narration::Tone;
use crate::text::msg;
use crate::view::panes::Card;
use crate::view::skin::Skin;

#[derive(Clone, Copy)]
pub struct QuizView<'a> {
    pub skin: &'a Skin,
    pub quiz: &'a Quiz,
    pub cursor: usize,
    pub reply: Option<Reply>,
}

impl QuizView<'_> {
    /// The most rows that it takes in any state, so that an answer moves nothing.
    pub fn rows(self, width: u16) -> u16 {
        let chosen = (0..self.quiz.choices.len()).map(Reply::Chosen);
        let replies = chosen.chain([Reply::Revealed]).map(Some).chain([None]);
        let heights = replies.map(|reply| Self { reply, ..self }.card(width).height());
        heights.max().unwrap_or(0)
    }

    pub fn card(self, width: u16) -> Card {
        let Self { skin, quiz, .. } = self;
        let theme = &skin.theme;
        let words = |text: &lesson::Text| text.get(skin.lang).to_owned();
        let mut card = Card::new(width);
        card.add_prose(&words(&quiz.ask), theme.strong());
        let Some(reply) = self.reply else {
            let choices: Vec<String> = quiz.choices.iter().map(words).collect();
            card.add_choices(skin, &choices, self.cursor);
            return card;
        };
        let mut add_choice = |index: usize, tone: Tone, badge, reply: Option<&lesson::Text>| {
            let chip = theme.chip(theme.tone(tone));
            let badge = Span::styled(format!(" {} ", skin.say(&badge)), chip);
            card.add_labelled(badge, &words(&quiz.choices[index]), theme.plain());
            if let Some(reply) = reply {
                card.add_prose(&words(reply), theme.plain());
            }
        };
        let answer = quiz.answer;
        match reply {
            Reply::Chosen(choice) if choice == answer => {
                add_choice(
                    answer,
                    Tone::Success,
                    msg!(badge.right),
                    quiz.replies[answer].as_ref(),
                );
            }
            Reply::Chosen(choice) => {
                add_choice(
                    choice,
                    Tone::Reject,
                    msg!(badge.wrong),
                    quiz.replies[choice].as_ref(),
                );
                add_choice(answer, Tone::Neutral, msg!(badge.answer), None);
            }
            Reply::Revealed => add_choice(answer, Tone::Neutral, msg!(badge.answer), None),
        }
        if let Some(why) = &quiz.why {
            card.add_prose(&words(why), theme.plain());
        }
        card
    }
}
