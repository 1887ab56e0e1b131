//! Lesson files: a title and a series of stops, each with a few sentences, a position and perhaps a question.

use std::ops::Range;
use std::path::PathBuf;

use queens::{Search, Square, Target};
use serde::Deserialize;
use toml::Spanned;

use super::listing::Language;
use super::{Labels, Lang, Message, Named, Pane, msg, printable, searches};

/// The version of the format that this program writes about and reads.
const FORMAT: i64 = 1;
/// What still leaves room for a board at 80×24.
const MOST_TEXT_COLUMNS: usize = 600;
const MOST_CHOICE_COLUMNS: usize = 72;
/// Each stop is checked before the lesson opens.
const MOST_STOPS: usize = 500;
const CHOICES: std::ops::RangeInclusive<usize> = 2..=5;

/// What the parser says of the usual slips, and the message that adds what to do.
const REMEDIES: [(&str, &str); 7] = [
    ("map, expected a sequence", "remedy.stop"),
    ("duplicate key", "remedy.stop"),
    ("expected a tuple", "remedy.squares"),
    ("expected a whole number", "remedy.number"),
    ("key with no value", "remedy.lines"),
    ("invalid basic string", "remedy.lines"),
    ("escape", "remedy.backslash"),
];

const BUILT_IN: [(&str, &str); 8] = [
    (
        "puzzle",
        include_str!("../../../../assets/lessons/1-puzzle.toml"),
    ),
    (
        "diagonals",
        include_str!("../../../../assets/lessons/2-diagonals.toml"),
    ),
    (
        "dead-end",
        include_str!("../../../../assets/lessons/3-dead-end.toml"),
    ),
    (
        "stack",
        include_str!("../../../../assets/lessons/4-stack.toml"),
    ),
    (
        "pruning",
        include_str!("../../../../assets/lessons/5-pruning.toml"),
    ),
    (
        "flags",
        include_str!("../../../../assets/lessons/6-flags.toml"),
    ),
    (
        "bits",
        include_str!("../../../../assets/lessons/7-bits.toml"),
    ),
    (
        "symmetry",
        include_str!("../../../../assets/lessons/8-symmetry.toml"),
    ),
];

#[derive(Clone, Debug)]
pub struct Lesson {
    pub origin: Origin,
    pub title: Text,
    pub stops: Vec<Stop>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    BuiltIn(&'static str),
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Stop {
    pub text: Text,
    pub search: Search,
    pub target: Target,
    pub pane: Pane,
    /// Whether that pane is shown alone.
    pub zoom: bool,
    pub labels: Labels,
    pub code: Option<Language>,
    pub question: Option<Question>,
    /// Where the stop's text stands in its file.
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub ask: Text,
    pub choices: Vec<Text>,
    /// The index of the right choice.
    pub answer: usize,
    pub why: Option<Text>,
}

/// Text in one language or both. One language serves for the other.
#[derive(Clone, Debug)]
pub struct Text {
    en: String,
    zh: String,
}

impl Text {
    pub fn get(&self, lang: Lang) -> &str {
        if lang == Lang::Zh { &self.zh } else { &self.en }
    }
}

pub fn names() -> impl Iterator<Item = &'static str> {
    BUILT_IN.into_iter().map(|(name, _)| name)
}

pub fn built_in() -> Vec<Lesson> {
    BUILT_IN
        .into_iter()
        .filter_map(|(name, source)| parse(source, Origin::BuiltIn(name)).ok())
        .collect()
}

/// Reads a lesson. An error names the line and the cause.
pub fn parse(source: &str, origin: Origin) -> Result<Lesson, Message> {
    let reader = Reader { source };
    let syntax = |error: toml::de::Error| reader.syntax(&error);
    if let Some(index) = source.find(char::REPLACEMENT_CHARACTER) {
        return Err(reader.at(index..index, msg!("lesson.encoding")));
    }
    // The version comes first, so that a newer file is not blamed for fields that this program does not know.
    match toml::from_str::<Version>(source).map_err(syntax)?.format {
        Some(format) if *format.get_ref() == FORMAT => {}
        Some(format) => {
            return Err(reader.at(
                format.span(),
                msg!("lesson.format", format = format.get_ref().to_string()),
            ));
        }
        None => return Err(reader.at(0..0, msg!("lesson.no_format"))),
    }
    let raw: RawLesson = toml::from_str(source).map_err(syntax)?;
    if raw.stop.is_empty() {
        return Err(reader.at(raw.title.span(), msg!("lesson.no_stops")));
    }
    if let Some(stop) = raw.stop.get(MOST_STOPS) {
        return Err(reader.at(stop.span(), msg!("lesson.too_many", most = MOST_STOPS)));
    }
    let stops = raw
        .stop
        .iter()
        .map(|stop| reader.stop(stop, raw.n.as_ref()))
        .collect::<Result<_, _>>()?;
    Ok(Lesson {
        origin,
        title: reader.text(raw.title.span(), raw.title.get_ref(), MOST_CHOICE_COLUMNS)?,
        stops,
    })
}

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<i64>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawLesson {
    #[serde(rename = "format")]
    _format: i64,
    title: Spanned<toml::Value>,
    n: Option<Spanned<usize>>,
    #[serde(default)]
    stop: Vec<Spanned<RawStop>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RawStop {
    text: toml::Value,
    n: Option<Spanned<usize>>,
    algorithm: Option<Spanned<String>>,
    by: Option<Spanned<String>>,
    bug: Option<Spanned<String>>,
    queens: Option<Spanned<Vec<(usize, usize)>>>,
    blocks: Option<Spanned<Vec<(usize, usize)>>>,
    step: Option<Spanned<toml::Value>>,
    solution: Option<Spanned<toml::Value>>,
    pane: Option<Spanned<String>>,
    #[serde(default)]
    zoom: bool,
    labels: Option<Spanned<String>>,
    code: Option<Spanned<String>>,
    question: Option<toml::Value>,
    choices: Option<Spanned<Vec<toml::Value>>>,
    answer: Option<Spanned<usize>>,
    why: Option<toml::Value>,
}

struct Reader<'a> {
    source: &'a str,
}

impl Reader<'_> {
    fn line(&self, span: Range<usize>) -> usize {
        1 + self
            .source
            .bytes()
            .take(span.start)
            .filter(|&byte| byte == b'\n')
            .count()
    }

