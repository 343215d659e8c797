//! Printing a grid: characters as a picture, and other values as a table.

use std::fmt::{self, Alignment, Display, Write};

use super::dense::Grid;

/// A line for each row, with nothing between the cells and no line end after the last. A width applies to each cell.
///
/// The text parses back to an equal grid, unless a cell is LF or CR, or the first is a byte-order mark.
impl Display for Grid<char> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, character) in self {
            if cell.col == 0 && cell.row > 0 {
                f.write_char('\n')?;
            }
            character.fmt(f)?;
        }
        Ok(())
    }
}

// One impl for every `T: Display` would overlap the one for `char`.
macro_rules! display_as_table {
    ($($Value:ty),*) => {$(
        /// Prints as its [`Table`].
        impl Display for Grid<$Value> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.table().fmt(f)
            }
        }
    )*};
}

display_as_table!(u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize, f32, f64, bool, &str, String);

impl<T: Display> Grid<T> {
    /// Prints any values in aligned columns. A grid of numbers, strings or `bool`s prints so by itself.
    pub fn table(&self) -> Table<'_, T> {
        Table(self)
    }
}

/// Prints a [`Grid`] with a line for each row, a space between columns and no line end after the last row.
///
/// Each column is as wide as its longest value, counted in `char`s, and is aligned to the right. A width, a fill, an
/// alignment or a precision in the format applies to each value.
///
/// ```
/// use grid_core::{Direction, Grid};
///
/// let numbers = Grid::from_rows([[1.0, -20.5], [300.0, 4.0]])?;
/// assert_eq!(format!("{numbers:.1}"), "  1.0 -20.5\n300.0   4.0");
/// let winds = Grid::from_rows([[Direction::North], [Direction::East]])?;
/// assert_eq!(winds.table().to_string(), "north\n east");
/// # Ok::<(), grid_core::RowsError>(())
/// ```
#[derive(Debug)]
#[must_use = "a table does nothing unless printed"]
pub struct Table<'a, T>(&'a Grid<T>);

// Not derived, which would ask for `T: Clone`.
impl<T> Clone for Table<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Table<'_, T> {}

impl<T: Display> Display for Table<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Each value is formatted twice, to measure and to print, so that only one text is held at a time.
        let mut text = String::new();
        let mut widths = vec![f.width().unwrap_or(0); self.0.size().width().into()];
        for (cell, value) in self.0 {
            render(value, f.precision(), &mut text)?;
            let width = &mut widths[usize::from(cell.col)];
            *width = text.chars().count().max(*width);
        }
        for (cell, value) in self.0 {
            match (cell.row, cell.col) {
                (0, 0) => {}
                (_, 0) => f.write_char('\n')?,
                _ => f.write_char(' ')?,
            }
            render(value, f.precision(), &mut text)?;
            write_aligned(f, &text, widths[usize::from(cell.col)])?;
        }
        Ok(())
    }
}

/// Replaces `text` with the printed form of `value`.
fn render(value: &impl Display, precision: Option<usize>, text: &mut String) -> fmt::Result {
    text.clear();
    match precision {
        Some(precision) => write!(text, "{value:.precision$}"),
        None => write!(text, "{value}"),
    }
}

/// Pads `text` to `width` with the fill and the alignment of `f`.
fn write_aligned(f: &mut fmt::Formatter<'_>, text: &str, width: usize) -> fmt::Result {
    let padding = width.saturating_sub(text.chars().count());
    let fill = f.fill();
    let before = match f.align() {
        Some(Alignment::Left) => 0,
        Some(Alignment::Center) => padding / 2,
        Some(Alignment::Right) | None => padding,
    };
    (0..before).try_for_each(|_| f.write_char(fill))?;
    f.write_str(text)?;
    (before..padding).try_for_each(|_| f.write_char(fill))
}
