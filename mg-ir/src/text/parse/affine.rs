//! Affine maps and integer sets, and the affine expressions over values that ops write in their place.

use rustc_hash::FxHashMap;

use super::{Kind, MAX_NESTING, Operand, Parser, Result, ascii};
use crate::decl::Parametric;
use crate::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, Diagnostic, Loc};

/// The dimensions and symbols that an expression may use.
#[derive(Default)]
struct Variables<'a> {
    names: FxHashMap<&'a [u8], AffineKind>,
    dims: u32,
    symbols: u32,
}

/// The values that stand for the dimensions and the symbols of one map, each in the order of its first use.
#[derive(Default)]
pub struct AffineInputs<'a> {
    /// The dimensions, then the symbols.
    operands: [Vec<Operand<'a>>; 2],
    positions: FxHashMap<(ValueName<'a>, bool), u32>,
}

type ValueName<'a> = (&'a [u8], u32);

impl<'a> AffineInputs<'a> {
    /// The map from these inputs to `results`. Appends the values to `operands`.
    pub fn finish(self, results: &[AffineExpr], operands: &mut Vec<Operand<'a>>) -> Attr {
        let [dims, symbols] = self.operands.each_ref().map(|operands| operands.len() as u32);
        operands.extend(self.operands.into_iter().flatten());
        Attr::new(AttrKind::AffineMap { dims, symbols, results })
    }

    fn variable(&mut self, operand: Operand<'a>, is_symbol: bool) -> AffineKind {
        let operands = &mut self.operands[usize::from(is_symbol)];
        let position = *self.positions.entry(((operand.name, operand.number), is_symbol)).or_insert_with(|| {
            operands.push(operand);
            operands.len() as u32 - 1
        });
        if is_symbol { AffineKind::Symbol(position) } else { AffineKind::Dim(position) }
    }
}

/// How an expression names its dimensions and symbols.
enum Naming<'n, 'a> {
    Declared(&'n Variables<'a>),
    /// By `%dim` and `symbol(%symbol)`. Within one list of expressions, a value stays what it was first used as.
    Values(&'n mut AffineInputs<'a>, FxHashMap<ValueName<'a>, AffineKind>),
}

impl<'a> Parser<'a> {
    /// One affine expression over values, such as `%i + symbol(%n)`.
    pub fn affine_expr(&mut self, inputs: &mut AffineInputs<'a>) -> Result<AffineExpr> {
        self.affine_sum(&mut Naming::Values(inputs, FxHashMap::default()))
    }

    /// One or more affine expressions over values, with commas between them.
    pub fn affine_exprs(&mut self, inputs: &mut AffineInputs<'a>) -> Result<Vec<AffineExpr>> {
        let (naming, mut exprs) = (&mut Naming::Values(inputs, FxHashMap::default()), Vec::new());
        self.separated(|parser| parser.affine_sum(naming).map(|expr| exprs.push(expr)))?;
        Ok(exprs)
    }

    /// `<(dims)[symbols] -> (results)>`
    pub(super) fn enclosed_affine_map(&mut self) -> Result<Attr> {
        self.expect("<")?;
        let map = self.affine_map()?;
        self.expect(">").map(|()| map)
    }

    /// `(dims)[symbols] -> (results)`
    pub fn affine_map(&mut self) -> Result<Attr> {
        let variables = self.variables()?;
        self.expect("->")?;
        let results = self.list("(", ")", |parser| parser.affine_sum(&mut Naming::Declared(&variables)))?;
        Ok(Attr::new(AttrKind::AffineMap { dims: variables.dims, symbols: variables.symbols, results: &results }))
    }

    /// `[symbols](dims) -> (result : label, ...)`. Gives the map, the labels of its results, and those of its dimensions.
    ///
    /// The text may name the results, to spell out the inverse: `{l}(d = l) -> (l = d : label)`. That follows from the map.
    pub(super) fn labelled_map(&mut self, label: &'static Parametric) -> Result<[Attr; 3]> {
        let (mut variables, mut named) = (Variables::default(), Variables::default());
        self.symbols(&mut variables)?;
        if self.at("{") {
            self.delimited("{", "}", |parser| parser.declare(&mut named, false))?;
        }
        let (mut dim_labels, mut labels) = (Vec::new(), Vec::new());
        self.delimited("(", ")", |parser| {
            parser.declare(&mut variables, false)?;
            if parser.eat("=") {
                parser.affine_sum(&mut Naming::Declared(&named))?;
            }
            dim_labels.extend(parser.eat(":").then(|| parser.attr()).transpose()?);
            Ok(())
        })?;
        self.expect("->")?;
        let results = self.list("(", ")", |parser| {
            if named.names.contains_key(parser.spelling()) {
                parser.advance();
                parser.expect("=")?;
            }
            let result = parser.affine_sum(&mut Naming::Declared(&variables))?;
            parser.expect(":")?;
            labels.push(parser.attr_of_params(label)?);
            Ok(result)
        })?;
        let map = AttrKind::AffineMap { dims: variables.dims, symbols: variables.symbols, results: &results };
        Ok([map, AttrKind::Array(&labels), AttrKind::Array(&dim_labels)].map(Attr::new))
    }

