//! PTX cannot quote a name, so one that it does not allow is respelled.

use mg_ir::Name;

/// `name` as PTX has it, with `$` and two hexadecimal digits for each byte that cannot stand there.
pub(crate) fn ptx_name(name: Name) -> Name {
    let is_alone = name.bytes().len() == 1;
    let spelled = |(at, &byte): (usize, &u8)| match byte {
        b'a'..=b'z' | b'A'..=b'Z' => char::from(byte).into(),
        b'0'..=b'9' if at > 0 => char::from(byte).into(),
        b'_' | b'$' if !is_alone => char::from(byte).into(),
        _ => format!("${byte:02X}"),
    };
    Name::new(name.bytes().iter().enumerate().map(spelled).collect::<String>())
}
