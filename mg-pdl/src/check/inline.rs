//! `inline $region(arguments) on (exit operands regions) => result`

use mg_ir::rt::{Traits, Val};

use super::calls::builtin;
use super::exprs::{Typed, Typer, Want};
use super::statements::Steps;
use crate::model::{Builds, Expr, Ty};
use crate::syntax::ast::{self, OpExpr};

impl Typer<'_, '_> {
    pub(super) fn inline(
        &mut self,
        region: &ast::Expr,
        args: &[ast::Expr],
        exit: Option<&(OpExpr, ast::Expr)>,
        want: &Want,
    ) -> Typed {
        // The effects of the region are kept.
        self.note_build(Builds::Effects, region.span);
        let region = self.expect(region, Ty::Region);
        let args = self.values_of(args, None, &Ty::Option(Box::new(Ty::Value)));
        let Some((pattern, result)) = exit else {
            return (builtin("start_inlining", [region, args, Expr::ABSENT]), Ty::list(Ty::Any));
        };
        let exits = builtin("start_inlining", [region.clone(), args, self.exit_name(pattern)]);
        let (mark, mut steps) = (self.variables.len(), Steps::new());
        let [exit, operands, regions] = ["exit", "operands", "regions"].map(|hint| self.local(hint));
        steps.push((Some(operands), builtin("replace_exit", [Expr::Local(exit)])));
        if pattern.any_args.is_none() {
            self.unpack(&pattern.args, Expr::Local(operands), &Ty::Value, &mut steps);
        }
        if !pattern.regions.is_empty() {
            steps.push((Some(regions), builtin("exit_regions", [Expr::Local(exit)])));
            self.unpack(&pattern.regions, Expr::Local(regions), &Ty::Region, &mut steps);
        }
        let (result, ty) = self.expr(result, want);
        self.variables.truncate(mark);
        let results = Expr::Map(vec![exits], vec![exit], Box::new(Expr::Let(steps, Box::new(result))));
        (builtin("end_inlining", [region, results]), ty)
    }

    fn exit_name(&mut self, pattern: &OpExpr) -> Expr {
        if pattern.binding.is_some() || !pattern.attrs.is_empty() || pattern.rest.is_some() || pattern.types.is_some() {
            self.fault("misplaced", pattern.name.span, "the pattern after `on` can only name operands and regions")
                .help("write it as `(scf.yield $values...)`");
        }
        let Some(index) = self.checker.op_named(&pattern.name, pattern.is_quoted) else { return Expr::ABSENT };
        self.checker.notes.exits.insert(index);
        let op = &self.checker.model.ops[index];
        let (name, declared) = (op.name.clone(), op.span);
        if op.is_declared() && (!op.traits.contains(Traits::TERMINATOR) || !op.successors.is_empty()) {
            self.fault("type", pattern.name.span, format!("`{name}` does not leave a region"))
                .related(declared, "declared here")
                .help("name a terminator that has no successors, such as `scf.yield`");
        }
        Expr::Literal(Val::string(&name))
    }
}
