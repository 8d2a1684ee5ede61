//! Programs that check and time a GPU.

/// The rows and columns at which [`every_op`] is run.
pub const SIZES: [(usize, usize); 4] = [(1, 1), (3, 5), (1, 5000), (1025, 33)];

/// A program that runs every `mg` op that computes, each in a function of its own, so that none is folded or fused.
/// For each it prints a line: a name, a hash of the result's bits, and the sum of its elements.
pub fn every_op((rows, columns): (usize, usize), is_dynamic: bool) -> String {
    let (whole, turned) = ([rows, columns], [columns, rows]);
    let mut program = Program { is_dynamic, ..Program::default() };
    for op in ["add", "sub", "mul", "div", "ge"] {
        program.case(op, &format!("{op} %x0, %x1"), &[whole, whole], whole);
    }
    for op in ["neg", "relu", "exp", "sqrt", "log"] {
        program.case(op, &format!("{op} %x0"), &[whole], whole);
    }
    for (op, reversed) in [("add", false), ("sub", true), ("mul", false), ("div", true)] {
        let text = format!("scalar %x0 {{op = \"{op}\", reversed = {reversed}, value = 0.3 : f64}}");
        program.case(&format!("scalar_{op}"), &text, &[whole], whole);
    }
    for (kind, axis, result) in
        ["sum", "max"].into_iter().flat_map(|kind| [(kind, 0, [1, columns]), (kind, 1, [rows, 1])])
    {
        let text = format!("reduce %x0 {{axis = {axis} : i64, kind = \"{kind}\"}}");
        program.case(&format!("reduce_{kind}_{axis}"), &text, &[whole], result);
    }
    program.case("transpose", "transpose %x0", &[whole], turned);
    program.case("matmul", "matmul %x0, %x1", &[whole, [columns, 7]], [rows, 7]);
    // These take only static sizes.
    if !is_dynamic {
        program.case("permute", "permute %x0 {permutation = array<i64: 1, 0>}", &[whole], turned);
        program.case("reshape", "reshape %x0", &[whole], turned);
        program.case("broadcast_rows", "broadcast %x0", &[[1, columns]], whole);
        program.case("broadcast_columns", "broadcast %x0", &[[rows, 1]], whole);
    }
    format!("{}{}func.func @main() {{\n{}  return\n}}\n", include_str!("digest.mlir"), program.functions, program.calls)
}

#[derive(Default)]
struct Program {
    is_dynamic: bool,
    functions: String,
    calls: String,
}

impl Program {
    /// `text` is the op without its dialect and its types.
    fn case(&mut self, name: &str, text: &str, inputs: &[[usize; 2]], result: [usize; 2]) {
        let shape =
            |[rows, columns]: [usize; 2]| if self.is_dynamic { "?x?".into() } else { format!("{rows}x{columns}") };
        let (mut parameters, mut types, mut arguments) = (Vec::new(), Vec::new(), Vec::new());
        let (mut before, mut after) = (String::new(), String::new());
        let lowest = if ["sqrt", "log"].contains(&name) { 0.25 } else { -2.0 };
        for (index, &[rows, columns]) in inputs.iter().enumerate() {
            let shape = shape([rows, columns]);
            before += &format!(
                "  %rows{index} = arith.constant {rows} : index
  %columns{index} = arith.constant {columns} : index
  %seed{index} = arith.constant {index} : index
  %made{index} = call @numbers(%rows{index}, %columns{index}, %seed{index}, %lowest) : (index, index, index, f64) -> memref<?x?xf64>
  %sized{index} = memref.cast %made{index} : memref<?x?xf64> to memref<{shape}xf64>
  %x{index} = builtin.unrealized_conversion_cast %sized{index} : memref<{shape}xf64> to tensor<{shape}xf64>
"
            );
            after += &format!("  memref.dealloc %made{index} : memref<?x?xf64>\n");
            parameters.push(format!("%x{index}: tensor<{shape}xf64>"));
            types.push(format!("tensor<{shape}xf64>"));
            arguments.push(format!("%x{index}"));
        }
        let [parameters, types, arguments] = [parameters, types, arguments].map(|list| list.join(", "));
        let (shape, arrow) = (shape(result), if name == "transpose" { "to" } else { "->" });
        self.functions += &format!(
            "func.func @op_{name}({parameters}) -> tensor<{shape}xf64> {{
  %y = mg.{text} : {types} {arrow} tensor<{shape}xf64>
  return %y : tensor<{shape}xf64>
}}
llvm.mlir.global internal constant @name_{name}(\"{name} \\00\")
func.func @show_{name}(%y: tensor<{shape}xf64>) {{
  %buffer = builtin.unrealized_conversion_cast %y : tensor<{shape}xf64> to memref<{shape}xf64>
  %any = memref.cast %buffer : memref<{shape}xf64> to memref<?x?xf64>
  %name = llvm.mlir.addressof @name_{name} : !llvm.ptr
  call @digest(%name, %any) : (!llvm.ptr, memref<?x?xf64>) -> ()
  return
}}
func.func @check_{name}() {{
  %lowest = arith.constant {lowest:?} : f64
{before}  %y = call @op_{name}({arguments}) : ({types}) -> tensor<{shape}xf64>
  call @show_{name}(%y) : (tensor<{shape}xf64>) -> ()
{after}  return
}}
"
        );
        self.calls += &format!("  call @check_{name}() : () -> ()\n");
    }
}

/// A program that adds a vector of `length` `f64`s to another, and prints the seconds that `rounds` more of that take
/// than one does. The buffers stay on the device between rounds, so transfers cancel out.
pub fn additions(length: usize, rounds: usize) -> String {
    format!(
        "func.func private @rtclock() -> f64
func.func @time(%rounds: index) -> f64 {{
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %length = arith.constant {length} : index
  %one = arith.constant 1.0 : f64
  %from = memref.alloc() : memref<{length}xf64>
  %to = memref.alloc() : memref<{length}xf64>
  scf.for %i = %0 to %length step %1 {{
    memref.store %one, %from[%i] : memref<{length}xf64>
    memref.store %one, %to[%i] : memref<{length}xf64>
  }}
  %start = call @rtclock() : () -> f64
  call @add(%rounds, %from, %to) : (index, memref<{length}xf64>, memref<{length}xf64>) -> ()
  %end = call @rtclock() : () -> f64
  memref.dealloc %from : memref<{length}xf64>
  memref.dealloc %to : memref<{length}xf64>
  %seconds = arith.subf %end, %start : f64
  return %seconds : f64
}}
func.func @add(%rounds: index, %from: memref<{length}xf64>, %to: memref<{length}xf64>) {{
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %length = arith.constant {length} : index
  scf.for %round = %0 to %rounds step %1 {{
    scf.parallel (%i) = (%0) to (%length) step (%1) {{
      %a = memref.load %from[%i] : memref<{length}xf64>
      %b = memref.load %to[%i] : memref<{length}xf64>
      %sum = arith.addf %a, %b : f64
      memref.store %sum, %to[%i] : memref<{length}xf64>
    }}
  }}
  return
}}
func.func @main() -> f64 {{
  %1 = arith.constant 1 : index
  %rounds = arith.constant {rounds} : index
  %more = arith.addi %rounds, %1 : index
  %warming = call @time(%1) : (index) -> f64
  %short = call @time(%1) : (index) -> f64
  %long = call @time(%more) : (index) -> f64
  %seconds = arith.subf %long, %short : f64
  return %seconds : f64
}}
"
    )
}
