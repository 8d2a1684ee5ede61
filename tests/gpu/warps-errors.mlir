// RUN: mg-opt %s --split-input-file --verify-diagnostics

func.func @neither(%x: f32) {
  // expected-error @+1 {{needs either a kind of reduction or a body}}
  %y = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @bits_of_floats(%x: f32) {
  // expected-error @+1 {{has a kind of reduction that does not suit 'f32'}}
  %y = gpu.all_reduce xor %x {} : (f32) -> f32
  return
}

// -----

func.func @odd_cluster(%x: f32) {
  // expected-error @+1 {{needs a power of two as its cluster size, not 3}}
  %y = gpu.subgroup_reduce add %x cluster(size = 3) : (f32) -> f32
  return
}

// -----

func.func @not_shared() {
  // expected-error @+1 {{a memref<?xi8> in workgroup memory}}
  %m = gpu.dynamic_shared_memory : memref<?xi8>
  return
}
