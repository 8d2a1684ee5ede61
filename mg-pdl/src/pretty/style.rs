//! The ways in which each construct can be broken into lines, and what they cost.
//!
//! A break costs more the deeper it is in its statement, so the outer lists break first. Each construct has one choice
//! that allows all of its breaks at once: comments may demand any of them.

use std::ops::Range;

use super::gaps::{Division, Gap, braced, bracketed, is_open_block, is_setting};
use super::layouts::{Item, Layouts};
use super::search::{Id, Layout};
use crate::syntax::concrete::{Kind, Node};
use crate::syntax::{INFIX, Rule};

/// Costs are in columns of indentation.
const BREAK: usize = 80;
const PER_DEPTH: usize = 40;
/// The surcharge for a shape that is worth it only to save a line, or much indentation.
const PLAIN: usize = 45;
/// The surcharge for a shape that is worth it only to stay within the width.
const UGLY: usize = 200;

/// Nodes below this many others are only filled with their tokens, which bounds the search.
const MAX_NESTING: usize = 48;

pub(super) fn layouts(file: &Node, gaps: &[Gap]) -> (Vec<Layout>, Id) {
    let mut style = Style { gaps, out: Layouts::default(), nesting: 0 };
    let items: Vec<Id> = file.parts.chunks(1).map(|item| style.line(item)).collect();
    let root = style.out.all(items);
    (style.out.0, root)
}

struct Style<'a> {
    gaps: &'a [Gap<'a>],
    out: Layouts,
    nesting: usize,
}

fn cost(depth: usize) -> usize {
    BREAK + PER_DEPTH * depth
}

fn tokens(parts: &[Node]) -> Range<usize> {
    parts[0].tokens.start..parts[parts.len() - 1].tokens.end
}

fn is_comma(node: &Node) -> bool {
    node.mark() == ","
}

