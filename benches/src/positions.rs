//! Seeded positions of Barquets, on which estimated chances can be compared with counted ones.

use barquets_engine::{
    AnswerKind, Cell, DistanceTo, Evidence, Game, HuntAndTarget, Layout, MarkovChain, Metric, Rules, Size, Touching,
    sink,
};
use rand_chacha::ChaCha8Rng;
use rand_core::{Rng, SeedableRng};

const JUDGE: &str = "5,4,4,3,3,3,2,2,2,2";

/// A fleet, whether its ships may touch, and the smallest side on which it is tried.
const FLEETS: [(&str, Touching, u16); 7] = [
    (JUDGE, Touching::Forbidden, 9),
    (JUDGE, Touching::Forbidden, 9),
    (JUDGE, Touching::Allowed, 8),
    ("5,4,3,3,2", Touching::Allowed, 8),
    ("4,3,3,2,2,2,1,1,1,1", Touching::Forbidden, 8),
    ("7,5,3,3,2,2,1,1", Touching::Forbidden, 8),
    ("5,5,4,4,4,4,3,3,3,3,3,3,2,2,2,2,2,2,2,2", Touching::Forbidden, 14),
];
const LARGEST_SIDE: u16 = 16;

/// Where the shots of a position fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shots {
    /// Anywhere.
    Scattered,
    /// Along some ships and past their ends, but for one cell of each: it may be one ship or two.
    Gaps,
    /// Where [`HuntAndTarget`] puts them.
    Played,
}

impl Shots {
    /// Every style.
    pub const ALL: [Self; 3] = [Self::Scattered, Self::Gaps, Self::Played];
}

/// The position of `seed`. Its fleet, its side and its kind of answers come from the seed too.
///
/// # Panics
/// Never: each fleet fits its boards.
pub fn position(shots: Shots, seed: u64) -> Evidence {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let (fleet, touching, smallest) = FLEETS[below(rng, FLEETS.len())];
    let side = smallest + below(rng, usize::from(LARGEST_SIDE - smallest) + 1) as u16;
    let kind = [AnswerKind::Distance, AnswerKind::Sunk, AnswerKind::Plain][below(rng, 3)];
    let rules = Rules::new(Size::new(side, side).unwrap(), fleet.parse().unwrap(), touching).unwrap();
    let layout = MarkovChain::new(rules.clone()).sample(rng).unwrap();

    let cells = match shots {
        Shots::Scattered => scattered(&rules, kind, rng),
        Shots::Gaps => [along_ships(&layout, rng), scattered(&rules, kind, rng)].concat(),
        Shots::Played => {
            let played = sink(&layout, kind, &mut HuntAndTarget::new(seed)).unwrap();
            played.shots().iter().map(|shot| shot.cell).take(below(rng, played.shots().len())).collect()
        }
    };
    let mut game = Game::new(layout, DistanceTo::AllShips);
    let mut evidence = Evidence::new(rules, kind);
    for cell in cells {
        if !game.is_shot(cell) && !game.is_over() {
            evidence.record(cell, game.shoot(cell).unwrap().answer(kind).unwrap()).unwrap();
        }
    }
    evidence
}

/// Up to half as many shots as the board has cells, or a quarter where each miss clears many.
fn scattered(rules: &Rules, kind: AnswerKind, rng: &mut ChaCha8Rng) -> Vec<Cell> {
    let cells: Vec<Cell> = rules.size().cells().collect();
    let most = cells.len() / if kind == AnswerKind::Distance { 4 } else { 2 };
    (0..below(rng, most)).map(|_| cells[below(rng, cells.len())]).collect()
}

fn along_ships(layout: &Layout, rng: &mut ChaCha8Rng) -> Vec<Cell> {
    let size = layout.rules().size();
    let mut cells = Vec::new();
    for ship in layout.ships() {
        let own: Vec<Cell> = ship.cells().collect();
        if own.len() < 3 || below(rng, 2) == 0 {
            continue;
        }
        let gap = own[1 + below(rng, own.len() - 2)];
        let is_in_line = |cell: &Cell| cell.row == gap.row || cell.col == gap.col;
        let ends = [ship.origin(), ship.end()].into_iter().flat_map(|end| size.ring(end, 1, Metric::Manhattan));
        cells.extend(ends.filter(is_in_line).chain(own).filter(|&cell| cell != gap));
    }
    cells
}

fn below(rng: &mut ChaCha8Rng, bound: usize) -> usize {
    rng.next_u32() as usize % bound
}
