//! `febehrance solve`: search for a short solution, and write it even if a signal stops the search.

mod answer;
mod resources;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use answer::Format;
use febehrance_solver::{Cancel, Puzzle, Report, Solver, StoppedBy};
use grid_cli::{DeferredSignals, Exit, Failure, Input, Output, Progress, message};
use resources::ResourceArgs;

use crate::{files, rules::RuleArgs};

const DEFAULT_INPUT: &str = "febehrance.gir";
const DEFAULT_OUTPUT: &str = "febehrance.cik";
/// The part of the time limit that is kept for starting the process and writing the solution.
const RESERVED_TIME: Duration = Duration::from_millis(5);

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The puzzle [default: febehrance.gir]
    input: Option<Input>,
    /// Where the solution goes [default: standard output with INPUT, febehrance.cik without]
    #[arg(short, long)]
    output: Option<PathBuf>,
    /// How long the whole run may take [default: 1, or no limit with --effort]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds, allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Positions to expand; gives the same output on any machine
    #[arg(long, value_name = "N")]
    effort: Option<u64>,
    /// Find a good solution, then spend the rest of the budget on the lower bound
    #[arg(long)]
    prove: bool,
    #[command(flatten)]
    resources: ResourceArgs,
    /// Print no progress and no summary
    #[arg(short, long)]
    quiet: bool,
    /// Print one JSON object; an output file still gets the contest's format
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleArgs,
}

pub(crate) fn run(args: &Args, started: Instant) -> Result<Exit, Failure> {
    let input = args.input.clone().map_or_else(default_input, Ok)?;
    let puzzle = files::load_puzzle(&input, args.rules.variant())?;
    let output = match (&args.output, &args.input) {
        (Some(path), _) => Output::open(path, [&input])?,
        (None, Some(_)) => Output::stdout(),
        (None, None) => Output::open(Path::new(DEFAULT_OUTPUT), [&input])?,
    };
    answer::warn_of_earlier_solution(&output, &puzzle);

    let signals = DeferredSignals::begin();
    let report = search(args, &puzzle, Cancel::from(signals.flag()), started);
    let was_interrupted = report.stopped_by() == StoppedBy::Interrupt;
    if was_interrupted {
        signals.clear();
    }

    let delivered = answer::deliver(&report, &output, if args.json { Format::Json } else { Format::Contest }, signals);
    match delivered {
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

fn search(args: &Args, puzzle: &Puzzle, cancel: Cancel, started: Instant) -> Report {
    let resources = args.resources.fit(args.effort);
    let spinner = if args.quiet { Progress::hidden() } else { Progress::spinner() };
    let mut solver = Solver::new()
        .cancel_with(cancel)
        .threads(resources.threads)
        .memory_limit_mib(resources.memory_mib)
        .on_progress(|progress| spinner.set_message(progress));
    if let Some(limit) = args.time_limit.or(args.effort.is_none().then_some(Solver::DEFAULT_TIME_LIMIT)) {
        solver = solver.time_limit(limit.saturating_sub(started.elapsed() + RESERVED_TIME));
    }
    if let Some(positions) = args.effort {
        solver = solver.effort(positions);
    }
    if args.prove {
        solver = solver.prove();
    }
    solver.solve(puzzle)
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 10 or 0.5")
}
