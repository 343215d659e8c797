//! Each method alone, on contest puzzles with far to go.
//!
//! These are beyond breadth-first search, so their lengths come from the beams, which share no bound with the prover. A
//! solution that has passed the checker is a length that no method may rule out.
//!
//! A rule that drops too much loses a length only if no shortest route has a move to spare at that rule. That is rare,
//! so these seeds are chosen: they are cheap, and bounds that are one too high, more than ten moves deep, lose them.

use grid_core::{Bitboard, Size};

use super::{ONE_THREAD, Watched, block_across};
use crate::{
    generate::Family::{self, Camps, Gather, Scatter},
    heuristic::Learned,
    proof::{
        ledger::{Entry, Finding, Ledger},
        methods::{Method, bidirectional, halving::Halving, split::Shape},
        resources::unlimited,
        search::{
            frontier::{ByEnd, End, Frontier, FrontierPair, Verdict},
            space::SearchSpace,
        },
        store::{key::Key, layer::Layer},
    },
    rules::{Puzzle, Variant},
    search::Rounds,
    state::{Route, route_by_steps},
};

/// The beams of the last of these are 16,384 wide.
const MAX_ROUNDS: usize = 5;
const BEAM_BYTES: usize = 1 << 30;

/// A route of `moves` moves that has passed the checker, from beams alone.
pub(super) fn beam_route(puzzle: &Puzzle, moves: usize) -> Route {
    unlimited(|resources| {
        let mut rounds = Rounds::new(puzzle, &Learned, resources.pool, resources.stop, BEAM_BYTES);
        let mut best = route_by_steps(puzzle);
        for _ in 0..MAX_ROUNDS {
            if best.moves() > moves {
                best = rounds.run_next(&best, resources.tracker).route.unwrap_or(best);
            }
        }
        assert_eq!(best.solution(puzzle).moves().len(), moves, "the beams' length for {puzzle:?}");
        best
    })
}

/// A generated puzzle on a square board, and its route.
fn seeded(family: Family, side: u16, seed: u64, moves: usize) -> (Puzzle, Route) {
    let puzzle = family.generate_seeded(Size::new(side, side).unwrap(), Variant::CONTEST, seed).unwrap();
    (puzzle, beam_route(&puzzle, moves))
}

/// Scattered pieces whose first bound is their length. Only such are cheap move by move.
fn tight() -> [(Puzzle, Route); 4] {
    [seeded(Gather, 8, 118, 16), seeded(Gather, 9, 203, 17), seeded(Gather, 9, 312, 19), seeded(Scatter, 12, 316, 15)]
}

/// Scattered pieces with farther to go.
fn far() -> [(Puzzle, Route); 6] {
    [
        seeded(Gather, 12, 7, 28),
        seeded(Gather, 12, 508, 26),
        seeded(Gather, 12, 731, 25),
        seeded(Scatter, 12, 74, 22),
        seeded(Scatter, 12, 578, 19),
        seeded(Scatter, 15, 196, 32),
    ]
}

/// `method` must rule out every length below `moves`, and then find a route.
pub(super) fn assert_finds(method: Method, puzzle: &Puzzle, moves: usize) {
    let prover = Watched::new(puzzle, moves, &[method], ONE_THREAD).unwrap();
    assert_eq!(prover.shortest_within(u64::MAX), Some(moves), "{method:?} on {puzzle:?}");
}

