//! Learn: the list of lessons, or a stop with its live run.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Span, Text};
use ratatui::widgets::{Block, Borders, StatefulWidget, Widget};

use super::footer;
use crate::app::modes::{Learn, Reading, Reply};
use crate::app::{Action, Hotspots};
use crate::lesson::{self, Quiz};
use crate::narration::{Tone, narrate};
use crate::run::EventKind;
use crate::run::scene::Scene;
use crate::settings::Pane;
use crate::text::msg;
use crate::view::fit::{fitted, height};
use crate::view::panes::{Choices, NarrationPane, Notice, PaneFrame};
use crate::view::place::{centred, past, row, window, within};
use crate::view::skin::{Skin, prose};
use crate::view::stage::StageView;

const LIST_WIDTH: u16 = 68;
/// The title, the welcome and an empty row.
const ABOVE_LIST: u16 = 3;
/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 110;
/// A stop's text gets these rows at least, so that short ones do not move the board.
const SHORTEST_TEXT: u16 = 3;
/// However long the text, these rows are left above it.
const SHORTEST_STAGE: u16 = 5;
/// With this many rows above the text, the narration gets three and not one.
const HEIGHT_FOR_REMARKS: u16 = 24;

pub struct LearnScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Learn,
}

struct Areas {
    stage: Rect,
    words: Rect,
    rule: Rect,
    text: Rect,
    question: Rect,
}

impl StatefulWidget for LearnScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Some(reading) = &self.mode.reading else {
            let area = Notice::new(self.skin).render_below(area, buf);
            return self.render_list(area, buf, hotspots);
        };
        let stop = self.mode.stop();
        let areas = self.areas(area);
        self.render_rule(areas.rule, buf);
        fitted(self.plain(&stop.text, areas.text.width)).render(areas.text, buf);
        if let Some(question) = &stop.question {
            self.render_question(question, reading, areas.question, buf, hotspots);
        }
        self.render_words(reading, areas.words, buf);
        self.stage(reading).render(areas.stage, buf, hotspots);
    }
}

