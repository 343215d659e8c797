//! Counting the footprints that meet a given one, for all placements at once.
//!
//! A rectangle of cells has four kinds of *feature*: its cells, its pairs of neighbours in a row, those in a column,
//! and its blocks of 2×2. Whatever its sides are,
//!
//! ```text
//! cells - pairs in a row - pairs in a column + blocks = 1
//! ```
//!
//! Rectangles that meet two by two have a rectangle in common (Helly's theorem). So that signed count of the features
//! that they all share is 1 if they meet two by two, and 0 if not.
//!
//! A *cover* says how many footprints of a set have each feature. The number of them that meet a footprint `a` is then
//! the signed sum of the cover over the features of `a`. The product of two covers counts in the same way the pairs of
//! footprints that meet each other and `a`.
//!
//! A *plane* is a number for each cell of the padded board, in reading order; a feature is at its first cell. No
//! footprint leaves that board, so a step south is a shift by its width, and no sum that is used wraps round a side.

use fearless_simd::{Simd, i32x16, prelude::*};

use crate::packing::Space;

pub(super) const LANES: usize = 16;

/// The numbers of the cells, between two runs of zeros that are as long as any shift.
#[derive(Clone, Debug)]
pub(super) struct Plane(Vec<i32>);

impl Plane {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, at: usize) -> i32x16<S> {
        i32x16::from_slice(simd, &self.0[at..at + LANES])
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, at: usize, values: i32x16<S>) {
        values.store_slice(&mut self.0[at..at + LANES]);
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, at: usize, values: i32x16<S>) {
        self.store(at, self.load(simd, at) + values);
    }
}

/// A number for each placement of one length: a plane of origins for each orientation.
pub(super) type Weights = [Plane; 2];

/// A plane for the cells, for the pairs along each orientation, and for the blocks.
pub(super) type Cover = [Plane; 4];

const CELLS: usize = 0;
const PAIRS: [usize; 2] = [1, 2];
const BLOCKS: usize = 3;

/// A cover summed across a footprint, for each orientation: with no pairs along the footprint, and less those pairs.
pub(super) type Sections = [[Plane; 2]; 2];

/// What the planes of one board have in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    /// The index of the first cell, and the one past the last vector.
    pub(super) start: usize,
    end: usize,
    /// The shift that goes one cell along each orientation.
    steps: [usize; 2],
    margin: usize,
}

impl Frame {
    pub(super) fn new(space: &Space) -> Self {
        let longest = space.lengths.first().copied().map_or(0, usize::from);
        let start = (longest + space.margin) * space.stride + 1;
        Self { start, end: start + space.cells.next_multiple_of(LANES), steps: [1, space.stride], margin: space.margin }
    }

    /// The numbers in a plane.
    pub(super) fn len(self) -> usize {
        self.end + self.start
    }

    pub(super) fn plane(self) -> Plane {
        Plane(vec![0; self.len()])
    }

    /// Where each vector of a plane starts.
    #[inline(always)]
    pub(super) fn vectors(self) -> impl Iterator<Item = usize> {
        (0..(self.end - self.start) / LANES).map(move |vector| self.start + vector * LANES)
    }

    /// The planes of a cover that are in use. With no margin a footprint has no block.
    #[inline(always)]
    pub(super) fn features(self) -> usize {
        BLOCKS + self.margin
    }

    /// Adds to `cover` the footprints of ships of `length`, each `times` its weight.
    #[inline(always)]
    pub(super) fn scatter<S: Simd>(self, simd: S, weights: &Weights, length: usize, times: i32, cover: &mut Cover) {
        for (along, weights) in weights.iter().enumerate() {
            let step = self.steps[along];
            let across = self.steps[1 - along];
            for at in self.vectors() {
                let (mut cells, mut pairs) = self.line(simd, weights, at, step, length, times);
                if self.margin > 0 {
                    cover[PAIRS[1 - along]].add(simd, at, cells);
                    cover[BLOCKS].add(simd, at, pairs);
                    let beside = self.line(simd, weights, at - across, step, length, times);
                    (cells, pairs) = (cells + beside.0, pairs + beside.1);
                }
                cover[CELLS].add(simd, at, cells);
                cover[PAIRS[along]].add(simd, at, pairs);
            }
        }
    }

    /// The weight of the footprints whose first line has the cell `at`, and of those whose first line has its pair.
    #[inline(always)]
    fn line<S: Simd>(
        self,
        simd: S,
        weights: &Plane,
        at: usize,
        step: usize,
        length: usize,
        times: i32,
    ) -> (i32x16<S>, i32x16<S>) {
        let last = length + self.margin - 1;
        let mut pairs = i32x16::splat(simd, 0);
        for back in 0..last {
            pairs += weights.load(simd, at - back * step);
        }
        ((pairs + weights.load(simd, at - last * step)) * times, pairs * times)
    }

    /// The half of [`Self::gather`] that is the same for every length.
    #[inline(always)]
    pub(super) fn cut<S: Simd>(self, simd: S, cover: &Cover, sections: &mut Sections) {
        for (along, [last, inner]) in sections.iter_mut().enumerate() {
            let across = self.steps[1 - along];
            for at in self.vectors() {
                let mut cells = cover[CELLS].load(simd, at);
                let mut pairs = cover[PAIRS[along]].load(simd, at);
                if self.margin > 0 {
                    cells += cover[CELLS].load(simd, at + across) - cover[PAIRS[1 - along]].load(simd, at);
                    pairs += cover[PAIRS[along]].load(simd, at + across) - cover[BLOCKS].load(simd, at);
                }
                last.store(at, cells);
                inner.store(at, cells - pairs);
            }
        }
    }

    /// The signed sum of a cover over the footprint of a ship of `length` that starts `at`.
    #[inline(always)]
    pub(super) fn gather<S: Simd>(
        self,
        simd: S,
        sections: &Sections,
        along: usize,
        length: usize,
        at: usize,
    ) -> i32x16<S> {
        let ([last, inner], step, end) = (&sections[along], self.steps[along], length + self.margin - 1);
        let mut sum = last.load(simd, at + end * step);
        for ahead in 0..end {
            sum += inner.load(simd, at + ahead * step);
        }
        sum
    }
}
