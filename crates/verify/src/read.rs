//! Reads a record from its JSON.

use krakoku_grid::Position;
use krakoku_record::{Ending, Exocet, List, Note, SCHEMA, Status, Step, limits, migrate_step};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

/// The most characters of the parser's message that are kept. It may quote any amount of input.
const LONGEST_MESSAGE: usize = 200;

/// Why a line is no record of steps.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    /// It is not JSON, or a field is missing, malformed or over its [limit](crate::limits).
    #[error("character {character}: {message}")]
    Malformed {
        /// Where in the record the fault was noticed, counted in bytes.
        character: usize,
        /// The fault.
        message: String,
    },
    /// It is of a schema that this version does not know.
    #[error("schema {0} is not known; this version reads schemas 1 to {SCHEMA}")]
    Schema(u32),
    /// It is the record of an input that could not be read.
    #[error("the record reports an error, and holds nothing to verify")]
    Failed,
    /// It is the record of a chain that fails, or of a hint that keeps its step back.
    #[error("there is nothing to verify: the record {0}")]
    NothingToVerify(&'static str),
    /// It has no position, or no list of steps.
    #[error("the record has no `{0}`; only records of steps can be verified")]
    Lacks(&'static str),
}

/// What a record claims.
#[derive(Clone, Debug)]
pub(crate) struct Claims {
    pub(crate) engine: Option<u32>,
    pub(crate) request: Vec<String>,
    pub(crate) position: Position,
    pub(crate) scale: Option<u32>,
    pub(crate) steps: Vec<Packed>,
    pub(crate) ending: Ending<Packed>,
}

/// The JSON of a step or an exocet that has been read once without fault. Unpacked, it can take
/// thirty times the room of its text.
#[derive(Clone, Debug)]
pub(crate) struct Packed(Box<str>);

impl Packed {
    /// `part` is a slice of `record`, and `migrated` is its text in today's schema, if that differs.
    fn new<T: DeserializeOwned>(
        record: &str,
        part: &RawValue,
        migrated: Option<String>,
    ) -> Result<Self, ReadError> {
        let text = migrated.unwrap_or_else(|| part.get().to_owned());
        parse::<T>(&text, offset_of(record, part))?;
        Ok(Self(text.into()))
    }

    pub(crate) fn unpack<T: DeserializeOwned>(&self) -> T {
        serde_json::from_str(&self.0).expect("it was read before it was packed")
    }
}

/// Read first, since another schema may give the other fields other types.
#[derive(Deserialize)]
struct Version {
    schema: u32,
}

/// The head of a record, and those of its parts whose size must be checked before they are read.
#[derive(Deserialize)]
struct Outline<'a> {
    engine: Option<u32>,
    #[serde(default)]
    request: List<String, { limits::REQUEST_WORDS }>,
    position: Option<Position>,
    scale: Option<u32>,
    #[serde(borrow)]
    steps: Option<List<&'a RawValue, { limits::STEPS }>>,
    #[serde(borrow)]
    counts: Option<&'a RawValue>,
}

pub(crate) fn read(record: &str) -> Result<Claims, ReadError> {
    let Version { schema } = parse(record, 0)?;
    if !(1..=SCHEMA).contains(&schema) {
        return Err(ReadError::Schema(schema));
    }
    let outline: Outline<'_> = parse(record, 0)?;
    check_sizes(record, outline.counts.as_slice())?;
    let ending: Ending<&RawValue> = parse(record, 0)?;
    if ending.status == Status::Error {
        return Err(ReadError::Failed);
    }
    if let Some(cause) = ending.notes.iter().find_map(cause_of_no_steps) {
        return Err(ReadError::NothingToVerify(cause));
    }
    let position = outline.position.ok_or(ReadError::Lacks("position"))?;
    let steps = outline.steps.ok_or(ReadError::Lacks("steps"))?;
    check_sizes(record, &steps)?;
    check_sizes(record, &ending.exocets)?;

    let pack_step =
        |step: &&RawValue| Packed::new::<Step>(record, step, migrate_step(schema, step.get()));
    Ok(Claims {
        engine: outline.engine,
        request: outline.request.to_vec(),
        position,
        scale: outline.scale,
        steps: steps.iter().map(pack_step).collect::<Result<_, _>>()?,
        ending: ending.map_exocets(|exocet| Packed::new::<Exocet>(record, exocet, None))?,
    })
}

/// Why a record with this note has no steps to show, if that is what the note means.
fn cause_of_no_steps(note: &Note) -> Option<&'static str> {
    match &*note.kind {
        "chain-fails" => Some("reports a chain that fails"),
        "clue" => Some("is a hint that keeps its step back"),
        _ => None,
    }
}

fn check_sizes(record: &str, parts: &[&RawValue]) -> Result<(), ReadError> {
    match parts.iter().find(|it| it.get().len() > limits::STEP_BYTES) {
        None => Ok(()),
        Some(large) => Err(ReadError::Malformed {
            character: offset_of(record, large) + 1,
            message: format!(
                "this part is over the limit of {} bytes",
                limits::STEP_BYTES
            ),
        }),
    }
}

/// How many bytes into the record this slice of it starts.
fn offset_of(record: &str, part: &RawValue) -> usize {
    part.get().as_ptr().addr() - record.as_ptr().addr()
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
