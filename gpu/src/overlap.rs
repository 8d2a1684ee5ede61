//! The check, at run time, that two memrefs have no element in common.

use mg_dialects::memref::layout::{base_of, has_identity_layout, is_strided};
use mg_ir::rt::{Editor, Place, Sketch};
use mg_ir::{Attr, Loc, Name, Type, Value};

const MESSAGE: &str = "a parallel loop cannot run on the device with two views of a buffer that it writes, \
                       where their ranges overlap";

/// Predicates of `arith.cmpi`.
const EQUAL: i64 = 0;
const UNEQUAL: i64 = 1;
const LESS: i64 = 2;

/// They pass if they lie in different buffers, or if one ends before the other starts.
pub(crate) fn assert_apart(ir: &mut Editor, place: Place, loc: Loc, memrefs: [Value; 2]) {
    let types = memrefs.map(|memref| ir.ty(memref));
    let mut code = Code { ir, place, loc };
    let [a, b] =
        memrefs.map(|memref| code.value("memref.extract_aligned_pointer_as_index", &[&[memref]], &[], Type::INDEX));
    let mut apart = code.compare(UNEQUAL, a, b);
    let is_comparable = types[0].element() == types[1].element() && types.into_iter().all(is_strided);
    if is_comparable && !types.into_iter().all(has_identity_layout) {
        let [a, b] = memrefs.map(|memref| code.range(memref));
        for reason in [code.compare(LESS, a.last, b.first), code.compare(LESS, b.last, a.first), a.is_empty, b.is_empty]
        {
            apart = code.binary("arith.ori", apart, reason);
        }
    }
    let attrs = &[("msg", Attr::string(Name::new(MESSAGE)))];
    ir.add(place, loc, Sketch { attrs, ..Sketch::new("cf.assert", &[&[apart]], &[]) });
}

/// The lowest and the highest position of an element in its buffer.
struct Range {
    first: Value,
    last: Value,
    is_empty: Value,
}

struct Code<'a, 'ir> {
    ir: &'a mut Editor<'ir>,
    place: Place,
    loc: Loc,
}

impl Code<'_, '_> {
    fn range(&mut self, memref: Value) -> Range {
        let ty = self.ir.ty(memref);
        let rank = ty.shape().unwrap_or_default().len();
        let mut types = vec![Type::INDEX; 2 + 2 * rank];
        types[0] = base_of(ty).expect("it is a memref");
        let op =
            self.ir.add(self.place, self.loc, Sketch::new("memref.extract_strided_metadata", &[&[memref]], &types));
        let fields: Vec<Value> = self.ir.results(op).collect();
        let [zero, one] =
            [0, 1].map(|n| self.value("arith.constant", &[], &[("value", Attr::int(Type::INDEX, n))], Type::INDEX));
        let (mut first, mut last, mut count) = (fields[1], fields[1], one);
        for (&size, &stride) in fields[2..].iter().zip(&fields[2 + rank..]) {
            let steps = self.binary("arith.subi", size, one);
            let reach = self.binary("arith.muli", steps, stride);
            let [down, up] = ["arith.minsi", "arith.maxsi"].map(|name| self.binary(name, reach, zero));
            first = self.binary("arith.addi", first, down);
            last = self.binary("arith.addi", last, up);
            count = self.binary("arith.muli", count, size);
        }
        Range { first, last, is_empty: self.compare(EQUAL, count, zero) }
    }

    fn compare(&mut self, predicate: i64, a: Value, b: Value) -> Value {
        self.value("arith.cmpi", &[&[a], &[b]], &[("predicate", Attr::int(Type::I64, predicate))], Type::I1)
    }

    fn binary(&mut self, name: &str, a: Value, b: Value) -> Value {
        self.value(name, &[&[a], &[b]], &[], self.ir.ty(a))
    }

    fn value(&mut self, name: &str, operands: &[&[Value]], attrs: &[(&str, Attr)], ty: Type) -> Value {
        let op = self.ir.add(self.place, self.loc, Sketch { name, operands, attrs, results: &[ty] });
        self.ir.result(op, 0)
    }
}
