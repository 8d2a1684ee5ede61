// RUN: mg-opt %s --gpu-lower-to-nvvm-pipeline --emit=ptx | FileCheck %s --check-prefix=FULL
// FULL: add_param_22{{$}}
// RUN: mg-opt %s --gpu-lower-to-nvvm-pipeline=kernel-bare-ptr-calling-convention --emit=ptx | FileCheck %s --check-prefix=BARE
// BARE: add_param_4{{$}}

// RUN: mg-run %s --device=emulated | FileCheck %s
// RUN: mg-run %s --gpu-lower-to-nvvm-pipeline='cubin-format=llvm index-bitwidth=32' --device=emulated | FileCheck %s
// CHECK: 3

// The host can be lowered after the kernel is compiled. Its synchronous alloc, memcpy and dealloc are lowered too.
// RUN: mg-opt %s --nvvm-attach-target --convert-gpu-to-nvvm --reconcile-unrealized-casts --gpu-module-to-binary=format=llvm --gpu-to-llvm=strict | mg-run --device=emulated | FileCheck %s

// RUN: not mg-opt %s --gpu-to-llvm 2>&1 | FileCheck %s --check-prefix=EARLY
// EARLY: error: {{.*}}--convert-gpu-to-nvvm

// The two sides may disagree in either order.
// RUN: not mg-opt %s --nvvm-attach-target --convert-gpu-to-nvvm=use-bare-ptr-memref-call-conv --reconcile-unrealized-casts --gpu-to-llvm --gpu-module-to-binary 2>&1 | FileCheck %s --check-prefix=MISMATCH
// RUN: not mg-opt %s --nvvm-attach-target --convert-gpu-to-nvvm=use-bare-ptr-memref-call-conv --reconcile-unrealized-casts --gpu-module-to-binary --gpu-to-llvm --emit=llvm 2>&1 | FileCheck %s --check-prefix=MISMATCH
// MISMATCH: error: 'gpu.launch_func' op passes 23 arguments, but its kernel takes 5

module attributes {gpu.container_module} {
  gpu.module @kernels {
    gpu.func @add(%row: index, %column: index, %a: memref<2x2xf64>, %b: memref<2x2xf64>, %sum: memref<2x2xf64>) kernel {
      %x = memref.load %a[%row, %column] : memref<2x2xf64>
      %y = memref.load %b[%row, %column] : memref<2x2xf64>
      %z = arith.addf %x, %y : f64
      memref.store %z, %sum[%row, %column] : memref<2x2xf64>
      gpu.return
    }
  }

  func.func @main() -> f64 {
    %1 = arith.constant 1 : index
    %x = arith.constant 1.5 : f64
    %host = memref.alloca() : memref<2x2xf64>
    memref.store %x, %host[%1, %1] : memref<2x2xf64>
    %m = gpu.alloc() : memref<2x2xf64>
    gpu.memcpy %m, %host : memref<2x2xf64>, memref<2x2xf64>
    gpu.launch_func @kernels::@add blocks in (%1, %1, %1) threads in (%1, %1, %1)
      args(%1 : index, %1 : index, %m : memref<2x2xf64>, %m : memref<2x2xf64>, %m : memref<2x2xf64>)
    gpu.memcpy %host, %m : memref<2x2xf64>, memref<2x2xf64>
    gpu.dealloc %m : memref<2x2xf64>
    %sum = memref.load %host[%1, %1] : memref<2x2xf64>
    return %sum : f64
  }
}
