//! Messages, looked up by key in `assets/locales/`, where both languages stand side by side.
//!
//! A template fills `{name}` with an argument, and `{name|one|many}` with a word that agrees with it.

use std::collections::HashMap;
use std::fmt;
use std::sync::LazyLock;

use queens::Square;
use serde::Deserialize;

use super::numbers::grouped;
use super::printable;

const SOURCES: [&str; 6] = [
    include_str!("../../../../assets/locales/check.toml"),
    include_str!("../../../../assets/locales/commands.toml"),
    include_str!("../../../../assets/locales/keys.toml"),
    include_str!("../../../../assets/locales/modes.toml"),
    include_str!("../../../../assets/locales/narration.toml"),
    include_str!("../../../../assets/locales/screen.toml"),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    En,
    Zh,
}

impl Lang {
    pub fn of_locale(locale: &str) -> Self {
        if locale.to_ascii_lowercase().starts_with("zh") {
            Lang::Zh
        } else {
            Lang::En
        }
    }

    /// What stands between two sentences.
    pub fn sentence_gap(self) -> &'static str {
        if self == Lang::Zh { "" } else { " " }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    en: String,
    zh: String,
}

static CATALOGUE: LazyLock<HashMap<String, Entry>> = LazyLock::new(|| {
    let sections = SOURCES.into_iter().flat_map(|source| {
        toml::from_str::<HashMap<String, HashMap<String, Entry>>>(source)
            .expect("the catalogues are compiled in, and tested")
    });
    let entries = sections.flat_map(|(section, entries)| {
        entries
            .into_iter()
            .map(move |(name, entry)| (format!("{section}.{name}"), entry))
    });
    entries.collect()
});

/// Something to say, before a language is chosen. As an error it reaches `main`, which says it in the user's.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    key: String,
    args: Vec<(&'static str, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Text(String),
    Message(Message),
}

/// `msg!("section.key", name = value, …)`; a bare `name` takes the variable of that name.
macro_rules! msg {
    ($key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::new($key)$(.with(stringify!($name), $crate::text::msg!(@value $name $($value)?)))*
    };
    (@value $name:ident $value:expr) => { $value };
    (@value $name:ident) => { $name };
}
pub(crate) use msg;

impl Message {
    pub fn new(key: impl Into<String>) -> Self {
        Self {
            key: key.into(),
            args: Vec::new(),
        }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Arg>) -> Self {
        self.args.push((name, value.into()));
        self
    }

    pub fn text(&self, lang: Lang) -> String {
        let entry = CATALOGUE.get(&self.key);
        debug_assert!(entry.is_some(), "no message {}", self.key);
        let mut rest = entry
            .map_or(&self.key, |entry| {
                if lang == Lang::Zh {
                    &entry.zh
                } else {
                    &entry.en
                }
            })
            .as_str();
        let mut text = String::new();
        while let Some((before, (field, after))) = rest
            .split_once('{')
            .and_then(|(before, open)| Some((before, open.split_once('}')?)))
        {
            text.push_str(before);
            text.push_str(&self.fill(field, lang));
            rest = after;
        }
        text + rest
    }

    fn fill(&self, field: &str, lang: Lang) -> String {
        let mut parts = field.split('|');
        let name = parts.next().unwrap_or_default();
        let arg = self.args.iter().find(|(known, _)| *known == name);
        debug_assert!(arg.is_some(), "{} needs {name}", self.key);
        let value = match arg {
            Some((_, Arg::Text(text))) => text.clone(),
            Some((_, Arg::Message(message))) => message.text(lang),
            None => String::new(),
        };
        match (parts.next(), parts.next()) {
            (Some(one), Some(many)) => if value == "1" { one } else { many }.to_owned(),
            _ => value,
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Lang::En))
    }
}

impl std::error::Error for Message {}

macro_rules! arg_from {
    ($($source:ty: $convert:expr;)*) => {$(
        impl From<$source> for Arg {
            fn from(value: $source) -> Self {
                $convert(value)
            }
        }
    )*};
}

arg_from! {
    Message: Arg::Message;
    &str: |text| Arg::Text(printable(text));
    String: |text: String| Arg::from(text.as_str());
    &std::path::Path: |path: &std::path::Path| Arg::from(path.to_string_lossy().as_ref());
    u128: |number| Arg::Text(grouped(number));
    u64: |number| Arg::from(u128::from(number));
    usize: |number| Arg::from(number as u128);
    isize: |number: isize| Arg::Text(number.to_string().replace('-', "−"));
    Square: |square: Square| Arg::Text(square.to_string());
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::path::Path;

    use super::*;

    fn placeholders(template: &str) -> BTreeSet<&str> {
        template
            .split('{')
            .skip(1)
            .filter_map(|field| field.split(['|', '}']).next())
            .collect()
    }

    fn source_under(folder: &Path) -> String {
        let paths = std::fs::read_dir(folder)
            .unwrap()
            .map(|entry| entry.unwrap().path());
        paths
            .map(|path| {
                if path.is_dir() {
                    source_under(&path)
                } else {
                    std::fs::read_to_string(path).unwrap()
                }
            })
            .collect()
    }

    #[test]
    fn both_languages_are_complete_and_take_the_same_arguments() {
        for (key, Entry { en, zh }) in CATALOGUE.iter() {
            assert!(!en.is_empty() && !zh.is_empty(), "{key}");
            assert_eq!(placeholders(en), placeholders(zh), "{key}");
            let words = en
                .split(' ')
                .filter(|word| word.len() > 3 && word.chars().all(|c| c.is_ascii_lowercase()));
            assert!(
                words.count() < 2
                    || key.starts_with("example.")
                    || zh.chars().any(|c| c > '\u{3000}'),
                "{key} is not translated"
            );
        }
    }

    #[test]
    fn every_key_in_the_source_exists_and_every_message_is_used() {
        let source = source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin"));
        let sections: BTreeSet<_> = CATALOGUE
            .keys()
            .filter_map(|key| key.split('.').next())
            .collect();
        let is_name = |name: &str| {
            !name.is_empty() && name.chars().all(|c| c.is_ascii_lowercase() || c == '_')
        };
        for literal in source.split('"') {
            if literal
                .split_once('.')
                .is_some_and(|(section, name)| sections.contains(section) && is_name(name))
            {
                assert!(
                    CATALOGUE.contains_key(literal) || literal.ends_with(".toml"),
                    "{literal} is missing"
                );
            }
        }
        let unused = CATALOGUE.keys().filter(|key| {
            let built_from_a_name = format!("\"{}.{{", key.split('.').next().unwrap());
            !source.contains(&format!("\"{key}\"")) && !source.contains(&built_from_a_name)
        });
        assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn arguments_stay_text() {
        let message = msg!(
            "error.not_a_number",
            text = "{what}\u{1b}[2J",
            what = "N",
            range = "1"
        );
        assert!(message.text(Lang::En).contains("{what}\u{fffd}[2J"));
    }
}
