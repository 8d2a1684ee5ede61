//! What the variables and the directives of a format stand for.

use mg_ir::Type;
use mg_ir::rt::{Arity, Element, Ending, Entry, ParamPiece, Slot, Spelling, Traits, Whose};

use super::Formatter;
use super::parts::{self, is_list};
use crate::model::{Class, Op, Storage, Value};
use crate::report::Span;
use crate::syntax::ast::{Piece, Word};
use crate::syntax::formats::Argument;

/// Each directive that takes arguments, with an example of them.
const ARGUMENTS: [(&str, &str); 18] = [
    ("functional-type", "operands, results"),
    ("function-signature", "$function_type, $body, $arg_attrs, $res_attrs"),
    ("qualified-attr", "$attribute"),
    ("qualified-type", "$value"),
    ("stripped-attr", "$attribute"),
    ("untyped-attr", "$constant"),
    ("bare-word", "$string"),
    ("symbol-visibility", "$sym_visibility"),
    ("dimension-list", "$sizes"),
    ("symbol-path", "$symbol"),
    ("dense-list", "$numbers"),
    ("entry-arg", "$region"),
    ("typed-arg", "$region"),
    ("whole-region", "$region"),
    ("exact-region", "$region"),
    ("one-op", "$region"),
    ("case-value", "$values, $flag"),
    ("unsigned-case-value", "$values, $flag"),
];

impl Formatter<'_, '_> {
    pub(super) fn element(&mut self, piece: &Piece) -> Option<(Element, Span)> {
        Some(match piece {
            Piece::Variable(name) => {
                let element = match self.variable(name)? {
                    Element::Region(index, ..) => self.region_element(index, Ending::Never, name.span),
                    element => element,
                };
                (element, name.span)
            }
            Piece::SymbolName(name) => (self.string(name, Spelling::SymbolName)?, name.span),
            Piece::QuotedCase(name) => {
                let slot = self.attr(name, "enum attribute", |class| matches!(class, Class::Enum(_)))?;
                (Element::Attr(slot, Spelling::QuotedCase), name.span)
            }
            Piece::EnclosedArrow(results) => {
                (Element::Arrow { results: self.results(results)?, always: true }, results.word().span)
            }
            Piece::Directive(name, args) => (self.directive(name, args)?, name.span),
            _ => unreachable!("the others stand for no part of the op"),
        })
    }

    fn directive(&mut self, name: &Word, args: &[Argument]) -> Option<Element> {
        use Argument::Variable;
        let may_be_dense = |class| matches!(class, Class::Const | Class::Any);
        let is_sizes = |class| class == Class::Ints(Type::I64);
        Some(match (&*name.text, args) {
            ("attr-dict", _) => parts::ATTR_DICT,
            ("attr-dict-with-keyword", _) => Element::AttrDict { keyword: true, shown: 0 },
            ("prop-dict", _) => parts::PROP_DICT,
            ("all-operands", _) => self.all_operands(name.span)?,
            ("type" | "qualified-type", [values]) => Element::Types(self.whose(values, name.span)?),
            ("arrow", [results]) => Element::Arrow { results: self.results(results)?, always: false },
            ("signature" | "functional-type", [operands, results]) => {
                let (operands, results) = (self.operands(operands, name.span), self.results(results));
                Element::FunctionType(operands?, results?)
            }
            ("mixed", [values, numbers]) => {
                let operand = self.operand(values.word(), "variadic operand", Arity::Variadic);
                let slot = self.own_attr(numbers.word(), "array<i64> attribute", is_sizes);
                Element::Mixed { operand: operand?, slot: slot? }
            }
            ("qualified-attr", [Variable(attr)]) => {
                Element::Attr(self.attr(attr, "attribute", |_| true)?, Spelling::Qualified)
            }
            ("stripped-attr", [Variable(attr)]) => self.stripped_attr(attr)?,
            ("untyped-attr", [Variable(attr)]) => {
                Element::Attr(self.attr(attr, "`const` attribute", may_be_dense)?, Spelling::Untyped)
            }
            ("symbol-path", [Variable(attr)]) => {
                Element::Attr(self.attr(attr, "`attr` attribute", |class| class == Class::Any)?, Spelling::SymbolPath)
            }
            ("dense-list", [Variable(attr)]) => {
                Element::Attr(self.attr(attr, "`const` attribute", may_be_dense)?, Spelling::DenseList)
            }
            ("dense-list", [Variable(attr), Argument::Word(element)]) if element.text == "index" => {
                Element::Attr(self.attr(attr, "`const` attribute", may_be_dense)?, Spelling::IndexList)
            }
            ("bare-word", [Variable(attr)]) => {
                let is_text = |class| matches!(class, Class::String | Class::Enum(_));
                Element::Attr(self.attr(attr, "string or enum attribute", is_text)?, Spelling::Word)
            }
            ("symbol-visibility", [Variable(attr)]) => {
                let slot = self.own_attr(attr, "string attribute", |class| class == Class::String)?;
                Element::Attr(Slot::Own(slot), Spelling::Visibility)
            }
            ("dimension-list", [Variable(attr)]) => Element::Attr(
                self.attr(attr, "array<i64> attribute", |class| is_sizes(class) || class == Class::Shape)?,
                Spelling::Dimensions,
            ),
            ("case-value" | "unsigned-case-value", [Variable(values), Variable(flag)]) => {
                let slot = self.own_attr(values, "`const` attribute", may_be_dense);
                let (slot, flag) = (slot?, self.operand(flag, "single operand", Arity::One)?);
                self.need_known(Element::Types(Whose::Operand(flag)), name.span);
                Element::CaseValue { slot, flag, is_unsigned: name.text.starts_with("unsigned") }
            }
            ("whole-region" | "exact-region", [Variable(region)]) => {
                let ending = if name.text == "whole-region" { Ending::Always } else { Ending::WithAttrs };
                let index = self.find(region, "region", |op| position(&op.regions, |name| name, region))?;
                self.region_element(index, ending, name.span)
            }
            ("entry-arg" | "typed-arg", [_, ..]) => {
                let regions: Vec<_> = args.iter().map(|region| self.single_region(region.word())).collect();
                let regions = regions.into_iter().try_fold(0, |regions, index| Some(regions | 1 << index?))?;
                let element = Element::Argument { regions, has_type: name.text == "typed-arg" };
                self.name_arguments(element, name.span);
                element
            }
            ("one-op", [Variable(region)]) => self.one_op(region)?,
            ("function-signature", [Variable(ty), Variable(region), dictionaries @ ..]) if dictionaries.len() <= 2 => {
                self.function_signature(ty, region, dictionaries, name.span)?
            }
            ("labelled-map", _) => {
                self.fault(name.span, "only the format of a type or an attribute can have a `labelled-map`");
                return None;
            }
            _ => {
                let (_, example) = ARGUMENTS.iter().find(|(known, _)| *known == name.text)?;
                self.checker
                    .fault("count", name.span, format!("these are not the arguments that `{}` takes", name.text))
                    .help(format!("write `{}({example})`", name.text));
                return None;
            }
        })
    }

