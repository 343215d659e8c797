//! Plugs in a shooter of your own, and compares it with a built-in one: `cargo run --release --example shooter`.

use barquets_engine::{AnswerKind, Cell, Evidence, HuntAndTarget, Metric, Rules, Shooter, Trial, TrialError};

/// Shoots beside a hit but never at the corner of one, and otherwise as far as it can from every earlier shot.
struct Spreader;

impl Shooter for Spreader {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        let score = |&cell: &Cell| {
            let hits = evidence.shots().iter().filter(|shot| shot.answer.is_hit());
            let offsets = hits.map(|hit| (hit.cell.row.abs_diff(cell.row), hit.cell.col.abs_diff(cell.col)));
            let is_at_a_corner = offsets.clone().any(|offset| offset == (1, 1));
            let is_beside = offsets.clone().any(|(rows, columns)| rows + columns == 1);
            let room = evidence.shots().iter().map(|shot| Metric::Manhattan.distance(cell, shot.cell)).min();
            (!is_at_a_corner, is_beside, room)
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
