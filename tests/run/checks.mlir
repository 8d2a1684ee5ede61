// Sizes that disagree, and a buffer for which there is no room, are errors that name the op.

!v = tensor<?xf64>
func.func private @ones(%n: index) -> !v attributes {no_inline} {
  %one = arith.constant 1.0 : f64
  %t = tensor.splat %one[%n] : !v
  return %t : !v
}

// RUN: not mg-run %s -e named 2>&1 | FileCheck %s --check-prefix=NAMED
// NAMED: 'linalg.add' got operands whose sizes disagree
func.func @named() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %r = linalg.add ins(%three, %two : !v, !v) outs(%two : !v) -> !v
  mg.print %r : !v
  return
}

// RUN: not mg-run %s -e fused --device=emulated 2>&1 | FileCheck %s --check-prefix=FUSED
// RUN: not mg-run %s -e fused 2>&1 | FileCheck %s --check-prefix=FUSED
// FUSED: 'arith.mulf' got operands whose sizes disagree
func.func @fused() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %a = arith.addf %two, %two : !v
  %r = arith.mulf %a, %three : !v
  mg.print %r : !v
  return
}

// RUN: not mg-run %s -e window 2>&1 | FileCheck %s --check-prefix=WINDOW
// WINDOW: 'linalg.generic' got operands whose sizes disagree
func.func @window() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %r = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i + k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%three, %two : !v, !v) outs(%three : !v) {
  ^bb0(%x: f64, %w: f64, %sum: f64):
    %next = arith.addf %sum, %x : f64
    linalg.yield %next : f64
  } -> !v
  mg.print %r : !v
  return
}

// RUN: not mg-run %s -e backward 2>&1 | FileCheck %s --check-prefix=BACKWARD
// BACKWARD: 'linalg.generic' got operands whose sizes disagree
func.func @backward() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %r = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i - k)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%three, %two : !v, !v) outs(%two : !v) {
  ^bb0(%x: f64, %w: f64, %sum: f64):
    %next = arith.addf %sum, %x : f64
    linalg.yield %next : f64
  } -> !v
  mg.print %r : !v
  return
}

// RUN: mg-run %s -e fitting 2>&1 | FileCheck %s --check-prefix=FITTING
// FITTING: [3, 3]
func.func @fitting() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %r = linalg.generic {indexing_maps = [affine_map<(i, k) -> (i - k + 1)>, affine_map<(i, k) -> (k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%three, %two : !v, !v) outs(%two : !v) {
  ^bb0(%x: f64, %w: f64, %sum: f64):
    %next = arith.addf %sum, %x : f64
    linalg.yield %next : f64
  } -> !v
  mg.print %r : !v
  return
}

// RUN: mg-opt %s --emit=obj --standalone=cast -o %t.o | cc %t.o -o %t | crashes %t 2>&1 | FileCheck %s --check-prefix=CAST
// RUN: not mg-run %s -e cast 2>&1 | FileCheck %s --check-prefix=CAST
// CAST: 'tensor.cast' got a tensor that is no 'tensor<3xf64>'
func.func @cast() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %r = tensor.cast %two : !v to tensor<3xf64>
  mg.print %r : tensor<3xf64>
  return
}

// RUN: not mg-run %s -e rank 2>&1 | FileCheck %s --check-prefix=RANK
// RANK: 'tensor.cast' got a tensor that is no 'tensor<?x?xf64>'
func.func @rank() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %any = tensor.cast %two : !v to tensor<*xf64>
  %r = tensor.cast %any : tensor<*xf64> to tensor<?x?xf64>
  mg.print %r : tensor<?x?xf64>
  return
}

// RUN: not mg-run %s -e buffers 2>&1 | FileCheck %s --check-prefix=BUFFERS
// BUFFERS: 'linalg.transpose' got operands whose sizes disagree
func.func @buffers() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %a = memref.alloc(%c2, %c3) : memref<?x?xi8>
  %b = memref.alloc(%c2, %c3) : memref<?x?xi8>
  linalg.transpose ins(%a : memref<?x?xi8>) outs(%b : memref<?x?xi8>) permutation = [1, 0]
  return
}

