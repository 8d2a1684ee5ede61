//! Items and declarations.

use mg_ir::rt::Arity;

use super::ast::{self, Attr, Case, Clause, Enum, Function, Item, ItemKind, Op, Rows, TypeName, Value};
use super::{Node, Parts, Reader, Rule};

impl Reader {
    pub(super) fn items(&self, parts: &mut Parts) -> Vec<Item> {
        let item = |node| {
            let mut parts = Parts::of(node);
            let (doc, node) = (parts.doc(Rule::doc), parts.first());
            Item { doc, span: self.span(&node), kind: self.item(node.as_rule(), &mut Parts::of(node)) }
        };
        parts.many(Rule::item).map(item).collect()
    }

    fn item(&self, rule: Rule, parts: &mut Parts) -> ItemKind {
        match rule {
            Rule::use_dialect => ItemKind::Use(self.words(parts)),
            Rule::import => ItemKind::Import(self.word(parts.first())),
            Rule::counter => ItemKind::Counter(self.word(parts.first())),
            Rule::include => ItemKind::Include(self.words(parts)),
            Rule::without => ItemKind::Without(self.words(parts)),
            Rule::legality => ItemKind::Legality { verdict: self.word(parts.first()), names: self.words(parts) },
            Rule::needs => ItemKind::Needs(self.word(parts.first())),
            Rule::forbid => {
                ItemKind::Forbid { ops: self.words(parts.many(Rule::path)), until: self.word(parts.first()) }
            }
            Rule::within => ItemKind::Within(self.word(parts.first())),
            Rule::demand => {
                let mut parts = Parts::of(parts.first());
                ItemKind::Require { holds: self.expr(parts.first()), message: self.primary(parts.first()) }
            }
            Rule::prepare => ItemKind::Prepare(self.word(parts.first())),
            Rule::each => {
                let (names, rows) = (self.words(parts.many(Rule::name)), self.rows(parts.first()));
                ItemKind::Each { names, rows, items: self.items(parts) }
            }
            Rule::rewrite => ItemKind::Rule(self.rule(parts)),
            Rule::type_rule => ItemKind::TypeRule {
                from: self.word(parts.first()),
                to: self.expr(parts.first()),
                guards: self.guards(parts),
            },
            Rule::own_rule => {
                let (value, copy, free) =
                    (self.word(parts.first()), self.expr(parts.first()), self.expr(parts.first()));
                ItemKind::OwnRule { value, copy, free, guards: self.guards(parts) }
            }
            Rule::pass => {
                let (name, target) = (self.word(parts.first()), self.optional_word(parts, Rule::name));
                ItemKind::Pass { name, target, items: self.items(parts), is_extension: false }
            }
            Rule::target => ItemKind::Target { name: self.word(parts.first()), items: self.items(parts) },
            Rule::option => {
                let (name, ty) = (self.word(parts.first()), self.type_name(parts.first()));
                ItemKind::Option { name, ty, default: self.expr(parts.first()) }
            }
            Rule::function | Rule::external => ItemKind::Function(self.function(parts)),
            Rule::constraint => {
                let [name, param, description] = [(); 3].map(|()| self.word(parts.first()));
                ItemKind::Constraint { name, param, description, body: self.expr(parts.first()) }
            }
            Rule::dialect => {
                ItemKind::Dialect { name: self.word(parts.first()), constants: self.words(parts.flat_map(Parts::of)) }
            }
            Rule::extension => match self.after_keyword(parts).kind {
                ItemKind::Dialect { name, constants } => ItemKind::ExtendDialect { name, constants },
                ItemKind::Op(op) => ItemKind::ExtendOp(op),
                ItemKind::Pass { name, target, items, .. } => {
                    ItemKind::Pass { name, target, items, is_extension: true }
                }
                _ => unreachable!("nothing else can be extended"),
            },
            Rule::native => ItemKind::Native(self.native(parts)),
            Rule::enumeration => ItemKind::Enum(self.enumeration(parts)),
            Rule::template => ItemKind::Template(self.op(parts)),
            Rule::op => ItemKind::Op(self.op(parts)),
            Rule::parametric => ItemKind::Parametric(self.parametric(parts)),
            Rule::named_syntax => ItemKind::NamedSyntax(self.named_syntax(parts)),
            Rule::library => {
                let name = parts.first();
                let is_quoted = name.as_rule() == Rule::quoted;
                ItemKind::Library { name: self.word(name), is_quoted, code: self.primary(parts.first()) }
            }
            Rule::record => ItemKind::Record { name: self.word(parts.first()), members: self.members(parts) },
            Rule::interface => {
                let name = self.word(parts.first());
                let (members, clauses): (Vec<_>, Vec<_>) = parts.partition(|node| node.as_rule() == Rule::member);
                let clauses = clauses.into_iter().map(|node| self.clause(node.as_rule(), Parts::of(node))).collect();
                ItemKind::Interface { name, members: self.members(members.into_iter()), clauses }
            }
            _ => unreachable!("{rule:?} is no item"),
        }
    }

