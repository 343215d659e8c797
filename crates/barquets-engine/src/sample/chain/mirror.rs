//! The step that reflects every footprint in a window.
//!
//! It is refused if a footprint then meets a ship that reaches into the window from outside. The same reflection undoes
//! it. It slides a row of ships, swaps neighbours of different lengths, turns a square block, or reflects the board.

use super::board::Board;
use crate::packing::{Extent, Rect};

/// A reflection of a window onto itself.
#[derive(Clone, Copy, Debug)]
pub(super) enum Mirror {
    Rows,
    Cols,
    /// About the diagonal through the top left corner, of a square window.
    Diagonal,
}

impl Mirror {
    fn image(self, rect: Rect, window: Rect) -> Rect {
        let Extent { height, width } = rect.extent();
        match self {
            Self::Rows => rect.extent().at(window.top + window.bottom - rect.bottom, rect.left),
            Self::Cols => rect.extent().at(rect.top, window.left + window.right - rect.right),
            Self::Diagonal => Extent { height: width, width: height }
                .at(window.top + rect.left - window.left, window.left + rect.top - window.top),
        }
    }
}

/// Reflects the footprints with the indices `inside`, which are all those in `window`, if their images are free.
pub(super) fn reflect(board: &mut Board, window: Rect, inside: &[usize], mirror: Mirror) {
    let mut free = board.free;
    inside.iter().for_each(|&index| free.insert(board.footprints[index]));
    for &index in inside {
        let image = mirror.image(board.footprints[index], window);
        if !free.contains(image) {
            return;
        }
        free.remove(image);
    }
    board.free = free;
    inside.iter().for_each(|&index| board.footprints[index] = mirror.image(board.footprints[index], window));
}
