//! Defines a heuristic, compares it with the built-in ones, and times it. It needs the `bench` feature.

use std::{error::Error, fs, time::Duration};

use criterion::Criterion;
use febehrance_solver::{
    Puzzle, Variant, assignment,
    bench::{self, Budget, Contender, Suite},
    grid_core::Square,
    heuristic::{self, Cohesion, Score, WeightedSum},
    state::Position,
};

/// The cheapest way to give each piece a goal, by squared distances, so that a straggler costs more than its share.
fn stragglers(puzzle: &Puzzle, position: &Position) -> Score {
    let metric = puzzle.variant().connectivity().metric();
    let costs =
        |piece: &Square| puzzle.goals().iter().map(|goal| metric.distance(piece.cell(), goal.cell()).pow(2)).collect();
    let matrix: Vec<Vec<u32>> = position.pieces().iter().map(costs).collect();
    assignment::solve(&matrix).map_or(Score::DROP, |matching| Score(matching.cost() as i32))
}

fn main() -> Result<(), Box<dyn Error>> {
    let mine = Contender::new("stragglers", heuristic::from_fn(stragglers));
    let blend = WeightedSum::new().term(16, Cohesion::default()).term(1, heuristic::from_fn(stragglers));
    let mut contenders = Contender::built_in();
    contenders.extend([mine.clone(), Contender::new("blend", blend)]);

    let suite = Suite::generated(Variant::CONTEST, 0..10)?;
    let comparison = bench::compare(&suite, &contenders, [100, 300, 1_000].map(Budget::Effort))?;
    println!("{comparison}");
    fs::write("comparison.csv", comparison.csv())?;
    fs::write("comparison.svg", comparison.svg())?;
    println!("Wrote comparison.csv and comparison.svg.\n");

    let brief = Duration::from_secs(1);
    let mut criterion = Criterion::default().sample_size(10).warm_up_time(brief).measurement_time(brief);
    bench::add_to_criterion(&mut criterion, &Suite::generated(Variant::CONTEST, 0..1)?, &mine, 300)?;
    Ok(())
}
