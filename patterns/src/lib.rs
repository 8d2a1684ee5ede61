//! The rewrites of mg that stay at one level of abstraction. They are all in `rules`.

#[rustfmt::skip]
mod generated;

pub use generated::RULES;
