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
    count::{Counter, Table},
    placement::Setup,
    rules::{Fleet, Orientation, Rules, Ship, Touching},
};

type Ships = BTreeSet<Ship>;

fn setup(size: &str, fleet: &str, touching: Touching) -> Setup {
    Rules::new(size.parse().unwrap(), fleet.parse().unwrap(), touching).unwrap().into()
}

/// The sets of ships that complete `setup`. It compares cell with cell, and shares no logic with either method.
fn brute_force(setup: &Setup) -> BTreeSet<Ships> {
    let size = setup.rules().size();
    let reach = u16::from(setup.rules().touching() == Touching::Forbidden);
    let are_apart = |a: Ship, b: Ship| {
        a.cells().all(|p| b.cells().all(|q| p.row.abs_diff(q.row) > reach || p.col.abs_diff(q.col) > reach))
    };
    setup.remaining().into_iter().fold(BTreeSet::from([Ships::new()]), |partial, length| {
        let ships: Vec<Ship> = (size.cells())
            .flat_map(|cell| {
                [Orientation::Horizontal, Orientation::Vertical].map(|orientation| Ship::new(cell, length, orientation))
            })
            .flatten()
            .filter(|ship| ship.cells().all(|cell| size.contains(cell)))
            .collect();
        let mut longer = BTreeSet::new();
        for placed in &partial {
            for &ship in ships.iter().filter(|&&ship| placed.iter().chain(setup.ships()).all(|&b| are_apart(ship, b))) {
                longer.insert(placed.iter().copied().chain([ship]).collect());
            }
        }
        longer
    })
}

/// Pearson's statistic over all completions, in standard deviations from its mean under uniformity.
fn chi_square_score(setup: &Setup, mut sample: impl FnMut(&mut ChaCha8Rng) -> Vec<Ship>) -> f64 {
    const EXPECTED: u32 = 50;
    let mut seen: HashMap<Ships, u32> = brute_force(setup).into_iter().map(|ships| (ships, 0)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..EXPECTED as usize * seen.len() {
        let added = sample(&mut rng).into_iter().filter(|ship| !setup.ships().contains(ship)).collect();
        *seen.get_mut(&added).expect("a legal layout") += 1;
    }
    let squares: f64 = seen.values().map(|&count| f64::from(count.abs_diff(EXPECTED)).powi(2)).sum();
    let freedom = (seen.len() - 1) as f64;
    (squares / f64::from(EXPECTED) - freedom) / (2.0 * freedom).sqrt()
}

fn assert_uniform_by_each_method(setup: &Setup) {
    let rejection = Method::Rejection(Rejection::new(setup).unwrap());
    let table = Method::Table(Table::new(setup, usize::MAX).unwrap().unwrap());
    for (name, method) in [("rejection", rejection), ("table", table)] {
        let sampler = Sampler::with_method(setup.clone(), method);
        let score = chi_square_score(setup, |rng| sampler.sample(rng).unwrap().ships().to_vec());
        assert!(score.abs() < 3.5, "{name} is {score} standard deviations off");
    }
}

#[test]
fn chi_square_accepts_each_method_on_all_1956_layouts() {
    let setup = setup("5x5", "3,2,2", Touching::Forbidden);
    assert_eq!(brute_force(&setup).len(), 1956);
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
    assert!(chi_square_score(&empty, ship_by_ship) > 20.0);
}

#[test]
fn chi_square_accepts_each_method_with_touching_and_with_a_ship_in_place() {
    assert_uniform_by_each_method(&setup("4x3", "3,2,1", Touching::Allowed));
    let mut partial = setup("6x5", "3,2,2,1", Touching::Forbidden);
    partial.place(Ship::new(Cell { row: 1, col: 1 }, 2, Orientation::Vertical).unwrap()).unwrap();
    assert_uniform_by_each_method(&partial);
}

#[test]
fn a_roomy_board_uses_rejection_and_a_tight_one_the_table() {
    assert!(matches!(Sampler::new(Rules::default()).choose_method(), Method::Rejection(_)));
    let tight = setup("9x7", &Fleet::default().to_string(), Touching::Forbidden);
    assert!(matches!(Sampler::new(tight).choose_method(), Method::Table(_)));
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
        let all = brute_force(&setup);
        prop_assert_eq!(Counter::new(setup.clone()).count(), Ok(all.len() as u128));

        let table = Table::new(&setup, usize::MAX).unwrap();
        let listed = table.iter().flat_map(|table| (0..table.len()).map(|rank| table.unrank(rank)));
        prop_assert!(listed.map(Ships::from_iter).collect::<BTreeSet<_>>() == all);

        // A bound that is too low leaves some layout with no indices.
        let rejection = Rejection::new(&setup);
        prop_assert!(all.iter().all(|ships| rejection.as_ref().is_some_and(|rejection| rejection.can_draw(ships))));
    }
}
