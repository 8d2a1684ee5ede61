// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s -O3 | FileCheck %s

// Affine mod, floordiv and ceildiv of negative values survive simplifying, printing and lowering.
func.func @show(%v: index) {
  %i = arith.index_cast %v : index to i64
  vector.print %i : i64
  return
}
func.func @maps(%x: index) {
  %a = affine.apply affine_map<(d0) -> (d0 mod 5)>(%x)
  %b = affine.apply affine_map<(d0) -> (d0 floordiv 5)>(%x)
  %c = affine.apply affine_map<(d0) -> (d0 ceildiv 5)>(%x)
  %d = affine.apply affine_map<(d0) -> ((-d0) floordiv 5)>(%x)
  %e = affine.apply affine_map<(d0) -> (-(d0 floordiv 5))>(%x)
  // Looks like the expansion of mod, but rounds the other way.
  %f = affine.apply affine_map<(d0) -> (d0 - (d0 ceildiv 4) * 4)>(%x)
  // The inner quotient is -1, which is also its own quotient by 4.
  %g = affine.apply affine_map<(d0) -> (((d0 - (d0 + 3)) floordiv 4) mod 4)>(%x)
  call @show(%a) : (index) -> ()
  call @show(%b) : (index) -> ()
  call @show(%c) : (index) -> ()
  call @show(%d) : (index) -> ()
  call @show(%e) : (index) -> ()
  call @show(%f) : (index) -> ()
  call @show(%g) : (index) -> ()
  return
}
func.func @main() {
  %x = arith.constant -13 : index
  call @maps(%x) : (index) -> ()
  %a = affine.apply affine_map<(d0) -> (d0 mod 5)>(%x)
  %b = affine.apply affine_map<(d0) -> (d0 floordiv 5)>(%x)
  call @show(%a) : (index) -> ()
  call @show(%b) : (index) -> ()
  return
}

// CHECK:      {{^}}2{{$}}
// CHECK-NEXT: {{^}}-3{{$}}
// CHECK-NEXT: {{^}}-2{{$}}
// CHECK-NEXT: {{^}}2{{$}}
// CHECK-NEXT: {{^}}3{{$}}
// CHECK-NEXT: {{^}}-1{{$}}
// CHECK-NEXT: {{^}}3{{$}}
// CHECK-NEXT: {{^}}2{{$}}
// CHECK-NEXT: {{^}}-3{{$}}
// CHECK-NOT:  {{.}}
