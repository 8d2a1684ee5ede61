//! The functions of MLIR's runner libraries, as LLVM IR on top of the C library. The JIT and object files share them.
//!
//! Each is `linkonce`: it is linked only where it is used, and gives way to any other definition. The `.ll` files
//! hold the work, and this file the families of entry points that differ only in a type.

pub(super) mod pool;

/// For each element type: its name in a function's, its size, and what follows `@print.` and `@equal.` for it.
const ELEMENTS: [(&str, u8, &str, &str); 11] = [
    ("I8", 1, "i8", "bits"),
    ("I16", 2, "i16", "bits"),
    ("I32", 4, "i32", "bits"),
    ("I64", 8, "i64", "bits"),
    ("Ind", 8, "index", "bits"),
    ("F16", 2, "f16", "bits"),
    ("BF16", 2, "bf16", "bits"),
    ("F32", 4, "f32", "f32"),
    ("F64", 8, "f64", "f64"),
    ("C32", 8, "c32", "c32"),
    ("C64", 16, "c64", "c64"),
];

/// The runtime for this LLVM IR. Parts that it cannot need are left out, to save parsing them.
pub(super) fn text(program: &str) -> String {
    let mut text = [include_str!("scalars.ll"), include_str!("floats.ll")].concat();
    if ["Memref", "MemRef", "memrefCopy"].iter().any(|word| program.contains(word)) {
        text += include_str!("memrefs.ll");
        text += include_str!("elements.ll");
        text.extend(ELEMENTS.map(memref_functions));
    }
    if program.contains("getTensorFilename") {
        text += include_str!("tensors.ll");
    }
    text + &conversions(program)
}

fn memref_functions((name, size, print, equal): (&str, u8, &str, &str)) -> String {
    let element = format!("ptr @element.{name}");
    let mut text = format!(
        "@element.{name} = private constant %Element {{ i64 {size}, ptr @print.{print}, ptr @equal.{equal} }}
define linkonce i64 @verifyMemRef{name}(i64 %rank, ptr %actual, ptr %expected) {{
  %errors = call i64 @memref.verify({element}, i64 %rank, ptr %actual, i64 %rank, ptr %expected)
  ret i64 %errors
}}
define linkonce i64 @_mlir_ciface_verifyMemRef{name}(ptr %actual, ptr %expected) {{
  %errors = call i64 @unranked.verify({element}, ptr %actual, ptr %expected)
  ret i64 %errors
}}
"
    );
    let mut forward = |function: String, inputs: &str, call: String| {
        text += &format!("define linkonce void @{function}({inputs}) {{\n  call void {call}\n  ret void\n}}\n");
    };
    for (family, element) in [("printMemref", element.as_str()), ("printMemrefShape", "ptr null")] {
        let call = format!("@memref.print({element}, ptr @text.unranked, i64 %rank, ptr %memref)");
        forward(format!("{family}{name}"), "i64 %rank, ptr %memref", call);
        forward(format!("_mlir_ciface_{family}{name}"), "ptr %it", format!("@unranked.print({element}, ptr %it)"));
    }
    for rank in 0..=4 {
        let call = format!("@memref.print({element}, ptr @text.ranked, i64 {rank}, ptr %memref)");
        forward(format!("_mlir_ciface_printMemref{rank}d{name}"), "ptr %memref", call);
    }
    text
}

/// What code generation calls to convert 16-bit floats, which only a recent libgcc has. No call shows in the IR, so
/// these are `weak`, which keeps them.
fn conversions(program: &str) -> String {
    let mut text = String::new();
    for (narrow, tag) in [("half", "hf"), ("bfloat", "bf")].into_iter().filter(|(ty, _)| program.contains(ty)) {
        text += &format!(
            "define weak hidden float @__extend{tag}sf2({narrow} %x) {{
  %bits = bitcast {narrow} %x to i16
  %wide = call float @{narrow}.widen(i16 %bits)
  ret float %wide
}}
define weak hidden {narrow} @__truncsf{tag}2(float %x) {{
  %bits = call i16 @{narrow}.round(float %x)
  %narrow = bitcast i16 %bits to {narrow}
  ret {narrow} %narrow
}}
"
        );
        let wider = [("double", "df", "f64"), ("x86_fp80", "xf", "f80"), ("fp128", "tf", "f128")];
        for (wide, from, suffix) in wider.into_iter().filter(|(ty, ..)| *ty == "double" || program.contains(ty)) {
            // Rounding to `float` goes to the odd neighbour if it is inexact, so that rounding again does no harm.
            text += &format!(
                "define weak hidden {narrow} @__trunc{from}{tag}2({wide} %x) {{
  %near = fptrunc {wide} %x to float
  %back = fpext float %near to {wide}
  %is_inexact = fcmp one {wide} %back, %x
  %size = call {wide} @llvm.fabs.{suffix}({wide} %x)
  %near_size = call {wide} @llvm.fabs.{suffix}({wide} %back)
  %grew = fcmp ogt {wide} %near_size, %size
  %odd = call float @float.to_odd(float %near, i1 %is_inexact, i1 %grew)
  %bits = call i16 @{narrow}.round(float %odd)
  %narrow = bitcast i16 %bits to {narrow}
  ret {narrow} %narrow
}}
"
            );
        }
    }
    text
}
