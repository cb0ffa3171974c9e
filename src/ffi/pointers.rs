//! Turns the host's pointers into references. Each function needs the module's contract kept.

use std::ffi::{CStr, c_char};

use bytemuck::Pod;

use crate::Result;
use crate::base::error::error;

#[inline(always)]
fn check<T>(name: &str, pointer: *const T) -> Result {
    if pointer.is_null() || !pointer.is_aligned() {
        Err(bad_pointer(name, pointer.is_null(), align_of::<T>()))
    } else {
        Ok(())
    }
}

#[cold]
#[inline(never)]
fn bad_pointer(name: &str, is_null: bool, alignment: usize) -> crate::Error {
    if is_null {
        error!(Null, "{name} is null")
    } else {
        error!(Invalid, "{name} is not aligned to {alignment} bytes")
    }
}

#[inline(always)]
fn check_array<T>(name: &str, pointer: *const T, count: usize) -> Result {
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(error!(Limit, "{name} has {count} elements, more than memory can hold"));
    }
    check(name, pointer)
}

#[inline(always)]
pub unsafe fn shared<'a, T>(name: &str, pointer: *const T) -> Result<&'a T> {
    // SAFETY: it is aligned and not null, so by the contract it points to a `T`.
    check(name, pointer).map(|()| unsafe { &*pointer })
}

/// A place for a result. It is checked before the call acts, and written only if that succeeds.
pub struct Out<T>(*mut T);

impl<T> Out<T> {
    #[inline(always)]
    pub unsafe fn required(name: &str, pointer: *mut T) -> Result<Self> {
        check(name, pointer).map(|()| Self(pointer))
    }

    /// The host may pass null if it does not want the result.
    #[inline(always)]
    pub unsafe fn optional(name: &str, pointer: *mut T) -> Result<Self> {
        if pointer.is_null() {
            Ok(Self(pointer))
        } else {
            check(name, pointer).map(|()| Self(pointer))
        }
    }

    #[inline(always)]
    pub fn set(self, value: T) -> Result {
        if !self.0.is_null() {
            // SAFETY: whoever made this promised a place for a `T`, and its alignment was checked.
            unsafe { self.0.write(value) };
        }
        Ok(())
    }
}

/// An input array. With a count of 0 the pointer is ignored.
#[inline(always)]
pub unsafe fn array<'a, T: Pod>(
    name: &str,
    pointer: *const T,
    count: impl TryInto<usize>,
) -> Result<&'a [T]> {
    match count.try_into().unwrap_or(usize::MAX) {
        0 => Ok(&[]),
        // SAFETY: by the contract it points to `count` elements, and any bits are a valid `T`.
        count => check_array(name, pointer, count)
            .map(|()| unsafe { std::slice::from_raw_parts(pointer, count) }),
    }
}

/// An output array. With a capacity of 0 the pointer is ignored.
#[inline(always)]
pub unsafe fn buffer<'a, T: Pod>(
    name: &str,
    pointer: *mut T,
    capacity: impl TryInto<usize>,
) -> Result<&'a mut [T]> {
    match capacity.try_into().unwrap_or(usize::MAX) {
        0 => Ok(&mut []),
        // SAFETY: by the contract it points to room for `count` elements, and any bits are a valid `T`.
        count => check_array(name, pointer, count)
            .map(|()| unsafe { std::slice::from_raw_parts_mut(pointer, count) }),
    }
}

/// An output array that the host may do without, by passing null.
#[inline(always)]
pub unsafe fn optional_buffer<'a, T: Pod>(
    name: &str,
    pointer: *mut T,
    capacity: u32,
) -> Result<&'a mut [T]> {
    // SAFETY: the caller keeps the module's contract.
    unsafe { buffer(name, pointer, if pointer.is_null() { 0 } else { capacity }) }
}

pub unsafe fn string<'a>(name: &str, pointer: *const c_char) -> Result<&'a str> {
    check(name, pointer)?;
    // SAFETY: it is not null, so by the contract it ends in a NUL.
    unsafe { CStr::from_ptr(pointer) }.to_str().map_err(|_| error!(Invalid, "{name} is not UTF-8"))
}

/// Checks the `size` that starts a struct which can grow, before more of it is touched.
pub unsafe fn check_size<T>(name: &str, pointer: *const T) -> Result {
    check(name, pointer)?;
    // SAFETY: every version of such a struct starts with a `u32`.
    let (size, ours) = (unsafe { pointer.cast::<u32>().read() } as usize, size_of::<T>());
    match size.cmp(&ours) {
        std::cmp::Ordering::Equal => Ok(()),
        std::cmp::Ordering::Less => {
            Err(error!(Invalid, "{name}->size is {size}; set it to the struct's size, {ours}"))
        }
        std::cmp::Ordering::Greater => Err(error!(
            Version,
            "{name}->size is {size}, and this library's is {ours}: it is unset, or the header is newer"
        )),
    }
}

/// An input struct that starts with its `size`.
pub unsafe fn sized<'a, T>(name: &str, pointer: *const T) -> Result<&'a T> {
    // SAFETY: the size says that a whole `T` is there.
    unsafe { check_size(name, pointer).and_then(|()| shared(name, pointer)) }
}

/// An output struct that starts with its `size`.
pub unsafe fn sized_out<T>(name: &str, pointer: *mut T) -> Result<Out<T>> {
    // SAFETY: the size says that there is room for a whole `T`.
    unsafe { check_size(name, pointer).and_then(|()| Out::required(name, pointer)) }
}

/// An input struct that the host may leave out, by passing null, for all zeros.
#[inline(always)]
pub unsafe fn or_zeros<T: Pod>(name: &str, pointer: *const T) -> Result<T> {
    // SAFETY: the caller keeps the module's contract.
    if pointer.is_null() { Ok(T::zeroed()) } else { unsafe { shared(name, pointer) }.copied() }
}
