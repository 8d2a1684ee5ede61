//! DRR rules. Those of one file make one pass, since only C++ tells where they are applied.
//!
//! Where the defaults differ, a rule keeps DRR's: it is `ordered`, its benefit counts its ops, it may drop the effects of
//! its root, and an op with effects may stand below that.

pub(crate) mod natives;
mod result;
mod source;

use std::collections::{HashMap, HashSet};

use heck::ToKebabCase;

use crate::cpp::term::{Kind, Term, joined};
use crate::output::{Item, Sort, words};
use crate::records::{Dag, Record};
use crate::{Reader, is_word};

/// Why a rule cannot be stated.
type Outcome<T> = Result<T, String>;

/// One rule being translated.
struct Rule<'r, 'a> {
    reader: &'r mut Reader<'a>,
    /// What each name stands for.
    bound: HashMap<String, Term>,
    /// The names that the source pattern binds more than once.
    repeated: HashSet<String>,
    /// The variables that are worth naming, once that is known.
    used: Option<HashSet<String>>,
    /// All names in the record, and those made up since.
    taken: HashSet<String>,
    guards: Vec<Term>,
    statements: Vec<String>,
    op_count: i64,
    /// Whether even the C++ that has a translation becomes native functions.
    keeps_cpp: bool,
}

impl<'a> Reader<'a> {
    pub(crate) fn rule(&mut self, record: Record<'a>) {
        let (file, line) = record.place();
        let stem = file.trim_end_matches(".td").replace(|c: char| !c.is_ascii_alphanumeric(), "-").to_kebab_case();
        // No flag of the program ends so.
        let pass = match stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            true if stem.ends_with("-patterns") || stem.ends_with("-rules") => stem,
            true => format!("{stem}-rules"),
            false => format!("rules-{stem}").trim_end_matches('-').into(),
        };
        let translated = translate(self, record, false);
        let label =
            if record.is_anonymous() || !is_word(record.name()) { format!("Line{line}") } else { record.name().into() };
        let key = format!("rule {pass} {label} {translated:?}");
        if self.output.given(&key).is_some() {
            return;
        }
        let name = self.output.claim("rule", &[&label], &key);
        self.output.give(key, &name);
        self.output.add_pass(&pass, file);
        let item = |translated| match translated {
            Ok(text) => Item::new(Sort::Rule, &pass, &name, format!("def {name} : Pat<{text}>;")),
            Err(why) => Item::left_out(Sort::Rule, &pass, &name, why),
        };
        // If the checker refuses what was made of its C++, the rule waits for a companion.
        let plainer = Some(translate(self, record, true)).filter(|plainer| plainer.is_ok() && *plainer != translated);
        self.output.add(Item { fallback: plainer.map(item).map(Box::new), ..item(translated) });
    }
}

/// What stands between the angle brackets of the rule.
fn translate<'a>(reader: &mut Reader<'a>, record: Record<'a>, keeps_cpp: bool) -> Outcome<String> {
    let source =
        record.field("sourcePattern").dag().filter(|dag| dag.operator.is("Op")).ok_or("its source is no op")?;
    let dags = |field| record.field(field).items().filter_map(|item| item.dag()).collect::<Vec<_>>();
    let (results, constraints, supplements) =
        (dags("resultPatterns"), dags("constraints"), dags("supplementalPatterns"));
    let mut taken = HashSet::new();
    [&source].into_iter().chain(&results).chain(&supplements).for_each(|dag| gather_names(dag, &mut taken));

    // The first time tells which variables are used, so that the second can leave the others unnamed.
    let mut attempt = |used| {
        let (bound, repeated, guards, statements, op_count) = Default::default();
        let mut rule =
            Rule { reader, bound, repeated, used, taken: taken.clone(), guards, statements, op_count, keeps_cpp };
        let (pattern, root) = rule.root(&source)?;
        constraints.iter().try_for_each(|constraint| rule.constraint(constraint))?;
        let result = rule.result(&root, &results, &supplements)?;
        let delta = record.args("benefitDelta").first().and_then(|(delta, _)| delta.int()).unwrap_or(0);
        let guards =
            if rule.guards.is_empty() { String::new() } else { format!(",\n[{}]", joined(&rule.guards, ", ")) };
        let text =
            format!("{pattern},\n{result}{guards}, benefit {}, ordered", rule.op_count.saturating_add(delta).max(0));
        Ok::<_, String>((used_variables(&pattern, &text, rule.repeated), text))
    };
    let (used, _) = attempt(None)?;
    attempt(Some(used)).map(|(_, text)| text)
}

