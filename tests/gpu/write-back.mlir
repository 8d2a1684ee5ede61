// What comes back from the device is what a kernel wrote there.

memref.global "private" constant @table : memref<4xf32> = dense<[1.0, 2.0, 3.0, 4.0]>
func.func private @printMemrefF32(memref<*xf32>)

func.func @show(%m: memref<4xf32>) {
  %any = memref.cast %m : memref<4xf32> to memref<*xf32>
  call @printMemrefF32(%any) : (memref<*xf32>) -> ()
  return
}

// Sets those below `limit` to `new`.
func.func @replace(%m: memref<4xf32>, %limit: f32, %new: f32) {
  affine.parallel (%i) = (0) to (4) {
    %x = affine.load %m[%i] : memref<4xf32>
    %is_below = arith.cmpf olt, %x, %limit : f32
    scf.if %is_below { affine.store %new, %m[%i] : memref<4xf32> }
  }
  return
}

// RUN: mg-run %s --device=emulated -e constant 2>&1 | FileCheck %s --check-prefix=CONSTANT
// RUN: %with_driver mg-run %s --device=cuda -e constant 2>&1 | FileCheck %s --check-prefix=CONSTANT
// CONSTANT-NOT: warning
// CONSTANT:     [1, 2, 3, 4]
// CONSTANT-NOT: warning
func.func @constant() {
  %zero = arith.constant 0.0 : f32
  %table = memref.get_global @table : memref<4xf32>
  call @replace(%table, %zero, %zero) : (memref<4xf32>, f32, f32) -> ()
  %rounds = call @none() : () -> index
  affine.parallel (%i) = (0) to (symbol(%rounds)) { affine.store %zero, %table[%i] : memref<4xf32> }
  call @show(%table) : (memref<4xf32>) -> ()
  affine.for %t = 0 to %rounds { linalg.fill ins(%zero : f32) outs(%table : memref<4xf32>) }
  return
}
func.func @none() -> index {
  %0 = arith.constant 0 : index
  return %0 : index
}

// A zero that only changes its sign has changed.
// RUN: mg-run %s --device=emulated -e signs | FileCheck %s --check-prefix=SIGNS
// SIGNS: [0, 0, 3, 4]
// SIGNS: [-0, -0, 3, 4]
func.func @signs() {
  %zero = arith.constant 0.0 : f32
  %negative = arith.constant -0.0 : f32
  %limit = arith.constant 2.5 : f32
  %table = memref.get_global @table : memref<4xf32>
  %m = memref.alloca() : memref<4xf32>
  memref.copy %table, %m : memref<4xf32> to memref<4xf32>
  call @replace(%m, %limit, %zero) : (memref<4xf32>, f32, f32) -> ()
  call @show(%m) : (memref<4xf32>) -> ()
  call @replace(%m, %limit, %negative) : (memref<4xf32>, f32, f32) -> ()
  call @show(%m) : (memref<4xf32>) -> ()
  return
}

// A write that undoes an earlier one comes back too, though the host has looked in between.
// RUN: mg-run %s --device=emulated -e undo | FileCheck %s --check-prefix=UNDO
// UNDO:      {{^}}( 7, 7, 7 )
// UNDO-NEXT: {{^}}( 5, 5, 5 )
// UNDO-NEXT: {{^}}( 5, 5, 5 )
!grid = memref<?x?xvector<3xi8>, strided<[?, ?], offset: ?>>
func.func @there_and_back(%m: !grid) {
  %five = arith.constant dense<5> : vector<3xi8>
  %seven = arith.constant dense<7> : vector<3xi8>
  affine.parallel (%i) = (0) to (2) { affine.store %seven, %m[%i, 1] : !grid }
  %seen = affine.load %m[1, 1] : !grid
  vector.print %seen : vector<3xi8>
  affine.parallel (%i) = (0) to (2) { affine.store %five, %m[%i, 1] : !grid }
  return
}
func.func @undo() {
  %five = arith.constant dense<5> : vector<3xi8>
  %m = memref.alloca() : memref<2x3xvector<3xi8>>
  affine.parallel (%i, %j) = (0, 0) to (2, 3) { affine.store %five, %m[%i, %j] : memref<2x3xvector<3xi8>> }
  %grid = memref.cast %m : memref<2x3xvector<3xi8>> to !grid
  call @there_and_back(%grid) : (!grid) -> ()
  affine.for %j = 1 to 3 {
    %x = affine.load %m[1, %j] : memref<2x3xvector<3xi8>>
    vector.print %x : vector<3xi8>
  }
  return
}
