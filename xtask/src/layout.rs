//! Lays out generated Rust. It fills lines, where `rustfmt` gives each argument of a long call its own. That keeps a
//! function about as long as its rule, and the text the same under every toolchain.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

const WIDTH: usize = 120;
const INDENT: usize = 4;

/// A token, or a pair of brackets with what is between them.
struct Node {
    /// For brackets, the one that opens.
    text: String,
    inner: Option<Vec<Node>>,
    /// Whether a space comes before it.
    is_spaced: bool,
    /// On one line, with that space.
    width: usize,
}

pub fn layout(code: TokenStream) -> String {
    let mut page = Page::default();
    page.statements(&nodes(code), 0);
    page.text.trim_start().to_string() + "\n"
}

fn nodes(code: TokenStream) -> Vec<Node> {
    let (mut nodes, mut is_joined) = (Vec::<Node>::new(), false);
    for token in code {
        let (text, inner) = match &token {
            TokenTree::Group(group) => {
                let open = match group.delimiter() {
                    Delimiter::Brace => "{",
                    Delimiter::Bracket => "[",
                    _ => "(",
                };
                (open.into(), Some(self::nodes(group.stream())))
            }
            other => (other.to_string(), None),
        };
        match nodes.last_mut() {
            Some(last) if is_joined && is_one_token(&last.text, &text) => last.text += &text,
            _ => nodes.push(Node { text, inner, is_spaced: false, width: 0 }),
        }
        is_joined = matches!(token, TokenTree::Punct(mark) if mark.spacing() == Spacing::Joint);
    }
    let (mut in_closure_head, mut clings) = (false, true);
    for at in 0..nodes.len() {
        let (before, text) = (at.checked_sub(1).map_or("", |before| &nodes[before].text), &*nodes[at].text);
        let follows_value = ends_value(before) || at > 0 && nodes[at - 1].inner.is_some();
        let is_tight = match text {
            "," | ";" | "?" | "." | ":" | "::" | "<" | ">" => true,
            "(" | "[" => follows_value,
            "!" => follows_value,
            "|" => in_closure_head,
            _ => false,
        };
        in_closure_head ^= text == "|";
        let is_spaced = !clings && !is_tight;
        clings = matches!(text, "." | ".." | "::" | "<" | "&" | "!" | "#" | "-")
            || text == "*" && before != "::"
            || text == "|" && in_closure_head;
        let inside =
            nodes[at].inner.as_ref().map_or(0, |inner| 1 + width(inner) + 2 * usize::from(is_padded(&nodes[at])));
        (nodes[at].is_spaced, nodes[at].width) = (is_spaced, usize::from(is_spaced) + text.len() + inside);
    }
    nodes
}

fn is_one_token(first: &str, second: &str) -> bool {
    first == "'" || ["::", "->", "=>", "&&", "||", "..", "=="].contains(&&*format!("{first}{second}"))
}

fn ends_value(token: &str) -> bool {
    let is_keyword = matches!(token, "if" | "else" | "let" | "mut" | "return");
    token.ends_with(|last: char| last.is_alphanumeric() || last == '_' || last == '?')
        && !is_keyword
        && !token.starts_with('\'')
}

fn is_padded(node: &Node) -> bool {
    node.text == "{" && node.is_spaced_inside()
}

fn width(nodes: &[Node]) -> usize {
    nodes.iter().map(|node| node.width).sum()
}

impl Node {
    fn is_spaced_inside(&self) -> bool {
        self.inner.as_ref().is_some_and(|inner| !inner.is_empty())
    }

    fn close(&self) -> &'static str {
        match &*self.text {
            "{" => "}",
            "[" => "]",
            _ => ")",
        }
    }
}

#[derive(Default)]
struct Page {
    text: String,
    column: usize,
    /// Whether the line has only its indentation.
    is_fresh: bool,
}

impl Page {
    fn write(&mut self, text: &str, is_spaced: bool) {
        let space = if is_spaced && !std::mem::take(&mut self.is_fresh) { " " } else { "" };
        self.text.extend([space, text]);
        (self.column, self.is_fresh) = (self.column + space.len() + text.len(), false);
    }

    fn break_line(&mut self, indent: usize) {
        self.text.extend(["\n"].into_iter().chain(std::iter::repeat_n(" ", indent)));
        (self.column, self.is_fresh) = (indent, true);
    }

