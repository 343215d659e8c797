//! What a picture shows, whichever way it is drawn.

use grid_core::{Cell, Grid, Size};

use crate::{distance::NoSource, placement::Draft, play::ShotError, rules::Ship};

/// A fleet, the shots at it and its distance map, to draw as text or as an SVG heat map.
///
/// The look of a picture may change between releases.
///
/// ```
/// use barquets_engine::{Cell, Colour, Draft, Picture, Rules};
///
/// let mut picture = Picture::new(&Draft::new(Rules::default(), ["a1 2 h".parse()?]))?;
/// picture.mark_shot(Cell { row: 0, col: 3 })?;
/// assert!(picture.to_text(Colour::Plain).contains("a  #   #   1  [2]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    ships: Vec<Ship>,
    distances: Grid<u16>,
    is_shot: Grid<bool>,
}

/// What one cell shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tile {
    /// 0 on a ship.
    pub(super) distance: u16,
    pub(super) is_shot: bool,
}

impl Picture {
    /// A picture with no shots yet. A [`Layout`](crate::Layout) converts into a draft.
    ///
    /// # Errors
    /// If no ship has a cell on the board.
    pub fn new(draft: &Draft) -> Result<Self, NoSource> {
        let is_shot = Grid::filled(draft.rules().size(), false);
        Ok(Self { ships: draft.ships().to_vec(), distances: draft.distances()?, is_shot })
    }

    /// Marks a shot.
    ///
    /// # Errors
    /// If `cell` is off the board.
    pub fn mark_shot(&mut self, cell: Cell) -> Result<(), ShotError> {
        let size = self.size();
        *self.is_shot.get_mut(cell).ok_or(ShotError::OffBoard { cell, size })? = true;
        Ok(())
    }

    pub(super) fn ships(&self) -> &[Ship] {
        &self.ships
    }

    pub(super) fn size(&self) -> Size {
        self.distances.size()
    }

    pub(super) fn tile(&self, cell: Cell) -> Tile {
        Tile { distance: self.distances[cell], is_shot: self.is_shot[cell] }
    }

    /// Which of `shades` shades water at `distance` has: the first next to a ship, the last farthest from any.
    pub(super) fn shade(&self, distance: u16, shades: usize) -> usize {
        let farthest = self.distances.as_slice().iter().fold(2, |most, &distance| distance.max(most));
        usize::from(distance - 1) * (shades - 1) / usize::from(farthest - 1)
    }
}
