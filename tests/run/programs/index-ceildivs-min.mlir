// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// index.ceildivs of the most negative 64-bit index by a positive number is negative, folded or at run time.
func.func @eighth(%n: index) {
  %eight = index.constant 8
  %q = index.ceildivs %n, %eight
  %r = index.casts %q : index to i64
  vector.print %r : i64
  return
}
func.func @main() {
  %min = index.constant -9223372036854775808
  %eight = index.constant 8
  %small = index.constant -17
  %q = index.ceildivs %min, %eight
  %r = index.casts %q : index to i64
  vector.print %r : i64
  call @eighth(%min) : (index) -> ()
  call @eighth(%small) : (index) -> ()
  return
}

// CHECK:      {{^}}-1152921504606846976{{$}}
// CHECK-NEXT: {{^}}-1152921504606846976{{$}}
// CHECK-NEXT: {{^}}-2{{$}}
// CHECK-NOT:  {{.}}
