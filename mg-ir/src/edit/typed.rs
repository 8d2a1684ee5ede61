//! What the generated type of each declared op and enum is made of.
//!
//! They know an op by its name and its parts by their positions, and leave the rest to the declaration that the program
//! has. So they need no tables of their own.

use crate::{Ir, Op};

/// Whether `op` is a `name` in a block, all of whose attributes can be read as they are declared. One that a program does not know
/// passes the verifier in the place of any kind.
pub fn is(ir: &Ir, op: Op, name: &str) -> bool {
    let def = ir.def(op);
    let is_readable = |(declared, slot): (&crate::decl::AttrDef, &Option<crate::Attr>)| {
        slot.filter(|attr| attr.is_opaque())
            .is_none_or(|attr| declared.class.decode(&mut crate::eval::Cx::new(&mut Vec::new()), attr).is_some())
    };
    def.name == name && ir.block(op).is_some() && def.attrs.iter().zip(ir.props(op)).all(is_readable)
}

/// A function for each kind of part, which takes its position in the declaration.
pub mod get {
    use crate::eval::{Cx, FromVal, Val};
    use crate::{Block, Ir, Op, Region, Value, Values};

    pub fn operand(ir: &Ir, op: Op, at: usize) -> Value {
        ir.group(op, at)[0]
    }

    pub fn optional_operand(ir: &Ir, op: Op, at: usize) -> Option<Value> {
        ir.group(op, at).first().copied()
    }

    pub fn operands(ir: &Ir, op: Op, at: usize) -> &[Value] {
        ir.group(op, at)
    }

    pub fn result(ir: &Ir, op: Op, at: usize) -> Value {
        optional_result(ir, op, at).expect("the op meets its declaration")
    }

    pub fn optional_result(ir: &Ir, op: Op, at: usize) -> Option<Value> {
        results(ir, op, at).next()
    }

    pub fn results(ir: &Ir, op: Op, at: usize) -> Values {
        ir.results(op).part(ir.def(op).result_range(ir.results(op).len(), at).unwrap_or(0..0))
    }

    pub fn attr<T: for<'a> FromVal<'a>>(ir: &Ir, op: Op, at: usize) -> T {
        optional_attr(ir, op, at).expect("the op meets its declaration")
    }

    pub fn optional_attr<T: for<'a> FromVal<'a>>(ir: &Ir, op: Op, at: usize) -> Option<T> {
        let mut lists = Vec::new();
        let cx = &mut Cx::new(&mut lists);
        Some(ir.def(op).attrs[at].read(cx, ir.prop(op, at)))
            .filter(|&val| val != Val::Absent)
            .and_then(|val| T::from_val(cx, val))
    }

    pub fn successor(ir: &Ir, op: Op, at: usize) -> (Block, &[Value]) {
        ir.branches(op).nth(at).expect("the op meets its declaration")
    }

    pub fn successors(ir: &Ir, op: Op, at: usize) -> Vec<(Block, &[Value])> {
        ir.branches(op).skip(at).collect()
    }

    pub fn region(ir: &Ir, op: Op, at: usize) -> Region {
        ir.regions(op)[at]
    }

    pub fn body(ir: &Ir, op: Op, at: usize) -> (&Ir, Region) {
        (ir.inside(op).0, ir.inside(op).1[at])
    }

    pub fn bodies(ir: &Ir, op: Op, at: usize) -> (&Ir, &[Region]) {
        (ir.inside(op).0, &ir.inside(op).1[at..])
    }

    pub fn regions(ir: &Ir, op: Op, at: usize) -> &[Region] {
        &ir.regions(op)[at..]
    }
}

/// The same for the parts that a builder takes. Successors come in order.
pub mod set {
    use crate::eval::{Cx, IntoVal, Val};
    use crate::{Block, OpState, Value};

    pub fn operand(state: &mut OpState, at: usize, value: Value) {
        operands(state, at, &[value]);
    }

    pub fn optional_operand(state: &mut OpState, at: usize, value: Option<Value>) {
        operands(state, at, value.as_slice());
    }

    pub fn operands(state: &mut OpState, at: usize, values: &[Value]) {
        state.groups.resize(state.groups.len().max(at + 1), Vec::new());
        state.groups[at] = values.to_vec();
    }

    pub fn attr(state: &mut OpState, at: usize, value: impl IntoVal) {
        state.slots.push((at, value.into_val(&mut Cx::resume(&mut state.lists)).unwrap_or(Val::Absent)));
    }

    pub use attr as optional_attr;

    pub fn successor(state: &mut OpState, _: usize, (block, args): (Block, &[Value])) {
        state.branches.push((block, args.to_vec()));
    }

    pub fn successors(state: &mut OpState, at: usize, all: Vec<(Block, &[Value])>) {
        all.into_iter().for_each(|one| successor(state, at, one));
    }
}

