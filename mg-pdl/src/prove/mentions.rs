//! What the text of a rule singles out. It steers the choice of instances, and never limits what is claimed of one.

use mg_ir::Type;
use mg_ir::rt::Val;

use super::instance::Subject;
use super::scalars::MAX_WIDTH;
use crate::check::public_name;
use crate::linkage::reachable;
use crate::model::{Body, Class, Expr, Op, Part, Pattern};

/// A rule that calls one of these may treat a vector otherwise than each of its elements.
const ABOUT_SHAPES: [&str; 12] = [
    "is_shaped",
    "is_vector",
    "is_tensor",
    "is_static",
    "is_splat",
    "is_elements",
    "shape",
    "rank",
    "element_count",
    "elements",
    "dense",
    "vector_type",
];

#[derive(Default)]
pub(super) struct Mentions {
    /// Each integer comes with its two neighbours.
    pub literals: Vec<Val>,
    pub options: Vec<usize>,
    pub shapes: bool,
    /// The scalar types that it, its functions and the declarations of its ops name.
    pub types: Vec<Type>,
    /// The widths of integers that those single out.
    pub widths: Vec<u32>,
    /// Whether its own code reads a width, and so may single out any by arithmetic.
    pub reads_width: bool,
}

impl Mentions {
    /// Of the rule, and of the functions in its file that it calls.
    pub(super) fn of(subject: Subject) -> Self {
        let (mut this, mut called) = (Self::default(), Vec::new());
        for (_, pattern) in subject.nodes.iter().flat_map(|node| &node.parts) {
            if let Pattern::Literal(val) = pattern {
                this.add(*val);
            }
        }
        let bodies = subject.rule.inexact.iter().chain([&subject.rule.body]).map(|body| &body.expr);
        let mut left: Vec<&Expr> = subject.change.iter().map(|(_, new)| *new).chain(bodies).collect();
        while let Some(expr) = left.pop() {
            left.extend(expr.children());
            match expr {
                Expr::Literal(val) => this.add(*val),
                Expr::Option(option) => this.options.push(*option),
                Expr::Builtin(builtin, _) => this.shapes |= ABOUT_SHAPES.contains(&public_name(builtin)),
                Expr::Call(index, _) if !called.contains(index) => {
                    called.push(*index);
                    let function = &subject.model.functions[*index];
                    let is_beside = function.span.file == subject.rule.span.file;
                    left.extend(function.body.iter().filter(|_| is_beside).map(|body| &body.expr));
                }
                _ => {}
            }
        }
        this.add_types(subject);
        this
    }

    fn add_types(&mut self, Subject { model, rule, nodes, .. }: Subject) {
        let code = |function: usize| model.functions[function].body.as_ref().ok();
        let own: Vec<&Body> =
            reachable(model, [&rule.body], []).into_iter().filter_map(code).chain([&rule.body]).collect();
        self.reads_width = own.iter().any(|body| reads_width(body));
        let mut ops: Vec<&Op> = nodes.iter().map(|node| &model.ops[node.op]).collect();
        for body in &own {
            body.expr.walk(&mut |expr| {
                if let Expr::Build(build) = expr {
                    ops.push(&model.ops[build.op]);
                    self.add_numbers(&model.ops[build.op], build.attrs.iter().enumerate());
                }
            });
            // A number may be passed to the function that compares it with a width.
            self.add_literals(&body.expr, reads_width(body) || self.reads_width && std::ptr::eq(*body, &rule.body));
        }
        for node in nodes {
            for (part, pattern) in &node.parts {
                if let (&Part::Attr(slot), &Pattern::Literal(val)) = (part, pattern) {
                    self.add_numbers(&model.ops[node.op], [(slot, &Expr::Literal(val))]);
                }
            }
        }
        let declared = || ops.iter().flat_map(|op| op.bodies().chain(&op.relaxations.poison));
        let called = reachable(model, declared(), ops.iter().flat_map(|op| op.constraints()));
        for body in declared().chain(called.into_iter().filter_map(code)) {
            self.add_literals(&body.expr, reads_width(body));
        }
    }

    /// A number in an op may be the amount of a shift.
    fn add_numbers<'e>(&mut self, op: &Op, attrs: impl IntoIterator<Item = (usize, &'e Expr)>) {
        for (slot, value) in attrs {
            self.add_literals(value, matches!(op.attrs[slot].class, Class::Const | Class::Int(_)));
        }
    }

    /// An integer singles out the narrowest types that hold it as unsigned and as signed. If it may be a width, it
    /// also does that width and its neighbours.
    fn add_literals(&mut self, expr: &Expr, may_be_widths: bool) {
        expr.walk(&mut |expr| match *expr {
            Expr::Literal(Val::Type(ty)) if ty.is_float() => self.types.push(ty),
            Expr::Literal(Val::Type(ty)) if ty.is_integer() => {
                self.types.push(ty);
                self.widths.extend(ty.width().filter(|&width| width <= MAX_WIDTH));
            }
            Expr::Literal(Val::Int(int)) => {
                let length = i64::BITS - (if int < 0 { !int } else { int }).leading_zeros();
                self.widths.extend([length, length + 1]);
                let width = u32::try_from(int).ok().filter(|&width| may_be_widths && width < MAX_WIDTH);
                self.widths.extend(width.into_iter().flat_map(|width| width.saturating_sub(1)..=width + 1));
            }
            _ => {}
        });
    }

    fn add(&mut self, val: Val) {
        let near = |int: i64| [int, int.wrapping_sub(1), int.wrapping_add(1)].map(Val::Int);
        for val in val.int().map_or([val; 3], near) {
            self.literals.extend((!self.literals.contains(&val)).then_some(val));
        }
    }

    pub(super) fn ints(&self) -> impl Iterator<Item = i64> {
        self.literals.iter().filter_map(|val| if let Val::Int(int) = val { Some(*int) } else { None })
    }
}

fn reads_width(body: &Body) -> bool {
    let mut reads = false;
    body.expr.walk(&mut |expr| {
        reads |= matches!(expr, Expr::Builtin(builtin, _) if matches!(builtin.name, "width" | "int_type" | "precision"))
    });
    reads
}
