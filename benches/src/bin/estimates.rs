//! Compares Barquets' estimated chances with counted ones, and prints a Markdown table.

use std::{
    process::ExitCode,
    time::{Duration, Instant},
};

use barquets_engine::{Advisor, Counter, Evidence, Grid};
use clap::Parser;
use grid_benches::positions::{Shots, position};

/// The most points by which an estimate may be off on any cell.
const TOLERANCE: f64 = 5.0;

/// Estimates the chances of seeded positions that can also be counted. Exits with 1 if one is off by over 5 points.
#[derive(Parser)]
struct Args {
    /// The positions for each style of shots
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u16).range(1..))]
    positions: u16,
    /// The estimates of each position, each from another seed
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u16).range(1..))]
    seeds: u16,
    /// The seed of the first position. The chain was tuned on those below 1000
    #[arg(long, value_name = "N", default_value_t = 1000)]
    first: u64,
}

/// How one estimate went.
struct Run {
    /// The most points by which it is off on a cell.
    error: f64,
    is_rough: bool,
    time: Duration,
}

fn estimate(evidence: &Evidence, exact: &Grid<f64>, seed: u64) -> Run {
    let start = Instant::now();
    let advice = Advisor::new(seed).memory_limit(0).advise(evidence).expect("a layout gave these answers");
    let time = start.elapsed();
    let errors = exact.size().cells().map(|cell| (advice.chances()[cell] - exact[cell]).abs());
    Run { error: 100.0 * errors.fold(0.0, f64::max), is_rough: advice.is_rough(), time }
}

fn main() -> ExitCode {
    let args = Args::parse();
    println!("| Shots | Median error | Worst error | Rough | Median time |");
    println!("|---|--:|--:|--:|--:|");
    let mut exit = ExitCode::SUCCESS;
    for shots in Shots::ALL {
        let counted = (args.first..).map(|seed| position(shots, seed)).filter_map(|evidence| {
            let exact = Counter::given(evidence.clone()).cell_counts().ok()?.chances()?;
            Some((evidence, exact))
        });
        let mut runs = Vec::new();
        for (evidence, exact) in counted.take(args.positions.into()) {
            runs.extend((0..args.seeds).map(|seed| estimate(&evidence, &exact, seed.into())));
        }

        let middle = runs.len() / 2;
        runs.sort_by_key(|run| run.time);
        let time = runs[middle].time.as_secs_f64();
        runs.sort_by(|a, b| a.error.total_cmp(&b.error));
        let worst = runs[runs.len() - 1].error;
        let rough = runs.iter().filter(|run| run.is_rough).count();
        println!("| {shots:?} | {:.1} | {worst:.1} | {rough} of {} | {time:.2} s |", runs[middle].error, runs.len());
        if worst > TOLERANCE {
            exit = ExitCode::FAILURE;
        }
    }
    exit
}
