//! Affine expressions.

use super::Printer;
use crate::{AffineExpr, AffineKind, AffineOp, Ir, Value};

/// The values to print for the dimensions and for the symbols, in place of `d0` and `s0`.
type Inputs<'a> = Option<(&'a Ir, &'a [Value], &'a [Value])>;

impl Printer<'_> {
    /// Affine expressions over values, such as `%i + symbol(%n)`. There must be a value for each variable in them.
    pub fn affine_exprs(&mut self, ir: &Ir, exprs: &[AffineExpr], dims: &[Value], symbols: &[Value]) -> &mut Self {
        self.separated(exprs, |printer, &expr| printer.affine(expr, false, Some((ir, dims, symbols))))
    }

    /// `(dimensions)[symbols] -> (results)`
    pub fn affine_map(&mut self, dims: u32, symbols: u32, results: &[AffineExpr]) -> &mut Self {
        self.variables(dims, symbols).text(" -> (");
        self.separated(results, |printer, &result| printer.affine(result, false, None)).text(")")
    }

    /// `tight` asks for parentheses around any operator.
    pub(super) fn affine(&mut self, expr: AffineExpr, tight: bool, inputs: Inputs) -> &mut Self {
        let (op, lhs, rhs) = match expr.kind() {
            AffineKind::Dim(index) if let Some((ir, dims, _)) = inputs => return self.value(ir, dims[index as usize]),
            AffineKind::Symbol(index) if let Some((ir, _, symbols)) = inputs => {
                return self.text("symbol(").value(ir, symbols[index as usize]).text(")");
            }
            AffineKind::Dim(index) => return self.text("d").int(index),
            AffineKind::Symbol(index) => return self.text("s").int(index),
            AffineKind::Constant(value) => return self.int(value),
            AffineKind::Binary(..) if tight => return self.text("(").affine(expr, false, inputs).text(")"),
            AffineKind::Binary(op, lhs, rhs) => (op, lhs, rhs),
        };
        let spelling = match op {
            AffineOp::Add => return self.affine(lhs, false, inputs).addend(rhs, inputs),
            AffineOp::Mul if rhs.constant() == Some(-1) => return self.text("-").affine(lhs, true, inputs),
            AffineOp::Mul => " * ",
            AffineOp::FloorDiv => " floordiv ",
            AffineOp::CeilDiv => " ceildiv ",
            AffineOp::Mod => " mod ",
        };
        self.affine(lhs, true, inputs).text(spelling).affine(rhs, true, inputs)
    }

    /// The right side of a sum, as a subtraction if it is negative.
    fn addend(&mut self, term: AffineExpr, inputs: Inputs) -> &mut Self {
        match (term.constant(), term.with_constant(AffineOp::Mul)) {
            (Some(value @ ..0), _) => self.text(" - ").int(value.unsigned_abs()),
            (_, Some((base, -1))) => {
                self.text(" - ").affine(base, matches!(base.kind(), AffineKind::Binary(AffineOp::Add, ..)), inputs)
            }
            (_, Some((base, factor @ ..0))) => {
                self.text(" - ").affine(base, true, inputs).text(" * ").int(factor.unsigned_abs())
            }
            _ => self.text(" + ").affine(term, false, inputs),
        }
    }
}
