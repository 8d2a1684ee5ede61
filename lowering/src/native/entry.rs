//! The function at which a program starts, and what can be passed to it.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_dialects::memref::layout;
use mg_ir::{Attr, Diagnostic, FloatFormat, Ir, Loc, Module, Op, Type, TypeKind};

use super::array::{Array, element_size};
use super::symbols;
use super::wrapper::{ENTRY, leaves};
use crate::llvm::{self, Linkage};

/// A function that is defined in a module.
#[derive(Clone)]
pub struct Entry {
    name: String,
    loc: Loc,
    pub(super) inputs: Vec<Type>,
    pub(super) results: Vec<Type>,
}

impl Entry {
    /// Looks at a module that is not yet lowered, so that an error speaks of the types that the user wrote.
    pub fn find(module: &Module, name: &str) -> Result<Self, Diagnostic> {
        let (ir, op) = (module.body(), function(module, name)?);
        let (inputs, results) = signature(ir, op).unwrap_or_default();
        let entry = Self { name: name.into(), loc: ir.loc(op), inputs, results };
        if is_defined(ir, op) { Ok(entry) } else { Err(entry.error("is only declared")) }
    }

    pub fn loc(&self) -> Loc {
        self.loc
    }

    pub fn inputs(&self) -> &[Type] {
        &self.inputs
    }

    pub fn results(&self) -> &[Type] {
        &self.results
    }

    /// The same function, once a pass has given it these types.
    #[must_use]
    pub fn with_types(self, inputs: Vec<Type>, results: Vec<Type>) -> Self {
        Self { inputs, results, ..self }
    }

