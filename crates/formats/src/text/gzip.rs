//! Unpacks gzip as the `gzip` program does: any number of streams, with zeros after each.
//!
//! The `MultiGzDecoder` of `flate2` refuses the zeros.

use std::io::{self, BufRead, Read};

use flate2::bufread::GzDecoder;

/// The first byte of a gzip stream. It is a control character, so it opens no text.
pub(super) const FIRST_BYTE: u8 = 0x1F;

/// The contents of all the streams, one after another.
pub(super) struct Unzipped<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Unzipped<R> {
    pub(super) fn new(input: R) -> Self {
        Self(Some(GzDecoder::new(input)))
    }
}

impl<R: BufRead> Read for Unzipped<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(stream) = &mut self.0 {
            let count = stream.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_more = skip_zeros(stream.get_mut())?;
            self.0 = self
                .0
                .take()
                .filter(|_| has_more)
                .map(|ended| GzDecoder::new(ended.into_inner()));
        }
        Ok(0)
    }
}

/// Passes over the padding that tapes and archives add, and says whether anything follows it.
fn skip_zeros(input: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let buffer = input.fill_buf()?;
        let zeros = buffer.iter().take_while(|&&byte| byte == 0).count();
        if zeros == 0 {
            return Ok(!buffer.is_empty());
        }
        input.consume(zeros);
    }
}
