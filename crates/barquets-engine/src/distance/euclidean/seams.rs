//! A nearest source for each row of each seam, by the lower envelope of parabolas.
//!
//! This is the second phase of Meijster, Roerdink and Hesselink's transform, run down the seams. Of the sources in
//! row `r`, only the one nearest to the seam matters. If it is `dx` columns away, its squared distance from the seam's
//! point in row `y` is the parabola `(y - r)² + dx²`. Two such parabolas cross once, and the later row's is lower
//! after the crossing. So the lowest of them form a stack of *segments*, each starting further south than the one
//! beneath it. A new parabola pops the segments that it beats at their start, and is then pushed. Each is pushed and
//! popped at most once, so the time is linear.
//!
//! All seams advance together, a row at a time, so that memory is read in order. Only the top of each stack is kept
//! here. A segment that is covered by another goes into the [`notes`] of the output.

use fearless_simd::{Simd, prelude::*, u16x16};
use grid_core::Cell;

use super::notes;
use crate::distance::{
    block::{Block, LANES},
    slot::Slot,
    view::ViewMut,
};

/// From row `start` southward, `source` is nearest to a seam, until the next segment starts.
#[derive(Clone, Copy, Default)]
struct Segment {
    source: Cell,
    start: u16,
}

/// The envelopes of all seams. Seam `i` runs between blocks `i` and `i + 1`.
pub(super) struct Seams {
    tops: Vec<Segment>,
    /// For each block of the current row, one bit for each source. Bit 0 is the western lane.
    source_bits: Vec<u16>,
    /// For each seam, the column of the current row's first source to its east.
    next_east: Vec<i32>,
    is_empty: bool,
}

/// A column so far away that any real one is nearer.
const NO_COLUMN: i32 = 1 << 20;

impl Seams {
    pub(super) fn between(blocks: usize) -> Self {
        Self {
            tops: vec![Segment::default(); blocks - 1],
            source_bits: vec![0; blocks],
            next_east: vec![0; blocks - 1],
            is_empty: true,
        }
    }

    /// Adds the sources of `row`, which are the zeros of `marks`. Rows come from north to south.
    ///
    /// Returns the row's first source, if it has one.
    #[inline(always)]
    pub(super) fn add_row<S: Simd, T: Slot>(
        &mut self,
        simd: S,
        row: u16,
        marks: &[Block],
        output: &mut ViewMut<T>,
    ) -> Option<Cell> {
        let mut east = NO_COLUMN;
        for (index, (bits, block)) in self.source_bits.iter_mut().zip(marks).enumerate().rev() {
            if let Some(next_east) = self.next_east.get_mut(index) {
                *next_east = east;
            }
            *bits = u16x16::from_slice(simd, block).simd_eq(0).to_bitmask() as u16;
            let first = (index * LANES) as i32 + bits.trailing_zeros() as i32;
            east = std::hint::select_unpredictable(*bits == 0, east, first);
        }
        let first = Cell { row, col: u16::try_from(east).ok()? };

        let mut west = -NO_COLUMN;
        let seams = self.tops.iter_mut().zip(&self.source_bits).zip(&self.next_east);
        for (seam, ((top, &bits), &east)) in seams.enumerate() {
            let after = column_after(seam);
            west = std::hint::select_unpredictable(bits == 0, west, after - 1 - bits.leading_zeros() as i32);
            let col = std::hint::select_unpredictable(after - west <= east - (after - 1), west, east);
            let source = Cell { row, col: col as u16 };
            *top = if self.is_empty { Segment { source, start: 0 } } else { add(seam, *top, source, output) };
        }
        self.is_empty = false;
        Some(first)
    }

    /// Sets `columns` to the column of a nearest source of each seam in `row`. Rows come from south to north, each
    /// before its notes are overwritten.
    #[inline(always)]
    pub(super) fn take_row<T: Slot>(&mut self, row: u16, columns: &mut [u16], output: &mut ViewMut<T>) {
        for (seam, (top, col)) in self.tops.iter_mut().zip(columns).enumerate() {
            *col = top.source.col;
            if top.start == row && row > 0 {
                *top = pop(seam, *top, output);
            }
        }
    }
}

/// The first column east of `seam`.
#[inline(always)]
fn column_after(seam: usize) -> i32 {
    ((seam + 1) * LANES) as i32
}

/// Adds the parabola of `source` to the envelope whose top is `top`, and returns the new top.
#[inline(always)]
fn add<T: Slot>(seam: usize, mut top: Segment, source: Cell, output: &mut ViewMut<T>) -> Segment {
    // The parabola at row 0. The seam is `k + ½` columns away, and `k(k + 1)` is the square of that less a quarter.
    let at_row_0 = |source: Cell| {
        let k = i64::from(source.col) - i64::from(column_after(seam));
        i64::from(source.row).pow(2) + k * (k + 1)
    };
    loop {
        // In row `y`, the new parabola is higher than the top one by `excess - y * gain`.
        let excess = at_row_0(source) - at_row_0(top.source);
        let gain = 2 * i64::from(source.row - top.source.row);
        if excess > i64::from(top.start) * gain {
            if excess > i64::from(output.size().height() - 1) * gain {
                return top;
            }
            let start = (excess as u32).div_ceil(gain as u32) as u16;
            return push(seam, top, Segment { source, start }, output);
        }
        if top.start == 0 {
            return Segment { source, start: 0 };
        }
        top = pop(seam, top, output);
    }
}

/// The notes that hold the segment beneath `top`.
///
/// Both `start` and the source's row rise strictly up a stack, so no two segments share a row of notes. That row is
/// not south of `start`, so the northward pass has not overwritten it when it pops `top`. `start` alone would do, but
/// it may lie far ahead of the rows that are in the cache.
#[inline(always)]
fn beneath<'a, T>(seam: usize, top: Segment, output: &'a mut ViewMut<T>) -> &'a mut [T] {
    notes::of_seam(output.row(top.start.min(top.source.row)), seam)
}

#[inline(always)]
fn push<T: Slot>(seam: usize, covered: Segment, top: Segment, output: &mut ViewMut<T>) -> Segment {
    let Segment { source, start } = covered;
    beneath(seam, top, output).copy_from_slice(&[T::from_pair([source.row, source.col]), T::from_pair([start, 0])]);
    top
}

#[inline(always)]
fn pop<T: Slot>(seam: usize, top: Segment, output: &mut ViewMut<T>) -> Segment {
    let slots = beneath(seam, top, output);
    let ([row, col], [start, _]) = (slots[0].to_pair(), slots[1].to_pair());
    Segment { source: Cell { row, col }, start }
}
