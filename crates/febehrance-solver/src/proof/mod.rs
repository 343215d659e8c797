//! Raising the lower bound by exhaustive search.
//!
//! With every length below `n` ruled out, a trial asks whether a solution of `n` moves exists. It grows layers from
//! both ends, always the smaller, and drops a position only if a [lower bound](crate::bound) says that it cannot reach
//! the far end in the moves left. So the position after `k` moves of any such solution is in layer `k` from the start
//! and in layer `n - k` from the goal. If a layer is empty, or the two last ones share nothing, `n` is ruled out.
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
use halving::Course;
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

/// Halving is first tried after a trial of this many positions, which is about what its table costs.
const FIRST_RACE: u64 = 500;

pub(crate) struct Prover {
    ends: Ends,
    trial: Trial,
    method: Method,
}

/// How lengths are tried. Halving suits a group that has far to go, and only a race can tell whether it pays.
enum Method {
    Meeting { rival: Option<Course> },
    Halving(Course),
}

impl Method {
    fn course(&mut self) -> Option<&mut Course> {
        match self {
            Self::Meeting { .. } => None,
            Self::Halving(course) => Some(course),
        }
    }
}

impl Prover {
    /// Starts at the bounds that it prunes by. Up to any better one, trials are cheap beside the next, and pick the method.
    pub(crate) fn new(puzzle: &Puzzle, crew: &Crew) -> Self {
        let ends = Ends::new(puzzle, crew);
        let trial = Trial::new(&ends, None, ends.connection_bound());
        Self { ends, trial, method: Method::Meeting { rival: None } }
    }

    pub(crate) fn bound(&self) -> LowerBound {
        LowerBound(self.trial.length)
    }

    /// Rules out one more length, or returns a route that is as short as the bound.
    pub(crate) fn advance(&mut self, means: &mut Means<'_>) -> Result<Option<Route>, Pause> {
        let length = self.trial.length;
        let course = self.method.course().map(|course| &*course);
        let manner = if course.is_some() { Manner::Halving } else { Manner::Meeting };
        match self.trial.run(&self.ends, course, means)? {
            Verdict::RuledOut => {
                self.race(means);
                self.trial = Trial::new(&self.ends, self.method.course(), length + 1);
                Ok(None)
            }
            Verdict::Met(meeting) => {
                let mut positions = vec![self.ends.puzzle().starts()];
                join_at(self.ends.puzzle(), length, meeting, manner, means, &mut positions)?;
                Ok(Some(Route::new(positions)))
            }
        }
    }

    /// Switches to halving if it repeats the last trial at half the cost.
    fn race(&mut self, means: &mut Means<'_>) {
        let Trial { length, cost, .. } = self.trial;
        let Method::Meeting { rival } = &mut self.method else { return };
        if cost < FIRST_RACE {
            return;
        }
        let Some(mut course) = rival.take().or_else(|| Course::new(&self.ends, length)) else { return };
        let mut meter = Meter::start(Quota { positions: Some((cost / 2).min(means.meter.affordable())), time: None });
        let mut trial = Trial::new(&self.ends, Some(&mut course), length);
        let has_won = trial.run(&self.ends, Some(&course), &mut Means { meter: &mut meter, ..*means }).is_ok();
        means.meter.spend(meter.spent());
        self.method = if has_won { Method::Halving(course) } else { Method::Meeting { rival: Some(course) } };
    }
}

#[derive(Clone, Copy)]
enum Manner {
    Meeting,
    Halving,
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
    manner: Manner,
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
        let ends = Ends::new(&half, means.crew);
        let mut course = matches!(manner, Manner::Halving).then(|| Course::new(&ends, length)).flatten();
        let verdict = Trial::new(&ends, course.as_mut(), length).run(&ends, course.as_ref(), means)?;
        let Verdict::Met(meeting) = verdict else { unreachable!("the layers held a route this long") };
        drop((ends, course));
        join_at(&half, length, meeting, manner, means, route)?;
    }
    Ok(())
}