    /// An error at the entry. `fault` follows its name.
    pub fn error(&self, fault: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.loc, format!("the entry '{}' {fault}", self.name))
    }

    pub(super) fn printable_result(&self) -> Option<Type> {
        let [ty] = self.results[..] else { return None };
        (matches!(ty.kind(), TypeKind::Integer(1..=64, _) | TypeKind::Index) || float(ty).is_some()).then_some(ty)
    }

    /// Fails unless it gives nothing or one number.
    pub fn check_printable(&self) -> Result<(), Diagnostic> {
        match self.results[..] {
            [_, _, ..] => Err(self.error(format!("has {} results, and only one can be printed", self.results.len()))),
            [ty] if self.printable_result().is_none() => {
                Err(self
                    .error(format!("returns '{ty}', and only a float or an integer of up to 64 bits can be printed")))
            }
            _ => Ok(()),
        }
    }

    /// Fails unless a C `main` can call it.
    pub fn check_standalone(&self) -> Result<(), Diagnostic> {
        match self.inputs[..] {
            [] => self.check_printable(),
            _ => Err(self.error("takes arguments; call it from a function that takes none")),
        }
    }

    /// Fails unless each result can be an [`Array`].
    pub fn check_results(&self) -> Result<(), Diagnostic> {
        match self.results.iter().position(|&ty| !is_array(ty)) {
            Some(index) => Err(self.error(format!("gives '{}' as result {index}, {NO_ARRAY}", self.results[index]))),
            None => Ok(()),
        }
    }

    /// Fails unless each argument can be an [`Array`].
    pub fn check_inputs(&self) -> Result<(), Diagnostic> {
        match self.inputs.iter().position(|&ty| !is_array(ty)) {
            Some(index) => Err(self.error(format!("takes '{}' as argument {index}, {NO_ARRAY}", self.inputs[index]))),
            None => Ok(()),
        }
    }

    /// Fails unless it can be called with `arguments`. `name` gives what an error calls the one at a position.
    pub fn check_arguments(&self, arguments: &[Array], name: impl Fn(usize) -> String) -> Result<(), Diagnostic> {
        self.check_inputs()?;
        if arguments.len() != self.inputs.len() {
            let wanted = list(self.inputs.iter().map(Type::to_string).collect(), "argument");
            let given = list(arguments.iter().map(Array::to_string).collect(), "input");
            return Err(self.error(format!("takes {wanted}, but gets {given}")));
        }
        for (index, (array, &ty)) in arguments.iter().zip(&self.inputs).enumerate() {
            let layout = match array.suits(ty) {
                true if !is_memref(ty) || allows_row_major(ty, array) => continue,
                true => " in row-major order with no offset",
                false => "",
            };
            return Err(
                self.error(format!("takes '{ty}' as argument {index}, but {} holds '{array}'{layout}", name(index)))
            );
        }
        Ok(())
    }

    /// Fails unless it has `count` results.
    pub fn check_result_count(&self, count: usize) -> Result<(), Diagnostic> {
        let (wanted, plural) = (list(self.results.iter().map(Type::to_string).collect(), "result"), count != 1);
        let outputs = if plural { format!("there are {count} outputs") } else { "there is 1 output".into() };
        if count == self.results.len() { Ok(()) } else { Err(self.error(format!("has {wanted}, but {outputs}"))) }
    }

    pub(super) fn returns_memrefs(&self) -> bool {
        self.results.iter().copied().any(is_memref)
    }

    /// This entry in the lowered `module`. Fails unless it has the calling convention that is expected.
    pub(super) fn lowered(&self, module: &Module) -> Result<Self, Diagnostic> {
        if symbols(module.body()).all(|(known, _)| known != self.name.as_bytes()) {
            let message = format!("a pass has removed the entry '{}'; make it public, so that it stays", self.name);
            return Err(Diagnostic::error(module.ir().loc(module.root()), message));
        }
        let lowered = Self::find(module, &self.name)?;
        let widths = |types: &[Type]| -> Vec<Option<u32>> {
            types.iter().flat_map(|&ty| leaves(ty)).map(|(_, ty)| ty.width()).collect()
        };
        let expected = |types: &[Type]| -> Vec<Option<u32>> {
            let of_descriptor = |sizes: &[i64]| [vec![None; 2], vec![Some(64); 1 + 2 * sizes.len()]].concat();
            types.iter().flat_map(|ty| ty.shape().map_or_else(|| vec![ty.width()], of_descriptor)).collect()
        };
        // A number that is only printed may have become narrower, as an `index` does.
        let is_printed = self.printable_result().and(lowered.printable_result()).is_some();
        let is_usual = widths(&lowered.inputs) == expected(&self.inputs)
            && (is_printed || widths(&lowered.results) == expected(&self.results));
        let fault = "has lost its usual calling convention to a pass, such as one for bare pointers or narrow indices";
        if is_usual { Ok(lowered) } else { Err(self.error(fault)) }
    }

    pub(super) fn op(&self, module: &Module) -> Op {
        function(module, &self.name).expect("it was found in this module")
    }

    /// Leaves only the entry visible, under the name by which its wrapper calls it. The other definitions get new names
    /// too, or LLVM would take one that is called `exp` or `memcpy` for the C library's. A symbol that `stays`
    /// is needed under its own name.
    pub(super) fn hide_the_rest(&self, program: &llvm::Module, stays: impl Fn(&[u8]) -> bool) {
        for symbol in program.symbols().into_iter().filter(|symbol| symbol.is_defined()) {
            let (name, linkage) = match symbol.name() {
                name if name == self.name.as_bytes() => (ENTRY.into(), Linkage::External),
                name if stays(&name) && name != b"main" => continue,
                name => ([b"mg.own.", &name[..]].concat(), Linkage::Internal),
            };
            symbol.rename(&name);
            symbol.set_linkage(linkage);
        }
    }
}

const NO_ARRAY: &str = "and only numbers of 1, 8, 16, 32 or 64 bits, or ranked tensors and memrefs of those or of complex numbers, can be passed";

