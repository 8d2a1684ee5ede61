// RUN: mg-run %s -O0 | FileCheck %s
// RUN: mg-run %s | FileCheck %s
// RUN: mg-opt %s --emit=obj --standalone -o %t.o | cc %t.o -o %t | %t | FileCheck %s
// RUN: mg-opt %s --emit=llvm | FileCheck %s --check-prefix=LLVM
// LLVM: @small = private constant [2 x i16] [i16 1, i16 -2]
// LLVM: @exp = private constant [65 x i32] [i32 0, i32 1, i32 2,
memref.global "private" constant @small : memref<2xi16> = dense_resource<small>
memref.global "private" constant @exp : memref<65xi32> = dense_resource<"large one">
memref.global "private" @variable : memref<5x13xi32> = dense<"0x00000000020000000400000006000000080000000A0000000C0000000E00000010000000120000001400000016000000180000001A0000001C0000001E00000020000000220000002400000026000000280000002A0000002C0000002E00000030000000320000003400000036000000380000003A0000003C0000003E00000040000000420000004400000046000000480000004A0000004C0000004E00000050000000520000005400000056000000580000005A0000005C0000005E00000060000000620000006400000066000000680000006A0000006C0000006E00000070000000720000007400000076000000780000007A0000007C0000007E00000080000000">

func.func private @show_alignment(%m: memref<*xi32>) {
  %address = memref.extract_aligned_pointer_as_index %m : memref<*xi32> -> index
  %line = arith.constant 64 : index
  %rest = arith.remui %address, %line : index
  vector.print %rest : index
  return
}

func.func @main() {
  %small = memref.get_global @small : memref<2xi16>
  %large = memref.get_global @exp : memref<65xi32>
  %variable = memref.get_global @variable : memref<5x13xi32>
  // CHECK: -2
  %a = affine.load %small[1] : memref<2xi16>
  vector.print %a : i16
  // CHECK-NEXT: 64
  %b = affine.load %large[64] : memref<65xi32>
  affine.store %b, %variable[0, 0] : memref<5x13xi32>
  vector.print %b : i32
  // CHECK-NEXT: 128
  %c = affine.load %variable[4, 12] : memref<5x13xi32>
  vector.print %c : i32
  // CHECK-NEXT: {{^0$}}
  // CHECK-NEXT: {{^0$}}
  %any_large = memref.cast %large : memref<65xi32> to memref<*xi32>
  %any_variable = memref.cast %variable : memref<5x13xi32> to memref<*xi32>
  call @show_alignment(%any_large) : (memref<*xi32>) -> ()
  call @show_alignment(%any_variable) : (memref<*xi32>) -> ()
  return
}

{-# dialect_resources: {builtin: {
  small: "0x020000000100FEFF",
  "large one": "0x04000000000000000100000002000000030000000400000005000000060000000700000008000000090000000A0000000B0000000C0000000D0000000E0000000F000000100000001100000012000000130000001400000015000000160000001700000018000000190000001A0000001B0000001C0000001D0000001E0000001F000000200000002100000022000000230000002400000025000000260000002700000028000000290000002A0000002B0000002C0000002D0000002E0000002F000000300000003100000032000000330000003400000035000000360000003700000038000000390000003A0000003B0000003C0000003D0000003E0000003F00000040000000"
}} #-}
