//! Prints the total moves by heuristic, family and budget, as a Markdown table.

use std::{collections::BTreeSet, num::NonZeroUsize};

use clap::{Parser, ValueEnum};
use febehrance_solver::{
    Puzzle, Solver,
    heuristic::{Assignment, Cohesion, Heuristic, Learned, NearestGoal},
};
use grid_benches::{
    peers,
    puzzles::{self, Game, Named},
};
use rayon::prelude::*;

/// Prints the total moves by heuristic, family and budget. The table is the same on every machine.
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
    #[arg(long, value_delimiter = ',', default_value = "nearest-goal,assignment,cohesion,learned,a-star")]
    only: Vec<Contender>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Contender {
    AStar,
    NearestGoal,
    Assignment,
    Cohesion,
    Learned,
}

fn main() {
    let args = Args::parse();
    let puzzles = args
        .generated
        .map_or_else(puzzles::reference, |count| (0..count).map(|seed| puzzles::generated(args.game, seed)).collect());
    let families: Vec<_> = puzzles.iter().map(Named::family).collect::<BTreeSet<_>>().into_iter().collect();
    let print_row = |label: &str, effort: &str, moves: Vec<usize>| {
        let total = |family: &&str| {
            puzzles.iter().zip(&moves).filter(|(named, _)| named.family() == *family).map(|(_, moves)| moves).sum()
        };
        let totals: Vec<_> = families.iter().map(total).map(|total: usize| total.to_string()).collect();
        println!("| {label} | {effort} | {} | {} |", totals.join(" | "), moves.iter().sum::<usize>());
    };
    let solve_all = |solve: &(dyn Fn(&Puzzle) -> usize + Sync)| {
        puzzles.par_iter().with_max_len(1).map(|named| solve(&named.puzzle)).collect()
    };

    println!("| Ranking | Effort | {} | all |\n|---|{}", families.join(" | "), "--:|".repeat(families.len() + 2));
    if let Some(moves) = puzzles.iter().map(|named| named.reference).collect() {
        print_row("reference", "", moves);
    }
    for contender in args.only {
        let heuristic: &dyn Heuristic = match contender {
            Contender::AStar => {
                print_row("`pathfinding::astar`", "", solve_all(&peers::a_star));
                continue;
            }
            Contender::NearestGoal => &NearestGoal,
            Contender::Assignment => &Assignment,
            Contender::Cohesion => &Cohesion::default(),
            Contender::Learned => &Learned,
        };
        for &effort in &args.effort {
            let solver = || Solver::new().heuristic(heuristic).effort(effort).threads(NonZeroUsize::MIN);
            let moves = solve_all(&|puzzle| solver().solve(puzzle).solution().moves().len());
            print_row(&format!("`{contender:?}`"), &effort.to_string(), moves);
        }
    }
}
