//! What the text of a rule singles out. It steers the choice of instances, and never limits what is claimed of one.

use mg_ir::Type;
use mg_ir::rt::Val;

use super::instance::Subject;
use crate::check::public_name;
use crate::model::{Expr, Pattern};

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
        this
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

    /// The scalar types that it names, or whose widths it does.
    pub(super) fn types(&self) -> impl Iterator<Item = Type> {
        let named = self.literals.iter().filter_map(|val| if let Val::Type(ty) = val { Some(*ty) } else { None });
        let sized = self.ints().filter(|width| (1..=128).contains(width)).map(|width| Type::int(width as u32));
        named.filter(|ty| ty.is_float() || ty.is_integer()).chain(sized)
    }
}
