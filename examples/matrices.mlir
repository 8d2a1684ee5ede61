// Multiplies a matrix by its transpose. `gram` takes a matrix of any size.
func.func @gram(%x: tensor<?x?xf64>) -> tensor<?x?xf64> {
  %t = mg.transpose %x : tensor<?x?xf64> to tensor<?x?xf64>
  %g = mg.matmul %x, %t : tensor<?x?xf64>, tensor<?x?xf64> -> tensor<?x?xf64>
  return %g : tensor<?x?xf64>
}

func.func @main() {
  %c = mg.constant dense<[[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]> : tensor<2x3xf64>
  %x = mg.relu %c : tensor<2x3xf64> -> tensor<?x?xf64>
  %g = call @gram(%x) : (tensor<?x?xf64>) -> tensor<?x?xf64>
  mg.print %g : tensor<?x?xf64>
  return
}
