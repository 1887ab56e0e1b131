//! From the visualizer's options to what it opens with.

use std::path::Path;
use std::rc::Rc;

use encoding_rs::Encoding;

use super::args::{Debug, Learn, SearchArgs, Visualize};
use super::values::FirstMoment;
use crate::app::playback::Staging;
use crate::app::{Course, Debugging, Launch, Opening, usual_pair};
use crate::debug::{Film, Request, USUAL_TIMEOUT, Wishes, Workshop};
use crate::formats::input::{Disk, Shelf};
use crate::lesson::{self, Lesson, Source};
use crate::program::Program;
use crate::run::{self, Setup, Target};
use crate::settings::Mode;
use crate::solutions::Arrangement;
use crate::text::{Message, msg, narrowed};

impl Visualize {
    pub fn launch(&self, shelf: &dyn Shelf) -> Result<Launch, Message> {
        let setup = self.search.or_default(shelf)?;
        let mode = self.modes.mode()?;
        let opening = match mode {
            Mode::Try => self.arrangement(&setup).map(Opening::Try)?,
            Mode::Gallery => Opening::Gallery(self.modes.exhibit()),
            Mode::Compare => self.comparison(&setup)?,
            _ => Opening::of(mode, &setup, None, false),
        };
        let course = (mode == Mode::Learn).then(|| Course {
            lessons: lesson::built_in(),
            at: None,
        });
        Ok(Launch {
            setup,
            base: self.search.base(),
            target: self.moment.target().unwrap_or(Target::Step(0)),
            opening,
            course,
            staging: self.staging.staging(),
            starts_playing: self.play && mode != Mode::Learn,
        })
    }

    fn arrangement(&self, setup: &Setup) -> Result<Arrangement, Message> {
        let mut board = Arrangement::of(setup.puzzle());
        let base = self.search.base();
        for queen in run::squares(&self.modes.place, board.n, base)? {
            // She may be attacked, but must stand on an open square.
            run::puzzle(board.n, &[queen], &board.blocks, base)?;
            if !board.queens.contains(&queen) {
                board.queens.push(queen);
            }
        }
        Ok(board)
    }

    fn comparison(&self, setup: &Setup) -> Result<Opening, Message> {
        let (own, versus) = (setup.program(), self.modes.versus);
        setup.require_comparable(versus)?;
        let keeps_place = self.modes.same_place;
        if keeps_place && !own.shares_tree_with(versus.unwrap_or_default()) {
            return Err(msg!(compare.other_trees));
        }
        let is_chosen = self.search.program()?.is_some() || !setup.puzzle().is_plain();
        let programs = match versus {
            Some(versus) => [own, versus],
            None if is_chosen => usual_pair(setup),
            None => Program::CONTRASTED,
        };
        Ok(Opening::Compare {
            programs,
            keeps_place,
            page: self.modes.page(),
        })
    }
}

impl Learn {
    pub fn launch(&self, shelf: &dyn Shelf) -> Result<Launch, Message> {
        let mut lessons = lesson::built_in();
        let mut at = None;
        if let Some(name) = &self.lesson {
            let index = choose(name, self.decoding.encoding, shelf, &mut lessons)?;
            let stop = self.stop.unwrap_or(1);
            let last = lessons[index].stops.len();
            if stop > last as u128 {
                return Err(msg!(error.no_stop, stop, last));
            }
            at = Some((index, stop as usize - 1));
        }
        let setup = SearchArgs::default().or_default(shelf)?;
        Ok(Launch {
            setup,
            base: self.numbering.base(),
            target: Target::Step(0),
            opening: Opening::Watch,
            course: Some(Course { lessons, at }),
            staging: Staging::default(),
            starts_playing: false,
        })
    }
}

impl Debug {
    /// The other modes start from the plain board of the program's size.
    pub fn launch(&self, film: Film, workshop: Rc<dyn Workshop>) -> Result<Launch, Message> {
        let step = match &self.step {
            Some(FirstMoment::At(target)) => {
                film.locate(target).map_err(|it| it.explain(target))?
            }
            Some(FirstMoment::Fault) | None => film.opening(),
        };
        let search = SearchArgs {
            n: film.search().map(|search| search.n),
            ..SearchArgs::default()
        };
        Ok(Launch {
            setup: search.or_default(&Disk)?,
            base: film.search().map(|it| it.base).unwrap_or_default(),
            target: Target::Step(0),
            opening: Opening::Debug(Box::new(Debugging {
                film,
                step,
                workshop,
            })),
            course: None,
            staging: self.staging.staging(),
            starts_playing: false,
        })
    }

    pub fn request(&self, path: &Path) -> Request {
        Request {
            path: path.to_owned(),
            n: self.n,
            input: self.input.clone(),
            encoding: self.decoding.encoding,
            timeout: self.timeout.unwrap_or(USUAL_TIMEOUT),
            wishes: Wishes {
                variable: self.variable.clone(),
                axis: self.by,
                base: self.base,
            },
        }
    }
}

/// The index of the lesson with this name or number. A file's lesson is added to the list.
fn choose(
    name: &Path,
    encoding: Option<&'static Encoding>,
    shelf: &dyn Shelf,
    lessons: &mut Vec<Lesson>,
) -> Result<usize, Message> {
    let word = narrowed(&name.to_string_lossy()).to_lowercase();
    for (index, known) in lesson::names().into_iter().enumerate() {
        if word == known || word == index.to_string() {
            return Ok(index);
        }
    }
    if name.extension().is_none() && !shelf.has(name) {
        let known = lesson::names().join(", ");
        return Err(msg!(error.no_lesson, name, known, last = lessons.len() - 1));
    }
    let file = shelf.read(name, lesson::MOST_BYTES, encoding)?;
    let in_file = |cause: Message| file.refusal(name, cause);
    let lesson =
        lesson::parse(&file.text, Source::File(name.to_owned(), encoding)).map_err(in_file)?;
    lessons.push(lesson);
    Ok(lessons.len() - 1)
}
