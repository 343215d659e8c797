//! Reading every puzzle of a batch and trying its output, so that each mistake is reported before the long work.

use std::path::Path;

use febehrance_solver::{Puzzle, Solution, text};
use grid_cli::{Failure, Output, message, output};

use super::inputs::NamedInput;
use crate::{
    commands::solve::{args::Args, saver, search::Task},
    files,
};

/// A puzzle that is ready to be solved.
pub(super) struct Job {
    pub(super) task: Task,
    pub(super) output: Output,
    /// The solution that the output holds.
    pub(super) earlier: Option<Solution>,
}

/// A job for each of `batch`, or `None` for one whose failure went to `report`.
///
/// The folder is made only once there is a puzzle to solve into it.
pub(super) fn prepare(
    args: &Args,
    batch: &[NamedInput],
    folder: &Path,
    report: impl Fn(&Failure),
) -> Result<Vec<Option<Job>>, Failure> {
    if args.from.is_some() && batch.len() > 1 {
        return Err(Failure::other(
            "`--from` is for one puzzle; in a batch, each starts from its solution in the `--out-dir` folder",
        ));
    }
    let mut jobs = Vec::new();
    for file in batch {
        let task = read(args, file);
        if task.is_ok() {
            output::create_folder(folder)?;
        }
        let job = task.and_then(|task| open(task, file, batch, folder));
        jobs.push(job.inspect_err(&report).ok());
    }
    Ok(jobs)
}

fn read(args: &Args, file: &NamedInput) -> Result<Task, Failure> {
    let puzzle = files::load_puzzle(&file.input, args.rules.variant())?;
    Ok(Task { start: args.read_from(&puzzle)?, puzzle })
}

fn open(Task { puzzle, start }: Task, file: &NamedInput, batch: &[NamedInput], folder: &Path) -> Result<Job, Failure> {
    let path = file.solution_in(folder);
    let output = Output::open(&path, [&file.input])?;
    let earlier = saver::earlier_solution(&output, &puzzle);
    if earlier.is_none() && output.earlier_file().is_some() {
        // Comparing every output with every input would take quadratic time, and only a puzzle can be at stake.
        if holds_a_puzzle(&output, &puzzle) {
            Output::open(&path, batch.iter().map(|other| &other.input))?;
        }
        message::warn(format_args!("{output}: it holds no solution of {}, and will be replaced", file.input));
    }
    let start = start.into_iter().chain(earlier.clone()).min_by_key(|solution| solution.moves().len());
    Ok(Job { task: Task { puzzle, start }, output, earlier })
}

fn holds_a_puzzle(output: &Output, like: &Puzzle) -> bool {
    output.earlier_file().is_some_and(|file| text::read_puzzle(file, like.variant()).is_ok())
}
