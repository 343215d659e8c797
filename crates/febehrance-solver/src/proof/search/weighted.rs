//! A search from one end, in which a child may cost more than one unit.
//!
//! It is Dijkstra's algorithm, with a queue for each cost. The positions of one cost, each taken once, are a *layer*.
//! Threads expand a few thousand of them at a time, in small batches.
//!
//! **The invariant:** a position leaves the search only once all its children are queued. Batches are accounted for in
//! their order, whichever thread did them, and the first that does not fit the budget or the memory stays due with all
//! that follow. So a pause loses little work and no position, and nothing depends on the threads.

use std::{
    collections::VecDeque,
    sync::atomic::{AtomicU64, AtomicUsize, Ordering},
};

use grid_core::Bitboard;
use rustc_hash::FxHashSet;

use crate::{
    proof::resources::{Batch, Halt, Resources, poll},
    work::StopSignal,
};

/// A budget counts positions of a move-by-move search. One of those takes as long as this many [`Successors::ticks`].
const TICKS_PER_POSITION: u64 = 64;
/// The positions that a thread takes at a time.
const BATCH: usize = 8;
/// A queue is kept in blocks of this many positions, whose memory is easy to use again. One block is due at a time.
const BLOCK: usize = 4096;
/// How far [`Successors::held_earlier`] can look back.
const EARLIER_LAYERS: usize = 4;
/// A child is held by its batch, and then by a queue as well.
const BYTES_PER_CHILD: usize = 2 * size_of::<Child>();
/// A hash set has a control byte for each slot, and fills seven slots in eight.
const BYTES_PER_SET_ENTRY: usize = ((size_of::<Bitboard>() + 1) * 8).div_ceil(7);

/// The rule by which a weighted search expands positions.
pub(crate) trait Expansion: Sync {
    /// What shows that the search has arrived.
    type Arrival: Send;
    /// One thread's working space.
    type Scratch: Default;

    fn expand(&self, parent: Bitboard, scratch: &mut Self::Scratch, successors: &mut Successors<'_, Self::Arrival>);
}

/// What one batch of positions leads to.
pub(crate) struct Successors<'a, Arrival> {
    /// The cost at which they were reached.
    pub(crate) depth: usize,
    /// Their work, in a unit of roughly 20 nanoseconds that is the same on every machine.
    pub(crate) ticks: u64,
    pub(crate) arrival: Option<Arrival>,
    children: Vec<Child>,
    layers: &'a VecDeque<FxHashSet<Bitboard>>,
    room: Room,
    stop: &'a StopSignal,
}

struct Child {
    position: Bitboard,
    /// Beyond that of its parent.
    cost: usize,
}

/// What the budget and the memory still allow.
#[derive(Clone, Copy)]
struct Room {
    ticks: u64,
    positions: usize,
}

impl Room {
    /// What is left after this much work, and this many more positions.
    fn after(self, ticks: u64, positions: usize) -> Result<Self, Halt> {
        Ok(Self {
            ticks: self.ticks.checked_sub(ticks).ok_or(Halt::Effort)?,
            positions: self.positions.checked_sub(positions).ok_or(Halt::Memory)?,
        })
    }
}

impl<Arrival> Successors<'_, Arrival> {
    /// Adds a child, which costs at least one more than its parent.
    pub(crate) fn add(&mut self, position: Bitboard, cost: usize) {
        self.children.push(Child { position, cost });
    }

    /// Whether the layer that costs `saving` less than this one held `position`. Older layers are forgotten.
    pub(crate) fn held_earlier(&self, position: Bitboard, saving: usize) -> bool {
        self.layers.get(saving).is_some_and(|layer| layer.contains(&position))
    }

    /// Whether the batch will be thrown away. An expansion that can be long asks this now and then.
    pub(crate) fn is_in_vain(&self) -> bool {
        self.room.after(self.ticks, self.children.len()).is_err() || self.stop.is_raised()
    }
}

