//! Gallery: a page of small boards.

use queens::{Square, Symmetry};
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::app::Action;
use crate::app::gallery::Gallery;
use crate::app::pages::Entry;
use crate::model::classes::members;
use crate::model::scene::{Mark, Scene};
use crate::text::narration::judge_form;
use crate::text::{Labels, Message, msg};
use crate::view::board::{self, Board};
use crate::view::canvas::{Canvas, fitting, span};
use crate::view::layout::{centred, from_row, part, take_bottom, take_top};
use crate::view::panes::narration;

/// Room for a caption such as "mirror left-right".
const NARROWEST_TILE: u16 = 18;

/// How boards of one size tile an area. Without a `cell`, a square is half a character.
#[derive(Clone, Copy)]
struct Tiling {
    cell: Option<Size>,
    board: Size,
    tile: Size,
    columns: u16,
    rows: u16,
}

impl Tiling {
    fn new(n: u16, cell: Option<Size>, area: Rect) -> Self {
        let board = cell.map_or(Size::new(n, n.div_ceil(2)), |cell| {
            Size::new(n * cell.width, n * cell.height)
        });
        let tile = Size::new((board.width + 2).max(NARROWEST_TILE), board.height + 1);
        Self {
            cell,
            board,
            tile,
            columns: area.width / tile.width,
            rows: area.height / tile.height,
        }
    }

    /// The largest boards of which `wanted` fit. Squares too small for a queen are the last resort.
    fn best(n: u16, wanted: u16, area: Rect) -> Self {
        let holding = |count: u16| move |tiling: &Self| tiling.columns * tiling.rows >= count;
        let sized = |rows: u16| Self::new(n, Some(board::cell(rows)), area);
        let best = (1..=4)
            .rev()
            .map(sized)
            .find(holding(wanted))
            .or(Some(sized(1)).filter(holding(wanted.min(3))));
        let best = best.unwrap_or(Self::new(n, None, area));
        Self {
            columns: best.columns.clamp(1, wanted.max(8)).min(if wanted < 8 {
                wanted
            } else {
                u16::MAX
            }),
            rows: best.rows.max(1),
            ..best
        }
    }
}

pub fn draw(canvas: &mut Canvas, gallery: &Gallery, mut area: Rect) {
    let (theme, n) = (canvas.theme, gallery.search.n());
    let top = take_top(&mut area, 1);
    canvas.text(top, &canvas.say(&heading(gallery)), theme.bold(theme.text));
    let mut footer = take_bottom(&mut area, 2);
    narration::draw_notice(canvas, &mut footer, None);

    let length = gallery.lengths[usize::from(gallery.grouped)].filter(|_| gallery.opened.is_none());
    let tiling = Tiling::best(
        n as u16,
        length.map_or(8, |length| length.clamp(1, 8) as u16),
        area,
    );
    let tiling = if gallery.opened.is_some() && tiling.rows > 1 {
        Tiling {
            columns: tiling.columns.min(4),
            ..tiling
        }
    } else {
        tiling
    };
    let per_page = usize::from(tiling.columns * tiling.rows);
    canvas.shown.grid = Some((tiling.columns.into(), tiling.rows.into()));
    let (tiles, selected): (Vec<(usize, Vec<Square>, Message)>, usize) = match &gallery.opened {
        Some((entry, index)) => {
            let tile = |image: usize| {
                (
                    image,
                    gallery.image(entry, image),
                    msg!(format!("symmetry.{image}")),
                )
            };
            (
                (0..Symmetry::ALL.len())
                    .skip(index / per_page * per_page)
                    .take(per_page)
                    .map(tile)
                    .collect(),
                *index,
            )
        }
        None => {
            let tile = |(index, entry): (usize, &Entry)| {
                let caption = match gallery.grouped {
                    true => msg!(
                        "gallery.class",
                        number = gallery.page.first + index as u128 + 1,
                        size = members(&entry.queens).len()
                    ),
                    false => msg!("gallery.number", number = entry.number),
                };
                (index, gallery.image(entry, 0), caption)
            };
            (
                gallery
                    .page
                    .entries
                    .iter()
                    .enumerate()
                    .take(per_page)
                    .map(tile)
                    .collect(),
                gallery.cursor().saturating_sub(gallery.page.first) as usize,
            )
        }
    };
    let rows_used =
        if length.is_some_and(|length| length <= per_page as u128) || gallery.opened.is_some() {
            (tiles.len() as u16).div_ceil(tiling.columns)
        } else {
            tiling.rows
        };
    let pitch = tiling.tile.height + u16::from(area.height >= rows_used * (tiling.tile.height + 1));
    let grid = centred(area, tiling.columns * tiling.tile.width, rows_used * pitch);
    for (slot, (index, queens, caption)) in (0..).zip(tiles) {
        let mut tile = part(
            grid,
            slot % tiling.columns * tiling.tile.width,
            slot / tiling.columns * pitch,
            tiling.tile.width,
            tiling.tile.height,
        );
        let is_selected = index == selected;
        canvas.on_click(
            tile,
            if is_selected {
                Action::Confirm
            } else {
                Action::Pick(index)
            },
        );
        let (caption, style) = (
            canvas.say(&caption),
            if is_selected {
                theme.chip(theme.accent)
            } else {
                theme.dim()
            },
        );
        let texts = [
            if is_selected {
                format!(" ▸ {caption} ")
            } else {
                caption.clone()
            },
            caption,
        ];
        let place = take_top(&mut tile, 1);
        canvas.write_centred(
            place,
            &fitting(place.width, texts.map(|text| vec![span(text, style)])),
        );
        let mark = match tiling.cell {
            _ if is_selected => Mark::Solved,
            // A queen of one character is too faint to make a pattern without a coloured square.
            Some(cell) if cell.height == 1 && !theme.is_mono => Mark::Placed,
            _ => Mark::Queen,
        };
        let mut scene = Scene::with(n, &queens, gallery.search.puzzle().blocks(), mark);
        scene.given = gallery.search.puzzle().queens().to_vec();
        let place = centred(tile, tiling.board.width, tiling.board.height);
        match tiling.cell {
            Some(cell) => Board {
                scene: &scene,
                cell,
                labels: Labels::None,
                cursor: None,
            }
            .draw_bare(canvas, place),
            None => draw_in_half_cells(canvas, place, &scene),
        }
    }
    if gallery.page.entries.is_empty() {
        let key = if gallery.is_loading() {
            "gallery.loading"
        } else if gallery.lengths[0] == Some(0) {
            "error.no_solutions"
        } else {
            "gallery.stopped"
        };
        canvas.write_centred(
            from_row(area, area.height / 2),
            &[span(canvas.word(key), theme.bold(theme.text))],
        );
    }
    if let Some(queens) = gallery.chosen() {
        let rest = canvas.paragraph(
            footer,
            &canvas.say(&msg!("solution.judge", form = judge_form(&queens))),
            theme.ink(theme.text),
        );
        remark(gallery, &queens)
            .into_iter()
            .for_each(|remark| _ = canvas.text(rest, &canvas.say(&remark), theme.dim()));
    }
}

