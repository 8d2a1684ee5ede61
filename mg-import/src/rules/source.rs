//! Source patterns. What a pattern here cannot say of an operand, a guard says of a variable in its place.

use super::natives::Native;
use super::{Outcome, Rule, split_index};
use crate::Reader;
use crate::attrs::{Repr, layers};
use crate::cpp::term::{Kind, Origin, Term, joined};
use crate::ops::parts::{Arity, Part, Parts, Role};
use crate::ops::traits::{Effects, effects};
use crate::records::{Arg, Dag, Record};

/// The op that a rule replaces.
pub(super) struct Root {
    /// Its result, or the list of them.
    pub results: Term,
    /// `None` if the number varies.
    pub count: Option<usize>,
    pub is_pure: bool,
}

pub(super) fn result_count(parts: &Parts) -> Option<usize> {
    parts.with_role(Role::Result).map(|result| (result.arity == Arity::One).then_some(1)).sum()
}

/// Whether just one operand is optional or variadic, so that its values need no brackets.
pub(super) fn has_one_list(parts: &Parts) -> bool {
    parts.with_role(Role::Operand).filter(|operand| operand.arity != Arity::One).count() == 1
}

/// What the name of an op stands for.
pub(super) fn results_kind(parts: &Parts, is_new: bool) -> Kind {
    let value = Kind::Value(Origin { is_new, record: Some(parts.record.name().into()) });
    if result_count(parts) == Some(1) { value } else { value.list() }
}

/// The operands and the attributes, for each of which DRR has an argument.
pub(super) fn arguments<'p, 'a>(parts: &'p Parts<'a>, given: usize) -> Outcome<Vec<&'p Part<'a>>> {
    let declared: Vec<&Part> = parts.all.iter().filter(|part| part.role != Role::Result).collect();
    let (op, count) = (parts.name(), declared.len());
    (count == given).then_some(declared).ok_or_else(|| {
        format!(
            "it gives {given} arguments to `{op}`, which has {count}; it may be for another version of that dialect"
        )
    })
}

impl<'a> Reader<'a> {
    pub(crate) fn is_pure(&self, parts: &Parts) -> bool {
        self.catalogue.ops.get(&parts.name()).map_or_else(|| matches!(effects(parts), Effects::None), |op| op.is_pure)
    }

    /// Whether `part` is an optional attribute that the built-in op, being of another version, does not have.
    fn lacks(&self, parts: &Parts, part: &Part) -> bool {
        let is_optional = part.constraint.flag("isOptional") && part.constraint.text("defaultValue").is_empty();
        is_optional && self.catalogue.ops.get(&parts.name()).is_some_and(|op| !op.attrs.contains(&part.name))
    }

    /// What rules see of the attribute `part`. A built-in op has its own names for enums.
    pub(super) fn repr(&mut self, parts: &Parts<'a>, part: &Part<'a>) -> Repr {
        let known = self.catalogue.ops.get(&parts.name()).and_then(|op| op.enums.get(&part.name));
        known.cloned().map_or_else(|| self.attr(part.constraint).repr, Repr::Enum)
    }
}

