//! Random puzzles and slow oracles for the unit tests.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use grid_core::{Bitboard, Cell, Connectivity, Direction, Grid, Size, Square};
use proptest::{prelude::*, sample};

use crate::{
    generate::Family,
    rules::{Move, PieceCount, Puzzle, Replay, Variant},
    state::{MoveGenerator, split_mix},
};

/// The puzzle that `rows` show, north first, with `o` for a start and `x` for a goal.
pub(crate) fn drawn(rows: &[&str], connectivity: Connectivity) -> Puzzle {
    let picture = Grid::from_rows(rows.iter().map(|row| row.chars())).unwrap();
    let marked = |mark| Vec::from_iter(picture.size().cells().filter(|&cell| picture[cell] == mark));
    Puzzle::new(picture.size(), connectivity, &marked('o'), &marked('x')).unwrap()
}

/// Puzzles whose starts and goals lie anywhere.
pub(crate) fn scattered(size: Size, connectivity: Connectivity, pieces: usize) -> impl Strategy<Value = Puzzle> {
    let cells = || sample::subsequence(size.cells().collect::<Vec<_>>(), pieces.min(size.area()));
    (cells(), cells()).prop_map(move |(starts, goals)| Puzzle::new(size, connectivity, &starts, &goals).unwrap())
}

/// Puzzles of every variant, from crowded to sparse.
pub(crate) fn puzzles() -> impl Strategy<Value = Puzzle> {
    let side = || prop_oneof![1..=7_u16, 1..=16_u16, Just(16)];
    (side(), side(), sample::select(&Connectivity::ALL), prop_oneof![1..=PieceCount::MAX, Just(9)]).prop_flat_map(
        |(width, height, connectivity, pieces)| scattered(Size::new(width, height).unwrap(), connectivity, pieces),
    )
}

/// Puzzles of the contest's variant.
pub(crate) fn contest_puzzles() -> impl Strategy<Value = Puzzle> {
    (3..=16_u16, 3..=16_u16)
        .prop_flat_map(|(width, height)| scattered(Size::new(width, height).unwrap(), Connectivity::Four, 9))
}

/// Puzzles of at most about 2,000 positions. Most have a symmetry that swaps the ends, keeps them, or both.
pub(crate) fn symmetric_puzzles() -> impl Strategy<Value = Puzzle> {
    let boards =
        [(16, 1, 4), (13, 1, 7), (12, 2, 3), (7, 2, 5), (6, 2, 6), (5, 3, 4), (4, 4, 4), (7, 7, 2), (3, 4, 10)];
    let plain = (sample::select(boards.to_vec()), sample::select(&Connectivity::ALL)).prop_flat_map(
        |((width, height, pieces), connectivity)| scattered(Size::new(width, height).unwrap(), connectivity, pieces),
    );
    (plain, any::<[bool; 2]>(), 0..3).prop_filter_map("uneven ends", |(puzzle, [keeps, flips], swap)| {
        let (last_row, last_col) = (puzzle.size().height() - 1, puzzle.size().width() - 1);
        let mirror = |cell: Cell| match last_row == last_col && !flips {
            true => cell.transposed(),
            false => Cell { row: last_row - cell.row, ..cell },
        };
        let [starts, mut goals] = [puzzle.starts(), puzzle.goals()].map(|set| {
            let cells = set.iter().map(Square::cell);
            let doubled = cells.clone().take(set.len() / 2).flat_map(|cell| [cell, mirror(cell)]);
            Vec::from_iter(if keeps { doubled.collect::<BTreeSet<_>>() } else { cells.collect() })
        });
        if swap > 0 {
            let turn =
                |&Cell { row, col }| Cell { row: if swap == 1 { last_row - row } else { row }, col: last_col - col };
            goals = starts.iter().map(turn).collect();
        }
        Puzzle::new(puzzle.size(), puzzle.variant().connectivity(), &starts, &goals).ok()
    })
}

