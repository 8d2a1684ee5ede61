//! Building an op like a matched one, whatever its name.

use smallvec::SmallVec;

use crate::Op;
use crate::decl::Traits;
use crate::eval::{Cx, Val};
use crate::rewrite::Build;

impl Cx<'_> {
    pub(crate) fn rebuild(&mut self, op: Op, operands: Val, types: Val) -> Option<Val> {
        let ir = self.site.as_ref()?.ir;
        let (opcode, def, Val::List(mut start, count)) = (ir.opcode(op), ir.def(op), operands) else { return None };
        if count as usize != ir.operands(op).len() {
            return self.decline(|| format!("'{opcode}' has {} operands, but is given {count}", ir.operands(op).len()));
        } else if !ir.successors(op).is_empty() || def.is_unknown() && !ir.inside(op).1.is_empty() {
            return self
                .decline(|| format!("'{opcode}' has successors or undeclared regions, so it cannot be rebuilt"));
        }
        let group = |index| {
            let len = ir.group(op, index).len() as u32;
            start += len;
            Val::List(start - len, len)
        };
        let mut parts: SmallVec<[Val; 8]> = (0..def.operands.len()).map(group).collect();
        parts.extend(def.is_unknown().then_some(operands));
        if !def.regions.is_empty() {
            let Val::List(first, all) = self.look_into(op)? else { return None };
            let fixed = def.fixed_regions() as u32;
            parts.extend((0..fixed).map(|index| Val::Region(op, index)));
            parts.extend(def.traits.contains(Traits::REGION_LIST).then(|| Val::List(first + fixed, all - fixed)));
        }
        let slots = def.attrs.iter().enumerate().filter(|_| !def.is_unknown());
        let attrs: SmallVec<[Val; 8]> = slots.map(|(slot, attr)| attr.read(self, ir.prop(op, slot))).collect();
        let build = Build { parts: &parts, attrs: &attrs, rest: Val::Op(op), types, ..Build::of(opcode) };
        self.build(build)
    }
}
