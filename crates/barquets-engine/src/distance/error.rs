//! Why a transform has no result.

use grid_core::Size;

/// The grid has no source cell, so no distance exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("the grid has no source cell to measure distances from")]
#[non_exhaustive]
pub struct NoSource;

/// Why a transform from one view into another has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum TransformError {
    /// No cell is a source.
    #[error(transparent)]
    NoSource(#[from] NoSource),
    /// The two views differ in size. Nothing has been written.
    #[error("the input is {input}, but the output is {output}")]
    #[non_exhaustive]
    Sizes {
        /// The size of the input.
        input: Size,
        /// The size of the output.
        output: Size,
    },
}
