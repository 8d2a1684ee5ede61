// RUN: mg-opt %s --mlir-print-local-scope | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mg-opt --mlir-print-local-scope | FileCheck %s
// RUN: mg-opt %s --mlir-print-op-generic | mlir-opt --mlir-print-local-scope | FileCheck %s

// The ops that front ends write for neural networks.

// CHECK: %0 = linalg.conv_2d_nhwc_hwcf_q {dilations = dense<[1, 2]> : tensor<2xi64>, strides = dense<[2, 1]> : tensor<2xi64>} ins(%arg0, %arg1, %arg3, %arg3 : tensor<1x5x5x2xi8>, tensor<2x2x2x3xi8>, i32, i32) outs(%arg2 : tensor<1x2x3x3xi32>) -> tensor<1x2x3x3xi32>
// CHECK: linalg.pooling_nwc_min {strides = dense<2> : vector<1xi64>} ins(%arg4, %arg5 : memref<1x7x2xf16>, memref<3xf32>) outs(%arg6 : memref<1x3x2xf32>)
// CHECK: %0 = linalg.elementwise kind=#linalg.elementwise_kind<div> indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0, d1)>] ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3xf32>) outs(%arg0 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK: %1 = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%arg1 : tensor<3xf32>) outs(%arg1 : tensor<3xf32>) -> tensor<3xf32>
// CHECK: %2 = linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d1)>, affine_map<(d0, d1) -> (d0)>] ins(%arg0, %arg1 : tensor<2x3xf32>, tensor<3xf32>) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
// CHECK: %mapped = linalg.map { arith.subf {fastmath = #arith.fastmath<fast>} } ins(%arg1, %arg1 : tensor<3xf32>, tensor<3xf32>) outs(%arg1 : tensor<3xf32>) {tag}
// CHECK: %reduced = linalg.reduce { arith.subi {overflowFlags = #arith.overflow<none>} } ins(%arg3 : tensor<2xi32>) outs(%arg4 : tensor<i32>) dimensions = [0]
// CHECK: %reduced_0 = linalg.reduce ins(%arg0 : tensor<2x3xf32>) outs(%arg2 : tensor<2xf32>) dimensions = [1]
// CHECK: (%in: f32, %init: f32) {
// CHECK: linalg.yield %in : f32
// CHECK: %3 = linalg.softmax dimension(1) ins(%arg0 : tensor<2x3xf32>) outs(%arg0 : tensor<2x3xf32>) -> tensor<2x3xf32>
// CHECK: %pack = linalg.pack %arg0 padding_value(%arg3 : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %arg4] into %arg1 : tensor<2x3xf32> -> tensor<2x1x2x?xf32>
// CHECK: %unpack = linalg.unpack %pack outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %arg4] into %arg0 : tensor<2x1x2x?xf32> -> tensor<2x3xf32>
// CHECK: %padded = tensor.pad %arg0 nofold low[0, %arg4] high[1, 0] {
// CHECK: ^bb0(%arg5: index, %arg6: index):
// CHECK: tensor.yield %arg3 : f32
// CHECK: } : tensor<2x3xf32> to tensor<3x?xf32>
// CHECK: %generated = tensor.generate  {
// CHECK: ^bb0(%arg5: index):
// CHECK: tensor.yield %arg5 : index
// CHECK: } : tensor<2xindex>
// CHECK: %concat = tensor.concat dim(0) %arg0, %padded : (tensor<2x3xf32>, tensor<3x?xf32>) -> tensor<5x3xf32>
// CHECK: %reshape = tensor.reshape %arg0(%arg2) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<?xf32>
// CHECK: %0 = tensor.bitcast %arg0 : tensor<2x3xf32> to tensor<2x3xi32>
// CHECK: %1 = scf.forall (%arg5) = (0) to (%arg4) step (2) shared_outs(%arg6 = %reshape) -> (tensor<?xf32>) {
// CHECK: %splat = tensor.splat %arg3 : tensor<2xf32>
// CHECK: scf.forall.in_parallel {
// CHECK: tensor.parallel_insert_slice %splat into %arg6[%arg5] [2] [1] : tensor<2xf32> into tensor<?xf32>
// CHECK: scf.forall (%arg5, %arg6) in (%arg4, 4) {
// CHECK: bufferization.dealloc_tensor %arg0 : tensor<2x3xf32>
// CHECK: %transpose = memref.transpose %arg0 (d0, d1) -> (d1, d0) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
// CHECK: %view = memref.view %arg1[%arg5][%arg5] : memref<?xi8> to memref<?x2xf32>
// CHECK: %reshape = memref.reshape %arg0(%arg2) : (memref<2x3xf32>, memref<1xindex>) -> memref<6xf32>
// CHECK: %0 = memref.realloc %arg1(%arg5) {alignment = 8 : i64} : memref<?xi8> to memref<?xi8>
// CHECK: %assume_align = memref.assume_alignment %arg0, 16 : memref<2x3xf32>
// CHECK: %memspacecast = memref.memory_space_cast %arg0 : memref<2x3xf32> to memref<2x3xf32, 1>
// CHECK: %1 = memref.atomic_rmw maximumf %arg4, %arg0[%arg5, %arg5] : (f32, memref<2x3xf32>) -> f32
// CHECK: %2 = memref.alloca_scope  -> (f32) {
// CHECK: memref.alloca_scope.return %arg4 : f32
// CHECK: %3 = bufferization.clone %arg0 : memref<2x3xf32> to memref<2x3xf32>
// CHECK: bufferization.materialize_in_destination %arg3 in restrict writable %arg0 : (tensor<2x3xf32>, memref<2x3xf32>) -> ()
// CHECK: ml_program.global private mutable @seed(dense<4> : tensor<i64>) : tensor<i64>
// CHECK: ml_program.global public @scale(2.000000e+00 : f32) : f32
// CHECK: %0:3 = affine.delinearize_index %arg0 into (%arg0, 4) : index, index, index
// CHECK: %1 = affine.linearize_index disjoint [%0#1, %0#2] by (%arg0, 4) : index
// CHECK: %seed = ml_program.global_load @seed : tensor<i64>
// CHECK: ml_program.global_store @seed = %seed : tensor<i64>
// CHECK: %scale = ml_program.global_load_const @scale : f32
// CHECK: %sin, %cos = math.sincos %scale fastmath<nnan> : f32
// CHECK: %2 = math.clampf %scale to [%sin, %cos] : f32

