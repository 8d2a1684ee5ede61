// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --inline | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --inline=default-pipeline= | mlir-opt --allow-unregistered-dialect --split-input-file
// RUN: misused mg-opt %s --inline=default-pipeline=symbol-dce 2>&1 | FileCheck %s --check-prefix=OPTION
// OPTION: 'symbol-dce' cannot run on a function

// CHECK-LABEL: module @chain
// CHECK-NEXT: func.func @main(%arg0: i32)
// CHECK-NEXT: %[[C:.*]] = arith.constant 6
// CHECK-NEXT: return %arg0, %[[C]]
// CHECK-NEXT: }
// CHECK-NEXT: func.func @twice
// CHECK: }
// CHECK-NEXT: func.func private @declared
// CHECK-NEXT: }
module @chain {
  func.func @main(%x: i32) -> (i32, i32) {
    %c = arith.constant 3 : i32
    %r:2 = call @swap(%c, %x) : (i32, i32) -> (i32, i32)
    return %r#0, %r#1 : i32, i32
  }
  func.func private @swap(%a: i32, %b: i32) -> (i32, i32) {
    %d = call @twice(%a) : (i32) -> i32
    return %b, %d : i32, i32
  }
  func.func @twice(%a: i32) -> i32 {
    %d = arith.addi %a, %a : i32
    return %d : i32
  }
  func.func private @declared()
}

// -----

// CHECK-LABEL: func.func @indirect
// CHECK-NEXT: arith.negf %arg0
// CHECK-NOT: func.func private
func.func @indirect(%x: f32) -> f32 {
  %f = func.constant @negate : (f32) -> f32
  %r = call @apply(%f, %x) : ((f32) -> f32, f32) -> f32
  return %r : f32
}
func.func private @apply(%f: (f32) -> f32, %x: f32) -> f32 {
  %r = func.call_indirect %f(%x) : (f32) -> f32
  return %r : f32
}
func.func private @negate(%x: f32) -> f32 {
  %r = arith.negf %x : f32
  return %r : f32
}

// -----

// CHECK-LABEL: func.func @refused
// CHECK-NEXT: call @ping
// CHECK-NEXT: call @itself
// CHECK-NEXT: call @marked
// CHECK-NEXT: call @empty() {no_inline}
// CHECK-NEXT: call @foreign
// CHECK-NEXT: "some.region"
// CHECK-NEXT: call @empty
// CHECK: func.func private @ping
// CHECK-NEXT: call @pong
func.func @refused() {
  call @ping() : () -> ()
  call @itself() : () -> ()
  call @marked() : () -> ()
  call @empty() {no_inline} : () -> ()
  call @foreign() : () -> ()
  "some.region"() ({ func.call @empty() : () -> () }, {}) : () -> ()
  return
}
func.func private @ping() {
  call @empty() : () -> ()
  call @pong() : () -> ()
  return
}
func.func private @pong() {
  call @ping() : () -> ()
  return
}
func.func private @itself() {
  call @itself() : () -> ()
  return
}
func.func private @marked() attributes {no_inline} { return }
func.func private @empty() { return }
func.func private @foreign() {
  "some.op"() : () -> ()
  return
}

// -----

// CHECK-LABEL: func.func @blocks
// CHECK-NEXT: cf.cond_br %arg0
// CHECK: arith.muli %arg1, %arg1
// CHECK: ^bb3(%[[R:[0-9]+]]: i32)
// CHECK-NEXT: scf.if
// CHECK-NEXT: call @either(%arg0, %[[R]])
// CHECK: scf.execute_region
// CHECK-NEXT: cf.cond_br %arg0
func.func @blocks(%c: i1, %x: i32) {
  %r = call @either(%c, %x) : (i1, i32) -> i32
  scf.if %c { %s = func.call @either(%c, %r) : (i1, i32) -> i32 }
  scf.execute_region no_inline {
    %t = func.call @either(%c, %r) : (i1, i32) -> i32
    scf.yield
  }
  return
}
func.func private @either(%c: i1, %x: i32) -> i32 {
  cf.cond_br %c, ^define, ^other
^use:
  vector.print %square : i32
  return %square : i32
^define:
  %square = arith.muli %x, %x : i32
  cf.br ^use
^other:
  vector.print %x : i32
  return %x : i32
}

