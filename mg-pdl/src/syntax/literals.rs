//! Builtin types and attributes as MLIR writes them. Each becomes calls of constructors, which build and match alike.
//!
//! The name of each is one that no function can have, so that none hides it: see [`Sugar`].

use mg_ir::Type;

use super::ast::{Expr, ExprKind, Word};
use super::{Node, Parts, Reader, Rule};
use crate::report::Span;

/// What a literal calls.
pub(crate) enum Sugar<'a> {
    /// The builtin constructor of this name.
    Plain(&'a str),
    /// The same, with this type as its last field.
    OfType(&'a str, Type),
    /// A dictionary. It has a field for each of these keys, and a last one for its other entries.
    Entries(Vec<&'a str>),
}

impl<'a> Sugar<'a> {
    pub(crate) fn of(name: &'a str) -> Option<Self> {
        if let Some(keys) = name.strip_prefix('{') {
            return Some(Self::Entries(keys.split_terminator('\n').collect()));
        }
        let name = name.strip_prefix('<')?;
        Some(match name.split_once(':') {
            Some((name, ty)) => Self::OfType(name, Type::from_keyword(ty.as_bytes())?),
            None => Self::Plain(name),
        })
    }
}

/// Makes the expressions that the literal at a place stands for.
#[derive(Clone, Copy)]
pub(super) struct At(pub Span);

impl At {
    pub(super) fn expr(self, kind: ExprKind) -> Expr {
        Expr { span: self.0, kind }
    }

    fn word(self, text: impl Into<String>) -> Word {
        Word { text: text.into(), span: self.0 }
    }

    pub(super) fn call(self, constructor: &str, args: impl IntoIterator<Item = Expr>) -> Expr {
        self.expr(ExprKind::Call(self.word(format!("<{constructor}")), args.into_iter().collect()))
    }

    pub(super) fn operator(self, operator: &str, operands: impl Into<Vec<Expr>>) -> Expr {
        self.expr(ExprKind::Operator(self.word(operator), operands.into()))
    }

    pub(super) fn list(self, items: impl IntoIterator<Item = Expr>) -> Expr {
        self.expr(ExprKind::List(items.into_iter().collect()))
    }

    pub(super) fn name(self, name: &str) -> Expr {
        self.expr(ExprKind::Name(name.to_string()))
    }

    pub(super) fn number(self, value: impl ToString) -> Expr {
        self.expr(ExprKind::Number(value.to_string()))
    }

    /// A call whose last argument is the type `ty`.
    fn typed(self, constructor: &str, first: Expr, ty: Expr) -> Expr {
        match &ty.kind {
            ExprKind::Name(name) if keyword(&ty).is_some() => self.call(&format!("{constructor}:{name}"), [first]),
            _ => self.call(constructor, [first, ty]),
        }
    }
}

fn keyword(ty: &Expr) -> Option<Type> {
    if let ExprKind::Name(name) = &ty.kind { Type::from_keyword(name.as_bytes()) } else { None }
}

fn is_float(number: &Expr) -> bool {
    match &number.kind {
        ExprKind::Number(text) => !text.starts_with("0x") && text.contains(['.', 'e', 'E']),
        ExprKind::Operator(_, operands) => operands.iter().any(is_float),
        _ => false,
    }
}

fn is_spread(expr: &Expr) -> bool {
    matches!(expr.kind, ExprKind::Spread(_))
}

/// The items of nested lists, in order.
fn flatten(expr: Expr, into: &mut Vec<Expr>) {
    match expr.kind {
        ExprKind::List(items) => items.into_iter().for_each(|item| flatten(item, into)),
        _ => into.push(expr),
    }
}

impl Reader {
    pub(super) fn literal(&self, node: Node) -> ExprKind {
        self.part(node).kind
    }

    /// A literal, or anything inside one.
    pub(super) fn part(&self, node: Node) -> Expr {
        let (at, rule, mut parts) = (At(self.span(&node)), node.as_rule(), Parts::of(node.clone()));
        let all = |parts: Parts| -> Vec<Expr> { parts.map(|node| self.part(node)).collect() };
        match rule {
            Rule::literal => self.part(parts.first()),
            Rule::literal_item | Rule::extent | Rule::affine_result => match (self.part(parts.first()), parts.next()) {
                (one, None) => one,
                (several, Some(_)) => at.expr(ExprKind::Spread(Box::new(several))),
            },
            Rule::literal_hole => self.fields(self.primary(parts.first()), &mut parts),
            Rule::negative_number | Rule::foreign_type => {
                at.operator(parts.first().as_str(), [self.primary(parts.first())])
            }
            Rule::dynamic_size => at.name("dynamic"),
            Rule::blank_size => at.name("_"),
            Rule::static_size => at.number(node.as_str()),
            Rule::mnemonic => at.expr(ExprKind::Text(node.as_str().to_string())),
            Rule::name => at.name(node.as_str()),
            Rule::stride_list => at.list(all(parts)),
            Rule::attrs => self.dictionary(at, parts),
            Rule::shaped_literal => self.shaped(at, parts),
            Rule::complex_literal => at.call("complex_type", all(parts)),
            Rule::tuple_literal => at.call("tuple_type", [at.list(all(parts))]),
            Rule::strided_literal => at.call("strided", all(parts)),
            Rule::symbol_literal => match (self.part(parts.first()), all(parts)) {
                (name, nested) if nested.is_empty() => at.call("symbol_ref", [name]),
                (root, nested) => at.call("symbol_ref", [root, at.list(nested)]),
            },
            Rule::dense_array => match (self.part(parts.first()), all(parts)) {
                (ty, items) if keyword(&ty) == Some(Type::I1) => at.call("bool_array", [at.list(items)]),
                (ty, items) if keyword(&ty).map_or(items.iter().any(is_float), Type::is_float) => {
                    at.typed("float_array", at.list(items), ty)
                }
                (ty, items) => at.typed("dense_array", at.list(items), ty),
            },
            Rule::dense_literal => {
                let (contents, mut elements) =
                    (parts.optional(Rule::literal_item).map(|node| self.part(node)), Vec::new());
                match (contents, self.part(parts.first())) {
                    (Some(one), ty) if !matches!(one.kind, ExprKind::List(_)) => at.call("dense_splat", [one, ty]),
                    (list, ty) => {
                        list.into_iter().for_each(|list| flatten(list, &mut elements));
                        at.call("dense", [at.list(elements), ty])
                    }
                }
            }
            Rule::typed_number => self.typed_number(at, parts),
            Rule::affine_map | Rule::affine_set => self.affine(at, rule, parts),
            _ => self.primary(node),
        }
    }

    fn typed_number(&self, at: At, mut parts: Parts) -> Expr {
        let (is_negative, digits) = (parts.optional(Rule::minus_sign).is_some(), parts.first());
        let (is_hex, number, ty) = (digits.as_str().starts_with("0x"), self.primary(digits), self.part(parts.first()));
        let number = if is_negative { at.operator("-", [number]) } else { number };
        match keyword(&ty).and_then(Type::float_format) {
            // As in MLIR text, these are its bits.
            Some(format) if is_hex => {
                let bits = at.typed("int_attr", number, at.name(&format!("i{}", format.width())));
                at.expr(ExprKind::Call(at.word("bitcast"), vec![bits, ty]))
            }
            format if format.is_some() || is_float(&number) => at.typed("float_attr", number, ty),
            _ => at.typed("int_attr", number, ty),
        }
    }

    fn shaped(&self, at: At, mut parts: Parts) -> Expr {
        let (container, mut extents) = (parts.first().as_str(), Parts::of(parts.first()));
        let is_unranked = extents.optional(Rule::unranked);
        let mut sizes: Vec<Expr> = extents.map(|node| self.part(node)).collect();
        let (element, mut rest): (_, Vec<Expr>) = (sizes.pop(), parts.map(|node| self.part(node)).collect());
        let name = match (container, is_unranked, &rest[..]) {
            ("vector", star, _) => {
                sizes.extend(star.map(|star| At(self.span(&star)).name("dynamic")));
                let scalable = take_scalable(at, &mut sizes);
                rest.splice(..0, (!scalable.is_empty()).then(|| at.list(scalable)));
                "vector_type".to_string()
            }
            (_, Some(_), _) => return at.call(&format!("unranked_{container}_type"), element.into_iter().chain(rest)),
            ("memref", _, [only]) if !is_spread(only) => "memref_with".to_string(),
            _ => format!("{container}_type"),
        };
        at.call(&name, [at.list(sizes)].into_iter().chain(element).chain(rest))
    }

    /// `{name = value, ..$others}`
    fn dictionary(&self, at: At, entries: Parts) -> Expr {
        let (mut name, mut args) = (String::from("{"), Vec::new());
        for entry in entries {
            let (rule, at, mut parts) = (entry.as_rule(), At(self.span(&entry)), Parts::of(entry));
            if rule != Rule::rest {
                name += &(self.word(parts.first()).text + "\n");
            }
            args.push(parts.next().map_or_else(|| at.name("_"), |node| self.primary(node)));
        }
        at.expr(ExprKind::Call(at.word(name), args))
    }
}

/// Takes the brackets off each size that has them, and gives the positions of those.
fn take_scalable(at: At, sizes: &mut [Expr]) -> Vec<Expr> {
    let mut positions = Vec::new();
    for index in 0..sizes.len() {
        let ExprKind::List(items) = &sizes[index].kind else { continue };
        let [size] = &items[..] else { continue };
        sizes[index] = size.clone();
        let spreads = sizes[..index].iter().filter_map(|size| match &size.kind {
            ExprKind::Spread(list) => Some(at.expr(ExprKind::Call(at.word("len"), vec![(**list).clone()]))),
            _ => None,
        });
        let singles = at.number(sizes[..index].iter().filter(|size| !is_spread(size)).count());
        positions.push(spreads.fold(singles, |sum, length| at.operator("+", [sum, length])));
    }
    positions
}
