// A buffer lasts as long as its address may be used, whatever that passes through, and is then freed.
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --show-leak-kinds=all --errors-for-leak-kinds=all --error-exitcode=1 %t | FileCheck %s

!t = tensor<4xf32>
!m = memref<4xf32>

llvm.func @strtol(!llvm.ptr, !llvm.ptr, i32) -> i64

func.func private @fresh(%x: f32) -> !t {
  %t = tensor.splat %x : !t
  return %t : !t
}

func.func private @second(%t: tensor<2xi64>) -> i64 {
  %c1 = arith.constant 1 : index
  %x = tensor.extract %t[%c1] : tensor<2xi64>
  return %x : i64
}

func.func private @show(%address: i64) {
  %pointer = llvm.inttoptr %address : i64 to !llvm.ptr
  %x = llvm.load %pointer : !llvm.ptr -> f32
  vector.print %x : f32
  return
}

// CHECK: {{^}}1
func.func private @in_tensor() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 1.0 : f32
  %t = call @fresh(%x) : (f32) -> !t
  %m = bufferization.to_buffer %t : !t to !m
  %index = memref.extract_aligned_pointer_as_index %m : !m -> index
  %address = arith.index_cast %index : index to i64
  %table = tensor.from_elements %address, %address : tensor<2xi64>
  %found = call @second(%table) : (tensor<2xi64>) -> i64
  call @show(%found) : (i64) -> ()
  return
}

// CHECK-NEXT: {{^}}2
func.func private @filled() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 2.0 : f32
  %t = call @fresh(%x) : (f32) -> !t
  %m = bufferization.to_buffer %t : !t to !m
  %index = memref.extract_aligned_pointer_as_index %m : !m -> index
  %address = arith.index_cast %index : index to i64
  %table = memref.alloca() : memref<2xi64>
  linalg.fill ins(%address : i64) outs(%table : memref<2xi64>)
  %found = memref.load %table[%c1] : memref<2xi64>
  call @show(%found) : (i64) -> ()
  return
}

// CHECK-NEXT: {{^}}3
func.func private @yielded() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 3.0 : f32
  %t = call @fresh(%x) : (f32) -> !t
  %m = bufferization.to_buffer %t : !t to !m
  %index = memref.extract_aligned_pointer_as_index %m : !m -> index
  %address = arith.index_cast %index : index to i64
  %table = memref.alloca() : memref<2xi64>
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%table : memref<2xi64>) {
  ^bb0(%old: i64):
    linalg.yield %address : i64
  }
  %found = memref.load %table[%c1] : memref<2xi64>
  call @show(%found) : (i64) -> ()
  return
}

// CHECK-NEXT: {{^}}4
func.func private @in_vector() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 4.0 : f32
  %t = call @fresh(%x) : (f32) -> !t
  %m = bufferization.to_buffer %t : !t to !m
  %index = memref.extract_aligned_pointer_as_index %m : !m -> index
  %address = arith.index_cast %index : index to i64
  %table = memref.alloca() : memref<2xi64>
  %c0 = arith.constant 0 : index
  %both = vector.broadcast %address : i64 to vector<2xi64>
  vector.store %both, %table[%c0] : memref<2xi64>, vector<2xi64>
  %found = memref.load %table[%c1] : memref<2xi64>
  call @show(%found) : (i64) -> ()
  return
}

// CHECK-NEXT: {{^}}5
func.func private @copied() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 5.0 : f32
  %t = call @fresh(%x) : (f32) -> !t
  %m = bufferization.to_buffer %t : !t to !m
  %index = memref.extract_aligned_pointer_as_index %m : !m -> index
  %address = arith.index_cast %index : index to i64
  %one = arith.constant 1 : i64
  %room = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %other = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %bytes = arith.constant 8 : i64
  llvm.store %address, %room : i64, !llvm.ptr
  "llvm.intr.memcpy"(%other, %room, %bytes) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i64) -> ()
  %found = llvm.load %other : !llvm.ptr -> i64
  call @show(%found) : (i64) -> ()
  return
}

// CHECK-NEXT: {{^}}6
func.func private @left_by_c() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 6.0 : f32
  %t = call @fresh(%x) : (f32) -> !t
  %m = bufferization.to_buffer %t : !t to !m
  %index = memref.extract_aligned_pointer_as_index %m : !m -> index
  %address = arith.index_cast %index : index to i64
  %one = arith.constant 1 : i64
  %room = llvm.alloca %one x i64 : (i64) -> !llvm.ptr
  %ten = arith.constant 10 : i32
  %text = llvm.inttoptr %address : i64 to !llvm.ptr
  %number = llvm.call @strtol(%text, %room, %ten) : (!llvm.ptr, !llvm.ptr, i32) -> i64
  %found = llvm.load %room : !llvm.ptr -> i64
  call @show(%found) : (i64) -> ()
  return
}

// CHECK-NEXT: {{^}}7
func.func private @reduced() {
  %c1 = arith.constant 1 : index
  %x = arith.constant 7.0 : f32
  %t = call @fresh(%x) : (f32) -> !t
  %m = bufferization.to_buffer %t : !t to !m
  %index = memref.extract_aligned_pointer_as_index %m : !m -> index
  %address = arith.index_cast %index : index to i64
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0 : i64
  %found = scf.parallel (%i) = (%c0) to (%c1) step (%c1) init (%zero) -> i64 {
    scf.reduce(%address : i64) {
    ^bb0(%a: i64, %b: i64):
      %larger = arith.maxui %a, %b : i64
      scf.reduce.return %larger : i64
    }
  }
  call @show(%found) : (i64) -> ()
  return
}

func.func @main() {
  call @in_tensor() : () -> ()
  call @filled() : () -> ()
  call @yielded() : () -> ()
  call @in_vector() : () -> ()
  call @copied() : () -> ()
  call @left_by_c() : () -> ()
  call @reduced() : () -> ()
  return
}
