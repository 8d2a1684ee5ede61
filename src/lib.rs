//! `mg-opt` as a library, from which to build a tool with more rules and passes.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     mg_opt::Tool::new("my-opt").main()
//! }
//! ```
//!
//! A [`Compiler`] compiles a module into this process, to be called on `ndarray` arrays.

mod calls;
mod checked_passes;
mod command_line;
mod compare_tool;
mod compiler;
mod counterexample;
mod effort;
mod expectations;
mod files;
mod format_tool;
mod import_tool;
mod input;
mod job;
mod loading;
mod lsp;
#[doc(hidden)]
pub mod npy;
mod opt_tool;
mod progress;
mod roundtrip;
mod rule_tool;
mod run_tool;
mod show_tool;
mod sparse_files;
mod split;
mod tensors;
mod test_tool;
mod timing;
mod tuning;
mod verify_tool;
mod wrong_program;

use std::process::ExitCode;

pub use compiler::{Compiler, Error, Function};
use mg_ir::{Dialect, RuleSet, RustPass};
pub use ndarray;
pub use tensors::{Argument, Element, Tensor};

/// A program like `mg-opt`: the built-in dialects and passes, and any that are added.
pub struct Tool {
    name: &'static str,
    dialects: Vec<&'static Dialect>,
    rule_sets: Vec<&'static RuleSet>,
    rust_passes: Vec<RustPass>,
    input: input::Input,
    /// The name of each interpreted rule that waits for something `native`, with a remark that says so.
    waiting: Vec<(String, String)>,
    /// The compiled sets that the interpreter stands in for.
    replaced: Vec<&'static RuleSet>,
}

/// Why a run failed. Whatever there is to say about faulty IR has been said by then.
enum Failure {
    Input(Option<String>),
    Usage(String),
}

impl Tool {
    /// `name` is what help and errors call the program.
    pub fn new(name: &'static str) -> Self {
        let (rule_sets, input, waiting, replaced) = Default::default();
        let rust_passes = [mg_lowering::PASSES, mg_gpu::PASSES].concat();
        Self { name, dialects: mg_dialects::DIALECTS.to_vec(), rule_sets, rust_passes, input, waiting, replaced }
            .with_rules(&mg_patterns::RULES)
            .with_rules(&mg_lowering::RULES)
            .with_rules(&mg_gpu::RULES)
    }

    /// Adds the dialects of `rules`, and its passes as flags. Its other rules join `--canonicalize`.
    #[must_use]
    pub fn with_rules(mut self, rules: &'static RuleSet) -> Self {
        self.add(rules);
        self
    }

    /// Adds a pass that is written in Rust, as a flag and for `--pass-pipeline`.
    #[must_use]
    pub fn with_pass(mut self, pass: RustPass) -> Self {
        self.rust_passes.push(pass);
        self
    }

    /// Runs with the arguments of the process. The status is 1 for faulty input, and 2 for a faulty command line.
    pub fn main(self) -> ExitCode {
        self.run(opt_tool::run)
    }

    /// Runs as `mg-run` does: lowers a module with the passes of this tool, compiles it and runs it.
    pub fn run_main(self) -> ExitCode {
        self.run(run_tool::run)
    }

    /// Runs as `mg-rules` does: checks or tests rule files, which see the dialects and the `extern`s of this tool.
    pub fn rules_main(self) -> ExitCode {
        self.run(rule_tool::run)
    }

    fn run(self, program: fn(Self) -> Result<(), Failure>) -> ExitCode {
        let name = self.name;
        let outcome = on_large_stack(|| program(self)).unwrap_or_else(|why| Err(Failure::Input(Some(why))));
        let (status, message) = match outcome {
            Ok(()) => (0, None),
            Err(Failure::Input(message)) => (1, message),
            Err(Failure::Usage(message)) => (2, Some(message)),
        };
        message.into_iter().for_each(|message| files::tell(format!("{name}: error: {message}\n").as_bytes()));
        ExitCode::from(status)
    }
}

/// The thread's own stack may be too small for deeply nested input, and another thread would slow a short run.
fn on_large_stack<R>(work: impl FnOnce() -> R) -> Result<R, String> {
    let stack = corosensei::stack::DefaultStack::new(mg_ir::STACK_SIZE);
    Ok(corosensei::on_stack(stack.map_err(|error| format!("cannot make a stack: {error}"))?, work))
}
