// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/builtins.pdl | FileCheck %s

// CHECK: #map = affine_map<(d0) -> (d0 * 2)>
// CHECK: #map1 = affine_map<(d0, d1)[s0] -> (-d1 + 1, (d0 + s0) floordiv 2, d0 mod 3 + d1 ceildiv s0, -4)>
// CHECK: #map2 = affine_map<() -> ()>
// CHECK: #map3 = affine_map<(d0) -> (d0 * -3 + 1, (d0 * -4) mod 3, 7)>
// CHECK: #map4 = affine_map<(d0) -> (d0 * 3 - 1, 3, 5)>
// CHECK: #set = affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 2 == 0)>

// CHECK: {name = "x!", others = {b}, sum = 31 : i64, width = 32 : i64}
"probe.apart"() <{dims = array<i64: 10, 0, 20>, cfg = {a = 1 : i32, b}, name = "x"}> : () -> ()

// CHECK: {found = {{\[\[}}0, 1], i64, ["a", "t"], 2, false, [2, -9223372036854775808]]}
"probe.fields"() <{dims = array<i64: 0, 1>, cfg = {a = 1 : i32, t = tensor<2x?xf32>}}> : () -> ()

// CHECK: {made = [ui8, si32, none, complex<f32>, tuple<>, tuple<i32, tuple<f32>>, (i32) -> (), !my.token,
// CHECK-SAME: vector<f32>, vector<2x[4]xf32>, tensor<0x4xi32>, tensor<?xvector<4xindex>>, tensor<*xcomplex<f64>>,
// CHECK-SAME: tensor<2xf32, "csr">, memref<4x?xf32>, memref<4xf32, strided<[2], offset: ?>>, memref<4xf32, 3>,
// CHECK-SAME: memref<*xf32, "global">, memref<4xf32>, memref<4xf32, #map, 1 : i32>, unit, true, 7, -1 : i8,
// CHECK-SAME: 255 : ui8, 3 : index, 1.500000e+00 : f32, -2.000000e+00 : f16, 0x7FC00000 : f32, "text", @f,
// CHECK-SAME: @a::@"b c", array<i64: 1, -2>, array<i32>, array<i1: true, false>, array<f32: 5.000000e-01>, [1,
// CHECK-SAME: "a"], {a.b = {c}, b = 1 : i32}, dense<1> : tensor<4xi32>, dense<{{\[\[}}1.000000e+00, 2.000000e+00],
// CHECK-SAME: [3.000000e+00, -4.000000e+00]]> : tensor<2x2xf32>, dense<> : tensor<0xi8>, #map1, #map2, #set]}
"probe.make"() : () -> ()

// CHECK: {kinds = ["7 bits", "8 bits", "9 bits", "nothing", "a token", "unknown", "two f64", "i1 and 2 more",
// CHECK-SAME: "a consumer of [i32]", "4 or more f32", "unknown"]}
"probe.kinds"() <{of = [i7, si8, ui9, none, !my.token, !my.other, complex<f64>, tuple<i1, i2, i3>, (i32) -> (), vector<2x[4]xf32>, vector<2x4xf32>]}> : () -> ()

// CHECK: {kinds = ["some i8", "a square of 3", "a tensor of [3, 4]", "any i8", "encoded as \22csr\22"]}
"probe.kinds"() <{of = [tensor<?xi8>, tensor<3x3xf32>, tensor<3x4xf32>, tensor<*xi8>, tensor<4xf32, "csr">]}> : () -> ()

// CHECK: {kinds = ["plain", "every 2", "in 3 : i64", "a memref"]}
"probe.kinds"() <{of = [memref<4xf32>, memref<4xf32, strided<[2], offset: ?>>, memref<4xf32, 3>, memref<4xf32, strided<[2]>, 3>]}> : () -> ()

// CHECK: {kinds = ["a unit", "a byte of ones", "the integer -1", "the integer 255", "a zero of index",
// CHECK-SAME: "the truth true", "one and a half", "unknown", "the entry", "the symbol f", "within [b]"]}
"probe.kinds"() <{of = [unit, -1 : i8, -1 : i16, 255 : ui8, 0 : index, true, 1.5 : f32, 1.5, @main, @f, @a::@b]}> : () -> ()

// CHECK: {kinds = ["the bits [true]", "the i32 numbers [1, 2]", "just 5.000000e-01 : f32", "a pair from a",
// CHECK-SAME: "unknown", "only a", "a is 1 : i64", "unknown"]}
"probe.kinds"() <{of = [array<i1: true>, array<i32: 1, 2>, array<f32: 0.5>, ["a", 1], [1, 1], {a = 1}, {a = 1, b}, {b}]}> : () -> ()

