// RUN: mg-opt %s --convert-vector-to-llvm | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm | mlir-opt
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// `vector.print` becomes calls of the runner library.

// CHECK-LABEL: func.func @ops
func.func @ops(%i: i8, %c: i1, %n: index, %h: bf16, %v: vector<2xf32>) {
  // CHECK: llvm.sext %arg0 : i8 to i64
  // CHECK: llvm.call @printI64(
  // CHECK: llvm.call @printNewline()
  vector.print %i : i8
  // CHECK: llvm.zext %arg1 : i1 to i64
  // CHECK: llvm.call @printComma()
  vector.print %c : i1 punctuation <comma>
  // CHECK: llvm.call @printU64(
  vector.print %n : index
  // CHECK: llvm.bitcast %arg3 : bf16 to i16
  // CHECK: llvm.call @printBF16(
  vector.print %h : bf16
  // CHECK: llvm.call @printOpen()
  // CHECK: llvm.call @printF32(
  // CHECK: llvm.call @printComma()
  // CHECK: llvm.call @printF32(
  // CHECK: llvm.call @printClose()
  vector.print %v : vector<2xf32>
  // CHECK: llvm.call @printOpen()
  vector.print punctuation <open>
  // CHECK: llvm.mlir.addressof @string_
  // CHECK: llvm.call @printString(
  vector.print str "hi"
  return
}
