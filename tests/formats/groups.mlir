// RUN: mg-opt %s --load-rules=%S/groups.pdl | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/groups.pdl | mg-opt --load-rules=%S/groups.pdl --mlir-print-op-generic | mg-opt --load-rules=%S/groups.pdl | FileCheck %s

// CHECK-LABEL: func @alternatives
func.func @alternatives(%x: i32, %n: index) {
  // CHECK-NEXT: g.insert after %arg0 into %arg1 : index : i32
  g.insert after %x into %n : index : i32
  // CHECK-NEXT: g.insert before %arg0 into undef : i32
  "g.insert"(%x) : (i32) -> ()
  // CHECK-NEXT: g.prefetch count = %arg1
  g.prefetch count = %n
  // CHECK-NEXT: g.prefetch count = 4
  g.prefetch count = 4
  // No alternative shows both, or neither.
  // CHECK-NEXT: "g.prefetch"(%arg1) <{static = 4 : i64}>
  "g.prefetch"(%n) {static = 4} : (index) -> ()
  // CHECK-NEXT: "g.prefetch"() :
  "g.prefetch"() : () -> ()
  // CHECK-NEXT: g.features[]
  g.features []
  // CHECK-NEXT: g.features[%arg0, %arg0]
  g.features [%x, %x]
  // CHECK-NEXT: g.bounded each() below 3
  g.bounded each() below 3
  // CHECK-NEXT: "g.bounded"(%arg0)
  "g.bounded"(%x) : (i32) -> ()
  return
}

// CHECK-LABEL: func @clauses
func.func @clauses(%x: i32, %n: index) {
  // CHECK-NEXT: g.region_of private(%arg0, %arg1 : i32, index) async(%arg0) nowait mode(down) {
  g.region_of mode(down) nowait async(%x) private(%x, %n : i32, index) { g.end }
  // CHECK: g.region_of {
  g.region_of mode(up) { g.end }
  // CHECK: g.tile<size = 4, order = [1, 0], peel>
  g.tile<peel, step = 1, order = [1, 0], size = 4>
  // CHECK-NEXT: g.window window = {stride = [2], reverse = [true]} {a}
  g.window window = {reverse = [true], stride = [2]} {a}
  // CHECK-NEXT: g.window window = {}
  g.window window = {}
  return
}

!unary = (i32, index) -> f32

// CHECK-LABEL: func @all
func.func @all(%x: i32, %n: index) {
  // CHECK-NEXT: g.all %arg0, %arg1, %arg1, %arg0 : (i32, index, index, i32) -> (f32, i1)
  %0:2 = g.all %x, %n, %n, %x : (i32, index, index, i32) -> (f32, i1)
  // CHECK-NEXT: g.all %arg0, %arg1 : (i32, index) -> f32
  %1 = g.all %x, %n : !unary
  // CHECK-NEXT: g.sink %arg0[%arg1] : i32, index -> (i1, i1)
  %2:2 = g.sink %x[%n] : i32, index -> (i1, i1)
  // CHECK-NEXT: g.sink %arg0[] : i32{{$}}
  g.sink %x[] : i32
  // CHECK-NEXT: g.nest {
  // CHECK-NEXT:   g.end
  // CHECK-NEXT: }, {
  // CHECK-NEXT: } attributes {a}
  g.nest { g.end }, {} attributes {a}
  // CHECK-NEXT: g.fan ^bb1, ^bb2(%arg0 : i32), ^bb1
  g.fan ^a, ^b(%x : i32), ^a
^a:
  // CHECK: g.fan ^bb1{{$}}
  g.fan ^a
^b(%y: i32):
  return
}

// CHECK-LABEL: func @attributes
func.func @attributes() {
  // CHECK-NEXT: g.props 1 <{a = 2 : i64, b = "x"}> {c}
  g.props 1 <{b = "x"}> {a = 2, c}
  // CHECK-NEXT: g.props 1{{$}}
  g.props 1
  // CHECK-NEXT: g.spelled #g.hints<hot> as main, 0x?x4 / e5m10 v1.x 2
  g.spelled #g.hints<hot> as "main", 0x?x4 / e5m10 v1.x 2
  // CHECK-NEXT: g.spelled #g.hints<none> as "a b", [] / e0m0 v1.x 2
  g.spelled #g.hints<none> as "a b", [] / e0m0 v1.x 2
  // CHECK-NEXT: g.padded @a::@b pad = {{\[\[}}1, 1], [1, 1]]
  "g.padded"() {kernel = @a::@b, padding = dense<1> : tensor<2x2xi64>} : () -> ()
  // CHECK-NEXT: g.padded @a pad = {{\[\[}}0, -1, 2]]
  g.padded @a pad = [[0, -1, 2]]
  // CHECK-NEXT: g.extents [4, 8]
  "g.extents"() {shape = dense<[4, 8]> : tensor<2xindex>} : () -> ()
  // CHECK-NEXT: "g.extents"()
  "g.extents"() {shape = dense<[4, 8]> : tensor<2xi64>} : () -> ()
  // CHECK-NEXT: g.padded @a pad = []
  g.padded @a pad = []
  // CHECK-NEXT: "g.padded"()
  "g.padded"() {kernel = @a, padding = dense<> : tensor<0x2xi64>} : () -> ()
  // CHECK-NEXT: "g.padded"()
  "g.padded"() {kernel = @a, padding = dense<1> : tensor<2xi32>} : () -> ()
  // CHECK-NEXT: "g.spelled"()
  "g.spelled"() {hints = #g.hints<hot>, name = "a", shape = array<i64: 1>, exponent = -1 : i32, mantissa = 1 : i32} : () -> ()
  return
}

// CHECK-LABEL: func @lines
func.func @lines() {
  // CHECK-NEXT: {{^    }}g.merge{{$}}
  // CHECK-NEXT: {{^      }}left = {
  // CHECK-NEXT:   g.end {left}
  // CHECK-NEXT: }
  // CHECK-NEXT: {{^      }}right = {
  // CHECK-NEXT:   g.end {right}
  "g.merge"() ({ g.end {right} }, { g.end {left} }) : () -> ()
  // CHECK: left = identity
  g.merge left = identity right = {}
  return
}

// CHECK-LABEL: g.func private @declared(i32 {g.a}, f32) -> (i32 {g.b}) attributes {c}
g.func private @declared(i32 {g.a}, f32) -> (i32 {g.b}) attributes {c}
// CHECK-NEXT: g.func @defined(%arg0: i32) -> i32 {
g.func @defined(%x: i32) -> i32 {
  // CHECK-NEXT: g.lambda (%arg1: f32) -> f32 {
  // CHECK-NEXT:   g.end %arg1, %arg0 : f32, i32
  g.lambda (%y: f32) -> f32 { g.end %y, %x : f32, i32 }
  // The block does not take what the type says.
  // CHECK: "g.lambda"()
  "g.lambda"() ({ g.end }) {type = (f32) -> ()} : () -> ()
  g.end %x : i32
}
