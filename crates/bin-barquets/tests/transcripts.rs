//! The manual's transcripts of `barquets`.

#[test]
fn the_transcripts_are_what_the_program_prints() {
    grid_cli::testing::check_transcripts(env!("CARGO_BIN_EXE_barquets"));
}

#[test]
fn the_manual_lists_the_edge_cases_in_their_order() {
    let (_, section) = include_str!("../../../docs/barquets-testing.md").split_once("## The edge cases").unwrap();
    let first_columns = section.lines().filter_map(|line| line.strip_prefix("| `")?.split("` |").next());
    let listed: Vec<_> = first_columns.flat_map(|names| names.split("`, `")).collect();
    let edge_cases = barquets_engine::suite::EdgeCases::new(&Default::default()).unwrap();
    assert_eq!(listed, edge_cases.cases().iter().map(|case| case.name()).collect::<Vec<_>>());
}
