//! Drawing a layout ship by ship, each in proportion to the layouts that it leaves.
//!
//! Say that `n` layouts are left, each with `m` ships of the longest length that is left. The placements of that length
//! are in `n * m` layouts together, and one that is in `c` of them is drawn with probability `c / (n * m)`. Then `c`
//! layouts are left. Along a sequence of ships these fractions cancel to 1 over the first `n` and the product of the
//! `m`, and that product is the number of sequences that give one layout. So each layout has probability `1 / n`.

use super::search::Search;
use crate::{count::cells::PlacementCounts, packing::Placement, rules::Ship};

/// A problem that has a solution, with the number of layouts that have each placement.
#[derive(Debug)]
pub(crate) struct Marginals {
    search: Search,
    credits: Vec<i64>,
}

impl Marginals {
    /// Returns `None` if there is no layout. `counted` is the outcome of a run of `search`.
    pub(crate) fn new(search: Search, counted: &PlacementCounts) -> Option<Self> {
        let mut credits = vec![0; search.space.numbers()];
        for ((placement, _), &(_, layouts)) in search.space.ships().zip(&counted.placements) {
            credits[placement.index()] = layouts as i64;
        }
        (counted.layouts > 0).then_some(Self { search, credits })
    }

    /// The ships of a layout. It is uniform if `below` gives uniform numbers below its argument.
    pub(crate) fn draw(&self, mut below: impl FnMut(u128) -> u128) -> Vec<Ship> {
        let space = &self.search.space;
        let mut rest = self.search.root.clone();
        let mut credits = self.credits.clone();
        let mut ships = Vec::new();
        while let Some(group) = rest.left.iter().position(|&left| left > 0) {
            let words = space.words_of(group);
            let mut placement = 64 * words.start;
            let end = 64 * words.end;
            let mut rank = below(credits[placement..end].iter().sum::<i64>() as u128) as i64;
            while rank >= credits[placement] {
                rank -= credits[placement];
                placement += 1;
            }
            let placement = Placement::new(placement);
            rest = rest.branch(space, placement);
            ships.push(space.ship(placement));
            credits = self.search.count(&rest, &mut |_| true).expect("nothing stops it").1;
        }
        ships
    }
}

#[cfg(test)]
impl Marginals {
    /// For a problem that has a solution, whichever method its size calls for.
    pub(crate) fn of(problem: &crate::packing::Problem) -> Self {
        let search = Search::new(problem);
        let counted = search.run(crate::packing::Work(f64::MAX), &mut |_| {}).unwrap();
        Self::new(search, &counted).unwrap()
    }
}
