// RUN: mg-opt %s --load-rules=%S/native.pdl --canonicalize --verify-roundtrip 2>&1 | FileCheck %s --check-prefix=ALONE
// RUN: mg-opt %s --load-rules=%S/native-companion.pdl --canonicalize --verify-roundtrip 2>&1 | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/native.pdl --load-rules=%S/native-companion.pdl --canonicalize 2>&1 | FileCheck %s
// RUN: mg-opt %s --apply-rules=%S/native.pdl --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY
// RUN: mg-opt %s --load-rules=%S/native.pdl --canonicalize --explain-rules=ByGuard 2>&1 | FileCheck %s --check-prefix=ONE

// ALONE: 5 rules wait for `Small`, `is_zero`, `never_given`: `ByFamily`, `ByGuard`, `ByHelper`, `ByStandIn` and 1 more
// CHECK: 1 rule waits for `never_given`: `Forever`

// WHY: native.pdl:{{[0-9]+}}: remark: rule ByStandIn cannot fire: it waits for `Small`
// WHY: remark: rule Forever cannot fire: it waits for `never_given`
// WHY: remark: rule Plain

// ONE-NOT: remark
// ONE: remark: rule ByGuard cannot fire: it waits for `is_zero`
// ONE-NOT: remark

// ALONE-LABEL: func.func @no_gap
// ALONE-NEXT: return %arg0
// CHECK-LABEL: func.func @no_gap
// CHECK-NEXT: return %arg0
func.func @no_gap(%x: i8) -> i8 {
  %0 = "far.flip"(%x) : (i8) -> i8
  %1 = "far.flip"(%0) : (i8) -> i8
  return %1 : i8
}

// A stand-in is no guard, however a rule reaches it.
// ALONE-LABEL: func.func @guarded
// ALONE-NOT: return {{.*}}%arg0
// CHECK-LABEL: func.func @guarded
// CHECK-NEXT: return %arg0, %arg0, %arg0
func.func @guarded(%x: i8) -> (i8, i8, i8) {
  %step = "far.step"(%x) : (i8) -> i8
  %flip = "far.flip"(%x) : (i8) -> i8
  %0 = "far.step"(%step) : (i8) -> i8
  %1 = "far.step"(%flip) : (i8) -> i8
  %2 = "far.flip"(%step) : (i8) -> i8
  return %0, %1, %2 : i8, i8, i8
}

// ALONE-LABEL: func.func @function
// ALONE: "far.step"(%c0_i8)
// CHECK-LABEL: func.func @function
// CHECK: %[[STEP:.*]] = far.step %c1_i8
// CHECK-NEXT: return %c0_i8, %[[STEP]]
func.func @function() -> (i8, i8) {
  %zero = arith.constant 0 : i8
  %one = arith.constant 1 : i8
  %0 = "far.step"(%zero) : (i8) -> i8
  %1 = "far.step"(%one) : (i8) -> i8
  return %0, %1 : i8, i8
}

// ALONE-LABEL: func.func @meaning
// ALONE: "far.flip"(%c5_i8)
// CHECK-LABEL: func.func @meaning
// CHECK-NEXT: arith.constant -6
func.func @meaning() -> i8 {
  %five = arith.constant 5 : i8
  %0 = "far.flip"(%five) : (i8) -> i8
  return %0 : i8
}

// ALONE-LABEL: func.func @text
// ALONE-NEXT: far.open %arg1 : <4> as <fast>
// ALONE-NEXT: far.load.2d{{$}}
// ALONE-NEXT: "far.step"(%0)
// ALONE-NEXT: "far.flip"(%arg0)
// CHECK-LABEL: func.func @text
// CHECK-NEXT: far.open %arg1 : <4> as <fast>
// CHECK-NEXT: far.load.2d now
// CHECK-NEXT: far.step %0 : i8 to i8
// CHECK-NEXT: far.flip %arg0 : i8
func.func @text(%x: i8, %box: !far.box<4>) -> (i8, i8) {
  far.open %box : <4> as #far.mode<fast>
  %0 = "far.load.2d"() : () -> i8
  %1 = "far.step"(%0) : (i8) -> i8
  %2 = "far.flip"(%x) : (i8) -> i8
  return %1, %2 : i8, i8
}
