//! The children of a position under lazy steps: each chain of jumps, after just the steps that it needs.
//!
//! A chain is built hop by hop, and pieces walk as it needs them:
//!
//! 1. The jumper walks from its *home* to the square from which it jumps, its *launch*.
//! 2. A *helper* walks to each square that is jumped over, unless a piece is there. That piece is then *fixed*.
//! 3. A piece on a landing square makes way: it walks away from there, as far as the first *free* square.
//!    A square is free if it holds no piece, and is neither the launch nor a landing.
//!
//! # An example
//!
//! A route takes five steps from the position `P` to `Q`. Then `a` jumps over `b` and `d`, which gives `R`:
//!
//! ```text
//!       P                        Q                        R
//! . . b . . . e            . . . . . e .            . . . . . e .
//! a . . c d . .  5 steps   . a b . d . .   1 jump   . . b . d a .
//! . . . . . . .  ------>   . . . . . . .  ------->  . . . . . . .
//! . . . . . . .            . . . c . . .            . . . c . . .
//! ```
//!
//! The chain needs only three of those steps. `a` walks to the launch, by rule 1. `b` walks to the first square that is
//! jumped over, and `d` is on the second already, by rule 2. `c` is on the first landing, and makes way by rule 3: one
//! step on its way to where `Q` has it. That gives `S`, and the jump gives a child of `P` that costs 4:
//!
//! ```text
//!       P                        S                    the child
//! . . b . . . e            . . . . . . e            . . . . . . e
//! a . . c d . .  3 steps   . a b . d . .   1 jump   . . b . d a .   2 steps
//! . . . . . . .  ------>   . . . c . . .  ------->  . . . c . . .   ------>  R
//! . . . . . . .            . . . . . . .            . . . . . . .
//! ```
//!
//! The step of `e` and the second step of `c` follow the jump. `R` is still six moves from `P`, and one child
//! stands for every order of the five steps.
//!
//! # Why these children are enough
//!
//! Let any route walk from `P` to `Q`, and then jump to `R`. Pieces are alike, so the steps from one position to
//! another are the total distance of the cheapest matching between them, and a piece may walk as if no other were in
//! its way.
//!
//! - *Each walk can follow such a matching with `Q`.* Before each walk, take one in which a piece that stands on a
//!   square of `Q` stays there; trading matches to that end adds no distance. `Q` has pieces on the launch and on the
//!   squares that are jumped over, so rules 1 and 2 can send the pieces that are matched to those. `Q` has none on a
//!   landing, and each of its occupied squares keeps its own piece. So a piece on a landing is matched to a free square,
//!   and rule 3 can send it that way as far as the first free one.
//! - *No walk undoes another.* Landings have the launch's parity in both coordinates, and the squares that are jumped
//!   over never do. So a fixed piece never has to make way, and no helper is sent to a landing.
//! - *The other steps can wait.* Each step so far came one nearer to `Q`. Where the walks end, at `S`, the jumper is on
//!   its match. The jump moves it alone, to a square that is free in both `S` and `Q`. So the child is no farther from
//!   `R` than `S` is from `Q`.
//!
//! The child therefore has a route that is just as long in all, with this chain's hops behind it.
//!
//! # Fewer children
//!
//! Four more rules narrow the choice, for a route with the fewest hops:
//!
//! - No piece walks to a launch or to a helper's square past a piece that is not fixed. If the two trade their matches,
//!   the total is no more, and the nearer one goes instead.
//! - No landing is as near to the jumper's home as the launch is. It could walk there instead, and save hops.
//! - No chain ends within one more step of that home than the launch. The jumper could walk, and save all its hops.
//! - No chain ends with a hop that saves nothing: the jumper could step to the square that it jumps over, and the helper
//!   walk to the landing, for no more moves. That is so when the helper has come from the front.
//!
//! The [bounds](super::walks) test a chain while it is built. The walks that it still needs cost as much as they can
//! gain, since one step takes at most one cell from a forest.
//!
//! # The outside
//!
//! In an [evacuation](super::graph) the outside is one more square, which is always free and ends a chain. A move from
//! there is not counted. So the rules above, which weigh a jump against steps, allow the steps one move less when the
//! launch is outside.
//!
//! A helper outside is never fixed, so a chain may bring it in, and then walk another out for a later hop. If the rule of
//! the last hop drops such a chain, the chain without that hop is a child that has a route in time, with fewer hops.

use std::{hint::select_unpredictable, mem};

use fearless_simd::Simd;
use grid_core::{Bitboard, Square, invariant};
use smallvec::SmallVec;

use super::{
    game::Game,
    graph::{Graph, Hop},
    pieces::{PieceSet, Pieces},
    walks::{Walk, Walks},
};
use crate::{
    bound::cuts::Order,
    kernel::simd::vectorised,
    proof::search::{frontier::MeetingPoint, weighted},
};

