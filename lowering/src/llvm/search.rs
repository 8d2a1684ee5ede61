//! Finds libLLVM and loads it, once.

use std::env::consts::DLL_SUFFIX;
use std::error::Error;
use std::ffi::c_void;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::ptr::{NonNull, null};
use std::sync::OnceLock;

use libloading::Library;

use super::api::{Api, c_string};
use super::{Result, guard};

const OLDEST: u32 = 19;
/// The loader cannot list what it has, so versioned names are tried from this one down.
const NEWEST: u32 = 30;

pub struct Llvm {
    /// The first number of its version.
    pub major: u32,
    pub(super) api: Api,
    pub(super) library: Library,
}

impl Llvm {
    /// The library that `MG_LLVM` names; else the system's; else the Rust toolchain's.
    pub fn load() -> Result<&'static Self> {
        static LOADED: OnceLock<Result<Llvm>> = OnceLock::new();
        let find = || match std::env::var_os("MG_LLVM").filter(|path| !path.is_empty()) {
            Some(path) => Self::chosen(Path::new(&path)),
            None => Self::installed(),
        };
        LOADED.get_or_init(find).as_ref().map_err(String::clone)
    }

    /// `path` is the library, its folder, or the folder above that.
    fn chosen(path: &Path) -> Result<Self> {
        let mut loaded = Err("it holds no libLLVM".to_string());
        let files =
            if path.is_dir() { [copies_in(path), copies_in(&path.join("lib"))].concat() } else { vec![path.into()] };
        for file in files {
            loaded = loaded.or_else(|_| Self::at(&file));
        }
        loaded.map_err(|why| format!("cannot use MG_LLVM={}: {why}", path.display()))
    }

    fn installed() -> Result<Self> {
        let versioned = (OLDEST..=NEWEST)
            .rev()
            .flat_map(|version| [format!("libLLVM.so.{version}.1"), format!("libLLVM-{version}{DLL_SUFFIX}")]);
        let plain = ["", "/opt/homebrew/opt/llvm/lib/", "/usr/local/opt/llvm/lib/"]
            .map(|folder| format!("{folder}libLLVM{DLL_SUFFIX}"));
        let system = versioned.chain(plain).map(PathBuf::from);
        system.chain(std::iter::once_with(toolchain_copies).flatten()).find_map(|file| Self::at(&file).ok()).ok_or(
            format!(
                "native code needs LLVM {OLDEST} or later, and none was found; install it (`apt install \
                 libllvm{OLDEST}`, `brew install llvm`), or a Rust toolchain for Linux, or set MG_LLVM to a libLLVM"
            ),
        )
    }

    fn at(file: &Path) -> Result<Self> {
        let library = open(file)?;
        let api = Api::of(&library).map_err(|why| format!("it is not LLVM {OLDEST} or later: {why}"))?;
        let [mut major, mut minor, mut patch] = [0; 3];
        // SAFETY: it writes three numbers.
        unsafe { (api.GetVersion)(&raw mut major, &raw mut minor, &raw mut patch) };
        if major < OLDEST {
            return Err(format!("it is LLVM {major}, and {OLDEST} or later is needed"));
        }
        // SAFETY: the handler does not return. The names are C strings, and null stands for the process itself.
        unsafe {
            (api.InstallFatalErrorHandler)(guard::on_fatal_error);
            // Compiled code calls into these two. A system that lacks them has their functions in its C library.
            for name in [null(), c"libm.so.6".as_ptr(), c"libgcc_s.so.1".as_ptr()] {
                (api.LoadLibraryPermanently)(name);
            }
        }
        Ok(Self { major, api, library })
    }

    /// The address of a symbol of the C library, the maths library or the compiler's support library.
    pub fn system_symbol(&self, name: &[u8]) -> Option<NonNull<c_void>> {
        // SAFETY: the name is a C string.
        NonNull::new(unsafe { (self.api.SearchForAddressOfSymbol)(c_string(name).as_ptr()) })
    }
}

/// Loads a shared library that the user has installed or named.
pub(crate) fn open(file: &Path) -> Result<Library> {
    // SAFETY: loading runs the library's initializers, which the user trusts as much as this program.
    unsafe { Library::new(file) }.map_err(|error| error.source().unwrap_or(&error).to_string())
}

fn toolchain_copies() -> Vec<PathBuf> {
    let output = Command::new("rustc").args(["--print", "sysroot"]).output();
    let root = output.ok().filter(|output| output.status.success()).map(|output| output.stdout);
    root.map(|root| copies_in(&Path::new(String::from_utf8_lossy(&root).trim_end()).join("lib"))).unwrap_or_default()
}

/// The files in `folder` that may be libLLVM, the newest first.
fn copies_in(folder: &Path) -> Vec<PathBuf> {
    let is_copy =
        |name: &str| (name.starts_with("libLLVM.") || name.starts_with("libLLVM-")) && name.contains(DLL_SUFFIX);
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut files: Vec<_> =
        entries.filter(|entry| entry.file_name().to_str().is_some_and(is_copy)).map(|entry| entry.path()).collect();
    files.sort_by(|a, b| b.cmp(a));
    files
}
