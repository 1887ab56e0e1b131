//! The help, the menu and the prompt for a number, each in a box over the mode.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Clear, Padding, StatefulWidget, Widget};
use unicode_width::UnicodeWidthStr;

use super::fit::{fitted, height, width};
use super::place::{centred, past, window};
use super::skin::Skin;
use crate::app::Hotspots;
use crate::app::bindings::{Context, Purpose};
use crate::app::keymap::Entry;
use crate::app::modes::{Active, Modes};
use crate::app::overlay::{AskedFor, Overlay, Prompt};
use crate::text::columns::pad;
use crate::text::{Message, msg};

/// What a box takes beside its content: the border, and at the sides a space.
const FRAME: Size = Size::new(4, 2);
const NARROWEST_HELP: u16 = 72;
const MOST_HELP_COLUMNS: u16 = 3;
const NARROWEST_MENU: u16 = 36;
/// Between two columns of the help.
const GAP: u16 = 2;
const PROMPT: Size = Size::new(56, 3);

pub struct OverlayBox<'a> {
    pub skin: &'a Skin,
    pub modes: &'a Modes,
    pub overlay: &'a Overlay,
}

impl StatefulWidget for OverlayBox<'_> {
    type State = Hotspots;

    fn render(self, screen: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        // What lies beneath cannot be clicked.
        hotspots.forget_clicks();
        match self.overlay {
            Overlay::Help { scroll } => self.render_help(*scroll, screen, buf, hotspots),
            Overlay::Menu { selected } => self.render_menu(*selected, screen, buf, hotspots),
            Overlay::Prompt(prompt) => self.render_prompt(prompt, screen, buf),
        }
    }
}

