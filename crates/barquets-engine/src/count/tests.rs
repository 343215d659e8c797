//! Both methods against brute force, which replays the shots on every layout.

use std::collections::{BTreeMap, BTreeSet};

use fearless_simd::Level;
use proptest::prelude::*;

use super::{
    cells::PlacementCounts,
    few_ships::Search,
    method::sweep_there_and_back,
    oracle::{self, Ships},
    skyline::table::Table,
    testing::{Script, any_rules, small_rules},
};
use crate::{
    distance::tests::levels,
    evidence::Constraints,
    packing::{Problem, Work},
    rules::Ship,
};

type Counts = (u128, BTreeMap<Ship, u128>);

fn tidy(counts: PlacementCounts) -> Counts {
    (counts.layouts, counts.placements.into_iter().filter(|&(_, layouts)| layouts > 0).collect())
}

fn by_sweep(problem: &Problem) -> Counts {
    tidy(sweep_there_and_back(problem, usize::MAX, &mut |_| {}).unwrap())
}

fn by_search(level: Level, problem: &Problem) -> Counts {
    tidy(Search::on(level, problem).run(Work(f64::MAX), &mut |_| {}).unwrap())
}

proptest! {
    #[test]
    fn both_methods_and_the_table_agree_with_brute_force(rules in small_rules(), script in Script::any(9)) {
        let layouts = Vec::from_iter(oracle::completions(&rules.clone().into()));
        let evidence = script.evidence(&rules, &layouts);
        let fitting: BTreeSet<Ships> = layouts.into_iter().filter(|ships| oracle::fits(ships, &evidence)).collect();
        let mut expected = (fitting.len() as u128, BTreeMap::new());
        fitting.iter().flatten().for_each(|&ship| *expected.1.entry(ship).or_default() += 1);

        let problem = Problem::fitting(&Constraints::new(&evidence));
        prop_assert_eq!(&by_sweep(&problem), &expected);
        for level in levels() {
            prop_assert_eq!(&by_search(level, &problem), &expected);
        }
        let table = Table::compact(&problem, usize::MAX).unwrap();
        let listed = table.iter().flat_map(|table| (0..table.len()).map(|rank| table.unrank(rank)));
        let mut listed: Vec<Ships> = listed.map(Ships::from_iter).collect();
        listed.sort();
        prop_assert!(listed.iter().eq(&fitting));
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    /// Here sheets have several words, and the search goes deep.
    #[test]
    fn the_methods_agree_on_boards_too_large_to_list(
        rules in any_rules(prop_oneof![(6..=8_u16, 5..=6_u16), (20..=26_u16, 3..=4_u16)], prop::collection::vec(1..=4_u16, 3..=5)),
        script in Script::any(12),
    ) {
        let layouts = crate::sample::Sampler::new(rules.clone()).layouts(1).take(2).flatten();
        let layouts: Vec<Ships> = layouts.map(|layout| layout.ships().iter().copied().collect()).collect();
        let problem = Problem::fitting(&Constraints::new(&script.evidence(&rules, &layouts)));
        prop_assert_eq!(by_search(Level::new(), &problem), by_sweep(&problem));
    }
}
