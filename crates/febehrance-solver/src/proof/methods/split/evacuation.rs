//! How many moves must start on one side of a line, to take every piece across it.
//!
//! The game is relaxed. A position is the pieces *inside*, and of those *outside* only their number is known:
//!
//! - A piece outside is wherever it is wanted. It helps any number of hops, and can come in from any square.
//! - A square outside is always free to land on. A chain that lands there ends, and its piece has left.
//!
//! Every real move is a move of this game, or changes nothing in it. The one exception is a chain that leaves and comes
//! back in. That is a move out and then a move in, of which only the first starts inside. So no solution has fewer
//! moves that start inside than this game needs.
//!
//! Moves that come in are free, and a search cannot go layer by layer on those. So it counts *ends* inside: a move
//! within has two, and one that crosses has one. Then
//!
//! ```text
//! 2 * moves that start inside = ends + pieces outside
//! ```
//!
//! The [cut bound](crate::bound::cuts) prunes, with every square outside as a goal. Played backwards, each move that it
//! counts ends on a new square inside, so forwards it starts there.

use fearless_simd::prelude::*;
use grid_core::{Bitboard, Square, invariant};
use smallvec::SmallVec;

use crate::{
    bound::cuts::{DualAscent, with_directions},
    kernel::simd::BackEnd,
    proof::{
        resources::{Halt, Resources},
        search::{
            frontier::Verdict,
            geometry::{Geometry, Hop},
            weighted::{Expansion, Successors, WeightedSearch},
        },
        store::key::Key,
    },
    rules::Puzzle,
};

/// The work of one dual ascent, for each piece, and that of offering a child to the next layer.
const ASCENT_TICKS: u64 = 2;
const CHILD_TICKS: u64 = 3;

/// The search for one side, and how far it has come.
pub(crate) struct Evacuation {
    side: Side,
    search: WeightedSearch,
}

/// The tables of one side.
struct Side {
    puzzle: Puzzle,
    back_end: BackEnd,
    geometry: Geometry,
    ascent: DualAscent,
    outside: Bitboard,
    /// The squares inside that are one step from outside.
    border: Bitboard,
    /// The hops from outside that land inside.
    ways_in: Vec<Hop>,
}

impl Evacuation {
    /// For the starts of `puzzle`, none of which is `outside`.
    pub(super) fn new(puzzle: &Puzzle, outside: Bitboard) -> Self {
        let geometry = Geometry::new(puzzle);
        let hops = outside.iter().flat_map(|square| geometry.hops(square));
        let side = Side {
            puzzle: *puzzle,
            back_end: BackEnd::best(),
            ascent: DualAscent::towards(puzzle, outside),
            outside,
            border: geometry.dilate(outside) - outside,
            ways_in: hops.copied().filter(|hop| !outside.contains(hop.landing)).collect(),
            geometry,
        };
        Self { side, search: WeightedSearch::from(puzzle.starts()) }
    }

    /// The bound before any search.
    pub(crate) fn initial_bound(&self) -> usize {
        self.side.ascent.moves(&Vec::from_iter(self.side.puzzle.starts()))
    }

    pub(crate) fn restart(&mut self) {
        self.search = WeightedSearch::from(self.side.puzzle.starts());
    }

    /// Asks whether `moves` that start inside are enough.
    pub(crate) fn run(&mut self, moves: usize, resources: &mut Resources<'_>) -> Result<Verdict, Halt> {
        let arrival = self.search.run(&Within { side: &self.side, moves }, resources)?;
        Ok(arrival.map_or(Verdict::RuledOut, |()| Verdict::Unrefuted))
    }
}

/// Where a chain can end.
#[derive(Default)]
struct Landings {
    inside: Bitboard,
    leaves: bool,
}

