//! Gallery: a page of small boards.

use queens::Symmetry;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{StatefulWidget, Widget};

use super::tiling::{MOST_SEEN_WHOLE, Tiling, WANTED};
use crate::app::modes::{Gallery, Opened};
use crate::app::{Action, Grid, Hotspots};
use crate::run::scene::{Mark, Scene};
use crate::settings::Part;
use crate::solutions::classes::members;
use crate::text::board::judge_form;
use crate::text::{Message, msg};
use crate::view::board::{Board, Miniature};
use crate::view::fit::{first_fitting, fitted};
use crate::view::panes::Notice;
use crate::view::place::{centred, past, within};
use crate::view::skin::Skin;

/// Rotations in one row, and reflections in the next.
const IMAGES_IN_A_ROW: u16 = 4;

pub struct GalleryScreen<'a> {
    pub skin: &'a Skin,
    pub mode: &'a Gallery,
}

/// A board of the page.
struct Exhibit {
    /// What picks it.
    index: usize,
    queens: Vec<usize>,
    caption: Message,
    is_selected: bool,
}

impl StatefulWidget for GalleryScreen<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let skin = self.skin;
        let strong = skin.theme.strong();
        let [heading, wall, footer] = areas(area, skin);
        if !skin.hides(Part::Answers) {
            match heading.height {
                ..2 => fitted(skin.span(&self.heading(), strong)).render(heading, buf),
                _ => {
                    fitted(skin.prose(&self.heading(), heading.width, strong)).render(heading, buf)
                }
            }
        }
        let footer = Notice::new(skin).render_below(footer, buf);
        self.render_wall(wall, buf, hotspots);
        if self.mode.page.entries.is_empty() {
            let excuse = skin.span(&self.excuse(), strong).into_centered_line();
            fitted(excuse).render(past(wall, 0, wall.height / 2), buf);
        }
        if let Some(queens) = self.mode.chosen() {
            let form = msg!(solution.judge, form = judge_form(&queens));
            let mut text = skin.prose(&form, footer.width, skin.theme.plain());
            if let Some(remark) = self.progress().or_else(|| self.remark()) {
                text.push_line(skin.span(&remark, skin.theme.dim()));
            }
            fitted(text).render(footer, buf);
        }
    }
}

fn areas(area: Rect, skin: &Skin) -> [Rect; 3] {
    let extra = u16::from(skin.is_upright());
    let [heading, rest] = Layout::vertical([Length(1 + extra), Fill(1)]).areas(area);
    let [wall, footer] = Layout::vertical([Fill(1), Length(2 + extra)]).areas(rest);
    [heading, wall, footer]
}

