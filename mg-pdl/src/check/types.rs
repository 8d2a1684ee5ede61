//! The types of expressions: their names, and which may stand for which.

use mg_ir::rt::Val;

use super::Checker;
use super::calls::builtin;
use super::names::Entity;
use crate::model::{Expr, Model, OpClass, Ty};
use crate::report::Span;
use crate::syntax::ast::TypeName;

pub(super) const SIMPLE_TYPES: [(&str, Ty); 14] = [
    ("bool", Ty::Bool),
    ("int", Ty::Int),
    ("const", Ty::Const),
    ("string", Ty::String),
    ("type", Ty::Type),
    ("attr", Ty::Attr),
    ("affine_expr", Ty::AffineExpr),
    ("value", Ty::Value),
    ("op", Ty::Op),
    ("block", Ty::Block),
    ("successor", Ty::Successor),
    ("region", Ty::Region),
    ("counter", Ty::Counter),
    ("typed", Ty::Typed),
];

pub(super) fn simple_type(name: &str) -> Option<Ty> {
    SIMPLE_TYPES.into_iter().find(|(known, _)| *known == name).map(|(_, ty)| ty)
}

impl Ty {
    /// Whether a `self` may stand where `wanted` is needed, as it is.
    pub(super) fn fits(&self, wanted: &Self) -> bool {
        match (self, wanted) {
            (Self::Any, _) | (_, Self::Any) => true,
            (Self::List(item), Self::List(wanted)) => item.fits(wanted),
            (Self::Option(item), Self::Option(wanted)) => item.fits(wanted),
            (_, Self::Option(wanted)) => self.fits(wanted),
            (Self::OpOf(_) | Self::Interface(_), Self::Op) => true,
            (Self::TypeOf(_) | Self::AttrOf(_), Self::TypeOf(_) | Self::AttrOf(_)) => self == wanted,
            (Self::TypeOf(_) | Self::AttrOf(_), _) => self.general().fits(wanted),
            // Which one it is, is seen when the code runs.
            (Self::Type, Self::TypeOf(_)) | (Self::Attr | Self::Const, Self::AttrOf(_)) => true,
            (Self::List(item), Self::Attr) => item.fits(wanted),
            (Self::Int | Self::Bool | Self::Attr, Self::Const) | (Self::Int, Self::AffineExpr) => true,
            (Self::Int | Self::Bool | Self::Const | Self::String | Self::Type, Self::Attr) => true,
            (Self::Value | Self::Const | Self::Attr | Self::Type, Self::Typed) => true,
            _ => self == wanted,
        }
    }

    /// The type that both can stand for. `typed` does not count, as it would make a value equal to a type.
    pub(super) fn join(&self, other: &Self) -> Option<Self> {
        match (self, other) {
            (Self::Any, known) | (known, Self::Any) => Some(known.clone()),
            (Self::List(a), Self::List(b)) => a.join(b).map(Self::list),
            // A declared attribute is never a number, a string or a list.
            (Self::AttrOf(_), plain) | (plain, Self::AttrOf(_))
                if matches!(plain, Self::Int | Self::Bool | Self::String | Self::Type | Self::List(_)) =>
            {
                None
            }
            _ if self != other && self.declared().or(other.declared()).is_some() => {
                self.general().join(other.general())
            }
            (Self::Typed, _) | (_, Self::Typed) => (self == other).then_some(Self::Typed),
            _ if self != other && self.is_op() && other.is_op() => Some(Self::Op),
            _ if other.fits(self) => Some(self.clone()),
            _ => self.fits(other).then(|| other.clone()),
        }
    }

    pub(super) fn is_op(&self) -> bool {
        matches!(self, Self::Op | Self::OpOf(_) | Self::Interface(_))
    }

    /// What it is once it is known to be present.
    pub(super) fn present(&self) -> &Self {
        if let Self::Option(item) = self { item } else { self }
    }

    /// What its lists and options hold in the end.
    fn innermost(&self) -> &Self {
        if let Self::List(item) | Self::Option(item) = self { item.innermost() } else { self }
    }

    pub(super) fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) => Some(item),
            Self::Any => Some(self),
            _ => None,
        }
    }

    pub(crate) fn spelling(&self, model: &Model) -> String {
        match self {
            Self::List(item) => format!("list<{}>", item.spelling(model)),
            Self::Option(item) => format!("option<{}>", item.spelling(model)),
            Self::OpOf(index) => model.ops[*index].name.clone(),
            Self::Interface(index) => model.interfaces[*index].name.clone(),
            Self::Record(index) => model.records[*index].name.clone(),
            Self::Closure(takes, gives) => {
                let takes: Vec<String> = takes.iter().map(|ty| ty.spelling(model)).collect();
                format!("fn({}) -> {}", takes.join(", "), gives.spelling(model))
            }
            Self::TypeOf(index) | Self::AttrOf(index) => model.parametrics[*index].name.clone(),
            Self::Enum(index) => {
                format!("{}.{}", model.dialects[model.enums[*index].dialect].name, model.enums[*index].name)
            }
            _ => SIMPLE_TYPES.iter().find(|(_, ty)| ty == self).map_or("_", |(name, _)| name).to_string(),
        }
    }
}

