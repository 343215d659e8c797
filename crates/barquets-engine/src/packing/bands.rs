//! The placements near a ship, as the intersection of two sets.
//!
//! A placement is too close to a ship if it is too close to the ship's rows, and also to its columns. Each of those
//! conditions holds on a band of every sheet, and there are few enough such sets to keep them all.

use std::{iter, ops::Range};

use grid_core::Size;

use super::placements::WORD_BITS;

/// The placements that are in both `rows` and `cols`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Near<'a> {
    pub(crate) rows: &'a [u64],
    pub(crate) cols: &'a [u64],
}

impl Near<'_> {
    #[inline(always)]
    pub(crate) fn remove_from(self, set: &mut [u64]) {
        iter::zip(set, iter::zip(self.rows, self.cols)).for_each(|(word, (rows, cols))| *word &= !(rows & cols));
    }
}

/// Which lines of the board are meant.
#[derive(Clone, Copy, Debug)]
pub(super) enum Axis {
    Rows,
    Columns,
}

/// The sets for the lines of one axis.
#[derive(Debug)]
pub(super) struct Bands {
    /// The lines of the padded board.
    lines: usize,
    sheet_words: usize,
    /// For each line and the one past the last, a sheet of the cells in the lines before it.
    before: Vec<u64>,
    /// For each sheet, how many lines its placements span.
    spans: Vec<usize>,
    /// For each sheet and line, the set that is too close to a ship of that sheet which starts there.
    near: Vec<u64>,
}

impl Bands {
    pub(super) fn new(axis: Axis, size: Size, margin: u16, lengths: &[u16]) -> Self {
        let margin = usize::from(margin);
        let [stride, rows] = [size.width(), size.height()].map(|side| usize::from(side) + margin);
        let sheet_words = (stride * rows).div_ceil(WORD_BITS);
        let lengths = lengths.iter().copied().map(usize::from);
        let (lines, spans) = match axis {
            Axis::Rows => (rows, lengths.flat_map(|length| [1, length]).collect()),
            Axis::Columns => (stride, lengths.flat_map(|length| [length, 1]).collect()),
        };

        let mut before = vec![0; (lines + 1) * sheet_words];
        for cell in 0..stride * rows {
            let line = match axis {
                Axis::Rows => cell / stride,
                Axis::Columns => cell % stride,
            };
            for sheet in before.chunks_exact_mut(sheet_words).skip(line + 1) {
                sheet[cell / WORD_BITS] |= 1 << (cell % WORD_BITS);
            }
        }

        let mut bands = Self { lines, sheet_words, before, spans, near: Vec::new() };
        let mut near = Vec::new();
        for &span in &bands.spans {
            for first in 0..lines {
                bands.touching(first.saturating_sub(margin)..first + span + margin).for_each(|word| near.push(word));
            }
        }
        bands.near = near;
        bands
    }

    /// The set that is too close to the lines of a ship of `sheet` that starts at line `first`.
    #[inline(always)]
    pub(super) fn near(&self, sheet: usize, first: u16) -> &[u64] {
        let words = self.spans.len() * self.sheet_words;
        &self.near[(sheet * self.lines + usize::from(first)) * words..][..words]
    }

    /// The words of the set that has a cell in `line`.
    pub(super) fn crossing(&self, line: u16) -> impl Iterator<Item = u64> {
        self.touching(line.into()..usize::from(line) + 1)
    }

    /// The words of the set that has a cell in `lines`, which may run past the board.
    fn touching(&self, lines: Range<usize>) -> impl Iterator<Item = u64> {
        let before = |line: usize| &self.before[line.min(self.lines) * self.sheet_words..][..self.sheet_words];
        self.spans.iter().flat_map(move |span| {
            let too_early = before((lines.start + 1).saturating_sub(*span));
            iter::zip(before(lines.end), too_early).map(|(early_enough, too_early)| early_enough & !too_early)
        })
    }
}
