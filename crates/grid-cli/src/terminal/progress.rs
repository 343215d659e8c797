//! The line on standard error that shows a long job's progress.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::Arc,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use super::ticker::Ticker;
use crate::process::signals::DeferredSignals;

/// How often the line is redrawn.
const TICK: Duration = Duration::from_millis(100);

/// A progress line, which is erased when this is dropped. It is drawn only if standard error is a terminal.
#[derive(Debug)]
pub struct Progress {
    line: Arc<Line>,
    /// Without one, the line is redrawn only when the job reports.
    ticker: Option<Ticker>,
}

impl Progress {
    /// A bar, for a job that knows how many steps it has. [`Self::set_steps`] moves it.
    pub fn bar() -> Self {
        Self::show(ProgressBar::no_length())
    }

    /// A bar with the time so far, above a line for [`Self::set_message`] to say what the current step is doing.
    pub fn bar_with_message() -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed:>3}\n{wide_msg}");
        Self::show(ProgressBar::no_length().with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar())))
    }

    /// A spinner and the time so far, for a job that does not. [`Self::set_message`] puts text beside them.
    pub fn spinner() -> Self {
        let style = ProgressStyle::with_template("{spinner} {elapsed:>3}  {wide_msg}");
        Self::show(ProgressBar::new_spinner().with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner())))
    }

    /// A line that is never drawn, for `--quiet`.
    pub fn hidden() -> Self {
        Self::show(ProgressBar::hidden())
    }

    fn show(bar: ProgressBar) -> Self {
        let is_shown = !bar.is_hidden();
        let line = Arc::new(Line { bar, signals: is_shown.then(DeferredSignals::begin) });
        let ticked = line.clone();
        let ticker = is_shown.then(|| Ticker::start(TICK, move || ticked.redraw(ProgressBar::tick))).flatten();
        Self { line, ticker }
    }

    /// Whether anybody sees the line.
    pub fn is_shown(&self) -> bool {
        !self.line.bar.is_hidden()
    }

    /// Takes the line off the screen while `print` writes whole lines, and then draws it below them.
    pub fn suspend<T>(&self, print: impl FnOnce() -> T) -> T {
        self.line.redraw(|bar| bar.suspend(print))
    }

    /// Shows that `done` of `total` steps are finished.
    pub fn set_steps(&self, done: usize, total: usize) {
        self.line.redraw(|bar| {
            bar.update(|state| {
                state.set_len(total as u64);
                state.set_pos(done as u64);
            });
        });
    }

    /// Shows `message` beside the spinner, or below the bar.
    pub fn set_message(&self, message: impl Display) {
        self.line.redraw(|bar| bar.set_message(message.to_string()));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        drop(self.ticker.take());
        self.line.bar.finish_and_clear();
        self.line.erase_and_exit_if_interrupted();
    }
}

#[derive(Debug)]
struct Line {
    bar: ProgressBar,
    /// Held while the line is on the screen, so that it is erased before a signal ends the process. A job that defers
    /// signals itself keeps them.
    signals: Option<DeferredSignals>,
}

impl Line {
    fn redraw<T>(&self, change: impl FnOnce(&ProgressBar) -> T) -> T {
        self.erase_and_exit_if_interrupted();
        let result = change(&self.bar);
        if !self.bar.is_hidden() {
            // Drawing leaves the cursor at the right edge. The terminal's echo of Ctrl-C would wrap from there, and
            // the next line would be erased in place of this one.
            let _ = io::stderr().write_all(b"\r");
        }
        result
    }

    fn erase_and_exit_if_interrupted(&self) {
        if let Some(signals) = self.signals.as_ref().filter(|signals| signals.should_stop()) {
            self.bar.finish_and_clear();
            signals.exit();
        }
    }
}
