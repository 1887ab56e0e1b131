//! The commands and their options. Their descriptions are in the catalogue, by name.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use queens::{Algorithm, Bug, Orientation, Square, Target};

use super::values::{self, count_in, one_of, speed_in};
use crate::app::{Mode, ThemeName, pace};
use crate::check::Shape;
use crate::formats::picture::{self, gif};
use crate::formats::{Style, solutions};
use crate::text::listing::Language;
use crate::text::{Lang, searches};

const MOST_THREADS: u128 = 256;

#[derive(Parser)]
#[command(
    name = "queens",
    bin_name = "queens",
    version,
    args_override_self = true
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub visualize: Visualize,
    #[arg(long, global = true, value_parser = one_of::<Lang>(), display_order = 900)]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(skip)]
    Visualize(Visualize),
    Learn(Learn),
    Trace(Trace),
    Solve(Solve),
    Count(Count),
    Compare(Compare),
    Check(Check),
    Export(Export),
    Completions {
        #[arg(value_enum)]
        shell: clap_complete::Shell,
    },
    Man,
}

#[derive(Args)]
pub struct SearchArgs {
    #[arg(value_parser = searches::parse_n)]
    pub n: Option<usize>,
    #[arg(short, long, value_name = "NAME", value_parser = one_of::<Algorithm>())]
    pub algorithm: Option<Algorithm>,
    #[arg(long, value_name = "LINE", value_parser = one_of::<Orientation>())]
    pub by: Option<Orientation>,
    #[arg(long, value_name = "R,C", value_parser = values::square, allow_hyphen_values = true)]
    pub queen: Vec<Square>,
    #[arg(long, value_name = "R,C", value_parser = values::square, allow_hyphen_values = true)]
    pub block: Vec<Square>,
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    #[arg(long, value_name = "NAME", value_parser = one_of::<Bug>())]
    pub bug: Option<Bug>,
}

#[derive(Args)]
pub struct Position {
    #[arg(long, value_name = "K|last", value_parser = values::step("--step"), conflicts_with = "solution")]
    step: Option<Target>,
    #[arg(long, value_name = "K|last", value_parser = values::solution("--solution"))]
    solution: Option<Target>,
}

impl Position {
    pub fn target(&self) -> Option<Target> {
        self.step.clone().or(self.solution.clone())
    }
}

#[derive(Args, Default)]
pub struct Display {
    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>())]
    pub code: Option<Language>,
    #[arg(long, value_name = "NAME", value_parser = one_of::<ThemeName>())]
    pub theme: Option<ThemeName>,
    #[arg(long)]
    pub ascii: bool,
    #[arg(long)]
    pub no_mouse: bool,
}

#[derive(Args)]
pub struct Visualize {
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub position: Position,
    #[arg(long)]
    pub play: bool,
    #[arg(long, value_name = "STEPS_PER_S", value_parser = speed_in(pace::SLOWEST, f64::INFINITY))]
    pub speed: Option<f64>,
    #[arg(long, value_parser = one_of::<Mode>())]
    pub mode: Option<Mode>,
    #[arg(long, value_name = "R,C", value_parser = values::square, allow_hyphen_values = true)]
    pub place: Vec<Square>,
    #[arg(long, value_name = "NAME", value_parser = one_of::<Algorithm>())]
    pub versus: Option<Algorithm>,
    #[arg(long)]
    pub same_place: bool,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Args)]
pub struct Learn {
    #[arg(value_name = "LESSON|FILE.toml")]
    pub lesson: Option<PathBuf>,
    #[arg(long, value_name = "K", value_parser = count_in("--stop", 1, u128::MAX), requires = "lesson")]
    pub stop: Option<u128>,
    #[command(flatten)]
    pub display: Display,
}

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub position: Position,
    #[arg(long, value_name = "K", value_parser = count_in("--limit", 0, u128::MAX))]
    pub limit: Option<u128>,
    #[arg(long, value_parser = one_of::<Style>())]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub search: SearchArgs,
    #[arg(long, value_name = "K", value_parser = values::solution("--from"))]
    pub from: Option<Target>,
    #[arg(long, value_name = "K", value_parser = count_in("--limit", 0, u128::MAX))]
    pub limit: Option<u128>,
    #[arg(long)]
    pub unique: bool,
    #[arg(long)]
    pub total: bool,
    #[arg(id = "solution_format", long = "format", value_name = "FORMAT", value_parser = one_of::<solutions::Format>())]
    pub format: Option<solutions::Format>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub search: SearchArgs,
    #[arg(long)]
    pub unique: bool,
    #[arg(long, value_name = "T", value_parser = count_in("--threads", 1, MOST_THREADS))]
    pub threads: Option<u128>,
}

#[derive(Args)]
pub struct Compare {
    #[arg(id = "compared_n", value_name = "N", value_parser = count_in("N", 1, crate::model::cost::MAX_N as u128))]
    pub n: u128,
    #[arg(long, value_parser = one_of::<Style>())]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Check {
    pub file: Option<PathBuf>,
    #[arg(id = "checked_n", short = 'n', value_name = "N", value_parser = searches::parse_n)]
    pub n: Option<usize>,
    #[arg(long)]
    pub partial: bool,
    #[arg(long, value_parser = one_of::<Shape>())]
    pub shape: Option<Shape>,
    #[arg(long, value_name = "0|1", value_parser = count_in("--base", 0, 1))]
    pub base: Option<u128>,
    #[arg(long, value_parser = one_of::<Style>())]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub position: Position,
    #[arg(long, value_name = "STEP|last", value_parser = values::step("--until"))]
    pub until: Option<Target>,
    #[arg(id = "gif_speed", long = "speed", value_name = "STEPS_PER_S", value_parser = speed_in(pace::SLOWEST, gif::FASTEST))]
    pub speed: Option<f64>,
    #[arg(long, value_name = "PIXELS", value_parser = count_in("--size", picture::NARROWEST, picture::WIDEST))]
    pub size: Option<u128>,
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
}
