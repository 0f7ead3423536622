//! Extended attributes on Linux, of which the ACL is one.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io;

use nix::errno::Errno;
use xattr::FileExt;

/// Its value is a version of four bytes, and then entries that start with a tag and its rights.
const ACL: &str = "system.posix_acl_access";
const ENTRY_BYTES: usize = 8;
const GROUP: u8 = 0x04;
const MASK: u8 = 0x10;
const OTHERS: u8 = 0x20;

/// Gives `draft` just the attributes of `old`, and says whether an ACL was among them.
pub fn copy(old: &File, draft: &File, keeps_group: bool) -> io::Result<bool> {
    let (mut wanted, inherited) = (attributes(old)?, attributes(draft)?);
    if !keeps_group && let Some(acl) = wanted.get_mut(OsStr::new(ACL)) {
        level_group_and_others(acl);
    }
    for name in inherited.keys().filter(|&name| !wanted.contains_key(name)) {
        unless_the_systems_own(name, draft.remove_xattr(name))?;
    }
    // Backwards, `user.…` comes before the ACL, which may take away the right to set it.
    for (name, value) in wanted.iter().rev() {
        if inherited.get(name) != Some(value) {
            unless_the_systems_own(name, draft.set_xattr(name, value))?;
        }
    }
    Ok(wanted.contains_key(OsStr::new(ACL)))
}

fn attributes(file: &File) -> io::Result<BTreeMap<OsString, Vec<u8>>> {
    let mut attributes = BTreeMap::new();
    let names = match file.list_xattr() {
        Err(error) if error.raw_os_error() == Some(Errno::ENOTSUP as i32) => return Ok(attributes),
        names => names?,
    };
    for name in names {
        attributes.extend(file.get_xattr(&name)?.map(|value| (name, value)));
    }
    Ok(attributes)
}

/// The system labels each new file itself, and may let no user change that.
fn unless_the_systems_own(name: &OsStr, outcome: io::Result<()>) -> io::Result<()> {
    if name.as_encoded_bytes().starts_with(b"security.") { Ok(()) } else { outcome }
}

/// As is done to a mode. Those whom the ACL names keep their rights.
fn level_group_and_others(acl: &mut [u8]) {
    let entries = acl.get_mut(4..).unwrap_or_default();
    let limits =
        entries.chunks_exact(ENTRY_BYTES).filter(|it| [GROUP, MASK, OTHERS].contains(&it[0]));
    let shared = limits.fold(0o7, |shared, entry| shared & entry[2]);
    for entry in entries.chunks_exact_mut(ENTRY_BYTES) {
        if [GROUP, OTHERS].contains(&entry[0]) {
            entry[2] = shared;
        }
    }
}