func.func @named(%image: tensor<1x5x5x2xi8>, %filter: tensor<2x2x2x3xi8>, %out: tensor<1x2x3x3xi32>, %zero: i32,
                 %rows: memref<1x7x2xf16>, %window: memref<3xf32>, %pooled: memref<1x3x2xf32>) {
  %0 = linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 1]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>}
    ins(%image, %filter, %zero, %zero : tensor<1x5x5x2xi8>, tensor<2x2x2x3xi8>, i32, i32) outs(%out : tensor<1x2x3x3xi32>) -> tensor<1x2x3x3xi32>
  linalg.pooling_nwc_min {strides = dense<2> : vector<1xi64>} ins(%rows, %window : memref<1x7x2xf16>, memref<3xf32>) outs(%pooled : memref<1x3x2xf32>)
  return
}

func.func @mapped(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<2xf32>, %n: tensor<2xi32>, %sum: tensor<i32>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<div> indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>]
    ins(%a, %b : tensor<2x3xf32>, tensor<3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%b : tensor<3xf32>) outs(%b : tensor<3xf32>) -> tensor<3xf32>
  %2 = linalg.contract indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>]
    ins(%a, %b : tensor<2x3xf32>, tensor<3xf32>) outs(%c : tensor<2xf32>) -> tensor<2xf32>
  %3 = linalg.map { arith.subf {fastmath = #arith.fastmath<fast>} } ins(%b, %b : tensor<3xf32>, tensor<3xf32>) outs(%b : tensor<3xf32>) {tag}
  %4 = linalg.reduce { arith.subi } ins(%n : tensor<2xi32>) outs(%sum : tensor<i32>) dimensions = [0]
  %5 = linalg.reduce ins(%a : tensor<2x3xf32>) outs(%c : tensor<2xf32>) dimensions = [1] (%x: f32, %total: f32) {
    linalg.yield %x : f32
  }
  %6 = linalg.softmax dimension(1) ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

func.func @tensors(%a: tensor<2x3xf32>, %tiles: tensor<2x1x2x?xf32>, %shape: tensor<1xi32>, %x: f32, %n: index) {
  %0 = linalg.pack %a padding_value(%x : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %n] into %tiles : tensor<2x3xf32> -> tensor<2x1x2x?xf32>
  %1 = linalg.unpack %0 outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, %n] into %a : tensor<2x1x2x?xf32> -> tensor<2x3xf32>
  %2 = tensor.pad %a nofold low[0, %n] high[1, 0] { ^body(%i: index, %j: index): tensor.yield %x : f32 } : tensor<2x3xf32> to tensor<3x?xf32>
  %3 = tensor.generate { ^body(%i: index): tensor.yield %i : index } : tensor<2xindex>
  %4 = tensor.concat dim(0) %a, %2 : (tensor<2x3xf32>, tensor<3x?xf32>) -> tensor<5x3xf32>
  %5 = tensor.reshape %a(%shape) : (tensor<2x3xf32>, tensor<1xi32>) -> tensor<?xf32>
  %6 = tensor.bitcast %a : tensor<2x3xf32> to tensor<2x3xi32>
  %7 = scf.forall (%i) = (0) to (%n) step (2) shared_outs(%out = %5) -> (tensor<?xf32>) {
    %part = tensor.splat %x : tensor<2xf32>
    scf.forall.in_parallel { tensor.parallel_insert_slice %part into %out[%i] [2] [1] : tensor<2xf32> into tensor<?xf32> }
  }
  scf.forall (%i, %j) in (%n, 4) { bufferization.dealloc_tensor %a : tensor<2x3xf32> }
  return
}

func.func @buffers(%m: memref<2x3xf32>, %bytes: memref<?xi8>, %shape: memref<1xindex>, %t: tensor<2x3xf32>, %x: f32, %n: index) {
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  %1 = memref.view %bytes[%n][%n] : memref<?xi8> to memref<?x2xf32>
  %2 = memref.reshape %m(%shape) : (memref<2x3xf32>, memref<1xindex>) -> memref<6xf32>
  %3 = memref.realloc %bytes(%n) {alignment = 8} : memref<?xi8> to memref<?xi8>
  %4 = memref.assume_alignment %m, 16 : memref<2x3xf32>
  %5 = memref.memory_space_cast %m : memref<2x3xf32> to memref<2x3xf32, 1>
  %6 = memref.atomic_rmw maximumf %x, %m[%n, %n] : (f32, memref<2x3xf32>) -> f32
  %7 = memref.alloca_scope -> (f32) { memref.alloca_scope.return %x : f32 }
  %8 = bufferization.clone %m : memref<2x3xf32> to memref<2x3xf32>
  bufferization.materialize_in_destination %t in restrict writable %m : (tensor<2x3xf32>, memref<2x3xf32>) -> ()
  return
}

ml_program.global private mutable @seed(dense<4> : tensor<i64>) : tensor<i64>
ml_program.global public @scale(2.0 : f32) : f32

func.func @numbers(%n: index) {
  %0:3 = affine.delinearize_index %n into (%n, 4) : index, index, index
  %1 = affine.linearize_index disjoint [%0#1, %0#2] by (%n, 4) : index
  %2 = ml_program.global_load @seed : tensor<i64>
  ml_program.global_store @seed = %2 : tensor<i64>
  %3 = ml_program.global_load_const @scale : f32
  %4:2 = math.sincos %3 fastmath<nnan> : f32
  %5 = math.clampf %3 to [%4#0, %4#1] : f32
  return
}
