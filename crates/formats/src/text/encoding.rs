//! Turns bytes into UTF-8.

use std::io::{BufRead, BufReader};
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A character encoding. It parses from any name that a browser knows, such as `utf-16le` or `shift_jis`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

/// A name that is no [`Encoding`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown encoding {0:?}; some choices are utf-8, utf-16le, windows-1252, shift_jis and gbk"
)]
pub struct UnknownEncoding(String);

impl FromStr for Encoding {
    type Err = UnknownEncoding;

    fn from_str(name: &str) -> Result<Self, UnknownEncoding> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        encoding
            .map(Self)
            .ok_or_else(|| UnknownEncoding(name.to_owned()))
    }
}

impl Encoding {
    /// UTF-8.
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// The likeliest encoding of a sample.
    pub(super) fn guess(sample: &[u8]) -> Self {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, false);
        Self(detector.guess(None, Utf8Detection::Allow))
    }

    /// The input as UTF-8. A byte-order mark overrides this encoding.
    pub(super) fn decode(self, input: impl BufRead) -> impl BufRead {
        BufReader::new(
            DecodeReaderBytesBuilder::new()
                .encoding(Some(self.0))
                .bom_override(true)
                .build(input),
        )
    }
}
