//! Try: the board with a cursor, what can still become of it, and "why not here?".

use ratatui::layout::{Rect, Size};

use crate::app::position::{Advice, Outlook};
use crate::app::try_it::Try;
use crate::text::{Message, msg};
use crate::view::board::{self, Board};
use crate::view::canvas::Canvas;
use crate::view::layout::{from_column, from_row, take_bottom, take_left};
use crate::view::panes::narration;

const PANEL_WIDTH: u16 = 34;

pub fn draw(canvas: &mut Canvas, mode: &Try, mut area: Rect) {
    let (theme, n) = (canvas.theme, mode.position.n);
    let cell_above = |rows: u16| {
        board::largest_cell(
            n,
            Size::new(
                area.width.saturating_sub(PANEL_WIDTH + 3),
                area.height.saturating_sub(rows),
            ),
            mode.labels,
        )
    };
    // The text gives up two rows where that makes the squares larger.
    let rows = if cell_above(3) != cell_above(5) && area.height < 28 {
        3
    } else {
        5
    };
    let mut footer = super::take_footer(canvas, &mut area, rows);
    narration::draw_notice(canvas, &mut footer, None);
    let cell = board::largest_cell(
        n,
        Size::new(area.width.saturating_sub(PANEL_WIDTH + 3), area.height),
        mode.labels,
    );
    let board_width = board::extent(n, cell).width;
    let placed = canvas.say(&msg!("try.placed", count = mode.position.queens.len(), n));
    let (outlook, colour) = match mode.outlook {
        Some(Outlook {
            solutions: Some(0), ..
        }) => (msg!("try.none_left"), theme.danger),
        outlook => (possible(outlook), theme.success),
    };
    if board_width + 3 + PANEL_WIDTH <= area.width {
        area = from_column(
            area,
            area.width
                .saturating_sub(board_width + 3 + PANEL_WIDTH + 10)
                / 2,
        );
        let mut panel = from_column(area, board_width + 3);
        let panel = canvas.title(
            take_left(&mut panel, PANEL_WIDTH + 10),
            "pane.position",
            &[],
            false,
        );
        let panel = canvas.paragraph(from_row(panel, 1), &placed, theme.bold(theme.text));
        let panel = canvas.paragraph(panel, &canvas.say(&outlook), theme.bold(colour));
        canvas.paragraph(from_row(panel, 1), &canvas.word("try.how"), theme.dim());
    } else {
        let rest = canvas.text(take_bottom(&mut footer, 1), &placed, theme.bold(theme.text));
        canvas.text(
            from_column(rest, 2),
            &canvas.say(&outlook),
            theme.bold(colour),
        );
    }
    narration::draw(canvas, footer, &mode.narration());
    Board {
        scene: &mode.scene(),
        cell,
        labels: mode.labels,
        cursor: Some(mode.cursor),
    }
    .draw(canvas, area, mode.cursor);
}

fn possible(outlook: Option<Outlook>) -> Message {
    match outlook {
        None => msg!("tree.counting"),
        Some(Outlook {
            advice: Advice::Solved,
            ..
        }) => msg!("try.complete"),
        Some(Outlook {
            solutions: Some(count),
            ..
        }) => msg!("try.possible", count),
        Some(Outlook {
            advice: Advice::Place(_),
            ..
        }) => msg!("try.at_least_one"),
        Some(_) => msg!("try.uncounted"),
    }
}
