//! What the code of declarations and rules runs on, whether it was emitted as Rust or is interpreted.
//!
//! Expressions were type-checked when their file was compiled. Anything that can still go wrong, such as a division
//! by zero or an index out of range, gives `None`: the rule, fold or constraint *declines*.

pub mod builtins;
pub mod emitted;
mod externs;
mod guesses;

use std::cell::Cell;

use smallvec::SmallVec;

use crate::decl::EnumStorage;
use crate::rewrite::{Site, Sketch};
use crate::{AffineExpr, AffineKind, Attr, AttrKind, Block, Dense, Name, Op, Scalar, Type, Value};
pub use externs::{AnyType, FromVal, IntoVal, Used};
pub(crate) use guesses::Guesses;

/// A compiled expression, as a function of its variables.
pub type Code = &'static (dyn Fn(&mut Cx, &[Val]) -> Option<Val> + Sync);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Val {
    /// An optional attribute that is not there.
    Absent,
    Bool(bool),
    /// A size, a count, a case of an enum, or a literal that has no type yet.
    Int(i64),
    /// The bits of an `f64` literal that has no type yet.
    Float(u64),
    Scalar(Scalar),
    /// Never a scalar attribute, which is a `Scalar`.
    Attr(Attr),
    String(Name),
    Type(Type),
    /// Never a constant, which is an `Int`.
    AffineExpr(AffineExpr),
    /// A declared type or attribute.
    Declaration(&'static crate::decl::Parametric),
    /// A start and a length in the lists of the [`Cx`]. A successor is a list of its block and its arguments.
    List(u32, u32),
    Value(Value),
    Block(Block),
    Op(Op),
    Region(Op, u32),
    /// A value that the rule will make if it fires.
    NewValue(u32),
    NewBlock(u32),
    NewRegion(u32),
}

const _: () = assert!(size_of::<Val>() == 16);

/// How many list items and loop steps one rule or fold may spend. This is what makes every expression cheap to try.
pub(crate) const FUEL: usize = 1 << 24;

const MAX_DEPTH: u8 = 16;

impl Val {
    pub const EMPTY: Self = Self::List(0, 0);

    pub const fn float(value: f64) -> Self {
        Self::Float(value.to_bits())
    }

    pub fn string(text: &str) -> Self {
        Self::String(Name::new(text))
    }

    /// An attribute of a dialect that has no parameters, such as `#ub.poison`.
    pub fn opaque(dialect: &str, mnemonic: &str) -> Self {
        let opaque = crate::Opaque { dialect: Name::new(dialect), body: Name::new(mnemonic), aliases: &[] };
        Self::Attr(Attr::new(AttrKind::Opaque(opaque, None)))
    }

    /// The same for a type, such as `!shape.witness`.
    pub fn opaque_type(dialect: &str, mnemonic: &str) -> Self {
        let opaque = crate::Opaque { dialect: Name::new(dialect), body: Name::new(mnemonic), aliases: &[] };
        Self::Type(Type::new(crate::TypeKind::Opaque(opaque)))
    }

    #[inline]
    pub fn bool(self) -> Option<bool> {
        if let Self::Bool(value) = self { Some(value) } else { None }
    }

    #[inline]
    pub fn int(self) -> Option<i64> {
        if let Self::Int(value) = self { Some(value) } else { None }
    }

    #[inline]
    pub fn ty(self) -> Option<Type> {
        if let Self::Type(ty) = self { Some(ty) } else { None }
    }

    pub(crate) fn name(self) -> Option<Name> {
        if let Self::String(name) = self { Some(name) } else { None }
    }

    #[inline]
    pub(crate) fn from_attr(attr: Attr) -> Self {
        attr.as_scalar().map_or(Self::Attr(attr), Self::Scalar)
    }

    pub(crate) fn affine(self) -> Option<AffineExpr> {
        match self {
            Self::AffineExpr(expr) => Some(expr),
            _ => self.int().map(|value| AffineExpr::new(AffineKind::Constant(value))),
        }
    }

