// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Strings, symbols, containers, layouts and distinct attributes.

"t.op"() {a = ["", "é\n\t\"\\\00", "typed" : i32, unit, true, i32]} : () -> ()
"t.op"() {a = [@plain, @"with space"::@inner::@"0"]} : () -> ()
"t.op"() {a = {z, "b c" = 1, a.b$c = [[], {}]}} : () -> ()
"t.op"() {a = [array<i1: true, false>, array<i8>, array<ui8: 255>, array<i64: -1, 7>, array<bf16: 1.0, 0x7FC0>, array<f64: 0.5>]} : () -> ()
"t.op"() {a = [strided<[]>, strided<[?, -1], offset: 0>, strided<[4], offset: ?>]} : () -> ()
"t.op"() {a = [distinct[0]<5>, distinct[1]<5>, distinct[0]<5>]} : () -> ()
"t.op"() {a = [#arith.fastmath<ninf, nnan>, #arith<fastmath<fast>>, #arith.overflow<nuw,nsw>, #llvm.linkage<"internal">]} : () -> ()

// CHECK:      #distinct = distinct[0]<5 : i64>
// CHECK-NEXT: #distinct1 = distinct[1]<5 : i64>
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() {a = ["", "\C3\A9\0A\09\22\\\00", "typed" : i32, unit, true, i32]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [@plain, @"with space"::@inner::@"0"]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = {a.b$c = {{\[\[}}], {}], "b c" = 1 : i64, z}} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [array<i1: true, false>, array<i8>, array<ui8: 255>, array<i64: -1, 7>, array<bf16: 1.000000e+00, 0x7FC0>, array<f64: 5.000000e-01>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [strided<[]>, strided<[?, -1]>, strided<[4], offset: ?>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [#distinct, #distinct1, #distinct]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [#arith.fastmath<nnan,ninf>, #arith.fastmath<fast>, #arith.overflow<nsw, nuw>, #llvm.linkage<internal>]} : () -> ()
// CHECK-NEXT: }
