// RUN: mg-opt %s --allow-unregistered-dialect -mlir-print-local-scope | FileCheck %s
// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-local-scope | mg-opt --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s
// CHECK-NOT:  #
// CHECK:      module {
// CHECK-NEXT:   func.func @f(%arg0: index) -> index {
// CHECK-NEXT:     affine.apply affine_map<(d0) -> (d0 + 1)>(%arg0){{$}}
// CHECK-NEXT:     {at = loc("here"), kept = #my.attr<affine_map<(d0) -> (d0 + 1)>, "#next", !my.box<i32>>}
// CHECK-NOT:  resources

// RUN: mg-opt %s --allow-unregistered-dialect --mlir-print-local-scope --mlir-print-debuginfo | FileCheck %s --check-prefix=LOC
// LOC-NOT: #loc
// LOC:     (%arg0) loc(callsite("callee" at "a.py":1:2))
// LOC-NOT: #loc
#next = affine_map<(d0) -> (d0 + 1)>
!word = i32
!box = !my.box<!word>
func.func @f(%i: index) -> index {
  %0 = affine.apply #next(%i) loc(callsite("callee" at "a.py":1:2))
  "my.op"() {at = loc("here"), kept = #my.attr<#next, "#next", !box>} : () -> ()
  return %0 : index
}
{-# external_resources: {tool: {flag: true}} #-}

// RUN: mg-opt %S/../types/text.mlir --load-rules=%S/../types/kinds.pdl --allow-unregistered-dialect --mlir-print-local-scope | mg-opt --load-rules=%S/../types/kinds.pdl --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s --check-prefix=DECLARED
// DECLARED-NOT: !wide
// DECLARED:     @aliases(!k.wide<128>, !k.box<wide<256>, token,
