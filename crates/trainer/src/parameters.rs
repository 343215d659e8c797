//! The parameters that gradient descent changes.
//!
//! Far offsets are rare in the data, so each offset's embedding is fitted as the sum of three: its own, one that a
//! patch of nearby offsets shares, and one for the offset's parity. The network holds only the sums.

use febehrance_solver::internals::network::{
    ASSIGNMENT, CHANNELS, COHESION, EMBEDDINGS, INPUTS, OFFSET_SIDE, OFFSETS, UNITS, WALL_TABLE,
};
use rand_chacha::{ChaCha8Rng, rand_core::Rng};

use crate::{
    adam::{Adam, StepSize},
    network::{Channels, FEATURE_GAIN, Network, add},
};

/// For each distance along one axis, how many patches it lies from the middle. Patches grow with the distance.
const BANDS: [usize; 17] = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6];
const PATCH_SIDE: usize = 13;
const SHARED_PER_TABLE: usize = PATCH_SIDE * PATCH_SIDE + 4;

/// The indices of the two shared embeddings of an entry of the offset tables.
fn shared_parts(embedding: usize) -> [usize; 2] {
    let [row, col] = [embedding % OFFSETS / OFFSET_SIDE, embedding % OFFSET_SIDE];
    let band = |at: usize| if at < 15 { 6 - BANDS[15 - at] } else { 6 + BANDS[at - 15] };
    let first = embedding / OFFSETS * SHARED_PER_TABLE;
    [first + band(row) * PATCH_SIDE + band(col), first + PATCH_SIDE * PATCH_SIDE + row % 2 * 2 + col % 2]
}

/// The parameters, and the state of their optimiser.
pub(crate) struct Parameters {
    /// The weights that are not shared.
    own: Box<Network>,
    shared: Vec<Channels>,
    /// For the own embeddings, the shared ones and the units.
    optimisers: [Adam; 3],
}

impl Parameters {
    pub(crate) fn new(rng: &mut ChaCha8Rng) -> Self {
        let mut noise =
            |weight: &mut f32, size: f32| *weight = (rng.next_u32() as f32 / u32::MAX as f32 * 2.0 - 1.0) * size;
        let mut own = Network::zero();
        let mut shared = vec![[0.0; CHANNELS]; 2 * SHARED_PER_TABLE];
        shared.as_flattened_mut().iter_mut().for_each(|weight| noise(weight, 0.1));
        own.units.as_flattened_mut().iter_mut().for_each(|weight| noise(weight, 0.1));
        // It starts near `Cohesion::weighted(2)`: the assignment, and the whole length of the first tree.
        own.units[CHANNELS + ASSIGNMENT][0] = 0.6 / FEATURE_GAIN;
        own.units[CHANNELS + COHESION][0] = 1.3 / FEATURE_GAIN;
        let optimisers = [EMBEDDINGS * CHANNELS, shared.len() * CHANNELS, INPUTS * UNITS].map(Adam::new);
        Self { own, shared, optimisers }
    }

    /// Makes `network` the one that these parameters describe.
    #[inline(always)]
    pub(crate) fn write_to(&self, network: &mut Network) {
        network.embeddings.copy_from_slice(&self.own.embeddings);
        network.units = self.own.units;
        for (index, embedding) in network.embeddings[..WALL_TABLE].iter_mut().enumerate() {
            shared_parts(index).into_iter().for_each(|part| add(embedding, &self.shared[part]));
        }
    }

    /// One step against the `gradient` in the network's weights.
    #[inline(always)]
    pub(crate) fn step(&mut self, gradient: &Network, rate: f32) {
        // A shared embedding is a term of several of the network's, so its gradient is the sum of theirs.
        let mut shared = vec![[0.0; CHANNELS]; self.shared.len()];
        for (index, embedding) in gradient.embeddings[..WALL_TABLE].iter().enumerate() {
            shared_parts(index).into_iter().for_each(|part| add(&mut shared[part], embedding));
        }
        let [for_own, for_shared, for_units] = &mut self.optimisers;
        for_own.step(
            self.own.embeddings.as_flattened_mut(),
            gradient.embeddings.as_flattened(),
            StepSize { rate: 0.3 * rate, decay: 0.3 },
        );
        for_shared.step(self.shared.as_flattened_mut(), shared.as_flattened(), StepSize { rate, decay: 0.05 });
        for_units.step(
            self.own.units.as_flattened_mut(),
            gradient.units.as_flattened(),
            StepSize { rate: 0.4 * rate, decay: 0.0 },
        );
    }
}
