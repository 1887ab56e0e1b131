//! What follows the `#`: the command line, without `queens`.

use std::ffi::OsString;
use std::path::Path;

use super::shelf::name_in;
use crate::app::{self, App, Launch, Preferences, Usual};
use crate::cli;
use crate::cli::args::Command;
use crate::formats::command_line::CommandLine;
use crate::formats::input::Shelf;
use crate::settings::ThemeName;
use crate::text::{Lang, Message, msg, name_of};

/// Where the maintainer has published the downloads, if the page was built knowing that.
const DOWNLOADS: Option<&str> = option_env!("QUEENS_DOWNLOADS");

/// What the browser is set to.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub lang: Lang,
    pub theme: ThemeName,
}

impl Settings {
    pub fn new(language: &str, is_dark: bool) -> Self {
        let theme = match is_dark {
            true => ThemeName::Dark,
            false => ThemeName::Light,
        };
        let lang = Lang::of_locale(language);
        Self { lang, theme }
    }

    /// Sets the preferences that neither the address nor a key has chosen.
    pub fn take_over(self, preferences: &mut Preferences, usual: &mut Usual) {
        if usual.lang == Some(preferences.lang) {
            preferences.lang = self.lang;
        }
        if usual.theme == Some(preferences.theme) {
            preferences.theme = self.theme;
        }
        usual.lang = usual.lang.and(Some(self.lang));
        usual.theme = usual.theme.and(Some(self.theme));
    }
}

#[derive(Clone, Default)]
pub struct Address(pub String);

/// What an address asks for.
pub struct Wish {
    pub launch: Launch,
    pub preferences: Preferences,
    /// What the address has named stays in it, since a link may be opened with other settings.
    pub usual: Usual,
}

impl Address {
    /// The usual board, in this address's language.
    pub fn bare(&self) -> Self {
        let option = |lang: Lang| format!("--lang {}", name_of(lang));
        Self(self.language().map(option).unwrap_or_default())
    }

    /// With `queens` in front, which a pasted command has already.
    fn words(&self) -> Option<Vec<OsString>> {
        let mut words = shlex::split(&self.0)?;
        if words.first().is_none_or(|first| first != "queens") {
            words.insert(0, "queens".to_owned());
        }
        Some(words.into_iter().map(OsString::from).collect())
    }

    pub fn language(&self) -> Option<Lang> {
        cli::named_language(&self.words()?)
    }

    pub fn names_file(&self, name: &str) -> bool {
        let words = self.words().unwrap_or_default();
        let is_it = |word: &OsString| {
            let word = word.to_string_lossy();
            name_in(Path::new(word.trim_start_matches("--board="))) == name
        };
        words.iter().any(is_it)
    }

    pub fn wish(&self, settings: Settings, shelf: &dyn Shelf) -> anyhow::Result<Wish> {
        let words = self.words().ok_or_else(|| msg!(page.open_quote))?;
        let named = cli::named_language(&words);
        let lang = named.unwrap_or(settings.lang);
        if words.get(1).is_some_and(|command| command == "debug") {
            return Err(of_debug().into());
        }
        let command = words.get(1).cloned().unwrap_or_default();
        let (launch, display) = match cli::parse(words, lang)? {
            Command::Visualize(args) => (args.launch(shelf)?, args.display),
            Command::Learn(args) => (args.launch(shelf)?, args.display),
            _ => {
                let command = command.to_string_lossy().into_owned();
                return Err(msg!(page.other_command, command, source = source()).into());
            }
        };
        Ok(Wish {
            launch,
            preferences: display.preferences(lang, settings.theme),
            usual: Usual {
                lang: named.is_none().then_some(settings.lang),
                theme: display.theme.is_none().then_some(settings.theme),
            },
        })
    }
}

pub fn of_moment(app: &App, usual: Usual) -> String {
    app::command(app, usual).arguments().to_owned()
}

/// The command that takes a file with this name, by its ending.
pub fn of_file(name: &str) -> CommandLine {
    let path = Path::new(name);
    cli::command_for_file(path).unwrap_or_else(|| CommandLine::new("--board").path(path))
}

/// Why the page cannot debug a program, and what can.
pub fn of_debug() -> Message {
    msg!(page.debug, source = source())
}

fn source() -> Message {
    match DOWNLOADS {
        Some(address) => msg!(page.download_from, address),
        None => msg!(page.download_nearby, version = env!("CARGO_PKG_VERSION")),
    }
}
