//! The verifier: each op against its declaration, blocks against their terminators, and uses against dominance.
//!
//! All ops of an `Ir` have their own form checked before any check that looks at another op, and before their bodies.
//! So a check may rely on the declared attributes of the ops around it.

mod dominance;
mod regions;

use smallvec::SmallVec;

use crate::decl::{Signature, Traits, unless_valid};
use crate::eval::Cx;
use crate::scope::Scope;
use crate::{Block, Diagnostic, Ir, Op, Region, Type, parallel};
use dominance::Dominance;
pub(crate) use regions::verify_regions;

pub(crate) fn verify(ir: &Ir, serial: bool) -> Result<(), Vec<Diagnostic>> {
    verify_in(&Scope::new(ir, None), serial)
}

/// Verifies the `Ir` of `scope`, and the bodies in it.
pub(crate) fn verify_in(scope: &Scope, serial: bool) -> Result<(), Vec<Diagnostic>> {
    let ir = scope.ir();
    // A debug build takes nothing on trust, so that the tests would show a change that has gone unnoted.
    let checks_signatures = !ir.signatures_hold() || cfg!(debug_assertions);
    let mut verifier = Verifier {
        scope,
        ir,
        dominance: Dominance::new(ir),
        checks_signatures,
        related: Vec::new(),
        isolated: Vec::new(),
    };
    verifier.all(serial).map_err(|error| vec![error])?;
    ir.set_signatures_hold(true);
    let weight = |&op: &Op| ir.inside(op).0.weight();
    let body = |op: &mut Op| verify_in(&Scope::new(ir.inside(*op).0, Some((scope, *op))), serial).err();
    let errors: Vec<_> =
        parallel::map(&mut verifier.isolated, serial, weight, body).into_iter().flatten().flatten().collect();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

struct Verifier<'a> {
    scope: &'a Scope<'a>,
    ir: &'a Ir,
    dominance: Dominance<'a>,
    checks_signatures: bool,
    /// The ops with checks that look at other ops.
    related: Vec<Op>,
    isolated: Vec<Op>,
}

/// What the op around a region lets it be.
#[derive(Clone, Copy)]
struct Parent {
    known: bool,
    traits: Traits,
}

impl Parent {
    fn of(scope: &Scope, op: Op) -> Self {
        match scope.parent(op).map(|(scope, parent)| scope.ir().def(parent)) {
            Some(def) => Self { known: !def.is_unknown(), traits: def.traits },
            None => Self { known: false, traits: Traits::default() },
        }
    }

    /// Whether its regions may be one block with no terminator and no order.
    fn may_be_graph(self) -> bool {
        !self.known || self.traits.contains(Traits::GRAPH)
    }
}

