// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-opt %s --canonicalize --linalg-fuse-elementwise-ops --fuse-contractions | mg-run - -O0 | FileCheck %s

#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
!v = tensor<3xi64, #list>
!d = tensor<3xi64>
!bag = tensor<3xi64, #sparse_tensor.encoding<{ map = (i) -> (i : compressed(nonunique)) }>>
!bag_of_rows = tensor<1x3xi64, #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : dense) }>>
!blocks = tensor<2x4xi64, #sparse_tensor.encoding<{
  map = (i, j) -> (i floordiv 2 : dense, j floordiv 2 : compressed, i mod 2 : dense, j mod 2 : dense) }>>
#i = affine_map<(i) -> (i)>
#one = {indexing_maps = [#i, #i], iterator_types = ["parallel"]}
#two = {indexing_maps = [#i, #i, #i], iterator_types = ["parallel"]}

func.func @show(%x: !d) {
  %c0 = arith.constant 0 : index
  %padding = arith.constant -1 : i64
  %lanes = vector.transfer_read %x[%c0], %padding : !d, vector<3xi64>
  vector.print %lanes : vector<3xi64>
  return
}

func.func @either(%holds: i1, %x: !v, %y: !v) -> !d {
  %0 = arith.select %holds, %x, %y : !v
  %1 = sparse_tensor.convert %0 : !v to !d
  return %1 : !d
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %no = arith.constant false
  %ten = arith.constant 10 : i64
  %zeros = arith.constant dense<0> : !d
  %v = arith.constant dense<[1, 0, 3]> : !v

  // An empty sparse tensor is zeros.
  %none = tensor.empty() : tensor<1x3xi64, #rows>
  %0 = tensor.collapse_shape %none [[0, 1]] : tensor<1x3xi64, #rows> into !d
  // CHECK: ( 0, 0, 0 )
  call @show(%0) : (!d) -> ()

  // Of the elements that a constant lists at one index, the first counts.
  %listed = arith.constant sparse<[[0], [0], [2]], [1, 2, 4]> : !v
  %1 = call @either(%no, %v, %listed) : (i1, !v, !v) -> !d
  // CHECK-NEXT: ( 1, 0, 4 )
  call @show(%1) : (!d) -> ()

  // Duplicates stand for their sum, and an insertion replaces them all.
  %ends = arith.constant dense<[0, 4]> : tensor<2xindex>
  %places = arith.constant dense<[0, 0, 2, 2]> : tensor<4xindex>
  %values = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi64>
  %bag = sparse_tensor.assemble (%ends, %places), %values : (tensor<2xindex>, tensor<4xindex>), tensor<4xi64> to !bag
  %changed = tensor.insert %ten into %bag[%c0] : !bag
  %2 = sparse_tensor.convert %changed : !bag to !d
  // CHECK-NEXT: ( 10, 0, 7 )
  call @show(%2) : (!d) -> ()

  %two = arith.constant dense<[0, 2]> : tensor<2xindex>
  %six = arith.constant dense<[1, 2, 3, 10, 20, 30]> : tensor<6xi64>
  %twice = sparse_tensor.assemble (%two, %places), %six : (tensor<2xindex>, tensor<4xindex>), tensor<6xi64> to !bag_of_rows
  %3 = linalg.reduce { arith.addi } ins(%twice : !bag_of_rows) outs(%zeros : !d) dimensions = [0]
  // CHECK-NEXT: ( 11, 22, 33 )
  call @show(%3) : (!d) -> ()

  // Each element of a dense tensor is stored, be it a constant or computed from a sparse one.
  %4 = linalg.generic #two ins(%v, %zeros : !v, !d) outs(%zeros : !d) {
  ^bb0(%x: i64, %y: i64, %old: i64):
    %r = sparse_tensor.binary %x, %y : i64, i64 to i64 overlap = { ^bb0(%p: i64, %q: i64): sparse_tensor.yield %p : i64 } left = {} right = {}
    linalg.yield %r : i64
  } -> !d
  // CHECK-NEXT: ( 1, 0, 3 )
  call @show(%4) : (!d) -> ()

  %sum = linalg.add ins(%v, %v : !v, !v) outs(%zeros : !d) -> !d
  %5 = linalg.generic #one ins(%sum : !d) outs(%zeros : !d) {
  ^bb0(%x: i64, %old: i64):
    %r = sparse_tensor.unary %x : i64 to i64 present = { ^bb0(%p: i64): sparse_tensor.yield %ten : i64 } absent = {}
    linalg.yield %r : i64
  } -> !d
  // CHECK-NEXT: ( 10, 10, 10 )
  call @show(%5) : (!d) -> ()

  // Blocks do not reorder a reduction that depends on its order.
  %digits = arith.constant dense<[[1, 2, 3, 4], [5, 6, 7, 8]]> : !blocks
  %start = arith.constant dense<0> : tensor<i64>
  %number = linalg.reduce ins(%digits : !blocks) outs(%start : tensor<i64>) dimensions = [0, 1] (%digit: i64, %old: i64) {
    %shifted = arith.muli %old, %ten : i64
    %new = arith.addi %shifted, %digit : i64
    linalg.yield %new : i64
  }
  %6 = tensor.extract %number[] : tensor<i64>
  // CHECK-NEXT: 12345678
  vector.print %6 : i64

  %reals = arith.constant dense<[0.0, 5.0]> : tensor<2xf64, #list>
  %blank = tensor.empty() : tensor<2xf64>
  %minus_zero = arith.constant -0.0 : f64
  %quotients = linalg.generic #one ins(%reals : tensor<2xf64, #list>) outs(%blank : tensor<2xf64>) {
  ^bb0(%x: f64, %old: f64):
    %r = arith.divf %x, %minus_zero : f64
    linalg.yield %r : f64
  } -> tensor<2xf64>
  %7 = tensor.extract %quotients[%c0] : tensor<2xf64>
  // CHECK-NEXT: nan
  vector.print %7 : f64
  return
}
