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
        let files =
            if path.is_dir() { [copies_in(path), copies_in(&path.join("lib"))].concat() } else { vec![path.into()] };
        Self::first_of(files).map_err(|faults| {
            let why = match &faults[..] {
                [] => "it holds no libLLVM".into(),
                [(file, why)] if file == path => why.clone(),
                _ => listed(&faults),
            };
            format!("cannot use MG_LLVM={}: {why}", path.display())
        })
    }

    fn installed() -> Result<Self> {
        let versioned = (OLDEST..=NEWEST)
            .rev()
            .flat_map(|version| [format!("libLLVM.so.{version}.1"), format!("libLLVM-{version}{DLL_SUFFIX}")]);
        let plain = ["", "/opt/homebrew/opt/llvm/lib/", "/usr/local/opt/llvm/lib/"]
            .map(|folder| format!("{folder}libLLVM{DLL_SUFFIX}"));
        let system = versioned.chain(plain).map(PathBuf::from);
        Self::first_of(system.chain(std::iter::once_with(toolchain_copies).flatten())).map_err(|mut faults| {
            faults.retain(|(file, why)| !is_absent(file, why));
            let found = if faults.is_empty() { "none was found".into() } else { listed(&faults) };
            format!(
                "native code needs LLVM {OLDEST} or later, and {found}; install it (`apt install \
                 libllvm{OLDEST}`, `brew install llvm`), or a Rust toolchain for Linux, or set MG_LLVM to a libLLVM"
            )
        })
    }

    /// The first of `files` that can be used, or else each with what is wrong with it.
    fn first_of(files: impl IntoIterator<Item = PathBuf>) -> std::result::Result<Self, Vec<(PathBuf, String)>> {
        let mut faults = Vec::new();
        files.into_iter().find_map(|file| Self::at(&file).map_err(|why| faults.push((file, why))).ok()).ok_or(faults)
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

/// Whether the loader's message is that `file` itself is missing, and not a library that it needs.
fn is_absent(file: &Path, why: &str) -> bool {
    let why = why.to_lowercase();
    let is_of_dependency = why.contains("needed by") || why.contains("referenced from");
    why.contains("no such file") && why.contains(&file.to_string_lossy().to_lowercase()) && !is_of_dependency
}

fn listed(faults: &[(PathBuf, String)]) -> String {
    let each = faults.iter().map(|(file, why)| format!("{} is there but does not load ({why})", file.display()));
    each.collect::<Vec<_>>().join(", and ")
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