impl Verifier<'_> {
    /// What looks into bodies is shared out, as a module may have many. The first error in the text is still the one given.
    fn all(&mut self, serial: bool) -> Result<(), Diagnostic> {
        let (ir, scope) = (self.ir, self.scope);
        let each = |ops: &mut [Op], check: &(dyn Fn(Op) -> Result<(), Diagnostic> + Sync)| match ir.has_bodies() {
            true => parallel::map(ops, serial, |&op| ir.body(op).map_or(1, Ir::weight), |op| check(*op))
                .into_iter()
                .collect(),
            false => ops.iter().try_for_each(|&op| check(op)),
        };
        let walked = ir.roots().iter().try_for_each(|&root| self.region(root));
        each(&mut self.isolated, &|op| blocks(ir, op).map_err(|fault| Diagnostic::on_op(ir, op, fault)))?;
        walked?;
        each(&mut self.related, &|op| relations(scope, op))?;
        self.dominance.finish()
    }

    fn region(&mut self, region: Region) -> Result<(), Diagnostic> {
        let (ir, mut around) = (self.ir, None);
        for block in ir.blocks(region) {
            let Some(last) = ir.last_op(block) else { continue };
            let parent = *around.get_or_insert_with(|| Parent::of(self.scope, last));
            self.dominance.enter(region, block, parent.may_be_graph());
            for op in ir.ops(block) {
                self.dominance.uses(op);
                self.op(op, parent)?;
                self.dominance.defines(op, block);
            }
            let may_end = ir.has(last, Traits::TERMINATOR) || ir.def(last).is_unknown();
            let needs_end = ir.has_branches(region) || parent.known && parent.traits.needs_terminator();
            if !may_end && needs_end && !regions::fixes_terminator(ir, region) {
                let message = format!("block with no terminator: it ends with '{}'", ir.opcode(last));
                return Err(Diagnostic::error(ir.loc(last), message));
            }
        }
        self.dominance.leave(region);
        Ok(())
    }

    fn op(&mut self, op: Op, parent: Parent) -> Result<(), Diagnostic> {
        let (ir, def) = (self.ir, self.ir.def(op));
        let fault = |message| Diagnostic::on_op(ir, op, message);
        let has_successors = !ir.successors(op).is_empty();
        if (has_successors || def.traits.contains(Traits::TERMINATOR)) && ir.next(op).is_some() {
            return Err(fault("must be the last operation in the parent block".into()));
        }
        let home = |block| ir.block_region(block);
        if has_successors && ir.successors(op).iter().any(|&target| home(target) != ir.block(op).and_then(home)) {
            return Err(fault("branches to a block of another region".into()));
        }
        if !def.is_unknown() {
            if self.checks_signatures {
                check_signature(ir, op).map_err(fault)?;
            }
            if (has_successors || !def.successors.is_empty()) && def.declares_branches() {
                self.successors(op).map_err(fault)?;
            }
        }
        let is_symbol = def.traits.contains(Traits::SYMBOL) || parent.traits.contains(Traits::SYMBOL_TABLE);
        if is_symbol || def.verify.is_some() || !def.parents.is_empty() || !def.region_defs.is_empty() {
            self.related.push(op);
        }
        if ir.body(op).is_some() {
            self.isolated.push(op);
        } else if !ir.regions(op).is_empty() || !def.regions.is_empty() {
            blocks(ir, op).map_err(fault)?;
            ir.regions(op).iter().try_for_each(|&region| self.region(region))?;
        }
        Ok(())
    }

    /// Checks that a declared op has the successors it declares, and passes each the arguments it takes.
    fn successors(&self, op: Op) -> Result<(), String> {
        let (ir, def) = (self.ir, self.ir.def(op));
        let mut wanted = 0;
        for (index, successor) in def.successors.iter().enumerate() {
            let Some(slot) = successor.list else {
                wanted += 1;
                continue;
            };
            let sizes: Vec<i64> =
                ir.prop(op, slot.into()).and_then(|sizes| sizes.as_ints()).into_iter().flatten().collect();
            let operands = ir.group(op, def.operands.len() + index).len() as i64;
            if sizes.iter().any(|&size| size < 0) || sizes.iter().sum::<i64>() != operands {
                return Err(format!(
                    "'{}' does not add up to its {operands} operands",
                    def.attrs[usize::from(slot)].name
                ));
            }
            wanted += sizes.len();
        }
        if wanted != ir.successors(op).len() {
            return Err(format!("requires {wanted} successors but found {}", ir.successors(op).len()));
        }
        for (index, (block, args)) in ir.branches(op).enumerate() {
            if args.len() != ir.args(block).len() {
                let (given, taken) = (args.len(), ir.args(block).len());
                return Err(format!("has {given} operands for successor #{index}, but target block has {taken}"));
            }
            let mut types = args.iter().map(|&arg| ir.ty(arg)).zip(ir.arg_types(block)).enumerate();
            if let Some((arg, (given, taken))) = types.find(|(_, (given, taken))| given != taken) {
                return Err(format!(
                    "passes '{given}' for argument #{arg} of successor #{index}, which takes '{taken}'"
                ));
            }
        }
        Ok(())
    }
}

