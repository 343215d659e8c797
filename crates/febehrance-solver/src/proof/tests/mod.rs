//! The prover on its own, with no beam to find the route for it.
//!
//! A solve never asks about the length of a solution that it already has, and only that length shows a search that
//! prunes too much. So these tests make the prover go on until it finds a route, and watch its bound all the way.

mod contest;
#[cfg(feature = "bench")]
mod reference;

use std::num::NonZeroUsize;

use grid_core::{Bitboard, Cell, Connectivity, Size, Square};
use proptest::{prelude::*, sample::Index};

use crate::{
    bound,
    generate::Family,
    kernel::simd,
    proof::{
        Advance, Halt, Prover, Resources,
        ledger::{Entry, Ledger},
        methods::{Method, split::Shape},
        resources::unlimited,
        search::frontier::End,
    },
    rules::{Puzzle, Variant},
    testing,
    work::{Budget, BudgetTracker, StopSignal, StoppedBy, ThreadPool},
};

const ALL: &[Method] = &[
    Method::Halving,
    Method::Split(Shape::Straight),
    Method::Split(Shape::Bisector),
    Method::LazySteps(End::Goals),
    Method::LazySteps(End::Starts),
    Method::Bidirectional,
];

/// Each method that can find a route, alone, and then all methods together.
const METHODS: [&[Method]; 5] = [
    &[Method::Bidirectional],
    &[Method::Halving],
    &[Method::LazySteps(End::Starts)],
    &[Method::LazySteps(End::Goals)],
    ALL,
];

/// A prover, and a length that some route is known to have.
struct Watched {
    puzzle: Puzzle,
    known_length: usize,
    pool: ThreadPool,
    prover: Prover,
}

impl Watched {
    /// `None` if the puzzle allows none of `methods`.
    fn new(puzzle: &Puzzle, known_length: usize, methods: &[Method], threads: NonZeroUsize) -> Option<Self> {
        let pool = ThreadPool::new(threads);
        let prover = Prover::with(methods, puzzle, &pool)?;
        Some(Self { puzzle: *puzzle, known_length, pool, prover })
    }

    /// Calls the prover once.
    ///
    /// However the call ends, the bound must not exceed the known length. A route must be legal and meet the bound.
    fn advance(
        &mut self,
        stop: &StopSignal,
        tracker: &mut BudgetTracker,
        memory_bytes: usize,
    ) -> Result<Advance, Halt> {
        let outcome =
            self.prover.advance(&mut Resources { pool: &self.pool, stop, tracker, memory_bytes, on_batch: &drop });
        let bound = self.prover.bound().moves();
        assert!(bound <= self.known_length, "a bound of {bound} exceeds a route of {} moves", self.known_length);
        if let Ok(Advance::Found(route)) = &outcome {
            assert_eq!(route.solution(&self.puzzle).moves().len(), bound);
        }
        outcome
    }

    /// The length of the route, unless it takes more than `positions` to find.
    fn shortest_within(mut self, positions: u64) -> Option<usize> {
        let tracker = &mut BudgetTracker::start(Budget::of_positions(positions));
        loop {
            if let Advance::Found(route) = self.advance(&StopSignal::default(), tracker, usize::MAX / 2).ok()? {
                return Some(route.moves());
            }
        }
    }

    /// The length of the route, when the prover starts with next to nothing and is given more each time that it pauses.
    fn shortest_with_pauses(mut self) -> usize {
        let mut positions = 1;
        let mut bytes = 256;
        loop {
            let tracker = &mut BudgetTracker::start(Budget::of_positions(positions));
            match self.advance(&StopSignal::default(), tracker, bytes) {
                Ok(Advance::Found(route)) => return route.moves(),
                Ok(Advance::BoundRose) => {}
                Ok(Advance::AllSidesSolved) | Err(Halt::Stop) => panic!("the prover gave up"),
                Err(Halt::Effort) => positions *= 2,
                Err(Halt::Memory) => bytes *= 4,
            }
        }
    }

