//! Lazy steps: put off every step until a jump needs it, and store only the positions after a jump.
//!
//! Where pieces are scattered, most positions differ only in how far each lone piece has wandered. Here they never
//! arise. A child is "walk just the pieces that one chain needs, then jump it", and [`chains`] lists those. A position
//! has *arrived* if steps alone reach the goals in time. Pieces are alike, so the fewest steps between two positions
//! are their [assignment cost](crate::state::route_by_steps). The same search serves a whole puzzle, and the
//! [evacuation](graph) of one side of a line.
//!
//! **Why no route is lost.** Of the routes from a stored position that arrive in time, take one with the fewest *hops*,
//! the single jumps of all its chains. If it has none, the position has arrived. Otherwise `chains` shows that some
//! child has a route in time with fewer hops. So while any route exists, the search goes on until it arrives.
//!
//! Two rules drop a position:
//!
//! - The [two-way cuts](crate::bound::cuts::two_way) say that it cannot arrive in time.
//! - It is *dominated*: an earlier layer holds it too, or holds a position that is one step from it and that step
//!   cheaper. That one has each of its routes in time, with no more hops, and was stored earlier.

mod chains;
mod game;
pub(super) mod graph;
mod pieces;
#[cfg(test)]
mod tests;
mod walks;

use chains::{Jump, Scratch, Successors, Visit};
use game::Game;
use graph::Graph;
use grid_core::{Bitboard, Square};
use pieces::Pieces;

use crate::{
    bound::cuts::{Order, two_way::TwoWay},
    proof::{
        resources::{Halt, Resources},
        search::{
            frontier::{End, MeetingPoint},
            weighted::{Expansion, WeightedSearch},
        },
    },
    rules::Puzzle,
    state::route_by_steps,
};

/// The work of the tests of a parent, and that of the walks of one piece, in [`Game::unit_ticks`].
const PARENT_UNITS: u64 = 5;
const WALK_UNITS: u64 = 3;
/// The depth of the search counts [ends](graph).
const ENDS_PER_MOVE: usize = 2;

/// A search by lazy steps, and how far it has come.
pub(crate) struct LazySteps {
    game: Game,
    search: WeightedSearch,
}

/// How a search has reached the goals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    BySteps,
    Through(MeetingPoint),
}

impl Arrival {
    /// A point of the route, which solves `puzzle` in `length` moves and was found from `end`.
    pub(crate) fn point(self, puzzle: &Puzzle, end: End, length: usize) -> MeetingPoint {
        match (self, end) {
            (Self::BySteps, _) => {
                MeetingPoint { moves_before: length / 2, position: route_by_steps(puzzle).position(length / 2) }
            }
            (Self::Through(point), End::Starts) => point,
            (Self::Through(point), End::Goals) => MeetingPoint { moves_before: length - point.moves_before, ..point },
        }
    }
}

impl LazySteps {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        Self::of(puzzle, Graph::new(puzzle, Bitboard::EMPTY), TwoWay::new(puzzle))
    }

    /// For the moves that take the starts of `puzzle` to the squares `beyond` a line, where none of them is.
    pub(crate) fn evacuating(puzzle: &Puzzle, beyond: Bitboard) -> Self {
        Self::of(puzzle, Graph::new(puzzle, beyond), TwoWay::evacuating(puzzle, beyond))
    }

    fn of(puzzle: &Puzzle, graph: Graph, cuts: TwoWay) -> Self {
        Self { game: Game::new(puzzle, graph, cuts), search: WeightedSearch::from(puzzle.starts()) }
    }

    /// The bound before any search.
    pub(crate) fn initial_bound(&self) -> usize {
        self.game.cuts.moves(&self.game.pieces(self.game.starts), Order::Farthest)
    }

    pub(crate) fn restart(&mut self) {
        self.search = WeightedSearch::from(self.game.starts);
    }

    /// Looks for a route of `length` moves or fewer.
    pub(crate) fn run(&mut self, length: usize, resources: &mut Resources<'_>) -> Result<Option<Arrival>, Halt> {
        let game = &self.game;
        if game.steps_reach(&game.pieces(game.starts), &game.goals, length) {
            return Ok(Some(Arrival::BySteps));
        }
        Ok(self.search.run(&Within { game, length }, resources)?.map(Arrival::Through))
    }
}

