//! Result patterns. The last values that they give replace those of the root, and the others are only built.

use super::natives::Native;
use super::source::{Root, arguments, has_one_list, result_count, results_kind};
use super::{Outcome, Rule, split_index};
use crate::attrs::Repr;
use crate::cpp::term::{Kind, Term, joined};
use crate::ops::parts::{Arity, Parts, Role};
use crate::records::{Arg, Dag};

/// `term` as the value of an attribute that expressions see as `wanted`.
pub(super) fn converted(term: &Term, wanted: &Repr) -> Outcome<String> {
    let field = |name: &str| Some(format!("{}.{name}", term.within(crate::cpp::term::Rank::Atom)));
    let text = match (&term.kind, wanted) {
        (Kind::Attr(Repr::Any), Repr::Int(_)) => field("int"),
        (Kind::Attr(Repr::Any), Repr::Ints(_)) => field("ints"),
        (Kind::Attr(Repr::Any), Repr::Text) => field("string"),
        (Kind::Attr(Repr::Any), Repr::Bool) => field("bool"),
        (Kind::Attr(Repr::Int(own) | Repr::Float(own)), Repr::Int(ty) | Repr::Float(ty)) if own != ty => {
            return Err(format!("it gives `{term}` the type `{own}` where an attribute has `{ty}`"));
        }
        (Kind::Attr(own), Repr::Any) => own.as_any(&term.text),
        _ => Some(term.text.clone()),
    };
    text.ok_or_else(|| format!("`{term}` has no form as a plain attribute"))
}

/// How many values a result pattern gives; `None` if that varies.
fn value_count(dag: &Dag) -> Option<usize> {
    match dag.operator {
        _ if dag.name.is_some_and(|name| split_index(name).1.is_some()) => Some(1),
        op if op.is("Op") => result_count(&Parts::of(op)),
        call if call.is("NativeCodeCall") => {
            call.field("numReturns").int().map_or(Some(1), |count| count.try_into().ok())
        }
        _ => Some(1),
    }
}

