//! The shooter that learns nothing from its answers.

use grid_core::Cell;

use super::shooter::Shooter;
use crate::{
    evidence::Evidence,
    sample::{seed, uniform},
};

/// Shoots any cell that has not been shot, each with the same probability.
///
/// Its shot depends only on the seed and the evidence.
///
/// ```
/// use barquets_engine::{AnswerKind, Evidence, RandomShooter, Rules, Shooter};
///
/// let evidence = Evidence::new(Rules::default(), AnswerKind::Plain);
/// let mut shooter = RandomShooter::new(7);
/// assert_eq!(shooter.aim(&evidence), shooter.aim(&evidence));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RandomShooter {
    seed: u64,
}

impl RandomShooter {
    /// The shooter for `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    /// One of `cells` for the shot that follows `evidence`, or `None` if there are none or the game is over.
    pub(super) fn pick(&self, evidence: &Evidence, cells: impl Iterator<Item = Cell>) -> Option<Cell> {
        let cells: Vec<Cell> = cells.collect();
        if cells.is_empty() || evidence.hits_needed() == 0 {
            return None;
        }
        let mut rng = seed::shot_stream(self.seed, evidence.shots().len());
        Some(cells[uniform::below(&mut rng, cells.len() as u32) as usize])
    }
}

impl Shooter for RandomShooter {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        self.pick(evidence, evidence.unshot_cells())
    }
}
