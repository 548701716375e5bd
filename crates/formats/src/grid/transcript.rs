//! Keeps the lines of the grids that are being read, so that each entry can have its text.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use crate::error::MAX_LINE;
use crate::text::Line;

/// The most bytes that are kept. Only endless comments or moves come to so many.
const MAX_BYTES: usize = 4 * MAX_LINE;

#[derive(Default)]
pub(super) struct Transcript {
    lines: VecDeque<Line>,
    bytes: usize,
}

impl Transcript {
    pub(super) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn push(&mut self, line: &Line) {
        if self.bytes < MAX_BYTES {
            self.bytes += line.written.len();
            self.lines.push_back(line.clone());
        }
    }

    pub(super) fn forget_before(&mut self, number: u64) {
        while let Some(line) = self.lines.pop_front_if(|line| line.number < number) {
            self.bytes -= line.written.len();
        }
    }

    pub(super) fn text(&self, numbers: &RangeInclusive<u64>) -> Vec<u8> {
        let first = self
            .lines
            .partition_point(|line| line.number < *numbers.start());
        let lines = self
            .lines
            .range(first..)
            .take_while(|line| numbers.contains(&line.number));
        lines.flat_map(|line| line.written.bytes()).collect()
    }
}
