//! Writes the types of the commands' keywords for TypeScript and Python, from the options in
//! `krakoku-api`.

use std::fmt::Write;

use anyhow::Result;
use clap::{Arg, Args, Command};
use krakoku_api::Call;
use krakoku_api::options::{Logic, RANGE};

use crate::workspace;

const PYTHON_FILE: &str = "crates/python/python/krakoku/_options.py";

/// The name of each type, and the command whose keywords it has. Each type extends that of the logic.
const TYPES: [(&str, &str); 9] = [
    ("StepOptions", "check"),
    ("WhyOptions", "why"),
    ("SolveOptions", "solve"),
    ("HintOptions", "hint"),
    ("FindOptions", "find"),
    ("RateOptions", "rate"),
    ("ScanOptions", "scan"),
    ("GenerateOptions", "generate"),
    ("SeedOptions", "practice"),
];

/// The same for the commands that use no technique, and that the browser does not have.
const VICINITY_TYPES: [(&str, &str); 3] = [
    ("NeighboursOptions", "neighbours"),
    ("MinimiseOptions", "minimise"),
    ("ExpandOptions", "expand"),
];

/// Python's functions have these as parameters of their own.
const PYTHON_PARAMETERS: [&str; 2] = ["count", "seed"];

/// What a keyword takes.
enum Kind {
    Flag,
    Whole,
    Seconds,
    Text,
    Range,
    /// A range whose ends may be grades.
    Ratings,
    /// One of these. `or_flag` says whether true and false stand for two of them.
    Choice {
        quoted: Vec<String>,
        or_flag: bool,
    },
    /// A list, or one text with commas.
    List,
}

impl Kind {
    fn of(option: &Arg) -> Self {
        let choices = option.get_possible_values();
        let value_name = option.get_value_names().map_or("", |names| &names[0]);
        match value_name {
            _ if !option.get_action().takes_values() => Self::Flag,
            _ if option.get_value_delimiter().is_some() => Self::List,
            _ if !choices.is_empty() => Self::Choice {
                quoted: choices
                    .iter()
                    .map(|it| format!("{:?}", it.get_name()))
                    .collect(),
                or_flag: choices.iter().any(|it| it.matches("true", false)),
            },
            "N" => Self::Whole,
            "SECONDS" => Self::Seconds,
            RANGE if option.get_id() == "rating" => Self::Ratings,
            RANGE => Self::Range,
            _ => Self::Text,
        }
    }

    fn typescript(&self) -> String {
        match self {
            Self::Flag => "boolean".into(),
            Self::Whole => "number | bigint".into(),
            Self::Seconds => "number".into(),
            Self::Text => "string".into(),
            Self::Range => "string | number | [number | null, number | null]".into(),
            Self::Ratings => {
                "string | number | [string | number | null, string | number | null]".into()
            }
            Self::Choice {
                quoted,
                or_flag: false,
            } => quoted.join(" | "),
            Self::Choice { quoted, .. } => quoted.join(" | ") + " | boolean",
            Self::List => "string | string[]".into(),
        }
    }

    fn python(&self) -> String {
        match self {
            Self::Flag => "bool".into(),
            Self::Whole => "int | None".into(),
            Self::Seconds => "float".into(),
            Self::Text => "str".into(),
            Self::Range => "str | float | tuple[float | None, float | None]".into(),
            Self::Ratings => "str | float | tuple[str | float | None, str | float | None]".into(),
            Self::Choice {
                quoted,
                or_flag: false,
            } => format!("Literal[{}]", quoted.join(", ")),
            Self::Choice { quoted, .. } => format!("Literal[{}] | bool", quoted.join(", ")),
            Self::List => "str | Sequence[str]".into(),
        }
    }
}

fn logic() -> Command {
    Logic::augment_args(Command::new("logic"))
}

/// The keywords of a command, beyond those of the logic.
fn own_keywords(command: &str) -> Result<Vec<Arg>> {
    let logic = logic();
    let is_logic = |option: &Arg| {
        logic
            .get_arguments()
            .any(|it| it.get_id() == option.get_id())
    };
    let command = Call::keywords(command)?;
    let own = command
        .get_arguments()
        .filter(|it| !it.is_positional() && !is_logic(it));
    Ok(own.cloned().collect())
}

/// The declarations of `options.d.ts`.
pub(crate) fn typescript() -> Result<String> {
    let mut text = String::from("export type Techniques = string | string[];\n");
    let mut declare = |heading: &str, keywords: &[Arg]| {
        writeln!(text, "\nexport interface {heading} {{")?;
        for option in keywords {
            let help = option.get_help().cloned().unwrap_or_default();
            let kind = Kind::of(option).typescript();
            writeln!(text, "  /** {help} */\n  {}?: {kind};", option.get_id())?;
        }
        writeln!(text, "}}")
    };
    declare(
        "LogicOptions",
        &Vec::from_iter(logic().get_arguments().cloned()),
    )?;
    for (name, command) in TYPES {
        declare(
            &format!("{name} extends LogicOptions"),
            &own_keywords(command)?,
        )?;
    }
    Ok(text)
}

fn python() -> Result<String> {
    let mut text = String::from(
        "\"\"\"The keywords of the commands. `cargo xtask types` writes this file.\"\"\"\n\n\
         # ruff: noqa: E501\n\
         # fmt: off\n\n\
         from collections.abc import Sequence\n\
         from typing import Literal, TypedDict\n",
    );
    let mut declare = |name: &str, base: &str, keywords: &[Arg]| {
        writeln!(text, "\n\nclass {name}({base}, total=False):")?;
        for option in keywords {
            writeln!(
                text,
                "    {}: {}",
                option.get_id(),
                Kind::of(option).python()
            )?;
        }
        std::fmt::Result::Ok(())
    };
    declare(
        "LogicOptions",
        "TypedDict",
        &Vec::from_iter(logic().get_arguments().cloned()),
    )?;
    for (name, command) in TYPES {
        let mut keywords = own_keywords(command)?;
        keywords.retain(|it| !PYTHON_PARAMETERS.contains(&it.get_id().as_str()));
        if !keywords.is_empty() {
            declare(name, "LogicOptions", &keywords)?;
        }
    }
    for (name, command) in VICINITY_TYPES {
        let keywords = Vec::from_iter(Call::keywords(command)?.get_arguments().cloned());
        declare(name, "TypedDict", &keywords)?;
    }
    Ok(text)
}

/// The package installs without this tool, so its file is committed.
pub(crate) fn write_python() -> Result<()> {
    workspace::write(&workspace::root().join(PYTHON_FILE), &python()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_python_keywords_are_up_to_date() {
        let committed = std::fs::read_to_string(workspace::root().join(PYTHON_FILE)).unwrap();
        assert_eq!(committed, python().unwrap(), "run `cargo xtask types`");
    }
}
