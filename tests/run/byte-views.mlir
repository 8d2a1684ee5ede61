// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-run %s --device=emulated | FileCheck %s
// RUN: mg-opt %s --emit=obj -O0 --standalone -o %t.o | cc %t.o -lm -o %t | valgrind -q --leak-check=full --error-exitcode=1 %t | FileCheck %s
// RUN: mg-opt %s --convert-scf-to-cf | FileCheck %s --check-prefix=BRANCHES

// BRANCHES-NOT: scf.

func.func private @printMemrefI32(memref<*xi32>)

func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %three = arith.constant 3 : index
  %eight = arith.constant 8 : index
  %bytes = memref.alloc() : memref<32xi8>
  %view = memref.view %bytes[%eight][%two] : memref<32xi8> to memref<?x3xi32>
  scf.forall (%n) in (6) {
    %at:2 = affine.delinearize_index %n into (3) : index, index
    %number = arith.index_cast %n : index to i32
    memref.store %number, %view[%at#0, %at#1] : memref<?x3xi32>
  }

  // CHECK: [0, 3],
  // CHECK-NEXT: [1, 4],
  // CHECK-NEXT: [2, 5]]
  %turned = memref.transpose %view (i, j) -> (j, i) : memref<?x3xi32> to memref<3x?xi32, strided<[1, 3]>>
  %copy = bufferization.clone %turned : memref<3x?xi32, strided<[1, 3]>> to memref<3x?xi32, strided<[1, 3]>>
  %any = memref.cast %copy : memref<3x?xi32, strided<[1, 3]>> to memref<*xi32>
  call @printMemrefI32(%any) : (memref<*xi32>) -> ()
  memref.dealloc %copy : memref<3x?xi32, strided<[1, 3]>>

  // CHECK: sizes = [3, 2] strides = [2, 1]
  // CHECK-NEXT: [0, 1],
  // CHECK-NEXT: [2, 3],
  // CHECK-NEXT: [4, 5]]
  // CHECK-NEXT: 3
  %shape = memref.alloca() : memref<2xindex>
  memref.store %three, %shape[%zero] : memref<2xindex>
  memref.store %two, %shape[%one] : memref<2xindex>
  %open = memref.cast %shape : memref<2xindex> to memref<?xindex>
  %unranked = memref.reshape %view(%open) : (memref<?x3xi32>, memref<?xindex>) -> memref<*xi32>
  call @printMemrefI32(%unranked) : (memref<*xi32>) -> ()
  %ranked = memref.reshape %view(%shape) : (memref<?x3xi32>, memref<2xindex>) -> memref<?x?xi32>
  %aligned = memref.assume_alignment %ranked, 4 : memref<?x?xi32>
  %elsewhere = memref.memory_space_cast %aligned : memref<?x?xi32> to memref<?x?xi32, 1>
  %element = memref.load %elsewhere[%one, %one] : memref<?x?xi32, 1>
  vector.print %element : i32

  // CHECK-NEXT: 4
  %more = memref.realloc %bytes : memref<32xi8> to memref<64xi8>
  %again = memref.view %more[%eight][] : memref<64xi8> to memref<2x3xi32>
  %kept = memref.alloca_scope -> (i32) {
    %slot = memref.alloca() : memref<i32>
    %found = memref.load %again[%one, %one] : memref<2x3xi32>
    memref.store %found, %slot[] : memref<i32>
    %stored = memref.load %slot[] : memref<i32>
    memref.alloca_scope.return %stored : i32
  }
  vector.print %kept : i32
  memref.dealloc %more : memref<64xi8>

  // CHECK-NEXT: -0.653644
  %x = arith.sitofp %kept : i32 to f32
  %sin, %cos = math.sincos %x : f32
  %clamped = math.clampf %x to [%sin, %cos] : f32
  vector.print %clamped : f32
  return
}
