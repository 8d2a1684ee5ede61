// What damaged rule files are tried on.
// RUN: mg-opt %s
func.func @scalars(%x: i32, %y: i32, %f: f32, %n: index) -> (i32, f32, i1, index) {
  %zero = arith.constant 0 : i32
  %eight = arith.constant 8 : i32
  %two = arith.constant 2.0 : f32
  %0 = arith.addi %x, %zero : i32
  %1 = arith.muli %0, %eight overflow<nsw> : i32
  %2 = arith.subi %1, %y : i32
  %3 = arith.addi %2, %y : i32
  %4 = arith.xori %3, %3 : i32
  %5 = arith.cmpi slt, %4, %x : i32
  %6 = arith.select %5, %x, %eight : i32
  %7 = arith.divf %f, %two : f32
  %8 = arith.negf %7 : f32
  %9 = arith.extsi %6 : i32 to i64
  %10 = arith.index_cast %9 : i64 to index
  %11 = scf.for %i = %n to %10 step %n iter_args(%sum = %8) -> f32 {
    %next = arith.addf %sum, %f : f32
    scf.yield %next : f32
  }
  return %6, %11, %5, %10 : i32, f32, i1, index
}

func.func @tensors(%t: tensor<2x3xf64>) -> tensor<2x3xf64> {
  %0 = mg.transpose %t : tensor<2x3xf64> to tensor<3x2xf64>
  %1 = mg.transpose %0 : tensor<3x2xf64> to tensor<2x3xf64>
  return %1 : tensor<2x3xf64>
}
