//! Letting a shooter play one fleet out.

use grid_core::{Cell, Size};

use super::shooter::Shooter;
use crate::{
    evidence::{AnswerKind, Evidence},
    placement::Layout,
    play::Target,
    rules::{cell_name, last_cell},
};

/// How a shooter broke the contract of [`Shooter::aim`]. `index` is the number of shots that it had fired by then.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ShooterError {
    /// It aimed off the board.
    #[error("shot {} is at {}, off the board, which ends at {}", index + 1, cell_name(*cell), last_cell(*size))]
    #[non_exhaustive]
    OffBoard {
        /// The place of the shot, from zero.
        index: usize,
        /// The cell.
        cell: Cell,
        /// The size of the board.
        size: Size,
    },
    /// It aimed at a cell that it had shot before.
    #[error("shot {} is at {}, which was shot before", index + 1, cell_name(*cell))]
    #[non_exhaustive]
    Repeated {
        /// The place of the shot, from zero.
        index: usize,
        /// The cell.
        cell: Cell,
    },
    /// It gave no cell while a ship was afloat.
    #[error("the shooter gave no cell for shot {}, though a ship is afloat", index + 1)]
    #[non_exhaustive]
    Stopped {
        /// The place of the shot, from zero.
        index: usize,
    },
}

/// Lets `shooter` fire at `layout`, with this `kind` of answers, and returns the shots up to the last hit.
///
/// It asks for at most one shot for each cell of the board.
///
/// ```
/// use barquets_engine::{AnswerKind, HuntAndTarget, Rules, Sampler, sink};
///
/// let layout = Sampler::new(Rules::default()).sample_seeded(7)?;
/// let evidence = sink(&layout, AnswerKind::Distance, &mut HuntAndTarget::new(1))?;
/// assert_eq!(evidence.hits_needed(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the shooter aims off the board, repeats a cell, or gives none while a ship is afloat.
pub fn sink(
    layout: &Layout,
    kind: AnswerKind,
    shooter: &mut (impl Shooter + ?Sized),
) -> Result<Evidence, ShooterError> {
    let size = layout.rules().size();
    let mut target = Target::new(layout.clone(), kind);
    while !target.game().is_over() {
        let index = target.evidence().shots().len();
        let cell = shooter.aim(target.evidence()).ok_or(ShooterError::Stopped { index })?;
        // The game is not over, so it refuses only a cell off the board.
        let answer = target.shoot(cell).map_err(|_| ShooterError::OffBoard { index, cell, size })?;
        answer.ok_or(ShooterError::Repeated { index, cell })?;
    }
    Ok(target.evidence().clone())
}
