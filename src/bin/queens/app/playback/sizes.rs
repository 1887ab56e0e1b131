//! The sizes of the folded calls that the tree has on screen.

use std::collections::HashMap;

use crate::job::{InTurn, Runner, Task};
use crate::run::{CallSize, Measure, Run};

const MOST_KEPT: usize = 4096;

#[derive(Default)]
pub struct Sizes {
    known: HashMap<Vec<usize>, CallSize>,
    /// The paths that the task measures.
    asked: Vec<Vec<usize>>,
    task: Option<Task<InTurn<Measure>>>,
}

impl Sizes {
    pub fn get(&self, path: &[usize]) -> Option<CallSize> {
        self.known.get(path).copied()
    }

    pub fn is_counting(&self) -> bool {
        self.task.is_some()
    }

    /// Starts on those of the paths that are not known, unless others are still being counted.
    pub fn request(&mut self, mut paths: Vec<Vec<usize>>, run: &dyn Run, runner: &Runner) {
        if self.is_counting() {
            return;
        }
        if self.known.len() > MOST_KEPT {
            self.known.retain(|path, _| paths.contains(path));
        }
        paths.retain(|path| !self.known.contains_key(path));
        if !paths.is_empty() {
            let measures = paths.iter().map(|path| run.measure(path)).collect();
            self.task = Some(Task::start(measures, runner));
            self.asked = paths;
            self.poll();
        }
    }

    pub fn poll(&mut self) {
        let Some(sizes) = Task::finish(&mut self.task) else {
            return;
        };
        for (path, size) in self.asked.drain(..).zip(sizes) {
            if let Some(size) = size {
                self.known.insert(path, size);
            }
        }
    }
}
