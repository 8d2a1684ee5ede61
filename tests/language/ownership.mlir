// RUN: not mg-opt %s --load-rules=%S/ownership.pdl --lower-carelessly 2>&1 | FileCheck %s
// RUN: mg-opt %s --load-rules=%S/ownership.pdl --lower-twice 2>&1 | FileCheck %s --check-prefix=STRAND

// CHECK: rule Share declined: it gives a value that exists, but each 'tuple<i64>' must own a new resource
// STRAND: rule Strand declined: 'my.yield' would be left outside its op
func.func @shared(%a: tuple<i64>) -> i64 {
  %b = my.same %a : tuple<i64>
  %n = box.get %b : tuple<i64>
  return %n : i64
}

// Nothing would free the boxes that a loop carries, if that loop stays.
// CHECK: error: 'my.yield' op passes a 'tuple<i64>' on to where --lower-carelessly cannot follow it
func.func @carried(%x: i64) -> i64 {
  %a = box.new %x : tuple<i64>
  %b = my.twice %a : tuple<i64> {
  ^bb0(%old: tuple<i64>):
    %n = box.get %old : tuple<i64>
    %new = box.new %n : tuple<i64>
    my.yield %new : tuple<i64>
  }
  %n = box.get %b : tuple<i64>
  return %n : i64
}
