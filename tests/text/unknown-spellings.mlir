// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect | mg-opt --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --cse | FileCheck %s --check-prefix=CSE

// Unknown types and attributes with the same tokens are the same, and all take the first spelling.

!Zp = !ring.int<42 : i64>
!word = i32
#map = affine_map<(d0) -> (d0)>
#set = affine_set<(d0) : (d0 <= 4, d0 >= 0)>
#modulus = #ring.modulus<7>

// CHECK: @spaces(%arg0: !ring.int<42 : i64>) -> !ring.int<42 : i64>
func.func @spaces(%p: !Zp) -> !ring.int<42:i64 // a comment
  > {
  return %p : !ring<int< 42: i64>>
}

// CHECK: @aliases(%arg0: !ring.poly<!Zp, !word, #modulus>) -> !ring.poly<!Zp, !word, #modulus>
func.func @aliases(%p: !ring.poly<!Zp, !word, #modulus>) -> !ring.poly<!ring.int<42:i64>, i32, #ring.modulus< 7 >> {
  return %p : !ring.poly<!Zp, i32, #ring.modulus<7>>
}

// CHECK: @nested(%arg0: tensor<2x!x.view<4xf32, #map, #set>, #x.layout<a = 1>>) -> tensor<2x!x.view<4xf32, #map, #set>, #x.layout<a = 1>>
func.func @nested(%t: tensor<2x!x.view<4xf32, #map, #set>, #x.layout<a = 1>>) -> tensor<2x!x.view<4 x f32, #map, #set>, #x.layout<a=1>> {
  return %t : tensor<2x!x.view<4xf32, affine_map<(d0)->(d0)>, affine_set<(d0): (d0<=4, d0>=0)>>, #x.layout<a =1>>
}

// CHECK: @different(!x.t<a b>, !x.t<ab>, !x.t<"a b">, !x.t<"a  b">, !y.t<a b>)
func.func private @different(!x.t<a b>, !x.t<ab>, !x.t<"a b">, !x.t<"a  b">, !y.t<a b>)

// CSE-LABEL: @merged
// CSE: return %0, %0
func.func @merged(%a: i32) -> (i32, i32) {
  %0 = arith.addi %a, %a {x.tag = #x.tag<1, 2>} : i32
  %1 = arith.addi %a, %a {x.tag = #x.tag<1,2>} : i32
  return %0, %1 : i32, i32
}
