//! The flags that set a solve's budget, and running the solver under them.

use std::time::{Duration, Instant};

use febehrance_solver::{Cancel, Puzzle, Report, Solution, Solver};
use grid_cli::{DeferredSignals, Log, room::Resources, seconds};

use super::{resources::ResourceArgs, saver::Saver, status::Status};

/// The part of the time limit that is kept for starting the process and writing the solution. Of a very short
/// limit, only a twentieth is.
const RESERVED_TIME: Duration = Duration::from_millis(5);

#[derive(Debug, clap::Args)]
pub(super) struct SearchArgs {
    /// How long the whole run may take, or with --out-dir each puzzle [default: 1, or no limit with --effort]
    #[arg(long, value_name = "SECONDS", value_parser = seconds::parser(), allow_negative_numbers = true)]
    time_limit: Option<Duration>,
    /// Positions to expand for each puzzle; gives the same output on any machine
    #[arg(long, value_name = "N")]
    effort: Option<u64>,
    /// Find a good solution, then spend the rest of the budget on the lower bound
    #[arg(long)]
    prove: bool,
    #[command(flatten)]
    resources: ResourceArgs,
}

/// A puzzle to solve.
pub(super) struct Task {
    pub(super) puzzle: Puzzle,
    /// A solution of it to start from.
    pub(super) start: Option<Solution>,
}

/// The settings of every solve in this process, fitted to the machine.
pub(super) struct Search<'a> {
    args: &'a SearchArgs,
    resources: Resources,
    cancel: Cancel,
}

impl<'a> Search<'a> {
    /// Its solves stop at any of `signals`.
    pub(super) fn new(args: &'a SearchArgs, signals: &DeferredSignals) -> Self {
        Self { args, resources: args.resources.fit(args.effort), cancel: Cancel::from(signals.flag()) }
    }

    /// Whether a signal has arrived.
    pub(super) fn is_interrupted(&self) -> bool {
        self.cancel.is_cancelled()
    }

    /// Whether the budget lets a solve last long enough to be logged.
    pub(super) fn may_be_long(&self) -> bool {
        self.time_limit().is_none_or(|limit| limit > Log::QUIET_PERIOD)
    }

    fn time_limit(&self) -> Option<Duration> {
        self.args.time_limit.or(self.args.effort.is_none().then_some(Solver::DEFAULT_TIME_LIMIT))
    }

    /// Solves `task` in a time limit that runs from `started`. Each improvement is saved, and then shown.
    pub(super) fn run(&self, task: &Task, started: Instant, saver: &mut Saver<'_>, status: &Status<'_>) -> Report {
        let mut solver = Solver::new()
            .cancel_with(self.cancel.clone())
            .threads(self.resources.threads)
            .memory_limit_mib(self.resources.memory_mib)
            .on_proof(|proof| status.show_proof(proof))
            .on_progress(|progress| {
                if let Err(failure) = saver.offer(progress.solution()) {
                    status.warn(format_args!("{failure}; the search goes on, and will try again"));
                }
                status.show_improvement(progress);
            });
        if let Some(limit) = self.time_limit() {
            solver = solver.time_limit(limit.saturating_sub(started.elapsed() + RESERVED_TIME.min(limit / 20)));
        }
        if let Some(positions) = self.args.effort {
            solver = solver.effort(positions);
        }
        if self.args.prove {
            solver = solver.prove();
        }
        match &task.start {
            Some(solution) => solver.improve(solution),
            None => solver.solve(&task.puzzle),
        }
    }
}
