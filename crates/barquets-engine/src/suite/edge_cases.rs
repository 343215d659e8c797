//! The named games that are each aimed at one mistake.

use std::vec;

use grid_core::Cell;

use super::{
    case::TestCase,
    layouts::{self, Corner},
    shots::{self, cells_where},
};
use crate::{
    placement::Layout,
    rules::{Orientation, Rules, Touching},
    sample::{MarkovChain, SampleError, seed},
};

/// The first column whose number has two digits, counted from zero.
const COLUMN_10: u16 = 9;

/// A small set of legal games, each aimed at one thing that solutions get wrong. The simplest come first.
///
/// Under the judge's rules they have every distance that can occur, which is 1 to 5. Under others they have every
/// distance up to the greatest that a bounded search finds. They are the same in every run and on every machine, but a
/// later release may change them.
///
/// ```
/// use barquets_engine::{Rules, suite::EdgeCases, text::Language};
///
/// let edge_cases = EdgeCases::new(&Rules::default())?;
/// let first = &edge_cases.cases()[0];
/// assert_eq!((first.name(), first.input().lines().count()), ("no-shots", 10));
/// assert!(first.expected_output(Language::Catalan).starts_with("  12345678910\n"));
/// # Ok::<(), barquets_engine::SampleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EdgeCases {
    cases: Vec<TestCase>,
    left_out: Vec<&'static str>,
}

impl EdgeCases {
    /// The cases for `rules`.
    ///
    /// # Errors
    /// As [`MarkovChain::sample`], if the rules have no layout or none is found.
    pub fn new(rules: &Rules) -> Result<Self, SampleError> {
        let plain = MarkovChain::new(rules.clone()).sample_seeded(0)?;
        let no_shots = TestCase::new("no-shots", "the board alone", &plain, []);
        let mut set = Self { cases: vec![no_shots], left_out: Vec::new() };
        let top = layouts::along_the_edge(Orientation::Horizontal, &plain);
        let left = layouts::along_the_edge(Orientation::Vertical, &plain);
        let far = layouts::far_from_the_corner(rules);

        // Reading comes before distances, and those before the memory of hits, so that the first case to fail tends to
        // be the one that is aimed at the mistake.
        if rules.size().width() > COLUMN_10 {
            set.add("column-10", "a column of two digits", Some(&Corner::NorthEast.mirror(&left)), |layout| {
                cells_where(layout, |cell| cell.col >= COLUMN_10 && layout.ship_at(cell).is_some())
            });
        }
        set.add_distances(&plain, far.as_ref());
        set.add_edges(&top, &left);
        set.add_far_corners(far.as_ref());
        set.add("one-nearest-cell", "only one ship cell is nearest", Some(&plain), shots::misses_with_one_nearest);
        set.add_hits(&plain);
        set.add_orders(&plain);
        if rules.touching() == Touching::Allowed {
            let touching = layouts::touching(rules);
            set.add("touching-ships", "ships that touch", touching.as_ref(), shots::beside_sunk_ships);
        }
        set.add("every-cell", "every cell, in reading order", Some(&plain), |layout| cells_where(layout, |_| true));
        Ok(set)
    }

    /// The cases.
    pub fn cases(&self) -> &[TestCase] {
        &self.cases
    }

    /// The names of the cases for which no game was found under these rules, such as misses on a full board.
    ///
    /// `column-10` on a narrower board and `touching-ships` where ships may not touch have no meaning, and are not
    /// named.
    pub fn left_out(&self) -> &[&'static str] {
        &self.left_out
    }

    fn add_distances(&mut self, plain: &Layout, far: Option<&Layout>) {
        let widest = [plain].into_iter().chain(far).max_by_key(|layout| shots::each_distance(layout).len());
        let plain = Some(plain);
        self.add("diagonal-misses", "the nearest ship is not in the row or column", plain, shots::diagonal_misses);
        self.add("every-distance", "a miss at each distance", widest, shots::each_distance);
    }

    /// `top` and `left` have a ship on that edge.
    fn add_edges(&mut self, top: &Layout, left: &Layout) {
        // The opposite edge is shot too, since an index that wraps around finds the ship from there.
        let last = Corner::SouthEast.cell(top.rules().size());
        let rows = |layout: &Layout| shots::misses_then_hits(layout, |cell| cell.row <= 1 || cell.row + 1 >= last.row);
        let cols = |layout: &Layout| shots::misses_then_hits(layout, |cell| cell.col <= 1 || cell.col + 1 >= last.col);
        self.add("top-edge", "a ship on the first row", Some(top), rows);
        self.add("bottom-edge", "a ship on the last row", Some(&Corner::SouthEast.mirror(top)), rows);
        self.add("left-edge", "a ship on the first column", Some(&Corner::SouthWest.mirror(left)), cols);
        self.add("right-edge", "a ship on the last column", Some(&Corner::NorthEast.mirror(left)), cols);
        let corners = layouts::in_the_corners(top.rules());
        self.add("corners", "ships in the corners", corners.as_ref(), shots::around_the_corners);
    }

    fn add_far_corners(&mut self, far: Option<&Layout>) {
        for (name, aim, corner) in [
            ("far-top-left", "open water in the top left corner", Corner::NorthWest),
            ("far-top-right", "open water in the top right corner", Corner::NorthEast),
            ("far-bottom-left", "open water in the bottom left corner", Corner::SouthWest),
            ("far-bottom-right", "open water in the bottom right corner", Corner::SouthEast),
        ] {
            let mirrored = far.map(|far| corner.mirror(far));
            self.add(name, aim, mirrored.as_ref(), |layout| shots::water_in(corner, layout));
        }
    }

    fn add_hits(&mut self, plain: &Layout) {
        let plain = Some(plain);
        self.add("only-hits", "every ship cell, and no miss", plain, shots::hits);
        self.add("beside-hit-ships", "misses beside cells that were hit", plain, shots::beside_hits);
        self.add("beside-sunk-ships", "misses beside ships that were sunk", plain, shots::beside_sunk_ships);
        self.add("after-the-last-ship", "misses after the whole fleet is sunk", plain, |layout| {
            let misses = shots::each_distance(layout);
            if misses.is_empty() { misses } else { [shots::hits(layout), misses].concat() }
        });
    }

    fn add_orders(&mut self, plain: &Layout) {
        let case = |name, aim| TestCase::new(name, aim, plain, plain.ships().iter().map(|ship| ship.end()));
        self.cases.extend([
            case("shortest-first", "the shortest ships come first").with_ships_reversed(),
            case("shuffled-ships", "the ships come in no order").with_ships_shuffled(&mut seed::stream(0, 0)),
        ]);
    }

    /// Adds a case, or notes that it is left out for want of a layout or of shots.
    fn add(
        &mut self,
        name: &'static str,
        aim: &'static str,
        layout: Option<&Layout>,
        shots: impl FnOnce(&Layout) -> Vec<Cell>,
    ) {
        match layout.map(|layout| TestCase::new(name, aim, layout, shots(layout))) {
            Some(case) if !case.shots().is_empty() => self.cases.push(case),
            _ => self.left_out.push(name),
        }
    }
}

impl IntoIterator for EdgeCases {
    type Item = TestCase;
    type IntoIter = vec::IntoIter<TestCase>;

    fn into_iter(self) -> Self::IntoIter {
        self.cases.into_iter()
    }
}
