//! How rules are run never shows in the output: compiled or interpreted, on one thread or on several.

use std::path::{Path, PathBuf};

use mg_ir::{Pipeline, PrintOptions, RunOptions};
use mg_pdl::{Role, SourceFile};

use crate::{built_in, interpret, parse, pipeline, run, run_with, try_parse};

fn files(folder: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = Path::new(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// The file tests hold a hit and a near miss for each rule, so they reach all of the emitted code.
#[test]
fn compiled_and_interpreted_rules_agree() {
    let read =
        |folder, role| files(folder).into_iter().map(move |path| SourceFile::read(&path).unwrap().with_role(role));
    let lowering = read("patterns/rules", Role::Importable).chain(read("lowering/rules", Role::Own));
    // The compiled lowerings bring their analyses, and each pass then gives way to the interpreted one of its name.
    let interpreted = [&mg_lowering::RULES, interpret(read("patterns/rules", Role::Own)), interpret(lowering)];
    let tests = ["tests/canonicalize", "tests/lowering"]
        .into_iter()
        .flat_map(files)
        .map(|path| std::fs::read_to_string(path).unwrap());
    let texts = tests.chain((0..5).map(|seed| mg_workloads::functions(4, 200, seed)));
    let modules: Vec<_> =
        texts.flat_map(|text| text.split("// -----").filter_map(try_parse).collect::<Vec<_>>()).collect();
    assert!(modules.len() > 20);
    for passes in [&["canonicalize"][..], &["div-to-mul"], &["convert-to-llvm", "reconcile-unrealized-casts"]] {
        let (compiled, interpreted) = (built_in(passes), pipeline(&interpreted, passes));
        for module in &modules {
            let output = |pipeline: &Pipeline| {
                let mut module = module.clone();
                (!pipeline.run(&mut module, &RunOptions::default()).failed).then(|| module.to_string())
            };
            assert_eq!(output(&compiled), output(&interpreted));
        }
    }
}

#[test]
fn threads_do_not_show() {
    // Each assertion asks for symbols, which must be declared in source order.
    let asserts = (0..200)
        .map(|index| format!("func.func @g{index}(%c: i1) {{\n cf.assert %c, \"{}\"\n return\n}}\n", index % 70));
    let module = parse(&(mg_workloads::functions(60, 200, 1) + &asserts.collect::<String>()));
    let pipeline = built_in(&["canonicalize", "cse", "convert-to-llvm"]);
    let output = |serial| {
        let (mut run, mut print) = (RunOptions::default(), PrintOptions::default());
        (run.serial, print.serial, print.debug_info) = (serial, serial, true);
        run_with(&pipeline, module.clone(), run).print(print)
    };
    assert!(output(false) == output(true));
}

#[test]
fn canonicalization_reaches_a_fixed_point() {
    let canonicalize = built_in(&["canonicalize"]);
    for seed in 0..20 {
        let once = run(&canonicalize, parse(&mg_workloads::functions(3, 300, seed))).to_string();
        assert_eq!(run(&canonicalize, parse(&once)).to_string(), once, "seed {seed}");
    }
}
