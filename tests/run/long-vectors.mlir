// RUN: not mg-opt %s --emit=obj 2>&1 | FileCheck %s

func.func @halves() -> vector<1000000000xf32> {
  // CHECK: long-vectors.mlir:5:{{.*}} more than the limit of 65536 lanes
  %halves = arith.constant dense<0.5> : vector<1000000000xf32>
  return %halves : vector<1000000000xf32>
}