impl Style<'_> {
    fn node(&mut self, node: &Node, depth: usize) -> Id {
        use Rule::*;
        let (Kind::Rule(rule), parts @ [_, ..]) = (node.kind, &node.parts[..]) else {
            return self.out.add(Layout::Flat(node.tokens.clone()));
        };
        if self.nesting == MAX_NESTING {
            return self.filled_tokens(node.tokens.clone());
        }
        self.nesting += 1;
        let layout = match (rule, braced(node), bracketed(node)) {
            (_, Some(division), _) => self.braces(division, depth),
            (_, _, Some(division)) => self.brackets(rule, division, depth),
            (rewrite | type_rule | own_rule, ..) => self.rule(parts),
            (each, ..) => self.family(parts),
            (op_expr, ..) => self.op(parts, depth + 1),
            (conditional, ..) => self.conditional(node, depth + 1),
            (expr, ..) => self.operators(parts, depth),
            // A bare `||` at the end of a line would look like the operator.
            (closure, ..) if parts.len() > 3 => self.definition(parts, "|", depth),
            (closure_head, ..) => self.run(parts, depth),
            (list, ..) if parts.len() > 2 => self.comprehension(parts, depth + 1),
            (inline | arm, ..) => self.definition(parts, "=>", depth + 1),
            (function | external | constraint | let_statement | option | attr | member, ..) => {
                self.definition(parts, "=", depth)
            }
            (attr_entry, ..) => self.definition(parts, "=", depth + 2),
            _ => self.phrases(parts, depth),
        };
        self.nesting -= 1;
        self.out.add(Layout::Group(node.tokens.clone(), layout))
    }

    /// With no break between two parts.
    fn run(&mut self, parts: &[Node], depth: usize) -> Id {
        let parts: Vec<Id> = parts.iter().map(|part| self.node(part, depth)).collect();
        self.out.all(parts)
    }

    fn line(&mut self, parts: &[Node]) -> Id {
        let statement = self.run(parts, 0);
        self.out.below(parts[0].tokens.start, statement, BREAK)
    }

    fn item(&self, parts: &[Node], layout: Id) -> Item {
        let surcharge = if is_open_block(&parts[0], self.gaps) { 2 * UGLY } else { 0 };
        Item { tokens: tokens(parts), layout, surcharge }
    }

    fn items<'n>(&mut self, groups: impl Iterator<Item = &'n [Node<'n>]>, depth: usize) -> Vec<Item> {
        let item = |parts| {
            let layout = self.run(parts, depth);
            self.item(parts, layout)
        };
        let mut items: Vec<Item> = groups.map(item).collect();
        // A last line with only a word on it is easily overlooked.
        if let Some(last) = items.last_mut().filter(|last| last.tokens.len() <= 2) {
            last.surcharge += PLAIN;
        }
        self.out.separate(&mut items);
        items
    }

    fn filled_tokens(&mut self, tokens: Range<usize>) -> Id {
        let item = |token: usize| {
            let (layout, is_spaced) = (self.out.add(Layout::Flat(token..token + 1)), self.gaps[token].is_spaced);
            Item { tokens: token..token + 1, layout, surcharge: if is_spaced { 0 } else { UGLY } }
        };
        let items: Vec<Item> = tokens.clone().map(item).collect();
        let filled = self.out.led(&items, BREAK);
        let filled = self.out.add(Layout::Group(tokens.clone(), filled));
        self.out.below(tokens.start, filled, BREAK)
    }

    /// A clause or the like, which can go on in an indented line after a comma and before some keywords.
    fn phrases(&mut self, parts: &[Node], depth: usize) -> Id {
        let starts = |next: &Node| {
            matches!(next.kind, Kind::Mark("else" | "on") | Kind::Rule(Rule::takes | Rule::ends | Rule::filter))
        };
        let phrases = parts.chunk_by(|last, next| !is_comma(last) && !starts(next));
        if phrases.clone().nth(1).is_none() {
            return self.run(parts, depth);
        }
        let items = self.items(phrases, depth);
        let led = self.out.led(&items, cost(depth));
        self.out.indented(led)
    }

    /// A head that ends with `mark`, and a body that may go below it.
    fn definition(&mut self, parts: &[Node], mark: &str, depth: usize) -> Id {
        let Some(at) = parts.iter().rposition(|part| part.mark() == mark) else { return self.run(parts, depth) };
        let (head, body) = parts.split_at(at + 1);
        let head = if mark == "=>" { self.phrases(head, depth + 1) } else { self.run(head, depth + 1) };
        let head = if mark == "=" && !body[0].is(Rule::block) { self.out.apart(head) } else { head };
        let layout = self.run(body, depth);
        let body = self.body(&body[0], layout, cost(depth));
        self.out.all([head, body])
    }

    /// `layout`, which starts with `first`, on this line or the next. A block opens on this one.
    fn body(&mut self, first: &Node, layout: Id, cost: usize) -> Id {
        if first.is(Rule::block) { layout } else { self.out.here_or_below(first.tokens.start, layout, cost) }
    }

    fn braces(&mut self, (head, statements, closer): Division, depth: usize) -> Id {
        let (head, close) = (self.run(head, depth), self.node(closer, depth));
        let flat = self.out.add(Layout::Flat(statements.first().unwrap_or(closer).tokens.start..closer.tokens.end));
        let line = |statement: &[Node]| {
            let line = self.line(statement);
            if statement[0].is(Rule::block_label) { line } else { self.out.indented(line) }
        };
        let mut lines: Vec<Id> = statements.chunk_by(|_, next| next.mark() == ";").map(line).collect();
        lines.push(self.out.below(closer.tokens.start, close, if lines.is_empty() { 2 * UGLY } else { 0 }));
        let open = self.out.all(lines);
        let inside = self.out.any([flat, open]);
        self.out.all([head, inside])
    }

    fn brackets(&mut self, rule: Rule, (head, items, closer): Division, depth: usize) -> Id {
        let depth = depth + if rule == Rule::subscript { 3 } else { 1 };
        let (head, close) = (self.run(head, depth), self.node(closer, depth));
        let (items, cost) = (self.items(items.split_inclusive(is_comma), depth), cost(depth));
        let is_call = matches!(rule, Rule::call | Rule::application | Rule::passed | Rule::branch);

        let mut shapes = vec![self.out.joined(&items)];
        if !matches!(rule, Rule::enumeration | Rule::matching | Rule::record | Rule::implements) {
            shapes.push(self.out.aligned(&items, cost, 0));
        }
        if is_call {
            shapes.push(self.out.hanging(&items, cost + 2 * PLAIN, cost));
        }
        let shapes = self.out.any(shapes);
        let inline = self.out.all([shapes, close]);

        let mut rows = self.out.hanging(
            &items,
            cost + if matches!(rule, Rule::rows | Rule::matching | Rule::record | Rule::implements) {
                0
            } else {
                3 * UGLY
            },
            cost,
        );
        if self.gaps[closer.tokens.start].must_break {
            let written = self.rows_as_written(&items);
            rows = self.out.any([written, rows]);
        }
        let end = self.out.below(closer.tokens.start, close, BREAK);
        let table = self.out.all([rows, end]);
        let inside = self.out.any([inline, table]);
        self.out.all([head, inside])
    }

    /// The rows of a table cost nothing as the author has them, so they stay if all fit.
    fn rows_as_written(&mut self, items: &[Item]) -> Id {
        let gaps = self.gaps;
        let row = |row: &[Item]| {
            let tokens = row[0].tokens.start..row[row.len() - 1].tokens.end;
            let layout = if let [only] = row { only.layout } else { self.out.add(Layout::Flat(tokens.clone())) };
            self.out.below(tokens.start, layout, 0)
        };
        let rows: Vec<Id> = items.chunk_by(|_, next| !gaps[next.tokens.start].was_broken).map(row).collect();
        let rows = self.out.all(rows);
        self.out.indented(rows)
    }

    /// Breaks before a `for` or an `if`.
    fn comprehension(&mut self, parts: &[Node], depth: usize) -> Id {
        let (open, close) = (self.node(&parts[0], depth), self.node(&parts[parts.len() - 1], depth));
        let items = self.items(parts[1..parts.len() - 1].chunks(1), depth + 3);
        let shapes = [self.out.joined(&items), self.out.aligned(&items, cost(depth), 0)];
        let inside = self.out.any(shapes);
        self.out.all([open, inside, close])
    }

    /// `for ... in ...` and one item.
    fn family(&mut self, parts: &[Node]) -> Id {
        let (head, body) = parts.split_at(parts.len() - 1);
        let (whole, flat_head) = (self.out.add(Layout::Flat(tokens(parts))), self.out.add(Layout::Flat(tokens(head))));
        let (start, is_family) = (body[0].tokens.start, body[0].is(Rule::each));
        let (head, body) = (self.run(head, 0), self.run(body, 0));
        let below = self.out.below(start, body, BREAK);
        let below = self.out.indented(below);
        let mut shapes = vec![whole, self.out.all([head, below])];
        shapes.extend(is_family.then(|| self.out.all([flat_head, body])));
        self.out.any(shapes)
    }

    fn rule(&mut self, parts: &[Node]) -> Id {
        let opener = parts.iter().position(|part| part.mark() == "<").unwrap_or(0);
        let (head, inside) = parts.split_at(opener + 1);
        let groups = || inside.chunk_by(|last, next| !is_comma(last) || is_setting(next));
        let item = |parts: &[Node]| {
            let (main, settings) = parts.split_at(parts.iter().position(is_setting).unwrap_or(parts.len()));
            let mut layouts = vec![self.run(main, 0)];
            if let Some(first) = settings.first() {
                let settings = self.run(settings, 0);
                let below = self.out.below(first.tokens.start, settings, BREAK + PLAIN);
                layouts.push(self.out.any([settings, below]));
            }
            let layout = self.out.all(layouts);
            self.item(parts, layout)
        };
        let mut items: Vec<Item> = groups().map(item).collect();
        let source = items[0].layout;
        self.out.separate(&mut items);

        let led = self.out.led(&items, BREAK + PLAIN);
        let below = self.out.hanging(&items, BREAK + 2 * PLAIN, BREAK);
        let mut shapes =
            vec![self.out.joined(&items), self.out.aligned(&items, BREAK, 0), self.out.indented(led), below];
        // A block goes with the line that the rule starts on, however many the source takes.
        if groups().nth(1).is_some_and(|result| result[0].is(Rule::block)) {
            let source = self.out.here_or_below(items[0].tokens.start, source, BREAK + UGLY);
            let (joined, filled) = (self.out.joined(&items[2..]), self.out.filled(&items[2..], BREAK + PLAIN));
            let (source, filled) = (self.out.indented(source), self.out.indented(filled));
            let guards = self.out.any([joined, filled]);
            shapes.push(self.out.all([source, items[1].layout, guards]));
        }
        let (head, shapes) = (self.run(head, 0), self.out.any(shapes));
        self.out.all([head, shapes])
    }

    fn op(&mut self, parts: &[Node], depth: usize) -> Id {
        let (parts, closer) = parts.split_at(parts.len() - 1);
        let is_trailer = |part: &Node| matches!(part.kind, Kind::Rule(Rule::attrs | Rule::op_region | Rule::op_types));
        let (front, trailers) = parts.split_at(parts.iter().position(is_trailer).unwrap_or(parts.len()));
        let (name, operands) = front.split_at(2 + usize::from(front.get(2).is_some_and(|part| part.is(Rule::binding))));

        let mut layout = self.run(name, depth);
        if !operands.is_empty() {
            let (operands, cost) = (self.items(operands.split_inclusive(is_comma), depth), cost(depth));
            let shapes = [self.out.joined(&operands), self.out.aligned(&operands, cost, 0)];
            let (shapes, below) = (self.out.any(shapes), self.out.hanging(&operands, cost + PLAIN, cost));
            let (beside, below) = (self.out.all([layout, shapes]), self.out.all([layout, below]));
            let below = self.out.add(Layout::Aligned(below, 0));
            layout = self.out.any([beside, below]);
        }
        if !trailers.is_empty() {
            let (front, trailers) = (self.out.apart(layout), self.items(trailers.chunks(1), depth));
            let (joined, filled) = (self.out.joined(&trailers), self.out.filled(&trailers, cost(depth) - PLAIN / 2));
            let (joined, filled) = (self.out.all([front, joined]), self.out.indented(filled));
            let filled = self.out.all([front, filled]);
            let shapes = [joined, self.out.add(Layout::Aligned(filled, 0))];
            layout = self.out.any(shapes);
        }
        let close = self.run(closer, depth);
        self.out.all([layout, close])
    }

    /// Breaks before the loosest operators.
    fn operators(&mut self, parts: &[Node], depth: usize) -> Id {
        let Some(&loosest) = INFIX.iter().find(|&&rule| parts.iter().any(|part| part.is(rule))) else {
            return self.run(parts, depth);
        };
        let depth = depth + 1;
        let item = |parts: &[Node]| {
            let (operator, operand) = parts.split_at(usize::from(parts[0].is(loosest)));
            let layouts = [self.run(operator, depth), self.operators(operand, depth)];
            let layout = self.out.all(layouts);
            self.item(parts, layout)
        };
        let mut items: Vec<Item> = parts.chunk_by(|_, next| !next.is(loosest)).map(item).collect();
        self.out.separate(&mut items);
        let shapes = [self.out.joined(&items), self.out.aligned(&items, cost(depth), PLAIN)];
        self.out.any(shapes)
    }

    /// A chain of `else if` has one line, or breaks before each `else`. Blocks may stand in for those breaks.
    fn conditional(&mut self, mut node: &Node, depth: usize) -> Id {
        let (whole, cost) = (self.out.add(Layout::Flat(node.tokens.clone())), cost(depth));
        let (mut joined, mut broken, mut has_block) = (Vec::new(), Vec::new(), false);
        while let (true, [keyword, test, then, value, otherwise, rest]) = (node.is(Rule::conditional), &node.parts[..])
        {
            let [keyword, test, then_word, value_layout, else_word] =
                [keyword, test, then, value, otherwise].map(|part| self.node(part, depth));
            let test = self.out.apart(test);
            joined.extend([keyword, test, then_word, self.out.apart(value_layout), else_word]);

            let then_below = self.out.below(then.tokens.start, then_word, cost + PLAIN / 2);
            let else_below = self.out.below(otherwise.tokens.start, else_word, cost);
            broken.extend([keyword, test, self.out.any([then_word, then_below])]);
            broken.push(self.body(value, value_layout, cost));
            broken.push(if is_open_block(value, self.gaps) {
                self.out.any([else_word, else_below])
            } else {
                else_below
            });
            has_block |= value.is(Rule::block) || rest.is(Rule::block);
            node = rest;
        }
        let last = self.node(node, depth);
        joined.push(last);
        broken.push(self.body(node, last, cost + PLAIN));
        let broken = self.out.all(broken);
        let shapes =
            [if has_block { self.out.all(joined) } else { whole }, self.out.add(Layout::Aligned(broken, 2 * PLAIN))];
        self.out.any(shapes)
    }
}
