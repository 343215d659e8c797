//! Compares the built-in shooters of Barquets by shots and by time, and prints a Markdown table.

use std::{
    cell::RefCell,
    error::Error,
    process::ExitCode,
    time::{Duration, Instant},
};

use barquets_engine::{AnswerKind, Cell, Evidence, Fleet, Level, Rules, Shooter, Size, Touching, Trial};
use clap::{Parser, ValueEnum};

/// Prints each shooter's mean shots with their standard error, and the time that it takes to aim, on one thread. The
/// shots are the same on every machine.
#[derive(Parser)]
struct Args {
    /// Columns by rows
    #[arg(long, value_name = "WxH", default_value_t = Rules::default().size())]
    size: Size,
    /// The length of each ship
    #[arg(long, value_name = "LENGTHS", default_value_t)]
    fleet: Fleet,
    /// Let ships touch
    #[arg(long)]
    touching: bool,
    /// What the opponent tells
    #[arg(long, value_name = "distance|sunk|plain", default_value_t)]
    answers: AnswerKind,
    /// The number of fleets
    #[arg(long, default_value_t = Trial::DEFAULT_GAMES)]
    games: usize,
    /// The seed of the fleets
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The rows to print
    #[arg(long, value_delimiter = ',', default_value = "random,hunt-and-target,expert")]
    only: Vec<Contender>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Contender {
    Random,
    HuntAndTarget,
    Expert,
}

impl Contender {
    fn name_and_level(self) -> (&'static str, Level) {
        match self {
            Self::Random => ("random", Level::Easy),
            Self::HuntAndTarget => ("hunt and target", Level::Normal),
            Self::Expert => ("expert", Level::Hard),
        }
    }
}

/// The time spent on aiming in one trial.
#[derive(Default)]
struct Times {
    total: Duration,
    worst_game: Duration,
    worst_shot: Duration,
}

/// The shooter of one game, with a stopwatch.
struct Timed<'a> {
    shooter: Box<dyn Shooter>,
    game: Duration,
    times: &'a RefCell<Times>,
}

impl Shooter for Timed<'_> {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        let start = Instant::now();
        let cell = self.shooter.aim(evidence);
        let shot = start.elapsed();
        self.game += shot;
        let mut times = self.times.borrow_mut();
        times.total += shot;
        times.worst_game = times.worst_game.max(self.game);
        times.worst_shot = times.worst_shot.max(shot);
        cell
    }
}

fn run(args: Args) -> Result<(), Box<dyn Error>> {
    let rules = Rules::new(args.size, args.fleet, if args.touching { Touching::Allowed } else { Touching::Forbidden })?;
    let trial = Trial::new(rules, args.answers).games(args.games).seed(args.seed);
    println!("| Shooter | Mean shots | Standard error | Mean game | Worst game | Worst shot |");
    println!("|---|--:|--:|--:|--:|--:|");
    for (name, level) in args.only.into_iter().map(Contender::name_and_level) {
        let times = RefCell::default();
        let mean =
            trial.run(|seed| Timed { shooter: level.shooter(seed), game: Duration::ZERO, times: &times })?.mean();
        let Times { total, worst_game, worst_shot } = times.into_inner();
        let times = [total.div_f64(args.games as f64), worst_game, worst_shot];
        let times = times.map(|time| format!("{:.2} ms", time.as_secs_f64() * 1e3)).join(" | ");
        println!("| {name} | {:.2} | {:.2} | {times} |", mean.value(), mean.standard_error());
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Args::parse())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
