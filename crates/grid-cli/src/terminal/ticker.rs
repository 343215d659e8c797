//! A thread that acts at intervals while a job runs. That of `indicatif` panics if the system refuses it.

use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::process::room;

/// Dropping it stops the thread, and waits for that.
#[derive(Debug)]
pub(crate) struct Ticker {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Ticker {
    /// Calls `tick` after every `interval`. `None` if the system has no room for another thread.
    pub(crate) fn start(interval: Duration, tick: impl Fn() + Send + 'static) -> Option<Self> {
        if !room::has_spare_thread() {
            return None;
        }
        let (stop, stopped) = mpsc::channel();
        let run = move || {
            while stopped.recv_timeout(interval) == Err(RecvTimeoutError::Timeout) {
                tick();
            }
        };
        Some(Self { stop, thread: Some(thread::Builder::new().spawn(run).ok()?) })
    }
}

impl Drop for Ticker {
    fn drop(&mut self) {
        let _ = self.stop.send(());
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
