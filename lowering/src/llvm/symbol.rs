//! The functions and global variables of a module.

use std::ffi::c_int;

use rustc_hash::FxHashSet;

use super::api::{Api, Ref};

/// A function or a global variable. Whatever could remove it needs the module to be no longer borrowed.
pub struct Symbol<'m> {
    pub(super) api: &'m Api,
    pub(super) raw: Ref,
}

/// Some cases of `LLVMLinkage`.
#[derive(Clone, Copy)]
pub enum Linkage {
    External = 0,
    LinkOnce = 3,
    Internal = 8,
    ExternalWeak = 12,
}

pub struct Parameter {
    /// As LLVM IR spells it.
    pub ty: String,
    pub is_used: bool,
}

impl Symbol<'_> {
    pub fn name(&self) -> Vec<u8> {
        let mut length = 0;
        // SAFETY: the symbol lives, and its name is copied at once.
        unsafe {
            let start = (self.api.GetValueName2)(self.raw, &raw mut length);
            if length == 0 { Vec::new() } else { std::slice::from_raw_parts(start.cast(), length).to_vec() }
        }
    }

    pub fn rename(&self, name: &[u8]) {
        // SAFETY: the symbol lives, and LLVM copies the name.
        unsafe { (self.api.SetValueName2)(self.raw, name.as_ptr(), name.len()) }
    }

    pub fn is_defined(&self) -> bool {
        // SAFETY: the symbol lives.
        unsafe { (self.api.IsDeclaration)(self.raw) == 0 }
    }

    pub fn has_linkage(&self, linkage: Linkage) -> bool {
        // SAFETY: the symbol lives.
        unsafe { (self.api.GetLinkage)(self.raw) == linkage as c_int }
    }

    pub fn set_linkage(&self, linkage: Linkage) {
        // SAFETY: the symbol lives.
        unsafe { (self.api.SetLinkage)(self.raw, linkage as c_int) }
    }

    /// Gives these contents to a variable that is defined as an array of as many bytes.
    pub(crate) fn set_bytes(&self, bytes: &[u8]) {
        let api = self.api;
        // SAFETY: the symbol lives, and the message is new.
        let ty = unsafe { api.take((api.PrintTypeToString)((api.GlobalGetValueType)(self.raw))) };
        assert_eq!(ty, format!("[{} x i8]", bytes.len()));
        // SAFETY: it is a variable of the type of the constant, into which LLVM copies the bytes.
        unsafe {
            let context = (api.GetModuleContext)((api.GetGlobalParent)(self.raw));
            (api.SetInitializer)(self.raw, (api.ConstStringInContext2)(context, bytes.as_ptr(), bytes.len(), 1));
        }
    }

    /// Whether it is only declared, and the program cannot do without it.
    pub fn is_needed(&self) -> bool {
        !self.is_defined() && !self.has_linkage(Linkage::ExternalWeak)
    }

    fn is_function(&self) -> bool {
        // SAFETY: the symbol lives.
        unsafe { !(self.api.IsAFunction)(self.raw).is_null() }
    }

    /// Gives a function C's calling convention, if it has the one with this number. Says whether it had.
    pub fn leave_convention(&self, convention: u32) -> bool {
        // SAFETY: it is a function.
        let had = self.is_function() && unsafe { (self.api.GetFunctionCallConv)(self.raw) } == convention;
        if had {
            // SAFETY: as above.
            unsafe { (self.api.SetFunctionCallConv)(self.raw, 0) };
        }
        had
    }

    /// None, if it is a variable.
    pub fn parameters(&self) -> Vec<Parameter> {
        let api = self.api;
        // SAFETY: it is a function, with that many parameters. Each message is new.
        unsafe {
            let describe = |raw| Parameter {
                ty: api.take((api.PrintTypeToString)((api.TypeOf)(raw))),
                is_used: !(api.GetFirstUse)(raw).is_null(),
            };
            let count = if self.is_function() { (api.CountParams)(self.raw) } else { 0 };
            (0..count).map(|index| describe((api.GetParam)(self.raw, index))).collect()
        }
    }

    pub fn address_space(&self) -> u32 {
        // SAFETY: every symbol is a pointer.
        unsafe { (self.api.GetPointerAddressSpace)((self.api.TypeOf)(self.raw)) }
    }

    /// The bytes of a variable that is defined; else 0.
    pub fn size(&self) -> usize {
        if self.is_function() || !self.is_defined() {
            return 0;
        }
        let api = self.api;
        // SAFETY: the verifier has seen to it that its type has a size.
        unsafe {
            let layout = (api.GetModuleDataLayout)((api.GetGlobalParent)(self.raw));
            (api.ABISizeOfType)(layout, (api.GlobalGetValueType)(self.raw)) as usize
        }
    }

    /// Gives a variable that is defined the alignment which the optimizer takes it to have.
    pub fn state_alignment(&self) {
        let api = self.api;
        // SAFETY: it is a variable whose type has a size.
        unsafe {
            if !self.is_function() && self.is_defined() && (api.GetAlignment)(self.raw) == 0 {
                let layout = (api.GetModuleDataLayout)((api.GetGlobalParent)(self.raw));
                (api.SetAlignment)(self.raw, (api.PreferredAlignmentOfGlobal)(layout, self.raw));
            }
        }
    }

    /// The names of the symbols that refer to this one, directly or through others.
    pub fn dependents(&self) -> Vec<Vec<u8>> {
        let (api, mut pending, mut seen, mut names) = (self.api, vec![self.raw], FxHashSet::default(), Vec::new());
        while let Some(value) = pending.pop() {
            // SAFETY: the list of uses ends with null, nothing changes it meanwhile, and an instruction is in a function.
            unsafe {
                let mut usage = (api.GetFirstUse)(value);
                while !usage.is_null() {
                    let mut raw = (api.GetUser)(usage);
                    if !(api.IsAInstruction)(raw).is_null() {
                        raw = (api.GetBasicBlockParent)((api.GetInstructionParent)(raw));
                    }
                    if seen.insert(raw) {
                        pending.push(raw);
                        names.extend((!(api.IsAGlobalValue)(raw).is_null()).then(|| Symbol { api, raw }.name()));
                    }
                    usage = (api.GetNextUse)(usage);
                }
            }
        }
        names
    }
}
