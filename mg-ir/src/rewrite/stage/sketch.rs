//! The region that an op `computes`, which its custom text leaves out. The parser makes it, and the printer looks for it.

use std::sync::Arc;

use smallvec::SmallVec;

use super::build::{Build, Types};
use crate::decl::{Arity, Signature, Traits};
use crate::eval::{Cx, Val};
use crate::{Attr, Block, Ir, Loc, NewOp, Opcode, Place, Registry, Type, Value};

/// One block, apart from any IR. A value goes by its position among the arguments and then the results.
pub(crate) struct Sketch {
    registry: Arc<Registry>,
    arg_count: usize,
    types: Vec<Type>,
    ops: Vec<SketchedOp>,
}

struct SketchedOp {
    opcode: Opcode,
    operands: SmallVec<[usize; 3]>,
    props: SmallVec<[Option<Attr>; 4]>,
    results: std::ops::Range<usize>,
}

impl Sketch {
    /// The block in which `compute` builds on the list of its arguments, and `terminator` takes what that gives.
    pub(crate) fn of(
        registry: &Arc<Registry>,
        args: &[Type],
        terminator: &str,
        compute: impl FnOnce(&mut Cx, Val) -> Option<Val>,
    ) -> Option<Self> {
        let mut sketch =
            Self { registry: registry.clone(), arg_count: args.len(), types: args.to_vec(), ops: Vec::new() };
        let mut lists = Vec::new();
        let cx = &mut Cx::new(&mut lists);
        cx.sketch = Some(&mut sketch);
        let args = cx.list((0..args.len() as u32).map(Val::NewValue));
        let given = compute(cx, args)?;
        cx.sketch_op(&Build { parts: &[given], types: Val::EMPTY, ..Build::of(registry.lookup(terminator)?) })?;
        Some(sketch)
    }

    pub(crate) fn type_of(&self, val: Val) -> Option<Type> {
        if let Val::NewValue(at) = val { self.types.get(at as usize).copied() } else { None }
    }

    /// Gives the empty `block` these arguments and ops.
    pub(crate) fn fill(&self, ir: &mut Ir, block: Block, loc: Loc) {
        let mut values: Vec<Value> =
            self.types[..self.arg_count].iter().map(|&ty| ir.add_arg(block, ty, loc)).collect();
        for SketchedOp { opcode, operands, props, results } in &self.ops {
            let (operands, results) =
                (&Vec::from_iter(operands.iter().map(|&at| values[at])), &self.types[results.clone()]);
            let op = ir.create(NewOp { operands, results, props, ..NewOp::new(*opcode, loc) });
            ir.insert(op, Place::End(block));
            values.extend(ir.results(op));
        }
    }

    /// Whether `block` takes the same steps. Its constants may stand anywhere, as passes move them out.
    pub(crate) fn is_in(&self, ir: &Ir, block: Block) -> bool {
        let is_like = |step: &SketchedOp, op| {
            ir.opcode(op) == step.opcode
                && ir.attrs(op).is_none()
                && ir.props(op) == &step.props[..]
                && ir.result_types(op).eq(self.types[step.results.clone()].iter().copied())
        };
        let mut values: Vec<Result<Value, &SketchedOp>> = ir.args(block).iter().copied().map(Ok).collect();
        let mut ops = ir.ops(block).filter(|&op| !ir.has(op, Traits::CONSTANT));
        ir.arg_types(block).eq(self.types[..self.arg_count].iter().copied())
            && self.ops.iter().all(|step| {
                if self.registry.def(step.opcode).traits.contains(Traits::CONSTANT) {
                    values.push(Err(step));
                    return true;
                }
                let Some(op) = ops.next().filter(|&op| is_like(step, op)) else { return false };
                let is_same = |(&at, &given): (&usize, &Value)| match values[at] {
                    Ok(value) => value == given,
                    Err(constant) => ir.producer(given).is_some_and(|producer| is_like(constant, producer)),
                };
                let given = ir.operands(op);
                let takes_same = given.len() == step.operands.len() && step.operands.iter().zip(given).all(is_same);
                values.extend(ir.results(op).map(Ok));
                takes_same
            })
    }
}

impl Cx<'_> {
    /// As [`build`](Self::build), for an op that has only operands and declared attributes.
    #[cold]
    pub(super) fn sketch_op(&mut self, build: &Build) -> Option<Val> {
        let def = self.sketch.as_ref()?.registry.def(build.opcode);
        let is_plain = def.regions.is_empty() && def.successors.is_empty() && def.segments.is_none();
        (is_plain && build.named.is_empty() && build.properties.is_empty()).then_some(())?;
        let given: SmallVec<[Val; 3]> = build.parts.iter().flat_map(|part| self.spread(part)).copied().collect();
        let position = |val: &Val| if let Val::NewValue(at) = *val { Some(at as usize) } else { None };
        let operands = given.iter().map(position).collect::<Option<_>>()?;
        let types_of = |cx: &Self, vals: &[Val]| vals.iter().map(|&val| cx.type_of(val)).collect::<Option<Types>>();
        let stated = if build.types == Val::Absent { None } else { Some(types_of(self, self.spread(&build.types))?) };
        let props = self.props(def, build, stated.as_ref().and_then(|types| types.first().copied()))?;
        let taken = types_of(self, &given)?;
        let results = stated.or_else(|| self.infer_results(def, &taken, &props))?;
        if !def.is_unknown() {
            Signature { def, operands: &taken, results: &results, props: &props }.check(self).ok()?;
        }
        let sketch = self.sketch.as_mut()?;
        let results = super::append(&mut sketch.types, &results);
        sketch.ops.push(SketchedOp { opcode: build.opcode, operands, props, results: results.clone() });
        match def.results {
            [only] if only.arity == Arity::One => super::new_values(results).next(),
            _ => Some(self.list(super::new_values(results))),
        }
    }
}
