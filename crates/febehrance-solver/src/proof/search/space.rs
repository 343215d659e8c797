//! The search space of one puzzle: its tables, and the step from one layer to the next on all threads.
//!
//! A new layer leaves out the positions of the two before it. Every shorter length has been ruled out, so a route never
//! comes to a position later than it could.

use super::{
    batches::for_each_batch,
    frontier::{ByEnd, End, Frontier, FrontierPair},
    pruner::{Checkpoint, Limits, Pruner, Scratch},
    symmetry::{Mapping, Symmetries},
};
use crate::{
    kernel::simd::BackEnd,
    proof::{
        resources::{Batch, Halt, Resources},
        store::{
            builder::{LayerBuilder, LayerWriter},
            key::Key,
            layer::Layer,
        },
    },
    rules::Puzzle,
    state::MoveGenerator,
    work::ThreadPool,
};

/// Positions that a thread takes between polls of the stop signal.
const BATCH: usize = 256;

/// The tables of one puzzle, which serve every length and every method.
pub(crate) struct SearchSpace {
    generator: MoveGenerator,
    pub(crate) symmetries: Symmetries,
    /// The one for the frontier from the goals works on the reversed puzzle.
    pub(crate) pruners: ByEnd<Pruner>,
}

impl SearchSpace {
    pub(crate) fn new(puzzle: &Puzzle, pool: &ThreadPool) -> Self {
        let back_end = BackEnd::best();
        let [starts, goals] = pool.map_pair([*puzzle, puzzle.reversed()], |puzzle| Pruner::new(&puzzle, back_end));
        Self {
            generator: MoveGenerator::new(puzzle),
            symmetries: Symmetries::of(puzzle),
            pruners: ByEnd { starts, goals },
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        self.pruners.starts.puzzle()
    }

    /// The best bound that the pruners give before any search.
    pub(crate) fn initial_bound(&self) -> usize {
        self.pruners.starts.initial_bound().max(self.pruners.goals.initial_bound())
    }

    /// The two ends themselves, through which every route of `length` moves passes.
    pub(crate) fn initial_frontiers(&self, length: usize) -> FrontierPair {
        let [starts, goals] = [self.puzzle().starts(), self.puzzle().goals()].map(|position| Frontier {
            depth: 0,
            layer: Layer::of(Key::of(position)).into(),
            previous: None,
        });
        FrontierPair { length, frontiers: ByEnd { starts, goals } }
    }

    /// Moves the frontier from `end` on by one move. The layers of the `waiting` pairs count against the memory too.
    pub(crate) fn advance(
        &self,
        pair: &mut FrontierPair,
        end: End,
        checkpoint: Option<Checkpoint<'_>>,
        waiting: &[&FrontierPair],
        resources: &mut Resources<'_>,
    ) -> Result<(), Halt> {
        let frontier = &pair[end];
        if frontier.layer.len() as u64 > resources.tracker.affordable() {
            return Err(Halt::Effort);
        }
        resources.tracker.spend(frontier.layer.len() as u64);
        let held = pair.bytes_with(waiting);
        let on_batch = resources.on_batch;
        let next = LayerBuilder::new(resources.memory_bytes.saturating_sub(held));
        let limits = Limits { moves_left: pair.length - frontier.depth - 1, checkpoint };
        let scratch = || Scratch::new(self.generator.clone(), &self.symmetries, LayerWriter::new(&next));
        for_each_batch(
            &frontier.layer,
            BATCH,
            || next.has_overflowed(),
            resources,
            scratch,
            |scratch, keys| {
                self.pruners[end].expand(keys, limits, scratch);
                on_batch(Batch { positions: keys.len() as u64, memory_bytes: held + next.bytes() });
            },
        );
        let earlier: Vec<&Layer> = frontier.layers().map(AsRef::as_ref).collect();
        let layer = next.finish(&earlier, resources)?.into();
        pair[end] = Frontier { depth: frontier.depth + 1, layer, previous: Some(frontier.layer.clone()) };
        Ok(())
    }

    /// Makes the frontier from the goals the image of the one from the starts, under a symmetry that swaps the ends.
    pub(crate) fn mirror(
        &self,
        pair: &mut FrontierPair,
        mapping: &Mapping,
        resources: &Resources<'_>,
    ) -> Result<(), Halt> {
        let next = LayerBuilder::new(resources.memory_bytes.saturating_sub(pair.bytes_with(&[])));
        let mirror = |writer: &mut LayerWriter<'_>, keys: &[Key]| {
            keys.iter().for_each(|key| writer.add(self.symmetries.canonical_key(mapping.image(key.squares()))));
        };
        for_each_batch(
            &pair[End::Starts].layer,
            BATCH,
            || next.has_overflowed(),
            resources,
            || LayerWriter::new(&next),
            mirror,
        );
        pair[End::Goals] =
            Frontier { depth: pair[End::Starts].depth, layer: next.finish(&[], resources)?.into(), previous: None };
        Ok(())
    }
}
