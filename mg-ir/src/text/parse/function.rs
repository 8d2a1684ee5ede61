//! The signature of a function: `(%argument: type {attributes}, ...) -> results`.

use super::draft::Named;
use super::{Argument, Draft, Parser, Result};
use crate::decl::Slot;
use crate::{Attr, AttrKind, Diagnostic, Type};

#[derive(Default)]
pub struct FunctionSignature<'a> {
    /// One for each input, if they have names.
    pub args: Vec<Argument<'a>>,
    pub inputs: Annotated,
    pub results: Annotated,
    /// Whether the inputs end in `...`.
    pub is_variadic: bool,
}

/// Types that may each have a dictionary.
#[derive(Default)]
pub struct Annotated {
    pub types: Vec<Type>,
    /// As far as the last that has one.
    dictionaries: Vec<Attr>,
}

impl Annotated {
    pub fn push(&mut self, (ty, attrs): (Type, Option<Attr>)) {
        if let Some(attrs) = attrs {
            self.dictionaries.resize_with(self.types.len(), || Attr::dictionary(&mut []));
            self.dictionaries.push(attrs);
        }
        self.types.push(ty);
    }

    /// An array with one dictionary for each type, unless all are empty.
    pub fn dictionaries(&self) -> Option<Attr> {
        let mut all = Some(self.dictionaries.clone()).filter(|all| !all.is_empty())?;
        all.resize_with(self.types.len(), || Attr::dictionary(&mut []));
        Some(Attr::new(AttrKind::Array(&all)))
    }
}

impl<'a> Parser<'a> {
    pub fn function_signature(&mut self) -> Result<FunctionSignature<'a>> {
        let mut signature = FunctionSignature::default();
        let FunctionSignature { args, inputs, results, is_variadic } = &mut signature;
        self.delimited("(", ")", |parser| {
            match (parser.at_operand(), args.is_empty()) {
                _ if *is_variadic => return Err(parser.error("'...' must come last")),
                _ if parser.eat("...") => *is_variadic = true,
                (true, true) if !inputs.types.is_empty() => {
                    return Err(parser.error("expected type instead of SSA identifier"));
                }
                (false, false) => return Err(parser.error("expected SSA identifier")),
                (true, _) => {
                    let arg = parser.argument()?;
                    inputs.push((arg.ty, arg.attrs));
                    args.push(arg);
                }
                (false, true) => inputs.push(parser.annotated_type()?),
            }
            Ok(())
        })?;
        match self.eat("->") {
            true if self.at("(") => {
                self.delimited("(", ")", |parser| parser.annotated_type().map(|result| results.push(result)))?
            }
            true => results.push((self.ty()?, None)),
            false => {}
        }
        Ok(signature)
    }

    /// `type {attributes}`
    pub fn annotated_type(&mut self) -> Result<(Type, Option<Attr>)> {
        let item = (self.ty()?, self.optional_dictionary()?);
        self.trailing_location().map(|_| item)
    }

    /// `dictionaries` are the slots for those of the inputs, and of the results.
    pub(super) fn declared_signature(
        &mut self,
        draft: &mut Draft<'a>,
        slot: u8,
        region: u8,
        dictionaries: [Option<u8>; 2],
    ) -> Result<()> {
        let (at, FunctionSignature { args, inputs, results, is_variadic }) = (self.loc(), self.function_signature()?);
        let name = draft.def.name;
        if is_variadic {
            return Err(Diagnostic::error(at, format!("'{name}' cannot be variadic")));
        }
        for ((annotated, slot), role) in [&inputs, &results].into_iter().zip(dictionaries).zip(["arguments", "results"])
        {
            let Some(attr) = annotated.dictionaries() else { continue };
            let fault = || Diagnostic::error(at, format!("the {role} of '{name}' cannot have attributes"));
            draft.set_once(Slot::Own(slot.ok_or_else(fault)?), attr)?;
        }
        draft.named.extend(args.into_iter().map(|arg| Named { arg, regions: 1 << region, has_type: true }));
        draft.set_once(Slot::Own(slot), Type::function(&inputs.types, &results.types).into())
    }
}
