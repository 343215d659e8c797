//! Each method against a list of all layouts, made by brute force.

use std::collections::{BTreeSet, HashMap};

use grid_core::{Cell, Size};
use proptest::prelude::{Just, any, prop, prop_assert, prop_assert_eq, prop_oneof, proptest};
use rand_chacha::ChaCha8Rng;
use rand_core::SeedableRng;

use super::{
    rejection::Rejection,
    sampler::{Method, Sampler},
    uniform,
};
use crate::{
    count::{
        Census, Counter, Table,
        few_ships::Marginals,
        oracle::{self, Ships},
    },
    evidence::{Answer, AnswerKind, Evidence},
    packing::Known,
    placement::Setup,
    rules::{Fleet, Orientation, Rules, Ship, Touching},
};

fn setup(size: &str, fleet: &str, touching: Touching) -> Setup {
    Rules::new(size.parse().unwrap(), fleet.parse().unwrap(), touching).unwrap().into()
}

/// The sets of ships that complete a setup, or fit evidence.
fn brute_force(known: &Known) -> BTreeSet<Ships> {
    match known {
        Known::Setup(setup) => oracle::completions(setup),
        Known::Evidence(evidence) => {
            let all = oracle::completions(&evidence.rules().clone().into());
            all.into_iter().filter(|ships| oracle::fits(ships, evidence)).collect()
        }
    }
}

