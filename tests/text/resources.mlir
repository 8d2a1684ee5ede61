// RUN: mg-opt %s --allow-unregistered-dialect | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-op-generic | mg-opt --allow-unregistered-dialect | FileCheck %s

// Resources are kept.

"t.op"() {a = dense_resource<pair> : tensor<2xi8>} : () -> ()
"t.op"() {a = dense_resource<__elided__> : tensor<9xf32>} : () -> ()

{-#
  dialect_resources: {
    builtin: {
      pair: "0x010000000709"
    }
  }
#-}

// CHECK:      module {
// CHECK-NEXT:   "t.op"() {a = dense_resource<pair> : tensor<2xi8>} : () -> ()
// CHECK-NEXT:   "t.op"() {a = dense_resource<__elided__> : tensor<9xf32>} : () -> ()
// CHECK-NEXT: }
// CHECK:      {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       pair: "0x010000000709"
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}
