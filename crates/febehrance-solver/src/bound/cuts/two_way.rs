//! The two-way cut bound: cuts round the pieces and cuts round the goals, which add up.
//!
//! It stands in for the [paired forest](crate::bound::paired), at a thousandth of the price.
//!
//! **Why it is a bound.** The cells that a solution ever occupies are at most its moves plus its pieces, and among them
//! each piece is joined to a goal, and each goal to a piece. Take any *zone* that holds the goals, and two families of
//! [cuts](super), each with no edge that enters two of its cuts:
//!
//! - A *cut of the pieces* lies outside the zone, and holds a piece. The forest that grows from the goals enters it, at a
//!   cell that no other edge of that forest leads to. So each such cut counts one cell outside the zone.
//! - A *cut of the goals* lies in the zone, and holds a goal and no piece. The forest that grows from the pieces enters
//!   it. So each such cut counts one cell in the zone, on which no piece stands now.
//!
//! ```text
//! moves >= cuts of the pieces + cuts of the goals + pieces in the zone - pieces
//! ```
//!
//! **How it is computed.** Two [ascents](super::ascent) share one order of turns. A cut stops growing where it would reach
//! one of the other kind, and the zone is what the cuts of the goals have covered.
//!
//! **Other positions.** Only "holds a piece" and "holds no piece" depend on the position. So a [`Family`] that was built
//! for one position bounds any other, by a count of the cuts that still qualify. It also gets the cuts that
//! [one more piece](super) would add, which hold no piece at first. Two pieces may share a square, as they do on a walk
//! of lazy steps. Both count if it is in the zone, since the position then starts with one cell fewer.
//!
//! **An evacuation** has a set of targets in the place of goals, and no target has to be filled. Its zone is the
//! targets, and each move that starts outside them takes at most one cell from the forest of the pieces. So the cuts of
//! the pieces alone bound those moves.

use fearless_simd::{prelude::*, u8x32};
use grid_core::{Bitboard, Connectivity, Square, invariant};

use super::{
    ascent::{Ascent, Cuts, Order, Tables, Turns, with_directions},
    membership::Membership,
    rows::Rows,
};
use crate::{
    kernel::simd::{BackEnd, LANES},
    rules::Puzzle,
};

/// A [`Family`] keeps the zone as its last set, and at most this many cuts. To leave some out only lowers its bound.
const MAX_CUTS: usize = Membership::SETS - 1;

/// Builds two-way cuts for one puzzle.
pub(crate) struct TwoWay {
    back_end: BackEnd,
    connectivity: Connectivity,
    tables: Tables,
    /// The targets that must be filled: all of them, or none.
    goals: Vec<Square>,
    /// From each square to each of those.
    steps_to_goals: Box<[[u8; LANES]; Square::COUNT]>,
}

/// What a cut has grown round.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Around {
    #[default]
    Piece,
    Goal,
}

/// What two ascents come to.
struct Outcome<S: Simd, const D: usize> {
    moves: usize,
    zone: Rows<S>,
    of_pieces: Cuts<S, D>,
}

/// Cuts of both kinds and their zone, as a table by square.
#[derive(Default)]
pub(crate) struct Family {
    sets: Membership,
    /// The bits of the cuts of the goals.
    of_goals: u64,
    /// As many as the pieces, or none in an evacuation.
    goals: usize,
}

/// What a [`Family`] has seen of some pieces.
#[derive(Clone, Copy, Default)]
pub(crate) struct Tally {
    /// The sets that hold any of them.
    holding: u64,
    in_zone: usize,
}

impl Family {
    /// `tally` with one more piece.
    #[inline(always)]
    pub(crate) fn add(&self, tally: Tally, piece: Square) -> Tally {
        let holding = self.sets.holding(piece);
        Tally { holding: tally.holding | holding, in_zone: tally.in_zone + (holding >> MAX_CUTS) as usize }
    }

    /// A bound on the moves of a position with the pieces of `tally`. One piece may be missing, if it is next to another:
    /// every goal is then joined to a piece without it.
    #[inline(always)]
    pub(crate) fn moves(&self, tally: Tally) -> usize {
        let cuts = (tally.holding ^ self.of_goals) & !(1 << MAX_CUTS);
        (cuts.count_ones() as usize + tally.in_zone).saturating_sub(self.goals)
    }
}