    /// The length of the route, when every call is stopped after some polls of its signal. Returns the stops too.
    ///
    /// A layer polls once for each batch of parents, and then for each shard in use. So the first polls of a call fall
    /// among the batches of the layer that it takes up, and a stop there leaves that layer half built.
    fn shortest_with_stops(mut self, reason: StoppedBy) -> (usize, usize) {
        let mut stops = 0;
        let mut longest = 8;
        loop {
            for polls in [0, 1, 2, 5, longest] {
                let before = self.prover.bound();
                let stop = StopSignal::after_polls(polls, reason);
                let outcome = self.advance(&stop, &mut BudgetTracker::start(Budget::default()), usize::MAX / 2);
                if stop.was_seen() {
                    assert_eq!((outcome.err(), self.prover.bound()), (Some(Halt::Stop), before), "at poll {polls}");
                    stops += 1;
                } else if let Advance::Found(route) = outcome.unwrap() {
                    return (route.moves(), stops);
                }
            }
            // Recovering the route starts afresh in each call, so some call must run long enough to finish it.
            longest += longest / 8;
        }
    }
}

const ONE_THREAD: NonZeroUsize = NonZeroUsize::MIN;

proptest! {
    #![proptest_config(ProptestConfig::with_cases(40))]

    /// Large boards and many pieces are beyond breadth-first search, but a walk caps the distance.
    #[test]
    fn no_bound_passes_the_length_of_a_walk(puzzle in testing::puzzles(), walk in prop::collection::vec(any::<Index>(), 0..7)) {
        let mut goals = puzzle.starts();
        for choice in &walk {
            let next = testing::legal_successors(&puzzle.between(goals, goals));
            goals = if next.is_empty() { goals } else { *choice.get(&next) };
        }
        let puzzle = puzzle.between(puzzle.starts(), goals);
        // The prover may run out of positions, but `Watched` has then checked each bound that it reached.
        let shortest = |methods| Watched::new(&puzzle, walk.len(), methods, ONE_THREAD).unwrap().shortest_within(1_000);
        let results = simd::on_each_back_end(|| [shortest(ALL), shortest(&[Method::LazySteps(End::Starts)])]);
        prop_assert!(results.iter().all(|result| *result == results[0]));
        for bound in [bound::ideal_help, bound::connection, bound::pace] {
            let moves = bound(&puzzle).moves();
            prop_assert!(moves <= walk.len() && results[0].iter().flatten().all(|&shortest| moves <= shortest));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn every_method_finds_the_distance_however_often_it_pauses(puzzle in testing::symmetric_puzzles()) {
        let distance = testing::shortest_length(&puzzle);
        for method in METHODS {
            if let Some(prover) = Watched::new(&puzzle, distance, method, ONE_THREAD) {
                prop_assert_eq!(prover.shortest_with_pauses(), distance);
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    /// That is why a proof need not trust the schedule.
    #[test]
    fn no_order_of_calls_takes_the_ledger_past_the_distance(
        puzzle in testing::symmetric_puzzles(),
        calls in prop::collection::vec((0..5, any::<Index>(), 0..200_u64), 40),
    ) {
        let distance = testing::shortest_length(&puzzle);
        unlimited(|resources| {
            let mut ledger = Ledger::new(&puzzle, resources.pool);
            ALL.iter().for_each(|&method| ledger.add(method));
            for (call, choice, positions) in calls {
                let searches = ledger.entries().iter().flat_map(|&entry| match entry {
                    Entry::Whole(search) => vec![search],
                    Entry::Split(_, sides) => vec![sides.starts, sides.goals],
                });
                let search = *choice.get(&Vec::from_iter(searches));
                let tracker = &mut BudgetTracker::start(Budget::of_positions(positions));
                match call {
                    0 => ledger.restart(search),
                    1 => ledger.add_wider_split(search),
                    _ => _ = ledger.run(search, &mut Resources { tracker, ..*resources }),
                }
                assert!(ledger.bound() <= distance);
            }
        });
    }
}

/// A square block of pieces from one corner of a square board to the opposite one.
fn block_across(side: u16, block: u16) -> Puzzle {
    let cells = |from| (0..block * block).map(|at| Cell { row: from + at / block, col: from + at % block }).collect();
    let [starts, goals]: [Vec<_>; 2] = [0, side - block].map(cells);
    Puzzle::new(Size::new(side, side).unwrap(), Connectivity::Four, &starts, &goals).unwrap()
}

#[test]
#[ignore = "slow"]
fn a_prover_alone_meets_at_the_known_optima() {
    for (side, moves) in [(8, 13), (9, 15), (11, 19)] {
        for method in METHODS {
            let prover = Watched::new(&block_across(side, 2), moves, method, ONE_THREAD).unwrap();
            assert_eq!(prover.shortest_with_pauses(), moves);
        }
    }
    assert_eq!(Watched::new(&block_across(8, 3), 22, ALL, ONE_THREAD).unwrap().shortest_with_pauses(), 22);
}

#[test]
fn a_deadline_or_a_cancel_in_mid_layer_never_raises_the_bound() {
    // Its layers hold several batches, and it has no symmetry, so both frontiers are searched.
    let scattered = testing::drawn(&["o..o..x", "......x", ".o...x.", "o......", "....x.."], Connectivity::Four);
    let shortest = Watched::new(&scattered, usize::MAX, METHODS[0], ONE_THREAD).unwrap().shortest_within(u64::MAX);
    for (puzzle, moves) in [(scattered, shortest.unwrap()), (block_across(8, 2), 13)] {
        for method in METHODS {
            for (reason, threads) in [(StoppedBy::Time, 1), (StoppedBy::Interrupt, 2)] {
                let prover = Watched::new(&puzzle, moves, method, threads.try_into().unwrap()).unwrap();
                let (length, stops) = prover.shortest_with_stops(reason);
                assert!(length == moves && stops > moves, "{method:?}: {length} moves after {stops} stops");
            }
        }
    }
}

/// The sum of the two sides, with every line that the prover goes on to, and stops in the middle of their layers.
#[test]
fn splitting_never_passes_the_distance_and_often_meets_it() {
    let mut split = 0;
    let mut met = 0;
    for (game, seed) in testing::small_games().zip(0..) {
        let board: Bitboard = game.squares().collect();
        let is_near = |square: &Square| {
            2 * (square.cell().col + seed % 2 * square.cell().row)
                < game.size().width() + seed % 2 * game.size().height()
        };
        let near: Bitboard = board.iter().filter(is_near).collect();
        let goals = testing::seeded_position(&game, board - near, 0);
        if goals.len().min(near.len()) < game.starts().len() {
            continue;
        }
        let distances = testing::distances(&game, goals, board);
        for seed in 0..30 {
            let puzzle = game.between(testing::seeded_position(&game, near, seed), goals);
            let distance = distances[&puzzle.starts()];
            let mut watched = Watched::new(
                &puzzle,
                distance,
                &[Method::Split(if seed % 2 == 0 { Shape::Straight } else { Shape::Bisector })],
                ONE_THREAD,
            )
            .unwrap();
            for polls in 1.. {
                let stop = StopSignal::after_polls(polls * polls, StoppedBy::Time);
                let outcome = watched.advance(&stop, &mut BudgetTracker::start(Budget::default()), usize::MAX / 2);
                if matches!(outcome, Ok(Advance::AllSidesSolved)) {
                    break;
                }
            }
            split += 1;
            met += usize::from(watched.prover.bound().moves() == distance);
        }
    }
    assert!(split > 500 && 4 * met > split, "{met} of {split}");
}

#[test]
fn a_method_that_works_alone_is_credited_with_all_the_work() {
    let puzzle = Family::Sides.generate_seeded(Size::of::<10, 10>(), Variant::CONTEST, 1).unwrap();
    for (method, name) in
        ALL.iter().zip(["halving", "splitting", "splitting", "lazy steps", "lazy steps", "bidirectional search"])
    {
        unlimited(|resources| {
            let mut prover = Prover::with(&[*method], &puzzle, resources.pool).unwrap();
            let first = prover.bound();
            assert!(matches!(prover.advance(resources), Ok(Advance::BoundRose)));
            let rise = prover.take_refutation(first);
            assert_eq!((rise.method.to_string().as_str(), rise.lengths), (name, first.moves()..first.moves() + 1));
            assert_eq!((rise.expanded, rise.expanded_by_others), (resources.tracker.spent(), 0));
        });
    }
}
