//! Debug: a learner's program in Watch's place, with its verdict and the hints towards its fault.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::app::action::{Action, Move};
use crate::app::launch::Debugging;
use crate::app::playback::Stage;
use crate::debug::{
    Edit, Examination, Examining, Fault, Film, Mending, Replay, Request, Unrun, Wishes, Workshop,
    blame,
};
use crate::geometry::Base;
use crate::job::{Runner, Task};
use crate::settings;
use crate::text::{Message, msg};

/// How often it looks whether the file has been saved again.
pub const LOOK_EVERY: Duration = Duration::from_secs(1);
/// What is typed for a program that has asked for input in vain.
pub(super) const FIRST_N: usize = 6;

/// How much has been told about the fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    Step,
    Line,
    Kind,
    Edit,
}

pub struct Debug {
    pub stage: Stage,
    pub film: Arc<Film>,
    pub help: Help,
    /// One that a rerun has proved.
    pub edit: Option<Edit>,
    /// Why the file could not be run again. The earlier run lies beneath.
    pub unrun: Option<Unrun>,
    pub has_changed: bool,
    pub enlarges_output: bool,
    workshop: Rc<dyn Workshop>,
    running: Option<Task<Examining>>,
    mending: Option<Task<Mending>>,
    since_look: Duration,
    runner: Runner,
}

impl Debug {
    pub fn new(debugging: Debugging, runner: &Runner) -> Self {
        let film = Arc::new(debugging.film);
        let mut debug = Self {
            stage: Stage::new(Box::new(Replay::new(&film, debugging.step)), runner),
            film,
            help: Help::Step,
            edit: None,
            unrun: None,
            has_changed: false,
            enlarges_output: false,
            workshop: debugging.workshop,
            running: None,
            mending: None,
            since_look: Duration::ZERO,
            runner: runner.clone(),
        };
        if debug.film.examination.source().is_garbled() {
            debug.stage.player.notice = Some(msg!(error.garbled));
        }
        debug.start_mending();
        debug
    }

    pub fn step(&self) -> usize {
        self.stage.run().steps() as usize
    }

    pub fn request(&self) -> &Request {
        &self.film.examination.request
    }

    pub fn base(&self) -> Base {
        self.film.search().map(|it| it.base).unwrap_or_default()
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.film.verdict().fault()
    }

    pub fn is_at_verdict(&self) -> bool {
        self.step() == self.film.opening()
    }

