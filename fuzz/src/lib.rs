//! Valid values from a fuzzer's bytes.

use febehrance_solver::{PieceCount, Puzzle};
use grid_core::{Cell, Connectivity, Size};
use libfuzzer_sys::arbitrary::{Result, Unstructured};

/// Any puzzle of any variant.
pub fn puzzle(bytes: &mut Unstructured<'_>) -> Result<Puzzle> {
    let size = Size::new(bytes.int_in_range(1..=16)?, bytes.int_in_range(1..=16)?).unwrap();
    let connectivity = *bytes.choose(&Connectivity::ALL)?;
    let pieces = bytes.int_in_range(1..=size.area().min(PieceCount::MAX))?;
    let mut distinct_cells = || -> Result<Vec<Cell>> {
        let mut free: Vec<_> = size.cells().collect();
        (0..pieces).map(|_| Ok(free.remove(bytes.choose_index(free.len())?))).collect()
    };
    Ok(Puzzle::new(size, connectivity, &distinct_cells()?, &distinct_cells()?).unwrap())
}