impl Side {
    /// Where the chains from `launches` lead, while `pieces` are inside and `helpers` others are outside.
    #[inline(always)]
    fn chains(&self, launches: Bitboard, pieces: Bitboard, helpers: usize) -> Landings {
        let jumpable = if helpers > 0 { pieces | self.outside } else { pieces };
        let mut landings = Landings::default();
        let mut stack = SmallVec::<[Square; 64]>::new();
        let mut visited = pieces | launches;
        for launch in launches {
            stack.push(launch);
        }
        while let Some(at) = stack.pop() {
            for &Hop { over, landing } in self.geometry.hops(at) {
                if !jumpable.contains(over) || visited.contains(landing) {
                    continue;
                }
                if self.outside.contains(landing) {
                    landings.leaves = true;
                } else {
                    visited.insert(landing);
                    stack.push(landing);
                }
            }
        }
        landings.inside = visited - pieces;
        landings
    }

    /// Where one of the `absent` pieces can come in.
    #[inline(always)]
    fn entries(&self, pieces: Bitboard, absent: usize) -> Bitboard {
        let jumpable = if absent > 1 { pieces | self.outside } else { pieces };
        let mut first_landings = Bitboard::EMPTY;
        for hop in self.ways_in.iter().filter(|hop| jumpable.contains(hop.over)) {
            first_landings.insert(hop.landing);
        }
        self.chains(first_landings - pieces, pieces, absent - 1).inside | (self.border - pieces)
    }
}

/// The rule of expansion, if at most `moves` may start inside.
struct Within<'a> {
    side: &'a Side,
    moves: usize,
}

impl Expansion for Within<'_> {
    type Arrival = ();
    type Scratch = ();
    const BATCH: usize = 256;

    fn expand(&self, due: &[Key], (): &mut (), successors: &mut Successors<'_, ()>) {
        with_directions!(self.side.back_end, self.side.puzzle.variant().connectivity(), simd, D => for key in due {
            self.expand_one::<_, D>(simd, key.squares().collect(), successors);
        });
    }
}

