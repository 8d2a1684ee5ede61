//! NumPy's `.npy` files.

use mg_ir::{Signedness, Type, TypeKind};
use mg_lowering::{Array, element_size};
use ndarray_npy::npy::header::{Header, Layout};
use py_literal::Value;

/// NumPy's code for each type. It has no `bf16`; `ml_dtypes` saves that as two bytes of no type.
const CODES: [(&str, &str); 15] = [
    ("b1", "i1"),
    ("i1", "i8"),
    ("i2", "i16"),
    ("i4", "i32"),
    ("i8", "i64"),
    ("u1", "ui8"),
    ("u2", "ui16"),
    ("u4", "ui32"),
    ("u8", "ui64"),
    ("f2", "f16"),
    ("V2", "bf16"),
    ("f4", "f32"),
    ("f8", "f64"),
    ("c8", "complex<f32>"),
    ("c16", "complex<f64>"),
];

/// The array in a file of either order of dimensions and of bytes; or why it holds none.
pub fn read(file: &[u8]) -> Result<Array<'static>, String> {
    check_header(file)?;
    let mut data = file;
    let Header { type_descriptor, layout, shape } = Header::from_reader(&mut data)
        .map_err(|error| format!("its header is faulty: {}", error.to_string().lines().next().unwrap_or_default()))?;
    let (is_swapped, element) = element(&type_descriptor)
        .ok_or_else(|| format!("its elements have the type {type_descriptor}, which cannot be passed"))?;
    let size = element_size(element).expect("each of the codes has one");
    // As in NumPy, the other sizes of an empty array must not overflow either.
    let most = shape.iter().try_fold(size as isize, |bytes, &size| bytes.checked_mul(size.max(1).try_into().ok()?));
    let most = most.ok_or("its shape is too large")? as usize;
    let needed = if shape.contains(&0) { 0 } else { most };
    let mut array = Array { element, shape, bytes: Vec::new().into() };
    if data.len() != needed {
        return Err(format!("it has {} bytes of data, where '{array}' needs {needed}", data.len()));
    }
    if layout.is_fortran() {
        let strides: Vec<isize> =
            (0..array.shape.len()).map(|d| array.shape[..d].iter().product::<usize>() as isize).collect();
        array = Array::gather(element, array.shape, &strides, |at, count| &data[at as usize * size..][..count * size]);
    } else {
        array.bytes = data.to_vec().into();
    }
    if is_swapped {
        let size = if matches!(element.kind(), TypeKind::Complex(_)) { size / 2 } else { size };
        array.bytes.to_mut().chunks_exact_mut(size).for_each(<[u8]>::reverse);
    }
    if element == Type::I1 {
        array.bytes.to_mut().iter_mut().for_each(|byte| *byte = u8::from(*byte != 0));
    }
    Ok(array)
}

/// What comes before the bytes of `array` in its file.
pub fn header(array: &Array) -> Vec<u8> {
    let (element, bits) = (array.element, array.element.width().unwrap_or(64));
    let is_signed = element.is_integer_or_index() && !(element.is_unsigned() && bits > 1);
    let name = if is_signed { Type::integer(bits, Signedness::Signless) } else { element }.to_string();
    let (code, _) = CODES.iter().find(|(_, known)| *known == name).expect("an array holds no other type");
    let type_descriptor = Value::String(format!("{}{code}", if bits <= 8 { '|' } else { '<' }));
    let header = Header { type_descriptor, layout: Layout::Standard, shape: array.shape.clone() };
    header.to_bytes().expect("a type has few dimensions")
}

/// Whether the bytes of each number are to be reversed, and its type.
fn element(descriptor: &Value) -> Option<(bool, Type)> {
    let text = descriptor.as_string()?;
    let code = text.strip_prefix(['<', '>', '|', '=']).unwrap_or(text);
    let (_, name) = CODES.iter().find(|(known, _)| *known == code)?;
    let part = name.strip_prefix("complex<").and_then(|rest| rest.strip_suffix('>'));
    let number = Type::from_keyword(part.unwrap_or(name).as_bytes())?;
    Some((text.starts_with('>'), if part.is_some() { Type::new(TypeKind::Complex(number)) } else { number }))
}

/// The reader of headers takes exponential time for nested brackets, and asks for as much memory as a file claims.
fn check_header(file: &[u8]) -> Result<(), &'static str> {
    /// As in NumPy.
    const MAX_LENGTH: usize = 10_000;
    let (length, rest) = match file.strip_prefix(b"\x93NUMPY") {
        Some([1, _, a, b, rest @ ..]) => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        Some([_, _, a, b, c, d, rest @ ..]) => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        None if file.starts_with(b"PK") => return Err("it is an archive; save each array with numpy.save"),
        _ => return Err("it is not a .npy file"),
    };
    let header = rest.get(..length as usize).ok_or("it ends within its header")?;
    if header.len() > MAX_LENGTH {
        return Err("its header is too long");
    }
    match header.iter().filter(|byte| b"([{".contains(byte)).count() {
        ..=2 => Ok(()),
        _ => Err("its elements are not plain numbers"),
    }
}
