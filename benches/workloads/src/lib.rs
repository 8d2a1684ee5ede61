//! Seeded MLIR text and rule files for benchmarks and tests.

pub mod bundle;
pub mod extremes;
pub mod gpu;

use std::fmt::Write;

use fastrand::Rng;

const OPS: [&str; 8] = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "minui"];

/// `count` functions of about `size` integer ops each. About a third of the ops can be folded, merged or shared.
pub fn functions(count: usize, size: usize, seed: u64) -> String {
    let (mut rng, mut text) = (Rng::with_seed(seed), String::new());
    for index in 0..count {
        let _ = writeln!(text, "func.func @f{index}(%v0: i32, %v1: i32) -> i32 {{");
        let mut chain = Chain { text: &mut text, last: 1, recent: vec![0, 1] };
        while chain.last < size {
            chain.step(&mut rng);
        }
        let result = chain.recent[chain.recent.len() - 1];
        let _ = writeln!(text, "  return %v{result} : i32\n}}");
    }
    text
}

/// Straight-line code in which each step uses the one before.
struct Chain<'a> {
    text: &'a mut String,
    last: usize,
    recent: Vec<usize>,
}

impl Chain<'_> {
    fn emit(&mut self, op: std::fmt::Arguments) -> usize {
        self.last += 1;
        let _ = writeln!(self.text, "  %v{} = arith.{op} : i32", self.last);
        self.last
    }

    fn binary(&mut self, op: &str, a: usize, b: usize) -> usize {
        self.emit(format_args!("{op} %v{a}, %v{b}"))
    }

    fn with_constant(&mut self, op: &str, a: usize, value: i32) -> usize {
        let constant = self.emit(format_args!("constant {value}"));
        self.binary(op, a, constant)
    }

    fn step(&mut self, rng: &mut Rng) {
        let len = self.recent.len();
        let (x, y, op) = (
            self.recent[len - 1],
            self.recent[rng.usize(len.saturating_sub(16)..len - 1)],
            OPS[rng.usize(..OPS.len())],
        );
        let next = match rng.u32(..10) {
            0 => {
                let inner = self.with_constant("addi", x, rng.i32(-99..99));
                self.with_constant("subi", inner, rng.i32(-99..99))
            }
            1 => self.with_constant("muli", x, 1),
            2 => {
                let (first, again) = (self.binary(op, x, y), self.binary(op, x, y));
                self.binary("addi", first, again)
            }
            _ => self.binary(op, x, y),
        };
        self.recent.push(next);
    }
}

/// `count` distinct rules, at most 4096, over four of the ops that [`functions`] uses.
pub fn rules(count: usize, is_ordered: bool, seed: u64) -> String {
    let mut shapes: Vec<usize> = (0..OPS.len().pow(4)).collect();
    Rng::with_seed(seed).shuffle(&mut shapes);
    let order = if is_ordered { ", ordered" } else { "" };
    let rule = |shape: &usize| {
        let [root, left, inner, right] = [0, 1, 2, 3].map(|digit| OPS[shape / OPS.len().pow(digit) % OPS.len()]);
        format!("Pat<(arith.{root} (arith.{left} (arith.{inner} $x, _), _), (arith.{right} _, $x)), $x{order}>;\n")
    };
    shapes[..count].iter().map(rule).collect()
}

/// `count` distinct rules, at most 512, that often match in what [`functions`] makes. Each has guards that compute with
/// a constant and mostly fail, and a result of three new ops.
pub fn guarded_rules(count: usize) -> String {
    let rule = |index: usize| {
        let (root, inner, divisor) =
            (OPS[index % OPS.len()], ["addi", "subi"][index / OPS.len() % 2], 5 + index / OPS.len());
        format!(
            "Pat<(arith.{root} (arith.{inner} $x, (arith.constant $c)), $y),
                 (arith.shli (arith.shrui $x, $y), (arith.constant $c / {divisor} & 7)),
                 [width($x) >= 32, to_int($c) != 0, to_int($c) % {divisor} == 0], ordered, benefit {}>;\n",
            index + 1
        )
    };
    (0..count).map(rule).collect()
}

/// A rule file with `count` rules of the usual kinds: on a literal, under guards, and on nested ops.
pub fn mixed_rules(count: usize) -> String {
    let rule = |index: usize| {
        let (op, number) = (OPS[index / 3 % OPS.len()], index + 2);
        let result = format!("(arith.shli $x, (arith.constant {}))", index % 8);
        match index % 3 {
            0 => format!("Pat<(arith.{op} $x, (arith.constant {number})), {result}>;\n"),
            1 => format!("Pat<(arith.{op} $x, (arith.constant $c)), {result}, [$c == {number}, width($x) > 8]>;\n"),
            _ => format!("Pat<(arith.{op} (arith.shrui $x, (arith.constant {number})), $x), {result}>;\n"),
        }
    };
    (0..count).map(rule).collect()
}

/// `count` functions, each with `loops` small loops in one block, of `affine` and `scf` in turn.
pub fn loops(count: usize, loops: usize) -> String {
    const BUFFER: &str = "memref<?xf32>";
    let mut text = String::new();
    for index in 0..count {
        let _ = writeln!(text, "func.func @f{index}(%m: {BUFFER}, %n: index, %x: f32) {{");
        text += "  %c0 = arith.constant 0 : index\n  %c1 = arith.constant 1 : index\n";
        for at in 0..loops {
            let (head, dialect, op) = match at % 2 {
                0 => ("affine.for %i = 0 to %n", "affine", "addf"),
                _ => ("scf.for %i = %c0 to %n step %c1", "memref", "mulf"),
            };
            let _ = writeln!(text, "  {head} {{\n    %old = {dialect}.load %m[%i] : {BUFFER}");
            let _ = writeln!(text, "    %new = arith.{op} %old, %x : f32");
            let _ = writeln!(text, "    {dialect}.store %new, %m[%i] : {BUFFER}\n  }}");
        }
        text += "  return\n}\n";
    }
    text
}

/// `count` functions, each of which gives a constant of 10,000 floats.
pub fn constants(count: usize, seed: u64) -> String {
    const TYPE: &str = "tensor<10000xf64>";
    let (mut rng, mut text) = (Rng::with_seed(seed), String::new());
    for index in 0..count {
        let elements: Vec<String> = (0..10_000).map(|_| format!("{:.12}", rng.f64() - 0.5)).collect();
        let _ = writeln!(text, "func.func @f{index}() -> {TYPE} {{");
        let _ =
            writeln!(text, "  %0 = arith.constant dense<[{}]> : {TYPE}\n  return %0 : {TYPE}\n}}", elements.join(", "));
    }
    text
}
