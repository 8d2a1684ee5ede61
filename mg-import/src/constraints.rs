//! Predicates, and the constraints on types that are made of them.

use std::collections::HashMap;

use crate::cpp::term::{Kind, Rank, Term};
use crate::cpp::{Condition, Holes, syntax};
use crate::output::{Item, Reason, Sort, digest};
use crate::records::{Record, Records};
use crate::{Reader, is_letter, is_word, quoted};

/// In the C++ of a predicate, a call of this and the name of a constraint stands for the predicate of that.
pub(crate) const NAMED: &str = "__constraint_";

/// What stands for a part that is no expression.
const UNKNOWN: &str = "__unknown()";

/// A named constraint whose test is no longer than this is written out in those that use it.
const SHORT: usize = 44;

const MAX_TEXT: usize = 1 << 20;

pub(crate) struct Cache<'a> {
    /// The named constraint whose predicate each record is.
    owners: HashMap<&'a str, &'a str>,
    /// The test of `$t` for each constraint. It is unknown while it is being made.
    conditions: HashMap<&'a str, Condition>,
}

impl<'a> Cache<'a> {
    pub(crate) fn new(records: &'a Records) -> Self {
        let named = records.of_class("TypeConstraint").into_iter().rev();
        let named = named.filter(|one| {
            !one.is_anonymous()
                && is_word(one.name())
                && !one.is("TypeDef")
                && !one.is("Variadic")
                && !one.is("Optional")
        });
        Self {
            owners: named.filter_map(|one| Some((one.def("predicate")?.name(), one.name()))).collect(),
            conditions: HashMap::new(),
        }
    }
}

impl<'a> Reader<'a> {
    /// The C++ of the predicate of `constraint`, with the named constraints in it as calls. Unless `is_whole`, a part that
    /// does not parse is unknown.
    pub(crate) fn predicate_text(&self, constraint: Record<'a>, is_whole: bool) -> String {
        constraint.def("predicate").map_or("true".into(), |predicate| self.combined(predicate, is_whole))
    }

