//! A search from one end, in which a child may cost more than one unit.
//!
//! It still goes layer by layer, one unit at a time. A child that costs `c` enters the next layer with a *wait* of
//! `c - 1`, and each later layer takes it over with one less. A position whose wait is 0 is *due*, and is expanded. So
//! the due positions of layer `k` are those that were reached at a cost of `k`.
//!
//! As in [`space`](super::space), a layer replaces the one before only when it is complete.

use std::sync::{
    Mutex, PoisonError,
    atomic::{AtomicU64, Ordering},
};

use grid_core::Bitboard;

use super::batches::for_each_batch;
use crate::{
    proof::{
        resources::{Batch, Halt, Resources, poll},
        store::{
            builder::{LayerBuilder, LayerWriter},
            key::Key,
            layer::Layer,
        },
    },
    work::StopSignal,
};

/// A budget counts positions of a move-by-move search. One of those takes as long as this many [`Successors::ticks`].
const TICKS_PER_POSITION: u64 = 64;
/// What it takes to put one key into a layer.
const COPY_TICKS: u64 = 4;

/// The rule by which a weighted search expands positions.
pub(crate) trait Expansion: Sync {
    /// What shows that the search has arrived. If a layer gives several, the least is kept.
    type Arrival: Ord + Copy + Send;
    /// One thread's working space.
    type Scratch: Default;
    /// The keys that a thread takes at a time.
    const BATCH: usize;

    fn expand(&self, due: &[Key], scratch: &mut Self::Scratch, successors: &mut Successors<'_, Self::Arrival>);
}

/// One thread's place for what it finds while a layer is expanded.
pub(crate) struct Successors<'a, Arrival> {
    /// The cost at which the due positions were reached.
    pub(crate) depth: usize,
    /// The layer before theirs.
    pub(crate) previous: Option<&'a Layer>,
    /// The work done for the batch in hand, in a unit of roughly 20 nanoseconds that is the same on every machine.
    pub(crate) ticks: u64,
    next_layer: LayerWriter<'a>,
    shared: &'a Shared<'a, Arrival>,
}

/// What the threads share while a layer is expanded.
struct Shared<'a, Arrival> {
    arrival: Mutex<Option<Arrival>>,
    ticks: AtomicU64,
    max_ticks: u64,
    stop: &'a StopSignal,
}

impl<Arrival: Ord + Copy> Successors<'_, Arrival> {
    /// Adds a child, which has at least one piece, and costs from 1 to 256 more than its parent.
    #[inline(always)]
    pub(crate) fn add(&mut self, child: Bitboard, cost: usize) {
        let wait = u8::try_from(cost - 1).expect("no child takes hundreds of moves");
        self.next_layer.add(Key::of(child).with_wait(wait));
    }

    pub(crate) fn arrive(&mut self, arrival: Arrival) {
        let mut least = self.shared.arrival.lock().unwrap_or_else(PoisonError::into_inner);
        *least = Some(least.map_or(arrival, |least| least.min(arrival)));
    }

    /// Whether the layer will be thrown away. An expansion that can be long asks this now and then.
    pub(crate) fn is_in_vain(&self) -> bool {
        self.shared.ticks.load(Ordering::Relaxed) + self.ticks > self.shared.max_ticks || self.shared.stop.is_raised()
    }
}

/// How far a weighted search has come.
pub(crate) struct WeightedSearch {
    depth: usize,
    layer: Layer,
    previous: Option<Layer>,
    /// What the next layer is expected to take from the budget.
    expected_cost: u64,
}

impl WeightedSearch {
    pub(crate) fn from(position: Bitboard) -> Self {
        Self { depth: 0, layer: Layer::of(Key::of(position)), previous: None, expected_cost: 1 }
    }

    /// Goes on until it arrives, or until no position is left.
    pub(crate) fn run<E: Expansion>(
        &mut self,
        expansion: &E,
        resources: &mut Resources<'_>,
    ) -> Result<Option<E::Arrival>, Halt> {
        while self.layer.len() > 0 {
            if let Some(arrival) = self.advance(expansion, resources)? {
                return Ok(Some(arrival));
            }
        }
        Ok(None)
    }

