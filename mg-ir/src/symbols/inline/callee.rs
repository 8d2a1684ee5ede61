//! Whether the body of a function may be copied into another, and what it asks of the place.

use super::affine::Demands;
use crate::decl::Traits;
use crate::{Attr, AttrKind, Ir, Op, Opcode, Region, Type};

pub(super) struct Callee {
    /// Its ops. One with many operands or results counts as several.
    pub(super) size: usize,
    /// How deep its regions nest.
    pub(super) depth: usize,
    pub(super) results: Vec<Type>,
    /// If it has several blocks, the op that takes the place of each return.
    pub(super) jump: Option<Opcode>,
    pub(super) takes_stack: bool,
    pub(super) demands: Demands,
}

impl Callee {
    /// `None` if `function` must not be inlined anywhere.
    pub(super) fn new(table: &Ir, function: Op) -> Option<Self> {
        let (body, &[root]) = table.inside(function) else { return None };
        let mut returns =
            body.blocks(root).filter_map(|block| body.last_op(block)).filter(|&op| body.has(op, Traits::RETURNS));
        let first = returns.next()?;
        let results: Vec<Type> = body.operand_types(first).collect();
        if !allows_inlining(table, function) || !returns.all(|op| body.operand_types(op).eq(results.iter().copied())) {
            return None;
        }
        let registry = body.registry();
        let jump = match body.has_branches(root) {
            true => Some(registry.jump(body.opcode(first).dialect()).or_else(|| registry.first_jump())?),
            false => None,
        };
        let mut callee =
            Self { size: 0, depth: 0, results, jump, takes_stack: false, demands: Demands::new(body, root) };
        callee.measure(body, root, 0).then_some(callee)
    }

    /// Says whether all ops under `region` may be copied.
    fn measure(&mut self, body: &Ir, region: Region, depth: usize) -> bool {
        self.depth = self.depth.max(depth);
        body.blocks(region).flat_map(|block| body.ops(block)).all(|op| {
            self.size += 1 + (body.operands(op).len() + body.results(op).len()) / 8;
            self.takes_stack |= body.has(op, Traits::STACK);
            may_move(body, op, depth == 0) && body.regions(op).iter().all(|&inner| self.measure(body, inner, depth + 1))
        })
    }
}

/// Whether the attributes of a function or a call let it be inlined.
pub(super) fn allows_inlining(ir: &Ir, op: Op) -> bool {
    ir.attr(op, "no_inline").is_none() && !has_call_specific_attrs(ir, op)
}

/// Whether `op` means the same in another function.
fn may_move(body: &Ir, op: Op, is_at_top: bool) -> bool {
    let def = body.def(op);
    if def.traits.contains(Traits::RETURNS) {
        return is_at_top;
    }
    let is_exit = def.traits.contains(Traits::TERMINATOR) && def.successors.is_empty();
    let may_return = is_exit && !def.operands.is_empty() || def.traits.contains(Traits::OPAQUE_BRANCH);
    let needs_function = is_at_top && (!def.parents.is_empty() || may_return);
    // A call of a special kind, such as a tail call, makes promises about the function that it stands in.
    let is_special_call = def.traits.contains(Traits::CALL)
        && body.props(op).iter().flatten().any(|attr| matches!(attr.kind(), AttrKind::Enum(..)));
    let is_foreign = def.is_unknown() || def.traits.contains(Traits::SYMBOL) || body.body(op).is_some();
    !(is_foreign || needs_function || is_special_call || has_call_specific_attrs(body, op))
}

/// Whether a declared attribute of `op` lists what we cannot interpret, and what may hold only for one call:
/// unknown attributes (alias scopes), strings (attributes passed on to LLVM), or a type for an argument (a copy).
fn has_call_specific_attrs(ir: &Ir, op: Op) -> bool {
    let is_specific = |item: &Attr| match *item.kind() {
        AttrKind::Opaque(..) | AttrKind::String(..) => true,
        AttrKind::Dictionary(entries) => entries.iter().any(|(_, value)| value.as_type().is_some()),
        _ => false,
    };
    ir.props(op).iter().flatten().filter_map(|attr| attr.as_array()).flatten().any(is_specific)
}
