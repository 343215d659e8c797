//! Lazy steps against breadth-first search.

use grid_core::Connectivity;

use super::*;
use crate::{
    kernel::simd::BackEnd,
    proof::{resources::unlimited, search::pruner::Pruner},
    state::{MoveGenerator, zobrist_hash},
    testing,
};

/// At the distance itself no move is to spare, so a rule that drops too much loses the route.
#[test]
fn lazy_steps_find_a_point_of_a_shortest_route_and_nothing_shorter() {
    let mut puzzles = 0;
    for (game, seed) in testing::small_games().zip(0..) {
        let board = game.squares().collect();
        let goals = testing::seeded_position(&game, board, seed);
        let distances = testing::distances(&game, goals, board);
        // A short route has few alternatives, so it is the likeliest to need some rare kind of child.
        let mut near: Vec<_> =
            distances.keys().copied().filter(|position| (3..=4).contains(&distances[position])).collect();
        near.sort_by_key(|&position| zobrist_hash(position));
        near.truncate(200);
        let anywhere = (1..=60).map(|index| testing::seeded_position(&game, board, 100 * index + seed));
        for starts in anywhere.chain(near) {
            let puzzle = game.between(starts, goals);
            let distance = distances[&starts];
            unlimited(|resources| {
                let space = SearchSpace::new(&puzzle, resources.pool);
                for end in [End::Starts, End::Goals] {
                    let mut lazy = LazySteps::new(&space, end);
                    let Ok(Verdict::Met(point)) = lazy.run(&space, distance, resources) else {
                        panic!("{distance} moves are ruled out from the {end:?} of {puzzle:?}");
                    };
                    assert_eq!(point.moves_before + distances[&point.position], distance, "{puzzle:?}");
                    lazy.restart(&space);
                    let shorter = distance.checked_sub(1).map(|length| lazy.run(&space, length, resources));
                    assert!(matches!(shorter, None | Some(Ok(Verdict::RuledOut))), "{puzzle:?}");
                }
            });
            puzzles += 1;
        }
    }
    assert!(puzzles > 6_000, "{puzzles}");
}

/// Lists the chains of the starts, and arrives at the position before one that leads to `child`.
struct OneChild<'a> {
    lazy: Lazy<'a>,
    child: Bitboard,
}

impl Expansion for OneChild<'_> {
    type Arrival = MeetingPoint;
    type Scratch = chains::Scratch;
    const BATCH: usize = 1;

    fn expand(&self, _: &[Key], scratch: &mut chains::Scratch, successors: &mut Successors<'_, MeetingPoint>) {
        let Lazy { puzzle, geometry, bounds, length } = self.lazy;
        Chains::new(geometry, bounds, puzzle.starts(), length, scratch).for_each(
            successors,
            &mut |jump, successors| {
                if jump.after == self.child {
                    successors.arrive(MeetingPoint { position: jump.before, moves_before: jump.steps });
                }
            },
        );
    }
}

/// The example at the top of `chains.rs`.
#[test]
fn a_chain_takes_three_of_five_steps_and_puts_off_two() {
    let game = testing::drawn(&["ooooo..", "xxxxx..", ".......", "......."], Connectivity::Four);
    let [p, q, r, s, child] = [
        ["..b...e", "a..cd..", ".......", "......."],
        [".....e.", ".ab.d..", ".......", "...c..."],
        [".....e.", "..b.da.", ".......", "...c..."],
        ["......e", ".ab.d..", "...c...", "......."],
        ["......e", "..b.da.", "...c...", "......."],
    ]
    .map(|rows| {
        let marks = game.squares().zip(rows.concat().into_bytes());
        marks.filter(|&(_, mark)| mark != b'.').map(|(square, _)| square).collect::<Bitboard>()
    });
    let steps = |from, to| route_by_steps(&game.between(from, to)).moves();
    assert_eq!([steps(p, q), steps(p, s), steps(child, r)], [5, 3, 2]);
    assert!(testing::legal_successors(&game.between(q, r)).contains(&r));

    let puzzle = game.between(p, r);
    let pruner = Pruner::new(&puzzle, BackEnd::best());
    let lazy = Lazy { puzzle: &puzzle, geometry: &Geometry::new(&puzzle), bounds: Bounds::of(&pruner), length: 6 };
    let before_the_jump = unlimited(|resources| WeightedSearch::from(p).run(&OneChild { lazy, child }, resources));
    assert_eq!(before_the_jump, Ok(Some(MeetingPoint { position: s, moves_before: 3 })));
}

/// The moves that [`OneJump`] takes as made already, since a rule must hold at any depth.
const SPENT: usize = 20;

/// Lazy steps that never go past the first jump.
struct OneJump<'a>(Lazy<'a>);

impl Expansion for OneJump<'_> {
    type Arrival = MeetingPoint;
    type Scratch = Scratch;
    const BATCH: usize = Lazy::BATCH;

    fn expand(&self, due: &[Key], scratch: &mut Scratch, successors: &mut Successors<'_, MeetingPoint>) {
        if successors.depth == 0 {
            successors.depth = SPENT;
            self.0.expand(due, scratch, successors);
        }
    }
}

/// A whole search may find another way round a missing child. This cannot.
#[test]
fn any_steps_and_a_jump_can_be_made_as_a_child_and_then_steps() {
    let mut jumps = 0;
    for game in testing::small_games().chain(Connectivity::ALL.map(testing::contest_game)) {
        let geometry = Geometry::new(&game);
        let mut generator = MoveGenerator::new(&game);
        for seed in 0..30 {
            let [starts, far] =
                [2 * seed, 2 * seed + 1].map(|seed| testing::seeded_position(&game, geometry.board, seed));
            let walk = route_by_steps(&game.between(starts, far));
            let steps = walk.moves().min(1 + seed as usize % 4);
            let before = walk.position(steps);
            let pieces = Vec::from_iter(walk.position(steps));
            for child in generator.children_of(&pieces) {
                let puzzle = game.between(starts, before ^ Bitboard::from_iter([pieces[child.piece()], child.to()]));
                if route_by_steps(&puzzle).moves() > steps + 1 {
                    let pruner = Pruner::new(&puzzle, BackEnd::best());
                    let length = SPENT + steps + 1;
                    let lazy = Lazy { puzzle: &puzzle, geometry: &geometry, bounds: Bounds::of(&pruner), length };
                    let arrival = unlimited(|resources| WeightedSearch::from(starts).run(&OneJump(lazy), resources));
                    assert!(matches!(arrival, Ok(Some(_))), "{puzzle:?}");
                    jumps += 1;
                }
            }
        }
    }
    assert!(jumps > 1_000, "{jumps}");
}
