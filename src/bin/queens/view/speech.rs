//! What a screen reader is told: the screen's words without its pictures, a line for each part.

use crate::app::App;
use crate::app::modes::{Active, Activities, Gallery, Learn, Predict, Reading, Reply, Wording};
use crate::app::overlay::{AskedFor, Overlay};
use crate::app::playback::Player;
use crate::geometry::Base;
use crate::lesson::{Quiz, Text};
use crate::narration::narrate;
use crate::settings::Part;
use crate::text::board::judge_form;
use crate::text::{Lang, Message, msg};

/// Nothing is said while a search plays, which no voice could keep up with.
pub fn spoken(app: &App) -> String {
    let mut speech = Speech {
        lang: app.preferences.lang,
        base: app.modes.activities().shown_base(),
        lines: Vec::new(),
    };
    if let Some(overlay) = &app.overlay {
        speech.add_overlay(overlay, app);
    } else if !app.modes.player().is_some_and(Player::is_playing) {
        match (app.modes.learn(), app.modes.reading()) {
            (_, Some(reading)) => speech.add_stop(reading),
            (Some(learn), None) => speech.add_list(learn),
            (None, None) => speech.add_mode(&app.modes.own),
        }
        app.current_notice().inspect(|notice| speech.add(notice));
    }
    speech.lines.join("\n")
}

struct Speech {
    lang: Lang,
    base: Base,
    lines: Vec<String>,
}

impl Speech {
    fn add(&mut self, message: &Message) {
        self.lines.push(message.text(self.lang));
    }

    fn add_text(&mut self, text: Option<&Text>) {
        let words = text.map(|text| text.get(self.lang).to_owned());
        self.lines.extend(words);
    }

    fn add_overlay(&mut self, overlay: &Overlay, app: &App) {
        let keymap = app.modes.keymap();
        let entries = match overlay {
            Overlay::Help { .. } => keymap.help().collect(),
            Overlay::Menu { selected } => Vec::from_iter(keymap.menu().get(*selected).copied()),
            Overlay::Prompt(prompt) => {
                self.add(&match prompt.asks_for {
                    AskedFor::Solution => msg!(prompt.solution),
                    AskedFor::Step => msg!(prompt.step),
                });
                self.lines.push(prompt.typed.clone());
                return;
            }
        };
        for entry in entries {
            let (badge, sentences) = (entry.labels(self.lang), (entry.binding.describe)());
            self.add(&msg!(word.spoken, badge, sentences));
        }
    }

    fn add_list(&mut self, learn: &Learn) {
        self.add(&msg!(pane.lessons));
        self.add_text(Some(&learn.lesson().title));
    }

    fn add_stop(&mut self, reading: &Reading) {
        let stop = &reading.stop;
        if !reading.has_strayed() {
            self.add_text(Some(&stop.text));
            self.add_text(stop.preformatted.as_ref());
        }
        let is_hidden = reading.conceals() || stop.hidden.contains(&Part::Narration);
        if !is_hidden {
            self.add_mode(&reading.activities);
        }
        if let Some(quiz) = &stop.question {
            self.add_quiz(quiz, reading);
        }
    }

    fn add_quiz(&mut self, quiz: &Quiz, reading: &Reading) {
        self.add_text(Some(&quiz.ask));
        let choices = quiz
            .choices
            .iter()
            .map(|text| text.get(self.lang).to_owned());
        let Some(reply) = reading.reply else {
            return self.add_choices(choices.collect(), reading.cursor);
        };
        if let Reply::Chosen(choice) = reply {
            self.add(&match choice == quiz.answer {
                true => msg!(badge.right),
                false => msg!(badge.wrong),
            });
            self.add_text(quiz.replies[choice].as_ref());
        }
        self.add(&msg!(badge.answer));
        self.add_text(Some(&quiz.choices[quiz.answer]));
        self.add_text(quiz.why.as_ref());
    }

    /// All of them, and then the one under the cursor, so that moving it says just that.
    fn add_choices(&mut self, choices: Vec<String>, cursor: usize) {
        let chosen = choices.get(cursor).cloned().unwrap_or_default();
        self.lines.extend(choices);
        self.add(&msg!(spoken.chosen, chosen));
    }

    fn add_mode(&mut self, activities: &Activities) {
        let base = self.base;
        let narration = match activities.active() {
            Active::Watch(mode) => mode.narration(&mode.stage.run().account(base)),
            Active::Debug(mode) => mode.narration(),
            Active::Predict(mode) => return self.add_prediction(mode),
            Active::Try(mode) => mode.narration(base),
            Active::Gallery(mode) => return self.add_gallery(mode),
            Active::Compare(mode) => narrate(&mode.leader().player.run().account(base)),
        };
        self.lines.push(narration.in_words(self.lang));
    }

    fn add_prediction(&mut self, predict: &Predict) {
        if predict.question.is_none() {
            let score = predict.round.score(None);
            return self.add(&msg!(score.total, right = score.right, asked = score.asked));
        }
        let narration = predict.narration(self.base);
        self.lines.push(narration.in_words(self.lang));
        if let Some(question) = predict.asked() {
            let words = Wording::new(question, self.base);
            let describe = |&guess| words.describe(guess).text(self.lang);
            let choices = question.guesses.iter().map(describe).collect();
            self.add_choices(choices, predict.cursor);
        }
    }

    fn add_gallery(&mut self, gallery: &Gallery) {
        if let (Some(entry), Some(queens)) = (gallery.selected(), gallery.chosen()) {
            self.add(&msg!(gallery.number, number = entry.number));
            self.add(&msg!(solution.judge, form = judge_form(&queens)));
        }
    }
}
