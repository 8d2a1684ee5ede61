//! The report of `--mlir-timing`.

use std::fmt::Write;
use std::time::{Duration, Instant};

pub(crate) struct Timings {
    start: Instant,
    /// Each step with its depth of nesting. Steps with one name and depth, as in the parts of a file, add up.
    steps: Vec<(usize, String, Duration)>,
}

impl Timings {
    pub(crate) fn new() -> Self {
        Self { start: Instant::now(), steps: Vec::new() }
    }

    pub(crate) fn add(&mut self, depth: usize, name: String, time: Duration) {
        match self.steps.iter_mut().find(|step| step.0 == depth && step.1 == name) {
            Some((.., total)) => *total += time,
            None => self.steps.push((depth, name, time)),
        }
    }

    pub(crate) fn time<R>(&mut self, name: &str, step: impl FnOnce() -> R) -> R {
        let (start, result) = (Instant::now(), step());
        self.add(0, name.to_string(), start.elapsed());
        result
    }

    pub(crate) fn report(&self) -> String {
        let total = self.start.elapsed();
        let mut text =
            format!("Total Execution Time: {:.4} seconds\n\n  ----Wall Time----  ----Name----\n", total.as_secs_f64());
        for (depth, name, time) in self.steps.iter().chain([&(0, "Total".to_string(), total)]) {
            let (seconds, share) = (time.as_secs_f64(), 100.0 * time.div_duration_f64(total));
            let _ = writeln!(text, "  {seconds:8.4} ({share:5.1}%)  {}{name}", "  ".repeat(*depth));
        }
        text
    }
}
