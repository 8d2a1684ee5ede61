//! Constant folding, from the meaning that an op declares.
//!
//! A result that would be poison folds like any other, since every value refines poison. Undefined behaviour does not.

use smallvec::SmallVec;

use crate::decl::{Args, Meaning, Signature, Traits};
use crate::eval::{Code, Cx, Val, builtins};
use crate::{Attr, Dense, Ir, Op, Scalar, Type, TypeKind};

/// The most elements that a fold makes, unless they are all equal. One of `n` words counts as `n * n`.
const MAX_ELEMENTS: usize = 1 << 22;

/// The most elements that a fold makes out of fewer. Beyond that the op is the smaller way to say it.
const MAX_GROWN: usize = 1 << 12;

pub(super) type Folded = SmallVec<[Attr; 2]>;
type Scalars = SmallVec<[Scalar; 2]>;

/// The results of `op`, if its operands are constants and it has a meaning for them.
#[inline]
pub(super) fn fold(ir: &Ir, op: Op, lists: &mut Vec<Val>) -> Option<Folded> {
    let constant = |&value| {
        let attr = ir.prop(ir.producer(value).filter(|&op| ir.has(op, Traits::CONSTANT))?, 0)?;
        stands_for(attr, ir.ty(value)).then(|| Val::from_attr(attr))
    };
    let operands: SmallVec<[Val; 3]> = ir.operands(op).iter().map(constant).collect::<Option<_>>()?;
    let cx = &mut Cx::new(lists);
    match ir.def(op).meaning {
        Meaning::None => None,
        Meaning::Elementwise(code) => Folder::new(ir, op, &operands, cx, Type::element).elementwise(code),
        Meaning::Indexed { element, keeps_splats } => {
            Folder::new(ir, op, &operands, cx, |ty| ty).indexed(element, keeps_splats)
        }
    }
}

fn is_declared(ty: Type) -> bool {
    matches!(ty.element().kind(), TypeKind::Dialect { .. })
}

/// Whether `attr` can be the constant of a `ty`. Plain numbers may be that of a declared type.
#[inline]
fn stands_for(attr: Attr, ty: Type) -> bool {
    attr.ty()
        .is_some_and(|own| own == ty || is_declared(ty) && own.element().width().is_some() && own.shape() == ty.shape())
}

struct Folder<'a, 'cx> {
    ir: &'a Ir,
    op: Op,
    operands: &'a [Val],
    cx: &'a mut Cx<'cx>,
    /// The type variables, the attributes, the operands and the result types.
    args: Args,
    first_operand: usize,
}

fn dense(val: Val) -> Option<Dense<'static>> {
    if let Val::Attr(attr) = val { attr.as_dense() } else { None }
}

impl<'a, 'cx> Folder<'a, 'cx> {
    /// `seen` gives each type as the meaning sees it.
    fn new(ir: &'a Ir, op: Op, operands: &'a [Val], cx: &'a mut Cx<'cx>, seen: fn(Type) -> Type) -> Self {
        let types: SmallVec<[Type; 6]> = ir.operand_types(op).chain(ir.result_types(op)).map(seen).collect();
        let (operand_types, results) = types.split_at(operands.len());
        let (def, props, mut args) = (ir.def(op), ir.props(op), Args::new());
        Signature { def, operands: operand_types, results, props }.type_vars().push_args(cx, def, props, &mut args);
        let first_operand = args.len();
        args.extend(operands.iter().copied().chain(results.iter().copied().map(Val::Type)));
        Self { ir, op, operands, cx, args, first_operand }
    }

    /// How many elements of `ty` must be computed.
    fn count(&self, ty: Type, keeps_splats: bool) -> Option<usize> {
        let count = ty.element_count()?;
        let all_splats = self.operands.iter().all(|&val| dense(val).is_none_or(Dense::is_splat));
        if keeps_splats && all_splats {
            return Some(count.min(1));
        }
        let widths = self.ir.operand_types(self.op).chain([ty]).filter_map(|ty| ty.element().width());
        let words = widths.max().unwrap_or(0).div_ceil(64).max(1) as usize;
        let listed = self.operands.iter().filter_map(|&val| dense(val)).filter(|dense| !dense.is_splat());
        let given: usize = listed.filter_map(|dense| dense.ty().element_count()).sum();
        Some(count).filter(|&count| count <= given.max(MAX_GROWN).min(MAX_ELEMENTS / words / words))
    }

