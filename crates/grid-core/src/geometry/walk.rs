//! Steps from a cell, and iterators over the cells around it. All yield only cells of the board, and none allocates.

use super::{
    cell::Cell,
    direction::{Connectivity, Direction},
    metric::Metric,
    size::Size,
};

/// A neighbouring cell and the way to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Neighbour {
    /// The step that leads here.
    pub direction: Direction,
    /// Where it lands.
    pub cell: Cell,
}

impl Cell {
    /// The next cell in `direction`, or `None` if that is off a board of `size`.
    #[inline]
    pub fn step(self, direction: Direction, size: Size) -> Option<Self> {
        self.step_by(direction, 1, size)
    }

    /// The cell `steps` away in `direction`, or `None` if that is off a board of `size`.
    #[inline]
    pub fn step_by(self, direction: Direction, steps: u16, size: Size) -> Option<Self> {
        let moved = |from: u16, delta: i8| u16::try_from(i32::from(from) + i32::from(delta) * i32::from(steps)).ok();
        let cell = Self { row: moved(self.row, direction.row_delta())?, col: moved(self.col, direction.col_delta())? };
        size.contains(cell).then_some(cell)
    }
}

impl Size {
    /// The neighbours of `cell`, in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(self, cell: Cell, connectivity: Connectivity) -> impl Iterator<Item = Neighbour> + Clone {
        connectivity
            .directions()
            .iter()
            .filter_map(move |&direction| cell.step(direction, self).map(|cell| Neighbour { direction, cell }))
    }

    /// The cells beyond `from` in `direction`, nearest first, up to the edge.
    #[inline]
    pub fn ray(
        self,
        from: Cell,
        direction: Direction,
    ) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + Clone {
        let (down, across) = (i16::from(direction.row_delta()), i16::from(direction.col_delta()));
        // The cells from `at` to the edge along one axis. A side fits an `i16`.
        let room = |at: u16, side: u16, delta: i16| match delta {
            1 => (side - at) as i16,
            -1 => at as i16 + 1,
            _ => i16::MAX,
        };
        let len = from
            .step(direction, self)
            .map_or(0, |first| room(first.row, self.height(), down).min(room(first.col, self.width(), across)));
        (1..=len).map(move |steps| Cell {
            row: from.row.wrapping_add_signed(down * steps),
            col: from.col.wrapping_add_signed(across * steps),
        })
    }

    /// The cells at distance `radius` from `centre`, in reading order, in time linear in `radius`.
    pub fn ring(self, centre: Cell, radius: u16, metric: Metric) -> impl Iterator<Item = Cell> + Clone {
        let radius = i32::from(radius);
        (-radius..=radius).flat_map(move |down| {
            // The filled disc covers these column offsets in this row.
            let (west, east) = match metric {
                Metric::Manhattan => (down.abs() - radius, radius - down.abs()),
                Metric::Hexagonal => (down.max(0) - radius, down.min(0) + radius),
                Metric::Chebyshev => (-radius, radius),
            };
            // Its first and last rows are all on the ring; of the others, only the two ends are.
            let stride = if down.abs() == radius { 1 } else { east - west };
            (west..=east).step_by(stride as usize).filter_map(move |across| {
                let row = u16::try_from(i32::from(centre.row) + down).ok()?;
                let col = u16::try_from(i32::from(centre.col) + across).ok()?;
                Some(Cell { row, col }).filter(|&cell| self.contains(cell))
            })
        })
    }
}
