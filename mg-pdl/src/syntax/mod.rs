//! From text to a syntax tree. Nothing is looked up here.

mod affine;
pub(crate) mod ast;
pub(crate) mod computes;
pub(crate) mod concrete;
mod exprs;
mod faults;
pub(crate) mod formats;
mod items;
pub(crate) mod literals;
pub(crate) mod nesting;
pub(crate) mod parametric;
mod recovery;
pub(crate) mod tokens;

use std::borrow::Cow;

use pest::Parser;
use pest::iterators::Pair;

use crate::report::{Fault, Span};
use ast::{File, Word};
pub(crate) use exprs::INFIX;
pub(crate) use recovery::{Loss, starts_item};

#[derive(pest_derive::Parser)]
#[grammar = "syntax/grammar.pest"]
#[grammar = "syntax/formats.pest"]
#[grammar = "syntax/literals.pest"]
#[grammar = "syntax/parametric.pest"]
struct Grammar;

type Node<'a> = Pair<'a, Rule>;

/// How many syntax errors of one file are reported. Each costs another parse.
const MAX_ERRORS: usize = 20;

/// The tree of `text` without the items that have syntax errors, which join `faults`.
pub(crate) fn parse(file: usize, text: &str, faults: &mut Vec<Fault>) -> (File, Loss) {
    if let Err(fault) = nesting::check(file, text) {
        faults.push(fault);
        return (File::default(), Loss::Context);
    }
    let (mut text, mut loss) = (Cow::Borrowed(text), Loss::Nothing);
    for _ in 0..MAX_ERRORS {
        if let Some(tree) = parse_at(file, 0, &text) {
            return (tree, loss);
        }
        let (fault, stop) = faults::explain(file, &text);
        if let Some(close) = recovery::close_rule(text.to_mut(), stop) {
            let mut fault =
                Fault::new("syntax", Span { file, start: close, end: close + 1 }, "expected `;` after this rule");
            fault.help("end it with `>;`");
            faults.push(fault);
            continue;
        }
        // A brace that seems to be missing or spare may be one that went with a faulty item.
        let is_at_brace = tokens::tokens(&text[stop..]).all(|token| token.text == "}");
        faults.extend((loss == Loss::Nothing || !is_at_brace).then_some(fault));
        let Some(lost) = recovery::skip_item(text.to_mut(), stop) else { break };
        loss = loss.and(lost);
    }
    (File::default(), Loss::Context)
}

/// The tree of `text`, which stands at `offset` in its file.
pub(crate) fn parse_at(file: usize, offset: usize, text: &str) -> Option<File> {
    let mut parts = Parts::of(Grammar::parse(Rule::file, text).ok()?.next()?);
    Some(File { doc: parts.doc(Rule::file_doc), items: Reader { file, offset }.items(&mut parts) })
}

/// Builds the tree of one file. The grammar guarantees every shape that it expects.
struct Reader {
    file: usize,
    offset: usize,
}

impl Reader {
    fn span(&self, node: &Node) -> Span {
        let span = node.as_span();
        let start = self.offset + span.start();
        Span { file: self.file, start, end: start + span.as_str().trim_end().len() }
    }

    /// The text of a name, without any sigil or quotes.
    fn word(&self, node: Node) -> Word {
        let text = match node.as_rule() {
            Rule::variable | Rule::label | Rule::field => &node.as_str()[1..],
            Rule::quoted => &node.as_str()[1..node.as_str().len() - 1],
            _ => node.as_str(),
        };
        Word { text: text.to_string(), span: self.span(&node) }
    }

    fn words<'a>(&self, nodes: impl Iterator<Item = Node<'a>>) -> Vec<Word> {
        nodes.map(|node| self.word(node)).collect()
    }
}

/// The children of a node, taken from the front.
struct Parts<'a>(std::iter::Peekable<pest::iterators::Pairs<'a, Rule>>);

impl<'a> Parts<'a> {
    fn of(node: Node<'a>) -> Self {
        Self(node.into_inner().peekable())
    }

    fn first(&mut self) -> Node<'a> {
        self.0.next().expect("the grammar requires this part")
    }

    fn optional(&mut self, rule: Rule) -> Option<Node<'a>> {
        self.0.next_if(|node| node.as_rule() == rule)
    }

    fn many(&mut self, rule: Rule) -> impl Iterator<Item = Node<'a>> {
        std::iter::from_fn(move || self.optional(rule))
    }

    fn doc(&mut self, rule: Rule) -> String {
        let line = |node: Node<'a>| node.as_str()[3..].strip_prefix(' ').unwrap_or(&node.as_str()[3..]).trim_end();
        self.many(rule).map(line).collect::<Vec<_>>().join("\n")
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Node<'a>;

    fn next(&mut self) -> Option<Node<'a>> {
        self.0.next()
    }
}
