//! Huge globals that repeat one number. In a file they would take all their bytes, and LLVM far more. So they start as
//! zeros, which take no room, and a function fills them before the program runs.

use mg_dialects::llvm::types::{LlvmType, view};
use mg_ir::{Attr, Ir, Name, Op, Scalar, Type};

use super::Writer;
use super::attributes::given;
use super::constants::number_count;
use super::global::is_plain;

/// The name of that function.
pub(super) const FILL: &str = "mg.fill";

/// How many numbers such a global has.
const SIZES: std::ops::RangeInclusive<usize> = (1 << 20) + 1..=1 << 32;

pub(super) struct Fill {
    name: Option<Attr>,
    number: Scalar,
    /// A number or a vector.
    element: Type,
    count: usize,
}

impl Fill {
    pub fn of(ir: &Ir, global: Op, ty: Type) -> Option<Self> {
        let dense = given(ir, global, "value")?.as_dense().filter(|dense| dense.is_splat())?;
        let (total, mut element) = (dense.ty().element_count().filter(|total| SIZES.contains(total))?, ty);
        while let Some(LlvmType::Array { element: inner, .. }) = view(element) {
            element = inner;
        }
        let is_suited = element != ty && element.element().width().is_some() && total == number_count(ty);
        let (name, number) = (ir.attr(global, "sym_name"), dense.element(0)?);
        (is_plain(ir, global) && is_suited).then(|| Self {
            name,
            number,
            element,
            count: total / number_count(element),
        })
    }
}

impl Writer<'_> {
    /// Adds a loop to the body of [`FILL`]. It ends in an open block, which the next loop starts from.
    pub(super) fn fill(&mut self, Fill { name, number, element, count }: Fill) {
        if number.is_zero() {
            return;
        }
        let id = self.fills.len();
        let text = self.aside(|out| {
            let from = if id == 0 { "start".into() } else { format!("done{}", id - 1) };
            out.display(format_args!("  br label %loop{id}\nloop{id}:\n"));
            out.display(format_args!("  %index{id} = phi i64 [ 0, %{from} ], [ %next{id}, %loop{id} ]\n"));
            out.display(format_args!("  %place{id} = getelementptr inbounds ")).ty(element).text(", ptr ").symbol(name);
            out.display(format_args!(", i64 %index{id}\n  store "))
                .ty(element)
                .text(" ")
                .constant(number.into(), element);
            out.display(format_args!(", ptr %place{id}, align 1\n  %next{id} = add nuw i64 %index{id}, 1\n"));
            out.display(format_args!("  %more{id} = icmp ult i64 %next{id}, {count}\n"));
            out.display(format_args!("  br i1 %more{id}, label %loop{id}, label %done{id}\ndone{id}:\n"));
        });
        self.fills.push(text);
    }

    pub(super) fn fill_function(&mut self) {
        if self.fills.is_empty() {
            return;
        }
        let loops = self.fills.concat();
        // The fence is no instruction. It keeps LLVM from trying to run the function itself, element by element.
        let fence = "fence syncscope(\"singlethread\") seq_cst";
        self.display(format_args!("\ndefine internal void @{FILL}() {{\nstart:\n  {fence}\n{loops}  ret void\n}}\n"));
        // It comes before any constructor that may read the globals.
        self.constructors.insert(0, (0, Attr::symbol(Name::new(FILL))));
    }
}
