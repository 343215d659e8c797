//! Shrinking, against solutions whose failures are known.

use std::{collections::HashSet, convert::Infallible, hash::BuildHasher};

use barquets_engine::{
    Rules,
    suite::{self, FailedCase, Run, TestCase},
    text::Language,
};
use proptest::prelude::*;
use rustc_hash::FxBuildHasher;

use super::{answers, assert_legal, edge_case};
use crate::common::rules;

fn shots(input: &str) -> Vec<&str> {
    input.lines().filter(|line| !line.is_empty() && !line.contains(' ')).collect()
}

/// Shrinks `case` against a solution that prints nothing when `fails` holds. Returns the result and the number of runs.
fn shrink(case: &TestCase, fails: impl Fn(&[&str]) -> bool) -> (String, usize) {
    let rules = case.layout().rules();
    let mut seen = HashSet::new();
    let mut failure = FailedCase::judge(case.clone(), Language::Catalan, Run::new("")).unwrap();
    let Ok(()) = failure.shrink(|input| {
        assert_legal(rules, input);
        assert!(seen.insert(input.to_owned()), "tried twice: {input}");
        let output = if fails(&shots(input)) { String::new() } else { answers(rules, Language::Catalan, input) };
        Ok::<_, Infallible>(Run::new(output))
    });
    assert_eq!(failure.case().ships(), case.ships());
    (failure.case().input(), seen.len())
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]
    /// The solution fails on an arbitrary set of games, so fewer shots may fail where more pass.
    #[test]
    fn no_shot_can_go_from_the_result(seed: u64, rarity in 2..30_u64) {
        let rules = rules("4x3", "2,1", Default::default());
        let case = suite::random_cases(&rules, seed).next().unwrap().unwrap();
        let hash = |shots: &[&str]| FxBuildHasher.hash_one((seed, shots)) >> 8;
        let fails = |shots: &[&str]| shots.len() == 12 || hash(shots).is_multiple_of(rarity);
        let (input, _) = shrink(&case, fails);
        let left = shots(&input);
        prop_assert!(fails(&left));
        for index in 0..left.len() {
            prop_assert!(!fails(&[&left[..index], &left[index + 1..]].concat()));
        }
        prop_assert!(left.is_empty() || !fails(&[]));
        prop_assert!(left.len() <= 1 || shots(&case.input()).iter().all(|&shot| !fails(&[shot])));
    }
}

#[test]
fn shots_that_fail_only_together_all_stay_in_their_order() {
    let needed = ["a3", "e7", "j10"];
    let (input, runs) = shrink(edge_case("every-cell"), |shots| needed.iter().all(|shot| shots.contains(shot)));
    assert_eq!(shots(&input), needed);
    assert!(runs < 200, "{runs}");
}

#[test]
fn a_wrong_answer_to_one_shot_takes_two_runs() {
    let mut runs = 0;
    let mut solution = |input: &str| {
        runs += 1;
        Ok::<_, Infallible>(Run::new(answers(&Rules::default(), Language::Catalan, input).replace("h7 ", "h7  ")))
    };
    let Ok(failure) = suite::first_failure([edge_case("every-cell").clone()], Language::Catalan, &mut solution);
    let mut failure = failure.unwrap();
    let Ok(()) = failure.shrink(&mut solution);
    assert_eq!((shots(&failure.case().input()), runs), (vec!["h7"], 1 + 2));
    assert!(failure.to_string().contains("shrunk from 100 shots to 1:"));
    assert!(failure.to_string().contains("line 13 of the output, the answer to h7:"));
}

#[test]
fn an_error_stops_shrinking_and_keeps_the_smallest_failure_so_far() {
    let mut failure = FailedCase::judge(edge_case("every-cell").clone(), Language::Catalan, Run::new("")).unwrap();
    let stopped = failure.shrink(|input| match shots(input).len() {
        0 => Ok(Run::new(answers(&Rules::default(), Language::Catalan, input))),
        50.. => Ok(Run::new("wrong")),
        _ => Err("out of time"),
    });
    assert_eq!((stopped, failure.case().shots().len()), (Err("out of time"), 50));
    assert_eq!(failure.run().output, b"wrong");
}
