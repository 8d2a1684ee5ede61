// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Counts of operands, slices, reshapes, and the buffers of tensors.

func.func @f() {
  // expected-error @+1 {{needs one operand for each dynamic size}}
  %0 = tensor.empty() : tensor<?xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{needs one operand for each element}}
  %0 = tensor.from_elements %x : tensor<1000000000000xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>, %i: index) {
  // expected-error @+1 {{needs one index for each dimension}}
  %0 = tensor.extract %t[%i] : tensor<4x6xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>) {
  // expected-error @+1 {{needs the slice to be 'tensor<2x3xf32>'}}
  %0 = tensor.extract_slice %t[0, 0][2, 3][1, 1] : tensor<4x6xf32> to tensor<3xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>) {
  // expected-error @+1 {{reaches outside}}
  %0 = tensor.insert_slice %t into %t[1, 0][4, 6][1, 1] : tensor<4x6xf32> into tensor<4x6xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>) {
  // expected-error @+1 {{cannot cast}}
  %0 = tensor.cast %t : tensor<4x6xf32> to tensor<?x4xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>) {
  // expected-error @+1 {{to be the product of its group}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<4x6xf32> into tensor<10xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>) {
  // expected-error @+1 {{into one group for each dimension}}
  %0 = tensor.expand_shape %t [[0], [2, 1]] output_shape [4, 2, 3] : tensor<4x6xf32> into tensor<4x2x3xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>, %i: index) {
  // expected-error @+1 {{takes its sizes from the tensor that it copies}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<4x6xf32>) {
  // expected-error @+1 {{needs one shape and element type}}
  %0 = bufferization.to_buffer %t : tensor<4x6xf32> to memref<?x6xf32>
  return
}
