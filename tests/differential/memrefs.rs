//! Random buffers and views. The generator knows each true layout, so every access is in bounds.

use crate::scalars::{Program, Type};
use crate::text::{list, shown};

/// A number of a layout, and whether the type shows it.
#[derive(Clone, Copy)]
struct Number(usize, bool);

impl Number {
    fn times(self, other: Self) -> Self {
        let is_zero = |number: Self| number.0 == 0 && number.1;
        Self(self.0 * other.0, self.1 && other.1 || is_zero(self) || is_zero(other))
    }
}

#[derive(Clone)]
pub struct View {
    name: String,
    element: Type,
    offset: Number,
    sizes: Vec<Number>,
    strides: Vec<Number>,
    /// Whether the type has no layout.
    is_plain: bool,
    needs_free: bool,
}

impl View {
    fn plain(element: Type, sizes: Vec<Number>) -> Self {
        let stride = |d: usize| sizes[d + 1..].iter().fold(Number(1, true), |stride, &size| stride.times(size));
        let (offset, strides) = (Number(0, true), (0..sizes.len()).map(stride).collect());
        Self { name: String::new(), element, offset, sizes, strides, is_plain: true, needs_free: false }
    }

    fn shape(&self) -> String {
        self.sizes.iter().map(|size| shown(size.0, size.1) + "x").collect::<String>() + self.element
    }

    fn ty(&self) -> String {
        let (strides, offset) =
            (list(self.strides.iter().map(|n| shown(n.0, n.1))), shown(self.offset.0, self.offset.1));
        let layout = if self.is_plain { String::new() } else { format!(", strided<[{strides}], offset: {offset}>") };
        format!("memref<{}{layout}>", self.shape())
    }
}

impl Program {
    pub fn memrefs(&mut self) {
        if self.scope.in_parallel {
            return;
        }
        if self.scope.views.is_empty() || self.rng.usize(..4) == 0 {
            let (element, rank) = (self.choose(&["i8", "i32", "index", "f64"]), self.rng.usize(..4));
            let sizes: Vec<usize> = (0..rank).map(|_| self.choose(&[1, 2, 3, 4, 6])).collect();
            self.buffer(element, &sizes);
        }
        let mut view = self.scope.views[self.rng.usize(..self.scope.views.len())].clone();
        let whole = view.clone();
        for _ in 0..self.rng.usize(..4) {
            view.needs_free = false;
            view = match self.rng.usize(..8) {
                0..3 => self.subview(&view),
                3 => self.cast(&view),
                4 => self.expand(&view),
                5 => self.collapse(&view),
                6 => self.pass(&view),
                _ => self.reinterpret(&view),
            };
            self.scope.views.push(view.clone());
        }
        match self.rng.usize(..4) {
            0 => self.fill(&view),
            1 => self.copy(&view),
            _ => self.access(&view),
        }
        let shown = if self.rng.bool() { view } else { whole };
        self.each_element(&shown, |this, place| {
            let element = define!(this, "memref.load {place}");
            this.print(&element, shown.element);
        });
    }

    pub fn free_from(&mut self, first: usize) {
        for view in self.scope.views.split_off(first).iter().filter(|view| view.needs_free) {
            put!(self, "memref.dealloc {} : {}", view.name, view.ty());
        }
    }

    fn number(&mut self, number: usize) -> Number {
        Number(number, self.rng.usize(..3) > 0)
    }

    /// Each as a literal if it is static, or else as a value.
    fn mixed(&mut self, numbers: &[Number]) -> String {
        list(numbers.iter().map(|n| if n.1 { n.0.to_string() } else { self.hidden(n.0 as i128, "index") }))
    }

    fn buffer(&mut self, element: Type, sizes: &[usize]) -> View {
        let op = self.choose(&["alloc", "alloc", "alloca", "get_global"]);
        let sizes = sizes.iter().map(|&size| if op == "get_global" { Number(size, true) } else { self.number(size) });
        let mut view = View::plain(element, sizes.collect());
        if op == "get_global" {
            let (name, value) = (self.text.name("@g"), if element == "f64" { "1.5" } else { "7" });
            self.text.module += &format!("memref.global \"private\" {name} : {} = dense<{value}>\n", view.ty());
            view.name = define!(self, "memref.get_global {name} : {}", view.ty());
        } else {
            let dynamic: Vec<Number> = view.sizes.iter().copied().filter(|size| !size.1).collect();
            let alignment = self.choose(&["", "", "{alignment = 64}"]);
            view.name = define!(self, "memref.{op}({}) {alignment} : {}", self.mixed(&dynamic), view.ty());
            view.needs_free = op == "alloc";
        }
        if op != "get_global" || self.rng.bool() {
            self.fill(&view);
        }
        self.scope.views.push(view.clone());
        view
    }

