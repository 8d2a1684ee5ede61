// RUN: mg-opt %s --split-input-file --verify-diagnostics --gpu-module-to-binary

// expected-error @+1 {{has no target; run --nvvm-attach-target first}}
gpu.module @untargeted {}

// -----

gpu.module @unlowered [#nvvm.target] {
  // expected-error @+1 {{is not lowered, so it cannot be compiled; run --convert-gpu-to-nvvm first}}
  gpu.func @kernel() kernel { gpu.return }
}

// -----

gpu.module @casts [#nvvm.target] {
  llvm.func @f(%x: i64) {
    // expected-error @+1 {{run --reconcile-unrealized-casts first}}
    %y = builtin.unrealized_conversion_cast %x : i64 to index
    llvm.return
  }
}

// -----

gpu.module @calls [#nvvm.target] {
  // expected-error @+1 {{a kernel uses 'puts', but nothing on the device defines it}}
  llvm.func @puts()
  llvm.func @kernel() attributes {gpu.kernel, nvvm.kernel} {
    llvm.call @puts() : () -> ()
    llvm.return
  }
}

// -----

// expected-error @+1 {{the triple 'x86_64' is not supported}}
gpu.module @foreign [#nvvm.target<triple = "x86_64">] {}

// -----

// expected-error @+1 {{cannot read nowhere.bc}}
gpu.module @linked [#nvvm.target<link = ["nowhere.bc"]>] {}
