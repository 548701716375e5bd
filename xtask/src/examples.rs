//! Runs each library's front-page example in a new project that depends on that library alone.
//!
//! A doctest cannot show this, since it may use all of its crate's dependencies. The project takes
//! the library from Git, so it sees only what is committed.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use cargo_metadata::MetadataCommand;

use crate::process::{self, cargo};
use crate::workspace;

/// The libraries that must pull in nothing [`HEAVY`].
const LIGHT: [&str; 9] = [
    "krakoku-grid",
    "krakoku-proof",
    "krakoku-minimise",
    "krakoku-chains",
    "krakoku-fish",
    "krakoku-exocet",
    "krakoku-basics",
    "krakoku-guardians",
    "krakoku-sets",
];

const HEAVY: [&str; 6] = [
    "clap",
    "rayon",
    "serde",
    "tracing-subscriber",
    "krakoku-solver",
    "krakoku-render",
];

/// Runs the examples of the `chosen` libraries, or of every published one if none is chosen.
pub(crate) fn run(chosen: &[String]) -> Result<()> {
    let mut libraries = Vec::new();
    for package in workspace::published()? {
        if workspace::library(&package).is_some() {
            libraries.push(package.name.to_string());
        }
    }
    for name in chosen {
        ensure!(
            libraries.contains(name),
            "{name} is not among the published libraries: {}",
            libraries.join(", ")
        );
    }
    libraries.retain(|name| chosen.is_empty() || chosen.contains(name));

    let scratch = tempfile::tempdir()?;
    for name in &libraries {
        run_alone(scratch.path(), name)
            .with_context(|| format!("{name} is not enough for its front-page example"))?;
    }
    eprintln!("These run their example alone: {}.", libraries.join(", "));
    Ok(())
}

fn run_alone(scratch: &Path, library: &str) -> Result<()> {
    let project = scratch.join(format!("uses-{library}"));
    process::run(cargo("new --vcs none").arg(&project).current_dir(scratch))?;
    let url = workspace::git_url();
    process::run(
        cargo("add --git")
            .args([&url, library])
            .current_dir(&project),
    )?;

    let source = source_of(library, &project)?;
    let example = first_example(&source).context("its lib.rs has no example that runs")?;
    workspace::write(&project.join("src/main.rs"), &program(&example))?;
    // The projects share a target folder, so that each dependency is built once.
    process::run(cargo("run --target-dir ../target").current_dir(&project))?;

    if LIGHT.contains(&library) {
        let tree = process::output(cargo("tree --prefix none").current_dir(&project))?;
        for name in tree.lines().filter_map(|line| line.split(' ').next()) {
            ensure!(!HEAVY.contains(&name), "it pulls in {name}");
        }
    }
    Ok(())
}

/// The text of a library's `lib.rs`, as the project has fetched it.
fn source_of(library: &str, project: &Path) -> Result<String> {
    let metadata = MetadataCommand::new().current_dir(project).exec()?;
    let mut packages = metadata.packages.iter();
    let package = packages.find(|package| package.name.as_str() == library);
    let target = package.and_then(workspace::library);
    let path = &target.context("Cargo did not fetch it")?.src_path;
    fs::read_to_string(path).with_context(|| format!("could not read {path}"))
}

/// The first block of Rust in a crate's own documentation, with its hidden lines.
fn first_example(source: &str) -> Option<String> {
    let docs = source.lines().filter_map(|line| line.strip_prefix("//!"));
    let mut lines = docs.map(|line| line.strip_prefix(' ').unwrap_or(line));
    loop {
        let language = lines.find_map(|line| line.strip_prefix("```"))?;
        let block = lines.by_ref().take_while(|&line| line != "```");
        let code: Vec<&str> = block.map(unhidden).collect();
        if matches!(language, "" | "rust") {
            return Some(code.join("\n"));
        }
    }
}

/// A line without the `#` that hides it in the rendered docs.
fn unhidden(line: &str) -> &str {
    match line.trim_start() {
        "#" => "",
        trimmed => trimmed.strip_prefix("# ").unwrap_or(line),
    }
}

/// Wraps an example in `main`, as rustdoc does. One that ends in `Ok(())` may use `?`.
fn program(example: &str) -> String {
    if example.contains("fn main(") {
        example.to_owned()
    } else if example.trim_end().ends_with("(())") {
        format!("fn main() -> Result<(), impl std::fmt::Debug> {{\n{example}\n}}\n")
    } else {
        format!("fn main() {{\n{example}\n}}\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_block_of_rust_becomes_a_program() {
        let source = "\
            //! ```text\n\
            //! a diagram\n\
            //! ```\n\
            //! Prose.\n\
            //! ```\n\
            //! let digit: u8 = \"7\".parse()?;\n\
            //! # Ok::<(), Error>(())\n\
            //! ```\n\
            //! ```\n\
            //! second();\n\
            //! ```\n";
        assert_eq!(
            program(&first_example(source).unwrap()),
            "fn main() -> Result<(), impl std::fmt::Debug> {\n\
             let digit: u8 = \"7\".parse()?;\n\
             Ok::<(), Error>(())\n\
             }\n"
        );
    }

    #[test]
    fn an_example_that_does_not_run_or_belongs_to_an_item_does_not_count() {
        let source = "//! ```no_run\n//! idle();\n//! ```\n/// ```\n/// item();\n/// ```\n";
        assert_eq!(first_example(source), None);
    }

    #[test]
    fn every_published_library_has_an_example() {
        let packages = workspace::published().unwrap();
        for library in packages.iter().filter_map(workspace::library) {
            let source = fs::read_to_string(&library.src_path).unwrap();
            assert!(first_example(&source).is_some(), "{}", library.src_path);
        }
    }
}
