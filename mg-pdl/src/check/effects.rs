//! The `effects` clause of an op, and the traits that follow from it.

use mg_ir::rt::{Arity, Effect, EffectKind, EffectOn, Traits};

use super::Checker;
use crate::model::{Class, Op, Value};
use crate::report::Span;
use crate::syntax::ast::Word;

impl Checker<'_> {
    /// Each of `written` is a kind, with the part that it is on and the indices into that.
    pub(super) fn add_effects(&mut self, op: &mut Op, written: &[(Word, Vec<Word>)]) {
        // A template's effects and the op's own add up.
        let mut effects = op.effects.take().inspect(|earlier| op.traits = op.traits.without(implied(op, earlier)));
        let (effects, mut spans) = (effects.get_or_insert_default(), Vec::new());
        for (kind, parts) in written {
            let span = self.effect_span(kind, parts);
            spans.push(span);
            if let Some(effect) = self.effect(op, kind, parts, span) {
                self.check_effect(op, effect, effects, span);
                effects.push(effect);
            }
        }
        let is_new = |at| effects.contains(&Effect { kind: EffectKind::Allocate, on: EffectOn::Result(at) });
        let span = spans[0].to(spans[spans.len() - 1]);
        if effects.iter().any(|effect| matches!(effect.on, EffectOn::Result(at) if !is_new(at))) {
            self.fault("effect", span, format!("`{}` writes a result that it does not allocate", op.name))
                .help("add `allocate` for that result, or name the operand whose memory it writes");
        }
        op.traits = op.traits.with(implied(op, effects));
        op.effects = Some(std::mem::take(effects));
        op.shown.push(("effects", span));
    }

    fn effect_span(&self, kind: &Word, parts: &[Word]) -> Span {
        let span = parts.last().map_or(kind.span, |last| kind.span.to(last.span));
        let bracket = self.files[span.file].text[span.end..].find(']').filter(|_| parts.len() > 1);
        Span { end: span.end + bracket.map_or(0, |before| before + 1), ..span }
    }

    fn effect(&mut self, op: &Op, name: &Word, parts: &[Word], span: Span) -> Option<Effect> {
        let Some(&(kind, _, forms, _)) = EffectKind::ALL.iter().find(|(_, known, ..)| *known == name.text) else {
            let known = EffectKind::ALL.iter().map(|&(_, known, ..)| known);
            self.fault("unknown", name.span, format!("there is no effect `{}`", name.text))
                .help(format!("the effects are {}", known.clone().collect::<Vec<_>>().join(", ")))
                .suggest(&name.text, known);
            return None;
        };
        let on = match parts {
            [] => Some(EffectOn::Nothing),
            [part] => self.part(op, part)?,
            [part, indices, ..] => match (self.part(op, part)?, self.part(op, indices)?) {
                (Some(EffectOn::Operand(at)), Some(EffectOn::Operand(indices))) if at != indices => {
                    Some(EffectOn::Element(at, indices))
                }
                _ => None,
            },
        };
        let effect = on.map(|on| Effect { kind, on }).filter(|&effect| is_well_formed(effect));
        if effect.is_none() {
            let message = match parts.first() {
                Some(_) => format!("`{}` cannot be on this part of `{}`", name.text, op.name),
                None => format!("`{}` must say what it is on", name.text),
            };
            self.fault("effect", span, message).help(format!("write {forms}"));
        }
        effect
    }

    /// What `name` stands for, which is nothing for an attribute that is no symbol.
    fn part(&mut self, op: &Op, name: &Word) -> Option<Option<EffectOn>> {
        let among = |values: &[Value]| values.iter().position(|value| value.name == name.text).map(|at| at as u8);
        let value = among(&op.operands).map(EffectOn::Operand).or(among(&op.results).map(EffectOn::Result));
        let symbol = |slot: usize| (op.attrs[slot].class == Class::Symbol).then_some(EffectOn::Symbol(slot as u8));
        let part = value.map(Some).or(op.slot(&name.text).map(symbol));
        if part.is_none() {
            let known = op.operands.iter().chain(&op.results).map(|value| &value.name);
            self.fault("unknown", name.span, format!("`{}` has no operand or result `${}`", op.name, name.text))
                .suggest(&name.text, known);
        }
        part
    }

    /// Checks `effect` against the rest of the declaration.
    fn check_effect(&mut self, op: &Op, effect: Effect, earlier: &[Effect], span: Span) {
        let is_list = effect.on.operand().is_some_and(|at| op.operands[at].arity == Arity::Variadic);
        let is_view = effect.kind.is_view();
        let takes_first = |other: &Effect| other.kind.is_view() || other.on == EffectOn::Result(0);
        let has_view = is_view || earlier.iter().any(|other| other.kind.is_view());
        let (cause, remedy) = if let Some(name) = contradicted(op.traits, effect) {
            (
                format!("has this effect, so it cannot have the trait `{name}`"),
                "remove the trait; effects imply those that hold",
            )
        } else if is_view && op.results.first().is_none_or(|first| first.arity != Arity::One) {
            (
                "has no first result that could be this view".into(),
                "declare a first result that is neither optional nor variadic",
            )
        } else if is_list && (is_view || matches!(effect.on, EffectOn::Element(..))) {
            ("has a list of operands here, where one is needed".into(), "name an operand that is not variadic")
        } else if has_view && takes_first(&effect) && earlier.iter().any(takes_first) {
            ("already says where its first result lies".into(), "keep one of the two effects")
        } else {
            return;
        };
        self.fault("effect", span, format!("`{}` {cause}", op.name)).help(remedy);
    }
}

fn is_well_formed(Effect { kind, on }: Effect) -> bool {
    use EffectKind::*;
    match on {
        EffectOn::Nothing => matches!(kind, Read | Write | Context | Io | Trap | Fence),
        EffectOn::Operand(_) => matches!(kind, Read | Write | Free | View | Subview | Reinterpret | Inspect),
        EffectOn::Element(..) => matches!(kind, Read | Write),
        EffectOn::Result(_) => matches!(kind, Allocate | Write),
        EffectOn::Symbol(_) => kind == View,
    }
}

/// Whether it only tells where values lie.
fn is_pure(effect: Effect) -> bool {
    effect.kind.is_view() || effect.kind == EffectKind::Inspect
}

fn is_removable(effect: Effect) -> bool {
    !effect.changes_memory() && !matches!(effect.kind, EffectKind::Io | EffectKind::Trap)
}

/// The trait among `traits` that rules `effect` out.
fn contradicted(traits: Traits, effect: Effect) -> Option<&'static str> {
    let allowed = [
        (Traits::PURE, is_pure(effect)),
        (Traits::TRANSPARENT, is_pure(effect)),
        (Traits::REMOVABLE, is_removable(effect)),
        (Traits::READS, !effect.changes_memory() && effect.kind != EffectKind::Io),
    ];
    let (wrong, _) = allowed.into_iter().find(|&(one, is_allowed)| traits.contains(one) && !is_allowed)?;
    Traits::ALL.iter().find(|(one, ..)| *one == wrong).map(|&(_, name, _)| name)
}

/// Nothing follows for an op with regions, as the ops in there have effects of their own.
fn implied(op: &Op, effects: &[Effect]) -> Traits {
    if !op.regions.is_empty() || !effects.iter().copied().all(is_removable) {
        Traits::NONE
    } else if effects.iter().copied().all(is_pure) {
        Traits::PURE
    } else if effects.iter().any(|effect| matches!(effect.kind, EffectKind::Read | EffectKind::Context)) {
        Traits::REMOVABLE.with(Traits::READS)
    } else {
        Traits::REMOVABLE
    }
}
