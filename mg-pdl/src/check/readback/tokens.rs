//! The tokens that a piece of a format may start and end with, and those that the parser would take as more of it.

use mg_ir::Type;
use mg_ir::rt::{ATTR_STARTS, Arity, CONSTANT_STARTS, Element, EnumDef, ParamPiece, Spelling, VISIBILITIES, Whose};

use crate::check::format::{is_list, item_class};
use crate::model::{Class, Enum, Model, Op, Piece};

/// A kind of token.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Token<'a> {
    /// A keyword or a mark.
    Text(&'a str),
    /// Any word that starts with these letters.
    Word(&'a str),
    Value,
    Block,
    Number,
    String,
    Symbol,
    /// `#name`
    Hash,
    /// The name of a type, or `!name`.
    Type,
}

use Token::{Block, Hash, Number, Symbol, Text, Value, Word};

const TYPE: &[Token] = &[Token::Type, Text("(")];
const STRIPPED_TYPE: &[Token] = &[Token::Type, Text("("), Text("<")];
const INTEGER: &[Token] = &[Number, Text("-")];
const BOOL: &[Token] = &[Text("true"), Text("false")];

impl Token<'_> {
    pub(super) fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Type, Text(word)) | (Text(word), Self::Type) => {
                Type::from_keyword(word.as_bytes()).is_some()
                    || ["memref", "tensor", "vector", "complex", "tuple"].contains(&word)
            }
            (Number, Text(word)) | (Text(word), Number) => word.starts_with(|first: char| first.is_ascii_digit()),
            (Word(start), Text(word)) | (Text(word), Word(start)) => Text(word).is_word() && word.starts_with(start),
            (Word(_), Self::Type) | (Self::Type, Word(_)) => true,
            (Word(a), Word(b)) => a.starts_with(b) || b.starts_with(a),
            _ => self == other,
        }
    }

    fn is_word(self) -> bool {
        matches!(self, Text(text) if EnumDef::is_bare(text.as_bytes())) || matches!(self, Word(_) | Number | Self::Type)
    }

    /// Whether `next` would be read as more of this token, with no space between them.
    pub(super) fn swallows(self, next: Self) -> bool {
        let is_name = matches!(self, Value | Block | Hash | Self::Type);
        (is_name || self.is_word() || self == Symbol) && (next.is_word() || next == Text("..."))
            || is_name && matches!(next, Text("-" | "->"))
            || matches!(
                (self, next),
                (Value | Text("-"), Hash)
                    | (Hash | Self::Type, Text("<"))
                    | (Text("-"), Text(">"))
                    | (Text("/"), Text("/"))
            )
    }
}

/// What the parser would take, if it came next: one of `first`, and then one of `second` unless that is empty.
pub(super) struct Appetite<'a> {
    pub(super) first: Vec<Token<'a>>,
    pub(super) second: Vec<Token<'a>>,
}

impl<'a> Appetite<'a> {
    pub(super) fn of(first: &[Token<'a>]) -> Self {
        Self { first: first.to_vec(), second: Vec::new() }
    }
}

/// The text of a piece that is not a group.
#[derive(Default)]
pub(super) struct Shape<'a> {
    pub(super) starts: Vec<Token<'a>>,
    /// Its last token, as far as that can swallow another.
    pub(super) end: Option<Token<'a>>,
    pub(super) may_be_empty: bool,
    /// What it is, if that is one token, operand, type or number. The parser can look past those.
    pub(super) unit: Option<Token<'a>>,
    pub(super) appetites: Vec<Appetite<'a>>,
}

/// What is known about a piece from those around it.
#[derive(Clone, Copy, Default)]
pub(super) struct Setting {
    /// It is the anchor of its group.
    pub(super) is_there: bool,
    /// The operands whose types it shows have been read.
    pub(super) is_counted: bool,
}

