//! A job that is handed to the front end, and the two ends of that: the owner's and the driver's.

use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::task::Poll;

use super::budget::Budget;
use super::work::Job;

/// The driver's end of a job, whatever kind it is.
pub trait Errand: Send {
    /// `Ready` once the job is done, or its task has been dropped.
    fn advance(&mut self, budget: Budget) -> Poll<()>;
}

/// The front end's promise to advance an errand until it is ready, and then to wake the app.
pub type Runner = Rc<dyn Fn(Box<dyn Errand>)>;

/// The owner's end of a job. Dropping it cancels the job.
pub struct Task<J: Job> {
    mailbox: Arc<Mutex<Mailbox<J>>>,
}

struct Mailbox<J: Job> {
    progress: Option<J::Progress>,
    output: Option<J::Output>,
}

struct Delivery<J: Job> {
    job: J,
    mailbox: Weak<Mutex<Mailbox<J>>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<J: Job> Task<J> {
    /// A little of the job is done at once, so that a small one's result is on the next screen.
    pub fn start(job: J, runner: &Runner) -> Self {
        let mailbox = Arc::new(Mutex::new(Mailbox {
            progress: None,
            output: None,
        }));
        let mut delivery = Delivery {
            job,
            mailbox: Arc::downgrade(&mailbox),
        };
        if delivery.advance(Budget::at_once()).is_pending() {
            runner(Box::new(delivery));
        }
        Self { mailbox }
    }

    /// The newest progress since the last call.
    pub fn take_progress(&self) -> Option<J::Progress> {
        lock(&self.mailbox).progress.take()
    }

    pub fn take_output(&self) -> Option<J::Output> {
        lock(&self.mailbox).output.take()
    }

    /// The output of the task in `slot` once there is one. The slot is then empty.
    pub fn finish(slot: &mut Option<Self>) -> Option<J::Output> {
        let task = slot.as_ref()?;
        let output = task.take_output()?;
        *slot = None;
        Some(output)
    }
}

impl<J: Job> Errand for Delivery<J> {
    fn advance(&mut self, mut budget: Budget) -> Poll<()> {
        let Some(mailbox) = self.mailbox.upgrade() else {
            return Poll::Ready(());
        };
        match self.job.advance(&mut budget) {
            Poll::Ready(output) => {
                lock(&mailbox).output = Some(output);
                Poll::Ready(())
            }
            Poll::Pending => {
                lock(&mailbox).progress = self.job.progress();
                Poll::Pending
            }
        }
    }
}
