//! The function at which a program starts, and the C `main` that calls it and prints its result.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Attr, Diagnostic, FloatFormat, Ir, Module, Op, Signedness, Type, TypeKind};

use super::symbols;
use crate::export::FILL;
use crate::llvm::{self, Linkage};

/// A function that takes nothing, and gives nothing or one number.
pub struct Entry {
    name: String,
    result: Option<Type>,
}

impl Entry {
    /// Looks at a module that is not yet lowered, so that an error speaks of the types that the user wrote.
    pub fn find(module: &Module, name: &str) -> Result<Self, Diagnostic> {
        let (ir, op) = (module.body(), function(module, name)?);
        let fault = |message: String| Err(Diagnostic::error(ir.loc(op), format!("the entry '{name}' {message}")));
        let is_printable =
            |ty: Type| matches!(ty.kind(), TypeKind::Integer(1..=64, _) | TypeKind::Index) || float(ty).is_some();
        let (inputs, results) = signature(ir, op).unwrap_or_default();
        match results[..] {
            _ if !is_defined(ir, op) => fault("is only declared".into()),
            _ if !inputs.is_empty() => fault("takes arguments; call it from a function that takes none".into()),
            [_, _, ..] => fault(format!("has {} results, and only one can be printed", results.len())),
            [ty] if !is_printable(ty) => {
                fault(format!("returns '{ty}', and only a float or an integer of up to 64 bits can be printed"))
            }
            _ => Ok(Self { name: name.into(), result: results.first().copied() }),
        }
    }

    /// The type of what it returns.
    pub fn result(&self) -> Option<Type> {
        self.result
    }

    /// LLVM IR for `main`, once `module` is lowered. It gives 1 if any output could not be written.
    pub(super) fn main(&self, module: &Module, has_fills: bool) -> Result<String, Diagnostic> {
        let is_unsigned =
            |ty: Type| matches!(ty.kind(), TypeKind::Integer(1, _) | TypeKind::Integer(_, Signedness::Unsigned));
        if symbols(module.body()).all(|(known, _)| known != self.name.as_bytes()) {
            let message = format!("a pass has removed the entry '{}'; make it public, so that it stays", self.name);
            return Err(Diagnostic::error(module.ir().loc(module.root()), message));
        }
        let lowered = Self::find(module, &self.name)?.result;
        let (ty, print) = match lowered.map(|ty| (ty, float(ty))) {
            None => ("void".into(), "%count = add i32 0, 0".into()),
            Some((_, Some((ty, widen)))) => (
                ty.into(),
                format!("%wide = {widen} {ty} %result to double\n  %count = call i32 @result.float(double %wide)"),
            ),
            Some((ty, None)) => {
                let (widen, kind) =
                    if self.result.is_some_and(is_unsigned) { ("zext", "unsigned") } else { ("sext", "signed") };
                let widen = if ty.to_string() == "i64" { "bitcast" } else { widen };
                (
                    ty.to_string(),
                    format!("%wide = {widen} {ty} %result to i64\n  %count = call i32 @result.{kind}(i64 %wide)"),
                )
            }
        };
        let convention = module.body().attr(function(module, &self.name)?, "CConv");
        let convention = convention.and_then(|attr| mg_dialects::llvm::parameters(attr, "cconv"));
        let callee = format!("{} {ty} @mg.entry()", convention.unwrap_or_default().replace("cc_", "cc "));
        let result = if lowered.is_some() { "%result =" } else { "" };
        let fill = if has_fills { format!("call void @{FILL}()") } else { String::new() };
        let stdout = if cfg!(target_vendor = "apple") { "@__stdoutp" } else { "@stdout" };
        Ok(format!(
            "declare {callee}
             declare void @{FILL}()
             declare i32 @ferror(ptr)
             {stdout} = external global ptr
             define i32 @main() {{
               {fill}
               {result} call {callee}
               {print}
               %stdout = load ptr, ptr {stdout}
               call i32 @fflush(ptr %stdout)
               %error = call i32 @ferror(ptr %stdout)
               %lost_text = icmp ne i32 %error, 0
               %lost_result = icmp slt i32 %count, 0
               %lost = or i1 %lost_text, %lost_result
               %status = zext i1 %lost to i32
               ret i32 %status
             }}\n"
        ))
    }

    /// Leaves only the entry visible, under the name by which `main` calls it. The other definitions get new names
    /// too, or LLVM would take one that is called `exp` or `memcpy` for the C library's. A symbol that `stays`
    /// is needed under its own name.
    pub(super) fn hide_the_rest(&self, program: &llvm::Module, stays: impl Fn(&[u8]) -> bool) {
        for symbol in program.symbols().into_iter().filter(|symbol| symbol.is_defined()) {
            let (name, linkage) = match symbol.name() {
                name if name == self.name.as_bytes() => (b"mg.entry".to_vec(), Linkage::External),
                name if stays(&name) && name != b"main" => continue,
                name => ([b"mg.own.", &name[..]].concat(), Linkage::Internal),
            };
            symbol.rename(&name);
            symbol.set_linkage(linkage);
        }
    }
}

fn function(module: &Module, name: &str) -> Result<Op, Diagnostic> {
    let ir = module.body();
    let functions = || symbols(ir).filter(|&(_, op)| signature(ir, op).is_some());
    functions().find(|(known, _)| *known == name.as_bytes()).map(|(_, op)| op).ok_or_else(|| {
        let defined = || functions().filter(|&(_, op)| is_defined(ir, op));
        let nearest = mg_ir::nearest(name, defined().filter_map(|(known, _)| str::from_utf8(known).ok()));
        let without_inputs =
            || defined().find(|&(_, op)| signature(ir, op).is_some_and(|(inputs, _)| inputs.is_empty()));
        let hint = nearest.or_else(|| str::from_utf8(without_inputs()?.0).ok());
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
fn float(ty: Type) -> Option<(&'static str, &'static str)> {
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
