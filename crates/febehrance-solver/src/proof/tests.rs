use std::num::NonZeroUsize;

use proptest::prelude::*;

use super::{
    key::Key,
    layer::{Growing, Inlet},
};
use crate::{testing, work::Crew};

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
