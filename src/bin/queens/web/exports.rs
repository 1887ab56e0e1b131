//! What the script can call. An event goes in through the inbox, and its reply comes out through
//! the outbox, both as JSON.

// Only the attribute that exports a function counts as unsafe: no other symbol has these names.
#![cfg_attr(target_family = "wasm", allow(unsafe_code))]

use std::cell::RefCell;

use super::page::Page;

thread_local! {
    static PAGE: RefCell<Page> = RefCell::default();
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// A panic traps, and the script then finds its message in the outbox.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| OUTBOX.set(panic.to_string().into_bytes())));
}

/// Room for an event of this many bytes.
#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|bytes| bytes.as_mut_ptr())
}

#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn exchange() {
    OUTBOX.take();
    let event = serde_json::from_slice(&INBOX.take()).expect("the script sends only events");
    let reply = PAGE.with_borrow_mut(|page| page.handle(event));
    OUTBOX.set(serde_json::to_vec(&reply).expect("a reply is plain data"));
}

#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn outbox() -> *const u8 {
    OUTBOX.with_borrow(|bytes| bytes.as_ptr())
}

#[cfg_attr(target_family = "wasm", unsafe(no_mangle))]
pub extern "C" fn outbox_length() -> usize {
    OUTBOX.with_borrow(Vec::len)
}
