//! The system calls in which a program waits, by their numbers on Linux.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code))]
pub(super) enum Call {
    Read,
    Select,
    /// Its timeout is in milliseconds, and none is -1.
    Poll,
    /// Its timeout is a pointer, and none is null.
    Ppoll,
    Epoll,
    /// A wait for another thread.
    Futex,
    /// A wait for the disk, which is as good as computing.
    Disk,
}

/// A program of 32 bits on x86-64 has the numbers of its own kind.
#[cfg(target_os = "linux")]
pub(super) fn call(number: libc::c_long, has_32_bits: bool) -> Option<Call> {
    if has_32_bits && cfg!(target_arch = "x86_64") {
        return match number {
            3 | 145 => Some(Call::Read),
            142 | 308 | 413 => Some(Call::Select),
            168 => Some(Call::Poll),
            309 | 414 => Some(Call::Ppoll),
            256 | 319 => Some(Call::Epoll),
            240 | 422 => Some(Call::Futex),
            _ => None,
        };
    }
    match number {
        libc::SYS_read | libc::SYS_readv => Some(Call::Read),
        libc::SYS_pselect6 => Some(Call::Select),
        libc::SYS_ppoll => Some(Call::Ppoll),
        libc::SYS_epoll_pwait => Some(Call::Epoll),
        libc::SYS_futex => Some(Call::Futex),
        libc::SYS_openat | libc::SYS_pread64 | libc::SYS_fsync | libc::SYS_statx => {
            Some(Call::Disk)
        }
        #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
        libc::SYS_select => Some(Call::Select),
        #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
        libc::SYS_poll => Some(Call::Poll),
        #[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
        libc::SYS_epoll_wait => Some(Call::Epoll),
        _ => None,
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn call(_: libc::c_long, _: bool) -> Option<Call> {
    None
}
