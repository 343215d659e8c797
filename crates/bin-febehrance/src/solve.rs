//! `febehrance solve`.

use std::{
    io::{self, IsTerminal},
    path::Path,
    time::{Duration, Instant},
};

use febehrance_solver::{Cancel, Puzzle, Report, Solver, StoppedBy};
use indicatif::{ProgressBar, ProgressStyle};

use crate::{Exit, args::SolveArgs, console, failure::Failure, input::Input, output::Output, signals::Signals};

const DEFAULT_INPUT: &str = "febehrance.gir";
const DEFAULT_OUTPUT: &str = "febehrance.cik";
/// The part of the time limit that is kept for starting the process and writing the answer.
const RESERVE: Duration = Duration::from_millis(5);

pub(crate) fn run(args: &SolveArgs, started: Instant) -> Result<Exit, Failure> {
    let input = Input(args.input.as_deref().unwrap_or(Path::new(DEFAULT_INPUT)));
    if args.input.is_none() && !input.0.exists() {
        return Err(Failure::NoDefaultInput);
    }
    let puzzle = input.puzzle_with_warnings(args.rules.variant())?;
    let output = match (&args.output, &args.input) {
        (Some(path), _) => Output::open(path, [input])?,
        (None, Some(_)) => Output::stdout(),
        (None, None) => Output::open(Path::new(DEFAULT_OUTPUT), [input])?,
    };

    let signals = Signals::catch().map_err(Failure::Signals)?;
    let report = search(args, &puzzle, signals.as_cancel(), started);
    if report.stopped_by() == StoppedBy::Interrupt {
        signals.clear();
    }

    let solution = report.solution().to_string();
    if output.is_file() {
        // Ending in the middle would leave the temporary file behind.
        let written = output.write(&solution);
        signals.make_fatal();
        written?;
    } else {
        signals.make_fatal();
        if !(args.json && output.is_stdout()) {
            output.write(&solution)?;
        }
    }
    if args.json {
        Output::stdout().write(&json(&report))?;
    }
    if !args.quiet {
        console::say(&report);
    }
    Ok(if report.stopped_by() == StoppedBy::Interrupt { Exit::Interrupted } else { Exit::Done })
}

fn search(args: &SolveArgs, puzzle: &Puzzle, cancel: Cancel, started: Instant) -> Report {
    let progress = (!args.quiet && io::stderr().is_terminal()).then(progress_line);
    let mut solver = Solver::new().cancel_with(cancel).memory_limit_mib(args.memory_limit).on_progress(|now| {
        if let Some(line) = &progress {
            line.set_message(now.to_string());
        }
    });
    if let Some(limit) = args.time_limit.or(args.effort.is_none().then_some(Solver::DEFAULT_TIME_LIMIT)) {
        solver = solver.time_limit(limit.saturating_sub(started.elapsed() + RESERVE));
    }
    if let Some(positions) = args.effort {
        solver = solver.effort(positions);
    }
    if let Some(threads) = args.threads {
        solver = solver.threads(threads);
    }
    if args.prove {
        solver = solver.prove();
    }
    let report = solver.solve(puzzle);
    progress.iter().for_each(ProgressBar::finish_and_clear);
    report
}

fn progress_line() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {elapsed:>3}  {msg}").expect("the template is well formed");
    let line = ProgressBar::new_spinner().with_style(style);
    line.enable_steady_tick(Duration::from_millis(100));
    line
}

fn json(report: &Report) -> String {
    let object = serde_json::json!({
        "moves": report.solution().moves().len(),
        "lower_bound": report.lower_bound().moves(),
        "optimal": report.is_optimal(),
        "stopped_by": report.stopped_by().to_string(),
        "solution": report.solution().lines().collect::<Vec<_>>(),
    });
    format!("{object}\n")
}
