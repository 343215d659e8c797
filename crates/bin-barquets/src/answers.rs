//! The flag that says how much the opponent tells.

use barquets_engine::AnswerKind;

#[derive(Debug, clap::Args)]
pub(crate) struct AnswerArgs {
    /// What a shooter is told: a miss's distance, each sinking, or only hit or miss
    #[arg(long = "answers", value_name = "distance|sunk|plain", default_value_t, help_heading = "Rules")]
    pub(crate) kind: AnswerKind,
}