/// How far a weighted search has come.
pub(crate) struct WeightedSearch {
    depth: usize,
    /// The positions that wait, by what they cost beyond `depth`. Some are there more than once.
    queues: VecDeque<Vec<Block>>,
    /// What has been taken from the queue of `depth`, and then the layers before it.
    layers: VecDeque<FxHashSet<Bitboard>>,
    /// Those that are taken, but not yet expanded.
    due: Block,
}

type Block = Vec<Bitboard>;

impl WeightedSearch {
    pub(crate) fn from(position: Bitboard) -> Self {
        Self { depth: 0, queues: [vec![vec![position]]].into(), layers: [FxHashSet::default()].into(), due: Vec::new() }
    }

    /// Goes on until it arrives, or until no position is left.
    pub(crate) fn run<E: Expansion>(
        &mut self,
        expansion: &E,
        resources: &mut Resources<'_>,
    ) -> Result<Option<E::Arrival>, Halt> {
        let budget = resources.tracker.affordable().saturating_mul(TICKS_PER_POSITION);
        let mut ticks_left = budget;
        let mut outcome = Ok(None);
        while matches!(outcome, Ok(None)) && !(self.due.is_empty() && self.queues.iter().all(Vec::is_empty)) {
            outcome = self
                .take_due(resources.memory_bytes)
                .and_then(|()| self.expand_due(expansion, &mut ticks_left, resources));
        }
        resources.tracker.spend((budget - ticks_left).div_ceil(TICKS_PER_POSITION));
        outcome
    }

    /// The room that the queues and the layers have taken, filled or not.
    fn bytes(&self) -> usize {
        self.queues.iter().flatten().map(Vec::capacity).sum::<usize>() * size_of::<Bitboard>()
            + self.layers.iter().map(FxHashSet::capacity).sum::<usize>() * BYTES_PER_SET_ENTRY
    }

    /// Makes more positions due, unless some are. Some position must be left.
    fn take_due(&mut self, memory_bytes: usize) -> Result<(), Halt> {
        if !self.due.is_empty() {
            return Ok(());
        }
        while self.queues[0].is_empty() {
            self.layers.truncate(EARLIER_LAYERS);
            self.layers.push_front(FxHashSet::default());
            self.queues.pop_front();
            self.depth += 1;
        }
        let spare_bytes = memory_bytes.saturating_sub(self.bytes());
        let (queue, layer) = (&mut self.queues[0], &mut self.layers[0]);
        let count = queue.last().map_or(0, Vec::len);
        let entries = layer.len() + count;
        // A set that grows moves into one of up to twice the size that it needs.
        let fits = entries <= layer.capacity() || 2 * entries * BYTES_PER_SET_ENTRY <= spare_bytes;
        if !fits || layer.try_reserve(count).is_err() {
            return Err(Halt::Memory);
        }
        self.due = queue.pop().unwrap_or_default();
        self.due.retain(|&position| layer.insert(position));
        Ok(())
    }

