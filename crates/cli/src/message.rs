//! Text that is written at once, outside a batch: messages, and the last of the output.

use std::fmt::Display;
use std::io::{self, Write};

use krakoku_render::plain;

/// The message as a line, after the program's name. It can quote a user's text, so any control
/// characters are made harmless.
pub(crate) fn line(message: impl Display) -> String {
    format!("krakoku: {}\n", plain(&message.to_string()))
}

/// Writes a message at once.
pub(crate) fn complain(message: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = io::stderr().write_all(line(message).as_bytes());
}

/// Writes to standard output. It is no fault if the reader has gone, as `head` does once it has
/// enough.
pub(crate) fn print(text: impl AsRef<[u8]>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