// CHECK: {kinds = ["zeros", "up to 2.000000e+00 : f32", "densely [7, 7]"]}
"probe.kinds"() <{of = [dense<0> : vector<9xi8>, dense<[1.0, 2.0]> : tensor<2xf32>, dense<7> : tensor<2xi64>]}> : () -> ()

// CHECK: {kinds = ["a transposition", "odd", "d0 + 1 by 2", "5 times number 1", "positive", "unknown"]}
"probe.kinds"() <{of = [affine_map<(i, j) -> (j, i)>, affine_map<(i) -> (i * 2 - 1)>, affine_map<(i) -> ((i + 1) floordiv 2, i)>, affine_map<(i, j) -> (3 + 5 * j)>, affine_set<(i) : (i - 1 >= 0)>, affine_set<(i) : (i - 1 == 0)>]}> : () -> ()

// CHECK: {depths = [2, 2, 0], parts = ["d0", "d1", "s0", "d1 * s0", "d0 + d1 * s0", "3", "(d1 * s0) mod 3",
// CHECK-SAME: "7"], shifted = #map3, sides = "[d0, 1]"}
"probe.affine"() <{map = affine_map<(d0, d1)[s0] -> (d0 + d1 * s0, (d1 * s0) mod 3, 7)>}> : () -> ()

func.func @constant() {
  %0 = arith.constant 1 : i32
  %1 = arith.constant 1 : i64
  // CHECK: {one = i32}
  "probe.constant"(%0) : (i32) -> ()
  // CHECK-NEXT: probe.constant
  "probe.constant"(%1) : (i64) -> ()
  return
}

func.func @spaces(%x: memref<4xf32, #gpu.address_space<workgroup>>, %y: memref<4xf32, #gpu.address_space<private>>) {
  // CHECK: {space = 1 : i64}
  "probe.shared"(%x) : (memref<4xf32, #gpu.address_space<workgroup>>) -> ()
  // CHECK-NEXT: probe.shared
  "probe.shared"(%y) : (memref<4xf32, #gpu.address_space<private>>) -> ()
  return
}

func.func @holes(%x: tensor<3x5xi32>) {
  // CHECK: {made = [tensor<2x3x5xi8>, vector<3x5x[4]xi32>, array<i32: 3, 3, 5>, dense<3> : vector<2xi16>,
  // CHECK-SAME: 1 : i32, {n = 3 : i64, z = 2 : i64}, #map4]}
  "probe.holes"(%x) : (tensor<3x5xi32>) -> ()
  return
}

func.func @declared(%x: tensor<4xi32>) -> (tuple<ui8, complex<f32>>, tuple<ui8, complex<f32>>) {
  // CHECK: lit.block %arg0 {callee = @new, count = 5 : i32, sizes = array<i64: 2>}
  %0 = lit.block %x {callee = @old}
  // CHECK-NEXT: lit.block %arg0 {callee = @other}
  %1 = lit.block %x {callee = @other}
  return %0, %1 : tuple<ui8, complex<f32>>, tuple<ui8, complex<f32>>
}

// CHECK-LABEL: func.func @invalid
// CHECK-NOT: probe.answer
func.func @invalid() {
  "probe.invalid"() <{at = 0, n = 1}> : () -> ()
  "probe.invalid"() <{at = 1, n = 1}> : () -> ()
  "probe.invalid"() <{at = 2, n = 1}> : () -> ()
  "probe.invalid"() <{at = 3, n = 1}> : () -> ()
  "probe.invalid"() <{at = 4, n = 1}> : () -> ()
  "probe.invalid"() <{at = 5, n = 1}> : () -> ()
  "probe.invalid"() <{at = 6, n = 1}> : () -> ()
  "probe.invalid"() <{at = 7, n = 1}> : () -> ()
  "probe.invalid"() <{at = 8, n = 1}> : () -> ()
  "probe.invalid"() <{at = 9, n = 1}> : () -> ()
  "probe.invalid"() <{at = 10, n = 1}> : () -> ()
  "probe.invalid"() <{at = 11, n = 1}> : () -> ()
  "probe.invalid"() <{at = 12, n = 1}> : () -> ()
  "probe.invalid"() <{at = 13, n = 1}> : () -> ()
  "probe.invalid"() <{at = 14, n = 1}> : () -> ()
  "probe.invalid"() <{at = 15, n = 1}> : () -> ()
  return
}