    /// The item that follows `extend` or `native`.
    fn after_keyword(&self, parts: &mut Parts) -> Item {
        let node = parts.last().expect("the grammar requires an item");
        Item { doc: String::new(), span: self.span(&node), kind: self.item(node.as_rule(), &mut Parts::of(node)) }
    }

    fn native(&self, parts: &mut Parts) -> ast::Native {
        parts.first();
        if let Some(kind) = parts.optional(Rule::native_kind) {
            return ast::Native { kind: kind.as_str().into(), name: self.word(parts.first()), stand_in: None };
        }
        let stand_in = Box::new(self.after_keyword(parts));
        let ItemKind::Constraint { name, .. } = &stand_in.kind else { unreachable!("nothing else has a body") };
        ast::Native { kind: "constraint".into(), name: name.clone(), stand_in: Some(stand_in) }
    }

    fn members<'a>(&self, parts: impl Iterator<Item = Node<'a>>) -> Vec<ast::Member> {
        let member = |mut parts: Parts| ast::Member {
            doc: parts.doc(Rule::doc),
            is_derived: parts.optional(Rule::derived).is_some(),
            name: self.word(parts.first()),
            ty: self.type_name(parts.first()),
            default: parts.next().map(|node| self.expr(node)),
        };
        parts.map(Parts::of).map(member).collect()
    }

    pub(super) fn optional_word(&self, parts: &mut Parts, rule: Rule) -> Option<ast::Word> {
        parts.optional(rule).map(|node| self.word(node))
    }

    fn rows(&self, node: Node) -> Rows {
        match node.as_rule() {
            Rule::rows => {
                Rows::Listed(Parts::of(node).map(|row| (self.span(&row), self.exprs(Parts::of(row)))).collect())
            }
            _ => Rows::WithTrait(self.word(Parts::of(node).first())),
        }
    }

    fn guards(&self, parts: &mut Parts) -> Vec<ast::Expr> {
        self.exprs(parts.optional(Rule::guards).into_iter().flat_map(Parts::of))
    }

    fn rule(&self, parts: &mut Parts) -> ast::Rule {
        let (name, keyword) = (self.optional_word(parts, Rule::name), self.word(parts.first()));
        let (source, result, guards) = (self.expr(parts.first()), self.expr(parts.first()), self.guards(parts));
        let settings: Vec<Node> = parts.collect();
        let each = |rule| settings.iter().filter(move |node| node.as_rule() == rule).cloned().map(Parts::of);
        let (benefit, ordered) = (self.words(each(Rule::benefit).flatten()).pop(), each(Rule::ordered).count() > 0);
        let inexact = each(Rule::rounds).map(|condition| self.exprs(condition).pop()).collect();
        ast::Rule { name, keyword, source, result, guards, benefit, ordered, inexact }
    }

    fn function(&self, parts: &mut Parts) -> Function {
        let param = |mut parts: Parts| ast::Param {
            name: self.word(parts.first()),
            takes: parts
                .optional(Rule::closure_head)
                .map(|node| Parts::of(node).map(|ty| self.type_name(ty)).collect()),
            ty: self.type_name(parts.first()),
        };
        let (name, params) = (self.word(parts.first()), Parts::of(parts.first()).map(Parts::of).map(param).collect());
        let result = self.type_name(parts.first());
        let body = parts.optional(Rule::expr).map(|body| self.expr(body)).ok_or_else(|| self.word(parts.first()));
        Function { name, params, result, body }
    }

    pub(super) fn type_name(&self, node: Node) -> TypeName {
        let mut parts = Parts::of(node);
        TypeName { name: self.word(parts.first()), argument: parts.next().map(|node| Box::new(self.type_name(node))) }
    }

    fn enumeration(&self, parts: &mut Parts) -> Enum {
        let (is_flags, name, storage) =
            (parts.first().as_str() == "flags", self.word(parts.first()), self.word(parts.first()));
        let separator = parts.optional(Rule::separator).map(|node| self.word(Parts::of(node).first()));
        let case = |mut parts: Parts| Case {
            name: self.word(parts.first()),
            value: self.optional_word(&mut parts, Rule::integer),
            spelling: self.optional_word(&mut parts, Rule::quoted),
        };
        Enum { name, is_flags, storage, separator, cases: parts.map(Parts::of).map(case).collect() }
    }

    fn op(&self, parts: &mut Parts) -> Op {
        let (name, bases) = (self.word(parts.first()), self.words(Parts::of(parts.first())));
        let clauses = Parts::of(parts.first()).map(|node| self.clause(node.as_rule(), Parts::of(node))).collect();
        Op { name, bases, clauses }
    }

    fn clause(&self, rule: Rule, mut parts: Parts) -> Clause {
        match rule {
            Rule::type_var => Clause::TypeVar { name: self.word(parts.first()), constraint: self.word(parts.first()) },
            Rule::operands => Clause::Operands(parts.map(|node| self.value(node)).collect()),
            Rule::results => Clause::Results(parts.map(|node| self.value(node)).collect()),
            Rule::attr => Clause::Attr(Attr {
                name: self.word(parts.first()),
                optional: parts.optional(Rule::question).is_some(),
                class: self.type_name(parts.first()),
                default: parts.optional(Rule::expr).map(|node| self.expr(node)),
                droppable: parts.next().is_some(),
            }),
            Rule::successors => {
                let successor =
                    |mut parts: Parts| (self.word(parts.first()), self.optional_word(&mut parts, Rule::name));
                Clause::Successors(parts.map(Parts::of).map(successor).collect())
            }
            Rule::regions => {
                let names = self.words(parts.many(Rule::variable));
                Clause::Regions { names, ends_in_list: parts.next().is_some() }
            }
            Rule::region_def => Clause::RegionDef(self.region_def(parts)),
            Rule::traits => Clause::Traits(self.words(parts)),
            Rule::parents => Clause::Parents(self.words(parts)),
            Rule::require => Clause::Require { holds: self.expr(parts.first()), message: self.primary(parts.first()) },
            Rule::verify => Clause::Verify(self.word(parts.first())),
            Rule::format => {
                let string = parts.first();
                Clause::Format(self.span(&string), self.pieces(Parts::of(string)))
            }
            Rule::names => match self.optional_word(&mut parts, Rule::quoted) {
                Some(path) => Clause::NamesExtern(path),
                None => Clause::Names(self.words(parts)),
            },
            Rule::default_dialect => Clause::DefaultDialect(self.word(parts.first())),
            Rule::means => Clause::Means(self.expr(parts.first())),
            Rule::computes => Clause::Computes(self.computes(parts)),
            Rule::does => Clause::Does(self.expr(parts.first())),
            Rule::sample => {
                let entry = |mut parts: Parts| (self.word(parts.first()), self.expr(parts.first()));
                Clause::Sample(parts.map(Parts::of).map(entry).collect())
            }
            Rule::poison => Clause::Poison(self.expr(parts.first())),
            Rule::undefined => Clause::Undefined(self.expr(parts.first())),
            Rule::either_zero => Clause::EitherZero(self.expr(parts.first())),
            Rule::inexact => Clause::Inexact(self.expr(parts.first())),
            Rule::effects => {
                let effect = |mut parts: Parts| (self.word(parts.first()), self.words(parts));
                Clause::Effects(parts.map(Parts::of).map(effect).collect())
            }
            Rule::implements => {
                let name = self.word(parts.first());
                let entry = |mut parts: Parts| (self.word(parts.first()), self.expr(parts.first()));
                Clause::Implements(name, parts.map(Parts::of).map(entry).collect())
            }
            _ => unreachable!("{rule:?} is no clause"),
        }
    }

    fn region_def(&self, parts: Parts) -> ast::RegionDef {
        let nodes: Vec<Node> = parts.collect();
        let span = self.span(&nodes[0]).to(self.span(&nodes[nodes.len() - 1]));
        let mut region_def = ast::RegionDef {
            regions: Vec::new(),
            takes: None,
            terminator: None,
            is_implicit: false,
            gives: None,
            span,
        };
        for node in nodes {
            let (rule, mut parts) = (node.as_rule(), Parts::of(node));
            match rule {
                Rule::described_region => region_def.regions.push((self.word(parts.first()), parts.next().is_some())),
                Rule::takes => region_def.takes = Some(self.expr(parts.first())),
                _ => {
                    region_def.is_implicit = parts.optional(Rule::implicit).is_some();
                    region_def.terminator = Some(self.word(parts.first()));
                    region_def.gives = parts.next().map(|node| self.expr(node));
                }
            }
        }
        region_def
    }

    fn value(&self, node: Node) -> Value {
        let mut parts = Parts::of(node);
        let name = self.word(parts.first());
        let arity = match (parts.optional(Rule::dots), parts.optional(Rule::question)) {
            (Some(_), _) => Arity::Variadic,
            (_, Some(_)) => Arity::Optional,
            _ => Arity::One,
        };
        Value { name, arity, ty: self.expr(parts.first()) }
    }
}
