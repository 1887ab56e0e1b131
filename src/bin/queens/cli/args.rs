//! The commands and their options.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use encoding_rs::Encoding;
use queens::MAX_N;

use super::screen_args::{DisplayArgs, ModeArgs, StagingArgs};
use super::values::{self, FirstMoment, count_in, one_of, speed_in};
use super::wording::{check_examples, completions_example, say};
use crate::app::playback::pace::SLOWEST;
use crate::check::Shape;
use crate::formats::picture::{NARROWEST, WIDEST, gif};
use crate::formats::{Style, solutions};
use crate::geometry::{Axis, Base, SquareName};
use crate::homework::{MOST_SOLUTIONS, SMALLEST_N};
use crate::program::{Bug, Language, Program};
use crate::run::{Target, parse_n};
use crate::settings::{Pane, ThemeName};
use crate::text::{Lang, msg};

const MOST_THREADS: u128 = 256;

#[derive(Parser)]
#[command(
    name = "queens",
    bin_name = "queens",
    version,
    args_override_self = true
)]
#[command(about = say(msg!(command.queens)), after_help = say(msg!(example.queens)))]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,

    #[command(flatten)]
    pub visualize: Visualize,

    #[arg(long, global = true, value_parser = one_of::<Lang>("--lang"), display_order = 900)]
    #[arg(help = say(msg!(option.lang)))]
    lang: Option<Lang>,
}

#[derive(Subcommand)]
pub enum Command {
    #[command(skip)]
    Visualize(Visualize),

    #[command(about = say(msg!(command.learn)), after_help = say(msg!(example.learn)))]
    Learn(Learn),

    #[command(about = say(msg!(command.debug)), after_help = say(msg!(example.debug)))]
    Debug(Debug),

    #[command(about = say(msg!(command.trace)), after_help = say(msg!(example.trace)))]
    Trace(Trace),

    #[command(about = say(msg!(command.solve)), after_help = say(msg!(example.solve)))]
    Solve(Solve),

    #[command(about = say(msg!(command.count)), after_help = say(msg!(example.count)))]
    Count(Count),

    #[command(about = say(msg!(command.compare)), after_help = say(msg!(example.compare)))]
    Compare(Compare),

    #[command(about = say(msg!(command.check)), after_help = say(check_examples()))]
    Check(Check),

    #[command(about = say(msg!(command.puzzle)), after_help = say(msg!(example.puzzle)))]
    Puzzle(Homework),

    #[command(about = say(msg!(command.export)), after_help = say(msg!(example.export)))]
    Export(Export),

    #[command(about = say(msg!(command.completions)), after_help = say(completions_example()))]
    Completions {
        #[arg(value_enum, help = say(msg!(option.shell)))]
        shell: clap_complete::Shell,
    },

    #[command(about = say(msg!(command.man)), after_help = say(msg!(example.man)))]
    Man,
}

#[derive(Args, Default)]
pub struct SearchArgs {
    #[arg(value_parser = parse_n, help = say(msg!(option.n)))]
    pub n: Option<usize>,

    #[arg(short, long, value_name = "NAME", value_parser = values::program())]
    #[arg(help = say(msg!(option.algorithm)))]
    pub algorithm: Option<Program>,

    #[arg(long, help = say(msg!(option.mrv)))]
    pub mrv: bool,

    #[arg(long, help = say(msg!(option.lcv)))]
    pub lcv: bool,

    #[command(flatten)]
    pub problem: ProblemArgs,

    #[arg(long, value_name = "NAME", value_parser = one_of::<Bug>("--bug"))]
    #[arg(help = say(msg!(option.bug)))]
    pub bug: Option<Bug>,
}

#[derive(Args, Default)]
pub struct ProblemArgs {
    #[arg(long, value_name = "LINE", value_parser = one_of::<Axis>("--by"))]
    #[arg(help = say(msg!(option.by)))]
    pub by: Option<Axis>,

    #[arg(long, help = say(msg!(option.first)))]
    pub first: bool,

    #[command(flatten)]
    pub numbering: Numbering,

    #[command(flatten)]
    pub puzzle: PuzzleArgs,
}

#[derive(Args, Default)]
pub struct PuzzleArgs {
    #[arg(long, value_name = "R,C", value_parser = values::square, allow_hyphen_values = true)]
    #[arg(help = say(msg!(option.queen)))]
    pub queen: Vec<SquareName>,

    #[arg(long, value_name = "R,C", value_parser = values::square, allow_hyphen_values = true)]
    #[arg(help = say(msg!(option.block)))]
    pub block: Vec<SquareName>,

    #[arg(long, value_name = "FILE", help = say(msg!(option.board)))]
    pub board: Option<PathBuf>,

    #[command(flatten)]
    pub decoding: Decoding,
}

