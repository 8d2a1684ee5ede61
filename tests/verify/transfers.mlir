// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Rearranging, reducing and moving vectors; complex numbers; atomic accesses.

func.func @f(%v: vector<2x3xf32>) {
  // expected-error @+1 {{cannot give the elements}}
  %0 = vector.shape_cast %v : vector<2x3xf32> to vector<5xf32>
  return
}

// -----

func.func @f(%v: vector<3xi8>) {
  // expected-error @+1 {{cannot give the bits}}
  %0 = vector.bitcast %v : vector<3xi8> to vector<1xi16>
  return
}

// -----

func.func @f(%v: vector<2x2xf32>) {
  // expected-error @+1 {{needs a permutation}}
  %0 = vector.transpose %v, [1, 1] : vector<2x2xf32> to vector<2x2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{lies in neither vector}}
  %0 = vector.shuffle %v, %v [4] : vector<2xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{with these offsets and sizes}}
  %0 = vector.extract_strided_slice %v {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{at these offsets}}
  %0 = vector.insert_strided_slice %v, %v {offsets = [1], strides = [1]} : vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs a bound within each dimension}}
  %0 = vector.constant_mask [5] : vector<4xi1>
  return
}

// -----

func.func @f(%v: vector<2x3xf32>, %acc: vector<2xf32>) {
  // expected-error @+1 {{along these dimensions}}
  %0 = vector.multi_reduction <add>, %v, %acc [0] : vector<2x3xf32> to vector<2xf32>
  return
}

// -----

func.func @f(%a: vector<2xf32>, %b: vector<3xf32>, %x: f32) {
  // expected-error @+1 {{needs one size for each loop}}
  %0 = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %a, %b, %x : vector<2xf32>, vector<3xf32> into f32
  return
}

// -----

func.func @f(%m: memref<f32>, %x: f32) {
  // expected-error @+1 {{needs a 'permutation_map'}}
  %0 = vector.transfer_read %m[], %x : memref<f32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index, %x: f32) {
  // expected-error @+1 {{needs one flag in 'in_bounds'}}
  %0 = vector.transfer_read %m[%i], %x {in_bounds = [true, true]} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%m: memref<?xf32>, %i: index, %v: vector<2xf32>) {
  // expected-error @+1 {{cannot have 0 in its map}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (0)>} : vector<2xf32>, memref<?xf32>
  return
}

// -----

func.func @f(%m: memref<2x2xf32>) {
  // expected-error @+1 {{cannot view}}
  %0 = vector.type_cast %m : memref<2x2xf32> to memref<vector<4xf32>>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs the two parts}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{of as many bits}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %x: f32) {
  // expected-error @+1 {{cannot do this to 'f32'}}
  %0 = llvm.atomicrmw add %p, %x monotonic : !llvm.ptr, f32
  return
}
