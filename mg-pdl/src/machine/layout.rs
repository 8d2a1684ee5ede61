//! What the values of each type are made of, and where those parts lie in memory.

use mg_ir::rt::Val;
use mg_ir::{Type, TypeKind};

use super::datum::{is_array, is_memref, is_number};
use super::{Datum, Flow, Machine};
use crate::evaluate::{Evaluator, Listed};
use crate::model::Holds;

/// How many types may hold one another in turn.
const MAX_DEPTH: usize = 64;

/// In bytes.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub size: i64,
    pub alignment: i64,
}

/// Whether `ty` is a vector whose elements lie closer than they would alone.
pub(super) fn is_packed(ty: Type) -> bool {
    let is_odd = |width: u32| width < 8 || !width.is_power_of_two();
    matches!(ty.kind(), TypeKind::Vector { element, .. } if element.width().is_some_and(is_odd))
}

/// A vector of several dimensions lies in memory as an array of its rows, which may be padded.
pub(super) fn as_rows(ty: Type) -> Option<Type> {
    let TypeKind::Vector { shape: [outer @ .., last], element, .. } = ty.kind() else { return None };
    (!outer.is_empty()).then(|| Type::tensor(outer, Type::vector(&[*last], element)))
}

impl Machine<'_> {
    /// The builtin type whose values stand for those of `ty`. An address is an `i64`.
    pub(crate) fn held(&mut self, declared: Type) -> Flow<Type> {
        if is_number(declared) {
            return Ok(declared);
        }
        if let Some(&held) = self.held.get(&declared) {
            return Ok(held);
        }
        let mut ty = declared;
        for _ in 0..MAX_DEPTH {
            ty = match ty.kind() {
                TypeKind::Function { .. } => Type::I64,
                TypeKind::Complex(part) => Type::new(TypeKind::Tuple(&[part, part])),
                TypeKind::Vector { .. } if ty.is_scalable() => return self.unsupported("has a scalable vector"),
                TypeKind::Dialect { def, params, .. } => {
                    let at = self.meanings.parametrics.iter().position(|&known| known == Some(def));
                    match at.and_then(|at| self.meanings.model.parametrics[at].holds.as_ref()) {
                        None => break,
                        Some(Holds::Address) => {
                            self.address_types.insert(declared);
                            Type::I64
                        }
                        Some(Holds::Data(body)) => {
                            let cx = &mut mg_ir::rt::Cx::new(&mut self.lists);
                            let params = def.params.iter().zip(params).map(|(param, &attr)| {
                                let val = param.read_param(cx, attr);
                                Datum::reopen(cx, val, &[])
                            });
                            let params = Vec::from_iter(params);
                            match self.run(body, params).ok().and_then(|held| held.known()) {
                                Some(Val::Type(held)) => held,
                                _ => return self.unsupported(format_args!("has a '{ty}', which holds nothing known")),
                            }
                        }
                    }
                }
                _ => break,
            };
        }
        self.held.insert(declared, ty);
        Ok(ty)
    }

    /// The types of the parts of a held type that has a fixed number of them. Those of a memref are its descriptor.
    pub(super) fn part_types(&mut self, ty: Type) -> Flow<Vec<Type>> {
        match (ty.kind(), ty.element_count()) {
            (TypeKind::Tuple(members), _) => Ok(members.to_vec()),
            _ if is_memref(ty) => Ok(vec![Type::I64; ty.shape().map_or(2, |shape| 3 + 2 * shape.len())]),
            (_, Some(count)) if is_array(ty) => self.check_room(count as i64).map(|()| vec![ty.element(); count]),
            _ => self.unsupported(format_args!("needs the parts of a '{ty}', which are not known")),
        }
    }

    pub(super) fn extent(&mut self, ty: Type) -> Flow<Extent> {
        self.extent_within(ty, MAX_DEPTH)
    }

    fn extent_within(&mut self, ty: Type, depth: usize) -> Flow<Extent> {
        let ty = self.held(ty)?;
        let ty = as_rows(ty).unwrap_or(ty);
        let of_bits = |bits: u64| {
            let size = bits.div_ceil(8).next_power_of_two() as i64;
            Extent { size, alignment: size.min(16) }
        };
        match (ty.kind(), ty.element_count()) {
            _ if is_number(ty) => Ok(of_bits(ty.width().unwrap_or(0).into())),
            _ if depth == 0 => self.unsupported(format_args!("has a '{ty}', which holds itself")),
            (TypeKind::Vector { element, .. }, Some(count)) => {
                Ok(of_bits((count as u64).min(1 << 32) * u64::from(self.held(element)?.width().unwrap_or(64))))
            }
            (TypeKind::Tensor { element, .. }, Some(count)) => {
                let one = self.extent_within(element, depth - 1)?;
                Ok(Extent { size: one.size.saturating_mul(count as i64), ..one })
            }
            _ => {
                let mut whole = Extent { size: 0, alignment: 1 };
                for part in self.part_types(ty)? {
                    let Extent { size, alignment } = self.extent_within(part, depth - 1)?;
                    whole.size = aligned(whole.size, alignment).saturating_add(size);
                    whole.alignment = whole.alignment.max(alignment);
                }
                Ok(Extent { size: aligned(whole.size, whole.alignment), ..whole })
            }
        }
    }

    /// Each part of a held type, with how many bytes into the whole it lies.
    pub(super) fn offsets(&mut self, ty: Type) -> Flow<Vec<(Type, i64)>> {
        let (parts, mut end) = (self.part_types(ty)?, 0);
        let place = |part| {
            let Extent { size, alignment } = self.extent(part)?;
            let start = aligned(end, alignment);
            end = start.saturating_add(size);
            Ok((part, start))
        };
        parts.into_iter().map(place).collect()
    }
}

fn aligned(offset: i64, alignment: i64) -> i64 {
    offset.saturating_add(alignment - 1) / alignment * alignment
}