/// The `returnType` and the `location` that may follow the arguments of `dag`, and those arguments.
fn directives<'a>(dag: &Dag<'a>) -> ([Option<Dag<'a>>; 2], Vec<Arg<'a>>) {
    let named = |arg: &Arg<'a>, name: &str| arg.0.dag().filter(|inner| inner.operator.name() == name);
    let found = ["returnType", "location"].map(|name| dag.args.iter().find_map(|arg| named(arg, name)));
    (
        found,
        dag.args.iter().filter(|arg| named(arg, "returnType").or(named(arg, "location")).is_none()).copied().collect(),
    )
}

impl<'a> Rule<'_, 'a> {
    pub(super) fn result(&mut self, root: &Root, patterns: &[Dag<'a>], supplements: &[Dag<'a>]) -> Outcome<String> {
        // Where the values of each pattern that replaces some start among the results of the root.
        let (mut first, mut left) = (patterns.len(), root.count.unwrap_or(1));
        let mut starts = Vec::new();
        while left > 0 {
            first = first.checked_sub(1).ok_or("it gives fewer values than its root has")?;
            left = value_count(&patterns[first])
                .map_or(Some(0), |count| left.checked_sub(count))
                .ok_or("an op gives values both to the root and not")?;
            starts.insert(0, left);
        }
        let is_alone = starts.len() == 1 && supplements.is_empty();
        for dag in &patterns[..first] {
            let term = self.pattern(dag, None, &Kind::VALUE)?;
            self.statements.extend(dag.name.is_none().then(|| format!("{term};")));
        }
        let mut values = Vec::new();
        for (dag, &start) in patterns[first..].iter().zip(&starts) {
            // A name that nothing can use is dropped, unless it picks a result or is the `$_self` of a call.
            let is_needed = |name: &&str| !is_alone || split_index(name).1.is_some() || self.bound.contains_key(*name);
            let dag = &Dag { name: dag.name.filter(is_needed), ..dag.clone() };
            let (all, is_list) = (&root.results, matches!(root.results.kind, Kind::List(_)));
            let types = match value_count(dag) {
                _ if !is_list => format!("type({all})"),
                Some(1) => format!("type({all}[{start}])"),
                Some(count) if starts.len() > 1 => format!("types(slice({all}, {start}, {}))", start + count),
                _ => format!("types({all})"),
            };
            // The outermost op takes the types of the root anyway.
            let is_outermost = is_alone
                && dag.name.is_none()
                && directives(dag).0[1].is_none()
                && (is_list == (value_count(dag) != Some(1)));
            let term = self.pattern(dag, Some(if is_outermost { "" } else { &types }), &Kind::VALUE)?;
            values.push(if is_alone || !term.text.contains('(') { term } else { self.name(None, term) });
        }
        for dag in supplements {
            let term = self.pattern(dag, None, &Kind::Unknown)?;
            self.statements.extend(dag.name.is_none().then(|| format!("{term};")));
        }
        let given = match &values[..] {
            [] => String::new(),
            [only] if root.count == Some(1) || matches!(only.kind, Kind::List(_)) => only.text.clone(),
            _ => format!("[{}]", joined(values.iter().map(spread), ", ")),
        };
        self.statements.extend((!root.is_pure).then(|| "erase;".into()));
        Ok(match (&self.statements[..], &*given) {
            ([_], "") if !root.is_pure => "erase".into(),
            ([], _) => given,
            _ => format!("{{\n{}\n{given}\n}}", self.statements.join("\n")),
        })
    }

    /// Adds a `let` for `term`, and gives its variable.
    fn name(&mut self, name: Option<&str>, term: Term) -> Term {
        let name = name.map_or_else(|| self.fresh("new"), String::from);
        let is_used = self.used.as_ref().is_none_or(|used| used.contains(&name));
        self.statements.push(if is_used { format!("let ${name} = {term};") } else { format!("{term};") });
        self.bound.insert(name.clone(), Term::atom(format!("${name}"), term.kind));
        self.bound[&name].clone()
    }

    /// `replaced` are the types that an op takes if it replaces values of the root; empty if they go without saying.
    fn pattern(&mut self, dag: &Dag<'a>, replaced: Option<&str>, wanted: &Kind) -> Outcome<Term> {
        let ([types, location], args) = directives(dag);
        let mut term = match dag.operator {
            op if op.is("Op") => self.build(&Parts::of(op), &args, types, replaced)?,
            call if call.is("NativeCodeCall") => {
                let args = args.iter().enumerate().map(|(at, &arg)| {
                    let term = self.operand_or_attr(arg, &Kind::Unknown)?;
                    // An op must be built once, however often the C++ names it.
                    let is_shared = call.text("expression").matches(&format!("${at}")).count() > 1;
                    let may_build = matches!(term.kind, Kind::Value(_) | Kind::Unknown) && term.text.contains('(');
                    Ok(if is_shared && may_build { self.name(None, term) } else { term })
                });
                let args = args.collect::<Outcome<Vec<_>>>()?;
                let subject = dag.name.and_then(|name| self.lookup(name).ok());
                let term = self.call(call, subject.as_ref(), &args, wanted);
                if subject.is_some() {
                    return Ok(term);
                }
                term
            }
            other => match (other.name(), &args[..]) {
                ("replaceWithValue", &[arg]) => return self.argument(arg, wanted),
                _ => return Err(format!("`{}` cannot stand in a result", other.label())),
            },
        };
        if let Some(location) = location.filter(|_| dag.operator.is("Op")) {
            term = self.located(term, &location)?;
        }
        match dag.name {
            Some(name) => {
                self.name(Some(split_index(name).0), term);
                self.lookup(name)
            }
            None => Ok(term),
        }
    }

    fn located(&mut self, op: Term, location: &Dag<'a>) -> Outcome<Term> {
        let sources = location.args.iter().filter_map(|(_, name)| name.map(|name| self.lookup(name)));
        let sources = joined(sources.map(|term| term.map(|term| first(&term))).collect::<Outcome<Vec<_>>>()?, ", ");
        let name = location.args.iter().find_map(|(value, _)| value.text()).map_or("absent".into(), crate::quoted);
        if !matches!(op.kind, Kind::List(_)) {
            return Ok(Term::atom(format!("located({op}, [{sources}], {name})"), op.kind));
        }
        let results = self.name(None, op);
        self.statements.push(format!("[located($each, [{sources}], {name}) for $each in {results}];"));
        Ok(results)
    }

    fn argument(&mut self, (value, name): Arg<'a>, wanted: &Kind) -> Outcome<Term> {
        match (value.dag(), value.def(), name) {
            (Some(dag), ..) => self.pattern(&dag, None, wanted),
            (_, Some(leaf), _) if let Some(term) = self.reader.constant_attr(leaf) => Ok(term),
            (_, Some(leaf), _) if leaf.is("ConstantAttr") => {
                let cpp = &leaf
                    .def("attr")
                    .map_or("", |attr| attr.text("constBuilderCall"))
                    .replace("$0", leaf.text("value"));
                Ok(self.native(&Native { record: leaf, suffix: "", cpp, result: "attr" }, None, &[]))
            }
            (_, Some(leaf), _) if leaf.is("NativeCodeCall") => {
                let subject = name.map(|name| self.lookup(name)).transpose()?;
                Ok(self.call(leaf, subject.as_ref(), &[], wanted))
            }
            (_, _, Some(name)) => self.lookup(name),
            _ => Err("a result has an argument that is neither bound nor a constant".into()),
        }
    }

    fn build(
        &mut self,
        parts: &Parts<'a>,
        args: &[Arg<'a>],
        types: Option<Dag<'a>>,
        replaced: Option<&str>,
    ) -> Outcome<Term> {
        let op =
            self.reader.op_reference(parts.record).ok_or_else(|| format!("no rule can name `{}`", parts.name()))?;
        let declared = arguments(parts, args.len())?;
        if !parts.record.args("regions").is_empty() {
            return Err(format!("it builds `{op}` with nothing in its regions"));
        }
        let needs_types = types.is_none() && replaced.is_none() && !self.reader.infers_results(parts);
        let (mut operands, mut attrs, mut terms) = (Vec::new(), Vec::new(), Vec::new());
        for (part, &arg) in declared.into_iter().zip(args) {
            let repr = (part.role == Role::Attr).then(|| self.reader.repr(parts, part));
            let values = if part.arity == Arity::One { Kind::Value(Default::default()) } else { Kind::VALUE.list() };
            let mut term = self.operand_or_attr(arg, &repr.clone().map_or(values, Kind::Attr))?;
            if needs_types && repr.is_none() && term.text.contains('(') {
                term = self.name(None, term);
            }
            match &repr {
                Some(_) if term.is_absent() => {}
                Some(repr) => attrs.push(format!("{} = {}", part.name, converted(&term, repr)?)),
                None if part.arity == Arity::One || matches!(term.kind, Kind::List(_)) => operands.push(spread(&term)),
                None if matches!(term.kind, Kind::Value(_)) && has_one_list(parts) => operands.push(term.text.clone()),
                None => operands.push(format!("[{term}]...")),
            }
            terms.push(term);
        }
        let is_single = result_count(parts) == Some(1);
        let types = match (types, replaced) {
            (Some(types), _) => self.return_types(&types, is_single)?,
            _ if needs_types => {
                let (cpp, result) =
                    (&format!("the types that `{op}` infers"), if is_single { "type" } else { "list<type>" });
                self.native(&Native { record: parts.record, suffix: "_types", cpp, result }, None, &terms).text
            }
            (_, Some(types)) if !self.reader.infers_results(parts) => types.into(),
            _ => String::new(),
        };
        let pieces = [
            op,
            operands.join(", "),
            if attrs.is_empty() { String::new() } else { format!("{{{}}}", attrs.join(", ")) },
            if types.is_empty() { types } else { format!("-> {types}") },
        ];
        Ok(Term::atom(
            format!("({})", joined(pieces.iter().filter(|piece| !piece.is_empty()), " ")),
            results_kind(parts, true),
        ))
    }

    /// As `argument`, but an op with effects is built in its turn.
    fn operand_or_attr(&mut self, arg: Arg<'a>, wanted: &Kind) -> Outcome<Term> {
        if let Some(list) = arg.0.dag().filter(|dag| dag.operator.name() == "variadic") {
            let items =
                list.args.iter().map(|&item| self.operand_or_attr(item, &Kind::VALUE)).collect::<Outcome<Vec<_>>>()?;
            return Ok(Term::atom(format!("[{}]", joined(items.iter().map(spread), ", ")), Kind::VALUE.list()));
        }
        let term = self.argument(arg, wanted)?;
        let acts = arg.0.dag().is_some_and(|dag| {
            dag.operator.is("Op") && dag.name.is_none() && !self.reader.is_pure(&Parts::of(dag.operator))
        });
        Ok(if acts { self.name(None, term) } else { term })
    }

    fn return_types(&mut self, dag: &Dag<'a>, is_single: bool) -> Outcome<String> {
        let mut types = Vec::new();
        for &arg in &dag.args {
            let term = match arg.0.text() {
                Some(cpp) => self.reader.translate(cpp, &Vec::new()).unwrap_or_else(|| {
                    let suffix = &format!("_{}", crate::output::digest(cpp));
                    self.native(&Native { record: dag.operator, suffix, cpp, result: "type" }, None, &[])
                }),
                None => self.argument(arg, &Kind::Type)?,
            };
            types.push(match term.kind {
                Kind::Value(_) => term.passed_to("type", Kind::Type),
                Kind::List(_) => term.passed_to("types", Kind::Type.list()),
                _ => term,
            });
        }
        Ok(match &types[..] {
            [only] if is_single => only.text.clone(),
            _ => format!("[{}]", joined(types.iter().map(spread), ", ")),
        })
    }
}

/// `term` as it stands among the items of a list.
fn spread(term: &Term) -> String {
    if matches!(term.kind, Kind::List(_)) { format!("{term}...") } else { term.text.clone() }
}

fn first(term: &Term) -> String {
    if matches!(term.kind, Kind::List(_)) { format!("{term}[0]") } else { term.text.clone() }
}
