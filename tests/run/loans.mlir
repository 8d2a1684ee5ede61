// The buffer of a tensor has the layout that its type says, and is freed exactly once.
// RUN: mg-run %s -O3 | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=all --error-exitcode=1 %t | FileCheck %s
// RUN: mg-opt %s --one-shot-bufferize | mlir-opt
// RUN: not mg-run %s -e too_wide 2>&1 | FileCheck %s --check-prefix=WIDE

!t = tensor<4xf32>
!m = memref<4xf32>

func.func private @fresh(%x: f32) -> !t {
  %t = tensor.splat %x : !t
  return %t : !t
}

func.func private @show(%m: !m) {
  %c0 = arith.constant 0 : index
  %v = vector.load %m[%c0] : !m, vector<4xf32>
  vector.print %v : vector<4xf32>
  return
}

// CHECK: 4
func.func @strides(%rows: index, %columns: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %t = arith.constant dense<[[1., 2., 3., 0.], [4., 5., 6., 0.]]> : tensor<2x4xf32>
  %s = tensor.extract_slice %t[0, 0] [%rows, %columns] [1, 1] : tensor<2x4xf32> to tensor<?x?xf32>
  %b = bufferization.to_buffer %s : tensor<?x?xf32> to memref<?x?xf32, strided<[3, 1]>>
  %five = arith.constant 5.0 : f32
  memref.store %five, %b[%c0, %c1] : memref<?x?xf32, strided<[3, 1]>>
  %x = memref.load %b[%c1, %c0] : memref<?x?xf32, strided<[3, 1]>>
  vector.print %x : f32
  return
}

// WIDE: 'bufferization.to_buffer' got a tensor whose rows do not fit between the strides of 'memref<?x?xf32, strided<[3, 1]>>'
func.func @too_wide() {
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  call @strides(%c2, %c4) : (index, index) -> ()
  return
}

func.func private @rank_of(%m: memref<*xf32, 1>) -> index {
  %rank = memref.rank %m : memref<*xf32, 1>
  return %rank : index
}

// CHECK-NEXT: 1
// CHECK-NEXT: 2
func.func @spaces(%x: f32, %i: index) {
  %t = call @fresh(%x) : (f32) -> !t
  %any = tensor.cast %t : !t to tensor<*xf32>
  %u = bufferization.to_buffer %any : tensor<*xf32> to memref<*xf32, 1>
  %rank = call @rank_of(%u) : (memref<*xf32, 1>) -> index
  vector.print %rank : index
  %m = bufferization.to_buffer %t : !t to memref<4xf32, strided<[2], offset: 1>, 1>
  memref.store %x, %m[%i] : memref<4xf32, strided<[2], offset: 1>, 1>
  %y = memref.load %m[%rank] : memref<4xf32, strided<[2], offset: 1>, 1>
  vector.print %y : f32
  return
}

func.func private @head(%t: !t) -> vector<4xf32> {
  %c0 = arith.constant 0 : index
  %m = bufferization.to_buffer %t read_only : !t to !m
  %v = vector.load %m[%c0] : !m, vector<4xf32>
  return %v : vector<4xf32>
}

// CHECK-NEXT: ( 2, 2, 2, 2 )
// CHECK-NEXT: ( 2, 2, 2, 2 )
func.func @selected(%x: f32, %c: i1) {
  %t = call @fresh(%x) : (f32) -> !t
  %v = call @head(%t) : (!t) -> vector<4xf32>
  vector.print %v : vector<4xf32>
  %other = memref.alloca() : !m
  %m = bufferization.to_buffer %t : !t to !m
  %chosen = arith.select %c, %m, %other : !m
  call @show(%chosen) : (!m) -> ()
  return
}

llvm.func @strlen(!llvm.ptr) -> i64
llvm.func @free(!llvm.ptr)

// The addresses of all rounds are still good after the loop.
// CHECK-NEXT: 2
func.func @addresses(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %text = arith.constant dense<[104, 105, 0]> : tensor<3xi8>
  %all = memref.alloca() : memref<9xindex>
  scf.for %i = %c0 to %n step %c1 {
    %m = bufferization.to_buffer %text : tensor<3xi8> to memref<3xi8>
    %address = memref.extract_aligned_pointer_as_index %m : memref<3xi8> -> index
    memref.store %address, %all[%i] : memref<9xindex>
  }
  %first = memref.load %all[%c0] : memref<9xindex>
  %bits = arith.index_cast %first : index to i64
  %pointer = llvm.inttoptr %bits : i64 to !llvm.ptr
  %length = llvm.call @strlen(%pointer) : (!llvm.ptr) -> i64
  vector.print %length : i64
  %own = bufferization.to_buffer %text : tensor<3xi8> to memref<3xi8>
  %address = memref.extract_aligned_pointer_as_index %own : memref<3xi8> -> index
  %number = arith.index_cast %address : index to i64
  %freed = llvm.inttoptr %number : i64 to !llvm.ptr
  llvm.call @free(%freed) : (!llvm.ptr) -> ()
  return
}

