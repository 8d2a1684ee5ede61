//! What the type rules of a lowering make of a type.

use super::PassKind;
use crate::Type;
use crate::eval::{Code, Cx, Val};

/// How deep type rules may ask about the parts of a type.
const MAX_DEPTH: u32 = 64;

impl Cx<'_> {
    #[inline]
    pub(crate) fn lowered(&mut self, ty: Type) -> Option<Type> {
        match self.site.as_ref()?.stage.lowered.get(&ty) {
            Some(&Ok(lowered)) => Some(lowered),
            _ => self.try_lower(ty).map_or_else(|reason| self.decline(|| reason), Some),
        }
    }

    /// The lowered type, or why there is none.
    pub(super) fn try_lower(&mut self, ty: Type) -> Result<Type, String> {
        let Some(&PassKind::Lowering { types: rules, .. }) = self.site.as_ref().map(|site| &site.rules.pass.kind)
        else {
            return Ok(ty);
        };
        if let Some(known) = self.stage().lowered.get(&ty) {
            return known.clone();
        }
        // Whether a type has already been lowered is not tracked, so lowering it again must change nothing.
        let result = self.apply_type_rules(rules, ty).and_then(|lowered| match self.apply_type_rules(rules, lowered) {
            Ok(again) if again == lowered => Ok(lowered),
            _ => Err(format!("the type rules lower '{ty}' to '{lowered}', but do not leave that as it is")),
        });
        self.stage().lowered.insert(ty, result.clone());
        result
    }

    /// The first rule that applies decides. With none, the type stays.
    fn apply_type_rules(&mut self, rules: &[Code], ty: Type) -> Result<Type, String> {
        self.stage().lowering_depth += 1;
        let is_too_deep = self.stage().lowering_depth > MAX_DEPTH;
        let answer =
            if is_too_deep { Some(Val::Absent) } else { rules.iter().find_map(|rule| rule(self, &[Val::Type(ty)])) };
        self.stage().lowering_depth -= 1;
        answer.map_or(Some(ty), Val::ty).ok_or_else(|| format!("no type rule lowers '{ty}'"))
    }
}