impl LearnScreen<'_> {
    pub fn call_sizes(&self, area: Rect) -> Vec<Vec<usize>> {
        match &self.mode.reading {
            Some(reading) => self.stage(reading).call_sizes(self.areas(area).stage),
            None => Vec::new(),
        }
    }

    fn render_list(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, mode } = *self;
        let count = mode.lessons.len() as u16;
        let pitch = if area.height > ABOVE_LIST + 2 * count {
            2
        } else {
            1
        };
        let area = centred(area, Size::new(LIST_WIDTH, ABOVE_LIST + count * pitch));
        let area = PaneFrame::new(skin, msg!(pane.lessons)).open(area, buf);
        let welcome = if mode.bookmarks.iter().all(|bookmark| bookmark.is_finished) {
            msg!(learn.all_done)
        } else {
            msg!(learn.welcome)
        };
        let welcome = skin.prose(&welcome, area.width, skin.theme.dim());
        let list = past(area, 0, height(&welcome) + 1);
        fitted(welcome).render(area, buf);
        let room = list.height.div_ceil(pitch);
        for (slot, index) in (0..).zip(window(count.into(), room.into(), mode.selected)) {
            let place = row(list, slot * pitch);
            self.render_entry(index, place, buf);
            hotspots.add(place, Action::Pick(index));
        }
    }

    fn render_entry(&self, index: usize, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let lesson = &self.mode.lessons[index];
        let bookmark = self.mode.bookmarks[index];
        let stops = lesson.stops.len();
        let (progress, mut progress_style) = match bookmark.stop {
            _ if bookmark.is_finished => (msg!(learn.finished), theme.ink(theme.success)),
            0 => (msg!(learn.stops, stops), theme.dim()),
            stop => (msg!(learn.at_stop, stop = stop + 1, stops), theme.dim()),
        };
        let mut sign = ' ';
        if index == self.mode.selected {
            sign = '▸';
            progress_style = theme.chip(theme.accent);
            buf.set_style(area, progress_style);
        }
        let title = lesson.title.get(self.skin.lang);
        fitted(format!(" {sign} {}. {title}", index + 1)).render(area, buf);
        let progress = Span::styled(format!(" {} ", self.skin.say(&progress)), progress_style);
        fitted(progress.into_right_aligned_line()).render(area, buf);
    }

    fn plain(&self, text: &lesson::Text, width: u16) -> Text<'static> {
        prose(text.get(self.skin.lang), width, self.skin.theme.plain())
    }

    fn areas(&self, area: Rect) -> Areas {
        let stop = self.mode.stop();
        let width = area.width.min(WIDEST_TEXT).saturating_sub(2);
        let rows_of = |text: &lesson::Text| height(&self.plain(text, width));
        // The choices and the answer get the same room, so that the board keeps its size.
        let question_rows = stop.question.as_ref().map_or(0, |question| {
            let answer = 1 + question.why.as_ref().map_or(0, rows_of);
            rows_of(&question.ask) + answer.max(question.choices.len() as u16)
        });
        let wanted = 1 + (rows_of(&stop.text) + question_rows).max(SHORTEST_TEXT);
        let rows = wanted.min(area.height.saturating_sub(SHORTEST_STAGE));
        let [above, panel] = Layout::vertical([Fill(1), Length(rows)]).areas(area);
        let inside = within(panel, 1, 1, Size::new(width, panel.height));
        let [text, question] = Layout::vertical([Fill(1), Length(question_rows)]).areas(inside);
        let word_rows = if above.height >= HEIGHT_FOR_REMARKS {
            3
        } else {
            1
        };
        let [stage, words] = footer::split(self.skin, above, word_rows);
        Areas {
            stage,
            words,
            rule: row(panel, 0),
            text,
            question,
        }
    }

    /// The lesson's title and the stop's number, on a rule above the text.
    fn render_rule(&self, area: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let lesson = self.mode.lesson();
        let rule = Block::new().borders(Borders::TOP);
        rule.border_style(theme.ink(theme.accent)).render(area, buf);
        let chip = |text: &str| Span::styled(format!(" {text} "), theme.bold(theme.accent));
        fitted(chip(lesson.title.get(self.skin.lang))).render(past(area, 1, 0), buf);
        let stop = self.mode.stop_index() + 1;
        let number = msg!(learn.at_stop, stop, stops = lesson.stops.len());
        let end = Span::styled("─", theme.ink(theme.accent));
        fitted((chip(&self.skin.say(&number)) + end).right_aligned()).render(area, buf);
    }

    /// While a question is open, what is said and shown of its moment could give the answer away.
    fn conceals(&self, reading: &Reading) -> bool {
        self.mode.is_asking() && !reading.has_strayed()
    }

    fn render_words(&self, reading: &Reading, area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        let notice = Notice::of(skin, &reading.stage.player);
        let mut words = area;
        if !notice.is_empty() {
            words = notice.render_below(area, buf);
        } else if reading.has_strayed() && area.height > 1 {
            let [above, last] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            let reminder = skin.span(&msg!(learn.strayed), skin.theme.ink(skin.theme.accent));
            fitted(reminder).render(past(last, 1, 0), buf);
            words = above;
        }
        let run = reading.stage.run();
        if !self.conceals(reading) && run.steps() > 0 {
            let narration = narrate(&run.account());
            NarrationPane { skin, narration }.render(words, buf);
        }
    }

    fn stage<'a>(&'a self, reading: &'a Reading) -> StageView<'a> {
        let stage = &reading.stage;
        let profile = stage.run().profile();
        let mut snapshot = stage.run().snapshot();
        let account = &snapshot.account;
        let is_solution = account.event.kind() == EventKind::Solution && !profile.is_faulty;
        if is_solution && stage.is_zoomed {
            // Shown alone, a solution is the subject, and the way to it would only distract.
            snapshot.scene = Scene::of_solution(&profile.puzzle, &account.queens);
        } else if self.conceals(reading) {
            snapshot.scene.hide_threats();
        }
        let is_asked_about = matches!(stage.focus, Pane::Data | Pane::Tree);
        let mut view = StageView::new(self.skin, stage, snapshot);
        view.conceals = self.conceals(reading) && !is_asked_about;
        view
    }

    fn render_question(
        &self,
        question: &Quiz,
        reading: &Reading,
        area: Rect,
        buf: &mut Buffer,
        hotspots: &mut Hotspots,
    ) {
        let skin = self.skin;
        let ask = prose(question.ask.get(skin.lang), area.width, skin.theme.strong());
        let below = past(area, 0, height(&ask));
        fitted(ask).render(area, buf);
        if let Some(reply) = reading.reply {
            return fitted(self.answer(question, reply, area.width)).render(below, buf);
        }
        let text_of = |choice: &lesson::Text| choice.get(skin.lang).to_owned();
        let choices = Choices {
            skin,
            choices: question.choices.iter().map(text_of).collect(),
            cursor: reading.cursor,
        };
        choices.render(below, buf, hotspots);
    }

    fn answer(&self, question: &Quiz, reply: Reply, width: u16) -> Text<'static> {
        let skin = self.skin;
        let mut truth = question.choices[question.answer].get(skin.lang).to_owned();
        let (tone, badge) = match reply {
            Reply::Revealed => (Tone::Neutral, msg!(badge.answer)),
            Reply::Chosen(choice) if choice == question.answer => {
                (Tone::Success, msg!(badge.right))
            }
            Reply::Chosen(_) => {
                truth = skin.say(&msg!(ask.truth, truth));
                (Tone::Reject, msg!(badge.wrong))
            }
        };
        let chip = skin.theme.chip(skin.theme.tone(tone));
        let badge = Span::styled(format!(" {} ", skin.say(&badge)), chip);
        let mut text = Text::from(badge + Span::styled(format!(" {truth}"), skin.theme.strong()));
        if let Some(why) = &question.why {
            text.extend(self.plain(why, width));
        }
        text
    }
}
