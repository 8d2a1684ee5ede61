//! Random calls, branches and loops that tensors flow through.

use crate::tensors::{Program, Value};
use crate::text::list;

fn names(values: &[Value]) -> String {
    list(values.iter().map(|value| &value.name))
}

fn types(values: &[Value]) -> String {
    list(values.iter().map(|value| &value.ty))
}

fn operands(values: &[Value]) -> String {
    format!("{} : {}", names(values), types(values))
}

fn typed(values: &[Value]) -> String {
    list(values.iter().map(|value| format!("{}: {}", value.name, value.ty)))
}

fn initial(args: &[Value], values: &[Value]) -> String {
    list(args.iter().zip(values).map(|(arg, value)| format!("{} = {}", arg.name, value.name)))
}

/// The names of `places`, with the contents of `values`.
fn holding(places: &[Value], values: &[Value]) -> Vec<Value> {
    places.iter().zip(values).map(|(place, value)| Value { name: place.name.clone(), ..value.clone() }).collect()
}

impl Program {
    pub fn flow(&mut self) {
        let (start, outer) = (self.several(), self.in_one_block);
        let (results, kind) = (self.fresh(&start), self.rng.usize(..if outer { 7 } else { 10 }));
        self.in_one_block = kind < 7;
        let last = match kind {
            0 => {
                self.in_one_block = outer;
                return self.call(2);
            }
            1 => self.select(&results, &start),
            2 => self.conditional(&results),
            3 | 4 => self.counted_loop(&results, &start),
            5 => self.while_loop(&results, &start),
            6 => {
                put!(self, "{} = scf.execute_region -> ({}) {{", names(&results), types(&results));
                self.in_one_block = false;
                let inner = self.fresh(&start);
                let last = self.branches(&inner, &start);
                put!(self, "scf.yield {} }}", operands(&inner));
                last
            }
            7 => self.branch_loop(&results, &start),
            _ => self.branches(&results, &start),
        };
        self.in_one_block = outer;
        holding(&results, &last).into_iter().for_each(|result| self.keep(result));
    }

    /// The same one may come twice.
    fn several(&mut self) -> Vec<Value> {
        (0..self.rng.usize(1..4)).map(|_| self.pick()).collect()
    }

    fn fresh(&mut self, values: &[Value]) -> Vec<Value> {
        values.iter().map(|value| Value { name: self.text.name("%a"), ..value.clone() }).collect()
    }

    /// A constant, at times behind a call so that it does not fold.
    fn scalar(&mut self, number: usize, ty: &str) -> String {
        let constant = define!(self, "arith.constant {number} : {ty}");
        if self.rng.usize(..4) == 0 {
            return constant;
        }
        let name = self.text.name("@f");
        self.text.module += &format!("func.func private {name}(%x: {ty}) -> {ty} {{ return %x : {ty} }}\n");
        define!(self, "func.call {name}({constant}) : ({ty}) -> {ty}")
    }

    /// Adds a function of `size` statements, and a call of it.
    pub fn call(&mut self, size: usize) {
        let (name, passed) = (self.text.name("@f"), self.several());
        let args = self.fresh(&passed);
        let outer = (std::mem::replace(&mut self.scope, args.clone()), std::mem::take(&mut self.in_one_block));
        self.text.open_function();
        self.statements(size);
        let mut returned = self.several();
        returned.extend(self.like(&args[..1]));
        put!(self, "return {}", operands(&returned));
        self.text.close_function(&format!("private {name}({}) -> ({})", typed(&args), types(&returned)));
        (self.scope, self.in_one_block) = outer;
        let results = self.fresh(&returned);
        put!(
            self,
            "{} = func.call {name}({}) : ({}) -> ({})",
            names(&results),
            names(&passed),
            types(&args),
            types(&results)
        );
        results.into_iter().for_each(|result| self.keep(result));
    }

    /// Adds a few statements that may use `args`, and gives values that are like `models`.
    fn block(&mut self, args: &[Value], models: &[Value]) -> Vec<Value> {
        let (outer, count) = (self.scope.len(), self.rng.usize(..4));
        self.scope.extend_from_slice(args);
        self.statements(count);
        let results = self.like(models);
        self.scope.truncate(outer);
        results
    }

    /// Writes `body` once, and computes it `trips` times from `start` on.
    fn repeat(
        &mut self,
        trips: usize,
        start: &[Value],
        body: impl Fn(&mut Self, &[Value]) -> Vec<Value>,
    ) -> Vec<Value> {
        let (rng, text, mut carried) = (self.rng.clone(), self.text.clone(), start.to_vec());
        for _ in 0..trips {
            carried = body(self, &carried);
            (self.rng, self.text) = (rng.clone(), text.clone());
        }
        let printed = self.expected.len();
        body(self, &carried);
        self.expected.truncate(printed);
        carried
    }

    fn select(&mut self, results: &[Value], start: &[Value]) -> Vec<Value> {
        let (others, holds) = (self.like(start), self.rng.bool());
        let condition = self.scalar(holds.into(), "i1");
        for ((result, x), y) in results.iter().zip(start).zip(&others) {
            put!(self, "{} = arith.select {condition}, {}, {} : {}", result.name, x.name, y.name, x.ty);
        }
        if holds { start.to_vec() } else { others }
    }

