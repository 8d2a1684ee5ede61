// RUN: mg-opt %s --emit=llvm | lli --dlopen=%runner_library | FileCheck %s

memref.global "private" @numbers : memref<2x5xf32> = dense<[[0.0, 1.0, 2.0, 3.0, 4.0], [5.0, 6.0, 7.0, 8.0, 9.0]]>

func.func @main() -> i32 {
  %one = arith.constant 1 : index
  %half = arith.constant 0.5 : f32
  %m = memref.get_global @numbers : memref<2x5xf32>
  %row = vector.load %m[%one, %one] : memref<2x5xf32>, vector<4xf32>
  %halves = vector.broadcast %half : f32 to vector<4xf32>
  %fused = vector.fma %row, %halves, %row : vector<4xf32>
  vector.store %fused, %m[%one, %one] : memref<2x5xf32>, vector<4xf32>
  %stored = vector.load %m[%one, %one] : memref<2x5xf32>, vector<3xf32>
  vector.print %stored : vector<3xf32>
  // CHECK: ( 9, 10.5, 12 )

  %last = vector.extract %row[3] : f32 from vector<4xf32>
  %second = vector.extract %row[%one] : f32 from vector<4xf32>
  %changed = vector.insert %last, %halves[%one] : f32 into vector<4xf32>
  %again = vector.insert %second, %changed[2] : f32 into vector<4xf32>
  vector.print %again : vector<4xf32>
  // CHECK-NEXT: ( 0.5, 9, 7, 0.5 )
  %single = vector.extract %row[2] : vector<1xf32> from vector<4xf32>
  %stretched = vector.broadcast %single : vector<1xf32> to vector<3xf32>
  vector.print %stretched : vector<3xf32>
  // CHECK-NEXT: ( 8, 8, 8 )

  // In this order, only the last of the small numbers is not lost.
  %uneven = arith.constant dense<[1.0e10, 1.0, -1.0e10, 3.0]> : vector<4xf32>
  %sum = vector.reduction <add>, %uneven, %half : vector<4xf32> into f32
  vector.print %sum : f32
  // CHECK-NEXT: {{^}}3{{$}}
  %fmul = vector.reduction <mul>, %row : vector<4xf32> into f32
  vector.print %fmul : f32
  // CHECK-NEXT: {{^}}3024{{$}}
  %minnumf = vector.reduction <minnumf>, %row, %half : vector<4xf32> into f32
  vector.print %minnumf : f32
  // CHECK-NEXT: {{^}}0.5{{$}}
  %maxnumf = vector.reduction <maxnumf>, %row : vector<4xf32> into f32
  vector.print %maxnumf : f32
  // CHECK-NEXT: {{^}}9{{$}}
  %minimumf = vector.reduction <minimumf>, %row : vector<4xf32> into f32
  vector.print %minimumf : f32
  // CHECK-NEXT: {{^}}6{{$}}
  %maximumf = vector.reduction <maximumf>, %row, %half : vector<4xf32> into f32
  vector.print %maximumf : f32
  // CHECK-NEXT: {{^}}9{{$}}

  %ints = arith.constant dense<[7, -3, 13]> : vector<3xi32>
  %six = arith.constant 6 : i32
  %add = vector.reduction <add>, %ints, %six : vector<3xi32> into i32
  vector.print %add : i32
  // CHECK-NEXT: {{^}}23{{$}}
  %mul = vector.reduction <mul>, %ints, %six : vector<3xi32> into i32
  vector.print %mul : i32
  // CHECK-NEXT: {{^}}-1638{{$}}
  %and = vector.reduction <and>, %ints, %six : vector<3xi32> into i32
  vector.print %and : i32
  // CHECK-NEXT: {{^}}4{{$}}
  %or = vector.reduction <or>, %ints, %six : vector<3xi32> into i32
  vector.print %or : i32
  // CHECK-NEXT: {{^}}-1{{$}}
  %xor = vector.reduction <xor>, %ints, %six : vector<3xi32> into i32
  vector.print %xor : i32
  // CHECK-NEXT: {{^}}-15{{$}}
  %minui = vector.reduction <minui>, %ints, %six : vector<3xi32> into i32
  vector.print %minui : i32
  // CHECK-NEXT: {{^}}6{{$}}
  %minsi = vector.reduction <minsi>, %ints, %six : vector<3xi32> into i32
  vector.print %minsi : i32
  // CHECK-NEXT: {{^}}-3{{$}}
  %maxui = vector.reduction <maxui>, %ints, %six : vector<3xi32> into i32
  vector.print %maxui : i32
  // CHECK-NEXT: {{^}}-3{{$}}
  %maxsi = vector.reduction <maxsi>, %ints, %six : vector<3xi32> into i32
  vector.print %maxsi : i32
  // CHECK-NEXT: {{^}}13{{$}}
  %zero = arith.constant 0 : i32
  return %zero : i32
}
