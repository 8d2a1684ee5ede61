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

func.func @row(%x: tensor<1x3xf64>) -> tensor<3x1xf64> {
  %0 = gglow.transpose (%x : tensor<1x3xf64>) -> tensor<3x1xf64>
  return %0 : tensor<3x1xf64>
}

func.func @stays() -> (tensor<3x2xf64>, tensor<2x1024xf64>) {
  %0 = gglow.constant(dense<3.0> : tensor<2x3xf64>) -> tensor<2x3xf64>
  %1 = gglow.transpose (%0 : tensor<2x3xf64>) -> tensor<3x2xf64>
  %2 = gglow.constant(dense<4.0> : tensor<2048xf64>) -> tensor<2048xf64>
  %3 = gglow.reshape (%2 : tensor<2048xf64>) -> tensor<2x1024xf64>
  return %1, %3 : tensor<3x2xf64>, tensor<2x1024xf64>
}
