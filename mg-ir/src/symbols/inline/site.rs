//! The calls in a function, and putting a body in the place of one.

use rustc_hash::FxHashMap;

use super::callee::{Callee, allows_inlining};
use super::components::components;
use crate::decl::Traits;
use crate::dominance::reverse_postorder;
use crate::{Block, Ir, Loc, Location, NewOp, Op, Opcode, Place, Region, Value};

pub(super) struct Site {
    pub(super) call: Op,
    /// The number of ops around it in its function.
    pub(super) depth: usize,
    /// Whether it runs at most once in each run of its function.
    runs_once: bool,
}

/// The calls in the body of a function, but for those in unreachable blocks, in graphs and in unknown ops.
pub(super) fn find(body: &Ir) -> Vec<Site> {
    let mut sites = Vec::new();
    body.roots().iter().for_each(|&root| find_in(body, root, 0, &mut sites));
    sites
}

fn find_in(ir: &Ir, region: Region, depth: usize, sites: &mut Vec<Site>) {
    for (block, is_in_loop) in reachable_blocks(ir, region) {
        for op in ir.ops(block) {
            if ir.has(op, Traits::CALL) {
                sites.push(Site { call: op, depth, runs_once: depth == 0 && !is_in_loop });
            } else if !ir.def(op).is_unknown() && !ir.has(op, Traits::GRAPH) {
                ir.regions(op).iter().for_each(|&inner| find_in(ir, inner, depth + 1, sites));
            }
        }
    }
}

/// Each with whether it lies on a cycle.
fn reachable_blocks(ir: &Ir, region: Region) -> Vec<(Block, bool)> {
    if !ir.has_branches(region) {
        return ir.entry(region).map(|entry| (entry, false)).into_iter().collect();
    }
    let blocks = reverse_postorder(ir, region);
    let positions: FxHashMap<Block, usize> = blocks.iter().copied().zip(0..).collect();
    let targets = |&block: &Block| ir.outgoing(block).iter().map(|target| positions[target]).collect();
    let edges: Vec<Vec<usize>> = blocks.iter().map(targets).collect();
    components(&edges).into_iter().rev().map(|(position, is_in_loop)| (blocks[position], is_in_loop)).collect()
}

fn entry(body: &Ir) -> Block {
    body.entry(body.roots()[0]).expect("a callee is defined")
}

impl Site {
    /// Whether `callee`, whose body is `source`, may take the place of this call in a function with the traits `caller`.
    pub(super) fn accepts(&self, ir: &Ir, caller: Traits, callee: &Callee, source: &Ir) -> bool {
        let call = self.call;
        let is_plain = !ir.has(call, Traits::TERMINATOR) && ir.inside(call).1.is_empty() && allows_inlining(ir, call);
        let takes_blocks = !ir.parent(call).map_or(caller, |parent| ir.def(parent).traits).takes_one_block();
        is_plain
            && ir.operand_types(call).eq(source.arg_types(entry(source)))
            && ir.result_types(call).eq(callee.results.iter().copied())
            && (callee.jump.is_none() || takes_blocks)
            && (!callee.takes_stack || self.runs_once)
            && (self.depth == 0 || callee.demands.are_met(ir, call, source.args(entry(source))))
    }

    pub(super) fn inline(&self, ir: &mut Ir, callee: &Callee, source: &Ir) {
        let (call, mut stacks) = (self.call, CallStacks { call: ir.loc(self.call), known: FxHashMap::default() });
        let bound = source.args(entry(source)).iter().copied().zip(ir.operands(call).to_vec());
        let blocks = ir.copy_blocks(source, source.roots()[0], bound, &mut |loc| stacks.extended(loc));
        while let Some(op) = ir.first_op(blocks[0]) {
            ir.detach(op);
            ir.insert(op, Place::Before(call));
        }
        let results = match callee.jump {
            Some(jump) => join(ir, call, &blocks[1..], jump),
            None => {
                let exit = ir.prev(call).expect("a callee returns");
                let results = ir.operands(exit).to_vec();
                ir.erase(exit);
                results
            }
        };
        ir.results(call).zip(results).for_each(|(old, new)| ir.replace_uses(old, new));
        ir.erase(call);
    }
}

/// Splits the block of `call` before it, and puts `blocks` in between, with a `jump` to the second part for each
/// return. Gives the values that arrive there.
fn join(ir: &mut Ir, call: Op, blocks: &[Block], jump: Opcode) -> Vec<Value> {
    let (head, tail) = (ir.block(call).expect("the call is in a block"), ir.create_block());
    ir.split_block(call, tail);
    let mut last = head;
    for &block in blocks.iter().chain([&tail]) {
        ir.insert_block_after(last, block);
        if let Some(exit) = ir.last_op(last).filter(|&op| ir.has(op, Traits::RETURNS)) {
            let operands = ir.operands(exit).to_vec();
            let branch =
                ir.create(NewOp { operands: &operands, successors: &[tail], ..NewOp::new(jump, ir.loc(exit)) });
            ir.erase(exit);
            ir.insert(branch, Place::End(last));
        }
        last = block;
    }
    ir.results(call).map(|result| ir.add_arg(tail, ir.ty(result), ir.loc(call))).collect()
}

/// The locations of the ops that one call brings in.
struct CallStacks {
    call: Loc,
    known: FxHashMap<Loc, Loc>,
}

impl CallStacks {
    /// `loc` with the call as its outermost caller.
    fn extended(&mut self, loc: Loc) -> Loc {
        if self.call == Loc::UNKNOWN {
            return loc;
        }
        if let Some(&known) = self.known.get(&loc) {
            return known;
        }
        let extended = Loc::new(match loc.kind() {
            Location::CallSite { callee, caller } => Location::CallSite { callee, caller: self.extended(caller) },
            _ => Location::CallSite { callee: loc, caller: self.call },
        });
        self.known.insert(loc, extended);
        extended
    }
}
