//! Budgets and control.

use std::{
    collections::HashSet,
    num::NonZeroUsize,
    sync::atomic::{AtomicU32, AtomicUsize, Ordering},
    time::Duration,
};

use crate::common::{self, CORNER, puzzle, variant};
use febehrance_solver::{
    Cancel, Family, ProofMethod, Puzzle, Solution, Solver, StoppedBy, Variant,
    grid_core::{Connectivity, Size, Square},
    heuristic::{Assignment, Child, Cohesion, Heuristic, Learned, NearestGoal, Score, Scorer},
    text,
};
use rayon::prelude::*;

fn generated(family: Family, variant: Variant) -> Puzzle {
    family.generate_seeded(Size::of::<12, 11>(), variant, 1).unwrap()
}

#[test]
fn an_effort_gives_the_same_report_with_any_number_of_threads() {
    let puzzles = [
        generated(Family::Sides, Variant::CONTEST),
        generated(Family::Camps, Variant::CONTEST),
        generated(Family::Scatter, variant(5, Connectivity::Six)),
    ];
    for puzzle in puzzles {
        for aim in [|solver| solver, Solver::prove] {
            let solve =
                |threads| aim(Solver::new().effort(20_000).threads(NonZeroUsize::new(threads).unwrap())).solve(&puzzle);
            let alone = solve(1);
            assert_eq!([solve(2), solve(4)], [alone.clone(), alone]);
        }
    }
}

#[test]
fn the_statistics_agree_with_the_progress() {
    let mut methods = HashSet::new();
    for &family in Family::ALL {
        let mut seen = Vec::new();
        let report = Solver::new()
            .effort(30_000)
            .on_progress(|now| seen.push((now.solution().moves().len(), now.lower_bound().moves())))
            .solve(&generated(family, Variant::CONTEST));
        let statistics = report.statistics();
        let (mut moves, mut bounds): (Vec<_>, Vec<_>) = seen.into_iter().unzip();
        moves.dedup();
        bounds.dedup();

        // The first solution is by steps alone, and an optimal one may be the prover's.
        let found = Vec::from_iter(statistics.rounds.iter().filter_map(|round| round.moves));
        assert!(moves[1..].starts_with(&found) && moves.len() - found.len() <= 1 + usize::from(report.is_optimal()));
        assert_eq!([statistics.rounds[0].width, statistics.rounds[1].width], [4, 32], "{statistics}");

        let (instant, searched) = statistics.refutations.split_first().unwrap();
        assert_eq!((instant.method, instant.lengths.start), (ProofMethod::InstantBounds, 0));
        bounds.retain(|&bound| bound >= instant.lengths.end);
        assert!(searched.iter().map(|rise| rise.lengths.clone()).eq(bounds.windows(2).map(|pair| pair[0]..pair[1])));
        methods.extend(searched.iter().map(|rise| rise.method));

        let by_beams: u64 = statistics.rounds.iter().map(|round| round.expanded).sum();
        let by_prover: u64 = searched.iter().map(|rise| rise.expanded + rise.expanded_by_others).sum();
        assert!(by_beams + by_prover <= report.expanded());
    }
    assert!(methods.len() > 1 && !methods.contains(&ProofMethod::InstantBounds), "{methods:?}");
}

#[test]
fn a_proof_of_a_known_solution_has_every_position_in_its_statistics() {
    let puzzle = generated(Family::Camps, variant(4, Connectivity::Four));
    let shortest = Solver::new().prove().effort(1_000_000).solve(&puzzle).into_solution();
    let report = Solver::new().prove().effort(1_000_000).improve(&shortest);
    let statistics = report.statistics();
    assert!(report.is_optimal() && statistics.refutations.len() > 1, "{statistics}");
    let by_beams = statistics.rounds.iter().map(|round| round.expanded);
    let by_prover = statistics.refutations.iter().map(|rise| rise.expanded + rise.expanded_by_others);
    assert_eq!(by_beams.chain(by_prover).sum::<u64>(), report.expanded());
}

#[test]
fn an_effort_is_never_passed() {
    for effort in [0, 1, 2, 3, 50, 999, 5_000] {
        for aim in [|solver| solver, Solver::prove] {
            let report = aim(Solver::new().effort(effort)).solve(&CORNER.parse().unwrap());
            assert!(report.expanded() <= effort, "{} of {effort}", report.expanded());
            assert_eq!(report.stopped_by(), StoppedBy::Effort);
        }
    }
}

#[test]
fn a_proof_spends_most_of_its_effort() {
    for &family in Family::ALL {
        let report = Solver::new().prove().effort(60_000).solve(&generated(family, Variant::CONTEST));
        assert!(report.is_optimal() || report.expanded() > 45_000, "{family}: {}", report.expanded());
    }
}

