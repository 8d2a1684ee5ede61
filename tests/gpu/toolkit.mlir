// RUN: MG_CUDA=%S/cuda13 mg-opt %s --gpu-lower-to-nvvm-pipeline=cubin-format=bin 2>&1 | FileCheck %s
// CHECK: warning: the kernels are compiled for sm_75, not sm_50: this ptxas has no GPU before sm_75
// CHECK: #nvvm.target<chip = "sm_75">{{.*}} bin = "code for sm_75

// RUN: MG_CUDA=%S/cuda13 mg-opt %s --gpu-lower-to-nvvm-pipeline='cubin-format=bin cubin-chip=sm_80' 2>&1 | FileCheck %s --check-prefix=NAMED
// NAMED-NOT: warning
// NAMED:     bin = "code for sm_80

// RUN: not MG_CUDA=%S/cuda13 mg-opt %s --gpu-lower-to-nvvm-pipeline='cubin-format=bin cubin-chip=sm_70' 2>&1 | FileCheck %s --check-prefix=OLD
// OLD: error: cannot compile the kernels: their target is sm_70, but this ptxas has no GPU before sm_75

func.func @clear(%m: memref<4xf32>, %x: f32) {
  linalg.fill ins(%x : f32) outs(%m : memref<4xf32>)
  return
}