/// The chains between two looks at the budget and the stop signal.
const POLL_INTERVAL: usize = 1024;

pub(super) type Successors<'a> = weighted::Successors<'a, MeetingPoint>;
pub(super) type Visit<'a> = dyn FnMut(&Jump, &mut Successors<'_>) + 'a;

/// Some steps, and then one chain as far as it is built.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    /// The steps and the chain.
    pub(super) moves: usize,
    pub(super) after: Pieces,
    jumper: usize,
    launch: Square,
    /// The pieces other than the jumper that are not fixed.
    loose: PieceSet,
    moved: PieceSet,
    /// The launch and the landings.
    path: Bitboard,
    /// Whether its last hop does better than steps.
    hop_saves: bool,
}

impl Jump {
    /// The pieces after the steps.
    pub(super) fn before(&self) -> Pieces {
        let mut pieces = self.after;
        pieces[self.jumper] = self.launch;
        pieces
    }

    /// Where the jumper is.
    #[inline(always)]
    fn at(&self) -> Square {
        self.after[self.jumper]
    }

    /// The pieces on `square`, other than the jumper.
    #[inline(always)]
    fn others_on<S: Simd>(&self, simd: S, square: Square) -> PieceSet {
        self.after.on(simd, square) - PieceSet::of(self.jumper)
    }

    #[inline(always)]
    fn walk(&mut self, graph: &Graph, piece: usize, to: Square) {
        self.moves += graph.distance(self.after[piece], to);
        self.after[piece] = to;
        self.moved = self.moved | PieceSet::of(piece);
    }
}

/// One thread's working space.
#[derive(Default)]
pub(super) struct Scratch {
    walks: Walks,
    stack: Vec<Jump>,
}

/// Visits each child of `homes` that the quick bounds allow to arrive in `moves_left`. It stops early only if its work is
/// in vain.
pub(super) fn for_each(
    game: &Game,
    homes: &Pieces,
    moves_left: usize,
    scratch: &mut Scratch,
    successors: &mut Successors<'_>,
    visit: &mut Visit<'_>,
) {
    let Scratch { walks, stack } = scratch;
    stack.clear();
    vectorised!(game.back_end, simd => {
        walks.find(simd, game, homes, moves_left);
        let chains = Chains { simd, game, graph: &game.graph, walks, homes, moves_left, stack, fresh_bounds: 0 };
        chains.for_each(successors, visit);
    });
}

/// The listing of one position's children.
struct Chains<'a, S> {
    simd: S,
    game: &'a Game,
    graph: &'a Graph,
    walks: &'a Walks,
    homes: &'a Pieces,
    moves_left: usize,
    stack: &'a mut Vec<Jump>,
    /// The fresh bounds that the search has not been told of yet.
    fresh_bounds: u64,
}

