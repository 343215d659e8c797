//! What a search may spend, and what it has spent.
//!
//! A budget with no time in it never reads the clock. That keeps a solve by effort repeatable, and lets it run on
//! a target that has none.

use std::time::Duration;

use super::clock::Instant;

/// A limit on the positions to expand, on the time to take, or on both. The default has neither.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Budget {
    pub(crate) positions: Option<u64>,
    pub(crate) time: Option<Duration>,
}

impl Budget {
    /// A limit on positions alone.
    pub(crate) fn of_positions(positions: u64) -> Self {
        Self { positions: Some(positions), time: None }
    }

    /// This budget with each limit multiplied by `share`.
    pub(crate) fn scaled(self, share: f64) -> Self {
        Self {
            positions: self.positions.map(|positions| (positions as f64 * share) as u64),
            time: self.time.map(|time| time.mul_f64(share)),
        }
    }
}

/// Counts what has been spent of a [`Budget`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct BudgetTracker {
    max_positions: Option<u64>,
    spent: u64,
    timer: Option<Timer>,
}

#[derive(Clone, Copy, Debug)]
struct Timer {
    began: Instant,
    limit: Duration,
}

impl BudgetTracker {
    /// The budget's time, if it has any, runs from now.
    pub(crate) fn start(budget: Budget) -> Self {
        let timer = budget.time.map(|limit| Timer { began: Instant::now(), limit });
        Self { max_positions: budget.positions, spent: 0, timer }
    }

    pub(crate) fn spend(&mut self, positions: u64) {
        self.spent += positions;
    }

    /// The positions expanded so far.
    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn left(&self) -> Budget {
        Budget {
            positions: self.positions_left(),
            time: self.timer.map(|timer| timer.limit.saturating_sub(timer.began.elapsed())),
        }
    }

    pub(crate) fn is_exhausted(&self) -> bool {
        let left = self.left();
        left.positions == Some(0) || left.time.is_some_and(|time| time.is_zero())
    }

    /// How many more positions fit in the budget, at the speed so far.
    pub(crate) fn affordable(&self) -> u64 {
        let in_time = self.timer.and_then(|timer| {
            let elapsed = timer.began.elapsed();
            let left = timer.limit.saturating_sub(elapsed);
            let is_known = self.spent > 0 || left.is_zero();
            is_known.then(|| (self.spent as f64 * left.as_secs_f64() / elapsed.as_secs_f64()) as u64)
        });
        self.positions_left().into_iter().chain(in_time).min().unwrap_or(u64::MAX)
    }

    fn positions_left(&self) -> Option<u64> {
        self.max_positions.map(|positions| positions.saturating_sub(self.spent))
    }
}
