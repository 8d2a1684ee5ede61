//! Ops that a lowering keeps, with other types: each is built again as it was, but as a legal op.

use smallvec::SmallVec;

use crate::decl::{AttrClass, Traits};
use crate::eval::{Cx, Val};
use crate::rewrite::matcher::Scratch;
use crate::rewrite::stage::type_rules::Lowered;
use crate::rewrite::{Build, Rules};
use crate::{Attr, Ir, Op, Type};

/// The types of the operands, results, type attributes and region arguments of `op`.
pub(super) fn types(ir: &Ir, op: Op) -> impl Iterator<Item = Type> {
    let (inner, regions) = ir.inside(op);
    let args = regions.iter().filter_map(|&region| inner.entry(region)).flat_map(|entry| inner.arg_types(entry));
    let attrs = ir.props(op).iter().flatten().copied().filter_map(Attr::as_type);
    ir.operand_types(op).chain(ir.result_types(op)).chain(attrs).chain(args)
}

/// Whether the type rules change a type of `op`. What leaves the region of an unknown op keeps its types, as that does.
pub(super) fn is_needed(cx: &mut Cx, ir: &Ir, op: Op) -> bool {
    let leaves_unknown = || {
        ir.has(op, Traits::TERMINATOR)
            && ir.successors(op).is_empty()
            && ir.parent(op).is_some_and(|parent| ir.def(parent).is_unknown())
    };
    ir.def(op).declares_branches()
        && types(ir, op).any(|ty| cx.lowering(ty) != Some(Lowered::One(ty)))
        && !leaves_unknown()
}

impl Scratch {
    /// Why one of the types of the operands and results of `op` has no lowering.
    #[inline]
    pub(super) fn stuck_type(&mut self, ir: &Ir, rules: &Rules, op: Op) -> Option<String> {
        for ty in ir.operand_types(op).chain(ir.result_types(op)) {
            if self.stage.lowered.recent(ty).is_none()
                && let Err(reason) = self.cx(ir, rules, None).try_lower(ty)
            {
                return Some(reason);
            }
        }
        None
    }

    /// Stages `op` with lowered types.
    pub(super) fn retype(&mut self, ir: &Ir, rules: &Rules, op: Op) -> Option<()> {
        self.stage.begin(usize::MAX);
        self.stage.loc = ir.loc(op);
        let (def, matcher) = (ir.def(op), &mut self.matcher(ir, rules, op));
        let mut parts: SmallVec<[Val; 8]> = (0..def.operands.len()).map(|index| matcher.group(op, index)).collect();
        parts.extend((0..def.successors.len()).map(|index| matcher.successor(op, index)));
        parts.extend((0..def.regions.len()).map(|index| match def.traits.contains(Traits::REGION_LIST) {
            true if index + 1 == def.regions.len() => matcher.regions_from(op, index),
            _ => Val::Region(op, index as u32),
        }));
        let mut attrs: SmallVec<[Val; 8]> = (0..def.attrs.len()).map(|slot| matcher.attr(op, slot)).collect();
        let (types, cx) = (matcher.results(op), &mut matcher.cx);
        for (attr, declared) in attrs.iter_mut().zip(def.attrs) {
            if let (Val::Type(ty), AttrClass::Type) = (*attr, declared.class) {
                *attr = Val::Type(cx.lowered(ty)?);
            }
        }
        let build = Build { parts: &parts, attrs: &attrs, rest: Val::Op(op), types, ..Build::of(ir.opcode(op)) };
        let results = cx.build_op(true, &build)?;
        cx.accept(ir, op, results)
    }
}
