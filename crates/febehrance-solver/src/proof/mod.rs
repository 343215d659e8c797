//! Raising the lower bound by exhaustive search.
//!
//! With every length below `n` ruled out, a trial asks whether a solution of `n` moves exists. It grows layers from
//! both ends, always the smaller, and drops a position only if a [lower bound](crate::bound) says that it cannot reach
//! the far end in the moves left. So the position after `k` moves of any such solution is in layer `k` from the start
//! and in layer `n - k` from the goal. If a layer is empty, or the two last ones share nothing, `n` is ruled out.
//! Where it pays, [`halving`] splits the trial into cases that each prune far more.
//!
//! Layers hold whole positions. The Zobrist hash only says where to look, so a collision cannot lose one.

mod ends;
mod halving;
mod key;
mod layer;
mod pruner;
mod symmetry;
#[cfg(test)]
mod tests;
mod trial;

use ends::Ends;
use grid_core::Bitboard;
use trial::{Trial, Verdict};

use crate::{
    Puzzle,
    bound::LowerBound,
    route::Route,
    work::{Alarm, Crew, Meter, Quota},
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

impl Pause {
    fn if_rung(alarm: &Alarm) -> Result<(), Self> {
        alarm.rung().map_or(Ok(()), |_| Err(Self::Budget))
    }
}

/// Halving is first tried after a trial of this many positions, which is about what its table costs.
const FIRST_RACE: u64 = 500;

pub(crate) struct Prover {
    ends: Ends,
    trial: Trial,
    /// Halving, while it has yet to win a race.
    rival: Option<Trial>,
}

impl Prover {
    /// Starts at the bounds that it prunes by, even where a better one is known. The trials up to that are cheap beside
    /// the next, and they pick the method.
    pub(crate) fn new(puzzle: &Puzzle, crew: &Crew) -> Self {
        let ends = Ends::new(puzzle, crew);
        Self { trial: Trial::meeting(&ends, ends.connection_bound()), ends, rival: None }
    }

    pub(crate) fn bound(&self) -> LowerBound {
        LowerBound(self.trial.length() + usize::from(self.trial.is_ruled_out()))
    }

    /// Raises the bound by one move, or returns a route that is as short as the bound.
    pub(crate) fn advance(&mut self, means: &mut Means<'_>) -> Result<Option<Route>, Pause> {
        if self.trial.is_ruled_out() {
            self.race(means)?;
            self.trial.restart(&self.ends, self.trial.length() + 1);
        }
        let Verdict::Met(waypoint) = self.trial.run(&self.ends, means)? else { return Ok(None) };
        let mut positions = vec![self.ends.puzzle().starts()];
        self.join_at(self.ends.puzzle(), self.trial.length(), waypoint, means, &mut positions)?;
        Ok(Some(Route::new(positions)))
    }

    /// Switches to halving if it repeats the last trial at half the cost. It suits a group that has far to go, and
    /// loses where the pieces are scattered at one end.
    fn race(&mut self, means: &mut Means<'_>) -> Result<(), Pause> {
        let (length, cost) = (self.trial.length(), self.trial.cost());
        if self.trial.is_halving() || cost < FIRST_RACE {
            return Ok(());
        }
        let Some(mut rival) = self.rival.take().or_else(|| Trial::halving(&self.ends, length)) else { return Ok(()) };
        if rival.length() != length {
            rival.restart(&self.ends, length);
        }
        let (due, affordable) = ((cost / 2).saturating_sub(rival.cost()), means.meter.affordable());
        let mut meter = Meter::start(Quota { positions: Some(due.min(affordable)), time: None });
        let outcome = rival.run(&self.ends, &mut Means { meter: &mut meter, ..*means });
        means.meter.spend(meter.spent());
        match outcome {
            Ok(Verdict::RuledOut) => self.trial = rival,
            Ok(Verdict::Met(_)) => unreachable!("the two methods agree"),
            Err(Pause::Budget) if affordable < due => {
                self.rival = Some(rival);
                return Err(Pause::Budget);
            }
            Err(_) => {
                rival.restart(&self.ends, length + 1);
                self.rival = Some(rival);
            }
        }
        Ok(())
    }

    /// Appends a route of `length` moves, less its start. Layers keep no parents, so each half is searched again.
    fn join_at(
        &self,
        leg: &Puzzle,
        length: usize,
        Waypoint { position, moves_before }: Waypoint,
        means: &mut Means<'_>,
        route: &mut Vec<Bitboard>,
    ) -> Result<(), Pause> {
        let halves = [
            (leg.between(leg.starts(), position), moves_before),
            (leg.between(position, leg.goals()), length - moves_before),
        ];
        for (half, length) in halves {
            if length <= 1 {
                route.extend((length == 1).then_some(half.goals()));
                continue;
            }
            let ends = Ends::new(&half, means.crew);
            let verdict = self.trial.alike(&ends, length).run(&ends, means)?;
            let Verdict::Met(waypoint) = verdict else { unreachable!("the layers held a route this long") };
            drop(ends);
            self.join_at(&half, length, waypoint, means, route)?;
        }
        Ok(())
    }
}

/// A position on a route.
#[derive(Clone, Copy, Debug)]
struct Waypoint {
    position: Bitboard,
    moves_before: usize,
}
