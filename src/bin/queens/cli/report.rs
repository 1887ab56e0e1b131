//! What is said when a command line has not been carried out.

use std::io;

use crate::formats::cause_of;
use crate::text::{Lang, Message, msg, printable};

pub fn report(error: &anyhow::Error, lang: Lang) -> String {
    let message = if let Some(message) = error.downcast_ref::<Message>() {
        message.clone()
    } else if let Some(cause) = error.downcast_ref::<io::Error>() {
        msg!(error.output, cause = cause_of(cause))
    } else {
        // The argument parser's own report, which may quote what the user typed.
        let lines: Vec<String> = error.to_string().lines().map(printable).collect();
        return lines.join("\n");
    };
    format!("queens: {}", message.text(lang))
}

/// The help and the version come from the parser as errors, though they were asked for.
pub fn as_help(error: &anyhow::Error) -> Option<&clap::Error> {
    let of_parser = error.downcast_ref::<clap::Error>();
    of_parser.filter(|error| !error.use_stderr())
}
