// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Maps against loops and sizes, bodies against operands, and the operands of named ops.

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{needs one indexing map for each of its 1 operands}}
  linalg.generic {indexing_maps = [], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^body(%a: f32): linalg.yield %a : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{must be a list of "parallel" and "reduction"}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["window"]} outs(%m : memref<4xf32>) { ^body(%a: f32): linalg.yield %a : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{must be a map of its 1 loops}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^body(%a: f32): linalg.yield %a : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{takes 2 indices into operand #0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^body(%a: f32): linalg.yield %a : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{has no bound for loop #1}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} outs(%m : memref<4xf32>) { ^body(%a: f32): linalg.yield %a : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{needs dimension #0 of operand #0 to have size 5, but it has 4}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) { ^body(%a: f32, %b: f32): linalg.yield %a : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{reaches the index -1}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (2 - i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%m : memref<4xf32>) outs(%m : memref<4xf32>) { ^body(%a: f32, %b: f32): linalg.yield %a : f32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{must take (f32), not (i32)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^body(%a: i32): linalg.yield %a : i32 }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{must give 'linalg.yield' (f32), not ()}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^body(%a: f32): linalg.yield }
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @+1 {{counts loop #1, but the op around it has 1 loops}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%m : memref<4xf32>) { ^body(%a: f32): %i = linalg.index 1 : index linalg.yield %a : f32 }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expects parent op}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error @+1 {{needs dimension #0 of operand #1 to have size 3, but it has 2}}
  linalg.matmul ins(%a, %a : memref<2x3xf32>, memref<2x3xf32>) outs(%a : memref<2x3xf32>)
  return
}

// -----

func.func @f(%m: memref<4xf32>, %t: tensor<4xf32>) {
  // expected-error @+1 {{cannot mix tensors and memrefs}}
  linalg.copy ins(%t : tensor<4xf32>) outs(%m : memref<4xf32>)
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @+1 {{needs one result for each output that is a tensor}}
  linalg.copy ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>)
  return
}

// -----

func.func @f(%m: memref<4xf32>, %x: f64) {
  // expected-error @+1 {{cannot fill 'memref<4xf32>' with 'f64'}}
  linalg.fill ins(%x : f64) outs(%m : memref<4xf32>)
  return
}

// -----

func.func @f(%m: memref<4xi1>) {
  // expected-error @+1 {{is not defined for operands with the elements (i1, i1, i1)}}
  linalg.sub ins(%m, %m : memref<4xi1>, memref<4xi1>) outs(%m : memref<4xi1>)
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @+1 {{needs a permutation}}
  linalg.transpose ins(%m : memref<2x2xf32>) outs(%m : memref<2x2xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%m: memref<2x3xf32>) {
  // expected-error @+1 {{cannot transpose}}
  linalg.transpose ins(%m : memref<2x3xf32>) outs(%m : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%m: memref<4xf32>, %n: memref<4x2xf32>) {
  // expected-error @+1 {{cannot broadcast}}
  linalg.broadcast ins(%m : memref<4xf32>) outs(%n : memref<4x2xf32>) dimensions = [0]
  return
}
