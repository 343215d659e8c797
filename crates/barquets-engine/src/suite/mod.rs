//! Testing a solution of the judge's problem: games to run it on, exact comparison, and shrinking.
//!
//! [`EdgeCases`] and [`random_cases`] make [`TestCase`]s. The solution is a closure that takes a game's input and
//! returns a [`Run`], or an error of your own that stops the work. [`first_failure`] looks for a case that it fails,
//! and [`FailedCase::shrink`] removes the shots that the failure does not need.
//!
//! ```
//! use barquets_engine::{
//!     Rules,
//!     suite::{self, EdgeCases, Run},
//!     text::{self, AnswerError, Language},
//! };
//!
//! let rules = Rules::default();
//! let language = Language::English;
//! let stops_at_4 = |input: &str| {
//!     let mut output = Vec::new();
//!     text::answer(&rules, language, input.as_bytes(), &mut output, |_warning| {})?;
//!     Ok::<_, AnswerError>(Run::new(String::from_utf8_lossy(&output).replace("distance 5", "distance 4")))
//! };
//!
//! let mut failure = suite::first_failure(EdgeCases::new(&rules)?, language, stops_at_4)?.expect("it is wrong");
//! failure.shrink(stops_at_4)?;
//! assert_eq!((failure.case().name(), failure.case().shots().len()), ("every-distance", 1));
//! assert!(failure.to_string().contains("expected: a1·water!·closest·ship·at·distance·5↵"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod case;
mod difference;
mod edge_cases;
mod failure;
mod hint;
mod layouts;
mod random;
mod report;
mod run;
mod shots;
mod shrink;

pub use case::TestCase;
pub use difference::Difference;
pub use edge_cases::EdgeCases;
pub use failure::{FailedCase, first_failure};
pub use hint::Hint;
pub use random::random_cases;
pub use run::{Ending, Run};
