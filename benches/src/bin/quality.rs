//! Compares the built-in heuristics by moves, and prints Markdown tables.

use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use febehrance_solver::{
    bench::{self, BenchError, Budget, Contender, Suite},
    heuristic::{Assignment, Cohesion, Learned, NearestGoal},
};
use grid_benches::{peers, puzzles::Game};
use rayon::prelude::*;

/// Prints the total moves by heuristic, family and budget, and each heuristic's difference from the first. The tables
/// are the same on every machine.
#[derive(Parser)]
struct Args {
    /// Use this many generated puzzles, as for tuning, in place of the reference ones
    #[arg(long, value_name = "COUNT")]
    generated: Option<u64>,
    /// The rules of the generated puzzles
    #[arg(long, value_enum, default_value_t, requires = "generated")]
    game: Game,
    /// The budgets, in positions
    #[arg(long, value_delimiter = ',', default_value = "3000,30000,300000")]
    effort: Vec<u64>,
    /// The rows to print
    #[arg(long, value_delimiter = ',', default_value = "learned,cohesion,assignment,nearest-goal,a-star")]
    only: Vec<Ranking>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum Ranking {
    AStar,
    NearestGoal,
    Assignment,
    Cohesion,
    Learned,
}

impl Ranking {
    /// The peer's A* is a search of its own, and no heuristic for ours.
    fn contender(self) -> Option<Contender<'static>> {
        let name = format!("{self:?}");
        match self {
            Self::AStar => None,
            Self::NearestGoal => Some(Contender::new(name, NearestGoal)),
            Self::Assignment => Some(Contender::new(name, Assignment)),
            Self::Cohesion => Some(Contender::new(name, Cohesion::default())),
            Self::Learned => Some(Contender::new(name, Learned)),
        }
    }
}

fn run(args: Args) -> Result<(), BenchError> {
    let suite = args.generated.map_or_else(|| Ok(Suite::reference()), |count| args.game.suite(0..count))?;
    let contenders: Vec<_> = args.only.iter().filter_map(|ranking| ranking.contender()).collect();
    if !contenders.is_empty() {
        let comparison = bench::compare(&suite, &contenders, args.effort.into_iter().map(Budget::Effort))?;
        println!("{}\n{comparison}", comparison.markdown_by_family());
    }
    if args.only.contains(&Ranking::AStar) {
        let moves: usize = suite.puzzles().par_iter().with_max_len(1).map(|named| peers::a_star(named.puzzle())).sum();
        println!("`pathfinding::astar` by the assignment cost takes {moves} moves.");
    }
    Ok(())
}

fn main() -> ExitCode {
    run(Args::parse())
        .inspect_err(|error| eprintln!("error: {error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
