// PTX cannot quote a name. A launch asks for its kernel by the name that PTX has for it.

// RUN: mg-opt %s --emit=ptx | FileCheck %s
// RUN: MG_CUDA=%cuda mg-opt %s --emit=ptx --chip=sm_90 -o %t.ptx | ptxas -arch sm_90 %t.ptx -o %t
// RUN: mg-opt %s --emit=llvm --device=cuda | FileCheck %s --check-prefix=HOST
// RUN: mg-run %s --device=emulated | FileCheck %s --check-prefix=RUNS

// CHECK: .entry net$2E$22a$5C$0A$2F$2F$C3$A9_kernel(
// HOST: c"net$2E$22a$5C$0A$2F$2F$C3$A9_kernel\00"
// RUNS: 2.5
memref.global "private" constant @"table.\22" : memref<2xf32> = dense<[1.5, 2.5]>

func.func @"net.\22a\\\0A//é"(%out: memref<1xf32>) {
  %one = arith.constant 1 : index
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %one, %gy = %one, %gz = %one)
             threads(%tx, %ty, %tz) in (%sx = %one, %sy = %one, %sz = %one) {
    %table = memref.get_global @"table.\22" : memref<2xf32>
    %x = memref.load %table[%sx] : memref<2xf32>
    memref.store %x, %out[%tx] : memref<1xf32>
    gpu.terminator
  }
  return
}

func.func @main() {
  %device = gpu.alloc () : memref<1xf32>
  call @"net.\22a\\\0A//é"(%device) : (memref<1xf32>) -> ()
  %host = memref.alloca() : memref<1xf32>
  gpu.memcpy %host, %device : memref<1xf32>, memref<1xf32>
  gpu.dealloc %device : memref<1xf32>
  %x = affine.load %host[0] : memref<1xf32>
  vector.print %x : f32
  return
}
