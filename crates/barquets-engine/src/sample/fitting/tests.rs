//! The search against brute force, and the chain against exact counts.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::{
    search::{Found, find_one, list_all},
    walk::Walk,
};
use crate::{
    count::{
        Counter,
        oracle::{self, Ships},
        testing::{Script, small_rules},
    },
    evidence::AnswerKind,
    packing::{Placement, Space, Work},
    rules::{Rules, Touching},
    sample::seed,
    text::read_evidence,
};

const UNLIMITED: Work = Work(f64::MAX);

fn ships(space: &Space, layout: &[Placement]) -> Ships {
    layout.iter().map(|&placement| space.ship(placement)).collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(128))]

    #[test]
    fn the_list_is_that_of_brute_force_and_every_sample_is_on_it(rules in small_rules(), script in Script::any(9)) {
        let layouts = Vec::from_iter(oracle::completions(&rules.clone().into()));
        let evidence = script.evidence(&rules, &layouts);
        let fitting: BTreeSet<Ships> = layouts.into_iter().filter(|ships| oracle::fits(ships, &evidence)).collect();
        let space = Space::fitting(&evidence);
        let rng = &mut seed::stream(1, 0);

        let listed = list_all(&space, 1_000_000, UNLIMITED).unwrap();
        let mut listed: Vec<Ships> = listed.iter().map(|layout| ships(&space, layout)).collect();
        listed.sort();
        prop_assert!(listed.iter().eq(&fitting));

        match find_one(&space, UNLIMITED, rng) {
            Found::Layout(start) => {
                prop_assert!(list_all(&space, fitting.len() - 1, UNLIMITED).is_none());
                let sample = Walk::new(&space, &start).sample(100, UNLIMITED, rng);
                prop_assert!(sample.iter().all(|layout| fitting.contains(&ships(&space, layout))));
            }
            found => prop_assert!(matches!(found, Found::NoneExists) && fitting.is_empty()),
        }
    }
}

/// Asserts that the chain comes to every layout about equally often, if excursions have at most `longest` steps.
fn assert_even(size: &str, fleet: &str, touching: Touching, kind: AnswerKind, answers: &str, longest: usize) {
    const VISITS: usize = 1_000;
    const EXCURSIONS_APART: usize = 10;
    let rules = Rules::new(size.parse().unwrap(), fleet.parse().unwrap(), touching).unwrap();
    let evidence = read_evidence(&rules, kind, answers.as_bytes(), |_| {}).unwrap().evidence().clone();
    let layouts = Counter::given(evidence.clone()).count().unwrap() as usize;
    let space = Space::fitting(&evidence);
    let rng = &mut seed::stream(1, 0);
    let Found::Layout(start) = find_one(&space, UNLIMITED, rng) else { panic!("no layout") };

    let mut walk = Walk::new(&space, &start);
    let mut visits: BTreeMap<Ships, usize> = BTreeMap::new();
    for _ in 0..VISITS * layouts {
        (0..EXCURSIONS_APART).for_each(|_| walk.make_excursion(longest, rng));
        *visits.entry(walk.layout().map(|placement| space.ship(placement)).collect()).or_default() += 1;
    }
    let visits = Vec::from_iter(visits.into_values());
    assert_eq!(visits.len(), layouts, "{answers}");
    assert!(visits.iter().all(|visits| visits.abs_diff(VISITS) < VISITS / 7), "{answers}: {visits:?}");
}

#[test]
fn the_chain_visits_every_layout_equally_often() {
    assert_even("4x4", "3,2,1", Touching::Forbidden, AnswerKind::Plain, "b2 hit, d4 hit", 200);
    assert_even("4x3", "3,2,2", Touching::Allowed, AnswerKind::Sunk, "b2 hit, b3 hit", 200);
    assert_even("5x4", "3,2,1", Touching::Forbidden, AnswerKind::Distance, "b2 hit, d5 miss 1", 200);
}

#[test]
fn the_chain_turns_one_long_ship_into_two_short_ones() {
    assert_even("5x3", "5,2,2", Touching::Forbidden, AnswerKind::Plain, "a1 hit, a2 hit, a4 hit, a5 hit", 200);
}

#[test]
fn the_chain_rearranges_a_board_on_which_no_ship_can_move() {
    assert_even("3x3", "3,2,2,2", Touching::Allowed, AnswerKind::Plain, "", 200);
}

/// Most excursions are undone here. Without the reversal of the turns, some layouts come a fifth too often.
#[test]
fn excursions_that_are_undone_favour_no_layout() {
    assert_even("7x1", "3,2,1", Touching::Allowed, AnswerKind::Plain, "a3 hit, a6 hit", 4);
}
