//! The fitted weights, laid out for the kernels.

use std::sync::OnceLock;

use fearless_simd::{i16x32, i32x8, i32x16, prelude::*};
use grid_core::Connectivity;

use super::{
    features::PackedFeatures,
    file::{self, NetworkFileError},
    layout::{CHANNELS, EMBEDDINGS, FEATURES, INPUTS, UNITS},
    view::ViewSquare,
};
use crate::{kernel::simd::LANES, rules::Variant};

/// Children that go through the unit layer together, sharing each load of the weights.
pub(super) const CHILDREN_AT_ONCE: usize = 4;

/// One number for each channel: an embedding, or a sum of them. It fills one cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Channels(pub(super) [i16; CHANNELS]);

impl Channels {
    pub(super) const ZERO: Self = Self([0; CHANNELS]);

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }
}

/// The file of a network that is compiled in, and its weights once a solve has needed them.
pub(super) struct BuiltIn {
    pub(super) file: &'static [u8],
    weights: OnceLock<Box<Weights>>,
}

impl BuiltIn {
    const fn new(file: &'static [u8]) -> Self {
        Self { file, weights: OnceLock::new() }
    }

    /// The contest has a network of its own. The others take any number of pieces.
    pub(super) fn of(variant: Variant) -> &'static Self {
        static CONTEST: BuiltIn = BuiltIn::new(include_bytes!("networks/contest.bin"));
        static FOUR: BuiltIn = BuiltIn::new(include_bytes!("networks/four.bin"));
        static SIX: BuiltIn = BuiltIn::new(include_bytes!("networks/six.bin"));
        static EIGHT: BuiltIn = BuiltIn::new(include_bytes!("networks/eight.bin"));
        match variant.connectivity() {
            _ if variant == Variant::CONTEST => &CONTEST,
            Connectivity::Four => &FOUR,
            Connectivity::Six => &SIX,
            Connectivity::Eight => &EIGHT,
        }
    }

    pub(super) fn weights(&self) -> &Weights {
        self.weights.get_or_init(|| Weights::read(self.file).expect("the built-in networks have this solver's layout"))
    }
}

/// A network.
#[derive(Debug)]
pub struct Weights {
    pub(super) embeddings: [Channels; EMBEDDINGS],
    /// For each two inputs, their weights side by side for each unit, as a pairwise multiply-add takes them.
    pub(super) units: [Channels; INPUTS / 2],
}

impl Weights {
    /// Reads a network file.
    ///
    /// # Errors
    /// If it is not one, or is for another layout or version.
    pub fn read(file: &[u8]) -> Result<Box<Self>, NetworkFileError> {
        let mut weights = Box::new(Self { embeddings: [Channels::ZERO; _], units: [Channels::ZERO; _] });
        let mut values = file::decode(file)?;
        for embedding in &mut weights.embeddings {
            embedding.0.iter_mut().zip(&mut values).for_each(|(weight, value)| *weight = value);
        }
        for (index, value) in values.enumerate() {
            let (input, unit) = (index / UNITS, index % UNITS);
            weights.units[input / 2].0[2 * unit + input % 2] = value;
        }
        Ok(weights)
    }

    /// What the piece at `viewer` adds to its accumulator for the piece at `other`.
    #[inline(always)]
    pub(super) fn for_offset<S: Simd>(&self, simd: S, viewer: ViewSquare, other: ViewSquare) -> i16x32<S> {
        self.embeddings[viewer.offset_to(other)].load(simd)
    }

    /// The scores of some children, from their pools and their lanes of `packed`.
    #[inline(always)]
    pub(super) fn scores<S: Simd>(
        &self,
        simd: S,
        pools: &[[i32; CHANNELS / 2]; CHILDREN_AT_ONCE],
        packed: &PackedFeatures,
        lanes: &[u8; CHILDREN_AT_ONCE],
    ) -> [i32; CHILDREN_AT_ONCE] {
        let mut sums = [i32x16::splat(simd, 0); CHILDREN_AT_ONCE];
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
        // The first unit is not clipped at zero.
        let floors = i32x8::load_array(simd, [i32::MIN, 0, 0, 0, 0, 0, 0, 0]);
        let mut scores = [0; CHILDREN_AT_ONCE];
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
