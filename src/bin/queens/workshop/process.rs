//! Running one process within limits, so that nothing of it is left afterwards.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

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
    /// Of address space. Java reserves far more than it uses, and has a limit of its own.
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
    confine(&mut command, limits);
    let mut family = Family(command.spawn()?);
    let started = Instant::now();
    let is_too_large =
        |name: &str| fs::metadata(folder.join(name)).is_ok_and(|it| it.len() > MOST_OUTPUT);
    loop {
        if cancel.is_set() {
            return Err(io::ErrorKind::Interrupted.into());
        } else if is_too_large(OUTPUT) || is_too_large(ERRORS) {
            return Ok(Exit::TooMuchOutput);
        } else if let Some(status) = family.0.try_wait()? {
            return Ok(Exit::Ended(status));
        } else if started.elapsed() > limits.time {
            return Ok(Exit::TimedOut);
        }
        std::thread::sleep(LOOK_EVERY);
    }
}

/// A process with all that it has started. They are killed when this is dropped.
struct Family(Child);

impl Drop for Family {
    fn drop(&mut self) {
        kill_descendants(&mut self.0);
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// A session of its own keeps it from the terminal, and makes its descendants one group.
#[cfg(unix)]
#[allow(unsafe_code)]
fn confine(command: &mut Command, limits: Limits) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Resource, Rlimit, setrlimit, setsid};

    const LARGEST_FILE: u64 = 512 << 20;
    // It stops by itself even if we are killed. Java works on several cores.
    let seconds = limits.time.as_secs().saturating_add(1).saturating_mul(8);
    let bounds = [
        (Resource::Core, Some(0)),
        (Resource::Fsize, Some(LARGEST_FILE)),
        (Resource::Cpu, Some(seconds)),
        (Resource::As, limits.memory),
    ];
    let prepare = move || {
        setsid()?;
        for (resource, most) in bounds.into_iter().filter(|(_, most)| most.is_some()) {
            // A system may have a lower limit already, or none of this kind.
            let (current, maximum) = (most, most);
            _ = setrlimit(resource, Rlimit { current, maximum });
        }
        Ok(())
    };
    // SAFETY: between fork and exec the closure only makes system calls. It neither allocates nor
    // takes a lock.
    unsafe { command.pre_exec(prepare) };
}

#[cfg(unix)]
fn kill_descendants(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};

    _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

/// A console of its own, which is never shown, keeps it from ours.
#[cfg(windows)]
fn confine(command: &mut Command, _: Limits) {
    use std::os::windows::process::CommandExt;

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NO_WINDOW);
}

#[cfg(windows)]
fn kill_descendants(child: &mut Child) {
    if let Ok(None) = child.try_wait() {
        let mut taskkill = Command::new("taskkill");
        _ = taskkill
            .args(["/F", "/T", "/PID", &child.id().to_string()])
            .output();
    }
}
