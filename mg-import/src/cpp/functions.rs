//! The free functions and the static methods of MLIR and LLVM.

use super::classes::{cast, filled, float_type};
use super::methods::{float_attr, int_attr};
use super::syntax::{Cpp, Name};
use super::term::{Kind, Rank, Term, joined};
use super::{Holes, binary, with_hole};
use crate::Reader;
use crate::attrs::Repr;

/// What each matcher asks of a number or a splat.
const MATCHERS: &[(&str, &str)] = &[
    ("m_Zero", "is_int(@) && @ == 0"),
    ("m_NonZero", "is_int(@) && @ != 0"),
    ("m_One", "is_int(@) && @ == 1"),
    ("m_AnyZeroFloat", "is_float(@) && (@ == 0.0 || @ == -0.0)"),
    ("m_PosZeroFloat", "is_float(@) && @ == 0.0"),
    ("m_NegZeroFloat", "is_float(@) && @ == -0.0"),
    ("m_OneFloat", "is_float(@) && @ == 1.0"),
];

impl Reader<'_> {
    pub(super) fn function(&mut self, name: &Name, args: &[Cpp], holes: &Holes) -> Option<Term> {
        match (&*name.path, args) {
            (quantifier @ ("all_of" | "any_of" | "none_of"), [list, Cpp::Lambda(param, body)]) => {
                let list = self.term(list, holes)?;
                let Kind::List(kind) =
                    (if let Kind::Attr(repr) = &list.kind { repr.plain()? } else { list.kind.clone() })
                else {
                    return None;
                };
                let item = Term::atom(format!("${param}{}", holes.len()), *kind);
                let test = self.test(body, &with_hole(holes, param, item.clone()))?;
                let tests = Term::atom(format!("[{test} for {item} in {list}]"), Kind::Bool.list());
                let found = tests.passed_to(if quantifier == "all_of" { "all" } else { "any" }, Kind::Bool);
                return Some(if quantifier == "none_of" { found.negated() } else { found });
            }
            ("matchPattern", [subject, Cpp::Call(matcher, inner)])
                if let (Cpp::Name(matcher), []) = (&**matcher, &inner[..]) =>
            {
                return matches(&self.term(subject, holes)?, &matcher.path);
            }
            ("all_equal", [Cpp::Braces(items)]) => {
                let items = self.terms(items, holes)?;
                return items
                    .windows(2)
                    .map(|pair| binary("==", &pair[0], &pair[1]))
                    .collect::<Option<Vec<_>>>()
                    .map(Term::all);
            }
            _ => {}
        }
        let args = self.terms(args, holes)?;
        let is_typed = |term: &Term| matches!(term.kind, Kind::Type | Kind::Value(_) | Kind::Attr(Repr::Any));
        match (&*name.path, &args[..], &name.args[..]) {
            ("isa", [subject], classes) => self.isa(subject, classes),
            ("cast", [subject], [class]) => cast(subject.clone(), class),
            ("ArrayRef" | "SmallVector", [list], _) if matches!(list.kind, Kind::List(_)) => Some(list.clone()),
            ("static_cast", [int], [class]) if int.kind == Kind::Int && class == "int64_t" => Some(int.clone()),
            (_, _, [_, ..]) => None,
            ("getElementTypeOrSelf", [subject], _) if is_typed(subject) => {
                Some(subject.passed_to("element", Kind::Type))
            }
            ("getI1SameShape", [ty], _) if ty.kind == Kind::Type => Some(filled("with_element(@, i1)", ty, Kind::Type)),
            ("VectorType::Builder" | "VectorType", [ty], _) if ty.kind == Kind::Type => Some(ty.clone()),
            ("ShapedType::isDynamic", [size], _) if size.kind == Kind::Int => {
                Some(filled("@ == dynamic", size, Kind::Bool))
            }
            ("is_contained", [list, item], _) if list.kind == item.kind.clone().list() => {
                Some(Term::atom(format!("contains({list}, {item})"), Kind::Bool))
            }
            ("is_sorted", [list], _) if list.kind == Kind::Int.list() => {
                let list = list.within(Rank::Atom);
                Some(Term::atom(
                    format!("all([{list}[$at - 1] <= {list}[$at] for $at in range(len({list})) if $at > 0])"),
                    Kind::Bool,
                ))
            }
            ("TypeAttr::get", [ty], _) if ty.kind == Kind::Type => Some(ty.clone().with_kind(Kind::Attr(Repr::Type))),
            ("IntegerAttr::get", [ty, value], _) => int_attr(ty, value),
            ("FloatAttr::get", [ty, value], _) => float_attr(ty, value),
            (path, _, _) => {
                let args: Vec<Term> = args.iter().filter(|arg| arg.kind != Kind::Builder).cloned().collect();
                self.type_of_class(path.strip_suffix("::get")?, &args)
            }
        }
    }

    /// What `class::get` makes of `args`, which follow its context.
    pub(super) fn type_of_class(&mut self, class: &str, args: &[Term]) -> Option<Term> {
        let kinds: Vec<&Kind> = args.iter().map(|arg| &arg.kind).collect();
        let constructor = match (class, &kinds[..]) {
            ("IndexType", []) => return Some(Term::atom("index", Kind::Type)),
            ("NoneType", []) => return Some(Term::atom("none", Kind::Type)),
            (_, []) if let Some(keyword) = float_type(class) => return Some(Term::atom(keyword, Kind::Type)),
            ("IntegerType", [Kind::Int]) if let Ok(width) = args[0].text.parse::<u32>() => {
                return Some(Term::atom(format!("i{width}"), Kind::Type));
            }
            ("IntegerType", [Kind::Int]) => "int_type".into(),
            ("ComplexType", [Kind::Type]) => "complex_type".into(),
            ("VectorType", [Kind::List(_), Kind::Type]) => "vector_type".into(),
            ("RankedTensorType", [Kind::List(_), Kind::Type]) => "tensor_type".into(),
            ("UnrankedTensorType", [Kind::Type]) => "unranked_tensor_type".into(),
            _ => self.constructor_of_class(class, args.len())?,
        };
        Some(Term::atom(format!("{constructor}({})", joined(args, ", ")), Kind::Type))
    }
}

/// `matchPattern(subject, matcher())`
fn matches(subject: &Term, matcher: &str) -> Option<Term> {
    let (is_constant, attr) = match subject.kind {
        Kind::Value(_) => {
            (subject.passed_to("is_constant", Kind::Bool), subject.passed_to("constant_value", Kind::Attr(Repr::Any)))
        }
        Kind::Attr(Repr::Any) => (Term::bool(true), subject.clone()),
        _ => return None,
    };
    if matcher == "m_Constant" {
        return Some(is_constant);
    }
    let (_, test) = MATCHERS.iter().find(|(name, _)| *name == matcher)?;
    let test = Term { rank: Rank::And, ..filled(test, &attr, Kind::Bool) };
    Some(Term::all([is_constant, filled("is_numeric(@) && is_splat(@)", &attr, Kind::Bool), test]))
}
