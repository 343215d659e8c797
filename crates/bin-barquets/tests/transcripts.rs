//! The manual's transcripts, run from the root of the repository.

#[test]
fn the_transcripts_are_what_the_program_prints() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../..")).unwrap();
    // Each command's own crate runs its lines; those of the other one run only if it has been built.
    trycmd::TestCases::new()
        .register_bin("barquets", std::path::Path::new(env!("CARGO_BIN_EXE_barquets")))
        .case("README.md")
        .case("docs/barquets-cli.md");
}
