//! Translates the C++ in a record, as far as it uses only MLIR's own API and means the same in the rule language.
//!
//! A translation is exact or there is none. Only a [`Condition`] may leave a part out, and then it says so.

mod classes;
mod functions;
mod methods;
mod ops;
pub(crate) mod syntax;
pub(crate) mod term;

use crate::Reader;
use crate::attrs::Repr;
use syntax::Cpp;
use term::{Kind, Rank, Term, joined};

/// The terms for `$_self`, `$0` and the like, and for the parameters of the lambdas around.
pub(crate) type Holes = Vec<(String, Term)>;

/// A test that holds whenever its C++ does.
#[derive(Clone)]
pub(crate) struct Condition {
    pub term: Term,
    /// Whether some C++ has been left out, so that the test may hold of more.
    pub is_partial: bool,
    /// Whether it names a `native constraint`, whose stand-in may hold of more.
    pub is_loose: bool,
}

impl Condition {
    pub(crate) fn exact(term: Term) -> Self {
        Self { term, is_partial: false, is_loose: false }
    }

    pub(crate) fn unknown() -> Self {
        Self { is_partial: true, ..Self::exact(Term::bool(true)) }
    }
}

fn with_hole(holes: &Holes, name: &str, term: Term) -> Holes {
    holes.iter().cloned().chain([(name.into(), term)]).collect()
}

impl Reader<'_> {
    pub(crate) fn translate(&mut self, cpp: &str, holes: &Holes) -> Option<Term> {
        self.term(&syntax::parse(cpp)?, holes)
    }

    pub(crate) fn condition(&mut self, cpp: &Cpp, holes: &Holes) -> Condition {
        match cpp {
            Cpp::Chain(operator @ ("&&" | "||"), parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.condition(part, holes)).collect();
                let is_and = *operator == "&&";
                // One part that surely holds settles an `||`, whatever the others are.
                if !is_and && parts.iter().any(|part| part.term.is(true) && !part.is_partial) {
                    return Condition::exact(Term::bool(true));
                }
                let (is_partial, is_loose) =
                    (parts.iter().any(|part| part.is_partial), parts.iter().any(|part| part.is_loose));
                let terms = parts.into_iter().map(|part| part.term);
                Condition { term: if is_and { Term::all(terms) } else { Term::any(terms) }, is_partial, is_loose }
            }
            Cpp::Call(callee, args) if let (Cpp::Lambda(param, body), [arg]) = (&**callee, &args[..]) => self
                .term(arg, holes)
                .map_or_else(Condition::unknown, |arg| self.condition(body, &with_hole(holes, param, arg))),
            Cpp::Call(callee, args)
                if let (Cpp::Name(name), [arg]) = (&**callee, &args[..])
                    && let Some(constraint) = name.path.strip_prefix(crate::constraints::NAMED) =>
            {
                // The predicate of `AnyType` also stands for `true` in the constraints on attributes.
                let subject = self.term(arg, holes);
                let is_type = subject.as_ref().is_some_and(|one| matches!(one.kind, Kind::Type | Kind::Complex));
                subject
                    .and_then(|subject| self.named_condition(constraint, &subject))
                    .filter(|condition| is_type || condition.term.is(true))
                    .unwrap_or_else(Condition::unknown)
            }
            _ => self.test(cpp, holes).map_or_else(Condition::unknown, Condition::exact),
        }
    }

    fn test(&mut self, cpp: &Cpp, holes: &Holes) -> Option<Term> {
        let term = self.term(cpp, holes)?;
        match &term.kind {
            Kind::Bool => Some(term),
            Kind::Attr(repr) if !repr.reads_absent_as_false() => Some(term.passed_to("present", Kind::Bool)),
            Kind::Op(origin) => match self.record_of(origin) {
                Some(op) => self.is_op(&term, op),
                None => Some(Term::atom(format!("present(producer({term}))"), Kind::Bool)),
            },
            _ => None,
        }
    }

    pub(crate) fn term(&mut self, cpp: &Cpp, holes: &Holes) -> Option<Term> {
        let hole = |name: &str| holes.iter().rfind(|(own, _)| own == name).map(|(_, term)| term.clone());
        match cpp {
            Cpp::Hole(name) if matches!(&**name, "_builder" | "_ctxt") => Some(Term::atom("", Kind::Builder)),
            Cpp::Hole(name) => hole(name),
            Cpp::Name(name) => match &*name.path {
                "true" | "false" => Some(Term::atom(&name.path, Kind::Bool)),
                "ShapedType::kDynamic" => Some(Term::atom("dynamic", Kind::Int)),
                path => hole(path).or_else(|| self.enum_case(path)),
            },
            Cpp::Int(value) => Some(Term::atom(value.to_string(), Kind::Int)),
            Cpp::Float(text) => Some(Term::atom(text, Kind::Float)),
            Cpp::Text(text) => Some(Term::atom(format!("\"{}\"", text.replace('{', "\\{")), Kind::Text)),
            Cpp::Unary("!", operand) => self.exactly(|reader| reader.test(operand, holes)).map(|test| test.negated()),
            Cpp::Unary("-", operand) => {
                let term = self.term(operand, holes).filter(|term| matches!(term.kind, Kind::Int | Kind::Float))?;
                Some(Term::atom(format!("-{}", term.within(Rank::Atom)), term.kind))
            }
            Cpp::Chain("&&" | "||", _) => self.whole_condition(cpp, holes),
            Cpp::Chain(operator, parts) => {
                let mut terms = self.exactly(|reader| reader.terms(parts, holes))?.into_iter();
                let first = terms.next()?;
                terms.try_fold(first, |left, right| binary(operator, &left, &right))
            }
            Cpp::Conditional(parts) => {
                let (test, then, otherwise) = (
                    self.exactly(|reader| reader.test(&parts[0], holes))?,
                    self.term(&parts[1], holes)?,
                    self.term(&parts[2], holes)?,
                );
                let text = format!("if {test} then {then} else {otherwise}");
                (then.kind == otherwise.kind).then_some(Term { text, kind: then.kind, rank: Rank::Conditional })
            }
            Cpp::Braces(items) => {
                let items = self.terms(items, holes)?;
                let kind = items.first().map_or(Kind::Int, |first| first.kind.clone());
                items
                    .iter()
                    .all(|item| item.kind == kind)
                    .then(|| Term::atom(format!("[{}]", joined(&items, ", ")), kind.list()))
            }
            Cpp::Index(list, index) => methods::item(&self.term(list, holes)?, &self.term(index, holes)?),
            Cpp::Call(callee, args) => match &**callee {
                Cpp::Member(receiver, name) if name.path == "getValue" && is_cast_to(receiver, "IntegerAttr") => {
                    let attr = self.term(receiver, holes)?;
                    match attr.kind {
                        Kind::Attr(Repr::Any) => Some(attr.with_kind(Kind::Bits)),
                        _ => self.method(attr, name, args, holes),
                    }
                }
                Cpp::Member(receiver, name)
                    if let Some((subject, class)) = classes::as_cast(receiver).filter(|_| args.is_empty())
                        && let Some((field, kind)) = self.parameter_of_class(class, &name.path) =>
                {
                    let ty = self.term(subject, holes).filter(|ty| ty.kind == Kind::Type)?;
                    Some(Term::atom(format!("{}.{field}", ty.within(Rank::Atom)), kind))
                }
                Cpp::Member(receiver, name) => {
                    let receiver = self.term(receiver, holes)?;
                    self.method(receiver, name, args, holes)
                }
                Cpp::Name(name) if !name.path.starts_with(crate::constraints::NAMED) => {
                    self.function(name, args, holes)
                }
                Cpp::Lambda(param, body) if let [arg] = &args[..] => {
                    let arg = self.term(arg, holes)?;
                    self.term(body, &with_hole(holes, param, arg))
                }
                Cpp::Name(_) if args.len() == 1 => self.whole_condition(cpp, holes),
                _ => None,
            },
            Cpp::Member(..) | Cpp::Lambda(..) | Cpp::Unary(..) => None,
        }
    }

    /// Runs `read` where the opposite of a test may count, so that one which holds of too little will not do.
    fn exactly<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_negated, true);
        let read = read(self);
        self.is_negated = outer;
        read
    }

    /// Inside another term, a test that holds of too much could make that hold of too little.
    fn whole_condition(&mut self, cpp: &Cpp, holes: &Holes) -> Option<Term> {
        Some(self.condition(cpp, holes)).filter(|whole| !whole.is_partial && !whole.is_loose).map(|whole| whole.term)
    }

    fn terms(&mut self, all: &[Cpp], holes: &Holes) -> Option<Vec<Term>> {
        all.iter().map(|cpp| self.term(cpp, holes)).collect()
    }
}

