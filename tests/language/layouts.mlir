// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/layouts.pdl | FileCheck %s

func.func @f(%rows: memref<2x3x4xf32>, %mapped: memref<2x3xf32, affine_map<(i, j) -> (i + j * 2 + 5)>, 3>,
             %tiled: memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>, %view: memref<1x4xf32, strided<[12, 1]>>) {
  // CHECK: offset = "0", space = "0", strides = "[12, 4, 1]"
  "t.layout"(%rows) : (memref<2x3x4xf32>) -> ()
  // CHECK-NEXT: offset = "5", space = "3", strides = "[1, 2]"
  "t.layout"(%mapped) : (memref<2x3xf32, affine_map<(i, j) -> (i + j * 2 + 5)>, 3>) -> ()
  // CHECK-NEXT: "t.layout"
  "t.layout"(%tiled) : (memref<8xf32, affine_map<(i) -> (i floordiv 4, i mod 4)>>) -> ()
  // CHECK-NEXT: kept = "[true, false, true]"
  "t.kept"(%rows, %view) : (memref<2x3x4xf32>, memref<1x4xf32, strided<[12, 1]>>) -> ()
  // CHECK-NEXT: groups = {{\[\[}}0], [1, 2]], plain = memref<2xf32>, unranked = memref<*xf32>
  "t.types"(%rows) : (memref<2x3x4xf32>) -> ()
  // CHECK-NEXT: counts = "[2, 1, 3]"
  "t.counts"() {of = affine_set<(i, j)[n] : (i >= 0, j >= 0, i + j == n)>} : () -> ()
  return
}
