// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Signatures, calls and symbols.

// expected-note @+1 {{the function is here}}
func.func @f(%x: i8) -> i16 {
  // expected-error @+1 {{'func.return' op has operands (i8), but @f needs (i16)}}
  return %x : i8
}

// -----

// expected-note @+1 {{the function is here}}
func.func @f() -> i16 {
  // expected-error @+1 {{'func.return' op has operands (), but @f needs (i16)}}
  return
}

// -----

// expected-error @+1 {{'func.func' op takes (i8), but its entry block takes (i16)}}
"func.func"() <{sym_name = "f", function_type = (i8) -> ()}> ({
^entry(%x: i16):
  func.return
}) : () -> ()

// -----

// expected-error @+1 {{'func.func' op symbol declaration cannot have public visibility}}
func.func @public_without_body()

// -----

// expected-note @+1 {{see existing symbol definition here}}
func.func private @f()
// expected-error @+1 {{redefinition of symbol named 'f'}}
func.func private @f()

// -----

func.func @f() {
  // expected-error @+1 {{'func.call' op refers to @missing, which is not defined}}
  call @missing() : () -> ()
  return
}

// -----

// expected-note @+1 {{the function is here}}
func.func @f(%x: i8) {
  // expected-error @+1 {{'func.call' op has operands (), but @f needs (i8)}}
  call @f() : () -> ()
  return
}

// -----

// expected-note @+1 {{the function is here}}
func.func @f(%x: i8, %y: f32) {
  // expected-error @+1 {{'func.call' op has operands (f32, i8), but @f needs (i8, f32)}}
  call @f(%y, %x) : (f32, i8) -> ()
  return
}

// -----

// expected-note @+1 {{the function is here}}
func.func @f() -> i8 {
  // expected-error @+1 {{'func.call' op has results (i16), but @f needs (i8)}}
  %r = call @f() : () -> i16
  ub.unreachable
}

// -----

// expected-note @+1 {{the function is here}}
func.func @f() {
  // expected-error @+1 {{'func.constant' op has the type ((i8) -> ()), but @f needs (() -> ())}}
  %g = constant @f : (i8) -> ()
  return
}

// -----

func.func private @outside()
module {
  func.func @f() {
    // expected-error @+1 {{'func.call' op refers to @outside, which is not defined}}
    call @outside() : () -> ()
    return
  }
}

// -----

// expected-note @+1 {{the function is here}}
llvm.func @f(%x: i8) -> i16 {
  // expected-error @+1 {{'llvm.return' op has operands (i8), but @f needs (i16)}}
  llvm.return %x : i8
}

// -----

// expected-note @+1 {{the function is here}}
llvm.func @f(%x: i8) {
  // expected-error @+1 {{'llvm.call' op has operands (), but @f needs (i8)}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{'llvm.mlir.addressof' op refers to @missing, which is not defined}}
  %p = llvm.mlir.addressof @missing : !llvm.ptr
  llvm.return
}