/// `2 things ('a', 'b')`
fn list(items: Vec<String>, thing: &str) -> String {
    match items.len() {
        0 => format!("no {thing}s"),
        1 => format!("1 {thing} ('{}')", items[0]),
        count => format!("{count} {thing}s ('{}')", items.join("', '")),
    }
}

pub(super) fn is_memref(ty: Type) -> bool {
    matches!(ty.kind(), TypeKind::MemRef { .. })
}

fn is_array(ty: Type) -> bool {
    let is_container = match ty.kind() {
        TypeKind::Tensor { .. } => ty.shape().is_some(),
        TypeKind::MemRef { .. } => ty.shape().is_some() && layout::is_strided(ty) && layout::space(ty) == Some(0),
        TypeKind::Complex(_) => false,
        _ => !ty.is_shaped(),
    };
    is_container && element_size(ty.element()).is_some()
}

/// Whether the memref type `ty` can describe `array` as it lies.
fn allows_row_major(ty: Type, array: &Array) -> bool {
    let agrees = |stated: i64, actual: usize| stated == mg_ir::DYNAMIC || stated == actual as i64;
    layout::offset(ty).is_some_and(|offset| agrees(offset, 0))
        && layout::strides(ty).is_some_and(|stated| stated.into_iter().zip(array.strides()).all(|(a, b)| agrees(a, b)))
}

fn function(module: &Module, name: &str) -> Result<Op, Diagnostic> {
    let ir = module.body();
    let functions = || symbols(ir).filter(|&(_, op)| signature(ir, op).is_some());
    functions().find(|(known, _)| *known == name.as_bytes()).map(|(_, op)| op).ok_or_else(|| {
        let defined = || functions().filter(|&(_, op)| is_defined(ir, op));
        let nearest = mg_ir::nearest(name, defined().filter_map(|(known, _)| str::from_utf8(known).ok()));
        let without_inputs =
            || defined().find(|&(_, op)| signature(ir, op).is_some_and(|(inputs, _)| inputs.is_empty()));
        let only = || defined().next().filter(|_| defined().count() == 1);
        let hint = nearest.or_else(|| str::from_utf8(without_inputs().or_else(only)?.0).ok());
        let hint = hint.map(|known| format!("; did you mean '{known}'?")).unwrap_or_default();
        Diagnostic::error(module.ir().loc(module.root()), format!("there is no function '{name}' to start at{hint}"))
    })
}

/// The inputs and the results, if `op` is a function of any dialect.
fn signature(ir: &Ir, op: Op) -> Option<(Vec<Type>, Vec<Type>)> {
    let ty = ir.attr(op, "function_type").and_then(Attr::as_type)?;
    match (ty.kind(), view(ty)) {
        (TypeKind::Function { inputs, results }, _) => Some((inputs.to_vec(), results.to_vec())),
        (_, Some(LlvmType::Function { inputs, result, .. })) => {
            Some((inputs, if matches!(view(result), Some(LlvmType::Void)) { Vec::new() } else { vec![result] }))
        }
        _ => None,
    }
}

fn is_defined(ir: &Ir, op: Op) -> bool {
    let (body, regions) = ir.inside(op);
    regions.iter().any(|&region| body.entry(region).is_some())
}

/// LLVM's name for a float type, and the instruction that makes a `double` of it.
pub(super) fn float(ty: Type) -> Option<(&'static str, &'static str)> {
    match ty.kind() {
        TypeKind::Float(FloatFormat::F16) => Some(("half", "fpext")),
        TypeKind::Float(FloatFormat::BF16) => Some(("bfloat", "fpext")),
        TypeKind::Float(FloatFormat::F32) => Some(("float", "fpext")),
        TypeKind::Float(FloatFormat::F64) => Some(("double", "bitcast")),
        TypeKind::Float(FloatFormat::F80) => Some(("x86_fp80", "fptrunc")),
        TypeKind::Float(FloatFormat::F128) => Some(("fp128", "fptrunc")),
        _ => None,
    }
}
