//! What kind of name belongs at one place of a text, judged by the tokens before it.

use std::ops::Range;

use super::fields::field_at;
use super::structure::{Nest, Structure};
use crate::syntax::tokens::{Kind, Token, tokens};

pub(super) enum Wanted<'a> {
    Nothing,
    Item,
    Clause,
    /// One of these keywords.
    Words(&'static str),
    /// An op of the dialect with this name, without its prefix.
    Mnemonic(&'a str),
    File,
    Op,
    OpOrDialect,
    /// An entry in the rows of a `for`.
    Row,
    /// An attribute of the op with this name.
    Attribute(&'a str),
    /// The value of that op's attribute with the second name.
    Value(&'a str, &'a str),
    Expression,
    Variable,
    Field,
    Interface,
    Effect,
    Type,
    Constraint,
    Dialect,
    Pass,
    Target,
    Template,
    Trait,
}

pub(super) struct Cursor<'a> {
    /// The bytes of the name that it touches. They are none between names and in comments.
    pub word: Range<usize>,
    pub wanted: Wanted<'a>,
    /// The binding of each variable in scope, in the order of the text.
    pub variables: Vec<Token<'a>>,
    /// For each `for` around it, innermost first, the names that it introduces and the words of its rows.
    pub families: Vec<(Vec<Token<'a>>, Vec<&'a str>)>,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a str, offset: usize) -> Self {
        let is_before = |token: &Token| match token.kind {
            Kind::Mark | Kind::String => token.end() <= offset,
            _ => token.end() < offset,
        };
        let structure = Structure::new(text, |tokens| tokens.partition_point(is_before));
        let at = structure.tokens.partition_point(is_before);
        let touched = structure.tokens.get(at).filter(|token| token.start <= offset && token.kind != Kind::Mark);
        let gap = structure.tokens[..at].last().map_or(0, Token::end)..offset;
        let field = field_at(text, offset);
        let word = match touched {
            _ if let Some(field) = &field => field.clone(),
            Some(token) if token.kind == Kind::Variable => token.start..token.start + token.variable().len(),
            _ => touched.map_or(offset..offset, |token| token.start..token.end()),
        };
        let wanted = match touched.map(|token| token.kind) {
            None if tokens(&format!("{}x", &text[gap])).next().is_none() => Wanted::Nothing,
            Some(Kind::String) if structure.before(at, 1) == "import" => Wanted::File,
            Some(Kind::String | Kind::OpenString) => Wanted::Nothing,
            _ if field.is_some() => Wanted::Field,
            _ if structure.binder.is_some_and(|(binder, _)| binder != "on") => Wanted::Nothing,
            Some(Kind::Variable) => Wanted::Variable,
            _ if text[..word.start].ends_with(['.', '^', '#']) => Wanted::Nothing,
            _ => wanted(&structure, at),
        };
        let mut variables: Vec<Token> =
            structure.variables.values().filter_map(|bindings| Some(structure.tokens[*bindings.last()?])).collect();
        variables.sort_by_key(|variable| variable.start);
        Self { word, wanted, variables, families: families(&structure, at) }
    }
}

fn wanted<'a>(structure: &Structure<'a>, at: usize) -> Wanted<'a> {
    let (previous, statement) = (structure.before(at, 1), &structure.tokens[structure.statement..at]);
    let has = |text| statement.iter().any(|token| token.text == text);
    let Some(keyword) = statement.first() else {
        return if structure.innermost() == Some(Nest::Clauses) { Wanted::Clause } else { Wanted::Item };
    };
    match (keyword.text, previous) {
        ("native", _) if statement.len() == 1 => Wanted::Words("fn constraint syntax type attr"),
        ("native", _) if !has("=") => Wanted::Nothing,
        ("extend", _) if statement.len() == 1 => Wanted::Words("dialect op"),
        ("extend", "op") if statement.len() == 2 => {
            let start =
                structure.tokens[..at].windows(3).rfind(|three| three[0].text == "dialect" && three[2].is_boundary());
            Wanted::Mnemonic(start.map_or("", |three| three[1].text))
        }
        ("use" | "default_dialect", _) | ("extend", "dialect") => Wanted::Dialect,
        ("include" | "needs", _) | ("forbid", "until") => Wanted::Pass,
        ("legal" | "illegal" | "retype" | "forbid", _) => Wanted::OpOrDialect,
        ("within" | "parent" | "constants", _) | ("region", "ends" | "implicit") => Wanted::Op,
        ("pass", "to") => Wanted::Target,
        ("op" | "template" | "extend", ":" | ",") => Wanted::Template,
        ("implements", "implements") => Wanted::Interface,
        ("effects", "effects" | ",") => Wanted::Effect,
        ("params", ":" | "<") => Wanted::Type,
        ("params", _) if previous != "=" => Wanted::Nothing,
        (first, ":" | "<") if (first == "let" || first.starts_with('$')) && !has("=") => Wanted::Type,
        ("traits", _) => Wanted::Trait,
        ("for", "(") if structure.before(at, 2) == "ops" => Wanted::Trait,
        ("for", _) if has("[") => Wanted::Row,
        ("type", ":") => Wanted::Constraint,
        ("def", ":") if statement.len() == 3 => Wanted::Item,
        ("fn" | "extern" | "option" | "attr", ":" | "<" | ">") if !has("=") => Wanted::Type,
        ("fn" | "extern" | "option" | "attr" | "constraint", _) if !has("=") => Wanted::Nothing,
        ("def", _) if !has("<") => Wanted::Nothing,
        (
            "pass" | "target" | "op" | "template" | "dialect" | "enum" | "flags" | "for" | "import" | "record"
            | "interface" | "syntax" | "effects" | "extend",
            _,
        ) => Wanted::Nothing,
        _ => in_expression(structure, at),
    }
}

fn in_expression<'a>(structure: &Structure<'a>, at: usize) -> Wanted<'a> {
    match &structure.frames[..] {
        [.., group] if group.nest == Nest::Group && group.start + 1 == at => Wanted::Op,
        [.., braces] if braces.nest == Nest::Attributes && structure.before(braces.start, 2) == "implements" => {
            match structure.before(at, 1) {
                "{" | "," => Wanted::Attribute(structure.before(braces.start, 1)),
                _ => Wanted::Expression,
            }
        }
        [.., group, braces] if braces.nest == Nest::Attributes => {
            let op = structure.tokens[group.start + 1].text.trim_matches('"');
            let entries = &structure.tokens[braces.start..at];
            match entries.windows(3).rfind(|three| matches!(three[0].text, "{" | ",") && three[2].text == "=") {
                _ if matches!(structure.before(at, 1), "{" | ",") => Wanted::Attribute(op),
                Some(entry) => Wanted::Value(op, entry[1].text),
                None => Wanted::Nothing,
            }
        }
        _ => Wanted::Expression,
    }
}

fn families<'a>(structure: &Structure<'a>, at: usize) -> Vec<(Vec<Token<'a>>, Vec<&'a str>)> {
    let family = |start: usize| {
        let head = structure.tokens[start + 1..at].iter().take_while(|token| !matches!(token.text, "]" | "for"));
        let mut words = head.filter(|token| token.kind == Kind::Word);
        let names = words.by_ref().take_while(|word| word.text != "in").copied().collect();
        (names, words.map(|word| word.text).take_while(|&word| word != "ops").collect())
    };
    structure.frames.iter().rev().filter(|frame| frame.nest == Nest::Family).map(|frame| family(frame.start)).collect()
}
