// The product of each pair of elements of a CSR matrix and of one whose rows are bitmaps.

!csr = tensor<2x5xi32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>>
!bits = tensor<2x5xi32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : bitmap) }>>

func.func @main() {
  %x = arith.constant dense<[[1, 0, 2, 0, 3], [0, 4, 0, 0, 5]]> : tensor<2x5xi32>
  %y = arith.constant dense<[[0, 7, 10, 0, 10], [0, 10, 7, 0, 0]]> : tensor<2x5xi32>
  %a = sparse_tensor.convert %x : tensor<2x5xi32> to !csr
  %b = sparse_tensor.convert %y : tensor<2x5xi32> to !bits
  %none = tensor.empty() : !bits
  %product = linalg.mul ins(%a, %b : !csr, !bits) outs(%none : !bits) -> !bits
  sparse_tensor.print %product : !bits
  %listed = sparse_tensor.convert %product : !bits to !csr
  sparse_tensor.print %listed : !csr
  return
}
