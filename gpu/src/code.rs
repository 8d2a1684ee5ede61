//! Writes the ops that an analysis finds to be needed.

use mg_dialects::memref::layout::{base_of, offset, strides};
use mg_ir::rt::{Editor, Place, Sketch};
use mg_ir::{Attr, DYNAMIC, Loc, Op, Type, Value};

/// The cases of `arith.cmpi`.
#[derive(Clone, Copy)]
pub(crate) enum Predicate {
    Equal = 0,
    Unequal = 1,
    Below = 6,
    AtMost = 7,
}

pub(crate) struct Code<'a, 'ir> {
    pub ir: &'a mut Editor<'ir>,
    pub place: Place,
    pub loc: Loc,
}

impl<'a, 'ir> Code<'a, 'ir> {
    pub(crate) fn before(ir: &'a mut Editor<'ir>, op: Op) -> Self {
        Self { place: Place::Before(op), loc: ir.loc(op), ir }
    }

    pub(crate) fn op(&mut self, name: &str, operands: &[&[Value]], results: &[Type]) -> Op {
        self.ir.add(self.place, self.loc, Sketch::new(name, operands, results))
    }

    pub(crate) fn value(&mut self, name: &str, operands: &[&[Value]], attrs: &[(&str, Attr)], ty: Type) -> Value {
        let op = self.ir.add(self.place, self.loc, Sketch { name, operands, attrs, results: &[ty] });
        self.ir.result(op, 0)
    }

    pub(crate) fn index(&mut self, n: i64) -> Value {
        self.value("arith.constant", &[], &[("value", Attr::int(Type::INDEX, n))], Type::INDEX)
    }

    pub(crate) fn truth(&mut self, holds: bool) -> Value {
        self.value("arith.constant", &[], &[("value", Attr::int(Type::I1, -i64::from(holds)))], Type::I1)
    }

    pub(crate) fn binary(&mut self, name: &str, a: Value, b: Value) -> Value {
        self.value(name, &[&[a], &[b]], &[], self.ir.ty(a))
    }

    /// One or more values, joined by the binary op `name`.
    pub(crate) fn join(&mut self, name: &str, values: Vec<Value>) -> Value {
        values.into_iter().reduce(|a, b| self.binary(name, a, b)).expect("there is one")
    }

    pub(crate) fn compare(&mut self, a: Value, predicate: Predicate, b: Value) -> Value {
        self.value("arith.cmpi", &[&[a], &[b]], &[("predicate", Attr::int(Type::I64, predicate as i64))], Type::I1)
    }

    pub(crate) fn select(&mut self, condition: Value, a: Value, b: Value) -> Value {
        self.value("arith.select", &[&[condition], &[a], &[b]], &[], self.ir.ty(a))
    }

    pub(crate) fn load(&mut self, memref: Value, indices: &[Value]) -> Value {
        self.value("memref.load", &[&[memref], indices], &[], self.ir.ty(memref).element())
    }

    pub(crate) fn store(&mut self, value: Value, memref: Value, indices: &[Value]) {
        self.op("memref.store", &[&[value], &[memref], indices], &[]);
    }

    /// Where the buffer under `memref` starts, as an `index`.
    pub(crate) fn address(&mut self, memref: Value) -> Value {
        self.value("memref.extract_aligned_pointer_as_index", &[&[memref]], &[], Type::INDEX)
    }

    /// The bytes from one element of `memref` to the next.
    pub(crate) fn element_size(&self, memref: Value) -> i64 {
        crate::sizes::size_of(self.ir.ty(memref).element()).expect("kernels have only numbers and vectors").bytes as i64
    }

    pub(crate) fn size(&mut self, memref: Value, dim: usize) -> Value {
        match self.ir.ty(memref).shape().unwrap_or_default()[dim] {
            DYNAMIC => {
                let dim = self.index(dim as i64);
                self.value("memref.dim", &[&[memref], &[dim]], &[], Type::INDEX)
            }
            size => self.index(size),
        }
    }

    /// The offset of `memref`, and the size and the stride of each dimension.
    pub(crate) fn layout(&mut self, memref: Value) -> (Value, Vec<(Value, Value)>) {
        let ty = self.ir.ty(memref);
        let rank = ty.shape().unwrap_or_default().len();
        let mut types = vec![Type::INDEX; 2 + 2 * rank];
        types[0] = base_of(ty).expect("it is a memref");
        let op = self.op("memref.extract_strided_metadata", &[&[memref]], &types);
        let fields: Vec<Value> = self.ir.results(op).collect();
        (fields[1], (2..2 + rank).map(|at| (fields[at], fields[at + rank])).collect())
    }

    /// A view of `buffer` with the type and the layout of the strided `view`.
    pub(crate) fn view_like(&mut self, view: Value, buffer: Value) -> Value {
        let (ty, (start, dims)) = (self.ir.ty(view), self.layout(view));
        let (sizes, steps): (Vec<Value>, Vec<Value>) = dims.into_iter().unzip();
        let known =
            [Vec::from_iter(offset(ty)), ty.shape().unwrap_or_default().to_vec(), strides(ty).unwrap_or_default()];
        let mut values = [vec![start], sizes, steps];
        for (values, known) in values.iter_mut().zip(&known) {
            let mut known = known.iter();
            values.retain(|_| known.next() == Some(&DYNAMIC));
        }
        let names = ["static_offsets", "static_sizes", "static_strides"];
        let attrs: Vec<_> = names.into_iter().zip(known.map(|numbers| Attr::ints(Type::I64, numbers))).collect();
        self.value("memref.reinterpret_cast", &[&[buffer], &values[0], &values[1], &values[2]], &attrs, ty)
    }

    /// Gives a region of `op` its block. That yields what `build` gives.
    pub(crate) fn region(
        &mut self,
        (op, index): (Op, usize),
        args: &[Type],
        build: impl FnOnce(&mut Code, &[Value]) -> Vec<Value>,
    ) {
        let block = self.ir.add_block(self.ir.regions(op)[index], args, self.loc);
        let args = self.ir.args(block).to_vec();
        let mut inside = Code { ir: self.ir, place: Place::End(block), loc: self.loc };
        let yielded = build(&mut inside, &args);
        inside.op("scf.yield", &[&yielded], &[]);
    }

    pub(crate) fn when(&mut self, condition: Value, build: impl FnOnce(&mut Code)) {
        let op = self.op("scf.if", &[&[condition]], &[]);
        self.region((op, 0), &[], |code, _| {
            build(code);
            Vec::new()
        });
    }

    /// A loop that carries one value. `step` is given the counter and that.
    pub(crate) fn fold(
        &mut self,
        [from, to]: [Value; 2],
        start: Value,
        step: impl FnOnce(&mut Code, Value, Value) -> Value,
    ) -> Value {
        let (one, ty) = (self.index(1), self.ir.ty(start));
        let op = self.op("scf.for", &[&[from], &[to], &[one], &[start]], &[ty]);
        self.region((op, 0), &[Type::INDEX, ty], |code, args| vec![step(code, args[0], args[1])]);
        self.ir.result(op, 0)
    }
}
