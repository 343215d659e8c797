//! The log of a job that has no progress line, because standard error is a file or a pipe.
//!
//! A short job should print nothing, but nobody knows at its start that it will be short. So lines are held back
//! until the job has run for [`Log::QUIET_PERIOD`]. Then they are all written, and later ones are written at once.

use std::{
    fmt::Display,
    mem,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use super::{message, ticker::Ticker};

/// How often the clock is read while the job reports nothing.
const TICK: Duration = Duration::from_millis(250);

/// Lines on standard error, each behind the seconds since the log began. A short job's lines are never written.
#[derive(Debug)]
pub struct Log {
    shared: Arc<Shared>,
    /// Without one, held lines wait for the next line or for the end of the job.
    ticker: Option<Ticker>,
}

impl Log {
    /// A job that ends within this time logs nothing.
    pub const QUIET_PERIOD: Duration = Duration::from_secs(10);

    /// Starts the clock.
    pub fn begin() -> Self {
        Self::since(Instant::now(), message::say)
    }

    fn since(began: Instant, write: fn(String)) -> Self {
        let shared = Arc::new(Shared { began, write, backlog: Mutex::default() });
        let watched = shared.clone();
        Self { shared, ticker: Ticker::start(TICK, move || watched.write_due()) }
    }

    /// Adds a line.
    pub fn add(&self, line: impl Display) {
        self.shared.backlog().add(self.shared.began.elapsed(), line);
        self.shared.write_due();
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        drop(self.ticker.take());
        self.shared.write_due();
    }
}

#[derive(Debug)]
struct Shared {
    began: Instant,
    write: fn(String),
    backlog: Mutex<Backlog>,
}

impl Shared {
    fn backlog(&self) -> MutexGuard<'_, Backlog> {
        self.backlog.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write_due(&self) {
        // Holding the lock while writing keeps the lines of two threads in order.
        let mut backlog = self.backlog();
        backlog.take_due(self.began.elapsed()).into_iter().for_each(self.write);
    }
}

/// The lines that are not written yet. Its times count from the start of the job.
#[derive(Debug, Default)]
struct Backlog(Vec<String>);

impl Backlog {
    fn add(&mut self, now: Duration, line: impl Display) {
        self.0.push(format!("[{:6.1} s] {line}", now.as_secs_f64()));
    }

    fn take_due(&mut self, now: Duration) -> Vec<String> {
        if now > Log::QUIET_PERIOD { mem::take(&mut self.0) } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_wait_for_ten_seconds_keep_their_times_and_are_written_once() {
        let mut backlog = Backlog::default();
        let at = Duration::from_secs_f64;
        backlog.add(at(0.0), "90 moves");
        backlog.add(at(2.5), "23 moves");
        assert!(backlog.take_due(at(10.0)).is_empty());
        assert_eq!(backlog.take_due(at(10.1)), ["[   0.0 s] 90 moves", "[   2.5 s] 23 moves"]);
        assert!(backlog.take_due(at(11.0)).is_empty());
        backlog.add(at(3600.0), "22 moves");
        assert_eq!(backlog.take_due(at(3600.0)), ["[3600.0 s] 22 moves"]);
    }

    #[test]
    fn held_lines_are_written_while_the_job_is_silent_and_later_ones_at_once() {
        static WRITTEN: Mutex<Vec<String>> = Mutex::new(Vec::new());
        let long_ago = Instant::now() - 2 * Log::QUIET_PERIOD;
        let log = Log::since(long_ago, |line| WRITTEN.lock().unwrap().push(line));
        log.shared.backlog().add(Duration::ZERO, "held");
        while WRITTEN.lock().unwrap().is_empty() {
            std::thread::sleep(TICK / 10);
        }
        log.add("later");
        let written = WRITTEN.lock().unwrap();
        assert!(matches!(&written[..], [held, later] if held.ends_with("] held") && later.ends_with("] later")));
    }
}
