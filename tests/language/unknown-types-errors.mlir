// RUN: not mg-opt %s --allow-unregistered-dialect --load-rules=%S/unknown-types.pdl --split-input-file 2>&1 | FileCheck %s

// An unknown type or attribute does not excuse a check that fails whatever it is.

// CHECK: error: {{.*}}point must be a 32-bit integer
func.func @f(%u: !x.u, %i: i64) {
  %0 = "p.eval"(%u, %i) : (!x.u, i64) -> i64
  return
}

// -----
// CHECK: error: {{.*}}needs 8 bits and an i32
func.func @f(%u: !x.u, %i: i64) {
  "p.both"(%u, %i) : (!x.u, i64) -> ()
  return
}

// -----
// CHECK: error: {{.*}}takes at most three
func.func @f(%u: !x.u) {
  "p.all"(%u, %u, %u, %u) : (!x.u, !x.u, !x.u, !x.u) -> ()
  return
}

// -----
// CHECK: error: {{.*}}takes only integers
func.func @f(%u: !x.u, %f: f32) {
  "p.all"(%u, %f) : (!x.u, f32) -> ()
  return
}

// -----
// CHECK: error: {{.*}}needs two dimensions
func.func @f(%t: tensor<2x!x.u>) {
  "p.ranked"(%t) : (tensor<2x!x.u>) -> ()
  return
}

// -----
// CHECK: error: {{.*}}needs two dimensions
func.func @f(%i: i32) {
  "p.ranked"(%i) <{ring = #x.ring}> : (i32) -> ()
  return
}

// -----
// CHECK: error: {{.*}}operand #0 must be a memref
func.func @f(%t: tensor<2x!x.u>) {
  memref.dealloc %t : tensor<2x!x.u>
  return
}

// -----
// CHECK: error: {{.*}}needs one index for each dimension
func.func @f(%t: tensor<2x!x.u>) {
  %0 = tensor.extract %t[] : tensor<2x!x.u>
  return
}

// -----
// CHECK: error: {{.*}}must have type '!x.u', but got 'i32'
func.func @f(%m: memref<!x.u>) {
  %0 = "memref.load"(%m) : (memref<!x.u>) -> i32
  return
}

// -----
// CHECK: error: {{.*}}cannot cast
func.func @f(%t: tensor<2x!x.u>) {
  %0 = tensor.cast %t : tensor<2x!x.u> to tensor<3x!x.u>
  return
}

// -----
// CHECK: error: {{.*}}takes 1 indices into operand #1
func.func @f(%u: !x.u, %m: memref<2x2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%u : !x.u) outs(%m : memref<2x2xf32>) {
  ^bb0(%in: !x.u, %out: f32):
    linalg.yield %out : f32
  }
  return
}
