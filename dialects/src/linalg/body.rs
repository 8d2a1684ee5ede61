//! The bodies of the named ops, which follow from the name and the element types.

use std::cmp::Ordering;

use mg_ir::{Attr, Block, Ir, Type, TypeKind};

use crate::generated::linalg::TYPE_FN_ENUM;

/// Ops in order. A value goes by its position among the arguments and then the results.
pub(super) struct Body {
    pub(super) types: Vec<Type>,
    pub(super) ops: Vec<(&'static str, Vec<usize>)>,
}

/// The op that does one kind of arithmetic on floats, on integers, on `i1` and on complex numbers.
struct Arithmetic(&'static str, &'static str, Option<&'static str>, &'static str);

const ADD: Arithmetic = Arithmetic("arith.addf", "arith.addi", Some("arith.ori"), "complex.add");
const SUB: Arithmetic = Arithmetic("arith.subf", "arith.subi", None, "complex.sub");
const MUL: Arithmetic = Arithmetic("arith.mulf", "arith.muli", Some("arith.andi"), "complex.mul");
const DIV: Arithmetic = Arithmetic("arith.divf", "arith.divsi", None, "complex.div");

impl Body {
    /// The body of the op `name`, with the attribute `cast`. `None` if that op cannot work on `args`.
    pub(super) fn of(name: &str, args: &[Type], cast: Option<Attr>) -> Option<Self> {
        let mut body = Self { types: args.to_vec(), ops: Vec::new() };
        let unsigned = cast.and_then(|cast| TYPE_FN_ENUM.decode(cast)) == TYPE_FN_ENUM.case(b"cast_unsigned");
        let result = match (name, args) {
            ("linalg.fill" | "linalg.transpose" | "linalg.broadcast", [_, _]) => 0,
            ("linalg.copy", &[_, out]) => body.convert(0, out, unsigned)?,
            ("linalg.add", [_, _, _]) => body.combine(ADD, 0, 1)?,
            ("linalg.sub", [_, _, _]) => body.combine(SUB, 0, 1)?,
            ("linalg.mul", [_, _, _]) => body.combine(MUL, 0, 1)?,
            ("linalg.div", [_, _, _]) => body.combine(DIV, 0, 1)?,
            (_, &[_, _, out]) if super::contraction(name).is_some() => {
                let (lhs, rhs) = (body.convert(0, out, unsigned)?, body.convert(1, out, unsigned)?);
                let product = body.combine(MUL, lhs, rhs)?;
                body.combine(ADD, 2, product)?
            }
            _ => return None,
        };
        body.ops.push(("linalg.yield", vec![result]));
        Some(body)
    }

    fn push(&mut self, name: &'static str, operands: Vec<usize>, ty: Type) -> usize {
        self.ops.push((name, operands));
        self.types.push(ty);
        self.types.len() - 1
    }

    fn convert(&mut self, value: usize, to: Type, unsigned: bool) -> Option<usize> {
        use TypeKind::{Float, Index, Integer};
        let (from, by_sign) = (self.types[value], |signed, other| if unsigned { other } else { signed });
        let name = match (from.kind(), to.kind(), from.width().cmp(&to.width())) {
            _ if from == to => return Some(value),
            (Integer(..), Integer(..), Ordering::Less) => by_sign("arith.extsi", "arith.extui"),
            (Integer(..), Integer(..), Ordering::Greater) => "arith.trunci",
            (Float(_), Float(_), Ordering::Less) => "arith.extf",
            (Float(_), Float(_), Ordering::Greater) => "arith.truncf",
            (Integer(..), Float(_), _) => by_sign("arith.sitofp", "arith.uitofp"),
            (Float(_), Integer(..), _) => by_sign("arith.fptosi", "arith.fptoui"),
            (Index, Integer(..), _) => "arith.index_cast",
            _ => return None,
        };
        Some(self.push(name, vec![value], to))
    }

    fn combine(&mut self, Arithmetic(float, int, bit, complex): Arithmetic, lhs: usize, rhs: usize) -> Option<usize> {
        let ty = self.types[lhs];
        let name = match ty.kind() {
            _ if ty != self.types[rhs] => return None,
            TypeKind::Float(_) => float,
            TypeKind::Integer(1, _) => bit?,
            TypeKind::Integer(..) => int,
            TypeKind::Complex(_) => complex,
            _ => return None,
        };
        Some(self.push(name, vec![lhs, rhs], ty))
    }

    /// Whether `block` computes what this body does, in the same steps.
    pub(super) fn is_in(&self, ir: &Ir, block: Block) -> bool {
        let (mut values, mut ops) = (ir.args(block).to_vec(), ir.ops(block));
        let steps_agree = self.ops.iter().all(|(name, operands)| {
            ops.next().is_some_and(|op| {
                let wanted = operands.iter().map(|&position| values.get(position));
                let is_same = ir.opcode(op).name() == *name && ir.operands(op).iter().map(Some).eq(wanted);
                values.extend(ir.results(op));
                is_same
            })
        });
        steps_agree && values.iter().map(|&value| ir.ty(value)).eq(self.types.iter().copied())
    }
}
