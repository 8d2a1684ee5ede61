//! A line on the terminal that says what a long compilation is doing.

use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// A shorter compilation shows nothing.
const PATIENCE: Duration = Duration::from_secs(1);

/// Goes back to the start of the line, and erases it.
const ERASE: &str = "\r\x1b[K";

/// There is one terminal, and everything that writes to it must know whether the line is there.
static LINE: Mutex<Option<Line>> = Mutex::new(None);

struct Line {
    step: &'static str,
    is_shown: bool,
}

/// The line is kept up to date for as long as this lives.
pub(crate) struct Progress;

impl Progress {
    pub(crate) fn start(program: &'static str) -> Self {
        if io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb") {
            *line() = Some(Line { step: "starting", is_shown: false });
            // The work can do without it.
            let _ = thread::Builder::new().spawn(move || show(program));
        }
        Self
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if line().take().is_some_and(|line| line.is_shown) {
            let _ = io::stderr().write_all(ERASE.as_bytes());
        }
    }
}

pub(crate) fn step(name: &'static str) {
    line().iter_mut().for_each(|line| line.step = name);
}

/// Runs `write`, which writes to the terminal.
pub(crate) fn without_line(write: impl FnOnce()) {
    let mut line = line();
    if line.as_mut().is_some_and(|line| std::mem::take(&mut line.is_shown)) {
        let _ = io::stderr().write_all(ERASE.as_bytes());
    }
    write();
}

fn show(program: &str) {
    let start = Instant::now();
    thread::sleep(PATIENCE);
    loop {
        if let Some(Line { step, is_shown }) = &mut *line() {
            let text = format!("{ERASE}{program}: {step}, {} s ", start.elapsed().as_secs());
            *is_shown = io::stderr().write_all(text.as_bytes()).is_ok();
        } else {
            return;
        }
        thread::sleep(PATIENCE / 5);
    }
}

fn line() -> MutexGuard<'static, Option<Line>> {
    LINE.lock().unwrap_or_else(PoisonError::into_inner)
}
