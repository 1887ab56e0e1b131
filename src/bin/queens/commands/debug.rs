//! `queens debug`: a learner's own program, on the screen or in a report.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::rc::Rc;

use super::shared::{output, signalled};
use super::visualize;
use crate::cli::args::Debug;
use crate::debug::{Film, Report, Unrun, Verdict, Workshop};
use crate::formats::{Style, write_json_line};
use crate::job::Job;
use crate::terminal::progress::Meter;
use crate::text::{Lang, Message, msg, printable};
use crate::workshop::Local;

const UNRUN: u8 = 2;
const UNSURE: u8 = 3;

pub fn run(args: &Debug, lang: Lang) -> anyhow::Result<ExitCode> {
    let workshop = Rc::new(Local::open()?);
    let running = msg!(debugged.running, name = args.file.as_path());
    let outcome = wait(workshop.examine(&args.request()), running, lang);
    if let Some(signal) = workshop.signal() {
        return Ok(signalled(signal));
    }
    let examination = match outcome {
        Ok(examination) => examination,
        Err(unrun) => return Ok(refuse(&unrun, lang)),
    };
    examination.require_wished_variable()?;
    let film = Film::new(examination)?;
    if args.report || args.format.is_some() || !io::stdout().is_terminal() {
        return report(&film, &workshop, args.format.unwrap_or_default(), lang);
    }
    let launch = args.launch(film, workshop)?;
    visualize::run(launch, &args.display, lang)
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
    ExitCode::from(UNRUN)
}

fn report(film: &Film, workshop: &Local, style: Style, lang: Lang) -> anyhow::Result<ExitCode> {
    let mending = workshop.mend(&film.examination);
    let edit = wait(mending, msg!(debugged.mending), lang);
    if let Some(signal) = workshop.signal() {
        return Ok(signalled(signal));
    }
    let report = Report {
        film,
        edit: edit.as_ref(),
    };
    let mut out = output();
    let written = match style {
        Style::Text => writeln!(out, "{}", report.text(lang)),
        Style::Json => write_json_line(&mut out, &report.summary(lang)),
    };
    // The status is the verdict, also for a reader that has seen enough.
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(status(film.verdict())),
    }
}

fn status(verdict: &Verdict) -> ExitCode {
    match verdict {
        Verdict::Right(_) => ExitCode::SUCCESS,
        Verdict::Wrong(_) => ExitCode::FAILURE,
        Verdict::Unsure(_) => ExitCode::from(UNSURE),
    }
}
