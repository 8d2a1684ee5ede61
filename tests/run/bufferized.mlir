// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s
// RUN: mg-opt %s --convert-elementwise-to-linalg --one-shot-bufferize=copy-before-write --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s
// RUN: mg-opt %s --convert-elementwise-to-linalg --convert-mg-to-affine --one-shot-bufferize --reconcile-unrealized-casts --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s
// RUN: mg-run %s --device=emulated | FileCheck %s

func.func private @printMemrefI32(tensor<*xi32>)

func.func @show(%t: tensor<?xi32>) {
  %any = tensor.cast %t : tensor<?xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  return
}

func.func @count(%n: index) -> tensor<?xi32> {
  %empty = tensor.empty(%n) : tensor<?xi32>
  %t = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%empty : tensor<?xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %x = arith.index_cast %i : index to i32
    linalg.yield %x : i32
  } -> tensor<?xi32>
  return %t : tensor<?xi32>
}

// A change shows in neither the tensor that it starts from nor a view of that.
// CHECK: [0, 9, 2, 3]
// CHECK: [0, 1, 2, 3]
// CHECK: [3, 2, 1, 0]
func.func @values(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %nine = arith.constant 9 : i32
  %t = call @count(%n) : (index) -> tensor<?xi32>
  %view = tensor.cast %t : tensor<?xi32> to tensor<4xi32>
  %changed = tensor.insert %nine into %t[%c1] : tensor<?xi32>
  call @show(%changed) : (tensor<?xi32>) -> ()
  %any = tensor.cast %view : tensor<4xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  %u = call @count(%n) : (index) -> tensor<?xi32>
  %reversed = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%u : tensor<?xi32>) {
  ^bb0(%old: i32):
    %i = linalg.index 0 : index
    %j = affine.apply affine_map<(i) -> (3 - i)>(%i)
    %x = tensor.extract %u[%j] : tensor<?xi32>
    linalg.yield %x : i32
  } -> tensor<?xi32>
  call @show(%reversed) : (tensor<?xi32>) -> ()
  return
}

// CHECK: [1, 3]
// CHECK: [0, 1, 1, 3]
// CHECK: 3
func.func @slices(%n: index, %one: index, %two: index) {
  %t = call @count(%n) : (index) -> tensor<?xi32>
  %square = tensor.expand_shape %t [[0, 1]] output_shape [%two, 2] : tensor<?xi32> into tensor<?x2xi32>
  %column = tensor.extract_slice %square[0, %one] [%two, 1] [1, 1] : tensor<?x2xi32> to tensor<?xi32>
  call @show(%column) : (tensor<?xi32>) -> ()
  %changed = tensor.insert_slice %column into %square[%one, 0] [1, %two] [1, 1] : tensor<?xi32> into tensor<?x2xi32>
  %flat = tensor.collapse_shape %changed [[0, 1]] : tensor<?x2xi32> into tensor<?xi32>
  call @show(%flat) : (tensor<?xi32>) -> ()
  %last = tensor.extract_slice %flat[3] [%one] [1] : tensor<?xi32> to tensor<?xi32>
  %scalar = tensor.collapse_shape %last [] : tensor<?xi32> into tensor<i32>
  %again = tensor.expand_shape %scalar [] output_shape [%one] : tensor<i32> into tensor<?xi32>
  %c0 = arith.constant 0 : index
  %x = tensor.extract %again[%c0] : tensor<?xi32>
  vector.print %x : i32
  return
}

// CHECK: [0, 7, 2, 7]
// CHECK: [0, 28, 8, 28]
// CHECK: [0, 1, 2, 3]
func.func @control(%n: index, %no: i1) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %seven = arith.constant 7 : i32
  %start = call @count(%n) : (index) -> tensor<?xi32>
  %odd = affine.for %i = 0 to %n iter_args(%t = %start) -> tensor<?xi32> {
    %is_odd = arith.index_cast %i : index to i1
    %next = scf.if %is_odd -> tensor<?xi32> {
      %changed = tensor.insert %seven into %t[%i] : tensor<?xi32>
      scf.yield %changed : tensor<?xi32>
    } else {
      scf.yield %t : tensor<?xi32>
    }
    affine.yield %next : tensor<?xi32>
  }
  call @show(%odd) : (tensor<?xi32>) -> ()
  cf.br ^double(%odd, %c0 : tensor<?xi32>, index)
^double(%t: tensor<?xi32>, %round: index):
  %twice = arith.addi %t, %t : tensor<?xi32>
  %is_first = arith.cmpi eq, %round, %c0 : index
  cf.cond_br %is_first, ^double(%twice, %c1 : tensor<?xi32>, index), ^done
^done:
  call @show(%twice) : (tensor<?xi32>) -> ()
  %chosen = arith.select %no, %twice, %start : tensor<?xi32>
  call @show(%chosen) : (tensor<?xi32>) -> ()
  return
}

func.func @same(%t: tensor<*xi32>) -> tensor<*xi32> {
  return %t : tensor<*xi32>
}

