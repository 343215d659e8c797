//! The shooter that reasons from the layouts that fit.

use grid_core::{Cell, Metric};

use super::{
    belief::{self, Found, LayoutList, Space, Work},
    information::entropy_term,
    shooter::Shooter,
};
use crate::{
    evidence::{AnswerKind, Constraints, Evidence},
    sample::seed,
};

/// The strongest shooter. Its shot depends only on the seed and the evidence, and is the same on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Expert {
    seed: u64,
}

impl Expert {
    /// A shooter whose random choices come from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { seed }
    }

    fn layouts(&self, space: &Space, shots: usize) -> Option<LayoutList> {
        belief::list_all(space, 2000).or_else(|| {
            let rng = &mut seed::stream(self.seed, shots as u64);
            let Found::Layout(start) = belief::find_one(space, Work(20_000_000), rng) else { return None };
            Some(belief::sample(space, start, 2000, Work(20_000_000), rng))
        })
    }
}

impl Shooter for Expert {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        let cells: Vec<Cell> = evidence.unshot_cells().filter(|_| evidence.hits_needed() > 0).collect();
        let first = *cells.first()?;
        let space = Space::new(&Constraints::new(evidence));
        let Some(layouts) = self.layouts(&space, evidence.shots().len()) else { return Some(first) };
        let mut distances = vec![Vec::new(); space.numbers()];
        for (placement, ship) in space.ships() {
            let distance = |&cell: &Cell| ship.cells().map(|own| Metric::Chebyshev.distance(own, cell) as u8).min();
            distances[placement.index()] = cells.iter().filter_map(distance).collect();
        }
        let mut tallies = vec![[0u32; 26]; cells.len()];
        for layout in layouts.iter() {
            let mut nearest = vec![if evidence.kind() == AnswerKind::Distance { 25 } else { 1 }; cells.len()];
            for ship in layout {
                nearest.iter_mut().zip(&distances[ship.index()]).for_each(|(near, &own)| *near = own.min(*near));
            }
            tallies.iter_mut().zip(nearest).for_each(|(tally, near)| tally[usize::from(near)] += 1);
        }
        let score = |tally: &[u32; 26]| {
            let chances = tally.map(|count| count as f32 / layouts.len().max(1) as f32);
            chances[0] + 0.3 * chances.into_iter().map(entropy_term).sum::<f32>()
        };
        let scored =
            cells.iter().zip(&tallies).filter(|(_, tally)| tally[0] > 0).map(|(&cell, tally)| (cell, score(tally)));
        Some(scored.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(first, |(cell, _)| cell))
    }
}