    /// Items or statements, each on a line of its own.
    fn statements(&mut self, nodes: &[Node], indent: usize) {
        let mut start = 0;
        for (at, node) in nodes.iter().enumerate() {
            let keyword = nodes[start..].iter().find(|node| node.text != "pub").map_or("", |node| &node.text);
            let is_item = matches!(keyword, "fn" | "mod" | "enum") && node.text == "{";
            if node.text == ";" || is_item || nodes[start].text == "#" && node.text == "[" || at + 1 == nodes.len() {
                self.break_line(indent);
                self.run(&nodes[std::mem::replace(&mut start, at + 1)..=at], indent, 0);
            }
        }
    }

    /// `after` is the width of what must follow on the same line.
    fn run(&mut self, nodes: &[Node], indent: usize, after: usize) {
        // The branches of an `if` that does not fit all get lines of their own.
        let is_long = self.column + width(nodes) + after > WIDTH;
        let is_junction = |node: &Node| matches!(&*node.text, "&&" | "||");
        let mut inner_indent = indent;
        for (at, node) in nodes.iter().enumerate() {
            let rest = &nodes[at + 1..];
            let operand = rest.iter().take_while(|next| !is_junction(next) && next.text != "{");
            if at > 0
                && is_junction(node)
                && self.column + node.width + operand.map(|next| next.width).sum::<usize>() > WIDTH
            {
                inner_indent = indent + INDENT;
                self.break_line(inner_indent);
            }
            let glued = rest.iter().take_while(|next| !next.is_spaced).map(|next| next.width).sum::<usize>();
            let after = if glued == width(rest) { glued + after } else { glued };
            let is_branch =
                at > 0 && nodes[at - 1].text == "else" || rest.first().is_some_and(|next| next.text == "else");
            let has_statements = node.text == "{" && node.inner.iter().flatten().any(|inner| inner.text == ";");
            match &node.inner {
                Some(inner) if has_statements || node.text == "{" && is_branch && is_long => {
                    self.block(node, inner, indent)
                }
                Some(inner)
                    if !inner.is_empty() && (self.column + node.width + after > WIDTH || holds_statements(inner)) =>
                {
                    self.broken(node, inner, if node.text == "{" { indent } else { inner_indent }, after)
                }
                _ => self.flat(node),
            }
        }
    }

    fn flat(&mut self, node: &Node) {
        self.write(&node.text, node.is_spaced);
        if let Some(inner) = &node.inner {
            self.write("", is_padded(node));
            inner.iter().for_each(|inner| self.flat(inner));
            self.write(node.close(), is_padded(node));
        }
    }

    fn block(&mut self, node: &Node, inner: &[Node], indent: usize) {
        self.write(&node.text, node.is_spaced);
        self.statements(inner, indent + INDENT);
        self.break_line(indent);
        self.write(node.close(), false);
    }

    /// Brackets that do not fit on the line. An item goes on the next if it would fit there.
    fn broken(&mut self, node: &Node, inner: &[Node], indent: usize, after: usize) {
        let mut in_closure_head = false;
        let items: Vec<&[Node]> = inner
            .split_inclusive(|node| {
                in_closure_head ^= node.text == "|";
                node.text == "," && !in_closure_head
            })
            .collect();
        if node.text == "{" && items.len() == 1 {
            return self.block(node, inner, indent);
        }
        let (deeper, is_table) = (indent + INDENT, node.text == "[" && items.len() > 1);
        self.write(&node.text, node.is_spaced);
        self.write("", is_padded(node));
        let mut item_indent = indent;
        for (at, item) in items.iter().enumerate() {
            let after = if at + 1 == items.len() { 1 + usize::from(is_padded(node)) + after } else { 0 };
            let overflows = self.column + width(item) + after > WIDTH;
            let would_fit = deeper + width(item) + after <= WIDTH && !holds_statements(item);
            if is_table && at == 0
                || overflows && self.column > deeper && (is_table || would_fit || self.column > WIDTH * 2 / 3)
            {
                item_indent = deeper;
                self.break_line(deeper);
            }
            self.run(item, item_indent, after);
        }
        self.write(node.close(), is_padded(node));
    }
}

fn holds_statements(nodes: &[Node]) -> bool {
    let is_block = |node: &Node, inner: &[Node]| node.text == "{" && inner.iter().any(|inner| inner.text == ";");
    nodes.iter().any(|node| node.inner.as_ref().is_some_and(|inner| is_block(node, inner) || holds_statements(inner)))
}
