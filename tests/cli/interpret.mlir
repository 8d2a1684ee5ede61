// What `mg-run --interpret` reports.

// RUN: not mg-run --interpret -e bounds %s 2>&1 | FileCheck %s --check-prefix=BOUNDS
// BOUNDS: interpret.mlir:8:8: error: undefined behaviour: 'memref.load' is out of bounds: the index is [2], and the sizes are [2]
func.func @bounds() {
  %m = memref.alloc() : memref<2xi32>
  %i = arith.constant 2 : index
  %x = memref.load %m[%i] : memref<2xi32>
  return
}

// RUN: not mg-run --interpret -e stale %s 2>&1 | FileCheck %s --check-prefix=STALE
// STALE: 'affine.load' reads memory after it was freed
// STALE: note: it was freed here
func.func @stale() {
  %m = memref.alloc() : memref<2xi32>
  memref.dealloc %m : memref<2xi32>
  %x = affine.load %m[0] : memref<2xi32>
  return
}

// RUN: not mg-run --interpret -e twice %s 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: 'memref.dealloc' frees memory twice
func.func @twice() {
  %m = memref.alloc() : memref<2xi32>
  memref.dealloc %m : memref<2xi32>
  memref.dealloc %m : memref<2xi32>
  return
}

// RUN: not mg-run --interpret -e branch %s 2>&1 | FileCheck %s --check-prefix=BRANCH
// BRANCH: 'scf.if' branches on poison
// BRANCH: note: the poison comes from here
func.func @branch() {
  %c = ub.poison : i1
  scf.if %c {
  }
  return
}

// RUN: not mg-run --interpret -e forever %s 2>&1 | FileCheck %s --check-prefix=FOREVER
// FOREVER: is past the limit of 10000 calls and regions
func.func @forever() {
  call @forever() : () -> ()
  return
}

// RUN: mg-run --interpret -e leak %s 2>&1 | FileCheck %s --check-prefix=LEAK
// LEAK: warning: this allocation of 8 bytes was never freed
func.func @leak() {
  %m = memref.alloc() : memref<2xi32>
  return
}
