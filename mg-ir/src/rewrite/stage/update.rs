//! Staging a change to the operands and the attributes of a matched op.

use smallvec::SmallVec;

use super::build::Types;
use super::order::outward;
use crate::decl::{Arity, OpDef, Signature, Traits};
use crate::eval::{Cx, Val};
use crate::rewrite::Build;
use crate::storage::record_sizes;
use crate::{Attr, Ir, Op};

/// What an op is to have.
pub(crate) struct Update {
    pub(crate) op: Op,
    pub(crate) operands: Vec<Val>,
    pub(crate) props: Vec<Option<Attr>>,
    pub(crate) attrs: Option<Attr>,
}

/// What a rule writes over an op.
pub(crate) struct Changes<'a> {
    /// The value or the values of each declared operand that changes. With no position, all the operands.
    pub(crate) operands: &'a [(Option<usize>, Val)],
    /// By slot.
    pub(crate) attrs: &'a [(usize, Val)],
    /// The other entries, and the op to merge from.
    pub(crate) rest: Build<'a>,
}

impl Update {
    pub(crate) fn changes_anything(&self, ir: &Ir) -> bool {
        let operands = ir.operands(self.op).iter().copied().map(Val::Value);
        !operands.eq(self.operands.iter().copied())
            || self.props != ir.props(self.op)
            || self.attrs != ir.attrs(self.op)
    }
}

impl Cx<'_> {
    /// Gives the results of `op`.
    pub(crate) fn update(&mut self, op: Op, changes: &Changes) -> Option<Val> {
        let site = self.site.as_ref()?;
        let (ir, def) = (site.ir, site.ir.def(op));
        if site.rules.pass.target().is_some() {
            return self.decline(|| "a lowering cannot update an op".into());
        } else if site.stage.updates.iter().any(|update| update.op == op) {
            return self.decline(|| format!("it updates one '{}' twice", ir.opcode(op)));
        }
        let mut props = self.updated_props(ir, op, changes)?;
        let operands = self.updated_operands(ir, op, changes.operands, &mut props)?;
        self.spend(operands.len())?;
        let types: Types = operands.iter().map(|&operand| self.type_of(operand)).collect::<Option<_>>()?;
        let results: Types = ir.result_types(op).collect();
        if !def.is_unknown() {
            let signature = Signature { def, operands: &types, results: &results, props: &props };
            // What it has held an unknown type to, it may go on holding it to.
            self.stage().inner_ops.push(op);
            self.check(signature)?;
            self.stage().inner_ops.pop();
            let signature = Signature { def, operands: &types, results: &results, props: &props };
            if let Err(fault) = crate::verify::verify_regions(ir, op, signature) {
                return self.decline(|| fault.message().to_string());
            }
        }
        // What a terminator passes on is for the op around it to say, unless the rule builds that anew.
        let is_inside = |root| outward(ir, op).skip(1).any(|outer| outer == root);
        if ir.has(op, Traits::TERMINATOR)
            && !ir.operand_types(op).eq(types.iter().copied())
            && !self.site.as_ref()?.root.is_some_and(is_inside)
        {
            return self.decline(|| format!("it would change the types that '{}' passes on", def.name));
        }
        let is_undeclared = |(name, _): &(&str, Val)| def.is_unknown() || def.slot(name.as_bytes()).is_none();
        let named: Vec<(&str, Val)> = changes.rest.named.iter().copied().filter(is_undeclared).collect();
        let attrs = self.merged_entries(
            op,
            &Build { named: &named, ..changes.rest },
            [types.len(), results.len()],
            &mut props,
        )?;
        let stage = self.stage();
        stage.updates.push(Update { op, operands, props, attrs });
        stage.has_strayed = true;
        Some(self.list(ir.results(op).map(Val::Value)))
    }

    fn updated_props(&mut self, ir: &Ir, op: Op, changes: &Changes) -> Option<Vec<Option<Attr>>> {
        let (def, mut props) = (ir.def(op), ir.props(op).to_vec());
        if let (Val::Op(other), false) = (changes.rest.rest, def.is_unknown()) {
            for (slot, declared) in def.attrs.iter().enumerate().filter(|&(slot, _)| !def.holds_sizes(slot)) {
                ir.attr(other, declared.name).into_iter().for_each(|attr| props[slot] = declared.stored(attr));
            }
        }
        // A name in quotes may turn out to be one that the op declares.
        let named = changes.rest.named.iter().filter(|_| !def.is_unknown());
        for (slot, val) in named.filter_map(|&(name, val)| Some((def.slot(name.as_bytes())?, val))) {
            props[slot] = if val == Val::Absent { None } else { def.attrs[slot].stored(self.to_attr(val)?) };
        }
        for &(slot, val) in changes.attrs {
            props[slot] =
                if val == Val::Absent { None } else { self.slot(def, slot, val, ir.result_types(op).next())? };
        }
        Some(props)
    }

    /// All the operands, with the lengths of their groups recorded in `props`.
    fn updated_operands(
        &mut self,
        ir: &Ir,
        op: Op,
        given: &[(Option<usize>, Val)],
        props: &mut [Option<Attr>],
    ) -> Option<Vec<Val>> {
        let (def, old) = (ir.def(op), ir.operands(op));
        if let [(None, all)] = given {
            let all = self.items(*all)?.to_vec();
            let varies = def.operands.iter().any(|operand| operand.arity != Arity::One);
            let may_resize = def.segments.is_none() && ir.successors(op).is_empty() && (varies || def.is_unknown());
            if all.len() != old.len() && !may_resize {
                return self.decline(|| {
                    format!("it gives {} operands for the {} of '{}'", all.len(), old.len(), ir.opcode(op))
                });
            }
            return Some(all);
        }
        let (mut operands, mut sizes, mut passed) = (Vec::new(), SmallVec::<[usize; 4]>::new(), 0);
        for index in 0..def.operands.len() {
            let (mark, group) = (operands.len(), ir.group(op, index));
            match given.iter().find(|(at, _)| *at == Some(index)) {
                Some((_, Val::Absent)) => {}
                Some((_, values)) => operands.extend_from_slice(self.spread(values)),
                None => operands.extend(group.iter().copied().map(Val::Value)),
            }
            sizes.push(operands.len() - mark);
            passed += group.len();
        }
        operands.extend(old[passed..].iter().copied().map(Val::Value));
        let branches: SmallVec<[usize; 2]> = ir.successor_ranges(op).into_iter().map(|range| range.len()).collect();
        if let Err(fault) = def.check_lengths(&sizes) {
            return self.decline(|| format!("'{}' op {fault}", def.name));
        }
        record_sizes(def, props, &sizes, &branches);
        Some(operands)
    }
}

impl OpDef {
    fn holds_sizes(&self, slot: usize) -> bool {
        let lists = self.successors.iter().filter_map(|successor| successor.list);
        self.segments.into_iter().chain(lists).any(|own| usize::from(own) == slot)
    }
}
