//! Rules that reach round a cycle or across to another root come to an end, and leave valid IR.

use std::fmt::Write;

use fastrand::Rng;
use mg_ir::Pipeline;
use mg_pdl::SourceFile;

use crate::{interpret, parse, pipeline, run};

/// `Retime` and the two rules for `w.skip` would each follow some cycle for ever.
const RULES: &str = r#"
    def Retime : Pat<("w.not" ("w.reg" $x)), ("w.reg" ("w.not" $x -> i8))>;
    def NotNot : Pat<("w.not" ("w.not" $x)), $x>;
    def Skip : Pat<("w.skip" ("w.reg" $x) | ("w.not" $x)), ("w.skip" $x)>;
    def SkipInPlace : Pat<("w.skip":$r $x), update $r {operands = [$y]}, [$x is (arith.addi $y, _)]>;
    def Pair : Pat<[(arith.divsi $a, $b), (arith.remsi $a, $b)], ("w.divrem" $a, $b)>;
    def Join : Pat<[(arith.minsi $x, $a), (arith.maxsi $x, $b)], ("w.bounds" $x, $a, $b)>;
    def Reuse : Pat<(arith.ori $x, _), $other, [users($x) is [_..., (arith.andi:$other _, _), _...]]>;
"#;

fn canonicalize() -> Pipeline {
    pipeline(&[&mg_patterns::RULES, interpret([SourceFile::new("rules", RULES)])], &["canonicalize"])
}

fn random_op(rng: &mut Rng, values: &[String]) -> String {
    let [a, b] = [(); 2].map(|()| &values[rng.usize(..values.len())]);
    let binary = ["addi", "xori", "divsi", "remsi", "minsi", "maxsi", "ori", "andi"];
    match rng.usize(..12) {
        0 => format!("arith.constant {} : i8", rng.i8(-1..3)),
        kind @ 1..4 => format!("\"w.{}\"({a}) : (i8) -> i8", ["reg", "not", "skip"][kind - 1]),
        kind => format!("arith.{} {a}, {b} : i8", binary[kind - 4]),
    }
}

/// Ops that use the `values` before them, with branches inside one another.
fn statements(rng: &mut Rng, mut values: Vec<String>, depth: usize, text: &mut String) {
    for _ in 0..rng.usize(1..10) {
        let name = format!("%v{}", text.len());
        if depth < 2 && rng.usize(..6) == 0 {
            for opener in ["scf.if %c {\n", "} else {\n"] {
                text.push_str(opener);
                statements(rng, values.clone(), depth + 1, text);
            }
            text.push_str("}\n");
            continue;
        }
        writeln!(text, "{name} = {}", random_op(rng, &values)).unwrap();
        if rng.bool() {
            writeln!(text, "vector.print {name} : i8").unwrap();
        }
        values.extend((rng.usize(..3) == 0).then_some(name));
    }
}

#[test]
fn random_circuits_come_to_rest() {
    let pipeline = canonicalize();
    for seed in 0..500 {
        let rng = &mut Rng::with_seed(seed);
        let values: Vec<String> = (0..rng.usize(1..16)).map(|at| format!("%v{at}")).collect();
        let ops: String = values.iter().map(|name| format!("{name} = {}\n", random_op(rng, &values))).collect();
        let text = format!("\"w.circuit\"() ({{\n{ops}\"w.out\"(%v0) : (i8) -> ()\n}}) : () -> ()");
        parse(&run(&pipeline, parse(&text)).to_string());
    }
}

#[test]
fn new_ops_dominate_their_users() {
    let (pipeline, mut joined) = (canonicalize(), 0);
    for seed in 0..500 {
        let mut text = "func.func @f(%c: i1, %x: i8, %y: i8) {\n".to_string();
        statements(&mut Rng::with_seed(seed), vec!["%x".into(), "%y".into()], 0, &mut text);
        let output = run(&pipeline, parse(&(text + "return\n}"))).to_string();
        joined += output.matches("w.bounds").count() + output.matches("w.divrem").count();
        parse(&output);
    }
    assert!(joined > 10, "{joined}");
}

/// Each root is far from its partner, and one value has all the users.
#[test]
fn many_roots_share_one_value() {
    const COUNT: usize = 5000;
    let ops = |name: &str| -> String {
        let op = |at| format!("%{name}{at} = arith.{name} %x, %y : i8\nvector.print %{name}{at} : i8\n");
        (0..COUNT).map(op).collect()
    };
    let text = format!("func.func @f(%x: i8, %y: i8) {{\n{}{}return\n}}", ops("minsi"), ops("maxsi"));
    assert_eq!(run(&canonicalize(), parse(&text)).to_string().matches("w.bounds").count(), COUNT);
}
