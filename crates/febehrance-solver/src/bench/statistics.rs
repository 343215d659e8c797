//! The paired difference between two heuristics, and how sure it is.
//!
//! Puzzles differ far more than heuristics do, so each puzzle's moves are subtracted first. Of `n` such differences with
//! the mean `m` and the sample standard deviation `s`, Student's interval is `m ± t s / sqrt(n)`, where `t` is the value
//! that Student's distribution with `n - 1` degrees of freedom passes, either way, one time in twenty.

use std::f64::consts::FRAC_PI_2;

const CONFIDENCE: f64 = 0.95;

/// One heuristic's moves less a baseline's, puzzle by puzzle. Below zero is better.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Difference {
    /// The puzzles on which it took fewer moves.
    pub wins: usize,
    /// Those on which it took as many.
    pub ties: usize,
    /// Those on which it took more.
    pub losses: usize,
    /// The mean difference in moves.
    pub mean: f64,
    /// Student's 95% confidence interval for that mean, on puzzles like the suite's. One puzzle gives none.
    ///
    /// If it holds zero, the suite does not tell the two apart. It is approximate, the more so with few puzzles.
    pub interval: Option<Interval>,
}

/// The numbers between two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Difference {
    /// `differences` has one entry for each puzzle, and is not empty.
    pub(super) fn of(differences: &[f64]) -> Self {
        let count = differences.len() as f64;
        let mean = differences.iter().sum::<f64>() / count;
        let interval = (differences.len() > 1).then(|| {
            let variance = differences.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0);
            let margin = critical_t(differences.len() - 1) * (variance / count).sqrt();
            Interval { low: mean - margin, high: mean + margin }
        });
        let wins = differences.iter().filter(|&&value| value < 0.0).count();
        let losses = differences.iter().filter(|&&value| value > 0.0).count();
        Self { wins, ties: differences.len() - wins - losses, losses, mean, interval }
    }
}

/// The `t` of the interval, by bisection over the angle `atan(t / sqrt(degrees))`.
fn critical_t(degrees: usize) -> f64 {
    let mut low = 0.0;
    let mut high = FRAC_PI_2;
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = f64::midpoint(low, high);
        *(if central_probability(middle, degrees) < CONFIDENCE { &mut low } else { &mut high }) = middle;
    }
    (degrees as f64).sqrt() * low.tan()
}

/// The chance that Student's variable lies within `±sqrt(degrees) tan(angle)`.
///
/// In that angle the density is proportional to `cos^(degrees - 1)`. Integrating by parts raises the degrees by two and
/// adds one term, so the chance is built up from that of one degree, or of two.
fn central_probability(angle: f64, degrees: usize) -> f64 {
    let (sin, cos) = angle.sin_cos();
    let (first, mut chance, mut term) = match degrees % 2 {
        1 => (1, angle / FRAC_PI_2, sin * cos / FRAC_PI_2),
        _ => (2, sin, sin * cos * cos / 2.0),
    };
    for so_far in (first..degrees).step_by(2) {
        chance += term;
        term *= cos * cos * (so_far + 1) as f64 / (so_far + 2) as f64;
    }
    chance
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The values are those of `scipy.stats.t.ppf(0.975, degrees)`.
    #[test]
    fn the_critical_values_are_students() {
        let degrees = [1, 2, 3, 4, 9, 47, 1000, 99_999];
        let values = [12.7062047, 4.3026527, 3.1824463, 2.7764451, 2.2621572, 2.0117405, 1.9623391, 1.9599877];
        for (degrees, expected) in degrees.into_iter().zip(values) {
            assert!((critical_t(degrees) - expected).abs() < 1e-6, "{degrees}: {}", critical_t(degrees));
        }
    }

    /// The interval is that of `scipy.stats.ttest_1samp(differences, 0).confidence_interval()`.
    #[test]
    fn a_difference_counts_the_signs_and_has_students_interval() {
        let Difference { wins, ties, losses, mean, interval } = Difference::of(&[3.0, -1.0, 0.0, 4.0, 0.0, 6.0]);
        assert_eq!((wins, ties, losses, mean), (1, 2, 3, 2.0));
        let Interval { low, high } = interval.unwrap();
        assert!((low + 0.8930944).abs() < 1e-6 && (high - 4.8930944).abs() < 1e-6, "{low} to {high}");
    }

    #[test]
    fn one_puzzle_gives_no_interval() {
        assert_eq!(Difference::of(&[-2.0]), Difference { wins: 1, ties: 0, losses: 0, mean: -2.0, interval: None });
    }
}
