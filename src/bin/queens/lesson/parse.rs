//! From a lesson file to a checked lesson. An error names the line and the cause.

use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use queens::{Puzzle, Square};
use serde::de::DeserializeOwned;
use strum::VariantArray;
use toml::{Spanned, Value};

use super::content::{Lesson, Quiz, Source, Stop};
use super::raw::{RawLesson, RawStop, Squares, Version, Whole};
use super::slips;
use super::wording::Text;
use crate::geometry::Base;
use crate::run::{self, DEFAULT_N, Setup, Target};
use crate::settings::{Mode, Part};
use crate::text::{Message, excerpt, msg, name_of};

pub const MOST_BYTES: u64 = 1 << 20;
/// The versions of the format that this program reads.
const FORMATS: RangeInclusive<i64> = 1..=2;
/// Each stop is checked before the lesson opens.
const MOST_STOPS: usize = 500;
const CHOICES: RangeInclusive<usize> = 2..=5;

// The columns of each kind of text that still leave room for a board at 80×24.
const TITLE_COLUMNS: usize = 72;
const TEXT_COLUMNS: usize = 600;
const QUESTION_COLUMNS: usize = 144;
const CHOICE_COLUMNS: usize = 72;
const WHY_COLUMNS: usize = 300;
const REPLY_COLUMNS: usize = 200;
const PREFORMATTED_COLUMNS: usize = 76;
const PREFORMATTED_LINES: usize = 12;

type Span = Range<usize>;

pub fn parse(text: &str, source: Source) -> Result<Lesson, Message> {
    let reader = Reader { text };
    if let Some(index) = text.find(char::REPLACEMENT_CHARACTER) {
        return Err(reader.at(index..index, msg!(lesson.encoding)));
    }
    let format = reader.format()?;
    let raw: RawLesson = reader.deserialize()?;
    if raw.stop.is_empty() {
        return Err(reader.at(raw.title.span(), msg!(lesson.no_stops)));
    }
    if let Some(stop) = raw.stop.get(MOST_STOPS) {
        return Err(reader.at(stop.span(), msg!(lesson.too_many, most = MOST_STOPS)));
    }
    let mut stops = Vec::new();
    for stop in &raw.stop {
        if let (1, Some((field, span))) = (format, stop.get_ref().field_of_format_2()) {
            return Err(reader.at(span, msg!(lesson.needs_format_2, field)));
        }
        let stop = reader.stop(stop, raw.n.as_ref())?;
        stops.push(stop);
    }
    let title = reader.text(raw.title.span(), raw.title.get_ref(), TITLE_COLUMNS)?;
    Ok(Lesson {
        source,
        title,
        stops,
    })
}

struct Reader<'a> {
    text: &'a str,
}

