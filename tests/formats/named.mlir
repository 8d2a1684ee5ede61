// RUN: mg-opt %s --load-rules=%S/named.pdl | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/named.pdl | mg-opt --load-rules=%S/named.pdl --mlir-print-op-generic | mg-opt --load-rules=%S/named.pdl | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/named.pdl --mlir-print-op-generic | FileCheck %s --check-prefix=GENERIC

// CHECK-LABEL: func @types
func.func @types(%a: tensor<2xf32>, %b: tensor<?xf32>, %p: i1, %f: () -> (), %x: f32) {
  // CHECK-NEXT: t.add %arg0, %arg0 : tensor<2xf32>
  %0 = t.add %a, %a : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  // CHECK-NEXT: t.add %arg0, %arg1 : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  %1 = t.add %a, %b : (tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  // The one type would be read as the other alternative.
  // CHECK-NEXT: t.add %arg3, %arg3 : (() -> (), () -> ()) -> (() -> ())
  %2 = "t.add"(%f, %f) : (() -> (), () -> ()) -> (() -> ())
  // CHECK-NEXT: t.join : i1
  %3 = t.join : i1
  // CHECK-NEXT: t.select %arg2, %arg0, %arg0 : i1, tensor<2xf32>
  %4 = t.select %p, %a, %a : i1, tensor<2xf32>
  // CHECK-NEXT: t.select %arg2, %arg0, %arg1 : (i1, tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  %5 = "t.select"(%p, %a, %b) : (i1, tensor<2xf32>, tensor<?xf32>) -> tensor<2xf32>
  // CHECK-NEXT: t.splat %arg4 : tensor<2xf32>
  %6 = t.splat %x : tensor<2xf32>
  // CHECK-NEXT: t.splat %arg2 : (i1) -> tensor<2xf32>
  %7 = t.splat %p : (i1) -> tensor<2xf32>
  // CHECK-NEXT: t.barrier %arg2, %arg4 : i1, f32
  // GENERIC: "t.barrier"({{.*}}) : (i1, f32) -> (i1, f32)
  %8:2 = t.barrier %p, %x : i1, f32
  // CHECK-NEXT: t.barrier ()
  t.barrier ()
  // CHECK-NEXT: "t.barrier"(%arg2) : (i1) -> f32
  %9 = "t.barrier"(%p) : (i1) -> f32
  // CHECK-NEXT: t.constant dense<1> : tensor<2xi8>
  %10 = t.constant dense<1> : tensor<2xi8>
  // CHECK-NEXT: t.constant as tensor<?xi8> = dense<1> : tensor<2xi8>
  %11 = "t.constant"() {value = dense<1> : tensor<2xi8>} : () -> tensor<?xi8>
  // CHECK-NEXT: t.copy outs(%arg4 : f32)
  t.copy outs(%x : f32)
  // CHECK-NEXT: = t.launch async now
  %12 = t.launch async now
  // CHECK-NEXT: {{^ *}}t.launch now
  t.launch now
  return
}

// CHECK-LABEL: func @lists
func.func @lists(%n: index, %x: i8) {
  // CHECK-NEXT: t.slice [0:2, 1:8:3]
  // GENERIC: <{limits = array<i64: 2, 8>, starts = array<i64: 0, 1>, strides = array<i64: 1, 3>}>
  t.slice [0:2:1, 1:8:3]
  // CHECK-NEXT: t.slice []
  t.slice []
  // CHECK-NEXT: "t.slice"()
  "t.slice"() {starts = array<i64: 0>, limits = array<i64: 1, 2>, strides = array<i64: 1>} : () -> ()
  // CHECK-NEXT: t.vectorize[4, [%arg0], [8], %arg0]
  // GENERIC: <{scalable = array<i1: false, true, true, false>, static_sizes = array<i64: 4, -9223372036854775808, 8, -9223372036854775808>}>
  t.vectorize [4, [%n], [8], %n]
  // CHECK-NEXT: t.share private(@a %arg0 : index, @b %arg1 : i8)
  // GENERIC: <{names = [@a, @b]}>
  t.share private(@a %n : index, @b %x : i8)
  // CHECK-NEXT: t.share{{$}}
  t.share
  // CHECK-NEXT: "t.share"() <{names = []}>
  "t.share"() {names = []} : () -> ()
  // CHECK-NEXT: t.switch %arg1 : i8 -1 -> ^bb1(%arg0 : index) or 3 -> ^bb2
  // GENERIC: values = dense<[-1, 3]> : vector<2xi8>
  t.switch %x : i8 255 -> ^a(%n : index) or 3 -> ^b
^a(%m: index):
  return
^b:
  return
}

// CHECK-LABEL: func @regions
func.func @regions(%a: tensor<2xf32>, %b: tensor<2xi32>, %x: f32, %n: i32) {
  // CHECK-NEXT: t.while(%arg4 = %arg2, %arg5 = %arg3) : f32, i32 attributes {a}
  // CHECK-NEXT:  cond {
  // CHECK-NEXT:   t.return %arg4 : f32
  // CHECK-NEXT: } do {
  // CHECK-NEXT:   t.return %arg4, %arg5 : f32, i32
  %0:2 = t.while(
    %i = %x,
    %j = %n) : f32, i32 attributes {a}
  cond { t.return %i : f32 } do { t.return %i, %j : f32, i32 }
  // CHECK: t.reduce(%arg0 init: %arg2) applies arith.addf across dimensions = [0] : (tensor<2xf32>, f32) -> f32
  // GENERIC: "t.reduce"
  // GENERIC-NEXT: ^bb0([[A:%.*]]: f32, [[B:%.*]]: f32):
  // GENERIC-NEXT: [[SUM:%.*]] = "arith.addf"([[A]], [[B]])
  // GENERIC-NEXT: "t.return"([[SUM]])
  %1 = t.reduce(%a init: %x) applies arith.addf across dimensions = [0] : (tensor<2xf32>, f32) -> f32
  // CHECK-NEXT: t.reduce(%arg0 init: %arg2) across
  // CHECK-NEXT:  reducer(%arg4: f32, %arg5: f32) {
  // CHECK-NEXT:   arith.subf %arg5, %arg4
  %2 = t.reduce(%a init: %x) across dimensions = [0] : (tensor<2xf32>, f32) -> f32
  reducer(%p: f32, %q: f32) {
    %r = arith.subf %q, %p : f32
    t.return %r : f32
  }
  // CHECK: t.reduce(%arg0 init: %arg2), (%arg1 init: %arg3) across
  // CHECK-NEXT:  reducer(%arg4: f32, %arg6: f32) (%arg5: i32, %arg7: i32) {
  // GENERIC: "t.reduce"({{.*}}, {{.*}}, {{.*}}, {{.*}})
  // GENERIC-NEXT: ^bb0(%{{.*}}: f32, %{{.*}}: i32, %{{.*}}: f32, %{{.*}}: i32):
  %3:2 = t.reduce(%a init: %x), (%b init: %n) across dimensions = [0]
    : (tensor<2xf32>, tensor<2xi32>, f32, i32) -> (f32, i32)
  reducer(%p: f32, %q: f32) (%k: i32, %l: i32) {
    t.return %q, %k : f32, i32
  }
  return
}
