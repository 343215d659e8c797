//! The fitted weights, laid out for the kernels.

use std::sync::OnceLock;

use fearless_simd::{i16x32, i32x8, i32x16, prelude::*};
use grid_core::Connectivity;

use super::{
    design::{CHANNELS, FEATURES, FILE_BYTES, INPUTS, Spot, UNITS, VECTORS},
    features::Packed,
};
use crate::{Variant, simd::LANES};

/// Children that go through the unit layer together, sharing each load of the weights.
pub(super) const GROUP: usize = 4;

/// One cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Vector(pub(super) [i16; CHANNELS]);

impl Vector {
    pub(super) const ZERO: Self = Self([0; CHANNELS]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// In the order of [`built_in`].
pub(super) const FILES: [&[u8; FILE_BYTES]; 4] = [
    include_bytes!("networks/contest.bin"),
    include_bytes!("networks/four.bin"),
    include_bytes!("networks/six.bin"),
    include_bytes!("networks/eight.bin"),
];
static NETWORKS: [OnceLock<Box<Weights>>; FILES.len()] = [const { OnceLock::new() }; _];

/// The place of the network for `variant`. The contest has one of its own, and the others take any number of pieces.
pub(super) fn built_in(variant: Variant) -> usize {
    match variant.connectivity() {
        _ if variant == Variant::CONTEST => 0,
        Connectivity::Four => 1,
        Connectivity::Six => 2,
        Connectivity::Eight => 3,
    }
}

/// A network.
#[derive(Debug)]
pub struct Weights {
    pub(super) vectors: [Vector; VECTORS],
    /// For each two inputs, their weights side by side for each unit, as a pairwise multiply-add takes them.
    pub(super) units: [Vector; INPUTS / 2],
}

impl Weights {
    /// Reads a weight file.
    pub fn read(file: &[u8; FILE_BYTES]) -> Box<Self> {
        let mut weights = Box::new(Self { vectors: [Vector::ZERO; _], units: [Vector::ZERO; _] });
        let mut values = file.as_chunks().0.iter().map(|&bytes| i16::from_le_bytes(bytes));
        for vector in &mut weights.vectors {
            vector.0.iter_mut().zip(&mut values).for_each(|(weight, value)| *weight = value);
        }
        for (index, value) in values.enumerate() {
            let (input, unit) = (index / UNITS, index % UNITS);
            weights.units[input / 2].0[2 * unit + input % 2] = value;
        }
        weights
    }

    /// The built-in network for `variant`.
    pub(super) fn of(variant: Variant) -> &'static Self {
        NETWORKS[built_in(variant)].get_or_init(|| Self::read(FILES[built_in(variant)]))
    }

    /// What the piece at `viewer` adds to its sum for the one at `other`.
    #[inline(always)]
    pub(super) fn sees<S: Simd>(&self, simd: S, viewer: Spot, other: Spot) -> i16x32<S> {
        self.vectors[viewer.offset_to(other)].load(simd)
    }

    /// The scores of some children, from their pools and their lanes of `packed`.
    #[inline(always)]
    pub(super) fn units<S: Simd>(
        &self,
        simd: S,
        pools: &[[i32; CHANNELS / 2]; GROUP],
        packed: &Packed,
        lanes: &[u8; GROUP],
    ) -> [i32; GROUP] {
        let mut sums = [i32x16::splat(simd, 0); GROUP];
        for pair in 0..CHANNELS / 2 {
            for (sum, pool) in sums.iter_mut().zip(pools) {
                *sum += self.weigh(simd, pair, pool[pair]);
            }
        }
        for (pair, features) in (CHANNELS / 2..).zip(&packed[..FEATURES / 2]) {
            for (member, sum) in sums.iter_mut().enumerate() {
                *sum += self.weigh(simd, pair, features[usize::from(lanes[member]) % LANES]);
            }
        }
        let floors = i32x8::load_array(simd, [i32::MIN, 0, 0, 0, 0, 0, 0, 0]);
        let mut scores = [0; GROUP];
        for (score, sum) in scores.iter_mut().zip(sums) {
            let (added, subtracted) = sum.split();
            *score = (added.max(floors) - subtracted.max(0)).reduce_sum();
        }
        scores
    }

    /// What two inputs, packed into one number, add to each unit.
    #[inline(always)]
    fn weigh<S: Simd>(&self, simd: S, pair: usize, inputs: i32) -> i32x16<S> {
        i32x16::splat(simd, inputs).bitcast::<i16x32<S>>().pairwise_dot_product(self.units[pair].load(simd))
    }
}
