//! From text to a syntax tree. Nothing is looked up here.

pub(crate) mod ast;
mod exprs;
mod faults;
mod items;

use pest::Parser;
use pest::iterators::Pair;

use crate::report::{Fault, Span};
use ast::{File, Word};

#[derive(pest_derive::Parser)]
#[grammar = "syntax/grammar.pest"]
struct Grammar;

type Node<'a> = Pair<'a, Rule>;

pub(crate) fn parse(file: usize, text: &str) -> Result<File, Fault> {
    faults::check_nesting(file, text)?;
    let root = Grammar::parse(Rule::file, text).map_err(|_| faults::explain(file, text))?.next();
    let mut parts = Parts::of(root.expect("a successful parse has a root"));
    let reader = Reader { file };
    Ok(File { doc: parts.doc(Rule::file_doc), items: reader.items(&mut parts) })
}

/// Builds the tree of one file. The grammar guarantees every shape that it expects.
struct Reader {
    file: usize,
}

impl Reader {
    fn span(&self, node: &Node) -> Span {
        let span = node.as_span();
        Span { file: self.file, start: span.start(), end: span.start() + span.as_str().trim_end().len() }
    }

    /// The text of a name, without any sigil or quotes.
    fn word(&self, node: Node) -> Word {
        let text = match node.as_rule() {
            Rule::variable | Rule::label => &node.as_str()[1..],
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
