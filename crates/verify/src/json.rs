//! Reads names, sets and lists from JSON, and refuses a list as soon as it is too long.

use std::fmt::{self, Display, Formatter};
use std::marker::PhantomData;
use std::str::FromStr;

use krakoku_grid::{Candidate, Cell, Digit, Element, House, Position, Set, Truth};
use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// The longest text that stands for a value. A position that lacks every candidate takes under
/// 3,200 bytes.
const LONGEST_TEXT: usize = 8192;

/// The most members in a set's list: no set has more than there are candidates.
const LONGEST_SET: usize = Candidate::COUNT;

/// A value of the grid in its stored form: a digit as a number, and all else as a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stored<T>(pub(crate) T);

impl<'de> Deserialize<'de> for Stored<Digit> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Digit::new(number)
            .map(Self)
            .ok_or_else(|| Error::custom(format_args!("{number} is not a digit from 1 to 9")))
    }
}

macro_rules! stored_as_text {
    ($($name:ty),*) => {$(
        impl<'de> Deserialize<'de> for Stored<$name> {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(TextVisitor(PhantomData)).map(Self)
            }
        }
    )*};
}
stored_as_text!(Cell, House, Candidate, Truth, Position, String);

struct TextVisitor<T>(PhantomData<T>);

impl<T: FromStr<Err: Display>> Visitor<'_> for TextVisitor<T> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        if text.len() > LONGEST_TEXT {
            return Err(E::custom(format_args!(
                "a string is over the limit of {LONGEST_TEXT} bytes"
            )));
        }
        text.parse().map_err(E::custom)
    }
}

/// A list of at most `MOST` items.
#[derive(Clone, Debug)]
pub(crate) struct List<T, const MOST: usize>(pub(crate) Vec<T>);

impl<T, const MOST: usize> Default for List<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MOST: usize> std::ops::Deref for List<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for List<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for ListVisitor<T, MOST> {
    type Value = List<T, MOST>;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Self::Value, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element()? {
            if items.len() == MOST {
                return Err(Error::custom(format_args!(
                    "a list is over the limit of {MOST} items"
                )));
            }
            items.push(item);
        }
        Ok(List(items))
    }
}

/// A set that is stored as the list of its members.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StoredSet<T: Element>(pub(crate) Set<T>);

impl<'de, T: Element> Deserialize<'de> for StoredSet<T>
where
    Stored<T>: Deserialize<'de>,
{
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let members = List::<Stored<T>, LONGEST_SET>::deserialize(deserializer)?;
        Ok(Self(members.iter().map(|member| member.0).collect()))
    }
}

/// For `deserialize_with` on a field that is one value.
pub(crate) fn one<'de, D: Deserializer<'de>, T>(deserializer: D) -> Result<T, D::Error>
where
    Stored<T>: Deserialize<'de>,
{
    Ok(Stored::deserialize(deserializer)?.0)
}

/// For `deserialize_with` on a field that is a set.
pub(crate) fn set<'de, D: Deserializer<'de>, T: Element>(
    deserializer: D,
) -> Result<Set<T>, D::Error>
where
    Stored<T>: Deserialize<'de>,
{
    Ok(StoredSet::deserialize(deserializer)?.0)
}

/// A list of at most `MOST` sets of candidates: a chain's nodes, or a step's deadly patterns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sets<const MOST: usize>(pub(crate) Vec<Set<Candidate>>);

impl<const MOST: usize> std::ops::Deref for Sets<MOST> {
    type Target = [Set<Candidate>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'de, const MOST: usize> Deserialize<'de> for Sets<MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let sets = List::<StoredSet<Candidate>, MOST>::deserialize(deserializer)?;
        Ok(Self(sets.0.into_iter().map(|set| set.0).collect()))
    }
}
