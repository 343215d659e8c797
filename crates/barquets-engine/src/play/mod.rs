//! Playing: shots at a layout, and what they do.
//!
//! A [`Game`] is one fleet under fire, and a [`Match`] is two players who take turns.

mod game;
mod player;
mod shot;
mod target;
mod two_players;
mod view;

pub use game::{DistanceTo, Game};
pub use player::Player;
pub use shot::{Outcome, ShotError};
pub(crate) use target::Target;
pub use two_players::{Match, MatchError};
