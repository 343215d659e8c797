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
