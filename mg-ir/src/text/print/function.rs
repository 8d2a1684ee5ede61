//! The signature of a function: `(%argument: type {attributes}, ...) -> results`.

use super::Printer;
use super::custom::Subject;
use crate::decl::Slot;
use crate::{Attr, Ir, Op, Type};

/// The one at `index` of an array of `dictionaries`, unless it is empty.
pub fn annotation(dictionaries: Option<Attr>, index: usize) -> Option<Attr> {
    dictionaries?.as_array()?.get(index).copied().filter(|attrs| attrs.as_dictionary() != Some(&[]))
}

impl Printer<'_> {
    /// Each of `types`, with its own of `dictionaries`.
    pub fn annotated_types(&mut self, types: &[Type], dictionaries: Option<Attr>) -> &mut Self {
        self.separated(types.iter().enumerate(), |printer, (index, &ty)| match annotation(dictionaries, index) {
            Some(attrs) => printer.ty(ty).text(" ").attr(attrs),
            None => printer.ty(ty),
        })
    }

    /// The results after an arrow, in parentheses unless there is one and it is plain.
    pub fn function_results(&mut self, results: &[Type], dictionaries: Option<Attr>) -> &mut Self {
        let is_plain = matches!(results, [only] if only.signature().is_none()) && annotation(dictionaries, 0).is_none();
        self.text(if is_plain { " -> " } else { " -> (" }).annotated_types(results, dictionaries);
        self.text(if is_plain { "" } else { ")" })
    }

    /// The inputs of the function whose body is the region at `region`: with their names, unless that is empty.
    pub fn function_inputs(
        &mut self,
        (ir, op, region): (&Ir, Op, usize),
        inputs: &[Type],
        dictionaries: Option<Attr>,
    ) -> &mut Self {
        let (inner, regions) = ir.inside(op);
        if inner.entry(regions[region]).is_none() {
            return self.annotated_types(inputs, dictionaries);
        }
        self.separated(0..inputs.len(), |printer, index| {
            printer.region_arg(ir, op, region, index, annotation(dictionaries, index))
        })
    }

    /// `dictionaries` are the slots for those of the inputs, and of the results.
    pub(super) fn declared_signature(
        &mut self,
        subject: Subject,
        slot: u8,
        region: u8,
        dictionaries: [Option<u8>; 2],
    ) -> Option<&mut Self> {
        let (Subject { ir, op, .. }, region) = (subject, usize::from(region));
        let (inputs, results) = subject.attr(Slot::Own(slot))?.as_type()?.signature()?;
        let [arg_attrs, res_attrs] = dictionaries.map(|slot| subject.stored(Slot::Own(slot?)));
        let suits = |dictionaries: Option<Attr>, types: &[Type]| {
            let is_complete =
                |all: &[Attr]| all.len() == types.len() && all.iter().all(|one| one.as_dictionary().is_some());
            dictionaries.is_none_or(|all| all.as_array().is_some_and(is_complete))
        };
        let (inner, regions) = ir.inside(op);
        let takes_inputs = |entry| inner.arg_types(entry).eq(inputs.iter().copied());
        if !(suits(arg_attrs, inputs)
            && suits(res_attrs, results)
            && inner.entry(regions[region]).is_none_or(takes_inputs))
        {
            return None;
        }
        self.text("(").function_inputs((ir, op, region), inputs, arg_attrs).text(")");
        Some(if results.is_empty() { self } else { self.function_results(results, res_attrs) })
    }
}
