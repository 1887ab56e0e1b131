//! The sentences under the board.

use ratatui::layout::Rect;

use crate::app::player::Player;
use crate::text::narration::{Detail, Narration};
use crate::text::wrap::wrap;
use crate::text::{msg, numbers};
use crate::view::canvas::{Canvas, Spans, span, width};
use crate::view::layout::{from_column, row, take_bottom, take_top};

/// Draws as much as fits. Details are first put briefly, then dropped from the end.
pub fn draw(canvas: &mut Canvas, mut area: Rect, narration: &Narration) {
    let (theme, colour) = (canvas.theme, canvas.theme.tone(narration.tone));
    let badge = [
        span(
            format!(" {} ", canvas.say(&narration.badge)),
            theme.chip(colour),
        ),
        span(" ", theme.dim()),
    ];
    let indent = width(&badge);
    let headline = canvas.say(&narration.headline);
    let mut lines = wrap(&headline, area.width.saturating_sub(indent).into());
    canvas.write(area, &badge);
    // In a narrow pane, the rest of the headline needs the whole width.
    if area.width < 60 && lines.len() > 1 {
        let rest = headline
            .strip_prefix(lines[0].as_str())
            .unwrap_or_default()
            .trim_start();
        lines.splice(1.., wrap(rest, area.width.into()));
    }
    for (index, line) in lines.iter().enumerate() {
        let place = take_top(&mut area, 1);
        canvas.text(
            from_column(
                place,
                if index == 0 || place.width >= 60 {
                    indent
                } else {
                    0
                },
            ),
            line,
            theme.bold(theme.text),
        );
    }

    let area = from_column(area, if area.width >= 100 { indent } else { 1 });
    let sign = |detail: &Detail| {
        span(
            detail
                .glyph
                .map(|glyph| format!("{glyph} "))
                .unwrap_or_default(),
            theme.bold(colour),
        )
    };
    let in_full = |detail: &Detail| -> Vec<Spans> {
        let hang = width(&[sign(detail)]);
        let lines = wrap(
            &canvas.say(&detail.long),
            area.width.saturating_sub(hang).into(),
        )
        .into_iter()
        .enumerate();
        let lead = |index: usize| {
            if index == 0 {
                sign(detail)
            } else {
                span(" ".repeat(hang.into()), theme.dim())
            }
        };
        lines
            .map(|(index, line)| vec![lead(index), span(line, theme.ink(theme.text))])
            .collect()
    };
    let (attacks, others): (Vec<&Detail>, Vec<&Detail>) = narration
        .details
        .iter()
        .partition(|detail| detail.brief.is_some());
    let mut blocks: Vec<Vec<Spans>> = narration.details.iter().map(in_full).collect();
    let needed = blocks
        .iter()
        .zip(&narration.details)
        .rposition(|(_, detail)| detail.brief.is_some())
        .map_or(0, |last| blocks[..=last].concat().len());
    if needed > area.height.into() {
        let mut packed: Vec<Spans> = vec![Vec::new()];
        for detail in attacks {
            let brief = [
                sign(detail),
                span(
                    detail
                        .brief
                        .as_ref()
                        .map(|brief| canvas.say(brief))
                        .unwrap_or_default(),
                    theme.ink(theme.text),
                ),
            ];
            match packed
                .last_mut()
                .filter(|line| line.is_empty() || width(line) + width(&brief) <= area.width)
            {
                Some(line) => line.extend(brief),
                None => packed.push(brief.to_vec()),
            }
            packed
                .last_mut()
                .into_iter()
                .for_each(|line| line.push(span("  ", theme.dim())));
        }
        blocks = packed
            .into_iter()
            .map(|line| vec![line])
            .chain(others.into_iter().map(in_full))
            .collect();
    }
    let mut y = 0;
    for block in blocks {
        // Half a sentence would not be true.
        if y + block.len() as u16 > area.height {
            break;
        }
        for line in block {
            canvas.write(row(area, y), &line);
            y += 1;
        }
    }
}

/// Takes the last rows of `area` for the progress of a jump, or else for the answer to the latest key, if any.
pub fn draw_notice(canvas: &mut Canvas, area: &mut Rect, player: Option<&Player>) {
    let seeking = player.and_then(Player::jump).map(|jump| {
        let step = if jump.reached < 10u128.pow(15) {
            numbers::grouped(jump.reached)
        } else {
            numbers::estimated(jump.reached as f64)
        };
        match jump.share {
            Some(share) => {
                let left = numbers::time_left(jump.elapsed.as_secs_f64(), share);
                msg!(
                    "notice.seeking_share",
                    step,
                    percent = (share * 100.0) as usize,
                    left
                )
            }
            None => msg!("notice.seeking", step),
        }
    });
    let Some(notice) = seeking.or(canvas.notice.take()) else {
        return;
    };
    let text = canvas.say(&notice);
    let rows = wrap(&text, area.width.saturating_sub(1).into()).len() as u16;
    let place = take_bottom(area, rows.min(area.height.saturating_sub(1)).max(1));
    canvas.paragraph(
        from_column(place, 1),
        &text,
        canvas.theme.ink(canvas.theme.accent),
    );
}
