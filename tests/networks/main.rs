//! Small networks in the style of a front end, compiled and called through the Rust API, beside plain Rust.

mod api;
mod layers;

use std::fs;
use std::process::Command;

use layers::{Network, Node};
use mg_opt::Compiler;
use mg_opt::ndarray::ArrayD;

/// The `.npy` file that `mg-run` makes of `input`.
fn run_on(device: &str, text: &str, input: &ArrayD<f32>) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let shape = String::from_iter(input.shape().iter().map(|size| format!("{size},")));
    let header = format!("{:117}\n", format!("{{'descr': '<f4', 'fortran_order': False, 'shape': ({shape})}}"));
    let elements = Vec::from_iter(input.iter().flat_map(|x| x.to_le_bytes()));
    fs::write(folder.path().join("x.npy"), [b"\x93NUMPY\x01\x00\x76\x00", header.as_bytes(), &elements].concat())
        .unwrap();
    fs::write(folder.path().join("net.mlir"), text).unwrap();
    let args = ["net.mlir", "-O1", "-e", "forward", "--input=x.npy", "--output=y.npy", "--device", device];
    let ran = Command::new(env!("CARGO_BIN_EXE_mg-run")).current_dir(&folder).args(args).output().unwrap();
    assert!(ran.status.success() && ran.stderr.is_empty(), "{}", String::from_utf8_lossy(&ran.stderr));
    fs::read(folder.path().join("y.npy")).unwrap()
}

/// Without `--fast-math` the result has the same bits on any number of threads, and so it has with it. Without it, the
/// kernels for a GPU give those bits too.
fn check(network: Network, output: Node) {
    let (input, text) = network.finish(&output);
    if cfg!(unix) {
        assert_eq!(run_on("emulated", &text, &input), run_on("cpu", &text, &input));
    }
    for fast_math in [false, true] {
        let run = |threads| {
            let forward =
                Compiler::new().fast_math(fast_math).threads(threads).compile("net.mlir", &*text, "forward").unwrap();
            let [first, second] = [(); 2].map(|()| forward.call([(&input).into()]).unwrap().remove(0));
            assert_eq!(first, second);
            first
        };
        let result = run(1);
        assert_eq!(result, run(3));
        let result = result.to_array::<f32>().unwrap();
        let largest = output.value.iter().fold(0.0_f32, |most, x| most.max(x.abs()));
        assert_eq!(result.shape(), output.value.shape());
        assert!(
            result.iter().zip(&output.value).all(|(a, b)| (a - b).abs() <= 1e-4 * largest),
            "{result}\n{}",
            output.value
        );
    }
}

#[test]
fn perceptron_with_a_dynamic_batch() {
    let (mut net, x) = Network::new(&[37, 100], true);
    let hidden = net.dense(&x, 211);
    let hidden = net.relu(&hidden);
    let scores = net.dense(&hidden, 10);
    let output = net.softmax(&scores);
    check(net, output);
}

#[test]
fn residual_convolutions() {
    let (mut net, x) = Network::new(&[1, 3, 37, 41], false);
    let stem = net.convolution(&x, 12, 2);
    let stem = net.relu(&stem);
    let mut block = stem.clone();
    for _ in 0..2 {
        block = net.convolution(&block, 12, 1);
        block = net.relu(&block);
    }
    let sum = net.add(&block, &stem);
    let pooled = net.max_pool(&sum);
    let flat = net.flatten(&pooled);
    let output = net.dense(&flat, 7);
    check(net, output);
}
