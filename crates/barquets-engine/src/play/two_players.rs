//! A match between two players.
//!
//! The players alternate single shots, hit or miss. So the first has fired as many shots as the second or one more,
//! and that alone says whose turn it is.

use grid_core::Cell;

use super::{player::Player, shot::ShotError, target::Target};
use crate::{
    evidence::{Answer, AnswerKind, Evidence},
    placement::Layout,
    rules::cell_name,
};

/// Two players, each with a fleet, who alternate single shots until one has sunk the other's fleet.
///
/// ```
/// use barquets_engine::{AnswerKind, HuntAndTarget, Match, Rules, Sampler, Shooter};
///
/// let fleets = Sampler::new(Rules::default());
/// let mut game = Match::new(fleets.sample_seeded(1)?, fleets.sample_seeded(2)?, AnswerKind::Distance);
/// let mut shooter = HuntAndTarget::new(3);
/// while let Some(player) = game.turn() {
///     game.shoot(shooter.aim(game.evidence(player)).ok_or("no shot")?)?;
/// }
/// assert_eq!(game.winner().map(|player| game.evidence(player).hits_needed()), Some(0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::Match", into = "stored::Match"))]
pub struct Match {
    /// What each player shoots at, which is the other's fleet.
    targets: [Target; 2],
}

/// Why a shot in a [`Match`] is refused.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The cell is off the board, or the match is over.
    #[error(transparent)]
    Shot(#[from] ShotError),
    /// The player has shot the cell before.
    #[error("{} was shot before", cell_name(*cell))]
    #[non_exhaustive]
    Repeated {
        /// The cell.
        cell: Cell,
    },
}

impl Match {
    /// A match between the owners of `first` and `second`, who both give this `kind` of answers.
    ///
    /// Each layout keeps its own rules, so one player may be given a handicap.
    pub fn new(first: Layout, second: Layout, kind: AnswerKind) -> Self {
        Self { targets: [second, first].map(|layout| Target::new(layout, kind)) }
    }

    /// Fires at `cell` for the player whose turn it is, and passes the turn.
    ///
    /// # Errors
    /// If the cell is off the board, that player has shot it before, or the match is over. Nothing changes then.
    pub fn shoot(&mut self, cell: Cell) -> Result<Answer, MatchError> {
        let player = self.turn().ok_or(ShotError::GameOver)?;
        self.targets[player as usize].shoot(cell)?.ok_or(MatchError::Repeated { cell })
    }

    /// Who shoots next, or `None` once there is a winner.
    pub fn turn(&self) -> Option<Player> {
        let [first, second] = self.targets.each_ref().map(|target| target.game().shots().len());
        self.winner().is_none().then_some(if first == second { Player::First } else { Player::Second })
    }

    /// Who has sunk the other's fleet.
    pub fn winner(&self) -> Option<Player> {
        [Player::First, Player::Second].into_iter().find(|&player| self.targets[player as usize].game().is_over())
    }

    /// What `player` knows of the other's fleet: that player's shots, with their answers.
    pub fn evidence(&self, player: Player) -> &Evidence {
        self.targets[player as usize].evidence()
    }

    /// The fleet that `player` owns.
    pub fn layout(&self, player: Player) -> &Layout {
        self.targets[player.opponent() as usize].game().layout()
    }
}

/// What serde stores. Loading fires the shots again, so it validates.
/// The struct has the name of the real type, since some formats store that.
#[cfg(feature = "serde")]
mod stored {
    use super::{AnswerKind, Cell, Layout, MatchError, Player};

    #[derive(serde::Serialize, serde::Deserialize)]
    pub(super) struct Match {
        first: Layout,
        second: Layout,
        kind: AnswerKind,
        /// Of both players, in the order fired.
        shots: Vec<Cell>,
    }

    impl From<super::Match> for Match {
        fn from(game: super::Match) -> Self {
            let fired = game.targets.each_ref().map(|target| target.game().shots());
            Self {
                first: game.layout(Player::First).clone(),
                second: game.layout(Player::Second).clone(),
                kind: game.evidence(Player::First).kind(),
                shots: (0..fired[0].len() + fired[1].len()).map(|index| fired[index % 2][index / 2]).collect(),
            }
        }
    }

    impl TryFrom<Match> for super::Match {
        type Error = MatchError;

        fn try_from(stored: Match) -> Result<Self, MatchError> {
            let mut game = Self::new(stored.first, stored.second, stored.kind);
            stored.shots.into_iter().try_for_each(|cell| game.shoot(cell).map(drop))?;
            Ok(game)
        }
    }
}
