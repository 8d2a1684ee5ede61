//! Compiles the LLVM IR of a `gpu.module` for the CPU. NVVM's intrinsics become calls of the emulator, and each kernel
//! gets a function that takes its arguments as the driver does.

use std::ffi::c_void;
use std::ops::Range;
use std::ptr::NonNull;

use mg_ir::Loc;
use mg_lowering::llvm::{Context, Format, Jit, Linkage, Llvm, Module, OptLevel, Parameter, Target};
use rustc_hash::FxHashMap;

use super::instrument::instrument;
use super::shared::Shared;
use super::{halves, launch, threads};
use crate::SHARED;

/// LLVM's number for the calling convention `ptx_kernel`.
const KERNEL: u32 = 71;

pub(super) type Kernels = FxHashMap<String, Kernel>;

/// Runs one thread, given a pointer to each argument.
pub(super) type Thread = unsafe extern "C" fn(*const *const c_void);

pub(super) struct Kernel {
    pub name: String,
    pub parameters: Vec<Parameter>,
    pub thread: Thread,
    /// Whether it has a barrier or a shuffle.
    pub waits: bool,
    pub bounds: Bounds,
    /// The variables that its blocks share.
    pub shared: Vec<Range<usize>>,
    /// The address of the shared memory whose size the launch gives.
    pub dynamic: usize,
    /// The addresses in and around all shared memory.
    pub rooms: Range<usize>,
    pub sites: &'static [Loc],
}

/// The sizes that a kernel demands of its blocks.
#[derive(Clone, Copy, Default)]
pub(super) struct Bounds {
    pub most: Option<[i64; 3]>,
    pub exact: Option<[i64; 3]>,
}

/// What is known of a kernel before it is compiled.
#[derive(Default)]
struct Facts {
    symbol: String,
    parameters: Vec<Parameter>,
    waits: bool,
    shared: Vec<Range<usize>>,
}

pub(super) fn compile(image: &[u8]) -> Result<Kernels, String> {
    let text = str::from_utf8(image).ok().filter(|text| text.starts_with("target "));
    let text = text.ok_or("the emulator runs only what --gpu-module-to-binary makes with the format 'llvm'")?;
    let text = text.replace("@llvm.nvvm.", "@emulated.").replace("@llvm.trap(", "@emulated.trap(");
    let llvm = Llvm::load()?;
    let (context, target) = (Context::new(llvm), Target::host(llvm, OptLevel::O1)?);
    let (shared, text) = Shared::take(&text, &context, &target)?;
    let (text, sites) = instrument(&text);
    let sites = &*sites.leak();
    let mut module = context.parse(target.adopt(&text).as_bytes())?;
    let bounds = bounds(&module, &text);
    // A memref's pointer for freeing may be anything, so it must be seen to be unused.
    target.run_passes(&mut module, "cgscc(inline),function(instsimplify,adce),globaldce")?;
    let (facts, variables) = survey(&module, &shared);
    module.link(context.parse(target.adopt(&support(&facts)).as_bytes())?)?;

    let needed = module.symbols().into_iter().filter(|symbol| symbol.is_needed());
    let needed: Vec<_> = needed.map(|symbol| symbol.name()).collect();
    let resolve = move |name: &[u8]| match variables.get(name) {
        Some(&address) => NonNull::new(address as *mut c_void),
        None => launch::symbol(name)
            .or_else(|| halves::symbol(name))
            .or_else(|| llvm.system_symbol(name.strip_prefix(b"__nv_").unwrap_or(name))),
    };
    if let Some(name) = needed.iter().find(|name| resolve(name).is_none()) {
        let name = String::from_utf8_lossy(name).replace("emulated.", "llvm.nvvm.");
        return Err(format!("a kernel uses '{name}', which the emulator does not have"));
    }
    let jit = Box::leak(Box::new(Jit::new(llvm, resolve)?));
    jit.add(&target.compile(module, Format::Object)?)?;
    let (dynamic, rooms) = (shared.dynamic(), shared.rooms);
    let kernel = |(name, Facts { symbol, parameters, waits, shared }): (String, Facts)| {
        let address = jit.address(format!("{symbol}.thread").as_bytes())?;
        // SAFETY: `support` wrote it with this signature, and its code is never freed.
        let thread = unsafe { std::mem::transmute::<*const c_void, Thread>(address) };
        let bounds = bounds.get(&name).copied().unwrap_or_default();
        Ok((
            name.clone(),
            Kernel { name, parameters, thread, waits, bounds, shared, dynamic, rooms: rooms.clone(), sites },
        ))
    };
    facts.into_iter().map(kernel).collect()
}

fn in_ptx(name: Vec<u8>) -> String {
    crate::names::ptx_name(mg_ir::Name::new(name)).to_string()
}

/// Those of each function of `module`, which has just been read from `text`.
fn bounds(module: &Module, text: &str) -> FxHashMap<String, Bounds> {
    let read = |header: &str, key: &str| {
        let (numbers, _) = header.split_once(&format!("\"nvvm.{key}\"=\""))?.1.split_once('"')?;
        let mut numbers = numbers.split(',').filter_map(|number| number.parse().ok());
        Some([(); 3].map(|()| numbers.next().unwrap_or(1)))
    };
    let headers = text.lines().filter(|line| line.starts_with("define "));
    let all = headers.map(|header| Bounds { most: read(header, "maxntid"), exact: read(header, "reqntid") });
    module.symbols().iter().filter(|symbol| symbol.is_defined()).map(|symbol| in_ptx(symbol.name())).zip(all).collect()
}

