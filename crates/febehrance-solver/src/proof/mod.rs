//! Raising the lower bound by exhaustive search.
//!
//! With every length below `n` ruled out, a trial asks whether a solution of `n` moves exists. It grows layers from
//! both ends, always the smaller, and drops a position only if a [lower bound](crate::bound) says that it cannot reach
//! the far end in the moves left. So the position after `k` moves of any such solution is in layer `k` from the start
//! and in layer `n - k` from the goal. If a layer is empty, or the two last ones share nothing, `n` is ruled out.
//!
//! Layers hold whole positions. The Zobrist hash only says where to look, so a collision cannot lose one.

mod key;
mod layer;
mod pruner;
mod symmetry;
#[cfg(test)]
mod tests;
mod trial;

use grid_core::Bitboard;
use trial::{Trial, Verdict};

use crate::{
    Puzzle,
    bound::{self, LowerBound},
    route::Route,
    work::{Alarm, Crew, Meter},
};

/// What a prover may use.
pub(crate) struct Means<'a> {
    pub(crate) crew: &'a Crew,
    pub(crate) alarm: &'a Alarm,
    pub(crate) meter: &'a mut Meter,
    pub(crate) bytes: usize,
}

/// Why a prover stopped short. It can go on later, with more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pause {
    Budget,
    Memory,
}

pub(crate) struct Prover {
    puzzle: Puzzle,
    trial: Trial,
}

impl Prover {
    /// Starts at the best instant bound.
    pub(crate) fn new(puzzle: &Puzzle, crew: &Crew) -> Self {
        let mut trial = Trial::new(puzzle, crew);
        trial.restart(trial.connection_bound().max(bound::ideal_help(puzzle).moves()));
        Self { puzzle: *puzzle, trial }
    }

    pub(crate) fn bound(&self) -> LowerBound {
        LowerBound(self.trial.length())
    }

    /// Raises the bound by one move, or returns a route that is as short as the bound.
    pub(crate) fn advance(&mut self, means: &mut Means<'_>) -> Result<Option<Route>, Pause> {
        match self.trial.run(means)? {
            Verdict::RuledOut => {
                self.trial.restart(self.trial.length() + 1);
                Ok(None)
            }
            Verdict::Met(meeting) => {
                let mut positions = vec![self.puzzle.starts()];
                join_at(&self.puzzle, self.trial.length(), meeting, means, &mut positions)?;
                Ok(Some(Route::new(positions)))
            }
        }
    }
}

/// A position on a route.
#[derive(Clone, Copy, Debug)]
struct Meeting {
    position: Bitboard,
    moves_before: usize,
}

/// Appends a route of `length` moves, less its start. Layers keep no parents, so each half is searched again.
fn join_at(
    leg: &Puzzle,
    length: usize,
    meeting: Meeting,
    means: &mut Means<'_>,
    route: &mut Vec<Bitboard>,
) -> Result<(), Pause> {
    let Meeting { position, moves_before } = meeting;
    let halves = [
        (leg.between(leg.starts(), position), moves_before),
        (leg.between(position, leg.goals()), length - moves_before),
    ];
    for (half, length) in halves {
        if length <= 1 {
            route.extend((length == 1).then_some(half.goals()));
            continue;
        }
        let mut trial = Trial::new(&half, means.crew);
        trial.restart(length);
        let Verdict::Met(meeting) = trial.run(means)? else { unreachable!("the layers held a route this long") };
        drop(trial);
        join_at(&half, length, meeting, means, route)?;
    }
    Ok(())
}
