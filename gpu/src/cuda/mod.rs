//! MLIR's `mgpu*` functions over the CUDA driver.
//!
//! They are LLVM IR, like the CPU's runtime, so that one copy serves both `mg-run` and programs that run without us.
//! Those two differ only in `@cuda.find`, which gives a function of the driver: here it asks the library that `cudarc`
//! has loaded, and `loader.ll` loads its own.

use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;
use std::sync::LazyLock;

use cudarc::driver::sys::{self, CUdevice_attribute, CUresult};
use mg_lowering::llvm::Llvm;
use mg_lowering::{Backend, Libraries};

use crate::binary::chip_for;

/// The functions of the driver that `runtime.ll` calls, and their parameters. An address on the device is a `ptr` too.
const DRIVER: [(&str, &str); 26] = [
    ("cuInit", "i32"),
    ("cuDeviceGet", "ptr i32"),
    ("cuDevicePrimaryCtxRetain", "ptr i32"),
    ("cuCtxSetCurrent", "ptr"),
    ("cuModuleLoadData", "ptr ptr"),
    ("cuModuleLoadDataEx", "ptr ptr i32 ptr ptr"),
    ("cuModuleUnload", "ptr"),
    ("cuModuleGetFunction", "ptr ptr ptr"),
    ("cuFuncSetAttribute", "ptr i32 i32"),
    ("cuLaunchKernel", "ptr i32 i32 i32 i32 i32 i32 i32 ptr ptr ptr"),
    ("cuStreamCreate", "ptr i32"),
    ("cuStreamDestroy_v2", "ptr"),
    ("cuStreamSynchronize", "ptr"),
    ("cuStreamWaitEvent", "ptr ptr i32"),
    ("cuEventCreate", "ptr i32"),
    ("cuEventDestroy_v2", "ptr"),
    ("cuEventSynchronize", "ptr"),
    ("cuEventRecord", "ptr ptr"),
    ("cuMemAlloc_v2", "ptr i64"),
    ("cuMemAllocManaged", "ptr i64 i32"),
    ("cuMemFree_v2", "ptr"),
    ("cuMemcpyAsync", "ptr ptr i64 ptr"),
    ("cuMemsetD16Async", "ptr i16 i64 ptr"),
    ("cuMemsetD32Async", "ptr i32 i64 ptr"),
    ("cuMemHostRegister_v2", "ptr i64 i32"),
    ("cuMemHostUnregister", "ptr"),
];

static RUNTIME: LazyLock<String> = LazyLock::new(|| runtime("declare ptr @cuda.find(ptr)\n"));
pub(crate) static STANDALONE_RUNTIME: LazyLock<String> = LazyLock::new(|| runtime(include_str!("loader.ll")));

fn runtime(find: &str) -> String {
    [include_str!("runtime.ll"), find].concat() + &DRIVER.map(checked_call).concat()
}

/// `@driver.NAME`, which calls the driver's function and ends the program if that fails.
fn checked_call((name, types): (&str, &str)) -> String {
    let parameters: Vec<_> = types.split(' ').enumerate().map(|(index, ty)| format!("{ty} %p{index}")).collect();
    let (parameters, documented) = (parameters.join(", "), name.trim_end_matches("_v2"));
    let text = |text: &str| format!("private constant [{} x i8] c\"{text}\\00\"", text.len() + 1);
    let (symbol, documented) = (text(name), text(documented));
    format!(
        "@symbol.{name} = {symbol}
@name.{name} = {documented}
@address.{name} = internal global ptr null
define internal void @driver.{name}({parameters}) {{
  %function = call ptr @cuda.function(ptr @address.{name}, ptr @symbol.{name})
  %status = call i32 %function({parameters})
  call void @cuda.check(ptr @name.{name}, i32 %status)
  ret void
}}
"
    )
}

/// Loads the driver, and gives the chip to compile for.
pub(crate) fn open() -> Result<&'static str, String> {
    let unusable = |why| format!("{why}; --device=emulated runs kernels without one");
    // SAFETY: loading runs the driver's initializers, which the user trusts as much as this program.
    if !unsafe { sys::is_culib_present() } {
        return Err(unusable("there is no CUDA driver (libcuda.so.1) to reach a GPU through".to_string()));
    }
    // `cudarc` would panic.
    let called = [c"cuInit", c"cuDeviceGet", c"cuDeviceGetAttribute"];
    // SAFETY: the names are C strings, and the driver is there.
    if let Some(name) = called.into_iter().find(|name| unsafe { find(name.as_ptr()) }.is_null()) {
        return Err(format!("the CUDA driver lacks {}", name.to_string_lossy()));
    }
    let check = |call, status| match status {
        CUresult::CUDA_SUCCESS => Ok(()),
        _ => Err(unusable(format!("there is no GPU that CUDA can use: {call} failed with {status:?}"))),
    };
    let (mut device, mut major, mut minor) = (0, 0, 0);
    // SAFETY: each writes at most the one number that it is given.
    unsafe {
        check("cuInit", sys::cuInit(0))?;
        check("cuDeviceGet", sys::cuDeviceGet(&raw mut device, 0))?;
        for (number, attribute) in [
            (&raw mut major, CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR),
            (&raw mut minor, CUdevice_attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
        ] {
            check("cuDeviceGetAttribute", sys::cuDeviceGetAttribute(number, attribute, device))?;
        }
    }
    chip_for(major * 10 + minor, Llvm::load()?.major)
        .ok_or(format!("the GPU is an sm_{major}{minor}, which is too old"))
}

/// The driver must be open.
pub(crate) fn offer(backend: Backend, libraries: &mut Libraries) -> Backend {
    libraries.define("cuda.find", find as *const ());
    backend.with_runtime(&RUNTIME)
}

/// # Safety
/// `name` is a C string, and the driver is present.
unsafe extern "C" fn find(name: *const c_char) -> *mut c_void {
    // SAFETY: as the caller promises. Any symbol can be read as a bare address.
    unsafe { sys::culib().get::<*mut c_void>(CStr::from_ptr(name).to_bytes()).map_or(null_mut(), |address| *address) }
}
