// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --verify-diagnostics

// Maps against their operands, and which values may be dimensions and symbols.

func.func @f(%n: index) {
  // expected-error @+1 {{needs an affine map with 1 inputs and one result}}
  %0 = affine.apply affine_map<(a) -> (a, a)>(%n)
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{gives 0 dimensions and 1 symbols}}
  %0 = affine.apply affine_map<(a) -> (a)>()[%n]
  return
}

// -----

func.func @f(%m: memref<?xf32>, %n: index) {
  // expected-error @+1 {{needs an affine map with 1 inputs and 1 results}}
  %0 = affine.load %m[%n, %n] : memref<?xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{needs 'min' before it}}
  affine.for %i = 0 to affine_map<(a) -> (a, 4)>(%n) {}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{cannot have the negative step -1}}
  affine.for %i = 0 to 4 step -1 {}
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  affine.for %i = 0 to 4 {
    %square = arith.muli %i, %i : index
    // expected-error @+1 {{dimension #0 must be a symbol, or affine in}}
    %0 = affine.load %m[%square] : memref<?xf32>
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{symbol #0 must be defined outside all loops}}
    affine.for %j = 0 to %i {}
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 4 {
    // expected-error @+1 {{symbol #0 must be defined outside all loops}}
    %0 = affine.apply affine_map<()[a] -> (a)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index) {
  affine.for %i = 0 to 4 {
    %zero = arith.constant 0 : index
    %fixed = memref.alloc(%n) : memref<?xf32>
    %size = memref.dim %fixed, %zero : memref<?xf32>
    affine.for %j = 0 to %size {}
    %growing = memref.alloc(%i) : memref<?xf32>
    %other = memref.dim %growing, %zero : memref<?xf32>
    // expected-error @+1 {{symbol #0 must be defined outside all loops}}
    affine.for %j = 0 to %other {}
  }
  return
}

// -----

func.func @f() {
  // An unknown op may start a scope of its own, in which all values from outside are symbols.
  affine.for %i = 0 to 4 {
    "t.scope"() ({
      affine.for %j = 0 to %i {}
    }) : () -> ()
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{must give 'affine.yield' (), not (f32)}}
  affine.for %i = 0 to 4 {
    // expected-note @+1 {{it ends here}}
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{needs some lower bound, some upper bound and a step for each dimension}}
  affine.parallel (%i, %j) = (0, 0) to (4) {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{cannot reduce 'f32' by "addi"}}
  %0 = affine.parallel (%i) = (0) to (4) reduce ("addi") -> f32 { affine.yield %x : f32 }
  return
}
