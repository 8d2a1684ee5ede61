//! The sparse arguments and results of `mg-run`. A program of its own reads or writes each, so a file means what it does
//! to `sparse_tensor.new` and `out`, and that takes none of the time of a call.

use std::path::Path;
use std::sync::Arc;

use mg_gpu::{Device, Plan};
use mg_ir::{Attr, Diagnostic, Name, Source, Type};
use mg_lowering::{Array, Backend, Entry, Libraries, Program};

use crate::job::Job;
use crate::timing::Timings;
use crate::{Failure, files};

/// A function that gives or takes the arrays of one sparse tensor.
pub(crate) struct Transfer(Program);

impl Transfer {
    pub(crate) fn reader(job: &Job, backend: Backend, path: &Path, ty: Type) -> Result<Self, Failure> {
        let body = format!("%t = sparse_tensor.new %path : !llvm.ptr to {ty}\n  return %t : {ty}");
        Self::compile(job, backend, path, &format!("() -> {ty}"), &body)
    }

    pub(crate) fn writer(job: &Job, backend: Backend, path: &Path, ty: Type) -> Result<Self, Failure> {
        let body = format!("sparse_tensor.out %t, %path : {ty}, !llvm.ptr\n  return");
        Self::compile(job, backend, path, &format!("(%t: {ty})"), &body)
    }

    fn compile(job: &Job, backend: Backend, path: &Path, signature: &str, body: &str) -> Result<Self, Failure> {
        let name = Attr::string(Name::new([path.as_os_str().as_encoded_bytes(), b"\0"].concat()));
        let text = format!(
            "llvm.mlir.global private constant @path({name})
func.func @transfer{signature} {{
  %path = llvm.mlir.addressof @path : !llvm.ptr
  {body}
}}"
        );
        let source = Arc::new(Source::new(&format!("<the code for {}>", path.display()), text));
        let (remarks, timings) = (&mut Vec::new(), &mut Timings::new());
        let plan = Plan::new(Some(Device::Cpu), None).map_err(Failure::Usage)?;
        let mut build = || -> Result<Program, Vec<Diagnostic>> {
            let mut module = job.read(&source, 0..source.text().len(), timings)?;
            job.sparsify(&mut module, remarks, timings)?;
            let entry = Entry::find(&module, "transfer")
                .and_then(|entry| entry.check_inputs().and(entry.check_results()).map(|()| entry));
            let entry = entry.map_err(|error| vec![error])?;
            job.lower_to_llvm(&mut module, &plan, remarks, timings)?;
            backend.jit(&module, &entry, Libraries::default(), None)
        };
        build().map(Self).map_err(|errors| {
            files::report(&errors, &source);
            Failure::Input(None)
        })
    }

    /// The types of the arrays.
    pub(crate) fn types(&self) -> Vec<Type> {
        [self.0.entry().inputs(), self.0.entry().results()].concat()
    }

    /// A faulty file ends the process with its message.
    pub(crate) fn call(&self, arrays: &mut [Array]) -> Result<Vec<Array<'static>>, Failure> {
        let call = || Ok(self.0.call(arrays).expect("they are the arrays of such a tensor").results);
        mg_lowering::as_process(call).map_err(|error| Failure::Input(Some(format!("cannot run the program: {error}"))))
    }
}
