//! Entropy, computed the same way on every machine.

/// The base-2 logarithm of `value`, which is positive, to about six decimals.
///
/// The standard library's comes from the platform, and its last bit can differ. This one only adds, multiplies and
/// divides: `log2(m) = 2 atanh((m - 1) / (m + 1)) / ln 2` for the mantissa `m`, by the power series of `atanh`.
pub(super) fn log2(value: f32) -> f32 {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    let exponent = (value.to_bits() >> MANTISSA_BITS) as i32 - 127;
    let mantissa = f32::from_bits(value.to_bits() & ((1 << MANTISSA_BITS) - 1) | 1f32.to_bits());
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let series = [9.0, 7.0, 5.0, 3.0, 1.0].into_iter().fold(0.0, |sum, power: f32| sum * ratio * ratio + 1.0 / power);
    exponent as f32 + 2.0 * std::f32::consts::LOG2_E * ratio * series
}

/// What an outcome of this chance adds to an entropy, in bits.
pub(super) fn entropy_term(chance: f32) -> f32 {
    if chance > 0.0 { -chance * log2(chance) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::log2;

    #[test]
    fn the_logarithm_agrees_with_the_platforms() {
        for value in (1..20_000).map(|step| step as f32 / 7_001.0) {
            assert!((log2(value) - value.log2()).abs() < 1e-5, "{value}");
        }
    }
}