    pub(crate) fn combined(&self, predicate: Record<'a>, is_whole: bool) -> String {
        let part = |child: Record<'a>| match self.constraints.owners.get(child.name()) {
            Some(name) => format!("{}{name}($_self)", if is_whole { "" } else { NAMED }),
            None => self.combined(child, is_whole),
        };
        let parts: Vec<String> = predicate.defs("children").map(part).collect();
        let text = match (predicate.def("kind").map_or("", Record::name), &parts[..]) {
            ("", _) => predicate.text("predExpr").into(),
            ("PredCombinerAnd", []) => "true".into(),
            ("PredCombinerOr", []) => "false".into(),
            ("PredCombinerAnd", _) => format!("({})", parts.join(" && ")),
            ("PredCombinerOr", _) => format!("({})", parts.join(" || ")),
            ("PredCombinerNot", [only]) => format!("!({only})"),
            ("PredCombinerConcat", [only]) => {
                format!("({}{only}{})", predicate.text("prefix"), predicate.text("suffix"))
            }
            ("PredCombinerSubstLeaves", [only])
                if let (pattern, replacement) = (predicate.text("pattern"), predicate.text("replacement"))
                    && !pattern.is_empty()
                    && only.matches(pattern).count() * replacement.len() < MAX_TEXT =>
            {
                only.replace(pattern, replacement)
            }
            _ => UNKNOWN.into(),
        };
        if text.len() < MAX_TEXT && (is_whole || syntax::parse(&text).is_some()) { text } else { UNKNOWN.into() }
    }

    /// The predicate of a constraint or a trait.
    pub(crate) fn predicate(&mut self, constraint: Record<'a>, holes: &Holes) -> Condition {
        let cpp = syntax::parse(&self.predicate_text(constraint, false));
        cpp.map_or_else(Condition::unknown, |cpp| self.condition(&cpp, holes))
    }

    /// The test of `$t`.
    pub(crate) fn type_condition(&mut self, constraint: Record<'a>) -> Condition {
        if let Some(known) = self.constraints.conditions.get(constraint.name()) {
            return known.clone();
        }
        self.constraints.conditions.insert(constraint.name(), Condition::unknown());
        let condition = self.predicate(constraint, &vec![("_self".into(), Term::atom("$t", Kind::Type))]);
        self.constraints.conditions.insert(constraint.name(), condition.clone());
        condition
    }

    pub(crate) fn named_condition(&mut self, name: &str, subject: &Term) -> Option<Condition> {
        let constraint = self.records.named(name)?;
        Some(self.type_test(constraint, subject))
    }

    /// Whether the type `subject` meets `constraint`. Nothing is left out, but the test may name a native constraint.
    pub(crate) fn type_test(&mut self, constraint: Record<'a>, subject: &Term) -> Condition {
        let condition = self.type_condition(constraint);
        if !condition.is_partial && condition.term.text.len() <= SHORT {
            let pieces = condition.term.text.split_inclusive(|c| !is_letter(c) && c != '$');
            let with_subject = |piece: &str| match piece.strip_prefix("$t").filter(|rest| !rest.starts_with(is_letter))
            {
                Some(rest) => subject.within(Rank::Atom) + rest,
                None => piece.into(),
            };
            let text = pieces.map(with_subject).collect();
            return Condition { term: Term { text, ..condition.term }, ..condition };
        }
        let term = subject.passed_to(&self.constraint_item(constraint), Kind::Bool);
        Condition { term, is_partial: false, is_loose: condition.is_partial || condition.is_loose }
    }

    /// The name by which a declaration asks for `constraint`.
    pub(crate) fn constraint_name(&mut self, constraint: Record<'a>) -> String {
        if let Some(name) = constraint.is("TypeDef").then(|| self.parametric(constraint)).flatten() {
            return name;
        }
        let condition = self.type_condition(constraint);
        if condition.term.is(true) && !condition.is_partial { "Any".into() } else { self.constraint_item(constraint) }
    }

    fn constraint_item(&mut self, constraint: Record<'a>) -> String {
        let (Condition { term, is_partial, .. }, cpp) =
            (self.type_condition(constraint), self.predicate_text(constraint, true));
        let key = format!("constraint {} {cpp}", constraint.label());
        if let Some(name) = self.output.given(&key) {
            return name.clone();
        }
        // What has no dialect comes before all, where its definition could name no type.
        let home = if is_partial { self.output.home_or_last(self.dialect) } else { self.output.home_for(&term.text) };
        let name = self.name_for(constraint, "", &cpp);
        let summary = Some(constraint.text("summary")).filter(|text| !text.is_empty()).unwrap_or(constraint.label());
        let head = |prefix: &str, body: &str| format!("{prefix}constraint {name}($t) {} = {body};", quoted(summary));
        let mut stand_in = Item::new(Sort::Constraint, &home, &name, head("native ", "true"));
        stand_in.lose(Reason::Native, cpp);
        let item = match is_partial {
            true => Item { head: head("native ", &term.text), ..stand_in.clone() },
            false => Item::new(Sort::Constraint, &home, &name, head("", &term.text)),
        };
        let name = self.output.add(Item { fallback: Some(Box::new(stand_in)), ..item });
        self.output.give(key, &name);
        name
    }

    /// The name of `record`. One with none takes that of its class, and a digest of its `cpp`: then a definition that
    /// was written for other arguments of that class is never taken for this.
    pub(crate) fn name_for(&mut self, record: Record, suffix: &str, cpp: &str) -> String {
        let label = if is_word(record.label()) { record.label() } else { "Unnamed" };
        let name =
            if record.is_anonymous() { format!("{label}_{}{suffix}", digest(cpp)) } else { format!("{label}{suffix}") };
        self.output.claim("", &[&name], cpp)
    }
}
