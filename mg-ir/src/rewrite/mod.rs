//! Applying one rule to one op. The drivers, `greedy` and `convert`, decide where and when.
//!
//! A rule runs in two steps. While the IR is only read, it is matched and its new ops are *staged* and checked. Only
//! then is the stage committed, which cannot fail. So nothing ever rolls back.

pub mod automaton;
mod journal;
pub(crate) mod matcher;
mod native;
pub(crate) mod preparation;
pub(crate) mod rules;
mod shortcuts;
pub(crate) mod stage;

pub(crate) use journal::Journal;
pub use journal::{Firing, Firings};
pub use matcher::Matcher;
pub use matcher::with_reader;
pub use native::{OpBuilder, Rewriter, Staged};
pub use preparation::{Prepare, Scene};
pub(crate) use rules::Rules;
pub use rules::{OptionDef, OptionValue, PassDef, PassKind, RuleDef, RuleSet, Target};
pub(crate) use stage::Site;
pub use stage::build::Build;
pub(crate) use stage::dropping::args_needed;
pub(crate) use stage::sketch::Sketch;
pub(crate) use stage::symbols::{SymbolRequest, declare_symbols};
pub(crate) use stage::update::Changes;
pub(crate) use stage::watch::Look;
