// RUN: mg-opt %s --convert-scf-to-cf 2>&1 | FileCheck %s --check-prefix=SCF
// RUN: mg-opt %s --finalize-memref-to-llvm 2>&1 | FileCheck %s --check-prefix=MEMREF
// RUN: not mg-opt %s --convert-to-llvm=strict 2>&1 | FileCheck %s --check-prefix=ALL
// RUN: mg-opt %s --convert-func-to-llvm=use-bare-ptr-memref-call-conv 2>&1 | FileCheck %s --check-prefix=BARE

// SCF:     order.mlir:21:5: warning: --convert-scf-to-cf cannot lower 'scf.if'
// SCF:     rule IfWithoutElse declined: it adds blocks, and the 'affine.for' around it takes only one
// SCF:     --lower-affine lowers this 'affine.for'; run it first
// SCF-NOT: 'scf.yield'

// MEMREF: order.mlir:23:8: warning: --finalize-memref-to-llvm cannot lower 'memref.subview'
// MEMREF: --expand-strided-metadata lowers this 'memref.subview'; run it first

// ALL: order.mlir:27:1: error: --convert-to-llvm cannot lower 'func.func'
// ALL: no type rule lowers 'tensor<2xf64>'
// ALL: --convert-mg-to-affine lowers this 'func.func'; run it first

// BARE: a bare pointer cannot stand for 'memref<?xf32>', whose sizes, strides and offset are not all static
func.func @loops(%m: memref<?xf32>, %c: i1) {
  affine.for %i = 0 to 4 {
    scf.if %c { vector.print %c : i1 }
  }
  %v = memref.subview %m[0] [2] [1] : memref<?xf32> to memref<2xf32, strided<[1]>>
  return
}

func.func @tensors(%t: tensor<2xf64>) {
  mg.print %t : tensor<2xf64>
  return
}
