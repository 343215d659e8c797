//! Move generation, heuristics, bounds and whole solves. Each checks its answers before it is timed.

use std::{hint::black_box, num::NonZeroUsize};

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use febehrance_solver::{
    Puzzle, Solver,
    bound::{self, LowerBound},
    heuristic::{Assignment, Child, Cohesion, Heuristic, Learned, NearestGoal, Score, Scorer},
    internals::{MoveGenerator, trace_beam},
};
use grid_benches::{
    peers,
    puzzles::{self, Game},
};
use grid_core::Square;
use pathfinding::kuhn_munkres::kuhn_munkres_min;

/// Add a heuristic of your own here.
fn heuristics() -> [(&'static str, Box<dyn Heuristic>); 4] {
    [
        ("nearest_goal", Box::new(NearestGoal)),
        ("assignment", Box::new(Assignment)),
        ("cohesion", Box::new(Cohesion::default())),
        ("learned", Box::new(Learned)),
    ]
}

struct Parent {
    pieces: Vec<Square>,
    children: Vec<Child>,
}

impl Parent {
    fn after(&self, child: Child) -> Vec<Square> {
        let mut pieces = self.pieces.clone();
        pieces[child.piece()] = child.to();
        pieces
    }

    fn score(&self, scorer: &mut dyn Scorer, scores: &mut Vec<Score>) {
        scores.resize(self.children.len(), Score::default());
        scorer.prepare(&self.pieces);
        scorer.score(&self.children, scores);
    }
}

/// The positions of a narrow beam on one puzzle.
struct Sample {
    puzzle: Puzzle,
    parents: Vec<Parent>,
}

/// One of each family.
fn samples() -> Vec<Sample> {
    let sample = |seed| {
        let puzzle = puzzles::generated(Game::Contest, seed).puzzle;
        let mut moves = MoveGenerator::new(&puzzle);
        let positions = trace_beam(&puzzle, &Cohesion::default(), 8, 30).layers.concat();
        let parent = |pieces: Vec<Square>| Parent { children: moves.children(&pieces).to_vec(), pieces };
        Sample {
            puzzle,
            parents: positions.into_iter().map(|position| position.iter().collect()).map(parent).collect(),
        }
    };
    (0..5).map(sample).collect()
}

fn count(samples: &[Sample], each: fn(&Parent) -> usize) -> Throughput {
    Throughput::Elements(samples.iter().flat_map(|sample| &sample.parents).map(each).sum::<usize>() as u64)
}

fn move_generation(c: &mut Criterion) {
    let samples = samples();
    let mut generators: Vec<_> = samples.iter().map(|sample| MoveGenerator::new(&sample.puzzle)).collect();
    for (sample, moves) in samples.iter().zip(&mut generators) {
        let start = sample.puzzle.starts();
        assert!(
            moves.neighbours(start).into_iter().all(|next| moves.neighbours(next).contains(&start)),
            "moves are reversible"
        );
    }
    c.benchmark_group("moves").throughput(count(&samples, |_| 1)).bench_function("per_position", |b| {
        b.iter(|| {
            for (sample, moves) in samples.iter().zip(&mut generators) {
                sample.parents.iter().for_each(|parent| _ = black_box(moves.children(&parent.pieces)));
            }
        });
    });
}

/// `per_position` times preparing a parent. `per_child` times that and scoring all its children, and counts children.
fn scoring(c: &mut Criterion) {
    let (samples, mut scores) = (samples(), Vec::new());
    for (name, heuristic) in heuristics() {
        let mut scorers: Vec<_> = samples.iter().map(|sample| heuristic.scorer(&sample.puzzle)).collect();
        for (sample, scorer) in samples.iter().zip(&mut scorers) {
            for parent in &sample.parents {
                let mut fresh = Vec::new();
                parent.score(&mut *heuristic.scorer(&sample.puzzle), &mut fresh);
                parent.score(&mut **scorer, &mut scores);
                assert_eq!(scores, fresh, "a score depends on earlier calls");
            }
        }
        let mut for_each_parent = |job: &mut dyn FnMut(&mut dyn Scorer, &Parent)| {
            for (sample, scorer) in samples.iter().zip(&mut scorers) {
                sample.parents.iter().for_each(|parent| job(&mut **scorer, parent));
            }
        };
        c.benchmark_group("per_position").throughput(count(&samples, |_| 1)).bench_function(name, |b| {
            b.iter(|| for_each_parent(&mut |scorer, parent| scorer.prepare(&parent.pieces)));
        });
        c.benchmark_group("per_child").throughput(count(&samples, |parent| parent.children.len())).bench_function(
            name,
            |b| {
                b.iter(|| for_each_parent(&mut |scorer, parent| parent.score(scorer, &mut scores)));
            },
        );
    }
}

/// The matrices are built beforehand, so only the peer's own call is timed.
fn peer_assignment(c: &mut Criterion) {
    let (mut matrices, mut scores) = (Vec::new(), Vec::new());
    for Sample { puzzle, parents } in samples() {
        for parent in parents.iter().step_by(16) {
            parent.score(&mut *Assignment.scorer(&puzzle), &mut scores);
            for (&child, &score) in parent.children.iter().zip(&scores) {
                let matrix = peers::cost_matrix(&puzzle, &parent.after(child));
                assert_eq!(Score(kuhn_munkres_min(&matrix).0), score);
                matrices.push(matrix);
            }
        }
    }
    c.benchmark_group("per_child").throughput(Throughput::Elements(matrices.len() as u64)).bench_function(
        "kuhn_munkres",
        |b| {
            b.iter(|| matrices.iter().map(|matrix| kuhn_munkres_min(matrix).0).sum::<i32>());
        },
    );
}

/// Each name ends in the bound's mean value on the reference puzzles.
fn bounds(c: &mut Criterion) {
    let puzzles = puzzles::reference();
    let mut group = c.benchmark_group("bound");
    group.throughput(Throughput::Elements(puzzles.len() as u64));
    for (name, bound) in [
        ("ideal_help", bound::ideal_help as fn(&Puzzle) -> LowerBound),
        ("connection", bound::connection),
        ("pace", bound::pace),
    ] {
        assert!(puzzles.iter().all(|named| Some(bound(&named.puzzle).moves()) <= named.reference));
        let total = || puzzles.iter().map(|named| bound(&named.puzzle).moves()).sum::<usize>();
        let mean = format!("mean_{:.1}", total() as f64 / puzzles.len() as f64);
        group.bench_function(BenchmarkId::new(name, mean), |b| b.iter(total));
    }
}

/// Each name ends in the number of moves found.
fn solves(c: &mut Criterion) {
    let puzzle = puzzles::generated(Game::Contest, 1).puzzle;
    let mut group = c.benchmark_group("solve");
    group.sample_size(10).sampling_mode(criterion::SamplingMode::Flat);
    for (name, heuristic) in heuristics() {
        let solve = |threads| Solver::new().heuristic(&*heuristic).effort(100_000).threads(threads).solve(&puzzle);
        let expected = solve(NonZeroUsize::MIN);
        for threads in [1, 2].into_iter().filter_map(NonZeroUsize::new) {
            let id = BenchmarkId::new(name, format!("threads_{threads}/moves_{}", expected.solution().moves().len()));
            group.bench_function(id, |b| b.iter(|| assert_eq!(solve(threads), expected)));
        }
    }
}

criterion_group!(benches, move_generation, scoring, peer_assignment, bounds, solves);
criterion_main!(benches);
