//! Running the manual's transcripts as tests.

use std::{env, path::Path};

/// Asserts that `binary` prints what the README and its own pages of the manual show.
///
/// Transcripts name files from the root of the repository, so this moves the whole process there. Call it from a test
/// file of its own.
pub fn check_transcripts(binary: &str) {
    let binary = Path::new(binary);
    let name = binary.file_stem().unwrap().to_str().unwrap();
    env::set_current_dir("../..").unwrap();
    // The README's lines for the other command run only if that one has been built.
    trycmd::TestCases::new()
        .register_bin(name, binary)
        .env("CLICOLOR_FORCE", "")
        .case("README.md")
        .case(format!("docs/{name}-*.md"));
}