    pub(crate) fn from_affine(expr: AffineExpr) -> Self {
        expr.constant().map_or(Self::AffineExpr(expr), Self::Int)
    }

    /// This scalar, or this literal in the scalar type `ty` if it fits there.
    #[inline]
    pub(crate) fn scalar(self, ty: Type) -> Option<Scalar> {
        match self {
            Self::Scalar(scalar) => (scalar.ty() == ty).then_some(scalar),
            Self::Bool(value) if ty == Type::I1 => Some(Scalar::bool(value)),
            Self::Int(value) if ty.is_integer_or_index() => Scalar::fitting(ty, value),
            Self::Int(value) => {
                Scalar::int(Type::I64, value.into()).int_to_float(ty, true).filter(|near| near.resembles(value as f64))
            }
            Self::Float(bits) => {
                Scalar::float(ty, f64::from_bits(bits)).filter(|near| near.resembles(f64::from_bits(bits)))
            }
            _ => None,
        }
    }

    /// A literal as a constant of type `ty`, a splat if that is shaped. Anything else stays as it is.
    pub(crate) fn typed_as(self, ty: Type) -> Option<Self> {
        match self {
            Self::Bool(_) | Self::Int(_) | Self::Float(_) if ty.is_shaped() => {
                Dense::from_elements(ty, [self.scalar(ty.element())?]).map(Self::Attr)
            }
            Self::Bool(_) | Self::Int(_) | Self::Float(_) => self.scalar(ty).map(Self::Scalar),
            _ => Some(self),
        }
    }
}

/// The state of one evaluation.
pub struct Cx<'a> {
    lists: &'a mut Vec<Val>,
    fuel: usize,
    is_exhausted: bool,
    /// How many fields of interfaces are being computed, one for another.
    depth: u8,
    /// Where a rule is being tried. Declarations have none.
    pub(crate) site: Option<Site<'a>>,
    /// Takes the ops that a declaration `computes` with.
    pub(crate) sketch: Option<&'a mut Sketch>,
    /// What unknown types are taken for, while a check that has failed is tried again.
    guesses: Option<&'a Guesses>,
    /// Takes the reason why a type or an attribute cannot be made, while the checker asks.
    objection: Option<&'a Cell<Option<String>>>,
}

impl<'a> Cx<'a> {
    /// `lists` is only borrowed for its allocation.
    #[inline]
    pub fn new(lists: &'a mut Vec<Val>) -> Self {
        Self::with_fuel(lists, FUEL)
    }

    /// As [`new`](Self::new), but whatever takes more than `fuel` steps declines.
    #[inline]
    pub fn with_fuel(lists: &'a mut Vec<Val>, fuel: usize) -> Self {
        lists.clear();
        Self { fuel, ..Self::resume(lists) }
    }

    /// As [`new`](Self::new), but the lists that have been made in `lists` stay.
    #[inline]
    pub(crate) fn resume(lists: &'a mut Vec<Val>) -> Self {
        Self {
            lists,
            fuel: FUEL,
            is_exhausted: false,
            depth: 0,
            site: None,
            sketch: None,
            guesses: None,
            objection: None,
        }
    }

