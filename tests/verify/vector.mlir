// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Shapes, positions, kinds and the memrefs that vectors are read from.

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{cannot broadcast}}
  %0 = vector.broadcast %v : vector<4xf32> to vector<2x[4]xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has a position outside}}
  %0 = vector.extract %v[4] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has more indices than}}
  %0 = vector.extract %v[0, 0] : f32 from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{cannot give 'vector<2xf32>'}}
  %0 = vector.extract %v[0] : vector<2xf32> from vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{cannot put}}
  %0 = vector.insert %v, %v[0] : vector<4xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xi32>) {
  // expected-error @+1 {{must be a vector of floats}}
  %0 = vector.fma %v, %v, %v : vector<4xi32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @+1 {{has a kind that does not suit 'f32'}}
  %0 = vector.reduction <xor>, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%m: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @+1 {{to have stride 1}}
  %0 = vector.load %m[%i] : memref<8xf32, strided<[2]>>, vector<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>, %m: memref<8xi32>, %i: index) {
  // expected-error @+1 {{needs one element type}}
  vector.store %v, %m[%i] : memref<8xi32>, vector<4xf32>
  return
}
