//! The catalogue that names passes, pipelines of them, and those that are not drivers.

mod catalogue;
mod cse;
mod options;
mod pipeline;
mod run;
mod rust;
mod strip;

use crate::{Order, Outcome, Pass};
pub use catalogue::{PassInfo, Passes};
pub use options::Options;
pub use pipeline::Pipeline;
pub use run::{Report, RunOptions};
pub use rust::{PassContext, PassFn, RustPass};
