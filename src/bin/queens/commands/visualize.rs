//! `queens`: the visualizer, opened at the moment and in the mode that the options name.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::sync::Arc;

use queens::{Algorithm, Search, Seeker, Stepper, Target};

use crate::app::compare::Compare;
use crate::app::player::{Player, Purpose};
use crate::app::position::Position;
use crate::app::try_it::Try;
use crate::app::{App, Mode, Modes, Preferences, ThemeName, Waker, pace};
use crate::cli;
use crate::cli::args::{Display, Visualize};
use crate::formats::{output, picture};
use crate::model::is_quick;
use crate::model::scene::Scene;
use crate::terminal::{Ending, EventLoop};
use crate::text::narration::Narration;
use crate::text::{Lang, Message, Named, msg, searches};

pub fn run(args: &Visualize, lang: Lang) -> anyhow::Result<ExitCode> {
    // A moment that does not exist is reported before a missing terminal is, unless finding that out takes long.
    let search = args.search.or_default()?;
    if !is_quick(&search) {
        searches::refuse_impossible(&search, &args.position.target().unwrap_or(Target::End))?;
        require_terminal()?;
    }
    let events = EventLoop::new();
    let modes = open(args, &search, lang, &events.waker())?;
    show(events, modes, &args.display, lang)
}

pub fn open(
    args: &Visualize,
    search: &Search,
    lang: Lang,
    waker: &Waker,
) -> Result<Modes, Message> {
    let is_comparing = args.versus.is_some() || args.same_place;
    let implied = [
        (Mode::Compare, is_comparing),
        (Mode::Try, !args.place.is_empty()),
    ]
    .into_iter()
    .filter(|(_, is)| *is);
    let mut named = args.mode.into_iter().chain(implied.map(|(mode, _)| mode));
    let mode = named.next().unwrap_or_default();
    if named.any(|other| other != mode) {
        return Err(msg!("error.other_mode"));
    }
    if mode == Mode::Compare && (!search.puzzle().is_plain() || search.bug().is_some()) {
        return Err(msg!("error.compare_plain"));
    }
    let seeker = Arc::new(Seeker::new(search));
    let moment = super::locate(
        search,
        &seeker,
        &args.position.target().unwrap_or(Target::Step(0)),
        lang,
    )?;
    let mut modes = Modes::new(Player::at(moment.clone(), seeker, waker), waker);
    modes.enter(mode)?;
    match mode {
        Mode::Compare => modes.compare = Some(comparison(args, &moment, waker)?),
        Mode::Try => modes.try_it = Some(Try::new(position(args, &moment)?, waker)),
        _ => {}
    }
    let speed = args.speed.map(|speed| {
        if speed > pace::FASTEST {
            f64::INFINITY
        } else {
            speed
        }
    });
    let set_speed = |player: &mut Player| player.pace.speed = speed.unwrap_or(player.pace.speed);
    set_speed(&mut modes.watch.bench.player);
    if let Some(player) = modes.player_mut() {
        set_speed(player);
        if args.play && mode != Mode::Predict {
            player.play(None);
        }
    }
    Ok(modes)
}

fn comparison(args: &Visualize, moment: &Stepper, waker: &Waker) -> Result<Compare, Message> {
    let search = moment.search();
    let algorithms = match (args.versus, args.search.algorithm) {
        (Some(versus), _) => [search.algorithm(), versus],
        (None, None | Some(Algorithm::Permute)) => [Algorithm::Permute, Algorithm::Prune],
        (None, Some(other)) => [Algorithm::Permute, other],
    };
    let mut compare = Compare::new(search.n(), algorithms, search.orientation(), waker)?;
    compare.same_place |= args.same_place;
    compare
        .leader_mut()
        .go(Target::Alongside(moment.clone().into()), Purpose::Quiet);
    compare.follow();
    Ok(compare)
}

fn position(args: &Visualize, moment: &Stepper) -> Result<Position, Message> {
    let mut position = Position::of(moment.search().puzzle());
    for &queen in &args.place {
        searches::puzzle(position.n, &[queen], &position.blocks)?;
        position
            .queens
            .extend((!position.queens.contains(&queen)).then_some(queen));
    }
    Ok(position)
}

pub fn preferences(display: &Display, lang: Lang, wants_no_colour: bool) -> Preferences {
    let theme = display.theme.unwrap_or(if wants_no_colour {
        ThemeName::Mono
    } else {
        ThemeName::Dark
    });
    Preferences {
        lang,
        theme,
        ascii: display.ascii,
        code: display.code.unwrap_or_default(),
    }
}

/// The options that a new run needs in order to look like this one.
fn display_options(now: Preferences, usual: Preferences) -> String {
    let options = [
        (
            now.code != usual.code,
            format!(" --code {}", now.code.name()),
        ),
        (
            now.theme != usual.theme,
            format!(" --theme {}", now.theme.name()),
        ),
        (now.ascii, " --ascii".to_owned()),
        (
            now.lang != usual.lang,
            format!(" --lang {}", now.lang.name()),
        ),
    ];
    options
        .into_iter()
        .filter_map(|(differs, option)| differs.then_some(option))
        .collect()
}

fn require_terminal() -> Result<(), Message> {
    if io::stdout().is_terminal() {
        Ok(())
    } else {
        Err(msg!("error.no_terminal"))
    }
}

/// Runs the screen, and then prints the command that reopens it.
pub fn show(
    events: EventLoop,
    modes: Modes,
    display: &Display,
    lang: Lang,
) -> anyhow::Result<ExitCode> {
    require_terminal()?;
    let wants_no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let mut app = App::new(
        modes,
        preferences(display, lang, wants_no_colour),
        &events.waker(),
    );
    match events.run(&mut app, !display.no_mouse, save_picture)? {
        Ending::Signalled(signal) => Ok(ExitCode::from(128 + signal as u8)),
        Ending::Quit => {
            _ = writeln!(
                io::stderr(),
                "{}",
                msg!("progress.reopen").text(app.preferences.lang)
            );
            let usual = preferences(&Display::default(), cli::language(&[]), wants_no_colour);
            writeln!(
                io::stdout(),
                "{}{}",
                app.modes.command(),
                display_options(app.preferences, usual)
            )?;
            Ok(ExitCode::SUCCESS)
        }
    }
}

fn save_picture(stem: &str, scene: &Scene, narration: &Narration, lang: Lang) -> Message {
    let drawing = picture::svg::draw(scene, narration, picture::DEFAULT_WIDTH, lang);
    output::write_new(stem, "svg", drawing.as_bytes()).map_or_else(
        |error| error,
        |path| msg!("notice.saved", path = path.as_path()),
    )
}
