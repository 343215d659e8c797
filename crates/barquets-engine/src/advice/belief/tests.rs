//! The search against brute force, and the chain against exact counts.

use std::collections::{BTreeMap, BTreeSet};

use grid_core::Cell;
use proptest::prelude::*;

use super::{
    frequencies::Frequencies,
    search::{Found, find_one, list_all},
    space::{Placement, Space},
    walk::sample,
    work::Work,
};
use crate::{
    count::{
        Counter,
        oracle::{self, Ships},
        testing::{Script, small_rules},
    },
    evidence::{Answer, AnswerKind, Constraints, Evidence},
    rules::{Rules, Touching},
    sample::seed,
};

const UNLIMITED: Work = Work(u64::MAX);

fn ships(space: &Space, layout: &[Placement]) -> Ships {
    space.ships().filter(|(placement, _)| layout.contains(placement)).map(|(_, ship)| ship).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    fn the_list_is_that_of_brute_force_and_every_sample_is_on_it(rules in small_rules(), script in Script::any(9)) {
        let layouts = Vec::from_iter(oracle::completions(&rules.clone().into()));
        let evidence = script.evidence(&rules, &layouts);
        let fitting: BTreeSet<Ships> = layouts.into_iter().filter(|ships| oracle::fits(ships, &evidence)).collect();
        let (space, rng) = (Space::new(&Constraints::new(&evidence)), &mut seed::stream(1, 0));

        let listed = list_all(&space, 1_000_000, UNLIMITED).unwrap();
        let mut listed: Vec<Ships> = listed.iter().map(|layout| ships(&space, layout)).collect();
        listed.sort();
        prop_assert!(listed.iter().eq(&fitting));

        match find_one(&space, UNLIMITED, rng) {
            Found::Layout(start) => {
                prop_assert!(list_all(&space, fitting.len() - 1, UNLIMITED).is_none());
                let sample = sample(&space, start, 30, UNLIMITED, rng);
                prop_assert!(sample.iter().all(|layout| fitting.contains(&ships(&space, layout))));
            }
            found => prop_assert!(matches!(found, Found::NoneExists) && fitting.is_empty()),
        }
    }
}

/// A hit that two kinds of ship can cover, and a ring: the cases in which the two lifted ships trade roles.
#[test]
fn the_chain_visits_every_layout_equally_often() {
    const VISITS: usize = 400;
    let hit = (Cell { row: 1, col: 1 }, Answer::Hit);
    let cases = [
        ("4x4", "3,2,1", Touching::Forbidden, AnswerKind::Plain, (Cell { row: 3, col: 3 }, Answer::Hit)),
        ("4x3", "3,2,2", Touching::Allowed, AnswerKind::Sunk, (Cell { row: 1, col: 2 }, Answer::Hit)),
        (
            "5x4",
            "3,2,1",
            Touching::Forbidden,
            AnswerKind::Distance,
            (Cell { row: 3, col: 4 }, Answer::MissAt { distance: 1 }),
        ),
    ];
    for (size, fleet, touching, kind, second) in cases {
        let mut evidence =
            Evidence::new(Rules::new(size.parse().unwrap(), fleet.parse().unwrap(), touching).unwrap(), kind);
        [hit, second].into_iter().for_each(|(cell, answer)| evidence.record(cell, answer).unwrap());
        let exact = Counter::given(evidence.clone()).cell_counts().unwrap();
        let (space, rng) = (Space::new(&Constraints::new(&evidence)), &mut seed::stream(1, 0));
        let Found::Layout(start) = find_one(&space, UNLIMITED, rng) else { panic!("no layout") };
        let sample = sample(&space, start, 4 * VISITS * exact.layouts() as usize, UNLIMITED, rng);

        let mut visits: BTreeMap<Vec<usize>, usize> = BTreeMap::new();
        for layout in sample.iter().step_by(4) {
            let mut layout: Vec<usize> = layout.iter().map(|placement| placement.index()).collect();
            layout.sort_unstable();
            *visits.entry(layout).or_default() += 1;
        }
        assert_eq!(visits.len() as u128, exact.layouts());
        assert!(visits.values().all(|visits| visits.abs_diff(VISITS) < VISITS / 4), "{size}: {visits:?}");
        let (estimated, chances) = (Frequencies::of(&sample, &space).chances(|_| true), exact.chances().unwrap());
        assert!(evidence.unshot_cells().all(|cell| (estimated[cell] - chances[cell]).abs() < 0.025));
    }
}
