use std::{collections::HashSet, num::NonZeroUsize};

use grid_core::{Cell, Connectivity, Size, Square};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::{
    Means, Prover,
    key::Key,
    layer::{Growing, Inlet},
    trial::Trial,
};
use crate::{
    Puzzle, bound,
    route::Route,
    simd, testing,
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

/// The shortest route that halving finds, with no race first. `None` if the symmetries leave it no axis.
fn halve(puzzle: &Puzzle) -> Option<Route> {
    let (crew, alarm) = (Crew::new(NonZeroUsize::MIN), Alarm::default());
    let mut means = Means { crew: &crew, alarm: &alarm, meter: &mut Meter::start(Quota::default()), bytes: 1 << 26 };
    let mut prover = Prover::new(puzzle, &crew);
    prover.trial = Trial::halving(&prover.ends, 0)?;
    std::iter::repeat_with(|| prover.advance(&mut means).unwrap()).find_map(|route| route)
}

/// Puzzles of at most about 2,000 positions. In half of them the goals are the starts, turned round.
fn journeys() -> impl Strategy<Value = Puzzle> {
    let shapes =
        [(16, 1, 4), (13, 1, 7), (12, 2, 3), (7, 2, 5), (6, 2, 6), (5, 3, 4), (4, 4, 4), (7, 7, 2), (3, 4, 10)];
    (select(shapes.to_vec()), select(&Connectivity::ALL), any::<bool>()).prop_flat_map(
        |((width, height, pieces), connectivity, is_turned)| {
            let turn = move |Cell { row, col }| Square::new(Cell { row: height - 1 - row, col: width - 1 - col });
            testing::scattered(Size::new(width, height).unwrap(), connectivity, pieces).prop_map(move |puzzle| {
                let turned = puzzle.starts().iter().filter_map(|square| turn(square.cell())).collect();
                puzzle.between(puzzle.starts(), if is_turned { turned } else { puzzle.goals() })
            })
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn halving_finds_the_distance(puzzle in journeys()) {
        let route = halve(&puzzle);
        prop_assume!(route.is_some());
        prop_assert_eq!(route.unwrap().solution(&puzzle).unwrap().moves().len(), distance(&puzzle));
    }
}
