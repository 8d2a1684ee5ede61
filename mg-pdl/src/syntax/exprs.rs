//! Expressions, which is also what patterns are to the parser.

use std::sync::LazyLock;

use pest::pratt_parser::{Assoc, Op, PrattParser};

use super::ast::{Arm, Expr, ExprKind, Generator, OpExpr, Statement, Word};
use super::{Node, Parts, Reader, Rule};

/// Loosest first, as in Rust.
pub(crate) const INFIX: [Rule; 9] = [
    Rule::or,
    Rule::and,
    Rule::comparison,
    Rule::bit_or,
    Rule::bit_xor,
    Rule::bit_and,
    Rule::shift,
    Rule::sum,
    Rule::product,
];

static PRECEDENCE: LazyLock<PrattParser<Rule>> = LazyLock::new(|| {
    (INFIX.into_iter().fold(PrattParser::new(), |parser, rule| parser.op(Op::infix(rule, Assoc::Left))))
        .op(Op::prefix(Rule::negate) | Op::prefix(Rule::not) | Op::prefix(Rule::invert))
        .op(Op::postfix(Rule::dots) | Op::postfix(Rule::subscript) | Op::postfix(Rule::pick) | Op::postfix(Rule::field))
});

impl Reader {
    pub(super) fn exprs<'a>(&self, nodes: impl Iterator<Item = Node<'a>>) -> Vec<Expr> {
        nodes.map(|node| self.primary(node)).collect()
    }

    pub(super) fn expr(&self, node: Node) -> Expr {
        let operator = |node: Node| Word { text: node.as_str().trim_end().to_string(), span: self.span(&node) };
        PRECEDENCE
            .map_primary(|node| self.primary(node))
            .map_prefix(|node, operand: Expr| Expr {
                span: self.span(&node).to(operand.span),
                kind: ExprKind::Operator(operator(node), vec![operand]),
            })
            .map_infix(|lhs: Expr, node, rhs: Expr| Expr {
                span: lhs.span.to(rhs.span),
                kind: ExprKind::Operator(operator(node), vec![lhs, rhs]),
            })
            .map_postfix(|operand: Expr, node| Expr {
                span: operand.span.to(self.span(&node)),
                kind: match node.as_rule() {
                    Rule::dots => ExprKind::Spread(Box::new(operand)),
                    Rule::field => ExprKind::Field(Box::new(operand), self.word(node)),
                    Rule::pick => ExprKind::Pick(Box::new(operand), self.word(Parts::of(node).first())),
                    _ => ExprKind::Subscript(Box::new(operand), self.exprs(Parts::of(node))),
                },
            })
            .parse(node.into_inner())
    }

    pub(super) fn primary(&self, node: Node) -> Expr {
        let (span, text, mut parts) = (self.span(&node), node.as_str(), Parts::of(node.clone()));
        let kind = match node.as_rule() {
            Rule::interpolation => {
                return self.expr(parts.first());
            }
            Rule::expr => return self.expr(node),
            Rule::variable => ExprKind::Variable(text[1..].to_string()),
            Rule::path => ExprKind::Name(text.to_string()),
            Rule::number => ExprKind::Number(text.to_string()),
            Rule::attr_literal => ExprKind::AttrLiteral(text[1..].to_string()),
            Rule::literal | Rule::attrs => self.literal(node),
            Rule::characters => ExprKind::Text(text.to_string()),
            Rule::escape => ExprKind::Text(text[1..].replace('n', "\n").replace('t', "\t").replace('0', "\0")),
            Rule::string => string(self.exprs(parts)),
            Rule::list => {
                let mut items = self.exprs(parts.many(Rule::expr));
                match parts.map(|node| self.generator(node)).collect::<Vec<_>>() {
                    generators if generators.is_empty() => ExprKind::List(items),
                    generators => ExprKind::Comprehension(Box::new(items.remove(0)), generators),
                }
            }
            Rule::matching => {
                parts.first();
                ExprKind::Match(Box::new(self.expr(parts.first())), parts.map(|node| self.arm(node)).collect())
            }
            Rule::conditional => ExprKind::If(Box::new([(); 3].map(|()| self.expr(parts.first())))),
            Rule::call => ExprKind::Call(self.callee(parts.first()), self.exprs(parts)),
            Rule::application => ExprKind::Apply(self.callee(parts.first()), self.exprs(parts)),
            Rule::inline => {
                let (region, args) = match self.primary(parts.first()) {
                    Expr { kind: ExprKind::Apply(Word { text, span }, args), .. } => {
                        (Expr { span, kind: ExprKind::Variable(text) }, args)
                    }
                    whole => {
                        let region = self.fields(whole, &mut parts);
                        (region, self.exprs(parts.optional(Rule::passed).into_iter().flat_map(Parts::of)))
                    }
                };
                let exit =
                    parts.next().map(|exit| Box::new((*self.op_expr(Parts::of(exit)), self.expr(parts.first()))));
                ExprKind::Inline(Box::new(region), args, exit)
            }
            Rule::op_region => match (self.fields(self.primary(parts.first()), &mut parts), parts.next()) {
                (region, None) => return region,
                (regions, Some(_)) => ExprKind::Spread(Box::new(regions)),
            },
            Rule::closure => {
                let mut params = self.exprs(parts);
                let body = params.pop().expect("a closure has a body");
                ExprKind::Closure(params, Box::new(body))
            }
            Rule::op_expr => ExprKind::Op(self.op_expr(parts)),
            Rule::declare => ExprKind::Declare(self.op_expr(Parts::of(parts.first()))),
            Rule::update => {
                parts.first();
                ExprKind::Update(self.op_expr(parts))
            }
            Rule::branch => ExprKind::Branch(self.word(parts.first()), self.exprs(parts)),
            Rule::block => ExprKind::Block(parts.map(|node| self.statement(node)).collect()),
            rule => unreachable!("{rule:?} is no expression"),
        };
        Expr { span, kind }
    }

    pub(super) fn fields(&self, whole: Expr, parts: &mut Parts) -> Expr {
        parts.many(Rule::field).fold(whole, |whole, node| Expr {
            span: whole.span.to(self.span(&node)),
            kind: ExprKind::Field(Box::new(whole), self.word(node)),
        })
    }

    fn arm(&self, node: Node) -> Arm {
        let mut parts = Parts::of(node);
        let pattern = self.expr(parts.first());
        let guard = parts.optional(Rule::filter).map(|node| self.expr(Parts::of(node).first()));
        Arm { pattern, guard, value: self.expr(parts.first()) }
    }

    fn generator(&self, node: Node) -> Generator {
        let (rule, mut parts) = (node.as_rule(), Parts::of(node));
        match rule {
            Rule::filter => Generator::If(self.expr(parts.first())),
            _ => Generator::For {
                patterns: self.exprs(parts.many(Rule::expr)),
                lists: self.exprs(Parts::of(parts.first())),
            },
        }
    }

    /// A name or a variable, without the parenthesis after it.
    fn callee(&self, node: Node) -> Word {
        let mut span = self.span(&node);
        span.end -= 1;
        Word { text: node.as_str().trim_start_matches('$').trim_end_matches('(').to_string(), span }
    }

    fn op_expr(&self, mut parts: Parts) -> Box<OpExpr> {
        let name = parts.first();
        let (is_quoted, name) = (name.as_rule() == Rule::quoted, self.word(name));
        let binding = parts.optional(Rule::binding).map(|node| self.word(Parts::of(node).first()));
        let args = self.exprs(parts.many(Rule::expr));
        let any_args = parts.optional(Rule::dots).map(|node| self.span(&node));
        let (mut attrs, mut rest) = (Vec::new(), None);
        for entry in parts.optional(Rule::attrs).into_iter().flat_map(Parts::of) {
            let (rule, span, mut parts) = (entry.as_rule(), self.span(&entry), Parts::of(entry));
            match rule {
                Rule::rest => rest = Some((span, parts.next().map(|node| self.word(node)))),
                _ => attrs.push((self.word(parts.first()), self.expr(parts.first()))),
            }
        }
        let regions = parts.next().map(|regions| self.exprs(Parts::of(regions))).unwrap_or_default();
        let types = parts.next().map(|node| self.expr(Parts::of(node).first()));
        Box::new(OpExpr { name, is_quoted, binding, any_args, args, attrs, rest, regions, types })
    }

    fn statement(&self, node: Node) -> Statement {
        let (rule, span, mut parts) = (node.as_rule(), self.span(&node), Parts::of(node));
        match rule {
            Rule::let_statement => Statement::Let(self.primary(parts.first()), self.expr(parts.first())),
            Rule::block_label => {
                let mut branch = Parts::of(parts.first());
                Statement::Label(self.word(branch.first()), self.exprs(branch))
            }
            Rule::yields => Statement::Give(Expr { span, kind: ExprKind::List(self.exprs(parts)) }),
            _ => match (self.expr(parts.first()), parts.next()) {
                (expr, Some(_)) => Statement::Do(expr),
                (expr, None) => Statement::Give(expr),
            },
        }
    }
}

/// Joins the parts of a string literal that are plain text.
fn string(parts: Vec<Expr>) -> ExprKind {
    let plain = |part: &Expr| if let ExprKind::Text(text) = &part.kind { Some(text.clone()) } else { None };
    parts.iter().map(plain).collect::<Option<String>>().map_or(ExprKind::Interpolated(parts), ExprKind::Text)
}
