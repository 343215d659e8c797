//! Uniform numbers in a range. They are defined here, so that no other crate's release changes a seeded result.

use rand_core::Rng;

/// A number below `bound`, which is not zero, by Lemire's multiplication method.
///
/// The high half of `word * bound` is the result. Rejecting a low half below `2^32 % bound` leaves each result equally
/// many words. That remainder is below `bound`, so the division is seldom needed.
#[inline(always)]
pub(crate) fn below(rng: &mut (impl Rng + ?Sized), bound: u32) -> u32 {
    loop {
        let product = u64::from(rng.next_u32()) * u64::from(bound);
        if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
            return (product >> 32) as u32;
        }
    }
}

/// A number below `bound`, which is not zero. It draws as many bits as `bound` has, and again until they are below it.
pub(crate) fn below_wide(rng: &mut (impl Rng + ?Sized), bound: u128) -> u128 {
    loop {
        let bits = u128::from(rng.next_u64()) << 64 | u128::from(rng.next_u64());
        let number = bits >> bound.leading_zeros();
        if number < bound {
            return number;
        }
    }
}
