//! The line on standard error that shows a long job's progress.

use std::{fmt::Display, time::Duration};

use indicatif::{ProgressBar, ProgressStyle};

/// How often the spinner and its clock are redrawn.
const TICK: Duration = Duration::from_millis(100);

/// A progress line, which is erased when this is dropped. It is drawn only if standard error is a terminal.
#[derive(Debug)]
pub struct Progress(ProgressBar);

impl Progress {
    /// A bar, for a job that knows how many steps it has. [`Self::set_steps`] moves it.
    pub fn bar() -> Self {
        Self(ProgressBar::no_length())
    }

    /// A spinner and the time so far, for a job that does not. [`Self::set_message`] puts text beside them.
    pub fn spinner() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3}  {msg}");
        let line = ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
        // Ticking takes a thread, which a hidden line can do without.
        if !line.is_hidden() {
            line.enable_steady_tick(TICK);
        }
        Self(line)
    }

    /// A line that is never drawn, for `--quiet`.
    pub fn hidden() -> Self {
        Self(ProgressBar::hidden())
    }

    /// Shows that `done` of `total` steps are finished.
    pub fn set_steps(&self, done: usize, total: usize) {
        self.0.set_length(total as u64);
        self.0.set_position(done as u64);
    }

    /// Shows `message` beside the spinner.
    pub fn set_message(&self, message: impl Display) {
        self.0.set_message(message.to_string());
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.finish_and_clear();
    }
}
