//! Inlining grows a module only so far, and nothing recurses on the length of a chain of calls.

use mg_ir::{Module, RunOptions};

use crate::{built_in, parse, run, run_with};

/// Private functions that each run `body` with the name of the next, under a `@main` that calls the first.
fn chain(length: usize, body: impl Fn(&str) -> String) -> Module {
    let link = |index: usize| {
        let body = body(&format!("func.call @f{}(%c) : (i1) -> ()\n", index + 1));
        format!("func.func private @f{index}(%c: i1) {{\n{body}return\n}}\n")
    };
    let links: String = (0..length).map(link).collect();
    let main = "func.func @main(%c: i1) {\ncall @f0(%c) : (i1) -> ()\nreturn\n}";
    parse(&format!("{main}\n{links}func.func private @f{length}(i1)"))
}

#[test]
fn doubling_calls_stop_growing() {
    let output = run(&built_in(&["inline"]), chain(60, |call| call.repeat(2))).to_string();
    assert!((10_000..110_000).contains(&output.lines().count()));
}

#[test]
fn long_chain_is_inlined_in_stretches() {
    let output = run(&built_in(&["inline"]), chain(5000, str::to_string)).to_string();
    assert!((45..55).contains(&output.matches("func.func").count()));
}

#[test]
fn regions_nest_only_so_deep_and_alike_on_any_threads() {
    let module = chain(1100, |call| format!("scf.execute_region {{\n{call}scf.yield\n}}\n"));
    let mut options = RunOptions::default();
    options.serial = true;
    let mut pipeline = mg_ir::Pipeline::default();
    pipeline.push(&mg_ir::Passes::default(), "inline", "").unwrap();
    let output = run(&pipeline, module.clone()).to_string();
    assert_eq!(output, run_with(&pipeline, module, options).to_string());
    assert!(output.lines().all(|line| line.len() - line.trim_start().len() <= 2 * 102));
}

#[test]
fn long_chain_of_symbols_stays_alive() {
    let output = run(&built_in(&["symbol-dce"]), chain(20_000, str::to_string)).to_string();
    assert_eq!(output.matches("func.func").count(), 20_002);
}
