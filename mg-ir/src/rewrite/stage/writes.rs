//! A pattern takes its inner ops to run where the root is. Quoting an unknown op vouches that it has no effect, but one
//! that takes a memref or a pointer may still read through it. So nothing in between may write.

use rustc_hash::FxHashSet;

use crate::decl::Traits;
use crate::eval::Cx;
use crate::rewrite::Rules;
use crate::{Ir, Op, Region, Type, TypeKind, Value};

/// How many ops are looked at. Without a limit, rules would take quadratic time on a long function.
const MAX_DISTANCE: usize = 4096;

impl Cx<'_> {
    /// Declines if one of the matched `ops` may read what is written before the first of them, the root, runs.
    #[inline]
    pub(crate) fn check_reads(&mut self, ir: &Ir, rules: &Rules, ops: &[Op]) -> Option<()> {
        let is_outside = |op| ir.parent(op).is_none_or(|parent| !ops.contains(&parent));
        for &reader in
            ops[1..].iter().filter(|&&op| ir.def(op).is_unknown() && takes_reference(ir, op) && is_outside(op))
        {
            if let Err(obstacle) = (Search { ir, rules, ops, reader, left: MAX_DISTANCE }).back_to_reader() {
                let name = ir.opcode(reader);
                return self.decline(|| match obstacle {
                    Some(op) => format!("'{name}' may read what '{}' writes before the root", ir.opcode(op)),
                    None => format!("'{name}' may read memory, and is over the limit of {MAX_DISTANCE} ops away"),
                });
            }
        }
        Some(())
    }
}

pub(super) fn takes_reference(ir: &Ir, op: Op) -> bool {
    ir.operand_types(op).any(|ty| is_reference(ty, 0))
}

/// Whether `ty` is or may hold a memref, or what its dialect calls a `ptr`.
fn is_reference(ty: Type, depth: usize) -> bool {
    let holds = |part| depth == 4 || is_reference(part, depth + 1);
    match ty.kind() {
        TypeKind::MemRef { .. } | TypeKind::Dialect { mnemonic: "ptr", .. } => true,
        TypeKind::Opaque(opaque) => opaque.body.bytes().split(|&byte| byte == b'<').next() == Some(b"ptr"),
        TypeKind::Dialect { params, .. } => params
            .iter()
            .flat_map(|param| param.as_array().unwrap_or(std::slice::from_ref(param)))
            .filter_map(|param| param.as_type())
            .any(holds),
        TypeKind::Tuple(parts) => parts.iter().copied().any(holds),
        _ => ty.is_shaped() && holds(ty.element()),
    }
}

/// An error is an op that may write, or `None` at the limit.
type Found = Result<(), Option<Op>>;

struct Search<'a> {
    ir: &'a Ir,
    rules: &'a Rules,
    ops: &'a [Op],
    reader: Op,
    left: usize,
}

impl Search<'_> {
    /// Follows every path from the root backwards, until it meets the reader.
    fn back_to_reader(&mut self) -> Found {
        let (ir, root, reader) = (self.ir, self.ops[0], self.reader);
        // A lowering takes each op out of its block when it has put others before it.
        let mut earlier = std::iter::successors(Some(reader), |&op| ir.prev(op)).take(MAX_DISTANCE);
        let reader = earlier.find(|&op| ir.block(op).is_some()).unwrap_or(reader);
        // The root may be a loop, and the pattern may have matched an op in it.
        if self.ops[1..].iter().any(|&op| ir.parent(op) == Some(root)) {
            self.regions(ir.regions(root))?;
        }
        let (mut pending, mut seen) = (vec![root], FxHashSet::default());
        'paths: while let Some(mut op) = pending.pop() {
            while let Some(prev) = ir.prev(op) {
                if prev == reader {
                    continue 'paths;
                }
                self.op(prev)?;
                op = prev;
            }
            let Some(block) = ir.block(op) else { continue };
            for (branch, _) in ir.incoming(block).filter(|&(branch, _)| seen.insert(branch) && branch != reader) {
                self.op(branch)?;
                pending.push(branch);
            }
            let is_entry = ir.block_region(block).and_then(|region| ir.entry(region)) == Some(block);
            if let Some(parent) = ir.parent(op).filter(|&parent| is_entry && seen.insert(parent)) {
                // Any other op may have run all that it holds, the root included.
                if !ir.has(parent, Traits::CHOOSES) {
                    self.op(parent)?;
                }
                pending.push(parent);
            }
        }
        Ok(())
    }

    fn op(&mut self, op: Op) -> Found {
        let ir = self.ir;
        self.left = self.left.checked_sub(1).ok_or(None)?;
        let writes = if ir.def(op).is_unknown() {
            // The rules vouch for the ops that they quote, but one with no results is there only for its effect.
            takes_reference(ir, op) && (ir.results(op).len() == 0 || !self.rules.mentions(ir.opcode(op)))
        } else {
            ir.written_by(op).is_none_or(|targets| targets.into_iter().any(|target| self.may_read(target)))
        };
        if writes { Err(Some(op)) } else { self.regions(ir.regions(op)) }
    }

    /// Whether the reader may reach the memory of `target`. Through a reference in memory, it may reach any.
    fn may_read(&self, target: Value) -> bool {
        let ir = self.ir;
        let mut references = ir.operands(self.reader).iter().filter(|&&operand| is_reference(ir.ty(operand), 0));
        references.any(|&reference| is_reference(ir.ty(reference).element(), 0) || !ir.are_apart(reference, target))
    }

    fn regions(&mut self, regions: &[Region]) -> Found {
        let ir = self.ir;
        regions
            .iter()
            .flat_map(|&region| ir.blocks(region))
            .flat_map(|block| ir.ops(block))
            .try_for_each(|op| self.op(op))
    }
}
