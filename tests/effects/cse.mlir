// RUN: mg-opt %s --load-rules=%S/buf.pdl --cse | FileCheck %s

// CHECK-LABEL: func @separate_allocation
// CHECK:       %[[X:.*]] = buf.get
// CHECK-NOT:   buf.get
// CHECK:       return %[[X]], %[[X]]
func.func @separate_allocation(%m: memref<4xf32>, %i: index) -> (f32, f32) {
  %own = buf.new : memref<4xf32>
  %part = buf.front %own : memref<4xf32> to memref<2xf32, strided<[1]>>
  %x = buf.get %m[%i] : memref<4xf32>
  buf.set %part[%i] = %x : memref<2xf32, strided<[1]>>
  buf.move %own = %m : memref<4xf32>
  buf.log %x
  buf.delete %own : memref<4xf32>
  %y = buf.get %m[%i] : memref<4xf32>
  return %x, %y : f32, f32
}

// CHECK-LABEL: func @arguments_may_alias
// CHECK:       buf.get
// CHECK:       buf.get
func.func @arguments_may_alias(%m: memref<4xf32>, %n: memref<4xf32>, %i: index, %z: f32) -> (f32, f32) {
  %x = buf.get %m[%i] : memref<4xf32>
  buf.set %n[%i] = %z : memref<4xf32>
  %y = buf.get %m[%i] : memref<4xf32>
  return %x, %y : f32, f32
}

// CHECK-LABEL: func @through_a_view_in_a_region
// CHECK:       buf.get
// CHECK:       buf.get
func.func @through_a_view_in_a_region(%c: i1, %i: index, %z: f32) -> (f32, f32) {
  %m = buf.zeros : memref<4xf32>
  %part = buf.front %m : memref<4xf32> to memref<2xf32, strided<[1]>>
  %x = buf.get %m[%i] : memref<4xf32>
  scf.if %c { memref.store %z, %part[%i] : memref<2xf32, strided<[1]>> }
  %y = buf.get %m[%i] : memref<4xf32>
  return %x, %y : f32, f32
}

// A choice may be either buffer, and `buf.poke` may write any.
// CHECK-LABEL: func @unknown_origin
// CHECK:       memref.load
// CHECK:       memref.load
// CHECK:       memref.load
// CHECK:       buf.get
// CHECK:       buf.get
func.func @unknown_origin(%n: memref<4xf32>, %c: i1, %i: index, %z: f32) -> (f32, f32, f32, f32, f32) {
  %m = buf.zeros : memref<4xf32>
  %either = arith.select %c, %m, %n : memref<4xf32>
  %a = memref.load %m[%i] : memref<4xf32>
  buf.set %either[%i] = %z : memref<4xf32>
  %b = memref.load %m[%i] : memref<4xf32>
  buf.poke
  %d = memref.load %m[%i] : memref<4xf32>
  %e = buf.get %either[%i] : memref<4xf32>
  buf.set %m[%i] = %a : memref<4xf32>
  %f = buf.get %either[%i] : memref<4xf32>
  return %a, %b, %d, %e, %f : f32, f32, f32, f32, f32
}

// CHECK-LABEL: func @allocations_stay_apart
// CHECK-NEXT:  buf.clone
// CHECK-NEXT:  buf.clone
// CHECK-NEXT:  %[[N:.*]] = buf.length
// CHECK-NEXT:  buf.poke
// CHECK-NEXT:  return {{.*}}, %[[N]], %[[N]]
func.func @allocations_stay_apart(%m: memref<4xf32>, %i: index) -> (memref<4xf32>, memref<4xf32>, index, index) {
  %unused = buf.get %m[%i] : memref<4xf32>
  %dead = buf.zeros : memref<4xf32>
  %a = buf.clone %m : memref<4xf32>
  %b = buf.clone %m : memref<4xf32>
  %n = buf.length %m : memref<4xf32>
  buf.poke
  %k = buf.length %m : memref<4xf32>
  return %a, %b, %n, %k : memref<4xf32>, memref<4xf32>, index, index
}
