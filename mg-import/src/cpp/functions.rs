//! The free functions and the static methods of MLIR and LLVM.

use super::classes::{cast, filled, float_type};
use super::methods::{float_attr, int_attr};
use super::syntax::{Cpp, Name};
use super::term::{Kind, Term, joined};
use super::{Holes, binary, with_hole};
use crate::Reader;
use crate::attrs::Repr;
use crate::output::{Item, Sort, words};

/// What each matcher asks of a number or a splat.
const MATCHERS: &[(&str, &str)] = &[
    ("m_Zero", "is_int($a) && $a == 0"),
    ("m_NonZero", "is_int($a) && $a != 0"),
    ("m_One", "is_int($a) && $a == 1"),
    ("m_AnyZeroFloat", "is_float($a) && ($a == 0.0 || $a == -0.0)"),
    ("m_PosZeroFloat", "is_float($a) && $a == 0.0"),
    ("m_NegZeroFloat", "is_float($a) && $a == -0.0"),
    ("m_OneFloat", "is_float($a) && $a == 1.0"),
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
                let mut item = Term::atom(format!("${param}"), *kind);
                while holes
                    .iter()
                    .any(|(_, term)| words(&term.text).any(|word| word.split('.').next() == Some(&item.text)))
                {
                    item.text.push('_');
                }
                let holes = &with_hole(holes, param, item.clone());
                let test = match quantifier {
                    "none_of" => self.exactly(|reader| reader.test(body, holes))?,
                    _ => self.test(body, holes)?,
                };
                let tests = Term::atom(format!("[{test} for {item} in {list}]"), Kind::Bool.list());
                let found = tests.passed_to(if quantifier == "all_of" { "all" } else { "any" }, Kind::Bool);
                return Some(if quantifier == "none_of" { found.negated() } else { found });
            }
            ("matchPattern", [subject, Cpp::Call(matcher, inner)])
                if let (Cpp::Name(matcher), []) = (&**matcher, &inner[..]) =>
            {
                let subject = self.term(subject, holes)?;
                return self.matches(&subject, &matcher.path);
            }
            ("all_equal", [Cpp::Braces(items)]) => {
                let items = self.terms(items, holes)?;
                return items
                    .windows(2)
                    .map(|pair| binary("==", &pair[0], &pair[1]))
                    .collect::<Option<Vec<_>>>()
                    .map(Term::all);
            }
            (path, [builder, rest @ ..]) if let Some(class) = path.strip_suffix("::create") => {
                self.term(builder, holes).filter(|builder| builder.kind == Kind::Builder)?;
                return self.created(class, rest, holes);
            }
            (class, [] | [Cpp::Braces(_)]) if class == "ValueRange" || self.is_attr_class(class) => {
                let items = if let [Cpp::Braces(items)] = args { self.terms(items, holes)? } else { Vec::new() };
                if class != "ValueRange" {
                    return items.is_empty().then(Term::absent);
                }
                let are_values = items.iter().all(|item| matches!(item.kind, Kind::Value(_)));
                return are_values.then(|| Term::atom(format!("[{}]", joined(&items, ", ")), Kind::VALUE.list()));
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
            ("getElementTypeOrSelf", [subject], _) if is_typed(subject) && !self.has_own_shaped_types => {
                Some(subject.typed().passed_to("element", Kind::Type))
            }
            ("VectorType::Builder" | "VectorType", [ty], _) if ty.kind == Kind::Type => Some(ty.clone()),
            ("ShapedType::isDynamic", [size], _) if size.kind == Kind::Int => {
                Some(filled("@ == dynamic", size, Kind::Bool))
            }
            ("is_contained", [list, item], _) if list.kind == item.kind.clone().list() => {
                Some(Term::atom(format!("contains({list}, {item})"), Kind::Bool))
            }
            ("is_sorted", [list], _) if list.kind == Kind::Int.list() => {
                let test = "all([$xs[$at - 1] <= $xs[$at] for $at in range(len($xs)) if $at > 0])";
                Some(list.passed_to(&self.helper("is_sorted", "$xs: list<int>", test), Kind::Bool))
            }
            ("TypeAttr::get", [ty], _) if ty.kind == Kind::Type => Some(ty.clone().with_kind(Kind::Attr(Repr::Type))),
            ("IntegerAttr::get", [ty, value], _) => int_attr(ty, value),
            ("FloatAttr::get", [ty, value], _) => float_attr(ty, value),
            // All that can be done with one that has no type here is to compare it with another of its width.
            ("APInt", [_, number, ..], _) if matches!(&*number.text, "0" | "1") => {
                Some(number.clone().with_kind(Kind::Bits))
            }
            (path, [_, case], _) if path.strip_suffix("::get").is_some_and(|class| self.holds_enum(class)) => {
                matches!(case.kind, Kind::Attr(Repr::Enum(_))).then(|| case.clone())
            }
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

    /// `matchPattern(subject, matcher())`
    fn matches(&mut self, subject: &Term, matcher: &str) -> Option<Term> {
        let (is_constant, attr) = match subject.kind {
            Kind::Value(_) => {
                (subject.passed_to("is_constant", Kind::Bool), subject.passed_to("constant_value", Kind::Unknown))
            }
            Kind::Attr(Repr::Any) => (Term::bool(true), subject.clone()),
            _ => return None,
        };
        if matcher == "m_Constant" {
            return Some(is_constant);
        }
        let (_, test) = MATCHERS.iter().find(|(name, _)| *name == matcher)?;
        let name = self.helper(matcher, "$a: const", &format!("is_numeric($a) && is_splat($a) && {test}"));
        Some(Term::all([is_constant, attr.passed_to(&name, Kind::Bool)]))
    }

    /// Declares a function for a test that is too long to repeat, and gives its name.
    fn helper(&mut self, wanted: &str, param: &str, test: &str) -> String {
        let key = format!("helper {wanted}");
        self.output.given(&key).cloned().unwrap_or_else(|| {
            let name = self.output.claim("", &[wanted], &key);
            self.output.give(key, &name);
            self.output.add(Item::new(Sort::Function, "", &name, format!("fn {name}({param}) -> bool = {test};")))
        })
    }
}
