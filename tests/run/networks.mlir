// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s --canonicalize | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-run %s --device=emulated | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s

!m = tensor<?x?xf32>
func.func private @printMemrefF32(tensor<*xf32>)

func.func private @show(%t: !m) {
  %any = tensor.cast %t : !m to tensor<*xf32>
  call @printMemrefF32(%any) : (tensor<*xf32>) -> ()
  return
}

// 1, 2, 3 and so on.
func.func private @counting(%rows: index, %columns: index) -> !m {
  %t = tensor.generate %rows, %columns {
  ^body(%i: index, %j: index):
    %position = affine.linearize_index [%i, %j] by (%rows, %columns) : index
    %next = affine.apply affine_map<(n) -> (n + 1)>(%position)
    %number = arith.index_cast %next : index to i32
    %x = arith.sitofp %number : i32 to f32
    tensor.yield %x : f32
  } : !m
  return %t : !m
}

func.func private @growing(%x: !m, %one: index) {
  %half = arith.constant 0.5 : f32
  // CHECK: [0.5, 0.5, 0.5, 0.5, 0.5, 0.5],
  // CHECK-NEXT: [0.5, 1, 2, 3, 0.5, 0.5],
  // CHECK-NEXT: [0.5, 4, 5, 6, 0.5, 0.5]]
  %padded = tensor.pad %x low[%one, 1] high[0, 2] { ^body(%i: index, %j: index): tensor.yield %half : f32 } : !m to !m
  call @show(%padded) : (!m) -> ()

  // CHECK: [2, 3, 1],
  // CHECK-NEXT: [5, 6, 4]]
  %turned = tensor.pad %x low[0, -1] high[0, 1] {
  ^body(%i: index, %j: index):
    %zero = arith.constant 0 : index
    %first = tensor.extract %x[%i, %zero] : !m
    tensor.yield %first : f32
  } : !m to !m
  call @show(%turned) : (!m) -> ()

  // CHECK: [1, 2, 3, 2],
  // CHECK-NEXT: [3, 1, 4, 5],
  // CHECK-NEXT: [6, 5, 6, 4]]
  %joined = tensor.concat dim(1) %x, %turned : (!m, !m) -> !m
  %three = arith.constant 3 : index
  %four = arith.addi %three, %one : index
  %shape = tensor.from_elements %three, %four : tensor<2xindex>
  %reshaped = tensor.reshape %joined(%shape) : (!m, tensor<2xindex>) -> !m
  call @show(%reshaped) : (!m) -> ()
  return
}

func.func private @tiles(%x: !m) {
  %nine = arith.constant 9.0 : f32
  %room = tensor.empty() : tensor<2x2x2xf32>
  %packed = linalg.pack %x padding_value(%nine : f32) outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %room : !m -> tensor<2x2x2xf32>
  // CHECK: [1, 2, 4, 5],
  // CHECK-NEXT: [3, 9, 6, 9]]
  %flat = tensor.collapse_shape %packed [[0], [1, 2]] : tensor<2x2x2xf32> into tensor<2x4xf32>
  %any = tensor.cast %flat : tensor<2x4xf32> to !m
  call @show(%any) : (!m) -> ()
  // CHECK: [1, 2, 3],
  // CHECK-NEXT: [4, 5, 6]]
  %plain = linalg.unpack %packed outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2] into %x : tensor<2x2x2xf32> -> !m
  call @show(%plain) : (!m) -> ()
  return
}