/// The rule of expansion, for routes of up to `length` moves.
struct Within<'a> {
    game: &'a Game,
    length: usize,
}

impl Within<'_> {
    /// The moves that have led to `parent`, which is in the layer at `depth`.
    fn moves_made(&self, parent: Bitboard, depth: usize) -> usize {
        (depth + self.game.goals.len() - parent.len()) / ENDS_PER_MOVE
    }

    fn is_dominated(&self, position: Bitboard, pieces: &Pieces, successors: &Successors<'_>) -> bool {
        let Game { graph, .. } = self.game;
        let is_one_step_later = |&from: &Square| {
            graph.neighbours(from).iter().filter(|&&to| !position.contains(to)).any(|&to| {
                let ends = Bitboard::from_iter([from, to]) & graph.inside;
                successors.held_earlier(position ^ ends, graph.move_from(from) + graph.move_from(to))
            })
        };
        [1, 2].into_iter().any(|moves| successors.held_earlier(position, moves * ENDS_PER_MOVE))
            || self.game.distinct(pieces).iter().any(is_one_step_later)
    }

    /// Visits each child of `parent` that no rule drops.
    fn for_each_child(
        &self,
        parent: Bitboard,
        scratch: &mut Scratch,
        successors: &mut Successors<'_>,
        visit: &mut Visit<'_>,
    ) {
        let game = self.game;
        let pieces = game.pieces(parent);
        let moves_left = self.length - self.moves_made(parent, successors.depth);
        let can_jump = pieces.len() > 1;
        successors.ticks += PARENT_UNITS * game.unit_ticks;
        // As a child, it has passed the cuts in the other order.
        if !can_jump
            || self.is_dominated(parent, &pieces, successors)
            || game.cuts.moves(&pieces, Order::Backwards) > moves_left
        {
            return;
        }
        successors.ticks += WALK_UNITS * game.unit_ticks * game.distinct(&pieces).len() as u64;
        chains::for_each(game, &pieces, moves_left, scratch, successors, &mut |jump, successors| {
            successors.ticks += game.unit_ticks;
            if jump.moves + game.cuts.moves(&jump.after, Order::Farthest) <= moves_left {
                visit(jump, successors);
            }
        });
    }

    /// Queues the child that `jump` leads to.
    fn add(&self, parent: Bitboard, jump: &Jump, successors: &mut Successors<'_>) {
        let child = self.game.position(&jump.after);
        successors.add(child, jump.moves * ENDS_PER_MOVE + child.len() - parent.len());
    }
}

impl Expansion for Within<'_> {
    type Arrival = MeetingPoint;
    type Scratch = Scratch;

    fn expand(&self, parent: Bitboard, scratch: &mut Scratch, successors: &mut Successors<'_>) {
        let game = self.game;
        let moves_made = self.moves_made(parent, successors.depth);
        self.for_each_child(parent, scratch, successors, &mut |jump, successors| {
            if !game.steps_reach(&jump.after, &game.goals, self.length - moves_made - jump.moves) {
                return self.add(parent, jump, successors);
            }
            // A point that is not the start: the parent if possible, or else the position before or after the chain.
            successors.arrival = Some(match (moves_made, jump.moves) {
                (0, ..=1) => MeetingPoint { moves_before: jump.moves, position: game.position(&jump.after) },
                (0, moves) => MeetingPoint { moves_before: moves - 1, position: game.position(&jump.before()) },
                _ => MeetingPoint { moves_before: moves_made, position: parent },
            });
        });
    }
}
