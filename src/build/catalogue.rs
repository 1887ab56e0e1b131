//! Reading the messages, and refusing one whose two languages do not agree.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

/// The messages by section, then by name.
pub type Catalogue = BTreeMap<String, BTreeMap<String, Entry>>;

/// A file's texts by section, name and language.
type Texts = BTreeMap<String, BTreeMap<String, BTreeMap<String, String>>>;

pub struct Entry {
    pub en: Vec<Piece>,
    pub zh: Vec<Piece>,
}

pub enum Piece {
    Text(String),
    /// `{name}`
    Value(String),
    /// `{name|one|many}`
    Agreeing(String, [String; 2]),
}

pub fn read(folder: &Path) -> Result<Catalogue, Box<dyn Error>> {
    let mut catalogue = Catalogue::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        if path.extension().is_some_and(|ending| ending == "toml") {
            let source = fs::read_to_string(&path)?;
            add(&mut catalogue, &source).map_err(|fault| format!("{}: {fault}", path.display()))?;
        }
    }
    Ok(catalogue)
}

fn add(catalogue: &mut Catalogue, source: &str) -> Result<(), Box<dyn Error>> {
    let texts: Texts = toml::from_str(source)?;
    for (section, messages) in texts {
        let mut entries = BTreeMap::new();
        for (name, languages) in messages {
            let entry = entry(&languages).map_err(|fault| format!("{section}.{name} {fault}"))?;
            entries.insert(name, entry);
        }
        if catalogue.insert(section.clone(), entries).is_some() {
            return Err(format!("[{section}] stands in another file too").into());
        }
    }
    Ok(())
}

fn entry(languages: &BTreeMap<String, String>) -> Result<Entry, &'static str> {
    let text = |language: &str| languages.get(language).filter(|text| !text.is_empty());
    let (Some(en), Some(zh), 2) = (text("en"), text("zh"), languages.len()) else {
        return Err("needs a text for en and one for zh, and no other");
    };
    if is_prose(en) && zh.is_ascii() {
        return Err("is not translated");
    }
    let en = pieces(en)?;
    let zh = pieces(zh)?;
    if arguments(&en) != arguments(&zh) {
        return Err("takes other arguments in zh than in en");
    }
    Ok(Entry { en, zh })
}

/// A command, a formula or a lone word may be the same in both languages.
fn is_prose(text: &str) -> bool {
    let is_word = |word: &&str| word.len() > 3 && word.chars().all(|c| c.is_ascii_lowercase());
    let is_command = text.contains("queens ") && !text.ends_with('.');
    !is_command && text.split(' ').filter(is_word).count() >= 2
}

fn pieces(template: &str) -> Result<Vec<Piece>, &'static str> {
    let mut pieces = Vec::new();
    let mut rest = template;
    while let Some((text, open)) = rest.split_once('{') {
        let (field, after) = open.split_once('}').ok_or("has a { without its }")?;
        let parts: Vec<&str> = field.split('|').collect();
        let argument = match parts[..] {
            [name] => Piece::Value(name.into()),
            [name, one, many] => Piece::Agreeing(name.into(), [one.into(), many.into()]),
            _ => return Err("has a field that is neither {name} nor {name|one|many}"),
        };
        pieces.push(Piece::Text(text.into()));
        pieces.push(argument);
        rest = after;
    }
    pieces.push(Piece::Text(rest.into()));
    Ok(pieces)
}

pub fn arguments(pieces: &[Piece]) -> BTreeSet<&str> {
    let mut names = BTreeSet::new();
    for piece in pieces {
        if let Piece::Value(name) | Piece::Agreeing(name, _) = piece {
            names.insert(name.as_str());
        }
    }
    names
}