    /// Loops over the sizes that `memref.dim` gives. `body` gets the end of a load or store.
    fn each_element(&mut self, view: &View, body: impl FnOnce(&mut Self, String)) {
        let (zero, one) = (self.integer(0, "index"), self.integer(1, "index"));
        let counters = list((0..view.sizes.len()).map(|d| {
            let size = define!(self, "memref.dim {}, {} : {}", view.name, self.hidden(d as i128, "index"), view.ty());
            let counter = self.text.name("%i");
            put!(self, "scf.for {counter} = {zero} to {size} step {one} {{");
            counter
        }));
        body(self, format!("{}[{counters}] : {}", view.name, view.ty()));
        put!(self, "{}", "}".repeat(view.sizes.len()));
    }

    /// Gives each element another value.
    fn fill(&mut self, view: &View) {
        let (cell, ty) = (define!(self, "memref.alloca() : memref<i32>"), view.element);
        put!(self, "memref.store {}, {cell}[] : memref<i32>", self.value("i32"));
        self.each_element(view, |this, place| {
            let last = define!(this, "memref.load {cell}[] : memref<i32>");
            let next = define!(this, "arith.addi {last}, {} : i32", this.integer(1, "i32"));
            put!(this, "memref.store {next}, {cell}[] : memref<i32>");
            let op = match ty {
                "i8" => "trunci",
                "i32" => "bitcast",
                "index" => "index_cast",
                _ => "sitofp",
            };
            put!(this, "memref.store {}, {place}", define!(this, "arith.{op} {next} : i32 to {ty}"));
        });
    }

    fn access(&mut self, view: &View) {
        for is_store in [false, true, false] {
            let is_affine = self.rng.bool();
            let indices = list(view.sizes.iter().map(|size| match is_affine {
                true => format!("symbol({}) mod {}", self.scope.symbols[self.rng.usize(..2)], size.0),
                false => define!(self, "index.remu {}, {}", self.value("index"), self.integer(size.0 as i128, "index")),
            }));
            let dialect = if is_affine { "affine" } else { "memref" };
            let place = format!("{}[{indices}] : {}", view.name, view.ty());
            if is_store {
                put!(self, "{dialect}.store {}, {place}", self.value(view.element));
            } else {
                let element = define!(self, "{dialect}.load {place}");
                self.keep(element, view.element);
            }
        }
    }

    fn copy(&mut self, view: &View) {
        let other = self.buffer(view.element, &view.sizes.iter().map(|size| size.0).collect::<Vec<_>>());
        let (from, to) = if self.rng.bool() { (view, &other) } else { (&other, view) };
        put!(self, "memref.copy {}, {} : {} to {}", from.name, to.name, from.ty(), to.ty());
        self.access(&other);
    }

