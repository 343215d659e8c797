#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

// The modules stand in floors, listed here from the lowest up. A module uses only those listed before it.

pub mod distance;

mod rules;

mod evidence;
mod placement;

mod packing;

mod count;
mod sample;

mod advice;
mod play;

mod picture;
pub mod text;

pub mod suite;

pub use advice::{
    Advice, AdviceError, Advisor, Expert, HuntAndTarget, Level, Mean, RandomShooter, Shooter, ShooterError, Trial,
    TrialError, TrialReport, sink,
};
pub use count::{CellCounts, CountError, Counter, Progress};
pub use evidence::{Answer, AnswerKind, AnsweredShot, Evidence, EvidenceError};
pub use grid_core::{self, Cell, Colour, Grid, Metric, Size};
pub use picture::{HeatMap, Picture};
pub use placement::{Draft, Layout, Listed, Setup, Violation};
pub use play::{DistanceTo, Game, Match, MatchError, Outcome, Player, ShotError};
pub use rand_core;
pub use rules::{Fleet, Orientation, Rules, RulesError, Ship, Touching};
pub use sample::{GeneratedGame, Generator, Layouts, MarkovChain, SampleError, Sampler, Uniformity};
