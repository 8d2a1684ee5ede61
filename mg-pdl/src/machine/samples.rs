//! The choices from which a program is made up. They are kept on a tape, so that one can be made that differs a little.

use fastrand::Rng;
use mg_ir::rt::Val;
use mg_ir::{Attr, AttrKind, DYNAMIC, Dense, Name, Scalar, Type, TypeKind};

use super::Datum;
use super::datum::is_number;
use crate::evaluate::Listed;
use crate::model::Primitive;
use crate::symbolic::samples::{edges, literal_as, mask};
use crate::symbolic::term::Sort;

const ELEMENTS: [Type; 8] = [Type::I32, Type::F32, Type::F64, Type::I64, Type::INDEX, Type::I8, Type::I1, Type::F32];

#[derive(Default)]
pub(crate) struct Chooser {
    pub tape: Vec<u32>,
    next: usize,
    pub random: Rng,
    /// The element type and the size that most types of this program have.
    pub theme: Option<(Type, i64)>,
    /// Whether all of its sizes are that one, and whether many of its constants are at the edges of their types.
    is_uniform: bool,
    is_wild: bool,
    /// The numbers and the types that the rule names.
    pub literals: Vec<i64>,
    pub types: Vec<Type>,
    /// The types of the values so far.
    pub used: Vec<Type>,
    /// The text of the symbols so far.
    pub symbols: Vec<String>,
}

impl Chooser {
    /// Starts a program. It follows `tape`, and goes on at random where that ends.
    pub(crate) fn start(&mut self, tape: Vec<u32>) {
        (self.tape, self.next, self.theme, self.symbols) = (tape, 0, None, Vec::new());
        self.used.clear();
        self.theme = Some((self.element(), self.pick(&[2, 2, 3, 4]).unwrap_or(2)));
        (self.is_uniform, self.is_wild) = (self.chance(25), self.chance(25));
    }

    pub(crate) fn below(&mut self, count: usize) -> usize {
        if self.next == self.tape.len() {
            self.tape.push(self.random.u32(..));
        }
        self.next += 1;
        self.tape[self.next - 1] as usize % count.max(1)
    }

    /// True in `percent` cases of a hundred.
    pub(crate) fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    pub(crate) fn mark(&self) -> (usize, usize) {
        (self.next, self.symbols.len())
    }

    /// Forgets the choices since a mark, so that others are made.
    pub(crate) fn undo(&mut self, (next, symbols): (usize, usize)) {
        self.next = next;
        self.tape.truncate(next);
        self.symbols.truncate(symbols);
    }

    pub(crate) fn element(&mut self) -> Type {
        let named = Vec::from_iter(self.types.iter().copied().filter(|&ty| is_number(ty)));
        let theme = self.theme;
        match theme {
            Some((ty, _)) if self.chance(80) => ty,
            _ if self.chance(4) => {
                [Type::from_keyword(b"f16").unwrap_or(Type::F32), Type::int(5), Type::int(128)][self.below(3)]
            }
            _ if !named.is_empty() && self.chance(40) => self.pick(&named).unwrap_or(Type::I32),
            _ => self.pick(&ELEMENTS).unwrap_or(Type::I32),
        }
    }

    pub(crate) fn size(&mut self) -> i64 {
        match (self.below(20), self.theme) {
            (choice, Some((_, size))) if choice < 9 || self.is_uniform => size,
            (..13, _) => 1,
            (13, _) => 0,
            // A rule may treat the sizes beyond one of its numbers otherwise.
            (14, _) if let Some(size @ 5..=300) = self.pick(&self.literals.clone()) => size + self.below(3) as i64,
            _ => self.below(3) as i64 + 2,
        }
    }

    pub(crate) fn ty(&mut self) -> Type {
        match self.pick(&self.used.clone()) {
            Some(used) if self.chance(40) => used,
            _ if self.chance(50) => self.element(),
            _ => self.shaped(),
        }
    }

