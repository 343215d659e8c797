//! The puzzles to tune on, and those to measure on.

use febehrance_solver::{Family, Puzzle, Variant};
use grid_core::Size;
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// A puzzle and where it comes from.
#[derive(Clone, Debug)]
pub struct Named {
    /// Its family, a dash and a number.
    pub name: String,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The length to compare with, if it has one.
    pub reference: Option<usize>,
}

impl Named {
    /// The first part of the name.
    pub fn family(&self) -> &str {
        self.name.split('-').next().unwrap_or_default()
    }
}

/// A contest puzzle. Seeds take the families in turn, and half the boards are square.
///
/// # Panics
/// Never: every such board has room.
pub fn generated(seed: u64) -> Named {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let [width, height] = [(); 2].map(|()| 8 + (rng.next_u32() % 8) as u16);
    let size = Size::new(width, if rng.next_u32() % 2 == 0 { width } else { height }).expect("sides of 8 to 15");
    let family = Family::ALL[seed as usize % Family::ALL.len()];
    let puzzle = family.generate(size, Variant::CONTEST, &mut rng).expect("room for nine pieces");
    Named { name: format!("{family}-{seed}"), puzzle, reference: None }
}

/// The puzzles of `reference.tsv`, which nothing is tuned on.
///
/// # Panics
/// If that file is damaged.
pub fn reference() -> Vec<Named> {
    let named = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [name, moves, _, puzzle] => {
            Some(Named { name: name.to_owned(), puzzle: puzzle.parse().ok()?, reference: Some(moves.parse().ok()?) })
        }
        _ => None,
    };
    include_str!("../reference.tsv").lines().skip(1).map(|line| named(line).expect("a row of reference.tsv")).collect()
}
