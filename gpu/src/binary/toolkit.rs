//! Finds libdevice and `ptxas`, the two parts of CUDA's toolkit that some kernels need.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

use mg_dialects::gpu::NvvmTarget;

const REMEDY: &str =
    "install CUDA's toolkit, or run `pip install --target DIR nvidia-cuda-nvcc-cu12` and set MG_CUDA=DIR";

/// Where the files lie in a folder that pip has installed to: those of CUDA 12, and of CUDA 13.
const PACKAGES: [&str; 2] = ["nvidia/cuda_nvcc", "nvidia/cu13"];

pub(super) struct Toolkit {
    /// The folder that the user has named. No other is tried then.
    chosen: Option<PathBuf>,
    chips: OnceLock<Result<Vec<String>, String>>,
}

impl Toolkit {
    pub(super) fn new(option: &str) -> Self {
        let chosen = if option.is_empty() { variable("MG_CUDA") } else { Some(option.into()) };
        Self { chosen, chips: OnceLock::new() }
    }

    pub(super) fn libdevice(&self) -> Result<PathBuf, String> {
        // The second is Debian's place for it, under /usr.
        self.find("libdevice", &["nvvm/libdevice/libdevice.10.bc", "lib/nvidia-cuda-toolkit/libdevice/libdevice.10.bc"])
    }

    fn ptxas(&self) -> Result<PathBuf, String> {
        self.find("ptxas", &[&format!("bin/ptxas{}", env::consts::EXE_SUFFIX)])
    }

    /// The GPUs that `ptxas` makes code for, which its help has in quotes.
    pub(super) fn chips(&self) -> Result<&[String], String> {
        let ask = || {
            let ptxas = self.ptxas()?;
            let help = Command::new(&ptxas).arg("--help").output();
            let help = help.map_err(|error| format!("{} failed: {error}", ptxas.display()))?.stdout;
            Ok(String::from_utf8_lossy(&help)
                .split('\'')
                .filter(|word| word.starts_with("sm_"))
                .map(String::from)
                .collect())
        };
        self.chips.get_or_init(ask).as_deref().map_err(String::clone)
    }

    /// The machine code that `ptxas` makes of `ptx`.
    pub(super) fn assemble(&self, ptx: &[u8], target: &NvvmTarget, args: &[String]) -> Result<Vec<u8>, String> {
        let ptxas = self.ptxas()?;
        let run = || {
            let folder = tempfile::tempdir()?;
            let [input, output] = ["kernel.ptx", "kernel.cubin"].map(|name| folder.path().join(name));
            std::fs::write(&input, ptx)?;
            let flags = ["-arch", &target.chip, "--opt-level", &target.opt_level.to_string()];
            let ran = Command::new(&ptxas).args(flags).args(args).arg(input).arg("-o").arg(&output).output()?;
            if ran.status.success() {
                return std::fs::read(output);
            }
            Err(std::io::Error::other(String::from_utf8_lossy(&ran.stderr).trim_end()))
        };
        run().map_err(|error| format!("{} failed: {error}", ptxas.display()))
    }

    fn find(&self, what: &str, places: &[&str]) -> Result<PathBuf, String> {
        let roots = self.chosen.clone().map_or_else(usual_roots, |root| vec![root]);
        let folders =
            roots.into_iter().flat_map(|root| PACKAGES.map(|package| root.join(package)).into_iter().chain([root]));
        let mut files = folders.flat_map(|folder| places.iter().map(move |place| folder.join(place)));
        files.find(|file| file.is_file()).ok_or_else(|| match &self.chosen {
            Some(root) => format!("CUDA's {what} is not in {}; {REMEDY}", root.display()),
            None => format!("CUDA's {what} was not found; {REMEDY}"),
        })
    }
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}

fn usual_roots() -> Vec<PathBuf> {
    let mut roots: Vec<_> = ["CUDA_HOME", "CUDA_PATH", "CUDA_ROOT"].into_iter().filter_map(variable).collect();
    roots.push("/usr/local/cuda".into());
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = env::split_paths(&path).filter_map(|folder| folder.join("ptxas").canonicalize().ok());
    roots.extend(on_path.filter_map(|ptxas| ptxas.ancestors().nth(2).map(Path::to_path_buf)));
    let libraries = ["VIRTUAL_ENV", "CONDA_PREFIX"].into_iter().filter_map(variable).map(|root| root.join("lib"));
    let pythons = libraries.filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    roots.extend(pythons.map(|python| python.path().join("site-packages")));
    roots
}
