// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Casting an index to a narrow integer and back drops the high bits, so that pair of casts must not be removed.
func.func @through_i16(%n: index, %h: i16) {
  %s = arith.index_cast %n : index to i16
  %sb = arith.index_cast %s : i16 to index
  %one = arith.constant 1 : index
  %s1 = arith.addi %sb, %one : index
  %sp = arith.index_cast %s1 : index to i64
  vector.print %sp : i64
  %u = arith.index_castui %n : index to i16
  %ub = arith.index_castui %u : i16 to index
  vector.print %ub : index
  // The opposite order loses nothing.
  %w = arith.index_cast %h : i16 to index
  %wb = arith.index_cast %w : index to i16
  vector.print %wb : i16
  return
}
func.func @main() {
  %n = arith.constant 100000 : index
  %h = arith.constant -5 : i16
  call @through_i16(%n, %h) : (index, i16) -> ()
  return
}

// CHECK:      {{^}}-31071{{$}}
// CHECK-NEXT: {{^}}34464{{$}}
// CHECK-NEXT: {{^}}-5{{$}}
// CHECK-NOT:  {{.}}