func.func private @consume(%m: !m, %depth: i1) {
  scf.if %depth {
    %no = arith.constant false
    func.call @consume(%m, %no) : (!m, i1) -> ()
  } else {
    func.call @show(%m) : (!m) -> ()
    memref.dealloc %m : !m
  }
  return
}

// CHECK-NEXT: ( 2, 2, 2, 2 )
// CHECK-NEXT: ( 2, 2, 2, 2 )
func.func @consumed(%x: f32, %yes: i1) {
  %t = call @fresh(%x) : (f32) -> !t
  %a = bufferization.to_buffer %t : !t to !m
  call @consume(%a, %yes) : (!m, i1) -> ()
  %b = bufferization.to_buffer %t : !t to !m
  scf.if %yes {
    func.call @show(%b) : (!m) -> ()
  } else {
    func.call @consume(%b, %yes) : (!m, i1) -> ()
  }
  return
}

func.func private @maybe_free(%p: !llvm.ptr, %c: i1) {
  scf.if %c { llvm.call @free(%p) : (!llvm.ptr) -> () }
  return
}

// The address goes through a variable. It is freed or not, or it is returned, or only a remainder of it is.
func.func private @by_address(%t: !t, %frees: i1, %returns: i1) -> i64 {
  %one = arith.constant 1 : i64
  %m = bufferization.to_buffer %t : !t to !m
  %address = memref.extract_aligned_pointer_as_index %m : !m -> index
  %bits = arith.index_cast %address : index to i64
  %variable = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  llvm.store %bits, %variable : i64, !llvm.ptr
  %loaded = llvm.load %variable : !llvm.ptr -> i64
  %pointer = llvm.inttoptr %loaded : i64 to !llvm.ptr
  func.call @maybe_free(%pointer, %frees) : (!llvm.ptr, i1) -> ()
  %odd = arith.andi %loaded, %one : i64
  %result = arith.select %returns, %loaded, %odd : i64
  return %result : i64
}

// CHECK-NEXT: {{^}}2
func.func @claims(%x: f32, %yes: i1, %no: i1) {
  %t = call @fresh(%x) : (f32) -> !t
  %freed = call @by_address(%t, %yes, %no) : (!t, i1, i1) -> i64
  %left = call @by_address(%t, %no, %no) : (!t, i1, i1) -> i64
  %address = call @by_address(%t, %no, %yes) : (!t, i1, i1) -> i64
  %pointer = llvm.inttoptr %address : i64 to !llvm.ptr
  %first = llvm.load %pointer : !llvm.ptr -> f32
  vector.print %first : f32
  llvm.call @free(%pointer) : (!llvm.ptr) -> ()
  return
}

memref.global "private" @kept : memref<!m> = uninitialized

func.func private @keep(%m: !m) {
  %cell = memref.get_global @kept : memref<!m>
  memref.store %m, %cell[] : memref<!m>
  return
}

// Nothing here frees what it loads, so a constant is kept as it is.
// CHECK-NEXT: ( 1, 2, 3, 4 )
func.func @main() -> i32 {
  %c2 = arith.constant 2 : index
  %c9 = arith.constant 9 : index
  %two = arith.constant 2.0 : f32
  %yes = arith.constant true
  call @strides(%c2, %c2) : (index, index) -> ()
  call @spaces(%two, %c2) : (f32, index) -> ()
  call @selected(%two, %yes) : (f32, i1) -> ()
  call @addresses(%c9) : (index) -> ()
  call @consumed(%two, %yes) : (f32, i1) -> ()
  %no = arith.constant false
  call @claims(%two, %yes, %no) : (f32, i1, i1) -> ()
  %t = arith.constant dense<[1., 2., 3., 4.]> : !t
  %b = bufferization.to_buffer %t read_only : !t to !m
  call @keep(%b) : (!m) -> ()
  %cell = memref.get_global @kept : memref<!m>
  %m = memref.load %cell[] : memref<!m>
  call @show(%m) : (!m) -> ()
  %fine = arith.constant 0 : i32
  return %fine : i32
}
