//! Of a large rule file only a part is read, which must never show. Comments make any file large.

use std::fs::File;
use std::process::Command;

use crate::{Folder, MG_OPT, MG_RULES, Ran, SUBTRACTS};

/// Many of these are needed only in ways that are easy to miss.
const RULES: &str = r##"
constraint Narrow($t) "narrow" = is_int($t) && width($t) <= 32;
dialect inner;
op stop { traits terminator; format "attr-dict"; }
op _note { format "attr-dict"; }
type cell { params $bits: int; format "<$bits>"; }
dialect d { constants d.constant; }
enum Way: "#d.way" { up, down }
enum Side: "#d<side>" { left, right }
native fn is_cheap;
native syntax arrow;
native type blob;
type unit;
type row { params $shape: shape, $element: type; default_dialect d; format "<$shape$element>"; }
type pair { params $first: type, $second: int = 1; alias pair; }
attr tag { params $n: int; format "<$n>"; }
template Unary { type $T: Narrow; operands $x: $T; results $r: $T; traits pure; format "$x attr-dict : $T"; }
op constant { attr $value: const; results $r: type($value); traits constant, pure; format "$value attr-dict"; }
op neg : Unary { means -$x; }
op step : Unary;
op twice : Unary;
op built : Unary;
op quoted : Unary;
op load.2d : Unary;
op cast { operands $x: Any; results $r: Any; format "$x attr-dict : $<arrow>($x, $r)"; }
op meet { type $T: Narrow; operands $a: $T, $b: $T; results $r: $T; traits pure, commutative; }
op scope { regions $body; region $body ends implicit inner.stop; default_dialect inner; format "$body attr-dict"; }
op make { results $r: Any; format "attr-dict : type($r)"; }
op hold { operands $x: inner.cell; format "$x attr-dict : type($x)"; }
op func { attr $sym_name: string; regions $body; traits isolated, symbol; format "$sym_name $body attr-dict"; }
op call { attr $callee: symbol; traits call; format "$callee attr-dict"; }
op return { traits terminator, returns; format "attr-dict"; }
op goto { successors $to; traits terminator, jump; format "$to attr-dict"; }
def Build : Pat<(Twice $x), (Built $x)>;
def Quote : Pat<(d.load.2d $x), ("d.quoted" $x -> type($x))>;
def Cheap : Pat<(Step (Step $x)), $x, [is_cheap($x)]>;
def Tag : Pat<(d.step:$op (d.neg _)), update $op {"tag" = d.tag(1), "way" = #d.way<up>}>;
extend dialect builtin;
op remark { format "attr-dict"; }
extend dialect arith;
op same : d.Unary;
dialect last;
"##;

const COMPANION: &str = r#"
import "rules.pdl";
fn is_cheap($x: value) -> bool = width($x) == 32;
extend dialect d;
syntax arrow($from, $to) = "type($from) to type($to)";
extend op meet { format "$a with $b attr-dict : $T"; }
"#;

/// Rules of another file, which may build on either of those.
const MORE: [&str; 4] = [
    "Pat<(d.neg (d.neg $x)), (arith.same $x)>;",
    "Pat<(d.neg $x), (\"d.built\" $x -> type($x))>;",
    "for Op in ops(commutative) Pat<(Op:$op ...), update $op {\"commutes\" = true}>;",
    "Pat<(d.make:$op), update $op {\"of\" = d.row([2], d.unit())}>;",
];

/// Parts of a module. `N` is a number of its own.
const TOP: [&str; 11] = [
    "!aN = !d.pair<!inner.cell< 3 >, second = 1>\nfunc.func private @fN(!aN)",
    "#aN = #d.tag< 4 >\nfunc.func private @fN() attributes {my.tag = #aN}",
    "func.func private @fN(!d.row<4x?xunit>)",
    "func.func private @fN(!d<row<2x!d.unit>>, !d.blob<any thing>)",
    "func.func private @fN() attributes {a = #d.way< down >, b = #d<side  left>}",
    "remark",
    "d.scope {\n _note\n}",
    "\"\\64.ma\\6Be\"() : () -> i8",
    "%mN = d.make : !d.row<1xi8>",
    "d.func \"gN\" {\n d.call @hN\n d.return\n}
     d.func \"hN\" {\n %c = d.make : i1\n cf.cond_br %c, ^a, ^b\n^a:\n d.make : i8\n d.return\n^b:\n d.return\n}",
    "%mN = \"builtin.unrealized_conversion_cast\"() : () -> !inner.cell<1>\nd.hold %mN : <1>",
];

/// Ops that take `OLD` and give one value.
const OPS: [&str; 9] = [
    "d.neg OLD : i32",
    "d.step OLD : i32",
    "d.twice OLD : i32",
    "d.load.2d OLD : i32",
    "arith.same OLD : i32",
    "arith.constant 3 : i32",
    "\"d.cast\"(OLD) : (i32) -> i32",
    "\"d.meet\"(OLD, %v0) : (i32, i32) -> i32",
    "\"d.\\73tep\"(OLD) : (i32) -> i32",
];

fn large(rules: &str) -> String {
    // The mistake shows that the file is not read whole.
    format!("{rules}fn unread() -> int = $unbound;\n") + &"// This line makes the file large.\n".repeat(1000)
}

fn module(rng: &mut fastrand::Rng) -> String {
    let (top, length) = (rng.usize(..3), rng.usize(..4));
    let mut text: String = (0..top).map(|n| TOP[rng.usize(..TOP.len())].replace('N', &n.to_string()) + "\n").collect();
    text += "func.func @ops(%v0: i32) -> i32 {\n";
    for old in 0..length {
        text += &format!("  %v{} = {}\n", old + 1, OPS[rng.usize(..OPS.len())].replace("OLD", &format!("%v{old}")));
    }
    text + &format!("  return %v{length} : i32\n}}\n")
}

#[test]
fn a_large_file_gives_what_a_small_one_gives() {
    for seed in 0..60 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let parts: Vec<String> = (0..rng.usize(1..3)).map(|_| module(rng)).collect();
        let (input, more) = (parts.join("// -----\n"), MORE[rng.usize(..MORE.len())]);
        let mut args =
            vec!["in.mlir", "--split-input-file", ["--load-rules=rules.pdl", "--load-rules=own.pdl"][rng.usize(..2)]];
        let extras =
            ["--apply-rules=more.pdl", "--inline", "--canonicalize", "--mlir-print-op-generic", "--verify-roundtrip"];
        args.extend(extras.into_iter().filter(|_| rng.bool()));
        let run = |rules: &str, companion: &str| {
            let folder = Folder::new().with("in.mlir", &input).with("more.pdl", more);
            let Ran { status, out, .. } = folder.with("rules.pdl", rules).with("own.pdl", companion).run(MG_OPT, &args);
            (status, out)
        };
        let (whole, which) = (run(RULES, COMPANION), rng.usize(1..4));
        let [rules, companion] =
            [(1, RULES), (2, COMPANION)].map(|(bit, text)| if which & bit > 0 { large(text) } else { text.into() });
        assert_eq!(run(&rules, &companion), whole, "seed {seed}, {args:?}:\n{input}");
        assert_eq!(whole.0, Some(0), "seed {seed}, {args:?}:\n{input}");
    }
}

