//! Scores for a game in which a miss tells its distance.
//!
//! A miss can clear much of the board, so a shot is worth its chance of a hit plus a share of what its answer tells:
//! the entropy of that answer.

use super::table::AnswerTable;

/// What a bit of entropy is worth, in hits.
const BIT_WEIGHT: f32 = 0.3;

/// Distances from this one up count as one answer. They are rare, and a sample says little about each.
const FAR: u8 = 3;

/// The score of each column.
pub(super) fn scores(table: &AnswerTable) -> Vec<f32> {
    let layouts = table.layouts();
    let counts = |distance| {
        let mut counts = vec![0; table.width];
        (0..layouts).for_each(|layout| table.count(layout, distance, &mut counts));
        counts
    };
    let by_distance: Vec<Vec<u16>> = (0..FAR).map(counts).collect();
    let chance = |count: usize| count as f32 / layouts as f32;
    let score = |column: usize| {
        let near = by_distance.iter().map(|counts| usize::from(counts[column]));
        let far = layouts - near.clone().sum::<usize>();
        let entropy: f32 = near.chain([far]).map(chance).map(entropy_term).sum();
        chance(by_distance[0][column].into()) + BIT_WEIGHT * entropy
    };
    (0..table.cells.len()).map(score).collect()
}

/// What an outcome of this chance adds to an entropy, in bits.
fn entropy_term(chance: f32) -> f32 {
    if chance > 0.0 { -chance * log2(chance) } else { 0.0 }
}

/// The base-2 logarithm of `value`, which is positive, to about six decimals.
///
/// The standard library's comes from the platform, and its last bit can differ. This one only adds, multiplies and
/// divides: `log2(m) = 2 atanh((m - 1) / (m + 1)) / ln 2` for the mantissa `m`, by the power series of `atanh`.
fn log2(value: f32) -> f32 {
    const MANTISSA_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    let exponent = (value.to_bits() >> MANTISSA_BITS) as i32 - 127;
    let mantissa = f32::from_bits(value.to_bits() & ((1 << MANTISSA_BITS) - 1) | 1f32.to_bits());
    let ratio = (mantissa - 1.0) / (mantissa + 1.0);
    let series = [9.0, 7.0, 5.0, 3.0, 1.0].into_iter().fold(0.0, |sum, power: f32| sum * ratio * ratio + 1.0 / power);
    exponent as f32 + 2.0 * std::f32::consts::LOG2_E * ratio * series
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
