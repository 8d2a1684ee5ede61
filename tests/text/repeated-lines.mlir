// From the third op with one signature on, the printer fills in a stencil. That must show nowhere.
// RUN: mg-opt %s | FileCheck %s
// RUN: mlir-opt %s | FileCheck %s

// CHECK-LABEL: @operands
func.func @operands(%a: i32, %b: i32, %m: memref<4x4xi32>, %i: index, %j: index) {
  // CHECK-NEXT: arith.subi %arg0, %arg1 : i32
  // CHECK-NEXT: arith.subi %arg0, %arg0 : i32
  // CHECK-NEXT: arith.subi %arg1, %arg0 : i32
  // CHECK-NEXT: arith.subi %arg0, %arg1 {tag = "%arg1"} : i32
  // CHECK-NEXT: arith.subi %arg1, %arg1 : i32
  // CHECK-NEXT: arith.subi %0, %4 : i32
  %0 = arith.subi %a, %b : i32
  %1 = arith.subi %a, %a : i32
  %2 = arith.subi %b, %a : i32
  %3 = arith.subi %a, %b {tag = "%arg1"} : i32
  %4 = arith.subi %b, %b : i32
  %5 = arith.subi %0, %4 : i32
  // CHECK-NEXT: affine.load %arg2[%arg4 + %arg3, %arg4]
  // CHECK-NEXT: affine.load %arg2[%arg4 + %arg3, %arg4]
  // CHECK-NEXT: affine.load %arg2[%arg3 + %arg4, %arg3]
  %6 = affine.load %m[%j + %i, %j] : memref<4x4xi32>
  %7 = affine.load %m[%j + %i, %j] : memref<4x4xi32>
  %8 = affine.load %m[%i + %j, %i] : memref<4x4xi32>
  return
}

// CHECK-LABEL: @prefixes
func.func @prefixes(%c: i1) {
  // CHECK-NEXT: {{^ *}}call @prefixes
  // CHECK-NEXT: {{^ *}}call @prefixes
  // CHECK-NEXT: scf.if
  // CHECK-NEXT: func.call @prefixes
  call @prefixes(%c) : (i1) -> ()
  call @prefixes(%c) : (i1) -> ()
  scf.if %c {
    func.call @prefixes(%c) : (i1) -> ()
  }
  // CHECK: cf.cond_br %arg0, ^bb1, ^bb2
  // CHECK: cf.cond_br %arg0, ^bb2, ^bb2
  // CHECK: cf.cond_br %arg0, ^bb3, ^bb1
  // CHECK: cf.cond_br %arg0, ^bb1, ^bb3
  cf.cond_br %c, ^one, ^two
^one:
  cf.cond_br %c, ^two, ^two
^two:
  cf.cond_br %c, ^three, ^one
^three:
  cf.cond_br %c, ^one, ^three
}
