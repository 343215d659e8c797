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
//! Three more rules narrow the choice, for a route with the fewest hops:
//!
//! - No piece walks to a launch or to a helper's square past a piece that is not fixed. If the two trade their matches,
//!   the total is no more, and the nearer one goes instead.
//! - No landing is as near to the jumper's home as the launch is. It could walk there instead, and save hops.
//! - No chain ends within one more step of that home than the launch. The jumper could walk, and save all its hops.

use grid_core::{Bitboard, Square, invariant};

use super::bounds::Bounds;
use crate::{
    bound::cuts::{OwnCuts, Reached},
    proof::search::{frontier::MeetingPoint, geometry::Geometry, weighted},
    rules::PieceCount,
};

/// The work of trying the hops from one square, for each piece.
const HOP_TICKS: u64 = 1;
/// Between two looks at the budget and the stop signal.
const POLL_TICKS: u64 = 20_000;

type Successors<'a> = weighted::Successors<'a, MeetingPoint>;
type Visit<'a> = dyn FnMut(Jump, &mut Successors<'_>) + 'a;

/// Some steps, and then one chain.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) steps: usize,
    /// The position before the chain, and after it.
    pub(super) before: Bitboard,
    pub(super) after: Bitboard,
}

impl Jump {
    pub(super) fn cost(&self) -> usize {
        self.steps + 1
    }
}

/// A chain as far as it is built.
#[derive(Clone, Copy)]
struct Partial {
    /// Where the jumper is.
    at: Square,
    /// All steps so far, the jumper's too.
    steps: usize,
    /// The pieces other than the jumper, and those of them that are not fixed.
    others: Bitboard,
    loose: Bitboard,
    /// The loose pieces that have not made way.
    unmoved: Bitboard,
    /// The launch and the landings.
    path: Bitboard,
}

/// The jumper whose chains are being listed.
#[derive(Clone, Copy, Default)]
struct Jumper {
    home: Square,
    launch: Square,
    /// From the one to the other.
    steps: usize,
    /// The moves left after the jump, less the cuts of the other pieces, if nothing walks.
    slack: usize,
}

/// The cuts of a position without two of its pieces, and where one more piece may be added.
#[derive(Clone, Default)]
struct PairCuts {
    /// `None` until they are needed.
    count: Option<usize>,
    rings: Vec<Reached>,
}

/// One thread's working space.
pub(super) struct Scratch {
    /// For each square of the parent, the place of its piece in reading order.
    places: [u8; Square::COUNT],
    own: OwnCuts,
    /// By the places of the two pieces.
    pairs: Vec<PairCuts>,
    stack: Vec<Partial>,
}

impl Default for Scratch {
    fn default() -> Self {
        Self { places: [0; _], own: [0; _], pairs: Vec::new(), stack: Vec::new() }
    }
}

/// The listing of one position's children.
pub(super) struct Chains<'a> {
    geometry: &'a Geometry,
    bounds: Bounds<'a>,
    parent: Bitboard,
    moves_left: usize,
    jumper: Jumper,
    scratch: &'a mut Scratch,
    /// Work that the search has not been told of yet.
    ticks: u64,
}

impl<'a> Chains<'a> {
    /// `parent` has two pieces or more.
    pub(super) fn new(
        geometry: &'a Geometry,
        bounds: Bounds<'a>,
        parent: Bitboard,
        moves_left: usize,
        scratch: &'a mut Scratch,
    ) -> Self {
        for (place, piece) in (0..).zip(parent) {
            scratch.places[piece.index()] = place;
        }
        scratch.pairs.resize(parent.len() * PieceCount::MAX, PairCuts::default());
        scratch.pairs.iter_mut().for_each(|pair| pair.count = None);
        scratch.stack.clear();
        Self { geometry, bounds, parent, moves_left, jumper: Jumper::default(), scratch, ticks: 0 }
    }

    /// Visits each child that the bounds allow. It stops early only if the layer is built in vain.
    pub(super) fn for_each(mut self, successors: &mut Successors<'_>, visit: &mut Visit<'_>) {
        for home in self.parent {
            let others = self.parent - home.into();
            self.ticks += self.bounds.ticks();
            let cuts = self.bounds.joining_pieces_by_owner(others, &mut self.scratch.own);
            let Some(slack) = self.moves_left.checked_sub(cuts + 1) else { continue };
            let Some(goals_slack) = self.moves_left.checked_sub(self.bounds.joining_goals(others)) else { continue };
            // The squares that are `steps` from home, and those that are no farther.
            let mut ring = Bitboard::from(home);
            let mut within = ring;
            // The squares of the ring that hold another piece or lie behind one, which would go there instead.
            let mut shadow = Bitboard::EMPTY;
            for steps in 0..=slack.min(goals_slack) {
                shadow |= ring & others;
                for launch in ring - shadow {
                    self.jumper = Jumper { home, launch, steps, slack };
                    self.extend(Partial {
                        at: launch,
                        steps,
                        others,
                        loose: others,
                        unmoved: others,
                        path: launch.into(),
                    });
                    while let Some(partial) = self.scratch.stack.pop() {
                        self.end_at(partial, successors, visit);
                        self.extend(partial);
                        if self.ticks > POLL_TICKS {
                            successors.ticks += std::mem::take(&mut self.ticks);
                            if successors.is_in_vain() {
                                return;
                            }
                        }
                    }
                }
                ring = self.geometry.dilate(ring) - within;
                shadow = self.geometry.dilate(shadow) & ring;
                within |= ring;
            }
        }
        successors.ticks += self.ticks;
    }