#[derive(Args, Default)]
pub struct Decoding {
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    #[arg(help = say(msg!(option.encoding)))]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Args, Default)]
pub struct Numbering {
    #[arg(long, value_name = "0|1", value_parser = one_of::<Base>("--base"))]
    #[arg(help = say(msg!(option.numbering)))]
    base: Option<Base>,
}

impl Numbering {
    pub fn base(&self) -> Base {
        self.base.unwrap_or_default()
    }
}

#[derive(Args)]
pub struct MomentArgs {
    #[arg(long, value_name = "K|last", value_parser = values::step("--step"))]
    #[arg(conflicts_with = "solution", help = say(msg!(option.step)))]
    step: Option<Target>,

    #[arg(long, value_name = "K|last", value_parser = values::solution("--solution"))]
    #[arg(help = say(msg!(option.solution)))]
    solution: Option<Target>,
}

impl MomentArgs {
    pub fn target(&self) -> Option<Target> {
        self.step.clone().or(self.solution.clone())
    }
}

#[derive(Args)]
pub struct Visualize {
    #[command(flatten)]
    pub search: SearchArgs,

    #[command(flatten)]
    pub moment: MomentArgs,

    #[arg(long, help = say(msg!(option.play)))]
    pub play: bool,

    #[command(flatten)]
    pub staging: StagingArgs,

    #[command(flatten)]
    pub modes: ModeArgs,

    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Args)]
pub struct Learn {
    #[arg(value_name = "LESSON|FILE.toml", help = say(msg!(option.lesson)))]
    pub lesson: Option<PathBuf>,

    #[arg(long, value_name = "K", value_parser = count_in("--stop", 1, u128::MAX))]
    #[arg(requires = "lesson", help = say(msg!(option.stop)))]
    pub stop: Option<u128>,

    #[command(flatten)]
    pub decoding: Decoding,

    #[command(flatten)]
    pub numbering: Numbering,

    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Args)]
pub struct Debug {
    #[arg(id = "program", value_name = "FILE", required = true)]
    #[arg(help = say(msg!(option.program)))]
    pub files: Vec<PathBuf>,

    #[arg(id = "typed_n", short = 'n', value_name = "N", value_parser = parse_n)]
    #[arg(help = say(msg!(option.typed_n)))]
    pub n: Option<usize>,

    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = say(msg!(option.input)))]
    pub input: Option<String>,

    #[command(flatten)]
    pub decoding: Decoding,

    #[arg(long, value_name = "SECONDS", value_parser = values::timeout)]
    #[arg(help = say(msg!(option.timeout)))]
    pub timeout: Option<Duration>,

    #[arg(long, value_name = "NAME", help = say(msg!(option.variable)))]
    pub variable: Option<String>,

    #[arg(id = "read_by", long = "by", value_name = "LINE", value_parser = one_of::<Axis>("--by"))]
    #[arg(help = say(msg!(option.read_by)))]
    pub by: Option<Axis>,

    #[arg(id = "read_base", long = "base", value_name = "0|1")]
    #[arg(value_parser = one_of::<Base>("--base"), help = say(msg!(option.read_base)))]
    pub base: Option<Base>,

    #[arg(id = "debugged_step", long = "step", value_name = "K|last|fault")]
    #[arg(value_parser = values::debugged_step, help = say(msg!(option.debugged_step)))]
    pub step: Option<FirstMoment>,

    #[arg(long, help = say(msg!(option.report)))]
    pub report: bool,

    #[arg(long, value_parser = one_of::<Style>("--format"))]
    #[arg(help = say(msg!(option.format)))]
    pub format: Option<Style>,

    #[command(flatten)]
    pub staging: StagingArgs,

    #[command(flatten)]
    pub display: DisplayArgs,
}

#[derive(Args)]
pub struct Trace {
    #[command(flatten)]
    pub search: SearchArgs,

    #[command(flatten)]
    pub moment: MomentArgs,

    #[arg(long, value_name = "K", value_parser = count_in("--limit", 0, u128::MAX))]
    #[arg(help = say(msg!(option.limit)))]
    pub limit: Option<u128>,

    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>("--code"))]
    #[arg(help = say(msg!(option.traced_code)))]
    pub code: Option<Language>,

    #[arg(long, value_parser = one_of::<Style>("--format"))]
    #[arg(help = say(msg!(option.format)))]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub search: SearchArgs,

    #[arg(long, value_name = "K", value_parser = values::solution("--from"))]
    #[arg(help = say(msg!(option.from)))]
    pub from: Option<Target>,

    #[arg(long, value_name = "K", value_parser = count_in("--limit", 0, u128::MAX))]
    #[arg(help = say(msg!(option.limit)))]
    pub limit: Option<u128>,

    #[arg(long, help = say(msg!(option.unique)))]
    pub unique: bool,

    #[arg(long, help = say(msg!(option.total)))]
    pub total: bool,

    #[arg(id = "solution_format", long = "format", value_name = "FORMAT")]
    #[arg(value_parser = one_of::<solutions::Format>("--format"))]
    #[arg(help = say(msg!(option.solution_format)))]
    pub format: Option<solutions::Format>,
}

