//! A child process that is spoken to in lines, and that ends when this one does, however that ends.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{Receiver, Sender, channel};

pub(crate) struct Process {
    child: Child,
    warden: Option<Child>,
    /// A thread does the writing, so a child that reads nothing blocks no one.
    pub input: Sender<String>,
    pub lines: Receiver<String>,
}

impl Process {
    pub(crate) fn start(command: &mut Command) -> io::Result<Self> {
        let mut warden = warden(command)?;
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().inspect_err(|_| dismiss(&mut warden))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((input, texts), (sender, lines)) = (channel::<String>(), channel());
        let process = Self { child, warden, input, lines };
        let spawn = std::thread::Builder::new;
        spawn().spawn(move || texts.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        spawn().spawn(move || {
            BufReader::new(stdout).lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        })?;
        Ok(process)
    }

    /// Ends it, unless it has ended by itself.
    pub(crate) fn stop(&mut self) -> io::Result<ExitStatus> {
        dismiss(&mut self.warden);
        self.child.kill().and_then(|()| self.child.wait())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.stop();
    }
}

/// A shell that leads the process group that `command` will join, and kills that group once its input is closed. The
/// system closes it even when we are killed, and the group takes in what a wrapper script starts.
#[cfg(unix)]
fn warden(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", "read line; kill -s KILL 0"]).process_group(0);
    let warden = shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    command.process_group(warden.id().cast_signed());
    Ok(Some(warden))
}

#[cfg(not(unix))]
fn warden(_: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

/// Waiting for a child closes its input.
fn dismiss(warden: &mut Option<Child>) {
    _ = warden.take().map(|mut warden| warden.wait());
}
