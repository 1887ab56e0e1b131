//! An SVG: the panes of one moment, or a sheet of boards.

use super::stretch::{first_moment, walk};
use crate::cli::args::Export;
use crate::commands::shared::locate;
use crate::formats::picture::handout::Handout;
use crate::formats::picture::{Figure, Picture, Values, sheet, svg};
use crate::narration::narrate;
use crate::run::{Run, Setup, Target};
use crate::settings::Pane;
use crate::text::{Lang, Message, excerpt, msg};

const WITH_BLANKS: [Pane; 3] = [Pane::Stack, Pane::Data, Pane::Tree];

pub fn still(args: &Export, setup: &Setup, lang: Lang) -> Result<String, Message> {
    let panes = panes(args)?;
    // At step 0 there is no tree to see.
    let wants_whole_tree = panes == [Pane::Tree] && args.moment.target().is_none();
    let run = if wants_whole_tree && setup.is_quick() {
        locate(setup, &Target::End, lang)?
    } else {
        first_moment(args, setup, lang)?
    };
    let base = args.search.base();
    let handout = Handout {
        panes: &panes,
        values: values(args),
        code: args.code.unwrap_or_default(),
        base,
        lang,
    };
    let figure = handout.figure(&*run);
    let picture = if args.no_caption {
        let title = msg!(export.moment, n = setup.n(), step = run.steps());
        titled(figure, &title, args, lang)
    } else {
        Picture::captioned(figure, &narrate(&run.account(base)), args.theme(), lang)
    };
    Ok(drawn(picture, args))
}

fn panes(args: &Export) -> Result<Vec<Pane>, Message> {
    let mut panes = match (args.show.is_empty(), args.blank) {
        (false, _) => args.show.clone(),
        (true, false) => vec![Pane::Board],
        (true, true) => vec![Pane::Board, Pane::Stack, Pane::Data],
    };
    panes.extend(args.code.map(|_| Pane::Code));
    if args.blank && !WITH_BLANKS.iter().any(|pane| panes.contains(pane)) {
        return Err(msg!(export.no_blanks));
    }
    Ok(panes)
}

pub fn sheet(args: &Export, setup: &Setup, lang: Lang) -> Result<String, Message> {
    let start = first_moment(args, setup, lang)?;
    let (n, first, program) = (setup.n(), start.steps(), start.profile().title.clone());
    let most = sheet::most_boards(n);
    let mut moments: Vec<Box<dyn Run>> = Vec::new();
    let last = walk(start, args.until.as_ref(), |moment| {
        if sheet::has_board(moment) {
            if moments.len() == most {
                let last = (moment.steps() - 1).to_string();
                return Err(msg!(export.boards, most, n, first, last));
            }
            moments.push(moment.fork());
        }
        Ok(())
    })?;
    if moments.is_empty() {
        return Err(msg!(export.no_boards, first, last));
    }
    let title = msg!(sheet.title, n, program, first, last);
    let mut figure = sheet::figure(&moments, args.search.base(), values(args), lang);
    if !args.no_caption {
        let remark = match (values(args), moments[0].profile().keeps_domains) {
            (Values::Shown, false) => msg!(sheet.legend),
            (Values::Shown, true) => msg!(sheet.domain_legend),
            (Values::Blank, false) => msg!(sheet.task),
            (Values::Blank, true) => msg!(sheet.domain_task),
        };
        figure = svg::with_caption(figure, &title, &[remark], lang);
    }
    Ok(drawn(titled(figure, &title, args, lang), args))
}

fn drawn(mut picture: Picture, args: &Export) -> String {
    if let Some(text) = args.footer.as_deref() {
        let footer = msg!(export.footer, text = excerpt(text));
        picture.figure = svg::with_caption(picture.figure, &footer, &[], picture.lang);
    }
    svg::draw(picture, args.pixels())
}

fn titled(figure: Figure, title: &Message, args: &Export, lang: Lang) -> Picture {
    Picture {
        figure,
        title: title.text(lang),
        theme: args.theme(),
        lang,
    }
}

fn values(args: &Export) -> Values {
    if args.blank {
        Values::Blank
    } else {
        Values::Shown
    }
}
