//! Reads a call's options, with errors that name the option.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::Error;

/// The options of a call. It parses from a JSON object, in which `null` means the default.
///
/// Each option is taken out as it is read, so that those left at the end are unknown.
#[derive(Clone, Debug, Default)]
pub struct Keywords {
    unread: Map<String, Value>,
    known: Vec<&'static str>,
}

impl FromStr for Keywords {
    type Err = Error;

    fn from_str(json: &str) -> Result<Self, Error> {
        let unread = serde_json::from_str(json)
            .map_err(|error| Error::new(format!("the options cannot be read: {error}")))?;
        Ok(Self {
            unread,
            known: Vec::new(),
        })
    }
}

impl Keywords {
    /// An option of a type that JSON has.
    pub(crate) fn take<T: DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Error> {
        self.known.push(name);
        let value = self.unread.remove(name).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| fault(name, error))
    }

    /// An option that is off unless it is `true`.
    pub(crate) fn flag(&mut self, name: &'static str) -> Result<bool, Error> {
        Ok(self.take(name)?.unwrap_or(false))
    }

    /// A text or a number, read as the command line reads it.
    pub(crate) fn parse_with<T, E: Display>(
        &mut self,
        name: &'static str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, Error> {
        let text = match self.take(name)? {
            None => return Ok(None),
            Some(Value::String(text)) => text,
            Some(other) => other.to_string(),
        };
        parse(&text).map(Some).map_err(|error| fault(name, error))
    }

    /// As [`parse_with`](Self::parse_with), for a type that parses itself.
    pub(crate) fn parse<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Error> {
        self.parse_with(name, str::parse)
    }

    /// A list of texts, or one text with commas between its items.
    pub(crate) fn list<T: FromStr<Err: Display>>(
        &mut self,
        name: &'static str,
    ) -> Result<Vec<T>, Error> {
        let items: Vec<String> = match self.take(name)? {
            None => Vec::new(),
            Some(Value::String(text)) => text.split(',').map(String::from).collect(),
            Some(other) => serde_json::from_value(other).map_err(|error| fault(name, error))?,
        };
        let parse = |item: &String| item.trim().parse().map_err(|error| fault(name, error));
        items.iter().map(parse).collect()
    }

    /// One of some named values.
    pub(crate) fn choice<T: Copy>(
        &mut self,
        name: &'static str,
        choices: &[(&str, T)],
    ) -> Result<Option<T>, Error> {
        self.parse_with(name, |text| {
            let chosen = choices.iter().find(|(id, _)| *id == text);
            chosen.map(|&(_, value)| value).ok_or_else(|| {
                let ids: Vec<&str> = choices.iter().map(|&(id, _)| id).collect();
                format!("{text:?} is not one of {}", ids.join(", "))
            })
        })
    }

    /// A whole number within a range.
    pub(crate) fn number(
        &mut self,
        name: &'static str,
        range: RangeInclusive<usize>,
    ) -> Result<Option<usize>, Error> {
        self.parse_with(name, |text| {
            let number = text.parse().ok().filter(|number| range.contains(number));
            let (low, high) = range.into_inner();
            number.ok_or_else(|| format!("{text} is not a whole number from {low} to {high}"))
        })
    }

    /// A number of seconds.
    pub(crate) fn seconds(&mut self, name: &'static str) -> Result<Option<Duration>, Error> {
        let seconds: Option<f64> = self.take(name)?;
        let duration = seconds.map(Duration::try_from_secs_f64).transpose();
        duration.map_err(|_| fault(name, "a number of seconds is expected, such as 60 or 0.5"))
    }

    /// Fails if an option has not been read.
    pub(crate) fn finish(mut self) -> Result<(), Error> {
        let Some(unknown) = self.unread.keys().next() else {
            return Ok(());
        };
        self.known.sort_unstable();
        let known = self.known.join(", ");
        Err(Error::new(format!(
            "unknown option {unknown:?}; the options here are {known}"
        )))
    }
}

fn fault(name: &str, cause: impl Display) -> Error {
    Error::new(format!("option {name}: {cause}"))
}
