// RUN: mg-opt %s --one-shot-bufferize | FileCheck %s
// RUN: mg-opt %s --one-shot-bufferize=function-boundary-type-conversion=infer-layout-map | mlir-opt | FileCheck %s --check-prefix=INFER
// RUN: mg-opt %s --one-shot-bufferize=function-boundary-type-conversion=fully-dynamic-layout-map | mlir-opt | FileCheck %s --check-prefix=DYNAMIC
// RUN: mg-opt %s --one-shot-bufferize --convert-to-llvm=use-bare-ptr-memref-call-conv --reconcile-unrealized-casts | FileCheck %s --check-prefix=BARE
// RUN: misused mg-opt %s --one-shot-bufferize=function-boundary-type-conversion=any 2>&1 | FileCheck %s --check-prefix=LAYOUT
// RUN: misused mg-opt %s --one-shot-bufferize=buffer-alignment=48 2>&1 | FileCheck %s --check-prefix=ALIGNMENT
// RUN: misused mg-opt %s --one-shot-bufferize=bufferize-function-boundaries=false 2>&1 | FileCheck %s --check-prefix=NEVER
// RUN: misused mg-opt %s --convert-to-llvm=index-bitwidth=-8 2>&1 | FileCheck %s --check-prefix=WIDTH

// LAYOUT: pass 'one-shot-bufferize' takes identity-layout-map, infer-layout-map or fully-dynamic-layout-map
// ALIGNMENT: takes 0 or a power of two up to 2^32 as its buffer-alignment, not 48
// NEVER: cannot leave the boundaries of functions as tensors
// WIDTH: takes a number from 0 to 128 as its index-bitwidth, not -8

!t = tensor<2xf32>
func.func private @write(!t)

// A tensor that nothing else needs is given as it is.
// CHECK-LABEL: func.func @calls(%arg0: f32, %arg1: memref<2xf32>) -> memref<2xf32> attributes {mg.tensor_arguments = array<i64: 1>}
// CHECK:      memref.copy %arg1, [[COPY:%.*]] :
// CHECK-NEXT: call @write([[COPY]])
// CHECK-NEXT: memref.dealloc [[COPY]]
// CHECK:      linalg.fill {{.*}} outs([[OWN:%.*]] :
// CHECK-NEXT: call @write([[OWN]])
// CHECK-NEXT: memref.dealloc [[OWN]]
// INFER:   func.func @calls(%arg0: f32, %arg1: memref<2xf32, strided<[?], offset: ?>>) -> memref<2xf32> {{a|\{}}
// DYNAMIC: func.func @calls(%arg0: f32, %arg1: memref<2xf32, strided<[?], offset: ?>>) -> memref<2xf32, strided<[?], offset: ?>>
// BARE:    llvm.func @calls(%arg0: f32, %arg1: !llvm.ptr) -> !llvm.ptr {
func.func @calls(%x: f32, %t: !t) -> !t {
  call @write(%t) : (!t) -> ()
  %own = tensor.splat %x : !t
  call @write(%own) : (!t) -> ()
  return %t : !t
}
