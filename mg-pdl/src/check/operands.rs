//! Which argument of `(op ...)` is which declared part. Patterns and results divide them in the same way.

use mg_ir::rt::{Arity, Traits};

use super::Checker;
use crate::model::{Key, Presence};
use crate::report::{Span, counted};
use crate::syntax::ast::{Expr, ExprKind, OpExpr, Word};

/// The arguments of an op expression, by declared part.
pub(super) struct Arguments<'e> {
    /// For each declared operand, its arguments. An unknown op has one variadic operand.
    pub operands: Vec<&'e [Expr]>,
    pub successors: &'e [Expr],
    /// Empty if they are left out.
    pub regions: &'e [Expr],
    /// The declared attributes that are given, by slot. A constant op gives its first by position.
    pub attrs: Vec<(usize, &'e Expr)>,
    pub undeclared: Vec<(Key, &'e Expr)>,
    /// The values of the attributes whose names were reported as unknown.
    pub misnamed: Vec<&'e Expr>,
}

impl Checker<'_> {
    pub(super) fn arguments<'e>(&mut self, index: usize, expr: &'e OpExpr, span: Span) -> Option<Arguments<'e>> {
        let op = &self.model.ops[index];
        let (mut args, mut regions, mut attrs) = (&expr.args[..], &expr.regions[..], Vec::new());
        let fixed = op.regions.len() - usize::from(op.traits.contains(Traits::REGION_LIST));
        let suits = |count: usize| count == 0 || count == fixed || count > fixed && fixed < op.regions.len();
        if let Some(dots) = expr.any_args {
            let singles = op.operands.iter().take_while(|operand| operand.arity == Arity::One).count();
            if args.len() > singles || !args.is_empty() && op.traits.contains(Traits::COMMUTATIVE) {
                self.fault(
                    "count",
                    dots,
                    "`...` can follow only the first operands of an op, if each is one value in a fixed place",
                )
                .help("write `_` for each other operand, and `_...` for a variadic one");
                return None;
            } else if !suits(regions.len()) {
                self.wrong_count(index, expr, span, false);
                return None;
            }
            let (undeclared, misnamed) = self.attr_entries(index, expr, &mut attrs);
            return Some(Arguments {
                operands: args.chunks(1).collect(),
                successors: &[],
                regions,
                attrs,
                undeclared,
                misnamed,
            });
        }
        if !op.is_declared() {
            let (undeclared, misnamed) = self.attr_entries(index, expr, &mut attrs);
            if let Some(region) = regions.first() {
                self.fault("count", region.span, "a rule cannot name the regions of an op that is not declared");
            }
            return Some(Arguments {
                operands: vec![args],
                successors: &[],
                regions: &[],
                attrs,
                undeclared,
                misnamed,
            });
        }
        let is_constant = op.traits.contains(Traits::CONSTANT);
        if let (true, [value]) = (is_constant, args) {
            attrs.push((0, value));
            args = &[];
        } else if op.operands.is_empty() && op.successors.is_empty() && !op.regions.is_empty() && regions.is_empty() {
            regions = std::mem::take(&mut args);
        }
        let (operands, successors) = args.split_at(args.len().saturating_sub(op.successors.len()));
        let arities: Vec<Arity> = op.operands.iter().map(|operand| operand.arity).collect();
        let divided = divide(operands, &arities).filter(|_| successors.len() == op.successors.len());
        let has_regions = suits(regions.len());
        let Some(operands) = divided.filter(|_| has_regions) else {
            self.wrong_count(index, expr, span, has_regions);
            return None;
        };
        let (undeclared, misnamed) = self.attr_entries(index, expr, &mut attrs);
        Some(Arguments { operands, successors, regions, attrs, undeclared, misnamed })
    }

    fn wrong_count(&mut self, index: usize, expr: &OpExpr, span: Span, has_regions: bool) {
        let op = &self.model.ops[index];
        let mark = |arity| match arity {
            Arity::One => "",
            Arity::Optional => "?",
            Arity::Variadic => "...",
        };
        let value =
            op.attrs.first().filter(|_| op.traits.contains(Traits::CONSTANT)).map(|attr| format!("${}", attr.name));
        let operands = op.operands.iter().map(|operand| format!("${}{}", operand.name, mark(operand.arity)));
        let successors =
            op.successors.iter().map(|(name, list)| format!("${name}{}", if list.is_some() { "..." } else { "" }));
        let parts: Vec<String> = value.into_iter().chain(operands).chain(successors).collect();
        let message = match (has_regions, parts.len()) {
            (false, _) => {
                format!(
                    "`{}` has {}, but is given {}",
                    op.name,
                    counted(op.regions.len(), "region"),
                    expr.regions.len()
                )
            }
            (_, 0) => format!("`{}` takes no operands, but is given {}", op.name, expr.args.len()),
            _ => format!("`{}` takes `{}`, but is given {}", op.name, parts.join(", "), expr.args.len()),
        };
        let required =
            op.attrs.iter().find(|attr| matches!(attr.presence, Presence::Required) && expr.args.len() > parts.len());
        let help = match required {
            _ if !has_regions && op.regions.is_empty() => Some("operands have commas between them".to_string()),
            Some(attr) if !op.traits.contains(Traits::CONSTANT) => {
                Some(format!("attributes go by name: `{{{} = ...}}`", attr.name))
            }
            _ => None,
        };
        let declared = op.span;
        let fault = self.fault("count", span, message).related(declared, "declared here");
        help.map(|help| fault.help(help));
    }

    /// Adds the declared attributes of `expr` to `attrs`, and gives the undeclared ones and the misnamed ones.
    fn attr_entries<'e>(
        &mut self,
        index: usize,
        expr: &'e OpExpr,
        attrs: &mut Vec<(usize, &'e Expr)>,
    ) -> (Vec<(Key, &'e Expr)>, Vec<&'e Expr>) {
        let (mut undeclared, mut misnamed) = (Vec::new(), Vec::new());
        for (position, (name, value)) in expr.attrs.iter().enumerate() {
            let op = &self.model.ops[index];
            let slot = op.slot(&name.text);
            let is_bare = |name: &Word| !name.text.contains('.') && !self.text(name.span).starts_with('"');
            let is_same =
                |other: &Word| other.text == name.text && (op.is_declared() || is_bare(other) == is_bare(name));
            let earlier = expr.attrs[..position].iter().find(|(other, _)| is_same(other)).map(|(other, _)| other.span);
            if let Some(first) =
                earlier.or(attrs.iter().find(|(taken, _)| Some(*taken) == slot).map(|(_, first)| first.span))
            {
                self.duplicate(name, first);
            } else if let Some(slot) = slot {
                attrs.push((slot, value));
            } else if !op.is_declared() || !is_bare(name) {
                undeclared.push((Key { name: name.text.clone(), is_property: is_bare(name) }, value));
            } else {
                let known: Vec<String> = op
                    .attrs
                    .iter()
                    .filter(|attr| op.slot(&attr.name).is_some())
                    .map(|attr| attr.name.clone())
                    .collect();
                let has = if known.is_empty() { "none".to_string() } else { known.join(", ") };
                let help = format!("it declares {has}; to name one that it does not declare, use quotes");
                let (message, declared) = (format!("`{}` has no attribute `{}`", op.name, name.text), op.span);
                self.fault("unknown", name.span, message)
                    .related(declared, "declared here")
                    .help(help)
                    .suggest(&name.text, known);
                misnamed.push(value);
            }
        }
        (undeclared, misnamed)
    }
}

/// Each operand takes one argument if each that varies is given a spread. Otherwise the first of those takes all that
/// the single operands leave, and the others none.
fn divide<'e>(mut args: &'e [Expr], arities: &[Arity]) -> Option<Vec<&'e [Expr]>> {
    let is_spread = |arg: &Expr| matches!(arg.kind, ExprKind::Spread(_));
    if args.len() == arities.len()
        && args.iter().zip(arities).all(|(arg, arity)| is_spread(arg) == (*arity != Arity::One))
    {
        return Some(args.chunks(1).collect());
    }
    let mut spare = args.len().checked_sub(arities.iter().filter(|arity| **arity == Arity::One).count())?;
    let take = |arity: &Arity| {
        let taken = args.split_off(..if *arity == Arity::One { 1 } else { std::mem::take(&mut spare) })?;
        match arity {
            Arity::One => (!is_spread(&taken[0])).then_some(taken),
            Arity::Optional => (taken.len() <= 1).then_some(taken),
            Arity::Variadic => Some(taken),
        }
    };
    arities.iter().map(take).collect::<Option<Vec<_>>>().filter(|_| args.is_empty())
}
