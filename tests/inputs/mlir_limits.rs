//! MLIR just within each limit, and far beyond it.

use crate::{chain, nest, opt};

fn holding(attr: &str) -> String {
    format!("\"a.b\"() {{x = {attr}}} : () -> ()\n")
}

fn returning(ty: &str, body: &str) -> String {
    format!("!t = {ty}\nfunc.func @f() -> !t {{\n{body}\nreturn %r : !t\n}}")
}

#[test]
fn attributes_and_types_nest_up_to_the_limit() {
    for (before, open, inner, close, after) in [
        ("", "[", "1", "]", ""),
        ("", "{a = ", "1 : i8", "}", ""),
        ("", "tuple<", "i1", ">", ""),
        ("", "(", "i1", ") -> ()", ""),
        ("", "tensor<i1, ", "unit", ">", ""),
        ("!llvm.", "array<1 x ", "i1", ">", ""),
        ("affine_map<(d0)[s0] -> (", "(", "d0 mod s0", ") floordiv s0", ")>"),
    ] {
        let attr = |depth| format!("{before}{}{after}", nest(open, inner, close, depth));
        opt(holding(&attr(990)), &[]).gives(&attr(990));
        opt(holding(&attr(100_000)), &[]).refuses("deeper than the limit of 1000");
    }
    opt(holding(&nest("!llvm.array<1 x ", "i1", ">", 100_000)), &[]).refuses("deeper than the limit of 1000");
    let sum = format!("affine_map<(d) -> ({}d)>", chain("d floordiv 1NEW +", 100_000));
    opt(holding(&sum), &[]).refuses("deeper than the limit of 1000");
}

/// There are enough ops for the functions to go to other threads.
#[test]
fn regions_nest_up_to_the_limit_on_any_thread() {
    let module = |depth| {
        let body = nest("scf.if %c {\n", "func.call @g() : () -> ()\n", "}\n", depth);
        "func.func private @g()\n".to_string() + &chain(&format!("func.func @fNEW(%c: i1) {{\n{body}return\n}}"), 4)
    };
    opt(module(995), &["--cse", "--symbol-dce", "--mlir-print-debuginfo"]).gives("@f4");
    opt(module(995), &["--inline"]).gives("@f4");
    opt(module(995), &["--emit=llvm"]).gives("define void @f4");
    opt(module(10_000), &[]).refuses("deeper than the limit of 1000");
    opt(nest("module {", "", "}", 1000), &["--canonicalize"]).gives("module");
}

#[test]
fn aliases_hide_no_depth() {
    let tuples =
        |depth| format!("!a0 = i1\n{}{}", chain("!aNEW = tuple<!aOLD>", depth), holding(&format!("!a{depth}")));
    opt(tuples(995), &[]).gives(&nest("tuple<", "i1", ">", 995));
    opt(tuples(1005), &[]).refuses("nests deeper than the limit of 1000");

    let calls = |depth| {
        let aliases = chain("#aNEW = loc(callsite(#aOLD at #aOLD))", depth);
        format!("\"a.b\"() : () -> () loc(#a{depth})\n#a0 = loc(\"f\")\n{aliases}")
    };
    opt(calls(9995), &["--mlir-print-debuginfo"]).gives("#loc9000 = loc(callsite(#loc8999 at #loc8999))");
    opt(calls(10_005), &[]).refuses("deeper than the limit of 10000");

    let unknown =
        |depth| format!("#a0 = 1\n{}{}", chain("#aNEW = #a.b<#aOLD, #aOLD>", depth), holding(&format!("#a{depth}")));
    opt(unknown(9995), &[]).gives("#a9000 = #a.b<#a8999, #a8999>");
    opt(unknown(10_005), &[]).refuses("deeper than the limit of 10000");
}