fn gather_names(dag: &Dag, names: &mut HashSet<String>) {
    names.extend(
        dag.args.iter().map(|(_, name)| *name).chain([dag.name]).flatten().map(|name| split_index(name).0.into()),
    );
    dag.args.iter().filter_map(|(value, _)| value.dag()).for_each(|inner| gather_names(&inner, names));
}

/// The variables that `text`, which starts with `pattern`, does more than bind.
fn used_variables(pattern: &str, text: &str, mut used: HashSet<String>) -> HashSet<String> {
    let variables = |text| words(text).filter_map(|word: &str| word.strip_prefix('$')?.split('.').next());
    let mut seen: HashSet<&str> = variables(pattern).collect();
    used.extend(variables(&text[pattern.len()..]).filter(|name| !seen.insert(name)).map(String::from));
    used
}

/// `op` and 1 for `op__1`, which is a result of `op`.
fn split_index(name: &str) -> (&str, Option<usize>) {
    name.rsplit_once("__").and_then(|(stem, index)| Some((stem, Some(index.parse().ok()?)))).unwrap_or((name, None))
}

impl<'a> Rule<'_, 'a> {
    fn fresh(&mut self, stem: &str) -> String {
        let mut names = std::iter::once(stem.to_string()).chain((2..).map(|number| format!("{stem}{number}")));
        names.find(|name| self.taken.insert(name.clone())).expect("there are always more numbers")
    }

    fn lookup(&self, name: &str) -> Outcome<Term> {
        let (stem, index) = split_index(name);
        let term = self.bound.get(stem).ok_or_else(|| format!("`${name}` is not bound where it is used"))?;
        Ok(match (index, &term.kind) {
            (Some(index), Kind::List(item)) => Term::atom(format!("{term}[{index}]"), (**item).clone()),
            _ => term.clone(),
        })
    }

    /// An entry of the list of constraints: `(Constraint:$self $a, $b)`.
    fn constraint(&mut self, dag: &Dag<'a>) -> Outcome<()> {
        let args = dag.args.iter().map(|(_, name)| self.lookup(name.ok_or("a constraint takes what has no name")?));
        let (args, subject) = (args.collect::<Outcome<Vec<_>>>()?, dag.name.map(|name| self.lookup(name)).transpose()?);
        match (subject, &args[..]) {
            (Some(subject), []) => self.constrain(dag.operator, &subject),
            (None, [subject]) if dag.operator.is("TypeConstraint") || dag.operator.is("AttrConstraint") => {
                self.constrain(dag.operator, subject)
            }
            (subject, _) => self.guard(dag.operator, subject.as_ref(), &args),
        }
        Ok(())
    }

    /// Adds the guard that `subject` meets `constraint`.
    fn constrain(&mut self, constraint: Record<'a>, subject: &Term) {
        if !constraint.is("TypeConstraint") {
            return self.guard(constraint, Some(subject), &[]);
        }
        let constraint = constraint
            .def("baseType")
            .filter(|_| constraint.is("Variadic") || constraint.is("Optional"))
            .unwrap_or(constraint);
        let is_list = matches!(subject.kind, Kind::List(_));
        let ty = if is_list { Term::atom("$each", Kind::Type) } else { subject.passed_to("type", Kind::Type) };
        let test = self.reader.type_test(constraint, &ty).term;
        if !test.is(true) {
            self.guards.push(if is_list {
                Term::atom(format!("all([{test} for $each in types({subject})])"), Kind::Bool)
            } else {
                test
            });
        }
    }
}
