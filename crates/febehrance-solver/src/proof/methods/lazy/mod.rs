//! Lazy steps: put off every step until a jump needs it, and store only the positions after a jump.
//!
//! Where pieces are scattered, most positions differ only in how far each lone piece has wandered. Here they never
//! arise. A child is "walk just the pieces that one chain needs, then jump it", and [`chains`] lists those. A position
//! has *arrived* if steps alone reach the goals in time. Pieces are alike, so the fewest steps between two positions
//! are their [assignment cost](crate::state::route_by_steps).
//!
//! **Why no route is lost.** Of the routes from a stored position that arrive in time, take one with the fewest *hops*,
//! the single jumps of all its chains. If it has none, the position has arrived. Otherwise `chains` shows that some
//! child has a route in time with fewer hops. So while any route exists, the search goes on until it arrives.
//!
//! Two rules drop a stored position:
//!
//! - A [bound](bounds) says that it cannot arrive in time.
//! - It is *dominated*: the layer before holds it too, or holds a position that is one step from it. That one has each
//!   of its routes in time, with no more hops, and was stored earlier.

mod bounds;
mod chains;
#[cfg(test)]
mod tests;

use bounds::Bounds;
use chains::{Chains, Jump};
use grid_core::Bitboard;
use smallvec::SmallVec;

use crate::{
    assignment,
    bound::forest::ForestBatch,
    kernel::simd::LANES,
    proof::{
        resources::{Halt, Resources},
        search::{
            frontier::{End, MeetingPoint, Verdict},
            geometry::Geometry,
            space::SearchSpace,
            weighted::{Expansion, Successors, WeightedSearch},
        },
        store::{key::Key, layer::Layer},
    },
    rules::{PieceCount, Puzzle},
    state::route_by_steps,
};

/// The work of looking for a position that dominates another, for each piece.
const DOMINANCE_TICKS: u64 = 16;

/// A search by lazy steps from one end, and how far it has come.
pub(crate) struct LazySteps {
    end: End,
    geometry: Geometry,
    search: WeightedSearch,
}

impl LazySteps {
    pub(crate) fn new(space: &SearchSpace, end: End) -> Self {
        let puzzle = space.pruners[end].puzzle();
        Self { end, geometry: Geometry::new(puzzle), search: WeightedSearch::from(puzzle.starts()) }
    }

    pub(crate) fn end(&self) -> End {
        self.end
    }

    pub(crate) fn restart(&mut self, space: &SearchSpace) {
        self.search = WeightedSearch::from(space.pruners[self.end].puzzle().starts());
    }

    /// Looks for a route of `length` moves. None may be shorter.
    pub(crate) fn run(
        &mut self,
        space: &SearchSpace,
        length: usize,
        resources: &mut Resources<'_>,
    ) -> Result<Verdict, Halt> {
        let pruner = &space.pruners[self.end];
        let puzzle = pruner.puzzle();
        let by_steps = route_by_steps(puzzle);
        let point = if by_steps.moves() <= length {
            Some(MeetingPoint { moves_before: length / 2, position: by_steps.position(length / 2) })
        } else {
            let lazy = Lazy { puzzle, geometry: &self.geometry, bounds: Bounds::of(pruner), length };
            self.search.run(&lazy, resources)?
        };
        Ok(match (point, self.end) {
            (None, _) => Verdict::RuledOut,
            (Some(point), End::Starts) => Verdict::Met(point),
            (Some(point), End::Goals) => {
                Verdict::Met(MeetingPoint { moves_before: length - point.moves_before, ..point })
            }
        })
    }
}

/// The rule of expansion for one length.
struct Lazy<'a> {
    puzzle: &'a Puzzle,
    geometry: &'a Geometry,
    bounds: Bounds<'a>,
    length: usize,
}

#[derive(Default)]
struct Scratch {
    parents: Vec<Bitboard>,
    forests: Box<ForestBatch>,
    chains: chains::Scratch,
}

impl Expansion for Lazy<'_> {
    type Arrival = MeetingPoint;
    type Scratch = Scratch;
    const BATCH: usize = 2 * LANES;

    fn expand(&self, due: &[Key], scratch: &mut Scratch, successors: &mut Successors<'_, MeetingPoint>) {
        let Scratch { parents, forests, chains } = scratch;
        let depth = successors.depth;
        let pieces = self.puzzle.variant().pieces().get();
        let moves_left = self.length - depth;
        for keys in due.chunks(LANES) {
            parents.clear();
            parents.extend(keys.iter().map(|key| key.squares().collect::<Bitboard>()));
            for (&parent, forest) in parents.iter().zip(self.bounds.forests(parents, forests)) {
                successors.ticks += DOMINANCE_TICKS * pieces as u64;
                let can_jump = pieces > 1;
                let is_dominated = |layer| self.is_dominated(parent, layer);
                if !can_jump || forest > moves_left || successors.previous.is_some_and(is_dominated) {
                    continue;
                }
                let bounds = self.bounds.with_forest_slack(moves_left - forest);
                let children = Chains::new(self.geometry, bounds, parent, moves_left, chains);
                children.for_each(successors, &mut |jump, successors| {
                    if self.steps_arrive(jump.after, moves_left - jump.cost()) {
                        successors.arrive(inner_point(parent, depth, jump));
                    } else {
                        successors.add(jump.after, jump.cost());
                    }
                });
            }
        }
    }
}

impl Lazy<'_> {
    fn is_dominated(&self, position: Bitboard, previous: &Layer) -> bool {
        let holds = |other: Bitboard| previous.contains(Key::of(other));
        let one_step_away = position.iter().flat_map(|from| {
            let free = self.geometry.neighbours(from).iter().filter(|&&to| !position.contains(to));
            free.map(move |&to| position ^ Bitboard::from_iter([from, to]))
        });
        one_step_away.chain([position]).any(holds)
    }

    /// Whether steps alone take `position` to the goals within `moves_left`.
    fn steps_arrive(&self, position: Bitboard, moves_left: usize) -> bool {
        let pieces = position - self.puzzle.goals();
        let goals = self.puzzle.goals() - position;
        let mut distances: SmallVec<[SmallVec<[u8; 24]>; PieceCount::MAX + 1]> = SmallVec::new();
        // Each piece needs at least the steps to its nearest goal, which nearly always settles it.
        let mut at_least = 0;
        for piece in pieces {
            distances.push(goals.iter().map(|goal| self.geometry.distance(piece, goal) as u8).collect());
            at_least += distances.last().and_then(|row| row.iter().min()).map_or(0, |&steps| usize::from(steps));
            if at_least > moves_left {
                return false;
            }
        }
        assignment::solve(&distances).expect("a square matrix of bytes").cost() as usize <= moves_left
    }
}

/// A point of the route that is not its start: `parent` if possible, or else the position before or after its `jump`.
fn inner_point(parent: Bitboard, depth: usize, jump: Jump) -> MeetingPoint {
    match (depth, jump.steps) {
        (0, 0) => MeetingPoint { moves_before: 1, position: jump.after },
        (0, steps) => MeetingPoint { moves_before: steps, position: jump.before },
        _ => MeetingPoint { moves_before: depth, position: parent },
    }
}
