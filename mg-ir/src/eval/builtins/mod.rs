//! The functions and operators of the expression language.
//!
//! Each is written once. Emitted code calls it by name; the checker, the interpreter and the manual read its entry.

/// Defines functions, and the table that describes them. A signature lists its overloads with ` | ` between them.
macro_rules! builtins {
    ($($(#[doc = $doc:literal])+ $signature:literal fn $name:ident($cx:pat $(, $arg:ident)*) $body:block)*) => {
        $(
            $(#[doc = $doc])+
            pub fn $name($cx: &mut Cx $(, $arg: Val)*) -> Option<Val> $body
        )*

        #[allow(dead_code, reason = "`emitted` has quicker ones in the place of a few")]
        pub(super) mod context_last {
            use super::{Cx, Val};

            $(
                #[inline]
                pub fn $name($($arg: Val,)* cx: &mut Cx) -> Option<Val> {
                    super::$name(cx $(, $arg)*)
                }
            )*
        }

        pub(super) const TABLE: &[super::Builtin] = &[$(super::Builtin {
            name: stringify!($name),
            params: &[$(stringify!($arg)),*],
            signature: $signature,
            doc: concat!($($doc),+),
            call: |cx, args| {
                let &[$($arg),*] = args else { return None };
                $name(cx $(, $arg)*)
            },
        }),*];
    };
}

mod affine;
mod attrs;
mod building;
mod constructors;
mod floats;
mod inlining;
mod integers;
mod lanes;
mod lists;
mod matching;
mod new_types;
mod operators;
mod parametric;
mod regions;
mod types;
mod updating;
mod users;
mod values;

use super::{Cx, Val};
pub use {
    affine::*, attrs::*, building::*, constructors::*, floats::*, inlining::*, integers::*, lists::*, matching::*,
    new_types::*, operators::*, parametric::*, regions::*, types::*, updating::*, users::*, values::*,
};

/// The same functions, as [`emitted`](super::emitted) code calls them.
pub(super) mod context_last {
    pub use super::affine::context_last::*;
    pub use super::attrs::context_last::*;
    pub use super::building::context_last::*;
    pub use super::constructors::context_last::*;
    pub use super::floats::context_last::*;
    pub use super::inlining::context_last::*;
    pub use super::integers::context_last::*;
    pub use super::lists::context_last::*;
    pub use super::matching::context_last::*;
    pub use super::new_types::context_last::*;
    pub use super::operators::context_last::*;
    pub use super::parametric::context_last::*;
    pub use super::regions::context_last::*;
    pub use super::types::context_last::*;
    pub use super::updating::context_last::*;
    pub use super::users::context_last::*;
    pub use super::values::context_last::*;
}

pub struct Builtin {
    pub name: &'static str,
    pub params: &'static [&'static str],
    pub signature: &'static str,
    pub doc: &'static str,
    pub call: fn(&mut Cx, &[Val]) -> Option<Val>,
}

/// What the operators stand for. Expressions cannot call these by name.
pub const OPERATORS: &[Builtin] = operators::TABLE;

/// What `inline` is made of. Expressions cannot call these by name either.
pub const INLINING: &[Builtin] = inlining::TABLE;

/// What a pattern in an expression is made of. Nor can they call these.
pub const MATCHING: &[Builtin] = matching::TABLE;

/// What `update` is made of.
pub const UPDATING: &[Builtin] = updating::TABLE;

/// What the rest of the language is made of.
pub const HIDDEN: &[&[Builtin]] = &[constructors::TABLE, parametric::TABLE, UPDATING, users::TABLE];

/// The named functions that stage something, as building an op does.
pub const BUILDING: &[Builtin] = building::TABLE;

/// The topics whose functions may read the IR around a match.
pub const SURROUNDINGS: &[&[Builtin]] = &[values::TABLE, regions::TABLE, MATCHING, users::TABLE];

/// The named functions, by topic.
pub const TOPICS: &[(&str, &[Builtin])] = &[
    ("Types and shapes", types::TABLE),
    ("Builtin types", new_types::TABLE),
    ("Builtin attributes", attrs::TABLE),
    ("Affine maps", affine::TABLE),
    ("Values and blocks", values::TABLE),
    ("Regions", regions::TABLE),
    ("Building", BUILDING),
    ("Integer constants", integers::TABLE),
    ("Float constants", floats::TABLE),
    ("Lists and strings", lists::TABLE),
];
