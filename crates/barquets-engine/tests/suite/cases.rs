//! What the edge cases and the random cases hold.

use std::collections::{BTreeSet, HashSet};

use barquets_engine::{
    Answer, AnswerKind, Cell, Counter, Evidence, Metric, Rules, SampleError, Touching,
    suite::{self, EdgeCases, TestCase},
    text::Language,
};

use super::{answers, assert_legal, edge_case, judge_cases};
use crate::common::{JUDGE_FLEET, cell, rules};

fn distance(case: &TestCase, shot: Cell) -> u32 {
    case.ships().iter().flat_map(|ship| ship.cells()).map(|cell| Metric::Chebyshev.distance(shot, cell)).min().unwrap()
}

fn distances(case: &TestCase) -> Vec<u32> {
    case.shots().iter().map(|&shot| distance(case, shot)).collect()
}

/// Whether any layout has a cell at `distance`, by exact counting. A mirror image stands for the other three quarters.
fn can_occur(rules: &Rules, distance: u16) -> bool {
    let size = rules.size();
    size.cells().filter(|cell| 2 * cell.row < size.height() && 2 * cell.col < size.width()).any(|cell| {
        let mut evidence = Evidence::new(rules.clone(), AnswerKind::Distance);
        evidence.record(cell, Answer::MissAt { distance }).unwrap();
        Counter::given(evidence).count().unwrap() > 0
    })
}

/// Neighbours differ by at most 1, so a distance that cannot occur rules out all greater ones.
#[test]
fn the_judges_rules_allow_distances_1_to_5_and_the_edge_cases_have_them_all() {
    assert_eq!(distances(edge_case("every-distance")), [1, 2, 3, 4, 5]);
    assert!(!can_occur(&Rules::default(), 6));
    for (name, corner) in
        [("far-top-left", "a1"), ("far-top-right", "a10"), ("far-bottom-left", "j1"), ("far-bottom-right", "j10")]
    {
        let case = edge_case(name);
        assert_eq!((case.shots()[0], case.shots().len()), (cell(corner), 25));
        assert_eq!(BTreeSet::from_iter(distances(case)), BTreeSet::from([1, 2, 3, 4, 5]));
    }
}

#[test]
fn under_other_rules_the_cases_are_legal_and_reach_the_greatest_distance() {
    for (size, fleet, touching) in [
        ("1x1", "1", Touching::Forbidden),
        ("3x3", "3,1,1", Touching::Forbidden),
        ("4x2", "2,2,2,2", Touching::Allowed),
        ("1x9", "3,2", Touching::Forbidden),
        ("12x1", "3,2", Touching::Allowed),
        ("6x6", "4,3,2", Touching::Forbidden),
        ("11x4", "5,4,3,3,2", Touching::Allowed),
        ("26x26", "26", Touching::Forbidden),
    ] {
        let rules = rules(size, fleet, touching);
        let edge_cases = EdgeCases::new(&rules).unwrap();
        let random = suite::random_cases(&rules, 1).next().unwrap().unwrap();
        for case in edge_cases.cases().iter().chain([&random]) {
            assert_legal(&rules, &case.input());
            assert_eq!(case.expected_output(Language::Spanish), answers(&rules, Language::Spanish, &case.input()));
        }
        let greatest = edge_cases.cases().iter().flat_map(distances).max().unwrap();
        assert!(!can_occur(&rules, greatest as u16 + 1), "{size} {fleet}: {greatest}");
        assert_eq!(edge_cases.left_out().contains(&"every-distance"), greatest == 0);
    }
}

#[test]
fn rules_with_no_layout_are_refused() {
    let rules = rules("7x7", JUDGE_FLEET, Touching::Forbidden);
    assert_eq!(EdgeCases::new(&rules), Err(SampleError::NoneExists));
    assert_eq!(suite::random_cases(&rules, 1).next(), Some(Err(SampleError::NoneExists)));
}

