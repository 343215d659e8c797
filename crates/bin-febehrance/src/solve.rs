//! `febehrance solve`.

use std::{
    io::{self, IsTerminal},
    path::Path,
    sync::{Arc, atomic::AtomicBool},
    time::{Duration, Instant},
};

use febehrance_solver::{Cancel, Puzzle, Report, Solver, StoppedBy};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::{Exit, args::SolveArgs, console, failure::Failure, input::Input, output::Output};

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

    let report = search(args, &puzzle, started)?;

    if !(args.json && output.is_stdout()) {
        output.write(&report.solution().to_string())?;
    }
    if args.json {
        Output::stdout().write(&json(&report))?;
    }
    if !args.quiet {
        console::say(&report);
    }
    Ok(if report.stopped_by() == StoppedBy::Interrupt { Exit::Interrupted } else { Exit::Done })
}

fn search(args: &SolveArgs, puzzle: &Puzzle, started: Instant) -> Result<Report, Failure> {
    // Until here a signal ends the process at once, as there is nothing to save. SIGHUP is left alone for `nohup`.
    let interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, interrupted.clone()).map_err(Failure::Signals)?;
    }
    let cancel = Cancel::from(interrupted);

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
    Ok(report)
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
