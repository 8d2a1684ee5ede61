// RUN: mg-opt %s --allow-unregistered-dialect --split-input-file --symbol-dce | FileCheck %s
// RUN: not mg-opt %s --allow-unregistered-dialect -p 'builtin.module(any(func.func(symbol-dce)))' 2>&1 | FileCheck %s --check-prefix=ANCHOR
// ANCHOR: 'func.func' op is no symbol table

// CHECK-LABEL: module @reach
// CHECK-NOT: @dead
// CHECK: memref.global "private" @table
// CHECK-NEXT: func.func private @leaf
// CHECK: func.func private @middle
// CHECK: func.func @root
// CHECK-NOT: @dead
// CHECK: llvm.func internal @linkage_is_not_visibility
module @reach {
  memref.global "private" @dead_table : memref<i32>
  memref.global "private" @table : memref<i32>
  func.func private @leaf()
  func.func private @middle() {
    %m = memref.get_global @table : memref<i32>
    %f = func.constant @leaf : () -> ()
    return
  }
  func.func @root(%c: i1) {
    scf.if %c { func.call @middle() : () -> () }
    return
  }
  func.func private @dead_ping() {
    call @dead_pong() : () -> ()
    return
  }
  func.func private @dead_pong() {
    %m = memref.get_global @dead_table : memref<i32>
    call @dead_ping() : () -> ()
    return
  }
  func.func nested @dead_nested()
  llvm.func internal @linkage_is_not_visibility() { llvm.return }
}

// -----

// CHECK-LABEL: module @tables
// CHECK-NOT: @shadowed
// CHECK: module @inner
// CHECK-NEXT: func.func nested @from_outside
// CHECK-NEXT: func.func private @shadowed
// CHECK-NEXT: func.func @user
// CHECK-NOT: @dead
// CHECK: "some.user"
module @tables {
  func.func private @shadowed()
  module @inner {
    func.func nested @from_outside()
    func.func nested @dead()
    func.func private @shadowed()
    func.func @user() {
      call @shadowed() : () -> ()
      return
    }
  }
  module @dead_module attributes {sym_visibility = "private"} {
    func.func @public() { return }
  }
  "some.user"() {target = @inner::@from_outside} : () -> ()
}

// -----

// CHECK-LABEL: module @unknown
// CHECK-NEXT: private @in_property
// CHECK-NEXT: private @in_list
// CHECK-NEXT: private @"in text"
// CHECK-NEXT: private @in_alias
// CHECK-NEXT: private @in_type
// CHECK-NEXT: private @in_region
// CHECK-NEXT: module @inner
// CHECK-NEXT: nested @in_path
// CHECK-NEXT: }
// CHECK-NEXT: "some.symbol"
// CHECK: private @maybe_used
#alias = [@in_alias]
module @unknown {
  func.func private @in_property()
  func.func private @in_list()
  func.func private @"in text"()
  func.func private @in_alias()
  func.func private @in_type()
  func.func private @in_region()
  func.func private @in_string()
  module @inner {
    func.func nested @in_path()
    func.func nested @dead()
  }
  "some.symbol"() {sym_name = "s", sym_visibility = "private"} : () -> ()
  %r = "some.op"() <{p = @in_property}> ({
    func.func private @maybe_used()
    "some.use"() {f = @in_region, s = "@in_string"} : () -> ()
  }) {a = [{b = @in_list}], t = #some.text<@"in\20text", #alias, @inner::@in_path>} : () -> tuple<!some.type<@in_type>>
}
