// RUN: mg-opt %s --load-rules=%S/buf.pdl --gpu-offload-loops 2>&1 | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/buf.pdl --gpu-plan-offload | mg-opt --load-rules=%S/buf.pdl | FileCheck %s --check-prefix=PLAN
// RUN: mg-run %s --load-rules=%S/buf.pdl --lower-buf | FileCheck %s --check-prefix=OUT
// RUN: mg-run %s --load-rules=%S/buf.pdl --convert-parallel-loops-to-gpu --lower-buf --device=emulated 2>&1 | FileCheck %s --check-prefix=OUT

!row = memref<4xf32>
!half = memref<2xf32, strided<[1]>>

// CHECK: warning: this parallel loop stays on the host: it holds a 'buf.log'

// What is only read does not come back, what holds nothing yet is not sent, and what is freed does not come back.
// CHECK-LABEL: func.func @double(
// CHECK:         %[[T:.*]] = buf.new
// CHECK:         gpu.memcpy  %{{.*}}, %arg0
// CHECK-NOT:     gpu.memcpy
// CHECK:         {mg.kernel}
// CHECK-NEXT:    gpu.memcpy  %[[T]],
// CHECK-NEXT:    buf.move %arg1 = %[[T]]
// CHECK-NOT:     gpu.memcpy
// CHECK:         return
func.func @double(%in: !row, %out: !row) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %t = buf.new : !row
  %n = buf.length %in : !row
  scf.parallel (%i) = (%0) to (%n) step (%1) {
    %x = buf.get %in[%i] : !row
    %y = arith.addf %x, %x : f32
    buf.set %t[%i] = %y : !row
  }
  buf.move %out = %t : !row
  buf.delete %t : !row
  return
}

// An argument that is written in full comes back whole, with no comparison.
// CHECK-LABEL: func.func @fill(
// CHECK:         {mg.kernel}
// CHECK-NEXT:    gpu.memcpy  %arg0,
func.func @fill(%m: !row, %x: f32) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  scf.parallel (%i) = (%0) to (%4) step (%1) { buf.set %m[%i] = %x : !row }
  return
}

// PLAN-LABEL: func.func @both(
// PLAN:         mg_offload.if_apart written(%arg0, %arg1 :
// PLAN:           mg_offload.snapshot %arg0
// PLAN:           mg_offload.write_back %{{.*}} to %arg0 since
// PLAN:         } else {
func.func @both(%a: !row, %b: !row, %x: f32) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  scf.parallel (%i) = (%0) to (%1) step (%1) {
    buf.set %a[%i] = %x : !row
    %y = buf.get %b[%i] : !row
    %z = arith.addf %y, %y : f32
    buf.set %b[%i] = %z : !row
  }
  return
}

func.func @show(%m: !row) {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %4 = arith.constant 4 : index
  scf.for %i = %0 to %4 step %1 {
    %x = buf.get %m[%i] : !row
    buf.log %x
  }
  return
}

// OUT:      {{^}}6{{$}}
// OUT-NEXT: {{^}}6{{$}}
// OUT-NEXT: {{^}}0{{$}}
// OUT-NEXT: {{^}}0{{$}}
// OUT-NEXT: {{^}}10{{$}}
// OUT-NEXT: {{^}}3{{$}}
// OUT-NEXT: {{^}}3{{$}}
// OUT-NEXT: {{^}}3{{$}}
func.func @main() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %three = arith.constant 3.0 : f32
  %five = arith.constant 5.0 : f32
  // The zeros are sent, since the kernel writes only half of them.
  %a = buf.zeros : !row
  %b = buf.new : !row
  %front = buf.front %a : !row to !half
  scf.parallel (%i) = (%0) to (%2) step (%1) { buf.set %front[%i] = %three : !half }
  call @double(%a, %b) : (!row, !row) -> ()
  call @show(%b) : (!row) -> ()
  call @fill(%a, %three) : (!row, f32) -> ()
  call @both(%a, %a, %five) : (!row, !row, f32) -> ()
  call @show(%a) : (!row) -> ()
  buf.delete %a : !row
  buf.delete %b : !row
  return
}

func.func @logs(%n: index, %x: f32) {
  scf.parallel (%i) = (%n) to (%n) step (%n) { buf.log %x }
  return
}
