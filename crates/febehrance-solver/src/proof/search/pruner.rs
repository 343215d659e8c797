//! Expanding positions, less the children that a bound rules out.
//!
//! Every rule by which a search move by move drops a position is here. A child has `moves_left` moves in which to reach
//! the far end, so its parent has one more. The rules, in order:
//!
//! | Drops | If | By |
//! |---|---|---|
//! | the parent | its forest needs more than `moves_left + 1` | [`forest`](crate::bound::forest) |
//! | a child | it cannot reach the threshold of a [`Checkpoint`] in time | [`pace`](mod@crate::bound::pace) |
//! | the parent | it has more than `moves_left + 1` cuts | [`cuts`](crate::bound::cuts) |
//! | a child | the parent's forest, with a piece added where the child lands, needs more than `moves_left` | `forest` |
//! | a child | the cuts of the pieces that stay, and those of the one that lands, are more than `moves_left` | `cuts` |
//!
//! A child is tested by quick estimates that never exceed its own bounds, so that most are dropped before they are
//! stored. Those that are kept get the full bounds when they become parents.

use fearless_simd::prelude::*;
use grid_core::{Bitboard, Square};

use super::symmetry::Symmetries;
use crate::{
    bound::{
        connection::OneWay,
        cuts::with_directions,
        forest::ForestBatch,
        pace::{Axis, Gain, LevelSum, MaxGains},
    },
    kernel::simd::{BackEnd, LANES},
    proof::store::{builder::LayerWriter, key::Key},
    rules::Puzzle,
    state::{Child, MAX_CHILDREN, MoveGenerator, Position},
};

/// The bounds on the way to the goals of one puzzle.
pub(crate) struct Pruner {
    puzzle: Puzzle,
    pub(crate) back_end: BackEnd,
    pub(crate) bounds: OneWay,
}

/// What a child must still be able to do.
#[derive(Clone, Copy)]
pub(crate) struct Limits<'a> {
    /// Reach the goals in this many moves.
    pub(crate) moves_left: usize,
    /// Reach this on the way, in a case of [halving](crate::proof::methods::halving).
    pub(crate) checkpoint: Option<Checkpoint<'a>>,
}

/// A level sum that a child must reach within some moves.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint<'a> {
    pub(crate) axis: &'a Axis,
    /// What can be gained in those moves.
    pub(crate) max_gains: MaxGains<'a>,
    pub(crate) threshold: LevelSum,
}

impl Checkpoint<'_> {
    /// The `children` of `pieces` that the pace allows to reach the threshold, copied to `buffer`.
    #[inline(always)]
    fn filter<'b, S: Simd>(
        &self,
        simd: S,
        pieces: &[Square],
        children: &[Child],
        buffer: &'b mut [Child; MAX_CHILDREN],
    ) -> &'b [Child] {
        let Self { axis, max_gains, threshold } = *self;
        let levels = axis.sorted_levels(pieces.iter().copied());
        let needed = threshold - axis.sum(pieces.iter().copied());
        let mut len = 0;
        for children in children.chunks(LANES) {
            let mut from = [0; LANES];
            let mut to = [0; LANES];
            for (lane, child) in children.iter().enumerate() {
                from[lane] = axis.level(pieces[child.piece()]);
                to[lane] = axis.level(child.to());
            }
            for (lane, (&child, pattern)) in children.iter().zip(levels.patterns_after(simd, &from, &to)).enumerate() {
                // Writing every child and counting only those that pass avoids an unpredictable branch.
                buffer[len % MAX_CHILDREN] = child;
                let gain = Gain::from(to[lane]) - Gain::from(from[lane]);
                len += usize::from(gain + max_gains.of(pattern) >= needed);
            }
        }
        &buffer[..len]
    }
}

/// One thread's working space.
pub(crate) struct Scratch<'a> {
    generator: MoveGenerator,
    /// Up to 32 parents, and their forests.
    parents: Vec<Position>,
    forests: Box<ForestBatch>,
    /// The children that pass the checkpoint.
    on_pace: Box<[Child; MAX_CHILDREN]>,
    symmetries: &'a Symmetries,
    next_layer: LayerWriter<'a>,
}

