// A vector and the scalars of one memref agree about where the elements lie, whatever their width.
// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s --interpret | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// CHECK: ( 1, 0, 1 )
// CHECK-NEXT: {{^}}1
memref.global "private" constant @data_i1 : memref<3xi1> = dense<[true, false, true]>
func.func @copy_i1(%zero: index, %last: index) {
  %from = memref.get_global @data_i1 : memref<3xi1>
  %v = vector.load %from[%zero] : memref<3xi1>, vector<3xi1>
  %shown = arith.extui %v : vector<3xi1> to vector<3xi64>
  vector.print %shown : vector<3xi64>
  %to = memref.alloca() : memref<3xi1>
  vector.store %v, %to[%zero] : memref<3xi1>, vector<3xi1>
  %x = memref.load %to[%last] : memref<3xi1>
  %y = arith.extui %x : i1 to i64
  vector.print %y : i64
  return
}

// CHECK: ( 1, 0, 1 )
// CHECK-NEXT: {{^}}1
memref.global "private" constant @data_i4 : memref<3xi4> = dense<[1, 0, 1]>
func.func @copy_i4(%zero: index, %last: index) {
  %from = memref.get_global @data_i4 : memref<3xi4>
  %v = vector.load %from[%zero] : memref<3xi4>, vector<3xi4>
  %shown = arith.extui %v : vector<3xi4> to vector<3xi64>
  vector.print %shown : vector<3xi64>
  %to = memref.alloca() : memref<3xi4>
  vector.store %v, %to[%zero] : memref<3xi4>, vector<3xi4>
  %x = memref.load %to[%last] : memref<3xi4>
  %y = arith.extui %x : i4 to i64
  vector.print %y : i64
  return
}

// CHECK: ( 1, 0, 1 )
// CHECK-NEXT: {{^}}1
memref.global "private" constant @data_i12 : memref<3xi12> = dense<[1, 0, 1]>
func.func @copy_i12(%zero: index, %last: index) {
  %from = memref.get_global @data_i12 : memref<3xi12>
  %v = vector.load %from[%zero] : memref<3xi12>, vector<3xi12>
  %shown = arith.extui %v : vector<3xi12> to vector<3xi64>
  vector.print %shown : vector<3xi64>
  %to = memref.alloca() : memref<3xi12>
  vector.store %v, %to[%zero] : memref<3xi12>, vector<3xi12>
  %x = memref.load %to[%last] : memref<3xi12>
  %y = arith.extui %x : i12 to i64
  vector.print %y : i64
  return
}

// CHECK: ( 1, 0, 1 )
// CHECK-NEXT: {{^}}1
memref.global "private" constant @data_i24 : memref<3xi24> = dense<[1, 0, 1]>
func.func @copy_i24(%zero: index, %last: index) {
  %from = memref.get_global @data_i24 : memref<3xi24>
  %v = vector.load %from[%zero] : memref<3xi24>, vector<3xi24>
  %shown = arith.extui %v : vector<3xi24> to vector<3xi64>
  vector.print %shown : vector<3xi64>
  %to = memref.alloca() : memref<3xi24>
  vector.store %v, %to[%zero] : memref<3xi24>, vector<3xi24>
  %x = memref.load %to[%last] : memref<3xi24>
  %y = arith.extui %x : i24 to i64
  vector.print %y : i64
  return
}

// CHECK: ( 1, 0, 1 )
// CHECK-NEXT: {{^}}1
memref.global "private" constant @data_i48 : memref<3xi48> = dense<[1, 0, 1]>
func.func @copy_i48(%zero: index, %last: index) {
  %from = memref.get_global @data_i48 : memref<3xi48>
  %v = vector.load %from[%zero] : memref<3xi48>, vector<3xi48>
  %shown = arith.extui %v : vector<3xi48> to vector<3xi64>
  vector.print %shown : vector<3xi64>
  %to = memref.alloca() : memref<3xi48>
  vector.store %v, %to[%zero] : memref<3xi48>, vector<3xi48>
  %x = memref.load %to[%last] : memref<3xi48>
  %y = arith.extui %x : i48 to i64
  vector.print %y : i64
  return
}

// CHECK: ( 1, 0, 1 )
// CHECK-NEXT: {{^}}1
memref.global "private" constant @data_i72 : memref<3xi72> = dense<[1, 0, 1]>
func.func @copy_i72(%zero: index, %last: index) {
  %from = memref.get_global @data_i72 : memref<3xi72>
  %v = vector.load %from[%zero] : memref<3xi72>, vector<3xi72>
  %shown = arith.trunci %v : vector<3xi72> to vector<3xi64>
  vector.print %shown : vector<3xi64>
  %to = memref.alloca() : memref<3xi72>
  vector.store %v, %to[%zero] : memref<3xi72>, vector<3xi72>
  %x = memref.load %to[%last] : memref<3xi72>
  %y = arith.trunci %x : i72 to i64
  vector.print %y : i64
  return
}

// CHECK: ( 1, 0, 1 )
// CHECK-NEXT: {{^}}1
memref.global "private" constant @data_f80 : memref<3xf80> = dense<[1.0, 0.0, 1.0]>
func.func @copy_f80(%zero: index, %last: index) {
  %from = memref.get_global @data_f80 : memref<3xf80>
  %v = vector.load %from[%zero] : memref<3xf80>, vector<3xf80>
  %shown = arith.fptoui %v : vector<3xf80> to vector<3xi64>
  vector.print %shown : vector<3xi64>
  %to = memref.alloca() : memref<3xf80>
  vector.store %v, %to[%zero] : memref<3xf80>, vector<3xf80>
  %x = memref.load %to[%last] : memref<3xf80>
  %y = arith.fptoui %x : f80 to i64
  vector.print %y : i64
  return
}

func.func @main() {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  call @copy_i1(%c0, %c2) : (index, index) -> ()
  call @copy_i4(%c0, %c2) : (index, index) -> ()
  call @copy_i12(%c0, %c2) : (index, index) -> ()
  call @copy_i24(%c0, %c2) : (index, index) -> ()
  call @copy_i48(%c0, %c2) : (index, index) -> ()
  call @copy_i72(%c0, %c2) : (index, index) -> ()
  call @copy_f80(%c0, %c2) : (index, index) -> ()
  return
}
