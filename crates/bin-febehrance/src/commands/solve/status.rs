//! What the user sees of a running solve: a line at a terminal, or else a log.

use std::{
    ffi::OsStr,
    fmt::Display,
    sync::{Mutex, MutexGuard, PoisonError},
};

use febehrance_solver::{Progress, ProofProgress};
use grid_cli::{Log, escape, message};

/// Shows one solve. The solver's threads share it.
pub(super) struct Status<'a> {
    line: &'a grid_cli::Progress,
    log: Option<Log>,
    /// What every text starts with: in a batch, the puzzle's name.
    label: String,
    latest: Mutex<Latest>,
}

#[derive(Default)]
struct Latest {
    progress: Option<Progress>,
    /// The last news of a proof that is running.
    proof: Option<ProofProgress>,
}

impl<'a> Status<'a> {
    /// Shows the solve of the puzzle `name` on `line`, and adds each improvement to `log`.
    pub(super) fn new(line: &'a grid_cli::Progress, log: Option<Log>, name: Option<&OsStr>) -> Self {
        let label = name.map(|name| format!("{}: ", escape(name))).unwrap_or_default();
        Self { line, log, label, latest: Mutex::default() }
    }

    /// A shorter solution or a higher bound.
    pub(super) fn show_improvement(&self, progress: &Progress) {
        let mut latest = self.latest();
        // A proof that was running has brought this improvement, so the log says what that took.
        let proof = latest.proof.take().map(|proof| format!(" ({proof})")).unwrap_or_default();
        if let Some(log) = &self.log {
            log.add(format_args!("{}{progress}{proof}", self.label));
        }
        latest.progress = Some(progress.clone());
        self.redraw(&latest);
    }

    pub(super) fn show_proof(&self, proof: Option<ProofProgress>) {
        let mut latest = self.latest();
        latest.proof = proof;
        self.redraw(&latest);
    }

    pub(super) fn warn(&self, warning: impl Display) {
        self.line.suspend(|| message::warn(warning));
    }

    fn redraw(&self, latest: &Latest) {
        let label = &self.label;
        match (&latest.progress, latest.proof) {
            // The length that is being ruled out is the bound, and both would not fit in 80 columns.
            (Some(progress), Some(proof)) => {
                self.line.set_message(format_args!("{label}{} moves; {proof}", progress.solution().moves().len()));
            }
            (Some(progress), None) => self.line.set_message(format_args!("{label}{progress}")),
            (None, _) => {}
        }
    }

    fn latest(&self) -> MutexGuard<'_, Latest> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
