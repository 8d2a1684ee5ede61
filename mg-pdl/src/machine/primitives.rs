//! Carries out the [primitives](crate::model::PRIMITIVES).

use std::rc::Rc;

use mg_ir::rt::Val;
use mg_ir::{AffineExpr, AffineKind, AffineOp, Attr, AttrKind, Name, Traits, Type};
use rustc_hash::FxHashMap;

use super::inputs::Id;
use super::memory::Kind;
use super::{Datum, Flow, MAX_TRIPS, Machine, Stop, Word};
use crate::evaluate::{Evaluator, Listed};
use crate::model::{Expr, Primitive};

fn text(datum: &Datum) -> Flow<Name> {
    if let Datum::Known(Val::String(text)) = datum { Ok(*text) } else { Err(Stop::Declines) }
}

fn ty(datum: &Datum) -> Flow<Type> {
    datum.ty().ok_or(Stop::Declines)
}

fn types(list: &Datum) -> Flow<Vec<Type>> {
    list.spread().iter().map(ty).collect()
}

impl Machine<'_> {
    fn call_closure<const N: usize>(
        &mut self,
        closure: &'static Expr,
        args: [Datum; N],
        locals: &mut [Datum],
    ) -> Flow<Datum> {
        let Expr::Closure(params, body) = closure else { return Err(Stop::Declines) };
        params.iter().zip(args).for_each(|(&local, arg)| locals[local] = arg);
        self.eval(body, locals)
    }

    /// Those that take closures, or need not compute all their arguments.
    pub(super) fn primitive(
        &mut self,
        primitive: Primitive,
        args: &'static [Expr],
        locals: &mut [Datum],
    ) -> Flow<Datum> {
        let eager = args.iter().position(|arg| matches!(arg, Expr::Closure(..))).unwrap_or(args.len());
        let given = self.eval_all(&args[..if primitive == Primitive::Assume { 1 } else { eager }], locals)?;
        match (primitive, &given[..]) {
            (Primitive::Assume, [holds]) => {
                let mut reason = |this: &mut Self| this.eval(&args[1], locals).and_then(|reason| text(&reason));
                let holds = self.condition(holds)?;
                self.assume(holds, |this| reason(this).map_or("is undefined".into(), |reason| reason.to_string()))?;
                Ok(Datum::DONE)
            }
            (Primitive::Tabulate, [of, sizes]) => {
                let (sizes, locals) = (self.words(sizes)?, std::cell::RefCell::new(locals.to_vec()));
                let own = sizes.clone();
                self.tabulate(ty(of)?, &sizes, move |this, spot| {
                    let index = this.index_of(spot, &own)?.into_iter().collect();
                    this.call_closure(&args[2], [index], &mut locals.borrow_mut())
                })
            }
            (Primitive::Repeat, [start]) => {
                let (mut state, mut open_trips) = (start.clone(), 0);
                loop {
                    let goes_on = self.call_closure(&args[1], [state.clone()], locals)?;
                    let is_open = goes_on.known().is_none();
                    self.has_open_loop |= is_open;
                    if !self.condition(&goes_on).and_then(|goes_on| self.decide(goes_on))? {
                        return Ok(state);
                    }
                    open_trips += usize::from(is_open);
                    if open_trips > MAX_TRIPS {
                        return Err(Stop::TooManyTrips);
                    }
                    self.spend(1)?;
                    state = self.call_closure(&args[2], [state], locals)?;
                }
            }
            (Primitive::EachIndex, [sizes, start]) => {
                let (sizes, mut state) = (self.words(sizes)?, start.clone());
                let is_backward = self.is_backward()?;
                self.each_spot(&sizes, |this, spot| {
                    let mirrored = |(&at, &size): (&Word, &Word)| {
                        let last = this.simplified(size).known().unwrap_or(0) - 1;
                        if is_backward { this.sub(Word::Known(last), at) } else { at }
                    };
                    let given = [spot.index.iter().zip(&sizes).map(mirrored).collect(), std::mem::take(&mut state)];
                    this.call_closure(&args[2], given, locals).map(|next| state = next)
                })?;
                Ok(state)
            }
            (Primitive::WithContext, [name, values]) => {
                let context = (text(name)?, self.items_of(values)?);
                self.run.contexts.push(context);
                let result = self.call_closure(&args[2], [], locals);
                self.run.contexts.pop();
                result
            }
            _ => self.on_data(primitive, &given),
        }
    }

    /// Whether the op being run is a parallel loop whose rounds are to come last first.
    fn is_backward(&mut self) -> Flow<bool> {
        let frame = self.run.frame.as_ref();
        let is_parallel = frame.and_then(|frame| Some(frame.ir.has(frame.op?, Traits::PARALLEL))) == Some(true);
        self.run.has_parallel |= is_parallel;
        Ok(is_parallel
            && self.run.may_reverse
            && self.chance(Id::CONTEXTS.part("order"), 2).and_then(|is_it| self.decide(is_it))?)
    }

    fn on_data(&mut self, primitive: Primitive, args: &[Datum]) -> Flow<Datum> {
        match (primitive, args) {
            (Primitive::Trap, [message]) => {
                self.act()?;
                Err(Stop::Trap(self.diagnostic("", format_args!("ends the program: {}", text(message)?))))
            }
            (Primitive::Determined, _) if self.sink.is_some() || self.run.movable.is_some() => Ok(Datum::DONE),
            (Primitive::Determined, [holds]) => {
                let holds = self.condition(holds)?;
                self.assume(holds, |_| "may do other things too".into()).map(|()| Datum::DONE)
            }
            (Primitive::Unsupported, [reason]) => self.act().and_then(|()| self.unsupported(text(reason)?)),
            (Primitive::Poison, [of]) => self.poison(ty(of)?),
            (Primitive::Reshape, [whole, of, sizes]) => {
                self.words(sizes).and_then(|sizes| self.reshape(whole, ty(of)?, &sizes))
            }
            (Primitive::WithItem, [whole, index, item]) => {
                self.words(index).and_then(|index| self.with_item(whole, &index, item.clone()))
            }
            (Primitive::Compose, [of, items]) => {
                let (held, items) = (self.held(ty(of)?)?, self.items_of(items)?);
                self.assemble(held, items.to_vec())
            }
            (Primitive::Recast, [data, to]) => {
                let data = self.items_of(data)?.to_vec();
                self.bridge(data, &types(to)?).map(Datum::from_iter)
            }
            (Primitive::ApplyMap, [Datum::Known(Val::Attr(map)), operands]) => self.apply_map(*map, operands),
            (Primitive::Run, [region, given]) => {
                let (region, given) = (self.force(region)?, self.items_of(given)?);
                let Datum::Known(Val::Region(op, at)) = region else { return Err(Stop::Declines) };
                self.run_region_of(op, at as usize, &given).map(Datum::from_iter)
            }
            (Primitive::AddressOf, [symbol]) => {
                let path = match symbol.known() {
                    Some(Val::Attr(attr)) if let AttrKind::Symbol(path) = attr.kind() => path.to_vec(),
                    _ => vec![text(symbol)?],
                };
                let table = self.frame()?.table;
                match self.run.program.resolve(table, &path) {
                    Some(symbol) => self.symbol_address(symbol).map(|address| Val::Int(address).into()),
                    None => self.unsupported(format_args!("names '{}', which is no known symbol", path[0])),
                }
            }
            (Primitive::Call, [function, given, results]) => {
                let (function, given) = (self.word(function)?, self.items_of(given)?);
                self.call_address(function, given.to_vec(), &types(results)?).map(Datum::from_iter)
            }
            (Primitive::Context, [name, of]) => {
                let name = text(name)?;
                match self.run.contexts.iter().rfind(|(known, _)| *known == name) {
                    Some((_, values)) => Ok(Datum::List(values.clone())),
                    None if self.sink.is_some() => self.unsupported(format_args!("runs outside any context '{name}'")),
                    None => {
                        let id = Id::CONTEXTS.part(name.bytes());
                        types(of)?.into_iter().enumerate().map(|(at, ty)| self.plain_input(id.part(at), ty)).collect()
                    }
                }
            }
            (Primitive::Output, [format, given]) => {
                self.items_of(given).and_then(|given| self.output(text(format)?, &given)).map(|()| Datum::DONE)
            }
            (Primitive::Flush, []) => self.flush().map(|()| Datum::DONE),
            (
                Primitive::Pick
                | Primitive::AnySize
                | Primitive::AnyElement
                | Primitive::AnyType
                | Primitive::AnyConstant
                | Primitive::Define,
                _,
            ) => match self.run.frame {
                None => self.chooser.draw(primitive, args).ok_or(Stop::Declines),
                Some(_) => self.unsupported("has a meaning that calls what only a `sample` can"),
            },
            _ => self.on_memory(primitive, args),
        }
    }

    fn on_memory(&mut self, primitive: Primitive, args: &[Datum]) -> Flow<Datum> {
        let int = |number: i64| Datum::Known(Val::Int(number));
        match (primitive, args) {
            (Primitive::Allocate | Primitive::AllocateOnStack | Primitive::AllocateUnowned, [bytes]) => {
                let kind = match primitive {
                    Primitive::Allocate => Kind::Heap,
                    Primitive::AllocateOnStack => Kind::Stack,
                    _ => Kind::Unowned,
                };
                return self.word(bytes).and_then(|bytes| self.allocate(bytes, kind)).map(int);
            }
            (Primitive::Free, [address]) => self.word(address).and_then(|address| self.free(address))?,
            (Primitive::Freeze, [address]) => {
                self.act()?;
                let (at, _) = self.word(address).and_then(|address| self.live(address, "protects"))?;
                self.run.memory.allocations[at].is_frozen = true;
            }
            (Primitive::StackTop, []) => return Ok(int(self.stack_top() as i64)),
            (Primitive::ReleaseStack, [top]) => {
                self.act()?;
                let top = self.word(top).and_then(|top| self.fix(top))?;
                self.release_stack(top as usize);
            }
            (Primitive::Load, [address, of]) => {
                return self.word(address).and_then(|address| self.load(address, ty(of)?));
            }
            (Primitive::Store, [address, datum]) => {
                self.word(address).and_then(|address| self.store(address, datum))?
            }
            (Primitive::CopyBytes, [to, from, bytes]) => {
                let (to, from, bytes) = (self.word(to)?, self.word(from)?, self.word(bytes)?);
                self.copy_bytes(to, from, bytes)?;
            }
            (Primitive::SizeOf, [of]) => return self.extent(ty(of)?).map(|extent| int(extent.size)),
            (Primitive::MemberOffset, [of, at]) => {
                let (offsets, at) = (self.held(ty(of)?).and_then(|held| self.offsets(held))?, self.word(at)?);
                return self.pick_item(&Vec::from_iter(offsets.into_iter().map(|(_, offset)| int(offset))), at);
            }
            (Primitive::CString, [address]) => {
                let text = self.word(address).and_then(|address| self.string_at(address))?;
                return Ok(Val::String(Name::new(text)).into());
            }
            (Primitive::Descriptor, [memref]) => return Ok(self.memref(memref)?.1.iter().copied().collect()),
            (Primitive::Describe, [of, descriptor]) => {
                let descriptor = self.words(descriptor)?;
                (descriptor.len() >= 3 && descriptor.len() % 2 == 1).then_some(()).ok_or(Stop::Declines)?;
                return Ok(Datum::MemRef(ty(of)?, Rc::from(&descriptor[..])));
            }
            (Primitive::ElementAddress, [memref, index]) => {
                let ((of, descriptor), index) = (self.memref(memref)?, self.words(index)?);
                return self.element_address(of, &descriptor, &index).map(Datum::from);
            }
            (Primitive::Contents, [memref]) => {
                return self.memref(memref).and_then(|(of, descriptor)| self.contents(of, &descriptor));
            }
            (Primitive::SetContents, [memref, tensor]) => {
                self.memref(memref).and_then(|(of, descriptor)| self.set_contents(of, &descriptor, tensor))?
            }
            (Primitive::IsShared, [memref]) => {
                let at = self.memref(memref).map(|(_, descriptor)| self.allocation_at(descriptor[1]))?;
                return Ok(Val::Bool(at.is_some_and(|at| self.run.memory.allocations[at].is_shared)).into());
            }
            (Primitive::Overlap, [a, b]) => {
                let ((of, a), (_, b)) = (self.memref(a)?, self.memref(b)?);
                return self.overlap_elsewhere(of, &a, &b).map(|overlaps| self.truth(overlaps));
            }
            _ => return Err(Stop::Declines),
        }
        Ok(Datum::DONE)
    }

    fn apply_map(&mut self, map: Attr, operands: &Datum) -> Flow<Datum> {
        let (dims, exprs) = match *map.kind() {
            AttrKind::AffineMap { dims, results, .. } => (dims, results.to_vec()),
            AttrKind::IntegerSet { dims, constraints, .. } => {
                (dims, constraints.iter().map(|&(expr, _)| expr).collect())
            }
            _ => return Err(Stop::Declines),
        };
        let (operands, mut known) = (self.items_of(operands)?, FxHashMap::default());
        let inputs = operands.split_at_checked(dims as usize).ok_or(Stop::Declines)?;
        exprs.into_iter().map(|expr| self.affine(expr, inputs, &mut known)).collect()
    }

    /// A division by a number that is not positive has no value.
    fn affine(
        &mut self,
        expr: AffineExpr,
        inputs: (&[Datum], &[Datum]),
        known: &mut FxHashMap<AffineExpr, Word>,
    ) -> Flow<Word> {
        let (op, a, b) = match expr.kind() {
            AffineKind::Constant(number) => return Ok(Word::Known(number)),
            AffineKind::Dim(at) => return self.word(inputs.0.get(at as usize).ok_or(Stop::Declines)?),
            AffineKind::Symbol(at) => return self.word(inputs.1.get(at as usize).ok_or(Stop::Declines)?),
            _ if let Some(&value) = known.get(&expr) => return Ok(value),
            AffineKind::Binary(op, a, b) => (op, self.affine(a, inputs, known)?, self.affine(b, inputs, known)?),
        };
        let value = match op {
            AffineOp::Add => self.add(a, b),
            AffineOp::Mul => self.mul(a, b),
            _ => {
                let is_positive = self.less(Word::ZERO, b);
                self.assume(is_positive, |_| format!("divides by {b:?}, which is not positive"))?;
                let [quotient, rest] =
                    ["div", "rem"].map(|name| self.named(name, [a.into(), b.into()]).and_then(|x| self.word(&x)));
                let (quotient, rest) = (quotient?, rest?);
                let (moves, [moved, plain]) = match op {
                    AffineOp::FloorDiv => (self.less(rest, Word::ZERO), [self.sub(quotient, Word::ONE), quotient]),
                    AffineOp::CeilDiv => (self.less(Word::ZERO, rest), [self.add(quotient, Word::ONE), quotient]),
                    _ => (self.less(rest, Word::ZERO), [self.add(rest, b), rest]),
                };
                self.branch(moves, |_, arm| Ok([moved, plain][arm].into())).and_then(|value| self.word(&value))?
            }
        };
        known.insert(expr, value);
        Ok(value)
    }
}
