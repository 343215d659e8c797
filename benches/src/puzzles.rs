//! The puzzles to tune on, and those to measure on.

use std::ops::RangeInclusive;

use clap::ValueEnum;
use febehrance_solver::{Family, PieceCount, Puzzle, Variant};
use grid_core::{Connectivity, Size};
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

/// The puzzles that one network ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Game {
    /// Nine pieces, four directions, and sides of 8 to 15
    #[default]
    Contest,
    /// 2 to 19 pieces, four directions, and sides of 8 to 16
    Four,
    /// The same in six directions
    Six,
    /// The same in eight directions
    Eight,
}

/// A puzzle of `game`. Seeds take the families in turn, and half the boards are square.
///
/// # Panics
/// Never: every such board has room.
pub fn generated(game: Game, seed: u64) -> Named {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut among = |range: RangeInclusive<u16>| range.start() + (rng.next_u32() % range.len() as u32) as u16;
    let [width, height] = [(); 2].map(|()| among(8..=if game == Game::Contest { 15 } else { 16 }));
    let size = Size::new(width, if among(0..=1) == 0 { width } else { height }).expect("sides of 8 to 16");
    let mut any = |ways| Variant::new(PieceCount::new(among(2..=19).into()).expect("2 to 19 pieces"), ways);
    let variant = match game {
        Game::Contest => Variant::CONTEST,
        Game::Four => any(Connectivity::Four),
        Game::Six => any(Connectivity::Six),
        Game::Eight => any(Connectivity::Eight),
    };
    let family = Family::ALL[seed as usize % Family::ALL.len()];
    let puzzle = family.generate(size, variant, &mut rng).expect("room for the pieces");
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
