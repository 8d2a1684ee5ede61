//! What the expressions of a meaning give, and what the values of a running program hold.

use std::rc::Rc;

use mg_ir::rt::Val;
use mg_ir::{Attr, AttrKind, DYNAMIC, Loc, Scalar, Type, TypeKind};

use super::arrays::{Array, Elements};
use super::{Flow, Machine, Stop, Word};
use crate::evaluate::Listed;
use crate::symbolic::term::{FALSE, Sort, TRUE, Term};

/// The types in it are [held](Machine::held) ones.
#[derive(Clone)]
pub(crate) enum Datum {
    /// Never a list.
    Known(Val),
    /// A number that is not known. The term of any integer of 64 bits has the type `i64`.
    Open(Term, Sort),
    List(Rc<[Datum]>),
    /// With the place of the op that made it. Anything of a fixed size has it in each of its numbers instead.
    Poison(Type, Loc),
    /// The first where the term holds, and else the second. If one is poison, that is the first.
    Either(Term, Rc<[Datum; 2]>),
    /// A vector or a tensor.
    Array(Type, Array),
    Tuple(Type, Rc<[Datum]>),
    /// With its descriptor.
    MemRef(Type, Rc<[Word]>),
}

impl Default for Datum {
    fn default() -> Self {
        Self::Known(Val::Absent)
    }
}

impl From<Val> for Datum {
    fn from(val: Val) -> Self {
        Self::Known(val)
    }
}

impl From<Type> for Datum {
    fn from(ty: Type) -> Self {
        Self::Known(Val::Type(ty))
    }
}

impl From<Rc<[Self]>> for Datum {
    fn from(items: Rc<[Self]>) -> Self {
        Self::List(items)
    }
}

impl<T: Into<Self>> FromIterator<T> for Datum {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}

impl Listed for Datum {
    fn known(&self) -> Option<Val> {
        if let Self::Known(val) = self { Some(*val) } else { None }
    }

    fn as_list(&self) -> Option<&[Self]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }
}

/// Whether the values of `ty` are single numbers.
pub(crate) fn is_number(ty: Type) -> bool {
    ty.is_integer_or_index() || ty.is_float()
}

pub(crate) fn is_memref(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef { .. })
}

pub(crate) fn is_array(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::Tensor { .. } | TypeKind::Vector { .. })
}

impl Datum {
    pub(crate) const DONE: Self = Self::Known(Val::Bool(true));

    pub(crate) fn ty(&self) -> Option<Type> {
        match self {
            Self::Known(Val::Type(ty)) | Self::Open(_, Sort::Scalar(ty)) => Some(*ty),
            Self::Known(Val::Scalar(scalar)) => Some(scalar.ty()),
            Self::Known(Val::Attr(attr)) => attr.ty(),
            Self::Known(Val::Bool(_)) | Self::Open(_, Sort::Bool) => Some(Type::I1),
            Self::Poison(ty, _) | Self::Array(ty, _) | Self::Tuple(ty, _) | Self::MemRef(ty, _) => Some(*ty),
            Self::Either(_, both) => both[0].ty().filter(|&ty| both[1].ty() == Some(ty)),
            Self::Known(_) | Self::Open(..) | Self::List(_) => None,
        }
    }

    /// The sizes of a vector, a tensor or a memref.
    pub(crate) fn sizes(&self) -> Option<&[Word]> {
        match self {
            Self::Array(_, array) => Some(&array.sizes),
            Self::MemRef(_, descriptor) => Some(super::views::View::of(descriptor).sizes),
            _ => None,
        }
    }
}

