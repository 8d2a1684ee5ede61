//! The part of LLVM's C API that we call, as LLVM 19 and later declare it.

use std::ffi::{CStr, CString, c_char, c_int, c_uint, c_void};

use libloading::Library;

use super::Result;

/// Any of LLVM's opaque `…Ref` types.
pub(super) type Ref = *mut c_void;
pub(super) type Text = *const c_char;
/// Text that the caller must give back.
pub(super) type Message = *mut c_char;
type Bool = c_int;

/// `LLVMOrcCLookupSetElement`.
#[repr(C)]
pub(super) struct Wanted {
    pub name: Ref,
    flags: c_int,
}

/// `LLVMOrcCSymbolMapPair`.
#[repr(C)]
pub(super) struct Found {
    pub name: Ref,
    pub address: u64,
    pub flags: [u8; 2],
}

type Generate = extern "C" fn(Ref, Ref, Ref, c_int, Ref, c_int, *const Wanted, usize) -> Ref;

macro_rules! api {
    ($($name:ident($($input:ty),*) $(-> $output:ty)?;)*) => {
        #[allow(non_snake_case)]
        pub(super) struct Api {
            $(pub $name: unsafe extern "C" fn($($input),*) $(-> $output)?,)*
        }

        impl Api {
            /// The functions are valid for as long as `library` stays loaded.
            pub(super) fn of(library: &Library) -> Result<Self> {
                Ok(Self {
                    // SAFETY: each signature below is that of LLVM's header.
                    $($name: *unsafe { library.get(concat!("LLVM", stringify!($name))) }
                        .map_err(|_| concat!("it lacks LLVM", stringify!($name)))?,)*
                })
            }
        }
    };
}

