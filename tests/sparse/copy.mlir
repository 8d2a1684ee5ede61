// Copies the file that `TENSOR0` names to that of `TENSOR1`.
// RUN: not mg-run %s 2>&1 | FileCheck %s

// CHECK: TENSOR0

!t = tensor<?x?xcomplex<f64>, #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : compressed) }>>

func.func private @getTensorFilename(index) -> !llvm.ptr

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %from = call @getTensorFilename(%c0) : (index) -> !llvm.ptr
  %to = call @getTensorFilename(%c1) : (index) -> !llvm.ptr
  %t = sparse_tensor.new %from : !llvm.ptr to !t
  sparse_tensor.out %t, %to : !t, !llvm.ptr
  return
}
