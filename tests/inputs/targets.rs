//! Modules that name a target, which must be this machine's kind for native code.

use crate::{Folder, MG_OPT, Ran};

const MG_RUN: &str = env!("CARGO_BIN_EXE_mg-run");

/// What `--emit=asm` and `mg-run` make of a module with these attributes, whose entry returns what `@seven` does.
fn compiled(attributes: &str, functions: &str) -> [Ran; 2] {
    let main = "llvm.func @main() -> i32 { %0 = llvm.call @seven() : () -> i32  llvm.return %0 : i32 }";
    let folder = Folder::new().with("in.mlir", format!("module attributes {{{attributes}}} {{ {main} {functions} }}"));
    [folder.run(MG_OPT, &["in.mlir", "--emit=asm"]), folder.run(MG_RUN, &["in.mlir"])]
}

fn returning_seven(name: &str) -> String {
    format!("llvm.func @{name}() -> i32 {{ %0 = llvm.mlir.constant(7 : i32) : i32  llvm.return %0 : i32 }}")
}

#[test]
fn only_this_system_is_compiled_for() {
    let (arch, seven) = (std::env::consts::ARCH, returning_seven("seven"));
    let for_system = |rest| compiled(&format!("llvm.target_triple = \"{arch}{rest}\""), &seven);
    for rest in ["", "-unknown-linux-gnu", "-linux-gnu", "-redhat-linux", "-unknown-unknown"] {
        for_system(rest).iter().for_each(|ran| ran.gives("7"));
    }
    for rest in ["-pc-windows-msvc", "-apple-macosx14.0", "-unknown-linux-gnux32", "-unknown-freebsd", "_be-linux-gnu"]
    {
        for_system(rest)
            .iter()
            .for_each(|ran| ran.refuses("in.mlir:1:1: error: 'builtin.module' op is for the target"));
    }
    let other = compiled("llvm.target = #llvm.target<triple = \"wasm32\", chip = \"generic\">", &seven);
    other.iter().for_each(|ran| ran.refuses("is for the target 'wasm32'"));
}

#[test]
fn assembly_defines_and_uses_symbols() {
    let jump = if cfg!(target_arch = "x86_64") { "jmp" } else { "b" };
    let assembly = format!(r#"llvm.module_asm = [".globl seven", "seven: {jump} inner"]"#);
    let [listed, ran] = compiled(&assembly, &format!("llvm.func @seven() -> i32 {}", returning_seven("inner")));
    listed.gives("seven:");
    ran.gives("7");
}
