//! The game as a search sees it: hashed positions and their successors. The solver's own searches run on these.
//!
//! With [`bound::Bounds`](crate::bound::Bounds), [`heuristic::Evaluator`](crate::heuristic::Evaluator) and
//! [`Solution::from_path`](crate::Solution::from_path) they make a search of your own. Here is a breadth-first one:
//!
//! ```
//! use std::collections::{HashMap, VecDeque};
//!
//! use febehrance_solver::state::{MoveGenerator, Position};
//! use febehrance_solver::{Puzzle, Solution};
//!
//! let puzzle: Puzzle = "4 3  1 1 2 1 3 1 4 1 1 2 2 2 3 2 4 2 1 3  1 3 2 3 3 3 4 3 1 2 2 2 3 2 4 2 4 1".parse()?;
//! let (start, goal) = (Position::start(&puzzle), Position::goal(&puzzle));
//! let mut generator = MoveGenerator::new(&puzzle);
//! let mut parents = HashMap::from([(start, None)]);
//! let mut queue = VecDeque::from([start]);
//! while let Some(position) = queue.pop_front() {
//!     for next in generator.successors(&position)? {
//!         parents.entry(next).or_insert_with(|| {
//!             queue.push_back(next);
//!             Some(position)
//!         });
//!     }
//! }
//! let mut path: Vec<Position> = std::iter::successors(Some(goal), |position| parents[position]).collect();
//! path.reverse();
//! assert_eq!(Solution::from_path(&puzzle, &path)?.moves().len(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod domain;
mod generator;
mod legal_moves;
mod path;
mod position;
mod route;
mod steps;
mod zobrist;

pub(crate) use domain::Domain;
pub use domain::PositionError;
pub(crate) use generator::MAX_CHILDREN;
pub use generator::MoveGenerator;
pub use path::PathError;
pub use position::{Child, Position};
pub(crate) use route::{Route, Segment};
pub(crate) use steps::route_by_steps;
pub(crate) use zobrist::{split_mix, zobrist_hash};