impl<'a> Scratch<'a> {
    pub(crate) fn new(generator: MoveGenerator, symmetries: &'a Symmetries, next_layer: LayerWriter<'a>) -> Self {
        Self {
            generator,
            parents: Vec::with_capacity(LANES),
            forests: Box::default(),
            on_pace: Box::new([Child::default(); _]),
            symmetries,
            next_layer,
        }
    }
}

impl Pruner {
    pub(crate) fn new(puzzle: &Puzzle, back_end: BackEnd) -> Self {
        Self { puzzle: *puzzle, back_end, bounds: OneWay::new(puzzle) }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The better of its two bounds, for the starts.
    pub(crate) fn initial_bound(&self) -> usize {
        self.bounds.moves(self.puzzle.starts())
    }

    /// Adds to the next layer each child of `keys` that might keep to `limits`.
    pub(crate) fn expand(&self, keys: &[Key], limits: Limits<'_>, scratch: &mut Scratch<'_>) {
        let connectivity = self.puzzle.variant().connectivity();
        with_directions!(self.back_end, connectivity, simd, D => self.expand_on::<_, D>(simd, keys, limits, scratch));
    }

    /// `D` is at least the number of directions.
    #[inline(always)]
    fn expand_on<S: Simd, const D: usize>(&self, simd: S, keys: &[Key], limits: Limits<'_>, scratch: &mut Scratch<'_>) {
        for keys in keys.chunks(LANES) {
            scratch.parents.clear();
            for key in keys {
                scratch.parents.push(Position::from_squares(key.squares()));
            }
            self.bounds.forests.solve(simd, scratch.parents.iter().map(Position::pieces), &mut scratch.forests);
            for lane in 0..keys.len() {
                self.expand_one::<S, D>(simd, lane, limits, scratch);
            }
        }
    }

    /// Applies the rules to the parent in `lane` of the scratch space.
    #[inline(always)]
    fn expand_one<S: Simd, const D: usize>(&self, simd: S, lane: usize, limits: Limits<'_>, scratch: &mut Scratch<'_>) {
        let Limits { moves_left, checkpoint } = limits;
        let Scratch { generator, parents, forests, on_pace, symmetries, next_layer } = scratch;
        let pieces = parents[lane].pieces();
        let occupied = parents[lane].occupied();
        let goals = self.puzzle.goals();
        let empty_goals = (goals - occupied).len();
        let steiner_cells = self.bounds.forests.steiner_cells(forests, lane);
        if empty_goals + steiner_cells > moves_left + 1 {
            return;
        }
        let mut children = generator.children_of(pieces);
        if let Some(checkpoint) = checkpoint {
            children = checkpoint.filter(simd, pieces, children, on_pace);
        }
        if children.is_empty() {
            return;
        }
        let cuts = self.bounds.ascent.cuts::<S, D>(simd, pieces.iter().copied()).count;
        if cuts > moves_left + 1 {
            return;
        }
        let complements = self.bounds.forests.complements(forests, lane);
        let on_goal = |square: Square| usize::from(goals.contains(square));
        for children in children.chunk_by(|a, b| a.piece() == b.piece()) {
            let from = pieces[children[0].piece()];
            // Where the cuts of the pieces that stay allow this one to land, worked out when a child first needs them.
            let mut staying = None;
            for child in children {
                let to = child.to();
                let empty_goals = empty_goals + on_goal(from) - on_goal(to);
                // One more piece never needs more Steiner cells, so the first test only spares the work of the second.
                if empty_goals + steiner_cells > moves_left
                    && empty_goals + self.bounds.forests.steiner_cells_with(simd, &complements, to) > moves_left
                {
                    continue;
                }
                // Where the parent has fewer cuts than this, the test seldom drops a child, and is not worth its cost.
                if cuts >= moves_left {
                    if staying.is_none() {
                        let others = pieces.iter().copied().filter(|&piece| piece != from);
                        let cuts = self.bounds.ascent.cuts::<S, D>(simd, others);
                        let Some(spare) = moves_left.checked_sub(cuts.count) else { break };
                        staying = Some(self.bounds.ascent.reached(simd, &cuts, spare));
                    }
                    if staying.is_some_and(|reached| !reached.contains(to)) {
                        continue;
                    }
                }
                next_layer.add(symmetries.canonical_key(occupied ^ Bitboard::from_iter([from, to])));
            }
        }
    }
}
