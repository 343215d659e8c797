//! Raising the bound by whichever [`Strategy`] is expected to do it for the least work.
//!
//! Which one that is depends on the puzzle, and can change from one length to the next. So all of them climb, each from
//! its own first bound, and what one length cost predicts the next. Costs are counted, never timed, so the choices are
//! the same on every machine. Only the search in hand holds any layers.

use super::{
    frontier::{End, MeetingPoint, Verdict},
    iteration::Iteration,
    recovery::recover,
    resources::{OutOf, Resources},
    space::SearchSpace,
    split::Line,
    strategy::{Part, Status, Strategy},
};
use crate::{
    bound::LowerBound,
    rules::Puzzle,
    state::Route,
    work::{Budget, BudgetTracker, ThreadPool},
};

/// A search is abandoned once it has cost this many times what the next best strategy is expected to.
const PATIENCE: u64 = 8;

/// A side that is solved can add no more to the bound, which makes it likelier that further splitting is in vain. So each
/// such side multiplies the expected cost of every split by this.
const DOUBT: u64 = 4;

/// A kind of [`Strategy`].
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Bidirectional,
    LazySteps(End),
    Split,
    Halving,
}

impl Method {
    /// The first to join comes last.
    pub(super) const ALL: [Self; 5] =
        [Self::Halving, Self::Split, Self::LazySteps(End::Goals), Self::LazySteps(End::Starts), Self::Bidirectional];

    /// It joins when the next length is expected to cost this many positions, which is about what its tables cost.
    fn joins_at(self) -> u64 {
        match self {
            Self::Bidirectional => 0,
            Self::LazySteps(_) => 300,
            Self::Split => 600,
            Self::Halving => 4_000,
        }
    }

    /// `None` if the puzzle does not allow it.
    fn strategy(self, space: &SearchSpace) -> Option<Strategy> {
        let puzzle = space.puzzle();
        match self {
            Self::Bidirectional => Some(Strategy::whole(Iteration::bidirectional(space, space.initial_bound()))),
            Self::LazySteps(end) => Some(Strategy::whole(Iteration::lazy(space, end, space.initial_bound()))),
            Self::Split => Line::midway(puzzle).map(|line| Strategy::split(puzzle, line)).max_by_key(Strategy::bound),
            Self::Halving => Iteration::halving(space, space.initial_bound()).map(Strategy::whole),
        }
    }
}

/// The search in hand.
#[derive(Clone, Copy)]
struct Turn {
    strategy: usize,
    part: usize,
    /// What it may cost before it is abandoned.
    allowance: u64,
    /// Set once it has found a route, whose moves are still to be recovered.
    middle: Option<MeetingPoint>,
}

/// Rules out one length after another. It can pause at any layer, and go on later. Only the recovery of a route
/// starts afresh after a pause.
pub(crate) struct Prover {
    space: SearchSpace,
    strategies: Vec<Strategy>,
    /// The methods that have not joined yet.
    waiting: Vec<Method>,
    turn: Option<Turn>,
}

impl Prover {
    /// Starts at the pruners' own bound, even if the solve knows a higher one. The extra iterations are cheap, and they
    /// show which method is faster.
    pub(crate) fn new(puzzle: &Puzzle, pool: &ThreadPool) -> Self {
        Self {
            space: SearchSpace::new(puzzle, pool),
            strategies: Vec::new(),
            waiting: Method::ALL.to_vec(),
            turn: None,
        }
    }

    /// A prover that has `methods` from the first length on, and no others. `None` if the puzzle allows none of them.
    #[cfg(test)]
    pub(super) fn with(methods: &[Method], puzzle: &Puzzle, pool: &ThreadPool) -> Option<Self> {
        let space = SearchSpace::new(puzzle, pool);
        let strategies: Vec<_> = methods.iter().filter_map(|method| method.strategy(&space)).collect();
        (!strategies.is_empty()).then_some(Self { space, strategies, waiting: Vec::new(), turn: None })
    }

    /// The shortest length that is not ruled out.
    pub(crate) fn bound(&self) -> LowerBound {
        LowerBound(self.strategies.iter().map(Strategy::bound).max().unwrap_or(0))
    }

