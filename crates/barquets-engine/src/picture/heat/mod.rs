//! A heat map of the chance of a ship on each cell, with the answers so far and the shot to take.

mod chance;
mod model;
mod svg;
mod terminal;

pub use model::HeatMap;
