// RUN: mg-opt %s --arith-expand=include-bf16 --expand-realloc --convert-math-to-libm | FileCheck %s --check-prefix=IR
// RUN: mg-opt %s --arith-expand=include-bf16 --expand-realloc --convert-math-to-libm | mg-run - | FileCheck %s
// RUN: mg-opt %s --arith-expand | FileCheck %s --check-prefix=BF16
// RUN: mg-run %s | FileCheck %s

// IR-NOT: {{ceildiv|floordiv|maxsi|arith.extf .* bf16|arith.truncf .* bf16|realloc|math\.}}
// IR: func.func private @powf(f32, f32) -> f32
// IR-NOT: {{ceildiv|floordiv|maxsi|arith.extf .* bf16|arith.truncf .* bf16|realloc|math\.}}

// BF16: arith.truncf {{.*}} : f32 to bf16
func.func @main() {
  %a = arith.constant dense<[7, -7]> : vector<2xi8>
  %b = arith.constant dense<2> : vector<2xi8>
  %up = arith.ceildivsi %a, %b : vector<2xi8>
  vector.print %up : vector<2xi8> // CHECK: ( 4, -3 )
  %down = arith.floordivsi %a, %b : vector<2xi8>
  vector.print %down : vector<2xi8> // CHECK-NEXT: ( 3, -4 )
  %unsigned = arith.ceildivui %a, %b : vector<2xi8>
  vector.print %unsigned : vector<2xi8> // CHECK-NEXT: ( 4, 125 )
  %most = arith.maxsi %a, %b : vector<2xi8>
  vector.print %most : vector<2xi8> // CHECK-NEXT: ( 7, 2 )

  %x = arith.constant 1.01 : f32
  %narrow = arith.truncf %x : f32 to bf16
  %wide = arith.extf %narrow : bf16 to f32
  vector.print %wide : f32 // CHECK-NEXT: 1.00781

  %halves = arith.constant dense<[[2.0], [3.0]]> : vector<2x1xf16>
  %powers = math.powf %halves, %halves : vector<2x1xf16>
  vector.print %powers : vector<2x1xf16> // CHECK-NEXT: ( ( 4 ), ( 27 ) )
  %fused = math.fma %x, %x, %x : f32
  vector.print %fused : f32 // CHECK-NEXT: 2.0301

  %one = arith.constant 1 : index
  %size = arith.constant 100 : index
  %old = memref.alloc() : memref<2xf32>
  memref.store %x, %old[%one] : memref<2xf32>
  %new = memref.realloc %old(%size) : memref<2xf32> to memref<?xf32>
  %kept = memref.load %new[%one] : memref<?xf32>
  vector.print %kept : f32 // CHECK-NEXT: 1.01
  memref.dealloc %new : memref<?xf32>
  return
}
