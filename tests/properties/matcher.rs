//! The merged matcher picks the rule that trying each in turn, best first, would pick.
//!
//! The oracle works on trees of its own, and shares no code with the planner.

use std::collections::HashMap;
use std::fmt::Write;

use fastrand::Rng;
use mg_ir::Pipeline;
use mg_pdl::SourceFile;

/// Each with whether it is commutative.
const OPS: [(&str, bool); 4] = [("addi", true), ("muli", true), ("subi", false), ("shli", false)];
const VARIABLES: usize = 3;

/// A value, or with variables and wildcards a pattern. Equal trees become one SSA value.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Tree {
    Any,
    /// In a value, an argument of the function.
    Variable(usize),
    Constant(u8),
    Op(usize, Box<[Tree; 2]>),
}

type Bindings<'a> = [Option<&'a Tree>; VARIABLES];

impl Tree {
    fn random(rng: &mut Rng, depth: u32, is_pattern: bool) -> Self {
        match rng.u32(..if depth == 0 { 4 } else { 10 }) {
            0 if is_pattern => Self::Any,
            0..=2 => Self::Variable(rng.usize(..VARIABLES)),
            3 => Self::Constant(rng.u8(..2)),
            _ => Self::Op(rng.usize(..OPS.len()), Box::new([(); 2].map(|()| Self::random(rng, depth - 1, is_pattern)))),
        }
    }

    fn pattern(&self) -> String {
        match self {
            Self::Any => "_".into(),
            Self::Variable(index) => format!("$v{index}"),
            Self::Constant(value) => format!("(arith.constant {value})"),
            Self::Op(op, operands) => {
                format!("(arith.{} {}, {})", OPS[*op].0, operands[0].pattern(), operands[1].pattern())
            }
        }
    }

    /// The op and literal tests in a pattern.
    fn tests(&self) -> usize {
        match self {
            Self::Any | Self::Variable(_) => 0,
            Self::Constant(_) => 2,
            Self::Op(_, operands) => 1 + operands[0].tests() + operands[1].tests(),
        }
    }

    /// Every way in which this pattern matches `value`, given what is bound so far.
    fn matches<'a>(&self, value: &'a Self, mut bound: Bindings<'a>, ordered: bool) -> Vec<Bindings<'a>> {
        match (self, value) {
            (Self::Any, _) => vec![bound],
            (Self::Variable(index), _) if *bound[*index].get_or_insert(value) == value => vec![bound],
            (Self::Constant(_), _) if self == value => vec![bound],
            (Self::Op(op, patterns), Self::Op(other, operands)) if op == other => {
                let order = |first: usize| {
                    let lefts = patterns[0].matches(&operands[first], bound, ordered).into_iter();
                    lefts.flat_map(move |bound| patterns[1].matches(&operands[1 - first], bound, ordered))
                };
                (0..=usize::from(OPS[*op].1 && !ordered)).flat_map(order).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Writes the ops of a value that `names` does not have yet, and gives its name.
    fn emit(&self, text: &mut String, names: &mut HashMap<Self, String>) -> String {
        let definition = match self {
            _ if names.contains_key(self) => return names[self].clone(),
            Self::Any => unreachable!("only patterns have wildcards"),
            Self::Variable(index) => return format!("%arg{index}"),
            Self::Constant(value) => format!("constant {value}"),
            Self::Op(op, operands) => {
                format!("{} {}, {}", OPS[*op].0, operands[0].emit(text, names), operands[1].emit(text, names))
            }
        };
        let name = format!("%v{}", names.len());
        writeln!(text, "{name} = arith.{definition} : i32").unwrap();
        names.insert(self.clone(), name.clone());
        name
    }
}

struct Rule {
    pattern: Tree,
    benefit: u32,
    ordered: bool,
    /// Whether `$v0` must be a constant.
    has_guard: bool,
}

impl Rule {
    fn random(rng: &mut Rng) -> Self {
        let pattern = Tree::Op(rng.usize(..OPS.len()), Box::new([(); 2].map(|()| Tree::random(rng, 2, true))));
        let has_guard = pattern.pattern().contains("$v0") && rng.u32(..4) == 0;
        Self { pattern, benefit: 1 + u32::from(rng.u32(..6) == 0), ordered: rng.u32(..5) == 0, has_guard }
    }

    fn text(&self, number: usize) -> String {
        let (guard, ordered) =
            (if self.has_guard { "is_constant($v0)" } else { "" }, if self.ordered { ", ordered" } else { "" });
        let (pattern, benefit) = (self.pattern.pattern(), self.benefit);
        format!(
            "Pat<(\"test.root\" {pattern}), (\"test.fired\" {{rule = {number}}}), [{guard}], benefit {benefit}{ordered}>;\n"
        )
    }

    fn applies(&self, value: &Tree) -> bool {
        let ways = self.pattern.matches(value, [None; VARIABLES], self.ordered);
        ways.iter().any(|bound| !self.has_guard || matches!(bound[0], Some(Tree::Constant(_))))
    }
}

#[test]
fn merged_matcher_picks_the_best_rule() {
    let (mut fired, mut contested) = (0, 0);
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let rules: Vec<Rule> = (0..rng.usize(1..150)).map(|_| Rule::random(rng)).collect();
        let values: Vec<Tree> = (0..300).map(|_| Tree::random(rng, 4, false)).collect();

        let (mut text, mut names) =
            ("func.func @f(%arg0: i32, %arg1: i32, %arg2: i32) {\n".to_string(), HashMap::new());
        for value in &values {
            let name = value.emit(&mut text, &mut names);
            writeln!(text, "\"test.root\"({name}) : (i32) -> ()").unwrap();
        }
        let rule_file: String = rules.iter().enumerate().map(|(number, rule)| rule.text(number)).collect();
        let mut pipeline = Pipeline::default();
        pipeline.push_rules(crate::interpret([SourceFile::new("random.pdl", rule_file)])).unwrap();
        let module = crate::parse(&(text + "return\n}"));
        let output = crate::run(&pipeline, module.clone()).to_string();
        let mut explaining = mg_ir::RunOptions::default();
        explaining.explain = Some(vec!["nothing".into()]);
        assert!(
            seed % 6 != 0 || crate::run_with(&pipeline, module, explaining).to_string() == output,
            "explaining changed seed {seed}"
        );
        let number = |line: &str| line.split_once("rule = ")?.1.split(' ').next()?.parse::<usize>().ok();
        let picked: Vec<Option<usize>> = output.lines().filter(|line| line.contains("\"test.")).map(number).collect();

        let best = |value| {
            let applicable: Vec<_> = rules.iter().enumerate().filter(|(_, rule)| rule.applies(value)).collect();
            (fired, contested) =
                (fired + usize::from(!applicable.is_empty()), contested + usize::from(applicable.len() > 1));
            let rank =
                |(_, rule): &&(usize, &Rule)| std::cmp::Reverse((rule.benefit, rule.pattern.tests(), rule.has_guard));
            applicable.iter().min_by_key(rank).map(|&(number, _)| number)
        };
        assert_eq!(picked, values.iter().map(best).collect::<Vec<_>>(), "seed {seed}");
    }
    assert!(fired > 2000 && contested > 1000, "too few cases tell anything: {fired} fired, {contested} contested");
}
