//! What a run of a command left behind, and assertions about it.

use std::process::Output;

/// How a process ended, and what it printed.
#[derive(Debug)]
pub struct Outcome {
    /// The exit code, or `None` if a signal killed it.
    pub code: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }
}

impl Outcome {
    /// Asserts exit code 0, and returns the standard output.
    #[track_caller]
    pub fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// Asserts exit code 2, and an error message that holds `cause`.
    #[track_caller]
    pub fn refused(&self, cause: &str) {
        let is_explained = self.stderr.contains("error: ") && self.stderr.contains(cause);
        assert!(self.code == Some(2) && is_explained, "expected `{cause}` in {self:?}");
    }

    /// Asserts this exit code and exactly this standard error, and returns the standard output.
    #[track_caller]
    pub fn ended_with(self, code: i32, stderr: &str) -> String {
        assert_eq!((self.code, self.stderr.as_str()), (Some(code), stderr), "{self:?}");
        self.stdout
    }
}
