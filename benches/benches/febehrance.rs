//! The public parts, heuristics, bounds and whole solves. Each checks its answers before it is timed.

use std::{hint::black_box, num::NonZeroUsize};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use febehrance_solver::{
    Puzzle, Solver, Variant, assignment,
    bench::{self, Contender, NamedPuzzle, Suite},
    bound::{self, Bounds, LowerBound},
    heuristic::{Assignment, Evaluator, Score},
    internals::trusted_successors,
    state::{MoveGenerator, Position, PositionError},
};
use grid_benches::peers;
use pathfinding::kuhn_munkres::kuhn_munkres_min;

/// One puzzle of each family.
fn suite() -> Suite {
    Suite::generated(Variant::CONTEST, 0..5).unwrap()
}

/// The beam positions of one puzzle, and a tool that was prepared for that puzzle.
struct Sample<Tool> {
    tool: Tool,
    positions: Vec<Position>,
}

fn samples<Tool>(prepare: impl Fn(&Puzzle) -> Tool) -> Vec<Sample<Tool>> {
    let sample = |named: &NamedPuzzle| Sample { tool: prepare(named.puzzle()), positions: named.beam_positions() };
    suite().puzzles().iter().map(sample).collect()
}

fn positions<Tool>(samples: &[Sample<Tool>]) -> Throughput {
    Throughput::Elements(samples.iter().map(|sample| sample.positions.len() as u64).sum())
}

fn for_each_position<Tool>(samples: &mut [Sample<Tool>], mut job: impl FnMut(&mut Tool, &Position)) {
    for Sample { tool, positions } in samples {
        positions.iter().for_each(|position| job(tool, position));
    }
}

fn consume(position: Position) {
    black_box(&position);
}

/// `public` checks that a position belongs to the puzzle, and `search` does not. `children` lists only the moves.
fn successors(c: &mut Criterion) {
    let mut samples = samples(MoveGenerator::new);
    for_each_position(&mut samples, |generator, &position| {
        let public: Vec<_> = generator.successors(&position).unwrap().collect();
        assert!(trusted_successors(generator, position).eq(public.iter().copied()));
        let undoes = |next| generator.successors(next).unwrap().any(|back| back == position);
        assert!(public.iter().all(undoes), "moves are reversible");
    });
    let mut group = c.benchmark_group("successors");
    group.throughput(positions(&samples));
    group.bench_function("public", |b| {
        b.iter(|| for_each_position(&mut samples, |generator, at| generator.successors(at).unwrap().for_each(consume)));
    });
    group.bench_function("search", |b| {
        b.iter(|| {
            for_each_position(&mut samples, |generator, &at| trusted_successors(generator, at).for_each(consume));
        });
    });
    group.bench_function("children", |b| {
        b.iter(|| for_each_position(&mut samples, |generator, at| _ = black_box(generator.children(at))));
    });
}

/// The 9×9 distances of beam positions. The matrices are built beforehand, so only the calls are timed.
fn hungarian(c: &mut Criterion) {
    let mut matrices = Vec::new();
    for_each_position(&mut samples(|puzzle| (*puzzle, Evaluator::new(&Assignment, puzzle))), |(puzzle, search), at| {
        let matrix = peers::cost_matrix(puzzle, at.pieces());
        assert_eq!(search.score(at), Ok(Score(kuhn_munkres_min(&matrix).0)));
        matrices.push(matrix);
    });
    let rows: Vec<Vec<&[i32]>> = matrices.iter().map(|matrix| matrix.iter().collect()).collect();
    let ours = || rows.iter().map(|rows| assignment::solve(rows).unwrap().cost());
    let peers = || matrices.iter().map(|matrix| i64::from(kuhn_munkres_min(matrix).0));
    assert!(ours().eq(peers()));
    let mut group = c.benchmark_group("hungarian");
    group.throughput(Throughput::Elements(matrices.len() as u64));
    group.bench_function("public", |b| b.iter(|| ours().sum::<i64>()));
    group.bench_function("kuhn_munkres", |b| b.iter(|| peers().sum::<i64>()));
}

fn heuristics(c: &mut Criterion) {
    for contender in Contender::built_in() {
        bench::add_to_criterion(c, &suite(), &contender, 20_000).unwrap();
    }
}

/// Each name ends in the bound's mean value on the reference puzzles.
fn bounds(c: &mut Criterion) {
    let suite = Suite::reference();
    let puzzles = suite.puzzles();
    let mut group = c.benchmark_group("bound");
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    for (name, bound) in [
        ("ideal_help", bound::ideal_help as fn(&Puzzle) -> LowerBound),
        ("connection", bound::connection),
        ("pace", bound::pace),
    ] {
        assert!(puzzles.iter().all(|named| Some(bound(named.puzzle()).moves()) <= named.shortest_known()));
        let total = || puzzles.iter().map(|named| bound(named.puzzle()).moves()).sum::<usize>();
        let mean = format!("mean_{:.1}", total() as f64 / puzzles.len() as f64);
        group.bench_function(BenchmarkId::new(name, mean), |b| b.iter(total));
    }
}

fn prepared_bounds(c: &mut Criterion) {
    let mut samples = samples(Bounds::new);
    let mut group = c.benchmark_group("prepared_bound");
    group.throughput(positions(&samples)).sample_size(20);
    for (name, bound) in [
        ("ideal_help", Bounds::ideal_help as fn(&Bounds, &Position) -> Result<LowerBound, PositionError>),
        ("one_way_connection", Bounds::one_way_connection),
        ("connection", Bounds::connection),
        ("pace", Bounds::pace),
    ] {
        // The beam ends nearer to the goals than it starts.
        for Sample { tool, positions } in &samples {
            let from_start = bound(tool, &positions[0]).unwrap().moves();
            assert!(from_start > 0 && bound(tool, &positions[positions.len() - 1]).unwrap().moves() < from_start);
        }
        group.bench_function(name, |b| {
            b.iter(|| for_each_position(&mut samples, |bounds, at| _ = black_box(bound(bounds, at))));
        });
    }
}

/// The whole solver, with its prover. Each name ends in the number of moves found.
fn solver(c: &mut Criterion) {
    let puzzle = *suite().puzzles()[1].puzzle();
    let mut group = c.benchmark_group("solver");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    let solve = |threads| Solver::new().effort(100_000).threads(threads).solve(&puzzle);
    let expected = solve(NonZeroUsize::MIN);
    for threads in [1, 2].into_iter().filter_map(NonZeroUsize::new) {
        let id = BenchmarkId::new(format!("threads_{threads}"), format!("moves_{}", expected.solution().moves().len()));
        group.bench_function(id, |b| b.iter(|| assert_eq!(solve(threads), expected)));
    }
}

criterion_group!(benches, successors, hungarian, heuristics, bounds, prepared_bounds, solver);
criterion_main!(benches);
