//! Choosing shots from evidence alone.

mod advisor;
mod belief;
mod estimate;
mod expert;
mod hunt;
mod level;
mod random;
mod shooter;
mod sink;
mod trial;

pub use advisor::{Advice, AdviceError, Advisor};
pub use expert::Expert;
pub use hunt::HuntAndTarget;
pub use level::Level;
pub use random::RandomShooter;
pub use shooter::Shooter;
pub use sink::{ShooterError, sink};
pub use trial::{Mean, Trial, TrialError, TrialReport};
