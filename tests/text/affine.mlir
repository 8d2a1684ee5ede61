// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Affine expressions are simplified as they are read.

"t.op"() {a = affine_map<() -> ()>} : () -> ()
"t.op"() {a = affine_map<(i)[] -> (-i, - - i, 2 * i, 3 + i, i - 3, i + i, i - i, (i + 1) + 2, (i * 2) * 3)>} : () -> ()
"t.op"() {a = affine_map<(i, j)[s] -> (s + i, j + i, s * i, i - j * 2, i - (j + s), (i + 2) + j, -(i + j))>} : () -> ()
"t.op"() {a = affine_map<(i, j) -> ((i * 4 + j) floordiv 4, (i * 4 + j) mod 4, (i mod 8) mod 4, (i * 6) ceildiv 3, i - (i floordiv 4) * 4)>} : () -> ()
"t.op"() {a = affine_map<(i) -> (-7 floordiv 2, -7 mod 2, 7 ceildiv -2, i floordiv 0)>} : () -> ()
"t.op"() {a = affine_set<(i)[s] : (i >= s, i <= 4, i == s + 1)>} : () -> ()
"t.op"() {a = affine_set<(i) : ()>} : () -> ()

// CHECK:      #map = affine_map<() -> ()>
// CHECK-NEXT: #map1 = affine_map<(d0) -> (-d0, d0, d0 * 2, d0 + 3, d0 - 3, d0 * 2, 0, d0 + 3, d0 * 6)>
// CHECK-NEXT: #map2 = affine_map<(d0, d1)[s0] -> (d0 + s0, d0 + d1, d0 * s0, d0 - d1 * 2, d0 - (d1 + s0), d0 + d1 + 2, -(d0 + d1))>
// CHECK-NEXT: #map3 = affine_map<(d0, d1) -> (d0 + d1 floordiv 4, d1 mod 4, d0 mod 4, d0 * 2, d0 mod 4)>
// CHECK-NEXT: #map4 = affine_map<(d0) -> (-4, 1, -3, d0 floordiv 0)>
// CHECK-NEXT: #set = affine_set<(d0)[s0] : (d0 - s0 >= 0, -d0 + 4 >= 0, d0 - (s0 + 1) == 0)>
// CHECK-NEXT: #set1 = affine_set<(d0) : (0 == 0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "t.op"() {a = #map} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map1} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map2} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map3} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #map4} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #set} : () -> ()
// CHECK-NEXT:   "t.op"() {a = #set1} : () -> ()
// CHECK-NEXT: }