#[derive(Args)]
pub struct Count {
    #[command(flatten)]
    pub search: SearchArgs,

    #[arg(long, help = say(msg!(option.unique)))]
    pub unique: bool,

    #[arg(long, value_name = "T", value_parser = count_in("--threads", 1, MOST_THREADS))]
    #[arg(help = say(msg!(option.threads)))]
    pub threads: Option<u128>,
}

#[derive(Args)]
pub struct Compare {
    #[arg(id = "compared_n", value_name = "N", value_parser = parse_n)]
    #[arg(help = say(msg!(option.compared_n)))]
    pub n: Option<usize>,

    #[arg(short = 'a', long = "algorithm", value_name = "NAME", value_parser = values::program())]
    #[arg(num_args = 1.., value_delimiter = ',', help = say(msg!(option.compared)))]
    pub programs: Vec<Program>,

    #[command(flatten)]
    pub problem: ProblemArgs,

    #[arg(long, value_parser = one_of::<Style>("--format"))]
    #[arg(help = say(msg!(option.format)))]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Check {
    #[arg(value_name = "FILE", help = say(msg!(option.file)))]
    pub files: Vec<PathBuf>,

    #[arg(id = "checked_n", short = 'n', value_name = "N", value_parser = parse_n)]
    #[arg(help = say(msg!(option.checked_n)))]
    pub n: Option<usize>,

    #[arg(long, help = say(msg!(option.partial)))]
    pub partial: bool,

    #[command(flatten)]
    pub puzzle: PuzzleArgs,

    #[arg(long, value_parser = one_of::<Shape>("--shape"))]
    #[arg(help = say(msg!(option.shape)))]
    pub shape: Option<Shape>,

    #[arg(long, value_name = "0|1", value_parser = one_of::<Base>("--base"))]
    #[arg(help = say(msg!(option.base)))]
    pub base: Option<Base>,

    #[arg(long, value_parser = one_of::<Style>("--format"))]
    #[arg(help = say(msg!(option.format)))]
    pub format: Option<Style>,
}

#[derive(Args)]
pub struct Homework {
    #[arg(id = "puzzle_n", value_parser = count_in("N", SMALLEST_N, MAX_N as u128))]
    #[arg(value_name = "N", help = say(msg!(option.puzzle_n)))]
    pub n: Option<u128>,

    #[arg(long, value_name = "TEXT", value_parser = values::seed, allow_hyphen_values = true)]
    #[arg(help = say(msg!(option.seed)))]
    pub seed: String,

    #[arg(long, value_name = "K", value_parser = count_in("--solutions", 1, MOST_SOLUTIONS))]
    #[arg(help = say(msg!(option.solutions)))]
    pub solutions: Option<u128>,
}

#[derive(Args)]
pub struct Export {
    #[command(flatten)]
    pub search: SearchArgs,

    #[command(flatten)]
    pub moment: MomentArgs,

    #[arg(long, value_name = "STEP|last", value_parser = values::step("--until"))]
    #[arg(help = say(msg!(option.until)))]
    pub until: Option<Target>,

    #[arg(id = "gif_speed", long = "speed", value_name = "STEPS_PER_S")]
    #[arg(value_parser = speed_in(SLOWEST, gif::FASTEST), help = say(msg!(option.gif_speed)))]
    pub speed: Option<f64>,

    #[arg(long, value_name = "PIXELS", value_parser = count_in("--size", NARROWEST, WIDEST))]
    #[arg(help = say(msg!(option.size)))]
    pub size: Option<u128>,

    #[arg(long, value_name = "LANGUAGE", value_parser = one_of::<Language>("--code"))]
    #[arg(help = say(msg!(option.exported_code)))]
    pub code: Option<Language>,

    #[arg(long, value_name = "PANES", value_parser = one_of::<Pane>("--show"))]
    #[arg(value_delimiter = ',', help = say(msg!(option.show)))]
    pub show: Vec<Pane>,

    #[arg(long, help = say(msg!(option.no_caption)))]
    pub no_caption: bool,

    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    #[arg(help = say(msg!(option.footer)))]
    pub footer: Option<String>,

    #[arg(long, help = say(msg!(option.blank)))]
    pub blank: bool,

    #[arg(long, value_name = "NAME", value_parser = one_of::<ThemeName>("--theme"))]
    #[arg(help = say(msg!(option.exported_theme)))]
    pub theme: Option<ThemeName>,

    #[arg(short, long, value_name = "FILE", help = say(msg!(option.output)))]
    pub output: PathBuf,
}

impl Export {
    pub fn theme(&self) -> ThemeName {
        self.theme.unwrap_or(ThemeName::Light)
    }

    pub fn pixels(&self) -> Option<u16> {
        self.size.map(|size| size as u16)
    }
}