fn heading(gallery: &Gallery) -> Message {
    match (&gallery.opened, gallery.lengths) {
        (Some((entry, _)), _) => msg!(
            "gallery.images",
            number = entry.number,
            size = members(&entry.queens).len()
        ),
        (None, [Some(solutions), _]) if !gallery.search.puzzle().is_plain() => {
            msg!("gallery.of_puzzle", solutions)
        }
        (None, [Some(solutions), Some(classes)]) => {
            msg!(
                if gallery.grouped {
                    "gallery.classes"
                } else {
                    "gallery.solutions"
                },
                solutions,
                classes
            )
        }
        _ => msg!(if gallery.grouped {
            "gallery.uncounted_classes"
        } else {
            "gallery.uncounted"
        }),
    }
}

fn remark(gallery: &Gallery, queens: &[usize]) -> Option<Message> {
    let Some((entry, index)) = &gallery.opened else {
        let size = members(queens).len();
        return gallery.search.puzzle().is_plain().then_some(msg!(
            "gallery.member",
            number = gallery.selected()?.number,
            size
        ));
    };
    let twin = (0..*index)
        .find(|&earlier| gallery.image(entry, earlier) == gallery.image(entry, *index))?;
    Some(msg!(
        "gallery.repeats",
        twin = msg!(format!("symmetry.{twin}"))
    ))
}

/// Two squares to a character, one above the other.
fn draw_in_half_cells(canvas: &mut Canvas, area: Rect, scene: &Scene) {
    let theme = canvas.theme;
    let is_coloured = !theme.is_mono && !canvas.preferences.ascii;
    let mark = |row: usize, col: usize| (row < scene.n).then(|| scene.get(Square::new(row, col)));
    let colour = |row: usize, col: usize| match mark(row, col) {
        None => theme.background,
        Some(Mark::Solved) => theme.solved,
        Some(Mark::Queen) => theme.placed,
        Some(Mark::Blocked) => theme.light_threatened,
        Some(_) if (row + col).is_multiple_of(2) => theme.light_square,
        Some(_) => theme.dark_square,
    };
    for (row, col) in (0..scene.n)
        .step_by(2)
        .flat_map(|row| (0..scene.n).map(move |col| (row, col)))
    {
        let [upper, lower] = [row, row + 1].map(|row| mark(row, col).is_some_and(Mark::is_queen));
        let (symbol, style) = match (upper, lower) {
            // Terminals leave a seam around a block, which shows least when the block is the darker part.
            (false, true) if is_coloured => (
                '▄',
                Style::new().fg(colour(row + 1, col)).bg(colour(row, col)),
            ),
            _ if is_coloured => (
                '▀',
                Style::new().fg(colour(row, col)).bg(colour(row + 1, col)),
            ),
            (false, false) => ('░', theme.ghost()),
            _ if canvas.preferences.ascii => {
                (if upper { '^' } else { 'v' }, theme.bold(theme.text))
            }
            _ => (if upper { '▀' } else { '▄' }, theme.bold(theme.text)),
        };
        canvas.put(area, col as u16, row as u16 / 2, symbol, style);
    }
}
