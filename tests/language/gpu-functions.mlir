// RUN: mg-opt %s --allow-unregistered-dialect --apply-rules=%S/gpu-functions.pdl | FileCheck %s

// CHECK:      "t.seen"() <{format = "isa", kernel = @k::@m, text = "ret;\0A"}>
// CHECK-NEXT: "t.space"() <{number = 1 : i64}>
// CHECK-NEXT: "t.space"() <{number = 3 : i64}>
// CHECK-NEXT: "t.space"() <{number = 0 : i64}>
func.func @f(%g: memref<f32, #gpu.address_space<global>>, %w: memref<f32, #gpu.address_space<workgroup>>,
             %p: memref<f32, #gpu.address_space<private>>) {
  "t.launch"() {kernel = @m::@k, objects = [#gpu.object<#nvvm.target, assembly = "ret;\n">]} : () -> ()
  "t.use"(%g) : (memref<f32, #gpu.address_space<global>>) -> ()
  "t.use"(%w) : (memref<f32, #gpu.address_space<workgroup>>) -> ()
  "t.use"(%p) : (memref<f32, #gpu.address_space<private>>) -> ()
  return
}