    fn all_operands(&mut self, span: Span) -> Option<Element> {
        if self.op.operands.iter().filter(|operand| operand.arity != Arity::One).count() > 1 {
            self.fault(span, "one list would not show where each optional or variadic operand ends")
                .help("show the operands one by one");
            return None;
        }
        Some(Element::Operands)
    }

    fn stripped_attr(&mut self, name: &Word) -> Option<Element> {
        let (slot, model) = (self.attr(name, "attribute", |_| true)?, &self.checker.model);
        let has_brackets = match model.slot(self.op, slot).class {
            Class::Enum(index) => matches!(model.enums[index].storage, Storage::Attr { angled: true, .. }),
            Class::Declared(index) => {
                let declared = &model.parametrics[index];
                ParamPiece::outer_bracket(declared.format).is_some() && declared.type_param.is_none()
            }
            _ => false,
        };
        if !has_brackets {
            self.fault(name.span, format!("`${}` is not of a kind whose text is a name and then brackets", name.text))
                .help(format!("write just `${}`", name.text));
        }
        has_brackets.then_some(Element::Attr(slot, Spelling::Stripped))
    }

    fn one_op(&mut self, region: &Word) -> Option<Element> {
        let index = self.single_region(region)?;
        let region_def = self.op.region_defs.iter().find(|region_def| region_def.region == index.into());
        if self.op.traits.contains(Traits::ISOLATED) {
            self.fault(region.span, "the region of an `isolated` op cannot be written as one op");
        } else if !region_def.is_some_and(|region_def| region_def.takes.is_some() && region_def.gives.is_some()) {
            self.fault(region.span, "`one-op` needs to know what the region takes and gives")
                .help(format!("declare `region ${} takes types ends op with types;`", region.text));
        }
        Some(Element::OneOp(index))
    }

    fn function_signature(
        &mut self,
        ty: &Word,
        region: &Word,
        dictionaries: &[Argument],
        span: Span,
    ) -> Option<Element> {
        let slot = self.own_attr(ty, "`type` attribute", |class| matches!(class, Class::Type | Class::TypeOf { .. }));
        let region = self.single_region(region);
        let dictionaries: Option<Vec<u8>> = dictionaries
            .iter()
            .map(|name| {
                self.own_attr(name.word(), "`attr` attribute", |class| {
                    matches!(class, Class::Any | Class::List(Class::Any))
                })
            })
            .collect();
        let (slot, region, dictionaries) = (slot?, region?, dictionaries?);
        let (arg_attrs, res_attrs) = (dictionaries.first().copied(), dictionaries.get(1).copied());
        let element = Element::FunctionSignature { slot, region, arg_attrs, res_attrs };
        self.name_arguments(element, span);
        Some(element)
    }

