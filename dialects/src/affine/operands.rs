//! Which values may be the dimensions and the symbols of a map.
//!
//! What cannot be told is allowed: an unknown op may be pure, and its regions may start a new affine scope.

use mg_ir::hooks::Scope;
use mg_ir::{DYNAMIC, Diagnostic, Ir, Op, Origin, Region, Traits, Type, Value};

use super::Applied;
use crate::Result;

/// The strictest place that a value may stand in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Neither,
    Dim,
    Symbol,
}

/// The role of each value, by its index.
struct Roles(Vec<Role>);

impl Roles {
    fn new(ir: &Ir) -> Self {
        let mut roles = Self(vec![Role::Symbol; ir.value_bound()]);
        for op in ir.roots().iter().flat_map(|&root| ir.blocks(root)).flat_map(|block| ir.ops(block)) {
            roles.visit_inside(ir, op);
        }
        roles
    }

    fn of(&self, ir: &Ir, value: Value, user: Op) -> Role {
        match self.0[value.index()] {
            _ if ir.ty(value) != Type::INDEX => Role::Neither,
            role if role == Role::Symbol || is_fixed_in_launch(ir, value, user) => Role::Symbol,
            role => role,
        }
    }

    fn visit_inside(&mut self, ir: &Ir, parent: Op) {
        if !ir.def(parent).is_unknown() {
            ir.regions(parent).iter().for_each(|&region| self.visit(ir, parent, region));
        }
    }

    fn visit(&mut self, ir: &Ir, parent: Op, region: Region) {
        let counters = match ir.def(parent).name {
            "affine.for" => 1,
            "affine.parallel" => usize::MAX,
            _ => 0,
        };
        for block in ir.blocks(region) {
            for (position, arg) in ir.args(block).iter().enumerate() {
                self.0[arg.index()] = if position < counters { Role::Dim } else { Role::Neither };
            }
            for op in ir.ops(block) {
                if ir.result_types(op).any(|ty| ty == Type::INDEX) {
                    let role = self.of_results(ir, op);
                    ir.results(op).for_each(|result| self.0[result.index()] = role);
                }
                self.visit_inside(ir, op);
            }
        }
    }

    fn of_results(&self, ir: &Ir, op: Op) -> Role {
        let def = ir.def(op);
        let is_pure = def.traits.contains(Traits::PURE) || def.traits.contains(Traits::TRANSPARENT);
        match ir.operands(op).iter().map(|&operand| self.of(ir, operand, op)).min().unwrap_or(Role::Symbol) {
            _ if def.is_unknown() => Role::Symbol,
            Role::Symbol if is_pure => Role::Symbol,
            Role::Dim if matches!(def.name, "affine.apply" | "affine.delinearize_index" | "affine.linearize_index") => {
                Role::Dim
            }
            _ if def.name.ends_with(".dim") && self.is_fixed_size(ir, op).unwrap_or(false) => Role::Symbol,
            _ => Role::Neither,
        }
    }

    /// Whether the size that a `dim` op asks for is the same throughout the loops around it.
    fn is_fixed_size(&self, ir: &Ir, op: Op) -> Option<bool> {
        let &[mut source, index] = ir.operands(op) else { return None };
        if owner(ir, source).is_none_or(|owner| ir.def(owner).is_unknown()) || is_fixed_in_launch(ir, source, op) {
            return Some(true);
        }
        // Casts are followed only so far, because one may use itself in an unreachable block.
        for _ in 0..64 {
            let Some(cast) = ir.producer(source).filter(|&op| ir.def(op).name == "memref.cast") else { break };
            source = ir.operands(cast)[0];
        }
        let (maker, shape) = (ir.producer(source)?, ir.ty(source).shape()?);
        let sizes = match ir.def(maker).name {
            "" => return Some(true),
            "memref.alloc" => ir.group(maker, 0),
            "memref.subview" | "memref.view" => ir.group(maker, 2),
            _ => return None,
        };
        let dim = usize::try_from(crate::scf::constant(ir, index)?).ok()?;
        let position = shape.get(..dim)?.iter().filter(|&&size| size == DYNAMIC).count();
        Some(*shape.get(dim)? != DYNAMIC || self.of(ir, *sizes.get(position)?, op) == Role::Symbol)
    }
}

