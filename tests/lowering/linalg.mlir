// RUN: mg-opt %s --convert-linalg-to-loops=strict | FileCheck %s
// RUN: mg-run %s | FileCheck %s --check-prefix=OUT

// CHECK-NOT: linalg.
func.func private @printMemrefF32(memref<*xf32>)

func.func @show(%m: memref<2x2xf32>) {
  %unranked = memref.cast %m : memref<2x2xf32> to memref<*xf32>
  call @printMemrefF32(%unranked) : (memref<*xf32>) -> ()
  return
}

func.func @main() {
  %a = memref.alloca() : memref<2x2xf32>
  %b = memref.alloca() : memref<2x2xf32>
  %c = memref.alloca() : memref<2x2xf32>
  %v = memref.alloca() : memref<2xf32>
  %w = memref.alloca() : memref<2xf32>
  %one = arith.constant 1.0 : f32

  // OUT: [0, 1],
  // OUT-NEXT: [2, 3]
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%a : memref<2x2xf32>) {
  ^bb0(%old: f32):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %position = affine.apply affine_map<(i, j) -> (2 * i + j)>(%i, %j)
    %integer = arith.index_cast %position : index to i32
    %float = arith.sitofp %integer : i32 to f32
    linalg.yield %float : f32
  }
  call @show(%a) : (memref<2x2xf32>) -> ()

  // OUT: [2, 4],
  // OUT-NEXT: [4, 14]
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%b : memref<2x2xf32>) permutation = [1, 0]
  linalg.fill ins(%one : f32) outs(%c : memref<2x2xf32>)
  linalg.matmul ins(%a, %b : memref<2x2xf32>, memref<2x2xf32>) outs(%c : memref<2x2xf32>)
  call @show(%c) : (memref<2x2xf32>) -> ()

  // OUT: [2, 2],
  // OUT-NEXT: [6, 6]
  linalg.fill ins(%one : f32) outs(%v : memref<2xf32>)
  linalg.copy ins(%v : memref<2xf32>) outs(%w : memref<2xf32>)
  linalg.matvec ins(%a, %v : memref<2x2xf32>, memref<2xf32>) outs(%w : memref<2xf32>)
  linalg.broadcast ins(%w : memref<2xf32>) outs(%c : memref<2x2xf32>) dimensions = [1]
  call @show(%c) : (memref<2x2xf32>) -> ()
  return
}
