// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --canonicalize --cse | mg-run - | FileCheck %s

// Vectors of no dimension and of several, as values.

func.func @rearrange(%a: vector<2x3xi32>) {
  // CHECK: ( ( 1, 4 ), ( 2, 5 ), ( 3, 6 ) )
  %turned = vector.transpose %a, [1, 0] : vector<2x3xi32> to vector<3x2xi32>
  vector.print %turned : vector<3x2xi32>
  // CHECK-NEXT: ( ( ( 1, 2 ) ), ( ( 3, 4 ) ), ( ( 5, 6 ) ) )
  %cast = vector.shape_cast %a : vector<2x3xi32> to vector<3x1x2xi32>
  vector.print %cast : vector<3x1x2xi32>
  // CHECK-NEXT: ( ( ( 1, 2 ), ( 1, 2 ) ), ( ( 3, 4 ), ( 3, 4 ) ), ( ( 5, 6 ), ( 5, 6 ) ) )
  %wide = vector.broadcast %cast : vector<3x1x2xi32> to vector<3x2x2xi32>
  vector.print %wide : vector<3x2x2xi32>
  // CHECK-NEXT: ( ( 5, 6 ) )
  %slice = vector.extract_strided_slice %a {offsets = [1, 1], sizes = [1, 2], strides = [1, 1]} : vector<2x3xi32> to vector<1x2xi32>
  vector.print %slice : vector<1x2xi32>
  // CHECK-NEXT: ( ( 5, 6, 3 ), ( 4, 5, 6 ) )
  %patched = vector.insert_strided_slice %slice, %a {offsets = [0, 0], strides = [1, 1]} : vector<1x2xi32> into vector<2x3xi32>
  vector.print %patched : vector<2x3xi32>
  // CHECK-NEXT: ( ( 5, 6 ), ( 1, 4 ) )
  %mixed = vector.shuffle %turned, %slice [3, 0] : vector<3x2xi32>, vector<1x2xi32>
  vector.print %mixed : vector<2x2xi32>
  // CHECK-NEXT: ( 6, 1, 5 )
  %first = vector.extract %a[0] : vector<3xi32> from vector<2x3xi32>
  %pair = vector.extract %slice[0] : vector<2xi32> from vector<1x2xi32>
  %lanes = vector.shuffle %pair, %first [1, 2, 0] : vector<2xi32>, vector<3xi32>
  vector.print %lanes : vector<3xi32>
  // CHECK-NEXT: ( ( 5, 0, 6, 0 ) )
  %halves = vector.bitcast %slice : vector<1x2xi32> to vector<1x4xi16>
  vector.print %halves : vector<1x4xi16>
  // CHECK-NEXT: ( ( 6 ), ( 5 ) )
  %parts:2 = vector.to_elements %slice : vector<1x2xi32>
  %column = vector.from_elements %parts#1, %parts#0 : vector<2x1xi32>
  vector.print %column : vector<2x1xi32>
  return
}

func.func @positions(%a: vector<2x3xi32>, %one: index) {
  // CHECK-NEXT: 6
  %x = vector.extract %a[%one, 2] : i32 from vector<2x3xi32>
  vector.print %x : i32
  // CHECK-NEXT: ( ( 1, 2, 3 ), ( 4, 6, 6 ) )
  %b = vector.insert %x, %a [%one, %one] : i32 into vector<2x3xi32>
  vector.print %b : vector<2x3xi32>
  // CHECK-NEXT: ( 36 )
  %point = vector.broadcast %x : i32 to vector<i32>
  %square = arith.muli %point, %point : vector<i32>
  vector.print %square : vector<i32>
  // CHECK-NEXT: 36
  %y = vector.extract %square[] : i32 from vector<i32>
  vector.print %y : i32
  // CHECK-NEXT: ( ( 1, 3, 5 ), ( 4, 6, 8 ) )
  %steps = vector.step : vector<3xindex>
  %grid = vector.broadcast %steps : vector<3xindex> to vector<2x3xindex>
  %indices = arith.index_cast %a : vector<2x3xi32> to vector<2x3xindex>
  %sum = arith.addi %grid, %indices : vector<2x3xindex>
  vector.print %sum : vector<2x3xindex>
  // CHECK-NEXT: ( ( 1, 1, 0 ), ( 1, 1, 0 ) )
  %fixed = vector.constant_mask [2, 2] : vector<2x3xi1>
  vector.print %fixed : vector<2x3xi1>
  // CHECK-NEXT: ( ( 1, 1, 1 ), ( 0, 0, 0 ) )
  %many = arith.constant 9 : index
  %mask = vector.create_mask %one, %many : vector<2x3xi1>
  vector.print %mask : vector<2x3xi1>
  return
}

