//! One side of a line against breadth-first search of the real game.

use grid_core::Bitboard;

use super::{LazySteps, Slope};
use crate::{proof::resources::unlimited, testing};

/// Played backwards, the real game goes from a position outside, and counts the moves that end inside.
#[test]
fn the_relaxed_game_never_needs_more_moves_than_the_real_one_and_mostly_as_many() {
    let mut puzzles = 0;
    let mut equal = 0;
    for game in testing::small_games() {
        for slope in [Slope { down: 0, across: 1 }, Slope { down: 1, across: 1 }, Slope { down: -1, across: 1 }] {
            let mut levels: Vec<i8> = game.squares().map(|square| slope.level(square)).collect();
            levels.sort_unstable();
            let pieces = game.starts().len();
            let board = game.squares().collect::<Bitboard>();
            let threshold = levels[levels.len().saturating_sub(pieces.max(levels.len() / 3))];
            let outside: Bitboard = game.squares().filter(|&square| slope.level(square) >= threshold).collect();
            let inside = board - outside;
            if inside.len() < pieces {
                continue;
            }
            let distances = testing::distances(&game, testing::seeded_position(&game, outside, 0), inside);
            for starts in (0..40).map(|seed| testing::seeded_position(&game, inside, seed)) {
                let mut side = LazySteps::evacuating(&game.between(starts, starts), outside);
                let moves = distances[&starts];
                assert!(side.initial_bound() <= moves);
                let mut is_enough = |moves| {
                    side.restart();
                    unlimited(|resources| side.run(moves, resources)).unwrap().is_some()
                };
                assert!(is_enough(moves), "{moves} moves are ruled out for {starts:?} of {game:?}");
                puzzles += 1;
                equal += usize::from(!is_enough(moves - 1));
            }
        }
    }
    assert!(puzzles > 2_000 && 2 * equal > puzzles, "{equal} of {puzzles}");
}
