//! [Terms](term) over the built-in functions, and the two ways to settle a claim about them: [tests](samples) and a
//! [solver]. The prover of scalar rules and the reference machine both compute with these.

pub(crate) mod formats;
mod process;
pub(crate) mod samples;
pub(crate) mod smt;
pub(crate) mod solver;
pub(crate) mod term;
mod theory;
