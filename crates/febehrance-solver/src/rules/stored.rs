//! How values are serialised. Everything passes its constructor on the way back in.

use grid_core::{Bitboard, Cell, Connectivity, Direction, Size, Square};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{moves::Move, puzzle::Puzzle, solution::Solution};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Puzzle")]
struct StoredPuzzle {
    size: Size,
    connectivity: Connectivity,
    starts: Vec<Cell>,
    goals: Vec<Cell>,
}

impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = |set: Bitboard| set.iter().map(Square::cell).collect();
        let size = self.size();
        let connectivity = self.variant().connectivity();
        StoredPuzzle { size, connectivity, starts: cells(self.starts()), goals: cells(self.goals()) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPuzzle { size, connectivity, starts, goals } = StoredPuzzle::deserialize(deserializer)?;
        Self::new(size, connectivity, &starts, &goals).map_err(Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Move")]
enum StoredMove {
    Step { from: Cell, direction: Direction },
    Jumps { from: Cell, directions: Vec<Direction> },
}

impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self.directions() {
            [direction] if !self.is_jump() => StoredMove::Step { from: self.origin(), direction },
            _ => StoredMove::Jumps { from: self.origin(), directions: self.directions().to_vec() },
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match StoredMove::deserialize(deserializer)? {
            StoredMove::Step { from, direction } => Ok(Self::step(from, direction)),
            StoredMove::Jumps { from, directions } => {
                let (&first, rest) = directions.split_first().ok_or(Error::invalid_length(0, &"at least one jump"))?;
                Ok(Self::jumps(from, first, rest.iter().copied()))
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Solution")]
struct StoredSolution {
    puzzle: Puzzle,
    moves: Vec<Move>,
}

impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredSolution { puzzle: *self.puzzle(), moves: self.moves().to_vec() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Solution {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredSolution { puzzle, moves } = StoredSolution::deserialize(deserializer)?;
        Self::check(&puzzle, moves).map_err(Error::custom)
    }
}
