//! The group as a job object, which Windows ends even if we are killed.

#![allow(unsafe_code)]

use std::io;
use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::ptr;
use std::time::Duration;

use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOB_OBJECT_LIMIT_PROCESS_MEMORY,
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
    SetInformationJobObject, TerminateJobObject,
};
use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

/// All of it is killed when this is dropped.
pub struct ProcessGroup {
    pub first: Child,
    job: OwnedHandle,
}

impl ProcessGroup {
    pub fn start(mut command: Command, _time: Duration, memory: Option<u64>) -> io::Result<Self> {
        let job = new_job(memory)?;
        // A console of its own, which is never shown, keeps it from ours.
        let first = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // If this fails, as it does once the process has ended, that one alone is killed.
        // SAFETY: both handles are open.
        unsafe { AssignProcessToJobObject(job.as_raw_handle(), first.as_raw_handle()) };
        Ok(Self { first, job })
    }
}

fn new_job(memory: Option<u64>) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null, and what comes back is null or a handle of our own.
    let job = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let job = OwnedHandle::try_from(job).map_err(|_| io::Error::last_os_error())?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    let flags = &mut limits.BasicLimitInformation.LimitFlags;
    // A crash would otherwise open a dialogue, and wait.
    *flags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if let Some(bytes) = memory {
        *flags |= JOB_OBJECT_LIMIT_PROCESS_MEMORY;
        limits.ProcessMemoryLimit = bytes as usize;
    }
    // SAFETY: the pointer and the size are those of the structure that the class names.
    let is_set = unsafe {
        SetInformationJobObject(
            job.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            ptr::from_ref(&limits).cast(),
            size_of_val(&limits) as u32,
        )
    };
    match is_set {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(job),
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        _ = self.first.kill();
        _ = self.first.wait();
    }
}
