//! Changing IR by rules: matching, building, and the drivers that decide where and when.
//!
//! A rule runs in two steps. While the IR is only read, it is matched and its new ops are *staged* and checked. Only
//! then is the stage committed, which cannot fail. So nothing ever rolls back.

mod absorb;
mod annotate;
mod branches;
mod build;
mod commit;
mod constants;
mod convert;
mod cse;
mod cycles;
mod dropping;
mod entries;
mod fate;
mod fold;
mod greedy;
mod journal;
mod leftovers;
mod liveness;
mod matcher;
mod native;
mod order;
mod outline;
mod ownership;
mod placement;
mod pool;
mod preparation;
mod rebuild;
mod replacements;
mod retype;
mod roots;
mod rules;
mod stage;
mod strip;
mod symbols;
mod type_rules;
mod update;
mod watch;
mod worklist;
mod writes;

pub use build::Build;
pub(crate) use convert::Conversion;
pub(crate) use cse::Cse;
pub(crate) use dropping::args_needed;
pub(crate) use greedy::{Greedy, GreedyConfig};
pub(crate) use journal::Journal;
pub use matcher::Matcher;
pub(crate) use matcher::with_reader;
pub use native::{OpBuilder, Rewriter, Staged};
pub use preparation::{Prepare, Scene};
pub(crate) use rules::Rules;
pub use rules::{MatchFn, OptionDef, OptionValue, PassDef, PassKind, RuleDef, RuleSet, Target};
pub(crate) use stage::Site;
pub(crate) use strip::StripDebugInfo;
pub(crate) use symbols::{SymbolRequest, declare_symbols};
pub(crate) use update::Changes;
pub(crate) use watch::Look;
