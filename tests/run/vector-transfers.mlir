// RUN: mg-run %s | FileCheck %s
// RUN: mg-run %s -O0 | FileCheck %s
// RUN: MG_LLVM=%old_llvm mg-run %s | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-opt %s --convert-vector-to-scf | mg-run - | FileCheck %s

// Moving vectors to and from memrefs and tensors.

memref.global "private" @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [10, 11, 12, 13], [20, 21, 22, 23]]>

func.func @reads(%m: memref<?x?xi32>, %one: index, %two: index) {
  %pad = arith.constant -1 : i32
  // CHECK: ( ( 12, 13, -1 ), ( 22, 23, -1 ), ( -1, -1, -1 ) )
  %corner = vector.transfer_read %m[%one, %two], %pad : memref<?x?xi32>, vector<3x3xi32>
  vector.print %corner : vector<3x3xi32>
  // The mask is in the order of the memref.
  // CHECK-NEXT: ( ( 11, -1, -1 ), ( 12, 22, -1 ) )
  %mask = arith.constant dense<[[true, true], [false, true], [true, true]]> : vector<3x2xi1>
  %turned = vector.transfer_read %m[%one, %one], %pad, %mask {permutation_map = affine_map<(i, j) -> (j, i)>} : memref<?x?xi32>, vector<2x3xi32>
  vector.print %turned : vector<2x3xi32>
  // CHECK-NEXT: ( ( 12, 12 ), ( 22, 22 ), ( -1, -1 ) )
  %repeated = vector.transfer_read %m[%one, %two], %pad {in_bounds = [false, true], permutation_map = affine_map<(i, j) -> (i, 0)>} : memref<?x?xi32>, vector<3x2xi32>
  vector.print %repeated : vector<3x2xi32>
  // CHECK-NEXT: ( 22 )
  %point = vector.transfer_read %m[%two, %two], %pad : memref<?x?xi32>, vector<i32>
  vector.print %point : vector<i32>
  // CHECK-NEXT: ( ( 11, 12 ), ( 21, 22 ) )
  %block = vector.load %m[%one, %one] : memref<?x?xi32>, vector<2x2xi32>
  vector.print %block : vector<2x2xi32>

  %set = arith.constant dense<[true, true, false]> : vector<3xi1>
  %others = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  // CHECK-NEXT: ( 22, 23, 9 )
  %tail = vector.maskedload %m[%two, %two], %set, %others : memref<?x?xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %tail : vector<3xi32>
  // CHECK-NEXT: ( 13, 10, 9 )
  %distances = arith.constant dense<[2, -1, 1000000]> : vector<3xi32>
  %picked = vector.gather %m[%one, %one] [%distances], %set, %others : memref<?x?xi32>, vector<3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %picked : vector<3xi32>
  return
}

func.func @writes(%m: memref<3x4xi32>, %zero: index, %one: index, %two: index) {
  %block = arith.constant dense<[[-1, -2], [-3, -4]]> : vector<2x2xi32>
  %set = arith.constant dense<[true, false, true]> : vector<3xi1>
  %row = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %distances = arith.constant dense<[3, 100, 2]> : vector<3xindex>
  vector.store %block, %m[%zero, %zero] : memref<3x4xi32>, vector<2x2xi32>
  vector.transfer_write %block, %m[%two, %two] {permutation_map = affine_map<(i, j) -> (j, i)>} : vector<2x2xi32>, memref<3x4xi32>
  vector.maskedstore %m[%one, %one], %set, %row : memref<3x4xi32>, vector<3xi1>, vector<3xi32>
  vector.scatter %m[%zero, %zero] [%distances], %set, %row : memref<3x4xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32>
  // CHECK-NEXT: ( ( -1, -2, 9, 7 ), ( -3, 7, 12, 9 ), ( 20, 21, -1, -3 ) )
  %all = vector.load %m[%zero, %zero] : memref<3x4xi32>, vector<3x4xi32>
  vector.print %all : vector<3x4xi32>
  return
}

func.func @elements(%zero: index, %one: index) {
  // CHECK-NEXT: ( ( 3, 4 ), ( 0, 0 ) )
  %plain = memref.alloca() {alignment = 16} : memref<2x2xf32>
  %whole = vector.type_cast %plain : memref<2x2xf32> to memref<vector<2x2xf32>>
  %rows = vector.type_cast %whole : memref<vector<2x2xf32>> to memref<2xvector<2xf32>>
  %block = arith.constant dense<[[1.0, 2.0], [3.0, 4.0]]> : vector<2x2xf32>
  memref.store %block, %whole[] : memref<vector<2x2xf32>>
  %zeros = arith.constant dense<0.0> : vector<2xf32>
  %last = vector.transfer_read %rows[%one], %zeros : memref<2xvector<2xf32>>, vector<2x2xf32>
  vector.print %last : vector<2x2xf32>

  // Each flag has a byte to itself.
  // CHECK-NEXT: ( 0, 1, 1 )
  %true = arith.constant true
  %flags = memref.alloca() : memref<3xi1>
  %given = arith.constant dense<[true, false, true, false]> : vector<4xi1>
  vector.transfer_write %given, %flags[%zero] : vector<4xi1>, memref<3xi1>
  %read = vector.transfer_read %flags[%one], %true : memref<3xi1>, vector<3xi1>
  vector.print %read : vector<3xi1>
  return
}

func.func @tensors(%t: tensor<4xi32>, %zero: index, %two: index) {
  %pad = arith.constant 0 : i32
  %row = arith.constant dense<[7, 8, 9]> : vector<3xi32>
  %set = arith.constant dense<[true, false, false]> : vector<3xi1>
  %distances = vector.step : vector<3xindex>
  %written = vector.transfer_write %row, %t[%two] : vector<3xi32>, tensor<4xi32>
  %scattered = vector.scatter %written[%zero] [%distances], %set, %row : tensor<4xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> -> tensor<4xi32>
  // CHECK-NEXT: ( 7, 2, 7, 8, 0 )
  %new = vector.transfer_read %scattered[%zero], %pad : tensor<4xi32>, vector<5xi32>
  vector.print %new : vector<5xi32>
  // CHECK-NEXT: ( 1, 8, 9 )
  %old = vector.gather %written[%zero] [%distances], %set, %row : tensor<4xi32>, vector<3xindex>, vector<3xi1>, vector<3xi32> into vector<3xi32>
  vector.print %old : vector<3xi32>
  return
}

func.func @main() {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %two = arith.constant 2 : index
  %grid = memref.get_global @grid : memref<3x4xi32>
  %any = memref.cast %grid : memref<3x4xi32> to memref<?x?xi32>
  %t = arith.constant dense<[1, 2, 3, 4]> : tensor<4xi32>
  call @reads(%any, %one, %two) : (memref<?x?xi32>, index, index) -> ()
  call @writes(%grid, %zero, %one, %two) : (memref<3x4xi32>, index, index, index) -> ()
  call @elements(%zero, %one) : (index, index) -> ()
  call @tensors(%t, %zero, %two) : (tensor<4xi32>, index, index) -> ()
  return
}
