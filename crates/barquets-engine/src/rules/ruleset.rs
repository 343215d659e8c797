//! The rules of one game, as data.

use std::{fmt, str::FromStr};

use grid_core::{Size, SyntaxError, parse_name};

use super::{error::RulesError, fleet::Fleet, limits};

/// Whether ships may lie side by side or corner to corner. They never overlap.
///
/// It prints and parses as `forbidden` or `allowed`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Touching {
    /// Water surrounds each ship, corners included.
    #[default]
    Forbidden,
    /// Ships may touch.
    Allowed,
}

impl Touching {
    /// The cells of water between any two ships.
    pub(crate) const fn margin(self) -> u16 {
        match self {
            Self::Forbidden => 1,
            Self::Allowed => 0,
        }
    }
}

impl fmt::Display for Touching {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Forbidden => "forbidden",
            Self::Allowed => "allowed",
        })
    }
}

impl FromStr for Touching {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        parse_name(text, &[Self::Forbidden, Self::Allowed])
    }
}

/// A board, a fleet, and whether ships may touch. The default is the judge's game on 10×10.
///
/// Rules are valid even if no layout obeys them; a [`Counter`](crate::Counter) tells.
///
/// ```
/// use barquets_engine::{Rules, Touching};
///
/// let rules = Rules::new("8x6".parse()?, "4,3,2".parse()?, Touching::Allowed)?;
/// assert_eq!((rules.size().width(), rules.fleet().lengths().len()), (8, 3));
/// assert!(Rules::new("27x6".parse()?, rules.fleet().clone(), Touching::Allowed).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(try_from = "stored::Rules"))]
pub struct Rules {
    size: Size,
    fleet: Fleet,
    touching: Touching,
}

impl Rules {
    /// The longest side of a board: rows are named `a` to `z`.
    pub const MAX_SIDE: u16 = limits::MAX_SIDE;

    pub(crate) const LARGEST_BOARD: Size = Size::of::<{ limits::MAX_SIDE }, { limits::MAX_SIDE }>();

    /// The rules of a game.
    ///
    /// # Errors
    /// If a side is over [`Self::MAX_SIDE`].
    pub fn new(size: Size, fleet: Fleet, touching: Touching) -> Result<Self, RulesError> {
        if size.width().max(size.height()) > Self::MAX_SIDE {
            return Err(RulesError::BoardSize { size, limit: Self::MAX_SIDE });
        }
        Ok(Self { size, fleet, touching })
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The ships to place.
    pub fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// Whether they may touch.
    pub fn touching(&self) -> Touching {
        self.touching
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self { size: Size::of::<10, 10>(), fleet: Fleet::default(), touching: Touching::default() }
    }
}

/// What serde stores. Loading goes through the constructor, so it validates.
/// The struct has the name of the real type, since some formats store that.
#[cfg(feature = "serde")]
mod stored {
    use super::{Fleet, RulesError, Size, Touching};

    #[derive(serde::Deserialize)]
    pub(super) struct Rules {
        size: Size,
        fleet: Fleet,
        touching: Touching,
    }

    impl TryFrom<Rules> for super::Rules {
        type Error = RulesError;

        fn try_from(stored: Rules) -> Result<Self, RulesError> {
            Self::new(stored.size, stored.fleet, stored.touching)
        }
    }
}
