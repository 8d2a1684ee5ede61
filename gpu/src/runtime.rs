//! What `mg-run` needs of a device.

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

    /// Gives the program the `mgpu*` functions.
    pub fn offer(&self, backend: Backend, libraries: &mut Libraries) -> Backend {
        match self.device {
            Device::Cuda => return cuda::offer(backend, libraries),
            #[cfg(unix)]
            Device::Emulated => crate::emulator::offer(libraries),
            _ => {}
        }
        backend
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
