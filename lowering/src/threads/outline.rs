//! `--outline-parallel-loops`: each loop that has `mg.tasks` becomes a function of a range of its tasks.
//!
//! LLVM must know as much in there as it did in place. So constants and views are made again inside, and an argument that
//! is apart from all others says so. Buffers themselves are always arguments, so that loops which differ only in those
//! become equal functions.

use mg_dialects::ops::{func, scf};
use mg_ir::{Attr, Diagnostic, Editor, EffectKind, Ir, Name, Op, Place, Traits, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::work::Estimator;
use super::{functions, ops_in};

const MARK: &str = "mg.tasks";

/// How long a chain of ops is made again.
const MAX_DEPTH: u32 = 8;

/// The most numbers and pointers that are handed to other threads, which get them in one struct.
const MAX_HANDED: usize = 1024;

pub(super) fn outline_all(module: &mut Editor) -> Result<(), Diagnostic> {
    let taken: FxHashSet<Name> = module.symbols().map(|(name, _)| name).collect();
    let is_free = |name: &Name| !taken.contains(name) && !taken.contains(&Name::new(format!("{name}.task")));
    let mut names = (0..).map(|number| Name::new(format!("mg.loop.{number}"))).filter(is_free);
    let is_forging =
        |&function: &Op| module.body(function).is_some_and(|ir| ir.all_ops().into_iter().any(|op| forges(ir, op)));
    let calls_may_forge = functions(module).iter().any(is_forging);
    for function in functions(module) {
        let outlined = module.with_body(function, |module, host| {
            let marked = host.all_ops().into_iter().filter(|&op| host.attr(op, MARK).is_some());
            let loops = marked.filter_map(|op| scf::ParallelOp::of(host, op));
            let is_plain =
                |&tasks: &scf::ParallelOp| host.operands(tasks.op()).len() == 3 && host.results(tasks.op()).len() == 0;
            // Those inside go first, as outlining erases them.
            loops.filter(is_plain).collect::<Vec<_>>().into_iter().rev().try_for_each(|tasks| {
                let name = names.next().expect("they do not end");
                outline(module, Place::After(function), name, host, tasks, calls_may_forge)
            })
        });
        outlined.unwrap_or(Ok(()))?;
    }
    Ok(())
}

fn outline(
    module: &mut Editor,
    place: Place,
    name: Name,
    host: &mut Editor,
    tasks: scf::ParallelOp,
    calls_may_forge: bool,
) -> Result<(), Diagnostic> {
    let (op, loc) = (tasks.op(), host.loc(tasks.op()));
    let &[low, high, step] = host.operands(op) else { unreachable!("it has one dimension") };
    let mut needs = Needs::default();
    host.captures(&[tasks.region(host)]).into_iter().chain([step]).for_each(|value| needs.add(host, value, MAX_DEPTH));
    let Needs { arguments, remade, .. } = needs;
    let scalars = |&value: &Value| host.ty(value).shape().map_or(2, |sizes| 3 + 2 * sizes.len());
    if arguments.iter().map(scalars).sum::<usize>() > MAX_HANDED {
        return Ok(());
    }
    let work = Estimator { ir: host, outermost: tasks }.total().build(host, Place::Before(op), loc)?;
    let operands = [&[low, high, work], &arguments[..]].concat();
    let types: Vec<Type> = operands.iter().map(|&value| host.ty(value)).collect();

    let inside = ops_in(host, tasks);
    let calls = inside.iter().any(|&op| host.has(op, Traits::CALL));
    let may_forge = calls && calls_may_forge || inside.iter().any(|&op| forges(host, op));
    let names_globals =
        calls || inside.iter().flat_map(|&op| host.results(op)).any(|x| host.viewed_global(x).is_some());
    let attributes = operands.iter().map(|&value| {
        let is_unique = !may_forge && is_apart_from_all(host, value, &arguments, names_globals);
        Attr::dictionary(&mut Vec::from_iter(is_unique.then(|| (Name::new("mg.noalias"), Attr::unit()))))
    });
    let function = func::FuncOp::build(name, Type::function(&types, &[]))
        .sym_visibility(Some(Name::new("private")))
        .no_inline(true)
        .arg_attrs(Some(Attr::new(mg_ir::AttrKind::Array(&attributes.collect::<Vec<_>>()))))
        .attr("llvm.linkage", mg_dialects::llvm::internal_linkage().expect("it is one of the cases"));
    let function = module.insert(place, loc, function)?;

    let mut body = module.edit_body(function.op()).expect("a function has a body");
    let entry = body.add_block(body.roots()[0], &types, loc)?;
    let (end, from, to) = (Place::End(entry), body.args(entry)[0], body.args(entry)[1]);
    let mut bound: FxHashMap<Value, Value> = arguments.into_iter().zip(body.args(entry)[3..].iter().copied()).collect();
    for original in remade {
        let copy = body.import_op(end, host, original, |value| bound[&value])?;
        bound.extend(host.results(original).zip(body.results(copy)));
    }
    // Only the bounds can be missing, and those are set next.
    let copy = body.import_op(end, host, op, |value| bound.get(&value).copied().unwrap_or(from))?;
    body.set_operand(copy, 0, from)?;
    body.set_operand(copy, 1, to)?;
    body.set_attr(copy, MARK, None)?;
    body.insert(end, loc, func::ReturnOp::build())?;

    host.insert(Place::Before(op), loc, func::CallOp::build(name).operands(&operands).attr(MARK, Attr::unit()))?;
    host.erase(op)
}

/// What a loop needs from outside.
#[derive(Default)]
struct Needs {
    arguments: Vec<Value>,
    /// Each comes after those that it uses.
    remade: Vec<Op>,
    seen: FxHashSet<Value>,
}

impl Needs {
    fn add(&mut self, ir: &Ir, value: Value, depth: u32) {
        if self.seen.contains(&value) {
            return;
        }
        let is_view = |op| ir.has(op, Traits::PURE) && ir.viewed(ir.result(op, 0)).is_some();
        match ir.producer(value).filter(|&op| depth > 0 && (is_view(op) || is_static(ir, value, depth))) {
            Some(op) => {
                ir.operands(op).iter().for_each(|&operand| self.add(ir, operand, depth - 1));
                self.seen.extend(ir.results(op));
                self.remade.push(op);
            }
            None => {
                self.seen.insert(value);
                self.arguments.push(value);
            }
        }
    }
}

/// Whether `value` follows from constants and static sizes.
fn is_static(ir: &Ir, value: Value, depth: u32) -> bool {
    let Some(op) = ir.producer(value).filter(|_| depth > 0 && !may_point(ir.ty(value))) else { return false };
    let is_known = |&operand: &Value| match ir.has_effect(op, EffectKind::Inspect) && may_point(ir.ty(operand)) {
        true => ir.ty(ir.under_views(operand)).element_count().is_some(),
        false => is_static(ir, operand, depth - 1),
    };
    ir.has(op, Traits::CONSTANT)
        || ir.has(op, Traits::PURE)
            && ir.regions(op).is_empty()
            && !ir.operands(op).is_empty()
            && ir.operands(op).iter().all(is_known)
}

/// Whether the loop can reach the memory of `value` through none of its other `arguments`. If it `names_globals`, it may
/// reach any of those.
fn is_apart_from_all(ir: &Ir, value: Value, arguments: &[Value], names_globals: bool) -> bool {
    let global = |value| ir.viewed_global(ir.under_views(value));
    let is_apart = |&other: &Value| {
        other == value
            || !may_point(ir.ty(other))
            || ir.are_apart(value, other)
            || global(value).zip(global(other)).is_some_and(|(a, b)| a != b)
    };
    let is_fresh = ir.allocator(ir.under_views(value)).is_some();
    matches!(ir.ty(value).kind(), TypeKind::MemRef { .. })
        && (is_fresh || global(value).is_some() && !names_globals)
        && arguments.iter().all(is_apart)
}

/// Whether `op` may give a way to memory that did not come from its operands, as a load of a memref does.
fn forges(ir: &Ir, op: Op) -> bool {
    let is_traced =
        |value| ir.viewed(value).is_some() || ir.allocator(value).is_some() || ir.viewed_global(value).is_some();
    let passes_on =
        ir.has(op, Traits::TRANSPARENT) || ir.has(op, Traits::CALL) || ir.opcode(op).name() == "arith.select";
    !passes_on && ir.results(op).any(|result| may_point(ir.ty(result)) && !is_traced(result))
}

fn may_point(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef { .. }) || ty.element().width().is_none()
}