    /// A block that ends as `end` says. It gives `otherwise` unless it is taken.
    fn arm(&mut self, is_taken: bool, otherwise: &[Value], end: impl Fn(String) -> String) -> Vec<Value> {
        self.repeat(is_taken.into(), otherwise, |this, models| {
            let values = this.block(&[], models);
            put!(this, "{}", end(operands(&values)));
            values
        })
    }

    fn conditional(&mut self, results: &[Value]) -> Vec<Value> {
        let (holds, is_switch) = (self.rng.bool(), self.rng.usize(..3) == 0);
        let head = match is_switch {
            true => format!("scf.index_switch {} -> {} case 1", self.scalar(holds.into(), "index"), types(results)),
            false => format!("scf.if {} -> ({})", self.scalar(holds.into(), "i1"), types(results)),
        };
        put!(self, "{} = {head} {{", names(results));
        let last = self.arm(holds, results, |values| format!("scf.yield {values} }}"));
        put!(self, "{} {{", if is_switch { "default" } else { "else" });
        self.arm(!holds, &last, |values| format!("scf.yield {values} }}"))
    }

    fn counted_loop(&mut self, results: &[Value], start: &[Value]) -> Vec<Value> {
        let (trips, args, counter) = (self.rng.usize(..4), self.fresh(start), self.text.name("%i"));
        let (dialect, bounds) = if self.rng.bool() {
            ("affine", format!("0 to {trips}"))
        } else {
            let [low, high, step] = [0, trips, 1].map(|number| self.scalar(number, "index"));
            ("scf", format!("{low} to {high} step {step}"))
        };
        let carried = format!("iter_args({}) -> ({})", initial(&args, start), types(start));
        put!(self, "{} = {dialect}.for {counter} = {bounds} {carried} {{", names(results));
        self.repeat(trips, start, |this, carried| {
            let next = this.block(&holding(&args, carried), start);
            put!(this, "{dialect}.yield {} }}", operands(&next));
            next
        })
    }

    /// Whether `fuel` is not yet 0, and one less than it.
    fn burn(&mut self, fuel: &str) -> (String, String) {
        let [zero, one] = [0, 1].map(|number| define!(self, "arith.constant {number} : i32"));
        (define!(self, "arith.cmpi ne, {fuel}, {zero} : i32"), define!(self, "arith.subi {fuel}, {one} : i32"))
    }

    fn while_loop(&mut self, results: &[Value], start: &[Value]) -> Vec<Value> {
        let (trips, before, after) = (self.rng.usize(..3), self.fresh(start), self.fresh(start));
        let ([fuel, left, unused], all) = (["%n"; 3].map(|prefix| self.text.name(prefix)), types(start));
        let first = format!("{fuel} = {}, {}", self.scalar(trips, "i32"), initial(&before, start));
        put!(self, "{unused}, {} = scf.while ({first}) : (i32, {all}) -> (i32, {all}) {{", names(results));
        let (more, less) = self.burn(&fuel);
        let test = |this: &mut Self, carried: &[Value]| this.block(&holding(&before, carried), start);
        let at_test = (self.rng.clone(), self.text.clone());
        let carried = self.repeat(trips, start, |this, carried| {
            let passed = test(this, carried);
            put!(this, "scf.condition({more}) {less}, {} : i32, {all}", names(&passed));
            put!(this, "}} do {{ ^body({left}: i32, {}):", typed(&after));
            let next = this.block(&holding(&after, &passed), start);
            put!(this, "scf.yield {left}, {} : i32, {all} }}", names(&next));
            next
        });
        // The first region runs once more than the second.
        let at_end = (std::mem::replace(&mut self.rng, at_test.0), std::mem::replace(&mut self.text, at_test.1));
        let last = test(self, &carried);
        (self.rng, self.text) = at_end;
        last
    }

    /// A switch with two edges straight to the join, and two through blocks of their own.
    fn branches(&mut self, results: &[Value], start: &[Value]) -> Vec<Value> {
        let ([first, second, join], others) = (["^b"; 3].map(|prefix| self.text.name(prefix)), self.like(start));
        let (way, straight) =
            (self.rng.usize(..4), [start, &others].map(|values| format!("{join}({})", operands(values))));
        let cases = format!("default: {}, 1: {}, 2: {first}, 3: {second}", straight[0], straight[1]);
        put!(self, "cf.switch {} : i32, [{cases}]", self.scalar(way, "i32"));
        let mut last = if way == 0 { start.to_vec() } else { others };
        for (case, label) in [(2, first), (3, second)] {
            put!(self, "{label}:");
            last = self.arm(way == case, &last, |values| format!("cf.br {join}({values})"));
        }
        put!(self, "{join}({}):", typed(results));
        last
    }

    fn branch_loop(&mut self, results: &[Value], start: &[Value]) -> Vec<Value> {
        let (trips, args, fuel) = (self.rng.usize(1..4), self.fresh(start), self.text.name("%n"));
        let ([head, exit], all) = (["^b"; 2].map(|prefix| self.text.name(prefix)), types(start));
        put!(self, "cf.br {head}({}, {} : i32, {all})", self.scalar(trips - 1, "i32"), names(start));
        put!(self, "{head}({fuel}: i32, {}):", typed(&args));
        let (more, less) = self.burn(&fuel);
        let last = self.repeat(trips, start, |this, carried| {
            let next = this.block(&holding(&args, carried), start);
            put!(this, "cf.cond_br {more}, {head}({less}, {} : i32, {all}), {exit}({})", names(&next), operands(&next));
            next
        });
        put!(self, "{exit}({}):", typed(results));
        last
    }
}
