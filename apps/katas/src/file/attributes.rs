//! Extended attributes on Linux, of which the ACL is one.

use std::fs::{File, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};

use nix::errno::Errno;
use xattr::FileExt;

use super::Access;
use super::acl::Acl;

const ACL: &str = "system.posix_acl_access";
const NFS_ACL: &str = "system.nfs4_acl";

/// Gives `draft` the attributes of `old` that it can take. If there was an ACL among them, that
/// settles the mode too, and the result says whether it let everybody stay.
pub fn copy(old: &File, draft: &File) -> io::Result<Option<Access>> {
    let names = old.list_xattr();
    // A file system with none may say so by any error, as rclone's mounts do by EIO.
    if names.is_err() && draft.list_xattr().is_err() {
        return Ok(None);
    }
    // These come first, since the ACL may take away the right to set them.
    for name in names.into_iter().flatten().filter(|it| it != ACL && it != NFS_ACL) {
        if let Ok(Some(value)) = old.get_xattr(&name) {
            let _ = draft.set_xattr(&name, &value);
        }
    }
    if get(draft, ACL)?.is_some() {
        draft.remove_xattr(ACL)?;
    }
    if let Some(bytes) = get(old, ACL)? {
        return copy_acl(bytes, old, draft).map(Some);
    }
    let Some(wanted) = get(old, NFS_ACL)? else { return Ok(None) };
    let inherited = get(draft, NFS_ACL)?.unwrap_or_default();
    let is_copied = inherited == wanted || try_to_set(draft, NFS_ACL, &wanted)?;
    // What a mode does to such an ACL is up to the server, so the draft stays private.
    let must_stay_private = !is_copied && (names_anybody(&wanted) || names_anybody(&inherited));
    Ok(must_stay_private.then_some(Access::Narrowed))
}

fn copy_acl(mut bytes: Vec<u8>, old: &File, draft: &File) -> io::Result<Access> {
    let (old, new, mut acl) = (old.metadata()?, draft.metadata()?, Acl::from_bytes(&bytes));
    acl.hand_over(&old, &new);
    let (mode, is_more_than_a_mode) = (acl.mode_within(), acl.gives_more_than_a_mode());
    if (old.uid(), old.gid()) != (new.uid(), new.gid()) {
        bytes = acl.into_bytes();
    }
    if try_to_set(draft, ACL, &bytes)? {
        return Ok(Access::Kept);
    }
    draft.set_permissions(Permissions::from_mode(mode))?;
    Ok(if is_more_than_a_mode { Access::Narrowed } else { Access::Kept })
}

/// Whether an ACL of NFSv4 is for more than the owner, the group and everyone. After its count, an
/// entry is three words, and a name with its length.
fn names_anybody(acl: &[u8]) -> bool {
    let mut entries = acl.get(4..).unwrap_or_default();
    while let Some(name) = entries.get(12..) {
        let classes = [&b"\0\0\0\x06OWNER@"[..], b"\0\0\0\x06GROUP@", b"\0\0\0\x09EVERYONE@"];
        let Some(class) = classes.iter().find(|class| name.starts_with(class)) else { return true };
        entries = name.get(class.len().next_multiple_of(4)..).unwrap_or_default();
    }
    false
}

fn get(file: &File, name: &str) -> io::Result<Option<Vec<u8>>> {
    match file.get_xattr(name) {
        Err(error) if is_among(&error, &[Errno::ENOTSUP]) => Ok(None),
        value => value,
    }
}

/// False if the system will not have it. A fault that may pass costs nobody their access.
fn try_to_set(file: &File, name: &str, value: &[u8]) -> io::Result<bool> {
    let refusals = [Errno::ENOTSUP, Errno::ENOSYS, Errno::EINVAL, Errno::EPERM, Errno::EACCES];
    match file.set_xattr(name, value) {
        Err(error) if is_among(&error, &refusals) => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

fn is_among(error: &io::Error, errors: &[Errno]) -> bool {
    error.raw_os_error().is_some_and(|number| errors.contains(&Errno::from_raw(number)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_nfs_acl_names_anybody_but_the_three_classes() {
        let entry = |name: &str| {
            let padding = vec![0; name.len().next_multiple_of(4) - name.len()];
            [&[0; 15][..], &[name.len() as u8], name.as_bytes(), &padding].concat()
        };
        for (last, is_named) in [("GROUP@", false), ("ana@example.org", true), ("1001", true)] {
            let entries = ["OWNER@", "EVERYONE@", last].map(entry).concat();
            assert_eq!(names_anybody(&[&[0, 0, 0, 3], &entries[..]].concat()), is_named);
        }
    }
}
