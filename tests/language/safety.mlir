// RUN: mg-opt %s --apply-rules=%S/safety.pdl --explain-rules=UsesItself,DropsTerminator 2>&1 | FileCheck %s

// CHECK: rule UsesItself did not fire on 'arith.negf': it would use the result that it helps to replace
// CHECK: rule DropsTerminator did not fire on 'cf.br': it would leave the block without a terminator
// CHECK: %0 = arith.negf %arg0
// CHECK-NEXT: %1 = math.ceil %arg0
// CHECK: return %0, %1, %arg2
func.func @f(%x: f32, %any: tensor<?xf64>, %two: tensor<2xf64>) -> (f32, f32, tensor<2xf64>) {
  %0 = arith.negf %x : f32
  %1 = math.floor %x : f32
  %dead = math.sqrt %1 : f32
  %2 = mg.add %any, %two : tensor<?xf64>, tensor<2xf64> -> tensor<2xf64>
  %3 = call @same(%0) : (f32) -> f32
  cf.br ^end
^end:
  return %3, %1, %2 : f32, f32, tensor<2xf64>
}
func.func private @same(f32) -> f32
