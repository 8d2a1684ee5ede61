//! The types that subviews and reshapes give.

use mg_ir::{Attr, AttrKind, DYNAMIC, Type};

use super::layout::{has_identity_layout, like, plus, strided_like, strides_and_offset, times};

pub fn sliced(source: Type, offsets: Vec<i64>, sizes: Vec<i64>, steps: Vec<i64>) -> Option<Type> {
    let (strides, offset) = strides_and_offset(source)?;
    if offsets.len() != strides.len() || steps.len() != strides.len() {
        return None;
    }
    let offset = offsets.iter().zip(&strides).fold(offset, |sum, (&first, &stride)| plus(sum, times(first, stride)));
    strided_like(
        source,
        sizes,
        steps.iter().zip(&strides).map(|(&step, &stride)| times(step, stride)).collect(),
        offset,
    )
}

/// Where either of two dimensions of size 1 could be the dropped one, it is the first, as in MLIR.
pub fn kept_dims(source: Type, sizes: Vec<i64>, steps: Vec<i64>, result: Type) -> Option<Vec<bool>> {
    let ((strides, _), (result_strides, _)) = (strides_and_offset(source)?, strides_and_offset(result)?);
    if sizes.len() != strides.len() || steps.len() != strides.len() {
        return None;
    }
    let mut wanted = result.shape()?.iter().copied().zip(result_strides).rev().peekable();
    let mut kept = vec![false; sizes.len()];
    for dim in (0..sizes.len()).rev() {
        kept[dim] = wanted.next_if_eq(&(sizes[dim], times(steps[dim], strides[dim]))).is_some();
        if !kept[dim] && sizes[dim] != 1 {
            return None;
        }
    }
    wanted.next().is_none().then_some(kept)
}

pub fn groups(reassociation: Attr) -> Option<Vec<Vec<i64>>> {
    let dim = |dim: &Attr| dim.as_scalar().filter(|dim| dim.ty() == Type::I64)?.to_i64();
    reassociation.as_array()?.iter().map(|group| group.as_array()?.iter().map(dim).collect()).collect()
}

pub fn grouping(groups: Vec<Vec<i64>>) -> Attr {
    let array = |items: Vec<Attr>| Attr::new(AttrKind::Array(&items));
    array(groups.iter().map(|group| array(group.iter().map(|&dim| Attr::int(Type::I64, dim)).collect())).collect())
}

/// The items that each of `groups` takes, in turn. `None` if a group is empty or the items run out.
fn grouped<'a>(mut items: &'a [i64], groups: &[Vec<i64>]) -> Option<Vec<&'a [i64]>> {
    groups.iter().map(|group| items.split_off(..group.len()).filter(|taken| !taken.is_empty())).collect()
}

/// Whether a reshape of `source` has no layout. MLIR also takes `strided<[1]>` for the identity here.
fn reshapes_plainly(source: Type) -> bool {
    has_identity_layout(source)
        || strides_and_offset(source).is_some_and(|(strides, offset)| strides == [1] && offset == 0)
}

pub fn expanded(source: Type, groups: Vec<Vec<i64>>, shape: Vec<i64>) -> Option<Type> {
    if reshapes_plainly(source) {
        return like(source, &shape, None);
    }
    let (joined_strides, offset) = strides_and_offset(source)?;
    let mut strides = Vec::new();
    for (sizes, mut stride) in grouped(&shape, &groups)?.into_iter().zip(joined_strides).rev() {
        for &size in sizes.iter().rev() {
            strides.push(stride);
            stride = times(stride, size);
        }
    }
    strides.reverse();
    strides.resize(shape.len(), 1);
    strided_like(source, shape, strides, offset)
}

pub fn collapsed(source: Type, groups: Vec<Vec<i64>>) -> Option<Type> {
    let sizes = grouped(source.shape()?, &groups)?;
    let product = |sizes: &&[i64]| match sizes.contains(&DYNAMIC) {
        true => DYNAMIC,
        false => sizes.iter().copied().fold(1, times),
    };
    let shape: Vec<i64> = sizes.iter().map(product).collect();
    if reshapes_plainly(source) {
        return like(source, &shape, None);
    }
    let (strides, offset) = strides_and_offset(source)?;
    let joined = sizes.iter().zip(grouped(&strides, &groups)?).map(|(sizes, strides)| joined_stride(sizes, strides));
    strided_like(source, shape, joined.collect::<Option<_>>()?, offset)
}

/// The stride of the dimension that joins these. `None` if they are known not to be contiguous.
fn joined_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    // The stride of a dimension of size 1 means nothing, and a dynamic size may turn out to be 1.
    let last = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    let joined = if sizes[last] == DYNAMIC && last > 0 { DYNAMIC } else { strides[last] };
    let mut expected = joined;
    for dim in (0..sizes.len() - 1).rev() {
        expected = times(expected, sizes[dim + 1]);
        if sizes[dim] != 1 && expected != DYNAMIC && strides[dim] != DYNAMIC && expected != strides[dim] {
            return None;
        }
    }
    Some(joined)
}
