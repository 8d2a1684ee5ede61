// RUN: mg-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: memref<1x4x1xf32>, %w: memref<2xf32>) {
  // expected-error @+1 {{needs 1 numbers of type i64 as its strides}}
  linalg.pooling_nwc_sum {strides = dense<1> : vector<2xi64>} ins(%a, %w : memref<1x4x1xf32>, memref<2xf32>) outs(%a : memref<1x4x1xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %w: memref<2xf32>) {
  // expected-error @+1 {{to have size 5, but it has 4}}
  linalg.conv_1d ins(%a, %w : memref<4xf32>, memref<2xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: memref<4xi32>) {
  // expected-error @+1 {{is not defined for operands with the elements (i32, i32)}}
  linalg.exp ins(%a : memref<4xi32>) outs(%a : memref<4xi32>)
  return
}

// -----

func.func @f(%a: memref<4x2xf32>, %b: memref<4xf32>) {
  // expected-error @+1 {{needs outputs with the sizes [2]}}
  linalg.reduce { arith.addf } ins(%a : memref<4x2xf32>) outs(%b : memref<4xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: memref<4xf32>) {
  // expected-error @+1 {{has the dimension 1}}
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{needs a padding value}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<5xf32> -> tensor<3x2xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %b: tensor<2x2xf32>) {
  // expected-error @+1 {{cannot unpack}}
  %0 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<2x2xf32> -> tensor<5xf32>
  return
}

// -----

func.func @f(%a: tensor<5xf32>, %x: f32) {
  // expected-error @+1 {{cannot pad}}
  %0 = tensor.pad %a low[1] high[1] { ^body(%i: index): tensor.yield %x : f32 } : tensor<5xf32> to tensor<6xf32>
  return
}

// -----

func.func @f(%a: tensor<1x2xf32>, %b: tensor<1x3xf32>) {
  // expected-error @+1 {{has inputs whose sizes do not make}}
  %0 = tensor.concat dim(0) %a, %b : (tensor<1x2xf32>, tensor<1x3xf32>) -> tensor<2x?xf32>
  return
}

// -----

func.func @f(%a: tensor<4xf32>, %s: tensor<1xi32>) {
  // expected-error @+1 {{needs an integer for each dimension}}
  %0 = tensor.reshape %a(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error @+1 {{must give 'memref<3x2xf32, strided<[1, 3]>>'}}
  %0 = memref.transpose %a (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>, %i: index) {
  // expected-error @+1 {{needs a buffer of i8}}
  %0 = memref.view %a[%i][] : memref<8xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @+1 {{needs a number in its basis for each index}}
  %0:3 = affine.delinearize_index %i into (4) : index, index, index
  return
}

// -----

func.func @f(%a: tensor<2xf32>) {
  // expected-error @+1 {{can only write to an output}}
  %0 = scf.forall (%i) in (2) shared_outs(%out = %a) -> (tensor<2xf32>) { scf.forall.in_parallel { tensor.parallel_insert_slice %a into %a[0] [2] [1] : tensor<2xf32> into tensor<2xf32> } }
  return
}

// -----

// expected-note @+1 {{it is defined here}}
ml_program.global private @g(1.0 : f32) : f32
func.func @f(%x: f32) {
  // expected-error @+1 {{cannot change a variable that is not mutable}}
  ml_program.global_store @g = %x : f32
  return
}