api! {
    GetVersion(*mut c_uint, *mut c_uint, *mut c_uint);
    DisposeMessage(Message);
    GetErrorMessage(Ref) -> Message;
    DisposeErrorMessage(Message);
    InstallFatalErrorHandler(extern "C" fn(Text));
    LoadLibraryPermanently(Text) -> Bool;
    SearchForAddressOfSymbol(Text) -> Ref;

    CreateMemoryBufferWithMemoryRangeCopy(*const u8, usize, Text) -> Ref;
    GetBufferStart(Ref) -> *const u8;
    GetBufferSize(Ref) -> usize;
    DisposeMemoryBuffer(Ref);

    ContextCreate() -> Ref;
    ContextDispose(Ref);
    ContextSetDiagnosticHandler(Ref, extern "C" fn(Ref, Ref), Ref);
    GetDiagInfoSeverity(Ref) -> c_int;
    GetDiagInfoDescription(Ref) -> Message;

    ParseIRInContext(Ref, Ref, *mut Ref, *mut Message) -> Bool;
    VerifyModule(Ref, c_int, *mut Message) -> Bool;
    LinkModules2(Ref, Ref) -> Bool;
    DisposeModule(Ref);
    GetFirstFunction(Ref) -> Ref;
    GetNextFunction(Ref) -> Ref;
    GetFirstGlobal(Ref) -> Ref;
    GetNextGlobal(Ref) -> Ref;
    GetValueName2(Ref, *mut usize) -> Text;
    SetValueName2(Ref, *const u8, usize);
    IsDeclaration(Ref) -> Bool;
    GetLinkage(Ref) -> c_int;
    SetLinkage(Ref, c_int);
    GetAlignment(Ref) -> u32;
    SetAlignment(Ref, u32);
    SetInitializer(Ref, Ref);
    GetModuleContext(Ref) -> Ref;
    ConstStringInContext2(Ref, *const u8, usize, Bool) -> Ref;
    IsAFunction(Ref) -> Ref;
    IsAGlobalValue(Ref) -> Ref;
    IsAInstruction(Ref) -> Ref;
    GetFunctionCallConv(Ref) -> c_uint;
    SetFunctionCallConv(Ref, c_uint);
    CountParams(Ref) -> c_uint;
    GetParam(Ref, c_uint) -> Ref;
    GetFirstUse(Ref) -> Ref;
    GetNextUse(Ref) -> Ref;
    GetUser(Ref) -> Ref;
    GetInstructionParent(Ref) -> Ref;
    GetBasicBlockParent(Ref) -> Ref;
    GetGlobalParent(Ref) -> Ref;

    TypeOf(Ref) -> Ref;
    GlobalGetValueType(Ref) -> Ref;
    GetPointerAddressSpace(Ref) -> c_uint;
    PrintTypeToString(Ref) -> Message;
    GetModuleDataLayout(Ref) -> Ref;
    ABISizeOfType(Ref, Ref) -> u64;
    PreferredAlignmentOfGlobal(Ref, Ref) -> u32;

    ParseCommandLineOptions(c_int, *const *const c_char, *const c_char);
    GetDefaultTargetTriple() -> Message;
    GetHostCPUName() -> Message;
    GetHostCPUFeatures() -> Message;
    GetTargetFromTriple(Text, *mut Ref, *mut Message) -> Bool;
    CreateTargetMachine(Ref, Text, Text, Text, c_int, c_int, c_int) -> Ref;
    DisposeTargetMachine(Ref);
    GetTargetMachineTriple(Ref) -> Message;
    CreateTargetDataLayout(Ref) -> Ref;
    CopyStringRepOfTargetData(Ref) -> Message;
    DisposeTargetData(Ref);
    TargetMachineEmitToMemoryBuffer(Ref, Ref, c_int, *mut Message, *mut Ref) -> Bool;

    CreatePassBuilderOptions() -> Ref;
    PassBuilderOptionsSetSLPVectorization(Ref, Bool);
    DisposePassBuilderOptions(Ref);
    RunPasses(Ref, Text, Ref, Ref) -> Ref;

    OrcCreateLLJIT(*mut Ref, Ref) -> Ref;
    OrcDisposeLLJIT(Ref) -> Ref;
    OrcLLJITGetExecutionSession(Ref) -> Ref;
    OrcLLJITGetMainJITDylib(Ref) -> Ref;
    OrcLLJITGetGlobalPrefix(Ref) -> c_char;
    OrcLLJITAddObjectFile(Ref, Ref, Ref) -> Ref;
    OrcLLJITLookup(Ref, *mut u64, Text) -> Ref;
    OrcExecutionSessionSetErrorReporter(Ref, extern "C" fn(Ref, Ref), Ref);
    OrcCreateCustomCAPIDefinitionGenerator(Generate, Ref, Option<extern "C" fn(Ref)>) -> Ref;
    OrcJITDylibAddGenerator(Ref, Ref);
    OrcJITDylibDefine(Ref, Ref) -> Ref;
    OrcAbsoluteSymbols(*const Found, usize) -> Ref;
    OrcSymbolStringPoolEntryStr(Ref) -> Text;
    OrcRetainSymbolStringPoolEntry(Ref);
}

impl Api {
    /// A new memory buffer that holds a copy of `bytes`.
    pub(super) fn buffer(&self, bytes: &[u8]) -> Ref {
        // SAFETY: the bytes and the name are only read, and only during the call.
        unsafe { (self.CreateMemoryBufferWithMemoryRangeCopy)(bytes.as_ptr(), bytes.len(), c"mg".as_ptr()) }
    }

    /// # Safety
    /// `message` is null, or a message from LLVM that is not used again.
    pub(super) unsafe fn take(&self, message: Message) -> String {
        if message.is_null() {
            return String::new();
        }
        // SAFETY: as the caller promises.
        unsafe {
            let text = CStr::from_ptr(message).to_string_lossy().trim_end().to_string();
            (self.DisposeMessage)(message);
            text
        }
    }

    /// # Safety
    /// `error` is null, or an `LLVMErrorRef` that is not used again.
    pub(super) unsafe fn check(&self, error: Ref) -> Result<()> {
        if error.is_null() {
            return Ok(());
        }
        // SAFETY: as the caller promises. Taking the message consumes the error.
        unsafe {
            let message = (self.GetErrorMessage)(error);
            let text = CStr::from_ptr(message).to_string_lossy().into_owned();
            (self.DisposeErrorMessage)(message);
            Err(text)
        }
    }
}

/// `text` as far as C would read it.
pub(super) fn c_string(text: &[u8]) -> CString {
    CString::new(text.split(|&byte| byte == 0).next().unwrap_or_default()).expect("no zero byte is left")
}
