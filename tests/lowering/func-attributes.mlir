// What a `func.func` or a call says of its ABI reaches LLVM IR.

// RUN: mg-opt %s --emit=llvm | FileCheck %s
// RUN: mg-opt %s --emit=llvm | llvm-as

// CHECK: declare zeroext i8 @_mlir_ciface_outer(i8 signext)
// CHECK: define hidden fastcc void @placed(
// CHECK-SAME: nounwind safestack "frame-pointer"="all" section "s" align 32
func.func @placed() attributes {
  CConv = #llvm.cconv<fastcc>, visibility_ = 1, section = "s", alignment = 32, no_unwind, passthrough = ["safestack"],
  frame_pointer = #llvm.framePointerKind<all>
} {
  return
}

// CHECK: define { i8, i8 } @calls(i8 signext %arg0, ptr %arg1)
// CHECK: call fastcc void @placed()
// CHECK: call coldcc zeroext i8 %arg1(i8 signext %arg0)
// CHECK: define void @_mlir_ciface_calls(ptr %arg0, i8 signext %arg1, ptr %arg2) "target-cpu"="generic"
func.func @calls(%x: i8 {llvm.signext}, %f: (i8) -> i8) -> (i8, i8)
    attributes {llvm.emit_c_interface, target_cpu = "generic"} {
  call @placed() : () -> ()
  %y = call_indirect %f(%x) {CConv = #llvm.cconv<coldcc>, arg_attrs = [{llvm.signext}], res_attrs = [{llvm.zeroext}]}
    : (i8) -> i8
  return %x, %y : i8, i8
}

// CHECK: define fastcc void @fast()
// CHECK: define void @_mlir_ciface_fast()
// CHECK: call fastcc void @fast()
func.func @fast() attributes {CConv = #llvm.cconv<fastcc>, llvm.emit_c_interface} {
  return
}

// CHECK: declare void @featured() "target-features"="+a,-b"
func.func private @featured() attributes {target_features = "+a,-b"}

func.func private @outer(i8 {llvm.signext}) -> (i8 {llvm.zeroext}) attributes {llvm.emit_c_interface}
