//! Editors unload the library and load it again.

use std::ffi::{CStr, CString, c_void};

use enemy_ai::ffi::{AI_ERROR_NULL, AI_OK, AiResult, AiWorld};
use enemy_ai::{Ship, Spawn, TypeId, Vec2};

/// # Safety
/// `F` is the type of the function called `name`.
unsafe fn function<F>(library: *mut c_void, name: &CStr) -> F {
    // SAFETY: the library is open, and a function pointer is as large as any other.
    unsafe {
        let address = libc::dlsym(library, name.as_ptr());
        assert!(!address.is_null(), "{name:?}");
        std::mem::transmute_copy(&address)
    }
}

#[test]
fn the_library_unloads_after_use_a_thousand_times() {
    let path = std::env::current_exe().unwrap().with_file_name("libenemy_ai.so");
    let path = CString::new(path.into_os_string().into_encoded_bytes()).unwrap();
    for _ in 0..1000 {
        // SAFETY: the signatures are the header's, and nothing of the library is used once it is closed.
        unsafe {
            let library = libc::dlopen(path.as_ptr(), libc::RTLD_NOW);
            assert!(!library.is_null(), "{:?}", CStr::from_ptr(libc::dlerror()));
            let create: extern "C" fn(*const u8, *mut *mut AiWorld) -> AiResult =
                function(library, c"ai_world_create");
            let spawn: extern "C" fn(*mut AiWorld, *const Spawn, u32, *mut u64) -> AiResult =
                function(library, c"ai_spawn");
            let update: extern "C" fn(*mut AiWorld, f32, *const Ship) -> AiResult =
                function(library, c"ai_update");
            let destroy: extern "C" fn(*mut AiWorld) = function(library, c"ai_world_destroy");

            let mut world = std::ptr::null_mut();
            assert_eq!(create(std::ptr::null(), &mut world), AI_OK);
            assert_eq!(
                spawn(world, &Spawn::new(TypeId(1), Vec2::ONE), 1, std::ptr::null_mut()),
                AI_OK
            );
            assert_eq!(update(world, 0.1, &Ship::new(Vec2::ZERO, 12.0)), AI_OK);
            // A failure touches the thread-local message, which must not pin the library.
            assert_eq!(update(world, 0.1, std::ptr::null()), AI_ERROR_NULL);
            destroy(world);

            assert_eq!(libc::dlclose(library), 0);
            assert!(
                libc::dlopen(path.as_ptr(), libc::RTLD_NOW | libc::RTLD_NOLOAD).is_null(),
                "it is still loaded"
            );
        }
    }
}
