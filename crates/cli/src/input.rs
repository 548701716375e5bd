//! Turns the command's arguments into a stream of positions or records.

use std::fs;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use krakoku_formats::{Entry, ReadError, ReadOptions};
use krakoku_render::plain;

use crate::batch::Extent;
use crate::source::open;

/// One thing that was read, or could not be.
pub(crate) struct Item<T> {
    pub(crate) source: Arc<str>,
    /// Counted from 1, or 0 for a fault of the whole source.
    pub(crate) line: u64,
    pub(crate) content: Result<T, String>,
}

impl<T> Item<T> {
    /// What `next` makes of its content, unless it has a fault already.
    pub(crate) fn and_then<U>(self, next: impl FnOnce(T) -> Result<U, String>) -> Item<U> {
        Item {
            source: self.source,
            line: self.line,
            content: self.content.and_then(next),
        }
    }

    /// `file:line`.
    pub(crate) fn place(&self) -> String {
        let source = plain(&self.source);
        if self.line == 0 {
            source.to_string()
        } else {
            format!("{source}:{}", self.line)
        }
    }
}

/// The files, standard input or positions written out that a command was given.
pub(crate) struct Sources {
    arguments: Vec<PathBuf>,
    read: Arc<AtomicU64>,
}

impl Sources {
    pub(crate) fn new(arguments: &[PathBuf]) -> Self {
        let arguments = if arguments.is_empty() {
            vec![PathBuf::from("-")]
        } else {
            arguments.to_vec()
        };
        Self {
            arguments,
            read: Arc::default(),
        }
    }

    pub(crate) fn extent(&self) -> Extent {
        let size = |path: &PathBuf| {
            fs::metadata(if path == "-" {
                Path::new("/dev/stdin")
            } else {
                path
            })
            .ok()
            .filter(fs::Metadata::is_file)
        };
        match self
            .arguments
            .iter()
            .map(|path| Some(size(path)?.len()))
            .sum()
        {
            Some(total) => Extent::Bytes {
                total,
                read: Arc::clone(&self.read),
            },
            None => Extent::Unknown,
        }
    }

    /// The entries are boxed, since they are large and pass through many iterators.
    pub(crate) fn positions(
        self,
        options: ReadOptions,
    ) -> impl Iterator<Item = Item<Box<Entry>>> + Send + use<> {
        self.items(move |stream| {
            options
                .read(stream)
                .map(|entry| entry.map(|entry| (entry.line, Box::new(entry))))
        })
    }

    pub(crate) fn records(
        self,
        options: ReadOptions,
    ) -> impl Iterator<Item = Item<String>> + Send + use<> {
        self.items(move |stream| options.records(stream))
    }

    fn items<T: Send, I>(
        self,
        read: impl Fn(Metered) -> I + Send,
    ) -> impl Iterator<Item = Item<T>> + Send
    where
        I: Iterator<Item = Result<(u64, T), ReadError>> + Send,
    {
        self.arguments.into_iter().flat_map(move |argument| {
            let (source, stream) = open(&argument);
            let failure = stream
                .as_ref()
                .err()
                .map(|error| (0, Err(error.to_string())));
            let stream = stream.ok().map(|stream| Metered {
                stream: BufReader::new(stream),
                read: Arc::clone(&self.read),
            });
            let contents = stream
                .map(&read)
                .into_iter()
                .flatten()
                .map(|content| match content {
                    Ok((line, content)) => (line, Ok(content)),
                    Err(error) => (error.line, Err(error.to_string())),
                });
            contents.chain(failure).map(move |(line, content)| Item {
                source: Arc::clone(&source),
                line,
                content,
            })
        })
    }
}

/// A stream that counts its bytes for the progress bar, as they are used.
struct Metered {
    stream: BufReader<Box<dyn Read + Send>>,
    read: Arc<AtomicU64>,
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl BufRead for Metered {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        self.stream.fill_buf()
    }

    fn consume(&mut self, count: usize) {
        self.stream.consume(count);
        self.read.fetch_add(count as u64, Ordering::Relaxed);
    }
}
