//! DRR rules. Those of one file make one pass, since only C++ tells where they are applied.
//!
//! Where the defaults differ, a rule keeps DRR's: it is `ordered`, its benefit counts its ops, it may drop the effects of
//! its root, and an op with effects may stand below that.

mod benefits;
mod either;
pub(crate) mod natives;
mod result;
mod source;

use std::collections::{HashMap, HashSet};

use heck::ToKebabCase;

use crate::cpp::term::{Kind, Term, joined};
use crate::output::{Item, Sort, words};
use crate::records::{Dag, Record};
use crate::{Reader, is_word};
use benefits::benefits;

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
    /// The names that DRR tests once the whole pattern has matched: those in its constraints, and those bound twice.
    constrained: HashSet<String>,
    either_count: usize,
    /// Whether even the C++ that has a translation becomes native functions.
    keeps_cpp: bool,
}

impl<'a> Reader<'a> {
    /// `rules` are those of one file.
    pub(crate) fn pass(&mut self, rules: &[Record<'a>]) {
        let (file, labels) = (rules[0].place().0, rules.iter().map(|&rule| label(rule)));
        let key = format!("pass {file} {}", joined(labels, " "));
        if self.output.given(&key).is_some() {
            return;
        }
        let stem = file.trim_end_matches(".td").replace(|c: char| !c.is_ascii_alphanumeric(), "-").to_kebab_case();
        // No flag of the program ends so.
        let pass = match stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            true if stem.ends_with("-patterns")
                || stem.ends_with("-rules")
                || matches!(&*stem, "patterns" | "rules") =>
            {
                stem
            }
            true => format!("{stem}-rules"),
            false => format!("rules-{stem}").trim_end_matches('-').into(),
        };
        let pass = self.output.add_pass(&pass, file);
        self.output.give(key, &pass);
        rules.iter().zip(benefits(rules)).for_each(|(&rule, benefit)| self.rule(rule, &pass, benefit));
    }

    fn rule(&mut self, record: Record<'a>, pass: &str, benefit: i64) {
        let translate = |reader: &mut Self, keeps_cpp| {
            translate(reader, record, keeps_cpp).map(|text| format!("{text}, benefit {benefit}, ordered"))
        };
        let translated = translate(self, false);
        let name = self.output.claim("rule", &[&label(record)], &format!("{pass} {translated:?}"));
        let item = |translated| match translated {
            Ok(text) => Item::new(Sort::Rule, pass, &name, format!("def {name} : Pat<{text}>;")),
            Err(why) => Item::left_out(Sort::Rule, pass, &name, why),
        };
        // If the checker refuses what was made of its C++, the rule waits for a companion.
        let plainer = Some(translate(self, true)).filter(|plainer| plainer.is_ok() && *plainer != translated);
        self.output.add(Item { fallback: plainer.map(item).map(Box::new), ..item(translated) });
    }
}

fn label(rule: Record) -> String {
    if rule.is_anonymous() || !is_word(rule.name()) { format!("Line{}", rule.place().1) } else { rule.name().into() }
}

/// The source, the result and the guards of the rule.
fn translate<'a>(reader: &mut Reader<'a>, record: Record<'a>, keeps_cpp: bool) -> Outcome<String> {
    let source =
        record.field("sourcePattern").dag().filter(|dag| dag.operator.is("Op")).ok_or("its source is no op")?;
    let dags = |field| record.field(field).items().filter_map(|item| item.dag()).collect::<Vec<_>>();
    let (results, constraints, supplements) =
        (dags("resultPatterns"), dags("constraints"), dags("supplementalPatterns"));
    let taken: HashSet<String> = [&source].into_iter().chain(&results).chain(&supplements).flat_map(names_in).collect();
    let mut seen = HashSet::new();
    let repeated = names_in(&source).into_iter().filter(|name| !seen.insert(name.clone()));
    let constrained: HashSet<String> =
        repeated.chain(constraints.iter().flat_map(names_in)).filter(|name| name != "_").collect();

    // The first time tells which variables are used, so that the second can leave the others unnamed.
    let mut attempt = |used| {
        let (bound, repeated, guards, statements, either_count) = Default::default();
        let mut rule = Rule {
            reader,
            bound,
            repeated,
            used,
            taken: taken.clone(),
            guards,
            statements,
            constrained: constrained.clone(),
            either_count,
            keeps_cpp,
        };
        let (pattern, root) = rule.root(&source)?;
        constraints.iter().try_for_each(|constraint| rule.constraint(constraint))?;
        let result = rule.result(&root, &results, &supplements)?;
        let guards =
            if rule.guards.is_empty() { String::new() } else { format!(",\n[{}]", joined(&rule.guards, ", ")) };
        let text = format!("{pattern},\n{result}{guards}");
        Ok::<_, String>((used_variables(&pattern, &text, rule.repeated), text))
    };
    let (used, _) = attempt(None)?;
    attempt(Some(used)).map(|(_, text)| text)
}

fn names_in(dag: &Dag) -> Vec<String> {
    let own = dag.args.iter().map(|(_, name)| *name).chain([dag.name]).flatten().map(|name| split_index(name).0.into());
    own.chain(dag.args.iter().filter_map(|(value, _)| value.dag()).flat_map(|inner| names_in(&inner))).collect()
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
