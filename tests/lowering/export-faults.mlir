// RUN: mg-opt %s --emit=llvm --split-input-file --verify-diagnostics

// Valid modules that LLVM IR cannot express.

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{cannot make 'i64' of 'i32'}}
  %0 = llvm.trunc %i : i32 to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{cannot make 'f64' of 'i32'}}
  %0 = llvm.bitcast %i : i32 to f64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{has the alignment 3}}
  llvm.store %i, %p {alignment = 3} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%v: vector<2xi8>) {
  // expected-error @+1 {{has 4 in its mask, but each operand has 2 elements}}
  %0 = llvm.shufflevector %v, %v [4] : vector<2xi8>
  llvm.return
}

// -----

// expected-error @+1 {{has a value that does not suit the type}}
llvm.mlir.global @g(dense<[1, 2]> : tensor<2xi16>) : !llvm.array<3 x i16>

// -----

// expected-error @+1 {{elements that are not all zero}}
llvm.mlir.global @g(dense<1> : tensor<5000000000xi16>) : !llvm.array<5000000000 x i16>

// -----

// expected-error @+1 {{has its value in the resource 'weights', which the file does not hold}}
llvm.mlir.global @g(dense_resource<weights> : tensor<2xf32>) : !llvm.array<2 x f32>

// -----

// expected-error @+1 {{uses a second struct named "s"}}
llvm.func @f(!llvm.struct<"s", (i8)>, !llvm.struct<"s", (i16)>)

// -----

llvm.mlir.global @g() : i64 {
  %p = llvm.mlir.addressof @g : !llvm.ptr
  %0 = llvm.ptrtoint %p : !llvm.ptr to i64
  // expected-error @+1 {{cannot be exported in the initializer of a global}}
  %1 = llvm.udiv %0, %0 : i64
  llvm.return %1 : i64
}

// -----

// expected-error @+1 {{but LLVM's 'noinline' takes no value}}
llvm.func @f() attributes {passthrough = [["noinline", "1"]]}

// -----

// expected-error @+1 {{but LLVM's 'alignstack' needs a number}}
llvm.func @f() attributes {passthrough = [["alignstack", "3"]]}

// -----

// expected-error @+1 {{but LLVM's 'readnone' is only for arguments and results}}
llvm.func @f() attributes {passthrough = ["readnone"]}

// -----

// expected-error @+1 {{has 'frame_pointer' with the value}}
llvm.func @f() attributes {frame_pointer = #llvm.framePointerKind<some>}

// -----

// expected-error @+1 {{has 'nvvm.cluster_dim' with the value}}
llvm.func @f() attributes {nvvm.cluster_dim = "2"}

// -----

// expected-error @+1 {{has the attribute 'rocdl.kernel'}}
llvm.func @f() attributes {rocdl.kernel}

// -----

// expected-error @+1 {{on a value of type 'i64', which LLVM does not allow}}
llvm.func @f(i64 {llvm.byval = i8})

// -----

// expected-error @+1 {{has 'llvm.module_asm' with the value}}
module attributes {llvm.module_asm = "nop"} {}