    /// A vector, a tensor or a memref, of a rank up to 4.
    pub(crate) fn shaped(&mut self) -> Type {
        let (element, kind) = (self.element(), self.below(5));
        let (rank, blur) = ([1, 1, 1, 1, 2, 2, 2, 2, 0, 3, 3, 4][self.below(12)], [0, 50, 100][self.below(3)]);
        let sizes = Vec::from_iter((0..rank).map(|_| self.size()));
        if kind == 0 {
            let sizes = Vec::from_iter(sizes.iter().take(3).map(|&size| size.max(1)));
            return Type::new(TypeKind::Vector { shape: &sizes, scalable: 0, element });
        }
        let sizes = Vec::from_iter(sizes.into_iter().map(|size| if self.chance(blur) { DYNAMIC } else { size }));
        let shape = (!self.chance(8)).then_some(&sizes[..]);
        if kind < 3 {
            return Type::new(TypeKind::Tensor { shape, element, encoding: None });
        }
        let layout = (shape.is_some() && self.chance(30)).then(|| {
            let inner = [1, 1, 2, DYNAMIC][self.below(4)];
            let strides = Vec::from_iter((1..=rank).map(|at| if at == rank { inner } else { DYNAMIC }));
            Attr::new(AttrKind::Strided { strides: &strides, offset: [0, 2, DYNAMIC][self.below(3)] })
        });
        Type::new(TypeKind::MemRef { shape, element, layout, space: None })
    }

    pub(crate) fn int(&mut self) -> i64 {
        match self.below(12) {
            0..3 => 0,
            3..6 => 1,
            6..9 => self.size(),
            9 => self.below(9) as i64 - 2,
            _ => self.pick(&self.literals.clone()).unwrap_or(2),
        }
    }

    fn number(&mut self, ty: Type) -> Option<Scalar> {
        if !self.chance(if self.is_wild {
            65
        } else if ty == Type::INDEX {
            0
        } else {
            10
        }) {
            return literal_as(Val::Int(self.int()), ty);
        }
        let (sort, step) = (Sort::Scalar(ty), if ty.is_float() { 0 } else { [0, 0, 1, 2, -1, -2][self.below(6)] });
        // One that passes for a small number if it is cut short.
        let power = 1_u128 << [8, 16, 32][self.below(3)];
        let edge = if ty.is_float() || self.chance(80) { self.pick(&edges(sort))? } else { power };
        if let Val::Scalar(edge) = sort.with_bits(edge.wrapping_add_signed(step) & mask(sort.width())) {
            Some(edge)
        } else {
            None
        }
    }

    pub(crate) fn constant(&mut self, ty: Type) -> Option<Val> {
        is_number(ty.element()).then_some(())?;
        if !ty.is_shaped() {
            return self.number(ty).map(Val::Scalar);
        }
        let count = ty.element_count()?;
        let count = if count > 64 || count > 0 && self.chance(40) { 1 } else { count };
        let elements: Vec<Scalar> = (0..count).map(|_| self.number(ty.element())).collect::<Option<_>>()?;
        Dense::from_elements(ty, elements).map(Val::Attr)
    }

    /// Adds a symbol, and gives its name.
    pub(crate) fn define(&mut self, text: &str) -> String {
        let name = format!("s{}", self.symbols.len());
        self.symbols.push(text.replace("\"@_\"", &format!("\"{name}\"")).replace("@_", &format!("@{name}")));
        name
    }

    pub(super) fn draw(&mut self, primitive: Primitive, args: &[Datum]) -> Option<Datum> {
        Some(match (primitive, args) {
            (Primitive::Pick, [items]) => self.pick(items.spread())?,
            (Primitive::AnySize, []) => Val::Int(self.size()).into(),
            (Primitive::AnyElement, []) => self.element().into(),
            (Primitive::AnyType, []) => self.ty().into(),
            (Primitive::AnyConstant, [ty]) => self.constant(ty.ty()?)?.into(),
            (Primitive::Define, [Datum::Known(Val::String(text))]) => {
                Val::String(Name::new(self.define(&text.to_string()))).into()
            }
            _ => return None,
        })
    }
}