impl OverlayBox<'_> {
    /// Draws a box around room of this size, as far as the screen has it, and returns the room.
    fn open(&self, size: Size, titles: [Message; 2], screen: Rect, buf: &mut Buffer) -> Rect {
        let theme = &self.skin.theme;
        let outer = Size::new(size.width + FRAME.width, size.height + FRAME.height);
        let area = centred(screen, outer);
        clear(area, buf);
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.ink(theme.accent))
            .padding(Padding::horizontal(1));
        let room = block.inner(area);
        block.render(area, buf);
        // A block's own titles would be cut within a number.
        let [title, footer] = titles.map(|message| format!(" {} ", self.skin.say(&message)));
        let between_corners = area.inner(Margin::new(1, 0));
        let title = Span::styled(title, theme.bold(theme.accent));
        fitted(title).render(past(between_corners, 1, 0), buf);
        let footer = Span::styled(footer, theme.dim()).into_right_aligned_line();
        fitted(footer).render(past(between_corners, 0, area.height.saturating_sub(1)), buf);
        room
    }

    /// A heading, and then a line for each entry: its keys, and what it does.
    fn group(&self, entries: &[&Entry]) -> Vec<Line<'static>> {
        let theme = &self.skin.theme;
        let widths = entries
            .iter()
            .map(|entry| entry.labels(self.skin.lang).width());
        let keys_width = widths.max().unwrap_or(0);
        let purpose: Purpose = entries[0].binding.purpose;
        let mut lines = vec![
            self.skin
                .span(&purpose.title(), theme.bold(theme.call))
                .into(),
        ];
        for entry in entries {
            let keys = pad(&entry.labels(self.skin.lang), keys_width + 1);
            let description = self.skin.span(&(entry.binding.describe)(), theme.plain());
            lines.push(Span::styled(keys, theme.bold(theme.accent)) + description);
        }
        lines
    }

    /// One for each purpose.
    fn groups(&self, entries: &[&Entry]) -> Vec<Vec<Line<'static>>> {
        let groups = entries.chunk_by(|one, next| one.binding.purpose == next.binding.purpose);
        groups.map(|entries| self.group(entries)).collect()
    }

    fn render_help(&self, scroll: usize, screen: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let theme = &self.skin.theme;
        let mode = self.modes.current();
        let keymap = self.modes.keymap();
        let groups = self.groups(&Vec::from_iter(keymap.help()));
        let pitch = widest(&groups.concat()) + GAP;
        let columns = (screen.width.saturating_sub(2) / pitch).clamp(1, MOST_HELP_COLUMNS);
        let mut inner = (columns * pitch - GAP).max(NARROWEST_HELP);
        // A sliver of the screen beside the box would only be clutter.
        if inner + 3 * FRAME.width >= screen.width {
            inner = screen.width.saturating_sub(FRAME.width);
        }
        let about = match self.modes.contexts().contains(&Context::Debugging) {
            true => msg!(about.debug),
            false => mode.about(),
        };
        let mut text = self.skin.prose(&about, inner, theme.strong());
        let squares = msg!(help.squares, first = self.skin.base.number(0));
        text.extend(self.skin.prose(&squares, inner, theme.dim()));
        text.push_line("");
        text.extend(in_columns(groups, columns.into(), pitch));

        let room = screen.height.saturating_sub(FRAME.height);
        let hidden = usize::from(height(&text).saturating_sub(room));
        hotspots.most_scroll = hidden;
        let footer = if hidden > scroll {
            msg!(help.more)
        } else if hidden > 0 {
            msg!(help.top)
        } else {
            msg!(help.close)
        };
        let titles = [
            msg!(help.title, mode = self.modes.own.title_of(mode)),
            footer,
        ];
        let area = self.open(Size::new(inner, height(&text)), titles, screen, buf);
        fitted(text.lines.split_off(scroll.min(hidden))).render(area, buf);
    }

    fn render_menu(&self, selected: usize, screen: Rect, buf: &mut Buffer, spots: &mut Hotspots) {
        let theme = &self.skin.theme;
        let keymap = self.modes.keymap();
        let entries = keymap.menu();
        // Each line, with the index of its entry unless it is a heading.
        let mut rows = Vec::new();
        let mut indices = 0..;
        for group in self.groups(&entries) {
            for (place, line) in group.into_iter().enumerate() {
                rows.push((line, (place > 0).then(|| indices.next()).flatten()));
            }
        }
        let widest = rows.iter().map(|(line, _)| width(line)).max().unwrap_or(0);
        let size = Size::new(widest.max(NARROWEST_MENU) + 2, rows.len() as u16);
        let title = msg!(help.menu, index = selected + 1, count = entries.len());
        let between_bars = screen.inner(Margin::new(0, 1));
        let area = self.open(size, [title, msg!(help.choose)], between_bars, buf);
        let focus = rows.iter().position(|&(_, index)| index == Some(selected));
        let shown = window(rows.len(), area.height.into(), focus.unwrap_or(0));
        if shown.len() < rows.len() {
            let mut lower_half = rows[shown.start + shown.len() / 2..].iter();
            spots.middle_of_menu = lower_half.find_map(|&(_, index)| index);
        }
        for (place, (line, index)) in area.rows().zip(rows.drain(shown)) {
            let Some(index) = index else {
                fitted(line).render(place, buf);
                continue;
            };
            if index == selected {
                buf.set_style(place, theme.chip(theme.accent));
                fitted(format!("▸ {line}")).render(place, buf);
            } else {
                fitted(line).render(past(place, 2, 0), buf);
            }
            spots.add(place, entries[index].binding.action);
        }
    }

    fn render_prompt(&self, prompt: &Prompt, screen: Rect, buf: &mut Buffer) {
        let theme = &self.skin.theme;
        let (title, range) = match prompt.asks_for {
            AskedFor::Solution => (msg!(prompt.solution), self.range_of_solutions()),
            AskedFor::Step => (msg!(prompt.step), self.range_of_steps()),
        };
        let area = self.open(PROMPT, [title, msg!(prompt.keys)], screen, buf);
        let mut text = Text::from(Line::from(vec![
            Span::styled("▸ ", theme.ink(theme.accent)),
            Span::styled(prompt.typed.as_str(), theme.strong()),
            Span::styled(" ", theme.chip(theme.accent)),
        ]));
        text.extend(self.skin.prose(&range, area.width, theme.dim()));
        if prompt.is_refused {
            text.push_line(
                self.skin
                    .span(&msg!(prompt.refused), theme.bold(theme.danger)),
            );
        }
        fitted(text).render(area, buf);
    }

    fn range_of_solutions(&self) -> Message {
        let solutions = match (self.modes.activities().active(), self.modes.player()) {
            (Active::Gallery(gallery), _) => gallery.solutions.length,
            (_, Some(player)) => player.survey.totals.map(|totals| totals.solutions),
            (_, None) => None,
        };
        match solutions {
            Some(0) => msg!(error.no_solutions),
            Some(last) => msg!(prompt.solutions, last),
            None => msg!(prompt.uncounted),
        }
    }

    fn range_of_steps(&self) -> Message {
        let player = self.modes.player();
        match player.and_then(|player| player.survey.describe_steps()) {
            Some(last) => msg!(prompt.steps, last),
            None => msg!(prompt.uncounted_steps),
        }
    }
}

/// Empties an area that lies over other text. A wide character cut by its left edge goes too.
fn clear(area: Rect, buf: &mut Buffer) {
    Clear.render(area, buf);
    let Some(x) = area.x.checked_sub(1) else {
        return;
    };
    for y in area.top()..area.bottom() {
        if buf[(x, y)].symbol().width() > 1 {
            buf[(x, y)].set_char(' ');
        }
    }
}

fn widest(lines: &[Line<'_>]) -> u16 {
    lines.iter().map(width).max().unwrap_or(0)
}

/// Each group goes under the shortest column, so that the first ones are at the top.
fn in_columns(groups: Vec<Vec<Line<'static>>>, count: usize, pitch: u16) -> Vec<Line<'static>> {
    let mut columns: Vec<Vec<Line<'static>>> = vec![Vec::new(); count];
    for group in groups {
        if let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) {
            column.extend(group);
            column.push(Line::default());
        }
    }
    let height = columns.iter().map(Vec::len).max().unwrap_or(1) - 1;
    let mut rows = vec![Line::default(); height];
    for mut column in columns {
        column.resize(height, Line::default());
        for (row, line) in rows.iter_mut().zip(column) {
            let padding = " ".repeat((pitch - width(&line)).into());
            row.extend(line.spans);
            row.push_span(padding);
        }
    }
    rows
}