    /// The line to look at, once that has been told.
    pub fn suspect_line(&self) -> Option<usize> {
        let fault = self.fault().filter(|_| self.help >= Help::Line)?;
        let (_, line) = blame(fault, self.edit.as_ref());
        Some(line)
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn is_mending(&self) -> bool {
        self.mending.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.stage.is_busy() || self.is_running() || self.is_mending()
    }

    pub fn act(&mut self, action: Action) -> Result<(), Message> {
        let was_unrun = self.unrun.take().is_some();
        match action {
            Action::Escape if was_unrun => {}
            Action::Escape if self.is_running() => {
                self.running = None;
                return Err(msg!(notice.cancelled));
            }
            Action::Hint => self.give_hint()?,
            Action::Verdict => self.go_to(self.film.opening()),
            Action::Rerun => self.run(self.request().clone()),
            Action::Output => self.enlarges_output = !self.enlarges_output,
            Action::Smaller | Action::Larger => self.resize(action)?,
            Action::NextVariable | Action::TurnAxis | Action::Numbering => self.reread(action)?,
            // A recording steps over and out of every function, and not only the search's.
            Action::Move(Move::Over) => self.go_to(self.film.over(self.step())),
            Action::Move(Move::Out) => {
                let end = self.film.out(self.step());
                self.go_to(end.ok_or_else(|| msg!(notice.no_frame))?);
            }
            _ => _ = self.stage.act(action),
        }
        Ok(())
    }

    fn go_to(&mut self, step: usize) {
        self.stage.player.show(&Replay::new(&self.film, step));
    }

    /// The first hint is the step itself.
    fn give_hint(&mut self) -> Result<(), Message> {
        if !self.is_at_verdict() {
            self.go_to(self.film.opening());
            return Ok(());
        }
        self.help = match self.help {
            _ if self.fault().is_none() => return Err(msg!(debugged.no_fault)),
            Help::Step => Help::Line,
            Help::Line => Help::Kind,
            Help::Kind | Help::Edit => Help::Edit,
        };
        Ok(())
    }

    fn run(&mut self, request: Request) {
        self.stage.player.pause();
        self.running = Some(Task::start(self.workshop.examine(&request), &self.runner));
    }

    fn resize(&mut self, action: Action) -> Result<(), Message> {
        let examination = &self.film.examination;
        let mut request = self.request().clone();
        let typed = request.input.as_ref().and_then(|it| it.trim().parse().ok());
        if request.n.is_none() && typed.is_some() {
            request.n = typed;
            request.input = None;
        }
        let searched = self.film.search().map(|search| search.n);
        let is_class = examination.recording.outline.entry.is_some();
        request.n = Some(match request.n.or(searched.filter(|_| is_class)) {
            _ if examination.ignores_n() => return Err(msg!(debugged.own_n)),
            Some(n) => action.resized(n)?,
            None if examination.trace().input_ended.is_some() => FIRST_N,
            None => return Err(msg!(debugged.own_n)),
        });
        self.run(request);
        Ok(())
    }

    /// Judges the same recording again, as the learner says that it is to be read.
    fn reread(&mut self, action: Action) -> Result<(), Message> {
        let mut request = self.request().clone();
        request.wishes = self.corrected_wishes(action)?;
        let recording = self.film.examination.recording.clone();
        self.show(Examination::new(request, recording))
    }

    fn corrected_wishes(&self, action: Action) -> Result<Wishes, Message> {
        let mut wishes = self.request().wishes.clone();
        match (action, self.film.search()) {
            (Action::NextVariable, _) => wishes.variable = Some(self.next_variable()?),
            (_, None) => return Err(msg!(debugged.no_board)),
            (Action::TurnAxis, Some(search)) => wishes.axis = Some(search.axis.across()),
            (_, Some(search)) => wishes.base = Some(settings::next(search.base)),
        }
        Ok(wishes)
    }

    fn next_variable(&self) -> Result<String, Message> {
        let all = &self.film.examination.judgement.variables;
        let current = self.film.search().map(|search| &search.variable);
        let index = all.iter().position(|name| Some(name) == current);
        let next = index.and_then(|index| all.get(index + 1)).or(all.first());
        let other = next.filter(|&name| Some(name) != current);
        other.cloned().ok_or_else(|| msg!(debugged.only_variable))
    }

    fn show(&mut self, examination: Examination) -> Result<(), Message> {
        self.film = Arc::new(Film::new(examination)?);
        let opening = Replay::new(&self.film, self.film.opening());
        self.stage.replace(Box::new(opening));
        self.help = Help::Step;
        self.start_mending();
        Ok(())
    }

    /// It starts unasked, so that the proof is there by the time the learner wants it.
    fn start_mending(&mut self) {
        let start = |_| Task::start(self.workshop.mend(&self.film.examination), &self.runner);
        self.mending = self.fault().map(start);
        self.edit = None;
    }

    pub fn poll(&mut self) {
        self.stage.poll();
        if let Some(edit) = Task::finish(&mut self.mending) {
            self.edit = edit;
        }
        if let Some(outcome) = Task::finish(&mut self.running) {
            let shown = outcome.and_then(|examination| Ok(self.show(examination)?));
            self.unrun = shown.err();
            self.has_changed = self.unrun.is_some();
        }
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.since_look += elapsed;
        if self.since_look >= LOOK_EVERY {
            self.since_look = Duration::ZERO;
            self.has_changed = self.workshop.has_changed(&self.film.examination);
        }
    }
}
