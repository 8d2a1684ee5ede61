// RUN: mg-opt %s

func.func @f(%x: i8, %y: i8) -> (i8, i8) {
  %square = arith.muli %x, %x : i8
  %difference = arith.subi %x, %y : i8
  return %square, %difference : i8, i8
}
