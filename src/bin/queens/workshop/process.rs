//! Running one process within limits, so that nothing of it is left afterwards.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::group::ProcessGroup;

pub const MOST_OUTPUT: u64 = 16 << 20;
pub const OUTPUT: &str = "queens.out";
pub const ERRORS: &str = "queens.err";
const INPUT: &str = "queens.in";
const LOOK_EVERY: Duration = Duration::from_millis(2);

/// Any of several flags calls the work off.
#[derive(Clone, Default)]
pub struct Cancel(Vec<Arc<AtomicBool>>);

impl Cancel {
    pub fn or(&self, flag: &Arc<AtomicBool>) -> Self {
        Self([&self.0[..], std::slice::from_ref(flag)].concat())
    }

    pub fn is_set(&self) -> bool {
        self.0.iter().any(|flag| flag.load(Ordering::Relaxed))
    }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes. Java reserves far more than it uses, and has a limit of its own.
    pub memory: Option<u64>,
}

pub enum Exit {
    Ended(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

/// Its output and errors go to the files [`OUTPUT`] and [`ERRORS`] in `folder`.
pub fn run(
    mut command: Command,
    folder: &Path,
    input: &str,
    limits: Limits,
    cancel: &Cancel,
) -> io::Result<Exit> {
    fs::write(folder.join(INPUT), input)?;
    command
        .current_dir(folder)
        .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)))
        .stdin(Stdio::from(File::open(folder.join(INPUT))?))
        .stdout(File::create(folder.join(OUTPUT))?)
        .stderr(File::create(folder.join(ERRORS))?);
    let mut group = ProcessGroup::start(command, limits.time, limits.memory)?;
    let started = Instant::now();
    let is_too_large =
        |name: &str| fs::metadata(folder.join(name)).is_ok_and(|it| it.len() > MOST_OUTPUT);
    loop {
        if cancel.is_set() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if is_too_large(OUTPUT) || is_too_large(ERRORS) {
            return Ok(Exit::TooMuchOutput);
        } else if let Some(status) = group.first.try_wait()? {
            return Ok(Exit::Ended(status));
        } else if started.elapsed() > limits.time {
            return Ok(Exit::TimedOut);
        }
        std::thread::sleep(LOOK_EVERY);
    }
}