impl Reader<'_> {
    fn line(&self, span: Span) -> usize {
        let before = self.text.bytes().take(span.start);
        1 + before.filter(|&byte| byte == b'\n').count()
    }

    fn at(&self, span: Span, cause: Message) -> Message {
        msg!(error.at_line, line = self.line(span), cause)
    }

    fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Message> {
        let document = toml::Deserializer::parse(self.text).map_err(|error| {
            let cause = slips::in_syntax(self.text, &error);
            self.at(error.span().unwrap_or_default(), cause)
        })?;
        serde_path_to_error::deserialize(document).map_err(|error| {
            let cause = slips::in_field(self.text, error.path(), error.inner());
            self.at(error.inner().span().unwrap_or_default(), cause)
        })
    }

    /// The version comes first, so that a newer file is not blamed for fields that are new.
    fn format(&self) -> Result<i64, Message> {
        let version: Version = self.deserialize()?;
        let Some(field) = version.format else {
            return Err(self.at(0..0, msg!(lesson.no_format)));
        };
        match *field.get_ref() {
            Whole(format) if FORMATS.contains(&format) => Ok(format),
            Whole(other) => {
                let format = other.to_string();
                Err(self.at(field.span(), msg!(lesson.format, format)))
            }
        }
    }

    fn stop(
        &self,
        stop: &Spanned<RawStop>,
        lesson_n: Option<&Spanned<Whole<usize>>>,
    ) -> Result<Stop, Message> {
        let raw = stop.get_ref();
        let n = self.size(raw.n.as_ref().or(lesson_n))?;
        let puzzle = self.puzzle(n, stop)?;
        let program = self.name(&raw.algorithm)?;
        let axis = self.name(&raw.by)?.unwrap_or_default();
        let bug = self.name(&raw.bug)?;
        let text = self.text(stop.span(), &raw.text, TEXT_COLUMNS)?;
        let setup = Setup::new(puzzle, program, axis, bug);
        let moment = raw.solution.as_ref().or(raw.step.as_ref());
        let moment = moment.map_or(stop.span(), Spanned::span);
        let setup = setup.map_err(|cause| self.at(stop.span(), cause))?;
        let setup = setup.with_first(is_set(&raw.first));
        let Some(target) = target(raw) else {
            return Err(self.at(moment, msg!(lesson.position)));
        };
        let pane = self.name(&raw.pane)?;
        let labels = self.name(&raw.labels)?;
        let code = self.name(&raw.code)?;
        let question = self.question(stop)?;
        Ok(Stop {
            text,
            preformatted: raw
                .pre
                .as_ref()
                .map(|pre| self.preformatted(pre))
                .transpose()?,
            mode: self.mode(stop, &setup)?,
            setup,
            base: self.base(&raw.base)?,
            versus: self.name(&raw.versus)?,
            same_place: is_set(&raw.same_place),
            target,
            pane: pane.unwrap_or_default(),
            zoom: raw.zoom,
            hidden: self.hidden(raw)?,
            labels: labels.unwrap_or_default(),
            code,
            question,
            line: self.line(moment),
        })
    }

    /// The fields of Compare need not name it.
    fn mode(&self, stop: &Spanned<RawStop>, setup: &Setup) -> Result<Mode, Message> {
        let raw = stop.get_ref();
        let span = raw.mode.as_ref().map_or(stop.span(), Spanned::span);
        let compares = raw.versus.is_some() || raw.same_place.is_some();
        match (self.name(&raw.mode)?, compares) {
            (Some(Mode::Compare), _) | (None, true) => {
                setup
                    .require_comparable(self.name(&raw.versus)?)
                    .map_err(|cause| self.at(span, cause))?;
                Ok(Mode::Compare)
            }
            (Some(Mode::Learn), _) => Err(self.at(span, msg!(lesson.within_itself))),
            (Some(_), true) => Err(self.at(span, msg!(lesson.not_comparing))),
            (mode, false) => Ok(mode.unwrap_or_default()),
        }
    }

    fn base(&self, field: &Option<Spanned<Whole<usize>>>) -> Result<Base, Message> {
        let Some(field) = field else {
            return Ok(Base::default());
        };
        let Whole(number) = field.get_ref();
        self.named(&number.to_string(), field.span())
    }

    fn hidden(&self, raw: &RawStop) -> Result<Vec<Part>, Message> {
        let names = raw.hide.iter().flat_map(Spanned::get_ref);
        names
            .map(|name| self.named(name.get_ref(), name.span()))
            .collect()
    }

    fn preformatted(&self, field: &Spanned<Value>) -> Result<Text, Message> {
        let Some(text) = Text::preformatted(field.get_ref()) else {
            return Err(self.at(field.span(), msg!(lesson.text)));
        };
        let (columns, lines) = text.extent();
        let (most_columns, most_lines) = (PREFORMATTED_COLUMNS, PREFORMATTED_LINES);
        if columns > most_columns || lines > most_lines {
            let cause = msg!(lesson.too_large, lines, columns, most_lines, most_columns);
            return Err(self.at(field.span(), cause));
        }
        Ok(text)
    }

    fn size(&self, field: Option<&Spanned<Whole<usize>>>) -> Result<usize, Message> {
        let Some(field) = field else {
            return Ok(DEFAULT_N);
        };
        let Whole(n) = field.get_ref();
        run::parse_n(&n.to_string()).map_err(|cause| self.at(field.span(), cause))
    }

    fn puzzle(&self, n: usize, stop: &Spanned<RawStop>) -> Result<Puzzle, Message> {
        let RawStop { queens, blocks, .. } = stop.get_ref();
        let first_field = queens.as_ref().or(blocks.as_ref());
        let span = first_field.map_or(stop.span(), Spanned::span);
        run::puzzle(n, &squares(queens), &squares(blocks), Base::Zero)
            .map_err(|cause| self.at(span, cause))
    }

    fn question(&self, stop: &Spanned<RawStop>) -> Result<Option<Quiz>, Message> {
        let raw = stop.get_ref();
        let (ask, raw_choices, raw_answer) = match (&raw.question, &raw.choices, &raw.answer) {
            (None, None, None) if raw.why.is_none() && raw.replies.is_none() => return Ok(None),
            (Some(ask), Some(choices), Some(answer)) => (ask, choices, answer),
            _ => return Err(self.at(stop.span(), msg!(lesson.question_parts))),
        };
        let count = raw_choices.get_ref().len();
        if !CHOICES.contains(&count) {
            let (least, most) = CHOICES.into_inner();
            return Err(self.at(raw_choices.span(), msg!(lesson.choices, count, least, most)));
        }
        let Whole(answer) = *raw_answer.get_ref();
        if !(1..=count).contains(&answer) {
            return Err(self.at(raw_answer.span(), msg!(lesson.answer, count)));
        }
        let ask = self.text(stop.span(), ask, QUESTION_COLUMNS)?;
        let mut choices = Vec::new();
        for choice in raw_choices.get_ref() {
            let choice = self.text(raw_choices.span(), choice, CHOICE_COLUMNS)?;
            choices.push(choice);
        }
        let read_why = |why: &Value| self.text(stop.span(), why, WHY_COLUMNS);
        let why = raw.why.as_ref().map(read_why).transpose()?;
        Ok(Some(Quiz {
            ask,
            choices,
            replies: self.replies(raw, count)?,
            answer: answer - 1,
            why,
        }))
    }

    /// An empty text is no reply.
    fn replies(&self, raw: &RawStop, choices: usize) -> Result<Vec<Option<Text>>, Message> {
        let Some(field) = &raw.replies else {
            return Ok(vec![None; choices]);
        };
        let count = field.get_ref().len();
        if count != choices {
            return Err(self.at(field.span(), msg!(lesson.replies, count, choices)));
        }
        let mut replies = Vec::new();
        for reply in field.get_ref() {
            let text = self.text(field.span(), reply, REPLY_COLUMNS)?;
            replies.push((text.columns() > 0).then_some(text));
        }
        Ok(replies)
    }

    fn name<T>(&self, field: &Option<Spanned<String>>) -> Result<Option<T>, Message>
    where
        T: FromStr + VariantArray + Copy + Into<&'static str>,
    {
        let named = |field: &Spanned<String>| self.named(field.get_ref(), field.span());
        field.as_ref().map(named).transpose()
    }

    fn named<T>(&self, name: &str, span: Span) -> Result<T, Message>
    where
        T: FromStr + VariantArray + Copy + Into<&'static str>,
    {
        if let Ok(choice) = name.replace(' ', "").parse() {
            return Ok(choice);
        }
        let known: Vec<&str> = T::VARIANTS.iter().copied().map(name_of).collect();
        let known = known.join(", ");
        Err(self.at(span, msg!(lesson.name, name = excerpt(name), known)))
    }

    fn text(&self, span: Span, value: &Value, most: usize) -> Result<Text, Message> {
        let Some(text) = Text::of(value) else {
            return Err(self.at(span, msg!(lesson.text)));
        };
        let columns = text.columns();
        if columns > most {
            return Err(self.at(span, msg!(lesson.too_long, columns, most)));
        }
        Ok(text)
    }
}

fn is_set(field: &Option<Spanned<bool>>) -> bool {
    field.as_ref().is_some_and(|field| *field.get_ref())
}

fn squares(field: &Option<Squares>) -> Vec<Square> {
    let pairs = field.iter().flat_map(Spanned::get_ref);
    let square = |&(Whole(row), Whole(col))| Square::new(row, col);
    pairs.map(square).collect()
}

fn target(raw: &RawStop) -> Option<Target> {
    let as_typed = |field: &Spanned<Value>| match field.get_ref() {
        Value::Integer(number) => number.to_string(),
        Value::String(text) => text.clone(),
        _ => String::new(),
    };
    match (&raw.step, &raw.solution) {
        (None, None) => Some(Target::Step(0)),
        (Some(step), None) => Target::parse_step(&as_typed(step)),
        (None, Some(solution)) => Target::parse_solution(&as_typed(solution)),
        (Some(_), Some(_)) => None,
    }
}
