// RUN: mg-run %s --device=emulated | FileCheck %s
// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX

// Transfers, products of vectors and complex numbers in a kernel.

#product = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}

// PTX: .entry
func.func @main() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %m = memref.alloc() : memref<3x2xf32>
  %roots = memref.alloc() : memref<2xcomplex<f32>>
  %start = arith.constant dense<[[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]> : vector<3x2xf32>
  vector.store %start, %m[%0, %0] : memref<3x2xf32>, vector<3x2xf32>
  %any = memref.cast %m : memref<3x2xf32> to memref<*xf32>
  %any_roots = memref.cast %roots : memref<2xcomplex<f32>> to memref<*xcomplex<f32>>
  gpu.host_register %any : memref<*xf32>
  gpu.host_register %any_roots : memref<*xcomplex<f32>>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%tx, %ty, %tz) in (%sx = %2, %sy = %1, %sz = %1) {
    %pad = arith.constant 1.0 : f32
    %row = arith.addi %tx, %tx : index
    %block = vector.transfer_read %m[%row, %0], %pad : memref<3x2xf32>, vector<2x2xf32>
    %sizes = math.absf %block : vector<2x2xf32>
    %square = vector.contract #product %block, %block, %sizes : vector<2x2xf32>, vector<2x2xf32> into vector<2x2xf32>
    vector.transfer_write %square, %m[%row, %0] : vector<2x2xf32>, memref<3x2xf32>
    %re = vector.extract %block[1, 0] : f32 from vector<2x2xf32>
    %im = vector.extract %block[1, 1] : f32 from vector<2x2xf32>
    %z = complex.create %re, %im : complex<f32>
    %log = complex.log %z : complex<f32>
    %back = complex.exp %log : complex<f32>
    %root = complex.sqrt %back : complex<f32>
    memref.store %root, %roots[%tx] : memref<2xcomplex<f32>>
    gpu.terminator
  }
  // CHECK: ( ( 8, 12 ), ( 18, 26 ), ( 36, 42 ) )
  %all = vector.load %m[%0, %0] : memref<3x2xf32>, vector<3x2xf32>
  vector.print %all : vector<3x2xf32>
  // CHECK-NEXT: 2
  %root = memref.load %roots[%0] : memref<2xcomplex<f32>>
  %re = complex.re %root : complex<f32>
  vector.print %re : f32
  return
}
