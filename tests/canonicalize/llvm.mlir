// RUN: mg-opt %s --canonicalize | FileCheck %s

// The rules of llvm.pdl.

!pair = !llvm.struct<(i8, i8)>
!nest = !llvm.struct<(i8, !pair, i8)>

// CHECK-LABEL: @extract_inserted(
// CHECK-NEXT: %0 = llvm.extractvalue %arg1[1] :
// CHECK-NEXT: %1 = llvm.insertvalue %arg2, %arg0[1, 0] :
// CHECK-NEXT: %2 = llvm.extractvalue %1[1] :
// CHECK-NEXT: return %arg1, %0, %2 :
func.func @extract_inserted(%s: !nest, %p: !pair, %x: i8) -> (!pair, i8, !pair) {
  %0 = llvm.insertvalue %p, %s[1] : !nest
  %1 = llvm.extractvalue %0[1] : !nest
  %2 = llvm.extractvalue %0[1, 1] : !nest
  %3 = llvm.insertvalue %x, %s[1, 0] : !nest
  %4 = llvm.extractvalue %3[1] : !nest
  return %1, %2, %4 : !pair, i8, !pair
}

// CHECK-LABEL: @extract_earlier(
// CHECK: %2 = llvm.insertvalue %arg2, %0[1, 0] :
// CHECK-NEXT: %3 = llvm.extractvalue %2[1] :
// CHECK-NEXT: return %1, %arg1, %3 :
func.func @extract_earlier(%s: !nest, %p: !pair, %x: i8) -> (!nest, !pair, !pair) {
  %0 = llvm.insertvalue %p, %s[1] : !nest
  %1 = llvm.insertvalue %x, %0[0] : !nest
  %2 = llvm.extractvalue %1[1] : !nest
  %3 = llvm.insertvalue %x, %0[1, 0] : !nest
  %4 = llvm.extractvalue %3[1] : !nest
  return %1, %2, %4 : !nest, !pair, !pair
}

// CHECK-LABEL: @extract_past(
// CHECK-NEXT: %0 = llvm.extractvalue %arg0[2] :
// CHECK-NEXT: %1 = llvm.insertvalue %arg1, %arg0[2] :
// CHECK-NEXT: %2 = llvm.extractvalue %1[0] :
// CHECK-NEXT: return %0, %1, %2 :
func.func @extract_past(%s: !nest, %x: i8) -> (i8, !nest, i8) {
  %0 = llvm.insertvalue %x, %s[0] : !nest
  %1 = llvm.extractvalue %0[2] : !nest
  %2 = llvm.insertvalue %x, %s[2] : !nest
  %3 = llvm.extractvalue %2[0] : !nest
  return %1, %2, %3 : i8, !nest, i8
}

// CHECK-LABEL: @extract_twice_and_uniform(
// CHECK-NEXT: %0 = llvm.extractvalue %arg0[1, 0] :
// CHECK-NEXT: %1 = llvm.mlir.zero : i8
// CHECK-NEXT: %2 = llvm.extractvalue %arg0[2] :
// CHECK-NEXT: return %0, %1, %2 :
func.func @extract_twice_and_uniform(%s: !nest) -> (i8, i8, i8) {
  %0 = llvm.extractvalue %s[1] : !nest
  %1 = llvm.extractvalue %0[0] : !pair
  %2 = llvm.mlir.zero : !nest
  %3 = llvm.extractvalue %2[1, 1] : !nest
  %4 = llvm.extractvalue %s[2] : !nest
  return %1, %3, %4 : i8, i8, i8
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %0 = llvm.bitcast %arg0 : i32 to vector<2xi16>
// CHECK-NEXT: %1 = llvm.addrspacecast %arg1 : !llvm.ptr to !llvm.ptr<1>
// CHECK-NEXT: %2 = llvm.addrspacecast %1 : !llvm.ptr<1> to !llvm.ptr<2>
// CHECK-NEXT: return %arg0, %arg0, %0, %arg1, %2 :
func.func @casts(%x: i32, %p: !llvm.ptr) -> (i32, i32, vector<2xi16>, !llvm.ptr, !llvm.ptr<2>) {
  %0 = llvm.bitcast %x : i32 to i32
  %1 = llvm.bitcast %x : i32 to f32
  %2 = llvm.bitcast %1 : f32 to i32
  %3 = llvm.bitcast %1 : f32 to vector<2xi16>
  %4 = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr<1>
  %5 = llvm.addrspacecast %4 : !llvm.ptr<1> to !llvm.ptr
  %6 = llvm.addrspacecast %4 : !llvm.ptr<1> to !llvm.ptr<2>
  return %0, %2, %3, %5, %6 : i32, i32, vector<2xi16>, !llvm.ptr, !llvm.ptr<2>
}

// CHECK-LABEL: @addresses(
// CHECK-NEXT: %0 = llvm.mlir.constant(268435456 : i64) : i64
// CHECK-NEXT: %1 = llvm.getelementptr inbounds %arg0[0, -1, %arg1] :
// CHECK-NEXT: %2 = llvm.getelementptr %arg0[%0] :
// CHECK-NEXT: return %arg0, %1, %2 :
func.func @addresses(%p: !llvm.ptr, %i: i64) -> (!llvm.ptr, !llvm.ptr, !llvm.ptr) {
  %zero = llvm.mlir.constant(0 : index) : i64
  %back = arith.constant 255 : i8
  %far = llvm.mlir.constant(268435456 : i64) : i64
  %0 = llvm.getelementptr %p[%zero, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !pair
  %1 = llvm.getelementptr inbounds %p[0, %back, %i] : (!llvm.ptr, i8, i64) -> !llvm.ptr, !llvm.array<2 x array<2 x i8>>
  %2 = llvm.getelementptr %p[%far] : (!llvm.ptr, i64) -> !llvm.ptr, i8
  return %0, %1, %2 : !llvm.ptr, !llvm.ptr, !llvm.ptr
}

// CHECK-LABEL: @shuffles(
// CHECK-NEXT: %0 = llvm.shufflevector %arg0, %arg1 [1] :
// CHECK-NEXT: return %arg0, %0 :
func.func @shuffles(%a: vector<1xi8>, %b: vector<1xi8>) -> (vector<1xi8>, vector<1xi8>) {
  %0 = llvm.shufflevector %a, %b [0] : vector<1xi8>
  %1 = llvm.shufflevector %a, %b [1] : vector<1xi8>
  return %0, %1 : vector<1xi8>, vector<1xi8>
}

// CHECK-LABEL: @unused(
// CHECK-NEXT: %0 = llvm.alloca %arg0 x i32
// CHECK-NEXT: llvm.load volatile %0
// CHECK-NEXT: llvm.load %0 atomic acquire
// CHECK-NEXT: %3 = llvm.load %0 :
// CHECK-NEXT: return %3 :
func.func @unused(%n: i64) -> i32 {
  %0 = llvm.alloca %n x i8 {alignment = 8} : (i64) -> !llvm.ptr
  %1 = llvm.load %0 {alignment = 8} : !llvm.ptr -> i8
  %sum = llvm.add %1, %1 : i8
  %2 = llvm.alloca %n x i32 : (i64) -> !llvm.ptr
  %3 = llvm.load volatile %2 : !llvm.ptr -> i32
  %4 = llvm.load %2 atomic acquire {alignment = 4} : !llvm.ptr -> i32
  %5 = llvm.load %2 : !llvm.ptr -> i32
  return %5 : i32
}
