//! A move as a player states it: a cell and directions.

use grid_core::{Cell, Direction, Size};
use smallvec::{SmallVec, smallvec};

/// One move: a step, or a whole chain of jumps. Whether it is legal depends on the position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    origin: Cell,
    kind: Kind,
    /// Never empty. Sixteen fit in the space of a vector's own fields, and chains are rarely longer.
    directions: SmallVec<[Direction; 16]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Step,
    Jump,
}

impl Move {
    /// A step to the next cell.
    pub fn step(origin: Cell, direction: Direction) -> Self {
        Self { origin, kind: Kind::Step, directions: smallvec![direction] }
    }

    /// A chain of jumps: `first`, then each of `rest`.
    pub fn jumps(origin: Cell, first: Direction, rest: impl IntoIterator<Item = Direction>) -> Self {
        Self { origin, kind: Kind::Jump, directions: std::iter::once(first).chain(rest).collect() }
    }

    /// The cell that the piece leaves.
    pub fn origin(&self) -> Cell {
        self.origin
    }

    /// The cell that the piece ends on, or `None` if it lands off a board of `size` on the way.
    pub fn destination(&self, size: Size) -> Option<Cell> {
        self.stops(size)?.pop()
    }

    /// The origin, then each cell that the piece lands on.
    pub(crate) fn stops(&self, size: Size) -> Option<Vec<Cell>> {
        let mut stops = vec![self.origin];
        for &direction in self.directions() {
            stops.push(stops.last()?.step_by(direction, if self.is_jump() { 2 } else { 1 }, size)?);
        }
        Some(stops)
    }

    /// Whether this is a chain of jumps rather than a step.
    pub fn is_jump(&self) -> bool {
        self.kind == Kind::Jump
    }

    /// The direction of the step, or of each jump.
    pub fn directions(&self) -> &[Direction] {
        &self.directions
    }
}