    /// The result never depends on the threads: a layer is given up exactly when its whole work is over the budget.
    fn advance<E: Expansion>(
        &mut self,
        expansion: &E,
        resources: &mut Resources<'_>,
    ) -> Result<Option<E::Arrival>, Halt> {
        let affordable = resources.tracker.affordable();
        let on_batch = resources.on_batch;
        if self.expected_cost > affordable {
            return Err(Halt::Effort);
        }
        let held = self.layer.bytes() + self.previous.as_ref().map_or(0, Layer::bytes);
        let next = LayerBuilder::new(resources.memory_bytes.saturating_sub(held));
        let max_ticks = affordable.saturating_mul(TICKS_PER_POSITION);
        let shared = Shared { arrival: Mutex::new(None), ticks: AtomicU64::new(0), max_ticks, stop: resources.stop };
        let is_over_budget = || shared.ticks.load(Ordering::Relaxed) > max_ticks;
        let depth = self.depth;
        let previous = self.previous.as_ref();
        let new_state = || {
            let successors =
                Successors { depth, previous, ticks: 0, next_layer: LayerWriter::new(&next), shared: &shared };
            (Vec::new(), E::Scratch::default(), successors)
        };
        for_each_batch(
            &self.layer,
            E::BATCH,
            is_over_budget,
            resources,
            new_state,
            |(due, scratch, successors), keys| {
                due.clear();
                for &key in keys {
                    match key.wait().checked_sub(1) {
                        Some(wait) => successors.next_layer.add(key.with_wait(wait)),
                        None => due.push(key),
                    }
                }
                successors.ticks += COPY_TICKS * keys.len() as u64;
                expansion.expand(due, scratch, successors);
                let ticks = std::mem::take(&mut successors.ticks);
                shared.ticks.fetch_add(ticks, Ordering::Relaxed);
                on_batch(Batch { positions: ticks / TICKS_PER_POSITION, memory_bytes: held + next.bytes() });
            },
        );

        let cost = shared.ticks.load(Ordering::Relaxed).div_ceil(TICKS_PER_POSITION);
        resources.tracker.spend(cost.min(affordable));
        poll(resources.stop)?;
        if cost > affordable {
            self.expected_cost = 2 * affordable;
            return Err(Halt::Effort);
        }
        let arrival = shared.arrival.into_inner().unwrap_or_else(PoisonError::into_inner);
        if arrival.is_none() {
            let next = next.finish(&[], resources)?;
            self.expected_cost = (cost * next.len() as u64).div_ceil(self.layer.len() as u64);
            self.previous = Some(std::mem::replace(&mut self.layer, next));
            self.depth += 1;
        }
        Ok(arrival)
    }
}

#[cfg(test)]
mod tests {
    use grid_core::Square;

    use super::*;
    use crate::{
        proof::resources::unlimited,
        work::{Budget, BudgetTracker},
    };

    /// The root is cheap, and has a child on every other square. Those are dear, and each arrives.
    struct Fan;

    impl Expansion for Fan {
        type Arrival = Key;
        type Scratch = ();
        const BATCH: usize = 1;

        fn expand(&self, due: &[Key], (): &mut (), successors: &mut Successors<'_, Key>) {
            if successors.depth == 0 {
                (1..=u8::MAX).for_each(|index| successors.add(Square::from_index(index).into(), 1));
            } else {
                successors.ticks += 10 * TICKS_PER_POSITION;
                successors.arrive(due[0]);
            }
        }
    }

    #[test]
    fn a_layer_that_costs_more_than_was_expected_and_is_left_is_thrown_away() {
        let mut search = WeightedSearch::from(Square::from_index(0).into());
        unlimited(|resources| {
            let tracker = &mut BudgetTracker::start(Budget::of_positions(1_000));
            assert_eq!(search.run(&Fan, &mut Resources { tracker, ..*resources }), Err(Halt::Effort));
            assert_eq!(tracker.spent(), 1_000);
            assert_eq!(search.run(&Fan, resources), Ok(Some(Key::of(Square::from_index(1).into()))));
        });
    }
}
