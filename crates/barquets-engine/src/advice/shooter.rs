//! What every shooter can do.

use grid_core::Cell;

use crate::evidence::Evidence;

/// A way of choosing shots. It sees only the evidence, never the ships.
///
/// ```
/// use barquets_engine::{Cell, Evidence, Shooter};
///
/// struct ReadingOrder;
///
/// impl Shooter for ReadingOrder {
///     fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
///         evidence.unshot_cells().next().filter(|_| evidence.hits_needed() > 0)
///     }
/// }
/// ```
pub trait Shooter {
    /// The next cell to shoot, which has not been shot before. `None` once every ship cell is hit, or no cell is left.
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell>;
}

impl<S: Shooter + ?Sized> Shooter for &mut S {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        (**self).aim(evidence)
    }
}

impl<S: Shooter + ?Sized> Shooter for Box<S> {
    fn aim(&mut self, evidence: &Evidence) -> Option<Cell> {
        (**self).aim(evidence)
    }
}
