func.func @twice(%x: tensor<4xf32>, %flags: tensor<4xi1>) -> (tensor<4xf32>, tensor<4xi1>) {
  %size = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
  %again = tosa.abs %size : (tensor<4xf32>) -> tensor<4xf32>
  %flipped = tosa.logical_not %flags : (tensor<4xi1>) -> tensor<4xi1>
  %back = tosa.logical_not %flipped : (tensor<4xi1>) -> tensor<4xi1>
  return %again, %back : tensor<4xf32>, tensor<4xi1>
}
