//! What `mg-run` needs of a device.

use std::sync::Arc;

use mg_ir::Source;
use mg_lowering::{Backend, Libraries};

use crate::cuda;
use crate::device::{Device, Plan};
use crate::target::CHIP;

/// A device that is ready to run a program in this process.
pub struct Runtime {
    device: Device,
    chip: &'static str,
}

impl Runtime {
    pub fn open(device: Device) -> Result<Self, String> {
        match device {
            Device::Cuda => cuda::open().map(|chip| Self { device, chip }),
            Device::Emulated if cfg!(not(unix)) => Err("the emulator runs only on Unix".into()),
            _ => Ok(Self { device, chip: CHIP }),
        }
    }

    pub fn plan(&self) -> Plan {
        Plan::for_device(self.device, self.chip)
    }

    /// Gives the program the `mgpu*` functions. It was read from `source`.
    pub fn offer(&self, backend: Backend, libraries: &mut Libraries, source: &Arc<Source>) -> Backend {
        match self.device {
            Device::Cuda => return cuda::offer(backend, libraries),
            #[cfg(unix)]
            Device::Emulated => crate::emulator::offer(libraries, source),
            _ => {}
        }
        backend
    }

    /// Has the emulator count what each kernel moves.
    pub fn count_traffic(&self) {
        #[cfg(unix)]
        crate::emulator::count_traffic();
    }

    /// A line for each kernel that has run since [`Self::count_traffic`].
    pub fn statistics(&self) -> String {
        match self.device {
            #[cfg(unix)]
            Device::Emulated => crate::emulator::statistics(),
            _ => String::new(),
        }
    }

    /// What the program has left allocated on the device, where that is known.
    pub fn leaks(&self) -> Option<String> {
        match self.device {
            #[cfg(unix)]
            Device::Emulated => crate::emulator::leaks(),
            _ => None,
        }
    }
}
