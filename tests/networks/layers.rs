//! Each layer adds its ops to the text of a function, and works out its own result.

use mg_opt::ndarray::{ArrayD, Axis, Ix2, IxDyn};

pub struct Network {
    random: fastrand::Rng,
    input: Node,
    has_dynamic_batch: bool,
    body: String,
    resources: Vec<String>,
    count: usize,
}

#[derive(Clone)]
pub struct Node {
    name: String,
    ty: String,
    pub value: ArrayD<f32>,
}

const UNIT_STEPS: &str = "dilations = dense<1> : vector<2xi64>";

impl Network {
    /// Also gives its input.
    pub fn new(shape: &[usize], has_dynamic_batch: bool) -> (Self, Node) {
        let mut random = fastrand::Rng::with_seed(1);
        let value = ArrayD::from_shape_simple_fn(shape, || random.f32() - 0.5);
        let input = Node { name: "%x".into(), ty: tensor(shape, has_dynamic_batch), value };
        let body = format!(
            "%zero = arith.constant 0.0 : f32
             %least = arith.constant 0xFF800000 : f32
             %c0 = arith.constant 0 : index
             %batch = tensor.dim %x, %c0 : {}\n",
            input.ty
        );
        (Self { random, input: input.clone(), has_dynamic_batch, body, resources: Vec::new(), count: 0 }, input)
    }

    /// The input, and the module.
    pub fn finish(self, Node { name, ty, .. }: &Node) -> (ArrayD<f32>, String) {
        let Self { input, body, resources, .. } = self;
        let resources = format!("{{-# dialect_resources: {{builtin: {{{}}}}} #-}}", resources.join(", "));
        let text =
            format!("func.func @forward(%x: {}) -> {ty} {{\n{body}return {name} : {ty}\n}}\n{resources}", input.ty);
        (input.value, text)
    }

    pub fn dense(&mut self, x: &Node, outputs: usize) -> Node {
        let (weights, bias) = (self.weights(&[x.value.shape()[1], outputs]), self.weights(&[outputs]));
        let [a, b] = [x, &weights].map(|node| node.value.view().into_dimensionality::<Ix2>().unwrap());
        let value = a.dot(&b).into_dyn();
        let start = self.filled("%zero", value.shape());
        let product = self.named("linalg.matmul", &[x, &weights], &start, value);
        let sum = &product.value + &bias.value;
        self.generic(&[(&product, "d0, d1"), (&bias, "d1")], "%r = arith.addf %a0, %a1 : f32", sum)
    }

    /// Of 3 by 3 pixels, with a border of zeros and a bias.
    pub fn convolution(&mut self, x: &Node, outputs: usize, stride: usize) -> Node {
        let &[batch, inputs, height, width] = x.value.shape() else { panic!("an image has four dimensions") };
        let at = |at: IxDyn| {
            x.value.get([at[0], at[1], at[2].wrapping_sub(1), at[3].wrapping_sub(1)]).copied().unwrap_or(0.0)
        };
        let padded = self.node(ArrayD::from_shape_fn(&[batch, inputs, height + 2, width + 2][..], at), |ty| {
            let region = "^bb0(%n: index, %c: index, %h: index, %w: index):\ntensor.yield %zero : f32";
            format!("tensor.pad {} low[0, 0, 1, 1] high[0, 0, 1, 1] {{\n{region}\n}} : {} to {ty}", x.name, x.ty)
        });
        let (filters, bias) = (self.weights(&[outputs, inputs, 3, 3]), self.weights(&[outputs]));
        let shape = [batch, outputs, height.div_ceil(stride), width.div_ceil(stride)];
        let empty = self.empty(&shape);
        let start = self.node(empty.value.clone(), |ty| {
            format!(
                "linalg.broadcast ins({} : {}) outs({} : {ty}) dimensions = [0, 2, 3]",
                bias.name, bias.ty, empty.name
            )
        });
        let value = ArrayD::from_shape_fn(&shape[..], |at| {
            let term = |(c, i, j)| {
                padded.value[[at[0], c, at[2] * stride + i, at[3] * stride + j]] * filters.value[[at[1], c, i, j]]
            };
            bias.value[[at[1]]] + (0..inputs * 9).map(|k| term((k / 9, k / 3 % 3, k % 3))).sum::<f32>()
        });
        let op = format!("linalg.conv_2d_nchw_fchw {{{UNIT_STEPS}, strides = dense<{stride}> : vector<2xi64>}}");
        self.named(&op, &[&padded, &filters], &start, value)
    }

    /// Of 2 by 2 pixels.
    pub fn max_pool(&mut self, x: &Node) -> Node {
        let &[batch, channels, height, width] = x.value.shape() else { panic!("an image has four dimensions") };
        let value = ArrayD::from_shape_fn(&[batch, channels, height / 2, width / 2][..], |at| {
            (0..4).map(|k| x.value[[at[0], at[1], at[2] * 2 + k / 2, at[3] * 2 + k % 2]]).fold(f32::MIN, f32::max)
        });
        let (window, start) = (self.empty(&[2, 2]), self.filled("%least", value.shape()));
        let op = format!("linalg.pooling_nchw_max {{{UNIT_STEPS}, strides = dense<2> : vector<2xi64>}}");
        self.named(&op, &[x, &window], &start, value)
    }

    pub fn flatten(&mut self, x: &Node) -> Node {
        let value = x.value.to_shape(&[1, x.value.len()][..]).unwrap().into_owned();
        self.node(value, |ty| format!("tensor.collapse_shape {} [[0], [1, 2, 3]] : {} into {ty}", x.name, x.ty))
    }

