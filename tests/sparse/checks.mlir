// RUN: not mg-run %s -e coordinate 2>&1 | FileCheck %s --check-prefix=WIDTH
// RUN: not mg-run %s -e position 2>&1 | FileCheck %s --check-prefix=WIDTH
// RUN: not mg-run %s -e bounds 2>&1 | FileCheck %s --check-prefix=BOUNDS
// RUN: not mg-run %s -e blocks 2>&1 | FileCheck %s --check-prefix=BLOCKS
// RUN: not mg-run %s -e huge 2>&1 | FileCheck %s --check-prefix=HUGE
// RUN: not mg-run %s -e unique 2>&1 | FileCheck %s --check-prefix=UNIQUE
// RUN: not mg-run %s -e stride 2>&1 | FileCheck %s --check-prefix=STRIDE

!dense = tensor<300xi8>
!near = tensor<300xi8, #sparse_tensor.encoding<{ map = (i) -> (i : compressed), crdWidth = 8 }>>
!few = tensor<300xi8, #sparse_tensor.encoding<{ map = (i) -> (i : compressed), posWidth = 8 }>>
!blocks = tensor<?xi8, #sparse_tensor.encoding<{ map = (i) -> (i floordiv 7 : compressed, i mod 7 : dense) }>>

// WIDTH: a position or a coordinate of a sparse tensor does not fit its 8 bits
func.func @coordinate() {
  %x = arith.constant sparse<[[256]], [1]> : !dense
  %y = sparse_tensor.convert %x : !dense to !near
  sparse_tensor.print %y : !near
  return
}

func.func @position() {
  %x = arith.constant dense<1> : !dense
  %y = sparse_tensor.convert %x : !dense to !few
  sparse_tensor.print %y : !few
  return
}

// BOUNDS: has an index that is out of bounds
func.func @bounds() {
  %one = arith.constant 1 : i8
  %end = arith.constant 300 : index
  %none = tensor.empty() : !few
  %y = tensor.insert %one into %none[%end] : !few
  sparse_tensor.print %y : !few
  return
}

// BLOCKS: is no multiple of its blocks of 7
func.func @blocks() {
  %x = arith.constant dense<1> : !dense
  %y = sparse_tensor.convert %x : !dense to !blocks
  sparse_tensor.print %y : !blocks
  return
}

// HUGE: the dense levels of a 'tensor<?x?xi8>' are too large
!full = tensor<?x?xi8, #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : dense) }>>
func.func @huge() {
  %size = arith.constant 0x100000000 : index
  %y = tensor.empty(%size, %size) : !full
  sparse_tensor.print %y : !full
  return
}

// UNIQUE: a level before a singleton one needs to be nonunique for these elements
!one_in_each = tensor<1x2xi8, #sparse_tensor.encoding<{ map = (i, j) -> (i : compressed, j : singleton) }>>
func.func @unique() {
  %y = arith.constant dense<[[1, 2]]> : !one_in_each
  sparse_tensor.print %y : !one_in_each
  return
}

// STRIDE: a slice of a sparse tensor has a stride of 0
func.func @stride() {
  %c0 = arith.constant 0 : index
  %x = arith.constant sparse<[[0]], [1]> : !few
  %y = tensor.extract_slice %x[0] [300] [%c0] : !few to !few
  sparse_tensor.print %y : !few
  return
}
