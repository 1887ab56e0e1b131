//! `queens`: everything that a person sees of the search. `docs/architecture.md` has the map.

mod app;
mod check;
mod cli;
mod commands;
mod formats;
mod model;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::io::{self, Write};
use std::process::ExitCode;

use text::{Message, msg};

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().collect();
    let lang = cli::language(&words);
    let error = match cli::parse(words, lang).and_then(|command| commands::run(command, lang)) {
        Ok(status) => return status,
        Err(error) => error,
    };
    let report = match (
        error.downcast_ref::<Message>(),
        error.downcast_ref::<io::Error>(),
    ) {
        (Some(cause), _) => format!("queens: {}", cause.text(lang)),
        (_, Some(cause)) if cause.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        (_, Some(cause)) => format!(
            "queens: {}",
            msg!("error.output", cause = cause.to_string()).text(lang)
        ),
        _ => error
            .to_string()
            .lines()
            .map(text::printable)
            .collect::<Vec<_>>()
            .join("\n"),
    };
    _ = writeln!(io::stderr(), "{report}");
    ExitCode::from(2)
}