    pub fn relu(&mut self, x: &Node) -> Node {
        let body = "%positive = arith.cmpf ugt, %a0, %zero : f32\n%r = arith.select %positive, %a0, %zero : f32";
        self.generic(&[(x, &dims(x.value.ndim()))], body, x.value.mapv(|x| x.max(0.0)))
    }

    pub fn add(&mut self, a: &Node, b: &Node) -> Node {
        let all = dims(a.value.ndim());
        self.generic(&[(a, &all), (b, &all)], "%r = arith.addf %a0, %a1 : f32", &a.value + &b.value)
    }

    /// Along the rows of a matrix.
    pub fn softmax(&mut self, x: &Node) -> Node {
        let powers = self.generic(&[(x, "d0, d1")], "%r = math.exp %a0 : f32", x.value.exp());
        let start = self.filled("%zero", &x.value.shape()[..1]);
        let sums = self.node(powers.value.sum_axis(Axis(1)), |ty| {
            let maps = "[affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>]";
            format!(
                "linalg.generic {{indexing_maps = {maps}, iterator_types = [\"parallel\", \"reduction\"]}}
                   ins({} : {}) outs({} : {ty}) {{
                 ^bb0(%a: f32, %sum: f32):
                   %r = arith.addf %a, %sum : f32
                   linalg.yield %r : f32
                 }} -> {ty}",
                powers.name, powers.ty, start.name
            )
        });
        let value = &powers.value / &sums.value.view().insert_axis(Axis(1));
        self.generic(&[(&powers, "d0, d1"), (&sums, "d0")], "%r = arith.divf %a0, %a1 : f32", value)
    }

    /// Front ends write weights in two ways, which take turns here.
    fn weights(&mut self, shape: &[usize]) -> Node {
        let value = ArrayD::from_shape_simple_fn(shape, || (self.random.f32() - 0.5) / 4.0);
        let digits: String = value.iter().flat_map(|x| x.to_le_bytes()).map(|byte| format!("{byte:02X}")).collect();
        let attribute = if self.random.bool() {
            self.resources.push(format!("w{}: \"0x04000000{digits}\"", self.count));
            format!("dense_resource<w{}>", self.count)
        } else {
            format!("dense<\"0x{digits}\">")
        };
        let ty = tensor(shape, false);
        Node { ty: ty.clone(), ..self.node(value, |_| format!("arith.constant {attribute} : {ty}")) }
    }

    fn empty(&mut self, shape: &[usize]) -> Node {
        let sizes = if self.has_dynamic_batch { "%batch" } else { "" };
        self.node(ArrayD::zeros(shape), |ty| format!("tensor.empty({sizes}) : {ty}"))
    }

    fn filled(&mut self, number: &str, shape: &[usize]) -> Node {
        let Node { name, value, .. } = self.empty(shape);
        self.node(value, |ty| format!("linalg.fill ins({number} : f32) outs({name} : {ty}) -> {ty}"))
    }

    fn named(&mut self, op: &str, inputs: &[&Node], start: &Node, value: ArrayD<f32>) -> Node {
        self.node(value, |ty| format!("{op} ins({}) outs({} : {ty}) -> {ty}", operands(inputs), start.name))
    }

    /// Each input comes with the results of its map. `body` computes `%r` from `%a0` and so on.
    fn generic(&mut self, inputs: &[(&Node, &str)], body: &str, value: ArrayD<f32>) -> Node {
        let (all, empty) = (dims(value.ndim()), self.empty(value.shape()));
        let (nodes, results): (Vec<&Node>, Vec<&str>) = inputs.iter().copied().unzip();
        let maps: Vec<String> =
            results.iter().chain([&&*all]).map(|results| format!("affine_map<({all}) -> ({results})>")).collect();
        let arguments: String = (0..nodes.len()).map(|index| format!("%a{index}: f32, ")).collect();
        let attributes =
            format!("indexing_maps = [{}], iterator_types = {:?}", maps.join(", "), vec!["parallel"; value.ndim()]);
        self.node(value, |ty| {
            let region = format!("^bb0({arguments}%old: f32):\n{body}\nlinalg.yield %r : f32");
            format!(
                "linalg.generic {{{attributes}}} ins({}) outs({} : {ty}) {{\n{region}\n}} -> {ty}",
                operands(&nodes),
                empty.name
            )
        })
    }

    /// `op` takes the type of the result.
    fn node(&mut self, value: ArrayD<f32>, op: impl FnOnce(&str) -> String) -> Node {
        let (name, ty) = (format!("%{}", self.count), tensor(value.shape(), self.has_dynamic_batch));
        self.body += &format!("{name} = {}\n", op(&ty));
        self.count += 1;
        Node { name, ty, value }
    }
}

fn tensor(shape: &[usize], has_dynamic_batch: bool) -> String {
    let size = |(d, size): (usize, &usize)| if d == 0 && has_dynamic_batch { "?x".into() } else { format!("{size}x") };
    format!("tensor<{}f32>", shape.iter().enumerate().map(size).collect::<String>())
}

fn dims(count: usize) -> String {
    (0..count).map(|d| format!("d{d}")).collect::<Vec<_>>().join(", ")
}

fn operands(nodes: &[&Node]) -> String {
    let (names, types): (Vec<&str>, Vec<&str>) = nodes.iter().map(|node| (&*node.name, &*node.ty)).unzip();
    format!("{} : {}", names.join(", "), types.join(", "))
}