fn is_cast_to(cpp: &Cpp, class: &str) -> bool {
    let Cpp::Call(callee, _) = cpp else { return false };
    matches!(&**callee, Cpp::Name(name) | Cpp::Member(_, name) if name.path == "cast" && name.args == [class])
}

fn binary(operator: &str, left: &Term, right: &Term) -> Option<Term> {
    let are_cases = [left, right].iter().all(|term| matches!(term.kind, Kind::Attr(Repr::Enum(_))));
    let (rank, tighter) = match operator {
        "*" | "/" | "%" => (Rank::Product, Rank::Atom),
        "+" | "-" => (Rank::Sum, Rank::Product),
        "|" if are_cases => return Some(Term { text: format!("{left} | {right}"), rank: Rank::Sum, ..left.clone() }),
        "|" => return None,
        _ => (Rank::Comparison, Rank::Sum),
    };
    let are_comparable = match (&left.kind, &right.kind) {
        (Kind::Int, Kind::Int) => {
            // A negative number would wrap, and so would a difference.
            let is_natural = |term: &Term| term.may_be_unsigned() || term.text.parse::<u64>().is_ok();
            !left.may_be_unsigned() && !right.may_be_unsigned()
                || matches!(operator, "==" | "!=")
                || operator != "-" && is_natural(left) && is_natural(right)
        }
        _ if !matches!(operator, "==" | "!=") => false,
        _ if are_cases => true,
        (Kind::SignedBits, Kind::Int) => matches!(&*right.text, "0" | "1"),
        (Kind::Value(_), Kind::Value(_)) | (Kind::Type | Kind::Complex, Kind::Type | Kind::Complex) => true,
        // C++ compares floats as numbers, and rules compare their bits. Two results of one op are not equal as its are.
        (Kind::Float | Kind::Builder | Kind::Op(_) | Kind::Unknown, _) => false,
        (left, right) => left == right,
    };
    let text = format!(
        "{} {operator} {}",
        left.within(if rank == Rank::Comparison { tighter } else { rank }),
        right.within(tighter)
    );
    are_comparable.then_some(Term { text, kind: if rank == Rank::Comparison { Kind::Bool } else { Kind::Int }, rank })
}
