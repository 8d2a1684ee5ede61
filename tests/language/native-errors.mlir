// RUN: not mg-opt %s --load-rules=%S/native.pdl --split-input-file 2>&1 | FileCheck %s --check-prefix=ALONE
// RUN: not mg-opt %s --load-rules=%S/native-companion.pdl --split-input-file 2>&1 | FileCheck %s

// ALONE-NOT: i16
// CHECK: error: 'far.flip' op {{.*}}an integer of at most 8 bits
func.func @only_the_definition_refuses(%x: i16) {
  %0 = "far.flip"(%x) : (i16) -> i16
  return
}

// -----

// ALONE: error: 'far.flip' op {{.*}}a small integer
// CHECK: error: 'far.flip' op {{.*}}an integer of at most 8 bits
func.func @the_stand_in_refuses(%x: f32) {
  %0 = "far.flip"(%x) : (f32) -> f32
  return
}

// -----

// ALONE: error: 'far.step' has no custom form
// ALONE: note: if its text was C++, give it a `format` or its `native syntax` in a companion file
// CHECK-NOT: far.step
func.func @syntax(%x: i8) {
  %0 = far.step %x : i8 to i8
  return
}

// -----

// ALONE-NOT: anything
// CHECK: error: expected {{.*}}integer
func.func private @any_text(!far.box<of "anything">)

// -----

// ALONE: error: 'far.open' op {{.*}}far.box
// CHECK: error: 'far.open' op {{.*}}far.box
func.func @another_type(%x: i8) {
  "far.open"(%x) <{mode = #far.mode<a>}> : (i8) -> ()
  return
}

// -----

// ALONE: error: custom op 'far.added' is unknown
// CHECK-NOT: is unknown
far.added
