//! The layout of the network, which the trainer shares.
//!
//! ```text
//! for each piece:  accumulator = sum of embeddings: one for the offset to each piece, one for the offset to each goal,
//!                                and one for the distance to each wall
//! pool   = sum over the pieces of max(accumulator, 0)                     32 channels
//! units  = weights * (pool, then the position's features)                16 units from 48 inputs
//! score  = units[0] + sum(max(units[1..8], 0)) - sum(max(units[8..16], 0))
//! ```
//!
//! An embedding is a learned vector of 32 numbers. Offsets and walls are taken in a [view](super::view) of the board in
//! which the pieces travel roughly east. The [features](super::features) describe the position as a whole.

/// The length of an embedding, of an accumulator and of the pool.
pub const CHANNELS: usize = 32;
/// The number of features of a position.
pub const FEATURES: usize = 16;
/// The inputs of the units: the pool, then the features.
pub const INPUTS: usize = CHANNELS + FEATURES;
/// The number of units.
pub const UNITS: usize = 16;
/// The value of the last feature, whose weights are the units' biases.
pub const BIAS_FEATURE: u8 = 32;

/// Embeddings and features are multiplied by this, and rounded to integers.
pub const INPUT_SCALE: i16 = 64;
/// The units' weights are multiplied by this. Scores only rank, so the solver never divides by it.
#[cfg(feature = "_internals")]
pub const UNIT_SCALE: i16 = 2048;

/// A table of offsets has this many rows and columns, for offsets of up to 15 either way.
pub const OFFSET_SIDE: usize = 32;
/// The embeddings in a table of offsets.
pub const OFFSETS: usize = OFFSET_SIDE * OFFSET_SIDE;
/// The entry of a zero offset.
pub const ZERO_OFFSET: usize = 15 * OFFSET_SIDE + 15;
/// Where the table of offsets to goals starts. The one of offsets to pieces comes first.
pub const GOAL_TABLE: usize = OFFSETS;
/// Where the embeddings of the walls start.
pub const WALL_TABLE: usize = 2 * OFFSETS;
/// Walls that are this far away, or farther, share one embedding.
pub const MAX_WALL_DISTANCE: usize = 3;
/// The number of embeddings.
pub const EMBEDDINGS: usize = WALL_TABLE + 4 * (MAX_WALL_DISTANCE + 1);
/// The number of weights: the embeddings, then each input's weight in each unit.
pub const WEIGHTS: usize = EMBEDDINGS * CHANNELS + INPUTS * UNITS;