    /// What `find` finds, or else the fault that the op has no such `what`.
    fn find<T>(&mut self, name: &Word, what: &str, find: impl FnOnce(&Op) -> Option<T>) -> Option<T> {
        let found = find(self.op);
        if found.is_none() {
            self.checker.fault("unknown", name.span, format!("`{}` has no {what} `${}`", self.op.name, name.text));
        }
        found
    }

    pub(super) fn variable(&mut self, name: &Word) -> Option<Element> {
        if name.text.contains('.') {
            return self.field(name).map(parts::attr);
        }
        self.find(name, "operand, attribute, successor, region or type variable", |op| named_part(op, name))
    }

    pub(super) fn attr(&mut self, name: &Word, what: &str, is_suited: impl Fn(Class) -> bool) -> Option<Slot> {
        if !name.text.contains('.') {
            return self.own_attr(name, what, is_suited).map(Slot::Own);
        }
        let slot = self.field(name)?;
        let is_suited = is_suited(self.checker.model.slot(self.op, slot).class);
        self.find(name, what, |_| is_suited.then_some(slot))
    }

    pub(super) fn own_attr(&mut self, name: &Word, what: &str, is_suited: impl Fn(Class) -> bool) -> Option<u8> {
        self.find(name, what, |op| {
            op.slot(&name.text).filter(|&slot| is_suited(op.attrs[slot].class)).map(|slot| slot as u8)
        })
    }

    fn string(&mut self, name: &Word, spelling: Spelling) -> Option<Element> {
        Some(Element::Attr(self.attr(name, "string attribute", |class| class == Class::String)?, spelling))
    }

    fn operand(&mut self, name: &Word, what: &str, arity: Arity) -> Option<u8> {
        self.find(name, what, |op| value(&op.operands, name).filter(|&at| op.operands[usize::from(at)].arity == arity))
    }

    fn single_region(&mut self, name: &Word) -> Option<u8> {
        let find = |op: &Op| position(&op.regions, |name| name, name).filter(|&at| !is_list(op, parts::region(at)));
        self.find(name, "single region", find)
    }

    /// The operands or the results whose types are shown at `span`.
    pub(super) fn whose(&mut self, values: &Argument, span: Span) -> Option<Whose> {
        let whose = self.find(values.word(), "operand or result", |op| named_values(op, values))?;
        if whose == Whose::Operands {
            self.need_counted(whose, span);
        }
        Some(whose)
    }

    fn operands(&mut self, values: &Argument, span: Span) -> Option<Whose> {
        let are_operands = |whose: &Whose| matches!(whose, Whose::Operand(_) | Whose::Operands);
        self.find(values.word(), "operand", |op| named_values(op, values).filter(are_operands))?;
        self.whose(values, span)
    }

    fn results(&mut self, values: &Argument) -> Option<Whose> {
        let are_results = |whose: &Whose| matches!(whose, Whose::Result(_) | Whose::Results);
        self.find(values.word(), "result", |op| named_values(op, values).filter(are_results))
    }
}

fn position<T>(declared: &[T], name_of: impl Fn(&T) -> &String, name: &Word) -> Option<u8> {
    declared.iter().position(|one| *name_of(one) == name.text).map(|at| at as u8)
}

fn value(values: &[Value], name: &Word) -> Option<u8> {
    position(values, |value| &value.name, name)
}

pub(super) fn named_part(op: &Op, name: &Word) -> Option<Element> {
    (value(&op.operands, name).map(Element::Operand))
        .or(op.slot(&name.text).map(|slot| parts::attr(Slot::Own(slot as u8))))
        .or(position(&op.type_vars, |(name, _)| name, name).map(Element::TypeVar))
        .or(position(&op.successors, |(name, _)| name, name).map(Element::Successor))
        .or(position(&op.regions, |name| name, name).map(|at| Element::Region(at, Entry::Inside, Ending::Never)))
}

pub(super) fn named_values(op: &Op, values: &Argument) -> Option<Whose> {
    match values {
        Argument::Word(word) if word.text == "operands" => Some(Whose::Operands),
        Argument::Word(word) => (word.text == "results").then_some(Whose::Results),
        Argument::Variable(name) => {
            value(&op.operands, name).map(Whose::Operand).or(value(&op.results, name).map(Whose::Result))
        }
    }
}

/// What `all-regions` or `all-successors` stands for: `$a, $b$(, $rest)?`.
pub(super) fn listed_one_by_one(op: &Op, directive: &Word) -> Vec<Piece> {
    let names: Vec<&String> = match &*directive.text {
        "all-regions" => op.regions.iter().collect(),
        _ => op.successors.iter().map(|(name, _)| name).collect(),
    };
    let piece = |(at, name): (usize, &String)| {
        let name = Word { text: name.clone(), span: directive.span };
        let is_optional = at > 0 && named_part(op, &name).is_some_and(|part| is_list(op, part));
        let comma = [Piece::Token(",".into()), Piece::Space].into_iter().filter(|_| at > 0);
        let pieces = comma.chain([Piece::Variable(name)]).collect();
        if is_optional { vec![Piece::Optional(directive.span, pieces)] } else { pieces }
    };
    names.into_iter().enumerate().flat_map(piece).collect()
}
