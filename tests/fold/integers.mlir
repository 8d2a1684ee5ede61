// RUN: mg-opt %s --canonicalize | FileCheck %s

// Integer ops on constants, at widths on both sides of a machine word.

// CHECK-LABEL: @arithmetic_i8(
// CHECK-NEXT: %c-101_i8 = arith.constant -101 : i8
// CHECK-NEXT: %c-97_i8 = arith.constant -97 : i8
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %c68_i8 = arith.constant 68 : i8
// CHECK-NEXT: %c-107_i8 = arith.constant -107 : i8
// CHECK-NEXT: %c-93_i8 = arith.constant -93 : i8
// CHECK-NEXT: return %c-93_i8, %c-107_i8, %c68_i8, %c4_i8, %c-97_i8, %c-101_i8 :
func.func @arithmetic_i8() -> (i8, i8, i8, i8, i8, i8) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 7 : i8
  %0 = arith.addi %c0, %c1 : i8
  %1 = arith.subi %c0, %c1 : i8
  %2 = arith.muli %c0, %c1 : i8
  %3 = arith.andi %c0, %c1 : i8
  %4 = arith.ori %c0, %c1 : i8
  %5 = arith.xori %c0, %c1 : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i8, i8
}

// CHECK-LABEL: @signed_division_i8(
// CHECK-NEXT: %c-2_i8 = arith.constant -2 : i8
// CHECK-NEXT: %c15_i8 = arith.constant 15 : i8
// CHECK-NEXT: %c-15_i8 = arith.constant -15 : i8
// CHECK-NEXT: %c-14_i8 = arith.constant -14 : i8
// CHECK-NEXT: return %c-14_i8, %c-15_i8, %c15_i8, %c-2_i8 :
func.func @signed_division_i8() -> (i8, i8, i8, i8) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 7 : i8
  %0 = arith.divsi %c0, %c1 : i8
  %1 = arith.floordivsi %c0, %c1 : i8
  %c2 = arith.constant -7 : i8
  %2 = arith.ceildivsi %c0, %c2 : i8
  %3 = arith.remsi %c0, %c1 : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @unsigned_division_i8(
// CHECK-NEXT: %c2_i8 = arith.constant 2 : i8
// CHECK-NEXT: %c23_i8 = arith.constant 23 : i8
// CHECK-NEXT: %c22_i8 = arith.constant 22 : i8
// CHECK-NEXT: return %c22_i8, %c23_i8, %c2_i8 :
func.func @unsigned_division_i8() -> (i8, i8, i8) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 7 : i8
  %0 = arith.divui %c0, %c1 : i8
  %1 = arith.ceildivui %c0, %c1 : i8
  %2 = arith.remui %c0, %c1 : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @shifts_i8(
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %c-4_i8 = arith.constant -4 : i8
// CHECK-NEXT: %c-32_i8 = arith.constant -32 : i8
// CHECK-NEXT: return %c-32_i8, %c-4_i8, %c4_i8 :
func.func @shifts_i8() -> (i8, i8, i8) {
  %c0 = arith.constant 7 : i8
  %c1 = arith.constant 5 : i8
  %0 = arith.shli %c0, %c1 : i8
  %c2 = arith.constant -100 : i8
  %1 = arith.shrsi %c2, %c1 : i8
  %2 = arith.shrui %c2, %c1 : i8
  return %0, %1, %2 : i8, i8, i8
}

// CHECK-LABEL: @order_i8(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-100_i8 = arith.constant -100 : i8
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: return %c7_i8, %c-100_i8, %c-100_i8, %c7_i8, %true, %false :
func.func @order_i8() -> (i8, i8, i8, i8, i1, i1) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 7 : i8
  %0 = arith.maxsi %c0, %c1 : i8
  %1 = arith.maxui %c0, %c1 : i8
  %2 = arith.minsi %c0, %c1 : i8
  %3 = arith.minui %c0, %c1 : i8
  %4 = arith.cmpi slt, %c0, %c1 : i8
  %5 = arith.cmpi ult, %c0, %c1 : i8
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i1, i1
}

// CHECK-LABEL: @extended_i8(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c56_i8 = arith.constant 56 : i8
// CHECK-NEXT: %c4_i8 = arith.constant 4 : i8
// CHECK-NEXT: %c-3_i8 = arith.constant -3 : i8
// CHECK-NEXT: return %c-3_i8, %c4_i8, %c56_i8, %true :
func.func @extended_i8() -> (i8, i8, i8, i1) {
  %c0 = arith.constant -100 : i8
  %c1 = arith.constant 7 : i8
  %0:2 = arith.mulsi_extended %c0, %c1 : i8
  %1:2 = arith.mului_extended %c0, %c1 : i8
  %2:2 = arith.addui_extended %c0, %c0 : i8, i1
  return %0#1, %1#1, %2#0, %2#1 : i8, i8, i8, i1
}

// CHECK-LABEL: @arithmetic_i64(
// CHECK-NEXT: %c6917104856670842481_i64 = arith.constant 6917104856670842481 : i64
// CHECK-NEXT: %c-6917529062000832576_i64 = arith.constant -6917529062000832576 : i64
// CHECK-NEXT: %c-6917528993281355826_i64 = arith.constant -6917528993281355826 : i64
// CHECK-NEXT: %c-6917529027641094201_i64 = arith.constant -6917529027641094201 : i64
// CHECK-NEXT: %c34359738375_i64 = arith.constant 34359738375 : i64
// CHECK-NEXT: return %c-6917528993281355826_i64, %c-6917529062000832576_i64, %c6917104856670842481_i64, %c34359738375_i64, %c-6917529027641094201_i64, %c-6917529062000832576_i64 :
func.func @arithmetic_i64() -> (i64, i64, i64, i64, i64, i64) {
  %c0 = arith.constant -6917529027641094201 : i64
  %c1 = arith.constant 34359738375 : i64
  %0 = arith.addi %c0, %c1 : i64
  %1 = arith.subi %c0, %c1 : i64
  %2 = arith.muli %c0, %c1 : i64
  %3 = arith.andi %c0, %c1 : i64
  %4 = arith.ori %c0, %c1 : i64
  %5 = arith.xori %c0, %c1 : i64
  return %0, %1, %2, %3, %4, %5 : i64, i64, i64, i64, i64, i64
}

// CHECK-LABEL: @signed_division_i64(
// CHECK-NEXT: %c-32950464576_i64 = arith.constant -32950464576 : i64
// CHECK-NEXT: %c201326592_i64 = arith.constant 201326592 : i64
// CHECK-NEXT: %c-201326592_i64 = arith.constant -201326592 : i64
// CHECK-NEXT: %c-201326591_i64 = arith.constant -201326591 : i64
// CHECK-NEXT: return %c-201326591_i64, %c-201326592_i64, %c201326592_i64, %c-32950464576_i64 :
func.func @signed_division_i64() -> (i64, i64, i64, i64) {
  %c0 = arith.constant -6917529027641094201 : i64
  %c1 = arith.constant 34359738375 : i64
  %0 = arith.divsi %c0, %c1 : i64
  %1 = arith.floordivsi %c0, %c1 : i64
  %c2 = arith.constant -34359738375 : i64
  %2 = arith.ceildivsi %c0, %c2 : i64
  %3 = arith.remsi %c0, %c1 : i64
  return %0, %1, %2, %3 : i64, i64, i64, i64
}

// CHECK-LABEL: @unsigned_division_i64(
// CHECK-NEXT: %c32010915790_i64 = arith.constant 32010915790 : i64
// CHECK-NEXT: %c335544320_i64 = arith.constant 335544320 : i64
// CHECK-NEXT: %c335544319_i64 = arith.constant 335544319 : i64
// CHECK-NEXT: return %c335544319_i64, %c335544320_i64, %c32010915790_i64 :
func.func @unsigned_division_i64() -> (i64, i64, i64) {
  %c0 = arith.constant -6917529027641094201 : i64
  %c1 = arith.constant 34359738375 : i64
  %0 = arith.divui %c0, %c1 : i64
  %1 = arith.ceildivui %c0, %c1 : i64
  %2 = arith.remui %c0, %c1 : i64
  return %0, %1, %2 : i64, i64, i64
}

// CHECK-LABEL: @shifts_i64(
// CHECK-NEXT: %c4_i64 = arith.constant 4 : i64
// CHECK-NEXT: %c-4_i64 = arith.constant -4 : i64
// CHECK-NEXT: %c-2305843009213693952_i64 = arith.constant -2305843009213693952 : i64
// CHECK-NEXT: return %c-2305843009213693952_i64, %c-4_i64, %c4_i64 :
func.func @shifts_i64() -> (i64, i64, i64) {
  %c0 = arith.constant 34359738375 : i64
  %c1 = arith.constant 61 : i64
  %0 = arith.shli %c0, %c1 : i64
  %c2 = arith.constant -6917529027641094201 : i64
  %1 = arith.shrsi %c2, %c1 : i64
  %2 = arith.shrui %c2, %c1 : i64
  return %0, %1, %2 : i64, i64, i64
}

// CHECK-LABEL: @order_i64(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-6917529027641094201_i64 = arith.constant -6917529027641094201 : i64
// CHECK-NEXT: %c34359738375_i64 = arith.constant 34359738375 : i64
// CHECK-NEXT: return %c34359738375_i64, %c-6917529027641094201_i64, %c-6917529027641094201_i64, %c34359738375_i64, %true, %false :
func.func @order_i64() -> (i64, i64, i64, i64, i1, i1) {
  %c0 = arith.constant -6917529027641094201 : i64
  %c1 = arith.constant 34359738375 : i64
  %0 = arith.maxsi %c0, %c1 : i64
  %1 = arith.maxui %c0, %c1 : i64
  %2 = arith.minsi %c0, %c1 : i64
  %3 = arith.minui %c0, %c1 : i64
  %4 = arith.cmpi slt, %c0, %c1 : i64
  %5 = arith.cmpi ult, %c0, %c1 : i64
  return %0, %1, %2, %3, %4, %5 : i64, i64, i64, i64, i1, i1
}

// CHECK-LABEL: @extended_i64(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c4611686018427363214_i64 = arith.constant 4611686018427363214 : i64
// CHECK-NEXT: %c21474836484_i64 = arith.constant 21474836484 : i64
// CHECK-NEXT: %c-12884901891_i64 = arith.constant -12884901891 : i64
// CHECK-NEXT: return %c-12884901891_i64, %c21474836484_i64, %c4611686018427363214_i64, %true :
func.func @extended_i64() -> (i64, i64, i64, i1) {
  %c0 = arith.constant -6917529027641094201 : i64
  %c1 = arith.constant 34359738375 : i64
  %0:2 = arith.mulsi_extended %c0, %c1 : i64
  %1:2 = arith.mului_extended %c0, %c1 : i64
  %2:2 = arith.addui_extended %c0, %c0 : i64, i1
  return %0#1, %1#1, %2#0, %2#1 : i64, i64, i64, i1
}

// CHECK-LABEL: @arithmetic_i65(
// CHECK-NEXT: %c13834633884311924337_i65 = arith.constant 13834633884311924337 : i65
// CHECK-NEXT: %c-13835058089641914432_i65 = arith.constant -13835058089641914432 : i65
// CHECK-NEXT: %c-13835058020922437682_i65 = arith.constant -13835058020922437682 : i65
// CHECK-NEXT: %c-13835058055282176057_i65 = arith.constant -13835058055282176057 : i65
// CHECK-NEXT: %c34359738375_i65 = arith.constant 34359738375 : i65
// CHECK-NEXT: return %c-13835058020922437682_i65, %c-13835058089641914432_i65, %c13834633884311924337_i65, %c34359738375_i65, %c-13835058055282176057_i65, %c-13835058089641914432_i65 :
func.func @arithmetic_i65() -> (i65, i65, i65, i65, i65, i65) {
  %c0 = arith.constant -13835058055282176057 : i65
  %c1 = arith.constant 34359738375 : i65
  %0 = arith.addi %c0, %c1 : i65
  %1 = arith.subi %c0, %c1 : i65
  %2 = arith.muli %c0, %c1 : i65
  %3 = arith.andi %c0, %c1 : i65
  %4 = arith.ori %c0, %c1 : i65
  %5 = arith.xori %c0, %c1 : i65
  return %0, %1, %2, %3, %4, %5 : i65, i65, i65, i65, i65, i65
}

// CHECK-LABEL: @signed_division_i65(
// CHECK-NEXT: %c-31541178432_i65 = arith.constant -31541178432 : i65
// CHECK-NEXT: %c402653184_i65 = arith.constant 402653184 : i65
// CHECK-NEXT: %c-402653184_i65 = arith.constant -402653184 : i65
// CHECK-NEXT: %c-402653183_i65 = arith.constant -402653183 : i65
// CHECK-NEXT: return %c-402653183_i65, %c-402653184_i65, %c402653184_i65, %c-31541178432_i65 :
func.func @signed_division_i65() -> (i65, i65, i65, i65) {
  %c0 = arith.constant -13835058055282176057 : i65
  %c1 = arith.constant 34359738375 : i65
  %0 = arith.divsi %c0, %c1 : i65
  %1 = arith.floordivsi %c0, %c1 : i65
  %c2 = arith.constant -34359738375 : i65
  %2 = arith.ceildivsi %c0, %c2 : i65
  %3 = arith.remsi %c0, %c1 : i65
  return %0, %1, %2, %3 : i65, i65, i65, i65
}

// CHECK-LABEL: @unsigned_division_i65(
// CHECK-NEXT: %c29662105550_i65 = arith.constant 29662105550 : i65
// CHECK-NEXT: %c671088640_i65 = arith.constant 671088640 : i65
// CHECK-NEXT: %c671088639_i65 = arith.constant 671088639 : i65
// CHECK-NEXT: return %c671088639_i65, %c671088640_i65, %c29662105550_i65 :
func.func @unsigned_division_i65() -> (i65, i65, i65) {
  %c0 = arith.constant -13835058055282176057 : i65
  %c1 = arith.constant 34359738375 : i65
  %0 = arith.divui %c0, %c1 : i65
  %1 = arith.ceildivui %c0, %c1 : i65
  %2 = arith.remui %c0, %c1 : i65
  return %0, %1, %2 : i65, i65, i65
}

// CHECK-LABEL: @shifts_i65(
// CHECK-NEXT: %c4_i65 = arith.constant 4 : i65
// CHECK-NEXT: %c-4_i65 = arith.constant -4 : i65
// CHECK-NEXT: %c-4611686018427387904_i65 = arith.constant -4611686018427387904 : i65
// CHECK-NEXT: return %c-4611686018427387904_i65, %c-4_i65, %c4_i65 :
func.func @shifts_i65() -> (i65, i65, i65) {
  %c0 = arith.constant 34359738375 : i65
  %c1 = arith.constant 62 : i65
  %0 = arith.shli %c0, %c1 : i65
  %c2 = arith.constant -13835058055282176057 : i65
  %1 = arith.shrsi %c2, %c1 : i65
  %2 = arith.shrui %c2, %c1 : i65
  return %0, %1, %2 : i65, i65, i65
}

// CHECK-LABEL: @order_i65(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-13835058055282176057_i65 = arith.constant -13835058055282176057 : i65
// CHECK-NEXT: %c34359738375_i65 = arith.constant 34359738375 : i65
// CHECK-NEXT: return %c34359738375_i65, %c-13835058055282176057_i65, %c-13835058055282176057_i65, %c34359738375_i65, %true, %false :
func.func @order_i65() -> (i65, i65, i65, i65, i1, i1) {
  %c0 = arith.constant -13835058055282176057 : i65
  %c1 = arith.constant 34359738375 : i65
  %0 = arith.maxsi %c0, %c1 : i65
  %1 = arith.maxui %c0, %c1 : i65
  %2 = arith.minsi %c0, %c1 : i65
  %3 = arith.minui %c0, %c1 : i65
  %4 = arith.cmpi slt, %c0, %c1 : i65
  %5 = arith.cmpi ult, %c0, %c1 : i65
  return %0, %1, %2, %3, %4, %5 : i65, i65, i65, i65, i1, i1
}

// CHECK-LABEL: @extended_i65(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c9223372036854751118_i65 = arith.constant 9223372036854751118 : i65
// CHECK-NEXT: %c21474836484_i65 = arith.constant 21474836484 : i65
// CHECK-NEXT: %c-12884901891_i65 = arith.constant -12884901891 : i65
// CHECK-NEXT: return %c-12884901891_i65, %c21474836484_i65, %c9223372036854751118_i65, %true :
func.func @extended_i65() -> (i65, i65, i65, i1) {
  %c0 = arith.constant -13835058055282176057 : i65
  %c1 = arith.constant 34359738375 : i65
  %0:2 = arith.mulsi_extended %c0, %c1 : i65
  %1:2 = arith.mului_extended %c0, %c1 : i65
  %2:2 = arith.addui_extended %c0, %c0 : i65, i1
  return %0#1, %1#1, %2#0, %2#1 : i65, i65, i65, i1
}

// CHECK-LABEL: @arithmetic_i128(
// CHECK-NEXT: %c127605887595350101998320758231595396721_i128 = arith.constant 127605887595350101998320758231595396721 : i128
// CHECK-NEXT: %c-127605887595351923946339430376589504576_i128 = arith.constant -127605887595351923946339430376589504576 : i128
// CHECK-NEXT: %c-127605887595351923651191525197236678706_i128 = arith.constant -127605887595351923651191525197236678706 : i128
// CHECK-NEXT: %c-127605887595351923798765477786913091641_i128 = arith.constant -127605887595351923798765477786913091641 : i128
// CHECK-NEXT: %c147573952589676412935_i128 = arith.constant 147573952589676412935 : i128
// CHECK-NEXT: return %c-127605887595351923651191525197236678706_i128, %c-127605887595351923946339430376589504576_i128, %c127605887595350101998320758231595396721_i128, %c147573952589676412935_i128, %c-127605887595351923798765477786913091641_i128, %c-127605887595351923946339430376589504576_i128 :
func.func @arithmetic_i128() -> (i128, i128, i128, i128, i128, i128) {
  %c0 = arith.constant -127605887595351923798765477786913091641 : i128
  %c1 = arith.constant 147573952589676412935 : i128
  %0 = arith.addi %c0, %c1 : i128
  %1 = arith.subi %c0, %c1 : i128
  %2 = arith.muli %c0, %c1 : i128
  %3 = arith.andi %c0, %c1 : i128
  %4 = arith.ori %c0, %c1 : i128
  %5 = arith.xori %c0, %c1 : i128
  return %0, %1, %2, %3, %4, %5 : i128, i128, i128, i128, i128, i128
}

// CHECK-LABEL: @signed_division_i128(
// CHECK-NEXT: %c-141521114690490478656_i128 = arith.constant -141521114690490478656 : i128
// CHECK-NEXT: %c864691128455135232_i128 = arith.constant 864691128455135232 : i128
// CHECK-NEXT: %c-864691128455135232_i128 = arith.constant -864691128455135232 : i128
// CHECK-NEXT: %c-864691128455135231_i128 = arith.constant -864691128455135231 : i128
// CHECK-NEXT: return %c-864691128455135231_i128, %c-864691128455135232_i128, %c864691128455135232_i128, %c-141521114690490478656_i128 :
func.func @signed_division_i128() -> (i128, i128, i128, i128) {
  %c0 = arith.constant -127605887595351923798765477786913091641 : i128
  %c1 = arith.constant 147573952589676412935 : i128
  %0 = arith.divsi %c0, %c1 : i128
  %1 = arith.floordivsi %c0, %c1 : i128
  %c2 = arith.constant -147573952589676412935 : i128
  %2 = arith.ceildivsi %c0, %c2 : i128
  %3 = arith.remsi %c0, %c1 : i128
  return %0, %1, %2, %3 : i128, i128, i128, i128
}

// CHECK-LABEL: @unsigned_division_i128(
// CHECK-NEXT: %c137485889424366489550_i128 = arith.constant 137485889424366489550 : i128
// CHECK-NEXT: %c1441151880758558720_i128 = arith.constant 1441151880758558720 : i128
// CHECK-NEXT: %c1441151880758558719_i128 = arith.constant 1441151880758558719 : i128
// CHECK-NEXT: return %c1441151880758558719_i128, %c1441151880758558720_i128, %c137485889424366489550_i128 :
func.func @unsigned_division_i128() -> (i128, i128, i128) {
  %c0 = arith.constant -127605887595351923798765477786913091641 : i128
  %c1 = arith.constant 147573952589676412935 : i128
  %0 = arith.divui %c0, %c1 : i128
  %1 = arith.ceildivui %c0, %c1 : i128
  %2 = arith.remui %c0, %c1 : i128
  return %0, %1, %2 : i128, i128, i128
}

// CHECK-LABEL: @shifts_i128(
// CHECK-NEXT: %c4_i128 = arith.constant 4 : i128
// CHECK-NEXT: %c-4_i128 = arith.constant -4 : i128
// CHECK-NEXT: %c-42535295865117307932921825928971026432_i128 = arith.constant -42535295865117307932921825928971026432 : i128
// CHECK-NEXT: return %c-42535295865117307932921825928971026432_i128, %c-4_i128, %c4_i128 :
func.func @shifts_i128() -> (i128, i128, i128) {
  %c0 = arith.constant 147573952589676412935 : i128
  %c1 = arith.constant 125 : i128
  %0 = arith.shli %c0, %c1 : i128
  %c2 = arith.constant -127605887595351923798765477786913091641 : i128
  %1 = arith.shrsi %c2, %c1 : i128
  %2 = arith.shrui %c2, %c1 : i128
  return %0, %1, %2 : i128, i128, i128
}

// CHECK-LABEL: @order_i128(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-127605887595351923798765477786913091641_i128 = arith.constant -127605887595351923798765477786913091641 : i128
// CHECK-NEXT: %c147573952589676412935_i128 = arith.constant 147573952589676412935 : i128
// CHECK-NEXT: return %c147573952589676412935_i128, %c-127605887595351923798765477786913091641_i128, %c-127605887595351923798765477786913091641_i128, %c147573952589676412935_i128, %true, %false :
func.func @order_i128() -> (i128, i128, i128, i128, i1, i1) {
  %c0 = arith.constant -127605887595351923798765477786913091641 : i128
  %c1 = arith.constant 147573952589676412935 : i128
  %0 = arith.maxsi %c0, %c1 : i128
  %1 = arith.maxui %c0, %c1 : i128
  %2 = arith.minsi %c0, %c1 : i128
  %3 = arith.minui %c0, %c1 : i128
  %4 = arith.cmpi slt, %c0, %c1 : i128
  %5 = arith.cmpi ult, %c0, %c1 : i128
  return %0, %1, %2, %3, %4, %5 : i128, i128, i128, i128, i1, i1
}

// CHECK-LABEL: @extended_i128(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c85070591730234615865843651857942028174_i128 = arith.constant 85070591730234615865843651857942028174 : i128
// CHECK-NEXT: %c92233720368547758084_i128 = arith.constant 92233720368547758084 : i128
// CHECK-NEXT: %c-55340232221128654851_i128 = arith.constant -55340232221128654851 : i128
// CHECK-NEXT: return %c-55340232221128654851_i128, %c92233720368547758084_i128, %c85070591730234615865843651857942028174_i128, %true :
func.func @extended_i128() -> (i128, i128, i128, i1) {
  %c0 = arith.constant -127605887595351923798765477786913091641 : i128
  %c1 = arith.constant 147573952589676412935 : i128
  %0:2 = arith.mulsi_extended %c0, %c1 : i128
  %1:2 = arith.mului_extended %c0, %c1 : i128
  %2:2 = arith.addui_extended %c0, %c0 : i128, i1
  return %0#1, %1#1, %2#0, %2#1 : i128, i128, i128, i1
}

// CHECK-LABEL: @arithmetic_i1000(
// CHECK-NEXT: %c-10000259247930538838720518_i1000 = arith.constant -10000259247930538838720518 : i1000
// CHECK-NEXT: %c-9999629623965269419360257_i1000 = arith.constant -9999629623965269419360257 : i1000
// CHECK-NEXT: %c629623965269419360261_i1000 = arith.constant 629623965269419360261 : i1000
// CHECK-NEXT: %c-10000000000000000000070003000000000000000000021_i1000 = arith.constant -10000000000000000000070003000000000000000000021 : i1000
// CHECK-NEXT: %c-10001000000000000000000010_i1000 = arith.constant -10001000000000000000000010 : i1000
// CHECK-NEXT: %c-9998999999999999999999996_i1000 = arith.constant -9998999999999999999999996 : i1000
// CHECK-NEXT: return %c-9998999999999999999999996_i1000, %c-10001000000000000000000010_i1000, %c-10000000000000000000070003000000000000000000021_i1000, %c629623965269419360261_i1000, %c-9999629623965269419360257_i1000, %c-10000259247930538838720518_i1000 :
func.func @arithmetic_i1000() -> (i1000, i1000, i1000, i1000, i1000, i1000) {
  %c0 = arith.constant -10000000000000000000000003 : i1000
  %c1 = arith.constant 1000000000000000000007 : i1000
  %0 = arith.addi %c0, %c1 : i1000
  %1 = arith.subi %c0, %c1 : i1000
  %2 = arith.muli %c0, %c1 : i1000
  %3 = arith.andi %c0, %c1 : i1000
  %4 = arith.ori %c0, %c1 : i1000
  %5 = arith.xori %c0, %c1 : i1000
  return %0, %1, %2, %3, %4, %5 : i1000, i1000, i1000, i1000, i1000, i1000
}

// CHECK-LABEL: @signed_division_i1000(
// CHECK-NEXT: %c-999999999999999930010_i1000 = arith.constant -999999999999999930010 : i1000
// CHECK-NEXT: %c10000_i1000 = arith.constant 10000 : i1000
// CHECK-NEXT: %c-10000_i1000 = arith.constant -10000 : i1000
// CHECK-NEXT: %c-9999_i1000 = arith.constant -9999 : i1000
// CHECK-NEXT: return %c-9999_i1000, %c-10000_i1000, %c10000_i1000, %c-999999999999999930010_i1000 :
func.func @signed_division_i1000() -> (i1000, i1000, i1000, i1000) {
  %c0 = arith.constant -10000000000000000000000003 : i1000
  %c1 = arith.constant 1000000000000000000007 : i1000
  %0 = arith.divsi %c0, %c1 : i1000
  %1 = arith.floordivsi %c0, %c1 : i1000
  %c2 = arith.constant -1000000000000000000007 : i1000
  %2 = arith.ceildivsi %c0, %c2 : i1000
  %3 = arith.remsi %c0, %c1 : i1000
  return %0, %1, %2, %3 : i1000, i1000, i1000, i1000
}

// CHECK-LABEL: @unsigned_division_i1000(
// CHECK-NEXT: %c984489235500169515359_i1000 = arith.constant 984489235500169515359 : i1000
// CHECK-NEXT: %c10715086071862673209409244888096979393148183402838657218685466599883639910718562958732798308781928640564817141014057967767917732869824734661609153444609801661303303700711962373791951479157387405261410521798944763146752067614806154217138279472773419835051228521377128228815071222003_i1000 = arith.constant 10715086071862673209409244888096979393148183402838657218685466599883639910718562958732798308781928640564817141014057967767917732869824734661609153444609801661303303700711962373791951479157387405261410521798944763146752067614806154217138279472773419835051228521377128228815071222003 : i1000
// CHECK-NEXT: %c10715086071862673209409244888096979393148183402838657218685466599883639910718562958732798308781928640564817141014057967767917732869824734661609153444609801661303303700711962373791951479157387405261410521798944763146752067614806154217138279472773419835051228521377128228815071222002_i1000 = arith.constant 10715086071862673209409244888096979393148183402838657218685466599883639910718562958732798308781928640564817141014057967767917732869824734661609153444609801661303303700711962373791951479157387405261410521798944763146752067614806154217138279472773419835051228521377128228815071222002 : i1000
// CHECK-NEXT: return %c10715086071862673209409244888096979393148183402838657218685466599883639910718562958732798308781928640564817141014057967767917732869824734661609153444609801661303303700711962373791951479157387405261410521798944763146752067614806154217138279472773419835051228521377128228815071222002_i1000, %c10715086071862673209409244888096979393148183402838657218685466599883639910718562958732798308781928640564817141014057967767917732869824734661609153444609801661303303700711962373791951479157387405261410521798944763146752067614806154217138279472773419835051228521377128228815071222003_i1000, %c984489235500169515359_i1000 :
func.func @unsigned_division_i1000() -> (i1000, i1000, i1000) {
  %c0 = arith.constant -10000000000000000000000003 : i1000
  %c1 = arith.constant 1000000000000000000007 : i1000
  %0 = arith.divui %c0, %c1 : i1000
  %1 = arith.ceildivui %c0, %c1 : i1000
  %2 = arith.remui %c0, %c1 : i1000
  return %0, %1, %2 : i1000, i1000, i1000
}

// CHECK-LABEL: @shifts_i1000(
// CHECK-NEXT: %c7_i1000 = arith.constant 7 : i1000
// CHECK-NEXT: %c-1_i1000 = arith.constant -1 : i1000
// CHECK-NEXT: %c-1339385758982834151185531311325002263201756014631917009304687985462938813906170153116497973519619822659493341146941433531483931607115392554498072196837321850491820971853028873177634325632796392734744272769130809372947742658424845944895692993259632864321399559710817770957553728956578048354650708508672_i1000 = arith.constant -1339385758982834151185531311325002263201756014631917009304687985462938813906170153116497973519619822659493341146941433531483931607115392554498072196837321850491820971853028873177634325632796392734744272769130809372947742658424845944895692993259632864321399559710817770957553728956578048354650708508672 : i1000
// CHECK-NEXT: return %c-1339385758982834151185531311325002263201756014631917009304687985462938813906170153116497973519619822659493341146941433531483931607115392554498072196837321850491820971853028873177634325632796392734744272769130809372947742658424845944895692993259632864321399559710817770957553728956578048354650708508672_i1000, %c-1_i1000, %c7_i1000 :
func.func @shifts_i1000() -> (i1000, i1000, i1000) {
  %c0 = arith.constant 1000000000000000000007 : i1000
  %c1 = arith.constant 997 : i1000
  %0 = arith.shli %c0, %c1 : i1000
  %c2 = arith.constant -10000000000000000000000003 : i1000
  %1 = arith.shrsi %c2, %c1 : i1000
  %2 = arith.shrui %c2, %c1 : i1000
  return %0, %1, %2 : i1000, i1000, i1000
}

// CHECK-LABEL: @order_i1000(
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-10000000000000000000000003_i1000 = arith.constant -10000000000000000000000003 : i1000
// CHECK-NEXT: %c1000000000000000000007_i1000 = arith.constant 1000000000000000000007 : i1000
// CHECK-NEXT: return %c1000000000000000000007_i1000, %c-10000000000000000000000003_i1000, %c-10000000000000000000000003_i1000, %c1000000000000000000007_i1000, %true, %false :
func.func @order_i1000() -> (i1000, i1000, i1000, i1000, i1, i1) {
  %c0 = arith.constant -10000000000000000000000003 : i1000
  %c1 = arith.constant 1000000000000000000007 : i1000
  %0 = arith.maxsi %c0, %c1 : i1000
  %1 = arith.maxui %c0, %c1 : i1000
  %2 = arith.minsi %c0, %c1 : i1000
  %3 = arith.minui %c0, %c1 : i1000
  %4 = arith.cmpi slt, %c0, %c1 : i1000
  %5 = arith.cmpi ult, %c0, %c1 : i1000
  return %0, %1, %2, %3, %4, %5 : i1000, i1000, i1000, i1000, i1, i1
}

// CHECK-LABEL: @extended_i1000(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %c-20000000000000000000000006_i1000 = arith.constant -20000000000000000000000006 : i1000
// CHECK-NEXT: %c1000000000000000000006_i1000 = arith.constant 1000000000000000000006 : i1000
// CHECK-NEXT: %c-1_i1000 = arith.constant -1 : i1000
// CHECK-NEXT: return %c-1_i1000, %c1000000000000000000006_i1000, %c-20000000000000000000000006_i1000, %true :
func.func @extended_i1000() -> (i1000, i1000, i1000, i1) {
  %c0 = arith.constant -10000000000000000000000003 : i1000
  %c1 = arith.constant 1000000000000000000007 : i1000
  %0:2 = arith.mulsi_extended %c0, %c1 : i1000
  %1:2 = arith.mului_extended %c0, %c1 : i1000
  %2:2 = arith.addui_extended %c0, %c0 : i1000, i1
  return %0#1, %1#1, %2#0, %2#1 : i1000, i1000, i1000, i1
}

// As a signed `i1`, true is -1.
// CHECK-LABEL: @bits(
// CHECK-NEXT: %true = arith.constant true
// CHECK-NEXT: %false = arith.constant false
// CHECK-NEXT: return %false, %true, %true, %true, %false, %true, %true, %false, %false, %true :
func.func @bits() -> (i1, i1, i1, i1, i1, i1, i1, i1, i1, i1) {
  %c0 = arith.constant true
  %0 = arith.addi %c0, %c0 : i1
  %c1 = arith.constant false
  %1 = arith.subi %c1, %c0 : i1
  %2 = arith.muli %c0, %c0 : i1
  %3 = arith.divui %c0, %c0 : i1
  %4 = arith.maxsi %c0, %c1 : i1
  %5 = arith.maxui %c0, %c1 : i1
  %6 = arith.cmpi slt, %c0, %c1 : i1
  %7 = arith.cmpi ult, %c0, %c1 : i1
  %8:2 = arith.mulsi_extended %c0, %c0 : i1
  %9:2 = arith.addui_extended %c0, %c0 : i1, i1
  return %0, %1, %2, %3, %4, %5, %6, %7, %8#1, %9#1 : i1, i1, i1, i1, i1, i1, i1, i1, i1, i1
}

// CHECK-LABEL: @casts(
// CHECK-NEXT: %c253 = arith.constant 253 : index
// CHECK-NEXT: %c-3 = arith.constant -3 : index
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c18446744073709551614_i65 = arith.constant 18446744073709551614 : i65
// CHECK-NEXT: %c-2_i65 = arith.constant -2 : i65
// CHECK-NEXT: %c1_i8 = arith.constant 1 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: return %c-1_i8, %c1_i8, %c-2_i65, %c18446744073709551614_i65, %c-128_i8, %c-3, %c253 :
func.func @casts() -> (i8, i8, i65, i65, i8, index, index) {
  %c0 = arith.constant true
  %0 = arith.extsi %c0 : i1 to i8
  %1 = arith.extui %c0 : i1 to i8
  %c1 = arith.constant -2 : i64
  %2 = arith.extsi %c1 : i64 to i65
  %3 = arith.extui %c1 : i64 to i65
  %c2 = arith.constant 18446744073709552000 : i128
  %4 = arith.trunci %c2 : i128 to i8
  %c3 = arith.constant -3 : i8
  %5 = arith.index_cast %c3 : i8 to index
  %6 = arith.index_castui %c3 : i8 to index
  return %0, %1, %2, %3, %4, %5, %6 : i8, i8, i65, i65, i8, index, index
}

// CHECK-LABEL: @division_by_zero(
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c7_i128 = arith.constant 7 : i128
// CHECK-NEXT: %c0_i128 = arith.constant 0 : i128
// CHECK-NEXT: %0 = arith.divsi %c7_i8, %c0_i8 : i8
// CHECK-NEXT: %1 = arith.divui %c7_i8, %c0_i8 : i8
// CHECK-NEXT: %2 = arith.ceildivsi %c7_i8, %c0_i8 : i8
// CHECK-NEXT: %3 = arith.ceildivui %c7_i8, %c0_i8 : i8
// CHECK-NEXT: %4 = arith.floordivsi %c7_i8, %c0_i8 : i8
// CHECK-NEXT: %5 = arith.remsi %c7_i8, %c0_i8 : i8
// CHECK-NEXT: %6 = arith.remui %c7_i8, %c0_i8 : i8
// CHECK-NEXT: %7 = arith.divui %c7_i128, %c0_i128 : i128
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5, %6, %7 :
func.func @division_by_zero() -> (i8, i8, i8, i8, i8, i8, i8, i128) {
  %c0 = arith.constant 7 : i8
  %c1 = arith.constant 0 : i8
  %0 = arith.divsi %c0, %c1 : i8
  %1 = arith.divui %c0, %c1 : i8
  %2 = arith.ceildivsi %c0, %c1 : i8
  %3 = arith.ceildivui %c0, %c1 : i8
  %4 = arith.floordivsi %c0, %c1 : i8
  %5 = arith.remsi %c0, %c1 : i8
  %6 = arith.remui %c0, %c1 : i8
  %c2 = arith.constant 7 : i128
  %c3 = arith.constant 0 : i128
  %7 = arith.divui %c2, %c3 : i128
  return %0, %1, %2, %3, %4, %5, %6, %7 : i8, i8, i8, i8, i8, i8, i8, i128
}

// CHECK-LABEL: @division_overflows(
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
// CHECK-NEXT: %c-1_i64 = arith.constant -1 : i64
// CHECK-NEXT: %c-18446744073709551616_i65 = arith.constant -18446744073709551616 : i65
// CHECK-NEXT: %c-1_i65 = arith.constant -1 : i65
// CHECK-NEXT: %0 = arith.divsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %1 = arith.ceildivsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %2 = arith.floordivsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %3 = arith.remsi %c-128_i8, %c-1_i8 : i8
// CHECK-NEXT: %4 = arith.divsi %c-9223372036854775808_i64, %c-1_i64 : i64
// CHECK-NEXT: %5 = arith.divsi %c-18446744073709551616_i65, %c-1_i65 : i65
// CHECK-NEXT: return %0, %1, %2, %3, %4, %5 :
func.func @division_overflows() -> (i8, i8, i8, i8, i64, i65) {
  %c0 = arith.constant -128 : i8
  %c1 = arith.constant -1 : i8
  %0 = arith.divsi %c0, %c1 : i8
  %1 = arith.ceildivsi %c0, %c1 : i8
  %2 = arith.floordivsi %c0, %c1 : i8
  %3 = arith.remsi %c0, %c1 : i8
  %c2 = arith.constant -9223372036854775808 : i64
  %c3 = arith.constant -1 : i64
  %4 = arith.divsi %c2, %c3 : i64
  %c4 = arith.constant -18446744073709551616 : i65
  %c5 = arith.constant -1 : i65
  %5 = arith.divsi %c4, %c5 : i65
  return %0, %1, %2, %3, %4, %5 : i8, i8, i8, i8, i64, i65
}

// CHECK-LABEL: @division_of_minimum(
// CHECK-NEXT: %c0_i8 = arith.constant 0 : i8
// CHECK-NEXT: %c43_i8 = arith.constant 43 : i8
// CHECK-NEXT: %c-43_i8 = arith.constant -43 : i8
// CHECK-NEXT: %c-42_i8 = arith.constant -42 : i8
// CHECK-NEXT: return %c-42_i8, %c-43_i8, %c43_i8, %c0_i8 :
func.func @division_of_minimum() -> (i8, i8, i8, i8) {
  %c0 = arith.constant -128 : i8
  %c1 = arith.constant 3 : i8
  %0 = arith.ceildivsi %c0, %c1 : i8
  %1 = arith.floordivsi %c0, %c1 : i8
  %c2 = arith.constant -3 : i8
  %2 = arith.ceildivsi %c0, %c2 : i8
  %c3 = arith.constant -1 : i8
  %3 = arith.divui %c0, %c3 : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// CHECK-LABEL: @promises_kept(
// CHECK-NEXT: %c-32_i8 = arith.constant -32 : i8
// CHECK-NEXT: %c127_i8 = arith.constant 127 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: return %c127_i8, %c-128_i8, %c-32_i8 :
func.func @promises_kept() -> (i8, i8, i8) {
  %c0 = arith.constant 7 : i8
  %c1 = arith.constant 120 : i8
  %0 = arith.addi %c0, %c1 overflow<nsw> : i8
  %c2 = arith.constant 121 : i8
  %1 = arith.addi %c0, %c2 overflow<nuw> : i8
  %c3 = arith.constant -128 : i8
  %c4 = arith.constant 4 : i8
  %2 = arith.divsi %c3, %c4 exact : i8
  return %0, %1, %2 : i8, i8, i8
}

// The result is poison, for which the value without the flag may stand.
// CHECK-LABEL: @promises_broken(
// CHECK-NEXT: %c3_i8 = arith.constant 3 : i8
// CHECK-NEXT: %c-32_i8 = arith.constant -32 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c-128_i8 = arith.constant -128 : i8
// CHECK-NEXT: return %c-128_i8, %c-1_i8, %c-32_i8, %c3_i8, %c3_i8 :
func.func @promises_broken() -> (i8, i8, i8, i8, i8) {
  %c0 = arith.constant 7 : i8
  %c1 = arith.constant 121 : i8
  %0 = arith.addi %c0, %c1 overflow<nsw> : i8
  %c2 = arith.constant 8 : i8
  %1 = arith.subi %c0, %c2 overflow<nuw> : i8
  %c3 = arith.constant 5 : i8
  %2 = arith.shli %c0, %c3 overflow<nsw> : i8
  %c4 = arith.constant 1 : i8
  %3 = arith.shrui %c0, %c4 exact : i8
  %c5 = arith.constant 2 : i8
  %4 = arith.divsi %c0, %c5 exact : i8
  return %0, %1, %2, %3, %4 : i8, i8, i8, i8, i8
}

// CHECK-LABEL: @shift_too_far(
// CHECK-NEXT: %c7_i8 = arith.constant 7 : i8
// CHECK-NEXT: %c8_i8 = arith.constant 8 : i8
// CHECK-NEXT: %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT: %c7_i65 = arith.constant 7 : i65
// CHECK-NEXT: %c65_i65 = arith.constant 65 : i65
// CHECK-NEXT: %0 = arith.shli %c7_i8, %c8_i8 : i8
// CHECK-NEXT: %1 = arith.shrsi %c7_i8, %c-1_i8 : i8
// CHECK-NEXT: %2 = arith.shrui %c7_i65, %c65_i65 : i65
// CHECK-NEXT: return %0, %1, %2 :
func.func @shift_too_far() -> (i8, i8, i65) {
  %c0 = arith.constant 7 : i8
  %c1 = arith.constant 8 : i8
  %0 = arith.shli %c0, %c1 : i8
  %c2 = arith.constant -1 : i8
  %1 = arith.shrsi %c0, %c2 : i8
  %c3 = arith.constant 7 : i65
  %c4 = arith.constant 65 : i65
  %2 = arith.shrui %c3, %c4 : i65
  return %0, %1, %2 : i8, i8, i65
}