/// Holds the types and the attributes of `op` against its declaration, if it has one.
#[inline]
pub(crate) fn check_signature(ir: &Ir, op: Op) -> Result<(), String> {
    let def = ir.def(op);
    let check = || {
        let operands: SmallVec<[Type; 8]> = ir.operand_types(op).collect();
        let results: SmallVec<[Type; 4]> = ir.result_types(op).collect();
        Signature { def, operands: &operands, results: &results, props: ir.props(op) }
            .check_afresh(&mut Cx::new(&mut Vec::with_capacity(16)), &mut |_| true)
    };
    if def.is_unknown() {
        Ok(())
    } else {
        unless_valid(def, ir.operand_types(op), ir.result_types(op), ir.props(op), check)
    }
}

/// Checks the number and the form of the regions of `op`.
fn blocks(ir: &Ir, op: Op) -> Result<(), String> {
    let (def, (inner, regions)) = (ir.def(op), ir.inside(op));
    let (fixed, has_list) = (def.fixed_regions(), def.traits.contains(Traits::REGION_LIST));
    if regions.len() < fixed || regions.len() > fixed && !has_list && !def.is_unknown() {
        let bound = if has_list { "at least " } else { "" };
        return Err(format!("requires {bound}{fixed} regions but found {}", regions.len()));
    }
    let (is_graph, is_open) = (def.traits.contains(Traits::GRAPH), !def.traits.needs_terminator());
    for (index, &region) in regions.iter().enumerate() {
        let is_empty = |block: Block| inner.first_op(block).is_none();
        let fault = match inner.entry(region) {
            entry if is_graph && (entry.is_none() || inner.has_branches(region)) => "must have exactly one block",
            _ if def.traits.takes_one_block() && inner.has_branches(region) => "must have at most one block",
            Some(entry) if inner.incoming(entry).next().is_some() => "has a branch to its entry block",
            _ if (is_open || def.is_unknown()) && !inner.has_branches(region) => continue,
            _ if inner.blocks(region).any(is_empty) => "has an empty block; a block needs at least a terminator",
            _ => continue,
        };
        return Err(format!("region #{index} {fault}"));
    }
    Ok(())
}

/// The checks that look beyond `op`.
fn relations(scope: &Scope, op: Op) -> Result<(), Diagnostic> {
    let (ir, def) = (scope.ir(), scope.ir().def(op));
    let parent = scope.parent(op).map(|(scope, parent)| scope.ir().def(parent));
    if let Some(parent) = parent.filter(|parent| !parent.is_unknown()) {
        let may_implement = || {
            let is_interface = |name: &&str| ir.registry().lookup(name).is_none();
            parent.traits.contains(Traits::OPAQUE_INTERFACES) && def.parents.iter().any(is_interface)
        };
        if !def.parents.is_empty() && !parent.names().any(|name| def.parents.contains(&name)) && !may_implement() {
            return Err(Diagnostic::on_op(ir, op, format!("expects parent op '{}'", def.parents.join("' or '"))));
        }
        let is_in_table = parent.traits.contains(Traits::SYMBOL_TABLE);
        match ((is_in_table || def.traits.contains(Traits::SYMBOL)).then(|| ir.symbol_name(op)).flatten(), is_in_table)
        {
            (Some(name), true) => {
                if let Some(first) = scope.sibling(op, name).filter(|&first| first != op) {
                    let error = Diagnostic::error(ir.loc(op), format!("redefinition of symbol named '{name}'"));
                    return Err(error.with_note(ir.loc(first), "see existing symbol definition here"));
                }
            }
            (Some(_), false) => {
                return Err(Diagnostic::on_op(ir, op, "defines a symbol, but its parent is no symbol table"));
            }
            _ => {}
        }
    }
    let visibility = || ir.attr(op, "sym_visibility")?.as_string();
    if let Some(given) = def.traits.contains(Traits::SYMBOL).then(visibility).flatten()
        && !["public", "private", "nested"].iter().any(|known| given.is(known))
    {
        return Err(Diagnostic::on_op(
            ir,
            op,
            format!("visibility must be public, private or nested, not \"{given}\""),
        ));
    }
    if !def.region_defs.is_empty() {
        regions::verify(ir, op)?;
    }
    def.verify.map_or(Ok(()), |verify| verify(scope, op))
}
