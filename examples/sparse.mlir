// A matrix that is stored by rows, times a vector.

!csr = tensor<?x?xf64, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>>

func.func @times(%a: !csr, %x: tensor<?xf64>, %y: tensor<?xf64>) -> tensor<?xf64> {
  %r = linalg.matvec ins(%a, %x : !csr, tensor<?xf64>) outs(%y : tensor<?xf64>) -> tensor<?xf64>
  return %r : tensor<?xf64>
}

func.func @main() {
  %dense = arith.constant dense<[[1.0, 0.0, 2.0], [0.0, 0.0, 3.0]]> : tensor<2x3xf64>
  %a = sparse_tensor.convert %dense : tensor<2x3xf64> to !csr
  sparse_tensor.print %a : !csr
  return
}
