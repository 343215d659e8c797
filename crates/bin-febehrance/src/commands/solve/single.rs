//! Solving one puzzle, into a file or onto a stream.

use std::{path::Path, time::Instant};

use febehrance_solver::{Solution, StoppedBy};
use grid_cli::{DeferredSignals, Exit, Failure, Input, Output, Progress, message};

use super::{
    answer::{self, Format},
    args::Args,
    saver::Saver,
    search::{Search, Task},
    status::Status,
    stored::Stored,
};
use crate::files;

const DEFAULT_INPUT: &str = "febehrance.gir";
const DEFAULT_OUTPUT: &str = "febehrance.cik";

pub(super) fn run(args: &Args, named: Option<&Input>, started: Instant) -> Result<Exit, Failure> {
    let input = named.cloned().map_or_else(default_input, Ok)?;
    files::refuse_stdin_twice(&input, args.from.as_ref())?;
    let puzzle = files::load_puzzle(&input, args.rules.variant())?;
    let start = args.read_from(&puzzle)?;
    let output = match (&args.output, named) {
        (Some(path), _) => Output::open(path, [&input])?,
        (None, Some(_)) => Output::stdout(),
        (None, None) => Output::open(Path::new(DEFAULT_OUTPUT), [&input])?,
    };
    let earlier = Stored::in_output(&output, &puzzle);
    warn_if_at_risk(&output, earlier.as_ref(), start.as_ref());

    let signals = DeferredSignals::begin();
    let search = Search::new(&args.search, &signals);
    let mut saver = Saver::new(&output);
    let report = {
        let line = if args.quiet { Progress::hidden() } else { Progress::spinner() };
        let log = search.may_be_long().then(|| args.log_unless_shown(&line)).flatten();
        let status = Status::new(&line, log, None);
        search.run(&Task { puzzle, start }, started, &mut saver, &status)
    };
    let was_interrupted = report.stopped_by() == StoppedBy::Interrupt;
    if was_interrupted {
        signals.clear();
    }

    // A finished solve replaces the solution that it found there, so that the same flags give the same file. An
    // interrupted one does not, since Ctrl-C is what a user presses on reading the warning.
    let expendable = earlier.as_ref().filter(|_| !was_interrupted);
    // No signal may stop a file from being saved. A stream can block for ever, so there a signal must get through.
    let saved = output.is_file().then(|| saver.finish(report.solution(), expendable, message::warn));
    signals.end_with_grace_period();
    let format = if args.json { Format::Json { puzzle: None } } else { Format::Contest };
    match answer::deliver(&report, &output, saved, format) {
        // The closed terminal is the interruption itself, and no second thing gone wrong.
        Err(failure) if was_interrupted && failure.is_hang_up() => return Ok(Exit::Interrupted),
        delivered => delivered?,
    }
    if !args.quiet {
        message::say(&report);
    }
    Ok(if was_interrupted { Exit::Interrupted } else { Exit::Done })
}

fn default_input() -> Result<Input, Failure> {
    if Path::new(DEFAULT_INPUT).exists() {
        return Ok(Input::File(DEFAULT_INPUT.into()));
    }
    Err(Failure::other(format_args!(
        "there is no {DEFAULT_INPUT} in this folder\n\
         Name a puzzle with `febehrance solve FILE`, make one with `febehrance generate > {DEFAULT_INPUT}`, \
         or see `febehrance --help`."
    )))
}

/// Warns if the solution in `output` may be shorter than the one that will replace it.
fn warn_if_at_risk(output: &Output, earlier: Option<&Stored>, start: Option<&Solution>) {
    let is_at_risk = |earlier: &&Stored| start.is_none_or(|start| start.moves().len() > earlier.moves());
    let Some(earlier) = earlier.filter(is_at_risk) else { return };
    let advice = match earlier {
        Stored::Legal(_) => format!("`--from {output}` starts from it"),
        Stored::NeedsDirections(_) => "Ctrl-C keeps it".to_owned(),
    };
    message::warn(format_args!(
        "{output}: it already holds {earlier}, and will be replaced even by a longer one; {advice}"
    ));
}
