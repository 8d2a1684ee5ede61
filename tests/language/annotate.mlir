// RUN: mg-opt %s --apply-rules=%S/annotate.pdl --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// RUN: mg-opt %s --apply-rules=%S/annotate.pdl --explain-rules=Clash,Old 2>&1 | FileCheck %s --check-prefix=WHY

// CHECK-LABEL: func.func @attributes
// CHECK-NEXT: %[[COS:.*]] = math.cos %arg0 {my.tag = 1 : i64} : f32
// CHECK-NEXT: %[[NEG:.*]] = arith.negf %arg0 {my.kept, my.tag = 3 : i64} : f32
// CHECK-NEXT: %[[EXP:.*]] = math.exp %arg0
// CHECK-NEXT: return %[[COS]], %[[NEG]], %arg0, %[[EXP]]
// WHY: rule Clash did not fire {{.*}} 'math.exp2' declares 'fastmath', so that is given as the op is built
func.func @attributes(%x: f32) -> (f32, f32, f32, f32) {
  %new = math.sin %x fastmath<fast> {my.tag = 1} : f32
  %neg = arith.negf %x {my.kept, my.tag = 2} : f32
  %old = math.absf %neg {my.tag = 3} : f32
  %argument = math.absf %x {my.tag = 4} : f32
  %declared = math.exp %x : f32
  return %new, %old, %argument, %declared : f32, f32, f32, f32
}

// CHECK-LABEL: func.func @locations
// CHECK-NEXT: math.tanh %arg0 : f32 loc("x")
// CHECK-NEXT: math.log2 %arg0 : f32 loc(fused<"both">["log", "x"])
// CHECK-NEXT: math.sqrt
// WHY: rule Old did not fire {{.*}} only a new op can be given a location
func.func @locations(%x: f32 loc("x")) -> (f32, f32, f32) {
  %0 = math.tan %x : f32 loc("tan")
  %1 = math.log %x : f32 loc("log")
  %2 = math.sqrt %x : f32
  return %0, %1, %2 : f32, f32, f32
}
