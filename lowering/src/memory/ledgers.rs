//! Places the ops that keep the ledgers of a function, and makes the twins that give receipts.

use mg_dialects::ops::{func, mg_memory};
use mg_ir::{Attr, AttrKind, DYNAMIC, Editor, Loc, Name, Op, OpState, Place, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::Fate;
use super::{Result, edit, entry, exits, is_memref, ops_where};

/// What is to change in one function.
#[derive(Default)]
pub(super) struct Plan {
    /// The ops that another takes the place of.
    pub(super) replaced: Vec<(Op, &'static str)>,
    pub(super) entries: Vec<Entry>,
    pub(super) claims: Vec<(Op, Claim)>,
}

/// An op whose buffers go in a ledger.
pub(super) struct Entry {
    pub(super) site: Op,
    /// If its earlier buffers can be freed when it runs again: the values that may still hold one.
    pub(super) survivors: Option<Vec<Value>>,
    /// The op of the entry block after which none is needed. Without one, they last until the function ends.
    pub(super) last: Option<Op>,
}

pub(super) enum Claim {
    /// The op takes over the buffer that this value holds.
    Direct { value: Value, fate: Fate },
    /// It calls this function, whose twin can tell what it took.
    Receipts(Op),
}

impl Plan {
    pub(super) fn twins(&self) -> impl Iterator<Item = Op> {
        self.claims
            .iter()
            .filter_map(|(_, claim)| if let Claim::Receipts(function) = claim { Some(*function) } else { None })
    }
}

fn list_of(item: Type) -> Type {
    let memref =
        |shape, element| Type::new(TypeKind::MemRef { shape: Some(shape), element, layout: None, space: None });
    memref(&[], memref(&[DYNAMIC], item))
}

fn ledger_for(buffer: Type) -> Type {
    let TypeKind::MemRef { element, space, .. } = buffer.kind() else { unreachable!("only memrefs are entered") };
    let layout = Some(Attr::new(AttrKind::Strided { strides: &[], offset: DYNAMIC }));
    list_of(Type::new(TypeKind::MemRef { shape: Some(&[]), element, layout, space }))
}

pub(super) fn carry_out(table: &mut Editor, plans: Vec<(Option<Op>, Plan)>, twins: Vec<(Op, Plan)>) -> Result<()> {
    let mut taken: FxHashSet<Name> =
        ops_where(table, |_| true).into_iter().filter_map(|op| table.symbol_name(op)).collect();
    let fresh = |&(function, _): &(Op, Plan)| {
        let stem = table.symbol_name(function).map(|name| name.to_string()).unwrap_or_default();
        let mut names = (1..).map(|count| Name::new(format!("{stem}{}", ".reporting".repeat(count))));
        (function, names.find(|&name| taken.insert(name)).expect("the names never end"))
    };
    let names: FxHashMap<Op, Name> = twins.iter().map(fresh).collect();
    // A twin is copied before anything changes, so the same handles suit it.
    for (function, plan) in twins {
        let (twin, loc) = (add_twin(table, function, names[&function])?, table.loc(function));
        edit(table, Some(twin), |body| {
            let start = entry(body).expect("a twin is defined");
            let receipts = body.add_argument(start, list_of(Type::INDEX), loc)?;
            keep_books(body, plan, Some(receipts), &names)
        })?;
    }
    plans
        .into_iter()
        .try_for_each(|(function, plan)| edit(table, function, |body| keep_books(body, plan, None, &names)))
}

/// A private copy of `function`, whose type has a list for receipts as its last input.
fn add_twin(table: &mut Editor, function: Op, name: Name) -> Result<Op> {
    let twin = table.clone_op(Place::After(function), function, |value| value)?;
    for for_outsiders in
        ["arg_attrs", "res_attrs", "llvm.emit_c_interface", "memory_effects", super::boundaries::TENSOR_ARGUMENTS]
    {
        table.set_attr(twin, for_outsiders, None)?;
    }
    let signature = table.attr(function, "function_type").and_then(Attr::as_type).and_then(Type::signature);
    let (inputs, results) = signature.expect("a function has a type");
    table.write_attr(twin, "function_type", Type::function(&[inputs, &[list_of(Type::INDEX)]].concat(), results))?;
    table.write_attr(twin, "sym_name", name)?;
    table.write_attr(twin, "sym_visibility", Name::new("private"))?;
    table.set_attr(twin, "llvm.linkage", mg_dialects::llvm::internal_linkage())?;
    Ok(twin)
}

/// The lists that a function has opened, by their types.
struct Books(Vec<Value>);

impl Books {
    fn open(&mut self, ir: &mut Editor, ty: Type, loc: Loc) -> Result<Value> {
        if let Some(&list) = self.0.iter().find(|&&list| ir.ty(list) == ty) {
            return Ok(list);
        }
        let start = Place::Start(entry(ir).expect("the function is defined"));
        let list = ir.insert(start, loc, mg_memory::OpenListOp::build(ty))?.list(ir);
        self.0.push(list);
        Ok(list)
    }
}

/// `receipts` is the list that the caller of a twin has passed.
fn keep_books(ir: &mut Editor, plan: Plan, receipts: Option<Value>, twins: &FxHashMap<Op, Name>) -> Result<()> {
    let mut books = Books(Vec::new());
    for (number, Entry { site, survivors, last }) in (0..).zip(plan.entries) {
        let (buffer, loc) = (ir.result(site, 0), ir.loc(site));
        let ledger = books.open(ir, ledger_for(ir.ty(buffer)), loc)?;
        if let Some(survivors) = survivors {
            ir.insert(Place::Before(site), loc, mg_memory::SweepOp::build(ledger, number).kept(&survivors))?;
        }
        ir.insert(Place::After(site), loc, mg_memory::EnterOp::build(ledger, buffer, number))?;
        if let Some(last) = last {
            ir.insert(Place::After(last), loc, mg_memory::SweepOp::build(ledger, number))?;
        }
    }
    let ledgers = books.0.clone();
    let lists: Vec<Value> = ledgers.iter().copied().chain(receipts).collect();
    let (mut calls, mut seen) = (Vec::new(), FxHashSet::default());
    for (op, claim) in plan.claims {
        match claim {
            Claim::Receipts(function) => calls.extend(seen.insert(op).then_some((op, twins[&function]))),
            Claim::Direct { value, fate } => {
                // What a twin returns is still its caller's.
                let told = if fate.intersects(Fate::TAKEN) { &lists } else { &ledgers };
                let is_inside = !is_memref(ir.ty(value)) && fate != Fate::FREED;
                ir.insert(
                    Place::Before(op),
                    ir.loc(op),
                    mg_memory::ClaimOp::build(value).lists(told).inside(is_inside),
                )?;
            }
        }
    }
    for (call, twin) in calls {
        let (loc, types): (_, Vec<Type>) = (ir.loc(call), ir.result_types(call).collect());
        let given = books.open(ir, list_of(Type::INDEX), loc)?;
        let operands = [ir.operands(call), &[given]].concat();
        let new =
            ir.insert(Place::Before(call), loc, func::CallOp::build(twin).operands(&operands).result_types(&types))?;
        ir.insert(Place::Before(call), loc, mg_memory::SettleOp::build(given).lists(&lists))?;
        ir.replace_op(call, new.results(ir))?;
    }
    for exit in exits(ir) {
        for &list in &books.0 {
            ir.insert(Place::Before(exit), ir.loc(exit), mg_memory::CloseListOp::build(list))?;
        }
    }
    for (site, name) in plan.replaced {
        let new = OpState::new(name).operands(&ir.operands(site)[..1]).result_types(&[ir.ty(ir.result(site, 0))]);
        let new = ir.insert(Place::Before(site), ir.loc(site), new)?;
        ir.replace_op(site, ir.results(new))?;
    }
    Ok(())
}
