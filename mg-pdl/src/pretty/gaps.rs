//! What stands before each token whatever the width: a space or none, comments, and the line breaks that are kept.

use std::borrow::Cow;

use crate::syntax::Rule;
use crate::syntax::concrete::{Comment, Kind, Node, Token, Tree};

/// A token, and what parts it from the one before.
pub(super) struct Gap<'a> {
    /// The comments that do not share the token's line.
    pub comments: &'a [Comment<'a>],
    /// The white space after those.
    pub blank: &'a str,
    /// The token, after the comments that do share its line.
    pub text: Cow<'a, str>,
    /// Whether it closes a bracket or the file.
    pub is_closer: bool,
    pub is_spaced: bool,
    pub was_broken: bool,
    pub must_break: bool,
    pub keeps_empty_line: bool,
}

pub(super) fn gaps<'a>(tree: &'a Tree) -> Vec<Gap<'a>> {
    let mut gaps: Vec<Gap> = tree.tokens.iter().map(Gap::new).collect();
    visit(&tree.root, &mut gaps);
    gaps
}

impl<'a> Gap<'a> {
    fn new(token: &'a Token) -> Self {
        let (mut comments, mut blank) = (&token.comments[..], token.blank);
        while let [earlier @ .., last] = comments
            && !(token.text.is_empty() || blank.contains('\n') || last.text.contains('\n'))
        {
            (comments, blank) = (earlier, last.blank);
        }
        let inline: Vec<&str> = token.comments[comments.len()..].iter().map(|comment| comment.text).collect();
        let is_tight = matches!(token.text, "," | ";" | ")" | "]");
        Self {
            comments,
            blank,
            text: match &inline[..] {
                [] => token.text.into(),
                _ => format!("{}{}{}", inline.join(" "), if is_tight { "" } else { " " }, token.text).into(),
            },
            is_closer: matches!(token.text, ")" | "]" | "}" | ""),
            is_spaced: is_tight && !inline.is_empty(),
            was_broken: !comments.is_empty() || blank.contains('\n'),
            must_break: !comments.is_empty(),
            keeps_empty_line: false,
        }
    }
}

/// The parts of a node up to its opening bracket, those after that, and the closing bracket.
pub(super) type Division<'a> = (&'a [Node<'a>], &'a [Node<'a>], &'a Node<'a>);

/// For a node that has a list with commas in brackets.
pub(super) fn bracketed<'a>(node: &'a Node) -> Option<Division<'a>> {
    use Rule::*;
    let open = match node.kind {
        Kind::Rule(list) if node.parts.iter().any(|part| part.is(generator)) => return None,
        Kind::Rule(call | application | passed | list | subscript | attrs | guards | rows | row | parameters) => 0,
        Kind::Rule(branch | enumeration | matching | record | implements) => {
            node.parts.iter().position(|part| matches!(part.mark(), "(" | "{"))?
        }
        _ => return None,
    };
    let (close, parts) = node.parts.split_last()?;
    let (head, items) = parts.split_at(open + 1);
    (!items.is_empty()).then_some((head, items, close))
}

/// For a node that has statements, clauses or items in braces.
pub(super) fn braced<'a>(node: &'a Node) -> Option<Division<'a>> {
    use Rule::*;
    let Kind::Rule(block | clauses | dialect | parametric | each | pass | target | interface) = node.kind else {
        return None;
    };
    let (close, parts) = node.parts.split_last()?;
    let (head, statements) = parts.split_at(parts.iter().position(|part| part.mark() == "{")? + 1);
    Some((head, statements, close))
}

/// Whether `node` is one of the words that may end a rule.
pub(super) fn is_setting(node: &Node) -> bool {
    matches!(node.kind, Kind::Rule(Rule::benefit | Rule::ordered | Rule::rounds))
}

/// Whether `node` is a block that must have a line for each statement.
pub(super) fn is_open_block(node: &Node, gaps: &[Gap]) -> bool {
    node.is(Rule::block) && gaps[node.tokens.start + 1].must_break
}

