// What a program has printed survives its crash, also through a pipe.

func.func private @abort()
func.func private @putchar(i32) -> i32

// RUN: crashes mg-run %s -e asserts 2>&1 | FileCheck %s --check-prefix=ASSERTS
// ASSERTS: it does not hold
// ASSERTS-NEXT: before
func.func @asserts() {
  vector.print str "before\n"
  %false = arith.constant false
  cf.assert %false, "it does not hold"
  return
}

// RUN: crashes mg-run %s -e aborts | FileCheck %s --check-prefix=ABORTS
// ABORTS: a+b
func.func @aborts() {
  vector.print str "a"
  %plus = arith.constant 43 : i32
  call @putchar(%plus) : (i32) -> i32
  vector.print str "b"
  call @abort() : () -> ()
  return
}
