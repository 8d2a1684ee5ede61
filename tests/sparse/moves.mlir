// RUN: mg-run %s -O0 | FileCheck %s

#rows = #sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>
#list = #sparse_tensor.encoding<{ map = (i) -> (i : compressed) }>
!m = tensor<2x3xi32, #rows>
!any = tensor<?x?xi32, #rows>
!v = tensor<?xi32, #list>

func.func @show(%x: !any) {
  sparse_tensor.foreach in %x : !any do {
  ^bb0(%i: index, %j: index, %value: i32):
    %at = vector.from_elements %i, %j : vector<2xindex>
    vector.print %at : vector<2xindex> punctuation <no_punctuation>
    vector.print %value : i32 punctuation <comma>
  }
  vector.print str "end\n"
  return
}

// In any order, and the last at an index counts.
func.func @insertions(%n: index) -> !v {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %none = tensor.empty(%n) : !v
  %some = scf.for %i = %c0 to %n step %c1 iter_args(%old = %none) -> !v {
    %rest = arith.remui %i, %c2 : index
    %is_even = arith.cmpi eq, %rest, %c0 : index
    %new = scf.if %is_even -> !v {
      %value = arith.index_cast %i : index to i32
      %more = tensor.insert %value into %old[%i] : !v
      scf.yield %more : !v
    } else {
      scf.yield %old : !v
    }
    scf.yield %new : !v
  }
  %all:2 = scf.while (%i = %c2, %old = %some) : (index, !v) -> (index, !v) {
    %goes_on = arith.cmpi ugt, %i, %c0 : index
    scf.condition(%goes_on) %i, %old : index, !v
  } do {
  ^bb0(%i: index, %old: !v):
    %nine = arith.constant 9 : i32
    %more = tensor.insert %nine into %old[%i] : !v
    %less = arith.subi %i, %c1 : index
    scf.yield %less, %more : index, !v
  }
  %r = sparse_tensor.load %all#1 hasInserts : !v
  return %r : !v
}

func.func @main() {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c6 = arith.constant 6 : index
  %zero = arith.constant 0 : i32
  %seven = arith.constant 7 : i32
  %m = arith.constant sparse<[[1, 2], [0, 1]], [5, 4]> : !m

  %v = call @insertions(%c6) : (index) -> !v
  %folded = tensor.expand_shape %v [[0, 1]] output_shape [%c2, 3] : !v into tensor<?x3xi32, #rows>
  %0 = tensor.cast %folded : tensor<?x3xi32, #rows> to !any
  // CHECK: ( 0, 0 )0, ( 0, 1 )9, ( 0, 2 )9, ( 1, 1 )4, end
  call @show(%0) : (!any) -> ()

  %flat = tensor.collapse_shape %m [[0, 1]] : !m into tensor<6xi32, #list>
  %sizes = arith.constant dense<[3, 2]> : tensor<2xindex>
  %1 = tensor.reshape %flat(%sizes) : (tensor<6xi32, #list>, tensor<2xindex>) -> !any
  // CHECK-NEXT: ( 0, 1 )4, ( 2, 1 )5, end
  call @show(%1) : (!any) -> ()

  %row = arith.constant dense<[[0, 0, 8]]> : tensor<1x3xi32>
  %2 = sparse_tensor.concatenate %row, %m {dimension = 0 : index} : tensor<1x3xi32>, !m to !any
  // CHECK-NEXT: ( 0, 2 )8, ( 1, 1 )4, ( 2, 2 )5, end
  call @show(%2) : (!any) -> ()

  %3 = tensor.extract_slice %2[0, 2] [%c2, %c1] [2, 1] : !any to !any
  // CHECK-NEXT: ( 0, 0 )8, ( 1, 0 )5, end
  call @show(%3) : (!any) -> ()

  %4 = tensor.pad %3 low[0, 1] high[1, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %zero : i32
  } : !any to !any
  // CHECK-NEXT: ( 0, 1 )8, ( 1, 1 )5, end
  call @show(%4) : (!any) -> ()

  %5 = tensor.pad %3 low[1, 0] high[0, 0] {
  ^bb0(%i: index, %j: index):
    tensor.yield %seven : i32
  } : !any to !any
  // CHECK-NEXT: ( 0, 0 )7, ( 1, 0 )8, ( 2, 0 )5, end
  call @show(%5) : (!any) -> ()

  %there = tensor.extract %m[%c1, %c2] : !m
  %missing = tensor.extract %m[%c1, %c1] : !m
  %plain = sparse_tensor.convert %row : tensor<1x3xi32> to tensor<?x3xi32>
  %size = tensor.dim %plain, %c1 : tensor<?x3xi32>
  // CHECK-NEXT: 5
  // CHECK-NEXT: 0
  // CHECK-NEXT: 3
  vector.print %there : i32
  vector.print %missing : i32
  vector.print %size : index
  return
}
