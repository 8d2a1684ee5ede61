// RUN: mg-opt %s --split-input-file --verify-diagnostics

// Unknown dialects need --allow-unregistered-dialect.

// expected-error @+2 {{op 't.op' is unknown}}
// expected-note @+1 {{to keep unknown ops as they are, pass --allow-unregistered-dialect}}
"t.op"() : () -> ()

// -----

// expected-error @+2 {{type of the unknown dialect 't'}}
// expected-note @+1 {{to keep it as it is, pass --allow-unregistered-dialect}}
!a = !t.box

// -----

// expected-error @+2 {{attribute of the unknown dialect 't'}}
// expected-note @+1 {{to keep it as it is, pass --allow-unregistered-dialect}}
#a = #t.mark
