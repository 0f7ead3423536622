//! Extended attributes on Linux, as bytes. An ACL is one of them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::io;

use xattr::FileExt;

type Attributes = BTreeMap<OsString, Vec<u8>>;

/// Gives `draft` the attributes of `old` and no others, and says whether it has them now.
pub fn copy(old: &File, draft: &File) -> bool {
    (try_to_copy(old, draft).is_ok() || have_none(old, draft)) && are_alike(old, draft)
}

pub fn are_alike(old: &File, draft: &File) -> bool {
    match (read(old), read(draft)) {
        (Ok(wanted), Ok(got)) => wanted == got,
        _ => have_none(old, draft),
    }
}

/// A file system with none may say so by any error, as rclone's mounts do by EIO.
fn have_none(old: &File, draft: &File) -> bool {
    old.list_xattr().is_err() && draft.list_xattr().is_err()
}

fn try_to_copy(old: &File, draft: &File) -> io::Result<()> {
    let (wanted, inherited) = (read(old)?, read(draft)?);
    for name in inherited.keys().filter(|name| !wanted.contains_key(*name)) {
        draft.remove_xattr(name)?;
    }
    let (acls, others): (Vec<_>, Vec<_>) =
        wanted.iter().partition(|(name, _)| name.as_encoded_bytes().starts_with(b"system."));
    let missing = others.into_iter().filter(|(name, value)| inherited.get(*name) != Some(value));
    // An ACL opens the draft, so it comes last. It is always set: in a user namespace, two that
    // read alike may name different users, and only the refusal to set one tells.
    missing.chain(acls).try_for_each(|(name, value)| draft.set_xattr(name, value))
}

fn read(file: &File) -> io::Result<Attributes> {
    let mut attributes = Attributes::new();
    for name in file.list_xattr()? {
        let value = file.get_xattr(&name)?.unwrap_or_default();
        attributes.insert(name, value);
    }
    Ok(attributes)
}
