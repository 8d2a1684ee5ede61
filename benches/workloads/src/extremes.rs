//! Inputs that are large in just one way, to show that cost stays linear.

use std::fmt::Write;

/// Makes a module that is as large as it is told.
pub type Extreme = fn(usize) -> String;

/// Each with its name, and the size at which it is measured.
pub const EXTREMES: [(&str, usize, Extreme); 5] = [
    ("uses of one value", 1_000_000, uses),
    ("ops in a chain", 1_000_000, chain),
    ("blocks", 100_000, blocks),
    ("functions that call each other", 100_000, calls),
    ("distinct constants", 100_000, constants),
];

/// A function from `%v0` to `%v{size}`, where `step` writes what gives the second number from the first.
fn function(size: usize, step: impl Fn(usize, usize) -> String) -> String {
    let steps: String = (0..size).map(|at| step(at, at + 1)).collect();
    format!("func.func @f(%v0: i32, %x: i32, %c: i1) -> i32 {{\n{steps}  return %v{size} : i32\n}}\n")
}

/// The value is itself replaced, so that every use is visited again.
fn uses(size: usize) -> String {
    let start = "  %zero = arith.constant 0 : i32\n  %y = arith.addi %x, %zero : i32\n";
    function(size, |old, new| {
        format!("{}  %v{new} = arith.muli %v{old}, %y : i32\n", if old == 0 { start } else { "" })
    })
}

/// Each addition merges with the one before.
fn chain(size: usize) -> String {
    let start = "  %one = arith.constant 1 : i32\n";
    function(size, |old, new| {
        format!("{}  %v{new} = arith.addi %v{old}, %one : i32\n", if old == 0 { start } else { "" })
    })
}

/// Half are merged, and half can go back to the one before.
fn blocks(size: usize) -> String {
    function(size, |old, new| {
        let branch = match old % 4 {
            0 | 1 => format!("cf.br ^b{new}(%s{new} : i32)"),
            _ => format!("cf.cond_br %c, ^b{new}(%s{new} : i32), ^b{old}(%s{new} : i32)"),
        };
        format!("  %s{new} = arith.muli %v{old}, %x : i32\n  {branch}\n^b{new}(%v{new}: i32):\n")
    })
}

fn calls(size: usize) -> String {
    let mut text = String::new();
    for at in 0..size {
        let callee = (at * 7 + 1) % size;
        let _ = writeln!(
            text,
            "func.func @f{at}(%x: i32) -> i32 {{\n  %y = call @f{callee}(%x) : (i32) -> i32\n  return %y : i32\n}}"
        );
    }
    text
}

fn constants(size: usize) -> String {
    function(size, |old, new| {
        format!("  %k{new} = arith.constant {} : i32\n  %v{new} = arith.divui %v{old}, %k{new} : i32\n", 2 * new + 1)
    })
}
