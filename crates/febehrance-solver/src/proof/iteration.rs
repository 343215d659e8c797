//! Iterative deepening by one method: the search for a route of one length, and then of the next.

use super::{
    bidirectional,
    frontier::{End, FrontierPair, Verdict},
    halving::Halving,
    lazy::LazySteps,
    resources::{OutOf, Resources},
    space::SearchSpace,
    split::Evacuation,
};

/// The cost that is expected of a method's first length.
const FIRST_COST: u64 = 32;

/// Every length below this one's is ruled out.
pub(super) struct Iteration {
    length: usize,
    /// The positions expanded for this length so far, and those that it is expected to take in all.
    cost: u64,
    expected_cost: u64,
    method: Method,
}

/// A method, and how far it has come.
enum Method {
    Bidirectional(FrontierPair),
    Halving(Box<Halving>),
    LazySteps(Box<LazySteps>),
    /// Its lengths are those of one side of the board.
    Evacuation(Box<Evacuation>),
}

impl Method {
    /// About how many times the work of one length the next takes, on puzzles that suit the method. The ratio of the
    /// last two lengths would predict worse: it swings widely, and falls as the lengths grow.
    fn growth(&self) -> f64 {
        match self {
            Self::Halving(_) => 3.3,
            Self::LazySteps(_) => 5.5,
            Self::Bidirectional(_) | Self::Evacuation(_) => 7.0,
        }
    }
}

impl Iteration {
    fn new(length: usize, method: Method) -> Self {
        Self { length, cost: 0, expected_cost: FIRST_COST, method }
    }

    pub(super) fn bidirectional(space: &SearchSpace, length: usize) -> Self {
        Self::new(length, Method::Bidirectional(space.initial_frontiers(length)))
    }

    /// `None` if the puzzle [cannot be halved](Halving::new).
    pub(super) fn halving(space: &SearchSpace, length: usize) -> Option<Self> {
        Some(Self::new(length, Method::Halving(Box::new(Halving::new(space, length)?))))
    }

    pub(super) fn lazy(space: &SearchSpace, end: End, length: usize) -> Self {
        Self::new(length, Method::LazySteps(Box::new(LazySteps::new(space, end))))
    }

    pub(super) fn evacuation(side: Evacuation) -> Self {
        Self::new(side.initial_bound(), Method::Evacuation(Box::new(side)))
    }

    /// An iteration for another puzzle, by this one's method where that puzzle allows it.
    pub(super) fn with_same_method(&self, space: &SearchSpace, length: usize) -> Self {
        let same = match &self.method {
            Method::Halving(_) => Self::halving(space, length),
            Method::LazySteps(lazy) => Some(Self::lazy(space, lazy.end(), length)),
            Method::Bidirectional(_) | Method::Evacuation(_) => None,
        };
        same.unwrap_or_else(|| Self::bidirectional(space, length))
    }

    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// What has been spent on this length.
    pub(super) fn cost(&self) -> u64 {
        self.cost
    }

    /// What the length that is `ahead` of this one is expected to cost.
    pub(super) fn expected_cost(&self, ahead: usize) -> u64 {
        (0..ahead).fold(self.expected_cost as f64, |cost, _| cost * self.method.growth()) as u64
    }

    /// Goes straight on to `length`. Another method has ruled out all below it.
    pub(super) fn skip_to(&mut self, space: &SearchSpace, length: usize) {
        (self.expected_cost, self.length) = (self.expected_cost(length - self.length), length);
        self.abandon(space, 0);
    }

    /// Goes on to the next length, once this one is ruled out.
    pub(super) fn deepen(&mut self, space: &SearchSpace) {
        self.expected_cost = self.cost.max(1);
        self.skip_to(space, self.length + 1);
    }

    /// Frees the layers, so that this length starts afresh. It is now expected to cost at least `at_least`.
    pub(super) fn abandon(&mut self, space: &SearchSpace, at_least: u64) {
        (self.cost, self.expected_cost) = (0, self.expected_cost.max(at_least));
        match &mut self.method {
            Method::Bidirectional(pair) => *pair = space.initial_frontiers(self.length),
            Method::Halving(halving) => halving.restart(space, self.length),
            Method::LazySteps(lazy) => lazy.restart(space),
            Method::Evacuation(side) => side.restart(),
        }
    }

    /// Searches, or goes on from where it paused.
    pub(super) fn run(&mut self, space: &SearchSpace, resources: &mut Resources<'_>) -> Result<Verdict, OutOf> {
        let before = resources.tracker.spent();
        let outcome = match &mut self.method {
            Method::Bidirectional(pair) => bidirectional::run(space, pair, resources),
            Method::Halving(halving) => halving.run(space, resources),
            Method::LazySteps(lazy) => lazy.run(space, self.length, resources),
            Method::Evacuation(side) => side.run(self.length, resources),
        };
        self.cost += resources.tracker.spent() - before;
        outcome
    }
}