    fn subview(&mut self, from: &View) -> View {
        let mut view = View { sizes: Vec::new(), strides: Vec::new(), is_plain: false, ..from.clone() };
        let (mut starts, mut sizes, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        for (whole, &stride) in from.sizes.iter().zip(&from.strides) {
            let (start, step) = (self.rng.usize(..whole.0) * self.rng.usize(..2), self.choose(&[1, 1, 2, 3]));
            let most = (whole.0 - start).div_ceil(step);
            let size = self.choose(&[1, most, most, most.div_ceil(2)]);
            let [start, size, step] = [start, size, step].map(|number| self.number(number));
            let skipped = start.times(stride);
            view.offset = Number(view.offset.0 + skipped.0, view.offset.1 && skipped.1);
            view.sizes.push(size);
            view.strides.push(step.times(stride));
            starts.push(start);
            sizes.push(size);
            steps.push(step);
        }
        let can_drop = !self.spare_mlir || view.sizes.iter().filter(|size| size.0 == 1).count() == 1;
        for d in (0..view.sizes.len()).rev() {
            if can_drop && matches!(view.sizes[d], Number(1, true)) && self.rng.bool() {
                view.sizes.remove(d);
                view.strides.remove(d);
            }
        }
        let [starts, sizes, steps] = [starts, sizes, steps].map(|numbers| self.mixed(&numbers));
        let (source, types) = (&from.name, format!("{} to {}", from.ty(), view.ty()));
        View { name: define!(self, "memref.subview {source}[{starts}] [{sizes}] [{steps}] : {types}"), ..view }
    }

    /// The same layout, of which the type shows other parts.
    fn retyped(&mut self, from: &View) -> View {
        let mut view = View { is_plain: false, ..from.clone() };
        for number in view.sizes.iter_mut().chain(&mut view.strides).chain([&mut view.offset]) {
            // Any stride suits a dimension of one element, so the program may have another than the generator.
            number.1 &= self.rng.bool();
        }
        view.sizes.iter_mut().for_each(|size| size.1 |= self.rng.usize(..4) == 0);
        view
    }

    fn cast(&mut self, from: &View) -> View {
        let (view, mut source, mut ty) = (self.retyped(from), from.name.clone(), from.ty());
        if self.rng.bool() {
            let unranked = format!("memref<*x{}>", from.element);
            source = define!(self, "memref.cast {source} : {ty} to {unranked}");
            source = self.through_call(&source, &unranked);
            ty = unranked;
            self.keep_op(&format!("memref.rank {source} : {ty}"));
        }
        View { name: define!(self, "memref.cast {source} : {ty} to {}", view.ty()), ..view }
    }

    fn keep_op(&mut self, op: &str) {
        let index = define!(self, "{op}");
        self.keep(index, "index");
    }

    fn through_call(&mut self, value: &str, ty: &str) -> String {
        let name = self.text.name("@f");
        self.text.module += &format!("func.func private {name}(%m: {ty}) -> {ty} {{ return %m : {ty} }}\n");
        define!(self, "func.call {name}({value}) : ({ty}) -> {ty}")
    }

    fn pass(&mut self, from: &View) -> View {
        View { name: self.through_call(&from.name, &from.ty()), ..from.clone() }
    }

    /// The same elements with the dimensions in reverse order.
    fn reinterpret(&mut self, from: &View) -> View {
        let (rank, parts) = (from.sizes.len(), self.text.name("%v"));
        let (base, indices) = (format!("memref<{}>", from.element), ", index".repeat(2 * rank + 1));
        put!(
            self,
            "{parts}:{} = memref.extract_strided_metadata {} : {} -> {base}{indices}",
            2 * rank + 2,
            from.name,
            from.ty()
        );
        let hide = |numbers: &[Number]| numbers.iter().rev().map(|number| Number(number.0, false)).collect();
        let (offset, sizes, strides) = (Number(from.offset.0, false), hide(&from.sizes), hide(&from.strides));
        let view = View { offset, sizes, strides, is_plain: false, ..from.clone() };
        let [sizes, strides] =
            [2, 2 + rank].map(|first| list((0..rank).rev().map(|d| format!("{parts}#{}", first + d))));
        let layout = format!("offset: [{parts}#1], sizes: [{sizes}], strides: [{strides}]");
        View { name: define!(self, "memref.reinterpret_cast {parts}#0 to {layout} : {base} to {}", view.ty()), ..view }
    }

    /// Splits one dimension in two.
    fn expand(&mut self, from: &View) -> View {
        let rank = from.sizes.len();
        let Some(d) = self.rng.choice(0..rank).filter(|_| rank < 4) else { return from.clone() };
        let (mut view, Number(size, is_static)) = (from.clone(), from.sizes[d]);
        let inner = self.choose(&(1..=size).filter(|n| size % n == 0).collect::<Vec<_>>());
        let open = [[true, false], [false, true], [self.spare_mlir, false]];
        let known = if is_static { [true; 2] } else { self.choose(&open) };
        view.sizes.splice(d..=d, [Number(size / inner, known[0]), Number(inner, known[1])]);
        view.strides.insert(d, from.strides[d].times(view.sizes[d + 1]));
        // A layout that is the identity map counts as none.
        if from.is_plain || matches!((from.offset, &from.strides[..]), (Number(0, true), [Number(1, true)])) {
            view = View::plain(view.element, view.sizes);
        }
        let (source, groups, shape) = (&from.name, groups(rank, d), self.mixed(&view.sizes));
        let types = format!("{} into {}", from.ty(), view.ty());
        View { name: define!(self, "memref.expand_shape {source} {groups} output_shape [{shape}] : {types}"), ..view }
    }

    /// Joins two dimensions, if their elements are evenly spaced.
    fn collapse(&mut self, from: &View) -> View {
        let (sizes, strides) = (&from.sizes, &from.strides);
        let can_join = |&d: &usize| match sizes[d + 1] {
            Number(1, false) if !from.is_plain => !self.spare_mlir,
            size => strides[d].0 == strides[d + 1].0 * size.0 && (size.0 > 1 || from.is_plain),
        };
        let places: Vec<usize> = (0..sizes.len().saturating_sub(1)).filter(can_join).collect();
        let Some(d) = self.rng.choice(places) else { return from.clone() };
        let mut view = from.clone();
        view.sizes.splice(d..d + 2, [sizes[d].times(sizes[d + 1])]);
        let stride = strides[d + usize::from(sizes[d + 1].0 > 1)];
        view.strides.splice(d..d + 2, [Number(stride.0, stride.1 && sizes[d + 1].1)]);
        if view.is_plain {
            view = View::plain(view.element, view.sizes);
        }
        let (source, groups) = (&from.name, groups(sizes.len() - 1, d));
        View {
            name: define!(self, "memref.collapse_shape {source} {groups} : {} into {}", from.ty(), view.ty()),
            ..view
        }
    }
}

/// A reassociation of `count` groups, of which one has two dimensions.
fn groups(count: usize, pair: usize) -> String {
    let group = |at: usize| list(at + usize::from(at > pair)..=at + usize::from(at >= pair));
    format!("[{}]", list((0..count).map(|at| format!("[{}]", group(at)))))
}
