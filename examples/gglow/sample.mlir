func.func @constant() -> tensor<2x1xf64> {
  %0 = gglow.constant(dense<[1.0, 2.0]> : tensor<2xf64>) -> tensor<2xf64>
  %1 = gglow.reshape (%0 : tensor<2xf64>) -> tensor<2x1xf64>
  return %1 : tensor<2x1xf64>
}

func.func @there_and_back(%x: tensor<2x3xf64>) -> tensor<2x3xf64> {
  %0 = gglow.transpose (%x : tensor<2x3xf64>) -> tensor<3x2xf64>
  %1 = gglow.transpose (%0 : tensor<3x2xf64>) -> tensor<2x3xf64>
  %2 = gglow.reshape (%1 : tensor<2x3xf64>) -> tensor<6xf64>
  %3 = gglow.reshape (%2 : tensor<6xf64>) -> tensor<2x3xf64>
  return %3 : tensor<2x3xf64>
}

func.func @stays(%x: tensor<6xf64>) -> (tensor<2x3xf64>, tensor<3x1xf64>) {
  %0 = gglow.reshape (%x : tensor<6xf64>) -> tensor<2x3xf64>
  %1 = gglow.constant(dense<[[3.0, 4.0, 5.0]]> : tensor<1x3xf64>) -> tensor<1x3xf64>
  %2 = gglow.transpose (%1 : tensor<1x3xf64>) -> tensor<3x1xf64>
  return %0, %2 : tensor<2x3xf64>, tensor<3x1xf64>
}
