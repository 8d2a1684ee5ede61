// Reads a file by rows, converts it to a list of entries, and writes that. Then it reads what it wrote.
// RUN: TENSOR0=%S/files.mtx TENSOR1=%t mg-run %s -O0 | FileCheck %s

!csr = tensor<?x?xf64, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>>
!coo = tensor<?x?xf64, #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton) }>>

func.func private @getTensorFilename(index) -> !llvm.ptr

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %from = call @getTensorFilename(%c0) : (index) -> !llvm.ptr
  %to = call @getTensorFilename(%c1) : (index) -> !llvm.ptr
  %rows = sparse_tensor.new %from : !llvm.ptr to !csr
  %entries = sparse_tensor.convert %rows : !csr to !coo

  // CHECK: 3
  %count = sparse_tensor.number_of_entries %entries : !coo
  vector.print %count : index

  // CHECK-NEXT: ( ( 1.5, 0, 0, -2 ), ( 0, 0, 0, 0 ), ( 0, 8, 0, 0 ) )
  sparse_tensor.out %entries, %to : !coo, !llvm.ptr
  %again = sparse_tensor.new %to : !llvm.ptr to !csr
  %dense = sparse_tensor.convert %again : !csr to tensor<?x?xf64>
  %zero = arith.constant 0.0 : f64
  %all = vector.transfer_read %dense[%c0, %c0], %zero : tensor<?x?xf64>, vector<3x4xf64>
  vector.print %all : vector<3x4xf64>
  return
}
