//! Tells files that are no text, and names them.

use infer::MatcherType;

/// Real text has a stray control character now and then, such as the Ctrl-Z that ends a DOS file.
const MAX_STRAY_CONTROLS: usize = 2;
/// The `infer` crate does not know this signature.
const PARQUET_SIGNATURE: &[u8] = b"PAR1";

/// Whether there are more control characters than text would have. White space and escapes do not count.
pub(super) fn has_many_controls(bytes: &[u8]) -> bool {
    let is_stray = |byte: &&u8| matches!(byte, 0..=0x08 | 0x0E..=0x1A | 0x1C..=0x1F | 0x7F);
    bytes.iter().filter(is_stray).count() > MAX_STRAY_CONTROLS
}

/// What a file is that starts with these bytes, if it is of a known binary kind.
pub(super) fn name(start: &[u8]) -> Option<String> {
    if infer::archive::is_pdf(start) {
        return Some("a PDF document".to_owned());
    }
    // Some signatures are two letters, with which a title may start too.
    if !has_many_controls(start) {
        return None;
    }
    if start.starts_with(PARQUET_SIGNATURE) {
        return Some("a Parquet table".to_owned());
    }
    let kind = infer::get(start)?;
    let extension = kind.extension();
    Some(match kind.matcher_type() {
        MatcherType::Text => return None,
        MatcherType::Image => format!("an image ({})", extension.to_ascii_uppercase()),
        MatcherType::Doc => format!("an office document (.{extension})"),
        _ if extension == "zip" => "a zip archive".to_owned(),
        _ => format!("a binary file (.{extension})"),
    })
}
