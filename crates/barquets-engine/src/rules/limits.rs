//! The limit that boards, ships and cell names share.

/// The longest side of a board, and so the longest ship: rows are named `a` to `z`.
pub(super) const MAX_SIDE: u16 = 26;
