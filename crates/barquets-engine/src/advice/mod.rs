//! Choosing shots from evidence alone.

mod shooter;

pub use shooter::Shooter;
