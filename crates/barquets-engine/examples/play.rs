//! Sink a hidden fleet: `cargo run --example play`.

use std::{
    error::Error,
    hash::{BuildHasher, RandomState},
    io,
};

use barquets_engine::{DistanceTo, Game, Grid, Outcome, Rules, Sampler, text};
use rand_chacha::{ChaCha8Rng, rand_core::SeedableRng};

fn main() -> Result<(), Box<dyn Error>> {
    let rules = Rules::default();
    let mut rng = ChaCha8Rng::seed_from_u64(RandomState::new().hash_one(()));
    let mut game = Game::new(Sampler::new(rules.clone()).sample(&mut rng)?, DistanceTo::ShipsAfloat);
    println!("Ships of lengths {} are hidden. Type a cell such as d8.", rules.fleet());

    let mut chart = Grid::filled(rules.size(), ".".to_owned());
    for line in io::stdin().lines() {
        let cell = match text::parse_cell(&line?, rules.size()) {
            Ok(cell) => cell,
            Err(error) => {
                println!("{error}");
                continue;
            }
        };
        let news = match game.shoot(cell)? {
            Outcome::Miss { distance, .. } => {
                chart[cell] = distance.to_string();
                format!("Water. The nearest ship afloat is {distance} away.")
            }
            Outcome::Hit { .. } => {
                chart[cell] = "x".to_owned();
                "Hit!".to_owned()
            }
            Outcome::Sunk { ship, .. } => {
                ship.cells().for_each(|own| chart[own] = "#".to_owned());
                format!("Sunk! {} left.", game.afloat().len())
            }
            Outcome::Repeated { .. } => "You have shot there already.".to_owned(),
        };
        println!("  1 2 3 4 5 6 7 8 9 10");
        for (letter, row) in ('a'..).zip(chart.rows()) {
            println!("{letter} {}", row.join(" "));
        }
        println!("{news}");
        if game.is_over() {
            println!("You won in {} shots.", game.shots().len());
            break;
        }
    }
    Ok(())
}
