//! The work between a launch and its first screen, which may take long or fail.

use std::path::PathBuf;
use std::task::{Poll, ready};

use super::launch::Launch;
use crate::job::{Budget, Job};
use crate::lesson::{Source, Verifying};
use crate::run::{Run, Seek, Target};
use crate::text::{Message, msg};

/// Verifies the launch's lesson file, if it has one, and seeks its target.
pub struct Preparing {
    lesson: Option<(PathBuf, Verifying)>,
    seek: Seek,
    target: Target,
}

/// What is being done, and the share of it that is.
pub struct Headway {
    pub work: Message,
    pub share: Option<f64>,
}

impl Preparing {
    pub fn new(launch: &Launch) -> Result<Self, Message> {
        let start = launch.setup.start();
        start.refuse_impossible(&launch.target)?;
        let mut lessons = launch.course.iter().flat_map(|course| &course.lessons);
        let lesson = lessons.find_map(|lesson| match &lesson.source {
            Source::File(path, _) => Some((path.clone(), Verifying::new(lesson))),
            Source::BuiltIn(_) => None,
        });
        Ok(Self {
            lesson,
            seek: start.seek(&launch.target),
            target: launch.target.clone(),
        })
    }
}

impl Job for Preparing {
    type Output = Result<Box<dyn Run>, Message>;
    type Progress = Headway;

    fn advance(&mut self, budget: &mut Budget) -> Poll<Self::Output> {
        if let Some((path, verifying)) = &mut self.lesson {
            let outcome = ready!(verifying.advance(budget));
            outcome.map_err(|cause| msg!(error.in_file, path = path.as_path(), cause))?;
            self.lesson = None;
        }
        let outcome = ready!(self.seek.advance(budget));
        Poll::Ready(outcome.map_err(|miss| miss.explain(&self.target)))
    }

    fn progress(&self) -> Option<Headway> {
        if let Some((_, verifying)) = &self.lesson {
            let work = msg!(progress.verifying);
            let share = verifying.progress();
            return Some(Headway { work, share });
        }
        let passing = self.seek.progress()?;
        Some(Headway {
            work: msg!(progress.seeking, step = passing.run.steps()),
            share: passing.share,
        })
    }
}
