//! The weights while they are fitted.
//!
//! Far offsets are rare, so each vector is fitted as the sum of three: its own, one that a patch of offsets shares, and
//! one for the offset's parity. Only the sums are stored.

use febehrance_solver::internals::design::{CHANNELS, INPUTS, OFFSET_SIDE, OFFSETS, UNITS, VECTORS, WALL_TABLE};
use rand_chacha::{ChaCha8Rng, rand_core::Rng};

use crate::{
    adam::{Adam, Pace},
    network::{FEATURE_GAIN, Network, Vector, add},
};

/// The patch of each distance along one axis.
const BANDS: [usize; 17] = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6];
const PATCH_SIDE: usize = 13;
const SHARED_PER_TABLE: usize = PATCH_SIDE * PATCH_SIDE + 4;

/// The two shared vectors of an entry of the offset tables.
fn shared_parts(vector: usize) -> [usize; 2] {
    let [row, col] = [vector % OFFSETS / OFFSET_SIDE, vector % OFFSET_SIDE];
    let band = |at: usize| if at < 15 { 6 - BANDS[15 - at] } else { 6 + BANDS[at - 15] };
    let first = vector / OFFSETS * SHARED_PER_TABLE;
    [first + band(row) * PATCH_SIDE + band(col), first + PATCH_SIDE * PATCH_SIDE + row % 2 * 2 + col % 2]
}

pub(crate) struct Learner {
    own: Box<Network>,
    shared: Vec<Vector>,
    /// For the own vectors, the shared ones and the units.
    adams: [Adam; 3],
}

impl Learner {
    pub(crate) fn new(rng: &mut ChaCha8Rng) -> Self {
        let mut noise =
            |weight: &mut f32, size: f32| *weight = (rng.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0) * size;
        let (mut own, mut shared) = (Network::zero(), vec![[0.0; CHANNELS]; 2 * SHARED_PER_TABLE]);
        shared.as_flattened_mut().iter_mut().for_each(|weight| noise(weight, 0.1));
        own.units.as_flattened_mut().iter_mut().for_each(|weight| noise(weight, 0.1));
        // It starts near `Cohesion`: the assignment, and the whole length of the first tree.
        own.units[CHANNELS][0] = 0.6 / FEATURE_GAIN;
        own.units[CHANNELS + 6][0] = 1.3 / FEATURE_GAIN;
        let adams = [VECTORS * CHANNELS, shared.len() * CHANNELS, INPUTS * UNITS].map(Adam::new);
        Self { own, shared, adams }
    }

    #[inline(always)]
    pub(crate) fn write_to(&self, network: &mut Network) {
        network.vectors.copy_from_slice(&self.own.vectors);
        network.units = self.own.units;
        for (index, vector) in network.vectors[..WALL_TABLE].iter_mut().enumerate() {
            shared_parts(index).into_iter().for_each(|part| add(vector, &self.shared[part]));
        }
    }

    #[inline(always)]
    pub(crate) fn step(&mut self, gradient: &Network, rate: f32) {
        let mut shared = vec![[0.0; CHANNELS]; self.shared.len()];
        for (index, vector) in gradient.vectors[..WALL_TABLE].iter().enumerate() {
            shared_parts(index).into_iter().for_each(|part| add(&mut shared[part], vector));
        }
        let [for_own, for_shared, for_units] = &mut self.adams;
        for_own.step(
            self.own.vectors.as_flattened_mut(),
            gradient.vectors.as_flattened(),
            Pace { rate: 0.3 * rate, decay: 0.3 },
        );
        for_shared.step(self.shared.as_flattened_mut(), shared.as_flattened(), Pace { rate, decay: 0.05 });
        for_units.step(
            self.own.units.as_flattened_mut(),
            gradient.units.as_flattened(),
            Pace { rate: 0.4 * rate, decay: 0.0 },
        );
    }
}
