// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --device=emulated -O0 | FileCheck %s
// RUN: mg-run %s --device=emulated -O0 --fast-math | FileCheck %s
// RUN: mg-run %s --device=emulated -O0 --fast-math --kernel-statistics 2>&1 | FileCheck %s --check-prefix=BYTES
// RUN: mg-opt %s --emit=ptx | FileCheck %s --check-prefix=EXACT
// RUN: mg-opt %s --emit=ptx --fast-math | FileCheck %s --check-prefix=FAST

// All sums are of small whole numbers, and so the same in any order.

// EXACT-NOT: fma

!square = tensor<128x128xf32>

// Each operand is read twice, and the result is written once: 5 * 65536 bytes.
// BYTES: kernel product_kernel: 1 launches, 327680 bytes
// FAST-LABEL: .entry product_kernel
// FAST: fma.rn.f32
func.func @product(%a: !square, %b: !square) -> !square attributes {no_inline} {
  %zeros = arith.constant dense<0.0> : !square
  %p = linalg.matmul ins(%a, %b : !square, !square) outs(%zeros : !square) -> !square
  %y = arith.negf %p : !square
  return %y : !square
}

// BYTES: kernel turned_kernel: 1 launches, 131072 bytes
func.func @turned(%x: !square) -> !square attributes {no_inline} {
  %y = linalg.transpose ins(%x : !square) outs(%x : !square) permutation = [1, 0]
  return %y : !square
}

// BYTES: kernel chain_kernel: 1 launches, 196608 bytes
// FAST-LABEL: .entry chain_kernel
// FAST: st.global.{{v4|v2.b64}}
func.func @chain(%a: !square, %b: !square) -> !square attributes {no_inline} {
  %sum = arith.addf %a, %b : !square
  %y = arith.mulf %sum, %a : !square
  return %y : !square
}

// The second kernel joins the parts.
// BYTES: kernel total_kernel: 1 launches, 66112 bytes
// BYTES: kernel total_kernel #2: 1 launches, 64 bytes
func.func @total(%x: tensor<129x128xf32>) -> f32 attributes {no_inline} {
  %zero = arith.constant dense<0.0> : tensor<f32>
  %y = linalg.reduce { arith.addf } ins(%x : tensor<129x128xf32>) outs(%zero : tensor<f32>) dimensions = [0, 1]
  %total = tensor.extract %y[] : tensor<f32>
  return %total : f32
}

func.func @columns(%x: !square) -> tensor<128xf32> attributes {no_inline} {
  %zeros = arith.constant dense<0.0> : tensor<128xf32>
  %y = linalg.reduce { arith.addf } ins(%x : !square) outs(%zeros : tensor<128xf32>) dimensions = [0]
  return %y : tensor<128xf32>
}

func.func @on_buffers(%a: memref<128x128xf32>, %c: memref<128x128xf32>) attributes {no_inline} {
  linalg.matmul ins(%a, %a : memref<128x128xf32>, memref<128x128xf32>) outs(%c : memref<128x128xf32>)
  return
}

// Too few columns for tiles.
func.func @narrow(%a: !square, %b: tensor<128x4xf32>) -> tensor<128x4xf32> attributes {no_inline} {
  %y = linalg.matmul ins(%a, %b : !square, tensor<128x4xf32>) outs(%b : tensor<128x4xf32>) -> tensor<128x4xf32>
  return %y : tensor<128x4xf32>
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %c127 = arith.constant 127 : index
  %tall = tensor.generate {
  ^bb0(%i: index, %j: index):
    %scaled = arith.muli %i, %c3 : index
    %n = arith.addi %scaled, %j : index
    %small = arith.remui %n, %c7 : index
    %int = arith.index_cast %small : index to i32
    %number = arith.sitofp %int : i32 to f32
    tensor.yield %number : f32
  } : tensor<129x128xf32>
  %x = tensor.extract_slice %tall[0, 0] [128, 128] [1, 1] : tensor<129x128xf32> to !square

  %product = call @product(%x, %x) : (!square, !square) -> !square
  %turned = call @turned(%product) : (!square) -> !square
  %chain = call @chain(%x, %turned) : (!square, !square) -> !square
  %corner = tensor.extract %chain[%c127, %c3] : !square
  // CHECK: -7608
  vector.print %corner : f32

  %total = call @total(%tall) : (tensor<129x128xf32>) -> f32
  // CHECK-NEXT: 49532
  vector.print %total : f32

  %columns = call @columns(%x) : (!square) -> tensor<128xf32>
  %column = tensor.extract %columns[%c127] : tensor<128xf32>
  // CHECK-NEXT: 383
  vector.print %column : f32

  %buffer = bufferization.to_buffer %x read_only : !square to memref<128x128xf32>
  %sums = memref.alloc() : memref<128x128xf32>
  memref.copy %buffer, %sums : memref<128x128xf32> to memref<128x128xf32>
  call @on_buffers(%buffer, %sums) : (memref<128x128xf32>, memref<128x128xf32>) -> ()
  %sum = memref.load %sums[%c3, %c127] : memref<128x128xf32>
  memref.dealloc %sums : memref<128x128xf32>
  // CHECK-NEXT: 1277
  vector.print %sum : f32

  %strip = tensor.extract_slice %x[0, 0] [128, 4] [1, 1] : !square to tensor<128x4xf32>
  %narrow = call @narrow(%x, %strip) : (!square, tensor<128x4xf32>) -> tensor<128x4xf32>
  %last = tensor.extract %narrow[%c127, %c3] : tensor<128x4xf32>
  // CHECK-NEXT: 1425
  vector.print %last : f32
  return
}
