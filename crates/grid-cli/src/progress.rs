//! The line on standard error that shows a long job's progress.

use std::{
    fmt::Display,
    io::{self, Write},
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::{room, signals::DeferredSignals};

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
        let ticker = (is_shown && room::has_spare_thread()).then(|| Ticker::start(line.clone()).ok()).flatten();
        Self { line, ticker }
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

    /// Shows `message` beside the spinner.
    pub fn set_message(&self, message: impl Display) {
        self.line.redraw(|bar| bar.set_message(message.to_string()));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(ticker) = self.ticker.take() {
            ticker.stop();
        }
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
    fn redraw(&self, change: impl FnOnce(&ProgressBar)) {
        self.erase_and_exit_if_interrupted();
        change(&self.bar);
        if !self.bar.is_hidden() {
            // Drawing leaves the cursor at the right edge. The terminal's echo of Ctrl-C would wrap from there, and
            // the next line would be erased in place of this one.
            let _ = io::stderr().write_all(b"\r");
        }
    }

    fn erase_and_exit_if_interrupted(&self) {
        if let Some(signals) = self.signals.as_ref().filter(|signals| signals.should_stop()) {
            self.bar.finish_and_clear();
            signals.exit();
        }
    }
}

/// The thread that redraws a line. That of `indicatif` panics if the system refuses it.
#[derive(Debug)]
struct Ticker {
    /// Dropping it stops the thread.
    running: Sender<()>,
    thread: JoinHandle<()>,
}

impl Ticker {
    fn start(line: Arc<Line>) -> io::Result<Self> {
        let (running, stopped) = mpsc::channel();
        let thread = thread::Builder::new().spawn(move || {
            while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                line.redraw(ProgressBar::tick);
            }
        })?;
        Ok(Self { running, thread })
    }

    fn stop(self) {
        drop(self.running);
        let _ = self.thread.join();
    }
}