impl Within<'_> {
    #[inline(always)]
    fn expand_one<S: Simd, const D: usize>(&self, simd: S, pieces: Bitboard, successors: &mut Successors<'_, ()>) {
        let Side { puzzle, geometry, ascent, border, .. } = self.side;
        let absent = puzzle.variant().pieces().get() - pieces.len();
        invariant!((successors.depth + absent).is_multiple_of(2), "ends and pieces outside make whole moves");
        let moves_left = self.moves - (successors.depth + absent) / 2;
        let ascent_ticks = ASCENT_TICKS * pieces.len() as u64;
        successors.ticks += ascent_ticks;
        let cuts = ascent.cuts::<S, D>(simd, pieces.iter());
        let Some(slack) = moves_left.checked_sub(cuts.count) else { return };
        if absent > 0 {
            let allowed = ascent.reached(simd, &cuts, slack);
            for to in self.side.entries(pieces, absent).iter().filter(|&to| allowed.contains(to)) {
                successors.ticks += CHILD_TICKS;
                successors.add(pieces | to.into(), 1);
            }
        }
        for from in pieces {
            let staying = pieces - from.into();
            successors.ticks += ascent_ticks;
            let cuts = ascent.cuts::<S, D>(simd, staying.iter());
            let Some(slack) = moves_left.checked_sub(cuts.count + 1) else { continue };
            let Landings { mut inside, leaves } = self.side.chains(from.into(), pieces, absent);
            if leaves || border.contains(from) {
                if staying.is_empty() {
                    successors.arrive(());
                } else {
                    successors.add(staying, 1);
                }
            }
            for &to in geometry.neighbours(from) {
                inside.insert(to);
            }
            let allowed = ascent.reached(simd, &cuts, slack);
            for to in (inside - pieces - self.side.outside).iter().filter(|&to| allowed.contains(to)) {
                successors.ticks += CHILD_TICKS;
                successors.add(staying | to.into(), 2);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use grid_core::Connectivity;

    use super::*;
    use crate::{
        proof::resources::unlimited,
        state::{route_by_steps, split_mix},
        testing,
    };

    fn allows(side: &Side, before: Bitboard, after: Bitboard) -> bool {
        let pieces = before - side.outside;
        let absent = (before & side.outside).len();
        let [from, to] = [before - after, after - before].map(|squares| squares.iter().next().unwrap());
        let landings = side.chains(from.into(), pieces, absent);
        let leaves = landings.leaves || side.border.contains(from);
        match [from, to].map(|square| side.outside.contains(square)) {
            [true, true] => true,
            [true, false] => side.entries(pieces, absent).contains(to),
            [false, true] => leaves,
            [false, false] => {
                side.geometry.distance(from, to) == 1
                    || landings.inside.contains(to)
                    || leaves && side.entries(pieces - from.into(), absent + 1).contains(to)
            }
        }
    }

    #[test]
    fn every_real_move_is_one_of_the_relaxed_game() {
        for (game, down) in testing::small_games().flat_map(|game| [(game, 0), (game, 1)]) {
            let is_outside = |square: &Square| down * square.cell().row + square.cell().col + 2 >= game.size().width();
            let side = Evacuation::new(&game, game.squares().filter(is_outside).collect()).side;
            for before in (0..100).map(|seed| testing::seeded_position(&game, side.geometry.board, seed)) {
                for after in testing::legal_successors(&game.between(before, before)) {
                    assert!(allows(&side, before, after), "{before:?} to {after:?}");
                }
            }
        }
    }

    /// An evacuation that expands only the positions of one route, each at its count of ends.
    struct Following<'a> {
        within: Within<'a>,
        route: Vec<(usize, Bitboard)>,
    }

    impl Expansion for Following<'_> {
        type Arrival = ();
        type Scratch = ();
        const BATCH: usize = Within::BATCH;

        fn expand(&self, due: &[Key], (): &mut (), successors: &mut Successors<'_, ()>) {
            let is_on_route = |key: &Key| self.route.contains(&(successors.depth, key.squares().collect()));
            self.within.expand(&Vec::from_iter(due.iter().copied().filter(is_on_route)), &mut (), successors);
        }
    }

    /// A whole search finds other ways round a lost position, and a shortest route seldom comes back in. These routes
    /// take steps up to the line, and end in random moves across it, where they have no move to spare.
    #[test]
    fn a_route_that_comes_back_in_is_kept_to_its_end() {
        let game = testing::contest_game(Connectivity::Four);
        let columns = |range: Range<u16>| -> Bitboard {
            game.squares().filter(|square| range.contains(&square.cell().col)).collect()
        };
        let side = Evacuation::new(&game, columns(4..8)).side;
        for seed in 0..100 {
            let mut backwards = vec![testing::seeded_position(&game, columns(4..6), seed)];
            for at in 0..8 {
                let next = testing::legal_successors(&game.between(backwards[at], backwards[at]));
                backwards.push(next[split_mix(seed << 8 | at as u64) as usize % next.len()]);
            }
            let approach = route_by_steps(&game.between(game.starts(), backwards[backwards.len() - 1]));
            let positions = (0..approach.moves()).map(|at| approach.position(at)).chain(backwards.into_iter().rev());
            let mut route = vec![(0, game.starts())];
            // The last piece leaves by a move that the loop does not see.
            let mut moves = 1;
            for after in positions.map(|position| position - side.outside).take_while(|inside| !inside.is_empty()) {
                let (ends, before) = route[route.len() - 1];
                // A move is a piece that leaves, one that comes in, or both.
                let lifted = ends + (before - after).len();
                route.extend([(lifted, before & after), (lifted + (after - before).len(), after)]);
                moves += (before - after).len();
            }
            let following = Following { within: Within { side: &side, moves }, route };
            let arrival = unlimited(|resources| WeightedSearch::from(game.starts()).run(&following, resources));
            assert_eq!(arrival, Ok(Some(())), "seed {seed}");
        }
    }
}
