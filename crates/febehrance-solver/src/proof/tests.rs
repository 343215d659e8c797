use std::{
    collections::{BTreeSet, HashSet},
    num::NonZeroUsize,
};

use grid_core::{Cell, Connectivity, Size, Square};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::{
    Means, Pause, Prover,
    key::Key,
    layer::{Growing, Inlet},
    trial::Trial,
};
use crate::{
    Puzzle, bound, simd, testing,
    work::{Alarm, Crew, Meter, Quota},
};

proptest! {
    #[test]
    fn a_key_holds_the_whole_position(puzzle in testing::puzzles()) {
        let key = Key::of(puzzle.starts());
        prop_assert!(key != Key::NONE && key.squares().eq(puzzle.starts()));
    }

    #[test]
    fn positions_with_one_hash_stay_apart(puzzle in testing::puzzles()) {
        // Six fit the smallest table, which then never hashes them again by itself.
        let mut keys: Vec<_> = testing::legal_successors(&puzzle).into_iter().take(6).map(Key::of).collect();
        let growing = Growing::new(1 << 20);
        let mut inlet = Inlet::new(&growing);
        keys.iter().chain(&keys).for_each(|&key| inlet.add_hashed(key, 7));
        drop(inlet);
        keys.sort();
        prop_assert_eq!(growing.finish(&Crew::new(NonZeroUsize::MIN), || false).unwrap().shards().concat(), keys);
    }
}

/// With no beam to help, the prover must find the route too. Returns its length, unless that takes long.
fn prove_alone(puzzle: &Puzzle) -> Option<usize> {
    let crew = Crew::new(NonZeroUsize::MIN);
    let mut meter = Meter::start(Quota { positions: Some(1_000), time: None });
    let mut prover = Prover::new(puzzle, &crew);
    loop {
        let mut means = Means { crew: &crew, alarm: &Alarm::default(), meter: &mut meter, bytes: 1 << 24 };
        if let Some(route) = prover.advance(&mut means).ok()? {
            assert_eq!(route.solution(puzzle).unwrap().moves().len(), prover.bound().moves());
            return Some(route.moves());
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    /// Large boards and many pieces are beyond breadth-first search, but a walk caps the distance.
    #[test]
    fn no_bound_passes_the_length_of_a_walk(puzzle in testing::puzzles(), walk in prop::collection::vec(any::<Index>(), 0..7)) {
        let mut goals = puzzle.starts();
        for choice in &walk {
            let next = testing::legal_successors(&puzzle.between(goals, goals));
            goals = if next.is_empty() { goals } else { *choice.get(&next) };
        }
        let puzzle = puzzle.between(puzzle.starts(), goals);
        let results = simd::on_each_back_end(|| prove_alone(&puzzle));
        let (bound, shortest) = (bound::connection(&puzzle).moves(), results[0]);
        prop_assert!(results.iter().all(|result| *result == results[0]));
        prop_assert!((bound..=walk.len()).contains(&shortest.unwrap_or(walk.len())));
    }
}

/// The fewest moves, by breadth-first search with the checker's rules.
fn distance(puzzle: &Puzzle) -> usize {
    let mut seen = HashSet::from([puzzle.starts()]);
    let (mut layer, mut moves) = (vec![puzzle.starts()], 0);
    while !seen.contains(&puzzle.goals()) {
        let reached = layer.iter().flat_map(|&position| testing::legal_successors(&puzzle.between(position, position)));
        (layer, moves) = (reached.filter(|&position| seen.insert(position)).collect(), moves + 1);
    }
    moves
}

/// How a prover picks its method.
#[derive(Clone, Copy)]
enum Start {
    Racing,
    Halving,
}

/// The length of the route that a prover finds alone, when it is given a few positions and bytes more each time it
/// pauses. `None` if it is to halve and the symmetries leave it no axis.
fn shortest_in_fits(puzzle: &Puzzle, start: Start) -> Option<usize> {
    let (crew, alarm) = (Crew::new(NonZeroUsize::MIN), Alarm::default());
    let mut prover = Prover::new(puzzle, &crew);
    if let Start::Halving = start {
        prover.trial = Trial::halving(&prover.ends, 0)?;
    }
    let (mut positions, mut bytes) = (1, 256);
    loop {
        let meter = &mut Meter::start(Quota { positions: Some(positions), time: None });
        match prover.advance(&mut Means { crew: &crew, alarm: &alarm, meter, bytes }) {
            Ok(Some(route)) => return Some(route.solution(puzzle).unwrap().moves().len()),
            Ok(None) => {}
            Err(Pause::Budget) => positions *= 2,
            Err(Pause::Memory) => bytes *= 4,
        }
    }
}

/// Puzzles of at most about 2,000 positions. Most have a symmetry that swaps the ends, keeps them, or both.
fn journeys() -> impl Strategy<Value = Puzzle> {
    let shapes =
        [(16, 1, 4), (13, 1, 7), (12, 2, 3), (7, 2, 5), (6, 2, 6), (5, 3, 4), (4, 4, 4), (7, 7, 2), (3, 4, 10)];
    let plain =
        (select(shapes.to_vec()), select(&Connectivity::ALL)).prop_flat_map(|((width, height, pieces), ways)| {
            testing::scattered(Size::new(width, height).unwrap(), ways, pieces)
        });
    (plain, any::<[bool; 2]>(), 0..3).prop_filter_map("uneven ends", |(puzzle, [keeps, flips], swap)| {
        let (last_row, last_col) = (puzzle.size().height() - 1, puzzle.size().width() - 1);
        let mirror = |Cell { row, col }| match last_row == last_col && !flips {
            true => Cell { row: col, col: row },
            false => Cell { row: last_row - row, col },
        };
        let [starts, mut goals] = [puzzle.starts(), puzzle.goals()].map(|set| {
            let cells = set.iter().map(Square::cell);
            let doubled = cells.clone().take(set.len() / 2).flat_map(|cell| [cell, mirror(cell)]);
            Vec::from_iter(if keeps { doubled.collect::<BTreeSet<_>>() } else { cells.collect() })
        });
        if swap > 0 {
            let turn =
                |&Cell { row, col }| Cell { row: if swap == 1 { last_row - row } else { row }, col: last_col - col };
            goals = starts.iter().map(turn).collect();
        }
        Puzzle::new(puzzle.size(), puzzle.variant().connectivity(), &starts, &goals).ok()
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn both_methods_find_the_distance_however_often_they_pause(puzzle in journeys()) {
        let distance = distance(&puzzle);
        prop_assert_eq!(shortest_in_fits(&puzzle, Start::Racing), Some(distance));
        prop_assert!(shortest_in_fits(&puzzle, Start::Halving).is_none_or(|moves| moves == distance));
    }
}

/// A solve never tries the length of a solution that it has, and only that length shows a search that prunes too much.
#[test]
fn a_prover_alone_meets_at_the_known_optima() {
    for (side, block, moves) in [(8, 2, 13), (9, 2, 15), (11, 2, 19), (8, 3, 22)] {
        let cells =
            |from| (0..block * block).map(|at| Cell { row: from + at / block, col: from + at % block }).collect();
        let [starts, goals]: [Vec<_>; 2] = [0, side - block].map(cells);
        let puzzle = Puzzle::new(Size::new(side, side).unwrap(), Connectivity::Four, &starts, &goals).unwrap();
        for start in [Start::Racing, Start::Halving].into_iter().take(if block == 2 { 2 } else { 1 }) {
            assert_eq!(shortest_in_fits(&puzzle, start), Some(moves));
        }
    }
}