/// The type of an op, and its builder. The lists are the parts that `build` takes, the name of a result type that it
/// takes, the parts that the builder may be given, and those that can only be read.
#[doc(hidden)]
#[macro_export]
macro_rules! op_type {
    (
        $op:ident, $builder:ident, $name:literal, $doc:literal,
        [$($needed:ident: $needed_kind:ident($needed_at:literal) -> $needed_type:ty),*],
        [$($result_type:ident)?],
        [$($given:ident: $given_kind:ident($given_at:literal) -> $given_type:ty),*],
        [$($read:ident: $read_kind:ident($read_at:literal) -> $read_type:ty),*]
    ) => {
        #[doc = concat!("`", $name, "`. ", $doc)]
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $op($crate::Op);

        #[doc = concat!("A `", $name, "` to be made.")]
        #[must_use = "nothing is made until an editor inserts it"]
        pub struct $builder($crate::OpState);

        impl $op {
            /// `op`, if it is one and has not been erased. Once it has, its accessors panic.
            #[inline]
            pub fn of(ir: &$crate::Ir, op: $crate::Op) -> Option<Self> {
                $crate::rt::typed::is(ir, op, $name).then_some(Self(op))
            }

            /// Its handle.
            #[inline]
            pub fn op(self) -> $crate::Op {
                self.0
            }

            /// Starts one, with the parts that it must have.
            #[inline]
            #[allow(unused_mut)]
            pub fn build($($needed: $needed_type,)* $($result_type: $crate::Type)?) -> $builder {
                let mut state = $crate::OpState::new($name) $(.result_types(&[$result_type]))?;
                $($crate::rt::typed::set::$needed_kind(&mut state, $needed_at, $needed);)*
                $builder(state)
            }

            $(#[inline] pub fn $needed(self, ir: &$crate::Ir) -> $needed_type { $crate::rt::typed::get::$needed_kind(ir, self.0, $needed_at) })*
            $(#[inline] pub fn $given(self, ir: &$crate::Ir) -> $given_type { $crate::rt::typed::get::$given_kind(ir, self.0, $given_at) })*
            $(#[inline] pub fn $read(self, ir: &$crate::Ir) -> $read_type { $crate::rt::typed::get::$read_kind(ir, self.0, $read_at) })*
        }

        impl $builder {
            $(#[inline] pub fn $given(mut self, value: $given_type) -> Self {
                $crate::rt::typed::set::$given_kind(&mut self.0, $given_at, value);
                self
            })*

            /// Adds an attribute that the op does not declare.
            #[inline]
            pub fn attr(self, name: &str, value: $crate::Attr) -> Self {
                Self(self.0.attr(name, value))
            }

            /// Gives it so many regions in its list of them, if it declares one.
            #[inline]
            pub fn listed_regions(self, count: usize) -> Self {
                Self(self.0.listed_regions(count))
            }

            /// Gives the types of all results, where they do not follow.
            #[inline]
            pub fn result_types(self, types: &[$crate::Type]) -> Self {
                Self(self.0.result_types(types))
            }
        }

        impl $crate::BuildOp for $builder {
            type Op = $op;

            #[inline]
            fn into_state(self) -> $crate::OpState {
                self.0
            }

            #[inline]
            fn wrap(op: $crate::Op) -> $op {
                $op(op)
            }
        }
    };
}

/// The type of an enum, or after `flags` of a set of them.
#[doc(hidden)]
#[macro_export]
macro_rules! enum_type {
    (flags $name:ident, $declared:literal, [$($case:ident = $bits:literal),*]) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
        pub struct $name(u32);

        impl $name {
            $(pub const $case: Self = Self($bits);)*

            /// Whether it has all the flags of `other`.
            pub fn contains(self, other: Self) -> bool {
                self.0 & other.0 == other.0
            }
        }

        impl ::core::ops::BitOr for $name {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl ::core::ops::BitAnd for $name {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        $crate::enum_type!(@convert $name, $declared, |bits| Some(Self(bits.try_into().ok()?)), |flags| flags.0.into());
    };
    ($name:ident, $declared:literal, [$($case:ident = $bits:literal),*]) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub enum $name { $($case),* }

        $crate::enum_type!(@convert $name, $declared, |bits| match bits { $($bits => Some(Self::$case),)* _ => None }, |case| match case { $(Self::$case => $bits),* });
    };
    (@convert $name:ident, $declared:literal, |$bits:ident| $decode:expr, |$value:ident| $encode:expr) => {
        impl $crate::AttrValue for $name {
            const ENUM: Option<&'static str> = Some($declared);
        }

        impl $crate::rt::FromVal<'_> for $name {
            #[inline]
            fn from_val(_: &$crate::rt::Cx, val: $crate::rt::Val) -> Option<Self> {
                let $bits = val.int()?;
                $decode
            }
        }

        impl $crate::rt::IntoVal for $name {
            #[inline]
            fn into_val(self, _: &mut $crate::rt::Cx) -> Option<$crate::rt::Val> {
                let $value = self;
                Some($crate::rt::Val::Int($encode))
            }
        }
    };
}
