//! The game that the tests play.

use grid_cli::testing::Sandbox;

/// A legal fleet that leaves `a1` at distance 5.
pub(crate) const SHIPS: &str = "a6 5 h\nc6 4 h\ne6 4 h\nf1 3 h\ng5 3 h\ng9 3 v\nh1 2 h\ni4 2 h\ni7 2 v\nj1 2 h\n";

/// A new folder in which `game.inp` holds [`SHIPS`] and then `shots`.
pub(crate) fn with_game(shots: &str) -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_barquets")).with_file("game.inp", &format!("{SHIPS}{shots}"))
}
