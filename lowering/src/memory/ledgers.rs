//! Places the ops that keep the ledgers of a function, and makes the twins that give receipts.

use mg_ir::rt::{Editor, Place, Sketch};
use mg_ir::{Attr, AttrKind, DYNAMIC, Loc, Name, Op, Type, TypeKind, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::flow::Fate;
use super::{edit, entry, exits, is_memref, ops_where};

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

pub(super) fn carry_out(table: &mut Editor, plans: Vec<(Option<Op>, Plan)>, twins: Vec<(Op, Plan)>) {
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
        let (twin, loc) = (add_twin(table, function, names[&function]), table.loc(function));
        edit(table, Some(twin), |body| {
            let start = entry(body).expect("a twin is defined");
            let receipts = body.add_argument(start, list_of(Type::INDEX), loc);
            keep_books(body, plan, Some(receipts), &names);
        });
    }
    plans.into_iter().for_each(|(function, plan)| edit(table, function, |body| keep_books(body, plan, None, &names)));
}

/// A private copy of `function`, whose type has a list for receipts as its last input.
fn add_twin(table: &mut Editor, function: Op, name: Name) -> Op {
    let twin = table.add_like(Place::After(function), None, function, &[]);
    let signature = table.attr(function, "function_type").and_then(Attr::as_type).and_then(Type::signature);
    let (inputs, results) = signature.expect("a function has a type");
    let ty = Type::function(&[inputs, &[list_of(Type::INDEX)]].concat(), results);
    table.set_attr(twin, "function_type", Some(Attr::new(AttrKind::Type(ty))));
    table.set_attr(twin, "sym_name", Some(Attr::string(name)));
    table.set_attr(twin, "sym_visibility", Some(Attr::string(Name::new("private"))));
    table.set_attr(twin, "llvm.linkage", mg_dialects::llvm::internal_linkage());
    for for_outsiders in
        ["arg_attrs", "res_attrs", "llvm.emit_c_interface", "memory_effects", super::boundaries::TENSOR_ARGUMENTS]
    {
        table.set_attr(twin, for_outsiders, None);
    }
    twin
}

/// The lists that a function has opened, by their types.
struct Books(Vec<Value>);

impl Books {
    fn open(&mut self, ir: &mut Editor, ty: Type, loc: Loc) -> Value {
        self.0.iter().copied().find(|&list| ir.ty(list) == ty).unwrap_or_else(|| {
            let start = Place::Start(entry(ir).expect("the function is defined"));
            let opening = ir.add(start, loc, Sketch::new("mg_memory.open_list", &[], &[ty]));
            self.0.push(ir.result(opening, 0));
            ir.result(opening, 0)
        })
    }
}

/// `receipts` is the list that the caller of a twin has passed.
fn keep_books(ir: &mut Editor, plan: Plan, receipts: Option<Value>, twins: &FxHashMap<Op, Name>) {
    let mut books = Books(Vec::new());
    for (number, Entry { site, survivors, last }) in (0..).zip(plan.entries) {
        let (buffer, loc, attrs) = (ir.result(site, 0), ir.loc(site), [("site", Attr::int(Type::I64, number))]);
        let ledger = books.open(ir, ledger_for(ir.ty(buffer)), loc);
        let mut note = |name, place, buffers: &[Value]| {
            _ = ir.add(place, loc, Sketch { attrs: &attrs, ..Sketch::new(name, &[&[ledger], buffers], &[]) })
        };
        survivors.into_iter().for_each(|survivors| note("mg_memory.sweep", Place::Before(site), &survivors));
        note("mg_memory.enter", Place::After(site), &[buffer]);
        last.into_iter().for_each(|last| note("mg_memory.sweep", Place::After(last), &[]));
    }
    let ledgers = books.0.clone();
    let lists: Vec<Value> = ledgers.iter().copied().chain(receipts).collect();
    let (mut calls, mut seen) = (Vec::new(), FxHashSet::default());
    for (op, claim) in plan.claims {
        let Claim::Direct { value, fate } = claim else {
            calls.extend(if let Claim::Receipts(function) = claim {
                seen.insert(op).then_some((op, twins[&function]))
            } else {
                None
            });
            continue;
        };
        // What a twin returns is still its caller's.
        let told = if fate.intersects(Fate::TAKEN) { &lists } else { &ledgers };
        let inside = [("inside", Attr::unit())];
        let attrs = if is_memref(ir.ty(value)) || fate == Fate::FREED { &[][..] } else { &inside };
        ir.add(
            Place::Before(op),
            ir.loc(op),
            Sketch { attrs, ..Sketch::new("mg_memory.claim", &[&[value], told], &[]) },
        );
    }
    for (call, twin) in calls {
        let (loc, attrs) = (ir.loc(call), [("callee", Attr::symbol(twin))]);
        let (given, types): (Value, Vec<Type>) =
            (books.open(ir, list_of(Type::INDEX), loc), ir.result_types(call).collect());
        let operands = [ir.operands(call), &[given]].concat();
        let new = ir.add(
            Place::Before(call),
            loc,
            Sketch { attrs: &attrs, ..Sketch::new("func.call", &[&operands], &types) },
        );
        ir.add(Place::Before(call), loc, Sketch::new("mg_memory.settle", &[&[given], &lists], &[]));
        replace(ir, call, new);
    }
    for exit in exits(ir) {
        books.0.iter().for_each(|&list| {
            _ = ir.add(Place::Before(exit), ir.loc(exit), Sketch::new("mg_memory.close_list", &[&[list]], &[]))
        });
    }
    for (site, name) in plan.replaced {
        let (tensor, ty) = (ir.operands(site)[0], ir.ty(ir.result(site, 0)));
        let new = ir.add(Place::Before(site), ir.loc(site), Sketch::new(name, &[&[tensor]], &[ty]));
        replace(ir, site, new);
    }
}

fn replace(ir: &mut Editor, old: Op, new: Op) {
    ir.results(old).zip(ir.results(new)).for_each(|(old, new)| ir.replace_uses(old, new));
    ir.erase(old);
}
