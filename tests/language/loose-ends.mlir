// RUN: mg-opt %s --load-rules=%S/loose-ends.pdl --split-input-file --verify-diagnostics --verify-roundtrip --cse --canonicalize | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/loose-ends.pdl --split-input-file --verify-diagnostics --inline | FileCheck %s --check-prefix=INLINE
// RUN: mg-opt %s --load-rules=%S/loose-ends.pdl --split-input-file --verify-diagnostics --tidy | FileCheck %s --check-prefix=RULES

// CHECK-LABEL: func.func @no_terminator
// CHECK-NEXT: %[[SUM:.*]] = arith.addi
// CHECK-NEXT: lax.scope {
// CHECK-NEXT: lax.use %[[SUM]]
// CHECK-NEXT: }
// CHECK-NEXT: lax.scope {
// CHECK-NEXT: }
// CHECK-NEXT: "lax.scope"() ({
// CHECK-NEXT: })
func.func @no_terminator(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  lax.scope {
    %same = arith.addi %x, %x : i32
    lax.use %same : i32
    %last = arith.muli %x, %x : i32
  }
  lax.scope {
  }
  "lax.scope"() ({}) : () -> ()
  return %sum : i32
}

// The last op of such a block is not its terminator.
// RULES-LABEL: func.func @rules
// RULES-NEXT: lax.scope {
// RULES-NEXT: lax.use %arg0
// RULES-NEXT: }{{$}}
// RULES-NEXT: return
func.func @rules(%x: i32) {
  lax.wrap %x : i32
  lax.scope {
  }
  return
}

// Its edges and the arguments of its successors stay. A block that nothing reaches goes.
// CHECK-LABEL: func.func @opaque_branch
// CHECK-NEXT: "lax.fork"(%arg0)[^bb1, ^bb2]
// CHECK-NEXT: ^bb1(%{{.*}}: i32, %{{.*}}: f32):
// CHECK-NEXT: cf.br ^bb2
// CHECK-NEXT: ^bb2:
// CHECK-NEXT: return
// CHECK-NEXT: }
// RULES-LABEL: func.func @opaque_branch
// RULES-NEXT: "lax.fork"(%arg0)[^bb1, ^bb3]
func.func @opaque_branch(%x: i32) {
  "lax.fork"(%x)[^forward, ^end] : (i32) -> ()
^forward(%a: i32, %b: f32):
  cf.br ^end
^dead:
  "lax.fork"()[^forward] : () -> ()
^end:
  return
}

// CHECK-LABEL: func.func @no_successors
// CHECK-NEXT: lax.fork %arg0 : i32
// RULES-LABEL: func.func @no_successors
// RULES-NEXT: lax.fork{{$}}
func.func @no_successors(%x: i32) {
  lax.fork %x : i32
}

func.func @one_block(%x: i32) {
  lax.use %x : i32
  return
}

func.func @two_blocks(%c: i1, %x: i32) {
  cf.cond_br %c, ^use, ^end
^use:
  lax.use %x : i32
  return
^end:
  return
}

// INLINE-LABEL: func.func @calls
// INLINE-NEXT: call @opaque_branch
// INLINE-NEXT: lax.scope {
// INLINE-NEXT: lax.use %arg1
// INLINE-NEXT: call @two_blocks
func.func @calls(%c: i1, %x: i32) {
  call @opaque_branch(%x) : (i32) -> ()
  lax.scope {
    func.call @one_block(%x) : (i32) -> ()
    func.call @two_blocks(%c, %x) : (i1, i32) -> ()
  }
  return
}

// INLINE-LABEL: "lax.task"
// INLINE: call @two_blocks
"lax.task"() <{sym_name = "task"}> ({
^entry(%c: i1, %x: i32):
  func.call @two_blocks(%c, %x) : (i1, i32) -> ()
}) : () -> ()

// -----

// Unlike in a graph, order matters.
lax.scope {
  // expected-error @+1 {{does not dominate this use}}
  lax.use %one : i32
  %one = arith.constant 1 : i32
}

// -----

// expected-error @+1 {{must have at most one block}}
lax.scope {
  cf.br ^next
^next:
  lax.fork
}

// -----

func.func @in_the_middle() {
  // expected-error @+1 {{must be the last}}
  lax.fork
  return
}