    fn elementwise(&mut self, code: Code) -> Option<Folded> {
        let (ir, op) = (self.ir, self.op);
        let ty = ir.result_types(op).next()?;
        if is_declared(ty) {
            return self.declared(code);
        }
        if !ty.is_shaped() {
            return Some(self.lane(code)?.into_iter().map(Attr::from).collect());
        }
        // Lanes pair up only between equal shapes, which a bitcast of vectors need not have.
        self.operands
            .iter()
            .all(|&val| dense(val).is_none_or(|dense| dense.ty().shape() == ty.shape()))
            .then_some(())?;
        let mut results = vec![Vec::new(); ir.results(op).len()];
        for position in 0..self.count(ty, true)? {
            for (index, &operand) in self.operands.iter().enumerate().filter(|(_, val)| !matches!(val, Val::Scalar(_)))
            {
                self.args[self.first_operand + index] = Val::Scalar(dense(operand)?.element(position)?);
            }
            results.iter_mut().zip(self.lane(code)?).for_each(|(elements, element)| elements.push(element));
        }
        ir.result_types(op).zip(results).map(|(ty, elements)| Dense::from_elements(ty, elements)).collect()
    }

    /// The constant of a declared type is not taken apart into elements of that type.
    fn declared(&mut self, code: Code) -> Option<Folded> {
        let undefined = self.ir.def(self.op).undefined;
        undefined.is_none_or(|undefined| undefined(self.cx, &self.args) == Some(Val::Bool(false))).then_some(())?;
        let results = code(self.cx, &self.args)?;
        let constant = |(result, ty): (&Val, Type)| self.cx.to_attr(*result).filter(|&attr| stands_for(attr, ty));
        let results = self.cx.spread(&results);
        (results.len() == self.ir.results(self.op).len()).then_some(())?;
        results.iter().zip(self.ir.result_types(self.op)).map(constant).collect()
    }

    /// One element of each result, for the operands now in `args`.
    fn lane(&mut self, code: Code) -> Option<Scalars> {
        let args = std::mem::take(&mut self.args);
        let mut results = self.evaluate(code, &args);
        if self.ir.has(self.op, Traits::ANY_INDEX_WIDTH) {
            let narrow =
                |scalar: Scalar| if scalar.ty() == Type::INDEX { scalar.resize(Type::I32, true) } else { scalar };
            let narrow_arg = |&arg: &Val| match arg {
                Val::Scalar(scalar) => Val::Scalar(narrow(scalar)),
                Val::Type(Type::INDEX) => Val::Type(Type::I32),
                _ => arg,
            };
            let narrowed = self.evaluate(code, &args.iter().map(narrow_arg).collect::<Args>());
            results = results.filter(|wide| Some(wide.iter().copied().map(narrow).collect()) == narrowed);
        }
        self.args = args;
        results
    }

    fn evaluate(&mut self, code: Code, args: &[Val]) -> Option<Scalars> {
        let (undefined, types) = (self.ir.def(self.op).undefined, &args[self.first_operand + self.operands.len()..]);
        self.cx.scoped(|cx| {
            if undefined.is_some_and(|undefined| undefined(cx, args) != Some(Val::Bool(false))) {
                return None;
            }
            let results = code(cx, args)?;
            cx.spread(&results).iter().zip(types).map(|(result, ty)| result.scalar(ty.ty()?)).collect()
        })
    }

    fn indexed(&mut self, code: Code, keeps_splats: bool) -> Option<Folded> {
        let ty = self.ir.result_types(self.op).next()?;
        let (count, shape) = (self.count(ty, keeps_splats)?, builtins::shape(self.cx, Val::Type(ty))?);
        let (args, last) = (&mut self.args, self.first_operand + self.operands.len() + 1);
        args.push(Val::Absent);
        let element = |position: usize| {
            self.cx.scoped(|cx| {
                args[last] = builtins::unflatten(cx, Val::Int(position as i64), shape)?;
                code(cx, args)?.scalar(ty.element())
            })
        };
        let elements: Option<Vec<Scalar>> = (0..count).map(element).collect();
        Some(Folded::from_elem(Dense::from_elements(ty, elements?)?, 1))
    }
}
