//! Compiling a module into this process, for a Rust program to call.

use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use mg_gpu::{Device, Plan};
use mg_ir::{Diagnostic, Source};
use mg_lowering::{Backend, Entry, Libraries, OptLevel, Program};

use crate::Tool;
use crate::job::Job;
use crate::tensors::{Argument, Tensor};
use crate::timing::Timings;
use crate::tuning::Tuning;

/// Compiles MLIR text for this machine's processor, as `mg-run` does.
///
/// ```
/// use mg_opt::Compiler;
/// use mg_opt::ndarray::array;
///
/// let text = "func.func @twice(%x: tensor<?x2xf32>) -> tensor<?x2xf32> {
///               %y = arith.addf %x, %x : tensor<?x2xf32>
///               return %y : tensor<?x2xf32>
///             }";
/// let twice = Compiler::new().threads(2).compile("twice.mlir", text, "twice")?;
/// let x = array![[1.0_f32, 2.0], [3.0, 4.0]];
/// let results = twice.call([(&x).into()])?;
/// assert_eq!(results[0].to_array::<f32>()?, array![[2.0, 4.0], [6.0, 8.0]].into_dyn());
/// # Ok::<(), mg_opt::Error>(())
/// ```
pub struct Compiler {
    tool: Tool,
    fast_math: bool,
    threads: Option<u32>,
    keeps_freed_memory: bool,
}

/// A compiled function, with all that it reaches in its module.
///
/// It runs on the stack of the thread that calls it, and can do whatever a C function can: a failed assertion or size
/// check ends the process. Several threads may call it at once, unless it writes to a global. One of them then has the
/// pool of threads, and the others work alone.
pub struct Function {
    program: Program,
}

/// What is wrong with a module or a call, as `mg-run` would report it.
#[derive(Clone, PartialEq)]
pub struct Error(pub(crate) String);

impl Compiler {
    /// With the built-in dialects. [`From<Tool>`] gives one with more, whose rules join the canonicalization.
    pub fn new() -> Self {
        Tool::new("mg").into()
    }

    /// As `--fast-math`; off by default.
    #[must_use]
    pub fn fast_math(self, fast_math: bool) -> Self {
        Self { fast_math, ..self }
    }

    /// As `--threads`. By default, and for 0, it is `MG_THREADS` or else the number of cores.
    #[must_use]
    pub fn threads(self, threads: u32) -> Self {
        Self { threads: Some(threads.min(i32::MAX as u32)), ..self }
    }

    /// Whether to tell glibc's `malloc`, for the whole process, to keep the memory that is freed; on by default. Without
    /// that, each call may pay for page faults in all its buffers.
    #[must_use]
    pub fn keep_freed_memory(self, keeps_freed_memory: bool) -> Self {
        Self { keeps_freed_memory, ..self }
    }

    /// Compiles the function `entry` of the module in `text`, and runs the module's constructors. Errors call the text
    /// `name`.
    pub fn compile(&self, name: &str, text: impl Into<Vec<u8>>, entry: &str) -> Result<Function, Error> {
        // While LLVM works, the process has our handlers of crashes.
        static COMPILING: Mutex<()> = Mutex::new(());
        let _alone = COMPILING.lock().unwrap_or_else(PoisonError::into_inner);
        let source = Arc::new(Source::new(name, text.into()));
        let function = crate::on_large_stack(|| self.build(&source, entry)).map_err(Error)??;
        if self.keeps_freed_memory {
            mg_lowering::keep_freed_memory();
        }
        function.program.start();
        Ok(function)
    }

    fn build(&self, source: &Arc<Source>, entry: &str) -> Result<Function, Error> {
        let fail = |errors: Vec<Diagnostic>| Error::of(&errors, source);
        let (mut job, timings, remarks) =
            (Job::new(&self.tool, Tuning::host(self.fast_math)), &mut Timings::new(), &mut Vec::new());
        job.prepare_to_run().map_err(Error)?;
        let mut module = job.read(source, 0..source.text().len(), timings).map_err(fail)?;
        let entry = Entry::find(&module, entry)
            .and_then(|entry| entry.check_inputs().and(entry.check_results()).map(|()| entry));
        let entry = entry.map_err(|error| fail(vec![error]))?;
        job.transform(&mut module, remarks, timings).map_err(fail)?;
        let plan = Plan::new(Some(Device::Cpu), None).map_err(Error)?;
        job.lower_to_llvm(&mut module, &plan, remarks, timings).map_err(fail)?;
        let backend = Backend::load(OptLevel::default()).map_err(Error)?;
        Ok(Function { program: backend.jit(&module, &entry, Libraries::default(), self.threads).map_err(fail)? })
    }
}

impl Default for Compiler {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Tool> for Compiler {
    fn from(tool: Tool) -> Self {
        Self { tool, fast_math: false, threads: None, keeps_freed_memory: true }
    }
}

impl Function {
    /// Calls the function with `arguments`, whose count, types and shapes are checked first, and gives its results.
    pub fn call<'a>(&self, arguments: impl IntoIterator<Item = Argument<'a>>) -> Result<Vec<Tensor>, Error> {
        let (mut arrays, updates): (Vec<_>, Vec<_>) = arguments.into_iter().map(Argument::into_parts).unzip();
        let outcome = self.program.call(&mut arrays).map_err(|error| Error(error.message().into()))?;
        updates.into_iter().zip(&arrays).for_each(|(update, array)| update(&array.bytes));
        Ok(outcome.results.into_iter().map(Tensor).collect())
    }
}

impl Error {
    fn of(diagnostics: &[Diagnostic], source: &Source) -> Self {
        Self(diagnostics.iter().map(|diagnostic| diagnostic.render(source)).collect::<String>().trim_end().into())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The same text, so that it can be read when `main` returns it.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
