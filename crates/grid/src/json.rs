//! The grid's types in JSON. A digit is a number, a set is the list of its members, and all else is
//! a string.

use std::borrow::Cow;
use std::fmt::{self, Display, Formatter, Write};
use std::marker::PhantomData;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, SeqAccess, Visitor};
use serde::ser::SerializeSeq;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Candidate, Cell, Digit, Element, House, Position, Set, Truth};

/// The longest string that stands for a value. A position that lacks every candidate takes under
/// 3,200 bytes.
const LONGEST_TEXT: usize = 8192;

/// Room for most positions.
const USUAL_POSITION_BYTES: usize = 256;

/// The most members in a set's list: no set has more than there are candidates.
const LONGEST_SET: usize = Candidate::COUNT;

/// Implements the three traits for a type that is written by this method, and read by `FromStr`.
macro_rules! as_string {
    ($type:ident, $write:ident, $pattern:literal, $description:literal) => {
        impl Serialize for $type {
            #[inline]
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.$write().as_ref())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(TextVisitor(PhantomData))
            }
        }

        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                stringify!($type).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"description": $description, "type": "string", "pattern": $pattern})
            }
        }
    };
}

as_string!(Cell, name, "^r[1-9]c[1-9]$", "Such as r5c6.");
as_string!(House, name, "^[rcb][1-9]$", "A row, a column or a box.");
as_string!(Candidate, name, "^[1-9]r[1-9]c[1-9]$", "Such as 7r5c6.");
as_string!(
    Truth,
    name,
    "^(r[1-9]c[1-9]|[1-9][rcb][1-9])$",
    "r5c2: that cell holds a digit. 6r5: that house holds a 6."
);
as_string!(Position, json_text, "^:0000:x:", "A HoDoKu library line.");

impl Position {
    fn json_text(&self) -> String {
        let mut text = String::with_capacity(USUAL_POSITION_BYTES);
        write!(text, "{}", self.library_line()).expect("writing to memory cannot fail");
        text
    }
}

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

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

impl<'de> Deserialize<'de> for Digit {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Self::new(number)
            .ok_or_else(|| Error::custom(format_args!("{number} is not a digit from 1 to 9")))
    }
}

impl JsonSchema for Digit {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Digit".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"type": "integer", "minimum": 1, "maximum": 9})
    }
}

impl<T: Element + Serialize> Serialize for Set<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Counting the members first, as `collect_seq` does, costs more than writing a small set.
        let mut list = serializer.serialize_seq(None)?;
        for member in self.iter_sparse() {
            list.serialize_element(&member)?;
        }
        list.end()
    }
}

impl<'de, T: Element + Deserialize<'de>> Deserialize<'de> for Set<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(SetVisitor(PhantomData))
    }
}

impl<T: Element + JsonSchema> JsonSchema for Set<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("{}s", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        Vec::<T>::json_schema(generator)
    }
}

struct SetVisitor<T>(PhantomData<T>);

impl<'de, T: Element + Deserialize<'de>> Visitor<'de> for SetVisitor<T> {
    type Value = Set<T>;

    fn expecting(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut members: A) -> Result<Set<T>, A::Error> {
        let mut set = Set::default();
        for _ in 0..=LONGEST_SET {
            match members.next_element()? {
                Some(member) => set.insert(member),
                None => return Ok(set),
            };
        }
        Err(Error::custom(format_args!(
            "a list is over the limit of {LONGEST_SET} items"
        )))
    }
}
