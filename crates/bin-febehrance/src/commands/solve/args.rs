//! The arguments of `solve`.

use std::path::PathBuf;

use febehrance_solver::{Puzzle, Solution};
use grid_cli::{Failure, Input, Log, Progress, output};

use super::search::SearchArgs;
use crate::{files, rules::RuleArgs};

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// The puzzle; with --out-dir, any number of puzzles and folders of puzzles [default: febehrance.gir]
    #[arg(value_name = "INPUT")]
    pub(super) inputs: Vec<Input>,
    /// Where the solution goes [default: standard output with INPUT, febehrance.cik without]
    #[arg(short, long)]
    pub(super) output: Option<PathBuf>,
    /// Solve each NAME.gir into DIR/NAME.cik, starting from the solution that is there, if any
    #[arg(long, value_name = "DIR", value_parser = output::folder_parser())]
    #[arg(conflicts_with = "output", requires = "inputs")]
    pub(super) out_dir: Option<PathBuf>,
    /// Start from this solution, and never return a longer one; it may be the output too
    #[arg(long, value_name = "SOLUTION")]
    pub(super) from: Option<Input>,
    #[command(flatten)]
    pub(super) search: SearchArgs,
    /// Print no progress and no summary
    #[arg(short, long)]
    pub(super) quiet: bool,
    /// Print one JSON object for each puzzle; an output file still gets the contest's format
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    pub(super) rules: RuleArgs,
}

impl Args {
    /// The solution that `--from` names, checked against `puzzle`.
    pub(super) fn read_from(&self, puzzle: &Puzzle) -> Result<Option<Solution>, Failure> {
        self.from.as_ref().map(|from| files::accept(from, files::read_solution(from, puzzle)?)).transpose()
    }

    /// A log to stand in for `line`, if progress is wanted and nobody sees that line.
    pub(super) fn log_unless_shown(&self, line: &Progress) -> Option<Log> {
        (!self.quiet && !line.is_shown()).then(Log::begin)
    }
}
