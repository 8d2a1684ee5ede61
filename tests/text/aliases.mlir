// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect | mg-opt --allow-unregistered-dialect | FileCheck %s

// An alias is expanded, but one that the text of an unknown type or attribute names stays defined.

// CHECK-NOT: !plain
// CHECK: !word = i32
// CHECK: #four = 4 : i64
!plain = f32
!word = i32
#four = 4

// CHECK: "t.op"() {a = #t.pair<#four, !word>} : () -> (!t.box<!word>, f32)
"t.op"() {a = #t.pair<#four, !word>} : () -> (!t.box<!word>, !plain)
