// RUN: mg-run %s --device=emulated 2>&1 | FileCheck %s
// CHECK-NOT: warning
// CHECK:     [2016, 6112, 10208]

// RUN: mg-opt %s --emit=ptx | FileCheck %s --check-prefix=PTX
// PTX: .shared
// PTX: bar.sync

// RUN: mg-opt %s --emit=ptx --chip=sm_70 -o %t.ptx | ptxas -arch sm_70 --warn-on-spills --warning-as-error %t.ptx -o %t
// RUN: mg-opt %s --emit=ptx --chip=sm_90 -o %t.ptx | ptxas -arch sm_90 --warn-on-spills --warning-as-error %t.ptx -o %t

func.func private @printMemrefI64(memref<*xi64>)

// Each block adds up the global numbers of its threads, as a tree.
func.func @main() {
  %0 = arith.constant 0 : index
  %1 = arith.constant 1 : index
  %3 = arith.constant 3 : index
  %6 = arith.constant 6 : index
  %32 = arith.constant 32 : index
  %64 = arith.constant 64 : index
  %sums = gpu.alloc() : memref<3xi64>
  gpu.launch blocks(%block, %by, %bz) in (%gx = %3, %gy = %1, %gz = %1) threads(%thread, %ty, %tz) in (%sx = %64, %sy = %1, %sz = %1)
      workgroup(%partial : memref<64xi64, #gpu.address_space<workgroup>>) {
    %id = gpu.global_id x
    %number = arith.index_cast %id : index to i64
    memref.store %number, %partial[%thread] : memref<64xi64, #gpu.address_space<workgroup>>
    scf.for %level = %0 to %6 step %1 {
      gpu.barrier
      %half = arith.shrui %32, %level : index
      %is_busy = arith.cmpi ult, %thread, %half : index
      scf.if %is_busy {
        %other = arith.addi %thread, %half : index
        %a = memref.load %partial[%thread] : memref<64xi64, #gpu.address_space<workgroup>>
        %b = memref.load %partial[%other] : memref<64xi64, #gpu.address_space<workgroup>>
        %sum = arith.addi %a, %b : i64
        memref.store %sum, %partial[%thread] : memref<64xi64, #gpu.address_space<workgroup>>
      }
    }
    %is_first = arith.cmpi eq, %thread, %0 : index
    scf.if %is_first {
      %total = memref.load %partial[%0] : memref<64xi64, #gpu.address_space<workgroup>>
      memref.store %total, %sums[%block] : memref<3xi64>
    }
    gpu.terminator
  }
  %host = memref.alloca() : memref<3xi64>
  gpu.memcpy %host, %sums : memref<3xi64>, memref<3xi64>
  gpu.dealloc %sums : memref<3xi64>
  %any = memref.cast %host : memref<3xi64> to memref<*xi64>
  call @printMemrefI64(%any) : (memref<*xi64>) -> ()
  return
}