/// Pearson's statistic over all completions, in standard deviations from its mean under uniformity.
fn chi_square_score(known: &Known, mut sample: impl FnMut(&mut ChaCha8Rng) -> Vec<Ship>) -> f64 {
    const EXPECTED: u32 = 50;
    let mut seen: HashMap<Ships, u32> = brute_force(known).into_iter().map(|ships| (ships, 0)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..EXPECTED as usize * seen.len() {
        let added = sample(&mut rng).into_iter().filter(|ship| !known.ships().contains(ship)).collect();
        *seen.get_mut(&added).expect("a legal layout") += 1;
    }
    let squares: f64 = seen.values().map(|&count| f64::from(count.abs_diff(EXPECTED)).powi(2)).sum();
    let freedom = (seen.len() - 1) as f64;
    (squares / f64::from(EXPECTED) - freedom) / (2.0 * freedom).sqrt()
}

fn assert_uniform(known: &Known, methods: impl IntoIterator<Item = Method>) {
    for (index, method) in methods.into_iter().enumerate() {
        let sampler = Sampler::with_method(known.clone(), method);
        let score = chi_square_score(known, |rng| sampler.sample(rng).unwrap().ships().to_vec());
        assert!(score.abs() < 3.5, "method {index} is {score} standard deviations off");
    }
}

fn assert_uniform_by_each_method(setup: &Setup) {
    let known = Known::Setup(setup.clone());
    let table = Table::new(setup, usize::MAX).unwrap().unwrap();
    assert_uniform(&known, [Method::Rejection(Rejection::new(&known).unwrap()), Method::Counted(Census::Table(table))]);
}

#[test]
fn chi_square_accepts_each_method_on_all_1956_layouts() {
    let setup = setup("5x5", "3,2,2", Touching::Forbidden);
    assert_eq!(oracle::completions(&setup).len(), 1956);
    assert_uniform_by_each_method(&setup);
}

#[test]
fn chi_square_rejects_placing_ship_by_ship() {
    let empty = setup("5x5", "3,2,2", Touching::Forbidden);
    let ship_by_ship = |rng: &mut ChaCha8Rng| {
        let mut setup = empty.clone();
        while let Some(&length) = setup.remaining().first() {
            match setup.placements(length).collect::<Vec<_>>() {
                choices if choices.is_empty() => setup = empty.clone(),
                choices => setup.place(choices[uniform::below(rng, choices.len() as u32) as usize]).unwrap(),
            }
        }
        setup.ships().to_vec()
    };
    assert!(chi_square_score(&Known::Setup(empty.clone()), ship_by_ship) > 20.0);
}

#[test]
fn chi_square_accepts_each_method_with_touching_and_with_a_ship_in_place() {
    assert_uniform_by_each_method(&setup("4x3", "3,2,1", Touching::Allowed));
    let mut partial = setup("6x5", "3,2,2,1", Touching::Forbidden);
    partial.place(Ship::new(Cell { row: 1, col: 1 }, 2, Orientation::Vertical).unwrap()).unwrap();
    assert_uniform_by_each_method(&partial);
}

#[test]
fn chi_square_accepts_each_method_given_each_kind_of_answer() {
    let miss_at = |distance| Answer::MissAt { distance };
    let sunk = |length| Answer::Sunk { length };
    for (size, fleet, touching, kind, answers) in [
        (
            "6x4",
            "3,2,2",
            Touching::Forbidden,
            AnswerKind::Distance,
            [(0, 0, miss_at(2)), (3, 4, miss_at(1)), (2, 4, miss_at(1))],
        ),
        (
            "4x3",
            "2,2,2,1",
            Touching::Allowed,
            AnswerKind::Sunk,
            [(1, 1, Answer::Hit), (1, 2, sunk(2)), (0, 2, Answer::Hit)],
        ),
        (
            "4x3",
            "3,2,1",
            Touching::Allowed,
            AnswerKind::Plain,
            [(1, 1, Answer::Miss), (0, 0, Answer::Hit), (2, 3, Answer::Hit)],
        ),
    ] {
        let mut evidence = Evidence::new(setup(size, fleet, touching).rules().clone(), kind);
        answers.into_iter().for_each(|(row, col, answer)| evidence.record(Cell { row, col }, answer).unwrap());
        let known = Known::Evidence(evidence);
        assert!(brute_force(&known).len() > 30, "{kind}");
        let table = Census::Table(Table::compact(&known.problem(), usize::MAX).unwrap().unwrap());
        let marginals = Census::Marginals(Box::new(Marginals::of(&known.problem())));
        let rejection = Method::Rejection(Rejection::new(&known).unwrap());
        assert_uniform(&known, [rejection, Method::Counted(table), Method::Counted(marginals)]);
    }
}

#[test]
fn a_roomy_board_uses_rejection_and_a_tight_one_the_table() {
    assert!(matches!(Sampler::new(Rules::default()).choose_method(), Method::Rejection(_)));
    let tight = setup("9x7", &Fleet::default().to_string(), Touching::Forbidden);
    assert!(matches!(Sampler::new(tight).choose_method(), Method::Counted(Census::Table(_))));
}

#[test]
fn draws_below_a_large_bound_have_no_modulo_bias() {
    // Without redrawing, these bounds favour a third of the values two to one.
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let narrow = (0..9000).filter(|_| uniform::below(&mut rng, 3 << 30).is_multiple_of(3)).count();
    let wide = (0..9000).filter(|_| uniform::below_wide(&mut rng, 3 << 126) < 1 << 126).count();
    assert!(narrow.abs_diff(3000) < 200 && wide.abs_diff(3000) < 200, "{narrow} and {wide}");
}

proptest! {
    #[test]
    fn both_methods_and_the_count_cover_exactly_the_completions_of_small_setups(
        (width, height) in (1..=6_u16, 1..=5_u16),
        lengths in prop::collection::vec(1..=4_u16, 1..=4),
        touching in prop_oneof![Just(Touching::Forbidden), Just(Touching::Allowed)],
        picks in prop::collection::vec(any::<prop::sample::Index>(), 2),
        fixed in 0..=1_usize,
    ) {
        let rules = Rules::new(Size::new(width, height).unwrap(), Fleet::new(lengths.clone()).unwrap(), touching);
        let mut setup = Setup::new(rules.unwrap());
        // Four free ships that may touch have too many layouts to list.
        let fixed = fixed + usize::from(lengths.len() == 4 && touching == Touching::Allowed);
        for (&length, pick) in lengths.iter().zip(&picks[..fixed]) {
            let choices: Vec<_> = setup.placements(length).collect();
            if !choices.is_empty() {
                setup.place(*pick.get(&choices)).unwrap();
            }
        }
        let all = oracle::completions(&setup);
        prop_assert_eq!(Counter::new(setup.clone()).count(), Ok(all.len() as u128));

        let table = Table::new(&setup, usize::MAX).unwrap();
        let listed = table.iter().flat_map(|table| (0..table.len()).map(|rank| table.unrank(rank)));
        prop_assert!(listed.map(Ships::from_iter).collect::<BTreeSet<_>>() == all);

        // A bound that is too low leaves some layout with no indices.
        let rejection = Rejection::new(&Known::Setup(setup));
        prop_assert!(all.iter().all(|ships| rejection.as_ref().is_some_and(|rejection| rejection.can_draw(ships))));
    }
}