// -----

// CHECK-LABEL: func.func @stack
// CHECK-NEXT: memref.alloca
// CHECK: scf.for
// CHECK-NEXT: call @scratch
// CHECK: ^bb1:
// CHECK-NEXT: call @scratch
// CHECK: ^bb2:
// CHECK-NEXT: memref.alloca
func.func @stack(%n: index, %end: index, %c: i1) {
  call @scratch() : () -> ()
  scf.for %i = %n to %end step %n { func.call @scratch() : () -> () }
  cf.br ^loop
^loop:
  call @scratch() : () -> ()
  cf.cond_br %c, ^loop, ^done
^done:
  call @scratch() : () -> ()
  return
}
func.func private @scratch() {
  %m = memref.alloca() : memref<f32>
  call @fill(%m) : (memref<f32>) -> ()
  return
}
func.func private @fill(memref<f32>)

// -----

// CHECK-LABEL: func.func @maps
// CHECK-NOT: call
// CHECK: affine.for %[[I:.*]] = 0 to 8
// CHECK-NEXT: affine.store %arg2, %arg0[%[[I]]]
// CHECK-NEXT: affine.for %{{.*}} = 0 to %arg1
// CHECK: call @as_symbol(%arg0, %[[I]],
// CHECK-NEXT: call @loaded_bound
// CHECK: scf.for
// CHECK-NEXT: call @as_dim
func.func @maps(%m: memref<?xf32>, %n: index, %v: f32, %p: memref<index>, %end: index) {
  call @loaded_bound(%m, %p, %v) : (memref<?xf32>, memref<index>, f32) -> ()
  affine.for %i = 0 to 8 {
    func.call @as_dim(%m, %i, %v) : (memref<?xf32>, index, f32) -> ()
    func.call @as_symbol(%m, %n, %v) : (memref<?xf32>, index, f32) -> ()
    func.call @as_symbol(%m, %i, %v) : (memref<?xf32>, index, f32) -> ()
    func.call @loaded_bound(%m, %p, %v) : (memref<?xf32>, memref<index>, f32) -> ()
  }
  scf.for %i = %n to %end step %n { func.call @as_dim(%m, %i, %v) : (memref<?xf32>, index, f32) -> () }
  return
}
func.func private @as_dim(%m: memref<?xf32>, %i: index, %v: f32) {
  affine.store %v, %m[%i] : memref<?xf32>
  return
}
func.func private @as_symbol(%m: memref<?xf32>, %n: index, %v: f32) {
  affine.for %j = 0 to %n { affine.store %v, %m[%j] : memref<?xf32> }
  return
}
func.func private @loaded_bound(%m: memref<?xf32>, %p: memref<index>, %v: f32) {
  %n = memref.load %p[] : memref<index>
  affine.store %v, %m[symbol(%n)] : memref<?xf32>
  return
}

// -----

// CHECK-LABEL: llvm.func @low
// CHECK-NEXT: llvm.cond_br
// CHECK: llvm.call @by_value
// CHECK-NEXT: llvm.call @passed_on
// CHECK-NEXT: llvm.call @ends_in_tail_call
// CHECK-NEXT: llvm.return
// CHECK-NEXT: ^bb2
// CHECK-NEXT: llvm.unreachable
llvm.func @low(%c: i1, %p: !llvm.ptr) {
  llvm.call @assume(%c) : (i1) -> ()
  llvm.call @by_value(%p) : (!llvm.ptr) -> ()
  llvm.call @passed_on() : () -> ()
  llvm.call @ends_in_tail_call(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @assume(%c: i1) {
  llvm.cond_br %c, ^yes, ^no
^yes:
  llvm.return
^no:
  llvm.unreachable
}
llvm.func @by_value(%p: !llvm.ptr {llvm.byval = i32}) { llvm.return }
llvm.func @passed_on() attributes {passthrough = ["noinline"]} { llvm.return }
llvm.func @ends_in_tail_call(%p: !llvm.ptr) {
  llvm.call musttail @outside(%p) : (!llvm.ptr) -> ()
  llvm.return
}
llvm.func @outside(!llvm.ptr)
