//! Random matrix products and transposes on views of memrefs. After each, a program prints a hash of the whole buffer
//! of the output, so a write outside the view shows too.

use fastrand::Rng;

use crate::text::{Text, list, shown};

/// The sizes at which a product or a transpose starts another tile, for any element and vector.
const EDGES: [usize; 8] = [6, 8, 16, 32, 64, 128, 240, 516];
const REMAINDERS: [[usize; 2]; 4] = [[1, 1], [7, 4], [13, 3], [3, 0]];

/// The numbers have full significands and both signs, so that any other order or rounding changes a sum.
const HELPERS: &str = "
func.func private @noise(%size: index, %seed: i64) -> memref<?xNUMBER> attributes {no_inline} {
  %buffer = memref.alloc(%size) : memref<?xNUMBER>
  %factor = arith.constant 6364136223846793005 : i64
  affine.for %i = 0 to %size iter_args(%state = %seed) -> i64 {
    %product = arith.muli %state, %factor : i64
    %next = arith.addi %product, %factor : i64
    %large = arith.sitofp %next : i64 to NUMBER
    %scale = arith.constant 1.0e-19 : NUMBER
    %x = arith.mulf %large, %scale : NUMBER
    affine.store %x, %buffer[%i] : memref<?xNUMBER>
    affine.yield %next : i64
  }
  return %buffer : memref<?xNUMBER>
}
func.func private @show(%buffer: memref<?xNUMBER>, %size: index) attributes {no_inline} {
  %factor = arith.constant 16777619 : BITS
  %hash = affine.for %i = 0 to %size iter_args(%state = %factor) -> BITS {
    %x = affine.load %buffer[%i] : memref<?xNUMBER>
    %bits = arith.bitcast %x : NUMBER to BITS
    %product = arith.muli %state, %factor : BITS
    %next = arith.addi %product, %bits : BITS
    affine.yield %next : BITS
  }
  vector.print %hash : BITS
  return
}
";

pub fn program(seed: u64) -> String {
    let (number, bits) = if (seed / 4 + seed).is_multiple_of(2) { ("f64", "i64") } else { ("f32", "i32") };
    let mut program = Program { rng: Rng::with_seed(seed), text: Text::default(), number };
    program.text.module = HELPERS.replace("NUMBER", number).replace("BITS", bits);
    program.text.open_function();
    for [m, n] in REMAINDERS {
        let k = program.rng.choice([0, 1, 5, 250, 1100, 4200]).expect("there are choices");
        program.product(&[m, n, k]);
        program.transpose(&[m, n]);
    }
    for long in 0..3 {
        let mut sizes = [(); 3].map(|()| program.near(&EDGES[..5]));
        sizes[long] = program.near(&EDGES[5..]) * program.rng.usize(1..=2);
        program.product(&sizes);
        let sizes = [2, program.near(&EDGES[..4]), program.near(&EDGES[..4]), program.near(&EDGES[..6])];
        program.product(&sizes);
        let sizes: Vec<_> = (0..long + 2).map(|_| program.near(&EDGES[..7 - 2 * long])).collect();
        program.transpose(&sizes);
    }
    if seed.is_multiple_of(5) {
        program.product(&[523, 133, 517]);
    }
    program.text.finish()
}

struct Program {
    rng: Rng,
    text: Text,
    number: &'static str,
}

struct View {
    name: String,
    ty: String,
    buffer: String,
    length: String,
}

impl Program {
    fn near(&mut self, edges: &[usize]) -> usize {
        edges[self.rng.usize(..edges.len())] + self.rng.usize(..7) - 3
    }

    fn view(&mut self, sizes: &[usize], is_static: bool) -> View {
        let mut order: Vec<usize> = (0..sizes.len()).rev().collect();
        if self.rng.usize(..4) == 0 {
            self.rng.shuffle(&mut order);
        }
        let (mut strides, mut span) = (vec![0; sizes.len()], 1 + usize::from(self.rng.usize(..5) == 0));
        for dim in order {
            strides[dim] = span;
            span *= sizes[dim].max(1) + self.rng.usize(..2);
        }
        let (offset, number) = (self.rng.usize(..4), self.number);
        let length = define!(self, "arith.constant {} : index", offset + span + 8);
        let seed = define!(self, "arith.constant {} : i64", self.rng.i64(..));
        let buffer = define!(self, "func.call @noise({length}, {seed}) : (index, i64) -> memref<?x{number}>");
        let ty = |is_static| {
            let shape: String = sizes.iter().map(|&size| shown(size, is_static) + "x").collect();
            let strides = list(strides.iter().map(|&stride| shown(stride, is_static)));
            format!("memref<{shape}{number}, strided<[{strides}], offset: {}>>", shown(offset, is_static))
        };
        let layout = format!("offset: [{offset}], sizes: [{}], strides: [{}]", list(sizes), list(&strides));
        let known = define!(self, "memref.reinterpret_cast {buffer} to {layout} : memref<?x{number}> to {}", ty(true));
        let name = define!(self, "memref.cast {known} : {} to {}", ty(true), ty(is_static));
        View { name, ty: ty(is_static), buffer, length }
    }

