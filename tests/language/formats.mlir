// RUN: mg-opt %s --load-rules=%S/formats.pdl | mg-opt --load-rules=%S/formats.pdl | FileCheck %s

// CHECK:      s.concat %arg0, %arg0, dim = 0 : (i32, i32) -> i32
// CHECK-NEXT: s.concat , dim = 1 : () -> i32
// CHECK-NEXT: s.pad[%arg0, %arg0] %arg1, on left|right : i32, i32, f32
// CHECK-NEXT: s.pad[] %arg1, by 2 : , f32
// CHECK-NEXT: s.tag 1 : i8 : i32
// The colon of the format would be read as the start of the string's type.
// CHECK-NEXT: "s.tag"() <{value = "text"}> : () -> i32
func.func @f(%a: i32, %f: f32) {
  %0 = "s.concat"(%a, %a) <{dim = 0}> : (i32, i32) -> i32
  %1 = "s.concat"() <{dim = 1}> : () -> i32
  "s.pad"(%a, %a, %f) <{sides = #s.sides<left, right>}> : (i32, i32, f32) -> ()
  "s.pad"(%f) <{by = 2}> : (f32) -> ()
  %2 = "s.tag"() <{value = 1 : i8}> : () -> i32
  %3 = "s.tag"() <{value = "text"}> : () -> i32
  return
}
