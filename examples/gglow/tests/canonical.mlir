module {
  func.func @constant() -> tensor<2x1xf64> {
    %0 = gglow.constant(dense<[[1.000000e+00], [2.000000e+00]]> : tensor<2x1xf64>) -> tensor<2x1xf64>
    return %0 : tensor<2x1xf64>
  }
  func.func @there_and_back(%arg0: tensor<2x3xf64>) -> tensor<2x3xf64> {
    return %arg0 : tensor<2x3xf64>
  }
  func.func @row(%arg0: tensor<1x3xf64>) -> tensor<3x1xf64> {
    %0 = gglow.reshape (%arg0 : tensor<1x3xf64>) -> tensor<3x1xf64>
    return %0 : tensor<3x1xf64>
  }
  func.func @stays() -> (tensor<3x2xf64>, tensor<2x1024xf64>) {
    %0 = gglow.constant(dense<3.000000e+00> : tensor<2x3xf64>) -> tensor<2x3xf64>
    %1 = gglow.constant(dense<4.000000e+00> : tensor<2048xf64>) -> tensor<2048xf64>
    %2 = gglow.transpose (%0 : tensor<2x3xf64>) -> tensor<3x2xf64>
    %3 = gglow.reshape (%1 : tensor<2048xf64>) -> tensor<2x1024xf64>
    return %2, %3 : tensor<3x2xf64>, tensor<2x1024xf64>
  }
}

