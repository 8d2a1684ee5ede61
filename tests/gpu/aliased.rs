//! Seeded random programs whose buffers share memory.

use fastrand::Rng;

const TYPE: &str = "memref<4xi32, strided<[?], offset: ?>>";
const FUNCTIONS: usize = 4;

/// The offsets and strides of views of 16 elements. Any two of the first list are the same or have no element in common,
/// so a loop that keeps to one index has no race.
const DISJOINT: [(i64, i64); 4] = [(0, 2), (1, 2), (8, 1), (15, -1)];
const TANGLED: [(i64, i64); 7] = [(0, 1), (1, 1), (3, -1), (0, 2), (1, 2), (2, 0), (4, 3)];

/// Functions of three views, and a `main` that calls each on several choices of them and prints the memory.
pub fn program(seed: u64) -> String {
    let (mut rng, mut functions, mut calls) = (Rng::with_seed(seed), String::new(), String::new());
    for function in 0..FUNCTIONS {
        let is_tangled = rng.bool();
        let steps: String = (0..6).map(|id| step(&mut rng, &id.to_string(), is_tangled)).collect();
        functions += &format!(
            "func.func @f{function}(%a: {TYPE}, %b: {TYPE}, %c: {TYPE}, %flag: i1) {{
  %seven = arith.constant 7 : i32
  %own = memref.alloc() : memref<4xi32>
  %t = memref.cast %own : memref<4xi32> to {TYPE}
  linalg.fill ins(%seven : i32) outs(%t : {TYPE})
  %s = arith.select %flag, %a, {} : {TYPE}
{steps}  linalg.add ins(%t, %c : {TYPE}, {TYPE}) outs(%c : {TYPE})
  memref.dealloc %own : memref<4xi32>
  return
}}
",
            if rng.bool() { "%t" } else { "%b" }
        );
        for call in 0..6 {
            let views: &[_] = if is_tangled { &TANGLED } else { &DISJOINT };
            let name = format!("%v{function}_{call}_");
            for (at, (offset, stride)) in [(); 3].map(|()| views[rng.usize(..views.len())]).into_iter().enumerate() {
                calls += &format!(
                    "  {name}{at}o = arith.constant {offset} : index
  {name}{at}s = arith.constant {stride} : index
  {name}{at} = call @view({name}{at}o, {name}{at}s) : (index, index) -> {TYPE}\n"
                );
            }
            let flag = rng.bool();
            calls += &format!(
                "  call @f{function}({name}0, {name}1, {name}2, %{flag}) : ({TYPE}, {TYPE}, {TYPE}, i1) -> ()
  call @show() : () -> ()\n"
            );
        }
    }
    format!(
        "memref.global @memory : memref<16xi32> = dense<{:?}>
func.func @view(%offset: index, %stride: index) -> {TYPE} {{
  %m = memref.get_global @memory : memref<16xi32>
  %view = memref.subview %m[%offset] [4] [%stride] : memref<16xi32> to {TYPE}
  return %view : {TYPE}
}}
func.func @show() {{
  %m = memref.get_global @memory : memref<16xi32>
  affine.for %i = 0 to 16 {{
    %x = affine.load %m[%i] : memref<16xi32>
    vector.print %x : i32
    %n = arith.index_cast %i : index to i32
    %next = arith.addi %x, %n : i32
    affine.store %next, %m[%i] : memref<16xi32>
  }}
  return
}}
{functions}func.func @main() {{
  %true = arith.constant true
  %false = arith.constant false
{calls}  return
}}
",
        [(); 16].map(|()| rng.i32(-99..99))
    )
}

fn step(rng: &mut Rng, id: &str, is_tangled: bool) -> String {
    let [x, y, z] = [(); 3].map(|()| ["%a", "%b", "%c", "%t", "%s"][rng.usize(..5)]);
    let mut inner = || ["a", "b"].map(|part| step(&mut rng.fork(), &format!("{id}{part}"), is_tangled)).concat();
    let body = if id.len() < 3 { inner() } else { String::new() };
    match rng.usize(..if is_tangled { 7 } else { 10 }) {
        0..3 => format!("  linalg.sub ins({x}, {y} : {TYPE}, {TYPE}) outs({z} : {TYPE})\n"),
        3 => format!("  %h{id} = affine.load {x}[1] : {TYPE}\n  affine.store %h{id}, {y}[2] : {TYPE}\n"),
        4 => "  func.call @show() : () -> ()\n".into(),
        5 => format!("  affine.for %k{id} = 0 to {} {{\n{body}  }}\n", rng.usize(..3)),
        6 => format!("  scf.if %flag {{\n{body}  }}\n"),
        7 => format!(
            "  affine.parallel (%i) = (0) to (4) {{
    %x = affine.load {x}[%i] : {TYPE}
    %is_small = arith.cmpi slt, %x, %seven : i32
    %new = arith.subi %seven, %x : i32
    scf.if %is_small {{ affine.store %new, {y}[%i] : {TYPE} }}
  }}\n"
        ),
        _ => format!(
            "  affine.parallel (%i) = ({}) to (4) {{
    %x = affine.load {x}[%i] : {TYPE}
    %more = arith.addi %x, %seven : i32
    affine.store %more, {y}[%i] : {TYPE}
    %z = affine.load {z}[%i] : {TYPE}
    %sum = arith.addi %z, %x : i32
    affine.store %sum, {z}[%i] : {TYPE}
  }}\n",
            rng.usize(..2)
        ),
    }
}
