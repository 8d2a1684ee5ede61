//! What a run does that the world can see, and data as text.

use fish_printf::{Arg, printf_c_locale};
use mg_ir::rt::Val;
use mg_ir::{Attr, Name, Scalar, Type};

use super::seen::Seen;
use super::{Datum, Flow, Machine, Stop, Word};

/// How many items of a list a message shows.
const MAX_SHOWN: usize = 24;

#[derive(Clone)]
pub(crate) enum Event {
    /// Never next to another.
    Text(Vec<u8>),
    /// A number that is not known, with its format.
    Number(Name, Datum),
    /// Of an unknown function, with its signature, whether it may write to each argument, and the other memory
    /// that it can read.
    Call {
        name: Name,
        takes: Vec<Type>,
        gives: Vec<Type>,
        args: Vec<Seen>,
        writes: Vec<bool>,
        memory: Vec<(u64, Seen)>,
    },
}

/// `number` as one conversion of `printf` has it.
fn formatted(conversion: &str, number: Scalar) -> Option<Vec<u8>> {
    let (letter, bits) = (conversion.chars().last()?, number.to_u128()? as u64);
    let arg = match letter {
        'c' => return Some(vec![bits as u8]),
        'd' | 'i' => Arg::SInt(number.to_i64()?, 64),
        'u' | 'x' | 'X' | 'o' | 'p' => Arg::UInt(bits),
        _ => Arg::Float(number.to_f64()?),
    };
    let mut text = String::new();
    printf_c_locale(&mut text, conversion, &mut [arg]).ok().map(|_| text.into_bytes())
}

impl Machine<'_> {
    fn write(&mut self, text: &[u8]) -> Flow<()> {
        match (&mut self.sink, self.run.events.last_mut()) {
            _ if text.is_empty() => {}
            (Some(sink), _) => {
                if let Err(error) = sink.write_all(text) {
                    return self.unsupported(format_args!("cannot write its output: {error}"));
                }
            }
            (_, Some(Event::Text(earlier))) => earlier.extend(text),
            _ => self.run.events.push(Event::Text(text.to_vec())),
        }
        Ok(())
    }

    pub(super) fn flush(&mut self) -> Flow<()> {
        let flushed = self.sink.as_mut().map_or(Ok(()), |sink| sink.flush());
        flushed.or_else(|error| self.unsupported(format_args!("cannot write its output: {error}")))
    }

    pub(super) fn output(&mut self, format: Name, args: &[Datum]) -> Flow<()> {
        self.act()?;
        let (mut rest, mut args) = (format.bytes(), args.iter());
        while let Some(start) = rest.iter().position(|&byte| byte == b'%') {
            self.write(&rest[..start])?;
            let length =
                rest[start + 1..].iter().position(|byte| b"%diuxXoeEfFgGcsp".contains(byte)).ok_or(Stop::Declines)?;
            let conversion = str::from_utf8(&rest[start..start + length + 2]).map_err(|_| Stop::Declines)?;
            rest = &rest[start + length + 2..];
            if conversion == "%%" {
                self.write(b"%")?;
                continue;
            }
            let text = match (conversion, self.force(args.next().ok_or(Stop::Declines)?)?) {
                (_, Datum::Known(Val::String(text))) => text.bytes().to_vec(),
                ("%s", address) => self.word(&address).and_then(|address| self.string_at(address))?,
                // Two runs need not agree in these.
                ("%p", _) if self.sink.is_none() => Vec::new(),
                (_, Datum::Known(Val::Scalar(nan)))
                    if self.sink.is_none() && crate::symbolic::term::is_nan(Val::Scalar(nan)) =>
                {
                    b"nan".to_vec()
                }
                (_, Datum::Known(val)) => {
                    let number =
                        if let Val::Int(number) = val { Some(Scalar::int(Type::I64, number.into())) } else { None };
                    let number = number.or(if let Val::Scalar(number) = val { Some(number) } else { None });
                    match number.and_then(|number| formatted(conversion, number)) {
                        Some(text) => text,
                        None => return self.unsupported(format_args!("cannot print this value with `{conversion}`")),
                    }
                }
                (_, open) => {
                    self.run.events.push(Event::Number(Name::new(conversion), open));
                    continue;
                }
            };
            self.write(&text)?;
        }
        self.write(rest)
    }

    pub(super) fn printed_result(&mut self, results: &[Datum]) -> Flow<String> {
        let number = match results {
            [Datum::Known(Val::Scalar(number))] => *number,
            &[Datum::Poison(_, loc)] => {
                return Err(Stop::Undefined(mg_ir::Diagnostic::error(
                    loc,
                    "undefined behaviour: the result of the entry is this poison",
                )));
            }
            _ => return Ok(String::new()),
        };
        let conversion = match number.ty().is_float().then(|| number.to_f64()).flatten() {
            Some(float) if float.is_nan() => return Ok("nan\n".into()),
            Some(float) if float.is_infinite() => "%E",
            Some(_) => "%e",
            None if number.ty().is_unsigned() || number.width() == 1 => "%llu",
            None => "%lld",
        };
        Ok(String::from_utf8_lossy(&formatted(conversion, number).ok_or(Stop::Declines)?).into_owned() + "\n")
    }

    pub(crate) fn shown_all(&mut self, data: &[Datum]) -> String {
        let shown = data.iter().take(MAX_SHOWN).map(|datum| self.shown(datum));
        Vec::from_iter(shown.chain((data.len() > MAX_SHOWN).then(|| "...".into()))).join(", ")
    }

    /// Known data, for a message.
    pub(crate) fn shown(&mut self, datum: &Datum) -> String {
        match datum {
            Datum::Known(Val::Scalar(number)) => match number.ty().is_float().then(|| number.to_f64()).flatten() {
                Some(float) => format!("{float:?}"),
                None => Attr::from(*number).to_string().split(" : ").next().unwrap_or_default().into(),
            },
            Datum::Known(Val::Attr(attr)) => attr.to_string(),
            Datum::Poison(..) => "poison".into(),
            Datum::Array(_, array) => {
                let items = self.parts(datum).unwrap_or_default();
                let sizes = Vec::from_iter(array.sizes.iter().map(|size| format!("{size:?}"))).join("x");
                format!(
                    "[{}]{}",
                    self.shown_all(&items),
                    if array.sizes.len() > 1 { format!(" as {sizes}") } else { String::new() }
                )
            }
            Datum::Tuple(_, members) => format!("({})", self.shown_all(members)),
            Datum::MemRef(..) => self.see(datum, true).map_or("a memref".into(), |seen| self.told(&seen)),
            _ => Word::of(datum).map_or("?".into(), |word| format!("{word:?}")),
        }
    }
}