    /// Runs `op` in a function of its own, which knows only the types. The operands are `%0` and on, the output last.
    fn run(&mut self, views: &[View], op: impl Fn(String) -> String) {
        let (name, number, types) = (self.text.name("@f"), self.number, list(views.iter().map(|view| &view.ty)));
        let (out, ins) = views.split_last().expect("there is an output");
        let (names, in_types) =
            (list((0..ins.len()).map(|at| format!("%{at}"))), list(ins.iter().map(|view| &view.ty)));
        self.text.open_function();
        self.text.put(&op(format!("ins({names} : {in_types}) outs(%{} : {})", ins.len(), out.ty)));
        self.text.put("return");
        let args = list(views.iter().enumerate().map(|(at, view)| format!("%{at}: {}", view.ty)));
        self.text.close_function(&format!("private {name}({args}) attributes {{no_inline}}"));
        put!(self, "func.call {name}({}) : ({types}) -> ()", list(views.iter().map(|view| &view.name)));
        put!(self, "func.call @show({}, {}) : (memref<?x{number}>, index) -> ()", out.buffer, out.length);
        views.iter().for_each(|view| put!(self, "memref.dealloc {} : memref<?x{number}>", view.buffer));
    }

    /// `sizes` are m, n and k, after that of a batch if there is one.
    fn product(&mut self, sizes: &[usize]) {
        let i = sizes.len() - 3;
        let mut dims = [[i, i + 2], [i + 2, i + 1], [i, i + 1]].map(|own| Vec::from_iter((0..i).chain(own)));
        let mut maps = String::new();
        if self.rng.usize(..3) == 0 {
            let changed = &mut dims[self.rng.usize(..2)];
            if self.rng.bool() {
                changed.swap(i, i + 1)
            } else {
                changed.retain(|&dim| dim == i + 2)
            }
            maps = format!("indexing_maps = [{}]", list(dims.iter().map(|own| map(sizes.len(), own))));
        }
        let views = dims.map(|own| {
            let is_static = self.rng.usize(..3) > 0;
            self.view(&Vec::from_iter(own.iter().map(|&dim| sizes[dim])), is_static)
        });
        self.run(&views, |operands| format!("linalg.{}matmul {maps} {operands}", "batch_".repeat(i)));
    }

    fn transpose(&mut self, sizes: &[usize]) {
        let (rank, number, identity) = (sizes.len(), self.number, Vec::from_iter(0..sizes.len()));
        let mut order = identity.clone();
        while order == identity {
            self.rng.shuffle(&mut order);
        }
        let permuted = Vec::from_iter(order.iter().map(|&dim| sizes[dim]));
        let is_static = self.rng.bool();
        let views = [self.view(sizes, is_static), self.view(&permuted, is_static)];
        self.run(&views, |operands| format!("linalg.transpose {operands} permutation = [{}]", list(&order)));

        let maps = list([map(rank, &order), map(rank, &identity)]);
        let traits = format!("indexing_maps = [{maps}], iterator_types = [{}]", list(vec!["\"parallel\""; rank]));
        let body = format!(
            "^bb0(%x: {number}, %old: {number}):
             %i = linalg.index {} : index
             %integer = arith.index_cast %i : index to i32
             %float = arith.sitofp %integer : i32 to {number}
             %product = arith.mulf %x, %float : {number}
             %new = arith.subf %product, %old : {number}
             linalg.yield %new : {number}",
            self.rng.usize(..rank)
        );
        let views = [self.view(&permuted, !is_static), self.view(sizes, is_static)];
        self.run(&views, |operands| format!("linalg.generic {{{traits}}} {operands} {{\n{body}\n}}"));
    }
}

fn map(loops: usize, dims: &[usize]) -> String {
    let name = |dim| format!("d{dim}");
    format!("affine_map<({}) -> ({})>", list((0..loops).map(name)), list(dims.iter().copied().map(name)))
}
