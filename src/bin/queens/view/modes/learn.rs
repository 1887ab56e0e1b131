//! A lesson's stop: its text on top, and under it the mode that it shows.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{StatefulWidget, Widget};

use super::activity::ActivityScreen;
use super::quiz::QuizView;
use super::rows;
use crate::app::modes::{Active, Learn, Reading, Watch};
use crate::app::{FrontEnd, Hotspots};
use crate::narration::narrate;
use crate::run::EventKind;
use crate::run::scene::Scene;
use crate::settings::Part;
use crate::text::{Message, msg};
use crate::view::panes::{Card, NarrationPane, Notice, PaneFrame};
use crate::view::skin::{ROOMY_WIDTH, Skin};
use crate::view::stage::{Note, StageView};

/// Longer lines are hard to read.
const WIDEST_TEXT: u16 = 120;
/// However long the text, these rows are left under it.
const SHORTEST_STAGE: u16 = 5;
/// What the code and its edges take, for most programs.
const HEIGHT_OF_CODE: u16 = 21;

#[derive(Clone, Copy)]
pub struct LearnScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Learn,
    pub reading: &'a Reading,
}

struct Areas {
    text: Rect,
    /// Empty where the question stands beside the board.
    question: Rect,
    body: Rect,
}

impl StatefulWidget for LearnScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self { skin, reading, .. } = self;
        let areas = self.areas(area);
        self.render_text(areas.text, buf, hotspots);
        if let Some(quiz) = self.quiz().filter(|_| !areas.question.is_empty()) {
            let frame = PaneFrame::new(skin, self.title_of_question());
            frame.leading(true).open(areas.question, buf);
            let inside = PaneFrame::padded(areas.question);
            quiz.card(inside.width).render(inside, buf, hotspots);
        }
        let Active::Watch(watch) = reading.activities.active() else {
            return self.activity().render(areas.body, buf, hotspots);
        };
        let (stage, [body, words]) = self.share_body(watch, &areas);
        stage.render(body, buf, hotspots);
        let run = watch.stage.run();
        let is_hidden = reading.conceals() || reading.stop.hidden.contains(&Part::Narration);
        if run.steps() > 0 && !is_hidden && !reading.has_strayed() {
            let narration = narrate(&run.account(skin.base));
            NarrationPane::new(skin, narration)
                .quiet()
                .render(words, buf);
        }
    }
}