impl<'a> Rule<'_, 'a> {
    pub(super) fn root(&mut self, dag: &Dag<'a>) -> Outcome<(String, Root)> {
        let parts = Parts::of(dag.operator);
        let name = dag.name.map_or_else(|| self.fresh("root"), |name| split_index(name).0.into());
        let pattern = self.op_pattern(dag, &parts, Some(&name))?.join(" | ");
        Ok((
            pattern,
            Root { results: self.lookup(&name)?, count: result_count(&parts), is_pure: self.reader.is_pure(&parts) },
        ))
    }

    /// `$name`, or `_` if nothing uses it.
    fn bind(&mut self, name: Option<&str>, kind: Kind) -> String {
        let Some(name) = name.filter(|name| *name != "_") else { return "_".into() };
        if self.bound.insert(name.into(), Term::atom(format!("${name}"), kind)).is_some() {
            self.repeated.insert(name.into());
        }
        if self.used.as_ref().is_none_or(|used| used.contains(name)) { format!("${name}") } else { "_".into() }
    }

    /// The same for what a guard is to use, which takes a name like `stem` if it has none.
    pub(super) fn bind_for_guard(&mut self, name: Option<&str>, stem: &str, kind: Kind) -> (String, Term) {
        let name = name.filter(|name| *name != "_").map_or_else(|| self.fresh(stem), String::from);
        (self.bind(Some(&name), kind.clone()), Term::atom(format!("${name}"), kind))
    }

    /// Its alternatives.
    fn op_pattern(&mut self, dag: &Dag<'a>, parts: &Parts<'a>, name: Option<&str>) -> Outcome<Vec<String>> {
        let op =
            self.reader.op_reference(dag.operator).ok_or_else(|| format!("no rule can name `{}`", parts.name()))?;
        let binding =
            Some(self.bind(name, results_kind(parts, false))).filter(|text| text != "_").map(|text| format!(":{text}"));
        // Each `either` stands for two arguments, of which the first is left to it.
        let mut args = Vec::new();
        for arg in &dag.args {
            match arg.0.dag().filter(|inner| inner.operator.name() == "either" && inner.args.len() == 2) {
                Some(either) => args.extend([None, Some((*arg, Some(either)))]),
                None => args.push(Some((*arg, None))),
            }
        }
        let (declared, is_only_list) = (arguments(parts, args.len())?, has_one_list(parts));
        let (mut operands, mut attrs, mut pairs) = (Vec::new(), Vec::new(), Vec::new());
        for (part, arg) in declared.into_iter().zip(args) {
            if arg.as_ref().is_none_or(|(_, either)| either.is_some())
                && (part.role, part.arity) != (Role::Operand, Arity::One)
            {
                return Err(format!("an `either` in `{op}` is not of two operands"));
            }
            let Some((arg, either)) = arg else { continue };
            match part.role {
                _ if let Some(either) = either => {
                    let (patterns, commute) = self.either(&either)?;
                    pairs.extend(commute.then_some(operands.len()));
                    operands.extend(patterns);
                }
                Role::Attr if self.reader.lacks(parts, part) => self.absent_attr(arg, part)?,
                Role::Attr => attrs.push((&part.name, self.attr_pattern(arg, parts, part)?)),
                _ if part.arity == Arity::One => operands.push(self.operand(arg, Some(part.constraint))?),
                _ => operands.extend(Some(self.operands(arg, part, is_only_list)?).filter(|text| !text.is_empty())),
            }
        }
        let mut entries: Vec<String> =
            attrs.iter().filter(|(_, text)| text != "_").map(|(name, text)| format!("{name} = {text}")).collect();
        let known = self.reader.catalogue.ops.get(&op).map_or(attrs.len(), |known| known.attrs.len());
        entries.extend((entries.len() < known).then(|| "..".into()));
        let entries = if entries.is_empty() { String::new() } else { format!(" {{{}}}", entries.join(", ")) };
        let regions = parts.record.args("regions").into_iter();
        let regions: String = regions
            .map(|(region, _)| if region.def().is_some_and(|one| one.is("VariadicRegion")) { " _..." } else { " _" })
            .collect();
        if !parts.record.args("successors").is_empty() {
            return Err(format!("`{op}` has successors"));
        }
        let order = |swaps: usize| {
            let mut operands = operands.clone();
            pairs
                .iter()
                .enumerate()
                .filter(|(bit, _)| swaps >> bit & 1 == 1)
                .for_each(|(_, &at)| operands.swap(at, at + 1));
            let space = if operands.is_empty() { "" } else { " " };
            format!("({op}{}{space}{}{entries}{regions})", binding.as_deref().unwrap_or_default(), operands.join(", "))
        };
        Ok((0..1 << pairs.len()).map(order).collect())
    }

    /// `declared` is the constraint that the operand meets anyway.
    pub(super) fn operand(&mut self, (value, name): Arg<'a>, declared: Option<Record<'a>>) -> Outcome<String> {
        match (value.dag(), value.def()) {
            (Some(dag), _) if dag.operator.is("Op") => self.nested(&dag),
            (Some(dag), _) if dag.operator.is("NativeCodeCall") => self.matcher(&dag),
            (Some(dag), _) => Err(format!("`{}` cannot stand for one operand", dag.operator.label())),
            (_, Some(constraint)) if declared.is_none_or(|own| own.name() != constraint.name()) => {
                let (text, subject) = self.bind_for_guard(name, "operand", Kind::VALUE);
                self.constrain(constraint, &subject);
                Ok(text)
            }
            _ => Ok(self.bind(name, Kind::VALUE)),
        }
    }

    /// The pattern for an optional or variadic operand.
    fn operands(&mut self, arg: Arg<'a>, part: &Part<'a>, is_only_list: bool) -> Outcome<String> {
        let (name, items) = match arg.0.dag() {
            Some(dag) if dag.operator.name() == "variadic" => (dag.name, dag.args),
            Some(_) => (None, vec![arg]),
            None if let Some(constraint) = arg.0.def() => {
                let (text, subject) = self.bind_for_guard(arg.1, &part.name, Kind::VALUE.list());
                self.constrain(constraint, &subject);
                return Ok(text + "...");
            }
            None => return Ok(self.bind(arg.1, Kind::VALUE.list()) + "..."),
        };
        let mark = self.guards.len();
        let items = joined(items.into_iter().map(|item| self.operand(item, None)).collect::<Outcome<Vec<_>>>()?, ", ");
        if is_only_list && name.is_none() && !items.is_empty() {
            return Ok(items);
        }
        let (text, subject) = self.bind_for_guard(name, &part.name, Kind::VALUE.list());
        self.guards.insert(mark, Term::test(format!("{subject} is [{items}]")));
        Ok(text + "...")
    }

    fn nested(&mut self, dag: &Dag<'a>) -> Outcome<String> {
        let (parts, mark) = (Parts::of(dag.operator), self.guards.len());
        let (name, index) = dag.name.map(split_index).map_or((None, None), |(name, index)| (Some(name), index));
        let (orders, is_single) = (self.op_pattern(dag, &parts, name)?, result_count(&parts) == Some(1));
        let pattern = orders.join(" | ");
        let picked =
            index.filter(|_| !is_single).map(|index| joined(orders.iter().map(|one| format!("{one}#{index}")), " | "));
        if self.reader.is_pure(&parts) && (is_single || picked.is_some()) {
            return Ok(picked.unwrap_or(pattern));
        }
        let (text, value) = self.bind_for_guard(None, "operand", Kind::VALUE);
        let test = match picked {
            None if !is_single => format!("producer({value}) is {pattern}"),
            picked => format!("{value} is {}", picked.unwrap_or(pattern)),
        };
        self.guards.insert(mark, Term::test(test));
        Ok(text)
    }

    /// A `NativeCodeCall` that matches the op which gives an operand, and gives back its own arguments.
    fn matcher(&mut self, dag: &Dag<'a>) -> Outcome<String> {
        let cpp = dag.operator.text("expression");
        let squeezed = cpp.replace("::mlir::", "").replace("mlir::", "").replace(char::is_whitespace, "");
        let is_constant = squeezed == "success(matchPattern($_self->getResult(0),m_Constant(&$0)))";
        let (text, value) =
            self.bind_for_guard(dag.name, if is_constant { "constant" } else { "operand" }, Kind::VALUE);
        let native = |rule: &mut Self, suffix: &str, result| {
            rule.native(&Native { record: dag.operator, suffix, cpp, result }, Some(&value), &[])
        };
        let test = if is_constant { value.passed_to("is_constant", Kind::Bool) } else { native(self, "", "bool") };
        self.guards.push(test);
        for (at, &(leaf, name)) in dag.args.iter().enumerate() {
            let constraint = leaf.def();
            let is_attr = is_constant || constraint.is_some_and(|one| one.is("AttrConstraint"));
            let (kind, result) = if is_attr { (Kind::Attr(Repr::Any), "attr") } else { (Kind::VALUE, "value") };
            let found = if is_constant {
                value.passed_to("constant_value", Kind::Unknown)
            } else {
                native(self, &format!("_{at}"), result)
            };
            let (own, subject) = self.bind_for_guard(name, "value", kind);
            self.guards.extend((own != "_").then(|| Term::test(format!("{found} is {own}"))));
            constraint.into_iter().for_each(|constraint| self.constrain_attr(constraint, &subject));
        }
        Ok(text)
    }

    fn absent_attr(&mut self, (value, name): Arg<'a>, part: &Part<'a>) -> Outcome<()> {
        let name = name.filter(|name| *name != "_");
        let other = name.and_then(|name| self.bound.get(name)).filter(|other| !other.is_absent());
        if value.def().is_some() || other.is_some() {
            return Err(format!("it tests `${}`, which the built-in op does not have", part.name));
        }
        self.bound.extend(name.map(|name| (name.into(), Term::absent())));
        Ok(())
    }

    fn attr_pattern(&mut self, (value, name): Arg<'a>, parts: &Parts<'a>, part: &Part<'a>) -> Outcome<String> {
        if let Some(name) = name.filter(|name| self.bound.get(*name).is_some_and(Term::is_absent)) {
            return Err(format!("it compares `${name}` with an attribute that a built-in op does not have"));
        }
        let repr = self.reader.repr(parts, part);
        let is_declared = |one: &Record| layers(part.constraint).any(|layer| layer.name() == one.name());
        let default = Some(part.constraint.text("defaultValue")).filter(|cpp| !cpp.is_empty());
        let is_built_in = self.reader.catalogue.ops.contains_key(&parts.name());
        let lacks_default =
            !is_built_in && default.is_some_and(|cpp| self.reader.attr(part.constraint).literal(cpp).is_none());
        let may_be_absent = part.constraint.flag("isOptional") && default.is_none();
        let is_used = name.zip(self.used.as_ref()).is_some_and(|(name, used)| used.contains(name));
        let is_tested = value.def().is_some_and(|one| !is_declared(&one));
        if (may_be_absent || lacks_default) && repr == Repr::Bool && (is_used || is_tested) {
            return Err(format!("it uses `${}`, and a `bool` that is absent reads as false here", part.name));
        } else if lacks_default && (is_used || is_tested) {
            // Where it is absent, only C++ knows its value.
            let (text, subject) = self.bind_for_guard(name, &part.name, Kind::Attr(repr));
            self.guards.push(subject.passed_to("present", Kind::Bool));
            value.def().filter(|_| is_tested).into_iter().for_each(|one| self.constrain_attr(one, &subject));
            return Ok(text);
        }
        let Some(constraint) = value.def().filter(|one| !is_declared(one) || may_be_absent && !one.flag("isOptional"))
        else {
            return Ok(self.bind(name, Kind::Attr(repr)));
        };
        if may_be_absent && repr == Repr::Bool {
            return Err(format!("it tests `${}`, and a `bool` that is absent reads as false here", part.name));
        }
        // DRR compares whole attributes, types included.
        let literal = self
            .reader
            .constant_attr(constraint)
            .filter(|term| repr == Repr::Any || term.kind != Kind::Attr(Repr::Any));
        let literal = literal.and_then(|term| super::result::converted(&term, &repr).ok());
        if let (Some(literal), None) = (literal.as_ref().filter(|text| !text.starts_with("constant(")), name) {
            return Ok(literal.clone());
        }
        let (text, subject) = self.bind_for_guard(name, &part.name, Kind::Attr(repr.clone()));
        // DRR takes an absent attribute for a miss, unless the predicate sees to that itself.
        let cpp = self.reader.predicate_text(constraint, true);
        if may_be_absent && !["!$_self", "$_self &&", "$_self == nullptr"].iter().any(|test| cpp.contains(test)) {
            self.guards.push(if repr == Repr::Unit {
                subject.clone()
            } else {
                subject.passed_to("present", Kind::Bool)
            });
        }
        match literal {
            Some(literal) => self.guards.push(Term::test(format!("{subject} == {literal}"))),
            None if is_declared(&constraint) => {}
            None => self.constrain_attr(constraint, &subject),
        }
        Ok(text)
    }

    fn constrain_attr(&mut self, constraint: Record<'a>, subject: &Term) {
        let literal = self.reader.constant_attr(constraint).filter(|_| subject.kind == Kind::Attr(Repr::Any));
        match literal.and_then(|term| super::result::converted(&term, &Repr::Any).ok()) {
            Some(literal) => self.guards.push(Term::test(format!("{subject} == {literal}"))),
            None => self.constrain(constraint, subject),
        }
    }
}
