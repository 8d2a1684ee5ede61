//! Nothing recurses on the length of a chain or of a function. These run on a test thread's small stack.

use crate::{built_in, parse, run};

const LENGTH: usize = 20_000;

fn function(signature: &str, step: impl Fn(usize, usize) -> String, end: &str) -> mg_ir::Module {
    let steps: String = (0..LENGTH).map(|index| step(index, index + 1) + "\n").collect();
    parse(&format!("func.func @f{signature} {{\n{steps}{end}\n}}"))
}

#[test]
fn long_chain_of_additions_merges_into_one() {
    let step =
        |last, next| format!("%c{next} = arith.constant 1 : i32\n%v{next} = arith.addi %v{last}, %c{next} : i32");
    let output =
        run(&built_in(&["canonicalize"]), function("(%v0: i32) -> i32", step, &format!("return %v{LENGTH} : i32")))
            .to_string();
    assert!(output.contains(&format!("%0 = arith.addi %arg0, %c{LENGTH}_i32 : i32\n    return %0")), "{output}");
}

#[test]
fn long_chain_of_decided_branches_becomes_one_block() {
    let step = |last, next| format!("cf.cond_br %v{last}, ^b{next}(%v{last} : i1), ^exit\n^b{next}(%v{next}: i1):");
    let step = |last, next| if last == 0 { "%v0 = arith.constant true\n" } else { "" }.to_string() + &step(last, next);
    let output = run(&built_in(&["canonicalize"]), function("()", step, "return\n^exit:\nreturn")).to_string();
    assert_eq!(output, "module {\n  func.func @f() {\n    return\n  }\n}\n");
}

#[test]
fn many_assertions_split_one_block() {
    let module = run(
        &built_in(&["convert-to-llvm", "cse"]),
        function("(%c: i1)", |_, _| "cf.assert %c, \"no\"".into(), "return"),
    );
    assert_eq!(mg_lowering::export_llvm_ir(&module).unwrap().matches("call void @abort").count(), LENGTH);
}

/// Visiting the uses first would take a firing for each pair of links, and be taken for a loop.
#[test]
fn chain_written_backwards_is_visited_forwards() {
    let link = |index: usize| {
        let (last, next) = (index - 1, index + 1);
        format!(
            "^b{index}:\n%v{index} = arith.addi %v{last}, %one : i32\nvector.print %v{index} : i32\ncf.br ^b{next}\n"
        )
    };
    let links: String = (1..=1000).rev().map(link).collect();
    let text =
        format!("func.func @f(%v0: i32) {{\n%one = arith.constant 1 : i32\ncf.br ^b1\n{links}^b1001:\nreturn\n}}");
    assert!(run(&built_in(&["canonicalize"]), parse(&text)).to_string().contains("arith.addi %arg0, %c1000_i32"));
}

#[test]
fn loops_that_become_unreachable_go_in_one_round() {
    let step = |last, next| {
        format!(
            "cf.cond_br %v{last}, ^b{next}(%v{last} : i1), ^l{next}\n^l{next}:\ncf.cond_br %c, ^l{next}, ^b{next}(%c : i1)\n^b{next}(%v{next}: i1):"
        )
    };
    let step = |last, next| if last == 0 { "%v0 = arith.constant true\n" } else { "" }.to_string() + &step(last, next);
    let (passes, mut pipeline) = (&mut mg_ir::Passes::default(), mg_ir::Pipeline::default());
    passes.add_rules(&mg_patterns::RULES);
    pipeline.push(passes, "canonicalize", "max-iterations=1").unwrap();
    assert!(!run(&pipeline, function("(%c: i1)", step, "return")).to_string().contains("cf."));
}

/// A body stops growing at its limit, so no step costs more than that.
#[test]
fn long_chain_of_tensor_ops_fuses_in_pieces() {
    let link = |last: usize| format!("%v{} = mg.neg %v{last} : !t -> !t\n", last + 1);
    let links: String = (0..2500).map(link).collect();
    let text = format!("!t = tensor<?xf64>\nfunc.func @f(%v0: !t) -> !t {{\n{links}return %v2500 : !t\n}}");
    let output = run(&built_in(&["convert-mg-to-linalg", "linalg-fuse-elementwise-ops"]), parse(&text)).to_string();
    assert_eq!([output.matches("linalg.generic").count(), output.matches("arith.negf").count()], [3, 2500]);
}