impl<S: Simd> Chains<'_, S> {
    #[inline(always)]
    fn for_each(mut self, successors: &mut Successors<'_>, visit: &mut Visit<'_>) {
        let Self { graph, walks, homes, .. } = self;
        let mut chains = 0;
        for &walk in &walks.all {
            let Some(launched) = self.launch(walk) else { continue };
            self.stack.push(launched);
            while let Some(jump) = self.stack.pop() {
                let beats_walking = graph.distance(homes[jump.jumper], jump.at()) > launched.moves;
                if jump.hop_saves
                    && beats_walking
                    && walks.allow(&jump.after, jump.moved, None, self.moves_left - jump.moves)
                {
                    visit(&jump, successors);
                }
                if !graph.is_outside(jump.at()) || jump.at() == jump.launch {
                    self.extend(&jump, launched.moves);
                }
                successors.ticks += (1 + mem::take(&mut self.fresh_bounds)) * self.game.unit_ticks;
                chains += 1;
                if chains % POLL_INTERVAL == 0 && successors.is_in_vain() {
                    return;
                }
            }
        }
    }

    /// The chain of no hop after `walk`, if another piece may come next to it.
    #[inline(always)]
    fn launch(&self, Walk { piece: jumper, to: launch }: Walk) -> Option<Jump> {
        let Self { graph, homes, .. } = *self;
        let loose = homes.all() - PieceSet::of(jumper);
        let own_moves = graph.distance(homes[jumper], launch) + graph.move_from(launch);
        let mut helpers = PieceSet::EMPTY;
        for hop in graph.hops(launch) {
            helpers = helpers | self.helpers(hop, jumper, own_moves);
        }
        if helpers == PieceSet::EMPTY || self.passes_another(homes, loose, jumper, launch) {
            return None;
        }
        let mut jump = Jump {
            moves: graph.move_from(launch),
            after: *homes,
            jumper,
            launch,
            loose,
            moved: PieceSet::EMPTY,
            path: Bitboard::EMPTY,
            hop_saves: false,
        };
        jump.path.insert(launch);
        jump.walk(graph, jumper, launch);
        (jump.moves <= self.moves_left).then_some(jump)
    }

    /// The pieces that may be jumped in `hop`. There are none if the jumper could walk to its landing in less than
    /// `own_moves`, which are its walk and its jump.
    #[inline(always)]
    fn helpers(&self, hop: &Hop, jumper: usize, own_moves: usize) -> PieceSet {
        let could_walk_there = self.graph.distance(self.homes[jumper], hop.landing) < own_moves;
        select_unpredictable(could_walk_there, PieceSet::EMPTY, self.walks.walkers(hop.over) - PieceSet::of(jumper))
    }

    /// Whether one of `others` is on a shortest way from `piece` to `target`. Of two pieces outside, the first goes.
    #[inline(always)]
    fn passes_another(&self, pieces: &Pieces, others: PieceSet, piece: usize, target: Square) -> bool {
        let from = pieces[piece];
        let steps = self.graph.distance(from, target);
        let mut passes = false;
        for other in others {
            let via = pieces[other];
            let is_on_the_way = self.graph.distance(from, via) + self.graph.distance(via, target) == steps;
            passes |= is_on_the_way & ((via != from) | (other < piece));
        }
        passes
    }

    /// Stacks each way to make one more hop.
    #[inline(always)]
    fn extend(&mut self, jump: &Jump, own_moves: usize) {
        let Self { simd, graph, .. } = *self;
        let at = jump.at();
        // Steps in the place of the first hop would spare the jump.
        let spared = if at == jump.launch { graph.move_from(at) } else { 0 };
        for hop @ &Hop { over, landing } in graph.hops(at) {
            let helpers = self.helpers(hop, jump.jumper, own_moves);
            if (helpers == PieceSet::EMPTY) | jump.path.contains(landing) {
                continue;
            }
            let there = jump.others_on(simd, over);
            for helper in if there == PieceSet::EMPTY { helpers & jump.loose } else { there } {
                let from = jump.after[helper];
                let by_steps = graph.distance(at, over) + graph.distance(from, landing);
                let mut next = Jump { hop_saves: by_steps > graph.distance(from, over) + spared, ..*jump };
                next.after[jump.jumper] = landing;
                next.path.insert(landing);
                if !graph.is_outside(over) {
                    next.loose = next.loose - PieceSet::of(helper);
                }
                if from == over {
                    self.land(next);
                    break;
                }
                next.walk(graph, helper, over);
                let others = jump.loose - PieceSet::of(helper);
                if self.allows(&next) && !self.passes_another(&jump.after, others, helper, over) {
                    self.land(next);
                }
            }
        }
    }

    /// Whether the bounds allow `jump`, wherever its chain will end.
    #[inline(always)]
    fn allows(&mut self, jump: &Jump) -> bool {
        let Some(moves_left) = self.moves_left.checked_sub(jump.moves) else { return false };
        if !self.walks.allow(&jump.after, jump.moved, Some(jump.jumper), moves_left) {
            return false;
        }
        // The quick bounds grow loose as more pieces move, and in a crowd would let the chains multiply.
        jump.moved.count() <= 2 || {
            self.fresh_bounds += 1;
            self.game.cuts.moves(&jump.after.without(jump.jumper), Order::Farthest) <= moves_left
        }
    }

    /// Stacks `jump` once its last landing is free.
    #[inline(always)]
    fn land(&mut self, jump: Jump) {
        let Self { simd, graph, walks, .. } = *self;
        let at = jump.at();
        let in_the_way = jump.others_on(simd, at);
        let Some(piece) = { in_the_way }.next().filter(|_| !graph.is_outside(at)) else {
            return self.stack.push(jump);
        };
        // By parity; see "No walk undoes another" above.
        invariant!(jump.loose & in_the_way == in_the_way, "a fixed piece is on a landing");
        let mut seen = Bitboard::EMPTY;
        let mut passed = SmallVec::<[Square; 32]>::from_slice(&[at]);
        while let Some(via) = passed.pop() {
            for &refuge in graph.neighbours(via) {
                let leads_away = graph.distance(at, refuge) > graph.distance(at, via);
                if walks.walkers(refuge) & in_the_way == PieceSet::EMPTY || !leads_away || seen.contains(refuge) {
                    continue;
                }
                seen.insert(refuge);
                let is_taken = jump.path.contains(refuge) || jump.others_on(simd, refuge) != PieceSet::EMPTY;
                if is_taken && !graph.is_outside(refuge) {
                    passed.push(refuge);
                    continue;
                }
                let mut next = jump;
                next.walk(graph, piece, refuge);
                if self.allows(&next) {
                    self.stack.push(next);
                }
            }
        }
    }
}
