//! The functions through which an entry is called, as LLVM IR. Each number or pointer that goes in or comes out has a
//! [`Slot`] in memory, so that one signature serves for every entry.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Diagnostic, Module, Signedness, Type, TypeKind};

use super::entry::{Entry, float};
use crate::export::{FINISH, START};

/// A value lies in its lowest bytes.
pub(super) type Slot = u128;

/// `void (ptr arguments, ptr results)`.
pub(super) const CALL: &str = "mg.call";

/// `i32 (ptr results)`, which gives 1 if any output could not be written. Unless it gets null, it prints the result.
pub(super) const REPORT: &str = "mg.report";

/// The name that the entry gets.
pub(super) const ENTRY: &str = "mg.entry";

/// [`CALL`] and [`REPORT`], once `module` is lowered. A program that `is_standalone` also gets a C `main`.
pub(super) fn text(entry: &Entry, module: &Module, is_standalone: bool) -> Result<String, Diagnostic> {
    let lowered = entry.lowered(module)?;
    let convention = module.body().attr(lowered.op(module), "CConv");
    let convention = convention.and_then(|attr| mg_dialects::llvm::parameters(attr, "cconv"));
    let result = lowered.results.first().copied();
    let callee = format!(
        "{} {} @{ENTRY}",
        convention.unwrap_or_default().replace("cc_", "cc "),
        result.map_or("void".into(), spelled)
    );
    let slot = |name: &str, index: usize| format!("%{name}.{index} = getelementptr i128, ptr %{name}, i64 {index}\n");
    let (mut loads, mut stores, mut arguments) = (String::new(), String::new(), Vec::new());
    for (index, ty) in lowered.inputs.iter().copied().map(spelled).enumerate() {
        loads += &format!("{}%x{index} = load {ty}, ptr %in.{index}\n", slot("in", index));
        arguments.push(format!("{ty} %x{index}"));
    }
    for (index, (position, ty)) in result.into_iter().flat_map(leaves).enumerate() {
        let (ty, whole) = (spelled(ty), result.map(spelled).unwrap_or_default());
        let take = if position.is_empty() {
            format!("bitcast {ty} %y to {ty}")
        } else {
            format!("extractvalue {whole} %y{position}")
        };
        stores += &format!("{}%y{index} = {take}\nstore {ty} %y{index}, ptr %out.{index}\n", slot("out", index));
    }
    let (arguments, assign) = (arguments.join(", "), if result.is_some() { "%y =" } else { "" });
    let (linkage, print) = (if is_standalone { "internal" } else { "" }, print(entry, result));
    let stdout = if cfg!(target_vendor = "apple") { "@__stdoutp" } else { "@stdout" };
    let mut text = format!(
        "declare {callee}({arguments})
         declare i32 @ferror(ptr)
         {stdout} = external global ptr
         define {linkage} void @{CALL}(ptr %in, ptr %out) {{
           {loads}
           {assign} call {callee}({arguments})
           {stores}
           ret void
         }}
         define {linkage} i32 @{REPORT}(ptr %out) {{
         start:
           %is_quiet = icmp eq ptr %out, null
           br i1 %is_quiet, label %flush, label %print
         print:
           {print}
           br label %flush
         flush:
           %printed = phi i32 [ 0, %start ], [ %count, %print ]
           %stdout = load ptr, ptr {stdout}
           call i32 @fflush(ptr %stdout)
           %error = call i32 @ferror(ptr %stdout)
           %lost_text = icmp ne i32 %error, 0
           %lost_result = icmp slt i32 %printed, 0
           %lost = or i1 %lost_text, %lost_result
           %status = zext i1 %lost to i32
           ret i32 %status
         }}\n"
    );
    if is_standalone {
        text += &format!(
            "declare void @{START}()
             declare void @{FINISH}()
             define i32 @main() {{
               %out = alloca i128
               call void @{START}()
               call void @{CALL}(ptr null, ptr %out)
               call void @{FINISH}()
               %status = call i32 @{REPORT}(ptr %out)
               ret i32 %status
             }}\n"
        );
    }
    Ok(text)
}

/// Prints the result at `%out`, whose type has been lowered to `lowered`, and leaves what `printf` gave in `%count`.
fn print(entry: &Entry, lowered: Option<Type>) -> String {
    let (Some(ty), Some(lowered)) = (entry.printable_result(), lowered) else { return "%count = add i32 0, 0".into() };
    let is_unsigned = matches!(ty.kind(), TypeKind::Integer(1, _) | TypeKind::Integer(_, Signedness::Unsigned));
    let (widen, wide, kind) = match (float(lowered), is_unsigned) {
        (Some((_, widen)), _) => (widen, "double", "float"),
        (None, true) => ("zext", "i64", "unsigned"),
        (None, false) => ("sext", "i64", "signed"),
    };
    let ty = spelled(lowered);
    let widen = if ty == wide { "bitcast" } else { widen };
    format!(
        "%result = load {ty}, ptr %out
         %wide = {widen} {ty} %result to {wide}
         %count = call i32 @result.{kind}({wide} %wide)"
    )
}

/// The numbers and pointers in a value of type `ty`, each with the indices that lead to it.
pub(super) fn leaves(ty: Type) -> Vec<(String, Type)> {
    let members = match view(ty) {
        Some(LlvmType::Struct { fields, .. }) => fields,
        Some(LlvmType::Array { size, element }) => vec![element; size as usize],
        _ => return vec![(String::new(), ty)],
    };
    let inside = |(index, member)| leaves(member).into_iter().map(move |(rest, ty)| (format!(", {index}{rest}"), ty));
    members.into_iter().enumerate().flat_map(inside).collect()
}

/// `ty` in LLVM IR. It is made of numbers and plain pointers.
fn spelled(ty: Type) -> String {
    match (view(ty), float(ty)) {
        (Some(LlvmType::Struct { fields, .. }), _) => {
            format!("{{ {} }}", fields.into_iter().map(spelled).collect::<Vec<_>>().join(", "))
        }
        (Some(LlvmType::Array { size, element }), _) => format!("[{size} x {}]", spelled(element)),
        (Some(_), _) => "ptr".into(),
        (_, Some((name, _))) => name.into(),
        _ => format!("i{}", ty.width().unwrap_or(64)),
    }
}
