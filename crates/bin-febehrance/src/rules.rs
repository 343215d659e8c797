//! The flags that set the rules, which every subcommand takes.

use febehrance_solver::{PieceCount, Variant, grid_core::Connectivity};

#[derive(Debug, clap::Args)]
pub(crate) struct RuleArgs {
    /// The number of pieces, 1 to 19
    #[arg(long, value_name = "K", default_value = "9", value_parser = parse_pieces)]
    pieces: PieceCount,
    /// 4 for Febehrance, 6 for Chinese checkers, 8 for Halma
    #[arg(long, value_name = "4|6|8", default_value = "4", value_parser = parse_directions)]
    directions: Connectivity,
}

impl RuleArgs {
    pub(crate) fn variant(&self) -> Variant {
        Variant::new(self.pieces, self.directions)
    }
}

fn parse_pieces(text: &str) -> Result<PieceCount, Box<dyn std::error::Error + Send + Sync>> {
    Ok(PieceCount::new(text.parse()?)?)
}

fn parse_directions(text: &str) -> Result<Connectivity, &'static str> {
    let found = Connectivity::ALL.into_iter().find(|connectivity| text.parse() == Ok(connectivity.directions().len()));
    found.ok_or("expected 4, 6 or 8")
}