/// The op in whose region `value` is defined, unless that region is a root.
fn owner(ir: &Ir, value: Value) -> Option<Op> {
    match ir.origin(value) {
        Origin::Result(producer) => ir.parent(producer),
        Origin::Argument(block) => ir.region_parent(ir.block_region(block)?),
    }
}

/// Whether `value` is defined outside, or directly in, the `gpu.launch` around `user`, which starts an affine scope.
fn is_fixed_in_launch(ir: &Ir, value: Value, user: Op) -> bool {
    let launch = |from| std::iter::successors(from, |&op| ir.parent(op)).find(|&op| ir.def(op).name == "gpu.launch");
    let (around, owner) = (launch(ir.parent(user)), owner(ir, value));
    around.is_some() && (owner == around || launch(owner) != around)
}

/// Checks that the inputs of a map or a set are valid dimensions and symbols.
pub(super) fn verify_inputs(scope: &Scope, op: Op, applied: Option<Applied>) -> Result<()> {
    let (ir, Some(Applied { dims, symbols, .. })) = (scope.ir(), applied) else { return Ok(()) };
    if dims.is_empty() && symbols.is_empty() {
        return Ok(());
    }
    let roles = scope.analysis(Roles::new);
    let lacking = |values: &[Value], role| values.iter().position(|&value| roles.of(ir, value, op) < role);
    let fault = match (lacking(dims, Role::Dim), lacking(symbols, Role::Symbol)) {
        (Some(dim), _) => format!("dimension #{dim} must be a symbol, or affine in the variables of affine loops"),
        (_, Some(symbol)) => changing_symbol(symbol),
        _ => return Ok(()),
    };
    report(ir, op, fault)
}

fn changing_symbol(position: usize) -> String {
    format!("symbol #{position} must be defined outside all loops and conditions, or computed from such values")
}

/// An error, unless `op` is inside an unknown op, for which every value from outside may be a symbol.
fn report(ir: &Ir, op: Op, fault: String) -> Result<()> {
    let mut ancestors = std::iter::successors(ir.parent(op), |&op| ir.parent(op));
    if ancestors.any(|op| ir.def(op).is_unknown()) { Ok(()) } else { Err(Diagnostic::on_op(ir, op, fault)) }
}

/// `affine.apply` may take any value, but not a dimension in the place of a symbol.
pub(crate) fn verify_apply(scope: &Scope, op: Op) -> Result<()> {
    let ir = scope.ir();
    let symbols = Applied::new(ir.attr(op, "map"), ir.operands(op)).map_or(&[][..], |applied| applied.symbols);
    if symbols.is_empty() {
        return Ok(());
    }
    let roles = scope.analysis(Roles::new);
    let dim = symbols.iter().position(|&symbol| roles.of(ir, symbol, op) == Role::Dim);
    dim.map_or(Ok(()), |position| report(ir, op, changing_symbol(position)))
}

pub(crate) fn verify_access(scope: &Scope, op: Op) -> Result<()> {
    verify_inputs(scope, op, super::syntax::subscripts::applied(scope.ir(), op))
}

pub(crate) fn verify_for(scope: &Scope, op: Op) -> Result<()> {
    super::syntax::for_loop::bounds(scope.ir(), op).into_iter().try_for_each(|bound| verify_inputs(scope, op, bound))
}

pub(crate) fn verify_if(scope: &Scope, op: Op) -> Result<()> {
    verify_inputs(scope, op, Applied::new(scope.ir().attr(op, "condition"), scope.ir().operands(op)))?;
    crate::scf::verify_else(scope, op)
}
