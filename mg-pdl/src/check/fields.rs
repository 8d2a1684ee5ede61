//! `$x.name`, and the fields of ops: those that every op has, those of its declaration, and those of its interfaces.

use mg_ir::rt::{Arity, Val};

use super::calls::builtin;
use super::exprs::{Typed, Typer, WRONG, Want};
use crate::model::{Class, Expr, Interface, Model, Op, Part, Ty, Value};
use crate::syntax::ast::{self, ExprKind, Word};

/// A name, and how to read it.
pub(super) type OpField = (String, Typed);

/// The variable, hidden behind `$name`, that holds the op whose results that names.
pub(super) fn op_variable(name: &str) -> String {
    format!("{name} op")
}

fn int(value: usize) -> Expr {
    Expr::Literal(Val::Int(value as i64))
}

pub(super) fn common_fields(op: &Expr) -> [OpField; 5] {
    let values = Ty::list(Ty::Value);
    [
        ("operands", "op_operands", values.clone()),
        ("results", "op_results", values),
        ("regions", "op_regions", Ty::list(Ty::Region)),
        ("name", "op_name", Ty::String),
        ("parent", "op_parent", Ty::Option(Box::new(Ty::Op))),
    ]
    .map(|(name, read, ty)| (name.into(), (builtin(read, [op.clone()]), ty)))
}

/// A declared operand or result, given the list of its values.
pub(super) fn value_field(declared: &Value, group: Expr) -> OpField {
    let read = match declared.arity {
        Arity::One => (builtin("at", [group, int(0)]), Ty::Value),
        Arity::Optional => (builtin("first", [group]), Ty::Option(Box::new(Ty::Value))),
        Arity::Variadic => (group, Ty::list(Ty::Value)),
    };
    (declared.name.clone(), read)
}

pub(super) fn declared_fields(declared: &Op, op: &Expr) -> Vec<OpField> {
    let read = |how, at| builtin(how, [op.clone(), int(at)]);
    let operands = declared.operands.iter().enumerate().map(|(at, value)| match value.arity {
        Arity::One => (value.name.clone(), (read("op_operand", at), Ty::Value)),
        _ => value_field(value, read("op_group", at)),
    });
    let results =
        declared.results.iter().enumerate().map(|(at, value)| value_field(value, read("op_result_group", at)));
    let attrs = declared.attrs.iter().enumerate().filter(|(_, attr)| attr.class != Class::Sizes);
    let attrs = attrs.map(|(slot, attr)| (attr.name.clone(), (read("op_attr", slot), attr.class.ty())));
    let regions = declared.regions.iter().enumerate().map(|(at, name)| {
        let all = builtin("op_regions", [op.clone()]);
        if declared.lists_region(at) {
            (name.clone(), (builtin("slice", [all.clone(), int(at), builtin("len", [all])]), Ty::list(Ty::Region)))
        } else {
            (name.clone(), (builtin("at", [all, int(at)]), Ty::Region))
        }
    });
    operands.chain(results).chain(attrs).chain(regions).collect()
}

pub(super) fn interface_fields(interface: &Interface, op: &Expr) -> Vec<OpField> {
    let read = |at| builtin("op_field", [op.clone(), Expr::Literal(Val::string(&interface.name)), int(at)]);
    interface.fields.iter().enumerate().map(|(at, field)| (field.name.clone(), (read(at), field.ty.clone()))).collect()
}

/// Of two with one name, the first counts.
fn op_fields(model: &Model, op: &Expr, ty: &Ty) -> Vec<OpField> {
    let mut fields = match *ty {
        Ty::OpOf(index) => {
            let declared = &model.ops[index];
            let interfaces = declared.implements.iter().map(|known| &model.interfaces[known.interface]);
            declared_fields(declared, op)
                .into_iter()
                .chain(interfaces.flat_map(|it| interface_fields(it, op)))
                .collect()
        }
        Ty::Interface(index) => interface_fields(&model.interfaces[index], op),
        _ => Vec::new(),
    };
    fields.extend(common_fields(op));
    fields
}

impl Typer<'_, '_> {
    /// The op that `$name` was bound to by `(op:$name ...)`, in a source pattern or in an expression.
    pub(super) fn named_op(&mut self, name: &str) -> Option<Typed> {
        let at = self.variables.iter().rposition(|variable| variable.name == name)?;
        let hidden = self.variables.get(at + 1).filter(|next| next.name == op_variable(name));
        let op = match (hidden, self.variables[at].node) {
            (Some(hidden), _) => (builtin("op_itself", [hidden.value.clone()]), hidden.ty.clone()),
            (None, Some(node)) => (self.matched(node, Part::Itself), Ty::OpOf(self.nodes[node].op)),
            _ => return None,
        };
        self.note_use(name);
        Some(op)
    }

    pub(super) fn field(&mut self, subject: &ast::Expr, name: &Word) -> Typed {
        let named = if let ExprKind::Variable(name) = &subject.kind { self.named_op(name) } else { None };
        let (whole, ty) = named.unwrap_or_else(|| self.expr(subject, &Want::default()));
        let text = self.checker.text(subject.span);
        let help = match &ty {
            Ty::Any => return WRONG,
            _ if ty.is_op() => return self.op_field(whole, &ty, name),
            Ty::Value => format!("write `type({text}).{}`, or match its op with `(name:$op ...)`", name.text),
            Ty::Option(_) => format!("it may be absent: test `{text} is some($x)`, and use `$x`"),
            _ => return self.constructed_field(whole, &ty, name),
        };
        let message = format!("a `{}` has no fields", ty.spelling(&self.checker.model));
        self.fault("type", name.span, message).help(help);
        WRONG
    }

    fn op_field(&mut self, op: Expr, ty: &Ty, name: &Word) -> Typed {
        let local = if let Expr::Local(local) = op { local } else { self.local("op") };
        let fields = op_fields(&self.checker.model, &Expr::Local(local), ty);
        self.checker.offer_fields(name, ty, fields.iter().map(|(name, (_, ty))| (name, ty)));
        match fields.iter().find(|(known, _)| *known == name.text) {
            Some((_, read)) if matches!(op, Expr::Local(_)) => read.clone(),
            Some((_, (read, ty))) => (Expr::Let(vec![(Some(local), op)], Box::new(read.clone())), ty.clone()),
            None => self.no_field(ty, name, &fields),
        }
    }

    pub(super) fn no_field(&mut self, ty: &Ty, name: &Word, fields: &[OpField]) -> Typed {
        let known: Vec<&str> = fields.iter().map(|(name, _)| &**name).collect();
        let message = format!("`{}` has no field `{}`", ty.spelling(&self.checker.model), name.text);
        self.fault("unknown", name.span, message)
            .help(format!("its fields are {}", known.join(", ")))
            .suggest(&name.text, known);
        WRONG
    }
}
