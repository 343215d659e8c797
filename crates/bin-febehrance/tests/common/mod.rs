//! The puzzle that the tests solve.

use grid_cli::testing::Sandbox;

/// No budget of these tests proves it, so a solve runs until it is stopped.
pub(crate) const HARD: &str = "15 15\n1 1\n2 1\n3 1\n1 2\n2 2\n3 2\n1 3\n2 3\n3 3\n\
                               13 13\n14 13\n15 13\n13 14\n14 14\n15 14\n13 15\n14 15\n15 15\n";

/// A new folder in which `hard.gir` holds [`HARD`].
pub(crate) fn with_puzzle() -> Sandbox {
    Sandbox::new(env!("CARGO_BIN_EXE_febehrance")).with_file("hard.gir", HARD)
}
