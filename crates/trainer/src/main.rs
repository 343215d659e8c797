//! Fits a network of the `Learned` heuristic. `train.sh` runs it.
//!
//! `sample` solves generated puzzles, and turns their beams into [groups](group) of positions. `fit` runs gradient
//! descent on a floating-point copy of the [network], and writes it in the solver's format.

mod adam;
mod fit;
mod group;
mod loss;
mod network;
mod parameters;
mod sample;
#[cfg(test)]
mod testing;

use std::{
    fmt::Display,
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::Parser;
use febehrance_solver::{
    heuristic::{Cohesion, Heuristic},
    internals::network::Weights,
};
use fit::Schedule;
use grid_benches::puzzles::Game;
use group::Group;
use rayon::prelude::*;

/// Puzzles solved between writes, which keep the order of the seeds.
const BATCH: usize = 200;

/// Fits a network of the `Learned` heuristic.
#[derive(Parser)]
enum Command {
    /// Solve generated puzzles, and record which positions of each layer led to the solution
    Sample {
        /// The file to write
        output: PathBuf,
        /// The rules of the puzzles
        #[arg(long, value_enum)]
        game: Game,
        /// The first puzzle; seeds under a million are kept for measuring
        #[arg(long, value_parser = clap::value_parser!(u64).range(1_000_000..))]
        seed: u64,
        /// The number of puzzles
        #[arg(long)]
        count: u64,
        /// The width of the beams
        #[arg(long)]
        width: usize,
        /// The network file to rank by; without one, `Cohesion` ranks
        #[arg(long)]
        weights: Option<PathBuf>,
    },
    /// Fit weights to samples
    Fit {
        /// The files that `sample` wrote
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// The network file to write
        #[arg(long)]
        output: PathBuf,
        /// The number of batches
        #[arg(long)]
        steps: u32,
    },
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("error: {message}");
            ExitCode::from(2)
        }
    }
}

/// Puts the name of a file before an error.
fn blame<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn run(command: Command) -> Result<(), String> {
    match command {
        Command::Sample { output, game, seed, count, width, weights } => {
            let heuristic: Box<dyn Heuristic> = match weights {
                Some(path) => Weights::read(&fs::read(&path).map_err(blame(&path))?).map_err(blame(&path))?,
                None => Box::new(Cohesion::default()),
            };
            let mut file = File::create(&output).map_err(blame(&output))?;
            for seeds in (seed..seed + count).collect::<Vec<_>>().chunks(BATCH) {
                let groups =
                    seeds.par_iter().flat_map_iter(|&seed| sample::from_solved_beams(game, seed, &*heuristic, width));
                let bytes: Vec<_> = groups.flat_map_iter(|group| group.to_bytes()).collect();
                file.write_all(&bytes).map_err(blame(&output))?;
            }
            Ok(())
        }
        Command::Fit { samples, output, steps } => {
            let mut groups = Vec::new();
            for path in samples {
                groups.extend(fs::read(&path).and_then(|bytes| Group::read_all(&bytes)).map_err(blame(&path))?);
            }
            if groups.is_empty() {
                return Err("the sample files hold no group".to_owned());
            }
            let report = |step, loss| eprintln!("step {step}: loss {loss:.4} on the groups held out");
            let network = fit::fit(&groups, Schedule::standard(steps), report);
            fs::write(&output, network.to_file()).map_err(blame(&output))
        }
    }
}
