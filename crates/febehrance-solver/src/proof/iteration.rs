//! One iteration of a proof: the search for a route of one given length, by either method.

use super::{
    bidirectional,
    frontier::{FrontierPair, Verdict},
    halving::Halving,
    resources::{OutOf, Resources},
    space::SearchSpace,
};

pub(super) struct Iteration {
    length: usize,
    /// The positions expanded for this length.
    cost: u64,
    method: Method,
    /// `None` until the search has finished.
    verdict: Option<Verdict>,
}

/// A method, and how far it has come.
enum Method {
    Bidirectional(FrontierPair),
    Halving(Box<Halving>),
}

impl Iteration {
    pub(super) fn bidirectional(space: &SearchSpace, length: usize) -> Self {
        Self { length, cost: 0, method: Method::Bidirectional(space.initial_frontiers(length)), verdict: None }
    }

    /// `None` if the puzzle [cannot be halved](Halving::new).
    pub(super) fn halving(space: &SearchSpace, length: usize) -> Option<Self> {
        Some(Self { length, cost: 0, method: Method::Halving(Box::new(Halving::new(space, length)?)), verdict: None })
    }

    /// An iteration for another puzzle, by this one's method where that puzzle allows it.
    pub(super) fn with_same_method(&self, space: &SearchSpace, length: usize) -> Self {
        let halving = self.is_halving().then(|| Self::halving(space, length));
        halving.flatten().unwrap_or_else(|| Self::bidirectional(space, length))
    }

    pub(super) fn is_halving(&self) -> bool {
        matches!(self.method, Method::Halving(..))
    }

    pub(super) fn is_ruled_out(&self) -> bool {
        matches!(self.verdict, Some(Verdict::RuledOut))
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    pub(super) fn cost(&self) -> u64 {
        self.cost
    }

    /// Starts again for `length`, with the same method and tables.
    pub(super) fn restart(&mut self, space: &SearchSpace, length: usize) {
        (self.length, self.cost, self.verdict) = (length, 0, None);
        self.reset_frontiers(space);
    }

    /// Puts the frontiers back at the ends of the puzzle, which frees their layers.
    fn reset_frontiers(&mut self, space: &SearchSpace) {
        match &mut self.method {
            Method::Bidirectional(pair) => *pair = space.initial_frontiers(self.length),
            Method::Halving(halving) => halving.restart(space, self.length),
        }
    }

    /// Searches, or goes on from where it paused.
    pub(super) fn run(&mut self, space: &SearchSpace, resources: &mut Resources<'_>) -> Result<Verdict, OutOf> {
        if let Some(verdict) = self.verdict {
            return Ok(verdict);
        }
        let before = resources.tracker.spent();
        let outcome = match &mut self.method {
            Method::Bidirectional(pair) => bidirectional::run(space, pair, resources),
            Method::Halving(halving) => halving.run(space, resources),
        };
        self.cost += resources.tracker.spent() - before;
        self.verdict = Some(outcome?);
        self.reset_frontiers(space);
        outcome
    }
}
