//! The parser's short cuts for large files change nothing: not the ops, their locations, or the first error.

use std::sync::Arc;

use fastrand::Rng;
use mg_ir::{Module, ParseOptions, PrintOptions, Registry, Source};

const LINES: [&str; 12] = [
    "%r = arith.subi %a, %b : i32",
    "%r = arith.addi %a, %b overflow<nsw> : i32",
    "%r = arith.constant 7 : i32",
    "%r = arith.select %c, %a, %b : i32",
    "%r = arith.muli %a, %b {note = \"%x\"} : i32",
    "%r = arith.ori %a, %b : i32 loc(#later)",
    "%r = arith.andi %pair#1, %b : i32",
    "%r = \"arith.xori\"(%a, %b) : (i32, i32) -> i32",
    "%r = \"my.op\"(%b, %a) {map = #map} : (i32, i32) -> i32",
    "%r = memref.load %m[] : memref<i32>\n  memref.store %a, %m[] : memref<i32>",
    "%r = arith.shli %a,\n    %b : i32",
    "%r = scf.execute_region -> i32 {\n    %inner = arith.subi %a, %b : i32\n    scf.yield %inner : i32\n  }",
];

fn program(rng: &mut Rng) -> String {
    let mut text = "#map = affine_map<(d0) -> (d0 + 1)>\n".to_string();
    for function in 0..40 {
        text += &format!(
            "func.func @f{function}(%0: i32, %c: i1, %m: memref<i32>) {{\n  %pair:2 = \"my.two\"() : () -> (i32, i32)\n"
        );
        for number in 1..60 {
            let [a, b] = [(); 2].map(|()| format!("%{}", rng.usize(number.max(3) - 3..number)));
            let line = LINES[rng.usize(..LINES.len())].replace("%a", &a).replace("%b", &b);
            text += &format!("  {}\n", line.replace("%r", &format!("%{number}")));
        }
        text += if rng.u8(..20) == 0 { "  return\n}\n%outer = \"my.one\"() : () -> i32\n" } else { "  return\n}\n" };
        text = text.replace("%outer ", &format!("%outer{function} "));
    }
    text + "#later = loc(\"file\":1:2)\n"
}

fn read(text: &str, serial: bool) -> String {
    let (mut parse, mut print) = (ParseOptions::default(), PrintOptions::default());
    (parse.allow_unregistered, parse.serial, print.generic, print.debug_info) = (true, serial, true, true);
    let (registry, source) =
        (Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied())), Arc::new(Source::new("input", text)));
    match Module::parse(&registry, &source, parse) {
        Ok(module) => String::from_utf8(module.print(print)).unwrap(),
        Err(error) => error.render(&source),
    }
}

#[test]
fn threads_and_repeated_lines_do_not_show() {
    let mut errors = 0;
    for seed in 0..16 {
        let rng = &mut Rng::with_seed(seed);
        let mut text = program(rng);
        if seed % 2 == 1 {
            let at = rng.usize(text.len() / 4..text.len() / 2);
            let at = at + text[at..].find(", %").unwrap();
            text.replace_range(at..at + 3, [", %c, %", ", %undefined", " %", ", %5"][rng.usize(..4)]);
        }
        // A line that does not end with its op is never repeated.
        let plain = read(&text.replace('\n', "\r\n"), true);
        assert!(read(&text, false) == plain && read(&text, true) == plain, "seed {seed}");
        errors += usize::from(plain.contains("error:"));
    }
    assert!((4..=8).contains(&errors), "{errors} programs were refused");
}

#[test]
fn the_first_spelling_of_an_unknown_type_wins_on_any_number_of_threads() {
    let function = |number: usize| {
        // Each type is first spelled tightly, at some place in the file, and with spaces ever after.
        let ty = |n: usize| if n == number { format!("!my.int<{n}:i8>") } else { format!("!my.int< {n} : i8 >") };
        let lines: String =
            (0..=number).rev().step_by(7).map(|n| format!("  \"my.op\"() : () -> {}\n", ty(n))).collect();
        format!("func.func @f{number}() {{\n{lines}  return\n}}\n")
    };
    let text: String = (0..300).map(function).collect();
    let serial = read(&text, true);
    assert!(serial.contains("!my.int<299:i8>") && !serial.contains("!my.int< "));
    assert!(read(&text, false) == serial);
}