func.func private @windows(%x: !m) {
  %fixed = tensor.cast %x : !m to tensor<2x3xf32>
  %image = tensor.expand_shape %fixed [[0, 1], [2]] output_shape [1, 2, 3] : tensor<2x3xf32> into tensor<1x2x3xf32>
  %filter = arith.constant dense<[[[1.0, 10.0], [100.0, 1000.0]]]> : tensor<1x2x2xf32>
  %start = arith.constant dense<0.5> : tensor<1x1x1xf32>
  %sum = linalg.conv_1d_ncw_fcw {dilations = dense<2> : vector<1xi64>} ins(%image, %filter : tensor<1x2x3xf32>, tensor<1x2x2xf32>)
    outs(%start : tensor<1x1x1xf32>) -> tensor<1x1x1xf32>
  %zero = arith.constant 0 : index
  // CHECK: 6431.5
  %only = tensor.extract %sum[%zero, %zero, %zero] : tensor<1x1x1xf32>
  vector.print %only : f32

  // CHECK: [1, 3],
  // CHECK-NEXT: [4, 6]]
  %window = tensor.empty() : tensor<1xf32>
  %low = arith.constant dense<0.0> : tensor<1x2x2xf32>
  %peaks = linalg.pooling_ncw_max {strides = dense<2> : vector<1xi64>} ins(%image, %window : tensor<1x2x3xf32>, tensor<1xf32>)
    outs(%low : tensor<1x2x2xf32>) -> tensor<1x2x2xf32>
  %flat = tensor.collapse_shape %peaks [[0, 1], [2]] : tensor<1x2x2xf32> into tensor<2x2xf32>
  %any = tensor.cast %flat : tensor<2x2xf32> to !m
  call @show(%any) : (!m) -> ()

  // CHECK: [0.0474259, 0.0474259, 0.0474259],
  // CHECK-NEXT: [0.952574, 0.952574, 0.952574]]
  %soft = linalg.softmax dimension(0) ins(%x : !m) outs(%x : !m) -> !m
  call @show(%soft) : (!m) -> ()
  return
}

// The last column keeps what the output had.
func.func private @shared(%x: !m) {
  // CHECK: [1, 4, 3],
  // CHECK-NEXT: [16, 25, 6]]
  %squared = scf.forall (%i) in (2) shared_outs(%out = %x) -> (!m) {
    %part = tensor.extract_slice %out[0, %i] [2, 1] [1, 1] : !m to tensor<2xf32>
    %new = linalg.square ins(%part : tensor<2xf32>) outs(%part : tensor<2xf32>) -> tensor<2xf32>
    scf.forall.in_parallel { tensor.parallel_insert_slice %new into %out[0, %i] [2, 1] [1, 1] : tensor<2xf32> into !m }
  }
  %same = bufferization.materialize_in_destination %squared in %x : (!m, !m) -> !m
  call @show(%same) : (!m) -> ()
  bufferization.dealloc_tensor %same : !m
  return
}

ml_program.global private mutable @state(dense<[1, 2]> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private @bits(dense_resource<one_and_two> : tensor<2xi32>) : tensor<2xi32>
ml_program.global private mutable @rounds(7 : i32) : i32

func.func private @variables(%one: index) {
  %old = ml_program.global_load @state : tensor<2xi32>
  %bits = ml_program.global_load_const @bits : tensor<2xi32>
  ml_program.global_store @state = %bits : tensor<2xi32>
  %new = ml_program.global_load @state : tensor<2xi32>
  %floats = tensor.bitcast %new : tensor<2xi32> to tensor<2xf32>
  // CHECK: {{^}}2{{$}}
  // CHECK-NEXT: 2.5
  // CHECK-NEXT: 7
  %kept = tensor.extract %old[%one] : tensor<2xi32>
  vector.print %kept : i32
  %float = tensor.extract %floats[%one] : tensor<2xf32>
  vector.print %float : f32
  %count = ml_program.global_load @rounds : i32
  vector.print %count : i32
  return
}

func.func @main() {
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %x = call @counting(%two, %three) : (index, index) -> !m
  call @growing(%x, %one) : (!m, index) -> ()
  call @tiles(%x) : (!m) -> ()
  call @windows(%x) : (!m) -> ()
  call @shared(%x) : (!m) -> ()
  call @variables(%one) : (index) -> ()
  return
}

{-# dialect_resources: { builtin: { one_and_two: "0x040000000000803F00002040" } } #-}