impl<'a> LearnScreen<'a> {
    pub fn activity(&self) -> ActivityScreen<'a> {
        let (skin, activities) = (self.skin, &self.reading.activities);
        ActivityScreen { skin, activities }
    }

    /// The part of `area` that the stop's mode has.
    pub fn body(&self, area: Rect) -> Rect {
        self.areas(area).body
    }

    /// The stage, and its part of `area`, if the stop's mode has one.
    pub fn staged(&self, area: Rect) -> Option<(StageView<'a>, Rect)> {
        let areas = self.areas(area);
        let Active::Watch(watch) = self.reading.activities.active() else {
            return self.activity().staged(areas.body);
        };
        let (stage, [body, _]) = self.share_body(watch, &areas);
        Some((stage, body))
    }

    fn quiz(&self) -> Option<QuizView<'a>> {
        let Self { skin, reading, .. } = *self;
        Some(QuizView {
            skin,
            quiz: reading.stop.question.as_ref()?,
            cursor: reading.cursor,
            reply: reading.reply,
        })
    }

    fn title_of_question(&self) -> Message {
        if self.mode.is_revisiting {
            msg!(learn.once_more)
        } else {
            msg!(learn.question)
        }
    }

    /// A question stands beside the board, which so keeps its size. Only where it cannot does it
    /// take rows under the text.
    fn areas(&self, area: Rect) -> Areas {
        let width = text_width(area);
        // Short texts get as many rows as most, so that the board stays where it is.
        let usual_rows = if area.width >= ROOMY_WIDTH { 2 } else { 3 };
        let rows = self.text(width).height().max(usual_rows) + 2;
        let most = area.height.saturating_sub(SHORTEST_STAGE);
        let [text, body] = Layout::vertical([Length(rows.min(most)), Fill(1)]).areas(area);
        let question = Rect::default();
        let is_beside = match self.reading.activities.active() {
            Active::Watch(watch) => self.stage(watch, true).floorplan(body).note.is_some(),
            _ => false,
        };
        let Some(quiz) = self.quiz().filter(|_| !is_beside) else {
            return Areas {
                text,
                question,
                body,
            };
        };
        let rows = quiz.rows(area.width.saturating_sub(4)) + 2;
        let [body, question] = Layout::vertical([Fill(1), Length(rows)]).areas(body);
        Areas {
            text,
            question,
            body,
        }
    }

    /// The narration gets only rows that the board, the code and the question do not need.
    fn share_body(&self, watch: &'a Watch, areas: &Areas) -> (StageView<'a>, [Rect; 2]) {
        let stage = self.stage(watch, areas.question.is_empty());
        let shared = rows::split(areas.body, 0..=3, |body| stage.spare_rows(body));
        let keeps_note = stage.note.is_none() || stage.floorplan(shared[0]).note.is_some();
        if keeps_note && shared[0].height >= HEIGHT_OF_CODE {
            (stage, shared)
        } else {
            (stage, [areas.body, Rect::default()])
        }
    }

    fn stage(&self, watch: &'a Watch, has_question: bool) -> StageView<'a> {
        let stage = &watch.stage;
        let profile = stage.run().profile();
        let mut snapshot = stage.run().snapshot(self.skin.base);
        let account = &snapshot.account;
        let is_solution = account.event.kind() == EventKind::Solution && !profile.is_faulty;
        if is_solution && stage.is_zoomed {
            // Shown alone, a solution is the subject, and the way to it would only distract.
            snapshot.scene = Scene::of_solution(&profile.puzzle, &account.queens, account.base);
        }
        let mut view = StageView::new(self.skin, stage, snapshot);
        if self.reading.conceals() {
            view.conceal();
        }
        view.note = self.quiz().filter(|_| has_question).map(|quiz| Note {
            title: self.title_of_question(),
            card: Box::new(move |width| quiz.card(width)),
            rows: Box::new(move |width| quiz.rows(width)),
        });
        view
    }

    fn text(&self, width: u16) -> Card {
        let Self { skin, reading, .. } = *self;
        let mut card = Card::new(width);
        card.add_prose(reading.stop.text.get(skin.lang), skin.theme.strong());
        if let Some(text) = &reading.stop.preformatted {
            let style = skin.theme.ink(skin.theme.call);
            for line in text.get(skin.lang).lines() {
                card.add_preformatted(line, style);
            }
        }
        card
    }

    /// Away from its moment the text would be false, so the narration takes its place.
    fn render_text(&self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let Self {
            skin,
            mode,
            reading,
        } = *self;
        let lesson = mode.lesson();
        let has_strayed = reading.has_strayed();
        let frame = PaneFrame::titled(skin, lesson.title.get(skin.lang).to_owned());
        let number = msg!(
            learn.at_stop,
            stop = mode.stop + 1,
            stops = lesson.stops.len()
        );
        frame.aside([number]).leading(!has_strayed).open(area, buf);
        let inside = PaneFrame::padded(area);
        let watched = match reading.activities.active() {
            Active::Watch(watch) => Some(&watch.stage.player),
            _ => None,
        };
        let needs_download = skin.front_end == FrontEnd::Page && reading.stop.gives_a_command();
        let reminder = match has_strayed {
            true => Some(msg!(learn.strayed)),
            false => needs_download.then(|| msg!(page.needs_download)),
        };
        match watched {
            Some(player) => Notice::of(skin, player)
                .or(reminder)
                .render_on_edge(area, buf),
            None => Notice::saying(skin, reminder).render_on_edge(area, buf),
        }
        match watched {
            _ if !has_strayed => self.text(text_width(area)).render(inside, buf, hotspots),
            Some(player) if !reading.stop.hidden.contains(&Part::Narration) => {
                let narration = narrate(&player.run().account(skin.base));
                NarrationPane::new(skin, narration).render(inside, buf);
            }
            _ => {}
        }
    }
}

fn text_width(area: Rect) -> u16 {
    area.width.saturating_sub(4).min(WIDEST_TEXT)
}
