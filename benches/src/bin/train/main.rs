//! Fits a network of the `Learned` heuristic. `benches/train.sh` runs it, and `docs/febehrance-search.md` has the
//! method.

mod adam;
mod fit;
mod group;
mod learner;
mod network;
mod sample;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
};

use clap::Parser;
use febehrance_solver::{
    heuristic::{Cohesion, Heuristic},
    internals::Weights,
};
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
        /// The weight file to rank by; without one, `Cohesion` ranks
        #[arg(long)]
        weights: Option<PathBuf>,
    },
    /// Fit weights to samples
    Fit {
        /// The files that `sample` wrote
        #[arg(required = true)]
        samples: Vec<PathBuf>,
        /// The weight file to write
        #[arg(long)]
        output: PathBuf,
        /// The number of batches
        #[arg(long)]
        steps: u32,
    },
}

fn main() -> io::Result<()> {
    match Command::parse() {
        Command::Sample { output, game, seed, count, width, weights } => {
            let heuristic: Box<dyn Heuristic> = match weights {
                Some(path) => Weights::read(fs::read(path)?[..].try_into().map_err(io::Error::other)?),
                None => Box::new(Cohesion::default()),
            };
            let mut file = File::create(output)?;
            for seeds in (seed..seed + count).collect::<Vec<_>>().chunks(BATCH) {
                let groups = seeds.par_iter().flat_map_iter(|&seed| sample::solved(game, seed, &*heuristic, width));
                file.write_all(&groups.flat_map_iter(|group| group.to_bytes()).collect::<Vec<_>>())?;
            }
            Ok(())
        }
        Command::Fit { samples, output, steps } => {
            let mut groups = Vec::new();
            for path in samples {
                groups.extend(Group::read_all(&fs::read(path)?)?);
            }
            if groups.is_empty() {
                return Err(io::Error::other("the sample files hold no group"));
            }
            fs::write(output, *fit::fit(&groups, steps).to_file())
        }
    }
}
