//! The random numbers that a seed stands for. They are the same in every release.

use rand_chacha::ChaCha8Rng;
use rand_core::SeedableRng;

/// The stream for draw `index` of the series for `seed`. Each draw has its own, so none depends on an earlier one.
pub(crate) fn stream(seed: u64, index: u64) -> ChaCha8Rng {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut rng = ChaCha8Rng::from_seed(key);
    rng.set_stream(index);
    rng
}

/// The stream for a shooter that has fired `shots`. It is far from those of fleets, which count up from 0, so a shooter
/// and a fleet with the same seed share no random numbers.
pub(crate) fn shot_stream(seed: u64, shots: usize) -> ChaCha8Rng {
    stream(seed, (1 << 62) + shots as u64)
}