/// The positions one move from the start, sorted: every step and ever longer chains, put to the checker.
pub(crate) fn legal_successors(puzzle: &Puzzle) -> Vec<Bitboard> {
    let mut found = BTreeSet::from([puzzle.starts()]);
    for from in puzzle.starts().iter().map(|square| square.cell()) {
        let mut is_new = |played: Move| {
            let mut replay = Replay::new(puzzle);
            replay.play(&played).is_ok() && found.insert(replay.board().starts())
        };
        let mut chains = Vec::new();
        for direction in Direction::ALL {
            is_new(Move::step(from, direction));
            chains.push(vec![direction]);
        }
        while let Some(chain) = chains.pop() {
            if is_new(Move::jumps(from, chain[0], chain[1..].iter().copied())) {
                chains.extend(Direction::ALL.map(|direction| [&chain[..], &[direction]].concat()));
            }
        }
    }
    found.remove(&puzzle.starts());
    found.into_iter().collect()
}

/// The fewest moves, by breadth-first search with the checker's rules.
pub(crate) fn shortest_length(puzzle: &Puzzle) -> usize {
    let mut seen = HashSet::from([puzzle.starts()]);
    let mut layer = vec![puzzle.starts()];
    let mut moves = 0;
    while !seen.contains(&puzzle.goals()) {
        let reached = layer.iter().flat_map(|&position| legal_successors(&puzzle.between(position, position)));
        layer = reached.filter(|&position| seen.insert(position)).collect();
        moves += 1;
    }
    moves
}

/// Games of up to 30,000 positions, from scattered to crowded, in each set of directions. The ends mean nothing.
pub(crate) fn small_games() -> impl Iterator<Item = Puzzle> {
    let scattered = [(9, 8, 2), (7, 6, 3), (16, 3, 3), (6, 5, 4), (12, 2, 4)];
    let crowded = [(5, 4, 5), (4, 4, 7), (5, 3, 9), (3, 4, 10), (8, 2, 5), (16, 1, 5)];
    scattered.into_iter().chain(crowded).flat_map(|(width, height, pieces)| {
        let size = Size::new(width, height).unwrap();
        let cells: Vec<Cell> = size.cells().take(pieces).collect();
        Connectivity::ALL.map(|connectivity| Puzzle::new(size, connectivity, &cells, &cells).unwrap())
    })
}

/// Nine pieces on the contest's smallest board, which start in its two western columns.
pub(crate) fn contest_game(connectivity: Connectivity) -> Puzzle {
    let variant = Variant::new(Variant::CONTEST.pieces(), connectivity);
    Family::Sides.generate_seeded(Size::of::<8, 8>(), variant, 0).unwrap()
}

/// A position of `game` within `squares`, which `seed` picks.
pub(crate) fn seeded_position(game: &Puzzle, squares: Bitboard, seed: u64) -> Bitboard {
    let mut squares = Vec::from_iter(squares);
    squares.sort_by_key(|square| split_mix(seed << 8 | square.index() as u64));
    squares.into_iter().take(game.starts().len()).collect()
}

/// For each position of `game`, the fewest moves from `source` that end on `counted`, by breadth-first search.
pub(crate) fn distances(game: &Puzzle, source: Bitboard, counted: Bitboard) -> HashMap<Bitboard, usize> {
    let mut generator = MoveGenerator::new(game);
    let mut distances = HashMap::new();
    let mut queue = VecDeque::from([(source, 0)]);
    while let Some((position, moves)) = queue.pop_front() {
        if distances.contains_key(&position) {
            continue;
        }
        distances.insert(position, moves);
        let pieces = Vec::from_iter(position);
        for child in generator.children_of(&pieces) {
            let next = position ^ Bitboard::from_iter([pieces[child.piece()], child.to()]);
            if counted.contains(child.to()) {
                queue.push_back((next, moves + 1));
            } else {
                queue.push_front((next, moves));
            }
        }
    }
    distances
}
