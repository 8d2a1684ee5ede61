// A plain object links into a C program, and its copies of the runtime give way.
// RUN: mg-opt %s --emit=obj -o %t.o | cc %S/host.c %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 -o %t.o | cc -shared %t.o -o %t.so | cc %S/host.c %t.so -o %t | %t | FileCheck %s
// CHECK: 144 from C
func.func @show_square(%x: i64) {
  %square = arith.muli %x, %x : i64
  vector.print %square : i64
  return
}

// RUN: cc -shared -fPIC -Dmain=unused -Dshow_square=labs %S/host.c -o %t.so | mg-run %s -e start --shared-libs=%t.so | FileCheck %s --check-prefix=LIBRARY
// LIBRARY: 9 from C

// The exit status is 0 whatever the entry returns.
// RUN: mg-opt %s --emit=obj --standalone=start -o %t.o | cc %t.o -o %t | %t | FileCheck %s --check-prefix=ALONE
// ALONE: {{^3$}}
// ALONE-NEXT: 9
func.func @start() -> i64 {
  %three = arith.constant 3 : i64
  call @show_square(%three) : (i64) -> ()
  return %three : i64
}

// RUN: mg-opt %s --emit=asm | FileCheck %s --check-prefix=ASM
// ASM-NOT: {{printF64|main}}
// ASM: show_square:
// ASM: .weak{{.*}}printI64
// ASM-NOT: {{printF64|main}}

// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=IR
// IR: declare void @printI64(i64)