// RUN: not mg-run %s -e huge 2>&1 | FileCheck %s --check-prefix=HUGE
// HUGE: 'memref.alloc' cannot allocate 8000000000000000 bytes for a 'memref<?xf64>'
func.func @huge() {
  %n = arith.constant 1000000000000000 : index
  %t = call @ones(%n) : (index) -> !v
  mg.print %t : !v
  return
}

// RUN: not mg-run %s -e wrapped 2>&1 | FileCheck %s --check-prefix=WRAPPED
// WRAPPED: 'memref.alloc' cannot allocate at least 18446744073709551615 bytes
func.func @wrapped() {
  %n = arith.constant 2305843009213693952 : index
  %t = call @ones(%n) : (index) -> !v
  mg.print %t : !v
  return
}

// The size is tested before any pass can take it on trust.
// RUN: not mg-run %s -e inlined --inline 2>&1 | FileCheck %s --check-prefix=INLINED
// INLINED: 'tensor.cast' got a tensor that is no 'tensor<9xf64>'
func.func private @last_of_nine(%t: !v) -> f64 {
  %c8 = arith.constant 8 : index
  %nine = tensor.cast %t : !v to tensor<9xf64>
  %x = tensor.extract %nine[%c8] : tensor<9xf64>
  return %x : f64
}

func.func @inlined() {
  %two = arith.constant dense<[1.0, 2.0]> : tensor<2xf64>
  %t = tensor.cast %two : tensor<2xf64> to !v
  %x = call @last_of_nine(%t) : (!v) -> f64
  vector.print %x : f64
  return
}

// The first index and the last are in bounds here, but not those between.
// RUN: not mg-run %s -e between 2>&1 | FileCheck %s --check-prefix=BETWEEN
// RUN: not mg-run %s -e between | FileCheck %s --check-prefix=WITHIN
// WITHIN: [1, 1, 1, 1, 1, 1, 1, 1, 1]
// BETWEEN: 'linalg.generic' got operands whose sizes disagree
func.func private @repeat(%n: index) {
  %c9 = arith.constant 9 : index
  %from = call @ones(%n) : (index) -> !v
  %to = tensor.empty(%c9) : !v
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i mod 8)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%from : !v) outs(%to : !v) {
  ^bb0(%x: f64, %old: f64):
    linalg.yield %x : f64
  } -> !v
  mg.print %r : !v
  return
}

func.func @between() {
  %c2 = arith.constant 2 : index
  %c8 = arith.constant 8 : index
  call @repeat(%c8) : (index) -> ()
  call @repeat(%c2) : (index) -> ()
  return
}

// RUN: not mg-run %s -e softmax 2>&1 | FileCheck %s --check-prefix=SOFTMAX
// SOFTMAX: 'linalg.softmax' got operands whose sizes disagree
func.func @softmax() {
  %c2 = arith.constant 2 : index
  %c3 = arith.constant 3 : index
  %two = call @ones(%c2) : (index) -> !v
  %three = call @ones(%c3) : (index) -> !v
  %r = linalg.softmax dimension(0) ins(%three : !v) outs(%two : !v) -> !v
  mg.print %r : !v
  return
}

// RUN: not mg-run %s -e joined 2>&1 | FileCheck %s --check-prefix=JOINED
// JOINED: 'tensor.concat' got operands whose sizes disagree
func.func @joined() {
  %c3 = arith.constant 3 : index
  %narrow = arith.constant dense<1.0> : tensor<1x2xf64>
  %one = arith.constant 1.0 : f64
  %wide = tensor.splat %one[%c3] : tensor<1x?xf64>
  %r = tensor.concat dim(0) %narrow, %wide : (tensor<1x2xf64>, tensor<1x?xf64>) -> tensor<2x2xf64>
  mg.print %r : tensor<2x2xf64>
  return
}

// RUN: not mg-run %s -e reshaped 2>&1 | FileCheck %s --check-prefix=RESHAPED
// RESHAPED: 'tensor.reshape' got a shape with another number of elements
func.func @reshaped() {
  %c3 = arith.constant 3 : index
  %three = call @ones(%c3) : (index) -> !v
  %shape = arith.constant dense<2> : tensor<2xi32>
  %r = tensor.reshape %three(%shape) : (!v, tensor<2xi32>) -> tensor<?x?xf64>
  mg.print %r : tensor<?x?xf64>
  return
}
