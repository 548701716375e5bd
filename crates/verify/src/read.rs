//! Reads a record from its JSON.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use krakoku_grid::{Candidate, Mistake, Position};
use serde::de::{Error, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::json::{List, Stored};
use crate::limits;
use crate::status::Status;
use crate::step::{Exocet, Step};

/// The version of the format that is read.
pub const SCHEMA: u32 = 1;

/// The most mistakes: one for each cell's wrong digit, and one for its right one.
const MOST_MISTAKES: usize = 2 * 81;

/// The most entries in `counts`, which is far more than there are techniques.
const MOST_COUNTS: usize = 1024;

/// The most entries in `notes`, which is far more than any command writes.
const MOST_NOTES: usize = 1024;

/// The most characters of the parser's message that are kept. It may quote any amount of input.
const LONGEST_MESSAGE: usize = 200;

/// Why a line is no record of steps.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// It is not JSON, or a field is missing, malformed or over its [limit](crate::limits).
    #[error("character {character}: {message}")]
    #[non_exhaustive]
    Malformed {
        /// Where in the record the fault was noticed, counted in bytes.
        character: usize,
        /// The fault.
        message: String,
    },
    /// It is of a schema that this version does not know.
    #[error("schema {0} is not known; this version reads schema {SCHEMA}")]
    Schema(u32),
    /// It is the record of an input that could not be read.
    #[error("the record reports an error, and holds nothing to verify")]
    Failed,
    /// It is the record of a chain that fails, or of a hint that keeps its step back.
    #[error("there is nothing to verify: the record {0}")]
    NothingToVerify(&'static str),
    /// It has no position, or no list of steps.
    #[error("the record has no `{0}`; only those of solve, hint and find can be verified")]
    Lacks(&'static str),
}

/// What a record claims.
#[derive(Clone, Debug)]
pub(crate) struct Claims {
    pub(crate) status: Status,
    pub(crate) position: Position,
    pub(crate) end_position: Option<Position>,
    pub(crate) solution: Option<Position>,
    pub(crate) steps: Vec<Packed<Step>>,
    /// How many steps each technique has.
    pub(crate) counts: Option<BTreeMap<String, usize>>,
    pub(crate) mistakes: Vec<Mistake>,
    pub(crate) exocets: Vec<Packed<Exocet>>,
    pub(crate) has_rating: bool,
    pub(crate) has_notes: bool,
}

/// The JSON of a value that has been read once without fault. Unpacked, a step can take thirty
/// times the room of its text.
#[derive(Debug)]
pub(crate) struct Packed<T> {
    text: Box<str>,
    value: std::marker::PhantomData<T>,
}

impl<T> Clone for Packed<T> {
    fn clone(&self) -> Self {
        Self {
            text: self.text.clone(),
            value: self.value,
        }
    }
}

impl<T: for<'de> Deserialize<'de>> Packed<T> {
    /// `part` is a slice of `record`.
    fn new(record: &str, part: &RawValue) -> Result<Self, ReadError> {
        let text = part.get();
        let offset = text.as_ptr().addr() - record.as_ptr().addr();
        if text.len() > limits::STEP_BYTES {
            return Err(ReadError::Malformed {
                character: offset + 1,
                message: format!(
                    "a step or an exocet is over the limit of {} bytes",
                    limits::STEP_BYTES
                ),
            });
        }
        parse::<T>(text, offset)?;
        Ok(Self {
            text: text.into(),
            value: std::marker::PhantomData,
        })
    }

    pub(crate) fn unpack(&self) -> T {
        serde_json::from_str(&self.text).expect("it was read before it was packed")
    }
}

/// Read first, since another schema may give the other fields other types.
#[derive(Deserialize)]
struct Version {
    schema: u32,
}

#[derive(Deserialize)]
struct Fields<'a> {
    status: Status,
    position: Option<Stored<Position>>,
    end_position: Option<Stored<Position>>,
    solution: Option<Stored<Position>>,
    #[serde(borrow)]
    steps: Option<List<&'a RawValue, { limits::STEPS }>>,
    counts: Option<Counts>,
    #[serde(default)]
    mistakes: List<StoredMistake, MOST_MISTAKES>,
    #[serde(default, borrow)]
    exocets: List<&'a RawValue, { limits::EXOCETS }>,
    rating: Option<IgnoredAny>,
    #[serde(default)]
    notes: List<Note, MOST_NOTES>,
}

#[derive(Deserialize)]
struct Note {
    kind: String,
}

impl Note {
    /// Why a record with this note has no steps to show, if that is what the note means.
    fn cause_of_no_steps(&self) -> Option<&'static str> {
        match self.kind.as_str() {
            "chain-fails" => Some("reports a chain that fails"),
            "clue" => Some("is a hint that keeps its step back"),
            _ => None,
        }
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum StoredMistake {
    Placed(Stored<Candidate>),
    Removed(Stored<Candidate>),
}

impl From<&StoredMistake> for Mistake {
    fn from(mistake: &StoredMistake) -> Self {
        match mistake {
            StoredMistake::Placed(candidate) => Self::Placed(candidate.0),
            StoredMistake::Removed(candidate) => Self::Removed(candidate.0),
        }
    }
}

#[derive(Default)]
struct Counts(BTreeMap<String, usize>);

impl<'de> Deserialize<'de> for Counts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Counts {
    type Value = Self;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a count for each technique")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<Self, A::Error> {
        while let Some((Stored(technique), count)) = entries.next_entry()? {
            if self.0.len() == MOST_COUNTS {
                return Err(Error::custom(format_args!(
                    "`counts` is over the limit of {MOST_COUNTS} entries"
                )));
            }
            self.0.insert(technique, count);
        }
        Ok(self)
    }
}

pub(crate) fn read(record: &str) -> Result<Claims, ReadError> {
    let Version { schema } = parse(record, 0)?;
    if schema != SCHEMA {
        return Err(ReadError::Schema(schema));
    }
    let fields: Fields<'_> = parse(record, 0)?;
    if fields.status == Status::Error {
        return Err(ReadError::Failed);
    }
    if let Some(cause) = fields.notes.iter().find_map(Note::cause_of_no_steps) {
        return Err(ReadError::NothingToVerify(cause));
    }
    let position = fields.position.ok_or(ReadError::Lacks("position"))?;
    let steps = fields.steps.ok_or(ReadError::Lacks("steps"))?;
    Ok(Claims {
        status: fields.status,
        position: position.0,
        end_position: fields.end_position.map(|end| end.0),
        solution: fields.solution.map(|solution| solution.0),
        steps: pack_all(record, &steps)?,
        counts: fields.counts.map(|counts| counts.0),
        mistakes: fields.mistakes.iter().map(Mistake::from).collect(),
        exocets: pack_all(record, &fields.exocets)?,
        has_rating: fields.rating.is_some(),
        has_notes: !fields.notes.is_empty(),
    })
}

fn pack_all<T: for<'de> Deserialize<'de>>(
    record: &str,
    parts: &[&RawValue],
) -> Result<Vec<Packed<T>>, ReadError> {
    parts.iter().map(|part| Packed::new(record, part)).collect()
}

/// Parses `text`, which starts so many bytes into its record.
fn parse<'a, T: Deserialize<'a>>(text: &'a str, offset: usize) -> Result<T, ReadError> {
    serde_json::from_str(text).map_err(|error| {
        let earlier_lines = text
            .split_inclusive('\n')
            .take(error.line().saturating_sub(1));
        let line_start: usize = earlier_lines.map(str::len).sum();
        let message = error.to_string();
        let (cause, _place) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
        ReadError::Malformed {
            character: offset + line_start + error.column(),
            message: cause.chars().take(LONGEST_MESSAGE).collect(),
        }
    })
}
