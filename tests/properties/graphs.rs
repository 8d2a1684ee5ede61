//! Random control flow, irreducible and unreachable parts included.

use std::collections::HashMap;
use std::fmt::Write;

use fastrand::Rng;
use mg_ir::{Module, Value};

use crate::{built_in, parse, run, try_parse};

/// The two successors of each block. None goes to the entry.
fn random_graph(rng: &mut Rng) -> Vec<[usize; 2]> {
    let size = rng.usize(2..12);
    (0..size).map(|_| [(); 2].map(|()| rng.usize(1..size))).collect()
}

/// Whether a path from the entry reaches `target` without passing `avoided`.
fn reaches(graph: &[[usize; 2]], target: usize, avoided: usize) -> bool {
    let (mut pending, mut seen) = (vec![0], vec![false; graph.len()]);
    while let Some(block) = pending.pop() {
        if block != avoided && !std::mem::replace(&mut seen[block], true) {
            pending.extend(graph[block]);
        }
    }
    seen[target]
}

#[test]
fn dominance_is_what_its_definition_says() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let graph = random_graph(rng);
        let (definition, usage) = (rng.usize(..graph.len()), rng.usize(..graph.len()));
        let mut text = "\"test.region\"() ({\n".to_string();
        for (block, [a, b]) in graph.iter().enumerate() {
            writeln!(text, "^b{block}:").unwrap();
            text += if block == definition { "%x = \"test.define\"() : () -> i32\n" } else { "" };
            text += if block == usage { "\"test.use\"(%x) : (i32) -> ()\n" } else { "" };
            writeln!(text, "\"test.branch\"() [^b{a}, ^b{b}] : () -> ()").unwrap();
        }
        assert_eq!(try_parse(&(text + "}) : () -> ()")).is_some(), !reaches(&graph, usage, definition), "seed {seed}");
    }
}

/// Each block takes two numbers, may compute and may report one, and then jumps, branches or returns.
fn random_function(rng: &mut Rng) -> String {
    let mut text = "func.func @f(%a0: i8, %b0: i8) {\n".to_string();
    for (block, targets) in random_graph(rng).into_iter().enumerate() {
        if block > 0 {
            writeln!(text, "^b{block}(%a{block}: i8, %b{block}: i8):").unwrap();
        }
        let mut values = vec![format!("%a{block}"), format!("%b{block}"), "%a0".to_string()];
        if rng.bool() {
            writeln!(text, "%k{block} = arith.constant {} : i8", rng.u8(..3)).unwrap();
            writeln!(text, "%s{block} = arith.addi %a{block}, %k{block} : i8").unwrap();
            values.extend([format!("%k{block}"), format!("%s{block}")]);
        }
        let [reported, x, y, p, q, r, s] = [(); 7].map(|()| &values[rng.usize(..values.len())]);
        if rng.bool() {
            writeln!(text, "vector.print {reported} : i8").unwrap();
        }
        let (first, second) =
            (format!("^b{}({p}, {q} : i8, i8)", targets[0]), format!("^b{}({r}, {s} : i8, i8)", targets[1]));
        match rng.u32(..8) {
            0 => writeln!(text, "return"),
            1..=3 => writeln!(text, "cf.br {first}"),
            _ => writeln!(text, "%c{block} = arith.cmpi ult, {x}, {y} : i8\ncf.cond_br %c{block}, {first}, {second}"),
        }
        .unwrap();
    }
    text + "}"
}

/// The first numbers that the function prints.
fn execute(module: &Module, args: [u8; 2]) -> Vec<u8> {
    let (ir, regions) = module.body().inside(module.body().isolated_ops()[0]);
    let (mut block, mut args, mut printed) = (ir.entry(regions[0]).unwrap(), args.to_vec(), Vec::new());
    let mut values: HashMap<Value, u8> = HashMap::new();
    for _ in 0..5000 {
        values.extend(ir.args(block).iter().copied().zip(args));
        let mut taken = None;
        for op in ir.ops(block) {
            let x: Vec<u8> = ir.operands(op).iter().map(|operand| values[operand]).collect();
            let number = |name| ir.attr(op, name).unwrap().as_scalar().unwrap().to_u128().unwrap() as u8;
            let result = match ir.opcode(op).name() {
                "arith.constant" => number("value"),
                "arith.addi" => x[0].wrapping_add(x[1]),
                "arith.select" => x[2 - usize::from(x[0])],
                "arith.cmpi" => if number("predicate") == 6 { x[0] < x[1] } else { x[0] > x[1] }.into(),
                "vector.print" => x[0],
                name => {
                    taken = ir.branches(op).nth(usize::from(name == "cf.cond_br" && x[0] == 0));
                    break;
                }
            };
            match ir.results(op).next() {
                Some(value) => _ = values.insert(value, result),
                None => printed.push(result),
            }
        }
        let Some((next, passed)) = taken.filter(|_| printed.len() < 8) else { break };
        (block, args) = (next, passed.iter().map(|value| values[value]).collect());
    }
    printed.truncate(8);
    printed
}

#[test]
fn simplified_branches_do_the_same() {
    let pipeline = built_in(&["canonicalize", "cse"]);
    for seed in 0..500 {
        let text = random_function(&mut Rng::with_seed(seed));
        let (before, after) = (parse(&text), run(&pipeline, parse(&text)));
        for args in [[0, 0], [1, 200], [254, 2]] {
            assert_eq!(execute(&before, args), execute(&after, args), "seed {seed}:\n{before}\n{after}");
        }
    }
}
