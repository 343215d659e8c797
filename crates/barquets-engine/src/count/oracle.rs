//! Brute force, for tests. It compares cell with cell and plays real games, and shares no logic with any method.

use std::collections::BTreeSet;

use grid_core::Cell;

use crate::{
    evidence::{Answer, AnswerKind, Evidence},
    placement::{Layout, Setup},
    play::{DistanceTo, Game},
    rules::{Orientation, Rules, Ship, Touching},
};

pub(crate) type Ships = BTreeSet<Ship>;

/// The sets of ships that complete `setup`.
pub(crate) fn completions(setup: &Setup) -> BTreeSet<Ships> {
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

/// What the owner of `ships` answers to shots at `cells`, which are all different.
pub(crate) fn answers(rules: &Rules, ships: &Ships, kind: AnswerKind, cells: &[Cell]) -> impl Iterator<Item = Answer> {
    let mut game = Game::new(Layout::trusted(rules.clone(), ships.iter().copied().collect()), DistanceTo::AllShips);
    cells.iter().map(move |&cell| match game.shoot(cell) {
        Ok(outcome) => outcome.answer(kind).unwrap(),
        // A game that is over takes no shot, but evidence may go on, and only water is left.
        Err(_) if kind == AnswerKind::Distance => Answer::MissAt { distance: game.distance(cell).unwrap() },
        Err(_) => Answer::Miss,
    })
}

/// Whether the owner of `ships` would have given the answers in `evidence`.
pub(crate) fn fits(ships: &Ships, evidence: &Evidence) -> bool {
    let cells: Vec<Cell> = evidence.shots().iter().map(|shot| shot.cell).collect();
    answers(evidence.rules(), ships, evidence.kind(), &cells).zip(evidence.shots()).all(|(answer, shot)| {
        if shot.answer == Answer::SunkAnyLength { matches!(answer, Answer::Sunk { .. }) } else { answer == shot.answer }
    })
}
