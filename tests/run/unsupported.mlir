// No baseline processor has scalable vectors. LLVM cannot recover from that, but it must not abort.
// RUN: not mg-opt %s --emit=obj -o %t.o 2>&1 | FileCheck %s
// CHECK: error: LLVM cannot compile this program:
func.func @twice(%x: vector<[4]xf32>) -> vector<[4]xf32> {
  %sum = arith.addf %x, %x : vector<[4]xf32>
  return %sum : vector<[4]xf32>
}
