// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Dense and sparse elements, written out and in hexadecimal.

"t.op"() {a = [dense<> : tensor<0xi32>, dense<[[], []]> : tensor<2x0xi32>, dense<7> : vector<i32>]} : () -> ()
"t.op"() {a = [dense<[3, 3]> : tensor<2xi8>, dense<1> : tensor<1000000x1000000xi32>, dense<[1, 0]> : vector<2xi1>]} : () -> ()
"t.op"() {a = dense<[[1, -2], [3, 36893488147419103232]]> : tensor<2x2xi80>} : () -> ()
"t.op"() {a = [dense<[0x7FC00000, -1.0]> : tensor<2xf32>, dense<[4, 5]> : memref<2xindex>]} : () -> ()
"t.op"() {a = [dense<"0x05"> : tensor<3xi1>, dense<"0x09000000"> : tensor<3xi32>, dense<"0x010203040506"> : tensor<2xi24>]} : () -> ()
"t.op"() {a = [dense<[(1, 2), (3, -4)]> : tensor<2xcomplex<i8>>, dense<"0x0000803F00000040"> : tensor<1xcomplex<f32>>]} : () -> ()
"t.op"() {a = [dense<["a", "a"]> : tensor<2x!t.string>, dense<["a", "b"]> : tensor<2x!t.string>]} : () -> ()
"t.op"() {a = [sparse<> : tensor<2xi32>, sparse<1, 9> : tensor<2x2xi32>, sparse<[[0, 1], [2, 0]], [0.5, 8.0]> : tensor<3x2xf32>]} : () -> ()
"t.op"() {a = sparse<[[0], [1]], ["a", "b"]> : tensor<4x!t.string>} : () -> ()
"t.op"() {a = dense<[0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1]> : tensor<101xi8>} : () -> ()

// CHECK:      module {
// CHECK-NEXT:   "t.op"() {a = [dense<> : tensor<0xi32>, dense<> : tensor<2x0xi32>, dense<7> : vector<i32>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [dense<3> : tensor<2xi8>, dense<1> : tensor<1000000x1000000xi32>, dense<[true, false]> : vector<2xi1>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<{{\[\[}}1, -2], [3, 36893488147419103232]]> : tensor<2x2xi80>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [dense<[0x7FC00000, -1.000000e+00]> : tensor<2xf32>, dense<[4, 5]> : memref<2xindex>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [dense<[true, false, true]> : tensor<3xi1>, dense<9> : tensor<3xi32>, dense<[197121, 394500]> : tensor<2xi24>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [dense<[(1,2), (3,-4)]> : tensor<2xcomplex<i8>>, dense<(1.000000e+00,2.000000e+00)> : tensor<1xcomplex<f32>>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [dense<"a"> : tensor<2x!t.string>, dense<["a", "b"]> : tensor<2x!t.string>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = [sparse<> : tensor<2xi32>, sparse<1, 9> : tensor<2x2xi32>, sparse<{{\[\[}}0, 1], [2, 0]], [5.000000e-01, 8.000000e+00]> : tensor<3x2xf32>]} : () -> ()
// CHECK-NEXT:   "t.op"() {a = sparse<{{\[\[}}0], [1]], ["a", "b"]> : tensor<4x!t.string>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense<"0x0001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001020001"> : tensor<101xi8>} : () -> ()
// CHECK-NEXT: }
