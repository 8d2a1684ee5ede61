//! Affine maps and integer sets.

use rustc_hash::FxHashMap;

use super::{Kind, MAX_NESTING, Parser, Result, ascii};
use crate::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, Diagnostic, Loc};

/// The dimensions and symbols that an expression may use.
#[derive(Default)]
struct Variables<'a> {
    names: FxHashMap<&'a [u8], AffineKind>,
    dims: u32,
    symbols: u32,
}

impl<'a> Parser<'a> {
    /// `<(dims)[symbols] -> (results)>`
    pub(super) fn affine_map(&mut self) -> Result<Attr> {
        let variables = self.variables()?;
        self.expect("->")?;
        let results = self.list("(", ")", |parser| parser.affine_sum(&variables))?;
        self.expect(">")?;
        Ok(Attr::new(AttrKind::AffineMap { dims: variables.dims, symbols: variables.symbols, results: &results }))
    }

    /// `<(dims)[symbols] : (constraints)>`
    pub(super) fn integer_set(&mut self) -> Result<Attr> {
        let variables = self.variables()?;
        self.expect(":")?;
        let mut constraints = self.list("(", ")", |parser| parser.constraint(&variables))?;
        self.expect(">")?;
        if constraints.is_empty() {
            constraints.push((AffineExpr::new(AffineKind::Constant(0)), true));
        }
        let Variables { dims, symbols, .. } = variables;
        Ok(Attr::new(AttrKind::IntegerSet { dims, symbols, constraints: &constraints }))
    }

    fn variables(&mut self) -> Result<Variables<'a>> {
        let Variables { mut names, mut dims, mut symbols } = Variables::default();
        let mut declare = |parser: &mut Self, count: &mut u32, kind: fn(u32) -> AffineKind| {
            let at = parser.loc();
            let name = parser.take(Kind::Word).ok_or_else(|| parser.missing("bare identifier"))?;
            *count += 1;
            match names.insert(name, kind(*count - 1)) {
                Some(_) => Err(Diagnostic::error(at, format!("redefinition of identifier '{}'", ascii(name)))),
                None => Ok(()),
            }
        };
        self.expect("<")?;
        self.delimited("(", ")", |parser| declare(parser, &mut dims, AffineKind::Dim))?;
        if self.at("[") {
            self.delimited("[", "]", |parser| declare(parser, &mut symbols, AffineKind::Symbol))?;
        }
        Ok(Variables { names, dims, symbols })
    }

    fn constraint(&mut self, variables: &Variables) -> Result<(AffineExpr, bool)> {
        let (lhs, at) = (self.affine_sum(variables)?, self.loc());
        let relation = [">", "<", "="].into_iter().find(|mark| self.eat(mark)).filter(|_| self.eat("="));
        let relation = relation.ok_or_else(|| self.error("expected '==', '>=' or '<=' in an affine constraint"))?;
        let rhs = self.affine_sum(variables)?;
        let (larger, smaller) = if relation == "<" { (rhs, lhs) } else { (lhs, rhs) };
        Ok((self.affine_op(AffineOp::Add, larger, smaller.negated(), at)?, relation == "="))
    }

    fn affine_sum(&mut self, variables: &Variables) -> Result<AffineExpr> {
        let mut sum = self.affine_product(variables)?;
        while self.at("+") || self.at("-") {
            let (at, negative) = (self.loc(), self.advance() == b"-");
            let term = self.affine_product(variables)?;
            sum = self.affine_op(AffineOp::Add, sum, if negative { term.negated() } else { term }, at)?;
        }
        Ok(sum)
    }

    fn affine_product(&mut self, variables: &Variables) -> Result<AffineExpr> {
        let mut product = self.affine_operand(variables)?;
        loop {
            let op = match self.spelling() {
                b"*" => AffineOp::Mul,
                b"floordiv" => AffineOp::FloorDiv,
                b"ceildiv" => AffineOp::CeilDiv,
                b"mod" => AffineOp::Mod,
                _ => return Ok(product),
            };
            let (at, spelling) = (self.loc(), ascii(self.advance()));
            let factor = self.affine_operand(variables)?;
            if factor.has_dims() && (op != AffineOp::Mul || product.has_dims()) {
                let side = if op == AffineOp::Mul { "one" } else { "the right" };
                let message =
                    format!("non-affine expression: {side} operand of '{spelling}' must be constant or symbolic");
                return Err(Diagnostic::error(at, message));
            }
            product = self.affine_op(op, product, factor, at)?;
        }
    }

    fn affine_op(&self, op: AffineOp, lhs: AffineExpr, rhs: AffineExpr, at: Loc) -> Result<AffineExpr> {
        if lhs.depth().max(rhs.depth()) >= MAX_NESTING {
            return Err(Diagnostic::error(at, self.too_deep().message()));
        }
        Ok(AffineExpr::new(AffineKind::Binary(op, lhs, rhs)))
    }

    fn affine_operand(&mut self, variables: &Variables) -> Result<AffineExpr> {
        let kind = self.token.kind;
        match kind {
            Kind::Integer => Ok(AffineExpr::new(AffineKind::Constant(self.integer()?))),
            Kind::Word => {
                let undeclared = || self.error(format!("use of undeclared identifier '{}'", ascii(self.spelling())));
                let kind = *variables.names.get(self.spelling()).ok_or_else(undeclared)?;
                self.advance();
                Ok(AffineExpr::new(kind))
            }
            _ if self.eat("-") => self.nested(|parser| parser.affine_operand(variables)).map(AffineExpr::negated),
            _ if self.eat("(") => {
                let inner = self.nested(|parser| parser.affine_sum(variables))?;
                self.expect(")").map(|()| inner)
            }
            _ => Err(self.error("expected affine expression")),
        }
    }
}
