//! Iterative deepening: one length after another, by whichever method is cheaper, and then the route itself.

use super::{
    frontier::{MeetingPoint, Verdict},
    iteration::Iteration,
    resources::{OutOf, Resources},
    space::SearchSpace,
};
use crate::{
    bound::LowerBound,
    rules::Puzzle,
    state::Route,
    work::{Budget, BudgetTracker, ThreadPool},
};
use grid_core::Bitboard;

/// Halving is first tried after an iteration of this many positions, which is about what its table costs.
const MIN_COST_TO_TRY_HALVING: u64 = 500;

/// Rules out one length after another. It can pause at any layer, and go on later.
pub(crate) struct Prover {
    space: SearchSpace,
    /// Every length below this iteration's is ruled out.
    iteration: Iteration,
    /// Halving, while it has been tried and has not yet been the cheaper method.
    candidate: Option<Iteration>,
}

impl Prover {
    /// Starts at the pruners' own bound, even if the solve knows a higher one. The extra iterations are cheap, and they
    /// show which method is faster.
    pub(crate) fn new(puzzle: &Puzzle, pool: &ThreadPool) -> Self {
        let space = SearchSpace::new(puzzle, pool);
        Self { iteration: Iteration::bidirectional(&space, space.initial_bound()), space, candidate: None }
    }

    /// A prover that halves from the first length on, if the puzzle allows it.
    #[cfg(test)]
    pub(super) fn halving(puzzle: &Puzzle, pool: &ThreadPool) -> Option<Self> {
        let space = SearchSpace::new(puzzle, pool);
        Some(Self { iteration: Iteration::halving(&space, 0)?, space, candidate: None })
    }

    /// The shortest length that is not ruled out.
    pub(crate) fn bound(&self) -> LowerBound {
        LowerBound(self.iteration.length() + usize::from(self.iteration.is_ruled_out()))
    }

    /// Raises the bound by one move, or returns a route that is as short as the bound.
    pub(crate) fn advance(&mut self, resources: &mut Resources<'_>) -> Result<Option<Route>, OutOf> {
        if self.iteration.is_ruled_out() {
            self.try_halving(resources)?;
            self.iteration.restart(&self.space, self.iteration.length() + 1);
        }
        let Verdict::Met(middle) = self.iteration.run(&self.space, resources)? else { return Ok(None) };
        let mut positions = vec![self.space.puzzle().starts()];
        self.recover_route(self.space.puzzle(), self.iteration.length(), middle, resources, &mut positions)?;
        Ok(Some(Route::new(positions)))
    }

    /// Repeats the finished iteration by halving, and switches to halving for good if that takes at most half the
    /// positions. Halving suits a group that has far to go, and loses where the pieces are scattered at one end.
    fn try_halving(&mut self, resources: &mut Resources<'_>) -> Result<(), OutOf> {
        let (length, cost) = (self.iteration.length(), self.iteration.cost());
        if self.iteration.is_halving() || cost < MIN_COST_TO_TRY_HALVING {
            return Ok(());
        }
        let Some(mut candidate) = self.candidate.take().or_else(|| Iteration::halving(&self.space, length)) else {
            return Ok(());
        };
        if candidate.length() != length {
            candidate.restart(&self.space, length);
        }
        let (allowed, affordable) = ((cost / 2).saturating_sub(candidate.cost()), resources.tracker.affordable());
        let mut tracker = BudgetTracker::start(Budget::of_positions(allowed.min(affordable)));
        let outcome = candidate.run(&self.space, &mut Resources { tracker: &mut tracker, ..*resources });
        resources.tracker.spend(tracker.spent());
        match outcome {
            Ok(Verdict::RuledOut) => self.iteration = candidate,
            Ok(Verdict::Met(_)) => unreachable!("the two methods agree"),
            // The caller's budget ended first, so the comparison goes on in the next call.
            Err(OutOf::Budget) if affordable < allowed => {
                self.candidate = Some(candidate);
                return Err(OutOf::Budget);
            }
            // It lost. It frees its layers, and keeps its table for the next length.
            Err(_) => {
                candidate.restart(&self.space, length + 1);
                self.candidate = Some(candidate);
            }
        }
        Ok(())
    }

    /// Appends to `route` the positions after each of the `length` moves that solve `puzzle` by way of `middle`.
    ///
    /// Layers keep no parents, so the part before `middle` and the part after it are each searched again, and so on
    /// down to single moves. Each part is a shortest route itself, or the whole would not be.
    fn recover_route(
        &self,
        puzzle: &Puzzle,
        length: usize,
        middle: MeetingPoint,
        resources: &mut Resources<'_>,
        route: &mut Vec<Bitboard>,
    ) -> Result<(), OutOf> {
        let parts = [
            (puzzle.between(puzzle.starts(), middle.position), middle.moves_before),
            (puzzle.between(middle.position, puzzle.goals()), length - middle.moves_before),
        ];
        for (part, length) in parts {
            if length <= 1 {
                route.extend((length == 1).then_some(part.goals()));
                continue;
            }
            let space = SearchSpace::new(&part, resources.pool);
            let verdict = self.iteration.with_same_method(&space, length).run(&space, resources)?;
            let Verdict::Met(middle) = verdict else { unreachable!("the layers held a route this long") };
            drop(space);
            self.recover_route(&part, length, middle, resources, route)?;
        }
        Ok(())
    }
}
