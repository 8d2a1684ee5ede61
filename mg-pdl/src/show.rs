//! The matcher of each pass as a tree for people to read, in text or in Graphviz's language.

use std::fmt::Write;

use mg_ir::rt::{Arity, Cx, Val};

use crate::Library;
use crate::interpret::case_names;
use crate::linkage::Linkage;
use crate::model::{Expr, Model, Op, Part, Shape, Ty, Value};
use crate::plan::{Attempt, Binding, Plan, Step, Test};
use crate::report::counted;

/// The merged matcher of one pass.
#[doc(hidden)]
pub struct MatcherTree {
    pub pass: String,
    root: Node,
}

struct Node {
    kind: Kind,
    /// None holds a control character.
    lines: Vec<String>,
    children: Vec<Node>,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Pass,
    /// At most one of its children applies. Those of the other kinds are tried in order.
    Switch,
    Test,
    Attempt,
}

impl Library {
    /// For the rules outside any pass, as `canonicalize`, and then for each pass of the library's own files.
    #[doc(hidden)]
    pub fn matcher_trees(&self) -> Vec<MatcherTree> {
        let tree = |name: &str, plan: &Plan| {
            let rules = plan.orientations.chunk_by(|a, b| a.1.rule == b.1.rule).count();
            let steps = Reader { model: &self.model, plan, ops: Vec::new() }.steps(&plan.steps);
            let root = Node::new(Kind::Pass, [format!("pass {name}"), format!("({})", counted(rules, "rule"))], steps);
            MatcherTree { pass: name.to_string(), root }
        };
        Linkage::new(self).passes.iter().map(|pass| tree(pass.name, &pass.plan)).collect()
    }
}

impl MatcherTree {
    pub fn text(trees: &[Self]) -> String {
        let text = |tree: &Self| {
            let mut out = String::new();
            tree.root.write_text("", &mut out);
            out
        };
        trees.iter().map(text).collect::<Vec<_>>().join("\n")
    }

    /// One graph for all of `trees`.
    pub fn dot(trees: &[Self]) -> String {
        let mut out = String::from("digraph matcher {\n  ordering=out;\n  ranksep=0.3;\n");
        out += "  node [shape=box, fontname=Helvetica, fontsize=11, height=0.3];\n";
        out += "  edge [fontname=Helvetica, fontsize=9, arrowsize=0.6];\n";
        let mut count = 0;
        trees.iter().for_each(|tree| tree.root.write_dot(&mut count, &mut out));
        out + "}\n"
    }
}

impl Node {
    fn new(kind: Kind, lines: impl IntoIterator<Item = String>, children: Vec<Self>) -> Self {
        let visible = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
        Self { kind, lines: lines.into_iter().map(|line| line.chars().map(visible).collect()).collect(), children }
    }

    fn write_text(&self, margin: &str, out: &mut String) {
        let _ = writeln!(out, "{}", self.lines.join(" "));
        for (at, child) in self.children.iter().enumerate() {
            let (branch, below) = if at + 1 == self.children.len() { ("└─ ", "   ") } else { ("├─ ", "│  ") };
            out.extend([margin, branch]);
            child.write_text(&format!("{margin}{below}"), out);
        }
    }

    /// `count` is the number of nodes so far, and so the name of this one.
    fn write_dot(&self, count: &mut usize, out: &mut String) {
        // Graphviz reads HTML's entities even in a plain label.
        let escaped = |line: &String| line.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
        let label = self.lines.iter().map(escaped).collect::<Vec<_>>().join("\\n");
        let style = match self.kind {
            Kind::Pass => ", shape=plaintext",
            Kind::Switch => ", shape=hexagon",
            Kind::Test => "",
            Kind::Attempt => ", style=\"rounded,filled\", fillcolor=\"#e3eefa\"",
        };
        let (id, is_ordered) = (*count, self.kind != Kind::Switch && self.children.len() > 1);
        *count += 1;
        let _ = writeln!(out, "  n{id} [label=\"{label}\"{style}];");
        for (place, child) in (1..).zip(&self.children) {
            let label = if is_ordered { format!(" [label=\" {place}\"]") } else { String::new() };
            let _ = writeln!(out, "  n{id} -> n{count}{label};");
            child.write_dot(count, out);
        }
    }
}

/// Puts a plan into words. A binding goes by the path to it from the root, such as `root.lhs.value`.
struct Reader<'a> {
    model: &'a Model,
    plan: &'a Plan,
    /// The binding that each switch around the current step asks about, and the op that it is here.
    ops: Vec<(usize, &'a Op)>,
}

impl<'a> Reader<'a> {
    fn steps(&mut self, steps: &[Step]) -> Vec<Node> {
        let node = |step: &Step| match step {
            Step::Switch(binding, arms) => self.switch(*binding, arms),
            Step::If(test, steps) => Node::new(Kind::Test, [self.test(*test)], self.steps(steps)),
            Step::Attempt(attempt) => self.attempt(attempt),
        };
        steps.iter().map(node).collect()
    }

    fn switch(&mut self, binding: usize, arms: &[(usize, Vec<Step>)]) -> Node {
        let subject = self.path(binding);
        let arm = |&(op, ref steps): &(usize, Vec<Step>)| {
            self.ops.push((binding, &self.model.ops[op]));
            let steps = self.steps(steps);
            self.ops.pop();
            Node::new(Kind::Test, [self.test(Test::Is(binding, op))], steps)
        };
        match <[Node; 1]>::try_from(arms.iter().map(arm).collect::<Vec<_>>()) {
            Ok([only]) => only,
            Err(arms) => Node::new(Kind::Switch, [format!("switch {subject}")], arms),
        }
    }