#[test]
fn the_input_is_found_among_any_flags() {
    let folder = Folder::new().with("rules.pdl", large(RULES)).with("in.mlir", "remark").with("--in", "remark");
    for args in [
        &["--cse", "in.mlir"][..],
        &["--output-split-marker", "---", "in.mlir"],
        &["-canonicalize=max-iterations=1", "--emit", "mlir", "in.mlir"],
        &["--", "--in"],
        &["--pass-pipeline=builtin.module(d.func(cse))", "in.mlir"],
    ] {
        folder.run(MG_OPT, &[&["--load-rules", "rules.pdl"], args].concat()).gives("remark");
    }
    folder.run(MG_OPT, &["--load-rules=rules.pdl", "--show-dialects"]).gives(",complex,d,");

    let mut command = Command::new(MG_OPT);
    command.arg("--load-rules=rules.pdl").current_dir(&folder.0).stdin(File::open(folder.path("in.mlir")).unwrap());
    assert_eq!(command.output().unwrap().stdout.trim_ascii(), b"module {\n  remark\n}");
}

#[test]
fn a_jump_is_found_through_a_template() {
    let rules = RULES.replace("op goto {", "template Jump {").replace("def Build", "op goto : Jump;\ndef Build");
    let folder = Folder::new().with("rules.pdl", large(&rules)).with("in.mlir", TOP[9]);
    folder.run(MG_OPT, &["--load-rules=rules.pdl", "in.mlir", "--inline"]).gives("d.goto");
}

#[test]
fn a_misspelt_op_gets_its_hint() {
    let folder = Folder::new().with("rules.pdl", large(RULES)).with("in.mlir", "d.scoep {}");
    folder.run(MG_OPT, &["--load-rules=rules.pdl", "in.mlir"]).refuses("did you mean 'd.scope'?");
}

#[test]
fn a_mistake_is_reported_unless_it_is_in_a_declaration_that_nothing_names() {
    let run = |items: &str| {
        let rules = large(&format!("dialect d;\n{items}\nPat<(arith.subi $x, _), $x>;\n"));
        let folder = Folder::new().with("rules.pdl", rules).with("in.mlir", SUBTRACTS);
        assert_eq!(folder.run(MG_RULES, &["check", "rules.pdl"]).status, Some(1));
        folder.run(MG_OPT, &["--apply-rules=rules.pdl", "in.mlir"])
    };
    run("op unused { operands $x: Nothing; }").gives("return %arg0");
    run("op f { operands $x: Nothing; }\nPat<(d.f _), erase>;").refuses("there is no constraint `Nothing`");
    // None of these may hide the rule that follows.
    for items in ["op unused { traits pure;", "op unused", "fn unused() -> int = (1;", "op unused {}}", "/* open"] {
        run(items).refuses("[syntax]");
    }
}
