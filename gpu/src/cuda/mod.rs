//! MLIR's `mgpu*` functions over the CUDA driver.
//!
//! They are LLVM IR, like the CPU's runtime, so that one copy serves both `mg-run` and programs that run without us.
//! Those two differ only in `@cuda.find`, which gives a function of the driver: here it asks the library that we have
//! loaded, and `loader.ll` loads its own.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

use libloading::Library;
use mg_lowering::llvm::Llvm;
use mg_lowering::{Backend, Libraries};

use crate::binary::chip_for;

/// The functions of the driver that the runtime calls, and their parameters. An address on the device is a `ptr` too.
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

/// The name without a version may be the toolkit's stub, which is only there to be linked against.
const LIBRARY: &str = if cfg!(windows) { "nvcuda.dll" } else { "libcuda.so.1" };

/// `CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR` and `_MINOR`.
const CAPABILITY: [c_int; 2] = [75, 76];

// SAFETY: loading runs the driver's initializers, which the user trusts as much as this program.
static LOADED: LazyLock<Option<Library>> = LazyLock::new(|| unsafe { Library::new(LIBRARY) }.ok());

static RUNTIME: LazyLock<String> = LazyLock::new(|| runtime("declare ptr @cuda.find(ptr)\n"));
pub(crate) static STANDALONE_RUNTIME: LazyLock<String> = LazyLock::new(|| runtime(include_str!("loader.ll")));

fn runtime(find: &str) -> String {
    [include_str!("runtime.ll"), include_str!("registry.ll"), find].concat() + &DRIVER.map(checked_call).concat()
}

/// `@try.NAME`, which calls the driver's function, and `@driver.NAME`, which also ends the program if that fails.
fn checked_call((name, types): (&str, &str)) -> String {
    let parameters: Vec<_> = types.split(' ').enumerate().map(|(index, ty)| format!("{ty} %p{index}")).collect();
    let (parameters, documented) = (parameters.join(", "), name.trim_end_matches("_v2"));
    let text = |text: &str| format!("private constant [{} x i8] c\"{text}\\00\"", text.len() + 1);
    let (symbol, documented) = (text(name), text(documented));
    format!(
        "@symbol.{name} = {symbol}
@name.{name} = {documented}
@address.{name} = internal global ptr null
define internal i32 @try.{name}({parameters}) {{
  %function = call ptr @cuda.function(ptr @address.{name}, ptr @symbol.{name})
  %status = call i32 %function({parameters})
  ret i32 %status
}}
define internal void @driver.{name}({parameters}) {{
  %status = call i32 @try.{name}({parameters})
  call void @cuda.check(ptr @name.{name}, i32 %status)
  ret void
}}
"
    )
}

/// Loads the driver, and gives the chip to compile for.
pub(crate) fn open() -> Result<&'static str, String> {
    let unusable = |why| format!("{why}; --device=emulated runs kernels without one");
    let driver = LOADED
        .as_ref()
        .ok_or_else(|| unusable(format!("there is no CUDA driver ({LIBRARY}) to reach a GPU through")))?;
    let check = |call: &str, status: Result<c_int, libloading::Error>| match status {
        Ok(0) => Ok(()),
        Ok(error) => Err(unusable(format!(
            "there is no GPU that CUDA can use: {call} failed with {}",
            error_name(driver, error)
        ))),
        Err(_) => Err(format!("the CUDA driver lacks {call}")),
    };
    let (mut device, mut numbers) = (0, [0; 2]);
    // SAFETY: these are their signatures, and each writes at most the one number that it is given.
    unsafe {
        check("cuInit", driver.get::<extern "C" fn(u32) -> c_int>("cuInit").map(|init| init(0)))?;
        let choose = driver.get::<extern "C" fn(&mut c_int, c_int) -> c_int>("cuDeviceGet");
        check("cuDeviceGet", choose.map(|choose| choose(&mut device, 0)))?;
        for (number, attribute) in numbers.iter_mut().zip(CAPABILITY) {
            let ask = driver.get::<extern "C" fn(&mut c_int, c_int, c_int) -> c_int>("cuDeviceGetAttribute");
            check("cuDeviceGetAttribute", ask.map(|ask| ask(number, attribute, device)))?;
        }
    }
    let [major, minor] = numbers;
    chip_for(major * 10 + minor, Llvm::load()?.major)
        .ok_or(format!("the GPU is an sm_{major}{minor}, which is too old"))
}

fn error_name(driver: &Library, error: c_int) -> String {
    let mut name = null();
    // SAFETY: that is its signature, and if it succeeds it gives a C string that lasts.
    unsafe {
        match driver.get::<extern "C" fn(c_int, &mut *const c_char) -> c_int>("cuGetErrorName") {
            Ok(ask) if ask(error, &mut name) == 0 => CStr::from_ptr(name).to_string_lossy().into_owned(),
            _ => format!("error {error}"),
        }
    }
}

/// The driver must be open.
pub(crate) fn offer(backend: Backend, libraries: &mut Libraries) -> Backend {
    libraries.define("cuda.find", find as *const ());
    backend.with_runtime(&RUNTIME)
}

/// # Safety
/// `name` is a C string.
unsafe extern "C" fn find(name: *const c_char) -> *mut c_void {
    // SAFETY: as the caller promises. Any symbol can be read as a bare address.
    let address =
        LOADED.as_ref().and_then(|driver| unsafe { driver.get::<*mut c_void>(CStr::from_ptr(name).to_bytes()) }.ok());
    address.map_or(null_mut(), |address| *address)
}
