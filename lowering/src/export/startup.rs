//! What runs before a program and after it: its constructors and destructors.

use mg_ir::{Attr, Ir, Op};

use super::Writer;
use super::attributes::given;
use super::global::is_plain;

/// Under [`Startup::Host`], the functions that call all constructors and all destructors.
pub(crate) const START: &str = "mg.start";
pub(crate) const FINISH: &str = "mg.finish";

/// Under [`Startup::Host`], the function that says whether an address is that of a global, or is held by one.
pub(crate) const IS_KEPT: &str = "mg.is_kept";

/// What calls the constructors.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Startup {
    /// Nothing can be counted on, as on a GPU.
    Nothing,
    Loader,
    /// The code around the entry. If it `frees_memrefs`, it needs [`IS_KEPT`].
    Host {
        frees_memrefs: bool,
    },
}

impl Writer<'_> {
    /// `op` is an `llvm.mlir.global_ctors` or an `llvm.mlir.global_dtors`.
    pub(super) fn note_structors(&mut self, ir: &Ir, op: Op) {
        let list = |name| given(ir, op, name).and_then(Attr::as_array);
        let (constructors, priorities) = (list("ctors"), list("priorities").unwrap_or_default());
        for (&function, priority) in constructors.or(list("dtors")).unwrap_or_default().iter().zip(priorities) {
            let Some(priority) = priority.as_scalar().and_then(|number| number.to_i64()) else {
                self.unfit("priorities", *priority);
                return;
            };
            let noted = if constructors.is_some() { &mut self.constructors } else { &mut self.destructors };
            noted.push((priority, function));
        }
    }

    /// `symbols` are all that the module has.
    pub(super) fn startup(&mut self, ir: &Ir, symbols: impl Iterator<Item = Op>, startup: Startup) {
        let (mut first, mut last) = (std::mem::take(&mut self.constructors), std::mem::take(&mut self.destructors));
        let Startup::Host { frees_memrefs } = startup else {
            self.for_loader("llvm.global_ctors", &first);
            return self.for_loader("llvm.global_dtors", &last);
        };
        first.sort_by_key(|&(priority, _)| priority);
        last.sort_by_key(|&(priority, _)| priority);
        last.reverse();
        for (name, functions) in [(START, first), (FINISH, last)] {
            self.display(format_args!("\ndefine void @{name}() {{\n"));
            functions
                .iter()
                .for_each(|&(_, function)| _ = self.text("  call void ").symbol(Some(function)).text("()\n"));
            self.text("  ret void\n}\n");
        }
        if frees_memrefs {
            self.kept_test(ir, symbols.filter(|&op| ir.opcode(op).name() == "llvm.mlir.global" && is_plain(ir, op)));
        }
    }

    fn for_loader(&mut self, name: &str, functions: &[(i64, Attr)]) {
        const ENTRY: &str = "{ i32, ptr, ptr }";
        if !functions.is_empty() {
            self.display(format_args!("\n@{name} = appending global [{} x {ENTRY}] [", functions.len()));
            self.separated(functions, |out, &(priority, function)| {
                out.text(ENTRY).text(" { i32 ").int(priority).text(", ptr ").symbol(Some(function)).text(", ptr null }")
            });
            self.text("]\n");
        }
    }

    fn kept_test(&mut self, ir: &Ir, globals: impl Iterator<Item = Op>) {
        self.intrinsics.insert("memmem".into(), "declare ptr @memmem(ptr, i64, ptr, i64)\n".into());
        self.display(format_args!("\ndefine zeroext i1 @{IS_KEPT}(ptr %it) {{\n"));
        self.text("  %slot = alloca ptr\n  store ptr %it, ptr %slot\n");
        for (id, global) in globals.enumerate() {
            let Some(ty) = given(ir, global, "global_type").and_then(Attr::as_type) else { continue };
            let name = self.aside(|out| _ = out.symbol(ir.attr(global, "sym_name")));
            let (holds_pointers, ty) = (ty.to_string().contains("ptr"), self.aside(|out| _ = out.ty(ty)));
            let size = if holds_pointers {
                &format!("ptrtoint (ptr getelementptr ({ty}, ptr null, i64 1) to i64)")
            } else {
                "0"
            };
            self.display(format_args!(
                "  %same{id} = icmp eq ptr %it, {name}
  %place{id} = call ptr @memmem(ptr {name}, i64 {size}, ptr %slot, i64 8)
  %held{id} = icmp ne ptr %place{id}, null
  %kept{id} = or i1 %same{id}, %held{id}
  br i1 %kept{id}, label %kept, label %next{id}
next{id}:\n"
            ));
        }
        self.text("  ret i1 false\nkept:\n  ret i1 true\n}\n");
    }
}