impl TwoWay {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let mut cuts = Self { goals: puzzle.goals().iter().collect(), ..Self::evacuating(puzzle, puzzle.goals()) };
        for square in puzzle.squares() {
            for (steps, &goal) in cuts.steps_to_goals[square.index()].iter_mut().zip(&cuts.goals) {
                *steps = puzzle.distance(square, goal);
            }
        }
        cuts
    }

    /// For the moves that start off the `targets`, until every piece is on them. There is at least one target.
    pub(crate) fn evacuating(puzzle: &Puzzle, targets: Bitboard) -> Self {
        Self {
            back_end: BackEnd::best(),
            connectivity: puzzle.variant().connectivity(),
            tables: Tables::new(puzzle, targets),
            goals: Vec::new(),
            steps_to_goals: Box::new([[0; _]; _]),
        }
    }

    /// The bound for one position. One piece may be missing, as for [`Family::moves`].
    pub(crate) fn moves(&self, pieces: &[Square], order: Order) -> usize {
        with_directions!(self.back_end, self.connectivity, simd, D => self.ascend::<_, D>(simd, pieces, order, |_, _| {}).moves)
    }

    /// Makes `family` the cuts of `pieces`, and those of one more piece until they bound it by `moves`.
    pub(crate) fn fill(&self, family: &mut Family, pieces: &[Square], moves: usize) {
        with_directions!(self.back_end, self.connectivity, simd, D => self.fill_on::<_, D>(simd, family, pieces, moves));
    }

    #[inline(always)]
    fn fill_on<S: Simd, const D: usize>(&self, simd: S, family: &mut Family, pieces: &[Square], moves: usize) {
        let mut sets = family.sets.start();
        let mut len = 0;
        let mut bits_of_goals = 0;
        let outcome = self.ascend::<S, D>(simd, pieces, Order::Farthest, |cut, around| {
            if len < MAX_CUTS {
                sets.put(len, cut);
                bits_of_goals |= u64::from(around == Around::Goal) << len;
                len += 1;
            }
        });
        let mut reached = outcome.zone;
        for index in (len..MAX_CUTS).take(moves.saturating_sub(outcome.moves)) {
            reached = outcome.of_pieces.flood(reached);
            sets.put(index, self.tables.board(simd) & !reached);
            reached = self.tables.dilate::<S, D>(reached);
        }
        if !self.goals.is_empty() {
            sets.put(MAX_CUTS, outcome.zone);
        }
        sets.finish(simd);
        family.of_goals = bits_of_goals;
        family.goals = self.goals.len();
    }

    /// Runs the two ascents. `on_cut` sees each cut.
    #[inline(always)]
    fn ascend<S: Simd, const D: usize>(
        &self,
        simd: S,
        pieces: &[Square],
        order: Order,
        mut on_cut: impl FnMut(Rows<S>, Around),
    ) -> Outcome<S, D> {
        invariant!(!pieces.is_empty(), "the cuts of the goals would grow for ever");
        let tables = &self.tables;
        let targets = tables.targets(simd);
        let mut turns = Turns::new(order);
        let mut occupied = Rows::splat(simd, 0);
        let mut steps_to_pieces = u8x32::splat(simd, u8::MAX);
        for &piece in pieces {
            occupied |= tables.singleton(simd, piece);
            steps_to_pieces = steps_to_pieces.min(u8x32::load_array_ref(simd, &self.steps_to_goals[piece.index()]));
            if let steps @ 1.. = tables.steps_to_targets(piece) {
                on_cut(tables.singleton(simd, piece), Around::Piece);
                turns.push((piece, Around::Piece), steps);
            }
        }
        let mut of_pieces = Ascent::new(tables, occupied & !targets, turns.len());
        for (&goal, steps) in self.goals.iter().zip(steps_to_pieces.to_array()) {
            if steps > 0 {
                on_cut(tables.singleton(simd, goal), Around::Goal);
                turns.push((goal, Around::Goal), steps);
            }
        }
        // The only pieces in the zone are those on goals, so the bound leaves out one cut for each empty goal.
        let mut of_goals = Ascent::<S, D>::new(tables, targets & !occupied, 0);
        while let Some((terminal, around)) = turns.pop() {
            match around {
                Around::Piece => of_pieces.join(terminal, targets | of_goals.covered, |cut| on_cut(cut, around)),
                Around::Goal => of_goals.join(terminal, occupied | of_pieces.covered, |cut| on_cut(cut, around)),
            }
        }
        let moves = of_pieces.cuts.count + of_goals.cuts.count;
        Outcome { moves, zone: targets | of_goals.covered, of_pieces: of_pieces.cuts }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        bound::{
            cuts::{DualAscent, tests::PlainFamily},
            oracle, paired,
        },
        kernel::simd,
        testing,
    };

    fn family_of(puzzle: &Puzzle, pieces: Bitboard, moves: usize) -> Family {
        let mut family = Family::default();
        TwoWay::new(puzzle).fill(&mut family, &Vec::from_iter(pieces), moves);
        family
    }

    fn bound_by(family: &Family, pieces: Bitboard) -> usize {
        family.moves(pieces.iter().fold(Tally::default(), |tally, piece| family.add(tally, piece)))
    }

    #[test]
    fn a_lone_piece_and_a_lone_goal_both_count() {
        let puzzle = testing::drawn(&["o...ox...x"], Connectivity::Four);
        let pieces = Vec::from_iter(puzzle.starts());
        assert_eq!(DualAscent::new(&puzzle).moves(&pieces), 5);
        assert_eq!(TwoWay::new(&puzzle).moves(&pieces, Order::Farthest), 8);
    }

    proptest! {
        #[test]
        fn a_family_meets_the_definition_and_counts_what_the_bound_does(puzzle in testing::puzzles()) {
            let bounds = simd::on_each_back_end(|| {
                let family = family_of(&puzzle, puzzle.starts(), 40);
                let set = |index| puzzle.squares().filter(|&square| family.sets.holding(square) >> index & 1 == 1).collect();
                let zone: Bitboard = set(MAX_CUTS);
                assert!((puzzle.goals() - zone).is_empty());
                let reversed = puzzle.reversed();
                let mut of_pieces = PlainFamily::empty(&puzzle);
                let mut of_goals = PlainFamily::empty(&reversed);
                for (index, cut) in (0..MAX_CUTS).map(|index| (index, set(index))).filter(|(_, cut)| !cut.is_empty()) {
                    if family.of_goals >> index & 1 == 1 {
                        assert!((cut - zone).is_empty());
                        of_goals.add(cut, puzzle.goals());
                    } else {
                        assert!((cut & zone).is_empty());
                        of_pieces.add(cut, Bitboard::FULL);
                    }
                }
                let bound = TwoWay::new(&puzzle).moves(&Vec::from_iter(puzzle.starts()), Order::Farthest);
                let has_all_cuts = set(MAX_CUTS - 1).is_empty();
                assert!(bound_by(&family, puzzle.starts()) == bound || !has_all_cuts);
                bound
            });
            prop_assert!(bounds.iter().all(|&bound| bound == bounds[0]));
            let backwards = TwoWay::new(&puzzle).moves(&Vec::from_iter(puzzle.starts()), Order::Backwards);
            prop_assert!(paired::moves(&puzzle).is_none_or(|paired| bounds[0].max(backwards) <= paired));
        }

        /// The family is that of the starts less one piece if there are more, as lazy steps build it.
        #[test]
        fn a_family_never_passes_the_cheapest_forest_of_any_position(puzzle in oracle::small_puzzles(), seed: u64) {
            let family = family_of(&puzzle, puzzle.starts().iter().take(puzzle.starts().len().max(2) - 1).collect(), 20);
            let goals = puzzle.goals();
            let elsewhere = testing::seeded_position(&puzzle, puzzle.squares().collect(), seed);
            let nearby = testing::legal_successors(&puzzle).into_iter().take(3);
            for pieces in nearby.chain([puzzle.starts(), elsewhere]) {
                prop_assert!(bound_by(&family, pieces) <= paired::moves(&puzzle.between(pieces, goals)).unwrap_or(usize::MAX));
            }
        }
    }
}
