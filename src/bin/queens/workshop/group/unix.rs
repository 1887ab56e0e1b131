//! The group as a session of its own.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process_group, setrlimit, setsid};

const LARGEST_FILE: u64 = 512 << 20;

/// All of it is killed when this is dropped.
pub struct ProcessGroup {
    pub first: Child,
}

impl ProcessGroup {
    #[allow(unsafe_code)]
    pub fn start(mut command: Command, time: Duration, memory: Option<u64>) -> io::Result<Self> {
        // It stops by itself even if we are killed. Java works on several cores.
        let seconds = time.as_secs().saturating_add(1).saturating_mul(8);
        let bounds = [
            (Resource::Core, Some(0)),
            (Resource::Fsize, Some(LARGEST_FILE)),
            (Resource::Cpu, Some(seconds)),
            (Resource::As, memory),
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
        // SAFETY: between fork and exec the closure only makes system calls. It neither allocates
        // nor takes a lock.
        unsafe { command.pre_exec(prepare) };
        let first = command.spawn()?;
        Ok(Self { first })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        _ = kill_process_group(Pid::from_child(&self.first), Signal::KILL);
        _ = self.first.kill();
        _ = self.first.wait();
    }
}