    /// Accounts for `steps` of work.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.fuel = self.fuel.checked_sub(steps).or_else(|| self.give_out())?;
        Some(())
    }

    #[cold]
    fn give_out(&mut self) -> Option<usize> {
        self.is_exhausted = true;
        self.decline(|| format!("it takes more than the limit of {FUEL} steps"))
    }

    /// Runs code that, unlike a function, may lead back to itself.
    pub(crate) fn nested(&mut self, run: impl FnOnce(&mut Self) -> Option<Val>) -> Option<Val> {
        if self.depth == MAX_DEPTH {
            return self
                .decline(|| format!("fields of interfaces ask for each other beyond the limit of {MAX_DEPTH} levels"));
        }
        self.spend(1)?;
        self.depth += 1;
        let result = run(self);
        self.depth -= 1;
        result
    }

    /// Why the call in `attempt` has no value, if it has none. `attempt` gives `None` if it lacks the arguments.
    pub fn objection(attempt: impl FnOnce(&mut Cx) -> Option<Option<Val>>) -> Option<String> {
        let (objection, mut lists) = (Cell::new(None), Vec::new());
        let outcome = attempt(&mut Cx { objection: Some(&objection), ..Cx::new(&mut lists) })?;
        outcome.is_none().then(|| objection.take().unwrap_or_else(|| "this is no valid type or attribute".into()))
    }

    /// Declines to make a type or an attribute.
    #[cold]
    fn object<T>(&mut self, reason: impl FnOnce() -> String) -> Option<T> {
        let Some(objection) = self.objection else { return self.decline(reason) };
        objection.set(Some(reason()));
        None
    }

    /// Whether something has declined for lack of fuel.
    pub fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    #[inline]
    pub fn list(&mut self, items: impl IntoIterator<Item = Val>) -> Val {
        let start = self.lists.len();
        self.lists.extend(items);
        Val::List(start as u32, (self.lists.len() - start) as u32)
    }

    #[inline]
    pub fn items(&self, list: Val) -> Option<&[Val]> {
        let Val::List(start, len) = list else { return None };
        Some(&self.lists[start as usize..][..len as usize])
    }

    /// One list of the items in `count` lists, which `list` gives by their positions.
    #[inline]
    fn joined(&mut self, count: usize, list: impl Fn(&Self, usize) -> Val) -> Option<Val> {
        let (start, len) =
            (self.lists.len(), (0..count).map(|at| Some(self.items(list(self, at))?.len())).sum::<Option<usize>>()?);
        self.spend(len)?;
        for at in 0..count {
            let Val::List(first, len) = list(self, at) else { return None };
            self.lists.extend_from_within(first as usize..(first + len) as usize);
        }
        Some(Val::List(start as u32, len as u32))
    }

    /// The items of all lists, and where the rule is being tried.
    #[inline]
    pub(crate) fn lists_and_site(&mut self) -> Option<(&[Val], &mut Site<'a>)> {
        Some((self.lists, self.site.as_mut()?))
    }

    /// The items of a list; anything else is taken as a list of one.
    #[inline]
    pub(crate) fn spread<'s>(&'s self, val: &'s Val) -> &'s [Val] {
        self.items(*val).unwrap_or(std::slice::from_ref(val))
    }

    /// Runs `work`, and then forgets the lists that it made.
    #[inline]
    pub(crate) fn scoped<R>(&mut self, work: impl FnOnce(&mut Self) -> R) -> R {
        let mark = self.lists.len();
        let result = work(self);
        self.lists.truncate(mark);
        result
    }

    /// The list of what `body` gives for the items at each position of `lists`, which must have one length.
    pub fn map(&mut self, lists: &[Val], mut body: impl FnMut(&mut Self, &[Val]) -> Option<Val>) -> Option<Val> {
        let len = self.items(lists[0])?.len();
        lists.iter().all(|&list| self.items(list).is_some_and(|items| items.len() == len)).then_some(())?;
        self.spend(len)?;
        let (start, mut items) = (self.lists.len(), SmallVec::<[Val; 3]>::from_slice(lists));
        self.lists.resize(start + len, Val::Absent);
        for index in 0..len {
            items.iter_mut().zip(lists).for_each(|(item, list)| *item = self.spread(list)[index]);
            self.lists[start + index] = body(self, &items)?;
        }
        Some(Val::List(start as u32, len as u32))
    }

    /// Passes `start` through `body` with each item of `list` in turn.
    pub fn fold(
        &mut self,
        list: Val,
        start: Val,
        mut body: impl FnMut(&mut Self, &[Val]) -> Option<Val>,
    ) -> Option<Val> {
        let len = self.items(list)?.len();
        self.spend(len)?;
        (0..len).try_fold(start, |state, index| body(self, &[state, self.items(list)?[index]]))
    }

    /// Declines unless `condition` is true. `text` is the guard as written, for whoever asks why.
    #[inline]
    pub fn guard(&mut self, condition: Val, text: &'static str) -> Option<Val> {
        if condition == Val::Bool(true) { Some(condition) } else { self.decline(|| format!("`{text}` does not hold")) }
    }

    /// Whether two values are the same, where lists are compared item by item.
    pub(crate) fn identical(&self, a: Val, b: Val) -> bool {
        match (self.items(a), self.items(b)) {
            (Some(a), Some(b)) => a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| self.identical(a, b)),
            _ => a == b,
        }
    }

    /// The type of a value or of a constant. A type is its own.
    #[inline]
    pub(crate) fn type_of(&self, val: Val) -> Option<Type> {
        match val {
            Val::Type(ty) => Some(ty),
            Val::Scalar(scalar) => Some(scalar.ty()),
            Val::Attr(attr) => {
                self.rely_on(|| attr.is_opaque());
                attr.ty()
            }
            Val::Bool(_) => Some(Type::I1),
            _ => match &self.site {
                Some(site) => site.type_of(val),
                None => self.sketch.as_ref()?.type_of(val),
            },
        }
    }

    /// `val` as an explanation shows it.
    pub fn describe(&self, val: Val) -> String {
        let producer = |value| Some(self.site.as_ref()?.ir).and_then(|ir| Some(ir.opcode(ir.producer(value)?)));
        match (val, self.type_of(val)) {
            (Val::Absent, _) => "absent".into(),
            (Val::Int(number), _) => number.to_string(),
            (Val::AffineExpr(expr), _) => expr.to_string(),
            (Val::Value(value), Some(ty)) => {
                producer(value).map_or(format!("an argument of type {ty}"), |op| format!("the {ty} result of '{op}'"))
            }
            (Val::Op(op), _) => self.site.as_ref().map(|site| format!("'{}'", site.ir.opcode(op))).unwrap_or_default(),
            (Val::List(..), _) => format!(
                "[{}]",
                self.spread(&val).iter().map(|&item| self.describe(item)).collect::<Vec<_>>().join(", ")
            ),
            (Val::Block(_) | Val::NewBlock(_), _) => "a block".into(),
            (Val::NewValue(_), Some(ty)) => format!("a new {ty}"),
            _ => self.to_attr(val).map_or("a region".into(), |attr| attr.to_string().chars().take(120).collect()),
        }
    }

    /// The case of an enum that `attr` spells, if it is a literal of a rule such as `#gpu.address_space<global>`.
    fn declared_case(&self, attr: Attr) -> Option<Attr> {
        let AttrKind::Opaque(opaque, None) = attr.kind() else { return None };
        self.site.as_ref()?.ir.registry().enums(opaque.dialect.bytes()).find_map(|def| {
            let EnumStorage::Attr { mnemonic, .. } = def.storage else { return None };
            let case = opaque.body.bytes().strip_prefix(mnemonic.as_bytes())?.strip_prefix(b"<")?.strip_suffix(b">")?;
            def.encode(def.case(case)?)
        })
    }

    /// `val` as the attribute that MLIR text would make of it.
    pub(crate) fn to_attr(&self, val: Val) -> Option<Attr> {
        Some(match val {
            Val::Attr(attr) => self.declared_case(attr).unwrap_or(attr),
            Val::Scalar(scalar) => scalar.into(),
            Val::Bool(value) => Scalar::bool(value).into(),
            Val::Int(value) => Attr::int(Type::I64, value),
            Val::Float(_) => val.scalar(Type::F64)?.into(),
            Val::String(text) => Attr::string(text),
            Val::Type(ty) => ty.into(),
            _ => {
                let items: Option<Vec<Attr>> = self.items(val)?.iter().map(|&item| self.to_attr(item)).collect();
                Attr::new(AttrKind::Array(&items?))
            }
        })
    }
}