/// The kernels, by the names that PTX would give them, and the address of each shared variable. Also gives those and
/// each definition a plain name, which no function of the C library has.
fn survey(module: &Module, shared: &Shared) -> (FxHashMap<String, Facts>, FxHashMap<Vec<u8>, usize>) {
    let (symbols, new_name) = (module.symbols(), |index| format!("device.{index}"));
    let mut kernels = FxHashMap::default();
    for (index, symbol) in symbols.iter().enumerate().filter(|(_, it)| it.is_defined() && it.leave_convention(KERNEL)) {
        let facts = Facts { symbol: new_name(index), parameters: symbol.parameters(), ..Facts::default() };
        kernels.insert(in_ptx(symbol.name()), facts);
        symbol.set_linkage(Linkage::External);
    }
    let mut variables = FxHashMap::default();
    for (index, symbol) in symbols.iter().enumerate().filter(|(_, symbol)| !symbol.is_defined()) {
        let (name, is_shared) = (symbol.name(), symbol.address_space() == SHARED);
        let (variable, waits) = (shared.variable(&name), threads::WAITS.iter().any(|start| name.starts_with(start)));
        for user in if is_shared || waits { symbol.dependents() } else { Vec::new() } {
            let Some(kernel) = kernels.get_mut(&in_ptx(user)) else { continue };
            kernel.waits |= waits;
            kernel.shared.extend(variable.clone());
        }
        if is_shared {
            symbol.rename(new_name(index).as_bytes());
            variables.insert(symbol.name(), variable.map_or(shared.dynamic(), |bytes| bytes.start));
        }
    }
    for (index, symbol) in symbols.iter().enumerate().filter(|(_, symbol)| symbol.is_defined()) {
        symbol.rename(new_name(index).as_bytes());
    }
    (kernels, variables)
}

/// LLVM IR for the special registers, the shuffles, and the [`Thread`] of each kernel.
fn support(kernels: &FxHashMap<String, Facts>) -> String {
    let mut text = String::from(
        "@emulated.registers = external global [12 x i32]
@emulated.thread = external global i32
declare i64 @emulated.shuffle(i32, i32, i32, i32, i32)
define linkonce_odr i32 @emulated.read.ptx.sreg.laneid() {
  %number = load i32, ptr @emulated.thread
  %lane = and i32 %number, 31
  ret i32 %lane
}
",
    );
    for (number, mode) in threads::MODE_NAMES.into_iter().enumerate() {
        text.extend([("i32", "i32"), ("f32", "float")].map(|word| shuffles(number, mode, word)));
    }
    let registers = launch::REGISTER_NAMES.iter().flat_map(|name| ["x", "y", "z"].map(|axis| format!("{name}.{axis}")));
    for (index, register) in registers.enumerate() {
        text += &format!(
            "define linkonce_odr i32 @emulated.read.ptx.sreg.{register}() {{
  %value = load i32, ptr getelementptr (i32, ptr @emulated.registers, i32 {index})
  ret i32 %value
}}
"
        );
    }
    for Facts { symbol, parameters, .. } in kernels.values() {
        let (mut loads, mut arguments) = (String::new(), Vec::new());
        for (index, Parameter { ty, .. }) in parameters.iter().enumerate() {
            loads += &format!(
                "  %slot{index} = getelementptr ptr, ptr %all, i32 {index}
  %place{index} = load ptr, ptr %slot{index}
  %value{index} = load {ty}, ptr %place{index}, align 1
"
            );
            arguments.push(format!("{ty} %value{index}"));
        }
        let callee = format!("void @{symbol}({})", arguments.join(", "));
        text += &format!(
            "declare {callee}\ndefine void @{symbol}.thread(ptr %all) {{\n{loads}  call {callee}\n  ret void\n}}\n"
        );
    }
    text
}

/// The two intrinsics for one mode and one type: with the flag that says whether the lane is in range, and without.
fn shuffles(number: usize, mode: &str, (suffix, ty): (&str, &str)) -> String {
    let parameters = format!("i32 %members, {ty} %value, i32 %offset, i32 %clamp");
    let exchange = format!(
        "  %own = bitcast {ty} %value to i32
  %answer = call i64 @emulated.shuffle(i32 {number}, i32 %members, i32 %own, i32 %offset, i32 %clamp)
  %bits = trunc i64 %answer to i32
  %taken = bitcast i32 %bits to {ty}"
    );
    format!(
        "define linkonce_odr {ty} @emulated.shfl.sync.{mode}.{suffix}({parameters}) {{
{exchange}
  ret {ty} %taken
}}
define linkonce_odr {{ {ty}, i1 }} @emulated.shfl.sync.{mode}.{suffix}p({parameters}) {{
{exchange}
  %is_valid = icmp ugt i64 %answer, 4294967295
  %half = insertvalue {{ {ty}, i1 }} poison, {ty} %taken, 0
  %both = insertvalue {{ {ty}, i1 }} %half, i1 %is_valid, 1
  ret {{ {ty}, i1 }} %both
}}
"
    )
}
