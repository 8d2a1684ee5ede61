// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s

#list = #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed(nonunique), j : singleton), posWidth = 32, crdWidth = 16 }>
!coo = tensor<3x4xf32, #list>
!open = tensor<?x?xf32, #list>
!loose = tensor<3x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : loose_compressed) }>>
!bsr = tensor<3x4xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j floordiv 2 : compressed, j mod 2 : dense) }>>
!batches = tensor<2x3xf32, #sparse_tensor.encoding<{ map = (i, j) -> (i : batch, j : compressed) }>>

func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index

  // The arrays may be longer than they need be.
  %pos = arith.constant dense<[0, 3]> : tensor<2xi32>
  %crd = arith.constant dense<[[0, 1], [2, 0], [2, 3], [9, 9]]> : tensor<4x2xi16>
  %val = arith.constant dense<[1.5, 0.0, 3.0, 9.0]> : tensor<4xf32>
  %coo = sparse_tensor.assemble (%pos, %crd), %val : (tensor<2xi32>, tensor<4x2xi16>), tensor<4xf32> to !coo
  // CHECK: nse = 3
  // CHECK: pos[0] : ( 0, 3 )
  // CHECK-NEXT: crd[0] : ( 0, 1, 2, 0, 2, 3 )
  // CHECK-NEXT: values : ( 1.5, 0, 3 )
  sparse_tensor.print %coo : !coo

  // A zero that is stored stays so.
  %loose = sparse_tensor.convert %coo : !coo to !loose
  // CHECK: pos[1] : ( 0, 1, 1, 1, 1, 3 )
  // CHECK-NEXT: crd[1] : ( 1, 0, 3 )
  sparse_tensor.print %loose : !loose
  %bsr = sparse_tensor.convert %loose : !loose to !bsr
  // CHECK: lvl = ( 3, 2, 2 )
  // CHECK: values : ( 0, 1.5, 0, 0, 0, 3 )
  // CHECK-NEXT: ----
  sparse_tensor.print %bsr : !bsr

  %open = tensor.cast %coo : !coo to !open
  %columns = tensor.dim %open, %c1 : !open
  %blocks = sparse_tensor.lvl %bsr, %c1 : !bsr
  %rank = tensor.rank %open : !open
  %copy = bufferization.alloc_tensor() copy(%open) : !open
  %count = sparse_tensor.number_of_entries %copy : !open
  %has_library = sparse_tensor.has_runtime_library
  // CHECK-NEXT: 4
  // CHECK-NEXT: 2
  // CHECK-NEXT: 2
  // CHECK-NEXT: 3
  // CHECK-NEXT: 0
  vector.print %columns : index
  vector.print %blocks : index
  vector.print %rank : index
  vector.print %count : index
  vector.print %has_library : i1

  %ends = sparse_tensor.positions %bsr {level = 1 : index} : !bsr to memref<?xindex>
  %later = sparse_tensor.coordinates %coo {level = 1 : index} : !coo to memref<?xi16, strided<[?], offset: ?>>
  %both = sparse_tensor.coordinates_buffer %coo : !coo to memref<?xi16>
  %values = sparse_tensor.values %bsr : !bsr to memref<?xf32>
  %end = memref.load %ends[%c1] : memref<?xindex>
  %column = memref.load %later[%c0] : memref<?xi16, strided<[?], offset: ?>>
  %pairs = memref.dim %both, %c0 : memref<?xi16>
  %value = memref.load %values[%c1] : memref<?xf32>
  // CHECK-NEXT: 1
  // CHECK-NEXT: 1
  // CHECK-NEXT: 6
  // CHECK-NEXT: 1.5
  vector.print %end : index
  vector.print %column : i16
  vector.print %pairs : index
  vector.print %value : f32

  %sevens = arith.constant dense<7> : tensor<4x2xi16>
  %arrays:2, %items, %lengths:2, %length = sparse_tensor.disassemble %coo : !coo
      out_lvls(%pos, %sevens : tensor<2xi32>, tensor<4x2xi16>) out_vals(%val : tensor<4xf32>)
      -> (tensor<2xi32>, tensor<4x2xi16>), tensor<4xf32>, (index, i32), tensor<i64>
  %padding = arith.constant 0 : i16
  %read = vector.transfer_read %arrays#1[%c0, %c0], %padding : tensor<4x2xi16>, vector<4x2xi16>
  // CHECK-NEXT: ( ( 0, 1 ), ( 2, 0 ), ( 2, 3 ), ( 7, 7 ) )
  // CHECK-NEXT: 6
  vector.print %read : vector<4x2xi16>
  vector.print %lengths#1 : i32

  // Each batch has arrays of its own.
  %starts = arith.constant dense<[[0, 1], [0, 2]]> : tensor<2x2xindex>
  %places = arith.constant dense<[[2, 0], [0, 1]]> : tensor<2x2xindex>
  %numbers = arith.constant dense<[[5.0, 0.0], [6.0, 7.0]]> : tensor<2x2xf32>
  %batches = sparse_tensor.assemble (%starts, %places), %numbers
      : (tensor<2x2xindex>, tensor<2x2xindex>), tensor<2x2xf32> to !batches
  %plain = sparse_tensor.convert %batches : !batches to tensor<2x3xf32>
  %zero = arith.constant 0.0 : f32
  %all = vector.transfer_read %plain[%c0, %c0], %zero : tensor<2x3xf32>, vector<2x3xf32>
  // CHECK-NEXT: ( ( 0, 0, 5 ), ( 6, 7, 0 ) )
  vector.print %all : vector<2x3xf32>
  bufferization.dealloc_tensor %coo : !coo
  return
}
