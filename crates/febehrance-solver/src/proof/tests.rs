use std::num::NonZeroUsize;

use proptest::{prelude::*, sample::Index};

use super::{
    Means, Prover,
    key::Key,
    layer::{Growing, Inlet},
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
    let mut meter = Meter::start(Quota { positions: Some(2_000), time: None });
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
    #![proptest_config(ProptestConfig::with_cases(64))]

    /// Large boards and many pieces are beyond breadth-first search, but a walk caps the distance.
    #[test]
    fn no_bound_passes_the_length_of_a_walk(puzzle in testing::puzzles(), walk in prop::collection::vec(any::<Index>(), 0..7)) {
        let mut goals = puzzle.starts();
        for choice in &walk {
            let next = testing::legal_successors(&puzzle.between(goals, goals));
            goals = if next.is_empty() { goals } else { *choice.get(&next) };
        }
        let puzzle = puzzle.between(puzzle.starts(), goals);
        let results = simd::on_each_back_end(|| (bound::connection(&puzzle).moves(), prove_alone(&puzzle)));
        let (bound, shortest) = results[0];
        prop_assert!(results.iter().all(|result| *result == results[0]));
        prop_assert!((bound..=walk.len()).contains(&shortest.unwrap_or(walk.len())));
    }
}
