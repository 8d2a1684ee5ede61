//! The constructors of builtin types, attributes and affine expressions, and `fold_affine`.

use std::sync::{Arc, LazyLock};

use mg_ir::rt::Val;
use mg_ir::rt::builtins::CONSTRUCTORS;

use super::calls::{apply, builtin, find, plain_signature};
use super::conditions::after;
use super::constructors::{Constructor, Field};
use super::exprs::{Typed, Typer, WRONG, Want};
use crate::model::{Expr, Ty};
use crate::syntax::ast::{self, Word};

fn int(value: usize) -> Expr {
    Expr::Literal(Val::Int(value as i64))
}

/// One that is named by an operator, such as `+`, is only a pattern.
pub(super) fn builtin_constructors() -> &'static [Constructor] {
    static ALL: LazyLock<Vec<Constructor>> = LazyLock::new(|| (0..CONSTRUCTORS.len()).map(constructor).collect());
    &ALL
}

fn constructor(index: usize) -> Constructor {
    let (name, defaults) = (CONSTRUCTORS[index].name, CONSTRUCTORS[index].defaults);
    let (maker, like) = match name {
        "+" => (find("add"), find("floordiv")),
        "*" => (find("mul"), find("floordiv")),
        _ => (find(name), find(name)),
    };
    let (types, ty) = plain_signature(like);
    let required = types.len() - defaults.len();
    let field = |(at, ty): (usize, Ty)| Field {
        name: like.params[at].trim_start_matches("r#").to_string(),
        ty,
        default: at.checked_sub(required).map(|at| Expr::Literal(defaults[at])),
    };
    Constructor {
        name: name.to_string(),
        ty,
        fields: types.into_iter().enumerate().map(field).collect(),
        make: Arc::new(move |fields| apply(maker, fields)),
        test: Arc::new(move |subject| builtin("is_constructed", [subject, int(index)])),
        read: Arc::new(move |subject, at| builtin("constructed_from", [subject, int(index), int(at)])),
    }
}

impl Typer<'_, '_> {
    /// `fold_affine(exprs, |leaf| ..., |expr, lhs, rhs| ...)`, as a fold that fills in a value for each subexpression.
    pub(super) fn fold_affine(&mut self, name: &Word, args: &[ast::Expr], want: &Want) -> Typed {
        let [exprs, on_leaf, on_binary] = args else {
            return self.wrong_count(
                name,
                3,
                args.len(),
                "`fold_affine($exprs, |$leaf| ..., |$expr, $lhs, $rhs| ...)`",
            );
        };
        let exprs = self.expect(exprs, Ty::list(Ty::AffineExpr));
        let wanted = want.ty.as_ref().and_then(Ty::item).filter(|ty| !matches!(ty, Ty::Any | Ty::Typed)).cloned();
        let want = Want { ty: wanted.clone(), types: None };
        let Some((leaf_params, (leaf, ty))) = self.closure(on_leaf, vec![Ty::AffineExpr], &want) else { return WRONG };
        let ty = wanted.and_then(|wanted| wanted.join(&ty)).unwrap_or(ty);
        let takes = vec![Ty::AffineExpr, ty.clone(), ty.clone()];
        let Some((params, (binary, given))) = self.closure(on_binary, takes, &ty.clone().into()) else { return WRONG };
        let binary = self.checker.coerce(binary, &given, &ty, on_binary.span);

        let [walk, known, step, values, root] =
            ["walk", "known", "step", "values", "root"].map(|hint| self.local(hint));
        let item = |local, at| builtin("at", [Expr::Local(local), at]);
        let arguments = [item(step, int(1)), item(known, item(step, int(2))), item(known, item(step, int(3)))];
        let call =
            |params: Vec<usize>, body| after(params.into_iter().map(Some).zip(arguments.clone()).collect(), body);
        let is_leaf = builtin("eq", [builtin("len", [Expr::Local(step)]), int(2)]);
        let value = Expr::If(Box::new([is_leaf, call(leaf_params, leaf), call(params, binary)]));
        let blanks = builtin("range", [builtin("len", [item(walk, int(0))])]);
        let fill = builtin("overwritten", [Expr::Local(known), item(step, int(0)), value]);
        let steps = vec![
            (Some(walk), builtin("affine_walk", [exprs])),
            (Some(values), Expr::Fold(Box::new([item(walk, int(0)), blanks, fill]), [known, step])),
        ];
        let results = Expr::Map(vec![item(walk, int(1))], vec![root], Box::new(item(values, Expr::Local(root))));
        (after(steps, results), Ty::list(ty))
    }
}
