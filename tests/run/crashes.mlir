// What a program has printed survives its trap, also through a pipe.

func.func private @abort()
func.func private @putchar(i32) -> i32

// RUN: not mg-run %s -e asserts 2>&1 | FileCheck %s --check-prefix=ASSERTS
// ASSERTS: it does not hold
// ASSERTS-NEXT: error: the program trapped: it aborted
// ASSERTS-NEXT: before
func.func @asserts() {
  vector.print str "before\n"
  %false = arith.constant false
  cf.assert %false, "it does not hold"
  return
}

// RUN: not mg-run %s -e aborts | FileCheck %s --check-prefix=ABORTS
// ABORTS: a+b
func.func @aborts() {
  vector.print str "a"
  %plus = arith.constant 43 : i32
  call @putchar(%plus) : (i32) -> i32
  vector.print str "b"
  call @abort() : () -> ()
  return
}

// RUN: not mg-run %s -e reads_null 2>&1 | FileCheck %s --check-prefix=MEMORY
// RUN: not mg-run %s -e overflows 2>&1 | FileCheck %s --check-prefix=MEMORY
// MEMORY: error: the program trapped: an illegal access to memory, or a stack overflow
// MEMORY-NEXT: before
func.func @reads_null() {
  vector.print str "before\n"
  %null = llvm.mlir.zero : !llvm.ptr
  %x = llvm.load volatile %null : !llvm.ptr -> i32
  return
}

func.func @overflows() {
  vector.print str "before\n"
  call @recurses() : () -> ()
  return
}

func.func @recurses() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %frame = llvm.alloca %one x !llvm.array<1000 x i8> : (i32) -> !llvm.ptr
  call @recurses() : () -> ()
  llvm.store volatile %one, %frame : i32, !llvm.ptr
  return
}
