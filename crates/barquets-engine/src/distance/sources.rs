//! The input of a transform as its algorithm sees it: which cells are sources.

use fearless_simd::{Level, dispatch};

use super::{block::FAR, view::View};

/// Hides the caller's type and test, so that the algorithms are compiled once, in this crate, and not for each call.
pub(crate) trait Sources {
    /// Sets one mark for each cell of `row`: 0 for a source, and [`FAR`] for any other. Later marks stay as they are.
    fn mark(&self, level: Level, row: u16, marks: &mut [u16]);

    /// As [`Self::mark`], for all cells in reading order.
    fn mark_all(&self, level: Level, marks: &mut [u16]);
}

/// The cells of `view` whose value `is_source`.
pub(super) struct Matching<'a, T, F> {
    pub(super) view: View<'a, T>,
    pub(super) is_source: F,
}

impl<T, F: Fn(&T) -> bool> Matching<'_, T, F> {
    fn mark_values(&self, level: Level, values: &[T], marks: &mut [u16]) {
        dispatch!(level, _ => mark_each(values, &self.is_source, marks));
    }
}

impl<T, F: Fn(&T) -> bool> Sources for Matching<'_, T, F> {
    fn mark(&self, level: Level, row: u16, marks: &mut [u16]) {
        self.mark_values(level, self.view.row(row), marks);
    }

    fn mark_all(&self, level: Level, marks: &mut [u16]) {
        if let Some(values) = self.view.as_slice() {
            return self.mark_values(level, values, marks);
        }
        let size = self.view.size();
        for (row, marks) in (0..size.height()).zip(marks.chunks_mut(size.width().into())) {
            self.mark(level, row, marks);
        }
    }
}

#[inline(always)]
fn mark_each<T>(values: &[T], is_source: &impl Fn(&T) -> bool, marks: &mut [u16]) {
    for (mark, value) in marks.iter_mut().zip(values) {
        *mark = if is_source(value) { 0 } else { FAR };
    }
}