fn visit(node: &Node, gaps: &mut [Gap]) {
    let Kind::Rule(rule) = node.kind else { return };
    node.parts.iter().for_each(|part| visit(part, gaps));
    for (at, pair) in node.parts.windows(2).enumerate() {
        let (token, is_open) = (pair[1].tokens.start, is_open_block(&pair[1], gaps));
        // `1. ...` is not `1....`.
        let would_merge = gaps[token - 1].text.ends_with('.') && gaps[token].text.starts_with('.');
        let gap = &mut gaps[token];
        gap.is_spaced |= would_merge || !is_tight(rule, at, &pair[0], &pair[1]);
        gap.must_break |= gap.was_broken && !is_open && keeps_break(rule, &pair[0], &pair[1]);
    }
    if rule == Rule::file {
        node.parts.iter().for_each(|item| start_line(item, true, gaps));
    } else if let Some((_, statements, closer)) = braced(node) {
        keep_braces(statements, closer, gaps);
    } else if let Some((_, items, closer)) = bracketed(node) {
        keep_table(items, closer, gaps);
    }
}

/// Whether no space parts `left`, which is at `at` in a node of the rule `parent`, from `right`.
fn is_tight(parent: Rule, at: usize, left: &Node, right: &Node) -> bool {
    use Rule::*;
    let (before, after) = (left.mark(), right.mark());
    matches!(left.kind, Kind::Mark("(" | "[" | "..") | Kind::Rule(callee | applied))
        || matches!(after, "," | ";" | ")" | "]" | "?")
        || matches!(right.kind, Kind::Rule(binding | parameters | pick | subscript | field | passed))
        || right.is(clauses) && right.parts.len() == 1
        || match parent {
            op_expr => false,
            binding => true,
            expr => matches!(before, "-" | "!" | "~") || after == "...",
            attrs => before == "{" || after == "}",
            closure => at == 0 || after == "|",
            rewrite | type_rule | own_rule | ty => before == "<" || matches!(after, "<" | ">"),
            branch | closure_head | constraint | named_syntax | with_trait => after == "(",
            _ => matches!(after, ":" | "...") || (before, after) == ("{", "}"),
        }
}

/// Whether a line break between `left` and `right` shows how the author thinks of the code, and not just that a line
/// was full.
fn keeps_break(parent: Rule, left: &Node, right: &Node) -> bool {
    use Rule::*;
    let is_body = !right.is(block) && right.mark().is_empty();
    match parent {
        rewrite | type_rule | own_rule => left.mark() == "," && !is_setting(right),
        function | external | constraint | let_statement | inline | arm => matches!(left.mark(), "=" | "=>") && is_body,
        conditional | require => matches!(right.mark(), "then" | "else") || left.mark() == "then" && is_body,
        expr => right.is(and) || right.is(or),
        list => right.is(generator) || right.is(filter),
        each => (left.is(rows) || left.is(with_trait)) && is_body,
        _ => false,
    }
}

fn start_line(node: &Node, keeps_empty_line: bool, gaps: &mut [Gap]) {
    let gap = &mut gaps[node.tokens.start];
    (gap.must_break, gap.keeps_empty_line) = (true, keeps_empty_line);
}

/// Braces hold one line, or else a line for each statement.
fn keep_braces(statements: &[Node], closer: &Node, gaps: &mut [Gap]) {
    let lines = || statements.iter().filter(|part| part.mark() != ";").chain([closer]);
    let is_open = match statements {
        [] => gaps[closer.tokens.start].must_break,
        _ => lines().any(|line| gaps[line.tokens.start].was_broken || line.is(Rule::block_label)),
    };
    if is_open {
        lines().enumerate().for_each(|(at, line)| start_line(line, at > 0, gaps));
    }
}

/// A list that ends in a comma, or whose closer starts a line, is a table: its rows stand between its brackets.
fn keep_table(items: &[Node], closer: &Node, gaps: &mut [Gap]) {
    if gaps[closer.tokens.start].was_broken || items.last().is_some_and(|last| last.mark() == ",") {
        start_line(&items[0], false, gaps);
        start_line(closer, true, gaps);
        for item in items.iter().skip(1).filter(|item| item.mark() != ",") {
            let gap = &gaps[item.tokens.start];
            if !gap.comments.is_empty() || has_empty_line(gap.blank) {
                start_line(item, true, gaps);
            }
        }
    }
}

pub(super) fn has_empty_line(blank: &str) -> bool {
    blank.matches('\n').count() > 1
}
