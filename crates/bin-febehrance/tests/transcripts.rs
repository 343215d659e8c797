//! The manual's transcripts of `febehrance`.

#[test]
fn the_transcripts_are_what_the_program_prints() {
    grid_cli::testing::check_transcripts(env!("CARGO_BIN_EXE_febehrance"));
}
