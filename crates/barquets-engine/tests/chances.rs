//! Counts for each cell, given evidence, against known values. Brute force is in the counter's unit tests.

mod common;

use barquets_engine::{AnswerKind, CellCounts, Counter, Rules, Touching};
use common::{evidence, rules};

fn cell_counts(rules: Rules, kind: AnswerKind, answers: &str) -> CellCounts {
    let counter = Counter::given(evidence(rules, kind, answers));
    let counts = counter.cell_counts().unwrap();
    assert_eq!(counter.count(), Ok(counts.layouts()));
    counts
}

#[test]
fn small_positions_have_their_known_counts() {
    use {AnswerKind::*, Touching::*};
    let cases: [(_, _, _, _, &[u128]); 5] = [
        (rules("3x3", "3,1,1", Forbidden), Plain, "", 4, &[4, 1, 4, 1, 0, 1, 4, 1, 4]),
        (rules("6x1", "3,2", Allowed), Plain, "", 6, &[4, 6, 5, 5, 6, 4]),
        (rules("4x4", "3,1", Forbidden), Plain, "b2 hit, b3 hit", 8, &[0, 0, 0, 0, 4, 8, 8, 4, 0, 0, 0, 0, 2, 2, 2, 2]),
        // It is open which cells sank.
        (rules("7x1", "3,2", Allowed), Sunk, "a3 hit, a5 hit, a4 sunk 2", 2, &[1, 1, 2, 2, 2, 1, 1]),
        (rules("5x1", "3", Forbidden), Sunk, "a2 hit, a3 sunk 3", 0, &[0; 5]),
    ];
    for (rules, kind, answers, layouts, cells) in cases {
        let counts = cell_counts(rules, kind, answers);
        assert_eq!((counts.layouts(), counts.cells().as_slice()), (layouts, cells), "{answers}");
        assert_eq!(counts.chances().is_some(), layouts > 0);
    }
}

#[test]
fn positions_of_the_judges_game_have_their_known_counts() {
    for (answers, layouts) in [
        ("e5 miss 3", 4_896_124_076),
        ("a1 hit, e5 miss 1", 6_569_341_803_426),
        ("a1 hit, e5 miss 1, j10 miss 2, c7 hit, h3 miss 1", 192_812_919_615),
    ] {
        let counts = Counter::given(evidence(Rules::default(), AnswerKind::Distance, answers)).cell_counts().unwrap();
        assert_eq!(counts.layouts(), layouts);
        assert_eq!(counts.cells().as_slice().iter().sum::<u128>(), 30 * layouts);
    }
}
