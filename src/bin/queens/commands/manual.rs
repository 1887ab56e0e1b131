//! `queens completions` and `queens man`: the grammar, for shells and for `man`.

use std::io::{self, Write};

use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use crate::cli::described;
use crate::text::{Lang, msg};

pub fn completions(shell: clap_complete::Shell, lang: Lang) -> io::Result<()> {
    // The generator panics when it cannot write, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(lang), "queens", &mut script);
    io::stdout().write_all(&script)
}

/// One page, with a section for each command.
pub fn man_page(lang: Lang) -> io::Result<()> {
    let mut grammar = described(lang);
    grammar.build();
    let (mut out, man) = (super::output(), Man::new(grammar.clone()));
    man.render_title(&mut out)?;
    man.render_name_section(&mut out)?;
    let mut page = Roff::new();
    for command in [&grammar].into_iter().chain(grammar.get_subcommands()) {
        let usage = command.clone().render_usage().to_string();
        page.control(
            "SH",
            [command
                .get_bin_name()
                .unwrap_or_default()
                .to_uppercase()
                .as_str()],
        );
        page.text([bold(usage.trim_start_matches("Usage: "))])
            .control("PP", []);
        page.text([roman(command.get_about().unwrap_or_default().to_string())]);
        for arg in command.get_arguments() {
            let short = arg
                .get_short()
                .filter(|_| arg.get_long().is_some())
                .map(|short| format!("-{short}, "));
            page.control("TP", [])
                .text([bold(format!("{}{arg}", short.unwrap_or_default()))]);
            page.text([roman(arg.get_help().unwrap_or_default().to_string())]);
        }
        page.control("PP", []).control("nf", []);
        page.text([roman(
            msg!(format!("example.{}", command.get_name()))
                .text(lang)
                .trim_end(),
        )])
        .control("fi", []);
    }
    page.control("SH", [msg!("heading.status").text(lang).as_str()])
        .text([roman(msg!("command.status").text(lang))]);
    page.to_writer(&mut out)?;
    out.flush()
}
