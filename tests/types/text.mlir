// RUN: mg-opt %s --load-rules=%S/kinds.pdl | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/kinds.pdl | mg-opt --load-rules=%S/kinds.pdl | FileCheck %s

// CHECK: !wide = !k.wide<128>
// CHECK: !wide1 = !k.wide<256>
// CHECK: #map = affine_map<(d0) -> (d0 + 1)>

// CHECK: @bare(!k.token, !k.id<255>, tensor<2x!k.token>, memref<?x!k.id<1>, #k.id<@space>>, !k.other<1 2>)
func.func private @bare(!k<token>, !k<id<255>>, tensor<2x!k.token>, memref<?x!k.id<1>, #k.id<@space>>, !k.other<1 2>)

// CHECK: @all() attributes {a = #k.all<-1, true, "a\22", 2.500000e+00 : f64, (i1) -> i2, #map, @f, "to zero", read|write, 1.500000e+00>}
func.func private @all() attributes {
  a = #k.all<-1, true, "a\"", 2.5, (i1) -> i2, affine_map<(i) -> (i + 1)>, @f, "to zero", write | read, 1.5>}

// CHECK: a = #k.lists<[1, 2], {{\[}}[], [3]], [<@a>, <@b>], [0x?x4], [5]>, b = #k.lists<[], [], [], [], []>
func.func private @lists() attributes {
  a = #k.lists<[1, 2], [[], [3]], [#k.id<@a>, <@b>], [0x?x4], [5]>, b = #k.lists<[], [], [], [], []>}

// CHECK: a = #k.keyed, b = #k.keyed, c = #k.keyed<depth = 3, name = "n", is_exact, tags = ["t"]>
func.func private @keyed() attributes {
  a = #k.keyed, b = #k.keyed<depth = 2, tags = []>, c = #k.keyed<tags = ["t"], is_exact, name = "n", depth = 3>}

// CHECK: @mixed(!k.mixed<i8>, !k.mixed<f16, lanes = 4, note = unit>, !k.mixed<!k.other>)
func.func private @mixed(!k.mixed<i8, lanes = 1>, !k.mixed<f16, note = unit, lanes = 4>, !k.mixed<!k.other>)

// CHECK: @shapes(!k.tile<4x?x8xf32>, !k.tile<i1, space = 3>, !k.tile<0xf32>, !k.grid<2x?>, !k.grid<>, !k.times<0 x f32>, !k.times<3 x i8>)
func.func private @shapes(!k.tile<4x?x8xf32>, !k.tile<i1, space = 3>, !k.tile<0xf32>, !k.grid<2x?>, !k.grid<>, !k.times<0xf32>, !k.times<3xi8>)

// A comma does not come first in its brackets.
// CHECK: @rows(!k.row<i1, i2, [1, -2], dim = 0>, !k.row<[], dim = 1>)
func.func private @rows(!k.row<i1, i2, [1, -2], dim = 0>, !k.row<[], dim = 1>)

// CHECK: @stripped(!k.pair<!k.token, <2x3>>, !k.pair<!k.token, <2x3>>)
func.func private @stripped(!k.pair<!k.token, !k.grid<2x3>>, !k.pair<!k.token, <2x3>>)

// CHECK: a = #k.dims<lhs = [], index = 1>, b = #k<axis 1 down>, c = #k<span<1> to <2>>
func.func private @forms() attributes {a = #k.dims<index = 1, lhs = []>, b = #k<axis 1 down>, c = #k<span <1> to <2>>}

// CHECK: @aliases(!wide, !k.box<!wide1, token, box<grid<2>>, i1, !k.other>)
func.func private @aliases(!k.wide<128>, !k.box<wide<256>, !k.token, box<grid<2>>, i1, !k.other>)

// CHECK: @choices(!k.bound<below 3>, !k.bound<as "n">, !k.bound<none>, !k.full<!k.grid<2>, high = 1>)
func.func private @choices(!k.bound<below 3>, !k.bound<as "n">, !k.bound<none>, !k.full<<2>, high = 1>)

// CHECK: a = #k.bounds<?, 3, ?>, b = #k.big<-170141183460469231731687303715884105728>, c = #k.keyed<depth = 1>
func.func private @more() attributes {
  a = #k.bounds<?, 3, ?>, b = #k.big<-170141183460469231731687303715884105728>, c = #k.keyed<depth = 1,>}
