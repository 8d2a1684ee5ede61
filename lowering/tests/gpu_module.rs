//! What a compiler of kernels needs of a `gpu.module`: its target, and its body as LLVM IR.

use std::sync::Arc;

use mg_dialects::gpu::{Format, NvvmTarget, Object};
use mg_ir::{Module, ParseOptions, Registry, Source};

#[test]
fn a_gpu_module_gives_its_target_and_its_kernels() {
    let text = r#"
        gpu.module @m [#nvvm.target<chip = "sm_90", link = ["a.bc"], flags = {fast}>] {
          llvm.func @k() attributes {nvvm.kernel} { llvm.return }
        }
        llvm.func @host()"#;
    let registry = Arc::new(Registry::new(mg_dialects::DIALECTS.iter().copied()));
    let module = Module::parse(&registry, &Arc::new(Source::new("test", text)), ParseOptions::default()).unwrap();
    let ir = module.body();
    let op = ir.ops(ir.entry(ir.roots()[0]).unwrap()).next().unwrap();
    assert_eq!(
        mg_lowering::export_gpu_module(ir, op, |_| None).unwrap(),
        "define ptx_kernel void @k() {\nbb0:\n  ret void\n}\n"
    );

    let attr = ir.attr(op, "targets").unwrap().as_array().unwrap()[0];
    let target = NvvmTarget::from_attr(attr).unwrap();
    assert_eq!((&*target.chip, target.opt_level, &*target.link[0]), ("sm_90", 2, "a.bc"));
    assert_eq!(target.to_attr(), attr);

    let object = Object::new(attr, Format::Binary, &(0..=255).collect::<Vec<u8>>());
    assert_eq!(Object::from_attr(object.to_attr()), Some(object));
}
