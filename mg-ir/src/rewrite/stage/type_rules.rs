//! What the type rules of a lowering make of a type.

use rustc_hash::FxHashMap;

use super::build::Types;
use crate::eval::{Code, Cx, Val};
use crate::{Type, TypeKind};

/// How deep type rules may ask about the parts of a type.
const MAX_DEPTH: u32 = 64;

/// The types of the values that stand for one value.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lowered {
    One(Type),
    /// Any number but one.
    Many(&'static [Type]),
}

impl Lowered {
    fn new(types: &[Type]) -> Self {
        if let [one] = *types {
            return Self::One(one);
        }
        let TypeKind::Tuple(kept) = Type::new(TypeKind::Tuple(types)).kind() else { unreachable!("it is a tuple") };
        Self::Many(kept)
    }

    #[inline]
    pub(crate) fn types(&self) -> &[Type] {
        match self {
            Self::One(ty) => std::slice::from_ref(ty),
            Self::Many(types) => types,
        }
    }
}

/// What the type rules have made of each type so far, or why they could not.
#[derive(Default)]
pub(crate) struct LoweredTypes {
    all: FxHashMap<Type, Result<Lowered, String>>,
    /// Some of those that lower to one type, by a hash. Each operand of each new op is looked up.
    recent: Vec<Option<(Type, Type)>>,
}

impl LoweredTypes {
    const RECENT_LOG: u32 = 8;

    #[inline]
    fn slot(ty: Type) -> usize {
        (ty.id().wrapping_mul(0x9E37_79B9) >> (32 - Self::RECENT_LOG)) as usize
    }

    /// The one type that `ty` lowers to, if it was asked for lately.
    #[inline]
    pub(crate) fn recent(&self, ty: Type) -> Option<Type> {
        self.recent.get(Self::slot(ty))?.filter(|&(known, _)| known == ty).map(|(_, lowered)| lowered)
    }

    fn note(&mut self, ty: Type, lowered: Lowered) {
        self.recent.resize(1 << Self::RECENT_LOG, None);
        if let Lowered::One(lowered) = lowered {
            self.recent[Self::slot(ty)] = Some((ty, lowered));
        }
    }
}

impl Cx<'_> {
    #[inline]
    pub(crate) fn lowering(&mut self, ty: Type) -> Option<Lowered> {
        self.site.as_ref()?.stage.lowered.recent(ty).map(Lowered::One).or_else(|| self.lower_or_decline(ty))
    }

    #[inline(never)]
    fn lower_or_decline(&mut self, ty: Type) -> Option<Lowered> {
        self.try_lower(ty).map_or_else(|reason| self.decline(|| reason), Some)
    }

    /// The one type that `ty` lowers to.
    #[inline]
    pub(crate) fn lowered(&mut self, ty: Type) -> Option<Type> {
        match self.lowering(ty)? {
            Lowered::One(lowered) => Some(lowered),
            Lowered::Many(types) => {
                self.decline(|| format!("'{ty}' lowers to {} types, where one is needed", types.len()))
            }
        }
    }

    /// All the types that `types` lower to.
    pub(crate) fn lowered_types(&mut self, types: &[Type]) -> Option<Val> {
        let mut all = Types::new();
        types.iter().try_for_each(|&ty| self.lowering(ty).map(|lowered| all.extend_from_slice(lowered.types())))?;
        Some(self.list(all.into_iter().map(Val::Type)))
    }

    /// Whether a value of type `given` will do where `wanted` is needed.
    #[inline]
    pub(crate) fn stands_for(&mut self, given: Type, wanted: Type) -> Option<bool> {
        let is_lowering = self.site.as_ref()?.rules.pass.target().is_some();
        Some(given == wanted || is_lowering && self.lowering(given)? == self.lowering(wanted)?)
    }

    /// What `ty` lowers to, or why there is no such thing.
    pub(crate) fn try_lower(&mut self, ty: Type) -> Result<Lowered, String> {
        let Some(rules) = self.site.as_ref().and_then(|site| site.rules.pass.target()).map(|target| target.types)
        else {
            return Ok(Lowered::One(ty));
        };
        let result = self.stage().lowered.all.get(&ty).cloned().unwrap_or_else(|| self.lower_afresh(rules, ty));
        result.inspect(|&lowered| self.stage().lowered.note(ty, lowered))
    }

    fn lower_afresh(&mut self, rules: &[Code], ty: Type) -> Result<Lowered, String> {
        // Whether a type has already been lowered is not tracked, so lowering it again must change nothing.
        let result = self.apply_type_rules(rules, ty).and_then(|lowered| {
            let moves = |&&part: &&Type| part != ty && self.apply_type_rules(rules, part) != Ok(Lowered::One(part));
            match lowered
                .types()
                .iter()
                .find(moves)
                .or(lowered.types().iter().find(|&&part| part == ty && lowered != Lowered::One(ty)))
            {
                Some(part) => Err(format!("the type rules lower '{ty}' to '{part}', which they would lower again; a lowered type must stay as it is")),
                None => Ok(lowered),
            }
        });
        self.stage().lowered.all.insert(ty, result.clone());
        result
    }

    /// The first rule that applies decides. With none, the type stays.
    fn apply_type_rules(&mut self, rules: &[Code], ty: Type) -> Result<Lowered, String> {
        self.stage().lowering_depth += 1;
        let is_too_deep = self.stage().lowering_depth > MAX_DEPTH;
        let answer =
            if is_too_deep { Some(Val::Absent) } else { rules.iter().find_map(|rule| rule(self, &[Val::Type(ty)])) };
        self.stage().lowering_depth -= 1;
        let types: Option<Types> = self.spread(&answer.unwrap_or(Val::Type(ty))).iter().map(|part| part.ty()).collect();
        types.map(|types| Lowered::new(&types)).ok_or_else(|| format!("no type rule lowers '{ty}'"))
    }
}
