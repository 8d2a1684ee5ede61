//! Links object code into this process, with ORC.

use std::cell::RefCell;
use std::ffi::{CStr, c_int, c_void};
use std::ptr::{NonNull, null_mut};

use super::api::{Api, Found, Ref, Wanted, c_string};
use super::guard::guarded;
use super::{Llvm, Result};

type Resolve<'r> = dyn Fn(&[u8]) -> Option<NonNull<c_void>> + 'r;

/// The code stays in memory for as long as this lives.
pub struct Jit<'r> {
    raw: Ref,
    /// Boxed, as LLVM holds its address. The JIT has no threads of its own, so it calls back only during our calls.
    hooks: Box<Hooks<'r>>,
}

struct Hooks<'r> {
    api: &'static Api,
    resolve: Box<Resolve<'r>>,
    /// What the object format puts before each name, or zero.
    prefix: u8,
    errors: RefCell<Vec<String>>,
}

impl<'r> Jit<'r> {
    /// `resolve` gives the address of each symbol that the code needs, also of those that code generation adds.
    pub fn new(llvm: &'static Llvm, resolve: impl Fn(&[u8]) -> Option<NonNull<c_void>> + 'r) -> Result<Self> {
        let (api, mut raw) = (&llvm.api, null_mut());
        // SAFETY: the JIT is used only if it was made. It takes the generator over, and is disposed of before `hooks`.
        unsafe {
            api.check((api.OrcCreateLLJIT)(&raw mut raw, null_mut()))?;
            let prefix = (api.OrcLLJITGetGlobalPrefix)(raw) as u8;
            let hooks = Box::new(Hooks { api, resolve: Box::new(resolve), prefix, errors: RefCell::default() });
            let address = (&raw const *hooks).cast_mut().cast();
            (api.OrcExecutionSessionSetErrorReporter)((api.OrcLLJITGetExecutionSession)(raw), collect, address);
            let generator = (api.OrcCreateCustomCAPIDefinitionGenerator)(define, address, None);
            (api.OrcJITDylibAddGenerator)((api.OrcLLJITGetMainJITDylib)(raw), generator);
            Ok(Self { raw, hooks })
        }
    }

    /// The object is linked when the first of its symbols is looked up.
    pub fn add(&self, object: &[u8]) -> Result<()> {
        let api = self.hooks.api;
        // SAFETY: the JIT lives, and takes the buffer over.
        guarded(|| unsafe {
            let library = (api.OrcLLJITGetMainJITDylib)(self.raw);
            api.check((api.OrcLLJITAddObjectFile)(self.raw, library, api.buffer(object)))
        })
    }

    pub fn address(&self, name: &[u8]) -> Result<*const c_void> {
        let (api, name, mut address) = (self.hooks.api, c_string(name), 0);
        // SAFETY: the JIT lives, and the name is a C string.
        let linked = guarded(|| unsafe { api.check((api.OrcLLJITLookup)(self.raw, &raw mut address, name.as_ptr())) });
        // The lookup only says that it failed. The cause was reported on the side.
        linked.map_err(|failure| self.hooks.errors.take().into_iter().next().unwrap_or(failure))?;
        Ok(address as *const c_void)
    }
}

impl Drop for Jit<'_> {
    fn drop(&mut self) {
        // SAFETY: it is ours alone.
        let _ = unsafe { self.hooks.api.check((self.hooks.api.OrcDisposeLLJIT)(self.raw)) };
    }
}

extern "C" fn collect(hooks: Ref, error: Ref) {
    // SAFETY: `hooks` outlives the JIT, which hands the error over.
    unsafe {
        let hooks = &*hooks.cast::<Hooks>();
        hooks.errors.borrow_mut().extend(hooks.api.check(error).err());
    }
}

/// Defines in `library` those of the wanted symbols that have an address.
extern "C" fn define(
    _: Ref,
    hooks: Ref,
    _: Ref,
    _: c_int,
    library: Ref,
    _: c_int,
    wanted: *const Wanted,
    count: usize,
) -> Ref {
    const EXPORTED: [u8; 2] = [1, 0];
    // SAFETY: `hooks` outlives the JIT, and `wanted` has `count` names. A definition takes over one reference to its
    // name, and the library takes over the definitions.
    unsafe {
        let Hooks { api, resolve, prefix, .. } = &*hooks.cast::<Hooks>();
        let find = |index| {
            let name = (*wanted.add(index)).name;
            let text = CStr::from_ptr((api.OrcSymbolStringPoolEntryStr)(name)).to_bytes();
            let address = resolve(text.strip_prefix(&[*prefix]).unwrap_or(text))?.as_ptr() as u64;
            (api.OrcRetainSymbolStringPoolEntry)(name);
            Some(Found { name, address, flags: EXPORTED })
        };
        let found: Vec<Found> = (0..count).filter_map(find).collect();
        (api.OrcJITDylibDefine)(library, (api.OrcAbsoluteSymbols)(found.as_ptr(), found.len()))
    }
}
