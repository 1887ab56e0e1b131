//! Work that runs beside the drawing thread. Dropping a task cancels it.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Tells the event loop that a task has finished.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// A result of type `T` to come, and meanwhile reports of type `R`.
pub struct Task<T, R = ()> {
    link: Arc<Link<T, R>>,
}

/// What a task's thread shares with its owner.
pub struct Link<T, R> {
    cancelled: AtomicBool,
    report: Mutex<Option<R>>,
    result: Mutex<Option<T>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T, R> Link<T, R> {
    pub fn keep_going(&self) -> ControlFlow<()> {
        if self.cancelled.load(Ordering::Relaxed) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    pub fn report(&self, report: R) {
        *lock(&self.report) = Some(report);
    }
}

impl<T: Send + 'static, R: Send + 'static> Task<T, R> {
    /// Work that is `tiny` is done at once, so that its result is on the very next screen.
    pub fn start(
        waker: &Waker,
        tiny: bool,
        work: impl FnOnce(&Link<T, R>) -> T + Send + 'static,
    ) -> Self {
        let link = Arc::new(Link {
            cancelled: AtomicBool::new(false),
            report: Mutex::new(None),
            result: Mutex::new(None),
        });
        let (shared, waker) = (Arc::clone(&link), Arc::clone(waker));
        let run = move || {
            let result = work(&shared);
            *lock(&shared.result) = Some(result);
        };
        if tiny {
            run();
        } else {
            std::thread::spawn(move || {
                run();
                waker();
            });
        }
        Self { link }
    }
}

impl<T, R> Task<T, R> {
    /// The newest report since the last call.
    pub fn news(&self) -> Option<R> {
        lock(&self.link.report).take()
    }

    pub fn result(&self) -> Option<T> {
        lock(&self.link.result).take()
    }
}

/// The result of the task in `slot` once there is one. The slot is then empty.
pub fn finish<T, R>(slot: &mut Option<Task<T, R>>) -> Option<T> {
    let result = slot.as_ref()?.result()?;
    *slot = None;
    Some(result)
}

impl<T, R> Drop for Task<T, R> {
    fn drop(&mut self) {
        self.link.cancelled.store(true, Ordering::Relaxed);
    }
}
