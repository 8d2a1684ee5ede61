// RUN: mg-opt %s --load-rules=%S/ring.pdl --canonicalize | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/ring.pdl --canonicalize --explain-rules 2>&1 | FileCheck %s --check-prefix=WHY

// CHECK-LABEL: func.func @scale
// CHECK-NEXT: %0 = ring.scale %arg0 by 3 : !ring.zp<7>
// CHECK-NEXT: %1 = ring.scale %arg0 by 6 : !ring.zp<7>
// CHECK-NEXT: return %arg0, %0, %1
func.func @scale(%x: !ring.zp<7>) -> (!ring.zp<7>, !ring.zp<7>, !ring.zp<7>) {
  %0 = ring.scale %x by 8 : !ring.zp<7>
  %1 = ring.scale %x by 10 : !ring.zp<7>
  %2 = ring.scale %x by 6 : !ring<zp<7>>
  return %0, %1, %2 : !ring.zp<7>, !ring.zp<7>, !ring.zp<7>
}

// CHECK-LABEL: func.func @fold
// CHECK-NEXT: %0 = ring.constant {{.*}}<2> : !ring.zp<7>
// CHECK-NEXT: return %0
func.func @fold() -> !ring.zp<7> {
  %a = ring.constant #ring.residue<4> : !ring.zp<7>
  %b = ring.constant #ring.residue<5> : !ring.zp<7>
  %0 = ring.add %a, %b : !ring.zp<7>
  return %0 : !ring.zp<7>
}

// CHECK-LABEL: func.func @zero
// CHECK-NEXT: return %arg0
func.func @zero(%x: !ring.zp<7>) -> !ring.zp<7> {
  %zero = ring.constant #ring.residue<0> : !ring.zp<7>
  %0 = ring.add %zero, %x : !ring.zp<7>
  return %0 : !ring.zp<7>
}

// CHECK-LABEL: func.func @attributes
// CHECK-NEXT: %0 = "ring.twiddle"(%arg0) <{root = #ring.root<9 of 3>}>
// CHECK-NEXT: %1 = "ring.twiddle"(%arg0) <{others = [#ring.root<2 of 3>], root = #ring.root<3 of 6>}>
// CHECK-NEXT: return %arg0, %0, %1
!z = !ring.zp<7>
#six = #ring.root<3 of 6>
func.func @attributes(%x: !z) -> (!z, !z, !z) {
  %0 = "ring.twiddle"(%x) <{root = #ring.root<1 of 1>}> : (!z) -> !z
  %1 = "ring.twiddle"(%x) <{root = #six, others = [#ring.root<6 of 2>]}> : (!z) -> !z
  %2 = "ring.twiddle"(%x) <{root = #six, others = [#ring.root<2 of 3>]}> : (!z) -> !z
  return %0, %1, %2 : !z, !z, !z
}

// A rule declines where it would build an invalid type, or pass another type for a declared one.
// CHECK-LABEL: func.func @build
// CHECK-NEXT: %0 = "ring.shrink"(%arg0) : (!ring.zp<8>) -> !ring.zp<4>
// CHECK-NEXT: "ring.sink"(%0)
// CHECK-NEXT: "ring.sink"(%arg1)
// CHECK-NEXT: "ring.sink"(%arg2)
// WHY: rule Halve did not fire on 'ring.sink': '!ring.zp' needs a modulus above 1, not 1
// WHY: rule Halve did not fire on 'ring.sink': expected a '!ring.zp', but got i32
func.func @build(%x: !ring.zp<8>, %y: !ring.zp<3>, %z: i32) {
  "ring.sink"(%x) : (!ring.zp<8>) -> ()
  "ring.sink"(%y) : (!ring.zp<3>) -> ()
  "ring.sink"(%z) : (i32) -> ()
  return
}
