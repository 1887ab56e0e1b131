//! The workshop on this machine. Its work is done on threads, which are waited for at the end.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::task::{Poll, ready};
use std::thread::JoinHandle;
use std::time::Duration;

use super::bench::{examine, read_source};
use super::mending::mend;
use super::process::Cancel;
use crate::debug::{Examination, Examining, Mending, Request, Workshop};
use crate::job::{Budget, Job};

/// Waiting is dear enough that it is never done between a key and its frame.
const WORK_OF_A_WAIT: u64 = 1_000_000;
const LONGEST_WAIT: Duration = Duration::from_millis(20);

#[derive(Default)]
pub struct Local {
    is_closing: Arc<AtomicBool>,
    signal: Arc<AtomicUsize>,
    threads: RefCell<Vec<JoinHandle<()>>>,
}

impl Local {
    /// From now on a signal that would end the process calls the work off instead.
    pub fn open() -> io::Result<Self> {
        let local = Self::default();
        let mut signals = signal_hook::consts::TERM_SIGNALS.to_vec();
        #[cfg(unix)]
        signals.push(signal_hook::consts::SIGHUP);
        #[cfg(windows)]
        signals.push(signal_hook::consts::SIGBREAK);
        for signal in signals {
            signal_hook::flag::register_usize(signal, local.signal.clone(), signal as usize)?;
            signal_hook::flag::register(signal, local.is_closing.clone())?;
        }
        Ok(local)
    }

    /// The number of the signal that has come, if one has.
    pub fn signal(&self) -> Option<u8> {
        let number = self.signal.load(Ordering::SeqCst);
        (number != 0).then_some(number as u8)
    }

    fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> Background<T> {
        let is_dropped = Arc::default();
        let cancel = Cancel::default().or(&self.is_closing).or(&is_dropped);
        let (sender, receiver) = mpsc::channel();
        let thread = std::thread::spawn(move || _ = sender.send(work(&cancel)));
        self.threads.borrow_mut().push(thread);
        Background {
            receiver,
            is_dropped,
        }
    }
}

impl Workshop for Local {
    fn examine(&self, request: &Request) -> Examining {
        let request = request.clone();
        Box::new(self.start(move |cancel| examine(&request, cancel)))
    }

    fn mend(&self, examination: &Examination) -> Mending {
        let examination = examination.clone();
        Box::new(self.start(move |cancel| mend(&examination, cancel)))
    }

    fn has_changed(&self, examination: &Examination) -> bool {
        read_source(&examination.request).is_ok_and(|now| now.text != examination.source().text)
    }
}

/// Each thread kills its processes and removes its folder before it ends.
impl Drop for Local {
    fn drop(&mut self) {
        self.is_closing.store(true, Ordering::SeqCst);
        for thread in self.threads.take() {
            _ = thread.join();
        }
    }
}

struct Background<T> {
    receiver: Receiver<T>,
    is_dropped: Arc<AtomicBool>,
}

impl<T: Send + 'static> Job for Background<T> {
    type Output = T;
    type Progress = ();

    fn advance(&mut self, budget: &mut Budget) -> Poll<T> {
        ready!(budget.take(WORK_OF_A_WAIT));
        match self.receiver.recv_timeout(LONGEST_WAIT) {
            Ok(output) => Poll::Ready(output),
            Err(mpsc::RecvTimeoutError::Timeout) => Poll::Pending,
            Err(mpsc::RecvTimeoutError::Disconnected) => unreachable!("the work has panicked"),
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_dropped.store(true, Ordering::SeqCst);
    }
}
