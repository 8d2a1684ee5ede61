// Static memrefs, one of them in another memory space, give the same under each way to lower them.
// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm=use-bare-ptr-memref-call-conv --reconcile-unrealized-casts | mg-run - -O0 | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm=index-bitwidth=32 --reconcile-unrealized-casts | mg-run - -O0 | FileCheck %s
// RUN: mg-opt %s --convert-to-llvm=index-bitwidth=32 --reconcile-unrealized-casts | mg-run - -O3 | FileCheck %s

!column = memref<3xi32, strided<[4], offset: 1>>
memref.global "private" @table : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>

func.func @column(%m: memref<3x4xi32>) -> !column {
  %column = memref.subview %m[0, 1] [3, 1] [1, 1] : memref<3x4xi32> to !column
  return %column : !column
}

func.func @reversed(%column: !column) -> (memref<3xi32, 1>, i32) {
  %out = memref.alloc() : memref<3xi32, 1>
  %sum = memref.alloca() : memref<i32>
  %zero = arith.constant 0 : i32
  memref.store %zero, %sum[] : memref<i32>
  %copy = memref.alloca() : memref<3xi32>
  memref.copy %column, %copy : !column to memref<3xi32>
  affine.for %i = -2 to 1 {
    %x = affine.load %copy[-%i] : memref<3xi32>
    affine.store %x, %out[%i + 2] : memref<3xi32, 1>
    %old = memref.load %sum[] : memref<i32>
    %new = arith.addi %old, %x : i32
    memref.store %new, %sum[] : memref<i32>
  }
  %total = memref.load %sum[] : memref<i32>
  return %out, %total : memref<3xi32, 1>, i32
}

// CHECK:      {{^15$}}
// CHECK-NEXT: {{^9$}}
// CHECK-NEXT: {{^5$}}
// CHECK-NEXT: {{^1$}}
func.func @main() {
  %table = memref.get_global @table : memref<3x4xi32>
  %column = call @column(%table) : (memref<3x4xi32>) -> !column
  %reversed, %sum = call @reversed(%column) : (!column) -> (memref<3xi32, 1>, i32)
  vector.print %sum : i32
  affine.for %i = 0 to 3 {
    %x = affine.load %reversed[%i] : memref<3xi32, 1>
    vector.print %x : i32
  }
  memref.dealloc %reversed : memref<3xi32, 1>
  return
}
