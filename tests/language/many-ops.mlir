// The ops of a large module are lowered in parts, on several threads. A failure is still the one that comes first.
// RUN: not mg-opt %s --load-rules=%S/many-ops.pdl --low=strict --split-input-file 2>&1 | FileCheck %s
// CHECK: error: --low cannot lower 't.bad'
// CHECK: error: --low needs this 't.old' gone; run --cse first
"t.top"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()

// -----

"t.bad"() {n = 1} : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> () "t.end"() : () -> ()
"t.old"() : () -> ()
