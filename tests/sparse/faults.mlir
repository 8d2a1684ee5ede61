// RUN: mg-opt %s --sparsifier --split-input-file --verify-diagnostics=only-expected

// expected-error @+1 {{needs widths of 0, 8, 16, 32 or 64}}
func.func private @f(tensor<4xf32, #sparse_tensor.encoding<{ map = (i) -> (i : compressed), posWidth = 7 }>>)

// -----

// expected-error @+1 {{needs a compressed or a singleton level before each singleton one}}
func.func private @f(tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : singleton) }>>)

// -----

!t = tensor<4xf32, #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>>
func.func @f(%x: tensor<?xf32>) {
  // expected-error @+1 {{cannot convert 'tensor<?xf32>' to}}
  %y = sparse_tensor.convert %x : tensor<?xf32> to !t
  return
}

// -----

!t = tensor<4x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4]) }>>
func.func @f(%x: !t) {
  // expected-error @+2 {{cannot lower}}
  // expected-note @+1 {{structured levels are not supported}}
  sparse_tensor.print %x : !t
  return
}

// -----

!t = tensor<4xf32, #sparse_tensor.encoding<{ map = (i : #sparse_tensor<slice(1, 4, 1)>) -> (i : compressed) }>>
func.func @f(%x: !t) {
  // expected-error @+2 {{cannot lower}}
  // expected-note @+1 {{sparse slices are not supported}}
  sparse_tensor.print %x : !t
  return
}
