//! A solution as the searches hold it: a list of positions.

use std::collections::HashMap;

use grid_core::Bitboard;

use super::position::Position;
use crate::rules::{Puzzle, Replay, Solution};

/// Positions, each one move from the last. Reversing the list gives a route of the reversed puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route(Vec<Bitboard>);

/// A part of a route, forwards or backwards, between two of its positions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Segment {
    /// The indices of the two positions. The segment runs backwards if `from` is the later one.
    pub(crate) from: usize,
    pub(crate) to: usize,
}

impl Segment {
    pub(crate) fn moves(self) -> usize {
        self.from.abs_diff(self.to)
    }

    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

impl Route {
    /// `positions` holds both ends, so it is never empty.
    pub(crate) fn new(positions: Vec<Bitboard>) -> Self {
        Self(positions)
    }

    /// The positions of `solution`, less each stretch that comes back to where it began.
    ///
    /// A chain may end on its own first cell. That is a legal move, but none that the move generator lists.
    pub(crate) fn without_loops(solution: &Solution) -> Self {
        let mut replay = Replay::new(solution.puzzle());
        let mut visited = vec![solution.puzzle().starts()];
        for played in solution.moves() {
            replay.play(played).expect("a solution has passed the checker");
            visited.push(replay.board().starts());
        }
        let last_visit: HashMap<_, _> = visited.iter().zip(0..).collect();
        let next = |position: &Bitboard| visited.get(last_visit[position] + 1).copied();
        Self(std::iter::successors(Some(visited[0]), next).collect())
    }

    /// The position after this many moves.
    pub(crate) fn position(&self, moves: usize) -> Bitboard {
        self.0[moves]
    }

    pub(crate) fn moves(&self) -> usize {
        self.0.len() - 1
    }

    /// The puzzle of getting from one end of `segment` to the other.
    pub(crate) fn subproblem(&self, puzzle: &Puzzle, segment: Segment) -> Puzzle {
        puzzle.between(self.0[segment.from], self.0[segment.to])
    }

    /// This route with `segment` replaced by `part`, a route of its sub-problem.
    pub(crate) fn spliced(&self, segment: Segment, mut part: Self) -> Self {
        if segment.from > segment.to {
            part.0.reverse();
        }
        let (first, last) = (segment.from.min(segment.to), segment.from.max(segment.to));
        Self([&self.0[..first], &part.0, &self.0[last + 1..]].concat())
    }

    /// Spells out the moves and puts them to the checker. A route that fails it is a bug, which must not pass for an answer.
    pub(crate) fn solution(&self, puzzle: &Puzzle) -> Solution {
        let path: Vec<_> = self.0.iter().copied().map(Position::from_squares).collect();
        Solution::from_path(puzzle, &path).expect("the searches make only legal moves")
    }
}
