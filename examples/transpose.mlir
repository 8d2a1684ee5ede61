func.func @main() {
  %a = mg.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf64>
  %b = mg.constant dense<[[5.0, 6.0], [7.0, 8.0]]> : tensor<2x2xf64>
  %sum = mg.add %a, %b : tensor<2x2xf64>, tensor<2x2xf64> -> tensor<2x2xf64>
  %once = mg.transpose %sum : tensor<2x2xf64> to tensor<2x2xf64>
  %twice = mg.transpose %once : tensor<2x2xf64> to tensor<2x2xf64>
  mg.print %twice : tensor<2x2xf64>
  return
}

func.func @identity(%x: tensor<2x3xf64>) -> tensor<2x3xf64> {
  %once = mg.transpose %x : tensor<2x3xf64> to tensor<3x2xf64>
  %twice = mg.transpose %once : tensor<3x2xf64> to tensor<2x3xf64>
  return %twice : tensor<2x3xf64>
}
