// RUN: mg-opt %s --mlir-elide-elementsattrs-if-larger=2 | FileCheck %s
// RUN: mg-opt %s -mlir-elide-elementsattrs-if-larger 2 | mg-opt | FileCheck %s
// RUN: mg-opt %s --mlir-elide-elementsattrs-if-larger 2 --mlir-print-op-generic | mlir-opt | FileCheck %s

// RUN: misused mg-opt %s --mlir-elide-elementsattrs-if-larger=many 2>&1 | FileCheck %s --check-prefix=NUMBER
// NUMBER: invalid value 'many' for '--mlir-elide-elementsattrs-if-larger <N>'

// CHECK: @table : memref<3xi32> = dense_resource<__elided__>{{$}}
memref.global constant @table : memref<3xi32> = dense<[1, 2, 3]>

// CHECK: array = array<i32: 1, 2, 3>, strings = [dense_resource<__elided__> : tensor<3x!llvm.ptr>, dense<"a"> : tensor<3x!llvm.ptr>]
func.func private @others() attributes {
  array = array<i32: 1, 2, 3>,
  strings = [dense<["a", "b", "c"]> : tensor<3x!llvm.ptr>, dense<"a"> : tensor<3x!llvm.ptr>]
}

func.func @constants() {
  // CHECK: dense_resource<__elided__> : tensor<3xi32>
  %over = arith.constant dense<[1, 2, 3]> : tensor<3xi32>
  // CHECK-NEXT: dense<[1, 2]> : tensor<2xi32>
  %at = arith.constant dense<[1, 2]> : tensor<2xi32>
  // CHECK-NEXT: dense<7> : tensor<30xi32>
  %splat = arith.constant dense<7> : tensor<30xi32>
  // CHECK-NEXT: sparse<0, 1> : tensor<9xi32>
  %few = arith.constant sparse<[[0]], [1]> : tensor<9xi32>
  // CHECK-NEXT: dense_resource<__elided__> : tensor<9xi32>
  %many = arith.constant sparse<[[0], [1], [2]], [1, 1, 1]> : tensor<9xi32>
  // CHECK-NEXT: dense_resource<long> : tensor<3xi8>
  %long = arith.constant dense_resource<long> : tensor<3xi8>
  %short = arith.constant dense_resource<short> : tensor<1xi8>
  return
}

// RUN: mg-opt %s --mlir-elide-resource-strings-if-larger=14 | FileCheck %s --check-prefix=SOME
// RUN: mg-opt %s -mlir-elide-resource-strings-if-larger 17 | mg-opt | FileCheck %s --check-prefix=SOME
// RUN: mlir-opt %s --mlir-elide-resource-strings-if-larger=14 | FileCheck %s --check-prefix=SOME
// SOME:      dense_resource<long>
// SOME:      {-#
// SOME-NEXT:   dialect_resources: {
// SOME-NEXT:     builtin: {
// SOME-NEXT:       short: "0x0100000001"{{$}}
// SOME-NEXT:     }
// SOME-NEXT:   },
// SOME-NEXT:   external_resources: {
// SOME-NEXT:     tool: {
// SOME-NEXT:       flag: true,
// SOME-NEXT:       text: "}"
// SOME-NEXT:     }{{$}}
// SOME-NEXT:   }
// SOME-NEXT: #-}

// RUN: mg-opt %s --mlir-elide-resource-strings-if-larger=0 | mg-opt | FileCheck %s --check-prefix=NONE
// NONE:     {-#
// NONE-NOT: resources
// NONE:     #-}
{-#
  dialect_resources: {builtin: {long: "0x01000000010203", short: "0x0100000001"}},
  external_resources: {tool: {flag: true, text: "}"}, wordy: {text: "more than the limit allows"}}
#-}