    /// Raises the bound, or returns a route that is as short as the bound.
    pub(crate) fn advance(&mut self, resources: &mut Resources<'_>) -> Result<Option<Route>, OutOf> {
        let before = self.bound();
        while self.bound() == before {
            match self.turn {
                None => self.turn = self.next_turn(resources.memory_bytes)?,
                Some(Turn { strategy, part, middle: Some(middle), .. }) => {
                    let Part { iteration, status, .. } = &mut self.strategies[strategy].parts[part];
                    match recover(self.space.puzzle(), iteration, middle, resources) {
                        Err(OutOf::Memory) => (*status, self.turn) = (Status::Needs(resources.memory_bytes + 1), None),
                        outcome => return outcome.map(Some),
                    }
                }
                Some(turn) => self.turn = self.take(turn, resources)?,
            }
        }
        Ok(None)
    }

    /// The cheapest search that has not yet outgrown this much memory, or `None` if a method has joined instead.
    fn next_turn(&mut self, memory_bytes: usize) -> Result<Option<Turn>, OutOf> {
        let length = self.bound().moves();
        let solved =
            self.strategies.iter().flat_map(|strategy| &strategy.parts).filter(|part| part.status == Status::Solved);
        let doubt = DOUBT.saturating_pow(solved.count() as u32);
        let plans = self.strategies.iter().map(|strategy| strategy.plan(length, memory_bytes, doubt));
        let mut plans: Vec<_> = plans.enumerate().filter_map(|(strategy, plan)| Some((strategy, plan?))).collect();
        plans.sort_by_key(|(_, plan)| plan.cost);
        let cost = |rank: usize| plans.get(rank).map_or(u64::MAX, |(_, plan)| plan.cost);
        if let Some(method) = self.waiting.pop_if(|method| method.joins_at() <= cost(0)) {
            self.strategies.extend(method.strategy(&self.space));
            return Ok(None);
        }
        let &(strategy, plan) = plans.first().ok_or(OutOf::Memory)?;
        if plan.skips {
            self.strategies[strategy].parts[plan.part].iteration.skip_to(&self.space, length);
        }
        Ok(Some(Turn { strategy, part: plan.part, allowance: cost(1).saturating_mul(PATIENCE), middle: None }))
    }

    /// Runs the search of `turn`. Returns the turn again if that has found a route.
    fn take(&mut self, turn: Turn, resources: &mut Resources<'_>) -> Result<Option<Turn>, OutOf> {
        let (space, strategy) = (&self.space, &mut self.strategies[turn.strategy]);
        let Part { iteration, end, status } = &mut strategy.parts[turn.part];
        let (allowed, affordable) = (turn.allowance - iteration.cost(), resources.tracker.affordable());
        let mut tracker = BudgetTracker::start(Budget::of_positions(allowed.min(affordable)));
        let outcome = iteration.run(space, &mut Resources { tracker: &mut tracker, ..*resources });
        resources.tracker.spend(tracker.spent());
        match outcome {
            Ok(Verdict::RuledOut) => iteration.deepen(space),
            Ok(Verdict::Met(middle)) => {
                iteration.abandon(space, 0);
                return Ok(Some(Turn { middle: Some(middle), ..turn }));
            }
            // The other side is the dearer one now, so the next line to try gives it less room.
            Ok(Verdict::Unrefuted) => {
                iteration.abandon(space, 0);
                *status = Status::Solved;
                let next = strategy.line.and_then(|line| line.away_from(*end, space.puzzle()));
                let new = next.filter(|&line| self.strategies.iter().all(|strategy| strategy.line != Some(line)));
                self.strategies.extend(new.map(|line| Strategy::split(space.puzzle(), line)));
            }
            Err(OutOf::Budget) if affordable < allowed || resources.stop.is_raised() => return Err(OutOf::Budget),
            Err(OutOf::Budget) => iteration.abandon(space, turn.allowance.saturating_mul(2)),
            Err(OutOf::Memory) => {
                iteration.abandon(space, iteration.cost());
                *status = Status::Needs(resources.memory_bytes + 1);
            }
        }
        Ok(None)
    }
}