impl<'a> Shape<'a> {
    fn one(starts: &[Token<'a>], end: Option<Token<'a>>) -> Self {
        Self { starts: starts.to_vec(), end, ..Self::default() }
    }

    fn unit(starts: &[Token<'a>]) -> Self {
        Self { unit: Some(starts[0]), ..Self::one(starts, Some(starts[0])) }
    }

    pub(super) fn token(text: &'a str) -> Self {
        Self::unit(&[Text(text)])
    }

    pub(super) fn nothing() -> Self {
        Self { may_be_empty: true, ..Self::default() }
    }

    /// As many of these as `arity` allows, with commas between them.
    fn list(mut self, arity: Arity, Setting { is_there, is_counted }: Setting) -> Self {
        if arity == Arity::One {
            return self;
        }
        self.may_be_empty = !is_there;
        self.unit = None;
        let first = (self.may_be_empty && !is_counted).then(|| Appetite::of(&self.starts));
        let more = (arity == Arity::Variadic && !is_counted)
            .then(|| Appetite { first: vec![Text(",")], second: self.starts.clone() });
        self.appetites.extend(first.into_iter().chain(more));
        self
    }

    fn taking(mut self, tokens: &[Token<'a>]) -> Self {
        self.appetites.push(Appetite::of(tokens));
        self
    }

    pub(super) fn of(model: &'a Model, op: &'a Op, piece: &'a Piece, setting: Setting) -> Self {
        match *piece {
            Piece::Token(ref text) => Self::token(text),
            Piece::OneWord(ref pieces) if let Some(Piece::Token(letters)) = pieces.first() => {
                Self::one(&[Word(letters)], Some(Number))
            }
            Piece::Item(Element::Attr(slot, Spelling::Short), _) => {
                let is_short = |class: &Class| match *class {
                    Class::Enum(index) => model.enums[index].separator.is_none(),
                    other => other != Class::Unit,
                };
                Self::attr(model, item_class(model.slot(op, slot).class).filter(is_short).unwrap_or(Class::Any))
            }
            Piece::Item(element, _) => Self::single(model, op, element),
            Piece::StrippedTypes(whose) => {
                Self::one(STRIPPED_TYPE, Some(Token::Type)).list(arity(op, Element::Types(whose)).0, setting)
            }
            Piece::Element(element) => {
                let (arity, is_there) = arity(op, element);
                Self::single(model, op, element)
                    .list(arity, Setting { is_there: setting.is_there || is_there, ..setting })
            }
            _ => Self::nothing(),
        }
    }

    /// One item of `element`, or the whole of it if it is no list.
    fn single(model: &'a Model, op: &'a Op, element: Element) -> Self {
        match element {
            Element::Operand(_) | Element::Operands => Self::unit(&[Value]),
            Element::Types(_) | Element::TypeVar(_) => Self::unit(TYPE),
            Element::Arrow { .. } => Self::one(&[Text("->")], Some(Token::Type)),
            Element::FunctionType(..) => Self::one(&[Text("(")], Some(Token::Type)),
            Element::Attr(slot, spelling) => Self::spelled_attr(model, model.slot(op, slot).class, spelling),
            Element::Mixed { .. } => Self::one(&[Value, Number, Text("-")], Some(Value)),
            Element::CaseValue { .. } => Self::unit(&[INTEGER, BOOL].concat()),
            Element::Successor(_) => Self::one(&[Block], Some(Block)).taking(&[Text("(")]),
            Element::Region(..) => Self::one(&[Text("{")], None),
            // An argument may have a location. That of the op does not come before the region.
            Element::Argument { has_type: false, .. } => Self::one(&[Value], Some(Value)).taking(&[Text("loc")]),
            Element::Argument { has_type: true, .. } => {
                Self::one(&[Value], Some(Token::Type)).taking(&[Text("{"), Text("loc")])
            }
            Element::FunctionSignature { .. } => Self::one(&[Text("(")], Some(Token::Type)).taking(&[Text("->")]),
            Element::OneOp(_) => Self::one(&[Word("")], Some(Number)),
            Element::AttrDict { keyword, .. } => Self::one(&[Text(if keyword { "attributes" } else { "{" })], None),
            Element::PropDict { .. } => Self::one(&[Text("<")], None),
        }
    }

    fn spelled_attr(model: &'a Model, class: Class, spelling: Spelling) -> Self {
        match spelling {
            Spelling::Short => Self::attr(model, class),
            Spelling::Qualified => Self::attr(model, Class::Any),
            Spelling::Stripped => {
                let bracket =
                    class.declared().and_then(|index| ParamPiece::outer_bracket(model.parametrics[index].format));
                Self::one(&[Hash, Text(bracket.unwrap_or("<"))], None)
            }
            Spelling::Untyped => Self::one(&[INTEGER, BOOL, &[Text("dense")]].concat(), Some(Number)),
            Spelling::SymbolName => Self::one(&[Symbol], Some(Symbol)),
            Spelling::QuotedCase => Self { starts: vec![Token::String], end: None, ..Self::attr(model, class) },
            Spelling::Word => Self::one(&[Word(""), Token::String], Some(Number)),
            Spelling::Visibility => Self::one(&VISIBILITIES.map(Text), Some(Number)),
            Spelling::SymbolPath => Self::attr(model, Class::Symbol),
            Spelling::DenseList | Spelling::IndexList => Self::one(&[Text("[")], None),
            Spelling::Dimensions => Self::attr(model, Class::Shape),
        }
    }

    fn attr(model: &'a Model, class: Class) -> Self {
        let nested_symbol = || vec![Appetite { first: vec![Text(":")], second: vec![Text(":")] }];
        let constant = || [INTEGER, BOOL, &[Token::String, Hash], &CONSTANT_STARTS.map(Text)].concat();
        match class {
            Class::Unit => Self::nothing(),
            Class::Const => Self::one(&constant(), Some(Hash)),
            Class::Int(ty) if ty.width() == Some(1) => Self::unit(&[INTEGER, BOOL].concat()),
            Class::Int(_) => Self::unit(INTEGER),
            Class::Number(_) => Self::unit(INTEGER),
            Class::Size => Self::one(&[Number, Text("?")], Some(Number)),
            Class::Shape => Self::one(&[Number, Text("?"), Text("[")], Some(Number)),
            Class::Declared(_) => Self::one(&[Hash, Text("<")], Some(Hash)),
            Class::TypeOf { declared: Some(_), .. } => Self::one(STRIPPED_TYPE, Some(Token::Type)),
            Class::Ints(_) | Class::List(_) | Class::Sizes => Self::one(&[Text("[")], None),
            Class::Bool => Self::one(BOOL, Some(Number)),
            Class::String => Self::one(&[Token::String], None),
            Class::Symbol => Self { appetites: nested_symbol(), ..Self::one(&[Symbol], Some(Symbol)) },
            Class::Type | Class::TypeOf { .. } => Self::one(TYPE, Some(Token::Type)),
            Class::Enum(index) => {
                let declared = &model.enums[index];
                let more = |mark| match mark {
                    "" => Appetite::of(&cases(declared)),
                    _ => Appetite { first: vec![Text(mark)], second: cases(declared) },
                };
                let marks = declared.separator.iter().flat_map(|separator| [separator.trim(), ","]);
                Self { appetites: marks.map(more).collect(), ..Self::one(&cases(declared), Some(Number)) }
            }
            Class::Any => {
                let mut starts = [TYPE, &[Number, Token::String, Hash, Symbol]].concat();
                starts.extend(ATTR_STARTS.iter().map(|start| Text(start)));
                Self { appetites: nested_symbol(), ..Self::one(&starts, Some(Hash)) }
            }
        }
    }
}

/// How many items `element` shows, and whether at least one whatever the op.
fn arity(op: &Op, element: Element) -> (Arity, bool) {
    let of = |whose| -> Vec<Arity> {
        match whose {
            Whose::Operand(at) => vec![op.operands[usize::from(at)].arity],
            Whose::Result(at) => vec![op.results[usize::from(at)].arity],
            Whose::Operands => op.operands.iter().map(|value| value.arity).collect(),
            Whose::Results => op.results.iter().map(|value| value.arity).collect(),
        }
    };
    let has_one = |whose| of(whose).contains(&Arity::One);
    match element {
        Element::Operand(at) => (of(Whose::Operand(at))[0], false),
        Element::Operands => (Arity::Variadic, has_one(Whose::Operands)),
        Element::Types(whose @ (Whose::Operands | Whose::Results)) => (Arity::Variadic, has_one(whose)),
        Element::Types(whose) => (of(whose)[0], false),
        Element::Arrow { results, .. } => (Arity::Optional, has_one(results)),
        Element::Mixed { .. } => (Arity::Variadic, false),
        Element::Attr(_, Spelling::Visibility) | Element::AttrDict { .. } | Element::PropDict { .. } => {
            (Arity::Optional, false)
        }
        _ => (if is_list(op, element) { Arity::Variadic } else { Arity::One }, false),
    }
}

/// The tokens that are a case of an enum.
fn cases(declared: &Enum) -> Vec<Token<'_>> {
    let spellings = declared.cases.iter().map(|case| &*case.spelling);
    let kinds = spellings.clone().filter_map(|spelling| match EnumDef::is_bare(spelling.as_bytes()) {
        true => spelling.starts_with(|first: char| first.is_ascii_digit()).then_some(Number),
        false => Some(Token::String),
    });
    spellings.map(Text).chain(kinds).collect()
}
