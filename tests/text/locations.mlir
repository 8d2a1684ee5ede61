// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-debuginfo --mlir-print-op-generic | mg-opt --allow-unregistered-dialect --mlir-print-debuginfo | FileCheck %s

// Every kind of location, with aliases defined before and after their use.

#early = loc("a.mg":1:2)
module {
  func.func @f(%x: i32 loc(#late)) {
    "t.op"() : () -> () loc(unknown)
    "t.op"() : () -> () loc("a.mg":3:4 to 5:6)
    "t.op"() : () -> () loc("a.mg":3:4 to :9)
    "t.op"() : () -> () loc("name"(#early))
    "t.op"() : () -> () loc(callsite("callee" at callsite(#early at "main")))
    "t.op"() : () -> () loc(fused["p", fused["q", "p"], unknown])
    "t.op"() : () -> () loc(fused<"why">["p", "q"])
    cf.br ^next(%x : i32) loc(#early)
  ^next(%y: i32 loc("y")):
    return loc(#late)
  } loc("f")
} loc("m")
#late = loc("b.mg":7:8)

// CHECK:      #loc2 = loc("b.mg":7:8)
// CHECK-NEXT: #loc11 = loc("y")
// CHECK-NEXT: module {
// CHECK-NEXT:   func.func @f(%arg0: i32 loc("b.mg":7:8)) {
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc3)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc4)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc5)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc12)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc16)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc14)
// CHECK-NEXT:     "t.op"() : () -> () loc(#loc15)
// CHECK-NEXT:     cf.br ^bb1(%arg0 : i32) loc(#loc6)
// CHECK-NEXT:   ^bb1(%0: i32 loc("y")):  // pred: ^bb0
// CHECK-NEXT:     return loc(#loc2)
// CHECK-NEXT:   } loc(#loc1)
// CHECK-NEXT: } loc(#loc)
// CHECK-NEXT: #loc = loc("m")
// CHECK-NEXT: #loc1 = loc("f")
// CHECK-NEXT: #loc3 = loc(unknown)
// CHECK-NEXT: #loc4 = loc("a.mg":3:4 to 5:6)
// CHECK-NEXT: #loc5 = loc("a.mg":3:4 to :9)
// CHECK-NEXT: #loc6 = loc("a.mg":1:2)
// CHECK-NEXT: #loc7 = loc("callee")
// CHECK-NEXT: #loc8 = loc("main")
// CHECK-NEXT: #loc9 = loc("p")
// CHECK-NEXT: #loc10 = loc("q")
// CHECK-NEXT: #loc12 = loc("name"(#loc6))
// CHECK-NEXT: #loc13 = loc(callsite(#loc6 at #loc8))
// CHECK-NEXT: #loc14 = loc(fused[#loc9, #loc10])
// CHECK-NEXT: #loc15 = loc(fused<"why">[#loc9, #loc10])
// CHECK-NEXT: #loc16 = loc(callsite(#loc7 at #loc13))
