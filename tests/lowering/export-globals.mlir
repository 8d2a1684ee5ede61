// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --emit=llvm | llvm-as --disable-output

// CHECK: %node = type { i8, ptr }
// CHECK-NEXT: %"a handle" = type opaque
!node = !llvm.struct<"node", (i8, ptr)>

// CHECK: @nested = private constant [2 x [2 x i16]] {{.}}[2 x i16] [i16 1, i16 2], [2 x i16] [i16 3, i16 -4]], align 64
llvm.mlir.global private constant @nested(dense<[[1, 2], [3, -4]]> : tensor<2x2xi16>) {alignment = 64} : !llvm.array<2 x array<2 x i16>>
// CHECK: @flat = global [4 x i32] [i32 1, i32 2, i32 3, i32 -1]
llvm.mlir.global @flat(dense<[[1, 2], [3, -1]]> : tensor<2x2xindex>) : !llvm.array<4 x i32>
// CHECK: @rank0 = global float 0x3FF8000000000000
llvm.mlir.global @rank0(dense<1.5> : tensor<f32>) : f32
// CHECK: @empty = global [0 x i64] []
llvm.mlir.global @empty(dense<> : tensor<0xi64>) : !llvm.array<0 x i64>
// CHECK: @zeros = global [4000000000 x float] zeroinitializer
llvm.mlir.global @zeros(dense<0.0> : tensor<4000000000xf32>) : !llvm.array<4000000000 x f32>
// CHECK: @negative_zeros = global [2 x half] [half 0xH8000, half 0xH8000]
llvm.mlir.global @negative_zeros(dense<-0.0> : tensor<2xf16>) : !llvm.array<2 x f16>
// CHECK: @rows = global [2 x <3 x i1>] [<3 x i1> splat (i1 1), <3 x i1> splat (i1 1)]
llvm.mlir.global @rows(dense<true> : vector<2x3xi1>) : !llvm.array<2 x vector<3xi1>>
// CHECK: @bytes = global [3 x i8] c"Hi\FF"
llvm.mlir.global @bytes(dense<[72, 105, -1]> : tensor<3xi8>) : !llvm.array<3 x i8>
// CHECK: @complex = global [2 x { i32, i32 }] [{ i32, i32 } { i32 1, i32 2 }, { i32, i32 } { i32 1, i32 2 }]
llvm.mlir.global @complex(dense<(1, 2)> : tensor<2xcomplex<i32>>) : !llvm.array<2 x struct<(i32, i32)>>
// CHECK: @sparse = global [4 x i32] [i32 0, i32 7, i32 8, i32 0]
llvm.mlir.global @sparse(sparse<[[0, 1], [1, 0]], [7, 8]> : tensor<2x2xi32>) : !llvm.array<4 x i32>
// CHECK: @fields = global <{ i8, double }> <{ i8 1, double 0x4000000000000000 }>
llvm.mlir.global @fields([1 : i8, 2.0]) : !llvm.struct<packed (i8, f64)>
// CHECK: @local = internal thread_local unnamed_addr addrspace(3) global i8 undef, section "fast"
llvm.mlir.global internal thread_local unnamed_addr @local() {addr_space = 3 : i32, section = "fast"} : i8

// The last insertion wins, whether of a member or of the whole that holds it.
// CHECK: @list = global [3 x %node] [%node { i8 2, ptr getelementptr inbounds (%node, ptr @list, i32 1) }, %node zeroinitializer, %node poison]
llvm.mlir.global @list() : !llvm.array<3 x !node> {
  %one = llvm.mlir.constant(1 : i8) : i8
  %two = llvm.mlir.constant(2 : i8) : i8
  %self = llvm.mlir.addressof @list : !llvm.ptr
  %next = llvm.getelementptr inbounds %self[1] : (!llvm.ptr) -> !llvm.ptr, !node
  %last = llvm.mlir.zero : !node
  %first = llvm.insertvalue %next, %last[1] : !node
  %0 = llvm.mlir.poison : !llvm.array<3 x !node>
  %1 = llvm.insertvalue %one, %0[1, 0] : !llvm.array<3 x !node>
  %2 = llvm.insertvalue %last, %1[1] : !llvm.array<3 x !node>
  %3 = llvm.insertvalue %first, %2[0] : !llvm.array<3 x !node>
  %4 = llvm.insertvalue %one, %3[0, 0] : !llvm.array<3 x !node>
  %5 = llvm.insertvalue %two, %4[0, 0] : !llvm.array<3 x !node>
  llvm.return %5 : !llvm.array<3 x !node>
}

// CHECK: @distance = global i64 sub (i64 ptrtoint (ptr @flat to i64), i64 8)
llvm.mlir.global @distance() : i64 {
  %0 = llvm.mlir.addressof @flat : !llvm.ptr
  %1 = llvm.ptrtoint %0 : !llvm.ptr to i64
  %2 = llvm.mlir.constant(8 : i64) : i64
  %3 = llvm.sub %1, %2 : i64
  llvm.return %3 : i64
}

// CHECK: @handle = external global %"a handle"
llvm.mlir.global @handle() : !llvm.struct<"a handle", opaque>
