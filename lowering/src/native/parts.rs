//! Compiling a large program for this process in parts, on several threads.
//!
//! A function that is never inlined, such as a kernel, loses little by being compiled alone. Those are dealt out to the
//! parts, and all else that must exist once stays in the first. Each part has its own copy of the constants and the small
//! functions that it uses. The parts do not depend on the number of cores, so neither does the code.

use std::cmp::Reverse;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use rustc_hash::FxHashMap;

use super::Backend;
use crate::llvm::{Context, Format, Linkage, Module, Symbol, Target, guarded};

/// The fewest instructions that are worth a part.
const MIN_PART: usize = 4000;

/// Each part reads the whole program.
const MAX_PARTS: usize = 8;

/// What crosses the borders of functions, and so is done before they are parted: constant arguments above all.
const ACROSS_FUNCTIONS: &str = "ipsccp,function(instsimplify,dce),ipsccp,deadargelim,globaldce";

/// The part that defines each symbol of which there are no copies.
type Homes = FxHashMap<Vec<u8>, usize>;

/// The objects of `module`, which is for `target`.
pub(super) fn compile(backend: Backend, target: &Target, mut module: Module) -> Result<Vec<Vec<u8>>, String> {
    if part_count(&module) == 1 || module.symbols().iter().any(Symbol::is_thread_local) {
        return Ok(vec![target.compile(module, Format::Object)?]);
    }
    let t = std::time::Instant::now();
    target.run_passes(&mut module, ACROSS_FUNCTIONS)?;
    let count = part_count(&module);
    let (homes, bitcode) = (deal(&module, count), module.bitcode());
    eprintln!("across {:?}", t.elapsed());
    let (next, objects) = (AtomicUsize::new(0), vec![OnceLock::new(); count]);
    let work = || {
        let parts = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&part| part < count);
        parts.for_each(|part| _ = objects[part].set(compile_part(backend, &bitcode, &homes, part)));
    };
    let threads = if backend.is_serial { 1 } else { thread::available_parallelism().map_or(1, usize::from) };
    guarded(|| {
        thread::scope(|scope| {
            // This thread does what one that cannot start would have done.
            for _ in 1..threads.min(count) {
                let _ = thread::Builder::new().stack_size(mg_ir::STACK_SIZE).spawn_scoped(scope, work);
            }
            work();
        });
    });
    objects.into_iter().map(|object| object.into_inner().expect("each part has been taken")).collect()
}

fn is_movable(symbol: &Symbol) -> bool {
    symbol.is_defined() && symbol.is_local() && symbol.is_kept_apart()
}

fn part_count(module: &Module) -> usize {
    let sizes: Vec<usize> =
        module.symbols().iter().filter(|symbol| is_movable(symbol)).map(Symbol::instruction_count).collect();
    1 + (sizes.iter().sum::<usize>() / MIN_PART).min(sizes.len()).min(MAX_PARTS - 1)
}

/// Also lets the other parts see each symbol that gets a home.
fn deal(module: &Module, count: usize) -> Homes {
    let (mut symbols, mut homes, mut loads) = (module.symbols(), Homes::default(), vec![0; count]);
    symbols.retain(|symbol| symbol.is_defined() && (is_movable(symbol) || symbol.is_mutable() || !symbol.is_local()));
    symbols.sort_by_cached_key(|symbol| Reverse(symbol.instruction_count()));
    for symbol in symbols {
        let lightest = (1..count).min_by_key(|&part| loads[part]);
        let home = lightest.filter(|_| is_movable(&symbol)).unwrap_or(0);
        loads[home] += symbol.instruction_count();
        homes.insert(symbol.name(), home);
        if symbol.is_local() || symbol.has_linkage(Linkage::LinkOnce) {
            symbol.set_linkage(Linkage::External);
        }
    }
    homes
}

fn compile_part(backend: Backend, bitcode: &[u8], homes: &Homes, part: usize) -> Result<Vec<u8>, String> {
    let (context, target) = (Context::new(backend.llvm), Target::host(backend.llvm, backend.level)?);
    let mut module = context.parse(bitcode)?;
    let is_elsewhere = |symbol: &&Symbol| homes.get(&symbol.name()).is_some_and(|&home| home != part);
    module.symbols().iter().filter(is_elsewhere).for_each(Symbol::give_way_to_declaration);
    target.run_passes(&mut module, "globaldce")?;
    if std::env::var("DUMP").is_ok() {
        std::fs::write(format!("/tmp/rn/part{part}.bc"), module.bitcode()).unwrap();
    }
    let t = std::time::Instant::now();
    let r = target.compile(module, Format::Object);
    eprintln!("part {part} {:?}", t.elapsed());
    r
}