    /// `<(dims)[symbols] : (constraints)>`
    pub(super) fn integer_set(&mut self) -> Result<Attr> {
        self.expect("<")?;
        let variables = self.variables()?;
        self.expect(":")?;
        let mut constraints = self.list("(", ")", |parser| parser.constraint(&mut Naming::Declared(&variables)))?;
        self.expect(">")?;
        if constraints.is_empty() {
            constraints.push((AffineExpr::new(AffineKind::Constant(0)), true));
        }
        let Variables { dims, symbols, .. } = variables;
        Ok(Attr::new(AttrKind::IntegerSet { dims, symbols, constraints: &constraints }))
    }

    fn variables(&mut self) -> Result<Variables<'a>> {
        let mut variables = Variables::default();
        self.delimited("(", ")", |parser| parser.declare(&mut variables, false))?;
        self.symbols(&mut variables).map(|()| variables)
    }

    /// `[symbols]`, if that is next.
    fn symbols(&mut self, variables: &mut Variables<'a>) -> Result<()> {
        if self.at("[") { self.delimited("[", "]", |parser| parser.declare(variables, true)) } else { Ok(()) }
    }

    /// Reads the name of the next dimension or symbol.
    fn declare(&mut self, variables: &mut Variables<'a>, is_symbol: bool) -> Result<()> {
        let at = self.loc();
        let name = self.take(Kind::Word).ok_or_else(|| self.missing("bare identifier"))?;
        let count = if is_symbol { &mut variables.symbols } else { &mut variables.dims };
        let kind = if is_symbol { AffineKind::Symbol(*count) } else { AffineKind::Dim(*count) };
        *count += 1;
        match variables.names.insert(name, kind) {
            Some(_) => Err(Diagnostic::error(at, format!("redefinition of identifier '{}'", ascii(name)))),
            None => Ok(()),
        }
    }

    fn constraint(&mut self, naming: &mut Naming<'_, 'a>) -> Result<(AffineExpr, bool)> {
        let (lhs, at) = (self.affine_sum(naming)?, self.loc());
        let relation = [">", "<", "="].into_iter().find(|mark| self.eat(mark)).filter(|_| self.eat("="));
        let relation = relation.ok_or_else(|| self.error("expected '==', '>=' or '<=' in an affine constraint"))?;
        let rhs = self.affine_sum(naming)?;
        let (larger, smaller) = if relation == "<" { (rhs, lhs) } else { (lhs, rhs) };
        Ok((self.affine_op(AffineOp::Add, larger, smaller.negated(), at)?, relation == "="))
    }

    fn affine_sum(&mut self, naming: &mut Naming<'_, 'a>) -> Result<AffineExpr> {
        let mut sum = self.affine_product(naming)?;
        while self.at("+") || self.at("-") {
            let (at, negative) = (self.loc(), self.advance() == b"-");
            let term = self.affine_product(naming)?;
            sum = self.affine_op(AffineOp::Add, sum, if negative { term.negated() } else { term }, at)?;
        }
        Ok(sum)
    }

    fn affine_product(&mut self, naming: &mut Naming<'_, 'a>) -> Result<AffineExpr> {
        let mut product = self.affine_operand(naming)?;
        loop {
            let op = match self.spelling() {
                b"*" => AffineOp::Mul,
                b"floordiv" => AffineOp::FloorDiv,
                b"ceildiv" => AffineOp::CeilDiv,
                b"mod" => AffineOp::Mod,
                _ => return Ok(product),
            };
            let (at, spelling) = (self.loc(), ascii(self.advance()));
            let factor = self.affine_operand(naming)?;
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

    fn affine_operand(&mut self, naming: &mut Naming<'_, 'a>) -> Result<AffineExpr> {
        match (self.token.kind, &mut *naming) {
            (Kind::Integer, _) => Ok(AffineExpr::new(AffineKind::Constant(self.integer()?))),
            (Kind::Word, Naming::Declared(variables)) => {
                let undeclared = || self.error(format!("use of undeclared identifier '{}'", ascii(self.spelling())));
                let kind = *variables.names.get(self.spelling()).ok_or_else(undeclared)?;
                self.advance();
                Ok(AffineExpr::new(kind))
            }
            (kind, Naming::Values(inputs, used)) if kind == Kind::Value || self.at("symbol") => {
                let is_symbol = self.eat("symbol");
                if is_symbol {
                    self.expect("(")?;
                }
                let operand = self.operand()?;
                if is_symbol {
                    self.expect(")")?;
                }
                let kind = used.entry((operand.name, operand.number));
                Ok(AffineExpr::new(*kind.or_insert_with(|| inputs.variable(operand, is_symbol))))
            }
            _ if self.eat("-") => self.nested(|parser| parser.affine_operand(naming)).map(AffineExpr::negated),
            _ if self.eat("(") => {
                let inner = self.nested(|parser| parser.affine_sum(naming))?;
                self.expect(")").map(|()| inner)
            }
            _ => Err(self.error("expected affine expression")),
        }
    }
}
