//! Lazy steps against breadth-first search.

use grid_core::Connectivity;

use super::*;
use crate::{proof::resources::unlimited, state::zobrist_hash, testing};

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
                for (end, from_end) in [(End::Starts, puzzle), (End::Goals, puzzle.reversed())] {
                    let mut lazy = LazySteps::new(&from_end);
                    let Ok(Some(arrival)) = lazy.run(distance, resources) else {
                        panic!("{distance} moves are ruled out from the {end:?} of {puzzle:?}");
                    };
                    let point = arrival.point(&puzzle, end, distance);
                    assert_eq!(point.moves_before + distances[&point.position], distance, "{puzzle:?}");
                    lazy.restart();
                    let shorter = distance.checked_sub(1).map(|length| lazy.run(length, resources));
                    assert!(matches!(shorter, None | Some(Ok(None))), "{puzzle:?}");
                }
            });
            puzzles += 1;
        }
    }
    assert!(puzzles > 6_000, "{puzzles}");
}

/// The moves that [`Towards`] takes as made already, since a rule must hold at any depth.
const SPENT: usize = 20;

/// Lazy steps that make at most `jumps` jumps, and arrive where steps reach `target` within `moves` in all.
struct Towards<'a> {
    within: Within<'a>,
    target: Pieces,
    moves: usize,
    jumps: usize,
}

impl Towards<'_> {
    /// The position before the last jump, if it arrives. The goals are `rest` moves beyond the target.
    fn arrival(lazy: &LazySteps, target: Bitboard, moves: usize, rest: usize, jumps: usize) -> Option<MeetingPoint> {
        let game = &lazy.game;
        let within = Within { game, length: SPENT + moves + rest };
        let towards = Towards { within, target: game.pieces(target & game.graph.inside), moves, jumps };
        unlimited(|resources| WeightedSearch::from(game.starts).run(&towards, resources)).unwrap()
    }

    fn search(&self, parent: Bitboard, moves: usize, jumps: usize, successors: &mut Successors<'_>) {
        let game = self.within.game;
        let mut children = Vec::new();
        successors.depth = (SPENT + moves) * ENDS_PER_MOVE + parent.len() - game.goals.len();
        self.within.for_each_child(parent, &mut Scratch::default(), successors, &mut |jump, _| children.push(*jump));
        for jump in children.iter().filter(|jump| moves + jump.moves <= self.moves) {
            if game.steps_reach(&jump.after, &self.target, self.moves - moves - jump.moves) {
                let position = game.position(&jump.before());
                successors.arrival = Some(MeetingPoint { position, moves_before: jump.moves.saturating_sub(1) });
            } else if jumps > 1 {
                self.search(game.position(&jump.after), moves + jump.moves, jumps - 1, successors);
            }
        }
    }
}

impl Expansion for Towards<'_> {
    type Arrival = MeetingPoint;
    type Scratch = ();

    fn expand(&self, starts: Bitboard, (): &mut (), successors: &mut Successors<'_>) {
        self.search(starts, 0, self.jumps, successors);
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

    let before_the_jump = Towards::arrival(&LazySteps::new(&game.between(p, r)), child, 4, 2, 1);
    assert_eq!(before_the_jump, Some(MeetingPoint { position: s, moves_before: 3 }));
}

/// Routes of a few steps and then any move, as their positions.
fn steps_and_a_move(game: Puzzle, seeds: u64) -> impl Iterator<Item = Vec<Bitboard>> {
    (0..seeds).flat_map(move |seed| {
        let board = game.squares().collect();
        let [starts, far] = [2 * seed, 2 * seed + 1].map(|seed| testing::seeded_position(&game, board, seed));
        let walk = route_by_steps(&game.between(starts, far));
        let steps = Vec::from_iter((0..=walk.moves().min(seed as usize % 5)).map(|at| walk.position(at)));
        let before = steps[steps.len() - 1];
        let moves = testing::legal_successors(&game.between(before, before));
        moves.into_iter().map(move |after| [&steps[..], &[after]].concat())
    })
}

/// A whole search may find another way round a missing child. This cannot.
#[test]
fn any_steps_and_a_jump_can_be_made_as_a_child_and_then_steps() {
    let mut jumps = 0;
    let games = testing::small_games().chain(Connectivity::ALL.map(testing::contest_game));
    for (game, route) in games.flat_map(|game| steps_and_a_move(game, 40).map(move |route| (game, route))) {
        let moves = route.len() - 1;
        let puzzle = game.between(route[0], route[moves]);
        if route_by_steps(&puzzle).moves() > moves {
            assert!(Towards::arrival(&LazySteps::new(&puzzle), puzzle.goals(), moves, 0, 1).is_some(), "{puzzle:?}");
            jumps += 1;
        }
    }
    assert!(jumps > 1_000, "{jumps}");
}

/// A shortest route seldom comes back in, but these do. A chain that leaves and comes back takes two jumps.
#[test]
fn any_steps_and_a_jump_across_a_line_can_be_made_in_an_evacuation() {
    let mut entries = 0;
    for (game, down) in testing::small_games().flat_map(|game| [(game, 0), (game, 1)]) {
        let is_beyond = |square: &Square| 2 * (down * square.cell().row + square.cell().col) >= game.size().width();
        let beyond: Bitboard = game.squares().filter(is_beyond).collect();
        if beyond.len() < game.starts().len() {
            continue;
        }
        let mut lazy = LazySteps::evacuating(&game, beyond);
        let to_go = testing::distances(&game, testing::seeded_position(&game, beyond, 0), lazy.game.graph.inside);
        for route in steps_and_a_move(game, 30) {
            let moves = route.windows(2).filter(|pair| (pair[0] - pair[1] - beyond).len() == 1).count();
            let [.., before, after] = route[..] else { unreachable!("a route has a move") };
            lazy.game.starts = route[0] - beyond;
            let [starts, target] = [route[0], after].map(|position| lazy.game.pieces(position - beyond));
            if !lazy.game.steps_reach(&starts, &target, moves) {
                assert!(Towards::arrival(&lazy, after, moves, to_go[&after], 2).is_some(), "{route:?} of {game:?}");
                entries += usize::from((after - beyond).len() > (before - beyond).len());
            }
        }
    }
    assert!(entries > 100, "{entries}");
}
