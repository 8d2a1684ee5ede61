//! The programs and files that `RUN` lines may name, and what happens when one is not installed.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use libtest_mimic::Trial;

/// Each must be of version 22, so it is looked for under Debian's name for that.
const EXTERNAL: [&str; 7] = ["llvm-tblgen", "mlir-opt", "mlir-runner", "mlir-translate", "llvm-as", "llvm-dis", "lli"];

/// Where `%t` lies. A test may run what it has built there.
pub const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

type Find = fn() -> Option<PathBuf>;

/// Each substitution for something installed, with what that is.
const INSTALLED: [(&str, &str, Find); 8] = [
    ("%mlir_include", "libmlir-22-dev with llvm-tblgen-22", mlir_include),
    ("%runner_library", "libmlir_c_runner_utils", || mlir_library("libmlir_c_runner_utils.so")),
    ("%memref_library", "libmlir_runner_utils", || mlir_library("libmlir_runner_utils.so")),
    ("%rust_toolchain", "a Rust toolchain with libLLVM", toolchain),
    ("%old_llvm", "LLVM 19", old_llvm),
    ("%cuda", "CUDA's ptxas with libdevice, under MG_CUDA,", cuda),
    ("%with_driver", "a C compiler", || Some(format!("LD_LIBRARY_PATH={}", mock_driver()?.display()).into())),
    ("%without_driver", "a system without the CUDA driver", || lacks_driver().then(|| "LD_LIBRARY_PATH=".into())),
];

pub fn program(name: &str) -> Option<PathBuf> {
    match name {
        "mg-opt" => Some(env!("CARGO_BIN_EXE_mg-opt").into()),
        "mg-rules" => Some(env!("CARGO_BIN_EXE_mg-rules").into()),
        "mg-run" => Some(env!("CARGO_BIN_EXE_mg-run").into()),
        "cc" | "cp" | "nvim" | "valgrind" => on_path(name),
        "ptxas" => Some(cuda()?.join("bin/ptxas")),
        _ if EXTERNAL.contains(&name) => on_path(&format!("{name}-22")),
        _ if Path::new(name).starts_with(SCRATCH) => Some(name.into()),
        _ => None,
    }
}

fn on_path(name: &str) -> Option<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(name)).find(|path| path.is_file())
}

fn mlir_library(name: &str) -> Option<PathBuf> {
    let lli = program("lli")?.canonicalize().ok()?;
    Some(lli.parent()?.with_file_name("lib").join(name)).filter(|path| path.exists())
}

/// The folder of MLIR's `.td` files, if TableGen is there to read them.
fn mlir_include() -> Option<PathBuf> {
    let folder = on_path("llvm-tblgen-22")?.canonicalize().ok()?.parent()?.with_file_name("include");
    folder.join("mlir/IR/OpBase.td").exists().then_some(folder)
}

fn toolchain() -> Option<PathBuf> {
    let root = String::from_utf8(Command::new("rustc").args(["--print", "sysroot"]).output().ok()?.stdout).ok()?;
    let mut files = Path::new(root.trim_end()).join("lib").read_dir().ok()?.flatten();
    files.any(|file| file.file_name().to_string_lossy().starts_with("libLLVM")).then(|| root.trim_end().into())
}

/// The oldest that we accept, where Debian's `libllvm19` puts it.
fn old_llvm() -> Option<PathBuf> {
    let file = PathBuf::from(format!("/usr/lib/{}-linux-gnu/libLLVM.so.19.1", std::env::consts::ARCH));
    file.exists().then_some(file)
}

/// A toolkit, or what pip makes of `nvidia-cuda-nvcc-cu12` or `nvidia-cuda-nvcc`.
fn cuda() -> Option<PathBuf> {
    let root = PathBuf::from(std::env::var_os("MG_CUDA")?);
    [root.join("nvidia/cuda_nvcc"), root.join("nvidia/cu13"), root]
        .into_iter()
        .find(|folder| folder.join("bin/ptxas").is_file())
}

/// The folder of a stand-in for the CUDA driver. As in a toolkit, the name without a version is a stub.
pub fn mock_driver() -> Option<&'static Path> {
    static FOLDER: OnceLock<Option<PathBuf>> = OnceLock::new();
    let build = || {
        let (cc, folder) = (program("cc")?, Path::new(SCRATCH).join("driver"));
        std::fs::create_dir_all(&folder).expect("the folder can be made");
        for (name, kind) in [("libcuda.so", "-DIS_STUB=1"), ("libcuda.so.1", "-DIS_STUB=0")] {
            let args = ["-shared", "-fPIC", kind, "tests/gpu/driver.c", "-o"];
            assert!(Command::new(&cc).args(args).arg(folder.join(name)).status().ok()?.success());
        }
        Some(folder)
    };
    FOLDER.get_or_init(build).as_deref()
}

fn lacks_driver() -> bool {
    let listed = Command::new("/sbin/ldconfig").arg("-p").output();
    listed.is_ok_and(|listed| !String::from_utf8_lossy(&listed.stdout).contains("libcuda.so"))
}

/// Something that `line` needs and this machine lacks.
pub fn missing(line: &str) -> Option<String> {
    let line = line.replace("| ptxas ", "| %cuda ");
    let tool = line.split_whitespace().find(|word| EXTERNAL.contains(word) && program(word).is_none());
    let file = || INSTALLED.iter().find(|(word, _, find)| line.contains(word) && find().is_none());
    let is_absent = |&(sign, name): &(&str, &str)| line.contains(sign) && on_path(name).is_none();
    let other =
        || [("valgrind", "valgrind"), ("--solver=z3", "z3")].into_iter().find(is_absent).map(|(_, name)| name.into());
    tool.map(|name| format!("{name}-22")).or_else(|| Some(file()?.1.into())).or_else(other)
}

/// A test that says why it does not run; or that fails, if `MG_REQUIRE_TOOLS` is set.
pub fn skipped(name: String, tool: String) -> Trial {
    let reason = format!("{tool} is not installed");
    if std::env::var_os("MG_REQUIRE_TOOLS").is_some() {
        return Trial::test(name, move || Err(reason.into()));
    }
    Trial::ignorable_test(name, move || Ok(libtest_mimic::Completion::ignored_with(reason)))
}

/// `%s` is the test file, `%S` its folder, `%T` is `scratch`, and `%t` a path in that.
pub fn substitute(word: &str, file: &Path, scratch: &Path) -> String {
    let installed = INSTALLED.iter().filter(|(name, ..)| word.contains(name));
    let own = [("%s", file.into()), ("%S", file.with_file_name("")), ("%T", scratch.into()), ("%t", scratch.join("t"))];
    installed
        .map(|&(name, _, find)| (name, find().unwrap_or_default()))
        .chain(own)
        .fold(word.to_string(), |word, (name, path)| word.replace(name, &path.to_string_lossy()))
}
