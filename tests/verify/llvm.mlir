// RUN: mg-opt %s --split-input-file --verify-diagnostics

// The memory ops and the symbols of `llvm`.

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{operand #0 must be an LLVM pointer, but got 'i32'}}
  %0 = llvm.load %i : i32 -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{cannot access a value of type '!llvm.void'}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{cannot have the ordering 'release'}}
  %0 = llvm.load %p atomic release {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{cannot have the ordering 'acquire'}}
  llvm.store %i, %p atomic acquire {alignment = 4} : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{is atomic, so it needs an alignment}}
  llvm.store %i, %p atomic monotonic : i32, !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{cannot access 'i24' atomically}}
  %0 = llvm.load %p atomic monotonic {alignment = 4} : !llvm.ptr -> i24
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{has a 'syncscope', but is not atomic}}
  %0 = llvm.load %p {syncscope = "agent"} : !llvm.ptr -> i32
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{index #1 goes into a struct, so it must be constant}}
  %0 = llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{index #1 is 2, but '!llvm.struct<(i8, i32)>' has no such field}}
  %0 = llvm.getelementptr %p[0, 2] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, i32)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{index #1 goes into 'i8', which has no members}}
  %0 = llvm.getelementptr %p[0, 0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{expected 'inbounds', 'nusw' or 'nuw'}}
  %0 = llvm.getelementptr exact %p[0] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{has 1 dynamic indices, but 'rawConstantIndices' has room for 0}}
  %0 = "llvm.getelementptr"(%p, %i) <{elem_type = i8, rawConstantIndices = array<i32: 1>}> : (!llvm.ptr, i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{can only cast pointers from and to pointers}}
  %0 = llvm.bitcast %p : !llvm.ptr to i64
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{cannot change the address space}}
  %0 = llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{needs one string as a tag and one size for each operand bundle}}
  "llvm.call"(%p, %i) <{op_bundle_sizes = array<i32: 1>, operandSegmentSizes = array<i32: 1, 1>}> : (!llvm.ptr, i32) -> ()
  llvm.return
}

// -----

llvm.mlir.global @g() {addr_space = 3 : i32} : i8
llvm.func @f(%p: !llvm.ptr, %i: i32) {
  // expected-error @+1 {{points into address space 0, but the global is in 3}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%v: vector<[2]xi8>) {
  // expected-error @+1 {{of scalable vectors must have a mask of zeros}}
  %0 = llvm.shufflevector %v, %v [0, 1] : vector<[2]xi8>
  llvm.return
}

// -----

llvm.func @f(%i: i8) {
  // expected-error @+1 {{needs one branch weight for each successor}}
  llvm.switch %i : i8, ^end [1: ^end] {branch_weights = array<i32: 1>}
^end:
  llvm.return
}

// -----

// expected-error @+1 {{has no body, so its linkage must be 'external' or 'extern_weak'}}
llvm.func internal @f()

// -----

// expected-error @+1 {{with 'optimize_none' must also be 'no_inline'}}
llvm.func @f() attributes {optimize_none} { llvm.return }

// -----

// expected-error @+1 {{holds a string, so its type must be an array of as many i8}}
llvm.mlir.global @g("abc") : !llvm.array<2 x i8>

// -----

// expected-error @+1 {{has an alignment that is not a power of 2}}
llvm.mlir.global @g() {alignment = 3} : i8

// -----

// expected-error @+1 {{must be zero to have 'common' linkage}}
llvm.mlir.global common @g(1 : i8) : i8

// -----

// expected-error @+1 {{must be an array to have 'appending' linkage}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @+1 {{cannot have both a value and an initializer region}}
llvm.mlir.global @g(1 : i8) : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

// expected-error @+1 {{needs an initializer region that returns 'i16'}}
llvm.mlir.global @g() : i16 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

llvm.mlir.global @g() : i8 {
  %p = llvm.mlir.zero : !llvm.ptr
  // expected-error @+1 {{has effects, so it cannot stand in the initializer of a global}}
  %0 = llvm.load %p : !llvm.ptr -> i8
  llvm.return %0 : i8
}

// -----

// expected-error @+1 {{expected a type of the 'llvm' dialect}}
llvm.func @f(!llvm.pointer)

// -----

// expected-error @+1 {{expected ')'}}
llvm.func @f(!llvm.struct<(i32, )>)

// -----

llvm.func @kept_as_text(!llvm.token, !llvm.struct<(target<"a">, i32)>)
