//! The table that closes a batch.

use std::ffi::OsStr;

use febehrance_solver::Report;
use grid_cli::escape;

/// What became of one puzzle.
pub(super) enum Outcome {
    Solved {
        report: Report,
        /// The length of the solution that its search started from.
        started_from: Option<usize>,
    },
    /// It could not be read, or its solution could not be written. The error has been reported.
    Failed,
    /// A signal ended the batch before its turn.
    NotStarted,
}

impl Outcome {
    fn report(&self) -> Option<&Report> {
        if let Self::Solved { report, .. } = self { Some(report) } else { None }
    }
}

/// A heading, and a row for each puzzle that had its turn. Names come last, so that none can shift a column.
pub(super) fn rows<'a>(outcomes: impl Iterator<Item = (&'a OsStr, &'a Outcome)>) -> String {
    let row = |[moves, bound, end]: [&str; 3], name: &str| format!("{moves:>5}  {bound:>5}  {end:<10}  {name}\n");
    let mut table = row(["moves", "bound", "stopped by"], "puzzle");
    for (name, outcome) in outcomes {
        match outcome {
            Outcome::Solved { report, started_from } => {
                let moves = report.solution().moves().len();
                let gain = started_from.filter(|&start| start > moves).map(|start| format!(" (was {start})"));
                table += &row(
                    [&moves.to_string(), &report.lower_bound().moves().to_string(), &report.stopped_by().to_string()],
                    &(escape(name) + &gain.unwrap_or_default()),
                );
            }
            Outcome::Failed => table += &row(["-", "-", "error"], &escape(name)),
            Outcome::NotStarted => {}
        }
    }
    table
}

/// One line, such as `3 of 4 solved, 1 proven optimal, 66 moves in all; 1 failed`.
pub(super) fn totals(outcomes: &[Outcome]) -> String {
    let reports: Vec<_> = outcomes.iter().filter_map(Outcome::report).collect();
    let optimal = reports.iter().filter(|report| report.is_optimal()).count();
    let moves: usize = reports.iter().map(|report| report.solution().moves().len()).sum();
    let unit = if moves == 1 { "move" } else { "moves" };
    let mut line =
        format!("{} of {} solved, {optimal} proven optimal, {moves} {unit} in all", reports.len(), outcomes.len());
    let failed = outcomes.iter().filter(|outcome| matches!(outcome, Outcome::Failed)).count();
    for (count, state) in [(failed, "failed"), (outcomes.len() - reports.len() - failed, "not started")] {
        if count > 0 {
            line += &format!("; {count} {state}");
        }
    }
    line
}