/// Splitting finds no route, and its sum is seldom tight. So each side is solved, and held to its own moves of `route`.
pub(super) fn assert_sides_allow(puzzle: &Puzzle, shape: Shape, route: &Route) {
    unlimited(|resources| {
        let mut ledger = Ledger::new(puzzle, resources.pool);
        ledger.add(Method::Split(shape));
        let &[Entry::Split(line, sides)] = ledger.entries() else { panic!("no line parts {puzzle:?}") };
        let near = line.near_side();
        let first_lengths = line.sides(puzzle).map(|side| side.initial_bound());
        let mut spare = 0;
        for end in [End::Starts, End::Goals] {
            let is_counted = |before: Bitboard, after: Bitboard| match end {
                End::Starts => !((before - after) & near).is_empty(),
                End::Goals => ((after - before) & near).is_empty(),
            };
            let made = (0..route.moves()).filter(|&at| is_counted(route.position(at), route.position(at + 1))).count();
            let mut length = first_lengths[end];
            while length <= made && matches!(ledger.run(sides[end], resources), Ok(Finding::RuledOut)) {
                length += 1;
            }
            assert!(length <= made, "{made} moves are ruled out for the {end:?} of {puzzle:?}");
            spare += made - length;
        }
        assert_eq!(ledger.bound() + spare, route.moves(), "{puzzle:?}");
    });
}

#[test]
fn bidirectional_search_finds_routes_as_short_as_the_beams() {
    for (puzzle, route) in tight() {
        assert_finds(Method::Bidirectional, &puzzle, route.moves());
    }
}

#[test]
fn halving_finds_routes_as_short_as_the_beams() {
    let block = block_across(9, 3);
    for (puzzle, route) in tight().into_iter().chain([seeded(Gather, 11, 1591, 23), (block, beam_route(&block, 25))]) {
        assert_finds(Method::Halving, &puzzle, route.moves());
    }
}

#[test]
fn lazy_steps_find_routes_as_short_as_the_beams() {
    for (puzzle, route) in far() {
        assert_finds(Method::LazySteps(End::Starts), &puzzle, route.moves());
        assert_finds(Method::LazySteps(End::Goals), &puzzle.reversed(), route.moves());
    }
}

#[test]
fn splitting_allows_each_side_the_moves_that_the_beams_make_there() {
    for (puzzle, route) in [seeded(Gather, 10, 1620, 24), seeded(Gather, 12, 4744, 25), seeded(Camps, 8, 5, 23)] {
        assert_sides_allow(&puzzle, Shape::Straight, &route);
        assert_sides_allow(&puzzle, Shape::Bisector, &route);
    }
}

/// Shortest routes of scattered pieces, and of groups, which keep the best pace. Their puzzles have no symmetry.
fn shortest_routes() -> impl Iterator<Item = (Puzzle, Route)> {
    far().into_iter().chain([seeded(Camps, 8, 62, 18), seeded(Camps, 13, 6, 26)])
}

/// For each stretch of a few moves of `route`, the frontiers of a search that holds only its two ends.
///
/// A whole search finds other ways round a lost position. A stretch leaves it hardly any.
fn stretches(route: &Route) -> impl Iterator<Item = FrontierPair> {
    let length = route.moves();
    let frontier = |at, depth| Frontier { depth, layer: Layer::of(Key::of(route.position(at))).into(), previous: None };
    let ends = (2..=4).flat_map(move |moves| (moves..=length).map(move |to| (to - moves, to)));
    ends.map(move |(from, to)| FrontierPair {
        length,
        frontiers: ByEnd { starts: frontier(from, from), goals: frontier(to, length - to) },
    })
}

#[test]
fn bidirectional_search_meets_on_every_stretch_of_a_route() {
    for (puzzle, route) in shortest_routes() {
        unlimited(|resources| {
            let space = SearchSpace::new(&puzzle, resources.pool);
            for mut pair in stretches(&route) {
                assert!(matches!(bidirectional::run(&space, &mut pair, resources), Ok(Verdict::Met(_))), "{puzzle:?}");
            }
        });
    }
}

#[test]
fn halving_meets_on_every_stretch_of_a_route() {
    for (puzzle, route) in shortest_routes() {
        unlimited(|resources| {
            let space = SearchSpace::new(&puzzle, resources.pool);
            let mut halving = Halving::new(&space, route.moves()).unwrap();
            for pair in stretches(&route) {
                halving.restart_from(pair);
                assert!(matches!(halving.run(&space, resources), Ok(Verdict::Met(_))), "{puzzle:?}");
            }
        });
    }
}
