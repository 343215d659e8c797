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
    // A transcript may have the binary start itself by name.
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(binary.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&inherited)));
    // The README's lines for the other command run only if that one has been built.
    trycmd::TestCases::new()
        .register_bin(name, binary)
        .env("PATH", path.unwrap().into_string().unwrap())
        .env("CLICOLOR_FORCE", "")
        .case("README.md")
        .case(format!("docs/{name}-*.md"));
}
