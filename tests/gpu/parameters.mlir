// Kernels whose parameters take much room.

// RUN: mg-opt %s --split-input-file --verify-diagnostics --gpu-module-to-binary | FileCheck %s

// CHECK: .version 6.0\0A.target sm_50
gpu.module @just_ordinary [#nvvm.target] {
  llvm.func @kernel(%a: i8, %b: !llvm.array<543 x i64>) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
}

// -----

// CHECK: #nvvm.target<chip = "sm_70">{{.*}}.version 8.1\0A.target sm_70
// expected-warning @+1 {{compiled for sm_70, not sm_50: the parameters of 'kernel' take 4353 bytes}}
gpu.module @large [#nvvm.target] {
  llvm.func @kernel(%a: i8, %b: !llvm.array<543 x i64>, %c: i8) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
}

// -----

// CHECK: .version 8.1\0A.target sm_90
gpu.module @by_value [#nvvm.target<chip = "sm_90">] {
  llvm.func @kernel(%a: !llvm.ptr {llvm.byval = !llvm.array<5000 x i8>}) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
}

// -----

// expected-error @+1 {{their target is sm_60, but the parameters of 'kernel' take 8000 bytes}}
gpu.module @old_chip [#nvvm.target<chip = "sm_60">] {
  llvm.func @kernel(%a: !llvm.array<1000 x i64>) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
}

// -----

// expected-error @+1 {{parameters of over 4352 bytes need +ptx81 or later, not +ptx80}}
gpu.module @old_ptx [#nvvm.target<chip = "sm_80", features = "+ptx80">] {
  llvm.func @kernel(%a: !llvm.array<1000 x i64>) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
}

// -----

// expected-error @+1 {{the parameters of 'kernel' take 32768 bytes, and the limit is 32764}}
gpu.module @too_large [#nvvm.target<chip = "sm_90">] {
  llvm.func @kernel(%a: !llvm.array<4096 x i64>) attributes {gpu.kernel, nvvm.kernel} { llvm.return }
}
