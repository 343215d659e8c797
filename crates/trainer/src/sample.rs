//! Turning beams into training data.
//!
//! A solved beam sets the positions that led to its solution against the rest of their layer. That alone teaches
//! nothing about the positions that no good beam holds, and a network fitted to it steers straight into them. So its
//! own failures are set against the good routes too.

use std::array;

use febehrance_solver::{
    Puzzle,
    heuristic::{Heuristic, Scorer},
    internals::{self, Trace},
    state::{MoveGenerator, Position},
};
use grid_benches::puzzles::Game;
use grid_core::{Bitboard, Square};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::group::{GOOD, Group, MEMBERS, Member};

/// A beam that has not arrived by then is lost.
const MAX_MOVES: usize = 120;
/// The last layers are ranked right by any heuristic.
const EASY_LAYERS: usize = 2;
/// The width of the beams that look for the network's mistakes.
const ROLLOUT_WIDTH: usize = 13;
/// After more moves than this, a failed beam has little in common with the good route.
const ROLLOUT_DEPTH: usize = 14;

/// A group for each layer of the beams from both ends, in order of depth, unless a beam is clearly the worse.
pub(crate) fn from_solved_beams(game: Game, seed: u64, heuristic: &dyn Heuristic, width: usize) -> Vec<Group> {
    let puzzle = game.puzzle(seed);
    let mut rng = ChaCha8Rng::seed_from_u64(!seed);
    let beams =
        [puzzle, puzzle.reversed()].map(|puzzle| (puzzle, internals::trace_beam(&puzzle, heuristic, width, MAX_MOVES)));
    let best = beams.iter().map(|(_, beam)| beam.layers.len()).min().unwrap_or(0);
    let good_enough = beams.iter().filter(|(_, beam)| beam.arrived && beam.layers.len() <= best + 1);
    good_enough.flat_map(|(puzzle, beam)| layer_groups(puzzle, beam, &mut rng)).collect()
}

/// Walks back from the goals. A position of a layer is good if one move takes it to a good position of the next.
fn layer_groups(puzzle: &Puzzle, beam: &Trace, rng: &mut ChaCha8Rng) -> Vec<Group> {
    let mut neighbours = neighbours_in(puzzle);
    let mut member = members_of(puzzle);
    let mut groups = Vec::new();
    let mut good = vec![puzzle.goals()];
    for (depth, layer) in beam.layers.iter().enumerate().skip(1).rev() {
        let mut leading_on: Vec<_> = good.iter().flat_map(|&position| neighbours(position)).collect();
        leading_on.sort_unstable();
        let is_good = |position: &Bitboard| leading_on.binary_search(position).is_ok();
        let others: Vec<_>;
        (good, others) = layer.iter().map(Position::occupied).partition(is_good);
        let moves_left = beam.layers.len() - depth;
        if others.is_empty() || moves_left <= EASY_LAYERS {
            continue;
        }
        let mut members = array::from_fn(|index| member(pick(if index < GOOD { &good } else { &others }, rng)));
        // The last member is a random child of the layer before, so that the network also sees positions that a beam
        // rejects.
        let any_child = pick(&neighbours(pick(&beam.layers[depth - 1], rng).occupied()), rng);
        if !is_good(&any_child) {
            members[MEMBERS - 1] = member(any_child);
        }
        groups.push(Group { puzzle: *puzzle, moves_left: moves_left as u8, members });
    }
    groups.reverse();
    groups
}

/// Runs a narrow beam from a good member of `groups[0]`. If it does not arrive in the moves that are left, each of its
/// layers is set against the good members of the following groups of the same solution.
pub(crate) fn from_mistakes(groups: &[Group], heuristic: &dyn Heuristic, rng: &mut ChaCha8Rng) -> Vec<Group> {
    let Group { puzzle, moves_left, members } = &groups[0];
    let [starts, goals] =
        [members[0].pieces, puzzle.goals()].map(|set| set.iter().map(Square::cell).collect::<Vec<_>>());
    let Ok(rest) = Puzzle::new(puzzle.size(), puzzle.variant().connectivity(), &starts, &goals) else {
        return Vec::new();
    };
    let beam = internals::trace_beam(&rest, &FixedView { heuristic, puzzle }, ROLLOUT_WIDTH, (*moves_left).into());
    if beam.arrived {
        return Vec::new();
    }
    let mut member = members_of(puzzle);
    let same_solution =
        (0..).zip(groups).take_while(|(depth, good)| good.puzzle == *puzzle && good.moves_left + depth == *moves_left);
    let against = |((_, good), layer): ((u8, &Group), &Vec<Position>)| Group {
        members: array::from_fn(
            |index| if index < GOOD { good.members[index] } else { member(pick(layer, rng).occupied()) },
        ),
        ..*good
    };
    same_solution.zip(&beam.layers).take(ROLLOUT_DEPTH).skip(1).map(against).collect()
}

/// Ranks any sub-problem as `heuristic` ranks `puzzle`, whose starts decide how the board is turned.
struct FixedView<'a> {
    heuristic: &'a dyn Heuristic,
    puzzle: &'a Puzzle,
}

impl Heuristic for FixedView<'_> {
    fn scorer(&self, _: &Puzzle) -> Box<dyn Scorer + '_> {
        self.heuristic.scorer(self.puzzle)
    }
}

/// A function that lists the positions one move from any position of `puzzle`.
fn neighbours_in(puzzle: &Puzzle) -> impl FnMut(Bitboard) -> Vec<Bitboard> {
    let mut generator = MoveGenerator::new(puzzle);
    move |pieces| {
        let successors = Position::new(puzzle, pieces).and_then(|position| generator.successors(&position));
        successors.expect("a position of the puzzle").map(|next| next.occupied()).collect()
    }
}

/// A function that makes a [`Member`] of any position of `puzzle`.
fn members_of(puzzle: &Puzzle) -> impl FnMut(Bitboard) -> Member + use<> {
    let mut features = internals::network::features_of(puzzle);
    move |pieces| Member { pieces, features: features(&pieces.iter().collect::<Vec<_>>()) }
}

/// A random number below `limit`.
pub(crate) fn below(limit: usize, rng: &mut ChaCha8Rng) -> usize {
    rng.next_u32() as usize % limit
}

fn pick<T: Copy>(choices: &[T], rng: &mut ChaCha8Rng) -> T {
    choices[below(choices.len(), rng)]
}
