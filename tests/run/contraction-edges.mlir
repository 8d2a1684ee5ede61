// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --one-shot-bufferize --convert-linalg-to-loops | FileCheck %s
// RUN: not mg-run %s -e cuts 2>&1 | FileCheck %s --check-prefix=CUTS

!m = tensor<8x8xi32>
#same = affine_map<(i, j) -> (i, j)>

// The op after a product reads another tensor, and branches.
func.func @looks_up(%a: !m, %table: tensor<2xi32>) -> !m attributes {no_inline} {
  %p = linalg.matmul ins(%a, %a : !m, !m) outs(%a : !m) -> !m
  %r = linalg.generic {indexing_maps = [#same], iterator_types = ["parallel", "parallel"]} outs(%p : !m) {
  ^bb0(%x: i32):
    %first = arith.constant 0 : index
    %y = tensor.extract %table[%first] : tensor<2xi32>
    %is_less = arith.cmpi slt, %y, %x : i32
    %z = scf.if %is_less -> i32 {
      %sum = arith.addi %x, %y : i32
      scf.yield %sum : i32
    } else {
      scf.yield %y : i32
    }
    linalg.yield %z : i32
  } -> !m
  return %r : !m
}

// The sum runs over four rows of the windows, and not over all that they are windows of.
func.func @windows(%x: tensor<8xi32>, %w: tensor<4x2xi32>, %start: tensor<2xi32>) -> tensor<2xi32> attributes {no_inline} {
  %blank = tensor.empty() : tensor<4x5xi32>
  %rows = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, #same], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<8xi32>) outs(%blank : tensor<4x5xi32>) {
  ^bb0(%a: i32, %old: i32):
    linalg.yield %a : i32
  } -> tensor<4x5xi32>
  %r = linalg.generic {iterator_types = ["parallel", "reduction"],
      indexing_maps = [affine_map<(j, k) -> (k, 0)>, affine_map<(j, k) -> (k, j)>, affine_map<(j, k) -> (j)>]}
      ins(%rows, %w : tensor<4x5xi32>, tensor<4x2xi32>) outs(%start : tensor<2xi32>) {
  ^bb0(%a: i32, %b: i32, %sum: i32):
    %product = arith.muli %a, %b : i32
    %next = arith.addi %sum, %product : i32
    linalg.yield %next : i32
  } -> tensor<2xi32>
  return %r : tensor<2xi32>
}

func.func @main() {
  %one = arith.constant 1 : index
  %a = arith.constant dense<2> : !m
  %table = arith.constant dense<[5, 7]> : tensor<2xi32>
  %r = call @looks_up(%a, %table) : (!m, tensor<2xi32>) -> !m
  %corner = tensor.extract %r[%one, %one] : !m
  // CHECK: 39
  vector.print %corner : i32

  %x = arith.constant dense<[1, 2, 3, 4, 5, 6, 7, 8]> : tensor<8xi32>
  %w = arith.constant dense<3> : tensor<4x2xi32>
  %s = call @windows(%x, %w, %table) : (tensor<8xi32>, tensor<4x2xi32>, tensor<2xi32>) -> tensor<2xi32>
  %last = tensor.extract %s[%one] : tensor<2xi32>
  // CHECK-NEXT: 37
  vector.print %last : i32
  return
}

// CUTS: 'tensor.pad' got a negative padding
func.func @cuts() -> i32 {
  %x = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  %less = arith.constant -2 : index
  %zero = arith.constant 0 : i32
  %first = arith.constant 0 : index
  %r = tensor.pad %x low[%less] high[0] {
  ^bb0(%i: index):
    tensor.yield %zero : i32
  } : tensor<3xi32> to tensor<?xi32>
  %y = tensor.extract %r[%first] : tensor<?xi32>
  return %y : i32
}