#[test]
fn a_small_effort_on_a_long_route_is_all_for_the_beams() {
    let report = Solver::new().effort(8_000).solve(&generated(Family::Sides, Variant::CONTEST));
    assert_eq!(report.statistics().rounds.iter().map(|round| round.expanded).sum::<u64>(), 8_000);
}

#[test]
fn a_small_effort_ends_on_a_route_too_short_to_refine() {
    let puzzle = puzzle("3 2  1 1 1 2 3 2  3 1 1 2 3 2", Connectivity::Four);
    for effort in 0..40 {
        assert_eq!(Solver::new().effort(effort).solve(&puzzle).solution().moves().len(), 2);
    }
}

#[test]
fn no_time_still_gives_a_solution() {
    let report = Solver::new().time_limit(Duration::ZERO).effort(u64::MAX).solve(&CORNER.parse().unwrap());
    assert_eq!((report.stopped_by(), report.solution().moves().len()), (StoppedBy::Time, 90));
}

#[test]
fn progress_only_improves_and_a_cancel_keeps_the_best() {
    let cancel = Cancel::new();
    let mut seen = Vec::new();
    let report = Solver::new()
        .time_limit(Duration::MAX)
        .cancel_with(cancel.clone())
        .on_progress(|now| {
            seen.push(now.clone());
            if now.solution().moves().len() < 30 {
                cancel.cancel();
            }
        })
        .solve(&CORNER.parse().unwrap());
    assert_eq!((report.stopped_by(), report.solution()), (StoppedBy::Interrupt, seen.last().unwrap().solution()));
    let gaps: Vec<_> = seen.iter().map(|now| now.solution().moves().len() - now.lower_bound().moves()).collect();
    assert!(gaps.len() > 1 && gaps.is_sorted_by(|a, b| a > b), "{gaps:?}");
}

#[test]
fn improving_returns_the_same_solution_or_a_shorter_one() {
    let puzzle = generated(Family::Camps, Variant::CONTEST);
    let start = Solver::new().effort(300).solve(&puzzle).into_solution();
    for aim in [|solver| solver, Solver::prove] {
        let results =
            [0, 1, 50, 10_000].map(|effort| aim(Solver::new().effort(effort)).improve(&start).into_solution());
        assert!(results.iter().all(|result| *result == start || result.moves().len() < start.moves().len()));
        assert!(results[0] == start && results[3] != start);
    }
}

#[test]
fn improving_drops_loops_and_chains_that_end_where_they_began() {
    let puzzle = puzzle("6 2  1 1 2 1  5 1 6 1", Connectivity::Four);
    let read = |text: &str| text::read_solution(text.as_bytes(), &puzzle).unwrap().value;
    let plain = read("4  1 1 DD  2 1 DD  3 1 DD  4 1 DD");
    let looping = read("7  1 1 DD BB  1 1 DD  2 1 K  2 2 G  2 1 DD  3 1 DD  4 1 DD");
    assert_eq!(Solver::new().effort(0).improve(&looping).solution(), &plain);
    assert!(Solver::new().prove().effort(10_000).improve(&looping).is_optimal());

    let solved = common::puzzle("3 1  1 1 2 1  1 1 2 1", Connectivity::Four);
    let idle = text::read_solution("1  1 1 DD BB".as_bytes(), &solved).unwrap().value;
    assert_eq!(Solver::new().improve(&idle).into_solution(), Solution::check(&solved, Vec::new()).unwrap());
}

#[test]
fn a_proof_reports_the_length_that_it_is_ruling_out_and_ends_with_a_pause() {
    let bound = AtomicUsize::new(0);
    let mut seen = Vec::new();
    let report = Solver::new()
        .prove()
        .effort(100_000)
        .memory_limit_mib(32)
        .on_progress(|now| bound.store(now.lower_bound().moves(), Ordering::Relaxed))
        .on_proof(|proof| {
            assert!(proof.is_none_or(|proof| proof.length() == bound.load(Ordering::Relaxed)));
            seen.push(proof);
        })
        .solve(&generated(Family::Sides, Variant::CONTEST));
    assert_eq!(seen.last(), Some(&None));
    let proofs: Vec<_> = seen.into_iter().flatten().collect();
    assert!(proofs.len() > 5 && proofs.is_sorted_by_key(|proof| (proof.length(), proof.expanded())), "{proofs:?}");
    for proof in proofs {
        assert!(proof.expanded() <= report.expanded() && (1..32 << 20).contains(&proof.memory_bytes()), "{proof:?}");
    }
}