    /// Visits the child in which the chain goes no further.
    fn end_at(&mut self, partial: Partial, successors: &mut Successors<'_>, visit: &mut Visit<'_>) {
        let Partial { at, steps, others, .. } = partial;
        let beats_walking = self.geometry.distance(self.jumper.home, at) > self.jumper.steps + 1;
        if beats_walking {
            let jump = Jump { steps, before: others | self.jumper.launch.into(), after: others | at.into() };
            self.ticks += self.bounds.ticks();
            if self.bounds.allow(jump.after, self.moves_left - jump.cost()) {
                visit(jump, successors);
            }
        }
    }

    /// Stacks each way to make one more hop.
    fn extend(&mut self, partial: Partial) {
        let geometry = self.geometry;
        self.ticks += HOP_TICKS * self.parent.len() as u64;
        for hop in geometry.hops(partial.at) {
            let could_walk_there = geometry.distance(self.jumper.home, hop.landing) <= self.jumper.steps;
            if partial.path.contains(hop.landing) || could_walk_there {
                continue;
            }
            let after_walk = |helper: Square| Partial {
                at: hop.landing,
                steps: partial.steps + geometry.distance(helper, hop.over),
                others: (partial.others - helper.into()) | hop.over.into(),
                loose: partial.loose - helper.into(),
                unmoved: partial.unmoved - helper.into(),
                path: partial.path | hop.landing.into(),
            };
            if partial.others.contains(hop.over) {
                self.land(after_walk(hop.over), partial.steps);
                continue;
            }
            for helper in partial.loose {
                if self.may_help(&partial, helper, hop.over) {
                    self.land(after_walk(helper), partial.steps);
                }
            }
        }
    }

    /// Whether `helper` may walk to `over`, by the tests that are quicker than a bound.
    #[inline(always)]
    fn may_help(&mut self, partial: &Partial, helper: Square, over: Square) -> bool {
        let geometry = self.geometry;
        let steps = self.geometry.distance(over, helper);
        // The tables are of the parent, and count the walks of the jumper and of this helper only.
        let is_unmoved = partial.unmoved.contains(helper);
        let both_walks = self.jumper.steps + steps;
        if is_unmoved && both_walks > self.jumper.slack + usize::from(self.scratch.own[helper.index()]) {
            return false;
        }
        let leaves_no_move_to_jump = partial.steps + steps >= self.moves_left;
        let is_on_the_way = |other: Square| geometry.distance(helper, other) + geometry.distance(over, other) == steps;
        if leaves_no_move_to_jump || (partial.loose - helper.into()).iter().any(is_on_the_way) {
            return false;
        }
        !is_unmoved || self.pair_allows(helper, over, self.moves_left - both_walks - 1)
    }

    /// Whether the parent, less the jumper and with `helper` on `over`, might be joined to the goals by `cells` cells.
    fn pair_allows(&mut self, helper: Square, over: Square, cells: usize) -> bool {
        let pair = [self.jumper.home, helper];
        let [one, other] = pair.map(|piece| usize::from(self.scratch.places[piece.index()]));
        let PairCuts { count, rings } = &mut self.scratch.pairs[one.min(other) * PieceCount::MAX + one.max(other)];
        let count = *count.get_or_insert_with(|| {
            self.ticks += self.bounds.ticks();
            self.bounds.joining_one_more(self.parent - Bitboard::from_iter(pair), self.moves_left - 1, rings)
        });
        cells.checked_sub(count).is_some_and(|spare| rings[spare].contains(over))
    }

    /// Stacks `partial` once its last landing is free. The bounds have passed it as it was after `tested_steps` steps.
    fn land(&mut self, partial: Partial, tested_steps: usize) {
        let Partial { at, steps, others, loose, unmoved, path } = partial;
        if !others.contains(at) {
            if steps == tested_steps {
                self.scratch.stack.push(partial);
            } else {
                self.stack_if_allowed(partial);
            }
            return;
        }
        // By parity; see "No walk undoes another" above.
        invariant!(loose.contains(at), "a fixed piece is on a landing");
        let taken = others | path;
        let leaving = Bitboard::from(at);
        let mut front = leaving;
        let mut seen = leaving;
        for walk in 1..self.moves_left - steps {
            let ring = self.geometry.dilate(front) - seen;
            for refuge in (ring - taken).iter().filter(|&refuge| self.geometry.distance(at, refuge) == walk) {
                let change = leaving | refuge.into();
                self.stack_if_allowed(Partial {
                    steps: steps + walk,
                    others: others ^ change,
                    loose: loose ^ change,
                    unmoved: unmoved - leaving,
                    ..partial
                });
            }
            front = ring & taken;
            seen |= ring;
            if front.is_empty() {
                break;
            }
        }
    }

    fn stack_if_allowed(&mut self, partial: Partial) {
        self.ticks += self.bounds.ticks();
        if self.bounds.allow_chain(partial.others, self.moves_left - partial.steps) {
            self.scratch.stack.push(partial);
        }
    }
}