impl Checker<'_> {
    pub(super) fn ty(&mut self, TypeName { name, argument }: &TypeName) -> Ty {
        match (&*name.text, argument, self.entity(name)) {
            ("list", Some(item), _) => return Ty::list(self.ty(item)),
            (_, None, Some(Entity::Enum(index))) => return Ty::Enum(index),
            ("option", Some(item), _) => return self.option_type(item),
            (_, None, Some(Entity::Record(index))) => return Ty::Record(index),
            (_, None, Some(Entity::Interface(index))) => return Ty::Interface(index),
            (word, None, Some(Entity::Parametric { ty, attr })) if simple_type(word).is_none() => {
                return ty.map(Ty::TypeOf).or(attr.map(Ty::AttrOf)).unwrap_or(Ty::Any);
            }
            (_, None, _) if let [op] = self.ops_named(name)[..] => return Ty::OpOf(op),
            _ => {}
        }
        simple_type(&name.text).filter(|_| argument.is_none()).unwrap_or_else(|| {
            let mut known = self.spellings(name.span.file, |entity| matches!(entity, Entity::Enum(_) | Entity::Record(_) | Entity::Interface(_)));
            known.extend(SIMPLE_TYPES.iter().map(|(name, _)| name.to_string()));
            let fault = self.fault("unknown", name.span, format!("there is no type `{}` of expressions", name.text));
            fault
                .help("the types are bool, int, const, string, type, attr, value, op, list<...>, option<...>, and what is declared")
                .suggest(&name.text, known);
            Ty::Any
        })
    }

    fn option_type(&mut self, item: &TypeName) -> Ty {
        let ty = self.ty(item);
        if let Ty::Option(_) = ty {
            self.fault("type", item.name.span, "an option cannot hold an option").help("put the inner one in a record");
        }
        Ty::Option(Box::new(ty))
    }

    /// As `fits`, where an op also stands for its interfaces.
    fn stands_for(&self, given: &Ty, wanted: &Ty) -> bool {
        match (given, wanted) {
            (Ty::OpOf(op), Ty::Interface(index)) => self.model.ops[*op].is_of(OpClass::Interface(*index)),
            (Ty::List(given), Ty::List(wanted)) => self.stands_for(given, wanted),
            (_, Ty::Option(wanted)) => self.stands_for(given.present(), wanted),
            _ => given.fits(wanted),
        }
    }

    /// `expr`, which has type `given`, as a `wanted`. One enum stands for another that has all of its cases.
    pub(super) fn coerce(&mut self, expr: Expr, given: &Ty, wanted: &Ty, span: Span) -> Expr {
        let expr = match (given.innermost(), wanted.innermost().declared()) {
            (Ty::Type | Ty::Attr | Ty::Const, Some(index)) => builtin("as_declared", [Expr::Declaration(index), expr]),
            _ => expr,
        };
        if self.stands_for(given, wanted) {
            return expr;
        }
        if let (Ty::Enum(from), Ty::Enum(to)) = (given, wanted) {
            let (from, to) = (&self.model.enums[*from], &self.model.enums[*to]);
            let pair = |case: &crate::model::Case| {
                Some([case.value, to.cases.iter().find(|other| other.name == case.name)?.value])
            };
            let pairs: Option<Vec<_>> = from.cases.iter().map(pair).collect();
            match pairs.filter(|_| from.separator.is_some() == to.separator.is_some()) {
                Some(pairs) if pairs.iter().all(|[from, to]| from == to) => return expr,
                Some(pairs) => {
                    let pairs =
                        pairs.into_iter().flatten().map(|value| Expr::Literal(Val::Int(value.into()))).collect();
                    return builtin(
                        "recode",
                        [expr, Expr::List(pairs), Expr::Literal(Val::Bool(from.separator.is_some()))],
                    );
                }
                None => {}
            }
        }
        self.mismatch(given, wanted, span);
        expr
    }

    pub(super) fn mismatch(&mut self, given: &Ty, wanted: &Ty, span: Span) {
        let (found, expected, text) = (given.spelling(&self.model), wanted.spelling(&self.model), self.text(span));
        let text = if text.len() < 40 { text } else { "..." };
        let help = match (given, wanted) {
            (Ty::Const | Ty::Int | Ty::Bool | Ty::Attr, Ty::Value) => {
                format!("to make a value of it, build an op: `(arith.constant {text})`")
            }
            (Ty::Value, Ty::Const | Ty::Int) => format!("to read a constant, match its op: `(arith.constant {text})`"),
            (Ty::Value | Ty::Const, Ty::Type) => format!("write `type({text})`"),
            (Ty::Const, Ty::Int) => format!("write `to_int({text})`"),
            (Ty::List(item), Ty::Value) if **item == Ty::Value => {
                format!("to pass all of them write `{text}...`, or pick one with `#0`")
            }
            (Ty::Option(_), _) => format!("it may be absent: test `{text} is some($x)`, and use `$x`"),
            (Ty::Value | Ty::Op, _) if wanted.is_op() => {
                format!("match it first: `{text} is ({}:$op ...)`", if *wanted == Ty::Op { "name" } else { &expected })
            }
            (_, Ty::Value) if given.is_op() => format!("write `{text}.results[0]`"),
            _ => String::new(),
        };
        let fault = self.fault("type", span, format!("expected `{expected}`, but found `{found}`"));
        if !help.is_empty() {
            fault.help(help);
        }
    }
}
