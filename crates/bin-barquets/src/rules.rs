//! The flags that set the rules, which every subcommand takes.

use barquets_engine::{Fleet, Rules, RulesError, Size, Touching};

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct RuleArgs {
    /// Columns by rows, up to 26x26
    #[arg(long, value_name = "WxH", default_value_t = Rules::default().size())]
    #[arg(value_parser = grid_cli::size::parser(Rules::MAX_SIDE), help_heading = "Rules")]
    size: Size,
    /// The length of each ship
    #[arg(long, value_name = "LENGTHS", default_value_t, help_heading = "Rules")]
    fleet: Fleet,
    /// Let ships touch
    #[arg(long, help_heading = "Rules")]
    touching: bool,
}

impl RuleArgs {
    pub(crate) fn to_rules(&self) -> Result<Rules, RulesError> {
        Rules::new(self.size, self.fleet.clone(), if self.touching { Touching::Allowed } else { Touching::Forbidden })
    }
}
