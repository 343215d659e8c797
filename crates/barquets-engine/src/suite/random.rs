//! Random games, for the mistakes that no edge case foresees.

use super::case::TestCase;
use crate::{
    rules::Rules,
    sample::{Generator, SampleError, Uniformity, seed},
};

// A test gains little from exact uniformity, so on a tight board the Markov chain takes over early. Changing either
// limit changes seeded output.
const MEMORY_LIMIT: usize = 16 << 20;
const DRAW_LIMIT: u64 = 2_000_000;

/// The series of random games for `seed`, named `random-1` and so on. Take as many as you need.
///
/// Each lists its ships in a random order, and shoots every cell in a random order. An item is an error if the rules
/// have no layout, or none is found.
///
/// ```
/// use barquets_engine::{Rules, suite};
///
/// let cases = suite::random_cases(&Rules::default(), 7).take(3).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!((cases[2].name(), cases[2].shots().len()), ("random-3", 100));
/// # Ok::<(), barquets_engine::SampleError>(())
/// ```
pub fn random_cases(rules: &Rules, seed: u64) -> impl Iterator<Item = Result<TestCase, SampleError>> + use<> {
    let generator = Generator::new(rules.clone(), seed)
        .shots(rules.size().area() as u64)
        .uniformity(Uniformity::ExactIfPossible)
        .memory_limit(MEMORY_LIMIT)
        .draw_limit(DRAW_LIMIT);
    (0..u64::MAX).map(move |index| {
        let name = format!("random-{}", index + 1);
        let game = generator.game(index)?;
        // The generator takes its streams from the lowest up, and the order of the ships takes them from the highest.
        let mut order = seed::stream(seed, u64::MAX - index);
        Ok(TestCase::new(&name, "a random game", game.layout(), game.shots()).with_ships_shuffled(&mut order))
    })
}
