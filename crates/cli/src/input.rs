//! Turns the command's arguments into a stream of positions.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use krakoku_formats::Entry;
use krakoku_render::plain;

/// One thing that was read, or could not be.
pub(crate) struct Item<T> {
    pub(crate) source: Arc<str>,
    /// Counted from 1, or 0 for a fault of the whole source.
    pub(crate) line: u64,
    pub(crate) content: Result<T, String>,
}

impl<T> Item<T> {
    /// `file:line`.
    pub(crate) fn place(&self) -> String {
        let source = plain(&self.source);
        if self.line == 0 { source.to_string() } else { format!("{source}:{}", self.line) }
    }
}

type Stream = Box<dyn BufRead + Send>;

pub(crate) fn positions(arguments: Vec<PathBuf>) -> impl Iterator<Item = Item<Entry>> + Send {
    items(arguments, |stream| {
        krakoku_formats::read(stream).map(|entry| match entry {
            Ok(entry) => (entry.line, Ok(entry)),
            Err(error) => (error.line, Err(error.to_string())),
        })
    })
}

pub(crate) fn records(arguments: Vec<PathBuf>) -> impl Iterator<Item = Item<String>> + Send {
    items(arguments, |stream| (1..).zip(stream.lines().map_while(Result::ok).map(Ok)))
}

fn items<T: Send, I: Iterator<Item = (u64, Result<T, String>)> + Send>(
    arguments: Vec<PathBuf>,
    read: impl Fn(Stream) -> I + Send,
) -> impl Iterator<Item = Item<T>> + Send {
    let standard_input = arguments.is_empty().then(|| PathBuf::from("-"));
    arguments.into_iter().chain(standard_input).flat_map(move |argument| {
        let (source, stream) = open(&argument);
        let failure = stream.as_ref().err().map(|error| (0, Err(error.to_string())));
        let contents = stream.ok().map(&read).into_iter().flatten().chain(failure);
        contents.map(move |(line, content)| Item { source: Arc::clone(&source), line, content })
    })
}

/// An argument's name in messages, and its bytes.
fn open(argument: &Path) -> (Arc<str>, io::Result<Stream>) {
    let text = argument.to_string_lossy();
    if text == "-" {
        return ("<stdin>".into(), Ok(Box::new(BufReader::new(io::stdin()))));
    }
    match File::open(argument) {
        Ok(file) => (text.into(), Ok(Box::new(BufReader::new(file)))),
        Err(_) if is_written_out(&text) => {
            ("<argument>".into(), Ok(Box::new(Cursor::new(text.into_owned()))))
        }
        Err(error) => (text.into(), Err(error)),
    }
}

/// Whether an argument that names no file was meant as a position, however mistyped.
fn is_written_out(text: &str) -> bool {
    let cells =
        text.chars().filter(|character| character.is_ascii_digit() || ".*_-xX".contains(*character)).count();
    text.contains("://")
        || text.starts_with("SCv")
        || text.starts_with('{')
        || cells >= 40
        || 4 * cells > 3 * text.len()
}