#[test]
fn the_sets_of_neighbouring_seeds_share_no_puzzle() {
    let nth = |seed, index| Family::Scatter.generate_nth(Size::of::<12, 11>(), Variant::CONTEST, seed, index).unwrap();
    let puzzles: HashSet<_> = (0..5).flat_map(|seed| (0..20).map(move |index| nth(seed, index))).collect();
    assert_eq!((puzzles.len(), nth(1, 0)), (100, generated(Family::Scatter, Variant::CONTEST)));
}

#[test]
fn better_heuristics_find_shorter_solutions() {
    let total = |heuristic: &dyn Heuristic| -> usize {
        let solve =
            |&family| Solver::new().heuristic(heuristic).effort(8_000).solve(&generated(family, Variant::CONTEST));
        Family::ALL.iter().map(|family| solve(family).solution().moves().len()).sum()
    };
    let totals = [total(&NearestGoal).min(total(&Assignment)), total(&Cohesion::default()), total(&Learned)];
    assert!(totals.is_sorted_by(|a, b| a > b), "{totals:?}");
}

#[test]
fn the_networks_beat_cohesion_beyond_the_contest() {
    for connectivity in Connectivity::ALL {
        let total = |heuristic: &dyn Heuristic| -> usize {
            let puzzles = Family::ALL.iter().map(|&family| generated(family, variant(12, connectivity)));
            puzzles
                .map(|puzzle| Solver::new().heuristic(heuristic).effort(1_000).solve(&puzzle).solution().moves().len())
                .sum()
        };
        assert!(total(&Learned) < total(&Cohesion::default()), "{connectivity:?}");
    }
}

#[test]
fn a_solver_can_move_to_another_thread() {
    let mut solver = Solver::new().effort(0).on_progress(|_| {});
    let report = std::thread::spawn(move || solver.solve(&CORNER.parse().unwrap())).join().unwrap();
    assert_eq!(report.stopped_by(), StoppedBy::Effort);
}

/// A solve that began inside another would run down that one's clock.
#[test]
fn solves_in_a_callers_parallel_iterator_never_start_inside_each_other() {
    let puzzle = CORNER.parse().unwrap();
    let running = AtomicU32::new(0);
    let solve = || Solver::new().effort(2_000).threads(NonZeroUsize::new(2).unwrap()).solve(&puzzle);
    let alone = solve();
    let one_worker = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    one_worker.install(|| {
        (0..8).into_par_iter().with_max_len(1).for_each(|_| {
            assert_eq!(running.fetch_add(1, Ordering::Relaxed), 0);
            assert_eq!(solve(), alone);
            running.fetch_sub(1, Ordering::Relaxed);
        });
    });
}

#[test]
fn a_senseless_heuristic_cannot_spoil_the_answer() {
    struct Extremes(AtomicU32);
    impl Heuristic for Extremes {
        fn scorer(&self, _: &Puzzle) -> Box<dyn Scorer + '_> {
            Box::new(self)
        }
    }
    impl Scorer for &Extremes {
        fn prepare(&mut self, _: &[Square]) {}
        fn score(&mut self, _: &[Child], scores: &mut [Score]) {
            scores.fill_with(|| Score([i32::MIN, i32::MAX][self.0.fetch_add(1, Ordering::Relaxed) as usize % 2]));
        }
    }
    let heuristic = Extremes(AtomicU32::new(0));
    let report = Solver::new().heuristic(&heuristic).effort(2_000).solve(&CORNER.parse().unwrap());
    assert!(heuristic.0.into_inner() > 0 && report.solution().moves().len() <= 90);
}

#[test]
fn the_edges_of_the_rules_are_solved_and_proven() {
    let full: String = (1..=19).map(|cell| format!(" {} {}", cell % 5 + 1, cell / 5 + 1)).collect();
    let shifted: String = (0..19).map(|cell| format!(" {} {}", cell % 5 + 1, cell / 5 + 1)).collect();
    let cases = [
        ("1 1  1 1  1 1".to_owned(), 0),
        ("16 16  1 1  16 16".to_owned(), 30),
        ("1 16  1 1 1 2  1 15 1 16".to_owned(), 14),
        (format!("5 4 {full} {full}"), 0),
        (format!("5 4 {full} {shifted}"), 4),
    ];
    for (text, moves) in cases {
        let report = Solver::new().effort(1_000_000).solve(&puzzle(&text, Connectivity::Four));
        assert_eq!((report.solution().moves().len(), report.stopped_by()), (moves, StoppedBy::Proof), "{text}");
    }
}
