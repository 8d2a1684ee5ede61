//! Modules of LLVM IR.

use std::cell::RefCell;
use std::ffi::c_int;
use std::mem::ManuallyDrop;
use std::ptr::null_mut;

use super::api::{Api, Ref};
use super::guard::guarded;
use super::{Llvm, Result, Symbol};

pub struct Context {
    raw: Ref,
    /// Boxed, as LLVM holds its address.
    errors: Box<Errors>,
}

/// What LLVM reports on the side. Without a handler, it would end the process.
struct Errors {
    api: &'static Api,
    messages: RefCell<Vec<String>>,
}

/// A module that has passed the verifier.
pub struct Module<'c> {
    pub(super) context: &'c Context,
    pub(super) raw: Ref,
}

impl Context {
    pub fn new(llvm: &'static Llvm) -> Self {
        extern "C" fn collect(info: Ref, errors: Ref) {
            const ERROR: c_int = 0;
            // SAFETY: `errors` is the box below, which outlives the context; `info` is valid during this call.
            unsafe {
                let Errors { api, messages } = &*errors.cast::<Errors>();
                if (api.GetDiagInfoSeverity)(info) == ERROR {
                    messages.borrow_mut().push(api.take((api.GetDiagInfoDescription)(info)));
                }
            }
        }
        let (api, errors) = (&llvm.api, Box::new(Errors { api: &llvm.api, messages: RefCell::default() }));
        // SAFETY: the context is new, and is disposed of before `errors` is.
        unsafe {
            let raw = (api.ContextCreate)();
            (api.ContextSetDiagnosticHandler)(raw, collect, (&raw const *errors).cast_mut().cast());
            Self { raw, errors }
        }
    }

    /// Reads and verifies text or bitcode.
    pub fn parse(&self, ir: &[u8]) -> Result<Module<'_>> {
        const RETURN_STATUS: c_int = 2;
        let (api, mut raw, mut message) = (self.errors.api, null_mut(), null_mut());
        // SAFETY: the parser takes the buffer over, and gives either a module or a message. So does the verifier.
        guarded(|| unsafe {
            if (api.ParseIRInContext)(self.raw, api.buffer(ir), &raw mut raw, &raw mut message) != 0 {
                return Err(api.take(message));
            }
            let module = Module { context: self, raw };
            let is_broken = (api.VerifyModule)(raw, RETURN_STATUS, &raw mut message) != 0;
            let message = api.take(message);
            if is_broken { Err(message) } else { Ok(module) }
        })
    }

    /// Fails if LLVM has reported errors since the last check.
    pub(super) fn check(&self) -> Result<()> {
        let messages = self.errors.messages.take();
        if messages.is_empty() { Ok(()) } else { Err(messages.join("\n")) }
    }
}

impl Drop for Context {
    fn drop(&mut self) {
        // SAFETY: its modules borrow it, so they are gone.
        unsafe { (self.errors.api.ContextDispose)(self.raw) }
    }
}

impl Module<'_> {
    /// Moves the contents of `other` in. A `linkonce` or internal symbol comes only if it is asked for.
    pub fn link(&mut self, other: Self) -> Result<()> {
        assert!(self.context.raw == other.context.raw, "only the modules of one context can be linked");
        // SAFETY: both are in one context. The linker destroys `other`, and reports a failure to the context.
        guarded(|| unsafe { (self.context.errors.api.LinkModules2)(self.raw, ManuallyDrop::new(other).raw) });
        self.context.check()
    }

    /// All but LLVM's own, such as intrinsics.
    pub fn symbols(&self) -> Vec<Symbol<'_>> {
        let (api, mut symbols) = (self.context.errors.api, Vec::new());
        for (first, next) in [(api.GetFirstFunction, api.GetNextFunction), (api.GetFirstGlobal, api.GetNextGlobal)] {
            // SAFETY: each list ends with null, and nothing changes it meanwhile.
            unsafe {
                let mut raw = first(self.raw);
                while !raw.is_null() {
                    symbols.push(Symbol { api, raw });
                    raw = next(raw);
                }
            }
        }
        symbols.retain(|symbol| !symbol.name().starts_with(b"llvm."));
        symbols
    }
}

impl Drop for Module<'_> {
    fn drop(&mut self) {
        // SAFETY: it is ours alone.
        unsafe { (self.context.errors.api.DisposeModule)(self.raw) }
    }
}