    fn at(&self, span: Range<usize>, cause: Message) -> Message {
        msg!("error.at_line", line = self.line(span), cause)
    }

    fn syntax(&self, error: &toml::de::Error) -> Message {
        let span = error.span().unwrap_or_default();
        // Word processors and input methods type these in place of TOML's own signs.
        let is_look_alike = |sign: &char| "“”‘’＝，［］【】\u{a0}\u{3000}".contains(*sign);
        let unquoted = self
            .source
            .get(span.start..)
            .and_then(|rest| rest.split(['"', '\'', '#', '\n']).next());
        let cause = match unquoted.and_then(|text| text.chars().find(is_look_alike)) {
            Some(sign) if sign.is_whitespace() => msg!("lesson.odd_space"),
            Some(sign) => msg!("lesson.look_alike", sign = sign.to_string()),
            None => {
                let cause = error
                    .message()
                    .replace("i64", "a whole number")
                    .replace("usize", "a whole number");
                let remedy = REMEDIES.iter().find(|(symptom, _)| cause.contains(symptom));
                msg!(remedy.map_or("lesson.syntax", |&(_, key)| key), cause)
            }
        };
        self.at(span, cause)
    }

    fn stop(
        &self,
        spanned: &Spanned<RawStop>,
        lesson_n: Option<&Spanned<usize>>,
    ) -> Result<Stop, Message> {
        let (raw, span) = (spanned.get_ref(), spanned.span());
        let size = raw.n.as_ref().or(lesson_n);
        let n = size.map_or(Ok(8), |n| {
            searches::parse_n(&n.get_ref().to_string()).map_err(|cause| self.at(n.span(), cause))
        })?;
        let squares = |field: &Option<Spanned<Vec<(usize, usize)>>>| -> Vec<Square> {
            field
                .iter()
                .flat_map(Spanned::get_ref)
                .map(|&(row, col)| Square::new(row, col))
                .collect()
        };
        let squares_span = raw
            .queens
            .as_ref()
            .or(raw.blocks.as_ref())
            .map_or(span.clone(), Spanned::span);
        let puzzle = searches::puzzle(n, &squares(&raw.queens), &squares(&raw.blocks))
            .map_err(|cause| self.at(squares_span, cause))?;
        let search = searches::search(
            puzzle,
            self.name(&raw.algorithm)?,
            self.name(&raw.by)?.unwrap_or_default(),
            self.name(&raw.bug)?,
        );
        let position = raw
            .solution
            .as_ref()
            .or(raw.step.as_ref())
            .map_or(span.clone(), Spanned::span);
        Ok(Stop {
            text: self.text(span.clone(), &raw.text, MOST_TEXT_COLUMNS)?,
            search: search.map_err(|cause| self.at(span.clone(), cause))?,
            target: target(raw)
                .ok_or_else(|| self.at(position.clone(), msg!("lesson.position")))?,
            pane: self.name(&raw.pane)?.unwrap_or_default(),
            zoom: raw.zoom,
            labels: self.name(&raw.labels)?.unwrap_or_default(),
            code: self.name(&raw.code)?,
            question: self.question(raw, span)?,
            line: self.line(position),
        })
    }

