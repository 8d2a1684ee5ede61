//! Random types and attributes, for instances on vectors and tensors.
//!
//! The types of one instance share a [`Theme`], and are often made from one another. Sizes drawn apart would seldom
//! give valid ops, and hardly ever the equal sizes with which a wrong order of dimensions still has the right type.

use mg_ir::rt::Val;
use mg_ir::{DYNAMIC, Dense, Scalar, Type};

use super::instance::{Choices, Flow, Stop, Sym};
use crate::symbolic::samples::literal_as;

const MAX_ELEMENTS: i64 = 36;

const SIZES: [&[i64]; 10] =
    [&[2], &[2], &[1, 2], &[1, 2], &[2, 3], &[1, 2, 3], &[1, 2, 4], &[3], &[2, DYNAMIC], &[1, 2, 3, DYNAMIC]];

/// For tensors that may have no elements.
const SIZES_WITH_ZERO: [&[i64]; 4] = [&[0, 1], &[0, 1, 2], &[0, 1, DYNAMIC], &[0, 2, DYNAMIC]];

#[derive(Default)]
pub(super) struct Theme {
    is_vector: bool,
    rank: usize,
    sizes: Vec<i64>,
}

impl Choices {
    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.choose(items.len())]
    }

    fn shuffled(&mut self, mut items: Vec<i64>) -> Vec<i64> {
        (1..items.len()).for_each(|at| items.swap(at, self.choose(at + 1)));
        items
    }

    /// Starts an instance, which may have one of `others`. A rule that applies to scalars is mostly about vectors.
    pub(super) fn draw_theme(&mut self, suits_scalars: bool, others: &[Type]) {
        let is_vector = self.choose(8) < if suits_scalars { 5 } else { 1 };
        let ranks: &[usize] = if suits_scalars { &[0, 1, 1, 1, 1, 2, 2, 3] } else { &[0, 1, 2, 2, 2, 2, 3, 3, 3, 4] };
        let table = if !is_vector && self.choose(3) == 0 { &SIZES_WITH_ZERO[..] } else { &SIZES };
        let (rank, mut sizes) = (self.one_of(ranks), self.one_of(table).to_vec());
        let named: Vec<i64> = self.mentions.ints().filter(|size| (3..=MAX_ELEMENTS).contains(size)).collect();
        if !named.is_empty() && self.choose(3) == 0 {
            sizes.push(self.one_of(&named));
        }
        self.theme = Theme { is_vector, rank, sizes };
        let named: Vec<Type> = self.mentions.types.iter().copied().filter(|ty| others.contains(ty)).collect();
        // The last that an op admits is favoured, and most ops admit few.
        self.others = (0..4 * self.choose(2)).map(|_| self.one_of(others)).collect();
        if !named.is_empty() && self.choose(3) == 0 {
            let named = self.one_of(&named);
            self.others.push(named);
        }
    }

    /// What a dynamic size turns out to be.
    pub(super) fn draw_size(&mut self) -> i64 {
        self.choose(3) as i64 + i64::from(!self.theme.sizes.contains(&0))
    }

    /// A type of `i1`s, which is often like the one drawn `last`.
    pub(super) fn draw_shell(&mut self, last: Option<Type>) -> Type {
        let sizes = self.theme.sizes.clone();
        let mut shape = match (self.choose(12), last.and_then(|ty| ty.shape().map(<[i64]>::to_vec))) {
            (0, _) => return Type::I1,
            (1..6, Some(shape)) => shape,
            (6..8, Some(shape)) => self.shuffled(shape),
            (kind, _) => {
                let rank = if kind == 11 { self.choose(4) } else { self.theme.rank };
                (0..rank).map(|_| self.one_of(&sizes)).collect()
            }
        };
        let mut room = MAX_ELEMENTS;
        for size in &mut shape {
            let most = if *size == DYNAMIC { 3 } else { *size };
            (*size, room) = if most > room { (1, room) } else { (*size, room / most.max(1)) };
        }
        if !self.theme.is_vector {
            return Type::tensor(&shape, Type::I1);
        }
        shape.iter_mut().filter(|size| **size == DYNAMIC).for_each(|size| *size = 2);
        Type::vector(if shape.is_empty() { &[1] } else { &shape }, Type::I1)
    }

    pub(super) fn draw_int(&mut self) -> i64 {
        let named: Vec<i64> = self.mentions.ints().collect();
        if named.is_empty() || self.choose(2) == 0 { self.one_of(&[0, 0, 1, 1, 2, 3, -1]) } else { self.one_of(&named) }
    }

    /// Mostly an order of the dimensions of the type drawn `last`.
    pub(super) fn draw_ints(&mut self, last: Option<Type>) -> Sym {
        let rank = last.and_then(|ty| ty.shape().map(<[i64]>::len));
        let len = rank.filter(|_| self.choose(6) > 0).unwrap_or_else(|| self.choose(5));
        let items = match self.choose(5) {
            0 => (0..len).map(|_| self.draw_int()).collect(),
            _ => self.shuffled((0..len as i64).collect()),
        };
        Sym::List(items.into_iter().map(|item| Sym::Known(Val::Int(item))).collect())
    }

    /// None of the flags in `all`, or some, or every one.
    pub(super) fn draw_flags(&mut self, all: u32) -> Val {
        let some = self.choose(all as usize + 1) as u32;
        Val::Int((self.one_of(&[0, 0, some, all]) & all).into())
    }

    /// A splat or not, of the literals of the rule and of small numbers such as guards look for.
    pub(super) fn draw_constant(&mut self, ty: Type) -> Flow<Val> {
        let count = if ty.is_shaped() && (ty.element_count() == Some(0) || self.choose(2) == 0) {
            ty.element_count()
        } else {
            Some(1)
        };
        let named: Vec<Scalar> =
            self.mentions.literals.iter().filter_map(|&val| literal_as(val, ty.element())).collect();
        let element = |_| {
            if !named.is_empty() && self.choose(2) == 0 {
                return self.one_of(&named);
            }
            let number = self.one_of(&[0.0, -0.0, 1.0, -1.0, 2.0, 3.0, 4.0, 0.1, f64::INFINITY, f64::NAN]);
            Scalar::float(ty.element(), number).unwrap_or_else(|| Scalar::int(ty.element(), number as i128))
        };
        let elements: Vec<Scalar> = (0..count.ok_or(Stop::Declines)?).map(element).collect();
        match ty.is_shaped() {
            true => Dense::from_elements(ty, elements).map(Val::Attr).ok_or(Stop::Declines),
            false => Ok(Val::Scalar(elements[0])),
        }
    }
}
