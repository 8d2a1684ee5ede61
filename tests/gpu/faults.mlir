// What the emulator finds in the threads of a kernel, each with its place.

!shared = memref<64xindex, #gpu.address_space<workgroup>>

// RUN: not mg-run %s --device=emulated -e shared_race 2>&1 | FileCheck %s --check-prefix=SHARED_RACE
// SHARED_RACE: faults.mlir:{{[0-9]+}}:{{[0-9]+}}: error: the launch of 'shared_race_kernel' failed in thread [1, 0, 0] of block [0, 0, 0]: a data race in shared memory: it writes
// SHARED_RACE: memref.store %t, %s[%t]
// SHARED_RACE: note: thread [0, 0, 0] of block [0, 0, 0] reads it here
// SHARED_RACE: %x = memref.load %s[%other]
func.func @shared_race() {
  %1 = arith.constant 1 : index
  %64 = arith.constant 64 : index
  %m = gpu.alloc() : memref<64xindex>
  gpu.launch blocks(%b, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1)
      workgroup(%s : !shared, %next : !shared) {
    memref.store %t, %s[%t] : !shared
    %other = arith.xori %t, %1 : index
    %x = memref.load %s[%other] : !shared
    memref.store %x, %m[%t] : memref<64xindex>
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e global_race 2>&1 | FileCheck %s --check-prefix=GLOBAL_RACE
// GLOBAL_RACE: in thread [0, 0, 0] of block [1, 0, 0]: a data race in global memory: it writes what is also used by another block
// GLOBAL_RACE: note: thread [0, 0, 0] of block [0, 0, 0] writes it here
func.func @global_race() {
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %64 = arith.constant 64 : index
  %m = gpu.alloc() : memref<64xindex>
  gpu.launch blocks(%b, %by, %bz) in (%gx = %2, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    gpu.barrier
    memref.store %b, %m[%t] : memref<64xindex>
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e atomic_race 2>&1 | FileCheck %s --check-prefix=ATOMIC_RACE
// ATOMIC_RACE: a data race in global memory: it atomically writes
// ATOMIC_RACE: note: thread [0, 0, 0] of block [0, 0, 0] reads it here
func.func @atomic_race() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %64 = arith.constant 64 : index
  %m = gpu.alloc() : memref<64xi64>
  gpu.launch blocks(%b, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    %one = arith.constant 1 : i64
    %old = memref.atomic_rmw addi %one, %m[%0] : (i64, memref<64xi64>) -> i64
    %x = memref.load %m[%0] : memref<64xi64>
    gpu.printf "%lu\n", %x : i64
    gpu.terminator
  }
  return
}

// RUN: mg-run %s --device=emulated --kernel-statistics -e no_race 2>&1 | FileCheck %s --check-prefix=NO_RACE
// NO_RACE: kernel no_race_kernel: 1 launches
func.func @no_race() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %64 = arith.constant 64 : index
  %m = gpu.alloc() : memref<64xi64>
  gpu.launch blocks(%b, %by, %bz) in (%gx = %2, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    // Threads may write one value to one place, and update another atomically.
    %same = arith.constant 7 : i64
    memref.store %same, %m[%0] : memref<64xi64>
    %sum = memref.atomic_rmw addi %same, %m[%1] : (i64, memref<64xi64>) -> i64
    %product = memref.atomic_rmw muli %same, %m[%1] : (i64, memref<64xi64>) -> i64
    gpu.terminator
  }
  gpu.dealloc %m : memref<64xi64>
  return
}

// RUN: not mg-run %s --device=emulated -e ended 2>&1 | FileCheck %s --check-prefix=ENDED
// ENDED: faults.mlir:{{[0-9]+}}:{{[0-9]+}}: error: {{.*}} a barrier that not all threads of the block reach: thread [2, 0, 0] has ended
// ENDED: gpu.barrier
func.func @ended() {
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %64 = arith.constant 64 : index
  gpu.launch blocks(%b, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    %waits = arith.cmpi ult, %t, %2 : index
    scf.if %waits {
      gpu.barrier
    }
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e two_barriers 2>&1 | FileCheck %s --check-prefix=TWO_BARRIERS
// TWO_BARRIERS: a barrier that not all threads of the block reach
// TWO_BARRIERS: gpu.barrier {first}
// TWO_BARRIERS: note: thread [2, 0, 0] waits here
// TWO_BARRIERS: gpu.barrier {second}
func.func @two_barriers() {
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %64 = arith.constant 64 : index
  gpu.launch blocks(%b, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    %is_low = arith.cmpi ult, %t, %2 : index
    scf.if %is_low {
      gpu.barrier {first}
    } else {
      gpu.barrier {second}
    }
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e lone_shuffle 2>&1 | FileCheck %s --check-prefix=LONE_SHUFFLE
// LONE_SHUFFLE: a shuffle that not all of its lanes reach
// LONE_SHUFFLE: gpu.shuffle xor
// LONE_SHUFFLE: note: thread [2, 0, 0] waits here
func.func @lone_shuffle() {
  %1 = arith.constant 1 : index
  %2 = arith.constant 2 : index
  %64 = arith.constant 64 : index
  gpu.launch blocks(%b, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    %is_low = arith.cmpi ult, %t, %2 : index
    scf.if %is_low {
      %width = arith.constant 32 : i32
      %x, %valid = gpu.shuffle xor %width, %width, %width : i32
    }
    gpu.barrier
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e beyond 2>&1 | FileCheck %s --check-prefix=BEYOND
// BEYOND: faults.mlir:{{[0-9]+}}:{{[0-9]+}}: error: {{.*}} thread [63, 0, 0] of block [0, 0, 0]: it writes 8 bytes at offset 512, out of the bounds of 512 bytes of shared memory
// BEYOND: memref.store %t, %s[%after]
func.func @beyond() {
  %1 = arith.constant 1 : index
  %64 = arith.constant 64 : index
  gpu.launch blocks(%b, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1)
      workgroup(%s : !shared, %next : !shared) {
    %after = arith.addi %t, %1 : index
    memref.store %t, %next[%t] : !shared
    memref.store %t, %s[%after] : !shared
    gpu.terminator
  }
  return
}

// RUN: not mg-run %s --device=emulated -e misaligned 2>&1 | FileCheck %s --check-prefix=MISALIGNED
// MISALIGNED: thread [1, 0, 0] of block [0, 0, 0]: it reads at an address that is not a multiple of 16
func.func @misaligned() {
  %1 = arith.constant 1 : index
  %64 = arith.constant 64 : index
  %m = gpu.alloc() : memref<64xindex>
  gpu.launch blocks(%b, %by, %bz) in (%gx = %1, %gy = %1, %gz = %1) threads(%t, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1) {
    %pair = vector.load %m[%t] {alignment = 16} : memref<64xindex>, vector<2xindex>
    %x = vector.extract %pair[1] : index from vector<2xindex>
    gpu.printf "%lu\n", %x : index
    gpu.terminator
  }
  return
}
