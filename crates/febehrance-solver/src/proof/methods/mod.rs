//! The ways to rule out one length, and iterative deepening by any of them. Each opens with its argument.
//!
//! | Method | Suits | Searches |
//! |---|---|---|
//! | [`bidirectional`] | small or crowded boards | move by move, a frontier from each end |
//! | [`halving`] | a group with far to go | the same, in cases that each prune far more |
//! | [`lazy`] steps | scattered pieces | from one end, a jump and the steps that it needs at a time |
//! | [`split`] | starts and goals that a line parts | each side of the line alone, so that the two bounds add up |

pub(super) mod bidirectional;
pub(super) mod halving;
mod lazy;
pub(super) mod split;

use halving::Halving;
use lazy::LazySteps;
use split::Shape;

use super::{
    refutation::ProofMethod,
    resources::{Halt, Resources},
    search::{
        frontier::{End, FrontierPair, Verdict},
        space::SearchSpace,
    },
};

/// A way to raise the bound.
#[derive(Clone, Copy, Debug)]
pub(super) enum Method {
    Bidirectional,
    Halving,
    LazySteps(End),
    Split(Shape),
}

/// Iterative deepening by one method, of the whole puzzle or of one side of a line.
pub(super) struct Search {
    /// The length in hand. Every shorter one is ruled out.
    length: usize,
    state: State,
}

/// How far a search has come with the length in hand.
enum State {
    Bidirectional(FrontierPair),
    Halving(Box<Halving>),
    LazySteps(End, Box<LazySteps>),
    Evacuation(Box<LazySteps>),
}

impl Search {
    pub(super) fn bidirectional(space: &SearchSpace, length: usize) -> Self {
        Self { length, state: State::Bidirectional(space.initial_frontiers(length)) }
    }

    /// `None` if the puzzle [cannot be halved](Halving::new).
    pub(super) fn halving(space: &SearchSpace, length: usize) -> Option<Self> {
        Some(Self { length, state: State::Halving(Box::new(Halving::new(space, length)?)) })
    }

    pub(super) fn lazy(space: &SearchSpace, end: End, length: usize) -> Self {
        Self { length, state: State::LazySteps(end, Box::new(LazySteps::new(space.pruners[end].puzzle()))) }
    }

    /// Its lengths count only the moves of `side`.
    pub(super) fn evacuation(side: LazySteps) -> Self {
        Self { length: side.initial_bound(), state: State::Evacuation(Box::new(side)) }
    }

    /// A search of another puzzle, by this one's method where that puzzle allows it.
    pub(super) fn with_same_method(&self, space: &SearchSpace, length: usize) -> Self {
        let same = match &self.state {
            State::Halving(_) => Self::halving(space, length),
            State::LazySteps(end, _) => Some(Self::lazy(space, *end, length)),
            State::Bidirectional(_) | State::Evacuation(_) => None,
        };
        same.unwrap_or_else(|| Self::bidirectional(space, length))
    }

    pub(super) fn method(&self) -> ProofMethod {
        match self.state {
            State::Bidirectional(_) => ProofMethod::Bidirectional,
            State::Halving(_) => ProofMethod::Halving,
            State::LazySteps(..) => ProofMethod::LazySteps,
            State::Evacuation(_) => ProofMethod::Splitting,
        }
    }

    /// The shortest length that is not ruled out.
    pub(super) fn length(&self) -> usize {
        self.length
    }

    /// Frees the layers, and starts the length in hand afresh.
    pub(super) fn restart(&mut self, space: &SearchSpace) {
        let length = self.length;
        match &mut self.state {
            State::Bidirectional(pair) => *pair = space.initial_frontiers(length),
            State::Halving(halving) => halving.restart(space, length),
            State::LazySteps(_, lazy) | State::Evacuation(lazy) => lazy.restart(),
        }
    }

    /// Decides the length in hand, and takes up the next if it is ruled out. After a halt, it goes on from the work
    /// that was complete.
    pub(super) fn run(&mut self, space: &SearchSpace, resources: &mut Resources<'_>) -> Result<Verdict, Halt> {
        let verdict = match &mut self.state {
            State::Bidirectional(pair) => bidirectional::run(space, pair, resources)?,
            State::Halving(halving) => halving.run(space, resources)?,
            State::LazySteps(end, lazy) => match lazy.run(self.length, resources)? {
                Some(arrival) => Verdict::Met(arrival.point(space.puzzle(), *end, self.length)),
                None => Verdict::RuledOut,
            },
            State::Evacuation(side) => match side.run(self.length, resources)? {
                Some(_) => Verdict::Unrefuted,
                None => Verdict::RuledOut,
            },
        };
        if matches!(verdict, Verdict::RuledOut) {
            self.length += 1;
        }
        self.restart(space);
        Ok(verdict)
    }
}
