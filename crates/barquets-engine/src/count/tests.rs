//! Both methods against brute force, which replays the shots on every layout.

use std::collections::{BTreeMap, BTreeSet};

use fearless_simd::Level;
use grid_core::Size;
use proptest::{prelude::*, sample::Index};

use super::{
    cells::PlacementCounts,
    few_ships::{self, Search, Work},
    method::sweep_there_and_back,
    oracle::{self, Ships},
    problem::Problem,
    table::Table,
};
use crate::{
    distance::tests::levels,
    evidence::{Answer, AnswerKind, Constraints, Evidence},
    rules::{Fleet, Rules, Ship, Touching},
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

/// The shots of a position. Each is answered from one layout, or now and then from another or at random.
#[derive(Clone, Debug)]
struct Script {
    kind: AnswerKind,
    layouts: [Index; 2],
    /// A cell, whether to take it from the cells of the ships, and where its answer comes from.
    shots: Vec<(Index, bool, u16)>,
}

impl Script {
    fn any(shots: usize) -> impl Strategy<Value = Self> {
        let kind = prop::sample::select(&[AnswerKind::Distance, AnswerKind::Sunk, AnswerKind::Plain][..]);
        let shots = prop::collection::vec((any::<Index>(), prop::bool::weighted(0.3), 0..60_u16), 0..=shots);
        (kind, any::<[Index; 2]>(), shots).prop_map(|(kind, layouts, shots)| Self { kind, layouts, shots })
    }

    fn evidence(&self, rules: &Rules, layouts: &[Ships]) -> Evidence {
        let mut evidence = Evidence::new(rules.clone(), self.kind);
        if layouts.is_empty() {
            return evidence;
        }
        let [truth, other] = self.layouts.each_ref().map(|index| index.get(layouts));
        let (board, afloat): (Vec<_>, Vec<_>) =
            (rules.size().cells().collect(), truth.iter().flat_map(|ship| ship.cells()).collect());
        let mut cells = Vec::new();
        for &(ref index, is_aimed, source) in &self.shots {
            let cell = *index.get(if is_aimed { &afloat } else { &board });
            if cells.contains(&cell) {
                continue;
            }
            cells.push(cell);
            let told = |ships| oracle::answers(rules, ships, self.kind, &cells).last().unwrap();
            let answer = match (source, self.kind) {
                (1..=3, AnswerKind::Distance) => Answer::MissAt { distance: source * source / 2 + 1 },
                (1..=3, AnswerKind::Sunk) => Answer::Sunk { length: source },
                (0..=5, _) => told(other),
                _ => told(truth),
            };
            evidence.record(cell, answer).unwrap();
        }
        evidence
    }
}

fn any_rules(
    size: impl Strategy<Value = (u16, u16)>,
    lengths: impl Strategy<Value = Vec<u16>>,
) -> impl Strategy<Value = Rules> {
    let touching = prop_oneof![Just(Touching::Forbidden), Just(Touching::Allowed)];
    (size, lengths, touching).prop_map(|((width, height), lengths, touching)| {
        Rules::new(Size::new(width, height).unwrap(), Fleet::new(lengths).unwrap(), touching).unwrap()
    })
}

/// Rules with few enough layouts to list.
fn small_rules() -> impl Strategy<Value = Rules> {
    let rules = any_rules((1..=7_u16, 1..=6_u16), prop::collection::vec(1..=4_u16, 1..=5));
    rules.prop_filter("too many layouts, or none", |rules| {
        let layouts = super::Counter::new(rules.clone()).count().unwrap();
        layouts <= 1500 && (layouts > 0 || rules.size().area() == 12)
    })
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

#[test]
fn a_search_keeps_to_its_number_of_leaves() {
    // One leaf for each of the 80 placements of the longest ship.
    let rules = Rules::new(Size::of::<8, 8>(), "4,3,2,2".parse().unwrap(), Touching::Allowed).unwrap();
    let evidence = Evidence::new(rules, AnswerKind::Plain);
    let constraints = Constraints::new(&evidence);
    assert!(few_ships::placement_counts(&constraints, 70).is_none());
    assert_eq!(
        few_ships::placement_counts(&constraints, 90).map(tidy),
        Some(by_sweep(&Problem::fitting(&constraints)))
    );
}
