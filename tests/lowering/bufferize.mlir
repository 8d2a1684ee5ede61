// RUN: mg-opt %s --one-shot-bufferize="strict bufferize-function-boundaries function-boundary-type-conversion=identity-layout-map" | FileCheck %s
// RUN: mg-opt %s --one-shot-bufferize | mlir-opt | FileCheck %s --check-prefix=WHOLE
// RUN: mg-opt %s --one-shot-bufferize="copy-before-write buffer-alignment=64" | FileCheck %s --check-prefix=COPY

// WHOLE-NOT: tensor<{{.*}}>{{[,)]}}
// WHOLE-NOT: unrealized_conversion_cast

// CHECK-LABEL: func.func @in_place(%arg0: memref<?x4xf32>, %arg1: memref<4x4xf32>) -> memref<?x4xf32>
// CHECK: [[OUT:%.*]] = memref.alloc(%dim)
// CHECK-NEXT: linalg.fill ins({{.*}}) outs([[OUT]] :
// CHECK-NEXT: linalg.matmul ins({{.*}}) outs([[OUT]] :
// CHECK-NEXT: return [[OUT]]
// COPY-LABEL: func.func @in_place
// COPY: linalg.fill
// COPY: memref.alloc({{.*}}) {alignment = 64 : i64}
// COPY-NEXT: memref.copy
// COPY-NEXT: linalg.matmul
func.func @in_place(%a: tensor<?x4xf32>, %b: tensor<4x4xf32>) -> tensor<?x4xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %a, %c0 : tensor<?x4xf32>
  %empty = tensor.empty(%rows) : tensor<?x4xf32>
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : tensor<?x4xf32>) -> tensor<?x4xf32>
  %product = linalg.matmul ins(%a, %b : tensor<?x4xf32>, tensor<4x4xf32>) outs(%zeros : tensor<?x4xf32>) -> tensor<?x4xf32>
  return %product : tensor<?x4xf32>
}

// An argument is only borrowed. What is written over needs no copy, and what is added to does.
// CHECK-LABEL: func.func @borrowed
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: linalg.add
// CHECK-NEXT: [[SUM:%.*]] = memref.alloc
// CHECK-NEXT: memref.copy %arg1, [[SUM]]
// CHECK-NEXT: linalg.dot
// CHECK-NEXT: memref.dealloc
func.func @borrowed(%a: tensor<4xi32>, %start: tensor<i32>) -> tensor<i32> {
  %twice = linalg.add ins(%a, %a : tensor<4xi32>, tensor<4xi32>) outs(%a : tensor<4xi32>) -> tensor<4xi32>
  %sum = linalg.dot ins(%a, %twice : tensor<4xi32>, tensor<4xi32>) outs(%start : tensor<i32>) -> tensor<i32>
  return %sum : tensor<i32>
}

// The first insertion copies, since the second needs the same tensor. Asking for its size does not count.
// CHECK-LABEL: func.func @needed_again
// CHECK: memref.copy
// CHECK-NOT: memref.alloc
// CHECK-NOT: memref.dealloc
// CHECK: return
func.func @needed_again(%x: i8, %n: index, %i: index, %j: index) -> (tensor<?xi8>, tensor<?xi8>, index) {
  %c0 = arith.constant 0 : index
  %start = tensor.splat %x[%n] : tensor<?xi8>
  %first = tensor.insert %x into %start[%i] : tensor<?xi8>
  %second = tensor.insert %x into %start[%j] : tensor<?xi8>
  %size = tensor.dim %start, %c0 : tensor<?xi8>
  return %first, %second, %size : tensor<?xi8>, tensor<?xi8>, index
}

// CHECK-LABEL: func.func @in_loop
// CHECK: scf.for
// CHECK-NOT: memref.alloc
// CHECK: memref.store
// CHECK-NOT: memref.alloc
// CHECK-NOT: memref.dealloc
// CHECK: return
func.func @in_loop(%n: index, %c: i1) -> tensor<?xindex> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %start = tensor.splat %c0[%n] : tensor<?xindex>
  %end = scf.for %i = %c0 to %n step %c1 iter_args(%t = %start) -> tensor<?xindex> {
    %next = scf.if %c -> tensor<?xindex> {
      %changed = tensor.insert %i into %t[%i] : tensor<?xindex>
      scf.yield %changed : tensor<?xindex>
    } else {
      scf.yield %t : tensor<?xindex>
    }
    scf.yield %next : tensor<?xindex>
  }
  return %end : tensor<?xindex>
}

// A view of an argument costs nothing, and one of a tensor that nothing else needs owns its buffer.
// CHECK-LABEL: func.func @views
// CHECK-NEXT: memref.collapse_shape %arg0
// CHECK-NEXT: memref.alloc
// CHECK-NOT: memref.alloc
// CHECK-NOT: memref.dealloc
// CHECK: memref.expand_shape
// CHECK-NEXT: memref.cast
// CHECK-NEXT: return
func.func @views(%a: tensor<2x3xf64>) -> tensor<*xf64> {
  %flat = tensor.collapse_shape %a [[0, 1]] : tensor<2x3xf64> into tensor<6xf64>
  %sum = linalg.add ins(%flat, %flat : tensor<6xf64>, tensor<6xf64>) outs(%flat : tensor<6xf64>) -> tensor<6xf64>
  %tall = tensor.expand_shape %sum [[0, 1]] output_shape [3, 2] : tensor<6xf64> into tensor<3x2xf64>
  %any = tensor.cast %tall : tensor<3x2xf64> to tensor<*xf64>
  return %any : tensor<*xf64>
}

// CHECK-LABEL: func.func @split
// CHECK: [[ROWS:%.*]] = arith.divui %dim, %c4
// CHECK-NEXT: memref.expand_shape {{.*}} output_shape {{.}}[[ROWS]], 4, %arg1, %arg1]
func.func @split(%a: tensor<?x?xf32>, %n: index) -> f32 {
  %parts = tensor.expand_shape %a [[0, 1], [2, 3]] output_shape [%n, 4, %n, %n] : tensor<?x?xf32> into tensor<?x4x?x?xf32>
  %x = tensor.extract %parts[%n, %n, %n, %n] : tensor<?x4x?x?xf32>
  return %x : f32
}

// CHECK-LABEL: func.func @shared_empty
// CHECK-NOT: memref.copy
// CHECK: return
func.func @shared_empty(%x: f16, %i: index) -> (tensor<4xf16>, tensor<4xf16>) {
  %empty = tensor.empty() : tensor<4xf16>
  %a = tensor.insert %x into %empty[%i] : tensor<4xf16>
  %b = tensor.insert %x into %empty[%i] : tensor<4xf16>
  return %a, %b : tensor<4xf16>, tensor<4xf16>
}

// A buffer that the program returns is no longer ours to free.
// CHECK-LABEL: func.func @given_away
// CHECK-NEXT: memref.alloc() : memref<4xf32>
// CHECK-NEXT: return
func.func @given_away() -> memref<4xf32> {
  %t = bufferization.alloc_tensor() : tensor<4xf32>
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  return %m : memref<4xf32>
}

// CHECK-LABEL: func.func @no_tensors
// CHECK-NEXT: arith.addf %arg1, %arg1 : f32
// CHECK-NEXT: linalg.fill ins({{.*}}) outs(%arg0 :
func.func @no_tensors(%m: memref<4xf32>, %x: f32) {
  %twice = arith.addf %x, %x : f32
  linalg.fill ins(%twice : f32) outs(%m : memref<4xf32>)
  return
}
