// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O0 --device=emulated | FileCheck %s

!wide = memref<40x64xf32>
!narrow = memref<40xf32>
#each = affine_map<(i, j) -> (i, j)>
#row = affine_map<(i, j) -> (i)>
#by_rows = {indexing_maps = [#each, #each, #row], iterator_types = ["parallel", "reduction"]}

func.func @main() {
  %c0 = arith.constant 0 : index
  %one = arith.constant 1.0 : f32
  %five = arith.constant 5.0 : f32
  %x = memref.alloc() : !wide
  %y = memref.alloc() : !wide
  %s = memref.alloc() : !narrow
  %t = memref.alloc() : !narrow

  // A fill after a reduction is no part of it, and no start of the next.
  linalg.fill ins(%five : f32) outs(%t : !narrow)
  linalg.fill ins(%one : f32) outs(%x : !wide)
  linalg.fill ins(%one : f32) outs(%s : !narrow)
  linalg.reduce { arith.addf } ins(%x : !wide) outs(%s : !narrow) dimensions = [1]
  linalg.fill ins(%one : f32) outs(%s : !narrow)
  linalg.reduce { arith.addf } ins(%x : !wide) outs(%t : !narrow) dimensions = [1]
  linalg.fill ins(%five : f32) outs(%x : !wide)
  %0 = memref.load %s[%c0] : !narrow
  %1 = memref.load %t[%c0] : !narrow
  // CHECK: {{^}}1
  // CHECK-NEXT: 69
  vector.print %0 : f32
  vector.print %1 : f32

  // An output that was read before cannot take over the shared memory of another input.
  linalg.fill ins(%one : f32) outs(%y : !wide)
  linalg.generic #by_rows ins(%x, %y : !wide, !wide) outs(%s : !narrow) {
  ^bb0(%a: f32, %b: f32, %old: f32):
    %term = arith.subf %a, %b : f32
    %new = arith.maximumf %old, %term : f32
    linalg.yield %new : f32
  }
  linalg.generic #by_rows ins(%x, %y : !wide, !wide) outs(%t : !narrow) {
  ^bb0(%a: f32, %b: f32, %old: f32):
    %term = arith.subf %a, %b : f32
    %new = arith.addf %old, %term : f32
    linalg.yield %new : f32
  }
  linalg.generic {indexing_maps = [#each, #row, #each], iterator_types = ["parallel", "parallel"]}
      ins(%y, %t : !wide, !narrow) outs(%x : !wide) {
  ^bb0(%b: f32, %sum: f32, %old: f32):
    %new = arith.mulf %b, %sum : f32
    linalg.yield %new : f32
  }
  %2 = memref.load %x[%c0, %c0] : !wide
  // CHECK-NEXT: 325
  vector.print %2 : f32
  return
}