#product = {
  indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
  iterator_types = ["parallel", "parallel", "reduction"]
}
#dot = {
  indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>],
  iterator_types = ["reduction"]
}

func.func @arithmetic(%a: vector<2x3xi32>) {
  %f = arith.sitofp %a : vector<2x3xi32> to vector<2x3xf32>
  %half = arith.constant 0.5 : f32
  // CHECK-NEXT: ( ( 2, 4, 6 ), ( 8, 10, 12 ) )
  %squares = arith.mulf %f, %f : vector<2x3xf32>
  %roots = math.sqrt %squares : vector<2x3xf32>
  %ones = arith.constant dense<1.0> : vector<2x3xf32>
  %doubled = vector.fma %roots, %ones, %f : vector<2x3xf32>
  vector.print %doubled : vector<2x3xf32>
  // CHECK-NEXT: ( ( 114, 132 ), ( 132, 177 ) )
  %bytes = arith.trunci %a : vector<2x3xi32> to vector<2x3xi8>
  %start = arith.constant dense<100> : vector<2x2xi32>
  %gram = vector.contract #product %bytes, %bytes, %start : vector<2x3xi8>, vector<2x3xi8> into vector<2x2xi32>
  vector.print %gram : vector<2x2xi32>
  // CHECK-NEXT: 77.5
  %row = vector.extract %f[1] : vector<3xf32> from vector<2x3xf32>
  %dot = vector.contract #dot %row, %row, %half : vector<3xf32>, vector<3xf32> into f32
  vector.print %dot : f32
  // CHECK-NEXT: ( 77.5 )
  %point = vector.broadcast %half : f32 to vector<f32>
  %boxed = vector.contract #dot %row, %row, %point : vector<3xf32>, vector<3xf32> into vector<f32>
  vector.print %boxed : vector<f32>
  // CHECK-NEXT: ( 6.5, 15.5 )
  %halves = vector.broadcast %half : f32 to vector<2xf32>
  %sums = vector.multi_reduction <add>, %f, %halves [1] : vector<2x3xf32> to vector<2xf32>
  vector.print %sums : vector<2xf32>
  // CHECK-NEXT: 360
  %all = vector.multi_reduction <mul>, %f, %half [0, 1] : vector<2x3xf32> to f32
  vector.print %all : f32
  // CHECK-NEXT: ( ( 27, 34.5, 42 ), ( 66, 82.5, 99 ) )
  %outer = vector.outerproduct %sums, %row, %f : vector<2xf32>, vector<3xf32>
  vector.print %outer : vector<2x3xf32>
  // CHECK-NEXT: ( 2, 2.5, 3 )
  %scaled = vector.outerproduct %row, %half : vector<3xf32>, f32
  vector.print %scaled : vector<3xf32>
  return
}

func.func @main() {
  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
  %one = arith.constant 1 : index
  call @rearrange(%a) : (vector<2x3xi32>) -> ()
  call @positions(%a, %one) : (vector<2x3xi32>, index) -> ()
  call @arithmetic(%a) : (vector<2x3xi32>) -> ()
  return
}