    /// Expands the positions that are due, and queues their children.
    fn expand_due<E: Expansion>(
        &mut self,
        expansion: &E,
        ticks_left: &mut u64,
        resources: &Resources<'_>,
    ) -> Result<Option<E::Arrival>, Halt> {
        let held = self.bytes();
        let Self { depth, queues, layers, due } = self;
        let &Resources { pool, stop, on_batch, memory_bytes, .. } = resources;
        let mut room = Room { ticks: *ticks_left, positions: memory_bytes.saturating_sub(held) / BYTES_PER_CHILD };

        let batches = Vec::from_iter(due.chunks(BATCH));
        let taken = AtomicUsize::new(0);
        let all_ticks = AtomicU64::new(0);
        let all_children = AtomicUsize::new(0);
        let has_room = || room.after(all_ticks.load(Ordering::Relaxed), all_children.load(Ordering::Relaxed)).is_ok();
        let by_thread = pool.map(&mut vec![(); pool.threads().min(batches.len())], |()| {
            let mut scratch = E::Scratch::default();
            let mut done = Vec::new();
            while has_room()
                && !stop.is_raised()
                && let index = taken.fetch_add(1, Ordering::Relaxed)
                && let Some(&batch) = batches.get(index)
            {
                let mut successors =
                    Successors { depth: *depth, ticks: 0, arrival: None, children: Vec::new(), layers, room, stop };
                batch.iter().for_each(|&parent| expansion.expand(parent, &mut scratch, &mut successors));
                all_ticks.fetch_add(successors.ticks, Ordering::Relaxed);
                all_children.fetch_add(successors.children.len(), Ordering::Relaxed);
                let positions = successors.ticks / TICKS_PER_POSITION;
                on_batch(Batch { positions, memory_bytes: held });
                done.push((index, successors));
            }
            done
        });
        poll(stop).inspect_err(|_| *ticks_left = ticks_left.saturating_sub(all_ticks.into_inner()))?;

        // If some batch was left undone, those before it exceed the room between them.
        let mut done = Vec::from_iter(by_thread.into_iter().flatten());
        done.sort_by_key(|&(index, _)| index);
        for (index, Successors { ticks, arrival, children, .. }) in done {
            *ticks_left = room.ticks.saturating_sub(ticks);
            room = room.after(ticks, children.len()).inspect_err(|_| drop(due.drain(..index * BATCH)))?;
            if arrival.is_some() {
                return Ok(arrival);
            }
            for Child { position, cost } in children {
                queues.resize_with(queues.len().max(cost + 1), Vec::new);
                match queues[cost].last_mut().filter(|block| block.len() < BLOCK) {
                    Some(block) => {
                        block.try_reserve(1).map_err(|_| Halt::Memory)?;
                        block.push(position);
                    }
                    None => queues[cost].push(vec![position]),
                }
            }
        }
        due.clear();
        Ok(None)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use grid_core::Square;

    use super::*;
    use crate::{
        proof::resources::unlimited,
        work::{Budget, BudgetTracker, ThreadPool},
    };

    /// The root is dear, and has a cheap child on every other square, twice. It notes what it expands.
    #[derive(Default)]
    struct Fan(Mutex<FxHashSet<Bitboard>>);

    impl Expansion for Fan {
        type Arrival = ();
        type Scratch = ();

        fn expand(&self, parent: Bitboard, (): &mut (), successors: &mut Successors<'_, ()>) {
            self.0.lock().unwrap().insert(parent);
            successors.ticks += TICKS_PER_POSITION;
            if successors.depth == 0 {
                successors.ticks += 50 * TICKS_PER_POSITION;
                for index in (1..=u8::MAX).chain(1..=u8::MAX) {
                    successors.add(Square::from_index(index).into(), 1 + usize::from(index % 2));
                }
            }
        }
    }

    #[test]
    fn a_layer_grows_only_into_memory_that_the_queues_leave() {
        let mut block = Vec::with_capacity(1_000);
        block.extend((0..100).map(|index| Bitboard::from(Square::from_index(index))));
        let mut search = WeightedSearch { queues: [vec![block]].into(), ..WeightedSearch::from(Bitboard::EMPTY) };
        assert_eq!(search.take_due(36_000), Err(Halt::Memory));
        assert_eq!(search.take_due(40_000), Ok(()));
        assert!(search.due.len() == 100 && (3_300..=8_000).contains(&search.bytes()));
    }

    #[test]
    fn each_pause_spends_its_whole_budget_and_loses_less_than_a_batch_on_any_threads() {
        let spending = [1, 3].map(|threads| {
            let pool = &ThreadPool::new(threads.try_into().unwrap());
            let fan = Fan::default();
            let mut search = WeightedSearch::from(Square::from_index(0).into());
            let spending = [(); 4].map(|()| {
                let tracker = &mut BudgetTracker::start(Budget::of_positions(100));
                let outcome = unlimited(|resources| search.run(&fan, &mut Resources { pool, tracker, ..*resources }));
                (outcome, tracker.spent())
            });
            assert_eq!(fan.0.into_inner().unwrap().len(), Square::COUNT);
            spending
        });
        let paused = (Err(Halt::Effort), 100);
        assert_eq!(spending, [[paused, paused, paused, (Ok(None), 16)]; 2]);
    }
}
