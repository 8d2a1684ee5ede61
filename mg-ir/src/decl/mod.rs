//! What the IR knows about an op: the tables that the rule compiler generates from declarations.

mod attrs;
mod effects;
mod excuses;
mod format;
mod interfaces;
mod memo;
mod parametric;
mod signature;
mod traits;

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::eval::Code;
use crate::scope::Scope;
use crate::{Diagnostic, Ir, Op, Type};
pub use attrs::{AttrClass, AttrDef, EnumDef, EnumStorage, Presence};
pub use effects::*;
pub(crate) use excuses::Excuse;
pub use format::*;
pub use interfaces::Implementation;
pub(crate) use memo::{Fingerprint, unless_valid};
pub use parametric::*;
pub use signature::Signature;
pub(crate) use signature::{Args, TypeVars};
pub use traits::Traits;

/// The most type variables in one declaration.
pub const MAX_TYPE_VARS: usize = 8;

/// The declarations of a dialect, or those that extend it: several tables may have one name.
pub struct Dialect {
    pub name: &'static str,
    pub ops: &'static [&'static OpDef],
    pub enums: &'static [&'static EnumDef],
    /// The ops that may hold a folded result of this dialect, in order of preference.
    pub constants: &'static [&'static str],
    /// The types and the attributes that it declares.
    pub parametrics: &'static [&'static Parametric],
    /// The mnemonics of all its other types, if it lists them. Those are kept as text.
    pub opaque_types: Option<&'static [&'static str]>,
}

/// The attributes that hold the lengths of groups of operands and of results, each with its older name.
pub(crate) const SEGMENT_SIZES: [[&str; 2]; 2] =
    [["operandSegmentSizes", "operand_segment_sizes"], ["resultSegmentSizes", "result_segment_sizes"]];

/// Declarations are compared by address: each exists once.
macro_rules! by_address {
    ($($name:ty),*) => {$(
        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                std::ptr::eq(self, other)
            }
        }

        impl Eq for $name {}

        impl Hash for $name {
            fn hash<H: Hasher>(&self, state: &mut H) {
                std::ptr::hash(self, state);
            }
        }
    )*};
}

by_address!(Parametric, EnumDef);

pub struct OpDef {
    pub name: &'static str,
    pub traits: Traits,
    /// All that it does to memory, if the declaration says.
    pub effects: Option<&'static [Effect]>,
    pub type_vars: &'static [&'static Constraint],
    pub operands: &'static [ValueDef],
    pub results: &'static [ValueDef],
    /// The results whose types follow from those of the operands, for a rule that builds the op and gives none. The
    /// code takes the type variables, the attributes and the operand types.
    pub implied: &'static [(u8, Code)],
    pub attrs: &'static [AttrDef],
    pub successors: &'static [SuccessorDef],
    pub regions: &'static [&'static str],
    /// What the declaration says about the inside of its regions.
    pub region_defs: &'static [RegionDef],
    /// The slot of `operandSegmentSizes`.
    pub segments: Option<u8>,
    pub interfaces: &'static [Implementation],
    /// The ops that it may stand in, each by its name or an interface; empty for any.
    pub parents: &'static [&'static str],
    pub requirements: &'static [Requirement],
    pub verify: Option<Verify>,
    pub format: Option<&'static [Piece]>,
    /// The dialect whose prefix may be left out inside its regions.
    pub default_dialect: &'static str,
    pub result_names: ResultNames,
    pub meaning: Meaning,
    /// When executing it is undefined behaviour. Takes the arguments of an elementwise meaning.
    pub undefined: Option<Code>,
}

/// A check that needs more than the op's own types and attributes.
pub type Verify = fn(&Scope, Op) -> Result<(), Diagnostic>;

impl OpDef {
    /// A declaration of nothing, for generated tables to start from.
    pub const EMPTY: Self = Self {
        name: "",
        traits: Traits::NONE,
        effects: None,
        type_vars: &[],
        operands: &[],
        results: &[],
        implied: &[],
        attrs: &[],
        successors: &[],
        regions: &[],
        region_defs: &[],
        segments: None,
        interfaces: &[],
        parents: &[],
        requirements: &[],
        verify: None,
        format: None,
        default_dialect: "",
        result_names: ResultNames::Fixed(&[]),
        meaning: Meaning::None,
        undefined: None,
    };

    pub fn is_unknown(&self) -> bool {
        self.name.is_empty()
    }

    /// Whether it is known which operands go to each successor.
    pub(crate) fn declares_branches(&self) -> bool {
        !self.is_unknown() && !self.traits.contains(Traits::OPAQUE_BRANCH)
    }

    /// The position of the declared attribute `name`.
    pub fn slot(&self, name: &[u8]) -> Option<usize> {
        self.attrs.iter().position(|attr| attr.name.as_bytes() == name).filter(|_| !self.is_unknown())
    }

    /// How many regions it has, not counting those of a list.
    pub(crate) fn fixed_regions(&self) -> usize {
        self.regions.len() - usize::from(self.traits.contains(Traits::REGION_LIST))
    }