#[test]
fn aliases_cannot_double_for_ever() {
    for (first, line) in [
        ("#a0 = 1", "#aNEW = [#aOLD, #aOLD]"),
        ("!a0 = i1", "!aNEW = !llvm.struct<(!aOLD, !aOLD)>"),
        ("#a0 = loc(\"f\")", "#aNEW = loc(callsite(#aOLD at #aOLD))"),
    ] {
        let text = |depth| format!("{first}\n{}{}", chain(line, depth), holding(&format!("{}a{depth}", &first[..1])));
        opt(text(10), &[]).gives("a.b");
        opt(text(100), &[]).refuses("stands for more than the limit");
    }
}

#[test]
fn ranks_are_limited() {
    let ty = |rank| format!("tensor<{}i1>", "1x".repeat(rank));
    opt(holding(&ty(1000)), &[]).gives(&ty(1000));
    for rank in [1001, 1_000_000] {
        opt(holding(&ty(rank)), &[]).refuses("limit of 1000 dimensions");
    }
}

#[test]
fn constants_are_limited_in_width() {
    let folded = |ty, op| {
        let body = format!("%a = arith.constant -3 : !t\n%b = arith.constant 5 : !t\n%r = {op} %a, %b : !t");
        opt(returning(ty, &body), &["--canonicalize"])
    };
    folded("i65536", "arith.muli").gives("-15 : i65536");
    folded("i65537", "arith.muli").refuses("wider than the limit of 65536 bits");
    folded("i4096", "math.ipowi").gives("-243 : i4096");
    folded("i65536", "math.ipowi").gives("math.ipowi");
    opt(holding("dense<\"0x00\"> : tensor<2xi65537>"), &[]).refuses("wider than the limit");
    opt(holding(&format!("dense<[{}0]> : tensor<5001xi65536>", "1, ".repeat(5000))), &[])
        .refuses("limit of 16777216 bytes");
    opt(holding(&format!("{} : i32", "9".repeat(3_000_000))), &[]).refuses("out of range");

    let widens = "%a = arith.constant -1 : i8\n%r = arith.extsi %a : i8 to !t";
    opt(returning("i16777215", widens), &["--canonicalize"]).gives("arith.extsi");
    let cancels = "%a = \"a.b\"() : () -> !t\n%r = arith.subi %a, %a : !t";
    opt(returning("i16777215", cancels), &["--canonicalize"]).gives("arith.subi");
}

#[test]
fn a_huge_splat_is_never_expanded() {
    let adds = "%a = arith.constant dense<1.5> : !t\n%r = arith.addf %a, %a : !t";
    opt(returning("tensor<1000000x1000000xf64>", adds), &["--canonicalize"]).gives("dense<3.000000e+00>");
    for ty in ["tensor<8000x8000xf64>", "tensor<1000000x1000000xf64>"] {
        let exported = opt(returning(ty, adds), &["--emit=llvm"]);
        exported.gives("double 0x4008000000000000");
        assert!(exported.out.len() < 20_000);
    }

    let prints = "%r = arith.constant dense<1.5> : !t\nvector.print %r : !t";
    opt(returning("vector<1000000000xf32>", prints), &["--emit=llvm"]).refuses("limit of 16777216 steps");
}

#[test]
fn many_results_make_little_text_and_are_limited_in_compiled_code() {
    let program = |ty: &str, count| {
        let [types, values] = [ty, "%x"].map(|each| vec![each; count].join(", "));
        format!("func.func @f(%x: {ty}) -> ({types}) {{ return {values} : {types} }}")
    };
    for ty in ["i32", "memref<4xf32>", "tensor<4xf32>"] {
        let exported = opt(program(ty, 2049), &["--emit=llvm"]);
        exported.gives("define %0 @f(");
        assert!(exported.out.len() < 2049 * 2000);
        opt(program(ty, 2049), &["--emit=obj"]).refuses("the limit for compiled code is 2048");
    }
    opt(program("i32", 100), &["--emit=asm"]).gives("f:");
}