impl Machine<'_> {
    pub(super) fn truth(&self, term: Term) -> Datum {
        self.terms.value(term).map_or(Datum::Open(term, Sort::Bool), Datum::Known)
    }

    /// `datum` as one thing. Poison in it has no value, and any other choice is a fork.
    pub(crate) fn force(&mut self, datum: &Datum) -> Flow<Datum> {
        match datum {
            &Datum::Poison(_, loc) => {
                self.last_poison = Some(loc);
                Err(Stop::Declines)
            }
            Datum::Either(condition, both) if matches!(both[0], Datum::Poison(..)) => {
                self.fail_if(*condition);
                self.force(&both[1])
            }
            Datum::Either(condition, both) => {
                let holds = self.decide(*condition)?;
                self.force(&both[usize::from(!holds)])
            }
            _ => Ok(datum.clone()),
        }
    }

    /// `datum`, which may be poison, with a fork for each choice in it.
    pub(crate) fn settle(&mut self, mut datum: Datum) -> Flow<Datum> {
        while let Datum::Either(condition, both) = datum {
            datum = both[usize::from(!self.decide(condition)?)].clone();
        }
        Ok(datum)
    }

    pub(super) fn condition(&mut self, datum: &Datum) -> Flow<Term> {
        match *datum {
            Datum::Known(Val::Bool(holds)) => Ok(if holds { TRUE } else { FALSE }),
            Datum::Open(term, Sort::Bool) => Ok(term),
            Datum::Poison(..) | Datum::Either(..) => self.force(datum).and_then(|datum| self.condition(&datum)),
            _ => Err(Stop::Declines),
        }
    }

    pub(crate) fn poison(&mut self, ty: Type) -> Flow<Datum> {
        self.adopt(Datum::Poison(ty, self.loc()), ty)
    }

    /// `datum` as a value of type `ty`. A literal fills all of that.
    pub(crate) fn adopt(&mut self, datum: Datum, ty: Type) -> Flow<Datum> {
        if matches!(datum, Datum::Known(Val::Scalar(scalar)) if scalar.ty() == ty) {
            return Ok(datum);
        }
        let ty = self.held(ty)?;
        match (datum, ty.kind()) {
            (Datum::Either(condition, both), _) => {
                self.branch(condition, |this, arm| this.adopt(both[arm].clone(), ty))
            }
            (Datum::Array(_, array), _) if is_array(ty) => {
                self.check_sizes(&array.sizes, ty).map(|()| Datum::Array(ty, array))
            }
            (Datum::MemRef(_, descriptor), TypeKind::MemRef { .. }) => {
                let sizes = super::views::View::of(&descriptor).sizes;
                self.check_sizes(sizes, ty).map(|()| Datum::MemRef(ty, descriptor))
            }
            (bridged @ Datum::MemRef(..), TypeKind::Tensor { .. }) => Ok(bridged),
            (Datum::Tuple(_, members), TypeKind::Tuple(wanted)) if wanted.len() == members.len() => {
                Ok(Datum::Tuple(ty, members))
            }
            (Datum::Known(Val::Attr(attr)), _) if let Some(numbers) = numbers_in(attr) => self.constant(numbers, ty),
            (Datum::Known(Val::Attr(attr)), _)
                if let Some(dense) = self.run.program.module.and_then(|module| module.resource(attr)) =>
            {
                self.adopt(Val::Attr(dense).into(), ty)
            }
            (datum @ Datum::Known(Val::Attr(attr)), _) if attr.ty() == Some(ty) && !ty.is_shaped() => Ok(datum),
            (datum @ (Datum::Known(_) | Datum::Open(..) | Datum::Poison(..)), TypeKind::Tuple(members)) => {
                let members = members.iter().map(|&member| self.adopt(datum.clone(), member));
                Ok(Datum::Tuple(ty, members.collect::<Flow<_>>()?))
            }
            (datum @ (Datum::Known(_) | Datum::Open(..) | Datum::Poison(..)), _)
                if is_array(ty) && ty.element_count().is_some() && !matches!(datum, Datum::Known(Val::Attr(_))) =>
            {
                let element = Rc::new(self.adopt(datum, ty.element())?);
                Ok(Datum::Array(ty, Array::of(ty, Elements::Splat(element))))
            }
            (Datum::Poison(_, loc), _) => Ok(Datum::Poison(ty, loc)),
            (Datum::Known(Val::Int(number)), _) if ty.is_integer_or_index() => {
                Ok(Val::Scalar(Scalar::int(ty, number.into())).into())
            }
            (datum @ (Datum::Known(_) | Datum::Open(..)), _) if is_number(ty) => match datum.ty() {
                Some(own) if matches!(datum, Datum::Open(_, Sort::Scalar(_))) && own == ty => Ok(datum),
                _ if matches!(datum, Datum::Known(Val::Scalar(_)) | Datum::Open(_, Sort::Scalar(_))) => {
                    self.named(if ty.is_float() { "convert" } else { "sext" }, [datum, ty.into()])
                }
                _ => self.named("constant", [datum, ty.into()]),
            },
            _ => self.unsupported(format_args!("gives something that is no '{ty}'")),
        }
    }

    fn check_sizes(&mut self, sizes: &[Word], ty: Type) -> Flow<()> {
        let Some(shape) = ty.shape() else { return Ok(()) };
        let mut agree = if shape.len() == sizes.len() { TRUE } else { FALSE };
        for (&size, &wanted) in sizes.iter().zip(shape).filter(|(_, wanted)| **wanted != DYNAMIC) {
            let same = self.equal(size, Word::Known(wanted));
            agree = self.terms.and(agree, same);
        }
        self.assume(agree, |_| format!("gives a '{ty}' that has the sizes {sizes:?}"))
    }

    /// The value of type `ty` that has these numbers; all of them the same, if there is just one.
    fn constant(&mut self, numbers: Vec<Scalar>, ty: Type) -> Flow<Datum> {
        if let [only] = numbers[..] {
            return self.adopt(Val::Scalar(only).into(), ty);
        }
        let numbers = numbers.into_iter().map(|number| Val::Scalar(number).into()).collect();
        self.regroup(numbers, &[ty]).map(|mut whole| whole.remove(0))
    }
}

fn numbers_in(attr: Attr) -> Option<Vec<Scalar>> {
    match *attr.kind() {
        AttrKind::Dense(dense) if dense.is_splat() && dense.stored().len() > 1 => Some(
            dense
                .stored()
                .cycle()
                .take(dense.ty().element_count()?.checked_mul(2).filter(|&n| n <= 1 << 24)?)
                .collect(),
        ),
        AttrKind::Dense(dense) => Some(dense.stored().collect()),
        AttrKind::Array(items) => items.iter().map(|item| item.as_scalar()).collect(),
        AttrKind::String(text, _) => {
            Some(text.bytes().iter().map(|&byte| Scalar::int(Type::I8, byte.into())).collect())
        }
        _ => attr.as_scalar().map(|number| vec![number]),
    }
}
