// RUN: mg-opt %s --allow-unregistered-dialect --cse | FileCheck %s

// Neither arm dominates the other, or the join.
// CHECK-LABEL: @diamond(
// CHECK-NEXT: %0 = arith.addi
// CHECK: cf.cond_br
// CHECK-NEXT: ^bb1:
// CHECK-NEXT: %1 = arith.muli
// CHECK-NEXT: "t.use"(%0, %1)
// CHECK: ^bb2:
// CHECK-NEXT: %2 = arith.muli
// CHECK-NEXT: "t.use"(%2)
// CHECK: ^bb3:
// CHECK-NEXT: %3 = arith.muli
// CHECK-NEXT: "t.use"(%0, %3)
func.func @diamond(%x: i32, %y: i32, %c: i1) {
  %0 = arith.addi %x, %y : i32
  "t.use"(%0) : (i32) -> ()
  cf.cond_br %c, ^a, ^b
^a:
  %1 = arith.addi %x, %y : i32
  %2 = arith.muli %x, %y : i32
  "t.use"(%1, %2) : (i32, i32) -> ()
  cf.br ^join
^b:
  %3 = arith.muli %x, %y : i32
  "t.use"(%3) : (i32) -> ()
  cf.br ^join
^join:
  %4 = arith.addi %x, %y : i32
  %5 = arith.muli %x, %y : i32
  "t.use"(%4, %5) : (i32, i32) -> ()
  return
}

// CHECK-LABEL: @dominator_comes_later_in_the_text(
// CHECK: ^bb1:
// CHECK-NEXT: "t.use"(%0)
// CHECK: ^bb2:
// CHECK-NEXT: %0 = arith.addi
func.func @dominator_comes_later_in_the_text(%x: i32, %y: i32) {
  cf.br ^first
^second:
  %0 = arith.addi %x, %y : i32
  "t.use"(%0) : (i32) -> ()
  return
^first:
  %1 = arith.addi %x, %y : i32
  "t.use"(%1) : (i32) -> ()
  cf.br ^second
}

// An unknown op may be isolated from above, so its region is handled on its own.
// CHECK-LABEL: @unknown_regions(
// CHECK-NEXT: %0 = arith.addi
// CHECK: "t.region"
// CHECK-NEXT: %[[A:.*]] = arith.addi
// CHECK-NEXT: %[[M:.*]] = arith.muli
// CHECK-NEXT: "t.use"(%[[A]], %[[A]], %[[M]])
// CHECK: %1 = arith.muli
// CHECK-NEXT: "t.use"(%0, %1)
func.func @unknown_regions(%x: i32, %y: i32) {
  %0 = arith.addi %x, %y : i32
  "t.use"(%0) : (i32) -> ()
  "t.region"() ({
    %1 = arith.addi %x, %y : i32
    %2 = arith.addi %x, %y : i32
    %3 = arith.muli %x, %y : i32
    "t.use"(%1, %2, %3) : (i32, i32, i32) -> ()
  }) : () -> ()
  %4 = arith.addi %x, %y : i32
  %5 = arith.muli %x, %y : i32
  "t.use"(%4, %5) : (i32, i32) -> ()
  return
}

// CHECK-LABEL: @graph_region(
// CHECK-NEXT: "t.region"
// CHECK-NEXT: "t.use"(%0, %0)
// CHECK-NEXT: %0 = arith.addi
// CHECK-NEXT: "t.end"
func.func @graph_region(%x: i32, %y: i32) {
  "t.region"() ({
    "t.use"(%0, %1) : (i32, i32) -> ()
    %0 = arith.addi %x, %y : i32
    %1 = arith.addi %x, %y : i32
    "t.end"() : () -> ()
  }) : () -> ()
  return
}

%outside = arith.constant 4 : i32
"t.use"(%outside) : (i32) -> ()

// CHECK-LABEL: @functions_are_isolated(
// CHECK-NEXT: %[[C:.*]] = arith.constant 4
// CHECK-NEXT: return %[[C]]
func.func @functions_are_isolated() -> i32 {
  %inside = arith.constant 4 : i32
  return %inside : i32
}