impl GalleryScreen<'_> {
    pub fn grid(&self, area: Rect) -> Grid {
        let [_, wall, _] = areas(area, self.skin);
        let Tiling { columns, rows, .. } = self.tiling(wall);
        Grid {
            columns: columns.into(),
            rows: rows.into(),
        }
    }

    fn tiling(&self, wall: Rect) -> Tiling {
        let gallery = self.mode;
        let wanted = match (&gallery.opened, gallery.list().length) {
            (None, Some(length)) if length <= MOST_SEEN_WHOLE.into() => length.max(1) as u16,
            _ => WANTED,
        };
        let mut tiling = Tiling::best(gallery.setup.n(), wanted, wall.as_size());
        if gallery.opened.is_some() && tiling.rows > 1 {
            tiling.columns = tiling.columns.min(IMAGES_IN_A_ROW);
        }
        tiling
    }

    fn render_wall(&self, wall: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let gallery = self.mode;
        let tiling = self.tiling(wall);
        let Tiling { tile, columns, .. } = tiling;
        let per_page = usize::from(tiling.boards());
        let exhibits = match &gallery.opened {
            Some(opened) => self.images(opened, per_page),
            None => self.entries(per_page),
        };
        // Pages of a longer list keep their boards in the same places.
        let is_one_page = |length: u128| length <= per_page as u128;
        let rows = if gallery.opened.is_some() || gallery.list().length.is_some_and(is_one_page) {
            (exhibits.len() as u16).div_ceil(columns)
        } else {
            tiling.rows
        };
        let has_gaps = wall.height >= rows * (tile.height + 1);
        let pitch = tile.height + u16::from(has_gaps);
        let grid = centred(wall, Size::new(columns * tile.width, rows * pitch));
        for (slot, exhibit) in (0..).zip(exhibits) {
            let area = within(
                grid,
                slot % columns * tile.width,
                slot / columns * pitch,
                tile,
            );
            if exhibit.is_selected {
                hotspots.add(area, Action::Confirm);
            } else {
                hotspots.add(area, Action::Pick(exhibit.index));
            }
            fitted(self.caption(&exhibit, area.width)).render(area, buf);
            self.render_board(&exhibit, tiling, past(area, 0, 1), buf);
        }
    }

    fn images(&self, opened: &Opened, per_page: usize) -> Vec<Exhibit> {
        let exhibit = |(index, symmetry): (usize, Symmetry)| Exhibit {
            index,
            queens: self.mode.image(&opened.entry, symmetry),
            caption: name(symmetry),
            is_selected: index == opened.selected,
        };
        let first = opened.selected / per_page * per_page;
        let all = Symmetry::ALL.into_iter().enumerate();
        all.skip(first).take(per_page).map(exhibit).collect()
    }

    fn entries(&self, per_page: usize) -> Vec<Exhibit> {
        let gallery = self.mode;
        let mut exhibits = Vec::new();
        for (index, entry) in gallery.page.entries.iter().enumerate().take(per_page) {
            let in_list = gallery.page.first + index as u128;
            let caption = if gallery.is_grouped {
                let size = members(&entry.queens).len();
                msg!(gallery.class, number = in_list + 1, size)
            } else {
                msg!(gallery.number, number = entry.number)
            };
            exhibits.push(Exhibit {
                index,
                queens: entry.queens.clone(),
                caption,
                is_selected: in_list == gallery.list().cursor,
            });
        }
        exhibits
    }

    fn caption(&self, exhibit: &Exhibit, room: u16) -> Line<'static> {
        let theme = &self.skin.theme;
        let caption = self.skin.say(&exhibit.caption);
        if !exhibit.is_selected {
            return Span::styled(caption, theme.dim()).into_centered_line();
        }
        let texts = [format!(" ▸ {caption} "), caption];
        let chips = texts.map(|text| Span::styled(text, theme.chip(theme.accent)));
        first_fitting(room, chips).centered()
    }

    fn render_board(&self, exhibit: &Exhibit, tiling: Tiling, area: Rect, buf: &mut Buffer) {
        let skin = self.skin;
        let setup = &self.mode.setup;
        let mark = if exhibit.is_selected {
            Mark::Solved
        } else {
            Mark::Queen
        };
        let mut scene = Scene::of_puzzle(setup.puzzle(), skin.base);
        scene.set_all(&setup.axis().squares(&exhibit.queens), mark);
        let scene = &scene;
        let area = centred(area, tiling.board);
        match tiling.scale() {
            Some(scale) => Board::new(skin, scene, scale).render_bare(area, buf),
            None => Miniature {
                skin,
                scene,
                dots: tiling.dots,
                is_faint: false,
                is_marked: false,
            }
            .render(area, buf),
        }
    }

    fn heading(&self) -> Message {
        let gallery = self.mode;
        if let Some(Opened { entry, .. }) = &gallery.opened {
            let size = members(&entry.queens).len();
            return msg!(gallery.images, number = entry.number, size);
        }
        if gallery.setup.stops_at_first() {
            return msg!(gallery.first_only);
        }
        let is_puzzle = !gallery.setup.puzzle().is_plain();
        let lengths = (gallery.solutions.length, gallery.classes.length);
        match (lengths, gallery.is_grouped) {
            ((Some(solutions), _), _) if is_puzzle => msg!(gallery.of_puzzle, solutions),
            ((Some(solutions), Some(classes)), true) => msg!(gallery.classes, solutions, classes),
            ((Some(solutions), Some(classes)), false) => {
                msg!(gallery.solutions, solutions, classes)
            }
            (_, true) => msg!(gallery.uncounted_classes),
            (_, false) => msg!(gallery.uncounted),
        }
    }

    fn progress(&self) -> Option<Message> {
        let step = self.mode.page.reached.filter(|_| self.mode.is_loading())?;
        Some(msg!(gallery.searching, step))
    }

    /// Why the page is empty.
    fn excuse(&self) -> Message {
        if self.mode.is_loading() {
            self.progress().unwrap_or_else(|| msg!(gallery.loading))
        } else if self.mode.solutions.length == Some(0) {
            msg!(error.no_solutions)
        } else {
            msg!(gallery.stopped)
        }
    }

    /// What there is to add about the board under the cursor.
    fn remark(&self) -> Option<Message> {
        let gallery = self.mode;
        let Some(Opened { entry, selected }) = &gallery.opened else {
            let entry = gallery.selected()?;
            let size = members(&entry.queens).len();
            let membership = msg!(gallery.member, number = entry.number, size);
            return gallery.setup.puzzle().is_plain().then_some(membership);
        };
        let image = gallery.image(entry, Symmetry::ALL[*selected]);
        let mut earlier = Symmetry::ALL.into_iter().take(*selected);
        let twin = earlier.find(|&symmetry| gallery.image(entry, symmetry) == image)?;
        Some(msg!(gallery.repeats, twin = name(twin)))
    }
}

fn name(symmetry: Symmetry) -> Message {
    match symmetry {
        Symmetry::Identity => msg!(symmetry.identity),
        Symmetry::QuarterTurn => msg!(symmetry.quarter_turn),
        Symmetry::HalfTurn => msg!(symmetry.half_turn),
        Symmetry::ThreeQuarterTurn => msg!(symmetry.three_quarter_turn),
        Symmetry::MirrorColumns => msg!(symmetry.mirror_columns),
        Symmetry::MirrorRows => msg!(symmetry.mirror_rows),
        Symmetry::MirrorDiagonal => msg!(symmetry.mirror_diagonal),
        Symmetry::MirrorAntidiagonal => msg!(symmetry.mirror_antidiagonal),
    }
}