    fn question(&self, raw: &RawStop, span: Range<usize>) -> Result<Option<Question>, Message> {
        let (ask, choices, answer) = match (&raw.question, &raw.choices, &raw.answer) {
            (None, None, None) if raw.why.is_none() => return Ok(None),
            (Some(ask), Some(choices), Some(answer)) => (ask, choices, answer),
            _ => return Err(self.at(span, msg!("lesson.question_parts"))),
        };
        let count = choices.get_ref().len();
        if !CHOICES.contains(&count) {
            return Err(self.at(
                choices.span(),
                msg!(
                    "lesson.choices",
                    count,
                    least = *CHOICES.start(),
                    most = *CHOICES.end()
                ),
            ));
        }
        if !(1..=count).contains(answer.get_ref()) {
            return Err(self.at(answer.span(), msg!("lesson.answer", count)));
        }
        let choice = |value: &toml::Value| self.text(choices.span(), value, MOST_CHOICE_COLUMNS);
        Ok(Some(Question {
            ask: self.text(span.clone(), ask, 2 * MOST_CHOICE_COLUMNS)?,
            choices: choices
                .get_ref()
                .iter()
                .map(choice)
                .collect::<Result<_, _>>()?,
            answer: answer.get_ref() - 1,
            why: raw
                .why
                .as_ref()
                .map(|why| self.text(span, why, MOST_TEXT_COLUMNS / 2))
                .transpose()?,
        }))
    }

    fn name<T: Named>(&self, field: &Option<Spanned<String>>) -> Result<Option<T>, Message> {
        let Some(name) = field else { return Ok(None) };
        let known = T::all().map(T::name).collect::<Vec<_>>().join(", ");
        let unknown = || {
            self.at(
                name.span(),
                msg!("lesson.name", name = name.get_ref().as_str(), known),
            )
        };
        T::named(&name.get_ref().replace(' ', ""))
            .map(Some)
            .ok_or_else(unknown)
    }

    fn text(&self, span: Range<usize>, value: &toml::Value, most: usize) -> Result<Text, Message> {
        let flat = |value: &toml::Value| {
            value
                .as_str()
                .map(reflow)
                .or(value.as_integer().map(|number| number.to_string()))
        };
        let both = match value.as_table() {
            Some(table)
                if table.iter().all(|(lang, text)| {
                    matches!(lang.as_str(), "en" | "zh") && flat(text).is_some()
                }) =>
            {
                let [en, zh] = ["en", "zh"].map(|lang| table.get(lang).and_then(flat));
                en.clone().or(zh.clone()).zip(zh.or(en))
            }
            _ => flat(value).map(|text| (text.clone(), text)),
        };
        let (en, zh) = both.ok_or_else(|| self.at(span.clone(), msg!("lesson.text")))?;
        // A paragraph takes at least a line of the screen.
        let columns = |text: &str| {
            text.lines()
                .map(unicode_width::UnicodeWidthStr::width)
                .sum::<usize>()
                + 60 * text.matches('\n').count()
        };
        match columns(&en).max(columns(&zh)) {
            columns if columns > most => Err(self.at(span, msg!("lesson.too_long", columns, most))),
            _ => Ok(Text { en, zh }),
        }
    }
}

fn target(raw: &RawStop) -> Option<Target> {
    let read =
        |field: &Spanned<toml::Value>, numbered: fn(u128) -> Target, last: Target| match field
            .get_ref()
        {
            toml::Value::Integer(number) => u128::try_from(*number).ok().map(numbered),
            toml::Value::String(text) => searches::parse_target(text, numbered, last),
            _ => None,
        };
    match (&raw.step, &raw.solution) {
        (None, None) => Some(Target::Step(0)),
        (Some(step), None) => read(step, Target::Step, Target::End),
        (None, Some(solution)) => read(solution, Target::Solution, Target::LastSolution),
        (Some(_), Some(_)) => None,
    }
}

/// Joins the lines of each paragraph, as the screen breaks them anew. An empty line starts a paragraph.
fn reflow(text: &str) -> String {
    let mut flowed = String::new();
    let mut after_gap = false;
    for line in text.trim().lines().map(|line| printable(line.trim())) {
        match flowed.chars().last().zip(line.chars().next()) {
            Some(_) if after_gap => flowed.push('\n'),
            Some((last, _)) if "。，：；？！、）".contains(last) => {}
            Some((last, first)) if last < '\u{2e80}' || first < '\u{2e80}' => flowed.push(' '),
            _ => {}
        }
        after_gap = line.is_empty();
        flowed.push_str(&line);
    }
    flowed
}

#[cfg(test)]
#[path = "lesson_tests.rs"]
mod tests;
