//! One way to raise the bound, and what that is expected to cost.

use smallvec::{SmallVec, smallvec};

use super::{
    frontier::{ByEnd, End},
    iteration::Iteration,
    split::Line,
};
use crate::rules::Puzzle;

/// A length that is cheaper than this says little about the cost of later ones.
const MIN_TELLING_COST: u64 = 30_000;
/// Until its lengths cost that much, a strategy is expected to catch up for at most this many times the cost of its next
/// one, however far it is behind. So each is tried as long as that is cheap.
const MAX_CATCH_UP: u64 = 64;

/// A search of the whole puzzle, or one of each side of a line.
pub(super) struct Strategy {
    pub(super) parts: SmallVec<[Part; 2]>,
    pub(super) line: Option<Line>,
    /// The moves that both parts count.
    overlap: usize,
}

pub(super) struct Part {
    pub(super) iteration: Iteration,
    /// The end that it holds. For a whole puzzle that means nothing.
    pub(super) end: End,
    pub(super) status: Status,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Status {
    /// It can go on, given at least this many bytes.
    Needs(usize),
    /// Its relaxed game has a route of this length, so its bound can rise no further.
    Solved,
}

impl Part {
    fn new(iteration: Iteration, end: End) -> Self {
        Self { iteration, end, status: Status::Needs(0) }
    }
}

/// The next search of a strategy.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    /// Its place in [`Strategy::parts`].
    pub(super) part: usize,
    /// What it and those after it are expected to cost, until the strategy has raised the bound.
    pub(super) cost: u64,
    /// Whether it goes straight to the length at stake.
    pub(super) skips: bool,
}

impl Strategy {
    pub(super) fn whole(iteration: Iteration) -> Self {
        Self { parts: smallvec![Part::new(iteration, End::Starts)], line: None, overlap: 0 }
    }

    pub(super) fn split(puzzle: &Puzzle, line: Line) -> Self {
        let ByEnd { starts, goals } = line.sides(puzzle);
        let parts =
            [(starts, End::Starts), (goals, End::Goals)].map(|(side, end)| Part::new(Iteration::evacuation(side), end));
        Self { parts: parts.into(), line: Some(line), overlap: puzzle.variant().pieces().get() }
    }

    /// The shortest length that it has not ruled out.
    pub(super) fn bound(&self) -> usize {
        self.parts.iter().map(|part| part.iteration.length()).sum::<usize>() - self.overlap
    }

    /// How it would rule out `length`, always by its cheapest part. `None` if no part can go on in `memory_bytes`.
    ///
    /// A split may fail however much is spent on it, so its cost counts `doubt` times.
    pub(super) fn plan(&self, length: usize, memory_bytes: usize, doubt: u64) -> Option<Plan> {
        let can_go_on = |part: &Part| matches!(part.status, Status::Needs(bytes) if bytes <= memory_bytes);
        let parts = self.parts.iter().enumerate().filter(|(_, part)| can_go_on(part));
        let to_rule_out = length + 1 - self.bound();
        let steps = parts
            .flat_map(|(index, part)| (0..to_rule_out).map(move |ahead| (part.iteration.expected_cost(ahead), index)));
        let mut steps: Vec<_> = steps.collect();
        steps.sort_unstable();
        let (&(first, part), &(last, _)) = (steps.first()?, steps.get(to_rule_out - 1)?);
        let cost = match self.line {
            None => last,
            Some(_) => steps[..to_rule_out].iter().fold(0_u64, |sum, &(cost, _)| sum.saturating_add(cost)),
        };
        let is_known = first >= MIN_TELLING_COST;
        let cost = if is_known { cost } else { cost.min(first * MAX_CATCH_UP) };
        Some(match self.line {
            None => Plan { part, cost, skips: is_known },
            Some(_) => Plan { part, cost: cost.saturating_mul(doubt), skips: false },
        })
    }
}
