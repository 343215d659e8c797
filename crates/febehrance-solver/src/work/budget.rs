//! What a search may spend, and when it must stop.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::Instant,
};

use crate::StoppedBy;

/// Stops a running solve from another thread or a signal handler. Clones share one switch, which stays on.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that is off.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the solve return its best solution so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`Self::cancel`] was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Takes a flag that something else sets, such as a signal handler.
impl From<Arc<AtomicBool>> for Cancel {
    fn from(flag: Arc<AtomicBool>) -> Self {
        Self(flag)
    }
}

/// The stops that may come at any moment.
#[derive(Debug, Default)]
pub(crate) struct Alarm {
    deadline: Option<Instant>,
    cancel: Cancel,
    cause: OnceLock<StoppedBy>,
}

impl Alarm {
    pub(crate) fn new(deadline: Option<Instant>, cancel: Cancel) -> Self {
        Self { deadline, cancel, cause: OnceLock::new() }
    }

    /// Once rung it stays so, even if the caller clears a flag. Otherwise work that it cut short could pass for whole.
    pub(crate) fn rung(&self) -> Option<StoppedBy> {
        if self.cancel.is_cancelled() {
            self.cause.get_or_init(|| StoppedBy::Interrupt);
        } else if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            self.cause.get_or_init(|| StoppedBy::Time);
        }
        self.cause.get().copied()
    }
}

/// A part of the budget, in each unit that limits the solve.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Quota {
    pub(crate) positions: Option<u64>,
    pub(crate) time: Option<std::time::Duration>,
}

impl Quota {
    pub(crate) fn times(self, share: f64) -> Self {
        Self {
            positions: self.positions.map(|positions| (positions as f64 * share) as u64),
            time: self.time.map(|time| time.mul_f64(share)),
        }
    }
}

/// Spends a [`Quota`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Meter {
    quota: Quota,
    began: Instant,
    spent: u64,
}

/// Fewer positions than this say little about the speed.
const SAMPLE: u64 = 200;

impl Meter {
    pub(crate) fn start(quota: Quota) -> Self {
        Self { quota, began: Instant::now(), spent: 0 }
    }

    pub(crate) fn spend(&mut self, positions: u64) {
        self.spent += positions;
    }

    pub(crate) fn spent(&self) -> u64 {
        self.spent
    }

    pub(crate) fn left(&self) -> Quota {
        Quota {
            positions: self.quota.positions.map(|positions| positions.saturating_sub(self.spent)),
            time: self.quota.time.map(|time| time.saturating_sub(self.began.elapsed())),
        }
    }

    pub(crate) fn is_spent(&self) -> bool {
        let left = self.left();
        left.positions == Some(0) || left.time.is_some_and(|time| time.is_zero())
    }

    /// How many more positions the quota is good for, at the speed so far.
    pub(crate) fn affordable(&self) -> u64 {
        let left = self.left();
        let by_clock = left
            .time
            .filter(|time| self.spent >= SAMPLE || time.is_zero())
            .map(|time| (self.spent as f64 * time.as_secs_f64() / self.began.elapsed().as_secs_f64()) as u64);
        left.positions.into_iter().chain(by_clock).min().unwrap_or(u64::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alarm_rings_on_after_its_flag_is_cleared() {
        let flag = Arc::new(AtomicBool::new(true));
        let alarm = Alarm::new(None, flag.clone().into());
        let first = alarm.rung();
        flag.store(false, Ordering::Relaxed);
        assert_eq!([first, alarm.rung()], [Some(StoppedBy::Interrupt); 2]);
    }
}
