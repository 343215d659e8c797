//! A weighted sum of other heuristics.

use std::{fmt, sync::Arc};

use grid_core::Square;

use super::{
    score::Score,
    scorer::{Heuristic, Scorer},
};
use crate::{rules::Puzzle, state::Child};

/// The sum of other heuristics' scores, each times a weight.
///
/// A child that any term drops is dropped, whatever the sign of its weight, and the later terms do not score it. A sum
/// past the range of a [`Score`] stops at its end. Weights have to make up for the terms' scales: the three classic
/// heuristics count cells, while one cell is worth 100,000 to 300,000 of [`Learned`](super::Learned).
///
/// ```
/// use febehrance_solver::heuristic::{Assignment, Evaluator, NearestGoal, WeightedSum};
/// use febehrance_solver::{Puzzle, state::Position};
///
/// let puzzle: Puzzle = "8 8  1 1 2 1 3 1 1 2 2 2 3 2 1 3 2 3 3 3  6 6 7 6 8 6 6 7 7 7 8 7 6 8 7 8 8 8".parse()?;
/// let sum = WeightedSum::new().term(2, Assignment).term(-1, NearestGoal);
/// assert_eq!(Evaluator::new(&sum, &puzzle).score(&Position::start(&puzzle))?.0, 2 * 90 - 72);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct WeightedSum<'a> {
    terms: Vec<Term<Arc<dyn Heuristic + 'a>>>,
}

#[derive(Clone)]
struct Term<T> {
    weight: i32,
    of: T,
}

impl<'a> WeightedSum<'a> {
    /// The sum of nothing, which scores every position zero.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds `weight` times `heuristic`. A weight of zero leaves it out, so that it drops nothing either.
    pub fn term(mut self, weight: i32, heuristic: impl Heuristic + 'a) -> Self {
        if weight != 0 {
            self.terms.push(Term { weight, of: Arc::new(heuristic) });
        }
        self
    }
}

impl Heuristic for WeightedSum<'_> {
    fn scorer(&self, puzzle: &Puzzle) -> Box<dyn Scorer + '_> {
        let terms = self.terms.iter().map(|term| Term { weight: term.weight, of: term.of.scorer(puzzle) }).collect();
        Box::new(SumScorer { terms, kept: Vec::new(), sums: Vec::new() })
    }
}

impl fmt::Debug for WeightedSum<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let weights: Vec<_> = self.terms.iter().map(|term| term.weight).collect();
        f.debug_struct("WeightedSum").field("weights", &weights).finish_non_exhaustive()
    }
}

struct SumScorer<'a> {
    terms: Vec<Term<Box<dyn Scorer + 'a>>>,
    /// The children that no term has dropped, and for each its sum so far.
    kept: Vec<Child>,
    sums: Vec<PartialSum>,
}

#[derive(Clone, Copy)]
struct PartialSum {
    /// The child's place in the caller's list.
    place: usize,
    /// Wide enough never to overflow, so that large terms can cancel.
    value: i128,
}

impl Scorer for SumScorer<'_> {
    fn prepare(&mut self, parent: &[Square]) {
        self.terms.iter_mut().for_each(|term| term.of.prepare(parent));
    }

    fn score(&mut self, children: &[Child], scores: &mut [Score]) {
        let Self { terms, kept, sums } = self;
        children[..children.len().min(scores.len())].clone_into(kept);
        sums.clear();
        sums.extend((0..kept.len()).map(|place| PartialSum { place, value: 0 }));
        for term in terms {
            if kept.is_empty() {
                break;
            }
            // The caller's list serves each term in turn, until the sums replace them.
            let scores = &mut scores[..kept.len()];
            term.of.score(kept, scores);
            let mut len = 0;
            for (index, &score) in scores.iter().enumerate() {
                let value = sums[index].value + i128::from(i64::from(term.weight) * i64::from(score.0));
                kept[len] = kept[index];
                sums[len] = PartialSum { value, ..sums[index] };
                len += usize::from(score != Score::DROP);
            }
            kept.truncate(len);
            sums.truncate(len);
        }
        scores.fill(Score::DROP);
        sums.iter().for_each(|sum| scores[sum.place] = Score::saturating(sum.value));
    }
}
