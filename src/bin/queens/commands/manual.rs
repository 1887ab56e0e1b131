//! `queens completions` and `queens man`: the grammar, for shells and for `man`.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::shared::output;
use crate::cli::{described, worded};
use crate::text::{Lang, msg};

pub fn completions(shell: clap_complete::Shell, lang: Lang) -> io::Result<()> {
    // The generator panics when it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(lang), "queens", &mut script);
    io::stdout().write_all(&script)
}

/// One page, with a section for each command.
pub fn man_page(lang: Lang) -> io::Result<()> {
    let mut grammar = worded(lang);
    grammar.build();
    let mut out = output();
    let man = Man::new(grammar.clone());
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    let mut page = Roff::new();
    add_section(&mut page, &grammar);
    for command in grammar.get_subcommands() {
        add_section(&mut page, command);
    }
    page.control("SH", [msg!(heading.status).text(lang).as_str()]);
    page.text([roman(msg!(command.status).text(lang))]);
    page.to_writer(&mut out)?;
    out.flush()
}

fn add_section(page: &mut Roff, command: &Command) {
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    let usage = command.clone().render_usage().to_string();
    let about = command.get_about().unwrap_or_default().to_string();
    let examples = command.get_after_help().unwrap_or_default().to_string();
    page.control("SH", [name.as_str()]);
    page.text([bold(usage.trim_start_matches("Usage: "))]);
    page.control("PP", []).text([roman(about)]);
    for arg in command.get_arguments() {
        let spellings = match (arg.get_short(), arg.get_long()) {
            (Some(short), Some(_)) => format!("-{short}, {arg}"),
            _ => arg.to_string(),
        };
        page.control("TP", []).text([bold(spellings)]);
        page.text([roman(arg.get_help().unwrap_or_default().to_string())]);
    }
    page.control("PP", []).control("nf", []);
    page.text([roman(examples.trim_end())]).control("fi", []);
}
