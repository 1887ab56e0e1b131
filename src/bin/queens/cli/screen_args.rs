//! The options that say what is on screen, and how it looks.

use clap::Args;
use queens::Symmetry;

use super::values::{self, count_in, one_of, speed_in};
use super::wording::say;
use crate::app::playback::Staging;
use crate::app::playback::pace::{Detail, Pace, SLOWEST};
use crate::app::{Exhibit, Preferences};
use crate::geometry::SquareName;
use crate::program::{Language, Program};
use crate::settings::{ComparePage, Labels, Mode, Pane, ThemeName};
use crate::text::{Lang, Message, msg};

const IMAGES: u128 = Symmetry::ALL.len() as u128;

#[derive(Args, Default)]
pub struct DisplayArgs {
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>("--code"))]
    #[arg(help = say(msg!(option.code)))]
    pub code: Option<Language>,

    #[arg(long, value_name = "NAME", value_parser = one_of::<ThemeName>("--theme"))]
    #[arg(help = say(msg!(option.theme)))]
    pub theme: Option<ThemeName>,

    #[arg(long, help = say(msg!(option.ascii)))]
    pub ascii: bool,

    #[arg(long, help = say(msg!(option.no_mouse)))]
    pub no_mouse: bool,
}

impl DisplayArgs {
    /// `lang` is the one that was named, or else the usual one.
    pub fn preferences(&self, lang: Lang, usual_theme: ThemeName) -> Preferences {
        Preferences {
            lang,
            theme: self.theme.unwrap_or(usual_theme),
            ascii: self.ascii,
            code: self.code.unwrap_or_default(),
            leaves_mouse: self.no_mouse,
        }
    }
}

#[derive(Args)]
pub struct StagingArgs {
    #[arg(long, value_name = "STEPS_PER_S", value_parser = speed_in(SLOWEST, f64::INFINITY))]
    #[arg(help = say(msg!(option.speed)))]
    speed: Option<f64>,

    #[arg(long, value_name = "NAME", value_parser = one_of::<Detail>("--detail"))]
    #[arg(help = say(msg!(option.detail)))]
    detail: Option<Detail>,

    #[arg(long, value_name = "NAME", value_parser = one_of::<Labels>("--labels"))]
    #[arg(help = say(msg!(option.labels)))]
    labels: Option<Labels>,

    #[arg(long, value_name = "NAME", value_parser = one_of::<Pane>("--pane"))]
    #[arg(help = say(msg!(option.pane)))]
    pane: Option<Pane>,

    #[arg(long, help = say(msg!(option.zoom)))]
    zoom: bool,

    #[arg(long, help = say(msg!(option.counters)))]
    counters: bool,
}

impl StagingArgs {
    pub fn staging(&self) -> Staging {
        let mut pace = Pace::default();
        pace.set_speed(self.speed.unwrap_or(pace.speed));
        pace.detail = self.detail.unwrap_or_default();
        Staging {
            pace,
            labels: self.labels.unwrap_or_default(),
            focus: self.pane.unwrap_or_default(),
            is_zoomed: self.zoom,
            shows_counters: self.counters,
        }
    }
}

#[derive(Args)]
pub struct ModeArgs {
    #[arg(long, value_parser = one_of::<Mode>("--mode"))]
    #[arg(help = say(msg!(option.mode)))]
    mode: Option<Mode>,

    #[arg(long, value_name = "R,C", value_parser = values::square, allow_hyphen_values = true)]
    #[arg(help = say(msg!(option.place)))]
    pub place: Vec<SquareName>,

    #[arg(long, value_name = "K|last", value_parser = values::class)]
    #[arg(conflicts_with_all = ["step", "solution"], help = say(msg!(option.class)))]
    class: Option<u128>,

    #[arg(long, value_name = "K", value_parser = count_in("--image", 1, IMAGES))]
    #[arg(help = say(msg!(option.image)))]
    image: Option<u128>,

    #[arg(long, value_name = "NAME", value_parser = values::program())]
    #[arg(help = say(msg!(option.versus)))]
    pub versus: Option<Program>,

    #[arg(long, help = say(msg!(option.same_place)))]
    pub same_place: bool,

    #[arg(long, help = say(msg!(option.table)))]
    table: bool,

    #[arg(long, conflicts_with = "table", help = say(msg!(option.chart)))]
    chart: bool,
}

impl ModeArgs {
    /// Some options belong to one mode, and need not name it.
    pub fn mode(&self) -> Result<Mode, Message> {
        let mut modes = Vec::from_iter(self.mode);
        if !self.place.is_empty() {
            modes.push(Mode::Try);
        }
        if self.class.is_some() || self.image.is_some() {
            modes.push(Mode::Gallery);
        }
        if self.versus.is_some() || self.same_place || self.table || self.chart {
            modes.push(Mode::Compare);
        }
        modes.dedup();
        match modes[..] {
            [] => Ok(Mode::default()),
            [mode] => Ok(mode),
            _ => Err(msg!(error.other_mode)),
        }
    }

    pub fn exhibit(&self) -> Exhibit {
        Exhibit {
            class: self.class.map(|number| number - 1),
            image: self.image.map(|number| number as usize - 1),
        }
    }

    pub fn page(&self) -> ComparePage {
        match (self.table, self.chart) {
            (true, _) => ComparePage::Table,
            (_, true) => ComparePage::Chart,
            _ => ComparePage::Boards,
        }
    }
}
