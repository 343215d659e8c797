//! Finding the nearest candidate of each cell in a row, 16 cells at a time.

use fearless_simd::{Bytes, Select, Simd, SimdIntWiden, i16x32, i32x16, prelude::*};
use grid_core::Cell;

use crate::distance::{block::LANES, slot::Slot};

/// A cell as `row << 16 | col`. Such numbers sort in reading order, and one instruction subtracts both halves.
pub(super) type Packed = i32;

#[inline(always)]
pub(super) fn pack(Cell { row, col }: Cell) -> Packed {
    i32::from(row) << 16 | i32::from(col)
}

/// What a transform tells about each cell.
pub(super) trait Answer: Slot {
    /// The answers for the [`Packed`] `cells`, among whose `candidates` is every nearest source of each.
    fn best<S: Simd>(simd: S, cells: i32x16<S>, candidates: &[Packed]) -> [Self; LANES];
}

/// The squared distance.
impl Answer for u32 {
    #[inline(always)]
    fn best<S: Simd>(simd: S, cells: i32x16<S>, candidates: &[Packed]) -> [Self; LANES] {
        let mut least = i32x16::splat(simd, i32::MAX);
        for &candidate in candidates {
            least = least.min(squared_distances(cells, i32x16::splat(simd, candidate)));
        }
        least.cast_unsigned().to_array()
    }
}

/// The first of the nearest sources in reading order.
impl Answer for Cell {
    #[inline(always)]
    fn best<S: Simd>(simd: S, cells: i32x16<S>, candidates: &[Packed]) -> [Self; LANES] {
        let mut least = i32x16::splat(simd, i32::MAX);
        let mut nearest = least;
        for &candidate in candidates {
            let candidate = i32x16::splat(simd, candidate);
            let distances = squared_distances(cells, candidate);
            // A true lane is -1, which lets an earlier source win a tie.
            let wins = (distances + candidate.simd_lt(nearest).to_vector()).simd_lt(least);
            nearest = wins.select(candidate, nearest);
            least = least.min(distances);
        }
        let mut answers = [Cell::default(); LANES];
        for (answer, &packed) in answers.iter_mut().zip(nearest.as_array()) {
            *answer = Cell { row: (packed >> 16) as u16, col: packed as u16 };
        }
        answers
    }
}

/// Sides are below 2¹⁵, so each difference fits an `i16`, and the sum of two squares an `i32`.
#[inline(always)]
fn squared_distances<S: Simd>(a: i32x16<S>, b: i32x16<S>) -> i32x16<S> {
    let differences = a.bitcast::<i16x32<S>>() - b.bitcast::<i16x32<S>>();
    differences.pairwise_dot_product(differences)
}

/// Fills `answers`, which are those of `row`. Block `i` tries the candidates of columns `limits[i]..=limits[i + 1]`.
#[inline(always)]
pub(super) fn answer<S: Simd, T: Answer>(simd: S, row: u16, candidates: &[Packed], limits: &[u16], answers: &mut [T]) {
    let mut cells = i32x16::from_fn(simd, |lane| pack(Cell { row, col: lane as u16 }));
    let mut ranges = limits.windows(2).map(|ends| &candidates[usize::from(ends[0])..=usize::from(ends[1])]);
    let (blocks, tail) = answers.as_chunks_mut::<LANES>();
    for (block, candidates) in blocks.iter_mut().zip(&mut ranges) {
        *block = T::best(simd, cells, candidates);
        cells += LANES as i32;
    }
    if let Some(candidates) = ranges.next() {
        tail.copy_from_slice(&T::best(simd, cells, candidates)[..tail.len()]);
    }
}
