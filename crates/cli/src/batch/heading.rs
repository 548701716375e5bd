//! Text that stands once above the answers that it belongs to, such as the header of a table.

use std::sync::{Arc, Mutex, PoisonError};

use super::Answer;

/// Remembers the heading that was written last. Its clones share that memory.
#[derive(Clone, Default)]
pub(crate) struct Heading(Arc<Mutex<Option<Arc<str>>>>);

impl Heading {
    /// Writes `text` before this answer, unless the output has that heading already.
    ///
    /// It goes out together with the answer. So a run that is interrupted before its first answer
    /// has written nothing, and can be resumed with `--skip 0`.
    pub(crate) fn write(&self, out: &mut Answer<'_>, text: &Arc<str>) {
        let (heading, text) = (self.clone(), Arc::clone(text));
        out.prepend_in_turn(move || {
            let is_new = heading.replace(&text).as_ref() != Some(&text);
            if is_new {
                text.to_string()
            } else {
                String::new()
            }
        });
    }

    /// Takes `text` as written by an earlier run, whose output this one is appended to.
    pub(crate) fn assume_written(&self, out: &mut Answer<'_>, text: Arc<str>) {
        let heading = self.clone();
        out.prepend_in_turn(move || {
            heading.replace(&text);
            String::new()
        });
    }

    fn replace(&self, text: &Arc<str>) -> Option<Arc<str>> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.replace(Arc::clone(text))
    }

    pub(crate) fn has_been_written(&self) -> bool {
        let last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        last.is_some()
    }
}
