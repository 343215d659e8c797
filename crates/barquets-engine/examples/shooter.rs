//! Plugs in a shooter of your own, and compares it with a built-in one: `cargo run --release --example shooter`.

use barquets_engine::{AnswerKind, Cell, Evidence, HuntAndTarget, Metric, Rules, Shooter, Trial, TrialError};

/// Shoots beside the most hits, and otherwise as far as it can from every earlier shot.
struct Spreader;

impl Shooter for Spreader {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        let score = |&cell: &Cell| {
            let gaps = evidence.shots().iter().map(|shot| (Metric::Manhattan.distance(cell, shot.cell), shot.answer));
            let hits_beside = gaps.clone().filter(|(gap, answer)| *gap == 1 && answer.is_hit()).count();
            (hits_beside, gaps.map(|(gap, _)| gap).min())
        };
        evidence.unshot_cells().max_by_key(score).filter(|_| evidence.hits_needed() > 0)
    }
}

fn main() -> Result<(), TrialError> {
    let trial = Trial::new(Rules::default(), AnswerKind::Plain).games(200).seed(1);
    let own = trial.run(|_seed| Spreader)?;
    let built_in = trial.run(HuntAndTarget::new)?;
    println!("spreader:        {own}");
    println!("hunt and target: {built_in}");
    println!("difference:      {}", own.minus(&built_in)?);
    Ok(())
}