    fn test(&self, test: Test) -> String {
        match test {
            Test::Is(binding, op) => match &self.model.ops[op] {
                op if op.is_declared() => format!("{} is {}", self.path(binding), op.name),
                op => format!("{} is \"{}\"", self.path(binding), op.name),
            },
            Test::Shape(op, shape) => {
                let has = match shape {
                    Shape::Operands(count) => counted(count, "operand"),
                    Shape::OperandsAtLeast(count) => format!("at least {}", counted(count, "operand")),
                    Shape::Results(count) => counted(count, "result"),
                    Shape::ResultsAtLeast(count) => format!("at least {}", counted(count, "result")),
                    Shape::Of(class) => format!("`{}`", class.name(self.model)),
                    Shape::Plain => "no regions or successors".into(),
                };
                format!("{} has {has}", self.path(op))
            }
            Test::Unset(op, slot) => format!("{} is unset", self.part(op, &Part::Attr(slot))),
            Test::Present(binding) => format!("{} is present", self.path(binding)),
            Test::Literal(binding, val) => format!("{} == {}", self.path(binding), self.literal(binding, val)),
            Test::Same(a, b) => format!("{} == {}", self.path(a), self.path(b)),
        }
    }

    fn literal(&self, binding: usize, val: Val) -> String {
        let ty = match self.plan.bindings[binding] {
            Binding::Part(op, Part::Attr(slot)) => self.op(op).attrs[slot].class.ty(),
            _ => Ty::Any,
        };
        match val {
            Val::String(text) => format!("{:?}", text.to_string()),
            Val::Float(bits) => format!("{:?}", f64::from_bits(bits)),
            _ => case_names(self.model, val, &ty).unwrap_or_else(|| Cx::new(&mut Vec::new()).describe(val)),
        }
    }

    /// The rule, what its variables are, and its guards.
    fn attempt(&self, Attempt { rule, args, .. }: &Attempt) -> Node {
        let rule = &self.model.rules[*rule];
        let variable = |(&local, &binding): (&usize, &usize)| {
            let name = &*rule.body.locals[local];
            // The checker binds these for its own needs.
            let is_implicit = matches!(
                (name, &self.plan.bindings[binding]),
                (_, Binding::Part(_, Part::Itself))
                    | ("root", Binding::Part(_, Part::Result(_) | Part::Results))
                    | ("attr", Binding::Part(_, Part::Attr(_) | Part::Successor(_)))
            );
            (!is_implicit).then(|| format!("${name} = {}", self.path(binding)))
        };
        let variables: Vec<String> = rule.body.params.iter().zip(args).filter_map(variable).collect();
        let steps = if let Expr::Let(steps, _) = &rule.body.expr { &steps[..] } else { &[] };
        let guard =
            |(_, step): &'a (_, Expr)| if let Expr::Guard(_, text, _) = step { Some(text.clone()) } else { None };
        let guards: Vec<String> = steps.iter().filter_map(guard).collect();

        let mut lines = vec![format!("try {}", rule.name)];
        for (keyword, items) in [("with", variables), ("if", guards)] {
            let line = |(at, item): (usize, &String)| {
                let comma = if at + 1 < items.len() { "," } else { "" };
                if at == 0 { format!("{keyword} {item}{comma}") } else { format!("{item}{comma}") }
            };
            lines.extend(items.iter().enumerate().map(line));
        }
        Node::new(Kind::Attempt, lines, Vec::new())
    }

    fn op(&self, binding: usize) -> &'a Op {
        self.ops.iter().rfind(|(known, _)| *known == binding).expect("an op is tested before its parts are read").1
    }

    /// An op has the path of the value that it defines.
    fn path(&self, binding: usize) -> String {
        match &self.plan.bindings[binding] {
            Binding::Root => "root".into(),
            Binding::Producer(value) | Binding::ProducerOfAll(value) => self.path(*value),
            Binding::Part(op, part) => self.part(*op, part),
        }
    }

    fn part(&self, binding: usize, part: &Part) -> String {
        let positional = |values: &[Value], at: usize, all: &str| match values.get(..=at) {
            Some(first) if first.iter().all(|value| value.arity == Arity::One) => first[at].name.clone(),
            _ => format!("{all}[{at}]"),
        };
        let op = self.op(binding);
        let name = match *part {
            Part::Itself => return self.path(binding),
            Part::Operand(at) => positional(&op.operands, at, "operands"),
            Part::OperandsFrom(start) => format!("operands[{start}..]"),
            Part::Group(at) | Part::Single(at) => op.operands[at].name.clone(),
            Part::Successor(at) => op.successors[at].0.clone(),
            Part::Attr(slot) => op.attrs[slot].name.clone(),
            Part::NamedAttr(ref key) if key.is_property => key.name.clone(),
            Part::NamedAttr(ref key) => format!("\"{}\"", key.name),
            Part::Result(at) => positional(&op.results, at, "results"),
            Part::Results => "results".into(),
            Part::Region(at) => op.regions[at].clone(),
            Part::RegionsFrom(start) => format!("regions[{start}..]"),
        };
        format!("{}.{name}", self.path(binding))
    }
}