// CHECK: {{^}}2
// CHECK: [5, 6]
// CHECK-NEXT: [7, 8]
func.func @unranked() {
  %t = arith.constant dense<[[5, 6], [7, 8]]> : tensor<2x2xi32>
  %any = tensor.cast %t : tensor<2x2xi32> to tensor<*xi32>
  %copy = call @same(%any) : (tensor<*xi32>) -> tensor<*xi32>
  %rank = tensor.rank %copy : tensor<*xi32>
  vector.print %rank : index
  call @printMemrefI32(%copy) : (tensor<*xi32>) -> ()
  return
}

// The tensor and the memref lead separate lives, whoever frees the memref.
// CHECK: [0, 1, 2, 3]
// CHECK: [0, 2]
// CHECK: [0, 4, 2, 3]
func.func @memrefs(%n: index) {
  %c1 = arith.constant 1 : index
  %four = arith.constant 4 : i32
  %t = call @count(%n) : (index) -> tensor<?xi32>
  %lent = bufferization.to_buffer %t : tensor<?xi32> to memref<?xi32>
  memref.store %four, %lent[%c1] : memref<?xi32>
  %changed = bufferization.to_tensor %lent : memref<?xi32> to tensor<?xi32>
  call @show(%t) : (tensor<?xi32>) -> ()
  %kept = bufferization.to_buffer %t : tensor<?xi32> to memref<?xi32>
  %even = memref.subview %kept[0] [2] [2] : memref<?xi32> to memref<2xi32, strided<[2]>>
  %pair = bufferization.to_tensor %even restrict : memref<2xi32, strided<[2]>> to tensor<2xi32>
  memref.dealloc %kept : memref<?xi32>
  %any = tensor.cast %pair : tensor<2xi32> to tensor<*xi32>
  call @printMemrefI32(%any) : (tensor<*xi32>) -> ()
  %copy = bufferization.alloc_tensor() copy(%changed) : tensor<?xi32>
  call @show(%copy) : (tensor<?xi32>) -> ()
  return
}

// CHECK: [3, 1, -4]
// CHECK: [4, -2]
func.func @elements(%x: f32, %y: f32) {
  %c0 = arith.constant 0 : index
  %any = ub.poison : tensor<3xf32>
  %pair = tensor.from_elements %y, %x : tensor<2xf32>
  %part = tensor.insert_slice %pair into %any[1] [2] [1] : tensor<2xf32> into tensor<3xf32>
  %t = tensor.insert %y into %part[%c0] : tensor<3xf32>
  %ones = tensor.splat %y : tensor<3xf32>
  %steps = arith.constant dense<[2.0, 0.0, -8.0]> : tensor<3xf32>
  %sum = math.fma %t, %ones, %steps : tensor<3xf32>
  %is_small = arith.cmpf olt, %sum, %ones : tensor<3xf32>
  %size = math.absf %sum : tensor<3xf32>
  %signed = arith.select %is_small, %sum, %size : tensor<3xi1>, tensor<3xf32>
  %whole = arith.fptosi %signed : tensor<3xf32> to tensor<3xi32>
  %shown = tensor.cast %whole : tensor<3xi32> to tensor<?xi32>
  call @show(%shown) : (tensor<?xi32>) -> ()
  %ends = tensor.extract_slice %whole[0] [2] [2] : tensor<3xi32> to tensor<2xi32>
  %factors = arith.constant dense<[1, 1073741824]> : tensor<2xi32>
  %low, %high = arith.mulsi_extended %ends, %factors : tensor<2xi32>
  %offsets = arith.constant dense<[1, -1]> : tensor<2xi32>
  %both = arith.addi %low, %high : tensor<2xi32>
  %moved = arith.addi %both, %offsets : tensor<2xi32>
  %last = tensor.cast %moved : tensor<2xi32> to tensor<?xi32>
  call @show(%last) : (tensor<?xi32>) -> ()
  return
}

// CHECK: [-1, -3],
// CHECK-NEXT: [-2, -4]
// CHECK: [-1, -3, -2, -4]
func.func @mixed(%t: tensor<2x2xf64>) {
  %negated = mg.neg %t : tensor<2x2xf64> -> tensor<2x2xf64>
  %empty = tensor.empty() : tensor<2x2xf64>
  %turned = linalg.transpose ins(%negated : tensor<2x2xf64>) outs(%empty : tensor<2x2xf64>) permutation = [1, 0]
  mg.print %turned : tensor<2x2xf64>
  %flat = mg.reshape %turned : tensor<2x2xf64> -> tensor<4xf64>
  mg.print %flat : tensor<4xf64>
  return
}

func.func @main() -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %no = arith.constant false
  %one = arith.constant 1.0 : f32
  %four = arith.constant 4.0 : f32
  %matrix = mg.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : tensor<2x2xf64>
  call @values(%c4) : (index) -> ()
  call @slices(%c4, %c1, %c2) : (index, index, index) -> ()
  call @control(%c4, %no) : (index, i1) -> ()
  call @unranked() : () -> ()
  call @memrefs(%c4) : (index) -> ()
  call @elements(%four, %one) : (f32, f32) -> ()
  call @mixed(%matrix) : (tensor<2x2xf64>) -> ()
  %fine = arith.constant 0 : i32
  return %fine : i32
}
