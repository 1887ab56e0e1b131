//! `queens debug`: a learner's own program, on the screen or in a report.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use serde::Serialize;

use super::marking::{Mark, Marker, Status};
use super::shared::signalled;
use super::visualize;
use crate::cli::args::Debug;
use crate::debug::{Film, Report, Unrun, Verdict, Workshop};
use crate::job::Job;
use crate::terminal;
use crate::terminal::progress::Meter;
use crate::text::{Lang, Message, msg, printable};
use crate::workshop::Local;

pub fn run(args: &Debug, lang: Lang) -> anyhow::Result<ExitCode> {
    let wants_report = args.report || args.format.is_some() || terminal::require_screen().is_err();
    let workshop = Rc::new(Local::open()?);
    let mut marker = Marker::new(args.format, lang);
    let [path] = &args.files[..] else {
        if !wants_report {
            return Err(msg!(error.several_need_report).into());
        }
        return mark_class(args, &workshop, marker, lang);
    };
    let outcome = record(path, args, &workshop, lang);
    if let Some(signal) = workshop.signal() {
        return Ok(signalled(signal));
    }
    let film = match outcome {
        Ok(film) => film,
        Err(unrun) => return Ok(refuse(&unrun, lang)),
    };
    if !wants_report {
        return visualize::run(args.launch(film, workshop)?, &args.display, lang);
    }
    let mark = mark(&film, &workshop, lang);
    if let Some(signal) = workshop.signal() {
        return Ok(signalled(signal));
    }
    marker.print_in_full(&mark)?;
    Ok(marker.status())
}

fn mark_class(
    args: &Debug,
    workshop: &Local,
    mut marker: Marker,
    lang: Lang,
) -> anyhow::Result<ExitCode> {
    for path in &args.files {
        let outcome = record(path, args, workshop, lang);
        let mark = outcome.map(|film| mark(&film, workshop, lang));
        if let Some(signal) = workshop.signal() {
            return Ok(signalled(signal));
        }
        marker.print_line(path, mark.map_err(in_short))?;
    }
    Ok(marker.status())
}

fn record(path: &Path, args: &Debug, workshop: &Local, lang: Lang) -> Result<Film, Unrun> {
    let running = msg!(debugged.running, name = path);
    let examination = wait(workshop.examine(&args.request(path)), running, lang)?;
    examination.require_wished_variable()?;
    Ok(Film::new(examination)?)
}

fn mark(film: &Film, workshop: &Local, lang: Lang) -> Mark<impl Serialize + use<>> {
    let mending = workshop.mend(&film.examination);
    let edit = wait(mending, msg!(debugged.mending), lang);
    let report = Report {
        film,
        edit: edit.as_ref(),
    };
    Mark {
        status: match film.verdict() {
            Verdict::Right(_) => Status::Passed,
            Verdict::Wrong(_) => Status::Failed,
            Verdict::Unsure(_) => Status::Unsure,
        },
        text: report.text(lang),
        result: report.result(),
        summary: report.summary(lang),
    }
}

fn wait<J: Job>(job: J, work: Message, lang: Lang) -> J::Output {
    Meter::new(lang).drive(job, |meter, _| meter.show(work.clone(), None))
}

fn refuse(unrun: &Unrun, lang: Lang) -> ExitCode {
    let mut errors = io::stderr().lock();
    _ = writeln!(errors, "queens: {}", unrun.reason.text(lang));
    for line in &unrun.details {
        _ = writeln!(errors, "{}", printable(line));
    }
    Status::Refused.into()
}

/// With the one line of the compiler's that names the first error.
fn in_short(unrun: Unrun) -> Message {
    let names_error = |line: &&String| line.to_lowercase().contains("error");
    match unrun.details.iter().find(names_error) {
        Some(line) => msg!(error.listed, earlier = unrun.reason, entry = line.trim()),
        None => unrun.reason,
    }
}