    /// The declaration of the region at `index` among those that an op has.
    pub(crate) fn region_def(&self, index: usize) -> Option<&'static RegionDef> {
        self.region_defs.iter().find(|region_def| usize::from(region_def.region) == index.min(self.fixed_regions()))
    }

    /// The op that custom text may leave out at the end of the region at `index`.
    pub(crate) fn implicit_terminator(&self, index: usize) -> Option<&'static str> {
        self.region_def(index).filter(|region_def| region_def.is_implicit)?.terminator
    }

    /// Whether generic form has the declared attribute `attr` in the dictionary.
    pub(crate) fn is_loose(&self, attr: &AttrDef) -> bool {
        self.traits.contains(Traits::LOOSE_ATTRS) && matches!(attr.class, AttrClass::String | AttrClass::Int(_))
    }

    pub(crate) fn group_count(&self) -> usize {
        self.operands.len() + self.successors.len()
    }

    pub(crate) fn group_arities(&self) -> impl Iterator<Item = Arity> {
        self.operands.iter().map(|operand| operand.arity).chain(self.successors.iter().map(|_| Arity::Variadic))
    }

    /// Where the declared result at `index` lies among `total` results. Those that vary all have one length.
    #[inline]
    pub fn result_range(&self, total: usize, index: usize) -> Option<Range<usize>> {
        if total == self.results.len() { Some(index..index + 1) } else { even_range(self.results, total, index) }
    }

    /// Refuses lengths for the declared operands that nothing would record, and that would be read back as others.
    pub(crate) fn check_lengths(&self, lengths: &[usize]) -> Result<(), String> {
        let groups = self.operands.iter().zip(lengths).filter(|_| self.traits.contains(Traits::SAME_LENGTH));
        let mut lists = groups.filter(|(operand, _)| operand.arity != Arity::One);
        let Some((first, wanted)) = lists.next() else { return Ok(()) };
        lists.find(|(_, length)| *length != wanted).map_or(Ok(()), |(other, length)| {
            Err(format!("needs as many '{}' as '{}', but has {length} and {wanted}", other.name, first.name))
        })
    }
}

/// Where the one of `declared` at `index` lies among `total` values, if those that vary all have one length.
pub(crate) fn even_range(declared: &[ValueDef], total: usize, index: usize) -> Option<Range<usize>> {
    let varying = |values: &[ValueDef]| values.iter().filter(|value| value.arity != Arity::One).count();
    let lists = varying(declared);
    let listed = (total + lists).checked_sub(declared.len())?;
    let len = listed.checked_div(lists).unwrap_or(0);
    let start = |index: usize| {
        let before = varying(&declared[..index]);
        index - before + before * len
    };
    (len * lists == listed).then(|| start(index)..start(index + 1))
}

/// What stands in for the declaration of an unknown op. Its one slot holds the op's properties.
pub(crate) static UNKNOWN: OpDef =
    OpDef { attrs: &[AttrDef { name: "", class: AttrClass::Any, presence: Presence::Optional }], ..OpDef::EMPTY };

/// A named condition on a type. Its code takes the type.
pub struct Constraint {
    pub name: &'static str,
    /// Completes "must be ...".
    pub description: &'static str,
    pub holds: Code,
    /// The declared type that it is the name of.
    pub declared: Option<&'static Parametric>,
}

pub struct ValueDef {
    pub name: &'static str,
    pub arity: Arity,
    pub ty: TypeSpec,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arity {
    One,
    Optional,
    Variadic,
}

impl Arity {
    /// Where group `index` of `groups` lies among `total` values, when only the group `varying` is not of one.
    #[inline]
    pub(crate) fn range(varying: Option<usize>, groups: usize, total: usize, index: usize) -> Option<Range<usize>> {
        let Some(varying) = varying else { return (total == groups).then_some(index..index + 1) };
        let len = (total + 1).checked_sub(groups)?;
        Some(match index.cmp(&varying) {
            std::cmp::Ordering::Less => index..index + 1,
            std::cmp::Ordering::Equal => index..index + len,
            std::cmp::Ordering::Greater => index + len - 1..index + len,
        })
    }
}

#[derive(Clone, Copy)]
pub enum TypeSpec {
    /// The type that all values of this variable share.
    Var(u8),
    /// Any type that meets the constraint, for each value on its own.
    Each(&'static Constraint),
    Fixed(Type),
    /// A type or a list of types. The code takes the type variables, then the attributes.
    Derived(Code),
}

pub struct SuccessorDef {
    pub name: &'static str,
    /// For a list of successors, the slot of the attribute that counts the arguments of each.
    pub list: Option<u8>,
}

/// How a region starts and ends. The code takes what a [`Requirement`] takes, and gives a list of types.
pub struct RegionDef {
    /// The position of the declared region.
    pub region: u8,
    pub may_be_empty: bool,
    /// The arguments of the entry block.
    pub takes: Option<Code>,
    /// The op that leaves the region.
    pub terminator: Option<&'static str>,
    /// Whether custom text may leave that op out where it has no operands.
    pub is_implicit: bool,
    /// The operands of that op.
    pub gives: Option<Code>,
    /// Builds the block, which custom text then leaves out. It also takes the arguments, and gives those operands.
    pub computes: Option<Code>,
}

/// The code takes the type variables, the attributes, the operand types and the result types.
pub struct Requirement {
    pub holds: Code,
    /// The positions of the arguments that `holds` reads.
    pub reads: &'static [u8],
    /// Gives the message for an op that fails.
    pub message: Code,
}

pub enum ResultNames {
    /// One name for each declared result.
    Fixed(&'static [&'static str]),
    /// Appends the name of the only result.
    Extern(fn(&Ir, Op, &mut Vec<u8>)),
}

/// What an op computes. The code takes the type variables, the attributes, the operands and the result types.
pub enum Meaning {
    None,
    /// The code sees one element of each operand and of each type, and gives one element of each result.
    Elementwise(Code),
    /// The code sees whole operands, then the index of a result element, and gives that element.
    Indexed {
        element: Code,
        /// Whether the index only selects elements of operands, so that splats give a splat.
        keeps_splats: bool,
    },
}
