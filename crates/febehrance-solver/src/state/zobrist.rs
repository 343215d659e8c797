//! Zobrist hashing (A. L. Zobrist, 1970).
//!
//! The hash of a position is the exclusive-or of one random key for each occupied square. So it ignores the order of
//! the pieces, and a move updates it with two keys.

use grid_core::Square;

/// Scrambles the bits of `value`, one to one. The constants are those of Steele, Lea and Flood's `SplitMix64`.
#[inline]
pub(crate) const fn split_mix(value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}

static KEYS: [u64; Square::COUNT] = {
    let mut keys = [0; Square::COUNT];
    let mut index = 0;
    while index < Square::COUNT {
        keys[index] = split_mix(index as u64);
        index += 1;
    }
    keys
};

/// The Zobrist hash of pieces on `squares`.
#[inline]
pub(crate) fn zobrist_hash(squares: impl IntoIterator<Item = Square>) -> u64 {
    squares.into_iter().fold(0, |hash, square| hash ^ KEYS[square.index()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_square_has_its_own_key() {
        assert_eq!(KEYS.iter().collect::<std::collections::HashSet<_>>().len(), Square::COUNT);
    }
}
