// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX

// Loops over complex numbers and over vectors with padded rows become kernels, and their buffers are copied whole.

// PTX: .entry
// CHECK-NOT: warning
func.func @main() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %factor = complex.constant [0.0, 2.0] : complex<f64>
  %square = complex.mul %factor, %factor : complex<f64>
  %numbers = arith.constant dense<[(1.0, 2.0), (3.0, 4.0)]> : tensor<2xcomplex<f64>>
  %scaled = linalg.map ins(%numbers : tensor<2xcomplex<f64>>) outs(%numbers : tensor<2xcomplex<f64>>) (%z: complex<f64>, %old: complex<f64>) {
    %w = complex.div %z, %square : complex<f64>
    linalg.yield %w : complex<f64>
  }
  %last = tensor.extract %scaled[%1] : tensor<2xcomplex<f64>>
  %im = complex.im %last : complex<f64>
  // CHECK: -1
  vector.print %im : f64

  %blocks = memref.alloc() : memref<2xvector<5x3xi32>>
  scf.parallel (%i) = (%0) to (%2) step (%1) {
    %sevens = arith.constant dense<7> : vector<5x3xi32>
    memref.store %sevens, %blocks[%i] : memref<2xvector<5x3xi32>>
  }
  %block = memref.load %blocks[%1] : memref<2xvector<5x3xi32>>
  %corner = vector.extract %block[4, 2] : i32 from vector<5x3xi32>
  // CHECK-NEXT: 7
  vector.print %corner : i32
  memref.dealloc %blocks : memref<2xvector<5x3xi32>>
  return
}
