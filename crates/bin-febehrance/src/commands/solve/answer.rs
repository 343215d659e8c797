//! Getting a solve's answer to the user: into its output, or onto standard output if that fails.

use febehrance_solver::{Puzzle, Report, text};
use grid_cli::{DeferredSignals, Failure, Output, message, output};

/// How the answer is written on standard output. Any other output gets the contest's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Contest,
    Json,
}

/// Warns if `output` holds a solution of `puzzle`, which may be shorter than the one that will replace it.
pub(super) fn warn_of_earlier_solution(output: &Output, puzzle: &Puzzle) {
    if let Some(earlier) = output.earlier_file().and_then(|file| text::read_solution(file, puzzle).ok()) {
        let moves = earlier.value.moves().len();
        message::warn(format_args!(
            "{output}: it already holds a {moves}-move solution of this puzzle, \
             and will be replaced even by a longer one"
        ));
    }
}

/// Writes the solution to `output`. Standard output gets the answer if it is JSON, or if that write fails.
pub(super) fn deliver(
    report: &Report,
    output: &Output,
    format: Format,
    signals: DeferredSignals,
) -> Result<(), Failure> {
    let solution = report.solution().to_string();
    let print = || match format {
        Format::Contest => output::print(&solution),
        Format::Json => output::print(&to_json(report)),
    };

    // No signal may stop a file from being saved. A stream can block for ever, so there a signal must get through.
    let saved = output.is_file().then(|| output.write(&solution));
    signals.end_with_grace_period();
    if output.is_stdout() {
        return print();
    }
    match saved.unwrap_or_else(|| output.write(&solution)) {
        Ok(()) if format == Format::Json => print(),
        Ok(()) => Ok(()),
        Err(failure) if failure.is_closed_pipe() => Err(failure),
        Err(failure) => Err(Failure::other(match print() {
            Ok(()) => format!("{failure}\nThe solution went to standard output instead."),
            Err(second) => format!("{failure}\nThe solution could not be printed instead: {second}"),
        })),
    }
}

fn to_json(report: &Report) -> String {
    let object = serde_json::json!({
        "moves": report.solution().moves().len(),
        "lower_bound": report.lower_bound().moves(),
        "optimal": report.is_optimal(),
        "stopped_by": report.stopped_by().to_string(),
        "solution": report.solution().lines().collect::<Vec<_>>(),
    });
    format!("{object}\n")
}