#[test]
fn the_edge_cases_are_legal_and_all_differ() {
    for case in judge_cases() {
        assert_legal(&Rules::default(), &case.input());
        assert_eq!(
            case.expected_output(Language::Catalan),
            answers(&Rules::default(), Language::Catalan, &case.input())
        );
    }
    let names: HashSet<_> = judge_cases().iter().map(TestCase::name).collect();
    let inputs: HashSet<_> = judge_cases().iter().map(TestCase::input).collect();
    assert_eq!((names.len(), inputs.len()), (21, 21));
}

#[test]
fn each_edge_and_corner_has_a_ship_that_is_hit() {
    let is_hit = |name, place: &str| {
        edge_case(name).shots().contains(&cell(place)) && distance(edge_case(name), cell(place)) == 0
    };
    for (name, places) in [
        ("top-edge", ["a1", "a5"]),
        ("bottom-edge", ["j6", "j10"]),
        ("left-edge", ["f1", "j1"]),
        ("right-edge", ["a10", "e10"]),
        ("column-10", ["a10", "e10"]),
        ("corners", ["a1", "a10"]),
        ("corners", ["j1", "j10"]),
    ] {
        assert!(places.iter().all(|place| is_hit(name, place)), "{name}");
    }
    assert!(edge_case("column-10").input().contains("a10 5 v\n"));
}

#[test]
fn the_other_cases_hold_what_their_names_say() {
    assert!(edge_case("no-shots").shots().is_empty());
    assert_eq!(edge_case("every-cell").shots().len(), 100);
    assert_eq!(distances(edge_case("only-hits")), [0; 30]);
    assert_eq!(distances(edge_case("after-the-last-ship"))[..31], [[0; 30].as_slice(), &[1]].concat());
    for (name, hits) in [("beside-hit-ships", 10), ("beside-sunk-ships", 30)] {
        let case = edge_case(name);
        let distances = distances(edge_case(name));
        assert_eq!(distances.iter().filter(|&&distance| distance == 0).count(), hits);
        for (index, &miss) in case.shots().iter().enumerate().filter(|&(index, _)| distances[index] > 0) {
            let mut earlier_hits = case.shots()[..index].iter().filter(|&&shot| distance(case, shot) == 0);
            assert!(earlier_hits.any(|&hit| Metric::Chebyshev.distance(hit, miss) == 1), "{name}");
        }
    }
    let lengths = |name| Vec::from_iter(edge_case(name).ships().iter().map(|ship| ship.length()));
    assert_eq!(lengths("shortest-first"), [2, 2, 2, 2, 3, 3, 3, 4, 4, 5]);
    assert!(!lengths("shuffled-ships").is_sorted() && !lengths("shuffled-ships").iter().rev().is_sorted());
}

#[test]
fn where_ships_may_touch_one_case_needs_that() {
    let edge_cases = EdgeCases::new(&rules("6x6", "3,2", Touching::Allowed)).unwrap();
    let case = edge_cases.cases().iter().find(|case| case.name() == "touching-ships").unwrap();
    assert!(case.input().starts_with("a1 3 h\nb1 2 h\n"));
}

/// A seed that a user has noted must give the same failure again.
#[test]
fn a_seed_keeps_its_random_cases() {
    let inputs =
        |seed| Vec::from_iter(suite::random_cases(&Rules::default(), seed).take(2).map(|case| case.unwrap().input()));
    let [first, second] = &inputs(7)[..] else { panic!() };
    assert_eq!(
        first.lines().take(13).collect::<Vec<_>>().join("/"),
        "e2 2 v/g5 4 v/c7 2 v/g8 4 v/c5 2 v/h3 3 v/a6 5 h/h10 2 v/d10 3 v/a1 3 v//f2/c7"
    );
    assert!(first != second && *first != inputs(8)[0]);
    assert_eq!(first.lines().count(), 10 + 1 + 100);
}
