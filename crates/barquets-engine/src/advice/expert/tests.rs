//! Playouts against a plain recursion over real games.

use std::collections::HashMap;

use grid_core::Cell;
use proptest::prelude::*;

use super::{
    playout::Playouts,
    table::{AnswerTable, Column},
};
use crate::{
    count::{
        oracle::{self, Ships},
        testing::{Script, small_rules},
    },
    evidence::{Answer, Evidence},
    packing::{Space, Work},
    sample::fitting,
};

/// The misses of the games against `layouts` from a shot at `first` on, with the greedy rule and no bonus.
fn misses(evidence: &Evidence, layouts: &[&Ships], first: Cell) -> u32 {
    let cells: Vec<Cell> = evidence.shots().iter().map(|shot| shot.cell).chain([first]).collect();
    let mut by_answer: HashMap<Answer, Vec<&Ships>> = HashMap::new();
    for &ships in layouts {
        let answer = oracle::answers(evidence.rules(), ships, evidence.kind(), &cells).last().unwrap();
        by_answer.entry(answer).or_default().push(ships);
    }
    let after = |(answer, layouts): (Answer, Vec<&Ships>)| {
        let mut evidence = evidence.clone();
        evidence.record(first, answer).unwrap();
        let hits =
            |cell| layouts.iter().filter(|ships| ships.iter().any(|ship| ship.cells().any(|own| own == cell))).count();
        let sure = evidence.unshot_cells().find(|&cell| hits(cell) == layouts.len());
        let next =
            sure.or_else(|| evidence.unshot_cells().filter(|&cell| hits(cell) > 0).max_by_key(|&cell| hits(cell)));
        let now = if answer.is_hit() { 0 } else { layouts.len() as u32 };
        now + next.map_or(0, |next| misses(&evidence, &layouts, next))
    };
    by_answer.into_iter().map(after).sum()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(64))]

    #[test]
    fn a_playout_counts_the_misses_of_real_games(rules in small_rules(), script in Script::any(3), first: prop::sample::Index) {
        let layouts = Vec::from_iter(oracle::completions(&rules.clone().into()));
        let evidence = script.evidence(&rules, &layouts);
        let fitting: Vec<&Ships> = layouts.iter().filter(|ships| oracle::fits(ships, &evidence)).collect();
        let cells: Vec<Cell> = evidence.unshot_cells().collect();
        prop_assume!(!fitting.is_empty() && !cells.is_empty());

        let space = Space::fitting(&evidence);
        let list = fitting::list_all(&space, 1_000_000, Work(f64::MAX)).unwrap();
        let table = AnswerTable::new(&space, &list, &cells, evidence.kind());
        let first = first.index(cells.len());
        prop_assert_eq!(Playouts::new(&space, &list, &table, None).misses(Column(first)), misses(&evidence, &fitting, cells[first]));
    }
}
