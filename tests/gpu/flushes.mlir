// RUN: mg-opt %s --gpu-expand-flushes | FileCheck %s
// CHECK-NOT: mg_offload
// RUN: mg-run %s --gpu-expand-flushes | FileCheck %s --check-prefix=OUT
// OUT: ( -0, 0, 1.17549e-38, -2 )

func.func @main() {
  %x = arith.constant dense<[-1.0e-39, 1.0e-39, 1.17549435e-38, -2.0]> : vector<4xf32>
  %y = mg_offload.flush %x : vector<4xf32>
  vector.print %y : vector<4xf32>
  return
}
