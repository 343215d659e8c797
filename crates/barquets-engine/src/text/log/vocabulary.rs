//! The words of an answer, in English, Catalan and Spanish: the judge's, and those that players say.

pub(super) const HIT: &[&str] = &["hit", "touched", "tocat", "tocado"];
pub(super) const MISS: &[&str] = &["miss", "missed", "water", "aigua", "agua"];
pub(super) const SUNK: &[&str] = &["sunk", "sank", "enfonsat", "hundido"];

/// Between a hit and a sinking, as in `tocat i enfonsat`.
pub(super) const AND: &[&str] = &["and", "i", "y"];

/// Between a miss and its distance. The `a` of `a distancia` is left out, since alone it is a row.
pub(super) const BEFORE_DISTANCE: &[&str] = &[
    "closest",
    "nearest",
    "ship",
    "at",
    "distance",
    "vaixell",
    "mes",
    "proper",
    "barco",
    "mas",
    "cercano",
    "distancia",
];

/// Between a sinking and the length of the ship.
pub(super) const BEFORE_LENGTH: &[&str] = &["ship", "of", "length", "size", "vaixell", "barco", "de", "longitud"];

/// After the length of a ship in a game file.
pub(super) const ORIENTATION: &[&str] = &["h", "v", "horizontal", "horitzontal", "vertical"];

/// In a label or a header row.
pub(super) const HEADING: &[&str] = &[
    "answer", "answers", "result", "results", "shot", "shots", "board", "cell", "position", "row", "column", "col",
    "distance", "length", "x", "y",
];
